package mapeditor

import (
	"fmt"
	"image"

	"vole/tools/studio/grid"
	"vole/tools/studio/tilemap"
	"vole/tools/studio/ui"
)

func (e *Editor) clipboard(u *ui.UI, row *ui.Box) {
	if e.wantedKind() == tilemap.Objects {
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
	if dx, dy := u.Arrow(""); !e.selecting() {
		e.view.Pan(image.Pt(dx, dy).Mul(-48))
	} else if (dx != 0 || dy != 0) && e.editable(u) {
		u.Did = "Move"
		e.selection.Move(cells, e.selection.Rect.Min.Add(image.Pt(dx, dy)))
	}
}

// clip notes which tilesets some tiles come from, since another map may number them otherwise.
func (e *Editor) clip(cells grid.Block) tilemap.Clipping {
	c := tilemap.Clipping{Block: cells, Firsts: map[string]uint32{}}
	for _, s := range e.sheets {
		c.Firsts[s.id] = uint32(s.First)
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

// A clippedObject is a copy of one of the map's objects, and where on the map the original was.
type clippedObject struct {
	tilemap.Object
	corner image.Point
}

func (e *Editor) objectClipboard(u *ui.UI, row *ui.Box) {
	o := e.chosen()
	actions := ui.Clipboard("the object", e.copied.Node == nil)
	actions[0].Off, actions[1].Off = o == nil, o == nil
	cut, copied := u.Tool(row, actions[0]), u.Tool(row, actions[1])
	if cut || copied {
		e.copied = clippedObject{tilemap.Object{Node: e.object.Clone()}, onMap(o, image.Point{})}
	}
	if cut && e.editable(u) {
		e.object.Remove()
	}
	if o != nil && u.Act("Duplicate", "Ctrl+D") && e.editable(u) {
		e.pasteObject(u, clippedObject{e.object, onMap(o, image.Point{})}, false)
	}
	if u.Tool(row, actions[2]) && e.editable(u) {
		e.pasteObject(u, e.copied, u.Over(e.view.Box))
	}
	if e.path.begun && u.Key("Escape Enter") {
		e.path = unfinishedPath{}
	}
	if u.Key("Escape") {
		e.object = tilemap.Object{}
	}
	if dx, dy := u.Arrow(""); o == nil {
		e.view.Pan(image.Pt(dx, dy).Mul(-48))
	} else if (dx != 0 || dy != 0) && e.editable(u) {
		u.Did = "Move the object"
		e.moveObject(image.Pt(dx, dy))
	}
}

// pasteObject adds a copy of an object in the cell under the pointer, or else one cell to the right of the original.
func (e *Editor) pasteObject(u *ui.UI, original clippedObject, atPointer bool) {
	from := e.cellOf(original.corner)
	to := from.Add(image.Pt(1, 0))
	if atPointer {
		to = e.cellAt(u.Pointer)
	}
	e.place(e.level.Duplicate(e.layer, original.Object), original.corner.Add(e.cellRect(to).Min.Sub(e.cellRect(from).Min)))
}
