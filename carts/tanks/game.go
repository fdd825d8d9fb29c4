// Package tanks is Tread Lightly: one or two tanks keep a lighthouse lit through
// five nights of siege, or up to four fight one another.
//
// This file leads from screen to screen. battle.go runs a stage, field.go is its
// tile map, brawl.go has the rules for four, and every other kind of thing has a file
// of its own. The Tiled maps are in assets/stages and assets/arenas; to start in one, use
//
//	vole run . --set stage=3
//	vole run . --set arena=2
//
// or press F5 over any map in the studio.
package tanks

import (
	"cmp"
	"slices"
	"strconv"

	"vole/cart"
	"vole/cart/kit"
	"vole/cart/kit/ui"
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

type scene int

const (
	title scene = iota
	briefing
	fighting
	paused
	cleared
	lost
	won
	decided // a round of a brawl
)

// The title screen's choices.
const (
	oneTank = iota
	twoTanks
	brawl
)

type game struct {
	scenes kit.Scenes[scene]
	theme  kit.Theme // names the buttons as the player knows them

	pads       [maxPlayers]machine.Pad // kept for the instructions on the screen
	menu       ui.Menu
	twoPlayers bool
	stage      int // or round of a brawl, counting from 0
	champion   int // the seat that won the last round
	battle     battle
	asked      level.Start // the map and the place that start values asked for, until that stage or round is over
	best       kit.Best
	tints      tints
}

// tints are the colour tables for what lies in shadow and in light.
type tints struct{ shadow, light gfx.Blend }

// New starts the game at its title screen, or where the start value "map", "stage" or "arena" says.
func New(m *machine.Machine) cart.Game {
	assets.Load(m)
	m.Audio().MusicVolume = musicVolume
	s := m.Screen()
	g := &game{
		menu:  ui.Menu{X: 270, Y: 147, Style: ui.Style{MoveSound: assets.SoundsClang}},
		best:  kit.LoadBest(m),
		tints: tints{gfx.Shade(s.NewTint(gfx.Black, 0.4)), gfx.Shade(s.NewTint(gfx.Amber, 0.2))},
	}
	if start, found := level.FindStart(m, assets.FindInfo, gfx.Box{W: 1, H: 1}, assets.FlagWall|assets.FlagWater); found {
		g.startAt(m, start)
	} else if number, err := strconv.Atoi(m.StartValue("stage")); err == nil {
		g.startCampaign(m, kit.Clamp(number, 1, len(stages))-1)
	} else if number, err := strconv.Atoi(m.StartValue("arena")); err == nil {
		g.startBrawl(m, kit.Clamp(number, 1, len(arenas))-1)
	} else {
		g.showTitle(m)
	}
	return g
}

// startAt starts in any map: as a stage if it has an army, and otherwise as an arena.
// One that isn't in their lists takes the place of the first.
func (g *game) startAt(m *machine.Machine, start level.Start) {
	g.asked = start
	if start.Info.Width > fieldSize || start.Info.Height > fieldSize {
		println("the field is", fieldSize, "pixels square, so only the top left of this map is played")
	}
	if start.Info.Properties.String("army") != "" {
		g.startCampaign(m, max(slices.Index(stages[:], start.Info), 0))
	} else {
		g.startBrawl(m, max(slices.Index(arenas[:], start.Info), 0))
	}
}

// startBattle sets up a map, unless start values have asked for another.
func (g *game) startBattle(s *gfx.Canvas, info *level.Info, players [maxPlayers]player, brawl bool) {
	b := &g.battle
	b.start(s, cmp.Or(g.asked.Info, info), players, brawl)
	if first := &b.players[0]; g.asked.Pointed {
		first.armor = 0 // off the field, so that it isn't in its own way
		first.deploy(b.freeNear(s, cellAt(g.asked.Hero.X, g.asked.Hero.Y)))
	}
}

func (g *game) Update(m *machine.Machine) {
	g.scenes.Update()
	g.theme = theme.For(m)
	for seat := range g.pads {
		g.pads[seat] = m.Pad(seat)
	}
	if g.scenes.Top() != title && m.MenuItem("Back to the title") {
		g.showTitle(m)
	}
	pausing := g.pausePressed() // before Start can have given a newcomer a seat
	if g.scenes.Top() != title && g.battle.brawl {
		g.updateSeats(m)
	}

	switch g.scenes.Top() {
	case title:
		g.choosePlayers(m)
	case briefing:
		if g.scenes.Age() == briefingTicks {
			g.scenes.Set(fighting)
		}
	case fighting:
		switch {
		case pausing:
			m.Audio().PauseMusic(true)
			g.scenes.Push(paused)
		case g.battle.brawl:
			g.fightRound(m)
		default:
			g.fight(m)
		}
	case paused:
		if pausing {
			g.resume(m)
		}
	case decided:
		g.celebrate(m)
	case cleared:
		g.battle.settle(m)
		if g.scenes.Age() == clearedTicks {
			g.nextStage(m)
		}
	case lost:
		g.battle.settle(m)
		if g.scenes.Age() > guardTicks && kit.Confirmed(m) {
			g.startCampaign(m, g.stage)
		} else if g.scenes.Age() > guardTicks && m.Pad(0).Pressed(machine.B) {
			g.showTitle(m)
		}
	case won:
		g.battle.effects.fireworks(m, g.scenes.Age())
		if g.scenes.Age() > guardTicks && kit.Confirmed(m) {
			g.showTitle(m)
		}
	}
}

// pausePressed heeds the campaign's two pads, or those who have a seat in a brawl.
func (g *game) pausePressed() bool {
	for seat, pad := range g.pads {
		playing := seat < 2
		if g.battle.brawl {
			playing = g.battle.players[seat].seated()
		}
		if playing && pad.Pressed(machine.Start) {
			return true
		}
	}
	return false
}

func (g *game) resume(m *machine.Machine) {
	m.Audio().PauseMusic(false)
	g.scenes.Pop()
}

func (g *game) showTitle(m *machine.Machine) {
	g.asked = level.Start{}
	m.Audio().PauseMusic(false)
	m.Music(assets.MusicTitle)
	g.scenes.Set(title)
}

// hasPartner reports whether somebody could drive a second tank.
func (g *game) hasPartner() bool { return slices.ContainsFunc(g.pads[1:], hasPlayer) }

func hasPlayer(pad machine.Pad) bool { return pad.Device() != machine.NoDevice }

// choice returns what is selected on the title screen.
func (g *game) choice() int {
	switch {
	case !g.hasPartner() || g.menu.Selected == 0:
		return oneTank
	case g.menu.Selected == 1 && hasPlayer(g.pads[1]):
		return twoTanks
	}
	return brawl
}

func (g *game) choosePlayers(m *machine.Machine) {
	chosen := kit.Confirmed(m)
	if g.hasPartner() {
		menu := g.menu.Begin(m)
		one := menu.Button("One tank")
		two := hasPlayer(g.pads[1]) && menu.Button("Two tanks")
		chosen = menu.Button("Battle") || one || two
	}
	g.twoPlayers = g.choice() == twoTanks
	if chosen && g.choice() == brawl {
		g.startBrawl(m, 0)
	} else if chosen {
		g.startCampaign(m, 0)
	}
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
	g.startBattle(m.Screen(), stages[stage], players, false)
	g.brief(m, stage)
}

// brief announces a stage or a round, with its music.
func (g *game) brief(m *machine.Machine, stage int) {
	g.stage = stage
	m.Audio().StopAll()
	if stage%2 == 0 {
		m.Music(assets.MusicMarch)
	} else {
		m.Music(assets.MusicProwl)
	}
	g.scenes.Set(briefing)
}

func (g *game) nextStage(m *machine.Machine) {
	g.asked = level.Start{}
	if g.stage == len(stages)-1 {
		g.battle.effects = effects{}
		m.Music(assets.MusicTitle)
		g.scenes.Set(won)
		return
	}
	players := g.battle.players
	if g.twoPlayers { // a fallen partner comes back
		players[0].lives, players[1].lives = max(players[0].lives, 1), max(players[1].lives, 1)
	}
	g.startStage(m, g.stage+1, players)
}

func (g *game) fight(m *machine.Machine) {
	b := &g.battle
	b.update(m)
	switch {
	case b.lost():
		m.Play(assets.SoundsLost)
		g.scenes.Set(lost)
	case b.held():
		b.bonus(b.lighthouse.strength * lighthouseBonus)
		m.Play(assets.SoundsWon)
		g.scenes.Set(cleared)
	default:
		return
	}
	m.Music(0)
	g.best.OfferScore(m, b.score())
}

func (g *game) Draw(s *gfx.Canvas) {
	switch g.scenes.Top() {
	case title:
		g.drawTitle(s)
	case won:
		g.drawVictory(s)
	default:
		if g.battle.brawl {
			g.drawBrawl(s)
			return
		}
		g.drawPanel(s)
		g.battle.draw(s, g.tints)
		g.drawNotice(s)
	}
}
