package score

import (
	"fmt"
	"slices"
	"strings"

	"vole/audio/mml"
)

// unrolled returns the splices that write out each pass of a repeat, and each use, during which a plan differs.
func (t text) unrolled(p plan) (splices []splice) {
	v, steps := &t.Voices[p.Voice], t.steps(p.Use)
	for _, i := range steps[:len(steps)-1] {
		c := &v.Commands[i]
		if !is(c, "[*") || t.ends(p.Voice, i) == c.At {
			continue
		}
		var times []uint32 // of the changes
		for n := noteAt(v, c.At); n < len(v.Notes) && v.Notes[n].At < t.ends(p.Voice, i); n++ {
			if t.changed(p, &v.Notes[n]) {
				times = append(times, max(c.At, v.Notes[n].At))
			}
		}
		switch {
		case len(times) == 0:
		case c.Letter == '*':
			splices = append(splices, t.inlined(c))
		default:
			first, _ := t.passAt(p.Voice, i, times[0])
			last, _ := t.passAt(p.Voice, i, times[len(times)-1])
			splices = append(splices, t.peel(p.Use, i, first, last+1)...)
		}
	}
	return splices
}

// inlined returns the splice that writes a pattern's commands in place of a * that plays it.
func (t text) inlined(c *mml.Command) splice {
	phrase, _ := t.phrase(c.Name)
	return splice{c.Span, t.at(phrase.Span)}
}

// passAt returns the pass, counted from 0, that a repeat is in at a time, and when that pass starts.
func (t text) passAt(voice, index int, at uint32) (pass int, start uint32) {
	commands := t.Voices[voice].Commands
	start = commands[index].At
	for i := index + 1; i < commands[index].Next-1 && commands[i].At <= at; i = commands[i].Next {
		if commands[i].Letter == ']' {
			pass, start = pass+1, commands[i].At
		}
	}
	return pass, start
}

// A repeatText is a repeat as it is written.
type repeatText struct {
	body, between   string // before the colon and after it
	colon           []splice
	opening, ending mml.Span
	count           int
}

func (t text) readRepeat(in Use, repeat mml.Span) repeatText {
	r := repeatText{opening: mml.Span{Start: repeat.Start, End: repeat.Start + 1}, count: 2} // it is twice without a number
	r.ending = mml.Span{Start: strings.LastIndexByte(t.source[:repeat.End], ']'), End: repeat.End}
	_, _ = fmt.Sscan(t.at(r.ending)[1:], &r.count)
	var parts [2][]byte
	depth := 0
	for _, line := range t.lines(in) {
		for at := max(line.Start, r.opening.End); at < min(line.End, r.ending.Start); at++ {
			switch char := t.source[at]; {
			case char == ':' && depth == 0:
				r.colon = []splice{{Span: mml.Span{Start: at, End: at + 1}}}
				continue
			case char == '[':
				depth++
			case char == ']':
				depth--
			}
			parts[len(r.colon)] = append(parts[len(r.colon)], t.source[at])
		}
		parts[len(r.colon)] = append(parts[len(r.colon)], ' ')
	}
	r.body, r.between = strings.TrimSpace(string(parts[0])), strings.TrimSpace(string(parts[1]))
	return r
}

// peel returns the splices that write out a repeat's passes from first up to end. If those are equal, it splits the repeat there.
// The text of one pass stays where it is, since it can run over lines and have comments.
func (t text) peel(in Use, index, first, end int) []splice {
	c := &t.Voices[in.Voice].Commands[index]
	repeat := c.Span
	r := t.readRepeat(in, repeat)
	if r.between != "" && r.count == 1 { // what follows the colon is never played
		return []splice{{Span: r.opening}, {Span: mml.Span{Start: r.colon[0].Start, End: repeat.End}}}
	}
	pass := strings.TrimSpace(r.body + " " + r.between)
	gap, bar := "", t.Metres.BarAt(c.At) // passes that are whole bars of notes get bar lines
	if first < end && !strings.ContainsAny(pass, "*|") && t.Metres.Start(bar) == c.At && t.Metres.Start(bar+r.count) == t.ends(in.Voice, index) {
		gap = barLine
	}
	splices, next, rest := r.colon, first, []string(nil)
	if first == end && first > 1 {
		rest = []string{fmt.Sprint("]", first)}
	} else {
		if first == end || r.between != "" && first == r.count-1 { // the pass that stays in place is a whole one
			first--
		}
		splices, next = append(splices, splice{r.opening, repeated(pass, first) + strings.Repeat(" "+gap, min(first, len(gap)))}), first+1
	}
	if written := min(end, r.count-1) - next; written > 0 {
		rest, next = append(rest, slices.Repeat([]string{pass}, written)...), next+written
	}
	if left := r.count - next; left > 1 && r.between != "" {
		rest = append(rest, repeated(r.body+" : "+r.between, left))
	} else if left > 0 {
		rest = append(rest, repeated(r.body, left))
	}
	for i := range rest {
		rest[i] = strings.TrimSpace(gap + " " + rest[i])
	}
	return append(splices, splice{r.ending, strings.Join(rest, " ")})
}

// opened returns the splices that split a repeat at a time inside it, or else write out the pass that the time is in.
func (t text) opened(in Use, index int, at uint32) []splice {
	pass, start := t.passAt(in.Voice, index, at)
	if start == at {
		return t.peel(in, index, pass, pass)
	}
	return t.peel(in, index, pass, pass+1)
}
