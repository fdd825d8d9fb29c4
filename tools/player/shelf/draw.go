package shelf

import (
	"fmt"
	"hash/crc32"
	"math"
	"slices"
	"strings"

	"vole/gfx"
	"vole/gfx/display/scene"
	"vole/gfx/picture"
	"vole/tools/internal/plain"
	"vole/tools/player/ui"
)

// The layout, in pixels.
const (
	across                      = 5 // cartridges in full view
	pitch                       = 57
	caseWidth, caseHeight       = 50, 50
	stickerWidth, stickerHeight = 40, 30
	plankY                      = 212
	hintsY                      = gfx.Height - 14
	textX, textWidth            = 196, 116
)

var tube = scene.Rect{X: 17, Y: 14, Width: 160, Height: 120}

// place returns where a cartridge stands.
func (s *Shelf) place(i int) scene.Rect {
	lift := 0
	if i == s.selected {
		lift = min(s.rested+1, 5)
	}
	x := (gfx.Width-caseWidth)/2 + int(math.Round((float64(i)-s.scroll)*pitch))
	return scene.Rect{X: x, Y: plankY + 2 - caseHeight - lift, Width: caseWidth, Height: caseHeight}
}

// Draw draws the shelf, and returns its layers: pictures keep their own colours. A preview's frames go through adapt.
func (s *Shelf) Draw(screen *ui.Screen, adapt func(picture.Frame) picture.Frame) []scene.Layer {
	drawRoom(screen, s.age)
	var pictures []scene.Layer
	for i := max(s.selected-nearby, 0); i < min(s.selected+nearby+1, len(s.entries)); i++ {
		if place := s.place(i); place.X > -caseWidth && place.X < gfx.Width {
			pictures = append(pictures, s.drawCartridge(screen, s.entries[i], place, i == s.selected)...)
		}
	}
	e := s.current()
	if e.vacant() {
		s.drawVacancy(screen)
	} else {
		s.drawCaption(screen, e)
		pictures = append(pictures, s.drawTube(screen, e, adapt)...)
	}
	s.drawRowName(screen)
	s.drawButtons(screen, e)
	s.drawHints(screen)
	room := screen.Layer()
	room.Opacity = nil
	layers := append([]scene.Layer{room}, pictures...)
	if s.drawFront(screen.Pad) {
		layers = append(layers, s.front.Layer())
	}
	return layers
}

// drawFront draws what lies over the pictures, and reports whether there was anything.
func (s *Shelf) drawFront(pad bool) bool {
	s.front.Pad = pad
	switch {
	case s.menu != nil:
		s.menu.Draw(s.front)
	case s.prompt != nil && s.prompt.changed != nil: // the results show below it
		s.front.Clear(ui.Veil)
		s.front.FillRect(0, 0, gfx.Width, plankY-caseHeight-4, ui.Veil+9)
		s.prompt.draw(s.front, fmt.Sprintf("%d found", s.count()), s.age)
	case s.prompt != nil:
		s.front.Clear(ui.Veil + 9)
		s.prompt.draw(s.front, "", s.age)
	default:
		s.front.Clear(ui.Veil)
		return s.notices.Draw(s.front, hintsY-4)
	}
	return true
}

// drawVacancy says how to fill the empty place.
func (s *Shelf) drawVacancy(screen *ui.Screen) {
	x, y, width := tube.X+8, tube.Y+8, tube.Width-16
	screen.FillRect(tube.X, tube.Y, tube.Width, tube.Height, gfx.Navy)
	switch {
	case s.search != nil && !s.search.ready:
		drawTitle(screen, "Searching")
	case s.search != nil:
		drawTitle(screen, "Nothing found")
		screen.Paragraph("No cart has all of those words.", x, y, width, 3, gfx.White)
	case s.row > 0:
		drawTitle(screen, "No carts")
		screen.Paragraph("This site listed none when it was last fetched.", x, y, width, 3, gfx.White)
	default:
		drawTitle(screen, "Your\ncart here")
		y = screen.Paragraph("Make one with New, or follow a site of carts under More.", x, y, width, 3, gfx.White) + 5
		y = screen.Paragraph("Drop a .cart on this window to play it. To keep it, put it in", x, y, width, 3, gfx.White)
		screen.Paragraph(s.config.Library.Home(), x, y, width, 3, gfx.Yellow)
	}
}

func drawProgress(screen *ui.Screen, done, total int64) {
	x, y, width := tube.X+16, tube.Y+tube.Height/2, tube.Width-32
	text := fmt.Sprintf("Fetching: %.1f of %.1f MiB", float64(done)/(1<<20), float64(total)/(1<<20))
	if done >= total {
		text = "Starting"
	}
	screen.FillRect(tube.X, tube.Y, tube.Width, tube.Height, gfx.Navy)
	screen.Text(text, x, y-16, gfx.White)
	screen.FillRect(x, y, width, 6, gfx.Ink)
	screen.FillRect(x, y, int(int64(width)*min(done, total)/total), 6, ui.Highlight)
}

func (s *Shelf) drawTube(screen *ui.Screen, e *entry, adapt func(picture.Frame) picture.Frame) []scene.Layer {
	switch {
	case s.loading != nil && e.Listing != nil:
		drawProgress(screen, s.loading.fetched.Load(), e.Listing.Size)
	case e.problem() != nil:
		screen.FillRect(tube.X, tube.Y, tube.Width, tube.Height, gfx.RampRed+1)
		screen.TextWith("This cart won't play", tube.X+8, tube.Y+7, ui.Trouble, gfx.TextOptions{Bold: true})
		screen.Paragraph(plain.Text(strings.TrimPrefix(e.problem().Error(), e.Path+": ")), tube.X+8, tube.Y+24, tube.Width-16, 8, gfx.Cream)
	case s.preview != nil && s.preview.shown != nil:
		return []scene.Layer{{Frame: adapt(*s.preview.shown), Place: tube}}
	case e.card != nil && e.card.label.Width > 0:
		return placed(e.card.label, tube)
	}
	return nil
}

func placed(layer scene.Layer, place scene.Rect) []scene.Layer {
	layer.Place = place
	return []scene.Layer{layer}
}

func (s *Shelf) drawCartridge(screen *ui.Screen, e *entry, r scene.Rect, selected bool) []scene.Layer {
	if e.vacant() {
		outline := gfx.RampViolet + 6
		if selected {
			outline = gfx.Cream
		}
		screen.RoundRect(r.X, r.Y, r.Width, r.Height, 3, outline)
		screen.FillRect(r.X+r.Width/2-7, r.Y+r.Height/2-1, 14, 2, outline)
		screen.FillRect(r.X+r.Width/2-1, r.Y+r.Height/2-7, 2, 14, outline)
		return nil
	}
	plastics := [...]gfx.Color{gfx.RampRed, gfx.RampSky, gfx.RampGreen, gfx.RampPink, gfx.RampTeal, gfx.RampOrange, gfx.RampBlue}
	plastic := plastics[crc32.ChecksumIEEE([]byte(e.name()))%uint32(len(plastics))]
	if e.Blurb != "" { // the built-in carts take the colours in turn
		plastic = plastics[max(slices.Index(s.own, e.Item), 0)%len(plastics)]
	}
	if e.problem() != nil {
		plastic = gfx.RampGray
	}
	shade := plastic + 6
	screen.FillRect(r.X+1, plankY+1, r.Width+1, 3, gfx.RampBrown+6)
	if selected {
		shade += 3
		screen.FillRoundRect(r.X-1, r.Y-1, r.Width+2, r.Height+2, 4, gfx.Cream)
	}
	screen.FillRoundRect(r.X, r.Y, r.Width, r.Height, 3, shade-3)
	screen.FillRoundRect(r.X, r.Y, r.Width-1, r.Height-2, 3, shade+2)
	screen.FillRoundRect(r.X+1, r.Y+1, r.Width-2, r.Height-3, 2, shade)
	for groove := range 2 {
		screen.FillRect(r.X+8, r.Y+3+2*groove, r.Width-16, 1, shade-2)
	}
	sticker := scene.Rect{X: r.X + 5, Y: r.Y + 9, Width: stickerWidth, Height: stickerHeight}
	screen.FillRect(sticker.X-1, sticker.Y-1, sticker.Width+2, sticker.Height+2, shade-4)
	screen.FillRect(r.X+9, r.Y+r.Height-6, r.Width-18, 6, gfx.Ink)
	for pin := range 10 {
		screen.FillRect(r.X+10+3*pin, r.Y+r.Height-5, 2, 4, gfx.RampYellow+shade-plastic+1)
	}

	if e.card != nil && e.card.thumbnail.Width > 0 {
		return placed(e.card.thumbnail, sticker)
	}
	initial := "!"
	if letters := []rune(e.title()); e.problem() == nil && len(letters) > 0 {
		initial = strings.ToUpper(string(letters[0]))
	}
	screen.FillRect(sticker.X, sticker.Y, sticker.Width, sticker.Height, plastic+14)
	screen.TextWith(initial, sticker.X+sticker.Width/2+1, sticker.Y+4, plastic+5, gfx.TextOptions{Scale: 2, Bold: true, Align: gfx.AlignCenter})
	return nil
}
