// Package tanks is Tread Lightly: one or two tanks keep a lighthouse lit through
// five nights of siege.
//
// This file leads from screen to screen. battle.go runs a stage, field.go is its
// tile map, and every other kind of thing has a file of its own. The stages are
// Tiled maps in assets/stages; to start in one, use
//
//	vole run . --set stage=3
package tanks

import (
	"strconv"

	"vole/cart"
	"vole/cart/kit"
	"vole/cart/level"
	"vole/carts/tanks/assets"
	"vole/gfx"
	"vole/machine"
)

var stages = [...]*level.Info{
	assets.Stages1Info, assets.Stages2Info, assets.Stages3Info, assets.Stages4Info, assets.Stages5Info,
}

const (
	musicVolume = 60 // percent, which lets the effects through

	briefingTicks = 80
	clearedTicks  = 200
	// An ending ignores buttons at first, so that a late shot doesn't skip it.
	guardTicks = 60
	// Points for each hit that the lighthouse could still take when a stage is held.
	lighthouseBonus = 500
)

type state int

const (
	title state = iota
	briefing
	fighting
	paused
	cleared
	lost
	won
)

type game struct {
	state state
	age   int // ticks in this state

	menu       kit.Nudge
	twoPlayers bool
	stage      int // counting from 0
	battle     battle
	best       kit.Best
	tints      tints
}

// tints are the colour tables for what lies in shadow and in light.
type tints struct{ shadow, light gfx.Blend }

// New starts the game at its title screen, or in the stage that the start value "stage" names.
func New(m *machine.Machine) cart.Game {
	assets.Load(m)
	m.Audio().MusicVolume = musicVolume
	s := m.Screen()
	g := &game{
		best:  kit.LoadBest(m),
		tints: tints{gfx.Shade(s.NewTint(gfx.Black, 0.4)), gfx.Shade(s.NewTint(gfx.Amber, 0.2))},
	}
	if number, err := strconv.Atoi(m.StartValue("stage")); err == nil {
		g.startCampaign(m, kit.Clamp(number, 1, len(stages))-1)
	} else {
		g.showTitle(m)
	}
	return g
}

func (g *game) Update(m *machine.Machine) {
	g.age++

	switch g.state {
	case title:
		if _, step := g.menu.Update(m.Pad(0)); step != 0 {
			g.twoPlayers = !g.twoPlayers
			m.Play(assets.SoundsClang)
		}
		if kit.Confirmed(m) {
			g.startCampaign(m, 0)
		}
	case briefing:
		if g.age == briefingTicks {
			g.enter(fighting)
		}
	case fighting:
		g.fight(m)
	case paused:
		if pausePressed(m) {
			m.Audio().PauseMusic(false)
			g.enter(fighting)
		}
	case cleared:
		g.battle.settle(m)
		if g.age == clearedTicks {
			g.nextStage(m)
		}
	case lost:
		g.battle.settle(m)
		if g.age > guardTicks && kit.Confirmed(m) {
			g.startCampaign(m, g.stage)
		} else if g.age > guardTicks && m.Pad(0).Pressed(machine.B) {
			g.showTitle(m)
		}
	case won:
		g.battle.effects.fireworks(m, g.age)
		if g.age > guardTicks && kit.Confirmed(m) {
			g.showTitle(m)
		}
	}
}

func (g *game) enter(next state) { g.state, g.age = next, 0 }

func pausePressed(m *machine.Machine) bool {
	return m.Pad(0).Pressed(machine.Start) || m.Pad(1).Pressed(machine.Start)
}

func (g *game) showTitle(m *machine.Machine) {
	m.Music(assets.MusicTitle)
	g.enter(title)
}

// startCampaign starts at a stage with new tanks and no score.
func (g *game) startCampaign(m *machine.Machine, stage int) {
	var players [maxPlayers]player
	players[0].lives = startLives
	if g.twoPlayers {
		players[1].lives = startLives
	}
	g.startStage(m, stage, players)
}

func (g *game) startStage(m *machine.Machine, stage int, players [maxPlayers]player) {
	g.stage = stage
	g.battle.start(m.Screen(), stages[stage], players)
	m.Audio().StopAll()
	if stage%2 == 0 {
		m.Music(assets.MusicMarch)
	} else {
		m.Music(assets.MusicProwl)
	}
	g.enter(briefing)
}

func (g *game) nextStage(m *machine.Machine) {
	if g.stage == len(stages)-1 {
		g.battle.effects = effects{}
		m.Music(assets.MusicTitle)
		g.enter(won)
		return
	}
	players := g.battle.players
	if g.twoPlayers { // a fallen partner comes back
		players[0].lives, players[1].lives = max(players[0].lives, 1), max(players[1].lives, 1)
	}
	g.startStage(m, g.stage+1, players)
}

func (g *game) fight(m *machine.Machine) {
	if pausePressed(m) {
		m.Audio().PauseMusic(true)
		g.enter(paused)
		return
	}
	b := &g.battle
	b.update(m)
	switch {
	case b.lost():
		m.Play(assets.SoundsLost)
		g.enter(lost)
	case b.held():
		b.bonus(b.lighthouse.strength * lighthouseBonus)
		m.Play(assets.SoundsWon)
		g.enter(cleared)
	default:
		return
	}
	m.Music(0)
	g.best.OfferScore(m, b.score())
}

func (g *game) Draw(s *gfx.Canvas) {
	switch g.state {
	case title:
		g.drawTitle(s)
	case won:
		g.drawVictory(s)
	default:
		g.drawPanel(s)
		g.battle.draw(s, g.tints)
		g.drawNotice(s)
	}
}
