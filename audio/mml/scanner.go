package mml

import (
	"bytes"
	"strings"
	"unicode"
	"unicode/utf8"
)

// splitLines returns every line without its ending, which is LF, CRLF or CR.
func splitLines(source []byte) []Span {
	var lines []Span
	start := len(source) - len(bytes.TrimPrefix(source, []byte("\ufeff")))
	for {
		length := bytes.IndexAny(source[start:], "\r\n")
		if length < 0 {
			return append(lines, Span{start, len(source)})
		}
		lines = append(lines, Span{start, start + length})
		start += length + 1
		if bytes.HasPrefix(source[start-1:], []byte("\r\n")) {
			start++
		}
	}
}

// A scanner reads one line. Its first error sticks, and ends the line.
type scanner struct {
	source  []byte
	at, end int
	err     error
}

// newScanner leaves out the line's comment and the space around it.
func newScanner(source []byte, line Span) *scanner {
	text, quoted := source[line.Start:line.End], false
	for i, b := range text {
		if b == '"' {
			quoted = !quoted
		} else if !quoted && (b == ';' || b == '/' && bytes.HasPrefix(text[i:], []byte("//")) || b == '#' && startsWord(text, i)) {
			text = text[:i]
			break
		}
	}
	s := &scanner{source: source, at: line.Start, end: line.Start + len(bytes.TrimRightFunc(text, unicode.IsSpace))}
	s.skipSpace()
	return s
}

func startsWord(line []byte, at int) bool {
	before, _ := utf8.DecodeLastRune(line[:at])
	return at == 0 || unicode.IsSpace(before)
}

func (s *scanner) fail(at int, format string, arguments ...any) {
	if s.err == nil {
		s.err = errorAt(s.source, at, format, arguments...)
	}
	s.at = s.end
}

func (s *scanner) done() bool { return s.at >= s.end || s.err != nil }

// peek returns the next character in lower case, or -1 at the end.
func (s *scanner) peek() rune {
	if s.done() {
		return -1
	}
	if b := s.source[s.at]; b < 'A' || 'Z' < b && b < utf8.RuneSelf {
		return rune(b)
	}
	r, _ := utf8.DecodeRune(s.source[s.at:s.end])
	return unicode.ToLower(r)
}

func (s *scanner) next() rune {
	r := s.peek()
	_, size := utf8.DecodeRune(s.source[s.at:s.end])
	s.at += size
	return r
}

// take reads the next character if it is one of those given.
func (s *scanner) take(characters string) bool {
	if s.done() || !strings.ContainsRune(characters, s.peek()) {
		return false
	}
	s.next()
	return true
}

func (s *scanner) skipSpace() {
	for s.at < s.end && s.source[s.at] == ' ' {
		s.at++
	}
	for unicode.IsSpace(s.peek()) {
		s.next()
	}
}

// symbol reads a character if it comes next, with any space around it.
func (s *scanner) symbol(character string) bool {
	s.skipSpace()
	found := s.take(character)
	s.skipSpace()
	return found
}

// name reads letters, digits and underscores, and returns them in lower case.
func (s *scanner) name() string {
	start := s.at
	for r := s.peek(); unicode.IsLetter(r) || unicode.IsDigit(r) || r == '_'; r = s.peek() {
		s.next()
	}
	return strings.ToLower(string(s.source[start:s.at]))
}

func (s *scanner) atDigit() bool { return '0' <= s.peek() && s.peek() <= '9' }

// number reads a whole number in a range. what is its name in an error.
func (s *scanner) number(what string, low, high int) int {
	s.skipSpace()
	start, sign, value := s.at, 1, 0
	if s.take("-") {
		sign = -1
	} else {
		s.take("+")
	}
	if !s.atDigit() {
		s.fail(start, "%s needs a number from %d to %d", what, low, high)
		return low
	}
	for s.atDigit() {
		value = min(10*value+int(s.next()-'0'), 1e8)
	}
	value *= sign
	if value < low || value > high {
		s.fail(start, "%s must be from %d to %d, not %.12s", what, low, high, s.source[start:s.at])
		return low
	}
	return value
}

// numbers reads a list in parentheses, separated by spaces or commas.
func (s *scanner) numbers(what string, least, most, low, high int) []int {
	start := s.at
	if !s.symbol("(") {
		s.fail(s.at, "%s needs a list in parentheses, such as (0 4 7)", what)
	}
	var values []int
	for !s.take(")") && s.err == nil {
		if s.done() {
			s.fail(start, "this ( has no ) on its line")
		}
		values = append(values, s.number("each value of "+what, low, high))
		s.symbol(",")
	}
	if len(values) < least || len(values) > most {
		s.fail(start, "%s needs from %d to %d values, not %d", what, least, most, len(values))
		return nil
	}
	return values
}
