package mapeditor

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"vole/gfx"
	"vole/machine"
	"vole/tools/asset"
	"vole/tools/studio/grid"
	"vole/tools/studio/tilemap"
	"vole/tools/studio/ui"
)

// A placing converts between the pixels of a cell and those of the screen, where its tile's picture is shown. The picture may be larger than the cell.
type placing struct {
	picture image.Rectangle // from the cell's corner
	shown   ui.Box
}

func (p placing) screen(at image.Point) image.Point {
	return over(times(at.Sub(p.picture.Min), p.shown.Size()), p.picture.Size()).Add(p.shown.Min)
}

func (p placing) pixel(at image.Point) image.Point {
	return over(times(at.Sub(p.shown.Min), p.picture.Size()), p.shown.Size()).Add(p.picture.Min)
}

// pictureIn returns where a tile's picture is, from the corner of a cell that shows it.
func (e *Editor) pictureIn(s *sheet, id int) image.Rectangle {
	return e.draft.PlaceIn(asset.NewCell(s.First+id, 0), image.Rectangle{Max: e.cellSize()})
}

// drawMask shows what the game meets of a tile that fills a box of the screen.
func (e *Editor) drawMask(art ui.Art, b ui.Box, s *sheet, id int) {
	m, place := e.maskOf(asset.NewCell(s.First+id, 0), ""), placing{e.pictureIn(s, id), b}
	r := m.bounds()
	if r.Empty() {
		return
	}
	// A mask with more pixels has a finer edge, which hides less of the tile.
	scale := max(1, min(b.Dx()/place.picture.Dx(), 4, 256/max(r.Dx(), r.Dy(), m.cell.X, m.cell.Y)))
	m.cell, m.box = m.cell.Mul(scale), image.Rectangle{Min: m.box.Min.Mul(scale), Max: m.box.Max.Mul(scale)}
	m.left, m.right, m.hexSide = m.left*scale, m.right*scale, m.hexSide*scale
	stretch(art, image.Rectangle{Min: place.screen(r.Min), Max: place.screen(r.Max)}, e.maskPicture(m), 0, 256)
}

// setShape gives each of some tiles the box or the slope that shape returns for it, with the flags that make the game meet that:
// a box needs one, so it gets solid if it has none, and a slope must not be solid.
func (e *Editor) setShape(u *ui.UI, s *sheet, ids []int, shape func(id int) mask) {
	// A shape is written from the corner of the tile's picture.
	type placed struct {
		mask
		corner image.Point
	}
	alike := map[placed][]int{}
	var shapes []placed
	for _, id := range ids {
		m := placed{shape(id), e.pictureIn(s, id).Min}
		if alike[m] == nil {
			shapes = append(shapes, m)
		}
		alike[m] = append(alike[m], id)
		if count := len(s.tile(id).Shapes); count > 1 {
			u.Say(fmt.Sprintf("This replaced the %d shapes of tile %d. Ctrl+Z brings them back.", count, s.First+id))
		}
	}
	for _, m := range shapes {
		ids, cell := alike[m], image.Rectangle{Max: e.cellSize()}
		switch {
		case m.sloped:
			s.tileset.SetShape(ids, tilemap.Slope(cell.Sub(m.corner), m.left, m.right))
		case m.box == cell: // the whole cell needs no shape
			s.tileset.SetShape(ids, tilemap.Shape{})
		default:
			s.tileset.SetShape(ids, tilemap.Shape{Box: m.box.Sub(m.corner)})
		}
		if m.box.Empty() {
			e.setFlag(s, ids, e.solidFlag(), false)
		} else {
			e.setFlag(s, slices.DeleteFunc(ids, func(id int) bool { return s.tile(id).Flags(e.flags) != 0 }), e.solidFlag(), true)
		}
	}
}

// inked returns the box around the pixels of a picture that show.
func inked(m *asset.Image) (box image.Rectangle) {
	for p := range grid.Points(m.Bounds()) {
		if m.Pixels[p.Y*m.Width+p.X].Shows() && !p.In(box) {
			box = box.Union(grid.Span(p, p))
		}
	}
	return box
}

func (e *Editor) shapePanel(u *ui.UI, b ui.Box) {
	s, ids := e.sheet(), e.editableIDs()
	row := u.Heading(&b, e.about("Shape", ids))
	if len(ids) == 0 {
		note(u, b, "Choose a tile on the left, or drag over several.")
		return
	}
	if u.Flat(row.Last(ui.Small), ui.Action{Name: "No collision", Hint: "takes away the shape, and the flag " + e.solidFlag(), Keys: "Delete Backspace", Icon: "trash"}) {
		e.setShape(u, s, ids, func(int) mask { return mask{} })
	}
	if u.Flat(row.Last(ui.Small), ui.Action{Name: "Fit the box to the picture", Icon: "fit"}) {
		e.setShape(u, s, ids, func(id int) mask { return mask{box: inked(s.tile(id).Image).Add(e.pictureIn(s, id).Min)} })
	}
	side := min((b.Dx()+1)/6-1, 32)
	e.shapeView(u, b.Top(min(b.Dx(), b.Dy()-2*(side+18)-5*gfx.LineHeight)), s, ids)
	now := e.maskOf(asset.NewCell(s.First+ids[0], 0), "")
	now.bit, now.layout, now.hexSide = 0, gfx.Orthogonal, 0
	for i, presets := range [...][]preset{boxPresets(), slopePresets()} {
		u.Heading(&b, [...]string{"Boxes", "Slopes"}[i])
		row := b.Top(side)
		for _, p := range presets {
			button := row.Next(side)
			a := ui.Action{Name: p.name, Hint: "give the chosen tiles this shape", On: p.mask(now.cell) == now}
			if p.box.Empty() && !e.square() {
				a.Hint, a.Off = "the game meets slopes only in a map of square cells", true
			}
			if u.Button(button, a) {
				e.setShape(u, s, ids, func(int) mask { return p.mask(now.cell) })
			}
			drawPreset(u, button.Centered(16, 16), p, a)
		}
	}
	b.Top(2 * ui.Gap)
	text, color := e.describeShape(s.tile(ids[0]))
	u.Clipped(b, func() { u.Paragraph(&b, text, color) })
}

// describeShape says what the game does with a tile.
func (e *Editor) describeShape(tile *asset.Tile) (string, gfx.Color) {
	slope, sloped := slopeOf(tile)
	box, flags := tile.Box(), strings.Join(e.flagsOf(tile), ", ")
	switch {
	case sloped && tile.HasFlag(e.solidFlag()):
		return "This slope is also " + e.solidFlag() + ", so the game meets the whole box around it. Click a slope to mend that.", ui.Warning
	case sloped:
		return fmt.Sprintf("A slope from %d to %d pixels high. A motion.World meets it, given motion.Slopes of the map's Info.", slope.Left, slope.Right), ui.Muted
	case flags == "" && len(tile.Shapes) > 0:
		return "It has a box and no flag, so nothing meets it. Give it a flag.", ui.Warning
	case flags == "":
		return "Nothing meets this tile. Click a shape, or drag out a box on its picture.", ui.Muted
	case boxOf(box).Empty():
		return "The whole cell is " + flags + ". Drag on the picture for a smaller box.", ui.Muted
	}
	return fmt.Sprintf("A box of %d×%d at %d, %d is %s.", box.W, box.H, box.X, box.Y, flags), ui.Muted
}

// shapeView shows the first of some tiles large. A drag on it moves the nearer end of its slope, or else draws a box.
func (e *Editor) shapeView(u *ui.UI, b ui.Box, s *sheet, ids []int) {
	tile, cell := s.tile(ids[0]), e.cellSize()
	place := placing{e.pictureIn(s, ids[0]), b.Pad(ui.Gap, ui.Gap).Fitted(tile.Image.Bounds().Size())}
	shown := place.shown
	slope, sloped := slopeOf(tile)
	ends := [...]image.Point{place.screen(image.Pt(0, cell.Y-slope.Left)), place.screen(image.Pt(cell.X, cell.Y-slope.Right))}
	a := ui.Action{Name: "Shape", Hint: "drag out the box that the game meets"}
	if sloped {
		a.Hint = "drag either end of the slope up or down"
	}
	u.Describe(b, a)
	u.Name(shown, a.Name)
	if g := u.Drag(b); g.Moved && g.Button == machine.Click {
		m := mask{sloped: sloped}
		height := max(0, min(cell.Y-place.pixel(u.Pointer.Add(image.Pt(0, shown.Dy()/place.picture.Dy()/2))).Y, cell.Y))
		switch {
		case !sloped:
			m.box = grid.Span(ui.Clamp(place.pixel(g.Start), place.picture), ui.Clamp(place.pixel(u.Pointer), place.picture))
		case 2*g.Start.X < ends[0].X+ends[1].X:
			m.left, m.right = height, slope.Right
		default:
			m.left, m.right = slope.Left, height
		}
		// A click alone would leave a box of one pixel, and a slope with no height is no polygon.
		if sloped && m.left+m.right > 0 || !sloped && !g.Began {
			u.Did = "Change the shape"
			e.setShape(u, s, ids, func(int) mask { return m })
		}
	}
	u.Fill(b, ui.Well)
	art := u.Art(shown)
	art.Checker(shown.Rectangle, max(8, shown.Dx()/place.picture.Dx()))
	stretch(art, shown.Rectangle, tile.Image, 0, 256)
	e.drawMask(art, shown, s, ids[0])
	if sloped {
		u.Clipped(b, func() {
			u.Segment(ends[0], ends[1], ui.Accent)
			drawHandle(u, ends[0], ui.Accent)
			drawHandle(u, ends[1], ui.Accent)
		})
	}
}
