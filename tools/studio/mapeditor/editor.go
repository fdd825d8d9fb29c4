package mapeditor

import (
	"fmt"
	"image"
	"slices"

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
)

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
	}
}

// Editor edits one map, or one tileset.
type Editor struct {
	library *library.Library
	file    *workspace.File

	// These are found afresh for each run of the layout.
	level  *tilemap.Map // nil for a tileset
	layers []tilemap.Layer
	layer  tilemap.Layer // the current one; its Node is nil if the map has none
	sheets []*sheet

	view      ui.View
	tool      tool
	stamp     grid.Block
	selection grid.Selection
	stroke    stroke
	object    tilemap.Object
	copied    tilemap.Object
	lastOf    map[tilemap.Kind]*xmltree.Node // the layer of each kind that was last current
	tiles     tilePicker
	terrain   int
	flag      string // whose tiles are lit up

	layerList, detailList ui.List
	grid, marking         bool
}

// New returns an editor for a file whose document is a map or a tileset.
func New(l *library.Library, f *workspace.File) *Editor {
	e := &Editor{library: l, file: f, grid: true, lastOf: map[tilemap.Kind]*xmltree.Node{}}
	e.refresh()
	if e.layer.Node == nil && len(e.layers) > 0 { // the map has no layer of tiles
		e.useTool(objectTool)
	}
	e.pickTiles(image.Rect(0, 0, 1, 1))
	return e
}

func (e *Editor) refresh() {
	level, _ := e.file.Document.(*tilemap.Map)
	if level != e.level {
		e.object, e.copied = tilemap.Object{}, tilemap.Object{}
	}
	e.level = level
	e.readSheets()
	if e.level != nil {
		e.findLayers()
	}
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
	if e.tool == objectTool {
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

// useKind goes to the layer of a kind that was last used, or else to the front one that is at the map's own depth.
func (e *Editor) useKind(kind tilemap.Kind) {
	if e.useLayer(e.lastOf[kind]) {
		return
	}
	for _, l := range e.layers {
		if l.Kind == kind && (e.layer.Kind != kind || l.Shown && !l.Locked && !l.Has("parallaxx")) {
			e.useLayer(l.Node)
		}
	}
}

func (e *Editor) useTool(t tool) {
	e.tool, e.marking = t, false
	if e.layer.Kind != e.wantedKind() {
		e.useKind(e.wantedKind())
	}
	e.selection.Select(image.Rectangle{})
	hasTerrain := func(s *sheet) bool { return s.err == nil && len(s.tileset.Terrains()) > 0 }
	if i := slices.IndexFunc(e.sheets, hasTerrain); t == terrainBrush && i >= 0 && len(e.terrains()) == 0 {
		e.showSheet(i)
	}
}

// Layout lays the editor out in b.
func (e *Editor) Layout(u *ui.UI, b ui.Box) {
	e.refresh()
	e.flag = ""
	options := b.Top(ui.Row+ui.Gap).Pad(2, 2)
	side := u.Splitter(&b, &e.library.PanelWidth, 156).Pad(ui.Gap, 0)
	side.Bottom(ui.Gap)
	if e.level == nil {
		e.flagPanel(u, side.Top(side.Dy()/2))
		e.terrainPanel(u, side)
		e.tiles.large.Controls(u, &options)
		e.tilePicker(u, b, &e.tiles.large)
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
	e.layerPanel(u, side.Top(min(side.Dy()*3/10, 18+max(3, len(e.layers))*ui.ListRow)))
	switch details := side.Bottom(18 + 4*ui.ListRow); e.tool {
	case objectTool:
		details.Min.Y = side.Bottom(2 * ui.ListRow).Min.Y
		e.objectPanel(u, details)
	case terrainBrush:
		e.terrainPanel(u, details)
	default:
		e.flagPanel(u, details)
	}
	e.tilePanel(u, side)
	if e.marking {
		e.tilePicker(u, b, &e.tiles.large)
	} else {
		e.canvas(u, b)
	}
}

func (e *Editor) options(u *ui.UI, row ui.Box) {
	if e.marking {
		e.tiles.large.Controls(u, &row)
		return
	}
	e.view.Controls(u, &row)
	e.clipboard(u, &row)
	u.Divider(&row)
	for turn, a := range ui.Turns("the selection, or else the stamp") {
		if !u.Tool(&row, a) {
			continue
		}
		turned := func(b grid.Block) grid.Block { return tilemap.Turned(b, grid.Turn(turn)) }
		switch {
		case e.object.Node != nil && e.object.Cell() != 0 && grid.Turn(turn) != grid.Clockwise:
			e.object.SetNumber("gid", float64(turned(grid.Solid(e.object.Cell())).Cells[0]))
		case e.selecting() && e.editable(u):
			e.selection.Transform(e.layer.Cells, turned)
		default:
			e.stamp = turned(e.stamp)
		}
	}
	u.Divider(&row)
	u.Toggle(&row, ui.Action{Name: "Grid", Keys: "Ctrl+G", Icon: "grid"}, &e.grid)
	size := e.level.Size()
	a := ui.Action{Name: "Map size", Hint: "add or remove columns and rows", Text: fmt.Sprintf("%d×%d tiles", size.X, size.Y)}
	row.Left(ui.Gap)
	if u.Button(row.Next(u.Wide(a)), a) {
		e.askSize(u)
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

func (e *Editor) clipboard(u *ui.UI, row *ui.Box) {
	if e.tool == objectTool {
		e.objectClipboard(u, row)
		return
	}
	cells, board := e.layer.Cells, &e.library.Tiles
	e.selection.Clear = func(cell uint32) bool { return cell == 0 }
	actions := ui.Clipboard("the selected tiles of this layer", board.Cells == nil)
	actions[0].Off, actions[1].Off = !e.selecting(), !e.selecting()
	cut, copied := u.Tool(row, actions[0]), u.Tool(row, actions[1])
	if cut || copied {
		*board = e.clip(e.selection.Copy(cells))
		u.Say(fmt.Sprintf("Copied %d×%d tiles", board.W, board.H))
	}
	if (cut || e.selecting() && u.Act("Delete", "Delete Backspace")) && e.editable(u) {
		e.selection.Delete(cells)
		e.selection.Select(image.Rectangle{})
	}
	if u.Tool(row, actions[2]) && e.editable(u) {
		e.paste(u, *board)
	}
	if u.Key("Ctrl+A") && cells != nil {
		e.useTool(selector)
		e.selection.Select(cells.Bounds())
	}
	if u.Key("Escape Ctrl+D Ctrl+Shift+A Enter") {
		e.selection.Select(image.Rectangle{})
	}
	if dx, dy := u.Arrow(""); dx != 0 || dy != 0 {
		if !e.selecting() {
			e.view.Pan(image.Pt(dx, dy).Mul(-48))
		} else if u.Did = "Move"; e.editable(u) {
			e.selection.Move(cells, e.selection.Rect.Min.Add(image.Pt(dx, dy)))
		}
	}
}

// clip notes which tilesets some tiles come from, since another map may number them otherwise.
func (e *Editor) clip(cells grid.Block) tilemap.Clipping {
	c := tilemap.Clipping{Block: cells, Firsts: map[string]uint32{}}
	for _, s := range e.sheets {
		c.Firsts[s.id] = s.first
	}
	return c
}

func (e *Editor) paste(u *ui.UI, c tilemap.Clipping) {
	cells, err := c.Renumbered(e.clip(grid.Block{}).Firsts)
	if err != nil {
		u.Refuse(ui.Sentence(err.Error()))
		return
	}
	corner := e.cellAt(e.view.Box.Centered(0, 0).Min).Sub(cells.Bounds().Size().Div(2))
	if u.Over(e.view.Box) {
		corner = e.cellAt(u.Pointer)
	}
	e.tool = selector
	e.selection.Paste(e.layer.Cells, cells, ui.Clamp(corner, e.layer.Cells.Bounds()))
}

func (e *Editor) askSize(u *ui.UI) {
	level := e.level
	old := level.Size()
	width, height := ui.NumberField("Columns", old.X), ui.NumberField("Rows", old.Y)
	across := &ui.Field{Label: "Keep the", Options: []string{"Left", "Centre", "Right"}, Value: "Left"}
	down := &ui.Field{Label: "and the", Options: []string{"Top", "Middle", "Bottom"}, Value: "Top"}
	u.Ask(&ui.Dialog{Title: "Map size", Fields: []*ui.Field{width, height, across, down}, Choices: []ui.Choice{{Name: "Resize", Do: func() error {
		size, err := ui.Size(width, height, max(tilemap.MaxSize, old.X, old.Y))
		if err != nil {
			return err
		}
		if err := tilemap.CheckSize(size); err != nil && size.X*size.Y > old.X*old.Y {
			return err
		}
		growth := size.Sub(old)
		level.Resize(size, image.Pt(growth.X*slices.Index(across.Options, across.Value)/2, growth.Y*slices.Index(down.Options, down.Value)/2))
		e.selection.Select(image.Rectangle{})
		return nil
	}}, ui.Cancel()}})
}
