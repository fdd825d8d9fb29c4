package ui

import (
	"slices"
	"strings"

	"vole/gfx"
	"vole/gfx/display/scene"
	"vole/gfx/picture"
)

// The look of the console.
const (
	Paper     = gfx.RampSlate + 1
	Raised    = gfx.RampSlate + 3
	Edge      = gfx.RampSlate + 5
	Faint     = gfx.RampSlate + 9
	Plain     = gfx.RampSlate + 14
	Highlight = gfx.Amber
	Trouble   = gfx.Coral
)

// Veil and the 15 colours after it are one darkness, from unseen to opaque.
const Veil = gfx.RampFire

// Screen is a canvas that is shown over others.
type Screen struct {
	*gfx.Canvas
	// Pad makes Hints name a pad's buttons in place of Enter and Esc.
	Pad bool

	pixels  []gfx.Color
	opacity [256]uint8
}

// NewScreen returns a screen with scale times the console's pixels each way.
func NewScreen(scale int) *Screen {
	s := &Screen{Canvas: new(gfx.Chip).PowerOn().Surface(gfx.Width*scale, gfx.Height*scale)}
	for i := range s.opacity {
		s.opacity[i] = 255
	}
	for level := range gfx.Color(gfx.RampLength) {
		s.SetPalette(Veil+level, 8, 9, 20)
		s.opacity[Veil+level] = uint8(level) * 17
	}
	return s
}

// Layer returns what has been drawn. It holds until the next call.
func (s *Screen) Layer() scene.Layer {
	s.Pixels(func(pixels []gfx.Color, _ int) { s.pixels = append(s.pixels[:0], pixels...) })
	width, _ := s.Size()
	return scene.Layer{Frame: picture.Of(s.pixels, width, &s.Chip().Palette), Opacity: &s.opacity}
}

// Panel draws a box that floats above the picture.
func (s *Screen) Panel(r scene.Rect) {
	s.FillRoundRect(r.X+1, r.Y+3, r.Width+1, r.Height, 5, Veil+13)
	s.FillRoundRect(r.X, r.Y, r.Width, r.Height, 5, Edge)
	s.FillRoundRect(r.X+1, r.Y+1, r.Width-2, r.Height-2, 4, Paper)
}

// Right draws text that ends at x.
func (s *Screen) Right(text string, x, y int, c gfx.Color) {
	s.TextWith(text, x, y, c, gfx.TextOptions{Align: gfx.AlignRight})
}

// Lines breaks text into at most so many lines of a width, and ends the last in
// an ellipsis if there was more.
func (s *Screen) Lines(text string, width, most int) []string {
	lines := s.TextLines(text[:min(len(text), 4096)], gfx.TextOptions{Wrap: width})
	if len(lines) > most {
		lines = append(lines[:most-1], s.Fit(lines[most-1]+" "+lines[most]+"…", width))
	}
	return lines
}

// Paragraph draws Lines, and returns the y below them.
func (s *Screen) Paragraph(text string, x, y, width, most int, c gfx.Color) int {
	for _, line := range s.Lines(text, width, most) {
		s.Text(line, x, y, c)
		y += gfx.LineHeight
	}
	return y
}

// Fit cuts one line of text to a width, with an ellipsis.
func (s *Screen) Fit(text string, width int) string {
	if s.TextWidth(text) <= width {
		return text
	}
	room := width - s.TextWidth("…")
	for i, letter := range text {
		room -= s.TextWidth(string(letter))
		if room < 0 {
			return text[:i] + "…"
		}
	}
	return text
}

// Keycap draws a key with its name on it, and returns the x after it.
func (s *Screen) Keycap(name string, x, y int) int {
	width := max(s.TextWidth(name)+5, 11)
	s.FillRoundRect(x, y, width, 12, 2, gfx.RampSlate+7)
	s.FillRoundRect(x, y, width, 11, 2, gfx.RampSlate+12)
	s.TextWith(name, x+(width+1)/2, y, Paper, gfx.TextOptions{Align: gfx.AlignCenter})
	return x + width
}

// Hints draws pairs of a key and what it does, centred on the screen.
func (s *Screen) Hints(y int, pairs ...string) {
	const afterKey, afterWords = 4, 10
	if s.Pad {
		pairs = slices.Clone(pairs)
		for i := 0; i < len(pairs); i += 2 {
			pairs[i] = strings.NewReplacer("Enter", "A", "Esc", "B").Replace(pairs[i])
		}
	}
	total := -afterWords
	for i := 0; i < len(pairs); i += 2 {
		total += max(s.TextWidth(pairs[i])+5, 11) + afterKey + s.TextWidth(pairs[i+1]) + afterWords
	}
	width, _ := s.Size()
	for i, x := 0, (width-total)/2; i < len(pairs); i += 2 {
		x = s.Keycap(pairs[i], x, y) + afterKey
		s.Text(pairs[i+1], x, y, gfx.RampSlate+11)
		x += s.TextWidth(pairs[i+1]) + afterWords
	}
}
