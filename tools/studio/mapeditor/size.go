package mapeditor

import (
	"image"
	"slices"

	"vole/gfx"
	"vole/tools/studio/tilemap"
	"vole/tools/studio/ui"
)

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
		level.Resize(size, e.shiftFor(size, image.Pt(growth.X*slices.Index(across.Options, across.Value)/2, growth.Y*slices.Index(down.Options, down.Value)/2)))
		e.selection.Select(image.Rectangle{})
		return nil
	}}, ui.Cancel()}})
}

// shiftFor returns how far everything moves when the map gets another size and its cells are shifted.
// Staggered rows or columns move in pairs, or they would no longer fit together.
func (e *Editor) shiftFor(size, cells image.Point) tilemap.Shift {
	before, after := e.draft.Cells, e.draft.Cells
	after.Columns, after.Rows = size.X, size.Y
	if before.Layout >= gfx.OddColumns {
		cells.X &^= 1
	} else if e.staggered() {
		cells.Y &^= 1
	}
	pixels := boxOf(after.Box(cells.X, cells.Y)).Min.Sub(boxOf(before.Box(0, 0)).Min)
	shift := tilemap.Shift{Cells: cells, Objects: pixels, Images: pixels}
	if before.Layout == gfx.Isometric {
		shift.Objects = cells.Mul(before.TileHeight)
	}
	return shift
}
