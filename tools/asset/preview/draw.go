package preview

import (
	"fmt"
	"image"
	"image/color"
	"slices"

	"vole/gfx"
	"vole/gfx/picture"
	"vole/tools/asset"
	"vole/tools/asset/colors"
	"vole/tools/asset/load"
	"vole/tools/asset/palette"
)

// maxPixels is the largest picture drawn: 512×512 tiles of 32 pixels.
const maxPixels = 256 << 20

// Len returns how many pictures the asset has: its frames, or its levels.
func (p *Preview) Len() int {
	switch p.Kind {
	case load.Picture:
		return len(p.Picture.Frames)
	case load.Map:
		return len(p.World.Levels)
	}
	return 1
}

// Draw returns one of the asset's pictures, counting from 0, at 1:1 with transparency.
func (p *Preview) Draw(index int) (image.Image, error) {
	if index < 0 || index >= p.Len() {
		if p.Len() == 1 {
			return nil, fmt.Errorf("%s: there is no frame %d: its only one is 0", p.Path, index)
		}
		return nil, fmt.Errorf("%s: there is no frame %d: it has 0 to %d", p.Path, index, p.Len()-1)
	}
	switch p.Kind {
	case load.Picture:
		return p.drawImage(p.Picture.Frames[index].Image), nil
	case load.Map:
		return p.drawLevel(p.baked.Levels[index])
	case load.Layout:
		return p.drawWorld()
	case load.Palette:
		return p.drawPalette(), nil
	case load.Font:
		return p.drawFont()
	}
	return nil, fmt.Errorf("%s: it is a sound, and has no picture", p.Path)
}

func (p *Preview) assign(images []*asset.Image) *colors.Assignment {
	base := gfx.DefaultPalette()
	for _, m := range images { // as if the cart had the artist's palette
		for i, index := range m.Indices {
			if m.Pixels[i].Shows() {
				base[index] = m.Pixels[i].RGB()
			}
		}
	}
	assignment := colors.Assign(base, 0, []colors.Source{{Images: images}})
	for _, note := range assignment.Notes {
		p.Notes.Add("%s", note.Text)
	}
	return assignment
}

func (p *Preview) drawImage(m *asset.Image) image.Image {
	assignment := p.assign([]*asset.Image{m})
	sprite := assignment.Indexed(m)
	if sprite.Crowded {
		p.Notes.Add(colors.CrowdedNote)
	}
	out := picture.Of(sprite.Pixels, sprite.Width, &assignment.Palette).Paletted(1)
	if sprite.Keyed {
		out.Palette[sprite.Key] = color.NRGBA{}
	}
	return out
}

// drawPalette draws a strip, a pixel a colour, or as large as the strip that it came from.
func (p *Preview) drawPalette() image.Image {
	swatch := 1
	if p.Picture != nil {
		_, swatch = palette.Strip(p.Picture.Frames[0].Image)
	}
	columns := len(p.Palette)
	if p.Picture != nil {
		columns = min(columns, p.Picture.Frames[0].Image.Width/swatch)
	}
	out := image.NewNRGBA(image.Rect(0, 0, columns*swatch, (len(p.Palette)+columns-1)/columns*swatch))
	for y := range out.Rect.Dy() {
		for x := range out.Rect.Dx() {
			if i := y/swatch*columns + x/swatch; i < len(p.Palette) {
				out.SetNRGBA(x, y, color.NRGBA{R: p.Palette[i].R, G: p.Palette[i].G, B: p.Palette[i].B, A: 255})
			}
		}
	}
	return out
}

// drawFont draws every glyph, white on black, in the order of their characters.
func (p *Preview) drawFont() (image.Image, error) {
	font := p.Font
	cell := image.Rect(0, -font.Ascent, 1, font.Descent)
	for _, glyph := range font.Glyphs {
		cell = cell.Union(glyph.Bounds)
	}
	cell.Max = cell.Max.Add(image.Pt(1, 1))
	columns := 32
	for columns*columns < len(font.Glyphs) {
		columns *= 2
	}
	columns, rows := min(columns, len(font.Glyphs)), (len(font.Glyphs)+columns-1)/columns
	area, err := p.canvas(image.Rect(0, 0, columns*cell.Dx()+1, rows*cell.Dy()+1))
	if err != nil {
		return nil, err
	}
	out := image.NewPaletted(area, color.Palette{color.Black, color.White})
	for i, glyph := range font.Glyphs {
		corner := image.Pt(1+i%columns*cell.Dx(), 1+i/columns*cell.Dy()).Add(glyph.Bounds.Min.Sub(cell.Min))
		for at, ink := range glyph.Ink {
			if ink {
				out.SetColorIndex(corner.X+at%glyph.Bounds.Dx(), corner.Y+at/glyph.Bounds.Dx(), 1)
			}
		}
	}
	return out, nil
}

// canvas returns a rectangle moved to 0, 0, or refuses one that is too large to draw.
func (p *Preview) canvas(area image.Rectangle) (image.Rectangle, error) {
	if area.Dx() > maxPixels/area.Dy() {
		return area, fmt.Errorf("%s: its picture would be %d×%d, and a preview has up to %d megapixels", p.Path, area.Dx(), area.Dy(), maxPixels>>20)
	}
	return area.Sub(area.Min), nil
}

// A levelPainter draws a level's visible tile layers.
type levelPainter struct {
	world  *asset.World
	level  *asset.Level
	tiles  []colors.Indexed // by number
	bounds image.Rectangle
}

func (p *Preview) drawLevel(level *asset.Level) (image.Image, error) {
	bounds, err := p.canvas(level.View)
	if err != nil {
		return nil, err
	}
	used := p.baked.Used(func(owner *asset.Level, layer *asset.Layer) bool { return owner == level && !layer.Hidden })
	var images []*asset.Image
	for number, tile := range p.baked.Tiles {
		if used[number] {
			images = append(images, tile.Image)
		}
	}
	if len(images) == 0 {
		p.Notes.Add("it has no visible tiles; a preview leaves out objects, images and IntGrid values")
	}
	assignment := p.assign(images)
	painter := levelPainter{p.baked, level, make([]colors.Indexed, len(used)), bounds}
	var taken [256]bool
	for number, tile := range p.baked.Tiles {
		if !used[number] {
			continue
		}
		indexed := assignment.Indexed(tile.Image)
		for _, c := range indexed.Pixels {
			taken[c] = taken[c] || !indexed.Keyed || c != indexed.Key
		}
		painter.tiles[number] = indexed
	}
	spare := slices.Index(taken[:], false)
	out := &image.Paletted{Pix: painter.paint(uint8(max(spare, 0))), Stride: bounds.Dx(), Rect: bounds, Palette: picture.Palette(&assignment.Palette)}
	if spare >= 0 {
		out.Palette[spare] = color.NRGBA{}
		return out, nil
	}
	// With all 256 colours in use, the gaps are where a second background shows through.
	second, wide := painter.paint(1), image.NewNRGBA(bounds)
	for i, index := range out.Pix {
		if c := assignment.Palette[index]; second[i] == index {
			copy(wide.Pix[4*i:], []uint8{c.R, c.G, c.B, 255})
		}
	}
	return wide, nil
}

func (l *levelPainter) paint(background uint8) []uint8 {
	pixels := make([]uint8, l.bounds.Dx()*l.bounds.Dy())
	if background != 0 {
		pixels[0] = background
		for done := 1; done < len(pixels); done *= 2 {
			copy(pixels[done:], pixels[:done])
		}
	}
	for _, layer := range l.level.Layers {
		if layer.Hidden {
			continue
		}
		corner := image.Pt(layer.X, layer.Y).Sub(l.level.View.Min)
		for i := range layer.Drawn() {
			l.paintTile(pixels, layer.Cells[i], l.world.Place(layer, i).Add(corner))
		}
	}
	return pixels
}

// paintTile draws the first frame of a cell's tile, with its bottom left corner on that of place.
func (l *levelPainter) paintTile(pixels []uint8, cell asset.Cell, place image.Rectangle) {
	tile := &l.tiles[l.world.FrameAt(cell.Tile(), 0)]
	size, start, stepX, stepY := cell.Flip().Walk(tile.Width, tile.Height)
	place = image.Rect(place.Min.X, place.Max.Y-size.Y, place.Min.X+size.X, place.Max.Y)
	area := place.Intersect(l.bounds)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := pixels[y*l.bounds.Dx():][area.Min.X:area.Max.X]
		from := start + (area.Min.X-place.Min.X)*stepX + (y-place.Min.Y)*stepY
		for x := range row {
			if c := tile.Pixels[from]; !tile.Keyed || c != tile.Key {
				row[x] = uint8(c)
			}
			from += stepX
		}
	}
}
