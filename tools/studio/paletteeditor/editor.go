package paletteeditor

import (
	"fmt"

	"vole/gfx"
	"vole/tools/studio/colorlist"
	"vole/tools/studio/library"
	"vole/tools/studio/picture"
	"vole/tools/studio/ui"
	"vole/tools/studio/workspace"
)

// Editor edits one palette.
type Editor struct {
	library *library.Library
	file    *workspace.File
	chosen  int
	mixer   ui.Mixer
}

// New returns an editor for a file whose document is a list of colours.
func New(l *library.Library, f *workspace.File) *Editor { return &Editor{library: l, file: f} }

// Layout lays the editor out in b.
func (e *Editor) Layout(u *ui.UI, b ui.Box) {
	list, _ := e.file.Document.(*colorlist.List)
	e.chosen = min(e.chosen, len(list.Colors())-1)
	e.buttons(u, b.Top(ui.Row+ui.Gap).Pad(2, 2), list)
	colors := list.Colors()
	side := b.Right(max(137, b.Dx()/4)).Pad(ui.Gap, 0)
	e.swatches(u, b, colors)

	u.Heading(&side, fmt.Sprint("Colour ", e.chosen))
	e.mixer.Layout(u, side.Top(ui.MixerHeight+side.Dx()), "changes this colour", ui.FromRGB(colors[e.chosen]), func(c picture.Color) {
		e.library.History.Rollback()
		list.Set(e.chosen, c.RGB())
	})
	side.Top(2 * ui.Gap)
	text := "This isn't the cart's palette. To make it so, rename it to palette, or name it in cart.toml."
	if e.library.CartPalette() == e.file.Path {
		text = "This is the cart's palette: the game's colours from 0 up, and those of new sprites. Pictures keep the colours that they have."
	}
	u.Paragraph(&side, text, ui.Muted)
}

func (e *Editor) buttons(u *ui.UI, row ui.Box, list *colorlist.List) {
	count := len(list.Colors())
	u.TextRight(row.Right(100).Pad(ui.Gap, 0), fmt.Sprint(count, " of ", colorlist.MaxColors), ui.Muted)
	if u.Tool(&row, ui.Action{Name: "Add a colour", Hint: "a copy of this one, after it", Keys: "N", Icon: "plus", Off: count >= colorlist.MaxColors}) {
		list.Duplicate(e.chosen)
		e.chosen++
	}
	if u.Tool(&row, ui.Action{Name: "Remove the colour", Hint: "the later ones move back", Keys: "Delete Backspace", Icon: "trash", Off: count == 1}) {
		list.Remove(e.chosen)
		e.chosen = min(e.chosen, count-2)
	}
	for i, a := range [...]ui.Action{
		{Name: "Move the colour earlier", Icon: "left", Keys: "Alt+Left", Off: e.chosen == 0},
		{Name: "Move the colour later", Icon: "right", Keys: "Alt+Right", Off: e.chosen == count-1},
	} {
		if other := e.chosen + 2*i - 1; u.Tool(&row, a) {
			list.Swap(e.chosen, other)
			e.chosen = other
		}
	}
}

func (e *Editor) swatches(u *ui.UI, b ui.Box, colors []gfx.RGB) {
	const largest = 44
	u.Fill(b, ui.Well)
	columns := 8
	for columns*columns < len(colors) {
		columns *= 2
	}
	rows := (len(colors) + columns - 1) / columns
	side := max(2, min(largest, (b.Dx()-2*ui.Gap)/columns, (b.Dy()-2*ui.Gap)/rows))
	gap := 1 + side/12
	corner := b.Centered(columns*side, rows*side).Min
	cell := func(i int) ui.Box { return ui.At(corner.X+i%columns*side, corner.Y+i/columns*side, side-gap, side-gap) }
	dx, dy := u.Arrow("")
	e.chosen = max(0, min(e.chosen+dx+dy*columns, len(colors)-1))
	u.Clipped(b, func() {
		for i, c := range colors {
			if u.Swatch(cell(i), ui.Action{Name: fmt.Sprint("Colour ", i), Hint: "; the arrows choose a colour too"}, ui.FromRGB(c)) {
				e.chosen = i
			}
		}
		u.Frame(cell(e.chosen), ui.Line)
		u.Outline(cell(e.chosen).Pad(-1, -1), ui.Bright)
		u.Frame(cell(e.chosen).Pad(-1, -1), ui.Bright)
	})
}
