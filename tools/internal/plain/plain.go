// Package plain keeps text as text: it reads it as people save it, and makes a
// stranger's words safe to show in a terminal or to use as a file name.
package plain

import (
	"path/filepath"
	"runtime"
	"strings"
	"unicode"
)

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
