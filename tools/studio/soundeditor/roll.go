package soundeditor

import (
	"slices"

	"vole/audio"
	"vole/tools/studio/score"
	"vole/tools/studio/ui"
)

// divisions returns the grids, in steps to a whole note.
func divisions() []int { return []int{4, 8, 12, 16, 24, 32, 64} }

// rollWidths returns the width of a whole note in pixels at each zoom.
func rollWidths() []int { return []int{24, 48, 80, 96, 112, 128, 160, 192, 256, 384, 768, 1536} }

// roll is the piano roll, or the drum grid: the notes of one voice.
type roll struct {
	axis
	top       int // how far it is scrolled down
	rowHeight int
	drums     []drum          // the rows of the drum grid; nil for keys
	kit       []int           // the voices that the drum grid shows; the first is the one that the user chose
	centred   bool            // the rows have been scrolled to the voice's notes
	wanted    score.Selection // a time to scroll to, with its notes
	grid      int
	zooms     [2]int    // for keys and for drums; 0 until the roll's size is known
	fitted    [2]int    // the zooms that suit that size, and follow it until the user picks others
	lengths   [2]uint32 // of the next note, likewise for keys and for drums
	lastKey   int
	typingKey int      // the MIDI key that typing Z writes
	selected  []uint32 // the times of the selected notes, in order
	drag      drag
}

func (r *roll) step() uint32 { return audio.WholeNote / uint32(divisions()[r.grid]) }

// zoom returns the zoom, which counts from 1.
func (r *roll) zoom() *int { return &r.zooms[min(1, len(r.drums))] }

// length returns that of the next note, which is also how far typing moves the marker.
func (r *roll) length() *uint32 { return &r.lengths[min(1, len(r.drums))] }

// snapped returns the grid line at or before a time. The grid starts afresh in each bar.
func (e *Editor) snapped(at uint32) uint32 {
	start := e.score.Metres.Start(e.score.Metres.BarAt(at))
	return at - (at-start)%e.roll.step()
}

func (r *roll) noteBox(n score.Note) ui.Box {
	if r.drums != nil {
		n.Length = min(n.Length, r.step())
	}
	return ui.At(r.x(n.At), r.y(r.rowOf(n)), max(2, r.x(n.End())-r.x(n.At)), r.rowHeight)
}

func (e *Editor) choose(notes []score.Note) {
	e.roll.selected, e.order.selection = nil, score.Selection{}
	if len(notes) > 0 {
		e.style = notes[0].Style
	}
	for _, n := range notes {
		e.roll.selected = append(e.roll.selected, n.At)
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
	chosen = e.score.Fit(e.voice, chosen)
	notes := score.Put(rest, chosen...)
	if e.roll.drums != nil {
		notes = struck(rest, chosen)
	}
	if !e.try(u, e.score.SetNotes(e.voice, notes)) {
		return false
	}
	e.choose(chosen)
	return true
}

// add gives the voice more notes, and selects them. Drums are all of one kind, and may go to another voice.
func (e *Editor) add(u *ui.UI, notes []score.Note) bool {
	if e.roll.drums != nil {
		return e.strike(u, notes)
	}
	return e.put(u, e.score.Notes(e.voice), notes)
}

// shifted returns notes later and some rows higher, but never before the start.
func (r *roll) shifted(notes []score.Note, pulses, rows int) []score.Note {
	notes = slices.Clone(notes)
	pulses = max(pulses, -int(notes[0].At))
	for i, n := range notes {
		if rows != 0 {
			notes[i] = r.inRow(n, r.rowOf(n)+rows)
		}
		notes[i].At = uint32(int(n.At) + pulses)
	}
	return notes
}

func (e *Editor) pianoRoll(u *ui.UI, b ui.Box) {
	r := &e.roll
	if r.drums != nil && !u.Pressing() {
		e.findDrums()
	}
	across, down, side := b.Bottom(6), b.Right(6), b.Left(keyboardWidth)
	if r.drums != nil {
		side.Max.X = b.Left(headerWidth - keyboardWidth).Max.X
	}
	ruler, band := b.Top(13), b.Top(13)
	corner := side.Top(ruler.Dy() + band.Dy())
	r.box, across.Min.X, down.Min.Y = b, b.Min.X, b.Min.Y
	e.scrollRoll(u, across, down)
	e.typeNotes(u)

	u.Describe(ruler, ui.Action{Name: "Ruler", Hint: "click to put the marker, where playing starts and notes are pasted or typed; its line is as long as the next note"})
	if u.Drag(ruler).Moved {
		e.order.selection = score.Selection{}
		e.setMarker(e.snapped(r.timeAt(u.Pointer.X) + r.step()/2))
		e.carryOnFrom(u, e.marker)
	}
	e.useBand(u, band)
	e.rowHeaders(u, side)
	a := ui.Action{Name: "Piano roll", Hint: "click for a note; drag it, or its end; the right button erases; Shift+drag selects"}
	swap := ui.Action{Name: "Show drums", Hint: "a grid with a row for each drum, in place of the keys", Icon: "drum"}
	if r.drums != nil {
		a = ui.Action{Name: "Drum grid", Hint: "click or drag for beats, and again to erase; two drums on one step take two voices"}
		swap = ui.Action{Name: "Show keys", Hint: "the piano roll, in place of the drum grid", Icon: "keys"}
	}
	u.Describe(b, a)
	g := u.Drag(b)
	e.followDrag(u, g)
	if u.Drawing {
		u.Clipped(ruler, func() { u.Fill(r.span(ruler, e.marker, e.marker+*r.length()).Foot(1), ui.Accent) })
		e.drawRuler(u, &r.axis, ruler)
		u.Clipped(b, func() { e.drawRoll(u, g) })
	}
	if u.Flat(corner.Right(keyboardWidth).Centered(ui.Row+2, ui.Row), swap) {
		e.showDrums(r.drums == nil)
	}
}

// fitRoll sets the size of the rows and the bars.
func (e *Editor) fitRoll() {
	r, widths := &e.roll, rollWidths()
	for i, bars := range [...]int{4, 2} {
		if r.zooms[i] == r.fitted[i] {
			fits, _ := slices.BinarySearch(widths, r.box.Dx()/bars+1)
			r.zooms[i], r.fitted[i] = max(1, fits), max(1, fits)
		}
	}
	r.rescale(widths[*r.zoom()-1], r.box.Min.X)
	height := 7 + 2*min(1, r.box.Dy()/400)
	if r.drums != nil {
		height = max(13, min(r.box.Dy()/len(r.drums), 48))
	}
	r.centred, r.rowHeight = r.centred && height == r.rowHeight, height
}

// revealRows scrolls, if need be, to show some notes' rows. With force it always puts them in the middle.
func (e *Editor) revealRows(notes []score.Note, force bool) {
	r := &e.roll
	if len(notes) == 0 && !force {
		return
	}
	_, low := e.score.StyleAt(e.voice, e.marker)
	high := low + 12
	if r.drums != nil {
		low, high = 0, 0
	}
	if len(notes) > 0 {
		byRow := func(a, b score.Note) int { return r.rowOf(a) - r.rowOf(b) }
		low, high = r.rowOf(slices.MinFunc(notes, byRow)), r.rowOf(slices.MaxFunc(notes, byRow))
	}
	if len(notes) > 0 && r.y(low-2)-r.y(high+1) > r.box.Dy() { // they don't all fit, so show the first
		low, high = r.rowOf(notes[0]), r.rowOf(notes[0])
	}
	if force {
		r.top += (r.y(high)+r.y(low-1))/2 - r.box.Centered(0, 0).Min.Y
		r.typeFromView()
	}
	r.top += max(0, r.y(low-2)-r.box.Max.Y) + min(0, r.y(high+1)-r.box.Min.Y)
}

// revealNotes scrolls to some notes. It waits for the next layout, since the drum grid may not have their rows yet.
func (e *Editor) revealNotes(notes []score.Note) {
	e.roll.wanted = score.Selection{From: notes[0].At, To: notes[len(notes)-1].End()}
}

func (e *Editor) scrollRoll(u *ui.UI, across, down ui.Box) {
	r := &e.roll
	e.fitRoll()
	if !r.wanted.Empty() {
		r.reveal(e.score.Metres.Start(e.score.Metres.BarAt(r.wanted.From)), r.wanted.To)
		r.reveal(r.wanted.From, r.wanted.To)
	}
	if from, to := r.shown(); !r.centred || !r.wanted.Empty() {
		if !r.wanted.Empty() {
			from, to = r.wanted.From, min(to, r.wanted.To)
		}
		notes := e.score.Sounding(e.voice, from, to)
		if len(notes) == 0 && !r.centred {
			notes = e.score.Notes(e.voice)
		}
		e.revealRows(notes, !r.centred)
	}
	r.centred, r.wanted = true, score.Selection{}
	top := r.top
	switch sideways, turn := u.Wheel(r.box); {
	case u.Control() && turn != 0:
		*r.zoom() = max(1, min(*r.zoom()+notches(turn), len(rollWidths())))
		r.rescale(rollWidths()[*r.zoom()-1], u.Pointer.X)
	case u.Shift():
		r.scroll -= int((sideways + turn) * 48)
	default:
		r.scroll, r.top = r.scroll-int(sideways*48), r.top-int(turn*3*float64(r.rowHeight))
	}
	if at, playing := e.deck.Position(); playing && !u.Over(r.box) && !u.Pressing() && (r.x(at) < r.box.Min.X || r.x(at) >= r.box.Max.X) {
		r.scroll += r.x(at) - r.box.Min.X
	}
	u.Scrollbar(across, &r.scroll, r.box.Dx(), r.x(max(e.score.Length, e.marker))-r.x(0)+r.box.Dx())
	if total := r.rowCount() * r.rowHeight; total > r.box.Dy() {
		u.Scrollbar(down, &r.top, r.box.Dy(), total)
	} else {
		r.top = 0
	}
	if r.top != top && !u.Drawing {
		r.typeFromView()
	}
}
