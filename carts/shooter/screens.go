package shooter

import (
	"vole/cart/kit"
	"vole/carts/shooter/assets"
	"vole/gfx"
)

const (
	middle  = gfx.Width / 2
	bannerY = 84
)

var theme = kit.Theme{Panel: ink, Edge: pinks + 3, Text: whites + 1, Accent: yellows + 1}

func (g *game) drawTitle(s *gfx.Canvas) {
	kit.Draw(s, assets.Logo, kit.At(middle, 50+kit.Wave(g.tick, 240, 2)))
	theme.Label(s, "Eight waves. One queen.", middle, 92, blues+1, gfx.AlignCenter)

	for i, k := range [...]kind{beetle, wasp, moth} {
		x, t := middle+(i-1)*48, k.traits()
		kit.Draw(s, s.FrameAt(t.picture, g.tick), kit.At(x, 122+kit.Wave(g.tick+i*20, 90, 2)))
		theme.Label(s, kit.Number(t.points), x, 135, t.color+1, gfx.AlignCenter)
	}

	g.theme.Prompt(s, "Press "+gfx.ButtonA+" to launch", 154, g.scenes.Age())
	g.theme.Controls(s, 171,
		kit.Control{Action: "Move", Button: "← →"},
		kit.Control{Action: "Fire", Button: gfx.ButtonA},
	)
	parked := newShip()
	parked.draw(s, g.tick)
	if g.best.Result > 0 {
		theme.Label(s, "Best "+kit.Digits(g.best.Result, 6), 6, gfx.Height-14, theme.Text, gfx.AlignLeft)
	}
}

// drawStatus draws the line along the top.
func (g *game) drawStatus(s *gfx.Canvas) {
	theme.Label(s, kit.Digits(g.score, 6), 6, 3, gfx.White, gfx.AlignLeft)
	if times := g.multiplier(); times > 1 {
		theme.Label(s, "×"+kit.Number(times), 48, 3, theme.Accent, gfx.AlignLeft)
	}
	for i := range g.lives {
		s.Sprite(assets.Life, gfx.Width-16-12*i, 3)
	}

	if g.wave < queenWave {
		theme.Label(s, "Wave "+kit.Number(g.wave+1), middle, 3, whites+2, gfx.AlignCenter)
	} else if g.queen.health > 0 {
		drawGauge(s, middle, 6, queenHealth, kit.Lerp(0, g.queen.health, g.queen.age, queenEntryTicks), pinks)
	}
	if g.ship.triple.Running() && g.scenes.Top() == playing {
		const width = 34
		drawGauge(s, 6+width/2, 16, width, kit.Lerp(1, width, int(g.ship.triple), tripleTicks), yellows)
	}
}

// drawGauge draws a bar with its middle at x.
func drawGauge(s *gfx.Canvas, x, y, width, filled int, ramp gfx.Color) {
	x -= width / 2
	s.FillRect(x-1, y-1, width+2, 6, ink)
	s.FillRect(x, y, width, 4, ramp+4)
	s.FillRect(x, y, filled, 4, ramp+2)
	s.FillRect(x, y, filled, 2, ramp+1)
}

// drawAnnouncement draws the name of a new wave, or the end of the game.
func (g *game) drawAnnouncement(s *gfx.Canvas) {
	// A banner closes again when its age counts back down.
	age := min(g.waveAge, introTicks-g.waveAge)
	switch {
	case g.scenes.Top() == won:
		g.drawEnding(s, theme, "VICTORY", "The hive has fallen.")
	case g.scenes.Top() == lost:
		g.drawEnding(s, danger(), "GAME OVER", "The swarm flies on.")
	case age <= 0:
	case g.wave == queenWave:
		danger().Banner(s, "WARNING", "The queen is awake", bannerY, age)
	default:
		theme.Banner(s, "WAVE "+kit.Number(g.wave+1), waves[g.wave].name, bannerY, age)
	}
}

func danger() kit.Theme {
	return kit.Theme{Panel: ink, Edge: yellows + 4, Text: theme.Text, Accent: red}
}

func (g *game) drawEnding(s *gfx.Canvas, t kit.Theme, title, subtitle string) {
	t.Banner(s, title, subtitle, bannerY, g.scenes.Age()-wreckTicks)
	if g.scenes.Age() <= endingGuardTicks {
		return
	}
	y := bannerY + kit.BannerHeight + 6
	if g.best.Beaten {
		theme.Label(s, "New best: "+kit.Number(g.score), middle, y, greens+1, gfx.AlignCenter)
	} else {
		theme.Label(s, "Best "+kit.Number(g.best.Result), middle, y, theme.Text, gfx.AlignCenter)
	}
	g.theme.Prompt(s, "Press "+gfx.ButtonA+" to fly again", y+16, g.scenes.Age())
}
