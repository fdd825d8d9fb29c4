// Package shooter is Hivefall: hold off eight waves of the swarm, and then its queen.
//
// This file has the course of a game. Each kind of thing in it has a file of
// its own, and waves.go has the formations.
package shooter

import (
	"strconv"

	"vole/cart"
	"vole/cart/kit"
	"vole/carts/shooter/assets"
	"vole/gfx"
	"vole/machine"
)

const (
	startLives, maxLives = 3, 5
	lifeBonus            = 300 // points for each life left after the queen
	musicVolume          = 60  // percent, so that effects stand out

	// An ending ignores buttons at first, as the player is still firing.
	endingGuardTicks = 75
)

type scene int

const (
	title scene = iota
	playing
	won
	lost
)

type game struct {
	scenes kit.Scenes[scene]
	theme  kit.Theme // names the buttons as the player knows them
	tick   int       // ticks in all, for animation
	space  space
	best   kit.Best
	run
}

// A run is all that starts afresh with a new game.
type run struct {
	score, lives int
	chain        int // hits since the last miss
	kills        int

	wave, formation int // which ones are under way
	waveAge         int

	ship    ship
	shots   []shot
	enemies []enemy
	queen   queen
	bombs   []bomb
	pickups []pickup

	sparks, wreck kit.Particles
	popups        []popup
	blasts        kit.Clips
	shake         kit.Shake
}

// New starts the game at its title screen or, for `vole run --set wave=N`, at
// that wave. The queen is wave 9.
func New(m *machine.Machine) cart.Game {
	assets.Load(m)
	m.Audio().MusicVolume = musicVolume
	m.Music(assets.MusicTitle)
	g := &game{space: newSpace(m.Random()), best: kit.LoadBest(m)}
	if number, err := strconv.Atoi(m.StartValue("wave")); err == nil {
		g.start(m, kit.Clamp(number, 1, queenWave+1)-1)
	}
	return g
}

func (g *game) Update(m *machine.Machine) {
	g.scenes.Update()
	g.theme = theme.For(m)
	g.tick++
	g.space.update(m.Random())

	switch g.scenes.Top() {
	case title:
		if kit.Confirmed(m) {
			g.start(m, 0)
		}
	case playing:
		g.updateWave(m)
		g.updateShip(m)
		g.updateWorld(m)
		g.checkEnding(m)
	case won, lost:
		if g.scenes.Top() == won {
			g.ship.place.Y -= kit.Lerp(0, shipSpeed, g.scenes.Age(), 120) // off into the stars
			g.celebrate(m.Random())
		}
		g.updateWorld(m)
		if g.scenes.Age() > endingGuardTicks && kit.Confirmed(m) {
			g.start(m, 0)
		}
	}
}

func (g *game) start(m *machine.Machine, wave int) {
	g.scenes.Set(playing)
	g.run = run{lives: startLives, ship: newShip()}
	g.beginWave(wave)
	m.Audio().StopAll()
	m.Music(assets.MusicBattle)
}

func (g *game) updateWorld(m *machine.Machine) {
	g.enemies = kit.Keep(g.enemies, func(e *enemy) bool { return g.updateEnemy(m, e) })
	g.updateQueen(m)
	g.shots = kit.Keep(g.shots, func(s *shot) bool { return g.updateShot(m, s) })
	g.bombs = kit.Keep(g.bombs, func(b *bomb) bool { return g.updateBomb(m, b) })
	g.pickups = kit.Keep(g.pickups, func(p *pickup) bool { return g.updatePickup(m, p) })
	g.updateEffects(m)
}

func (g *game) checkEnding(m *machine.Machine) {
	switch {
	case g.lives == 0:
		g.scenes.Set(lost)
		m.Play(assets.SoundsLost)
	case g.queen.dying >= queenDeathTicks:
		g.scenes.Set(won)
		g.score += g.lives * lifeBonus
		g.ship = ship{place: g.ship.place}
		m.Play(assets.SoundsWon)
	default:
		return
	}
	g.shots, g.pickups = nil, nil // so that the score is final
	g.best.OfferScore(m, g.score)
	m.Music(0)
}

func (g *game) Draw(s *gfx.Canvas) {
	g.space.draw(s)
	if g.scenes.Top() == title {
		g.drawTitle(s)
		return
	}

	s.Camera(g.shake.Offset())
	g.queen.draw(s)
	for i := range g.enemies {
		g.enemies[i].draw(s, g.tick)
	}
	for _, p := range g.pickups {
		p.draw(s, g.tick)
	}
	for _, shot := range g.shots {
		shot.draw(s)
	}
	g.ship.draw(s, g.tick)
	g.drawEffects(s)
	for _, b := range g.bombs { // last, so that nothing hides a danger
		b.draw(s)
	}
	s.Camera(0, 0)

	g.drawStatus(s)
	g.drawAnnouncement(s)
}
