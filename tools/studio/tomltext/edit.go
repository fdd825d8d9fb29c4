package tomltext

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// String spells a string.
func String(text string) string {
	var spelt strings.Builder
	for _, char := range text {
		switch {
		case char == '"' || char == '\\':
			spelt.WriteString(`\` + string(char))
		case char < ' ' || char == 0x7f:
			fmt.Fprintf(&spelt, `\u%04x`, char)
		default:
			spelt.WriteRune(char)
		}
	}
	return `"` + spelt.String() + `"`
}

// Ints spells an array of numbers.
func Ints(numbers []int) string {
	spelt := make([]string, len(numbers))
	for i, number := range numbers {
		spelt[i] = strconv.Itoa(number)
	}
	return "[" + strings.Join(spelt, ", ") + "]"
}

var barePattern = regexp.MustCompile(`^[\w-]+$`)

func spell(path ...string) string {
	parts := slices.Clone(path)
	for i, part := range parts {
		if !barePattern.MatchString(part) {
			parts[i] = String(part)
		}
	}
	return strings.Join(parts, ".")
}

func splice(text string, s span, with string) string { return text[:s.start] + with + text[s.end:] }

// lineEnd returns where the line that has a position ends, before its line break.
func lineEnd(text string, at int) int {
	line, _, _ := strings.Cut(text[at:], "\n")
	return at + len(strings.TrimSuffix(line, "\r"))
}

// tableEnd returns the index of the last entry that is under the header at an index.
func tableEnd(entries []entry, header int) (last int) {
	last = header
	for i := header + 1; i < len(entries) && !entries[i].header; i++ {
		if !entries[i].inline {
			last = i
		}
	}
	return last
}

// Set gives a key a value, which is already spelt. A new key goes at the end of the innermost table that holds it. That
// table's path has at least depth parts; where the text has no such table, it gets a header at the end.
func Set(text string, path []string, depth int, value string) string {
	entries, home := scan(text), -1
	for i, e := range entries {
		if !e.header && slices.Equal(e.path, path) {
			return splice(text, e.value, value)
		}
		if len(e.path) >= depth && len(e.path) < len(path) && slices.Equal(e.path, path[:len(e.path)]) {
			home, depth = i, len(e.path)
		}
	}
	newline, pair := "\n", spell(path[depth:]...)+" = "+value
	if strings.Contains(text, "\r\n") {
		newline = "\r\n"
	}
	switch {
	case home < 0:
		if text != "" && !strings.HasSuffix(text, "\n") {
			text += newline
		}
		if text != "" && !strings.HasSuffix(text, newline+newline) {
			text += newline
		}
		return text + "[" + spell(path[:depth]...) + "]" + newline + pair + newline
	case entries[home].header:
		end := lineEnd(text, entries[tableEnd(entries, home)].end)
		return splice(text, span{end, end}, newline+pair)
	}
	end := -1
	for _, e := range entries[home+1:] {
		if e.start < entries[home].end {
			end = max(end, e.end)
		}
	}
	if end < 0 {
		return splice(text, entries[home].value, "{ "+pair+" }")
	}
	return splice(text, span{end, end}, ", "+pair)
}

// SetInts is Set for an array of numbers. One that keeps its length keeps its layout and its comments.
func SetInts(text string, path []string, depth int, numbers []int) string {
	for _, e := range scan(text) {
		if slices.Equal(e.path, path) && len(e.items) == len(numbers) && len(numbers) > 0 {
			var edited strings.Builder
			done := 0
			for i, item := range e.items {
				edited.WriteString(text[done:item.start] + strconv.Itoa(numbers[i]))
				done = item.end
			}
			return edited.String() + text[done:]
		}
	}
	return Set(text, path, depth, Ints(numbers))
}

var (
	commaAfter      = regexp.MustCompile(`^\s*,[ \t]*`)
	commaBefore     = regexp.MustCompile(`,\s*$`)
	lineBreak       = regexp.MustCompile(`^[ \t]*(\r?\n)?`)
	blankLinesAtEnd = regexp.MustCompile(`(?m:^)([ \t]*\r?\n)+$`)
	blankLines      = regexp.MustCompile(`^([ \t]*\r?\n)*`)
)

// Remove takes out a key, or a table with all that is in it. A comment after a key stays.
func Remove(text string, path []string) string {
	for {
		entries := scan(text)
		i := slices.IndexFunc(entries, func(e entry) bool { return e.under(path) })
		if i < 0 {
			return text
		}
		gone := entries[i].span
		indented := len(strings.TrimRight(text[:gone.start], " \t"))
		switch after := text[gone.end:]; {
		case entries[i].header:
			gone = span{indented, lineEnd(text, entries[tableEnd(entries, i)].end)}
			gone.end += len(blankLines.FindString(text[gone.end:]))
			if gone.end == len(text) { // the last table also takes the blank lines that set it apart
				gone.start -= len(blankLinesAtEnd.FindString(text[:gone.start]))
			}
		case !entries[i].inline:
			gone = span{indented, gone.end + len(lineBreak.FindString(after))}
		case commaAfter.MatchString(after):
			gone.end += len(commaAfter.FindString(after))
		default:
			gone.start -= len(commaBefore.FindString(text[:gone.start]))
		}
		if gone.start == gone.end { // the text isn't valid
			return text
		}
		text = splice(text, gone, "")
	}
}

// Rename gives the last part of a key another name.
func Rename(text string, path []string, name string) string {
	for _, e := range slices.Backward(scan(text)) {
		if part := len(path) - 1 - (len(e.path) - len(e.keys)); e.under(path) && part >= 0 {
			text = splice(text, e.keys[part], spell(name))
		}
	}
	return text
}
