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
	if g.scenes.Top() == title {
		g.drawTitle(s)
		return
	}
	for _, a := range g.awards {
		x, y := a.place.Pixel()
		theme.Label(s, "+"+kit.Number(a.points), x, y-kit.Ease(10, 28, a.age, awardTicks), gfx.Yellow, gfx.AlignCenter)
	}
	g.drawStatus(s)

	y := g.bannerY
	prompt := "Press " + gfx.ButtonA + " to play again"
	switch g.scenes.Top() {
	case ready:
		theme.Banner(s, rounds[g.round].name, rounds[g.round].hint, y, g.scenes.Age())
		x, y := g.drop.place.Pixel()
		s.Circle(x, y, kit.Ease(60, 11, g.scenes.Age()%50, 40), gfx.White)
	case cleared:
		theme.Banner(s, "Well caught!", "Time bonus "+kit.Number(g.timeBonus()), y, g.scenes.Age())
		prompt = "Press " + gfx.ButtonA + " to go on"
	case lost:
		theme.Banner(s, "They got away", g.result(), y, g.scenes.Age())
	case won:
		theme.Banner(s, "Good morning!", g.result(), y, g.scenes.Age())
	}
	if g.scenes.Top() > playing && g.scenes.Age() > guardTicks {
		g.theme.Prompt(s, prompt, y+kit.BannerHeight+5, g.scenes.Age())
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
		s.FillRect(44, y+11, int(g.chainLeft)*14/chainTicks, 1, gfx.Yellow)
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
		x, c := gfx.Width-10-(len(rounds)-1-round)*8, stone+5
		if round < g.round || round == g.round && (g.scenes.Top() == cleared || g.scenes.Top() == won) {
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
	g.theme.Controls(s, 132,
		kit.Control{Action: "Aim", Button: gfx.ButtonDPad, Keys: "or the mouse"},
		kit.Control{Action: "Swim", Button: gfx.ButtonA, Keys: "or click", Touch: "or tap the pond"},
		kit.Control{Action: "Dash", Button: gfx.ButtonB, Keys: "or right click", Touch: "or tap twice"},
	)
	g.theme.Prompt(s, "Press "+gfx.ButtonA+" to start", 188, g.scenes.Age())
	if g.best.Result > 0 {
		theme.Label(s, "Best "+kit.Number(g.best.Result), middle, 3, gfx.Yellow, gfx.AlignCenter)
	}
	g.cursor.draw(s, g.clock)
}
