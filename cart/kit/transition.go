package kit

import "vole/gfx"

// A Pattern is the way in which a Transition covers the screen.
type Pattern uint8

// The patterns.
const (
	Dissolve Pattern = iota // pixel by pixel, evenly
	Iris                    // a circle closes on Focus
	Wipe                    // from left to right
	Blinds                  // in bands
	Diamonds                // in a wave of growing diamonds
)

// A Transition covers the screen, and then uncovers it. The zero value is a cut,
// which takes no time.
type Transition struct {
	Pattern Pattern
	Ticks   int // to cover the screen; uncovering takes as many again
	Color   gfx.Color
	Focus   gfx.Point // on the screen, for Iris; the zero value is the middle
}

// Draw covers the screen, whatever the camera: none of it at tick 0, and all of
// it from Ticks on. Scenes calls it for you.
func (t Transition) Draw(s *gfx.Canvas, tick int) {
	if tick <= 0 {
		return
	}
	s.Push()
	s.Reset()
	switch {
	case tick >= t.Ticks:
		s.Clear(t.Color)
	case t.Pattern == Iris:
		t.drawIris(s, tick)
	case t.Pattern == Wipe:
		s.FillRect(0, 0, Lerp(0, gfx.Width, tick, t.Ticks), gfx.Height, t.Color)
	case t.Pattern == Blinds:
		const band = 16
		for y := 0; y < gfx.Height; y += band {
			s.FillRect(0, y, gfx.Width, Lerp(0, band, tick, t.Ticks), t.Color)
		}
	case t.Pattern == Diamonds:
		t.drawDiamonds(s, tick)
	default:
		s.SetFill(gfx.Dither(Lerp(0, One, tick, t.Ticks).Float()))
		s.FillRect(0, 0, gfx.Width, gfx.Height, t.Color)
	}
	s.Pop()
}

func (t Transition) drawIris(s *gfx.Canvas, tick int) {
	x, y := t.Focus.X, t.Focus.Y
	if t.Focus == (gfx.Point{}) {
		x, y = gfx.Width/2, gfx.Height/2
	}
	reach := At(max(x, gfx.Width-x), max(y, gfx.Height-y)).Length().Int() + 2 // to the farthest corner
	hole := Along(EaseInOut, reach, 0, tick, t.Ticks)
	s.SetLineWidth(reach - hole)
	s.Circle(x, y, reach, t.Color)
}

func (t Transition) drawDiamonds(s *gfx.Canvas, tick int) {
	const pitch = 20
	const columns = gfx.Width / pitch
	for column := range columns + 1 {
		r := Lerp(0, pitch+columns, tick, t.Ticks) - column
		for y := 0; y <= gfx.Height && r > 0; y += pitch {
			x := column * pitch
			s.FillTriangle(x-r, y, x+r, y, x, y-r, t.Color)
			s.FillTriangle(x-r, y, x+r, y, x, y+r, t.Color)
		}
	}
}
