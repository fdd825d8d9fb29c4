package tanks

import (
	"vole/cart/kit"
	"vole/carts/tanks/assets"
	"vole/gfx"
	"vole/machine"
)

const (
	shellSize    = 6
	barrelLength = 10 // to a new shell's middle, which is clear of the tank's own hull
)

type shell struct {
	place  kit.Vec
	flight heading
	speed  int
	side   side
	spent  bool
}

func (t *tank) fire(m *machine.Machine, b *battle, reload int) {
	muzzle := t.place().Add(t.facing.times(kit.Fix(barrelLength)))
	b.shells = append(b.shells, shell{place: muzzle, flight: t.facing, speed: t.shellSpeed, side: t.side})
	t.reload, t.recoil = kit.Timer(reload), recoilTicks
	b.effects.muzzleFlash(m.Random(), muzzle, t.facing)

	sound := assets.SoundsFire
	if t.side == enemySide {
		sound = assets.SoundsEnemyFire
	}
	playAt(m, sound, muzzle)
}

func (b *battle) hasShell(of side) bool {
	for _, s := range b.shells {
		if s.side == of {
			return true
		}
	}
	return false
}

func (s *shell) box() gfx.Box { return kit.Around(s.place, shellSize, shellSize) }

func (b *battle) updateShells(m *machine.Machine) {
	for i := range b.shells {
		if s := &b.shells[i]; !s.spent {
			s.place = s.place.Add(s.flight.times(kit.Fix(s.speed)))
			s.spent = s.hitsWall(m, b) || s.hitsTank(m, b) || s.hitsShell(b)
			if s.spent {
				b.effects.clips.Add(kit.Clip{Look: assets.Pop, Place: s.place})
			}
		}
	}
	b.shells = kit.Keep(b.shells, func(s *shell) bool { return !s.spent })
}

// hitsWall also counts the field's edge and the lighthouse. Shells fly over water.
func (s *shell) hitsWall(m *machine.Machine, b *battle) bool {
	x, y := s.place.Pixel()
	if !(gfx.Box{W: fieldSize, H: fieldSize}).Contains(x, y) {
		return true
	}
	c := cellAt(x, y)
	switch flags := b.field.flags(m.Screen(), c); {
	case c == b.lighthouse.cell && s.side == enemySide:
		b.lighthouse.hit(m, b)
	case flags&assets.FlagBrick != 0:
		b.field.chip(m.Screen(), c, s.flight)
		b.effects.debris(m.Random(), s.place, s.flight.opposite(), gfx.Orange)
		playAt(m, assets.SoundsBrick, s.place)
	case flags&assets.FlagWall != 0 || c == b.lighthouse.cell:
		s.glance(m, b)
	default:
		return false
	}
	return true
}

// glance is a hit that does no harm.
func (s *shell) glance(m *machine.Machine, b *battle) {
	b.effects.debris(m.Random(), s.place, s.flight.opposite(), gfx.White)
	playAt(m, assets.SoundsClang, s.place)
}

func (s *shell) hitsTank(m *machine.Machine, b *battle) bool {
	for t := range b.tanks {
		if t.arriving > 0 || !t.box().Overlaps(s.box()) {
			continue
		}
		if b.opposed(s.side, t.side) && t.shield == 0 {
			t.damage++
			t.flash = flashTicks
		}
		if t.alive() {
			s.glance(m, b)
		} else {
			b.destroy(m, t, s.side)
		}
		return true
	}
	return false
}

// hitsShell spends an opposing shell that this one meets.
func (s *shell) hitsShell(b *battle) bool {
	for i := range b.shells {
		if other := &b.shells[i]; !other.spent && b.opposed(s.side, other.side) && other.box().Overlaps(s.box()) {
			other.spent = true
			return true
		}
	}
	return false
}

func (b *battle) destroy(m *machine.Machine, t *tank, by side) {
	wreck := cellAt(t.place().Pixel())
	b.field.mark(m.Screen(), wreck, scorchTile)
	b.effects.explode(m, t.place())
	if b.brawl {
		b.creditWreck(m, t, by)
		return
	}
	if t.side != enemySide {
		b.players[t.side].lose()
		b.effects.shake.Start(4, 24)
		return
	}
	b.players[by].score += t.points
	b.effects.announce(t.place(), "", t.points)
	b.army.destroyed++
	if b.army.destroyed%killsPerCrate == 0 {
		b.dropCrate(m.Random(), wreck)
	}
}

func (s shell) draw(screen *gfx.Canvas) {
	frame := s.flight
	if s.side == enemySide {
		frame += headings
	}
	kit.Draw(screen, screen.Frame(assets.Shell, int(frame)), s.place)
}
