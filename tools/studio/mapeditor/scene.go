package mapeditor

import (
	"image"

	"vole/tools/asset"
	"vole/tools/studio/picture"
	"vole/tools/studio/ui"
)

// A scene is the picture of a part of the map, with no more pixels than the screen shows of it.
// It is painted by the rules that a build bakes a map by.
type scene struct {
	area   image.Rectangle // of the map; every step'th pixel of it, from its corner, is in the scene
	step   int
	size   image.Point
	pixels []asset.Color
	planes []uint8 // for each pixel, the plane of the ink that last painted it
}

// An ink is how a layer is laid on those behind it.
type ink struct {
	tint       asset.Color // its alpha is the layer's opacity
	plane      uint8       // layers of tiles that scroll together share one, from 1 on
	blends     bool        // translucent pixels mix with what is behind them in the same plane
	background asset.Color // they mix with this too, unless it is 0
	mixed      *[mixtures]mixture
}

// A mixture is a cached result of mixing two colours. Pixel art has few colours, and mixing is slow.
type mixture struct{ top, under, result asset.Color }

const mixtures = 1 << 10

var plainInk = ink{tint: asset.Untinted}

// reset empties the scene, and gives it a part of the map to show.
func (s *scene) reset(area image.Rectangle, step int) {
	s.area, s.step = area, step
	s.size = area.Size().Add(image.Pt(step-1, step-1)).Div(step)
	if count := s.size.X * s.size.Y; cap(s.pixels) < count {
		s.pixels, s.planes = make([]asset.Color, count), make([]uint8, count)
	} else {
		s.pixels, s.planes = s.pixels[:count], s.planes[:count]
		clear(s.pixels)
		clear(s.planes)
	}
}

// covered returns the scene's pixels that lie in a rectangle of the map.
func (s *scene) covered(r image.Rectangle) image.Rectangle {
	r = r.Intersect(s.area)
	if r.Empty() {
		return image.Rectangle{}
	}
	r = r.Sub(s.area.Min)
	if s.step == 1 {
		return r
	}
	up := image.Pt(s.step-1, s.step-1)
	return image.Rectangle{Min: r.Min.Add(up).Div(s.step), Max: r.Max.Add(up).Div(s.step)}
}

// at returns where a pixel of the scene is on the map.
func (s *scene) at(x, y int) image.Point { return image.Pt(x, y).Mul(s.step).Add(s.area.Min) }

// draw paints a picture, flipped, with its top left corner at a pixel of the map.
func (s *scene) draw(m *asset.Image, flip asset.Flip, corner image.Point, with *ink) {
	size, start, stepX, stepY := flip.Walk(m.Width, m.Height)
	r := s.covered(image.Rectangle{Min: corner, Max: corner.Add(size)})
	first := s.at(r.Min.X, r.Min.Y).Sub(corner)
	start += first.X*stepX + first.Y*stepY
	stepX, stepY = stepX*s.step, stepY*s.step
	plain, plane := with.tint == asset.Untinted, with.plane
	for y := r.Min.Y; y < r.Max.Y; y, start = y+1, start+stepY {
		line, from := y*s.size.X+r.Min.X, start
		pixels, planes := s.pixels[line:][:r.Dx()], s.planes[line:][:r.Dx()]
		for x := range pixels {
			if c := m.Pixels[from]; c >= asset.Opaque && plain {
				pixels[x], planes[x] = c, plane
			} else if c != 0 {
				s.put(line+x, c, with)
			}
			from += stepX
		}
	}
}

// put paints the pixel at an index. A translucent one that mixes with nothing shows solid or not at all.
func (s *scene) put(index int, c asset.Color, with *ink) {
	behind := s.pixels[index]
	mixes := with.blends && s.planes[index] == with.plane
	if with.blends {
		under := behind
		if !mixes {
			under = 0
		}
		c = with.mix(c, under)
	}
	if mixes || behind == 0 || c.Shows() {
		s.pixels[index], s.planes[index] = c, with.plane
	}
}

func (i *ink) mix(top, under asset.Color) asset.Color {
	known := &i.mixed[uint32(top^under*31)*0x9E3779B1>>22%mixtures]
	if known.top != top || known.under != under {
		known.top, known.under = top, under
		if i.tint|asset.Opaque != asset.Untinted {
			top = top.Times(i.tint | asset.Opaque)
		}
		if under < asset.Opaque {
			under = under.Over(i.background, 255)
		}
		known.result = top.Over(under, int(i.tint>>24))
	}
	return known.result
}

// show copies the scene to the screen, where at gives the map's pixel for each of the screen's.
// A picture of the map has no translucent pixels, and an overlay does.
func (s *scene) show(art ui.Art, at func(image.Point) image.Point, overlay bool) {
	if art.Clip.Empty() || len(s.pixels) == 0 {
		return
	}
	own := func(x, y int) image.Point {
		return ui.Clamp(at(image.Pt(x, y)).Sub(s.area.Min).Div(s.step), image.Rectangle{Max: s.size})
	}
	columns := make([]int32, art.Clip.Dx())
	for i := range columns {
		columns[i] = int32(own(art.Clip.Min.X+i, 0).X)
	}
	for y := art.Clip.Min.Y; y < art.Clip.Max.Y; y++ {
		row, pixels := art.Row(y)[:len(columns)], s.pixels[own(0, y).Y*s.size.X:]
		if overlay {
			for x, column := range columns {
				if c := pixels[column]; c != 0 {
					row[x] = ui.Blend(screenColor(c), row[x], uint32(c>>24))
				}
			}
			continue
		}
		for x, column := range columns {
			shown := row[x] // choosing between two values needs no branch, which speckled art would mispredict
			if c := pixels[column]; c.Shows() {
				shown = screenColor(c)
			}
			row[x] = shown
		}
	}
}

// screenColor returns a colour of the importer's as an opaque one of the screen's.
func screenColor(c asset.Color) picture.Color {
	return picture.Color(c>>16&0xff | c&0xff00 | c&0xff<<16 | asset.Opaque)
}

// stretch draws a picture, flipped, over a box of the screen, at an opacity from 0 to 256.
func stretch(art ui.Art, to image.Rectangle, m *asset.Image, flip asset.Flip, opacity uint32) {
	art = art.Within(to)
	if art.Clip.Empty() || m == nil {
		return
	}
	size, start, stepX, stepY := flip.Walk(m.Width, m.Height)
	// Each screen pixel shows what is under its centre; positions are in 32.32 fixed point.
	dx, dy := size.X<<32/to.Dx(), size.Y<<32/to.Dy()
	for y := art.Clip.Min.Y; y < art.Clip.Max.Y; y++ {
		row, line, across := art.Row(y), start+((y-to.Min.Y)*dy+dy/2)>>32*stepY, (art.Clip.Min.X-to.Min.X)*dx+dx/2
		for x := range row {
			if c := m.Pixels[line+across>>32*stepX]; c >= asset.Opaque && opacity == 256 {
				row[x] = screenColor(c)
			} else if c != 0 {
				row[x] = ui.Blend(screenColor(c), row[x], uint32(c>>24)*opacity>>8)
			}
			across += dx
		}
	}
}
