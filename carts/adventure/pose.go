package adventure

import (
	"vole/cart/kit"
	"vole/carts/adventure/assets"
	"vole/gfx"
)

// A pose is the lamb at one moment: all that an echo needs to do the same.
type pose struct {
	x, y          int
	facing        facing
	stride, swing int
	breath        bool
}

func (p pose) place() kit.Vec { return kit.At(p.x, p.y) }

func (p pose) feet() gfx.Box { return kit.Around(p.place(), heroWidth, heroHeight) }

func (p pose) striking() bool { return p.swing >= strikeFirst && p.swing <= strikeLast }

// reach returns the area that a swing hits.
func (p pose) reach() gfx.Box {
	const deep, wide = 22, 28
	ahead := p.place().Add(p.facing.times(kit.Fix(12)))
	if p.facing >= east {
		return kit.Around(ahead, deep, wide)
	}
	return kit.Around(ahead, wide, deep)
}

func (p pose) draw(s *gfx.Canvas, options gfx.Options) {
	// A row of the sheet has two frames of standing, four of walking and one of swinging.
	const rowFrames, walkFrame, swingFrame = 7, 2, 6
	frame := 0
	switch {
	case p.swing > 0 && p.swing < rootedTicks:
		frame = swingFrame
	case p.stride > 0:
		frame = walkFrame + p.stride/6%4
	case p.breath:
		frame = 1
	}
	if p.facing == north {
		p.drawSwing(s, options.Swap)
	}
	options.FlipX = p.facing == west
	s.SpriteWith(s.Frame(assets.Lamb, p.facing.row()*rowFrames+frame), p.x-12, p.y-19, options)
	if p.facing != north {
		p.drawSwing(s, options.Swap)
	}
}

func (p pose) drawSwing(s *gfx.Canvas, swap gfx.Table) {
	if p.swing == 0 || p.swing >= rootedTicks {
		return
	}
	ahead := [...]int{south: 90, north: -90, east: 0, west: 180}[p.facing]
	degrees := ahead + kit.Ease(-75, 70, p.swing-1, rootedTicks-2)
	x, y := kit.At(p.x, p.y-4).Add(kit.Polar(degrees, kit.Fix(13))).Pixel()
	s.SpriteWith(s.FrameAt(assets.EffectsSlash, p.swing-1), p.x, p.y-4, gfx.Options{Centered: true, Angle: float64(ahead) * radiansPerDegree, Swap: swap})
	s.SpriteWith(assets.ThingsCrook, x, y, gfx.Options{Centered: true, Angle: float64(degrees) * radiansPerDegree, Swap: swap})
}
