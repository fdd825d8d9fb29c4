package shelf

import (
	"fmt"
	"hash/crc32"
	"math"
	"slices"
	"strings"

	"vole/gfx"
	"vole/gfx/display/scene"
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
	textX, textWidth            = 196, 116
)

var (
	tube       = scene.Rect{X: 17, Y: 14, Width: 160, Height: 120}
	playButton = scene.Rect{X: textX, Y: 127, Width: 64, Height: 18}
)

// place returns where a cartridge stands.
func (s *Shelf) place(i int) scene.Rect {
	lift := 0
	if i == s.selected {
		lift = min(s.rested+1, 5)
	}
	x := (gfx.Width-caseWidth)/2 + int(math.Round((float64(i)-s.scroll)*pitch))
	return scene.Rect{X: x, Y: plankY + 2 - caseHeight - lift, Width: caseWidth, Height: caseHeight}
}

// Draw draws the shelf, and returns its layers: pictures keep their own colours.
func (s *Shelf) Draw(screen *ui.Screen) []scene.Layer {
	drawRoom(screen, s.age)
	var pictures []scene.Layer
	for i := max(s.selected-nearby, 0); i < min(s.selected+nearby+1, len(s.entries)); i++ {
		if place := s.place(i); place.X > -caseWidth && place.X < gfx.Width {
			pictures = append(pictures, s.drawCartridge(screen, s.entries[i], place, i == s.selected)...)
		}
	}
	if e := s.entries[s.selected]; e.vacant() {
		s.drawInvitation(screen)
	} else {
		s.drawCaption(screen, e)
		pictures = append(pictures, s.drawTube(screen, e)...)
	}
	screen.Hints(gfx.Height-14, "← →", "Choose", "Enter", "Play", "Esc", "Menu")
	room := screen.Layer()
	room.Opacity = nil
	return append([]scene.Layer{room}, pictures...)
}

func (s *Shelf) drawInvitation(screen *ui.Screen) {
	x, y, width := tube.X+8, tube.Y+8, tube.Width-16
	screen.FillRect(tube.X, tube.Y, tube.Width, tube.Height, gfx.Navy)
	y = screen.Paragraph("Drop a .cart on this window to play it. To keep it on the shelf, put it in", x, y, width, 3, gfx.White)
	y = screen.Paragraph(s.library.Home(), x, y, width, 3, gfx.Yellow) + 6
	y = screen.Paragraph("Or make your own:", x, y, width, 1, gfx.White)
	screen.Paragraph("vole new mygame", x, y, width, 1, gfx.Yellow)
	screen.TextWith("Your\ncart here", textX, 38, gfx.White, gfx.TextOptions{Scale: 2, LineGap: -4, Shadow: true, ShadowColor: gfx.RampViolet})
}

func (s *Shelf) drawTube(screen *ui.Screen, e *entry) []scene.Layer {
	switch {
	case e.problem() != nil:
		screen.FillRect(tube.X, tube.Y, tube.Width, tube.Height, gfx.RampRed+1)
		screen.TextWith("This cart is broken", tube.X+8, tube.Y+7, ui.Trouble, gfx.TextOptions{Bold: true})
		screen.Paragraph(plain.Text(strings.TrimPrefix(e.problem().Error(), e.Path+": ")), tube.X+8, tube.Y+24, tube.Width-16, 8, gfx.Cream)
	case s.preview != nil && s.preview.shown != nil:
		return []scene.Layer{{Frame: *s.preview.shown, Place: tube}}
	case e.card != nil && e.card.label.Width > 0:
		return placed(e.card.label, tube)
	}
	return nil
}

func placed(layer scene.Layer, place scene.Rect) []scene.Layer {
	layer.Place = place
	return []scene.Layer{layer}
}

func (s *Shelf) drawCaption(screen *ui.Screen, e *entry) {
	y, title := 42, e.title()
	style := gfx.TextOptions{Scale: 2, Wrap: textWidth + 4, LineGap: -4, Shadow: true, ShadowColor: gfx.RampViolet}
	wordsFit := true
	for word := range strings.FieldsSeq(title) {
		wordsFit = wordsFit && 2*screen.TextWidth(word) <= style.Wrap
	}
	if _, height := screen.TextSize(title, style); wordsFit && height <= 4*gfx.LineHeight {
		screen.TextWith(title, textX, y-4, gfx.White, style)
		y += height - 3
	} else {
		y = screen.Paragraph(title, textX, y, textWidth, 3, gfx.White) + 2
	}
	about := e.name()
	if e.Blurb != "" {
		about = e.Blurb
	} else if e.card != nil && e.card.author != "" {
		y = screen.Paragraph("by "+e.card.author, textX, y, textWidth, 1, gfx.Peach) + 2
	}
	screen.Paragraph(about, textX, y, textWidth, max((playButton.Y-2-y)/gfx.LineHeight, 1), gfx.RampViolet+13)

	b := playButton
	screen.Right(fmt.Sprintf("%d/%d", s.selected+1, len(s.entries)-1), textX+textWidth, b.Y+4, gfx.RampViolet+10)
	if e.problem() != nil && s.loading == nil {
		return
	}
	screen.FillRoundRect(b.X, b.Y+2, b.Width, b.Height, 5, gfx.RampOrange+5)
	screen.FillRoundRect(b.X, b.Y, b.Width, b.Height, 5, ui.Highlight)
	screen.FillRect(b.X+4, b.Y+1, b.Width-8, 1, gfx.Yellow)
	if s.loading != nil {
		screen.Text("Loading..."[:7+s.age/12%4], b.X+10, b.Y+4, gfx.Umber)
	} else {
		screen.FillTriangle(b.X+12, b.Y+4, b.X+20, b.Y+9, b.X+12, b.Y+14, gfx.Umber)
		screen.TextWith("Play", b.X+26, b.Y+4, gfx.Umber, gfx.TextOptions{Bold: true})
	}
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
		plastic = plastics[slices.Index(s.entries, e)%len(plastics)]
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
