package soundeditor

import (
	"slices"

	"vole/machine"
	"vole/tools/player/input"
	"vole/tools/studio/score"
	"vole/tools/studio/ui"
)

// typeFromView has typing write the octaves in the middle of the view. It isn't called when the view scrolls
// to a typed note, so the octave never changes in the middle of a phrase.
func (r *roll) typeFromView() { r.typingKey = max(0, r.rowAt(r.box.Centered(0, 0).Min.Y)-3) / 12 * 12 }

// typeNotes edits at the marker, by keys that go by their position whatever their letters. Two rows are laid out as a piano's;
// in the drum grid its white keys are the drums, from the bottom up. The two keys after the lower row rest and hold.
func (e *Editor) typeNotes(u *ui.UI) {
	if u.Event.Kind != input.KeyDown || u.Event.Modifiers != 0 || u.Event.Repeat || u.Pressing() || u.Asking() != nil {
		return
	}
	r, notes := &e.roll, e.score.Notes(e.voice)
	semitones := slices.Index([]machine.Key{
		machine.KeyZ, machine.KeyS, machine.KeyX, machine.KeyD, machine.KeyC, machine.KeyV,
		machine.KeyG, machine.KeyB, machine.KeyH, machine.KeyN, machine.KeyJ, machine.KeyM,
		machine.KeyQ, machine.Key2, machine.KeyW, machine.Key3, machine.KeyE, machine.KeyR,
		machine.Key5, machine.KeyT, machine.Key6, machine.KeyY, machine.Key7, machine.KeyU, machine.KeyI,
	}, u.Event.Key)
	row := r.typingKey + semitones
	if r.drums != nil {
		row = (semitones*7 + 6) / 12 // counts the white keys
	}
	last := slices.IndexFunc(notes, func(n score.Note) bool { return n.End() == e.marker })
	switch key := u.Event.Key; {
	case semitones >= 0 && (r.drums == nil || !isBlack(semitones) && row < len(r.drums)):
		e.switchVoice(e.voiceOfRow(row))
		n := e.newNote(e.marker, row)
		n.Length, u.Did = *r.length(), "Note"
		if e.typeNote(u, n) {
			e.audition(u, n.Key, n.Style)
		}
	case key == machine.KeyPeriod && last >= 0:
		n := notes[last]
		n.Length, u.Did = n.Length+*r.length(), "Hold the note"
		e.typeNote(u, n)
	case key == machine.KeyComma || key == machine.KeyPeriod:
		e.choose(nil)
		e.typeOn(e.marker + *r.length())
	case key == machine.KeyBackspace && last >= 0:
		u.Did = "Erase notes"
		if at := notes[last].At; e.put(u, slices.Delete(notes, last, last+1), nil) {
			e.typeOn(at)
		}
	case key == machine.KeyBackspace:
		e.typeOn(e.marker - min(e.marker, *r.length()))
	}
}

func (e *Editor) typeNote(u *ui.UI, n score.Note) bool {
	typed := e.score.Fit(e.voice, []score.Note{n})
	if !e.add(u, typed) {
		return false
	}
	e.choose(nil)
	e.revealRows(typed, false)
	e.typeOn(typed[0].End())
	return true
}

// typeOn moves the marker, and scrolls no further than it takes to show it.
func (e *Editor) typeOn(at uint32) {
	r := &e.roll
	e.setMarker(at)
	r.scroll += max(0, r.x(at)-r.box.Max.X+1) + min(0, r.x(at)-r.box.Min.X)
}
