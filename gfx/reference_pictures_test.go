package gfx

import (
	"math"
	"strings"
	"unicode"
)

// An ink takes each colour that is drawn at a point, in order.
type ink func(c Color, drawn bool)

// texel returns a sprite's pixel, and whether it shows.
func (f *fixture) texel(sp Sprite, x, y int) (Color, bool) {
	if x < 0 || y < 0 || x >= sp.Width() || y >= sp.Height() {
		return 0, false
	}
	left, top := sp.Corner()
	c := f.chip.SpriteRAM[(top+y)*SpriteRAMSide+left+x]
	key, keyed := sp.Key()
	return c, !keyed || c != key
}

func orOne(v float64) float64 {
	if v == 0 {
		return 1
	}
	return v
}

// spriteAt takes a point relative to the x, y given to SpriteWith.
func (f *fixture) spriteAt(sp Sprite, o Options, x, y float64) (Color, bool) {
	w, h := float64(sp.Width()), float64(sp.Height())
	drawnW, drawnH := w, h
	if o.Width != 0 {
		drawnW, drawnH = float64(o.Width), float64(o.Height)
	}
	drawnW, drawnH = drawnW*orOne(o.Scale)*orOne(o.ScaleX), drawnH*orOne(o.Scale)*orOne(o.ScaleY)
	if o.Angle != 0 || o.Centered {
		pivotX, pivotY := (w/2+o.PivotX)*drawnW/w, (h/2+o.PivotY)*drawnH/h
		if !o.Centered {
			x, y = x-pivotX, y-pivotY
		}
		sin, cos := math.Sincos(o.Angle)
		x, y = x*cos+y*sin+pivotX, y*cos-x*sin+pivotY
	}
	u, v := floor(x*w/drawnW), floor(y*h/drawnH)
	if o.FlipX {
		u = sp.Width() - 1 - u
	}
	if o.FlipY {
		v = sp.Height() - 1 - v
	}
	c, shows := f.texel(sp, u, v)
	if o.Silhouette {
		c = o.Color
	} else if o.Swap != 0 {
		c = f.tables[o.Swap](c)
	}
	return c, shows
}

// nineSliceSource takes one coordinate in a panel to the sprite.
func nineSliceSource(at, panel, size, border int) int {
	border = min(border, (size-1)/2)
	first := min(border, (panel+1)/2)
	last := min(border, panel-first)
	switch {
	case at < 0 || at >= panel:
		return -1
	case at < first:
		return at
	case at >= panel-last:
		return size - (panel - at)
	}
	return first + (2*(at-first)+1)*(size-first-last)/(2*(panel-first-last))
}

// layerAt takes a pixel from the layer's corner. It looks at cells up to reach pixels away.
func (f *fixture) layerAt(l *LayerSpec, x, y, reach int, put ink) {
	cell := func(v, side int) int { return (v - modulo(v, side)) / side }
	for row := cell(y-reach, l.TileHeight); row <= cell(y+reach, l.TileHeight); row++ {
		for column := cell(x-reach, l.TileWidth); column <= cell(x+reach, l.TileWidth); column++ {
			if !l.WrapX && (column < 0 || column >= l.Columns) || !l.WrapY && (row < 0 || row >= l.Rows) {
				continue
			}
			t := l.Tiles[modulo(row, l.Rows)*l.Columns+modulo(column, l.Columns)]
			spec := f.tiles[t.Unflipped()]
			if spec.Animation != 0 {
				spec.Sprite = f.frames[2].Sprite // which shows at testTick
			}
			w, h := spec.Sprite.Size()
			if t&FlipDiagonal != 0 {
				w, h = h, w
			}
			u, v := x-column*l.TileWidth-spec.OffsetX, y-(row+1)*l.TileHeight+h-spec.OffsetY
			if t&FlipX != 0 {
				u = w - 1 - u
			}
			if t&FlipY != 0 {
				v = h - 1 - v
			}
			if t&FlipDiagonal != 0 {
				u, v = v, u
			}
			put(f.texel(spec.Sprite, u, v))
		}
	}
}

func (f *fixture) glyph(font Font, char rune) Glyph {
	if g, ok := f.glyphs[font][char]; ok {
		return g
	}
	g, ok := f.glyphs[0][char]
	if !ok {
		g = f.glyphs[0]['\uFFFD']
	}
	if font != 0 {
		g.Y += testAscent - 9
	}
	return g
}

// textPixels returns how many glyphs cover each pixel, from the x, y given to
// TextWith, and how many of their outlines do.
func (f *fixture) textPixels(text string, o TextOptions) (letters, outlines map[Point]int) {
	letters, outlines = map[Point]int{}, map[Point]int{}
	scale, bold, lineHeight := max(o.Scale, 1), int(flag(o.Bold)), map[Font]int{0: 11, f.font: testLineHeight}[o.Font]
	for i, line := range strings.Split(text, "\n") {
		left, top := 0, i*(lineHeight*scale+o.LineGap)
		for _, char := range line {
			left += (f.glyph(o.Font, char).Advance + bold) * scale
		}
		left = -left * int(o.Align) / 2
		for _, char := range line {
			g := f.glyph(o.Font, char)
			letter := o.Font == 0 && unicode.IsLetter(char) && (char < 128 || unicode.In(char, unicode.Greek, unicode.Cyrillic))
			thin := func(x, y int) bool { return x >= 0 && y >= 0 && x < g.W && y < g.H && g.Pix[y*g.W+x] != 0 }
			has := func(x, y int) bool { return thin(x, y) || o.Bold && thin(x-1, y) && (letter || !thin(x+1, y)) }
			for at := range (g.W + 3) * (g.H + 2) {
				x, y, beside := at%(g.W+3)-1, at/(g.W+3)-1, false
				for n := range 9 {
					beside = beside || has(x+n%3-1, y+n/3-1)
				}
				for n := range scale * scale * int(flag(beside)) {
					p := Point{left + (g.X+x)*scale + n%scale, top + (g.Y+y)*scale + n/scale}
					letters[p] += int(flag(has(x, y)))
					outlines[p]++
				}
			}
			left += (g.Advance + bold) * scale
		}
	}
	return letters, outlines
}

// textureAt interpolates a triangle's U and V with perspective.
func textureAt(corners [3]Vertex, x, y float64) (u, v float64) {
	sum := 0.0
	for i, corner := range corners {
		p, q := corners[(i+1)%3], corners[(i+2)%3]
		weight := ((float64(p.X)-x)*(float64(q.Y)-y) - (float64(q.X)-x)*(float64(p.Y)-y)) / orOne(corner.Z)
		u, v, sum = u+weight*corner.U, v+weight*corner.V, sum+weight
	}
	return u / sum, v / sum
}
