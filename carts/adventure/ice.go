package adventure

import (
	"vole/cart/kit/grid"
	"vole/carts/adventure/assets"
	"vole/gfx"
	"vole/machine"
)

// freezeUnder turns the water under a box to ice, for good.
func (w *world) freezeUnder(m *machine.Machine, box gfx.Box) {
	for cell := range cellsIn(box) {
		if w.flagsAt(m.Screen(), cell)&(assets.FlagDeep|assets.FlagSolid) == assets.FlagDeep && !w.frozen(cell) {
			w.ice.Set(cell, true)
			w.progress.Ice = append(w.progress.Ice, cell)
			w.effects.burst(m, w.grid.Middle(cell), gfx.White, 5)
			m.Play(assets.SoundsFreeze)
		}
	}
}

// layIce puts back the ice of earlier visits. The grid of ice has a frozen cell where another has a wall.
func (w *world) layIce() {
	columns, rows := w.grid.Size()
	w.ice = grid.New(columns, rows, tileSize, tileSize)
	if w.echo.manner == mirrored {
		for _, cell := range w.progress.Ice {
			w.ice.Set(cell, true)
		}
	}
}

func (w *world) frozen(cell grid.Cell) bool { return w.ice.Blocked(cell) }

func (w *world) drawIce(s *gfx.Canvas, view gfx.Box) {
	if w.progress.Map != "lake" {
		return
	}
	for _, cell := range w.progress.Ice {
		box, frame := cellBox(cell), 0
		if !box.Overlaps(view) {
			continue
		}
		for i, way := range [...]facing{north, east, south, west} {
			dx, dy := way.step()
			if w.frozen(grid.Cell{Column: cell.Column + dx, Row: cell.Row + dy}) {
				frame |= 1 << i
			}
		}
		s.Sprite(s.Frame(assets.ThingsIce, frame), box.X, box.Y)
	}
}
