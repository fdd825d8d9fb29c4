package tanks

import (
	"vole/cart/kit"
	"vole/carts/tanks/assets"
	"vole/gfx"
	"vole/machine"
)

const (
	killsPerCrate    = 3
	crateTicks       = 12 * machine.TicksPerSecond
	crateShieldTicks = 10 * machine.TicksPerSecond
	cratePoints      = 300
	maxLives         = 6
)

// The gifts are in the order of the frames of assets/crate.png.
type gift int

const (
	starGift gift = iota
	shieldGift
	repairGift
	lifeGift
)

// A crate is left by every third wreck. There is one at a time.
type crate struct {
	cell cell
	gift gift
	left kit.Timer // until it goes
}

func (b *battle) dropCrate(random *machine.Random, at cell) {
	odds := [...]gift{starGift, starGift, starGift, shieldGift, shieldGift, repairGift, lifeGift}
	choices := len(odds)
	if b.brawl {
		choices -= 2 // the last two are of no use there
	}
	b.crate = crate{cell: at, gift: odds[random.Int(choices)], left: crateTicks}
	if b.lighthouse.strength < lighthouseStrength {
		b.crate.gift = repairGift
	}
}

func (b *battle) updateCrate(m *machine.Machine) {
	b.crate.left.Update()
	for seat := range b.players {
		p := &b.players[seat]
		if b.crate.left.Running() && p.alive() && b.lighthouse.strength > 0 && p.box().Overlaps(b.crate.cell.box()) {
			b.crate.left = 0
			p.score += cratePoints
			b.effects.announce(b.crate.cell.middle(), b.give(m.Screen(), p, b.crate.gift), 0)
			m.Play(assets.SoundsCrate)
		}
	}
}

// give hands over a gift, and returns its name.
func (b *battle) give(s *gfx.Canvas, p *player, g gift) string {
	switch g {
	case starGift:
		p.stars = min(p.stars+1, maxStars)
		return "Faster gun"
	case shieldGift:
		p.shield = crateShieldTicks
		if b.brawl {
			p.shield = brawlCrateShieldTicks
		}
		return "Shield"
	case repairGift:
		b.lighthouse.rebuild(s, b)
		return "Repairs"
	default:
		p.lives = min(p.lives+1, maxLives)
		return "Spare tank"
	}
}

func (c crate) draw(s *gfx.Canvas) {
	if c.left > crateTicks/4 || c.left%12 >= 4 { // it blinks before it goes
		kit.Draw(s, s.Frame(assets.Crate, int(c.gift)), c.cell.middle().Add(kit.At(0, kit.Wave(int(c.left), 40, 1))))
	}
}
