package score

import (
	"fmt"
	"slices"
	"strings"

	"vole/audio/mml"
)

// unrolled writes out each pass of a repeat, and each phrase, during which the plan differs.
func (t text) unrolled(voice int, p plan) (text, error) {
	for {
		v, changed := t.Voices[voice], t.changes(voice, p)
		var splices []splice
		for i, c := range v.Commands {
			end, _ := after(v, i+1)
			if c.Letter != '[' && c.Letter != '*' || len(v.Notes) == 0 {
				continue
			}
			first := noteAt(v, c.At)
			hit := slices.Index(changed[first:noteAt(v, max(c.At+1, end)-1)+1], true)
			switch {
			case hit < 0 || end == c.At:
			case c.Letter == '*':
				splices = append(splices, splice{c.Span, strings.TrimSpace(t.at(t.Phrases[c.Name]))})
			default:
				last := noteAt(v, end-1)
				for !changed[last] {
					last--
				}
				share := func(at uint32) float64 { return float64(max(at, c.At)-c.At) / float64(end-c.At) }
				splices = append(splices, t.peel(v, c.Span, share(v.Notes[first+hit].At), share(v.Notes[last].At))...)
			}
		}
		if len(splices) == 0 {
			return t, nil
		}
		var err error
		if t, err = t.edit(splices...); err != nil {
			return t, err
		}
	}
}

// peel returns the splices that write out the passes of a repeat from one share of its time to another.
// The text of one pass stays where it is, since it can run over lines and have comments.
func (t text) peel(v mml.Voice, repeat mml.Span, from, to float64) []splice {
	parts, part := [2]string{}, 0 // before the colon and after it
	var colon []splice
	closing, depth := 0, 0
	for _, line := range v.Lines {
		for at := max(line.Start, repeat.Start+1); at < min(line.End, repeat.End) && closing == 0; at++ {
			switch char := t.source[at]; {
			case char == ']' && depth == 0:
				closing = at
				continue
			case char == ':' && depth == 0:
				part, colon = 1, []splice{{Span: mml.Span{Start: at, End: at + 1}}}
				continue
			case char == '[':
				depth++
			case char == ']':
				depth--
			}
			parts[part] += t.source[at : at+1]
		}
		parts[part] += " "
	}
	count := 2
	_, _ = fmt.Sscan(t.source[closing+1:repeat.End], &count) // it is twice without a number
	body, between := strings.TrimSpace(parts[0]), strings.TrimSpace(parts[1])
	pass := strings.TrimSpace(body + " " + between)
	first, last := int(from*float64(count)), int(to*float64(count))
	repeated := func(text string, times int) string {
		if times < 2 {
			return strings.Repeat(text, times)
		}
		return fmt.Sprintf("[%s]%d", text, times)
	}
	opening, ending := mml.Span{Start: repeat.Start, End: repeat.Start + 1}, mml.Span{Start: closing, End: repeat.End}
	if between != "" && count == 1 { // what follows the colon is never played
		return []splice{{Span: opening}, {Span: mml.Span{Start: colon[0].Start, End: repeat.End}}}
	}
	if between != "" { // the pass that stays in place is a whole one
		first = min(first, count-2)
	}
	var rest []string
	for n := first + 1; n < count; n++ {
		switch left := count - n; {
		case left == 1:
			rest = append(rest, body)
		case n <= last:
			rest = append(rest, pass)
		case between != "":
			rest, n = append(rest, repeated(body+" : "+between, left)), count
		default:
			rest, n = append(rest, repeated(body, left)), count
		}
	}
	return append(colon, splice{opening, repeated(pass, first)}, splice{ending, strings.Join(rest, " ")})
}
