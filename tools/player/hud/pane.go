package hud

import (
	"image"
	"image/color"

	"vole/gfx"
	"vole/gfx/display/scene"
	"vole/machine/rom"
)

// A sheet is a picture, where it lies in the ROM or in sprite RAM.
type sheet struct {
	pixels []byte
	stride int
	size   image.Point
	sprite gfx.Sprite // 0 for sprite RAM
}

// sheetOf returns an empty sheet for a sprite that the ROM doesn't hold.
func sheetOf(r *rom.ROM, sprite gfx.Sprite) sheet {
	pixels, stride := sprite.Stored(r)
	if pixels == nil {
		return sheet{}
	}
	return sheet{pixels, stride, image.Pt(sprite.Size()), sprite}
}

func (sh *sheet) at(x, y int) (index gfx.Color, shows bool) {
	index = gfx.Color(sh.pixels[y*sh.stride+x])
	key, keyed := sh.sprite.Key()
	return index, !keyed || index != key
}

// A pane shows some sheets, each stretched over its place.
type pane struct {
	image  *image.RGBA
	sheets []placedSheet
}

type placedSheet struct {
	sheet
	place image.Rectangle
}

// pixelAt returns the pixel of the sheet that a point of the pane shows.
func (p *placedSheet) pixelAt(x, y int) image.Point {
	return image.Pt((x-p.place.Min.X)*p.size.X/p.place.Dx(), (y-p.place.Min.Y)*p.size.Y/p.place.Dy())
}

func (p *pane) size() image.Point { return p.image.Rect.Max }

func (p *pane) reset(width, height int) {
	if p.image == nil || p.size() != image.Pt(width, height) {
		p.image = image.NewRGBA(image.Rect(0, 0, width, height))
	}
	p.sheets = p.sheets[:0]
}

func (p *pane) add(sh sheet, corner, size image.Point) {
	if sh.size != (image.Point{}) {
		p.sheets = append(p.sheets, placedSheet{sh, image.Rectangle{Min: corner, Max: corner.Add(size)}})
	}
}

func (p *pane) under(point image.Point) (shown placedSheet, pixel image.Point, found bool) {
	for _, shown := range p.sheets {
		if point.In(shown.place) {
			return shown, shown.pixelAt(point.X, point.Y), true
		}
	}
	return placedSheet{}, image.Point{}, false
}

// paint draws the sheets. Their clear pixels are a little lighter than the space between them.
func (p *pane) paint(palette *gfx.Palette) scene.Layer {
	for i := 0; i < len(p.image.Pix); i += 4 {
		*(*[4]byte)(p.image.Pix[i:]) = [4]byte{20, 20, 28, 255}
	}
	for _, shown := range p.sheets {
		area := shown.place.Intersect(p.image.Rect)
		for y := area.Min.Y; y < area.Max.Y; y++ {
			for x := area.Min.X; x < area.Max.X; x++ {
				c, pixel := gfx.RGB{R: 52, G: 52, B: 66}, shown.pixelAt(x, y)
				if index, shows := shown.at(pixel.X, pixel.Y); shows {
					c = palette[index]
				}
				p.image.SetRGBA(x, y, color.RGBA{c.R, c.G, c.B, 255})
			}
		}
	}
	return scene.TrueColor(p.image)
}
