package platformer

import (
	"vole/cart/kit"
	"vole/carts/platformer/assets"
	"vole/gfx"
	"vole/machine"
)

const fireworkTicks = 20 // from one to the next

// effects are what is only for show.
type effects struct {
	specks kit.Clips
	shake  kit.Shake
}

func (e *effects) add(look gfx.Animation, place, speed kit.Vec) {
	e.specks.Add(kit.Clip{Look: look, Place: place, Speed: speed})
}

// spray adds a speck and its mirror image.
func (e *effects) spray(look gfx.Animation, place, speed kit.Vec) {
	e.add(look, place, speed)
	e.add(look, place, kit.Vec{X: -speed.X, Y: speed.Y})
}

func (e *effects) dust(foot kit.Vec) {
	e.spray(assets.EffectsPuff, foot.Add(kit.At(0, -2)), kit.Vec{X: kit.One * 2 / 3})
}

func (e *effects) ring(look gfx.Animation, place kit.Vec, count int, speed kit.Fixed) {
	for i := range count {
		e.add(look, place, kit.Polar(i*360/count-90, speed))
	}
}

func (e *effects) fireworks(random *machine.Random, tick int) {
	if tick%fireworkTicks == 0 {
		place := kit.At(random.Int(gfx.Width), random.Int(gfx.Height/2))
		e.ring(assets.EffectsSparkle, place, 9, kit.One*3/2)
		e.ring(assets.EffectsCinder, place, 6, kit.One*2/3)
	}
}

func (e *effects) update(s *gfx.Canvas) {
	e.specks.Update(s)
	e.shake.Update()
}

func (e *effects) draw(s *gfx.Canvas) { e.specks.Draw(s) }
