package mapeditor

import (
	"fmt"
	"image"
	"strings"

	"vole/tools/studio/grid"
	"vole/tools/studio/picture"
	"vole/tools/studio/ui"
)

// describeTile gives a tile's number, and in brackets what is set up for it.
func (e *Editor) describeTile(number int) string {
	text := fmt.Sprint("tile ", number)
	if !e.draft.Has(number) {
		return text + " (which no tileset has)"
	}
	tile := &e.draft.Tiles[number]
	traits := e.flagsOf(tile)
	if _, sloped := slopeOf(tile); sloped {
		traits = append(traits, "a slope")
	}
	if len(tile.Frames) > 0 {
		traits = append(traits, "animated")
	}
	if len(traits) > 0 {
		text += " (" + strings.Join(traits, ", ") + ")"
	}
	return text
}

// drawSheet draws the tiles that are in view, and over them what is being set up.
func (e *Editor) drawSheet(u *ui.UI, art ui.Art, view *ui.View, s *sheet, tileBox func(id int) ui.Box) {
	seen := image.Rectangle{Min: over(view.Seen().Min, s.cell), Max: over(view.Seen().Max, s.cell).Add(image.Pt(1, 1))}
	shown, atTop := flagTab, s.hasHeadroom()
	if e.setup.open {
		shown = e.setup.tab
	}
	for p := range grid.Points(seen.Intersect(image.Rectangle{Max: s.size()})) {
		id := s.idAt(p)
		if id < 0 {
			continue
		}
		tile, b := s.tile(id), tileBox(id)
		stretch(art, b.Rectangle, tile.Image, 0, 256)
		switch {
		case shown == shapeTab:
			e.drawMask(art, b, s, id)
		case shown == flagTab && e.flag != "" && tile.HasFlag(e.flag):
			art.Fill(b.Rectangle, u.Color(flagColor(flagBit(e.flags, e.flag)))&0x80ffffff)
		case shown == flagTab && (e.setup.open || e.shown.collision):
			e.drawBadges(u, b, tile.Flags(e.flags), atTop)
		}
		if len(tile.Frames) > 0 && b.Dx() >= 12 && (!e.setup.open || shown == animationTab) {
			drawPlayMark(u, b)
		}
	}
	view.Grid(art, image.Point{}, s.cell, picture.RGBA(0, 0, 0, 70))
	if shown == animationTab {
		e.drawFrameNumbers(u, s, tileBox)
	}
	if shown == terrainTab {
		e.drawMarks(art, tileBox)
	}
}

// drawPlayMark puts a small arrowhead in the top right corner of a tile that has an animation.
func drawPlayMark(u *ui.UI, tile ui.Box) {
	size := 3
	if tile.Dx() >= 32 {
		size = 5
	}
	b := ui.At(tile.Max.X-size-2, tile.Min.Y+2, size, 2*size-1)
	u.Round(b.Pad(-1, -1), ui.Line)
	for i := range size {
		u.Fill(ui.At(b.Min.X+i, b.Min.Y+i, 1, b.Dy()-2*i), ui.Bright)
	}
}
