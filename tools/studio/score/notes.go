package score

import (
	"cmp"
	"errors"
	"iter"
	"slices"
	"strings"

	"vole/audio"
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
func (t text) Notes(voice int) []Note { return t.Sounding(voice, 0, t.Length) }

// Sounding returns those of a voice's notes that sound at some time between two.
func (t text) Sounding(voice int, from, to uint32) []Note {
	return t.appendSounding(nil, voice, from, to)
}

func (t text) appendSounding(notes []Note, voice int, from, to uint32) []Note {
	v := &t.Voices[voice]
	if from >= min(to, v.Length) {
		return notes
	}
	written := v.Notes[noteAt(v, from) : noteAt(v, to-1)+1]
	notes = slices.Grow(notes, len(written))
	for i := range written {
		if !written[i].Rest {
			notes = append(notes, t.note(&written[i]))
		}
	}
	return notes
}

func (t text) note(n *mml.Note) Note {
	return Note{n.At, n.Length, n.Key, n.Slurred, Style{t.chosen[n.Instrument], n.Volume, n.Gate, n.Pan}}
}

// sameNotes reports whether a voice has the same notes in two texts.
func sameNotes(a, b text, voice int) bool {
	return b.plays(voice, func(yield func(Note) bool) {
		for i := range a.Voices[voice].Notes {
			if n := &a.Voices[voice].Notes[i]; !n.Rest && !yield(a.note(n)) {
				return
			}
		}
	})
}

// plays reports whether a voice has just these notes.
func (t text) plays(voice int, notes iter.Seq[Note]) bool {
	written := t.Voices[voice].Notes
	skipRests := func() {
		for len(written) > 0 && written[0].Rest {
			written = written[1:]
		}
	}
	for n := range notes {
		skipRests()
		if len(written) == 0 || t.note(&written[0]) != n {
			return false
		}
		written = written[1:]
	}
	skipRests()
	return len(written) == 0
}

// StyleOf returns the style that a voice starts in.
func (t text) StyleOf(voice int) Style {
	for _, n := range t.Voices[voice].Notes {
		if !n.Rest {
			return t.note(&n).Style
		}
	}
	return t.stateAt(voice, 0).Style
}

// StyleAt returns the style that a voice has at a time, and the lowest key of the octave that it is in.
func (t text) StyleAt(voice int, at uint32) (style Style, key int) {
	s := t.stateAt(voice, at)
	return s.Style, 12*(s.octave+1) + s.transpose
}

// stateAt returns the state of the note or rest that a voice is in at a time, or of its last.
func (t text) stateAt(voice int, at uint32) state {
	commands := t.Voices[voice].Commands
	later, _ := slices.BinarySearchFunc(commands, at+1, func(c mml.Command, at uint32) int { return cmp.Compare(c.At, at) })
	for i := later - 1; i >= 0; i-- {
		if timed(&commands[i]) {
			return t.state(commands[i].State)
		}
	}
	return t.state(t.Voices[voice].End)
}

// during returns the notes that sound at some time between two.
func during(notes []Note, from, to uint32) []Note {
	first, _ := slices.BinarySearchFunc(notes, from, func(n Note, at uint32) int { return cmp.Compare(n.End(), at+1) })
	end, _ := slices.BinarySearchFunc(notes, to, func(n Note, at uint32) int { return cmp.Compare(n.At, at) })
	return notes[first:max(first, end)]
}

// appendBetween appends what sounds of some notes between two times, moved so that the first of those times is start.
func appendBetween(list, notes []Note, from, to, start uint32) []Note {
	if from >= to {
		return list
	}
	notes = during(notes, from, to)
	list = slices.Grow(list, len(notes))
	for _, n := range notes {
		at := max(n.At, from)
		n.At, n.Length, n.Slurred = at-from+start, min(n.End(), to)-at, n.Slurred && at == n.At
		list = append(list, n)
	}
	return list
}

// forever is later than any note.
const forever = 1<<32 - 2

// Clear returns the notes without what sounds between two times. A note that began earlier is cut short.
func Clear(notes []Note, from, to uint32) []Note {
	return appendBetween(appendBetween(nil, notes, 0, from, 0), notes, to, forever, to)
}

// Put returns the notes with some more, which are in order. They take the place of any in their way: a voice plays one note at a time.
func Put(notes []Note, more ...Note) []Note {
	all, done := make([]Note, 0, len(notes)+len(more)), uint32(0)
	for _, n := range more {
		all, done = append(appendBetween(all, notes, done, n.At, done), n), n.End()
	}
	return appendBetween(all, notes, done, forever, done)
}

// canSlur reports whether a note can be slurred from another. It must touch it, and differ from it or it would be a tie.
func canSlur(from, to Note) bool {
	return from.End() == to.At && (from.Key != to.Key || from.Volume != to.Volume || from.Pan != to.Pan)
}

// mendSlurs takes away the slurs that can't be written.
func mendSlurs(notes []Note) []Note {
	for i := range notes {
		notes[i].Slurred = notes[i].Slurred && i > 0 && canSlur(notes[i-1], notes[i])
	}
	return notes
}

func checkKeys(notes []Note) error {
	if slices.ContainsFunc(notes, func(n Note) bool { return n.Key < 0 || n.Key > 127 }) {
		return errors.New("that is beyond the highest or the lowest note")
	}
	return nil
}

// Fit returns some notes for a voice, changed so that none crosses the edge of a use, unless one there does already.
// A note that did would have to be written outside the pattern, and that use with it.
func (t text) Fit(voice int, notes []Note) []Note {
	var edges []uint32
	for _, use := range t.uses[voice] {
		edges = append(edges, use.At, use.End())
	}
	slices.Sort(edges)
	v, notes := &t.Voices[voice], slices.Clone(notes)
	for i := 0; i < len(notes) && len(edges) > 0; i++ {
		n, old := &notes[i], v.Notes[noteAt(v, notes[i].At)]
		if _, atEdge := slices.BinarySearch(edges, n.At); atEdge {
			n.Slurred = n.Slurred && old.Slurred && old.At == n.At
		}
		next, _ := slices.BinarySearch(edges, n.At+1)
		if next < len(edges) && (old.At != n.At || old.Length != n.Length) {
			n.Length = min(n.Length, edges[next]-n.At)
		}
	}
	return notes
}

// SetNotes gives a voice other notes, which are in order and don't overlap. What changes
// inside a use changes in its pattern. The song grows by whole bars to hold the notes.
func (s *Score) SetNotes(voice int, notes []Note) error {
	notes = mendSlurs(slices.Clone(notes))
	t, err := s.text, checkKeys(notes)
	if err == nil && len(notes) > 0 && notes[len(notes)-1].End() > s.Voices[voice].Length {
		end := notes[len(notes)-1].End()
		length := s.Metres.Start(s.Metres.Count(end))
		if end <= s.Length {
			length = min(length, s.Length)
		} else if s.Length < min(s.Metres.Start(1), audio.WholeNote) && !s.Loops { // an effect needs no silence after it
			length = end
		}
		t, err = t.padded(voice, length)
	}
	if err != nil {
		return s.commit(t, err)
	}
	if restyled, err := t.restyled(voice, notes); err == nil && restyled.source != t.source {
		restyled, err = restyled.rewrite(voice, notes)
		if err == nil && restyled.plays(voice, slices.Values(notes)) {
			return s.commit(restyled, nil)
		}
	}
	return s.commit(t.withUsualLength(voice, notes).rewrite(voice, notes))
}

// withUsualLength changes the l command of a silent pattern that is about to get a row of notes of one length, to spare them their numbers.
func (t text) withUsualLength(voice int, notes []Note) text {
	const row = 4
	_, added := difference(t.Notes(voice), notes)
	if len(added) < row {
		return t
	}
	use, found := t.UseAt(voice, added[0].At)
	length, plain := mml.PlainLengthText(added[0].Length)
	if !found || !plain || len(t.Sounding(voice, use.At, use.End())) > 0 || slices.ContainsFunc(added[:row], func(n Note) bool { return n.Length != added[0].Length }) {
		return t
	}
	first := &t.Voices[voice].Commands[use.index+1]
	if first.Letter != 'l' {
		return t
	}
	after, err := t.edit(splice{first.Span, "l" + length})
	if err != nil {
		return t
	}
	for i, v := range t.Voices { // later notes and rests may have depended on it
		if after.Voices[i].Length != v.Length || !sameNotes(t, after, i) || !slices.Equal(after.uses[i], t.uses[i]) {
			return t
		}
	}
	return after
}
