package hud

import (
	"slices"

	"vole/cart/host/state"
	"vole/gfx"
	"vole/machine"
	"vole/tools/internal/plain"
	"vole/tools/player/ui"
)

// The layout of the page of fields, in the overlay's pixels.
const (
	treeWidth, treePitch, treeIndent = 400, gfx.LineHeight, 10
	treeTop                          = columnGap + 17
	treeRows                         = (fineHeight - treeTop - 44) / treePitch
)

// tree is the page that browses the game's fields.
type tree struct {
	rows  []state.Row
	open  []string // paths
	first int      // the row at the top
}

// rowAt returns the index of the row under the pointer, or -1.
func (t *tree) rowAt(pointer machine.Pointer) int {
	x, y := fine*pointer.X-columnGap, fine*pointer.Y-treeTop
	if x < 0 || x >= treeWidth || y < 0 || y/treePitch >= min(len(t.rows)-t.first, treeRows) {
		return -1
	}
	return t.first + y/treePitch
}

// point lets the pointer open and close rows, and scroll them. It reports whether the pointer is over them.
func (t *tree) point(pointer machine.Pointer) bool {
	const rowsPerNotch = 3
	i := t.rowAt(pointer)
	if i < 0 {
		return false
	}
	t.scroll(-rowsPerNotch * pointer.Wheel)
	if row := t.rows[i]; pointer.Pressed(machine.Click) && row.Branch != state.Leaf {
		if at := slices.Index(t.open, row.Path); at >= 0 {
			t.open = slices.Delete(t.open, at, at+1)
		} else {
			t.open = append(t.open, row.Path)
		}
	}
	return true
}

func (t *tree) scroll(rows int) { t.first = max(min(t.first+rows, len(t.rows)-treeRows), 0) }

func (t *tree) draw(s *ui.Screen, game Game, pointer machine.Pointer) {
	var err error
	t.rows, err = game.Fields(t.open)
	t.scroll(0)
	shown := t.rows[t.first:min(t.first+treeRows, len(t.rows))]
	height := max(len(shown), 1) * treePitch
	x, y := box(s, "The game's fields", columnGap, columnGap, treeWidth, height)
	right := x + treeWidth - 16
	switch {
	case err != nil:
		s.Text(s.Fit("They can't be shown: "+plain.Line(err.Error())+".", right-x), x, y, ui.Faint)
	case len(shown) == 0:
		s.Text("It has none.", x, y, ui.Faint)
	default:
		s.Right("click to open, wheel to scroll", right, columnGap+3, ui.Faint)
	}
	if len(t.rows) > treeRows {
		s.FillRect(right+6, y, 2, height, ui.Raised)
		s.FillRect(right+6, y+(height-8)*t.first/len(t.rows), 2, 8+(height-8)*treeRows/len(t.rows), ui.Faint)
	}
	for i, row := range shown {
		if t.first+i == t.rowAt(pointer) {
			s.FillRect(x-3, y, right-x+6, treePitch, ui.Raised)
		}
		left := x + min(row.Depth, 20)*treeIndent
		switch row.Branch {
		case state.Closed:
			s.FillTriangle(left+1, y+2, left+1, y+10, left+6, y+6, ui.Highlight)
		case state.Open:
			s.FillTriangle(left-1, y+4, left+7, y+4, left+3, y+9, ui.Highlight)
		}
		left += treeIndent
		name := s.Fit(plain.Line(row.Name), (right-left)/2)
		s.Text(name, left, y, gfx.Sky)
		left += s.TextWidth(name) + 8
		color := gfx.White
		if row.Branch != state.Leaf {
			color = ui.Faint
		}
		s.Text(s.Fit(plain.Line(row.Value), right-left), left, y, color)
		y += treePitch
	}
}
