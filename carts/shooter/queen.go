package shooter

import (
	"vole/cart/kit"
	"vole/carts/shooter/assets"
	"vole/gfx"
	"vole/machine"
)

const (
	queenHealth             = 120
	queenPoints             = 500
	queenY                  = 64
	queenWidth, queenHeight = 48, 64 // her body: shots pass through her wings
	queenReach, queenPeriod = 92, 480

	queenEntryTicks = 120
	queenDeathTicks = 160
	escortTicks     = 420 // how often she calls for help, if she has none
)

var escort = formation{"w........w", ".w......w."}

// The zero queen has yet to come.
type queen struct {
	place  kit.Vec
	health int
	age    int
	flash  kit.Timer
	dying  int // ticks since her last hit point went
}

func (q *queen) box() gfx.Box { return kit.Around(q.place, queenWidth, queenHeight) }

// fury is 0, 1 or 2, and rises with each third of her health that she loses.
func (q *queen) fury() int { return (queenHealth - q.health) * 3 / queenHealth }

func (g *game) awaitQueen(m *machine.Machine) {
	switch g.waveAge {
	case 1:
		m.Audio().FadeMusic(introTicks / 2)
		m.Play(assets.SoundsAlarm)
	case introTicks:
		g.queen = queen{health: queenHealth}
		m.Music(assets.MusicQueen)
	}
}

func (g *game) updateQueen(m *machine.Machine) {
	q := &g.queen
	q.flash.Update()
	switch {
	case q.health > 0:
		q.age++
		q.place = kit.At(
			gfx.Width/2+kit.Wave(q.age, queenPeriod, queenReach),
			kit.Ease(-queenHeight, queenY, q.age, queenEntryTicks)+kit.Wave(q.age, 110, 5),
		)
		if q.age >= queenEntryTicks && g.scenes.Top() == playing {
			g.queenAttacks(m)
		}
	case q.dying > 0 && q.dying < queenDeathTicks:
		g.queenDies(m)
	}
}

func (g *game) queenAttacks(m *machine.Machine) {
	const down = 90 // degrees
	q := &g.queen
	mouth := q.place.Add(kit.At(0, 26))
	fury := q.fury()

	if q.age%100 == 0 { // a fan, with gaps to slip through
		for i := -2 - fury; i <= 2+fury; i++ {
			g.drop(mouth, kit.Polar(down+i*17, kit.One))
		}
		g.spray(m.Random(), mouth, 8, yellows)
	}
	if beat := q.age % 150; fury >= 1 && beat < 24 && beat%8 == 0 { // three at the ship
		g.drop(mouth, g.ship.place.Sub(mouth).WithLength(2*kit.One))
	}
	if fury >= 2 && q.age%20 == 0 { // a stream that sweeps from side to side
		g.drop(mouth, kit.Polar(down+kit.Wave(q.age, 260, 45), kit.One*3/2))
	}
	if q.age%escortTicks == 0 && len(g.enemies) == 0 {
		g.summon(m.Random(), escort)
	}
}

func (g *game) hitQueen(m *machine.Machine, place kit.Vec) {
	q := &g.queen
	fury := q.fury()
	q.health--
	q.flash = 3
	g.score += 5 * g.multiplier()
	g.spray(m.Random(), place, 5, pinks)
	kit.PlayAt(m, assets.SoundsClink, place)
	if q.fury() == fury {
		return
	}

	g.blasts.Add(kit.Clip{Look: assets.Blast, Place: q.place})
	g.shake.Start(5, 24)
	g.clearBombs(m.Random())
	m.Play(assets.SoundsBoom)
	if q.health == 0 { // and her escort falls with her
		q.dying = 1
		for i := range g.enemies {
			g.enemies[i].hit = max(g.enemies[i].hit, 1)
		}
		m.Audio().FadeMusic(queenDeathTicks / 2)
	}
}

func (g *game) queenDies(m *machine.Machine) {
	q, random := &g.queen, m.Random()
	q.dying++
	q.place.Y += kit.One / 4
	count := 0
	switch {
	case q.dying == queenDeathTicks:
		count = 14
		g.award(queenPoints, q.place)
		g.shake.Start(10, 50)
		m.Play(assets.SoundsBoom)
	case q.dying%8 == 0:
		count, q.flash = 1, 2
		g.shake.Start(3, 8)
		m.Play(assets.SoundsPop)
	}
	for i := range count {
		place := q.place.Add(kit.Vec{X: upTo(random, 44*kit.One), Y: upTo(random, 30*kit.One)})
		g.blasts.Add(kit.Clip{Look: assets.Blast, Place: place, Age: -i})
		g.spray(random, place, 12, yellows)
	}
}

func (q *queen) draw(s *gfx.Canvas) {
	if q.age == 0 || q.dying >= queenDeathTicks {
		return
	}
	picture := s.FrameAt(assets.Queen, q.age)
	box := kit.Around(q.place, picture.Width(), picture.Height())
	if q.flash.Running() { // a rim and a flinch: at this size a full flash would dazzle
		box.Y -= int(q.flash)
		for _, side := range [...]int{-1, 1} {
			s.SpriteWith(picture, box.X+side, box.Y+1, gfx.Options{Silhouette: true, Color: gfx.White})
		}
	}
	s.Sprite(picture, box.X, box.Y)
}
