package words

import (
	"encoding/csv"
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"unicode/utf8"
	"vole/gfx"
)

var sameTable = map[string]string{
	"plain":       "key,English,Русский\nmenu.play,Play,Играть\nhello,\"Hi, \"\"{name}\"\"!\nBye\",\n",
	"Excel":       "\ufeffsep=;\r\nKey;English;Русский;;\r\nmenu.play;Play;Играть;;\r\n;;;;\r\nhello;\"Hi, \"\"{name}\"\"!\r\nBye\"",
	"titled":      "My game, all text\n\n\tID\tNotes\tEnglish\tРусский\n\t# Menus\n1\tmenu.play\tshort!\tPlay\tИграть\n2\thello\t\tHi, \"{name}\"!\\nBye\n",
	"by hand":     "key, English, Русский\rmenu.play , Play , \"Играть\" \rhello, \"Hi, \"\"{name}\"\"!\\nBye\"\rmenu.play,Play\r",
	"key last":    "English|Remarks|Русский|Key\nPlay|checked|Играть|menu.play\nHi, \"{name}\"!\\nBye|||hello",
	"JSON":        `{"English": {"menu": {"play": "Play"}, "hello": "Hi, \"{name}\"!\nBye"}, "Русский": {"menu.play": "\u0418грать", "hello": null}}`,
	"sloppy JSON": "\ufeff\r\n{\"English\": {\"menu.play\": \"Play\",\r\n\"hello\": \"Hi, \\\"{name}\\\"!\\nBye\",},\r\n\"Русский\": {\"menu.play\": \"Играть\"},}\r\n",
}

func TestEveryWayOfSavingGivesTheSameTable(t *testing.T) {
	for name, text := range sameTable {
		table, err := Parse(text)
		got := slices.Concat(table.Languages, table.Keys(), []string{table.Get("menu.play")})
		table.Language = 1
		got = append(got, table.Get("menu.play"), table.Fill("hello", "other", "x", "name", "{other}"), table.Get("unknown"))
		want := []string{"English", "Русский", "hello", "menu.play", "Play", "Играть", "Hi, \"{other}\"!\nBye", "unknown"}
		if err != nil || !slices.Equal(got, want) || table.Has("hello") || !table.Has("menu.play") {
			t.Errorf("%s gives %q, %v", name, got, err)
		}
	}
}

func TestMistakesAreNamed(t *testing.T) {
	for text, want := range map[string]string{
		"":                            "line 1: no row has the headings",
		"hello,Hello\n":               "line 1: no row has the headings",
		"key,en\na,caf\xe9\n":         "line 2: the text isn't UTF-8",
		"key,en,en\n":                 `line 1: the language "en" is there twice`,
		"key,en\na,\"x\ny\"\nb,1,2\n": `line 4: "2" is in a column without a heading`,
		"key,en\n,lost\n":             `line 2: "lost" has no key`,
		"key,en\na,1\na,2\n":          `line 3: the key "a" has another text on line 2`,
		"key,en\na,\"1\nb,\"2\"\n":    "line 2: a quote is never closed",
		"{\"en\": {\n\"a\": 1}}":      "line 2: expected a text in double quotes",
		`{"hello": "Hello"}`:          `line 1: expected {, as in`,
		`{"en": {"a": "\q"}}`:         "a backslash begins no escape",
		`{"en": {}} x`:                "there is more after",
		`{}`:                          "there are no languages",
		strings.Repeat(`{"a":`, 9999): "nest too deeply",
	} {
		if _, err := Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q gives %v", text, err)
		}
	}
}

// FuzzParse feeds the parser any text, and also that text as the standard library writes it into a table.
func FuzzParse(f *testing.F) {
	for _, text := range sameTable {
		f.Add(text)
	}
	f.Add("😀 <\u2028>")
	f.Fuzz(func(t *testing.T, text string) {
		if table, err := Parse(text); err == nil {
			for _, key := range table.Keys() {
				table.Fill(key, "name", "x")
			}
		}
		if text == "" || text != strings.TrimSpace(text) || !utf8.ValidString(text) || strings.ContainsAny(text, "\x00\r") {
			return
		}
		var sheet strings.Builder
		document, err := json.Marshal(map[string]map[string]string{"en": {"a": text}})
		if err != nil || csv.NewWriter(&sheet).WriteAll([][]string{{"key", "en"}, {"a", text}}) != nil {
			t.Fatal(err)
		}
		for file, want := range map[string]string{string(document): text, sheet.String(): strings.ReplaceAll(text, `\n`, "\n")} {
			if table, err := Parse(file); err != nil || table.Get("a") != want {
				t.Errorf("%q gives %q, %v", file, table.Get("a"), err)
			}
		}
	})
}

func TestTagsGiveColoursButNotInWhatIsFilledIn(t *testing.T) {
	table := Must("key,English\nhello,[yellow]{name}[/]!")
	if got := table.Fill("hello", "name", "[red]Max"); got != gfx.Colored("[red]Max", gfx.Yellow)+"!" {
		t.Errorf("got %q", got)
	}
}
