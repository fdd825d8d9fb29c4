package shelf

import (
	"fmt"
	"strings"

	"vole/gfx"
	"vole/gfx/display/scene"
	"vole/tools/player/ui"
)

// This file draws what is beside the television: the row's name, the selected cart's words, and the buttons.

const titleY = 54

var (
	earlierRowButton = scene.Rect{X: textX - 4, Y: 33, Width: 15, Height: 15}
	laterRowButton   = scene.Rect{X: textX + 11, Y: 33, Width: textWidth - 7, Height: 15}
	playButton       = scene.Rect{X: textX, Y: 129, Width: 53, Height: 18}
	favouriteButton  = scene.Rect{X: textX + 56, Y: 129, Width: 18, Height: 18}
	searchButton     = scene.Rect{X: textX + 77, Y: 129, Width: 18, Height: 18}
	moreButton       = scene.Rect{X: textX + 98, Y: 129, Width: 18, Height: 18}
)

// The buttons' pictures, 11 pixels each way.
const (
	starIcon   = ".....#..... ....###.... ....###.... ########### .#########. ..#######.. ...#####... ..#######.. ..###.###.. .##.....##. ..........."
	searchIcon = "..####..... .#....#.... #......#... #......#... #......#... #......#... .#....##... ..#######.. .......###. ........### .........#."
	moreIcon   = "........... .#########. .#########. ........... .#########. .#########. ........... .#########. .#########. ........... ..........."
)

// count returns the number of carts that are showing.
func (s *Shelf) count() int {
	if s.entries[len(s.entries)-1].vacant() {
		return len(s.entries) - 1
	}
	return len(s.entries)
}

func (s *Shelf) drawRowName(screen *ui.Screen) {
	const y = 35
	name, x, right := s.rows[s.row].title, textX, textX+textWidth
	if s.search != nil {
		name = "“" + s.search.query + "”"
	}
	if len(s.rows) > 1 {
		screen.Text("←", x, y, gfx.RampViolet+10)
		screen.Right("→", right, y, gfx.RampViolet+10)
		x, right = x+12, right-12
	}
	screen.TextWith(screen.Fit(name, right-x), (x+right)/2, y, gfx.Yellow, gfx.TextOptions{Align: gfx.AlignCenter})
	screen.FillRect(textX, 48, textWidth, 1, gfx.RampViolet+5)
}

// drawTitle draws a title as large as fits, and returns the y below it.
func drawTitle(screen *ui.Screen, title string) int {
	style := gfx.TextOptions{Scale: 2, Wrap: textWidth + 4, LineGap: -4, Shadow: true, ShadowColor: gfx.RampViolet}
	wordsFit := len(title) < 100
	for word := range strings.FieldsSeq(title) {
		wordsFit = wordsFit && 2*screen.TextWidth(word) <= style.Wrap
	}
	if wordsFit {
		if _, height := screen.TextSize(title, style); height <= 4*gfx.LineHeight {
			screen.TextWith(title, textX, titleY-4, gfx.White, style)
			return titleY + height - 3
		}
	}
	return screen.Paragraph(title, textX, titleY, textWidth, 3, gfx.White) + 2
}

func (s *Shelf) drawCaption(screen *ui.Screen, e *entry) {
	y := drawTitle(screen, e.title())
	if author := e.author(); author != "" {
		y = screen.Paragraph("by "+author, textX, y, textWidth, 1, gfx.Peach) + 1
	}
	screen.Paragraph(e.about(), textX, y, textWidth, max((playButton.Y-1-y)/gfx.LineHeight, 1), gfx.RampViolet+13)

	channel := fmt.Sprintf("%d/%d", s.selected+1, s.count())
	screen.TextWith(channel, tube.X+tube.Width/2, tube.Y+tube.Height+1, gfx.RampBrown+6, gfx.TextOptions{Align: gfx.AlignCenter})
}

func (s *Shelf) drawButtons(screen *ui.Screen, e *entry) {
	drawIconButton(screen, searchButton, searchIcon, gfx.RampViolet+14)
	drawIconButton(screen, moreButton, moreIcon, gfx.RampViolet+14)
	if s.config.Collection.Favourites()[e.Path] {
		drawIconButton(screen, favouriteButton, starIcon, gfx.Yellow)
	} else if !e.vacant() {
		drawIconButton(screen, favouriteButton, starIcon, gfx.RampViolet+9)
	}
	if e.vacant() && !s.showsOwn() {
		return
	}
	b := playButton
	screen.FillRoundRect(b.X, b.Y+2, b.Width, b.Height, 5, gfx.RampOrange+5)
	screen.FillRoundRect(b.X, b.Y, b.Width, b.Height, 5, ui.Highlight)
	screen.FillRect(b.X+4, b.Y+1, b.Width-8, 1, gfx.Yellow)
	centred := gfx.TextOptions{Bold: true, Align: gfx.AlignCenter}
	switch {
	case s.loading != nil && e.Listing != nil:
		screen.TextWith("Stop", b.X+b.Width/2, b.Y+4, gfx.Umber, centred)
	case s.loading != nil:
		screen.Text("Loading..."[:7+s.age/12%4], b.X+4, b.Y+4, gfx.Umber)
	case e.vacant():
		screen.TextWith("New", b.X+b.Width/2, b.Y+4, gfx.Umber, centred)
	case e.Listing != nil && e.card != nil && !e.card.playable: // the arrow says that it will be downloaded
		screen.FillRect(b.X+10, b.Y+3, 3, 4, gfx.Umber)
		screen.FillTriangle(b.X+6, b.Y+7, b.X+17, b.Y+7, b.X+11, b.Y+13, gfx.Umber)
		screen.FillRect(b.X+7, b.Y+13, 9, 2, gfx.Umber)
		screen.TextWith("Play", b.X+20, b.Y+4, gfx.Umber, gfx.TextOptions{Bold: true})
	default:
		screen.FillTriangle(b.X+7, b.Y+4, b.X+15, b.Y+9, b.X+7, b.Y+14, gfx.Umber)
		screen.TextWith("Play", b.X+20, b.Y+4, gfx.Umber, gfx.TextOptions{Bold: true})
	}
}

func drawIconButton(screen *ui.Screen, b scene.Rect, icon string, color gfx.Color) {
	screen.FillRoundRect(b.X, b.Y+2, b.Width, b.Height, 5, gfx.RampViolet+1)
	screen.FillRoundRect(b.X, b.Y, b.Width, b.Height, 5, gfx.RampViolet+5)
	for y, line := range strings.Fields(icon) {
		for x, dot := range line {
			if dot == '#' {
				screen.SetPixel(b.X+3+x, b.Y+4+y, color)
			}
		}
	}
}

func (s *Shelf) drawHints(screen *ui.Screen) {
	rows, search, more := "Tab", "V", "C"
	if screen.Pad {
		rows, search, more = "L R", "Y", "X"
	}
	hints := []string{"← →", "Choose"}
	if len(s.rows) > 1 {
		hints = []string{rows, "Shelves"}
	}
	if !s.current().vacant() {
		hints = append(hints, "Enter", "Play")
	} else if s.showsOwn() {
		hints = append(hints, "Enter", "New")
	}
	hints = append(hints, search, "Search", more, "More", "Esc", "Menu")
	if s.search != nil {
		hints[len(hints)-1] = "Back"
	}
	if s.loading != nil {
		hints = []string{"Esc", "Stop"}
	}
	screen.Hints(hintsY, hints...)
}
