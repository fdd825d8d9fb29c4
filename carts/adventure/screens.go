package adventure

import (
	"path"

	"vole/cart/kit"
	"vole/carts/adventure/assets"
	"vole/gfx"
)

const (
	roadY = 228 // in the picture of the valley

	captionTicks     = 170
	endingGuardTicks = 200     // so that a stray press doesn't skip the ending
	muddleTicks      = 30 * 60 // in one room, between reminders that it can be tried again
)

// drawValley draws the title's picture: before dawn or, at the end, in full day.
func (g *game) drawValley(s *gfx.Canvas, day bool) {
	const top = gfx.Height - 150
	if day {
		daySky.draw(s, g.clock)
		sun := kit.Ease(170, 112, g.scenes.Age(), 240)
		s.FillCircle(86, sun, 22, gfx.Yellow)
		s.FillCircle(86, sun, 19, gfx.Cream)
	} else {
		dawnSky.draw(s, g.clock)
	}
	kit.Scroll(s, assets.TitleClouds, g.clock/12, 96)
	s.Sprite(assets.TitleValley, 0, top)
	s.Clip(96, top+107, 108, 12) // the mere ripples
	s.ScrollRows(top+107, 12, gfx.StretchEdges, func(y int) int { return kit.Wave(g.clock+14*y, 90, 1) })
	s.NoClip()
	drawGreatBell(s, 266, top+73, g.clock, day)
}

// drawTitle draws the logo over the valley, where the lamb walks along the road and its echo follows.
func (g *game) drawTitle(s *gfx.Canvas) {
	g.drawValley(s, false)
	x := kit.Wrap(g.clock/2+130, gfx.Width+100) - 20
	for i, swap := range [...]gfx.Table{0, g.looks.ghost} {
		pose{x: x - 44*i, y: roadY, facing: east, stride: g.clock + 1}.draw(s, gfx.Options{Swap: swap})
	}
	for i := 1; i < 5; i++ {
		s.Sprite(s.Frame(assets.EffectsMote, 3-(i+2)/2), x-4-8*i, roadY-2+kit.Wave(g.clock+9*i, 40, 1))
	}
	kit.Draw(s, assets.TitleLogo, kit.At(middle, kit.Along(kit.Bounce, -40, 48, g.clock, 50)))
}

// drawGreatBell draws the village's bell, hanging from x, y.
func drawGreatBell(s *gfx.Canvas, x, y, clock int, ringing bool) {
	options := gfx.Options{PivotY: -12}
	if ringing {
		options.Angle = (kit.Sin(clock, 80) / 2).Float()
	}
	s.SpriteWith(assets.ThingsBell, x-assets.ThingsBell.Width()/2, y-1, options)
}

func (g *game) drawControls(s *gfx.Canvas) {
	line := gfx.ButtonDPad + " " + g.words.Get("walk") + "    " + gfx.ButtonA + " " + g.words.Get("act") + "    " + gfx.ButtonB + " " + g.words.Get("ring")
	y := 4
	if g.scenes.Top() == paused {
		y = gfx.Height - 26
	}
	g.looks.theme.Label(s, line, middle, y, g.looks.theme.Text, gfx.AlignCenter)
}

func (g *game) drawEnding(s *gfx.Canvas) {
	p, theme, age := &g.world.progress, g.looks.theme, g.scenes.Age()
	g.drawValley(s, true)
	for i := range folk {
		hop := max(kit.Wave(age+11*i, 36, 4), 0)
		s.Sprite(s.Frame(assets.PeopleFolk, i*folkFrames), [...]int{48, 74, 100, 190, 216, 242}[i], roadY-22-hop)
	}
	for i, swap := range [...]gfx.Table{0, g.looks.ghost} {
		hop := max(kit.Wave(age-10*i, 44, 7), 0)
		s.SpriteWith(s.Frame(assets.LambCheer, 0), 133+24*i, roadY-18-hop, gfx.Options{Swap: swap})
	}
	s.Sprite(s.FrameAt(assets.FoesHushFly, age), kit.Ease(340, 218, age, 200), 66+kit.Wave(age, 28, 2))
	g.looks.headline(s, g.words.Get("end"), kit.Along(kit.Bounce, -30, 14, age, 60))
	lines := [...]string{
		g.words.Fill("end.thanks", "name", p.Name),
		g.words.Fill("end.time", "time", minutes(p.Ticks)),
		g.words.Fill("end.hearts", "count", kit.Number(p.Hearts-firstHearts), "all", kit.Number(mostHearts-firstHearts)),
	}
	for i, line := range lines[:kit.Clamp(age/50-1, 0, len(lines))] {
		theme.Label(s, line, middle, 46+14*i, theme.Text, gfx.AlignCenter)
	}
}

// drawStatus draws hearts and pennies over the world, and at first the name of the place.
func (g *game) drawStatus(s *gfx.Canvas) {
	w, theme := &g.world, g.looks.theme
	if w.cue.kind != noCue && w.cue.subject != "pedlar" {
		return
	}
	s.FillRoundRect(2, 2, 10*w.progress.Hearts+5, 13, 4, theme.Panel)
	s.FillRoundRect(gfx.Width-38, 2, 36, 13, 4, theme.Panel)
	for i := range w.progress.Hearts {
		frame, y := 0, 4
		if i >= w.hero.health {
			frame = 1
		} else if w.hero.health == 1 {
			y += kit.Wave(g.clock, 24, 1)
		}
		s.Sprite(s.Frame(assets.ThingsHeart, frame), 5+10*i, y)
	}
	s.Sprite(s.Frame(assets.ThingsPenny, 0), gfx.Width-35, 3)
	theme.Label(s, kit.Digits(w.progress.Pennies, 3), gfx.Width-23, 3, theme.Text, gfx.AlignLeft)
	w.hush.drawHealth(s, theme)

	switch {
	case g.scenes.Top() != playing || w.cue.kind != noCue:
	case w.clock < captionTicks && w.announced:
		g.looks.headline(s, g.placeName(), kit.Ease(-30, 26, min(w.clock, captionTicks-w.clock), 25))
	case w.roomClock > muddleTicks && w.roomClock%muddleTicks < 240 && w.puzzling():
		theme.Label(s, g.words.Get("stuck"), middle, gfx.Height-16, theme.Accent, gfx.AlignCenter)
	}
}

func (g *game) placeName() string { return g.words.Get(path.Base(g.world.progress.Map)) }

// drawBelongings draws a shelf of what the hero has, with a shadow for each thing that is still to find.
func (g *game) drawBelongings(s *gfx.Canvas) {
	const pitch, y = 24, 62
	things := [...]string{"bell", "crook", "lantern", "amber", "jade", "violet", "tea"}
	left := middle - len(things)*pitch/2
	g.looks.headline(s, g.placeName(), 28)
	s.NineSlice(assets.ThingsFrame, left-6, y-3, len(things)*pitch+12, 36, 8)
	for i, thing := range things {
		s.SpriteWith(icon(s, thing), left+i*pitch+4, y+7, gfx.Options{Silhouette: !g.world.progress.has(thing), Color: g.looks.theme.Edge})
	}
}
