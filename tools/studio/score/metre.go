package score

import (
	"slices"

	"vole/audio"
	"vole/audio/mml"
)

// SetMetre sets the metre from a bar on, until it next changes. The notes stay where they are, and the bar lines move.
// But if those bars are all silent they stay as many, and they and their patterns take the new length.
func (s *Score) SetMetre(bar int, metre mml.Metre) error {
	from, to, want := s.Metres.Start(bar), s.Length, s.marks()
	if later := want.metres[len(want.metres.before(from+1)):]; len(later) > 0 {
		to = min(to, later[0].At)
	}
	old := s.Metres.At(from).Metre.Bar()
	moved := func(at uint32) uint32 {
		inside := min(max(at, from), max(to, from)) - from
		return at - inside + inside/old*metre.Bar() + min(inside%old, metre.Bar()-metre.Beat())
	}
	t, refitted := s.refitted(from, to, moved)
	if !refitted {
		t, moved = s.text, unmoved
	}
	want.tempos, want.metres, want.loop = want.tempos.moved(moved), want.metres.moved(moved).with(from, metre), moved(want.loop)
	return s.commit(t.withMarks(want, moved))
}

// SetTempoAndMetre sets whichever of the two differs from what the song has at a time; the metre from that bar's start.
// If until is later, what was in force there holds again from there on.
func (s *Score) SetTempoAndMetre(at, until uint32, tempo audio.Tempo, metre mml.Metre) error {
	old, bar := s.marks(), s.Metres.BarAt(at)
	return s.together(func(draft *Score) error {
		err := draft.setMarks(func(m *marks) {
			if tempo != old.tempos.At(at).Value {
				m.tempos = m.tempos.with(until, old.tempos.At(until).Value).with(at, tempo)
			}
			if metre != old.metres.At(at).Value && until > at {
				m.metres = m.metres.with(until, old.metres.At(until).Value)
			}
		})
		if err != nil || metre == old.metres.At(at).Value {
			return err
		}
		return draft.SetMetre(bar, metre)
	})
}

// IsSilent reports whether no voice has a note between two times.
func (t text) IsSilent(from, to uint32) bool {
	for voice := range t.Voices {
		if len(t.Sounding(voice, from, to)) > 0 {
			return false
		}
	}
	return true
}

// refitted gives the rests between two times the lengths that moving their ends calls for.
// It reports false if there are notes there, or patterns that are played elsewhere too.
func (t text) refitted(from, to uint32, moved func(uint32) uint32) (text, bool) {
	if !t.IsSilent(from, to) {
		return t, false
	}
	for voice := 0; voice < len(t.Voices); { // a repeat of rests may reach beyond those times
		index, cut := t.straddler(t.whole(voice), from, to)
		if index < 0 || t.Voices[voice].Commands[index].Letter != '[' {
			voice++
			continue
		}
		var err error
		t, err = t.edit(t.opened(t.whole(voice), index, cut)...)
		if err != nil {
			return t, false
		}
	}
	var splices []splice
	for voice, v := range t.Voices {
		for i := range v.Commands {
			if c := &v.Commands[i]; timed(c) && c.At < to && t.ends(voice, i) > from {
				var w writer
				w.notes(nil, moved(c.At), moved(t.ends(voice, i)))
				splices = append(splices, splice{c.Span, join(w.words)})
			}
		}
	}
	after, err := t.edit(splices...) // which fails if one rest would need two lengths
	if err != nil || len(after.Voices) != len(t.Voices) {
		return t, false
	}
	for voice, v := range t.Voices {
		notes := t.Notes(voice)
		for i := range notes {
			notes[i].At = moved(notes[i].At)
		}
		ends := func(a, b Use) bool { return moved(a.At) == b.At && moved(a.End()) == b.End() }
		if after.Voices[voice].Length != moved(v.Length) || !slices.Equal(after.Notes(voice), notes) || !slices.EqualFunc(t.uses[voice], after.uses[voice], ends) {
			return t, false
		}
	}
	return after, true
}
