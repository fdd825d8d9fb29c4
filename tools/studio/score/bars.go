package score

import (
	"errors"
	"slices"

	"vole/audio"
	"vole/audio/mml"
)

// MaxBars is the most bars that the studio lets a song grow to.
const MaxBars = 4000

var errTooLong = errors.New("a song can have at most 4,000 bars")

// InsertBars puts silent bars in all the voices before a bar, counted from 0. They have the tempo and the metre
// of the bar before; the loop point and later changes move with their notes.
func (s *Score) InsertBars(bar, count int) error {
	if s.Metres.Count(s.Length)+count > MaxBars {
		return errTooLong
	}
	at := s.Metres.Start(bar)
	if at >= s.Length {
		return s.SetLength(s.Metres.Start(bar + count))
	}
	length := uint32(count) * s.Metres.At(max(at, 1)-1).Metre.Bar()
	old := s.marks()
	silence := Clip{Length: length, parts: slices.Repeat([]part{{length: length}}, len(s.Voices)), whole: true}
	silence.tempos, silence.metres = old.tempos.between(max(at, 1)-1, at), old.metres.between(max(at, 1)-1, at)
	return s.splice(at, at, silence, 0)
}

// DeleteTime removes the time between two from all the voices. What follows keeps its tempo and metre.
func (s *Score) DeleteTime(from, to uint32) error {
	if from >= s.Length {
		return nil
	}
	if from == 0 && to >= s.Length {
		return errors.New("a song needs one bar")
	}
	return s.splice(from, min(to, s.Length), Clip{parts: make([]part, len(s.Voices)), whole: true}, 0)
}

// SetLength makes the song end at a time, with rests or by cutting it off.
func (s *Score) SetLength(length uint32) error {
	if length > s.Length {
		return s.commit(s.padded(s.longest(), length))
	}
	return s.DeleteTime(length, s.Length)
}

// splice puts a clip in place of the time between two, in the voices from one on.
// If it is a clip of whole bars, its tempos and metres come along, and the song's own move to make room.
func (s *Score) splice(from, to uint32, clip Clip, voice int) error {
	want, moved := s.marks(), unmoved
	if s.Metres.Count(max(from, s.Length-min(s.Length, to-from))+clip.Length) > max(MaxBars, s.Metres.Count(s.Length)) {
		return errTooLong
	}
	length := from + clip.Length + s.Length - min(to, s.Length)
	if clip.whole {
		want.tempos = want.tempos.spliced(from, to, clip.tempos, clip.Length)
		want.metres = want.metres.spliced(from, to, clip.metres, clip.Length)
		if to >= s.Length {
			want.tempos, want.metres = want.tempos.before(length), want.metres.before(length)
		}
		moved = func(at uint32) uint32 {
			if at < to || at == 0 {
				return min(at, from+clip.Length)
			}
			return at - to + from + clip.Length
		}
		want.loop = moved(want.loop)
		if to == 0 && s.Loop == 0 { // bars that are put ahead of a song that loops to its start are an introduction
			want.loop = clip.Length
		}
		want.loops = want.loops && want.loop < length
	}
	// While uses are being put in, no pattern may change.
	flat := slices.ContainsFunc(clip.parts, func(p part) bool { return len(p.uses) > 0 })
	var changes []change
	for i, p := range clip.parts {
		v := &s.Voices[voice+i]
		if from == 0 && to >= v.Length && p.length == 0 && v.Name == "" { // a line without a name needs a note or a rest
			p.length = min(length, want.bars().Start(1))
		}
		if from < v.Length || !p.empty() || clip.whole && voice+i == s.longest() {
			changes = append(changes, change{voice + i, from, to, p, flat})
		}
	}
	t, err := s.replace(want.bars(), changes...)
	if err == nil {
		t, err = t.withMarks(want, moved)
	}
	return s.commit(t, err)
}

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

// moved returns the settings at other times. Of two that come together the later stays.
func (s Settings[T]) moved(to func(uint32) uint32) (out Settings[T]) {
	for _, one := range s {
		out = append(out.before(to(one.At)), Setting[T]{to(one.At), one.Value})
	}
	return out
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
