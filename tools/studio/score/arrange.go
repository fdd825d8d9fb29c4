package score

import (
	"errors"
	"slices"

	"vole/tools/studio/history"
)

// A Selection is the time from one up to another, in the voices from First to Last.
type Selection struct {
	First, Last int
	From, To    uint32
}

// Empty reports whether nothing is selected.
func (s Selection) Empty() bool { return s.From >= s.To }

// Length returns the selected time.
func (s Selection) Length() uint32 { return s.To - s.From }

// At returns a selection of the same size that starts at another voice and time.
func (s Selection) At(voice int, at uint32) Selection {
	return Selection{voice, voice + s.Last - s.First, at, at + s.Length()}
}

// Selection returns the use's own time and voice.
func (u Use) Selection() Selection { return Selection{u.Voice, u.Voice, u.At, u.End()} }

// Erase leaves silence in place of what is selected. Patterns that are then unused stay.
func (s *Score) Erase(sel Selection) error {
	var changes []change
	for voice := sel.First; voice <= sel.Last; voice++ {
		if to := min(sel.To, s.Voices[voice].Length); sel.From < to && !s.part(voice, sel.From, to, 0).empty() {
			changes = append(changes, change{voice: voice, from: sel.From, to: to, with: part{length: to - sel.From}})
		}
	}
	return s.commitWithMarks(s.replace(s.Metres, changes...))
}

// Transpose raises the notes that start in a selection. A whole use stays a use of its pattern, played higher.
// Drums stay as they are, unless theirs is the only voice selected.
func (s *Score) Transpose(sel Selection, semitones int) error {
	var changes []change
	for voice := sel.First; voice <= sel.Last; voice++ {
		notes, from, to := s.Sounding(voice, sel.From, sel.To), sel.From, min(sel.To, s.Voices[voice].Length)
		if len(notes) > 0 && notes[0].At < from {
			from, notes = notes[0].End(), notes[1:]
		}
		if len(notes) == 0 || sel.First < sel.Last && s.IsDrums(voice) {
			continue
		}
		to = max(to, notes[len(notes)-1].End())
		p := s.part(voice, from, to, transposeField)
		p.notes = Transposed(p.notes, semitones)
		for i := range p.uses {
			p.uses[i].entry.transpose += semitones
			p.uses[i].exit.transpose += semitones
		}
		changes = append(changes, change{voice: voice, from: from, to: to, with: p})
	}
	return s.commitWithMarks(s.replace(s.Metres, changes...))
}

// IsFree reports whether a selection has neither notes nor any part of a use.
func (t text) IsFree(sel Selection) bool {
	for voice := sel.First; voice <= sel.Last && !sel.Empty(); voice++ {
		if len(t.Sounding(voice, sel.From, sel.To)) > 0 || slices.ContainsFunc(t.uses[voice], func(u Use) bool { return u.At < sel.To && u.End() > sel.From }) {
			return false
		}
	}
	return true
}

// Reorders reports whether moving a selection to a time in its own voices makes what lies between change places with it.
func (t text) Reorders(sel Selection, at uint32) bool {
	target := sel.At(sel.First, at)
	if at < sel.From {
		target.To = min(target.To, sel.From)
	} else {
		target.From = max(target.From, sel.To)
	}
	return !t.IsFree(target) || len(t.Voices) > 1 && sel.Last-sel.First+1 == len(t.Voices)
}

// Move moves what is selected to start at a voice and a time. In other voices it takes the place of what is there.
// In its own it goes into silence, or else changes places with what it passes.
func (s *Score) Move(sel Selection, voice int, at uint32) error {
	clip := s.Copy(sel)
	switch {
	case voice == sel.First && at == sel.From:
		return nil
	case voice != sel.First || !s.Reorders(sel, at):
		clip.whole = false
		clip, err := s.adapted(clip, voice, true)
		if err != nil {
			return err
		}
		return s.together(func(draft *Score) error {
			if err := draft.Erase(sel); err != nil {
				return err
			}
			return draft.splice(at, at+clip.Length, clip, voice)
		})
	case at < sel.From:
		return s.splice(at, sel.To, clip.then(s.Copy(Selection{sel.First, sel.Last, at, sel.From})), voice)
	}
	return s.splice(sel.From, at+clip.Length, s.Copy(Selection{sel.First, sel.Last, sel.To, at + clip.Length}).then(clip), voice)
}

// Repeat plays what is selected once more, straight after it. If there is no silence there, what follows moves on to make room.
func (s *Score) Repeat(sel Selection) error {
	if sel.Empty() {
		return errors.New("select some bars first")
	}
	clip, next := s.Copy(sel), sel.At(sel.First, sel.To)
	if s.IsFree(next) && (!clip.whole || len(s.Voices) == 1) {
		return s.splice(next.From, next.To, clip, sel.First)
	}
	return s.splice(sel.To, sel.To, clip, sel.First)
}

// together makes several edits as one: all of them, or none.
func (s *Score) together(edits func(draft *Score) error) error {
	draft := s.draft()
	err := edits(draft)
	return s.commit(draft.text, err)
}

// draft returns a copy of the score whose edits aren't part of its history.
func (s *Score) draft() *Score { return &Score{text: s.text, track: new(history.History).NewTrack()} }
