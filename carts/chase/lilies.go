package chase

import (
	"vole/cart/kit"
	"vole/gfx"
)

// drawLilies draws the leaves, with a flower on each large one and a frog on each middling one.
func (p *pond) drawLilies(s *gfx.Canvas, clock int, watched kit.Vec) {
	for i, l := range p.lilies {
		s.Circle(l.x, l.y, l.radius+3+kit.Wave(clock+i*50, 160, 1), water+11)
		s.FillCircle(l.x, l.y+1, l.radius, leaf+3)
		s.FillCircle(l.x, l.y, l.radius, leaf+12)
		s.FillCircle(l.x, l.y, l.radius-2, leaf+8)
		s.FillCircle(l.x+1, l.y+1, l.radius-3, leaf+9)
		turn := l.x*7 + kit.Wave(clock+i*90, 420, 9) // degrees
		rim := func(degrees, inset int) (x, y int) {
			return l.center().Add(kit.Polar(turn+degrees, kit.Fix(l.radius-inset))).Pixel()
		}
		for vein := 1; vein < 8; vein++ {
			x, y := rim(vein*45, 5)
			s.Line(l.x, l.y, x, y, leaf+11)
		}
		x1, y1 := rim(-11, -1)
		x2, y2 := rim(11, -1)
		s.FillTriangle(l.x, l.y, x1, y1, x2, y2, deepestBed)
		if l.radius >= 20 {
			x, y := rim(150, l.radius*2/3)
			drawFlower(s, x, y, turn)
		} else if l.radius >= 15 {
			drawFrog(s, l.x, l.y, clock+i*70, watched)
		}
	}
}

func drawFlower(s *gfx.Canvas, x, y, turn int) {
	s.FillCircle(x+1, y+2, 8, leaf+6)
	for ring, c := range [...]gfx.Color{gfx.RampPink + 11, gfx.RampPink + 15} {
		var petals [16]gfx.Point
		for i := range petals {
			reach := (11 - 4*ring) * (3 + 2*(1-i%2)) / 5
			tip := kit.Polar(turn+ring*22+i*360/len(petals), kit.Fix(reach))
			petals[i] = gfx.Point{X: x + tip.X.Round(), Y: y + tip.Y.Round()}
		}
		s.FillPolygon(petals[:], c)
	}
	s.FillRect(x-2, y-1, 4, 2, gfx.Amber)
	s.FillRect(x-1, y-2, 2, 4, gfx.Amber)
}
