package tanks

import (
	"vole/cart/kit"
	"vole/carts/tanks/assets"
	"vole/gfx"
)

// drawBrawl draws the arena, with a window for each seat on the side of its home.
func (g *game) drawBrawl(s *gfx.Canvas) {
	s.Sprite(assets.Frame, 0, 0)
	s.Push()
	s.Clip(0, 0, fieldX-3, gfx.Height) // the right column's windows again
	s.SpriteWith(assets.Frame, 0, 0, gfx.Options{FlipX: true})
	s.Pop()
	s.TextWith(g.battle.name(), middle, 3, gfx.Cream, centered)
	s.TextWith("First to", leftX, bestY+3, gfx.Silver, centered)
	s.TextWith(kit.Number(wrecksToWin), leftX, bestY+16, theme.Text, centered)
	s.TextWith("Round", rightX, bestY+3, gfx.Silver, centered)
	s.TextWith(kit.Number(g.stage+1), rightX, bestY+16, theme.Text, centered)
	for seat := range g.battle.players {
		g.drawSeat(s, seat)
	}
	g.battle.draw(s, g.tints)
	g.drawBrawlNotice(s)
}

func (g *game) drawSeat(s *gfx.Canvas, seat int) {
	p, livery := &g.battle.players[seat], liveries[seat]
	x, y := leftX, playerY
	if p.home.column > fieldCells/2 {
		x = rightX
	}
	if p.home.row > fieldCells/2 {
		y += playerHeight
	}
	switch pad := g.pads[seat]; {
	case p.seated():
		s.TextWith(livery.name, x, y+2, livery.color, centered)
		s.TextWith(kit.Number(p.wrecks), x+1, y+14, theme.Text, gfx.TextOptions{Scale: 2, Align: gfx.AlignCenter})
		s.TextWith("Won "+kit.Number(p.rounds), x, y+40, gfx.Silver, centered)
		for i := range p.stars {
			s.Sprite(s.Frame(assets.Crate, int(starGift)), x-17+i*18, y+55)
		}
	case hasPlayer(pad):
		s.TextWith(livery.name, x, y+2, livery.color, centered)
		s.Sprite(s.Frame(livery.look, 0), x-8, y+18)
		color := theme.Text
		if kit.Blink(g.scenes.Age(), 45) {
			color = theme.Accent
		}
		s.TextWith(pad.Prompt(gfx.ButtonA), x, y+42, color, centered)
		s.TextWith("joins", x, y+54, color, centered)
	default:
		s.TextWith("Free", x, y+30, gfx.Slate, centered)
	}
}

func (g *game) drawBrawlNotice(s *gfx.Canvas) {
	const delay = guardTicks - 20 // the last blast is seen first
	switch age := g.scenes.Age(); g.scenes.Top() {
	case briefing:
		drawFieldBanner(s, theme, "Round "+kit.Number(g.stage+1), g.battle.name(), min(age, briefingTicks-age))
	case paused:
		drawFieldBanner(s, g.theme, "Paused", gfx.ButtonStart+" carries on   "+gfx.ButtonSelect+" leaves", age)
	case decided:
		colors := theme
		colors.Accent = liveries[g.champion].color
		next := arenas[(g.stage+1)%len(arenas)]
		drawFieldBanner(s, colors, liveries[g.champion].name+" wins!", "Next: "+next.Properties.String("name"), age-delay)
	case fighting:
		if g.battle.seats() == 1 {
			theme.Label(s, "Waiting for a rival", middle, fieldY+fieldSize-28, theme.Text, gfx.AlignCenter)
		}
	}
}

// drawFieldBanner keeps a banner off the seats' windows, which people are looking at between rounds.
func drawFieldBanner(s *gfx.Canvas, colors kit.Theme, title, subtitle string, age int) {
	s.Push()
	s.Clip(fieldX, fieldY, fieldSize, fieldSize)
	colors.Banner(s, title, subtitle, bannerY, age)
	s.Pop()
}
