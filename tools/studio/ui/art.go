package ui

import (
	"image"

	"vole/gfx"
	"vole/tools/studio/picture"
)

// Art is a part of the screen that shows any colours. Widgets drawn later cover it.
// When the layout isn't being drawn it is empty, and drawing on it costs nothing.
type Art struct {
	Clip   image.Rectangle
	pixels []picture.Color
	stride int
}

// Art opens a hole at b. Fill all of it before blending anything over it.
func (u *UI) Art(b Box) Art {
	if !u.Drawing {
		return Art{}
	}
	u.Fill(b, hole)
	return Art{b.Intersect(u.clip.Rectangle), u.art, u.frame.Rect.Dx()}
}

// Color returns a colour of the theme for the art layer.
func (u *UI) Color(c gfx.Color) picture.Color { return u.colors[c] }

// Within returns the part of the art that is in r.
func (a Art) Within(r image.Rectangle) Art {
	a.Clip = a.Clip.Intersect(r)
	return a
}

// Row returns the pixels of row y that are inside the clip.
func (a Art) Row(y int) []picture.Color {
	return a.pixels[y*a.stride+a.Clip.Min.X : y*a.stride+a.Clip.Max.X]
}

// Blend returns c over an opaque colour, at an alpha from 0 to 256.
func Blend(c, under picture.Color, alpha uint32) picture.Color {
	const even = 0xff00ff
	a, b := uint32(c), uint32(under)
	redBlue := (a&even*alpha + b&even*(256-alpha)) >> 8 & even
	green := (a&0xff00*alpha + b&0xff00*(256-alpha)) >> 8 & 0xff00
	return picture.Color(redBlue | green | 0xff000000)
}

// Fill blends a colour over r.
func (a Art) Fill(r image.Rectangle, c picture.Color) {
	a = a.Within(r)
	for y := a.Clip.Min.Y; y < a.Clip.Max.Y; y++ {
		row := a.Row(y)
		if c>>24 == 255 {
			for x := range row {
				row[x] = c
			}
			continue
		}
		for x := range row {
			row[x] = Blend(c, row[x], uint32(c>>24))
		}
	}
}

// Checker fills r with the squares that stand for transparency.
func (a Art) Checker(r image.Rectangle, side int) {
	a.checker(r, side, [...]picture.Color{0xff483834, 0xff3e2f2b})
}

// LightGround is what dark outlines show on.
const LightGround picture.Color = 0xffdcd2ce

// LightChecker is Checker in light squares.
func (a Art) LightChecker(r image.Rectangle, side int) {
	a.checker(r, side, [...]picture.Color{LightGround, 0xffc6bab5})
}

func (a Art) checker(r image.Rectangle, side int, shades [2]picture.Color) {
	a = a.Within(r)
	for y := a.Clip.Min.Y; y < a.Clip.Max.Y; y++ {
		if y > a.Clip.Min.Y && (y-r.Min.Y)%side != 0 {
			copy(a.Row(y), a.Row(y-1))
			continue
		}
		for x := range a.Row(y) {
			a.Row(y)[x] = shades[((x+a.Clip.Min.X-r.Min.X)/side+(y-r.Min.Y)/side)&1]
		}
	}
}

// Draw stretches the part from of a picture, which lies inside it, over to.
func (a Art) Draw(to image.Rectangle, p *picture.Picture, from image.Rectangle) {
	a = a.Within(to)
	if a.Clip.Empty() || from.Empty() {
		return
	}
	var palette *[256]picture.Color
	if p.Indexed() {
		palette = new([256]picture.Color)
		copy(palette[:], p.Palette())
	}
	// Each screen pixel shows what is under its centre; positions are in 32.32 fixed point.
	dx, dy := from.Dx()<<32/to.Dx(), from.Dy()<<32/to.Dy()
	left, down := (a.Clip.Min.X-to.Min.X)*dx+dx/2, (a.Clip.Min.Y-to.Min.Y)*dy+dy/2
	for y := a.Clip.Min.Y; y < a.Clip.Max.Y; y, down = y+1, down+dy {
		row, line := a.Row(y), p.Row(from.Min.Y + down>>32)[from.Min.X:]
		for x := range row {
			c := picture.Color(line[(left+x*dx)>>32])
			if palette != nil {
				c = palette[uint8(c)]
			}
			if alpha := uint32(c >> 24); alpha == 255 {
				row[x] = c
			} else if alpha != 0 {
				row[x] = Blend(c, row[x], alpha)
			}
		}
	}
}

// Look is how a stack of layers is drawn.
type Look struct {
	Key  picture.Color // this colour is transparent; 0 is no key
	Fade uint8         // 255 is all but invisible
	Tint picture.Color // mixed half and half with every pixel, unless 0
	// Faint shows the pixels that are less than half opaque, which the game leaves out. It draws the others solid.
	Faint bool
}

// DrawStack stretches the part from of some layers over to. It blends only the pixels that show, and each of them once.
func (a Art) DrawStack(to image.Rectangle, s *picture.Stack, from image.Rectangle, look Look) {
	a = a.Within(to)
	if a.Clip.Empty() || from.Empty() {
		return
	}
	var columns, ends []int // of the picture, and where on the screen's row each ends
	for x := range a.Clip.Dx() {
		column := from.Min.X + (2*(a.Clip.Min.X+x-to.Min.X)+1)*from.Dx()/(2*to.Dx())
		if x == 0 || column != columns[len(columns)-1] {
			columns, ends = append(columns, column), append(ends, 0)
		}
		ends[len(ends)-1] = x + 1
	}
	colors, alphas, blended := make([]picture.Color, len(columns)), look.alphas(), -1
	for y := a.Clip.Min.Y; y < a.Clip.Max.Y; y++ {
		if line := from.Min.Y + (2*(y-to.Min.Y)+1)*from.Dy()/(2*to.Dy()); line != blended {
			blended = line
			s.Row(colors, line, columns)
			look.apply(colors, &alphas)
		}
		row, x := a.Row(y), 0
		for i, c := range colors {
			switch alpha := uint32(c >> 24); alpha {
			case 0:
				x = ends[i]
			case 255:
				for ; x < ends[i]; x++ {
					row[x] = c
				}
			default:
				for ; x < ends[i]; x++ {
					row[x] = Blend(c, row[x], alpha)
				}
			}
		}
	}
}

// alphas returns the alpha that a pixel is drawn with, for each that it can have.
func (l Look) alphas() (alphas [256]picture.Color) {
	for alpha := range picture.Color(256) {
		if alpha >= 128 {
			alphas[alpha] = picture.Color(255 - l.Fade)
		} else if l.Faint {
			alphas[alpha] = alpha * picture.Color(255-l.Fade) / 255
		}
	}
	return alphas
}

func (l Look) apply(colors []picture.Color, alphas *[256]picture.Color) {
	const opaque = 0xff000000
	for i, c := range colors {
		alpha := alphas[c>>24]
		if c|opaque == l.Key {
			alpha = 0
		}
		if l.Tint != 0 {
			c = Blend(c, l.Tint, 128)
		}
		colors[i] = c&^opaque | alpha<<24
	}
}
