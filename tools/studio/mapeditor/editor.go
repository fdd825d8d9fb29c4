package mapeditor

import (
	"fmt"
	"image"
	"slices"

	"vole/gfx"
	"vole/tools/studio/grid"
	"vole/tools/studio/library"
	"vole/tools/studio/tilemap"
	"vole/tools/studio/ui"
	"vole/tools/studio/workspace"
	"vole/tools/studio/xmltree"
)

type tool int

const (
	stamper tool = iota
	eraser
	fill
	line
	rectangle
	terrainBrush
	picker
	selector
	objectTool
	pathTool
)

// stamps reports whether the tool paints the chosen tiles.
func (t tool) stamps() bool { return t == stamper || t == fill || t == line || t == rectangle }

func tools() []ui.Action {
	return []ui.Action{
		stamper:      {Name: "Stamp", Keys: "B P", Icon: "stamp", Hint: "paints the chosen tiles; drag with the right button to pick tiles up from the map"},
		eraser:       {Name: "Eraser", Keys: "E", Icon: "eraser"},
		fill:         {Name: "Fill", Keys: "G F", Icon: "fill", Hint: "fills an area with the chosen tiles"},
		line:         {Name: "Line", Keys: "L", Icon: "line", Hint: "Shift keeps it level, upright or diagonal"},
		rectangle:    {Name: "Rectangle", Keys: "U R", Icon: "filled", Hint: "fills a box with the chosen tiles"},
		terrainBrush: {Name: "Terrain", Keys: "T", Icon: "terrain", Hint: "paints ground and picks its edges and corners; the right button erases, and Shift drags a box"},
		picker:       {Name: "Picker", Keys: "I", Icon: "picker", Hint: "drag to pick tiles up from the map"},
		selector:     {Name: "Select", Keys: "M S", Icon: "select", Hint: "drag a box, then drag it or use the arrows to move it"},
		objectTool:   {Name: "Objects", Keys: "O", Icon: "object", Hint: "drag out a box, double-click for a point, Shift+click for a tile; Ctrl ignores the grid"},
		pathTool:     {Name: "Path", Keys: "N", Icon: "path", Hint: "click each point; the last again ends the path, and the first closes it; Ctrl ignores the grid"},
	}
}

// Editor edits one map, or one tileset.
type Editor struct {
	library *library.Library
	file    *workspace.File

	// These are found afresh for each run of the layout.
	model
	level  *tilemap.Map // nil for a tileset
	layers []tilemap.Layer
	layer  tilemap.Layer // the current one; its Node is nil if the map has none

	view      ui.View
	tool      tool
	stamp     grid.Block
	erasing   bool // the stamp is of empty cells that were picked up from the map
	selection grid.Selection
	stroke    stroke
	object    tilemap.Object
	copied    clippedObject
	path      unfinishedPath
	lastOf    map[tilemap.Kind]*xmltree.Node // the layer of each kind that was last current
	tiles     tilePicker
	setup     setup
	terrain   int
	flag      string // whose tiles are lit up

	shown                              struct{ grid, guides, collision, still bool }
	painter, overlay, overview         painter // of the view, its collision and the minimap
	layerList, terrainList, detailList ui.List
}

// New returns an editor for a file whose document is a map or a tileset.
func New(l *library.Library, f *workspace.File) *Editor {
	e := &Editor{library: l, file: f, lastOf: map[tilemap.Kind]*xmltree.Node{}}
	e.shown.grid, e.shown.guides = true, true
	e.reading, e.stamp, e.tiles.chosen = l.Read(f), grid.Solid(0), image.Rect(0, 0, 1, 1)
	e.refresh()
	if e.layer.Node == nil && len(e.layers) > 0 { // the map has no layer of tiles
		e.useTool(objectTool)
	}
	return e
}

func (e *Editor) findLayers() {
	e.layers = e.level.Layers()
	if !e.useLayer(e.layer.Node) {
		e.layer = tilemap.Layer{}
		e.useKind(e.wantedKind())
	}
	if e.object.Node != nil && e.object.Parent() != e.layer.Node {
		e.object = tilemap.Object{}
	}
}

func (e *Editor) wantedKind() tilemap.Kind {
	if e.tool == objectTool || e.tool == pathTool {
		return tilemap.Objects
	}
	return tilemap.Tiles
}

func (e *Editor) useLayer(n *xmltree.Node) bool {
	i := slices.IndexFunc(e.layers, func(l tilemap.Layer) bool { return l.Node == n })
	if i >= 0 {
		e.layer, e.lastOf[e.layers[i].Kind] = e.layers[i], n
	}
	return i >= 0
}

// useKind goes to the layer of a kind that was last used, or else to the front one that is shown, unlocked and without parallax.
func (e *Editor) useKind(kind tilemap.Kind) {
	if e.useLayer(e.lastOf[kind]) {
		return
	}
	for _, l := range e.layers {
		if l.Kind == kind && (e.layer.Kind != kind || l.Shown && !l.Locked && e.drafted(l).ParallaxX == 1) {
			e.useLayer(l.Node)
		}
	}
}

func (e *Editor) useTool(t tool) {
	e.tool, e.path = t, unfinishedPath{}
	if e.layer.Kind != e.wantedKind() {
		e.useKind(e.wantedKind())
	}
	e.selection.Select(image.Rectangle{})
	hasTerrain := func(s *sheet) bool { return s.Err == nil && s.tileset != nil && len(s.tileset.Terrains()) > 0 }
	if i := slices.IndexFunc(e.sheets, hasTerrain); t == terrainBrush && i >= 0 && len(e.terrains()) == 0 {
		e.showSheet(i)
	}
}

// heading is the height of a panel's heading.
const heading = 18

// Layout lays the editor out in b.
func (e *Editor) Layout(u *ui.UI, b ui.Box) {
	e.lookAround(u.Now)
	e.refresh()
	if e.draft == nil {
		note(u, b, "The game can't use this file: "+e.reading.Err.Error()+".")
		return
	}
	e.flag = ""
	options := b.Top(ui.Row+ui.Gap).Pad(2, 2)
	side := e.sidePanel(u, &b)
	if e.level == nil || e.setup.open {
		e.setup.open = true
		drawProblem(u, &b, e.draft.Problem)
		e.setupScreen(u, options, b, side)
		return
	}
	column := b.Left(ui.Row+ui.Gap).Pad(2, 0)
	for t, a := range tools() {
		a.On = tool(t) == e.tool
		if u.Flat(column.Line(ui.Row), a) {
			e.useTool(tool(t))
		}
	}
	e.options(u, options)
	minimap := side.Top(e.minimapHeight(side))
	e.layerPanel(u, side.Top(heading+max(2, min(side.Dy()/4/ui.ListRow, len(e.layers)))*ui.ListRow))
	switch {
	case e.wantedKind() == tilemap.Objects:
		e.objectPanel(u, side.Bottom(heading+max(5, side.Dy()/5/ui.ListRow+2)*ui.ListRow))
	case e.tool == terrainBrush:
		e.terrainPanel(u, side.Bottom(heading+3*ui.ListRow))
	default:
		e.flagPanel(u, side.Bottom(heading+(len(e.flags)+1)/2*ui.ListRow), 2)
	}
	e.tilesetPanel(u, &side)
	if !e.setup.open { // unless a button has just opened that screen
		e.tilePicker(u, side, &e.tiles.small)
	}
	drawProblem(u, &b, e.draft.Problem)
	e.canvas(u, b)
	if e.draft != nil {
		e.minimap(u, minimap)
	}
}

// sidePanel cuts the panel off the right of b. Until its edge has been dragged it grows with the window.
func (e *Editor) sidePanel(u *ui.UI, b *ui.Box) ui.Box {
	side := u.Splitter(b, &e.library.PanelWidth, b.Dx()/4, 156).Pad(ui.Gap, 0)
	side.Bottom(ui.Gap)
	return side
}

func (e *Editor) options(u *ui.UI, row ui.Box) {
	e.view.Controls(u, &row)
	e.clipboard(u, &row)
	u.Divider(&row)
	e.turns(u, &row)
	u.Divider(&row)
	u.Toggle(&row, ui.Action{Name: "Grid", Keys: "Ctrl+G", Icon: "grid"}, &e.shown.grid)
	u.Toggle(&row, ui.Action{Name: "Screen guides", Hint: "dashes divide the map into screens of 320×240", Keys: "W", Icon: "screens"}, &e.shown.guides)
	u.Toggle(&row, ui.Action{Name: "Show collision", Hint: "the boxes and slopes that the game meets, and a letter for each flag of a tile", Keys: "C", Icon: "slope"}, &e.shown.collision)
	u.Toggle(&row, ui.Action{Name: "Hold the animations", Hint: "each tile stays on its first frame", Keys: "A", Icon: "hold"}, &e.shown.still)
	u.Divider(&row)
	size := e.level.Size()
	a := ui.Action{Name: "Map size", Text: fmt.Sprintf("%d×%d tiles", size.X, size.Y)}
	a.Hint = fmt.Sprintf("%.3g×%.3g screens; click to add or remove columns and rows", float64(e.bounds().Dx())/gfx.Width, float64(e.bounds().Dy())/gfx.Height)
	if u.Button(row.Next(u.Wide(a)), a) {
		e.askSize(u)
	}
}

// turns lays out the buttons that flip and rotate.
func (e *Editor) turns(u *ui.UI, row *ui.Box) {
	for turn, a := range ui.Turns("the selection or the object, or else the stamp") {
		turned := func(b grid.Block) grid.Block { return tilemap.Turned(b, grid.Turn(turn)) }
		// Only square tiles still fit after a quarter turn.
		a.Off = grid.Turn(turn) == grid.Clockwise && !e.square() && e.object.Node == nil
		switch {
		case !u.Tool(row, a):
		case e.chosen() != nil:
			e.turnObject(u, e.chosen(), grid.Turn(turn))
		case e.selecting() && e.editable(u):
			e.selection.Transform(e.layer.Cells, turned)
		default:
			e.stamp = turned(e.stamp)
		}
	}
}

func (e *Editor) selecting() bool { return !e.selection.Rect.Empty() && e.layer.Cells != nil }

// editable reports whether the current layer suits the tool and can be changed, and says why not.
func (e *Editor) editable(u *ui.UI) bool {
	switch {
	case e.layer.Kind != e.wantedKind():
		u.Refuse("Choose or add a layer of the kind that this tool works on.")
	case e.layer.Locked:
		u.Refuse("This layer is locked. Click its lock to open it.")
	case !e.layer.Shown:
		u.Refuse("This layer is hidden. Click its eye to show it.")
	default:
		return true
	}
	return false
}
