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
	lamp, reach := kit.At(282, 75), kit.Sin(g.scenes.Age()+turnTicks*5/8, turnTicks)
	degrees := 0
	if reach < 0 {
		degrees = 180
	}
	length := (kit.Abs(reach) * gfx.Width * 3 / 2).Int()
	drawBeam(s, lamp, degrees, kit.Lerp(18, 6, length, gfx.Width), length, g.tints.light)
}

func (g *game) drawTitle(s *gfx.Canvas) {
	g.drawCoast(s)
	kit.Draw(s, assets.Logo, kit.At(144, kit.Ease(-40, 46, g.scenes.Age(), 30)))

	if g.hasPartner() {
		g.menu.Draw(s, theme)
	}
	if g.choice() == brawl {
		g.theme.Prompt(s, "Press "+gfx.ButtonA+" to fight for it", 192, g.scenes.Age())
	} else {
		g.theme.Prompt(s, "Press "+gfx.ButtonA+" to guard the light", 192, g.scenes.Age())
	}
	if g.twoPlayers {
		const drive, fire = gfx.ButtonDPad + " drives,", gfx.ButtonA + " fires"
		theme.Controls(s, 205,
			kit.Control{Action: "Gold", Button: g.pads[0].Prompt(drive), Keys: g.pads[0].Prompt(fire)},
			kit.Control{Action: "Mint", Button: g.pads[1].Prompt(drive), Keys: g.pads[1].Prompt(fire)},
		)
	} else {
		g.theme.Controls(s, 205, kit.Control{Action: "Drive", Button: gfx.ButtonDPad}, kit.Control{Action: "Fire", Button: gfx.ButtonA})
	}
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
	if g.scenes.Age() > guardTicks {
		g.theme.Prompt(s, "Press "+gfx.ButtonA, 222, g.scenes.Age())
	}
}

// drawPanel draws everything round the field.
func (g *game) drawPanel(s *gfx.Canvas) {
	b := &g.battle
	s.Sprite(assets.Frame, 0, 0)
	s.TextWith(kit.Number(g.stage+1)+"  "+b.name(), middle, 3, gfx.Cream, centered)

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
	s.TextWith(liveries[seat].name, rightX, y+2, liveries[seat].color, centered)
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
	switch g.scenes.Top() {
	case briefing:
		opening := min(g.scenes.Age(), briefingTicks-g.scenes.Age())
		theme.Banner(s, "Night "+kit.Number(g.stage+1), g.battle.name(), bannerY, opening)
	case paused:
		g.theme.Banner(s, "Paused", gfx.ButtonStart+" carries on", bannerY, g.scenes.Age())
	case cleared:
		bonus := g.battle.lighthouse.strength * lighthouseBonus
		theme.Banner(s, "Held!", "Lighthouse bonus "+kit.Number(bonus), bannerY, g.scenes.Age()-delay)
	case lost:
		cause := "Out of tanks"
		if g.battle.lighthouse.strength == 0 {
			cause = "Lights out"
		}
		g.theme.Banner(s, cause, gfx.ButtonA+": this night again     "+gfx.ButtonB+": give up", bannerY, g.scenes.Age()-delay)
	}
}
