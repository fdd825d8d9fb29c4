package tomltext

import (
	"strings"
	"testing"

	"github.com/BurntSushi/toml"
)

// layouts all say that a.b.run.frames is [1, 2].
var layouts = []string{
	"[a.b]\nrun = { frames = [1, 2] } # fast\n\n# next\n[a.c]\nx = '[a.b]'\n",
	"[ a . \"b\" ]\nrun.frames = [\n  1, # 7 up\n  2,\n]",
	"x = \"\"\"\n[a.b]\n\"\"\"\n[a.b]\n[a.'b'.run]\n  frames = [1,2]\n",
	"\ufeff[a]\r\nb = { run = { frames = [1, 2] }, y = 1 }\r\n",
}

type parsed struct {
	A struct {
		B struct {
			Run, Walk struct {
				Frames []int
				Ticks  int
			}
		}
	}
}

func parse(t *testing.T, text string) (p parsed) {
	t.Helper()
	if _, err := toml.Decode(strings.TrimPrefix(text, "\ufeff"), &p); err != nil {
		t.Fatalf("%v in\n%s", err, text)
	}
	return p
}

func TestEveryLayoutIsEdited(t *testing.T) {
	path := func(dotted string) []string { return strings.Split("a.b."+dotted, ".") }
	for _, text := range layouts {
		if got, want := SetInts(text, path("run.frames"), 2, []int{1, 9}), strings.Replace(text, "2", "9", 1); got != want {
			t.Errorf("got\n%s\nwant\n%s", got, want)
		}
		timed := Set(text, path("run.ticks"), 2, "4")
		if run := parse(t, timed).A.B.Run; run.Ticks != 4 || len(run.Frames) != 2 {
			t.Errorf("got\n%s", timed)
		}
		if got := Remove(timed, path("run.ticks")); strings.TrimSpace(got) != strings.TrimSpace(text) {
			t.Errorf("got\n%s\nwant\n%s", got, text)
		}
		if got := Rename(timed, path("run"), "walk"); got != strings.ReplaceAll(timed, "run", "walk") {
			t.Errorf("got\n%s", got)
		}
		if got := Remove(timed, path("run")); parse(t, got).A.B.Run.Frames != nil || strings.Contains(got, "ticks") {
			t.Errorf("got\n%s", got)
		}
		if got := Set(text, path("walk"), 2, "{ ticks = 3 }"); parse(t, got).A.B.Walk.Ticks != 3 {
			t.Errorf("got\n%s", got)
		}
	}
}

func TestNamesStayText(t *testing.T) {
	const name = "a\"] = 1\\\n\x01é"
	var got map[string]map[string]string
	if _, err := toml.Decode(Set("", []string{name, name}, 1, String(name)), &got); err != nil || got[name][name] != name {
		t.Errorf("got %q and %v", got, err)
	}
}

// FuzzEdit checks that any text is scanned to its end.
func FuzzEdit(f *testing.F) {
	for _, text := range layouts {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		path := []string{"a", "b", "run"}
		if got := Set(Remove(Rename(text, path[:2], "b"), path), path, 2, "12345"); !strings.Contains(got, "12345") {
			t.Errorf("got %q", got)
		}
	})
}

func TestRemovingANewTableGivesTheTextBack(t *testing.T) {
	for _, text := range []string{"", "x = 1\n", "# notes\r\n\r\n[a.c]\r\nx = 1\r\n"} {
		if got := Remove(Set(text, []string{"a", "b", "ticks"}, 2, "4"), []string{"a", "b"}); got != text {
			t.Errorf("got %q, want %q", got, text)
		}
	}
}
