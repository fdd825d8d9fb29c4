// Package words holds a game's text in several languages.
//
// Keep the text in a spreadsheet, and save it in assets/ as CSV in UTF-8. One
// column is headed "key", and each of the others names a language:
//
//	key,English,Deutsch,notes
//	hello,"Hello, {name}!","Hallo, {name}!",said by the mayor
//
// Or keep it as JSON. Objects may nest, and then a key is their names with dots between:
//
//	{"English": {"hello": "Hello, {name}!"}, "Deutsch": {"hello": "Hallo, {name}!"}}
//
// Either way:
//
//	g.words = words.Must(assets.Text) // in New
//	g.words.Language = 1
//	s.Text(g.words.Fill("hello", "name", g.name), 8, 8, gfx.White)
//
// Cells may be parted by commas, semicolons or tabs. Rows above the headings,
// empty rows and columns, rows whose key begins with #, and columns headed
// "notes", "comments", "remarks", "context" or "description" are passed over. In a
// cell, \n is a line break, and [yellow]tags[/] give colours as in [gfx.Markup].
// What Fill puts in is never taken for a tag.
package words

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"vole/gfx"
)

// A Table holds a text for each key in each language. The zero value has none.
type Table struct {
	// Language is the one in use, by its place in Languages.
	Language int
	// Languages are the names of the languages, in the file's order.
	Languages []string

	entries []entry // in order of key, then of language
}

type entry struct {
	key      string
	language int
	text     string
	line     int
}

func compareEntries(a, b entry) int {
	if order := strings.Compare(a.key, b.key); order != 0 {
		return order
	}
	return a.language - b.language
}

// Parse reads a table from CSV or JSON. An error gives the line and the cause.
func Parse(text string) (Table, error) {
	text = strings.TrimPrefix(text, "\ufeff")
	text = strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
	for i, char := range text {
		if char == 0 || char == utf8.RuneError && !strings.HasPrefix(text[i:], "\ufffd") {
			return Table{}, mistake(1+strings.Count(text[:i], "\n"), "the text isn't UTF-8; save the file as UTF-8")
		}
	}
	read := readCSV
	if start := strings.TrimSpace(text); strings.HasPrefix(start, "{") || strings.HasSuffix(start, "}") && strings.HasPrefix(start, "/") {
		read = readJSON
	}
	t, err := read(text)
	if err != nil {
		return Table{}, err
	}
	if len(t.Languages) == 0 {
		return Table{}, mistake(1, "there are no languages")
	}
	slices.SortStableFunc(t.entries, compareEntries)
	for i := 1; i < len(t.entries); i++ {
		if a, b := t.entries[i-1], t.entries[i]; compareEntries(a, b) == 0 && a.text != b.text {
			return Table{}, mistake(b.line, "the key "+strconv.Quote(b.key)+" has another text on line "+strconv.Itoa(a.line))
		}
	}
	return t, nil
}

// Must is Parse for a game's own asset: it panics with the error.
func Must(text string) Table {
	t, err := Parse(text)
	if err != nil {
		panic(err)
	}
	return t
}

func mistake(line int, cause string) error {
	return errors.New("translations, line " + strconv.Itoa(line) + ": " + cause)
}

func (t *Table) addLanguage(name string, line int) error {
	if slices.Contains(t.Languages, name) {
		return mistake(line, "the language "+strconv.Quote(name)+" is there twice")
	}
	if len(t.Languages) == maxLanguages {
		return mistake(line, "there are more than "+strconv.Itoa(maxLanguages)+" languages")
	}
	t.Languages = append(t.Languages, name)
	return nil
}

const maxLanguages = 1000

func (t *Table) add(key string, language int, text string, line int) {
	if text != "" {
		t.entries = append(t.entries, entry{key, language, gfx.Markup(text), line})
	}
}

func (t *Table) find(key string, language int) (int, bool) {
	return slices.BinarySearchFunc(t.entries, entry{key: key, language: language}, compareEntries)
}

// Get returns a key's text. One that isn't translated yet is given in the first
// language that has it, and an unknown key is given as it is, so that it shows.
func (t *Table) Get(key string) string {
	if i, found := t.find(key, t.Language); found {
		return t.entries[i].text
	}
	if i, _ := t.find(key, 0); i < len(t.entries) && t.entries[i].key == key {
		return t.entries[i].text
	}
	return key
}

// Fill is Get with each {name} in the text replaced, given names and values in turn:
//
//	table.Fill("found", "count", kit.Number(3), "thing", table.Get("shells"))
func (t *Table) Fill(key string, pairs ...string) string {
	filled, rest := "", t.Get(key)
	for {
		before, after, found := strings.Cut(rest, "{")
		if !found {
			return filled + rest
		}
		value := "{"
		for i := 0; i+1 < len(pairs); i += 2 {
			if tail, ok := strings.CutPrefix(after, pairs[i]); ok && strings.HasPrefix(tail, "}") {
				value, after = pairs[i+1], tail[1:]
				break
			}
		}
		filled, rest = filled+before+value, after
	}
}

// Keys returns every key, in alphabetical order.
func (t *Table) Keys() []string {
	var keys []string
	for _, e := range t.entries {
		keys = append(keys, e.key)
	}
	return slices.Compact(keys)
}

// Has reports whether a key has a text in the language in use. With Keys, it lets
// a test check that a translation is whole.
func (t *Table) Has(key string) bool {
	_, found := t.find(key, t.Language)
	return found
}
