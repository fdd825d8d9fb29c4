package tomltext

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

type span struct{ start, end int }

// An entry is a table's header, or a key with its value.
type entry struct {
	span
	path   []string
	keys   []span // the last parts of path, which are spelt here
	value  span
	items  []span // of an array
	header bool
	inline bool // it is inside braces
}

func (e entry) under(path []string) bool {
	return len(e.path) >= len(path) && slices.Equal(e.path[:len(path)], path)
}

var (
	keyPattern    = regexp.MustCompile(`^(?:[\w-]+|"(?:[^"\\]|\\.)*"|'[^']*')`)
	scalarPattern = regexp.MustCompile(`^(?s:"""(?:[^\\]|\\.)*?"{3,5}|'''.*?'{3,5}|"(?:[^"\\]|\\.)*"|'[^']*'|[^\s,\]}#]+)`)
)

type scanner struct {
	text    string
	at      int
	entries []entry
}

// scan lists the entries in the order in which they start.
func scan(text string) []entry {
	s := scanner{text: text, at: len(text) - len(strings.TrimPrefix(text, "\ufeff"))}
	var table []string
	for s.more() {
		start := s.at
		if !s.take('[') {
			s.pair(table, false)
			continue
		}
		e := s.key(nil)
		s.take(']')
		e.span, e.header, table = span{start, s.at}, true, e.path
		s.entries = append(s.entries, e)
	}
	return s.entries
}

// more passes over blanks and comments, and reports whether anything follows them.
func (s *scanner) more() bool {
	for s.at < len(s.text) {
		switch s.text[s.at] {
		case ' ', '\t', '\r', '\n':
			s.at++
		case '#':
			s.at = lineEnd(s.text, s.at)
		default:
			return true
		}
	}
	return false
}

func (s *scanner) take(sign byte) bool {
	found := s.more() && s.text[s.at] == sign
	if found {
		s.at++
	}
	return found
}

// match takes what a pattern finds. If that is nothing, the text isn't valid, and the scan ends.
func (s *scanner) match(pattern *regexp.Regexp) span {
	s.more()
	found := span{s.at, s.at + len(pattern.FindString(s.text[s.at:]))}
	s.at = found.end
	if found.start == found.end {
		s.at = len(s.text)
	}
	return found
}

func (s *scanner) key(table []string) entry {
	e := entry{path: slices.Clone(table)}
	for more := true; more; more = s.take('.') {
		part := s.match(keyPattern)
		name := s.text[part.start:part.end]
		if strings.HasPrefix(name, "'") {
			name = name[1 : len(name)-1]
		} else if unquoted, err := strconv.Unquote(name); err == nil {
			name = unquoted
		}
		e.path, e.keys = append(e.path, name), append(e.keys, part)
	}
	return e
}

func (s *scanner) pair(table []string, inline bool) {
	e, index := s.key(table), len(s.entries)
	s.take('=')
	s.entries = append(s.entries, e) // ahead of those in its value
	e.value, e.items = s.value(e.path)
	e.span, e.inline = span{e.keys[0].start, e.value.end}, inline
	s.entries[index] = e
}

func (s *scanner) value(path []string) (whole span, items []span) {
	s.more()
	start := s.at
	switch {
	case s.take('['):
		for s.more() && !s.take(']') {
			item, _ := s.value(path)
			items = append(items, item)
			s.take(',')
		}
	case s.take('{'):
		for s.more() && !s.take('}') {
			s.pair(path, true)
			s.take(',')
		}
	default:
		word := strings.IndexAny(s.text[start:], " \t\r\n,]}#\"'")
		if word <= 0 {
			return s.match(scalarPattern), nil
		}
		s.at += word // the pattern is too slow for a list of thousands of numbers
	}
	return span{start, s.at}, items
}
