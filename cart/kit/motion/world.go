package motion

import (
	"vole/cart/kit"
	"vole/gfx"
)

// A World is all that can be in a body's way. As with Canvas.Move, what a body
// already overlaps doesn't stop it, so it can always get out.
type World struct {
	Map    gfx.Map
	Solid  gfx.Flags // tiles that stop a body from every side
	OneWay gfx.Flags // tiles that only hold what comes down on them
	Slopes []Slope
	Blocks []Block
	// Corner is how many pixels a body slips sideways to get round a corner: any
	// corner in Walk, and one over its head in Run.
	Corner int
}

// steepest is how many pixels Run climbs or descends for each pixel along a slope.
const steepest = 2

// Walk moves a body by a tick of its speed, in a world that is seen from above.
// It slides along walls and round corners, and loses its speed toward what it hits.
func (w *World) Walk(s *gfx.Canvas, b *Body) Hit {
	m := mover{World: w, screen: s, box: b.Box, drop: true, hit: Hit{Block: -1}}
	m.meetBlocks(false)
	dx, dy := b.advance()
	m.line(dx, dy, func(stepX, stepY int) bool {
		straight := b.Speed.X == 0 || b.Speed.Y == 0
		return m.step(stepX, stepY) || straight && m.slip(stepX, stepY, 1)
	})
	b.Box = m.box
	b.stop(m.hit)
	return m.hit
}

// Run moves a body by a tick of its speed, in a world that is seen from the side.
// It follows slopes up and down, lands on one-way floors and rides on blocks. It
// sets Grounded, and takes away the speed toward what it hits. Gravity is yours to add.
func (w *World) Run(s *gfx.Canvas, b *Body) Hit {
	m := mover{World: w, screen: s, box: b.Box, drop: b.Drop, hit: Hit{Block: -1}}
	m.meetBlocks(b.Speed.Y >= 0)
	dx, dy := b.advance()
	m.line(dx, dy, func(stepX, stepY int) bool {
		if stepX != 0 {
			return m.stride(stepX, b.Speed.Y >= 0)
		}
		return m.step(0, stepY) || stepY < 0 && m.slip(0, stepY, w.Corner)
	})
	b.Box, b.Grounded = m.box, b.Speed.Y >= 0 && m.supported()
	if b.Grounded {
		m.record(0, 1)
	}
	b.stop(m.hit)
	return m.hit
}

// A mover takes one box through a world, a pixel at a time.
type mover struct {
	*World
	screen *gfx.Canvas
	box    gfx.Box
	drop   bool
	hit    Hit
}

// obstacle reports whether something keeps the box from a step of one pixel
// along one axis, and what: the flags of tiles, and the index of a block or -1.
func (m *mover) obstacle(dx, dy int) (found bool, flags gfx.Flags, block int) {
	falling, solid := dy > 0 && !m.drop, m.Solid
	if falling {
		solid |= m.OneWay
	}
	moved, hit := m.screen.Move(m.Map, m.box, dx, dy, solid)
	next := m.box.Moved(dx, dy)
	for i := range m.Blocks {
		if b := &m.Blocks[i]; (falling || !b.OneWay) && b.Box.Overlaps(next) && !b.Box.Overlaps(m.box) {
			return true, hit.Flags, i
		}
	}
	return moved != next || m.entersSlope(next), hit.Flags, -1
}

func (m *mover) entersSlope(next gfx.Box) bool {
	return m.inSlope(m.screen, next) && !m.inSlope(m.screen, m.box)
}

func (m *mover) supported() bool {
	found, _, _ := m.obstacle(0, 1)
	return found
}

// step moves one pixel along one axis, if nothing is in the way.
func (m *mover) step(dx, dy int) bool {
	found, _, _ := m.obstacle(dx, dy)
	if !found {
		m.box = m.box.Moved(dx, dy)
	}
	return !found
}

// record notes in the hit what is in the way of a step.
func (m *mover) record(dx, dy int) {
	_, flags, block := m.obstacle(dx, dy)
	h := &m.hit
	h.Left, h.Right, h.Up, h.Down = h.Left || dx < 0, h.Right || dx > 0, h.Up || dy < 0, h.Down || dy > 0
	h.Flags |= flags
	if block >= 0 {
		h.Block = block
	}
}

// line takes the steps of a straight line. An axis stops at the first step that fails on it.
func (m *mover) line(dx, dy int, step func(dx, dy int) bool) {
	across, down := kit.Abs(dx), kit.Abs(dy)
	for x, y := 0, 0; x < across || y < down; {
		if y == down || x < across && (2*x+1)*down <= (2*y+1)*across {
			x++
			if !step(kit.Sign(dx), 0) {
				m.record(kit.Sign(dx), 0)
				x = across
			}
			continue
		}
		y++
		if !step(0, kit.Sign(dy)) {
			m.record(0, kit.Sign(dy))
			y = down
		}
	}
}

// stride takes a step sideways, up a slope if there is one. A box that clings
// also follows the ground down.
func (m *mover) stride(dx int, clings bool) bool {
	start := m.box
	clings = clings && len(m.Slopes) > 0 && m.supported()
	for climbed := 0; !m.step(dx, 0); climbed++ {
		if climbed == steepest || !m.entersSlope(m.box.Moved(dx, 0)) || !m.step(0, -1) {
			m.box = start
			return false
		}
	}
	if clings {
		level := m.box
		for i := 0; i < steepest && m.step(0, 1); i++ {
		}
		if !m.supported() { // it has run off an edge
			m.box = level
		}
	}
	return true
}

// slip looks to both sides of a step that failed for a way past, no farther than
// Corner. It moves up to so many pixels toward the nearest, and reports whether there was one.
func (m *mover) slip(dx, dy, most int) bool {
	start := m.box
	probes := [2]gfx.Box{start, start}
	for distance := 1; distance <= m.Corner; distance++ {
		for i, side := range [2]int{-1, 1} {
			sideX, sideY := side*kit.Abs(dy), side*kit.Abs(dx)
			m.box = probes[i]
			if !m.step(sideX, sideY) {
				continue
			}
			probes[i] = m.box
			if m.step(dx, dy) {
				if distance > most {
					m.box = start.Moved(sideX*most, sideY*most)
				}
				return true
			}
		}
	}
	m.box = start
	return false
}

// meetBlocks lets the blocks that have moved push the box, or carry it if it can ride.
func (m *mover) meetBlocks(canRide bool) {
	carried := false
	for i := range m.Blocks {
		b := &m.Blocks[i]
		now, before := b.Box, b.Box.Moved(-b.Moved.X, -b.Moved.Y)
		if b.Moved == (gfx.Point{}) || before.Overlaps(m.box) || b.OneWay && m.drop {
			continue
		}
		b.Box = gfx.Box{} // for now, so that it isn't in the way of its own push
		switch feet := m.box.Y + m.box.H; {
		case canRide && !carried && before.Overlaps(m.box.Moved(0, 1)):
			m.shove(b.Moved.X, b.Moved.Y)
			carried = true
		case !now.Overlaps(m.box):
		case feet <= before.Y:
			m.shove(0, now.Y-feet)
		case b.OneWay:
		case m.box.Y >= before.Y+before.H:
			m.shove(0, now.Y+now.H-m.box.Y)
		case b.Moved.X > 0:
			m.shove(now.X+now.W-m.box.X, 0)
		default:
			m.shove(now.X-m.box.W-m.box.X, 0)
		}
		b.Box = now
		m.hit.Crushed = m.hit.Crushed || !b.OneWay && now.Overlaps(m.box)
	}
}

func (m *mover) shove(dx, dy int) { m.line(dx, dy, m.step) }
