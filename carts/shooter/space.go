package shooter

import (
	"vole/cart/kit"
	"vole/carts/shooter/assets"
	"vole/gfx"
	"vole/machine"
)

const (
	driftSpeed = kit.One / 2    // of planets and moons, upward
	driftLap   = 2 * gfx.Height // how far each goes before it comes round

	starCount   = 48
	warpTicks   = 110 // the stars streak between waves
	queenSector = 3
)

// space is the background: a nebula, stars at three depths, planets and moons.
type space struct {
	bodies [4]body
	stars  [starCount]gfx.Point
	travel int // how far the nearest stars have gone, in sixteenths of a pixel

	from, sector int // the colours turn from one to the other during a warp
	warp         int // ticks left
}

type body struct {
	picture gfx.Sprite
	place   kit.Vec
}

func newSpace(random *machine.Random) space {
	sp := space{bodies: [...]body{
		{assets.Moon, kit.At(42, 140)},
		{assets.Moon, kit.At(random.Int(gfx.Width), 350)},
		{assets.Planet, kit.At(262, 205)},
		{assets.Planet, kit.At(random.Int(gfx.Width), 440)},
	}}
	for i := range sp.stars {
		sp.stars[i] = gfx.Point{X: random.Int(gfx.Width), Y: random.Int(gfx.Height)}
	}
	return sp
}

func (sp *space) travelTo(sector int) { sp.from, sp.sector, sp.warp = sp.sector, sector, warpTicks }

// streak is the length of the nearest stars' trails, which swells and fades in a warp.
func (sp *space) streak() int { return kit.Wave(sp.warp, 2*warpTicks, 24) }

func (sp *space) update(random *machine.Random) {
	sp.warp = max(sp.warp-1, 0)
	sp.travel += 6 + 5*sp.streak()
	for i := range sp.bodies {
		b := &sp.bodies[i]
		b.place.Y -= driftSpeed
		if b.place.Y.Int() < -b.picture.Height()/2 {
			b.place = kit.Vec{X: kit.Fix(random.Int(gfx.Width)), Y: b.place.Y + driftLap*kit.One}
		}
	}
}

func (sp *space) draw(s *gfx.Canvas) {
	sectors := [...][]gfx.RGB{assets.SectorsViolet, assets.SectorsTeal, assets.SectorsBlue, assets.SectorsCrimson}
	kit.MixColors(s, sectorColors, sectors[sp.from], sectors[sp.sector], warpTicks-sp.warp, warpTicks)

	top := -kit.Wrap(sp.travel/64, gfx.Height)
	s.Sprite(assets.Nebula, 0, top)
	s.Sprite(assets.Nebula, 0, top+gfx.Height)

	streak := sp.streak()
	for i, star := range &sp.stars {
		depth := 1 + i%3
		y := kit.Wrap(star.Y-sp.travel/(8+8*depth), gfx.Height)
		s.FillRect(star.X, y, 1, 1+streak/depth, whites+gfx.Color(depth))
	}
	for _, b := range sp.bodies {
		kit.Draw(s, b.picture, b.place)
	}
}
