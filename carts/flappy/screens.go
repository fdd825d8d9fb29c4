package flappy

import (
	"vole/cart/kit"
	"vole/carts/flappy/assets"
	"vole/gfx"
)

const (
	middle         = gfx.Width / 2
	scoreX, scoreY = middle, 20
	digitPitch     = 14

	postcardY, postcardSlideTicks = 52, 24
)

var theme = kit.Theme{Panel: ink, Edge: sheen, Text: cream, Accent: gold}

// medals are in the order of the frames of assets/medals.png.
var medals = [...]struct {
	letters int
	name    string
}{{5, "Bronze"}, {10, "Silver"}, {20, "Gold"}, {30, "Diamond"}}

// medalsFor returns how many of the medals a score reaches.
func medalsFor(score int) (count int) {
	for count < len(medals) && score >= medals[count].letters {
		count++
	}
	return count
}

func (g *game) drawTitle(s *gfx.Canvas) {
	kit.Draw(s, assets.Logo, kit.At(middle, 60+kit.Wave(g.scenes.Age(), 200, 2)))
	kit.Draw(s, s.FrameAt(assets.Mascot, g.scenes.Age()), kit.At(266, 94+kit.Wave(g.scenes.Age(), 72, 3)))

	g.theme.Prompt(s, "Press "+gfx.ButtonA+" to start", 180, g.scenes.Age())
	g.theme.Controls(s, 208, kit.Control{Action: "Flap", Button: gfx.ButtonA, Keys: "or click", Touch: "or tap"})
	if g.best.Result > 0 {
		theme.Label(s, "Best "+kit.Number(g.best.Result), 6, 4, cream, gfx.AlignLeft)
	}
}

func (g *game) drawHint(s *gfx.Canvas) {
	s.TextWith("Get ready!", middle, 62, gold, gfx.TextOptions{
		Scale: 2, Bold: true, Align: gfx.AlignCenter, Outline: true, OutlineColor: ink,
	})
	g.theme.Prompt(s, "Press "+gfx.ButtonA+" to flap", 90, g.scenes.Age())
}

func (g *game) drawScore(s *gfx.Canvas) {
	y := scoreY
	for _, p := range g.pipes {
		if p.passedAt != 0 && g.scenes.Top() == flying {
			y -= kit.Ease(5, 0, g.clock-p.passedAt, deliveryTicks) // a hop for each letter
		}
	}
	drawNumber(s, g.score, scoreX, y)
}

// drawNumber draws large digits with their middle at x, y.
func drawNumber(s *gfx.Canvas, n, x, y int) {
	digits := kit.Number(n)
	x -= (len(digits) - 1) * digitPitch / 2
	for i := range len(digits) {
		kit.Draw(s, s.Frame(assets.Digits, int(digits[i]-'0')), kit.At(x+i*digitPitch, y))
	}
}

// drawPostcard shows the result, with the medal for a stamp.
func (g *game) drawPostcard(s *gfx.Canvas) {
	s.Push()
	s.Translate(middle-assets.Postcard.Width()/2, kit.Ease(gfx.Height, postcardY, g.scenes.Age(), postcardSlideTicks))
	s.Sprite(assets.Postcard, 0, 0)

	s.Text("Letters", 14, 25, navy)
	drawNumber(s, kit.Lerp(0, g.score, g.scenes.Age()-postcardSlideTicks/2, min(2*g.score, 40)), 78, 30)
	if g.best.Beaten {
		s.Text("New\nbest!", 14, 53, red)
	} else {
		s.Text("Best", 14, 59, navy)
	}
	drawNumber(s, g.best.Result, 78, 64)
	g.drawStamp(s, 139, 37)
	s.Pop()

	if g.scenes.Age() > postcardGuardTicks {
		g.theme.Controls(s, 208, kit.Control{Action: "Fly again", Button: gfx.ButtonA, Keys: "or click", Touch: "or tap"})
	}
}

// drawStamp draws the medal that was won, with its middle at x, y, and names the next.
func (g *game) drawStamp(s *gfx.Canvas, x, y int) {
	centered := gfx.TextOptions{Align: gfx.AlignCenter}
	won := medalsFor(g.score)
	if won < len(medals) {
		s.TextWith("Next at "+kit.Number(medals[won].letters), x, y+37, sheen, centered)
	}
	if won == 0 {
		kit.Draw(s, assets.Letter, kit.At(x, y))
		s.TextWith("No medal", x, y+27, navy, centered)
		return
	}
	kit.Draw(s, s.Frame(assets.Medals, won-1), kit.At(x, y))
	s.TextWith(medals[won-1].name, x, y+27, red, centered)

	glint := g.scenes.Age() / s.Duration(assets.Sparkle)
	kit.Draw(s, s.FrameAt(assets.Sparkle, g.scenes.Age()), kit.At(x, y+5).Add(kit.Polar(glint*137, 10*kit.One)))
}
