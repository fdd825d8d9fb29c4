package tanks

import (
	"vole/cart/kit"
	"vole/carts/tanks/assets"
	"vole/gfx"
)

// Places on assets/frame.png: the middles of its two columns of windows, and their tops.
const (
	middle                = gfx.Width / 2
	leftX, rightX         = 26, 294
	lightY, armyY         = 20, 62
	playerY, playerHeight = 20, 84
	bestY                 = 198

	bannerY = 84
)

var (
	theme    = kit.Theme{Panel: gfx.Ink, Edge: gfx.Brown, Text: gfx.White, Accent: gfx.Yellow}
	centered = gfx.TextOptions{Align: gfx.AlignCenter}
)

// drawCoast draws the title picture, with a beam that seems to go round the lamp.
func (g *game) drawCoast(s *gfx.Canvas) {
	const turnTicks = 480
	s.Sprite(assets.Title, 0, 0)
	lamp, reach := kit.At(282, 75), kit.Sin(g.age+turnTicks*5/8, turnTicks)
	degrees := 0
	if reach < 0 {
		degrees = 180
	}
	length := (kit.Abs(reach) * gfx.Width * 3 / 2).Int()
	drawBeam(s, lamp, degrees, kit.Lerp(18, 6, length, gfx.Width), length, g.tints.light)
}

func (g *game) drawTitle(s *gfx.Canvas) {
	const menuX, menuY = 252, 155
	g.drawCoast(s)
	kit.Draw(s, assets.Logo, kit.At(144, kit.Ease(-40, 46, g.age, 30)))

	theme.Frame(s, menuX-27, menuY-8, 90, 43)
	for i, text := range [...]string{"One tank", "Two tanks"} {
		color, y := gfx.Gray, menuY+i*16
		if g.twoPlayers == (i == 1) {
			color = theme.Accent
			s.Sprite(s.Frame(assets.TanksGold, int(right)*treadFrames+g.age/4%treadFrames), menuX-20, y-3)
		}
		s.Text(text, menuX, y, color)
	}
	drive, fire := "Arrows", "Z or Space"
	if g.twoPlayers {
		drive, fire = "Arrows, and W A S D", "Z or Space, and F"
	}
	theme.Prompt(s, "Press "+gfx.ButtonA+" to guard the light", 192, g.age)
	theme.Controls(s, 205,
		kit.Control{Action: "Drive", Button: gfx.ButtonDPad, Keys: drive},
		kit.Control{Action: "Fire", Button: gfx.ButtonA, Keys: fire},
	)
	if g.best.Result > 0 {
		theme.Label(s, "Best", gfx.Width-6, 4, gfx.Silver, gfx.AlignRight)
		theme.Label(s, kit.Number(g.best.Result), gfx.Width-6, 15, theme.Accent, gfx.AlignRight)
	}
}

func (g *game) drawVictory(s *gfx.Canvas) {
	g.drawCoast(s)
	g.battle.effects.sparks.Draw(s)
	s.TextWith("The light\nstill burns!", 130, 24, theme.Accent, gfx.TextOptions{
		Scale: 3, Bold: true, Align: gfx.AlignCenter, Outline: true, OutlineColor: theme.Panel,
	})
	theme.Label(s, "Score "+kit.Number(g.battle.score()), middle, 196, theme.Text, gfx.AlignCenter)
	if g.best.Beaten {
		theme.Label(s, "A new best!", middle, 208, gfx.Mint, gfx.AlignCenter)
	}
	if g.age > guardTicks {
		theme.Prompt(s, "Press "+gfx.ButtonA, 222, g.age)
	}
}

// drawPanel draws everything round the field.
func (g *game) drawPanel(s *gfx.Canvas) {
	b := &g.battle
	s.Sprite(assets.Frame, 0, 0)
	s.TextWith(kit.Number(g.stage+1)+"  "+stages[g.stage].Properties.String("name"), middle, 3, gfx.Cream, centered)

	s.TextWith("Light", leftX, lightY+2, gfx.Silver, centered)
	for i := range lighthouseStrength {
		color := gfx.Slate
		if i < b.lighthouse.strength {
			color = gfx.Yellow
		}
		s.FillCircle(leftX-11+i*11, lightY+20, 3, color)
	}

	s.TextWith("Foes", leftX, armyY+2, gfx.Silver, centered)
	for i := range len(b.army.waiting) {
		s.Sprite(s.Frame(assets.Pips, enemyModel(b.army.waiting[i]).pip), leftX-16+i%3*11, armyY+17+i/3*11)
	}

	g.drawPlayer(s, 0)
	if g.twoPlayers {
		g.drawPlayer(s, 1)
	} else {
		drawBounties(s, playerY+playerHeight)
	}
	s.TextWith("Best", rightX, bestY+3, gfx.Silver, centered)
	s.TextWith(kit.Number(max(g.best.Result, b.score())), rightX, bestY+16, theme.Text, centered)
}

func (g *game) drawPlayer(s *gfx.Canvas, seat int) {
	p, y := &g.battle.players[seat], playerY+seat*playerHeight
	s.TextWith([...]string{"Gold", "Mint"}[seat], rightX, y+2, p.color(), centered)
	s.TextWith(kit.Number(p.score), rightX, y+15, theme.Text, centered)
	for i := range p.lives {
		s.Sprite(s.Frame(assets.Pips, p.pip), rightX-16+i%3*11, y+30+i/3*10)
	}
	for i := range p.stars {
		s.Sprite(s.Frame(assets.Crate, int(starGift)), rightX-17+i*18, y+53)
	}
}

// drawBounties fills the second player's window with what each enemy is worth.
func drawBounties(s *gfx.Canvas, y int) {
	for i, kind := range [...]byte{raider, scout, heavy} {
		m := enemyModel(kind)
		s.Sprite(s.Frame(m.look, 0), rightX-19, y+6+i*22)
		s.Text(kit.Number(m.points), rightX+1, y+9+i*22, gfx.Gray)
	}
}

// drawNotice draws what interrupts the fighting.
func (g *game) drawNotice(s *gfx.Canvas) {
	const delay = guardTicks - 20 // the last blast is seen first
	switch g.state {
	case briefing:
		opening := min(g.age, briefingTicks-g.age)
		theme.Banner(s, "Night "+kit.Number(g.stage+1), stages[g.stage].Properties.String("name"), bannerY, opening)
	case paused:
		theme.Banner(s, "Paused", gfx.ButtonStart+" or Enter carries on", bannerY, g.age)
	case cleared:
		bonus := g.battle.lighthouse.strength * lighthouseBonus
		theme.Banner(s, "Held!", "Lighthouse bonus "+kit.Number(bonus), bannerY, g.age-delay)
	case lost:
		cause := "Out of tanks"
		if g.battle.lighthouse.strength == 0 {
			cause = "Lights out"
		}
		theme.Banner(s, cause, gfx.ButtonA+" or Z: this night again     "+gfx.ButtonB+" or X: give up", bannerY, g.age-delay)
	}
}
