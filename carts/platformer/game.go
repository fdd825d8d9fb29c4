// Package platformer is Volecano: a vole climbs a volcano, and must take every
// coin of a level to reach the next.
//
// This file leads from screen to screen. world.go runs a level, player.go is how
// the vole moves, and every other kind of thing has a file of its own. The levels
// are Tiled maps in assets/levels; to start in one, use
//
//	vole run . --set level=3
//
// or press F5 over any map in the studio.
package platformer

import (
	"cmp"
	"slices"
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

type scene int

const (
	title scene = iota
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
	scenes kit.Scenes[scene]
	theme  kit.Theme // names the buttons as the player knows them

	pad      machine.Pad // kept to name the buttons on signs
	progress progress
	menu     kit.Nudge
	world    world
	asked    level.Start // the map and the place that start values asked for, until that level is over
	caption  kit.Timer   // showing the level's name
	mishaps  int         // on this level
	record   bool        // whether the level just won was won in its best time
}

// New starts the game where the start value "map" or "level" says, or where it was
// left, or at its title screen.
func New(m *machine.Machine) cart.Game {
	assets.Load(m)
	m.Audio().MusicVolume = musicVolume
	g := &game{}
	m.Load(&g.progress)
	g.progress.Reached = kit.Clamp(g.progress.Reached, 0, len(levels)-1)
	g.progress.Level = kit.Clamp(g.progress.Level, 0, len(levels)-1)

	number, err := strconv.Atoi(m.StartValue("level"))
	start, found := level.FindStart(m, assets.FindInfo, gfx.Box{W: playerWidth, H: playerHeight}, assets.FlagSolid|assets.FlagLava)
	switch {
	case found: // a map that isn't among the levels takes the place of the first
		start.Hero = safePlace(m.Screen(), start)
		g.asked, g.progress = start, progress{}
		g.startLevel(m, max(slices.Index(levels[:], start.Info), 0))
	case err == nil:
		g.startLevel(m, kit.Clamp(number, 1, len(levels))-1)
	case g.progress.Underway:
		g.enterLevel(m)
	default:
		g.goHome(m)
	}
	if g.progress.Underway {
		g.scenes.Set(playing)
	}
	return g
}

func (g *game) Update(m *machine.Machine) {
	g.theme, g.pad = theme.For(m), m.Pad(0)
	if last := g.scenes.Top(); g.scenes.Update() {
		g.setUp(m, last)
	}

	switch age := g.scenes.Age(); g.scenes.Top() {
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
		if age == lostTicks-iris.Ticks {
			g.scenes.Go(playing, iris)
		}
	case won:
		g.world.update(m)
		g.world.player.celebrate(m, &g.world)
		if age == wonTicks-iris.Ticks && g.progress.Level+1 < len(levels) {
			g.scenes.Go(playing, iris)
		} else if age == wonTicks-iris.Ticks {
			g.scenes.Go(ending, iris)
		}
	case ending:
		g.world.update(m)
		g.world.player.celebrate(m, &g.world)
		g.world.effects.fireworks(m.Random(), age)
		if age > endingGuardTicks && kit.Confirmed(m) {
			g.scenes.Go(title, iris)
		}
	}
	g.scenes.Transition.Focus = g.world.onScreen(middleOf(g.world.player.Box))
}

// setUp makes the world for the scene that has just followed last, while the screen is covered.
func (g *game) setUp(m *machine.Machine, last scene) {
	switch {
	case g.scenes.Top() == title:
		g.goHome(m)
	case g.scenes.Top() == ending:
		g.progress.Level = 0
		m.Save(g.progress)
		g.goHome(m)
	case last == won:
		g.asked = level.Start{}
		g.startLevel(m, g.progress.Level+1)
	default:
		g.try(m, g.world.info)
	}
}

// goHome shows the vole's burrow, where the game begins and ends.
func (g *game) goHome(m *machine.Machine) {
	g.world, g.asked = newWorld(m.Screen(), assets.LevelsHomeInfo), level.Start{}
	m.Music(assets.MusicTitle)
}

// canChoose reports whether the title screen has more than the first level to offer.
func (g *game) canChoose() bool { return g.progress.Reached > 0 || g.progress.Level > 0 }

func (g *game) chooseLevel(m *machine.Machine) {
	step, _ := g.menu.Update(g.pad)
	if pointer := m.Pointer(); pointer.Pressed(machine.Click) {
		step = arrowAt(pointer.X, pointer.Y)
	}
	if step != 0 && g.canChoose() {
		g.progress.Level = kit.Wrap(g.progress.Level+step, g.progress.Reached+1)
		m.Play(assets.SoundsStomp)
	} else if kit.Confirmed(m) {
		g.startLevel(m, g.progress.Level)
		g.scenes.Set(playing)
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
	g.try(m, cmp.Or(g.asked.Info, levels[g.progress.Level]))
	m.Music(g.world.scenery.music)
}

// try sets a level up afresh, from its checkpoint.
func (g *game) try(m *machine.Machine, info *level.Info) {
	g.world = newWorld(m.Screen(), info)
	if g.asked.Info != nil {
		g.world.putPlayer(g.asked.Hero)
	}
	g.world.resume(g.progress.Checkpoint)
}

func (g *game) play(m *machine.Machine) {
	if m.MenuItem("Go home") {
		g.leaveLevel(m)
		return
	}
	if g.pad.Pressed(machine.Start) {
		m.Audio().PauseMusic(true)
		g.scenes.Push(paused)
		return
	}
	g.progress.Time++
	g.caption.Update()
	dx, dy := g.pad.Direction()
	hurt := g.world.play(m, controls{
		run: dx, jump: g.pad.Pressed(machine.A), rise: g.pad.Held(machine.A), drop: dy > 0 && dx == 0,
	})
	switch {
	case len(g.world.coins) > 0 && g.world.coinsLeft() == 0:
		g.win(m)
	case hurt:
		g.mishaps++
		g.world.player.hurt(m, &g.world)
		g.scenes.Set(lost)
	case !g.world.checkpoint.equal(g.progress.Checkpoint):
		g.progress.Checkpoint = g.world.checkpoint
		m.Save(g.progress)
	}
}

func (g *game) pause(m *machine.Machine) {
	switch {
	case m.MenuItem("Go home") || g.pad.Pressed(machine.B):
		g.leaveLevel(m)
	case kit.Confirmed(m):
		m.Audio().PauseMusic(false)
		g.scenes.Pop()
	}
}

func (g *game) leaveLevel(m *machine.Machine) {
	g.progress.Underway = false
	m.Save(g.progress)
	g.goHome(m)
	g.scenes.Set(title)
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
	g.scenes.Set(won)
}

func (g *game) Draw(s *gfx.Canvas) {
	sky := playingSky
	switch g.scenes.Top() {
	case won, ending:
		sky = wonSky
	case lost:
		sky = lostSky
	}
	g.world.draw(s, sky)

	switch g.scenes.Top() {
	case title:
		g.drawTitle(s)
	case playing:
		g.drawStatus(s)
		g.drawHints(s)
	case paused:
		g.drawStatus(s)
		g.theme.Banner(s, "Paused", gfx.ButtonA+": carry on     "+gfx.ButtonB+": go home", bannerY, g.scenes.Age())
	case lost:
		g.drawStatus(s)
	case won:
		g.drawStatus(s)
		g.drawResult(s)
	case ending:
		g.drawEnding(s)
	}
	g.scenes.Draw(s)
}
