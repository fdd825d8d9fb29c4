package score

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"vole/audio/mml"
)

// A text is a source and what it means. It never changes.
type text struct {
	*mml.Score
	source string
	chosen []string       // the commands that choose each of the Instruments
	uses   [][]Use        // of each voice
	counts map[string]int // of each pattern's uses
}

// errUnwritable is for an edit whose result doesn't play as it should.
var errUnwritable = errors.New("the studio can't write that change here; make it in a text editor")

// parse reads a source, which may have a Fault.
func parse(source string) (text, error) {
	parsed, err := mml.Trace([]byte(source))
	t := text{Score: parsed, source: source, counts: map[string]int{}}
	if err != nil {
		return t, err
	}
	for _, in := range t.Instruments {
		t.chosen = append(t.chosen, t.instrumentText(in))
	}
	for voice := range t.Voices {
		t.uses = append(t.uses, t.findUses(voice))
		for _, use := range t.uses[voice] {
			t.counts[use.Name]++
		}
	}
	return t, nil
}

// A splice replaces a span of the source.
type splice struct {
	mml.Span
	with string
}

func insert(at int, with string) splice { return splice{mml.Span{Start: at, End: at}, with} }

func (t text) at(span mml.Span) string { return t.source[span.Start:span.End] }

// edit makes some splices that don't overlap. A splice that is given twice is made once.
func (t text) edit(splices ...splice) (text, error) {
	if len(splices) == 0 {
		return t, nil
	}
	slices.SortStableFunc(splices, func(a, b splice) int { return cmp.Or(a.Start-b.Start, a.End-b.End) })
	var out strings.Builder
	// New words never run into their neighbours.
	add := func(more string) {
		written := strings.TrimPrefix(out.String(), byteOrderMark)
		if more != "" && written != "" && !strings.ContainsAny(more[:1], " \t\r\n]") && !strings.ContainsAny(written[len(written)-1:], " \t\r\n[") {
			out.WriteByte(' ')
		}
		out.WriteString(more)
	}
	done := 0
	for _, s := range slices.Compact(splices) {
		if s.Start < done {
			return t, errUnwritable
		}
		if s.with == "" && s.Start > done && t.source[s.Start-1] == ' ' && (s.End == len(t.source) || t.source[s.End] <= ' ') {
			s.Start-- // a removed word takes the space before it too
		}
		add(t.source[done:s.Start])
		add(s.with)
		done = s.End
	}
	add(t.source[done:])
	return parse(t.withoutNewFirstLine(out.String()))
}

// withoutNewFirstLine drops the line end that removing the first line leaves at the top of an edited source.
func (t text) withoutNewFirstLine(edited string) string {
	first := t.line(0)
	if first.Start == first.End {
		return edited
	}
	return t.source[:first.Start] + strings.TrimPrefix(strings.TrimPrefix(edited, byteOrderMark), t.newline())
}

const byteOrderMark = "\ufeff"

func (t text) newline() string {
	if strings.Contains(t.source, "\r\n") {
		return "\r\n"
	}
	return "\n"
}

// line returns the whole line around a place in the source, without its line end.
func (t text) line(at int) mml.Span {
	line := mml.Span{Start: strings.LastIndexAny(t.source[:at], "\r\n") + 1, End: len(t.source)}
	if line.Start == 0 && strings.HasPrefix(t.source, byteOrderMark) {
		line.Start = len(byteOrderMark)
	}
	if length := strings.IndexAny(t.source[at:], "\r\n"); length >= 0 {
		line.End = at + length
	}
	return line
}

// trimmed returns a span without the spaces at its ends.
func (t text) trimmed(span mml.Span) mml.Span {
	span.End = span.Start + len(strings.TrimRight(t.at(span), " \t"))
	span.Start = span.End - len(strings.TrimLeft(t.at(span), " \t"))
	return span
}

// blank reports whether there is nothing but spaces between two places on one line.
func (t text) blank(from, to int) bool { return strings.Trim(t.source[from:to], " \t") == "" }

// lineBefore returns the splice that adds a line ahead of the first voice.
func (t text) lineBefore(line string) splice {
	return insert(t.line(t.Voices[0].Lines[0].Start).Start, line+t.newline())
}

// lineAfter returns the splice that adds a line below the one that has a place in the source.
func (t text) lineAfter(at int, line string) splice { return insert(t.line(at).End, t.newline()+line) }

// withoutLine returns the splice that removes the line whose commands end at a place, but for its comment.
func (t text) withoutLine(end int) splice {
	line := t.line(end)
	switch {
	case !t.blank(end, line.End):
		line.End = t.trimmed(mml.Span{Start: end, End: line.End}).Start
	case strings.HasSuffix(t.source[:line.Start], "\r\n"):
		line.Start -= 2
	case strings.ContainsAny(t.source[:line.Start], "\r\n"):
		line.Start--
	}
	return splice{Span: line}
}
