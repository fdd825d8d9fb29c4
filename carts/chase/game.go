// Package chase is Wisp Pond: send a drop of water after the lights that skate
// over a pond at night, and catch them all before the time runs out.
//
// Nothing in it is a picture file: it is drawn with shapes alone. This file has
// the rules. The drop, the wisps, the pond, the rounds and the screens have a file
// each. scenery.go has the colours of the water, the bank, the lilies and the creatures.
package chase

import (
	"vole/audio"
	"vole/cart"
	"vole/cart/kit"
	"vole/carts/chase/assets"
	"vole/gfx"
	"vole/machine"
)

const (
	second = 60 // ticks

	catchPoints  = 100 // times the length of the chain
	chainTicks   = 3 * second
	longestChain = 5
	catchBonus   = second // added to the clock
	secondPoints = 20     // for each second left
	hurryTicks   = 5 * second

	readyTicks = 150
	// A banner ignores buttons at first, so that a late click doesn't skip it.
	guardTicks = 40
)

type scene int

const (
	title   scene = iota
	ready         // naming the round
	playing       // the chase itself
	cleared       // congratulating
	lost
	won
)

type game struct {
	scenes kit.Scenes[scene]
	theme  kit.Theme // names the buttons as the player knows them
	clock  int       // ticks since the start, which move the scenery

	round     int
	timeLeft  int
	score     int
	chain     int       // catches in quick succession
	chainLeft kit.Timer // to make the next
	best      kit.Best

	drop   drop
	cursor cursor
	wisps  []wisp
	pond   pond

	bannerY int
	awards  []award
	sparks  kit.Particles
	shake   kit.Shake
}

// New starts the game at its title screen.
func New(m *machine.Machine) cart.Game {
	assets.Load(m)
	g := &game{best: kit.LoadBest(m), pond: newPond(m.Screen()), cursor: cursor{place: kit.At(gfx.Width/2, 214)}}
	g.pond.grow(m.Screen(), titleLilies)
	for _, kind := range [...]kind{ember, shy, blinker, twin, diver} {
		g.wisps = append(g.wisps, newWisp(m.Random(), kind, g.pond.openWater(m.Random(), nowhere)))
	}
	m.Music(assets.MusicDusk)
	return g
}

func (g *game) Update(m *machine.Machine) {
	g.scenes.Update()
	g.theme = theme.For(m)
	g.clock++
	g.shake.Update()
	g.sparks.Update()
	g.pond.update(m.Random())
	g.cursor.update(m)
	g.awards = kit.Keep(g.awards, (*award).rise)
	confirmed := kit.Confirmed(m)

	switch g.scenes.Top() {
	case title:
		g.moveWisps(m, nowhere)
		if confirmed {
			g.startGame(m)
		}
	case ready:
		if confirmed || g.scenes.Age() == readyTicks {
			g.enter(playing)
			g.play(m)
		}
	case playing:
		g.play(m)
	case cleared:
		g.drop.move(&g.pond)
		if confirmed && g.scenes.Age() > guardTicks {
			g.startRound(m, g.round+1)
		}
	case lost, won:
		g.drop.move(&g.pond)
		g.moveWisps(m, nowhere)
		if g.scenes.Top() == won && g.scenes.Age()%25 == 0 {
			g.burst(m.Random(), g.pond.openWater(m.Random(), nowhere), kinds[m.Random().Int(len(kinds))].ramp)
		}
		if confirmed && g.scenes.Age() > guardTicks {
			g.startGame(m)
		}
	}
}

func (g *game) enter(next scene) {
	g.scenes.Set(next)
	// A banner keeps clear of the drop, so that the player can find it.
	g.bannerY = 48
	if g.drop.place.Y < kit.Fix(gfx.Height/2+4) {
		g.bannerY = 142
	}
}

func (g *game) startGame(m *machine.Machine) {
	g.score = 0
	g.startRound(m, 0)
}

func (g *game) startRound(m *machine.Machine, index int) {
	round, random := &rounds[index], m.Random()
	g.round, g.timeLeft, g.chain, g.chainLeft = index, round.seconds*second, 0, 0
	g.pond.grow(m.Screen(), round.lilies)
	g.drop = newDrop(g.pond.openWater(random, nowhere))
	g.wisps = g.wisps[:0]
	for which, count := range round.wisps {
		for range count {
			g.wisps = append(g.wisps, newWisp(random, kind(which), g.pond.openWater(random, g.drop.place)))
		}
	}
	// The tune carries on from where the last round left it.
	m.Music(assets.MusicHunt)
	m.Audio().PauseMusic(false)
	m.Audio().SetTempo(100)
	g.enter(ready)
}

func (g *game) play(m *machine.Machine) {
	g.steer(m)
	g.drop.move(&g.pond)
	g.moveWisps(m, g.drop.place)
	g.catchWisps(m)

	g.timeLeft--
	if g.chainLeft.Update() {
		g.chain = 0
	}
	switch {
	case len(g.wisps) == 0:
		g.clearRound(m)
	case g.timeLeft == 0:
		g.best.OfferScore(m, g.score)
		m.Music(0)
		m.Play(assets.SoundsLose)
		g.enter(lost)
	case g.timeLeft > hurryTicks:
		m.Audio().SetTempo(100)
	case g.timeLeft%second == 0:
		m.Audio().SetTempo(120)
		m.Play(assets.SoundsTick)
	}
}

// steer sends the drop to the cursor, for as long as the button is held.
func (g *game) steer(m *machine.Machine) {
	pad, pointer := m.Pad(0), m.Pointer()
	if pad.Held(machine.A) || pointer.Held(machine.Click) {
		g.drop.goal = g.pond.nearestWater(g.cursor.place, dropRadius)
	}
	if pad.Pressed(machine.A) || pointer.Pressed(machine.Click) {
		g.pond.ripple(g.drop.goal, 14)
		kit.PlayAt(m, assets.SoundsDrop, g.drop.goal)
	}
	if (pad.Pressed(machine.B) || pointer.Pressed(machine.RightClick) || g.cursor.doubleTapped) && g.drop.canDash() {
		g.drop.goal = g.pond.nearestWater(g.cursor.place, dropRadius)
		g.drop.sinceDash = 0
		g.pond.ripple(g.drop.place, 22)
		kit.PlayAt(m, assets.SoundsDash, g.drop.place)
	}
}

func (g *game) moveWisps(m *machine.Machine, threat kit.Vec) {
	for i := range g.wisps {
		g.wisps[i].move(m, &g.pond, threat)
	}
}

func (g *game) catchWisps(m *machine.Machine) {
	for i := len(g.wisps) - 1; i >= 0; i-- {
		w := g.wisps[i]
		if !w.catchable() || w.place.Sub(g.drop.place).Length() > kit.Fix(w.radius+dropRadius) {
			continue
		}
		g.chain, g.chainLeft = min(g.chain+1, longestChain), chainTicks
		g.score += catchPoints * g.chain
		g.timeLeft += catchBonus
		g.awards = append(g.awards, award{place: w.place, points: catchPoints * g.chain})
		g.burst(m.Random(), w.place, kinds[w.kind].ramp)
		g.shake.Start(2, 8)
		m.Audio().PlayWith(assets.SoundsCatch, audio.Options{Transpose: [longestChain]int{0, 3, 5, 7, 12}[g.chain-1]})
		g.wisps = append(g.wisps[:i], g.wisps[i+1:]...)
		g.wisps = w.leaveBehind(m, g.wisps, &g.pond)
	}
}

func (g *game) burst(random *machine.Random, place kit.Vec, ramp gfx.Color) {
	g.pond.ripple(place, 40)
	g.sparks.Burst(random, 26, 3*kit.One, kit.Particle{Place: place, Drag: kit.One / 14, Life: 42, Size: 4, Color: ramp + 15, Fade: -10})
}

func (g *game) clearRound(m *machine.Machine) {
	g.score += g.timeBonus()
	if g.round+1 < len(rounds) {
		m.Audio().PauseMusic(true)
		m.Play(assets.SoundsClear)
		g.enter(cleared)
		return
	}
	g.best.OfferScore(m, g.score)
	m.Music(assets.MusicDawn)
	g.enter(won)
}

func (g *game) timeBonus() int { return g.timeLeft / second * secondPoints }

func (g *game) Draw(s *gfx.Canvas) {
	g.setLight(s)
	threat := g.drop.place
	if g.scenes.Top() == title {
		threat = g.cursor.place
	}
	g.pond.drawWater(s, g.clock, threat)

	// Only what floats shakes, so no edge of the screen is ever bare.
	s.Camera(g.shake.Offset())
	for i := range g.wisps {
		g.wisps[i].drawGlow(s, &g.pond, g.clock)
	}
	if g.scenes.Top() != title {
		g.drop.drawGlow(s, &g.pond)
	}
	g.pond.drawLilies(s, g.clock, threat)
	for i := range g.wisps {
		g.wisps[i].draw(s, g.clock)
	}
	if g.scenes.Top() != title {
		g.drop.draw(s, g.clock)
	}
	g.sparks.Draw(s)
	s.Camera(0, 0)

	g.pond.drawBank(s, g.clock)
	drawFireflies(s, g.clock)
	g.drawScreen(s)
}
