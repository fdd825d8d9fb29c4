package score

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"vole/audio/mml"
)

// Note is a note that sounds. Times are in pulses.
type Note struct {
	At, Length uint32
	Key        int
	Slurred    bool
	Style
}

// Style is how a note is played.
type Style struct {
	Instrument        string // as it is chosen in the text, such as "@lead" or "@lead {duty=12}"
	Volume, Gate, Pan int
}

// End returns the time at which the note ends.
func (n Note) End() uint32 { return n.At + n.Length }

// InstrumentName returns the name of the note's instrument, without the @.
func (s Style) InstrumentName() string {
	name, _, _ := strings.Cut(strings.TrimPrefix(s.Instrument, "@"), " ")
	return name
}

// Notes returns a voice's notes in order, without its rests.
func (t text) Notes(voice int) []Note {
	var notes []Note
	spelt := map[int]string{}
	for _, n := range t.Voices[voice].Notes {
		if n.Rest {
			continue
		}
		if spelt[n.Instrument] == "" {
			spelt[n.Instrument] = t.instrumentText(n.Instrument)
		}
		notes = append(notes, Note{n.At, n.Length, n.Key, n.Slurred, Style{spelt[n.Instrument], n.Volume, n.Gate, n.Pan}})
	}
	return notes
}

// StyleOf returns the style that a voice starts in.
func (t text) StyleOf(voice int) Style {
	v := t.Voices[voice]
	if notes := t.Notes(voice); len(notes) > 0 {
		return notes[0].Style
	}
	return t.style(v.End)
}

func (t text) style(s mml.State) Style {
	return Style{t.instrumentText(s.Instrument), s.Volume, s.Gate, s.Pan}
}

// Clear returns the notes without what sounds between two times. A note that began earlier is cut short.
func Clear(notes []Note, from, to uint32) []Note {
	var kept []Note
	for _, n := range notes {
		switch {
		case n.End() <= from || n.At >= to:
		case n.At < from:
			n.Length = from - n.At
		case n.End() > to:
			n.At, n.Length, n.Slurred = to, n.End()-to, false
		default:
			continue
		}
		kept = append(kept, n)
	}
	return kept
}

// Put returns the notes with some more, which take the place of any in their way: a voice plays one note at a time.
func Put(notes []Note, more ...Note) []Note {
	for _, n := range more {
		notes = append(Clear(notes, n.At, n.End()), n)
	}
	slices.SortFunc(notes, func(a, b Note) int { return cmp.Compare(a.At, b.At) })
	return notes
}

// SetNotes gives a voice other notes, which are in order and don't overlap. The song grows by whole bars to hold them.
func (s *Score) SetNotes(voice int, notes []Note) error {
	notes = slices.Clone(notes)
	length := s.Voices[voice].Length
	for i := range notes {
		n := &notes[i]
		if n.Key < 0 || n.Key > 127 {
			return errors.New("that is beyond the highest or the lowest note")
		}
		// A slur needs a note just before it, and one that it differs from, or it would be a tie.
		if i == 0 || notes[i-1].End() != n.At || notes[i-1].Key == n.Key && notes[i-1].Volume == n.Volume && notes[i-1].Pan == n.Pan {
			n.Slurred = false
		}
		length = max(length, n.End())
	}
	t, err := s.text, error(nil)
	if length > s.Voices[voice].Length {
		whole := (length + Bar - 1) / Bar * Bar
		if length <= s.Length {
			whole = min(whole, s.Length)
		} else if s.Length < Bar && !s.Loops { // an effect needs no silence after it
			whole = length
		}
		length = whole
		t, err = t.padded(voice, length)
	}
	if err == nil {
		t, err = t.rewrite(voice, plan{notes: notes, length: length})
	}
	return s.commit(t, err)
}

// A plan is what a voice is to become.
type plan struct {
	notes  []Note
	length uint32  // no more than the voice has
	loop   *uint32 // where to write a $
}

// during returns the notes that sound at some time between two.
func (p plan) during(from, to uint32) []Note {
	first, _ := slices.BinarySearchFunc(p.notes, from, func(n Note, at uint32) int { return cmp.Compare(n.End(), at+1) })
	end, _ := slices.BinarySearchFunc(p.notes, to, func(n Note, at uint32) int { return cmp.Compare(n.At, at) })
	return p.notes[first:max(first, end)]
}

// changes returns, for each of a voice's notes and rests, whether the plan differs during it.
func (t text) changes(voice int, p plan) []bool {
	old, sounding := t.Voices[voice].Notes, t.Notes(voice)
	changed := make([]bool, len(old))
	for i, n := range old {
		now, end := p.during(n.At, n.At+n.Length), n.At+n.Length
		changed[i] = len(now) > 0
		if !n.Rest {
			changed[i], sounding = len(now) != 1 || now[0] != sounding[0], sounding[1:]
		}
		changed[i] = changed[i] || end > p.length || p.loop != nil && n.At <= *p.loop && *p.loop < end
	}
	return changed
}

// rewrite makes a voice follow a plan.
func (t text) rewrite(voice int, p plan) (text, error) {
	before := t
	t, err := t.unrolled(voice, p)
	if err != nil {
		return t, err
	}
	v, changed := t.Voices[voice], t.changes(voice, p)
	touched := func(c mml.Command) bool {
		return (timed(c) || c.Letter == '&') && changed[noteAt(v, c.At)]
	}
	var splices []splice
	for first := 0; first < len(v.Commands); {
		end := t.runEnd(v, first, touched)
		if slices.ContainsFunc(v.Commands[first:end], touched) {
			with, err := t.spell(v, first, end, p)
			if err != nil {
				return t, err
			}
			splices = append(splices, splice{mml.Span{Start: v.Commands[first].Span.Start, End: v.Commands[end-1].Span.End}, with})
		}
		first = max(end, first+1)
	}
	if t, err = t.edit(splices...); err == nil && p.length < v.Length {
		t, err = t.tidied(voice)
	}
	if err != nil {
		return t, err
	}
	if len(t.Voices) != len(before.Voices) || t.Voices[voice].Length != p.length || !slices.Equal(t.Notes(voice), p.notes) {
		return t, errors.New("the studio can't write that change here; make it in a text editor")
	}
	return t, nil
}

// tidied drops the bar lines, and the whole lines, that are left after a voice's last command.
func (t text) tidied(voice int) (text, error) {
	v, source := t.Voices[voice], t.source
	for i, line := range slices.Backward(v.Lines) {
		kept := strings.TrimRight(t.at(line), " \t|")
		if whole := t.line(line.Start); kept == "" && i > 0 && whole.End == line.End {
			source = source[:whole.Start-len(t.newline())] + source[line.End:]
			continue
		}
		source = source[:line.Start+len(kept)] + source[t.trimmed(line).End:]
		if kept != "" {
			break
		}
	}
	return parse(source)
}

// timed reports whether a command is a note, a rest or more of one.
func timed(c mml.Command) bool { return strings.ContainsRune("cnr^", c.Letter) }

// noteAt returns the index of the note or rest that a voice is in at a time.
func noteAt(v mml.Voice, at uint32) int {
	i, _ := slices.BinarySearchFunc(v.Notes, at+1, func(n mml.Note, at uint32) int { return cmp.Compare(n.At, at) })
	return max(0, i-1)
}

// after returns the time and state that follow the commands before index.
func after(v mml.Voice, index int) (uint32, mml.State) {
	if index == len(v.Commands) {
		return v.Length, v.End
	}
	return v.Commands[index].At, v.Commands[index].State
}

// runEnd returns the end of the commands, from first on, that are written
// again as one. Beside the touched ones they take in neighbouring rests and
// changes of octave or style, so that those don't pile up from edit to edit.
// A bar line, a line's end or any other command ends a run.
func (t text) runEnd(v mml.Voice, first int, touched func(mml.Command) bool) int {
	end := first
	for ; end < len(v.Commands); end++ {
		c := v.Commands[end]
		if end > first && strings.Trim(t.source[v.Commands[end-1].Span.End:c.Span.Start], " \t") != "" {
			break
		}
		shortRest := timed(c) && v.Notes[noteAt(v, c.At)].Rest && v.Notes[noteAt(v, c.At)].Length < Bar
		if !touched(c) && !shortRest && !strings.ContainsRune("o<>v()qp@{", c.Letter) {
			break
		}
	}
	return end
}
