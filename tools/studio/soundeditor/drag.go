package soundeditor

import (
	"image"
	"slices"

	"vole/machine"
	"vole/tools/studio/grid"
	"vole/tools/studio/score"
	"vole/tools/studio/ui"
)

type dragKind int

const (
	drawing dragKind = iota
	moving
	stretching
	erasing
	boxing
)

// A drag is a change to notes that follows the pointer.
type drag struct {
	kind         dragKind
	voice        int // where it began
	at           uint32
	row          int
	last         image.Point // the steps and the row that it has reached
	erased       image.Point // where the pointer was when it last erased
	toggles      bool        // it began on a drum, which is erased at the end unless it has been moved
	chosen, rest []score.Note
}

// noteUnder returns a voice's note at a point, and whether that is at its end.
func (e *Editor) noteUnder(voice int, p image.Point) (n score.Note, atEnd, found bool) {
	r := &e.roll
	for _, n := range e.score.Sounding(voice, r.timeAt(p.X-3), r.timeAt(p.X+1)) {
		if b := r.noteBox(n); p.In(b.Rectangle) {
			return n, r.drums == nil && p.X >= b.Max.X-min(4, b.Dx()/3), true
		}
	}
	return n, false, false
}

func (e *Editor) followDrag(u *ui.UI, g ui.Gesture) {
	if g.Began {
		e.beginDrag(u, g)
	}
	if g.Moved {
		e.dragNotes(u, g)
	}
	if d := &e.roll.drag; g.Ended && d.toggles {
		u.Did = "Erase notes"
		e.put(u, d.rest, nil)
	}
}

func (e *Editor) beginDrag(u *ui.UI, g ui.Gesture) {
	r := &e.roll
	e.switchVoice(e.voiceUnder(u.Pointer))
	d := drag{voice: e.voice, at: r.timeAt(u.Pointer.X), row: r.rowAt(u.Pointer.Y), last: image.Pt(0, -1), erased: u.Pointer}
	e.order.selection = score.Selection{}
	if use, found := e.score.UseAt(e.voice, d.at); found && (e.marker < use.At || e.marker >= use.End()) {
		e.setMarker(use.At) // so that the buttons act on the use that is being edited
	}
	switch n, atEnd, found := e.noteUnder(e.voice, u.Pointer); {
	case g.Button != machine.Click:
		d.kind, r.selected = erasing, nil
	case u.Shift():
		d.kind = boxing
	case found:
		d.kind = moving
		if atEnd {
			d.kind = stretching
		}
		if !r.isSelected(n.At) || atEnd {
			r.selected, d.toggles = []uint32{n.At}, r.drums != nil
		}
		d.last = image.Pt(0, d.row)
		if !d.toggles {
			e.style, e.styled, *r.length() = n.Style, true, n.Length
			e.audition(u, n.Key, n.Style)
		}
	default:
		r.selected = nil
	}
	d.chosen, d.rest = e.selection()
	r.drag = d
}

func (e *Editor) dragNotes(u *ui.UI, g ui.Gesture) {
	r, d := &e.roll, &e.roll.drag
	at, row, step := r.timeAt(u.Pointer.X), r.rowAt(u.Pointer.Y), int(r.step())
	steps := grid.Div(int(at)-int(d.at)+step/2, step)
	switch {
	case d.kind == erasing:
		e.eraseAlong(u, d.erased, u.Pointer)
		d.erased = u.Pointer
		return
	case d.kind == boxing:
		box := image.Rectangle{Min: g.Start, Max: u.Pointer}.Canon().Inset(-1)
		e.choose(slices.DeleteFunc(e.score.Notes(e.voice), func(n score.Note) bool { return !r.noteBox(n).Overlaps(box) }))
		return
	case d.kind == drawing && r.drums != nil:
		row, steps = d.row, grid.Div(int(e.snapped(at))-int(e.snapped(d.at)), step)
	}
	if image.Pt(steps, row) == d.last {
		return
	}
	e.library.History.Rollback()
	e.voice = d.voice // the step before may have sent a drum to another
	notes := slices.Clone(d.chosen)
	switch {
	case d.kind == drawing && r.drums != nil:
		notes, u.Did = e.paintedDrums(steps), "Drums"
	case d.kind == drawing:
		n := e.newNote(e.snapped(d.at), row)
		if steps != 0 || d.last.X != 0 {
			n.Length = max(n.At, e.snapped(at)) - n.At + r.step()
			*r.length() = n.Length
		}
		notes, u.Did = []score.Note{n}, "Note"
	case len(notes) == 0:
		return
	case d.kind == stretching:
		notes[0].Length = uint32(max(min(step, int(notes[0].Length)), int(notes[0].Length)+steps*step))
		*r.length(), u.Did = notes[0].Length, "Stretch the note"
	default:
		notes, u.Did, d.toggles = r.shifted(notes, steps*step, row-d.row), "Move notes", false
	}
	done := d.kind == drawing && e.add(u, notes) || d.kind != drawing && e.put(u, d.rest, notes)
	if done && row != d.last.Y && d.kind != stretching {
		e.audition(u, notes[0].Key, notes[0].Style)
	}
	d.last = image.Pt(steps, row)
	if d.kind == drawing {
		r.selected = nil
	}
}

// eraseAlong erases the notes on a line, so that a quick drag misses none.
func (e *Editor) eraseAlong(u *ui.UI, from, to image.Point) {
	way := to.Sub(from)
	steps := max(way.X, -way.X, way.Y, -way.Y, 1)
	for _, voice := range e.shownVoices() {
		hit := map[uint32]bool{}
		for i := 0; i <= steps; i++ {
			p := from.Add(way.Mul(i).Div(steps))
			if n, _, found := e.noteUnder(voice, p); found && p.In(e.roll.box.Rectangle) {
				hit[n.At] = true
			}
		}
		if len(hit) > 0 {
			u.Did = "Erase notes"
			e.switchVoice(voice)
			e.put(u, slices.DeleteFunc(e.score.Notes(voice), func(n score.Note) bool { return hit[n.At] }), nil)
		}
	}
}
