package gfx

import "unsafe"

// A Darkness is how colours look with less and less light, for [Canvas.Darken].
// The zero Darkness changes nothing.
type Darkness uint8

// A Darkness is the first of so many colour tables, the darkest first. One more shade is full light.
const darkShades = 8

// NewDarkness makes the darkness that moves each colour an amount, from 0 to 1,
// toward another, as nearly as the present palette can: toward Black for a cave,
// Ink or Navy for night, Silver for fog. It takes 8 colour tables; call it in New.
func (s *Canvas) NewDarkness(toward Color, amount float64) Darkness {
	first := 1 + claim(&s.chip.tableCount, darkShades, MaxTables, "colour tables")
	for shade := range darkShades {
		share := toShare(amount) * (darkShades - shade) / darkShades
		s.SetTable(Table(first+shade), func(c Color) Color { return s.mixed(c, toward, share) })
	}
	return Darkness(first)
}

// A Lamp keeps the dark away from X, Y. It lights the inner two fifths of its Radius fully, and fades out over the rest.
type Lamp struct {
	X, Y, Radius int
	// Dim weakens the lamp, from 0 to 1, at which it is out.
	Dim float64
}

// Darken puts all that has been drawn inside the clip in the dark, except around
// the lamps, whose light adds up. They follow the camera and the transform.
// It panics at more than MaxPoints lamps.
//
//	s.Darken(g.night, gfx.Lamp{X: hero.X, Y: hero.Y, Radius: 64}, gfx.Lamp{X: 200, Y: 40, Radius: 32})
func (s *Canvas) Darken(d Darkness, lamps ...Lamp) {
	if len(lamps) > MaxPoints {
		panic(invalid("there are # lamps, and the most is #; leave out those that are far from the screen", len(lamps), MaxPoints))
	}
	cmd := s.begin(heading(opDarken, 0, int(d)), 0, 0, uintptr(len(lamps))*slotSize)
	slots := unsafe.Slice(operands[lampOperands](cmd), len(lamps))
	for i, l := range lamps {
		slots[i] = lampOperands{int64(l.X), int64(l.Y), int32(clamp(l.Radius, 0, maxLampRadius)), int32(wholeShare - toShare(l.Dim))}
	}
	s.finish(cmd)
}
