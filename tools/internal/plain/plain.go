// Package plain keeps text as text: it reads it as people save it, and makes a
// stranger's words safe to show in a terminal or to use as a file name.
package plain

import (
	"io"
	"path/filepath"
	"runtime"
	"strings"
	"unicode"

	xunicode "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/runes"
	"golang.org/x/text/transform"
)

// Decode returns a text file as UTF-8, going by its byte-order mark if it has one.
func Decode(data []byte) []byte {
	text, _, _ := transform.Bytes(xunicode.BOMOverride(transform.Nop), data) // bad input decodes as U+FFFD
	return text
}

// harmless replaces what would move a terminal's cursor, change its state or reorder its text.
func harmless(r rune) rune {
	if r != '\n' && r != '\t' && (unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r)) {
		return unicode.ReplacementChar
	}
	return r
}

// Text returns s with control characters, other than newline and tab, replaced.
func Text(s string) string { return strings.Map(harmless, s) }

// Line is Text on one line.
func Line(s string) string { return Text(strings.Join(strings.Fields(s), " ")) }

// Writer returns a writer that passes Text to w.
func Writer(w io.Writer) io.Writer { return transform.NewWriter(w, runes.Map(harmless)) }

// FileName returns s as part of a file name: at most 40 lower-case letters and
// digits, in words joined by hyphens. With none, it returns "cart".
func FileName(s string) string {
	words := strings.FieldsFunc(strings.ToLower(s), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	name := []rune(strings.Join(words, "-"))
	if len(name) == 0 {
		return "cart"
	}
	return strings.TrimRight(string(name[:min(len(name), 40)]), "-")
}

// Argument returns a path or a name as one word of a command for the user to paste into a shell.
func Argument(s string) string {
	if strings.HasPrefix(s, "-") {
		s = "./" + s
	}
	special := func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("-_./:=+"+string(filepath.Separator), r)
	}
	switch {
	case s != "" && !strings.ContainsFunc(s, special):
		return s
	case runtime.GOOS == "windows":
		return `"` + Text(s) + `"`
	}
	return "'" + strings.ReplaceAll(Text(s), "'", `'\''`) + "'"
}
