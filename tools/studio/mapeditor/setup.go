package mapeditor

import (
	"image"

	"vole/gfx"
	"vole/tools/asset"
	"vole/tools/studio/ui"
)

// A tab is one of the things that are set up for a tileset.
type tab int

const (
	flagTab tab = iota
	shapeTab
	animationTab
	terrainTab
)

// setup is the state of the screen on which a tileset is set up.
type setup struct {
	open      bool // in place of the map
	tab       tab
	adding    bool // a click on a tile adds it to the chosen tile's animation
	marking   bool // a drag on the tiles marks their terrain
	frame     int
	frameList ui.List
}

func tabs() []ui.Action {
	return []ui.Action{
		flagTab:      {Name: "Flags", Keys: "1", Icon: "flag", Hint: "what the game can ask of a tile, such as whether it is solid"},
		shapeTab:     {Name: "Shapes", Keys: "2", Icon: "slope", Hint: "the box or the slope that the game collides with"},
		animationTab: {Name: "Animations", Keys: "3", Icon: "play", Hint: "tiles that play other tiles in turn"},
		terrainTab:   {Name: "Terrains", Keys: "4", Icon: "terrain", Hint: "tiles whose edges and corners choose themselves"},
	}
}

// setUp goes to a tab of the screen.
func (e *Editor) setUp(t tab) {
	e.tiles.reveal = !e.setup.open
	if t == shapeTab && e.level == nil && e.setup.tab != t {
		e.reading.BorrowCell()
	}
	e.setup.open, e.setup.tab, e.setup.adding, e.setup.marking = true, t, false, false
}

func (e *Editor) setupScreen(u *ui.UI, row, b, side ui.Box) {
	if e.level != nil {
		e.tilesetPanel(u, &side)
	}
	switch e.setup.tab {
	case flagTab:
		e.flagPanel(u, side.Top(heading+maxFlags*ui.ListRow), 1)
		side.Top(2 * ui.Gap)
		u.Paragraph(&side, "Choose tiles on the left, and click a flag. The game asks for flags with s.Move and s.FlagsIn.", ui.Muted)
	case shapeTab:
		e.shapePanel(u, side)
	case animationTab:
		e.animationPanel(u, side)
	case terrainTab:
		e.terrainPanel(u, side)
	}
	e.tiles.large.Controls(u, &row)
	if e.level != nil {
		a := ui.Action{Name: "Back to the map", Keys: "K Escape", Icon: "left", Text: "Map"}
		if u.Button(row.Next(u.Wide(a)), a) {
			e.setup, e.tiles.reveal = setup{tab: e.setup.tab}, true
			return
		}
		u.Divider(&row)
	}
	for t, a := range tabs() {
		a.Text, a.On = a.Name, tab(t) == e.setup.tab
		if u.Flat(row.Next(u.Wide(a)), a) {
			e.setUp(tab(t))
		}
	}
	e.tilePicker(u, b, &e.tiles.large)
}

// note fills what is left of a panel with a few words.
func note(u *ui.UI, b ui.Box, text string) {
	u.Fill(b, ui.Well)
	u.Clipped(b, func() {
		inner := b.Pad(ui.Gap, ui.Gap)
		u.Paragraph(&inner, text, ui.Muted)
	})
}

// drawTile shows a tile's picture as large as fits in a box.
func drawTile(u *ui.UI, b ui.Box, m *asset.Image) {
	if m == nil || b.Empty() {
		return
	}
	b = b.Fitted(m.Bounds().Size())
	art := u.Art(b)
	art.Checker(b.Rectangle, 8)
	stretch(art, b.Rectangle, m, 0, 256)
}

func handleAt(p image.Point) ui.Box { return ui.At(p.X-2, p.Y-2, 5, 5) }

// drawHandle draws a small square that can be dragged.
func drawHandle(u *ui.UI, p image.Point, c gfx.Color) {
	u.Fill(handleAt(p).Pad(-1, -1), ui.Line)
	u.Fill(handleAt(p), c)
}
