// Package platformer is Volecano: a vole climbs a volcano, and must take every
// coin of a level to reach the next.
//
// This file leads from screen to screen. world.go runs a level, player.go is how
// the vole moves, and every other kind of thing has a file of its own. The levels
// are Tiled maps in assets/levels; to start in one, use
//
//	vole run . --set level=3
package platformer

import (
	"strconv"

	"vole/cart"
	"vole/cart/kit"
	"vole/cart/level"
	"vole/carts/platformer/assets"
	"vole/gfx"
	"vole/machine"
)

var levels = [...]*level.Info{
	assets.Levels1Info, assets.Levels2Info, assets.Levels3Info,
	assets.Levels4Info, assets.Levels5Info, assets.Levels6Info,
}

const (
	lostTicks = 60  // from a mishap to the next try
	wonTicks  = 190 // from the last coin to the next level
	// The ending ignores buttons at first, so that a stray jump doesn't skip it.
	endingGuardTicks = 60
)

type state int

const (
	title state = iota
	playing
	paused
	lost
	won
	ending
)

// progress is what the game saves.
type progress struct {
	Level   int              // the one to carry on from, counting from 0
	Reached int              // the farthest that may be chosen
	Best    [len(levels)]int // the shortest time for each, in ticks, or 0
}

type game struct {
	state state
	age   int // ticks in this state

	progress progress
	menu     kit.Nudge
	world    world
	time     int  // ticks spent on this level, over all tries
	mishaps  int  // on this level
	record   bool // whether the level just won was won in its best time
}

// New starts the game at its title screen, or in the level that the start value "level" names.
func New(m *machine.Machine) cart.Game {
	assets.Load(m)
	g := &game{}
	m.Load(&g.progress)
	g.progress.Reached = kit.Clamp(g.progress.Reached, 0, len(levels)-1)
	g.progress.Level = kit.Clamp(g.progress.Level, 0, len(levels)-1)

	if number, err := strconv.Atoi(m.StartValue("level")); err == nil {
		g.startLevel(m, kit.Clamp(number, 1, len(levels))-1)
	} else {
		g.goHome(m, title)
	}
	return g
}

func (g *game) Update(m *machine.Machine) {
	g.age++
	pad := m.Pad(0)

	switch g.state {
	case title:
		g.world.update(m)
		g.chooseLevel(m)
	case playing:
		g.play(m)
	case paused:
		g.pause(m)
	case lost:
		g.world.update(m)
		g.world.player.tumble()
		if g.age == lostTicks {
			g.world.retry(m.Screen())
			g.enter(playing)
		}
	case won:
		g.world.update(m)
		g.world.player.celebrate(m, &g.world)
		if g.age == wonTicks {
			g.nextLevel(m)
		}
	case ending:
		g.world.update(m)
		g.world.player.celebrate(m, &g.world)
		g.world.effects.fireworks(m.Random(), g.age)
		if g.age > endingGuardTicks && pad.Pressed(machine.A|machine.Start) {
			g.goHome(m, title)
		}
	}
}

func (g *game) enter(next state) { g.state, g.age = next, 0 }

// goHome shows the vole's burrow, where the game begins and ends.
func (g *game) goHome(m *machine.Machine, next state) {
	g.world = newWorld(m.Screen(), assets.LevelsHomeInfo)
	m.Music(assets.MusicTitle)
	g.enter(next)
}

func (g *game) chooseLevel(m *machine.Machine) {
	if step, _ := g.menu.Update(m.Pad(0)); step != 0 && g.progress.Reached > 0 {
		g.progress.Level = kit.Wrap(g.progress.Level+step, g.progress.Reached+1)
		m.Play(assets.SoundsStomp)
	}
	if kit.Confirmed(m) {
		g.startLevel(m, g.progress.Level)
	}
}

func (g *game) startLevel(m *machine.Machine, index int) {
	g.progress.Level = index
	m.Save(g.progress)
	g.world = newWorld(m.Screen(), levels[index])
	g.time, g.mishaps = 0, 0
	m.Music(g.world.scenery.music)
	g.enter(playing)
}

func (g *game) nextLevel(m *machine.Machine) {
	if next := g.progress.Level + 1; next < len(levels) {
		g.startLevel(m, next)
		return
	}
	g.progress.Level = 0
	m.Save(g.progress)
	g.goHome(m, ending)
}

func (g *game) play(m *machine.Machine) {
	pad := m.Pad(0)
	if pad.Pressed(machine.Start) {
		m.Audio().PauseMusic(true)
		g.enter(paused)
		return
	}
	g.time++
	dx, dy := pad.Direction()
	hurt := g.world.play(m, controls{
		run: dx, jump: pad.Pressed(machine.A), rise: pad.Held(machine.A), drop: dy > 0 && dx == 0,
	})
	switch {
	case g.world.coinsLeft() == 0:
		g.win(m)
	case hurt:
		g.mishaps++
		g.world.player.hurt(m, &g.world)
		g.enter(lost)
	}
}

func (g *game) pause(m *machine.Machine) {
	switch pad := m.Pad(0); {
	case pad.Pressed(machine.Start | machine.A):
		m.Audio().PauseMusic(false)
		g.state, g.age = playing, irisTicks
	case pad.Pressed(machine.B):
		g.goHome(m, title)
	}
}

func (g *game) win(m *machine.Machine) {
	p := &g.progress
	g.record = p.Best[p.Level] == 0 || g.time < p.Best[p.Level]
	if g.record {
		p.Best[p.Level] = g.time
	}
	p.Reached = max(p.Reached, min(p.Level+1, len(levels)-1))
	m.Save(*p)
	m.Music(0)
	m.Play(assets.SoundsWon)
	g.enter(won)
}

func (g *game) Draw(s *gfx.Canvas) {
	sky := playingSky
	switch g.state {
	case won, ending:
		sky = wonSky
	case lost:
		sky = lostSky
	}
	g.world.draw(s, sky)

	switch g.state {
	case title:
		g.drawTitle(s)
	case playing:
		g.drawStatus(s)
		g.drawHints(s)
		g.drawIris(s, g.age)
	case paused:
		g.drawStatus(s)
		theme.Banner(s, "Paused", gfx.ButtonA+" Carry on     "+gfx.ButtonB+" Go home", bannerY, g.age)
	case lost:
		g.drawStatus(s)
		g.drawIris(s, lostTicks-g.age)
	case won:
		g.drawStatus(s)
		g.drawResult(s)
		g.drawIris(s, wonTicks-g.age)
	case ending:
		g.drawEnding(s)
		g.drawIris(s, g.age)
	}
}
