// Package flappy is Puffin Post: flap between the harbour's pipes, and deliver
// a letter for each pair that you pass.
//
// This file has the rules. The bird, the pipes, the scenery and the screens
// have a file each.
package flappy

import (
	"vole/cart"
	"vole/cart/kit"
	"vole/carts/flappy/assets"
	"vole/gfx"
	"vole/machine"
)

const (
	scrollSpeed = kit.One * 2 / 3 // pixels a tick
	groundY     = 195

	musicVolume = 55 // percent, so that effects stand out
	flashTicks  = 10
	// The postcard ignores buttons at first, so that a late flap doesn't skip it.
	postcardGuardTicks = 20
)

type scene int

const (
	title   scene = iota
	ready         // hovering, until the first flap
	flying        // the run itself
	falling       // after a crash
	over          // showing the postcard
)

type game struct {
	scenes kit.Scenes[scene]
	theme  kit.Theme // names the buttons as the player knows them

	bird     bird
	pipes    [pipeCount]pipe
	distance kit.Fixed // how far the world has scrolled
	clock    int       // ticks flown in this run, which set the time of day
	score    int
	best     kit.Best

	specks  kit.Particles
	shake   kit.Shake
	flash   kit.Timer
	palette gfx.Palette // as loaded, before daylight and flashes
}

// New starts the game at its title screen.
func New(m *machine.Machine) cart.Game {
	assets.Load(m)
	m.Audio().MusicVolume = musicVolume
	m.Music(assets.MusicHarbour)
	return &game{best: kit.LoadBest(m), palette: m.Screen().Palette()}
}

func (g *game) Update(m *machine.Machine) {
	g.scenes.Update()
	g.theme = theme.For(m)
	g.flash.Update()
	g.shake.Update()
	g.specks.Update()

	switch g.scenes.Top() {
	case title:
		g.distance += scrollSpeed
		if kit.Confirmed(m) {
			g.getReady(m)
		}
	case ready:
		g.distance += scrollSpeed
		g.bird.hover(g.scenes.Age())
		if kit.Confirmed(m) {
			g.placePipes(m.Random())
			g.flap(m)
			g.scenes.Set(flying)
		}
	case flying:
		g.fly(m)
	case falling:
		if landed := g.bird.tumble(); landed {
			g.finish(m)
		}
	case over:
		if g.scenes.Age() > postcardGuardTicks && kit.Confirmed(m) {
			g.getReady(m)
		}
	}
}

func (g *game) getReady(m *machine.Machine) {
	g.bird = bird{y: kit.Fix(birdStartY)}
	g.score, g.clock = 0, 0
	g.flash = flashTicks
	m.Music(assets.MusicJig)
	g.scenes.Set(ready)
}

func (g *game) fly(m *machine.Machine) {
	g.clock++
	g.distance += scrollSpeed
	g.bird.fall()
	if kit.Confirmed(m) {
		g.flap(m)
	}
	g.updatePipes(m)

	box := g.bird.box()
	if box.Y < 0 || box.Y+box.H > groundY || g.hitsPipe(box) {
		g.crash(m)
	}
}

func (g *game) flap(m *machine.Machine) {
	g.bird.speed = -flapSpeed
	m.Play(assets.SoundsFlap)
	g.specks.Burst(m.Random(), 3, kit.One/3, kit.Particle{
		Place: g.bird.place().Add(kit.At(-7, 5)), Speed: kit.Vec{X: -scrollSpeed, Y: kit.One / 3},
		Life: 22, Size: 4, Color: gfx.White,
	})
}

func (g *game) crash(m *machine.Machine) {
	g.best.OfferScore(m, g.score)
	g.bird.knock()
	g.flash = flashTicks
	g.shake.Start(4, 18)
	for _, feather := range [...]gfx.Color{gfx.White, coat} {
		g.specks.Burst(m.Random(), 12, 3*kit.One, kit.Particle{
			Place: g.bird.place(), Gravity: gravity / 2, Drag: kit.One / 12, Life: 60, Size: 3, Color: feather,
		})
	}
	m.Music(0)
	m.Play(assets.SoundsBump)
	m.Play(assets.SoundsFall)
	g.scenes.Set(falling)
}

func (g *game) finish(m *machine.Machine) {
	g.shake.Start(2, 8)
	g.specks.Burst(m.Random(), 10, kit.One, kit.Particle{
		Place: kit.At(birdX, groundY), Speed: kit.Vec{Y: -kit.One}, Gravity: gravity, Life: 30, Size: 3, Color: grass,
	})
	m.Audio().Stop(assets.SoundsFall)
	if medalsFor(g.score) > 0 {
		m.Play(assets.SoundsMedal)
	} else {
		m.Play(assets.SoundsPostcard)
	}
	g.scenes.Set(over)
}

func (g *game) Draw(s *gfx.Canvas) {
	g.setDaylight(s)
	g.drawHarbour(s)

	// Only what is near shakes, so no edge of the screen is ever bare.
	x, y := g.shake.Offset()
	s.Camera(x, y)
	if g.scenes.Top() >= flying {
		g.drawPipes(s)
	}
	s.Camera(0, 0)
	if g.scenes.Top() != title {
		g.drawMain(s)
	}
	kit.Scroll(s, assets.Quay, g.distance.Int()+x, groundY-grassHeight+kit.Abs(y))
	g.specks.Draw(s)

	switch g.scenes.Top() {
	case title:
		g.drawTitle(s)
	case ready:
		g.bird.draw(s, g.scenes.Age())
		g.drawHint(s)
	case flying, falling:
		g.bird.draw(s, g.scenes.Age())
		g.drawScore(s)
	case over:
		g.bird.draw(s, g.scenes.Age())
		g.drawPostcard(s)
	}
}
