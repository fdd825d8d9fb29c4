package export

import (
	"fmt"
	"image"
	"image/color"
	"math"
	"strings"

	"golang.org/x/image/draw"

	"vole/cart/host/cartfile"
	"vole/gfx"
	"vole/tools/internal/plain"
)

// The cartridge is pixel art, measured in the console's pixels. Each is zoom pixels of the picture.
const (
	zoom                            = 2
	cartridgeWidth, cartridgeHeight = 376, 412
	shellBottom                     = 388
	labelLeft, labelTop             = 28, 48
	bandTop, bandHeight             = labelTop + gfx.Height + 4, 60 // the paper below the label, which has the title
)

var (
	black = color.RGBA{12, 10, 20, 255}
	white = color.RGBA{255, 255, 255, 255}
	paper = color.RGBA{250, 243, 224, 255}
	board = color.RGBA{24, 84, 62, 255}
	gold  = color.RGBA{226, 178, 70, 255}
)

// A cartridge is the picture of one, as it is being drawn.
type cartridge struct {
	picture *image.RGBA
	plastic color.RGBA
	scratch *gfx.Canvas // where text is set before it is copied
}

// drawCartridge draws a cart's cartridge on a clear ground. The label can be nil.
func drawCartridge(cart *cartfile.Cart, label image.Image) *image.RGBA {
	c := cartridge{
		picture: image.NewRGBA(zoomed(0, 0, cartridgeWidth, cartridgeHeight)),
		plastic: plasticFor(label),
		scratch: new(gfx.Chip).PowerOn().Surface(gfx.Width, bandHeight),
	}
	c.drawConnector()
	c.drawShell(len(cart.Source) > 0)
	c.drawLabel(label)
	c.drawTitle(cart.Manifest)
	return c.picture
}

func zoomed(x, y, width, height int) image.Rectangle {
	return image.Rect(x*zoom, y*zoom, (x+width)*zoom, (y+height)*zoom)
}

// mix returns the colour that lies a part of the way from one to another.
func mix(from, to color.RGBA, part float64) color.RGBA {
	between := func(a, b uint8) uint8 { return uint8(math.Round(float64(a) + (float64(b)-float64(a))*part)) }
	return color.RGBA{between(from.R, to.R), between(from.G, to.G), between(from.B, to.B), 255}
}

// plasticFor returns the colour of plastic that is nearest in hue to the most of a label's vivid pixels.
func plasticFor(label image.Image) color.RGBA {
	grey := color.RGBA{104, 106, 124, 255}
	byHue := [...]color.RGBA{ // 30 degrees apart, from red
		{186, 62, 62, 255}, {204, 110, 48, 255}, {184, 142, 40, 255}, {104, 146, 58, 255}, {62, 140, 76, 255}, {44, 138, 104, 255},
		{36, 132, 142, 255}, {52, 116, 184, 255}, {76, 80, 168, 255}, {112, 72, 164, 255}, {150, 66, 146, 255}, {176, 60, 106, 255},
	}
	if label == nil {
		return grey
	}
	var votes [len(byHue)]float64
	best, bounds := 0, label.Bounds()
	for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
		for x := bounds.Min.X; x < bounds.Max.X; x++ {
			r, g, b, _ := label.At(x, y).RGBA()
			across, up := float64(r)-float64(g+b)/2, (float64(g)-float64(b))*math.Sqrt(3)/2 // on the colour wheel
			hue := (int(math.Round(math.Atan2(up, across)*6/math.Pi)) + len(byHue)) % len(byHue)
			votes[hue] += math.Hypot(across, up) / 0xffff
			if votes[hue] > votes[best] {
				best = hue
			}
		}
	}
	if votes[best] < float64(bounds.Dx()*bounds.Dy())/100 {
		return grey
	}
	return byHue[best]
}

func (c *cartridge) fill(x, y, width, height int, paint color.RGBA) {
	draw.Draw(c.picture, zoomed(x, y, width, height), image.NewUniform(paint), image.Point{}, draw.Src)
}

// fillRounded fills a box with round corners. A notch above 0 cuts so much off the top right one.
func (c *cartridge) fillRounded(x, y, width, height, radius, notch int, paint color.RGBA) {
	for row := range height {
		beyond := max(float64(radius-min(row, height-1-row))-0.5, 0)
		inset := radius - int(math.Round(math.Sqrt(float64(radius*radius)-beyond*beyond)))
		c.fill(x+inset, y+row, width-inset-max(inset, notch-row), 1, paint)
	}
}

func (c *cartridge) drawConnector() {
	const left, width, height = 62, 252, 20
	c.fillRounded(left, shellBottom-4, width, height+4, 3, 0, mix(board, black, 0.7))
	c.fill(left+2, shellBottom, width-4, height-2, board)
	for x := left + 8; x < left+width-8; x += 10 {
		c.fill(x, shellBottom, 6, height-4, gold)
		c.fill(x, shellBottom, 1, height-4, mix(gold, white, 0.55))
		c.fill(x+5, shellBottom, 1, height-4, mix(gold, black, 0.25))
		c.fill(x, shellBottom, 6, 3, mix(gold, black, 0.5)) // the shell's shadow
	}
}

func (c *cartridge) drawShell(hasSource bool) {
	const edge, width, height, notch = 4, cartridgeWidth - 8, shellBottom - 4, 22
	light, shade, deep := mix(c.plastic, white, 0.32), mix(c.plastic, black, 0.3), mix(c.plastic, black, 0.55)
	c.fillRounded(edge, edge, width, height, 12, notch, mix(c.plastic, black, 0.78))
	c.fillRounded(edge+2, edge+2, width-4, height-4, 10, notch-1, shade)
	c.fillRounded(edge+2, edge+2, width-6, height-9, 10, notch-2, light)
	c.fillRounded(edge+4, edge+4, width-8, height-11, 9, notch-2, c.plastic)

	groove := func(x, y, length int) {
		c.fill(x, y, length, 2, deep)
		c.fill(x, y+2, length, 1, light)
	}
	logo := gfx.TextOptions{Scale: 2, Bold: true}
	logoWidth, logoHeight := c.scratch.TextSize("VOLE", logo)
	c.write("VOLE", 26-logoHeight/2+2, deep, logo)
	c.write("VOLE", 26-logoHeight/2, paper, logo)
	for y := 17; y < 35; y += 6 {
		groove(labelLeft+logoWidth+10, y, gfx.Width-logoWidth-18)
	}
	for y := 288; y < 352; y += 6 {
		groove(edge+4, y, 9)
		groove(cartridgeWidth-edge-13, y, 9)
	}

	// The sticker lies in a hollow, which is lit from above.
	const hollowTop, hollowHeight = labelTop - 7, bandTop + bandHeight - labelTop + 10
	c.fillRounded(labelLeft-7, hollowTop+1, gfx.Width+14, hollowHeight, 7, 0, light)
	c.fillRounded(labelLeft-7, hollowTop, gfx.Width+14, hollowHeight, 7, 0, deep)
	c.fillRounded(labelLeft-4, hollowTop+3, gfx.Width+8, hollowHeight-5, 5, 0, paper)

	const footer = bandTop + bandHeight + 13
	emboss := func(text string, align gfx.Align) {
		c.write(text, footer+1, deep, gfx.TextOptions{Align: align})
		c.write(text, footer, mix(c.plastic, white, 0.8), gfx.TextOptions{Align: align})
	}
	emboss("Drop on Vole to play", gfx.AlignLeft)
	if hasSource {
		emboss("Source inside", gfx.AlignRight)
	}
	for row := range 9 { // the arrow that says which way it goes in
		c.fill(cartridgeWidth/2-10+row, footer+row+1, 20-2*row, 1, light)
		c.fill(cartridgeWidth/2-10+row, footer+row, 20-2*row, 1, deep)
	}
}

// drawLabel shows the whole of a label, as large as fits.
func (c *cartridge) drawLabel(label image.Image) {
	c.fill(labelLeft, labelTop, gfx.Width, gfx.Height, mix(c.plastic, black, 0.8))
	if label == nil {
		return
	}
	room, size := zoomed(labelLeft, labelTop, gfx.Width, gfx.Height), label.Bounds().Size()
	scale := min(float64(room.Dx())/float64(size.X), float64(room.Dy())/float64(size.Y))
	var scaler draw.Scaler = draw.CatmullRom
	if scale == math.Floor(scale) || scale > zoom { // it is pixel art, which stays sharp
		scaler = draw.NearestNeighbor
	}
	size = image.Pt(max(int(float64(size.X)*scale), 1), max(int(float64(size.Y)*scale), 1))
	corner := room.Min.Add(room.Size().Sub(size).Div(2))
	scaler.Scale(c.picture, image.Rectangle{corner, corner.Add(size)}, label, label.Bounds(), draw.Over, nil)
}

// drawTitle writes the title as large as fits, and below it the author and what the game is a remix of.
func (c *cartridge) drawTitle(manifest cartfile.Manifest) {
	small := gfx.TextOptions{Align: gfx.AlignCenter, Wrap: gfx.Width - 8}
	_, line := c.scratch.TextSize("A", small)
	var credits []string
	if manifest.Author != "" {
		credits = append(credits, c.shorten("by "+manifest.Author, line, small))
	}
	if len(manifest.RemixOf) > 0 {
		credits = append(credits, c.shorten("a remix of "+manifest.RemixOf[0], line, small))
	}
	room := bandHeight - 4 - line*len(credits)
	large := gfx.TextOptions{Align: gfx.AlignCenter, Wrap: small.Wrap, Bold: true, Scale: 3}
	for large.Scale > 1 && c.shorten(manifest.Title, room, large) != oneLine(manifest.Title) {
		large.Scale--
	}
	title := c.shorten(manifest.Title, room, large)
	_, height := c.scratch.TextSize(title, large)
	y := bandTop + (room-height)/2
	c.write(title, y, mix(c.plastic, black, 0.55), large)
	for i, credit := range credits {
		c.write(credit, y+height+2+i*line, mix(c.plastic, black, 0.3), small)
	}
}

// oneLine returns untrusted text as one line, of a length that is quick to measure and more than ever fits.
func oneLine(text string) string {
	return fmt.Sprintf("%.400s", strings.Join(strings.Fields(plain.Line(text)), " "))
}

// shorten returns as much of a text as fits in a height.
func (c *cartridge) shorten(text string, room int, options gfx.TextOptions) string {
	text = oneLine(text)
	for letters := []rune(text); len(letters) > 0; letters = letters[:len(letters)-1] {
		if _, height := c.scratch.TextSize(text, options); height <= room {
			break
		}
		text = strings.TrimSpace(string(letters[:len(letters)-1])) + "..."
	}
	return text
}

// write draws text in the console's font, aligned within the label's width.
func (c *cartridge) write(text string, top int, ink color.RGBA, options gfx.TextOptions) {
	const headroom = 4 // for accents
	x := map[gfx.Align]int{gfx.AlignCenter: gfx.Width / 2, gfx.AlignRight: gfx.Width}[options.Align]
	c.scratch.Clear(gfx.Black)
	c.scratch.TextWith(text, x, headroom, gfx.White, options)
	c.scratch.Pixels(func(pixels []gfx.Color, stride int) {
		for i, pixel := range pixels {
			if pixel != gfx.Black && i%stride < gfx.Width {
				c.fill(labelLeft+i%stride, top-headroom+i/stride, 1, 1, ink)
			}
		}
	})
}
