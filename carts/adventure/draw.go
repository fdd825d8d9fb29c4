package adventure

import (
	"vole/cart/kit"
	"vole/carts/adventure/assets"
	"vole/gfx"
)

// A figure is something that stands on the ground, and is drawn by depth: a thing, or else a prop's picture.
type figure struct {
	thing interface {
		draw(s *gfx.Canvas, w *world, l *looks)
	}
	prop gfx.Sprite
	x, y int
}

func (w *world) draw(s *gfx.Canvas, l *looks, shake bool) {
	view := w.camera.View()
	w.drawAir(s, view, l)
	if shake {
		view.X, view.Y = w.camera.Corner()
	}
	s.Camera(view.X, view.Y)
	w.drawGround(s, view, l)
	w.drawShadows(s, view, l)
	w.drawFigures(s, view, l)
	w.drawButterflies(s)
	w.effects.draw(s)
	if w.dark {
		w.drawDarkness(s, view, l)
	}
	w.echo.drawCues(s)
	w.hush.drawTarget(s)
	if next := w.cueAt(w.hero.ahead()); next.kind != noCue && w.cue.kind == noCue {
		x, y := next.place.Pixel()
		l.theme.Label(s, gfx.ButtonA, x+1, y-32+kit.Wave(w.clock, 40, 1), l.theme.Accent, gfx.AlignCenter)
	}
	s.Camera(0, 0)
	if shake {
		w.echo.drawWobble(s, w.heroOnScreen().Y)
	}
	if w.hush.state > waiting && w.echo.manner == mirrored {
		drawRain(s, w.clock)
	}
}

// drawAir draws what is behind the map, and sets the colours of the screen's rows.
func (w *world) drawAir(s *gfx.Canvas, view gfx.Box, l *looks) {
	s.Clear(l.ink)
	switch p := &w.progress; {
	case p.Map == "village" && !p.has("dawn"):
		w.drawHaze(s)
	case p.Map == "peak" && w.dark:
		nightSky.draw(s, w.clock)
	case p.Map == "peak":
		dawnSky.draw(s, w.clock)
		kit.Scroll(s, assets.TitleClouds, w.clock/6, 100-view.Y/8)
		kit.Scroll(s, assets.TitleClouds, w.clock/3+130, 210-view.Y/4)
	}
}

func (w *world) drawGround(s *gfx.Canvas, view gfx.Box, l *looks) {
	for i := range w.tiles.Len() {
		if layer := w.tiles.Layer(i); layer != w.props {
			s.Layer(layer, 0, 0)
		}
	}
	w.drawIce(s, view)
	for i := range w.devices {
		if d := &w.devices[i]; d.flat() && d.box.Overlaps(view) {
			d.draw(s, w, l)
		}
	}
	if w.progress.has("bell") && w.cue.kind == noCue && !w.camera.Sliding() {
		w.echo.drawSteps(s, w)
	}
}

// around returns the part of the map from which something tall may reach into a view.
func around(view gfx.Box) gfx.Box {
	return gfx.Box{X: view.X - 2*tileSize, Y: view.Y, W: view.W + 4*tileSize, H: view.H + 4*tileSize}
}

func (w *world) drawShadows(s *gfx.Canvas, view gfx.Box, l *looks) {
	shadow := func(place kit.Vec, radius int) {
		x, y := place.Pixel()
		s.FillEllipse(x, y+3, radius, radius*2/5, l.ink)
	}
	s.SetBlend(gfx.Shade(l.shadow))
	for cell := range cellsIn(view) {
		if flags := s.TileFlags(s.Tile(w.props, cell.Column, cell.Row)); flags&assets.FlagSolid != 0 {
			shadow(w.grid.Middle(cell).Add(kit.At(1, 3)), 9)
		}
	}
	if !w.hero.falling.Running() {
		shadow(w.hero.place(), 6)
	}
	for i := range w.people {
		shadow(w.people[i].place, 6)
	}
	for i := range w.foes {
		shadow(w.foes[i].place(), 6)
	}
	for i := range w.boars {
		shadow(w.boars[i].place.Add(kit.At(0, 2)), 12)
	}
	for _, sh := range w.shots {
		shadow(sh.place, 3)
	}
	if w.hush.state != absent {
		shadow(w.hush.place, 26-min(w.hush.height, 60)/4)
	}
	s.SetBlend(0)
}

func (w *world) drawFigures(s *gfx.Canvas, view gfx.Box, l *looks) {
	area := around(view)
	for cell := range cellsIn(area) {
		if tile := s.Tile(w.props, cell.Column, cell.Row); tile != 0 {
			prop, box := s.TileSprite(tile), cellBox(cell)
			w.depth.Add(box.Y+tileSize/2, figure{prop: prop, x: box.X + (tileSize-prop.Width())/2, y: box.Y + tileSize - prop.Height()})
		}
	}
	w.addThings(area)
	for f := range w.depth.Sorted() {
		if f.thing != nil {
			f.thing.draw(s, w, l)
		} else {
			s.Sprite(f.prop, f.x, f.y)
		}
	}
}

func (w *world) addThings(area gfx.Box) {
	add := func(place kit.Vec, f figure) {
		if area.Contains(place.Pixel()) {
			w.depth.Add(place.Y.Int(), f)
		}
	}
	for i := range w.devices {
		if d := &w.devices[i]; !d.flat() && !d.hidden {
			add(kit.At(d.box.X, d.box.Y+tileSize/2), figure{thing: d})
		}
	}
	for i := range w.marks {
		add(middleOf(w.marks[i].box), figure{thing: &w.marks[i]})
	}
	for i := range w.people {
		add(w.people[i].place, figure{thing: &w.people[i]})
	}
	for i := range w.foes {
		add(w.foes[i].place(), figure{thing: &w.foes[i]})
	}
	for i := range w.boars {
		add(w.boars[i].place, figure{thing: &w.boars[i]})
	}
	for i := range w.shots {
		add(w.shots[i].place, figure{thing: &w.shots[i]})
	}
	for i := range w.loot {
		add(w.loot[i].place, figure{thing: &w.loot[i]})
	}
	if w.echo.present {
		add(w.loudest(), figure{thing: &w.echo})
	}
	add(w.hero.place(), figure{thing: &w.hero})
	if h := &w.hush; h.state != absent {
		w.depth.Add(h.place.Y.Int()+h.height, figure{thing: h})
	}
}
