package mapeditor

import (
	"image"
	"slices"
	"time"

	"vole/gfx"
	"vole/machine"
	"vole/tools/asset"
	"vole/tools/asset/tiled"
	"vole/tools/studio/grid"
	"vole/tools/studio/picture"
	"vole/tools/studio/tilemap"
	"vole/tools/studio/ui"
)

// tick returns the console's tick by which animations play.
func (e *Editor) tick(u *ui.UI) int {
	if e.shown.still {
		return 0
	}
	return ticksNow(u)
}

func ticksNow(u *ui.UI) int { return int(u.Now * machine.TicksPerSecond / time.Second) }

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

// shows reports whether a layer is painted. One that only cart.toml hides or omits shows while it is being edited.
func (e *Editor) shows(l tilemap.Layer) bool {
	return !e.drafted(l).Hidden || l.Shown && l.Node == e.layer.Node
}

// paintMap paints a part of the map as the game has it.
func (e *Editor) paintMap(p *painter, area image.Rectangle, step int) {
	p.begin(e.draft, area, step, "", p.tileLook)
	var planes [][2]float64 // the parallax of each
	pictures := false       // an image layer has been painted
	for _, l := range e.layers {
		switch layer := e.drafted(l); {
		case !e.shows(l):
		case l.Cells != nil:
			parallax := [2]float64{layer.ParallaxX, layer.ParallaxY}
			with := ink{tint: layer.Tint, blends: layer.Tint != asset.Untinted || slices.Contains(planes, parallax), mixed: new([mixtures]mixture)}
			if !slices.Contains(planes, parallax) {
				planes = append(planes, parallax)
			}
			with.plane = uint8(slices.Index(planes, parallax) + 1)
			if background := e.draft.Level.Background; layer.Tint < asset.Opaque && background >= asset.Opaque && len(planes) == 1 && !pictures {
				with.background = background
			}
			p.paintCells(layer.Layer, l.Cells.Block, e.reach, &with)
		case layer.Image != nil:
			p.paintImage(layer.Layer)
			pictures = true
		default:
			e.paintObjects(p, layer.Objects)
		}
	}
}

// paintObjects paints tile objects. Another object whose class is the name of a picture
// gets that picture's first frame, standing on its bottom edge or on its first point.
func (e *Editor) paintObjects(p *painter, objects []tiled.DraftObject) {
	near := p.area.Inset(-256)
	for i := range objects {
		switch o := &objects[i]; {
		case o.Hidden:
		case o.Image != nil:
			p.paintObject(o)
		case o.Class != "" && image.Pt(o.X, o.Y).In(near):
			if m := e.likeness(o.Class); m != nil {
				foot := image.Pt(o.X+o.Width/2, o.Y+o.Height)
				if isPath(o) {
					foot = onMap(o, image.Point(o.Points[0]))
				}
				p.draw(m, 0, foot.Sub(image.Pt(m.Width/2, m.Height)), &plainInk)
			}
		}
	}
}

// seenIn returns the map's pixels that a part of the screen shows.
func seenIn(view *ui.View, clip image.Rectangle) image.Rectangle {
	return image.Rectangle{Min: view.At(clip.Min), Max: view.At(clip.Max.Sub(image.Pt(1, 1))).Add(image.Pt(1, 1))}
}
