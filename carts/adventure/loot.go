package adventure

import (
	"vole/cart/kit"
	"vole/carts/adventure/assets"
	"vole/gfx"
	"vole/machine"
)

const lootTicks = 10 * machine.TicksPerSecond

// loot is a penny or a heart that lies about for a while.
type loot struct {
	place kit.Vec
	heart bool
	age   int
}

// drop leaves a penny or, more often when the hero needs one, a heart.
func (w *world) drop(m *machine.Machine, place kit.Vec) {
	heart := m.Random().Int(w.progress.Hearts+2) < w.progress.Hearts-w.hero.health
	w.loot = append(w.loot, loot{place: place, heart: heart})
}

func (w *world) updateLoot(m *machine.Machine) {
	w.loot = kit.Keep(w.loot, func(l *loot) bool {
		l.age++
		if l.age < 16 || !near(l.place, w.hero.place(), 30) {
			return l.age < lootTicks
		}
		l.place = l.place.Approach(w.hero.place(), 3*kit.One)
		switch {
		case l.place != w.hero.place():
			return true
		case l.heart:
			w.hero.heal(m, w, 1)
		default:
			w.progress.Pennies = min(w.progress.Pennies+1, mostPennies)
			m.Play(assets.SoundsPenny)
		}
		return false
	})
}

func (l *loot) draw(s *gfx.Canvas, _ *world, _ *looks) {
	look := s.FrameAt(assets.ThingsPenny, l.age)
	if l.heart {
		look = s.Frame(assets.ThingsHeart, 0)
	}
	if l.age < lootTicks-90 || l.age%6 < 3 {
		kit.Draw(s, look, l.place.Add(kit.At(0, kit.Along(kit.Bounce, -16, -3, l.age, 30))))
	}
}
