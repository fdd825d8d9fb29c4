package adventure

import (
	"slices"

	"vole/cart/kit"
	"vole/cart/kit/grid"
	"vole/carts/adventure/assets"
	"vole/gfx"
	"vole/machine"
)

const (
	snortTicks  = 45
	chargeSpeed = kit.One * 4
	trotSpeed   = kit.One
	// A boar that is left alone this long goes home, so that no puzzle stays spoilt.
	homesickTicks = 12 * machine.TicksPerSecond
)

type boarState int

const (
	asleep boarState = iota
	snorting
	charging
	trotting // along its path
)

// A boar sleeps until an echo is in its row or its column. Then it charges that
// way until something stops it, once for each echo. Nothing can hurt it.
type boar struct {
	room        string
	state       boarState
	age         int // ticks in this state
	place, home kit.Vec
	facing      facing
	heard       int // the number of the last echo that it charged at
	path        []grid.Cell
}

func newBoar(box gfx.Box, room string) boar {
	return boar{room: room, place: middleOf(box), home: middleOf(box), facing: east}
}

func (b *boar) box() gfx.Box { return kit.Around(b.place, tileSize, tileSize) }

func (b *boar) resting() bool { return b.state == asleep || b.state == snorting }

func (b *boar) become(state boarState) { b.state, b.age = state, 0 }

func (w *world) updateBoars(m *machine.Machine) {
	for i := range w.boars {
		if b := &w.boars[i]; b.room == w.room.name {
			b.update(m, w)
		}
	}
}

func (b *boar) update(m *machine.Machine, w *world) {
	b.age++
	switch b.state {
	case asleep:
		b.listen(m, w)
	case snorting:
		if b.age%8 == 0 {
			w.effects.dust(b.place.Sub(b.facing.times(kit.Fix(10))))
		}
		if b.age == snortTicks {
			b.become(charging)
		}
	case charging:
		b.charge(m, w)
	case trotting:
		next := w.grid.Middle(b.path[0])
		if next != b.place {
			b.facing = facingOf(next.Sub(b.place))
		}
		b.place = b.place.Approach(next, trotSpeed)
		if b.place == next {
			b.path = slices.Delete(b.path, 0, 1)
		}
		if len(b.path) == 0 {
			b.become(asleep)
		}
	}
}

func (b *boar) listen(m *machine.Machine, w *world) {
	at := w.grid.CellAt(b.place)
	if w.echo.present && w.echo.number != b.heard {
		if w.echo.age < echoTicks {
			b.age = 0
		}
		echo := w.grid.CellAt(w.loudest())
		way := facingOf(w.grid.Middle(echo).Sub(b.place))
		if (echo.Column == at.Column) != (echo.Row == at.Row) && b.canCharge(m.Screen(), w, way) {
			b.facing, b.heard = way, w.echo.number
			b.become(snorting)
			m.Play(assets.SoundsSnort)
			return
		}
	}
	onPlate := slices.ContainsFunc(w.devices, func(d device) bool { return d.class == plate && d.box.Overlaps(b.box()) })
	if b.age > homesickTicks && b.place != b.home && !onPlate && !w.isSolved(b.room) {
		b.age, b.path = 0, w.grid.Path(b.path, at, w.grid.CellAt(b.home))
		if len(b.path) > 0 {
			b.become(trotting)
		}
	}
}

func (b *boar) cellAhead(w *world, way facing) grid.Cell {
	return w.grid.CellAt(b.place.Add(way.times(kit.Fix(tileSize))))
}

// canCharge reports whether a charge one way would move the boar or strike a gong.
func (b *boar) canCharge(s *gfx.Canvas, w *world, way facing) bool {
	ahead := b.cellAhead(w, way)
	return !w.stopsBoar(s, ahead) || slices.ContainsFunc(w.devices, func(d device) bool { return d.class == gong && d.box == cellBox(ahead) })
}

func (w *world) stopsBoar(s *gfx.Canvas, cell grid.Cell) bool {
	box, flags := cellBox(cell), w.flagsAt(s, cell)
	if inside(middleOf(box), w.room.box, tileSize) != middleOf(box) { // it stays in its room
		return true
	}
	for _, block := range w.blocks {
		if block.Box.Overlaps(box) {
			return true
		}
	}
	return flags&(assets.FlagSolid|assets.FlagDeep) != 0 && flags&(assets.FlagBoulder|assets.FlagBush) == 0
}

func (b *boar) charge(m *machine.Machine, w *world) {
	if b.place == w.grid.Middle(w.grid.CellAt(b.place)) && !b.breakThrough(m, w) {
		return
	}
	b.place = b.place.Add(b.facing.times(chargeSpeed))
	w.effects.dust(b.place)
	if b.box().Overlaps(w.hero.body.Box) {
		w.hero.hurt(m, w, b.place)
	}
	if w.echo.present && b.box().Overlaps(w.echo.pose().feet()) {
		w.echo.vanish(m, w)
	}
}

// breakThrough clears the cell ahead and reports true, or else ends the charge.
func (b *boar) breakThrough(m *machine.Machine, w *world) bool {
	s, ahead := m.Screen(), b.cellAhead(w, b.facing)
	switch flags := w.flagsAt(s, ahead); {
	case w.stopsBoar(s, ahead):
		b.become(asleep)
		w.strikeDevices(m, cellBox(ahead))
		w.camera.Shake.Start(2, 12)
		w.effects.spark(b.place.Add(b.facing.times(kit.Fix(10))))
		m.Play(assets.SoundsHit)
		return false
	case flags&assets.FlagBoulder != 0:
		w.effects.scraps(m, w.grid.Middle(ahead), s.TileSprite(s.Tile(w.props, ahead.Column, ahead.Row)))
		w.effects.puff(w.grid.Middle(ahead))
		w.clearProp(s, ahead)
		w.camera.Shake.Start(4, 24)
		w.freeze = 6
		m.Play(assets.SoundsCrash)
		b.backOff(s, w)
		return false
	case flags&assets.FlagBush != 0:
		w.cut(m, ahead)
	}
	return true
}

// backOff has the boar trot two cells back the way that it came, to leave clear the gap that it has made.
func (b *boar) backOff(s *gfx.Canvas, w *world) {
	b.path = b.path[:0]
	for i := range 3 {
		cell := w.grid.CellAt(b.place.Sub(b.facing.times(kit.Fix(i * tileSize))))
		if i > 0 && (w.stopsBoar(s, cell) || w.grid.Blocked(cell)) {
			break
		}
		b.path = append(b.path, cell)
	}
	b.become(trotting)
}

func (b *boar) draw(s *gfx.Canvas, w *world, l *looks) {
	x, y := b.place.Pixel()
	look := s.Frame(assets.FoesBoar, 2*b.facing.row()+w.clock/5%2)
	switch b.state {
	case asleep:
		look = s.FrameAt(assets.FoesBoarSleep, w.clock)
		rise := w.clock / 8 % 11
		l.theme.Label(s, "z", x+6+rise/2, y-18-rise, l.theme.Text, gfx.AlignLeft)
	case snorting:
		x += b.age / 2 % 2
		l.theme.Label(s, "!", x, y-32, l.theme.Accent, gfx.AlignCenter)
	}
	s.SpriteWith(look, x-16, y-20, gfx.Options{FlipX: b.facing == west})
}
