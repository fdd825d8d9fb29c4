package mapeditor

import (
	"image"

	"vole/tools/studio/grid"
	"vole/tools/studio/ui"
)

// A preset is a ready-made collision shape, in quarters of a cell: a box or, if that is empty, a slope.
type preset struct {
	name        string
	box         image.Rectangle
	left, right int
}

func boxPresets() []preset {
	return []preset{
		{name: "Whole cell", box: image.Rect(0, 0, 4, 4)},
		{name: "Bottom half", box: image.Rect(0, 2, 4, 4)},
		{name: "Top half", box: image.Rect(0, 0, 4, 2)},
		{name: "Plank", box: image.Rect(0, 0, 4, 1)},
		{name: "Left half", box: image.Rect(0, 0, 2, 4)},
		{name: "Right half", box: image.Rect(2, 0, 4, 4)},
	}
}

func slopePresets() []preset {
	return []preset{
		{name: "Slope up", right: 4},
		{name: "Slope down", left: 4},
		{name: "Gentle slope up, its foot", right: 2},
		{name: "Gentle slope up, its top", left: 2, right: 4},
		{name: "Gentle slope down, its top", left: 4, right: 2},
		{name: "Gentle slope down, its foot", left: 2},
	}
}

// mask returns the preset in a cell of some size.
func (p preset) mask(size image.Point) mask {
	if p.box.Empty() {
		return mask{cell: size, sloped: true, left: p.left * size.Y / 4, right: p.right * size.Y / 4}
	}
	return mask{cell: size, box: image.Rectangle{Min: times(p.box.Min, size).Div(4), Max: times(p.box.Max, size).Div(4)}}
}

func drawPreset(u *ui.UI, b ui.Box, p preset, a ui.Action) {
	if !u.Drawing {
		return
	}
	m, color := p.mask(b.Size()), ui.Bright
	if a.On {
		color = ui.Line
	} else if a.Off {
		color = ui.Faint
	}
	u.Frame(b, ui.Faint)
	for at := range grid.Points(m.bounds()) {
		if m.has(at) {
			u.Fill(ui.At(b.Min.X+at.X, b.Min.Y+at.Y, 1, 1), color)
		}
	}
}
