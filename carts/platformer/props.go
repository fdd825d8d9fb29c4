package platformer

import (
	"vole/cart/kit"
	"vole/carts/platformer/assets"
	"vole/gfx"
	"vole/machine"
)

const (
	bounceSpeed = kit.One * 29 / 4 // seven tiles high
	capHeight   = 12
	signReach   = 24
)

// A mushroom throws up whoever lands on it.
type mushroom struct {
	box       gfx.Box
	bouncedAt int // by the world's clock
}

func newMushroom(area gfx.Box) mushroom {
	return mushroom{box: standingIn(area, area.W, capHeight), bouncedAt: -machine.TicksPerSecond}
}

func (w *world) touchMushrooms(m *machine.Machine) {
	for i := range w.mushrooms {
		if toadstool := &w.mushrooms[i]; w.player.Speed.Y > 0 && toadstool.box.Overlaps(w.player.Box) {
			toadstool.bouncedAt = w.clock
			w.player.Box.Y = toadstool.box.Y - w.player.Box.H
			w.player.launch(bounceSpeed)
			m.Play(assets.SoundsBounce)
		}
	}
}

func (m mushroom) draw(s *gfx.Canvas, clock int) {
	stand(s, s.FrameAt(assets.MushroomBounce, clock-m.bouncedAt), m.box, false)
}

// A sign shows its text while the player is near.
type sign struct {
	area gfx.Box
	text string
}

// signText returns the text of the sign that the player is at, or "".
func (w *world) signText() string {
	for _, s := range w.signs {
		if standingIn(s.area, s.area.W+2*signReach, 2*signReach).Overlaps(w.player.Box) {
			return s.text
		}
	}
	return ""
}
