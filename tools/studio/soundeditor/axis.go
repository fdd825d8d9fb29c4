package soundeditor

import (
	"fmt"

	"vole/audio"
	"vole/audio/mml"
	"vole/tools/studio/ui"
)

// An axis lays time out from left to right across a box.
type axis struct {
	box    ui.Box
	scroll int
	whole  int // the width of a whole note
}

func (a *axis) x(at uint32) int { return a.box.Min.X + int(at)*a.whole/audio.WholeNote - a.scroll }

func (a *axis) timeAt(x int) uint32 {
	const latest = 1 << 31 // which leaves room to add lengths to it
	return uint32(max(0, min(((x-a.box.Min.X+a.scroll+1)*audio.WholeNote-1)/a.whole, latest)))
}

// span returns the part of a row between two times.
func (a *axis) span(row ui.Box, from, to uint32) ui.Box {
	return ui.At(a.x(from), row.Min.Y, a.x(to)-a.x(from), row.Dy())
}

// name lets a script find the part of a row between two times, as far as it shows.
func (a *axis) name(u *ui.UI, row ui.Box, from, to uint32, name string) {
	if b := a.span(row, from, to).Intersect(row.Rectangle); !b.Empty() {
		u.Name(ui.Box{Rectangle: b}, name)
	}
}

// shown returns the times at the two edges.
func (a *axis) shown() (from, to uint32) { return a.timeAt(a.box.Min.X - 1), a.timeAt(a.box.Max.X) }

// reveal scrolls, if need be, to show the time between two, or as much of it as fits from its start.
func (a *axis) reveal(from, to uint32) {
	if a.x(from) < a.box.Min.X || a.x(to) > a.box.Max.X {
		a.scroll += a.x(from) - a.box.Min.X
	}
}

// rescale changes the width of a whole note, and keeps the time at x in its place.
func (a *axis) rescale(whole, x int) {
	if a.whole != 0 && whole != a.whole {
		a.scroll = max(0, (a.scroll+x-a.box.Min.X)*whole/a.whole-x+a.box.Min.X)
	}
	a.whole = whole
}

// bars calls do for each bar that shows, with where it starts.
func (a *axis) bars(metres mml.Metres, do func(bar int, at uint32)) {
	from, to := a.shown()
	for bar := metres.BarAt(from); metres.Start(bar) <= to; bar++ {
		do(bar, metres.Start(bar))
	}
}

// drawRuler numbers the bars, or every few if they are narrow, and shows the marker.
func (e *Editor) drawRuler(u *ui.UI, a *axis, ruler ui.Box) {
	u.Clipped(ruler, func() {
		a.bars(e.score.Metres, func(bar int, at uint32) {
			every := 1
			for every*(a.x(e.score.Metres.At(at).Metre.Bar())-a.x(0)+1) < 24 {
				every *= 2
			}
			tick := ui.At(a.x(at), ruler.Min.Y+3, 1, ruler.Dy()-3)
			if bar%every != 0 {
				u.Fill(tick.Foot(2), ui.Faint)
				return
			}
			u.Fill(tick, ui.Faint)
			u.Text(ui.At(tick.Min.X+3, ruler.Min.Y, 30, ruler.Dy()), fmt.Sprint(bar+1), ui.Muted)
		})
		for i := range 4 {
			u.Fill(ui.At(a.x(e.marker)-3+i, ruler.Max.Y-4+i, 7-2*i, 1), ui.Bright)
		}
	})
}

// place says where a time is.
func (e *Editor) place(at uint32) string {
	metres := e.score.Metres
	bar := metres.BarAt(at)
	return fmt.Sprintf("bar %d beat %d", bar+1, (at-metres.Start(bar))/metres.At(at).Metre.Beat()+1)
}

// notches returns the direction in which the wheel was turned.
func notches(turn float64) int { return int(max(-1, min(turn*1000, 1))) }
