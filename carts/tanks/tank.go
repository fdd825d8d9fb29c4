package tanks

import (
	"vole/cart/kit"
	"vole/carts/tanks/assets"
	"vole/gfx"
	"vole/machine"
)

const (
	hullSize     = 14
	treadFrames  = 3
	arrivalTicks = 50 // a new tank sparkles this long before it can fight or be hit
	flashTicks   = 6
	recoilTicks  = 4
)

// A model is what all tanks of a kind have in common.
type model struct {
	look       gfx.Animation
	pip        int // frame of assets/pips.png
	cellTicks  int // to drive one cell
	armor      int // hits that destroy it
	shellSpeed int // pixels a tick
	points     int
	// An enemy turns toward its quarry in one turn of so many.
	pursuitOdds int
}

// A tank is what players and enemies have in common. The zero tank is not on the field.
type tank struct {
	model
	side   side
	cell   cell // where it stands, or is driving out of
	facing heading
	driven int // ticks into a move, or 0 at rest
	damage int

	arriving, reload, shield, flash, recoil kit.Timer
}

// A side is a player's seat, or the enemy.
type side int

const enemySide side = maxPlayers

func (t *tank) alive() bool { return t.damage < t.armor }

// destination returns the cell that the tank will next be at rest in.
func (t *tank) destination() cell {
	if t.driven > 0 {
		return t.cell.next(t.facing)
	}
	return t.cell
}

func (t *tank) place() kit.Vec {
	return t.cell.middle().Add(t.facing.times(kit.Fix(cellSize * t.driven / t.cellTicks)))
}

func (t *tank) box() gfx.Box { return kit.Around(t.place(), hullSize, hullSize) }

// cool counts down the tank's timers, and reports whether it can act.
func (t *tank) cool() bool {
	for _, timer := range [...]*kit.Timer{&t.arriving, &t.reload, &t.shield, &t.flash, &t.recoil} {
		timer.Update()
	}
	return !t.arriving.Running()
}

// drive carries on with a move, which always ends on a cell. At rest it begins
// one, if asked to and if the way is free.
func (t *tank) drive(m *machine.Machine, b *battle, begin bool) {
	if t.driven == 0 && (!begin || !b.free(m.Screen(), t.cell.next(t.facing))) {
		return
	}
	t.driven++
	if t.driven == t.cellTicks {
		t.cell, t.driven = t.cell.next(t.facing), 0
	}
	if t.driven%5 == 1 && !b.field.covered(m.Screen(), t.cell) {
		b.effects.exhaust(m.Random(), t.place().Sub(t.facing.times(kit.Fix(cellSize/2))))
	}
}

func (t *tank) sprite(s *gfx.Canvas) gfx.Sprite {
	return s.Frame(t.look, int(t.facing)*treadFrames+t.driven/2%treadFrames)
}

func (t *tank) draw(s *gfx.Canvas) {
	if t.arriving.Running() {
		kit.Draw(s, s.FrameAt(assets.Warp, int(t.arriving)), t.place())
		return
	}
	x, y := t.place().Sub(t.facing.times(kit.Fix(int(t.recoil) / 2))).Pixel()
	s.SpriteWith(t.sprite(s), x, y, gfx.Options{Centered: true, Silhouette: t.flash.Running(), Color: gfx.White})
	if t.shield > machine.TicksPerSecond || t.shield%8 >= 4 { // it flickers as it runs out
		kit.Draw(s, s.FrameAt(assets.Shield, int(t.shield)), t.place())
	}
}
