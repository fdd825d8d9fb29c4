package chase

import (
	"vole/cart/kit"
	"vole/gfx"
)

const (
	middle     = gfx.Width / 2
	awardTicks = 45
)

var theme = kit.Theme{Panel: gfx.Ink, Edge: gfx.RampViolet + 5, Text: gfx.Cream, Accent: gfx.RampSky + 12}

// An award is the points that float up from a catch.
type award struct {
	place       kit.Vec
	points, age int
}

func (a *award) rise() bool {
	a.age++
	return a.age < awardTicks
}

// drawScreen draws the words over the pond, and the cursor over those.
func (g *game) drawScreen(s *gfx.Canvas) {
	if g.state == title {
		g.drawTitle(s)
		return
	}
	for _, a := range g.awards {
		x, y := a.place.Pixel()
		theme.Label(s, "+"+kit.Number(a.points), x, y-kit.Ease(10, 28, a.age, awardTicks), gfx.Yellow, gfx.AlignCenter)
	}
	g.drawStatus(s)

	y := g.bannerY
	prompt := "Click or press " + gfx.ButtonA + " to play again"
	switch g.state {
	case ready:
		theme.Banner(s, rounds[g.round].name, rounds[g.round].hint, y, g.age)
		x, y := g.drop.place.Pixel()
		s.Circle(x, y, kit.Ease(60, 11, g.age%50, 40), gfx.White)
	case cleared:
		theme.Banner(s, "Well caught!", "Time bonus "+kit.Number(g.timeBonus()), y, g.age)
		prompt = "Click or press " + gfx.ButtonA + " to go on"
	case lost:
		theme.Banner(s, "They got away", g.result(), y, g.age)
	case won:
		theme.Banner(s, "Good morning!", g.result(), y, g.age)
	}
	if g.state > playing && g.age > guardTicks {
		theme.Prompt(s, prompt, y+kit.BannerHeight+5, g.age)
	}
	g.cursor.draw(s, g.clock)
}

func (g *game) result() string {
	if g.best.Beaten {
		return kit.Number(g.score) + " points: a new best!"
	}
	return kit.Number(g.score) + " points. Your best is " + kit.Number(g.best.Result)
}

func (g *game) drawStatus(s *gfx.Canvas) {
	const y, barWidth = 3, 96
	theme.Label(s, kit.Digits(g.score, 5), 8, y, theme.Text, gfx.AlignLeft)
	if g.chain > 1 {
		theme.Label(s, "×"+kit.Number(g.chain), 44, y, gfx.Yellow, gfx.AlignLeft)
		s.FillRect(44, y+11, g.chainLeft*14/chainTicks, 1, gfx.Yellow)
	}

	ramp := gfx.RampSky
	if g.timeLeft <= hurryTicks && kit.Blink(g.timeLeft, second/2) {
		ramp = gfx.RampRed
	}
	x, full := middle-barWidth/2-4, rounds[g.round].seconds*second
	width := min(g.timeLeft, full) * barWidth / full
	s.FillRoundRect(x-2, y+1, barWidth+4, 9, 4, gfx.Ink)
	s.FillRoundRect(x, y+3, width, 5, 2, ramp+9)
	s.FillRect(x+2, y+4, width-4, 1, ramp+14)
	theme.Label(s, kit.Number((g.timeLeft+second-1)/second), x-6, y, ramp+13, gfx.AlignRight)

	for round := range rounds {
		x, c := gfx.Width-10-(len(rounds)-1-round)*8, stone+3
		if round < g.round || round == g.round && (g.state == cleared || g.state == won) {
			c = gfx.Cream
		}
		s.FillCircle(x, y+5, 4, gfx.Ink)
		s.FillCircle(x, y+5, 3, c)
		if round == g.round {
			s.Circle(x, y+5, 3, gfx.Cream)
		}
	}
}

func (g *game) drawTitle(s *gfx.Canvas) {
	drawLogo(s, g.clock)
	theme.Label(s, "Catch every light before the night is out", middle, 108, theme.Text, gfx.AlignCenter)
	theme.Controls(s, 132,
		kit.Control{Action: "Aim", Button: gfx.ButtonDPad, Keys: "Mouse or arrows"},
		kit.Control{Action: "Swim", Button: gfx.ButtonA, Keys: "Click or Z (or hold)"},
		kit.Control{Action: "Dash", Button: gfx.ButtonB, Keys: "Right click or X"},
	)
	theme.Prompt(s, "Click or press "+gfx.ButtonA+" to start", 188, g.age)
	if g.best.Result > 0 {
		theme.Label(s, "Best "+kit.Number(g.best.Result), middle, 3, gfx.Yellow, gfx.AlignCenter)
	}
	g.cursor.draw(s, g.clock)
}
