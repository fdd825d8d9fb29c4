package adventure

import (
	"vole/cart/kit"
	"vole/cart/kit/ui"
	"vole/gfx"
	"vole/machine"
)

const (
	middle       = gfx.Width / 2
	faintedTicks = 70 // before its menu appears
)

func (g *game) updateTitle(m *machine.Machine) {
	g.menu.Y = 104
	menu := g.menu.Begin(m)
	if menu.Button(g.words.Get("play")) {
		g.load(m)
		g.open(choosing)
	}
	if menu.Button(g.words.Get("options")) {
		g.open(options)
	}
}

func (g *game) updateOptions(m *machine.Machine) {
	before := g.settings
	g.menu.Y = 104
	menu := g.menu.Begin(m)
	menu.Option(g.words.Get("language"), &g.settings.Language, g.words.Languages...)
	menu.Slider(g.words.Get("music"), &g.settings.Music, loudest)
	menu.Slider(g.words.Get("sounds"), &g.settings.Sounds, loudest)
	menu.Toggle(g.words.Get("shake"), &g.settings.Shake)
	if menu.Button(g.words.Get("back")) || menu.Cancelled() {
		g.close()
	}
	if g.settings != before {
		g.applySettings(m)
		m.Slot("settings").Save(g.settings)
	}
}

// updateTales lists the save slots, to play one or to erase one.
func (g *game) updateTales(m *machine.Machine) {
	toErase, anyTale := g.scenes.Top() == erasing, false
	menu := g.menu.Begin(m)
	for i := range g.tales {
		p := &g.tales[i]
		anyTale = anyTale || p.Name != ""
		switch {
		case p.Name == "" && toErase:
			menu.Label(g.describe(i))
		case !menu.Button(g.describe(i)):
		case toErase:
			g.tale = i
			g.open(confirming)
		case p.Name == "":
			g.tale = i
			g.entry = ui.NameEntry{Style: menu.Style, Name: g.words.Get("naming.first"), Letters: g.words.Get("naming.letters"), Y: 104}
			g.open(naming)
		default:
			g.tale = i
			g.start(loadTale(m, i))
		}
	}
	if anyTale && !toErase && menu.Button(g.words.Get("erase")) {
		g.open(erasing)
	}
	if menu.Button(g.words.Get("back")) || menu.Cancelled() {
		g.close()
	}
}

func (g *game) describe(tale int) string {
	p, number := &g.tales[tale], kit.Number(tale+1)+".  "
	if p.Name == "" {
		return number + g.words.Get("slot.empty")
	}
	if p.has("dawn") {
		number += "★ "
	}
	return number + p.Name + "  ♥" + kit.Number(p.Hearts) + "  ♪" + kit.Number(p.chimes()) + "  " + g.words.Get(p.Map) + "  " + minutes(p.Ticks)
}

func minutes(ticks int) string {
	seconds := ticks / machine.TicksPerSecond
	return kit.Number(seconds/60) + ":" + kit.Digits(seconds%60, 2)
}

func (g *game) updateConfirming(m *machine.Machine) {
	menu := g.menu.Begin(m)
	if menu.Button(g.words.Get("erase.no")) || menu.Cancelled() {
		g.close()
	}
	if menu.Button(g.words.Get("erase.yes")) {
		taleSlot(m, g.tale).Erase()
		g.load(m)
		g.close()
		g.close()
	}
}

func (g *game) updateNaming(m *machine.Machine) {
	if g.entry.Update(m) {
		g.start(newProgress(g.entry.Name))
	} else if g.entry.Cancelled() {
		g.close()
	}
}

func (g *game) start(p progress) {
	g.world = world{progress: p}
	g.scenes.Go(playing, kit.Transition{Pattern: kit.Diamonds, Ticks: 30, Color: g.looks.ink})
}

func (g *game) updatePaused(m *machine.Machine) {
	g.menu.Y = 104
	menu := g.menu.Begin(m)
	if menu.Button(g.words.Get("resume")) || menu.Cancelled() {
		g.close()
	}
	if g.world.progress.Map != "village" {
		if menu.Button(g.words.Get("retry")) {
			g.reopen()
		}
		if menu.Button(g.words.Get("home")) {
			g.travel("village")
		}
	}
	if menu.Button(g.words.Get("options")) {
		g.open(options)
	}
	if menu.Button(g.words.Get("leave")) {
		g.save(m)
		g.scenes.Go(title, g.looks.dissolve())
	}
}

func (g *game) updateFainted(m *machine.Machine) {
	g.world.idle(m)
	if g.scenes.Age() < faintedTicks {
		return
	}
	g.menu.Y = 150
	menu := g.menu.Begin(m)
	if menu.Button(g.words.Get("again")) {
		g.reopen()
	}
	if menu.Button(g.words.Get("home")) {
		g.travel("village")
	}
}

// drawMenu draws the top scene's menu, and what goes with it.
func (g *game) drawMenu(s *gfx.Canvas) {
	theme, heading := g.looks.theme, ""
	switch g.scenes.Top() {
	case playing, ending:
		return
	case title:
		heading = g.words.Get("tagline")
		g.drawControls(s)
	case choosing:
		heading = g.words.Get("slots")
	case erasing:
		heading = g.words.Get("erase.which")
	case confirming:
		heading = g.words.Fill("erase.sure", "name", g.tales[g.tale].Name)
	case naming:
		theme.Label(s, g.words.Get("naming"), middle, 86, theme.Text, gfx.AlignCenter)
		g.entry.Draw(s, theme)
		return
	case paused:
		g.looks.dim(s)
		g.drawBelongings(s)
		g.drawControls(s)
	case fainted:
		g.looks.dim(s)
		s.Camera(g.world.camera.Corner())
		g.world.hero.draw(s, &g.world, &g.looks)
		s.Camera(0, 0)
		g.looks.headline(s, g.words.Get("fainted"), kit.Ease(-30, 60, g.scenes.Age(), 40))
		if g.scenes.Age() <= faintedTicks {
			return
		}
	}
	theme.Label(s, heading, middle, 86, theme.Text, gfx.AlignCenter)
	g.menu.Draw(s, theme)
}
