package mapeditor

import (
	"image"
	"time"

	"vole/gfx"
	"vole/machine"
	"vole/tools/asset"
	"vole/tools/studio/grid"
	"vole/tools/studio/picture"
	"vole/tools/studio/ui"
)

// tick returns the console's tick by which animations play.
func (e *Editor) tick(u *ui.UI) int {
	if e.shown.still {
		return 0
	}
	return int(u.Now * machine.TicksPerSecond / time.Second)
}

func (e *Editor) drawMap(u *ui.UI) ui.Art {
	art := e.view.Backdrop(u)
	if art.Clip.Empty() {
		return art
	}
	if e.shown.grid && e.square() { // dark lines alone wouldn't show where the map is empty
		e.view.Grid(art, e.origin(), e.tileSize(), picture.RGBA(255, 255, 255, 36))
	}
	e.drawBackground(art)
	p, seen := &e.painter, seenIn(&e.view, art.Clip)
	p.tick = e.tick(u)
	e.paintMap(p, seen, e.view.Step())
	p.finish(art, e.view.At, false)
	u.Moving = u.Moving || p.animated && !e.shown.still
	if e.shown.collision || e.flag != "" {
		e.paintCollision(&e.overlay, seen, e.view.Step())
		e.overlay.finish(art, e.view.At, true)
	}
	if e.shown.grid {
		e.drawGrid(art)
	}
	if e.shown.guides {
		e.drawGuides(art)
	}
	return art
}

func (e *Editor) drawBackground(art ui.Art) {
	if background := e.draft.Level.Background; background != 0 {
		art.Fill(art.Clip, screenColor(background))
	}
}

// drawStamp shows the stamp, faintly, with its top left corner on a cell. A very large one is left to its outline.
func (e *Editor) drawStamp(art ui.Art, corner image.Point) {
	if art.Clip.Empty() || len(e.stamp.Cells) > 4096 {
		return
	}
	for at := range grid.Points(e.stamp.Bounds()) {
		if l := e.painter.tileLook(e.stamp.At(at)); l.picture != nil {
			size, _, _, _ := l.flip.Walk(l.picture.Width, l.picture.Height)
			place := image.Rectangle{Max: size}.Add(e.cellRect(corner.Add(at)).Min).Add(l.corner)
			stretch(art, e.view.ScreenBox(place).Rectangle, l.picture, l.flip, 196)
		}
	}
}

// minimapHeight returns the room that the minimap takes at the top of a panel.
func (e *Editor) minimapHeight(panel ui.Box) int {
	size := e.bounds().Size()
	return max(ui.Row, min(panel.Dy()/7, panel.Dx()*size.Y/max(1, size.X))) + ui.Gap
}

// minimap shows the whole map with a frame around what is in view. Pressing on it moves the view there.
func (e *Editor) minimap(u *ui.UI, b ui.Box) {
	b.Bottom(ui.Gap / 2)
	whole := e.bounds()
	step := max(1, (whole.Dx()+b.Dx()-1)/b.Dx(), (whole.Dy()+b.Dy()-1)/max(1, b.Dy()))
	shown := b.Centered(max(1, whole.Dx()/step), max(1, whole.Dy()/step))
	at := func(p image.Point) image.Point { return p.Sub(shown.Min).Mul(step).Add(image.Pt(step, step).Div(2)) }
	u.Describe(b, ui.Action{Name: "Minimap", Hint: "click or drag to look at another part of the map"})
	u.Name(shown, "Minimap")
	if u.Drag(b).Moved {
		e.view.Center(ui.Clamp(at(u.Pointer), whole))
	}
	if !u.Drawing {
		return
	}
	u.Fill(b, ui.Well)
	art := u.Art(shown)
	art.Fill(art.Clip, u.Color(ui.Raised))
	e.drawBackground(art)
	e.paintMap(&e.overview, image.Rectangle{Min: at(shown.Min), Max: at(shown.Max)}, step)
	e.overview.finish(art, at, false)
	if seen := e.view.Seen().Intersect(whole); seen != whole && !seen.Empty() {
		frame := ui.Box{Rectangle: image.Rectangle{Min: seen.Min.Div(step), Max: seen.Max.Div(step)}.Add(shown.Min)}
		frame = frame.Centered(max(3, frame.Dx()), max(3, frame.Dy()))
		u.Clipped(b, func() {
			u.Frame(frame.Pad(-1, -1), ui.Line)
			u.Frame(frame, ui.Accent)
		})
	}
}

// drawProblem cuts a line off the top of b, if there is a fault in the map that would stop a build.
func drawProblem(u *ui.UI, b *ui.Box, problem error) {
	if problem == nil {
		return
	}
	text := "The game won't build: " + problem.Error() + "."
	lines := u.Wrap(text, b.Dx()-ui.Row-ui.Gap)
	strip := b.Top(min(len(lines), 3)*gfx.LineHeight + 2*ui.Gap)
	u.Fill(strip, ui.Line)
	u.Describe(strip, ui.Action{Name: "Problem", Hint: problem.Error()})
	strip = strip.Pad(0, ui.Gap)
	u.Icon(strip.Left(ui.Row), "warning", ui.Warning)
	for _, line := range lines[:min(len(lines), 3)] {
		u.Text(strip.Top(gfx.LineHeight), line, ui.Warning)
	}
}

// importedColor returns one of the console's named colours as the importer's kind.
func importedColor(c gfx.Color, alpha uint8) asset.Color {
	rgb := namedColors[c]
	return asset.RGBA(rgb.R, rgb.G, rgb.B, alpha)
}

var namedColors = gfx.DefaultPalette()
