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

// A preset is a ready-made collision shape, in quarters of a tile: a box or, if that is empty, a slope.
type preset struct {
	name        string
	box         image.Rectangle
	left, right int
}

func boxPresets() []preset {
	return []preset{
		{name: "Whole tile", box: image.Rect(0, 0, 4, 4)},
		{name: "Bottom half", box: image.Rect(0, 2, 4, 4)},
		{name: "Top half", box: image.Rect(0, 0, 4, 2)},
		{name: "Plank", box: image.Rect(0, 0, 4, 1)},
		{name: "Left half", box: image.Rect(0, 0, 2, 4)},
		{name: "Right half", box: image.Rect(2, 0, 4, 4)},
	}
}

func slopePresets() []preset {
	return []preset{
		{name: "Slope up", right: 4},
		{name: "Slope down", left: 4},
		{name: "Gentle slope up, its foot", right: 2},
		{name: "Gentle slope up, its top", left: 2, right: 4},
		{name: "Gentle slope down, its top", left: 4, right: 2},
		{name: "Gentle slope down, its foot", left: 2},
	}
}

// mask returns the preset on a tile of some size.
func (p preset) mask(size image.Point) mask {
	if p.box.Empty() {
		return mask{cell: size, sloped: true, left: p.left * size.Y / 4, right: p.right * size.Y / 4}
	}
	return mask{cell: size, box: image.Rectangle{Min: times(p.box.Min, size).Div(4), Max: times(p.box.Max, size).Div(4)}}
}

// ownMask returns a tile's mask in a cell that has just the size of its picture, and no offset.
func (e *Editor) ownMask(s *sheet, id int) mask {
	tile := s.tile(id)
	m := e.maskOf(asset.NewCell(s.First+id, 0), &gfx.LayerSpec{TileWidth: tile.Image.Width, TileHeight: tile.Image.Height}, "")
	if box := boxOf(tile.Box()); !m.box.Empty() && !box.Empty() {
		m.box = box
	}
	return m
}

// drawMask shows a mask over a tile that fills a box of the screen.
func (e *Editor) drawMask(art ui.Art, b ui.Box, m mask) {
	r := m.bounds()
	to := image.Rectangle{Min: over(times(r.Min, b.Size()), m.cell), Max: over(times(r.Max, b.Size()), m.cell)}.Add(b.Min)
	stretch(art, to, e.maskPicture(m), 0, 256)
}

// setShape gives each of some tiles the box or the slope that shape returns for it, with the flags that make the game meet that:
// a box needs one, so it gets solid if it has none, and a slope must not be solid.
func (e *Editor) setShape(u *ui.UI, s *sheet, ids []int, shape func(*asset.Tile) mask) {
	alike := map[mask][]int{}
	var masks []mask
	for _, id := range ids {
		m := shape(s.tile(id))
		if alike[m] == nil {
			masks = append(masks, m)
		}
		alike[m] = append(alike[m], id)
		if count := len(s.tile(id).Shapes); count > 1 {
			u.Say(fmt.Sprintf("This replaced the %d shapes of tile %d. Ctrl+Z brings them back.", count, s.First+id))
		}
	}
	for _, m := range masks {
		ids := alike[m]
		switch {
		case m.sloped:
			s.tileset.SetShape(ids, tilemap.Slope(m.cell, m.left, m.right))
		case m.box == image.Rectangle{Max: m.cell} && m.cell == e.tileSize(): // the whole cell needs no shape
			s.tileset.SetShape(ids, tilemap.Shape{})
		default:
			s.tileset.SetShape(ids, tilemap.Shape{Box: m.box})
		}
		if m.box.Empty() {
			e.setFlag(s, ids, e.solidFlag(), false)
		} else {
			e.setFlag(s, slices.DeleteFunc(ids, func(id int) bool { return s.tile(id).Flags(e.flags) != 0 }), e.solidFlag(), true)
		}
	}
}

// inkedBox returns the box around the pixels of a tile that show.
func inkedBox(tile *asset.Tile) mask {
	m := mask{cell: tile.Image.Bounds().Size()}
	for p := range grid.Points(tile.Image.Bounds()) {
		if tile.Image.Pixels[p.Y*tile.Image.Width+p.X].Shows() {
			m.box = m.box.Union(grid.Span(p, p))
		}
	}
	return m
}

func (e *Editor) shapePanel(u *ui.UI, b ui.Box) {
	s, ids := e.sheet(), e.editableIDs()
	row := u.Heading(&b, "Shape of "+e.tilesTitle(ids))
	if len(ids) == 0 {
		note(u, b, "Choose a tile on the left, or drag over several.")
		return
	}
	if u.Flat(row.Last(ui.Small), ui.Action{Name: "No collision", Hint: "takes away the shape, and the flag " + e.solidFlag(), Keys: "Delete Backspace", Icon: "trash"}) {
		e.setShape(u, s, ids, func(*asset.Tile) mask { return mask{} })
	}
	if u.Flat(row.Last(ui.Small), ui.Action{Name: "Fit the box to the picture", Icon: "fit"}) {
		e.setShape(u, s, ids, inkedBox)
	}
	side := min((b.Dx()+1)/6-1, 32)
	e.shapeView(u, b.Top(min(b.Dx(), b.Dy()-2*(side+18)-5*gfx.LineHeight)), s, ids)
	now := e.ownMask(s, ids[0])
	now.bit = 0
	for i, presets := range [...][]preset{boxPresets(), slopePresets()} {
		u.Heading(&b, [...]string{"Boxes", "Slopes"}[i])
		row := b.Top(side)
		for _, p := range presets {
			button := row.Next(side)
			a := ui.Action{Name: p.name, Hint: "give the chosen tiles this shape", On: p.mask(now.cell) == now}
			if u.Button(button, a) {
				e.setShape(u, s, ids, func(tile *asset.Tile) mask { return p.mask(tile.Image.Bounds().Size()) })
			}
			drawPreset(u, button.Centered(16, 16), p, a.On)
		}
	}
	b.Top(2 * ui.Gap)
	text, color := e.describeShape(s.tile(ids[0]))
	u.Clipped(b, func() { u.Paragraph(&b, text, color) })
}

func drawPreset(u *ui.UI, b ui.Box, p preset, on bool) {
	if !u.Drawing {
		return
	}
	m, color := p.mask(b.Size()), ui.Bright
	if on {
		color = ui.Line
	}
	u.Frame(b, ui.Faint)
	for at := range grid.Points(m.bounds()) {
		if m.has(at) {
			u.Fill(ui.At(b.Min.X+at.X, b.Min.Y+at.Y, 1, 1), color)
		}
	}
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
	tile := s.tile(ids[0])
	size := tile.Image.Bounds().Size()
	shown := b.Pad(ui.Gap, ui.Gap).Fitted(size)
	slope, sloped := slopeOf(tile)
	a := ui.Action{Name: "Shape", Hint: "drag out the box that the game meets"}
	if sloped {
		a.Hint = "drag either end of the slope up or down"
	}
	u.Describe(b, a)
	u.Name(shown, a.Name)
	if g := u.Drag(b); g.Moved && g.Button == machine.Click && !shown.Empty() {
		pixel := func(p image.Point) image.Point { return over(times(p.Sub(shown.Min), size), shown.Size()) }
		m := mask{cell: size, sloped: sloped}
		height := max(0, min(size.Y-pixel(u.Pointer.Add(image.Pt(0, shown.Dy()/size.Y/2))).Y, size.Y))
		switch {
		case !sloped:
			m.box = grid.Span(ui.Clamp(pixel(g.Start), tile.Image.Bounds()), ui.Clamp(pixel(u.Pointer), tile.Image.Bounds()))
		case pixel(g.Start).X < size.X/2:
			m.left, m.right = height, slope.Right
		default:
			m.left, m.right = slope.Left, height
		}
		// A click alone would leave a box of one pixel, and a slope with no height is no polygon.
		if sloped && m.left+m.right > 0 || !sloped && !g.Began {
			u.Did = "Change the shape"
			e.setShape(u, s, ids, func(*asset.Tile) mask { return m })
		}
	}
	u.Fill(b, ui.Well)
	art := u.Art(shown)
	art.Checker(shown.Rectangle, max(8, shown.Dx()/size.X))
	stretch(art, shown.Rectangle, tile.Image, 0, 256)
	e.drawMask(art, shown, e.ownMask(s, ids[0]))
	if sloped {
		ends := [...]image.Point{{shown.Min.X, shown.Max.Y - slope.Left*shown.Dy()/size.Y}, {shown.Max.X, shown.Max.Y - slope.Right*shown.Dy()/size.Y}}
		u.Clipped(b, func() {
			u.Segment(ends[0], ends[1], ui.Accent)
			drawHandle(u, ends[0], ui.Accent)
			drawHandle(u, ends[1], ui.Accent)
		})
	}
}
