package gfx

// A Table takes each colour to another: a palette swap for [Options], or shadow
// and light for [Shade]. The zero Table changes nothing.
type Table uint8

// NewTable makes the table that takes each colour c to f(c).
func (s *Canvas) NewTable(f func(c Color) Color) Table {
	t := Table(1 + claim(&s.chip.tableCount, 1, MaxTables, "colour tables"))
	s.SetTable(t, f)
	return t
}

// SetTable rewrites a table.
func (s *Canvas) SetTable(t Table, f func(c Color) Color) {
	var table [256]Color
	for c := range table {
		table[c] = f(Color(c))
	}
	s.Chip().tables[t] = table
}

// NewSwap makes a table from pairs of colours: NewSwap(Red, Blue, Maroon, Navy)
// takes Red to Blue and Maroon to Navy, and keeps the rest.
func (s *Canvas) NewSwap(pairs ...Color) Table {
	if len(pairs)%2 != 0 {
		panic(invalid("a palette swap takes pairs of colours, and got # colours", len(pairs)))
	}
	return s.NewTable(func(c Color) Color {
		for i := 0; i < len(pairs); i += 2 {
			if pairs[i] == c {
				return pairs[i+1]
			}
		}
		return c
	})
}

// NewTint makes the table that moves each colour an amount, from 0 to 1, toward
// another, as nearly as the present palette can: toward Black for shadow, toward
// White or Amber for light.
func (s *Canvas) NewTint(toward Color, amount float64) Table {
	share := toShare(amount)
	return s.NewTable(func(c Color) Color { return s.mixed(c, toward, share) })
}

// mixed returns the palette's best colour for a share of the way between two.
func (s *Canvas) mixed(from, to Color, share int) Color {
	p := &s.chip.Palette
	switch rgb := mix(p[from], p[to], share, wholeShare); rgb {
	case p[from]:
		return from
	case p[to]:
		return to
	default:
		return nearest(p, rgb)
	}
}

// A Blend says how what is drawn combines with what is there. The zero Blend replaces it.
type Blend uint16

// blendShade marks a Blend whose low byte is a Table.
const blendShade Blend = 1 << 8

// SetBlend sets how all later drawing, except Clear, combines with what is there.
// SetBlend(0) goes back to replacing it.
func (s *Canvas) SetBlend(b Blend) { s.send(heading(opBlend, 0, int(b)), 0, 0) }

// Shade is the Blend that passes the pixels under the drawing through a table,
// whatever is drawn: it makes any shape or sprite a shadow or a light.
func Shade(t Table) Blend { return blendShade | Blend(t) }

// NewBlend makes the Blend that gives f(over, under) where over is drawn on under.
func (s *Canvas) NewBlend(f func(over, under Color) Color) Blend {
	index := claim(&s.chip.blendCount, 1, MaxBlends, "blends")
	table := &s.Chip().blends[index]
	for over := range table {
		for under := range table[over] {
			table[over][under] = f(Color(over), Color(under))
		}
	}
	return Blend(index + 1)
}

// NewTranslucency makes the Blend that draws with an opacity from 0 to 1, as
// nearly as the present palette can. It takes longer than a tick: call it in New.
func (s *Canvas) NewTranslucency(opacity float64) Blend {
	share := toShare(opacity)
	return s.NewBlend(func(over, under Color) Color { return s.mixed(under, over, share) })
}
