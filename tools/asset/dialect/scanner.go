package dialect

import (
	"bytes"
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A scanner reads a span of the text. Space may come before anything.
type scanner struct {
	*reading
	at, end int
	anyCase bool // words, which are given in lower case, match capitals too
}

// lines yields a scanner for each line that isn't blank.
func (r *reading) lines(anyCase bool) iter.Seq[*scanner] {
	return func(yield func(*scanner) bool) {
		start := 0
		for line := range bytes.Lines(r.text) {
			if s := (&scanner{r, start, start + len(line), anyCase}); s.more() && !yield(s) {
				return
			}
			start += len(line)
		}
	}
}

// more skips space, and reports whether anything follows.
func (s *scanner) more() bool {
	s.at = s.end - len(bytes.TrimLeftFunc(s.text[s.at:s.end], unicode.IsSpace))
	return s.at < s.end && s.err == nil
}

// take reads a word if it comes next.
func (s *scanner) take(word string) bool { return s.more() && s.takeHere(word) }

// takeHere is take with no space before the word.
func (s *scanner) takeHere(word string) bool {
	next := string(s.text[s.at:min(s.at+len(word), s.end)])
	if next != word && (!s.anyCase || strings.ToLower(next) != word) {
		return false
	}
	s.at += len(word)
	return true
}

// takeAny reads the first of some words that comes next, and returns it, or "".
func (s *scanner) takeAny(words ...string) string {
	for _, word := range words {
		if s.take(word) {
			return word
		}
	}
	return ""
}

func (s *scanner) expect(word string) {
	if !s.take(word) {
		s.fail(s.at, "a %s is missing here", word)
	}
}

func (s *scanner) unexpected() {
	next, _ := utf8.DecodeRune(s.text[s.at:s.end])
	s.fail(s.at, "%q is not a note or a command", next)
}

// digits reads a number in a base, if one comes straight away.
func (s *scanner) digits(base int) (value int, found bool) {
	for ; s.at < s.end; s.at++ {
		digit := strings.IndexRune("0123456789abcdef"[:base], unicode.ToLower(rune(s.text[s.at])))
		if digit < 0 {
			break
		}
		value, found = min(value*base+digit, 1e8), true
	}
	return value, found
}

// optional reads a number if one comes next. It may be negative and, as in ppmck, hexadecimal after $ or binary after %.
func (s *scanner) optional() (int, bool) {
	s.more()
	start, sign, base := s.at, 1, 10
	if s.takeHere("-") {
		sign = -1
	}
	if s.takeHere("$") {
		base = 16
	} else if s.takeHere("%") {
		base = 2
	}
	value, found := s.digits(base)
	if !found {
		s.at = start
	}
	return sign * value, found
}

// number reads a number within a range. What is its name in an error.
func (s *scanner) number(what string, low, high int) int {
	s.more()
	start := s.at
	value, found := s.optional()
	if !found || value < low || value > high {
		s.fail(start, "%s needs a number from %d to %d", what, low, high)
		return low
	}
	return value
}

// letter reads a note's letter with its sharps and flats, and returns its semitones above c.
func (s *scanner) letter(sharps ...string) (semitones int, found bool) {
	letter := s.takeAny("c", "d", "e", "f", "g", "a", "b")
	if letter == "" {
		return 0, false
	}
	semitones = strings.Index("c d ef g a b", letter)
	for {
		if s.takeAny(sharps...) != "" {
			semitones++
		} else if s.take("-") {
			semitones--
		} else {
			return semitones, true
		}
	}
}

// length reads a note's length, if it has one, and any dots. It returns beats.
func (s *scanner) length(usual float64) float64 {
	s.more()
	start, beats := s.at, usual
	if division, found := s.digits(10); found {
		if division == 0 {
			s.fail(start, "a length can't be 0")
		}
		beats = 4 / float64(max(division, 1))
	}
	for dot := beats / 2; s.take("."); dot /= 2 {
		beats += dot
	}
	return beats
}
