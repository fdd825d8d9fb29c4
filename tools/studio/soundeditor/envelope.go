package soundeditor

import (
	"fmt"
	"image"
	"math"

	"vole/gfx"
	"vole/machine"
	"vole/tools/studio/ui"
)

// An envelope is an instrument's loudness through a note, laid out in a box.
// Attack, decay and release can each take up to three tenths of its width, and short times get more than their share.
type envelope struct {
	box                             ui.Box
	attack, decay, sustain, release int
}

const longestStage = 3000 // ms

func (v envelope) stageWidth() float64 { return float64(v.box.Dx()) * 0.3 }

func (v envelope) width(ms int) int {
	return int(math.Round(v.stageWidth() * math.Cbrt(float64(min(ms, longestStage))/longestStage)))
}

// time is the reverse of width, rounded as a person would.
func (v envelope) time(width int) int {
	share := max(0, min(float64(width)/v.stageWidth(), 1))
	ms := int(share * share * share * longestStage)
	if ms > 100 {
		return (ms + 5) / 10 * 10
	}
	return ms
}

// handles returns the ends of the attack, the decay and the release, and where the note ends.
func (v envelope) handles() (handles [3]image.Point, noteEnd image.Point) {
	held := v.box.Max.Y - v.sustain*v.box.Dy()/100
	noteEnd = image.Pt(v.box.Max.X-int(v.stageWidth()), held)
	handles[0] = image.Pt(v.box.Min.X+v.width(v.attack), v.box.Min.Y)
	handles[1] = image.Pt(handles[0].X+v.width(v.decay), held)
	handles[2] = image.Pt(noteEnd.X+v.width(v.release), v.box.Max.Y)
	return handles, noteEnd
}

// y returns the height of the curve. Its falls are those of the chip: fast at first, then slower.
func (v envelope) y(x int) int {
	handles, noteEnd := v.handles()
	left := func(from, to image.Point) float64 { return float64(to.X-x) / float64(max(1, to.X-from.X)) }
	fall := func(from, to image.Point) int { return to.Y - int(float64(to.Y-from.Y)*left(from, to)*left(from, to)) }
	switch {
	case x < handles[0].X:
		return v.box.Min.Y + int(float64(v.box.Dy())*left(v.box.Min, handles[0]))
	case x < handles[1].X:
		return fall(handles[0], handles[1])
	case x < noteEnd.X:
		return noteEnd.Y
	case x < handles[2].X:
		return fall(noteEnd, handles[2])
	}
	return v.box.Max.Y
}

// nearestHandle returns the handle that a press at a point takes hold of. If two coincide it is the decay's, so that they can be pulled apart.
func (v envelope) nearestHandle(p image.Point) (nearest int) {
	handles, noteEnd := v.handles()
	distance := func(i int) float64 { return math.Hypot(float64(p.X-handles[i].X), float64(p.Y-handles[i].Y)) }
	if p.X >= noteEnd.X-ui.Gap {
		return 2
	}
	if distance(1) <= distance(0) {
		return 1
	}
	return 0
}

// envelope shows the instrument's loudness as a curve, with a handle for each of its stages.
func (e *Editor) envelope(u *ui.UI, b ui.Box) {
	in := e.instrument()
	u.Heading(&b, "Envelope")
	v := envelope{b.Pad(5, 6), int(in.Attack), int(in.Decay), int(in.Sustain), int(in.Release)}
	if v.decay == 0 && v.sustain == 0 { // with neither, a note holds its full level
		v.sustain = 100
	}
	u.Describe(b, ui.Action{Name: "Envelope", Hint: "drag the handles: the attack, the decay with the level that is held, and the release"})
	g, handle := u.Drag(b), v.nearestHandle(u.Pointer)
	if g.Held && !g.Began {
		handle = e.designer.handle
	}
	e.designer.handle = handle
	handles, noteEnd := v.handles()
	if g.Moved && g.Button == machine.Click {
		switch handle {
		case 0:
			in.Attack = int16(v.time(u.Pointer.X - v.box.Min.X))
		case 1:
			in.Sustain = int16(max(0, min((v.box.Max.Y-u.Pointer.Y)*100/v.box.Dy(), 100)))
			in.Decay = int16(max(1, v.time(u.Pointer.X-handles[0].X)))
		default:
			in.Release = int16(v.time(u.Pointer.X - noteEnd.X))
		}
		u.Did = "Envelope"
		e.library.History.Rollback()
		e.try(u, e.score.SetInstrument(in))
	}
	if !u.Drawing {
		return
	}
	u.Fill(b, ui.Well)
	u.Fill(ui.At(noteEnd.X, b.Min.Y, b.Max.X-noteEnd.X, b.Dy()), ui.WellLight)
	u.Text(ui.At(noteEnd.X+2, b.Min.Y+1, b.Max.X-noteEnd.X-2, gfx.LineHeight), "let go", ui.Faint)
	last := image.Pt(v.box.Min.X, v.box.Max.Y)
	for x := v.box.Min.X; x <= v.box.Max.X; x++ {
		p := image.Pt(x, v.y(x))
		u.Fill(ui.At(x, p.Y, 1, v.box.Max.Y-p.Y), gfx.Sky|ui.Dim)
		u.Segment(last, p, gfx.Sky)
		last = p
	}
	for _, p := range handles {
		u.Round(ui.At(p.X-2, p.Y-2, 5, 5), ui.Bright)
	}
	if p := handles[handle]; u.Over(b) || g.Held {
		u.Round(ui.At(p.X-3, p.Y-3, 7, 7), ui.Accent)
		u.Place = [...]string{
			fmt.Sprintf("attack %d ms", v.attack), fmt.Sprintf("decay %d ms, to %d%%", v.decay, v.sustain), fmt.Sprintf("release %d ms", v.release),
		}[handle]
	}
}
