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
	musicVolume = 60 // percent, which lets the effects through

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

	// A level that was left unfinished is taken up at once, so that after a live
	// reload the player is back at the last flag.
	Underway   bool
	Checkpoint checkpoint
	Time       int // ticks spent on it, over all tries
}

type game struct {
	state state
	age   int // ticks in this state

	progress progress
	menu     kit.Nudge
	world    world
	caption  int  // ticks left of showing the level's name
	mishaps  int  // on this level
	record   bool // whether the level just won was won in its best time
}

// New starts the game in the level that the start value "level" names, or where it
// was left, or at its title screen.
func New(m *machine.Machine) cart.Game {
	assets.Load(m)
	m.Audio().MusicVolume = musicVolume
	g := &game{}
	m.Load(&g.progress)
	g.progress.Reached = kit.Clamp(g.progress.Reached, 0, len(levels)-1)
	g.progress.Level = kit.Clamp(g.progress.Level, 0, len(levels)-1)

	number, err := strconv.Atoi(m.StartValue("level"))
	switch {
	case err == nil:
		g.startLevel(m, kit.Clamp(number, 1, len(levels))-1)
	case g.progress.Underway:
		g.enterLevel(m)
	default:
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
			g.try(m, g.world.info)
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
	p := &g.progress
	p.Level, p.Underway, p.Checkpoint, p.Time = index, true, checkpoint{}, 0
	m.Save(*p)
	g.enterLevel(m)
}

func (g *game) enterLevel(m *machine.Machine) {
	g.mishaps, g.caption = 0, captionTicks
	g.try(m, levels[g.progress.Level])
	m.Music(g.world.scenery.music)
}

// try sets a level up afresh, from its checkpoint.
func (g *game) try(m *machine.Machine, info *level.Info) {
	g.world = newWorld(m.Screen(), info)
	g.world.resume(g.progress.Checkpoint)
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
	g.progress.Time++
	g.caption = max(g.caption-1, 0)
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
	case !g.world.checkpoint.equal(g.progress.Checkpoint):
		g.progress.Checkpoint = g.world.checkpoint
		m.Save(g.progress)
	}
}

func (g *game) pause(m *machine.Machine) {
	switch pad := m.Pad(0); {
	case pad.Pressed(machine.Start | machine.A):
		m.Audio().PauseMusic(false)
		g.state, g.age = playing, irisTicks
	case pad.Pressed(machine.B):
		g.progress.Underway = false
		m.Save(g.progress)
		g.goHome(m, title)
	}
}

func (g *game) win(m *machine.Machine) {
	p := &g.progress
	g.record = p.Best[p.Level] == 0 || p.Time < p.Best[p.Level]
	if g.record {
		p.Best[p.Level] = p.Time
	}
	p.Reached = max(p.Reached, min(p.Level+1, len(levels)-1))
	p.Underway = false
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
		theme.Banner(s, "Paused", gfx.ButtonA+" or Z: carry on     "+gfx.ButtonB+" or X: go home", bannerY, g.age)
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
