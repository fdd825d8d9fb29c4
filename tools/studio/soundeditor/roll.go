package soundeditor

import (
	"image"
	"slices"

	"vole/audio"
	"vole/machine"
	"vole/tools/player/input"
	"vole/tools/studio/grid"
	"vole/tools/studio/score"
	"vole/tools/studio/ui"
)

const (
	keyHeight     = 7
	keyCount      = 128
	keyboardWidth = 26
	rulerHeight   = 13
)

// divisions returns the grids, in steps to a whole note.
func divisions() []int { return []int{4, 8, 12, 16, 24, 32, 64} }

// beatWidths returns the width of a beat in pixels at each zoom.
func beatWidths() []int { return []int{6, 12, 24, 48, 96, 192, 384} }

type roll struct {
	box        ui.Box
	scroll     image.Point
	centred    bool // on the voice's notes
	grid, zoom int
	cursor     uint32 // where playing starts and notes are pasted or typed
	length     uint32 // of the next note
	lastKey    int
	selected   []uint32 // the times of the selected notes, in order
	drag       drag
}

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
	at, key      int // where it began
	last         image.Point
	chosen, rest []score.Note
}

func (r *roll) step() uint32 { return audio.WholeNote / uint32(divisions()[r.grid]) }

func (r *roll) x(at uint32) int {
	return r.box.Min.X + int(at)*beatWidths()[r.zoom]/audio.Beat - r.scroll.X
}

func (r *roll) y(key int) int { return r.box.Min.Y + (keyCount-1-key)*keyHeight - r.scroll.Y }

func (r *roll) timeAt(x int) int {
	return max(0, (x-r.box.Min.X+r.scroll.X)*audio.Beat/beatWidths()[r.zoom])
}

func (r *roll) keyAt(y int) int {
	return max(0, min(keyCount-1-(y-r.box.Min.Y+r.scroll.Y)/keyHeight, keyCount-1))
}

// snapped returns the grid line at or before a time.
func (r *roll) snapped(at int) uint32 { return uint32(at) / r.step() * r.step() }

func (r *roll) noteBox(at, length uint32, key int) ui.Box {
	return ui.At(r.x(at), r.y(key), max(2, r.x(at+length)-r.x(at)), keyHeight)
}

func (r *roll) choose(notes []score.Note) {
	r.selected = nil
	for _, n := range notes {
		r.selected = append(r.selected, n.At)
	}
}

func (r *roll) isSelected(at uint32) bool {
	_, found := slices.BinarySearch(r.selected, at)
	return found
}

// selection splits the voice's notes into the selected and the others.
func (e *Editor) selection() (chosen, rest []score.Note) {
	for _, n := range e.score.Notes(e.voice) {
		if e.roll.isSelected(n.At) {
			chosen = append(chosen, n)
		} else {
			rest = append(rest, n)
		}
	}
	return chosen, rest
}

// put gives the voice the notes rest and chosen, and selects the latter.
func (e *Editor) put(u *ui.UI, rest, chosen []score.Note) bool {
	if !e.try(u, e.score.SetNotes(e.voice, score.Put(slices.Clone(rest), chosen...))) {
		return false
	}
	e.roll.choose(chosen)
	return true
}

// shifted returns notes later and higher, but never before the start.
func shifted(notes []score.Note, pulses, semitones int) []score.Note {
	notes = score.Transposed(notes, semitones)
	pulses = max(pulses, -int(notes[0].At))
	for i := range notes {
		notes[i].At = uint32(int(notes[i].At) + pulses)
	}
	return notes
}

func (e *Editor) pianoRoll(u *ui.UI, b ui.Box) {
	r := &e.roll
	across, down := b.Bottom(6), b.Right(6)
	ruler, loopLane := b.Top(rulerHeight), b.Top(rulerHeight-2)
	keyboard := b.Left(keyboardWidth)
	loopLabel := loopLane.Left(keyboardWidth)
	ruler.Left(keyboardWidth)
	r.box = b
	e.scrollRoll(u, across, down)
	e.typeNote(u)

	u.Describe(ruler, ui.Action{Name: "Ruler", Hint: "click to put the marker, where playing starts and notes are pasted or typed"})
	if u.Drag(ruler).Moved {
		r.cursor = r.snapped(r.timeAt(u.Pointer.X) + int(r.step())/2)
		if _, playing := e.deck.Position(); playing {
			e.play(u, r.cursor)
		}
	}
	u.Describe(loopLane, ui.Action{Name: "Loop point", Hint: "click where the song goes back to at its end; a right click removes it"})
	if g := u.Drag(loopLane); g.Moved {
		u.Did = "Loop point"
		e.library.History.Rollback()
		at := (r.timeAt(u.Pointer.X) + audio.Beat/2) / audio.Beat * audio.Beat
		e.try(u, e.score.SetLoop(uint32(min(at, int(e.score.Length-1)/audio.Beat*audio.Beat)), g.Button == machine.Click))
	}
	u.Describe(keyboard, ui.Action{Name: "Keyboard", Hint: "click to listen; your own keys write notes at the marker, an octave from Z and one from Q"})
	if g, key := u.Drag(keyboard), r.keyAt(u.Pointer.Y); g.Began || g.Moved && key != r.lastKey {
		e.audition(u, key, e.style)
	}
	u.Describe(b, ui.Action{Name: "Piano roll", Hint: "click for a note; drag it, or its end; the right button erases; Shift+drag selects"})
	g := u.Drag(b)
	if g.Began {
		e.beginDrag(u, g)
	}
	if g.Moved {
		e.dragNotes(u, g)
	}
	if u.Drawing {
		u.Text(loopLabel, "loop", ui.Faint)
		e.drawKeyboard(u, keyboard)
		e.drawRuler(u, ruler, loopLane)
		u.Clipped(b, func() { e.drawRoll(u, g) })
	}
}

func (e *Editor) scrollRoll(u *ui.UI, across, down ui.Box) {
	r := &e.roll
	if !r.centred {
		key, notes := 66, e.score.Notes(e.voice)
		if len(notes) == 0 {
			key += 12 * (e.score.Voices[e.voice].End.Octave - 4)
		} else {
			byKey := func(a, b score.Note) int { return a.Key - b.Key }
			// The view leans toward the middle of the keyboard, where the other voices are, as far as this one allows.
			low, high, reach := slices.MinFunc(notes, byKey).Key, slices.MaxFunc(notes, byKey).Key, r.box.Dy()/keyHeight/2-3
			key = max(high-reach, min(key, low+reach))
			if high-low > 2*reach {
				key = (low + high) / 2
			}
		}
		r.scroll.Y, r.centred = (keyCount-key)*keyHeight-r.box.Dy()/2, true
	}
	switch sideways, turn := u.Wheel(r.box); {
	case u.Control() && turn != 0:
		at := uint32(r.timeAt(u.Pointer.X))
		r.zoom = max(0, min(r.zoom+int(max(-1, min(turn*1000, 1))), len(beatWidths())-1))
		r.scroll.X += r.x(at) - u.Pointer.X
	case u.Shift():
		r.scroll.X -= int((sideways + turn) * 48)
	default:
		r.scroll = r.scroll.Sub(image.Pt(int(sideways*48), int(turn*3*keyHeight)))
	}
	if at, playing := e.deck.Position(); playing && !u.Over(r.box) && !u.Pressing() && (r.x(at) < r.box.Min.X || r.x(at) >= r.box.Max.X) {
		r.scroll.X += r.x(at) - r.box.Min.X
	}
	across.Left(keyboardWidth)
	u.Scrollbar(across, &r.scroll.X, r.box.Dx(), max(r.box.Dx(), r.x(e.score.Length)-r.x(0)+r.box.Dx()/2))
	down.Min.Y = r.box.Min.Y
	u.Scrollbar(down, &r.scroll.Y, r.box.Dy(), keyCount*keyHeight)
}

// typeNote writes a note at the marker for a key of the two rows that are laid out as a piano's, whatever their letters.
func (e *Editor) typeNote(u *ui.UI) {
	r := &e.roll
	semitones := slices.Index([]machine.Key{
		machine.KeyZ, machine.KeyS, machine.KeyX, machine.KeyD, machine.KeyC, machine.KeyV,
		machine.KeyG, machine.KeyB, machine.KeyH, machine.KeyN, machine.KeyJ, machine.KeyM,
		machine.KeyQ, machine.Key2, machine.KeyW, machine.Key3, machine.KeyE, machine.KeyR,
		machine.Key5, machine.KeyT, machine.Key6, machine.KeyY, machine.Key7, machine.KeyU, machine.KeyI,
	}, u.Event.Key)
	if u.Event.Kind != input.KeyDown || u.Event.Modifiers != 0 || u.Event.Repeat || semitones < 0 || u.Pressing() || u.Asking() != nil {
		return
	}
	lowest := (r.keyAt(r.box.Centered(0, 0).Min.Y) - 3) / 12 * 12
	n := score.Note{At: r.cursor, Length: r.length, Key: max(0, lowest) + semitones, Style: e.style}
	u.Did = "Note"
	if e.put(u, e.score.Notes(e.voice), []score.Note{n}) {
		r.cursor, r.selected = n.End(), nil
		r.scroll.X += max(0, r.x(r.cursor)-r.box.Max.X+ui.Row)
		e.audition(u, n.Key, n.Style)
	}
}

// noteUnder returns the voice's note at the pointer, and whether that is at its end.
func (e *Editor) noteUnder(p image.Point) (n score.Note, atEnd, found bool) {
	for _, n := range e.score.Notes(e.voice) {
		if b := e.roll.noteBox(n.At, n.Length, n.Key); p.In(b.Rectangle) {
			return n, p.X >= b.Max.X-min(4, b.Dx()/3), true
		}
	}
	return n, false, false
}

func (e *Editor) beginDrag(u *ui.UI, g ui.Gesture) {
	r := &e.roll
	d := drag{at: r.timeAt(u.Pointer.X), key: r.keyAt(u.Pointer.Y), last: image.Pt(0, -1)}
	switch n, atEnd, found := e.noteUnder(u.Pointer); {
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
			r.selected = []uint32{n.At}
		}
		e.style, r.length, d.last = n.Style, n.Length, image.Pt(0, d.key)
		e.audition(u, n.Key, n.Style)
	default:
		r.selected = nil
	}
	d.chosen, d.rest = e.selection()
	r.drag = d
}

func (e *Editor) dragNotes(u *ui.UI, g ui.Gesture) {
	r, d := &e.roll, &e.roll.drag
	at, key, step := r.timeAt(u.Pointer.X), r.keyAt(u.Pointer.Y), int(r.step())
	steps := grid.Div(at-d.at+step/2, step)
	switch d.kind {
	case erasing:
		if n, _, found := e.noteUnder(u.Pointer); found {
			u.Did = "Erase notes"
			e.put(u, score.Clear(e.score.Notes(e.voice), n.At, n.End()), nil)
		}
		return
	case boxing:
		box := image.Rectangle{Min: g.Start, Max: u.Pointer}.Canon().Inset(-1)
		r.choose(slices.DeleteFunc(e.score.Notes(e.voice), func(n score.Note) bool { return !r.noteBox(n.At, n.Length, n.Key).Overlaps(box) }))
		return
	}
	if image.Pt(steps, key) == d.last {
		return
	}
	e.library.History.Rollback()
	notes := slices.Clone(d.chosen)
	switch d.kind {
	case drawing:
		n := score.Note{At: r.snapped(d.at), Length: r.length, Key: key, Style: e.style}
		if steps != 0 || d.last.X != 0 {
			n.Length = max(n.At, r.snapped(at)) - n.At + r.step()
			r.length = n.Length
		}
		notes, u.Did = []score.Note{n}, "Note"
	case stretching:
		notes[0].Length = uint32(max(min(step, int(notes[0].Length)), int(notes[0].Length)+steps*step))
		r.length, u.Did = notes[0].Length, "Stretch the note"
	default:
		notes, u.Did = shifted(notes, steps*step, key-d.key), "Move notes"
	}
	if e.put(u, d.rest, notes) && key != d.last.Y && d.kind != stretching {
		e.audition(u, notes[0].Key, notes[0].Style)
	}
	d.last = image.Pt(steps, key)
	if d.kind == drawing {
		r.selected = nil
	}
}
