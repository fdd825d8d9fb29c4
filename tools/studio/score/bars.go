package score

import (
	"errors"
	"slices"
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
