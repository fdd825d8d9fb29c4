package ui

import (
	"embed"
	"image"
	"strings"

	"vole/gfx"
)

// Fill fills a box.
func (u *UI) Fill(b Box, c gfx.Color) {
	if u.Drawing {
		u.canvas.FillRect(b.Min.X, b.Min.Y, b.Dx(), b.Dy(), c)
	}
}

// Round fills a box but for its four corner pixels.
func (u *UI) Round(b Box, c gfx.Color) {
	u.Fill(b.Pad(1, 0), c)
	u.Fill(b.Pad(0, 1), c)
}

// Frame outlines a box, on its own outermost pixels.
func (u *UI) Frame(b Box, c gfx.Color) {
	if u.Drawing {
		u.canvas.Rect(b.Min.X, b.Min.Y, b.Dx(), b.Dy(), c)
	}
}

// Outline draws around a box in c, with a dark edge, so that it shows on any artwork.
func (u *UI) Outline(b Box, c gfx.Color) {
	u.Frame(b.Pad(-2, -2), Line)
	u.Frame(b.Pad(-1, -1), c)
}

// Ants outlines a selection with dashes that march.
func (u *UI) Ants(b Box) {
	if !u.Drawing {
		return
	}
	b = b.Pad(-1, -1)
	u.Moving = true
	shift, seen := int(u.Now.Milliseconds()/120), b.Intersect(u.clip.Rectangle)
	dot := func(x, y int) { u.canvas.SetPixel(x, y, [...]gfx.Color{Bright, Line}[(x+y+shift)/4&1]) }
	for x := seen.Min.X; x < seen.Max.X; x++ {
		dot(x, b.Min.Y)
		dot(x, b.Max.Y-1)
	}
	for y := seen.Min.Y; y < seen.Max.Y; y++ {
		dot(b.Min.X, y)
		dot(b.Max.X-1, y)
	}
}

// Segment draws a line.
func (u *UI) Segment(a, b image.Point, c gfx.Color) {
	if u.Drawing {
		u.canvas.Line(a.X, a.Y, b.X, b.Y, c)
	}
}

// Oval outlines the ellipse in a box.
func (u *UI) Oval(b Box, c gfx.Color) {
	if u.Drawing {
		u.canvas.Ellipse(b.Min.X+b.Dx()/2, b.Min.Y+b.Dy()/2, b.Dx()/2, b.Dy()/2, c)
	}
}

// Width returns the width of a line of text.
func (u *UI) Width(text string) int { return u.canvas.TextWidth(text) }

// Text writes a line at the left of a box. One that is too long ends in dots.
func (u *UI) Text(b Box, text string, c gfx.Color) { u.text(b, text, c, gfx.TextOptions{}) }

// Title is Text in bold.
func (u *UI) Title(b Box, text string, c gfx.Color) { u.text(b, text, c, gfx.TextOptions{Bold: true}) }

// TextCentered writes a line in the middle of a box.
func (u *UI) TextCentered(b Box, text string, c gfx.Color) {
	u.text(b, text, c, gfx.TextOptions{Align: gfx.AlignCenter})
}

// TextRight writes a line at the right of a box.
func (u *UI) TextRight(b Box, text string, c gfx.Color) {
	u.text(b, text, c, gfx.TextOptions{Align: gfx.AlignRight})
}

// Tag writes a line that shows on any artwork, with its bottom left corner at p.
func (u *UI) Tag(p image.Point, text string, c gfx.Color) {
	u.text(At(p.X, p.Y-gfx.LineHeight, 120, gfx.LineHeight), text, c, gfx.TextOptions{Outline: true, OutlineColor: Line})
}

func (u *UI) text(b Box, text string, c gfx.Color, o gfx.TextOptions) {
	if !u.Drawing || text == "" {
		return
	}
	if w, h := u.canvas.TextSize(text, o); w > b.Dx()+1 || h > gfx.LineHeight {
		chars := []rune(strings.ReplaceAll(text, "\n", " "))
		for chars = chars[:min(len(chars), b.Dx()/2)]; ; chars = chars[:len(chars)-1] {
			text = string(chars) + "…"
			w, _ = u.canvas.TextSize(text, o)
			if w <= b.Dx()+1 || len(chars) == 0 {
				break
			}
		}
	}
	x := b.Min.X + [...]int{0, (b.Dx() + 1) / 2, b.Dx()}[o.Align]
	u.canvas.TextWith(text, x, b.Min.Y+(b.Dy()-gfx.LineHeight)/2, c, o)
}

// Paragraph writes text in lines as wide as b, cuts them off its top, and returns how high they are.
func (u *UI) Paragraph(b *Box, text string, c gfx.Color) int {
	o := gfx.TextOptions{Wrap: b.Dx(), LineGap: 1}
	if u.Drawing {
		u.canvas.TextWith(text, b.Min.X, b.Min.Y, c, o)
	}
	_, h := u.canvas.TextSize(text, o)
	b.Top(h)
	return h
}

// Wrap breaks a text into lines of up to a width.
func (u *UI) Wrap(text string, width int) []string {
	return u.canvas.TextLines(text, gfx.TextOptions{Wrap: width})
}

// iconSize is the side of an icon.
const iconSize = 11

// iconSheets have the icons in bands: a line of names, then their rows side by side.
//
//go:embed icons
var iconSheets embed.FS

func parseIcons() map[string][]string {
	icons := map[string][]string{}
	var names []string
	sheets, _ := iconSheets.ReadDir("icons") // embedded files can always be read
	for _, sheet := range sheets {
		text, _ := iconSheets.ReadFile("icons/" + sheet.Name())
		for line := range strings.Lines(string(text)) {
			if fields := strings.Fields(line); strings.Trim(line, ".#+ \r\n") != "" {
				names = fields
			} else {
				for i, row := range fields {
					icons[names[i]] = append(icons[names[i]], row)
				}
			}
		}
	}
	return icons
}

// Icon draws an icon in the middle of a box. Its lesser parts, + in the sheet, are a checkerboard.
func (u *UI) Icon(b Box, name string, c gfx.Color) {
	if !u.Drawing {
		return
	}
	corner := b.Centered(iconSize, iconSize).Min
	for y, row := range u.icons[name] {
		for x, dot := range row {
			if dot == '#' || dot == '+' && (x+y)%2 == 0 {
				u.canvas.SetPixel(corner.X+x, corner.Y+y, c)
			}
		}
	}
}
