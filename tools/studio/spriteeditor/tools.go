package spriteeditor

import (
	"fmt"

	"vole/tools/studio/ui"
)

type tool int

const (
	pencil tool = iota
	ditherer
	shader
	eraser
	fill
	line
	rectangle
	ellipse
	picker
	selector
	lasso
	shifter
)

func tools() []ui.Action {
	return []ui.Action{
		pencil:    {Name: "Pencil", Keys: "B P", Icon: "pencil", Hint: "Shift+click draws a line from the last point; a right click picks a colour"},
		ditherer:  {Name: "Dither", Keys: "D", Icon: "dither", Hint: "paints a pattern of the colour; Ctrl+click fills an area with it"},
		shader:    {Name: "Shade", Keys: "A", Icon: "shade", Hint: "moves each pixel a step along the ramp; Ctrl goes the other way"},
		eraser:    {Name: "Eraser", Keys: "E", Icon: "eraser"},
		fill:      {Name: "Fill", Keys: "G F", Icon: "fill", Hint: "Shift+click replaces the colour, joined or not"},
		line:      {Name: "Line", Keys: "L", Icon: "line", Hint: "Shift keeps it level, upright or diagonal"},
		rectangle: {Name: "Rectangle", Keys: "U R", Icon: "rectangle", Hint: "Shift makes a square"},
		ellipse:   {Name: "Ellipse", Keys: "O C", Icon: "ellipse", Hint: "Shift makes a circle"},
		picker:    {Name: "Picker", Keys: "I", Icon: "picker", Hint: "takes a colour from the picture"},
		selector:  {Name: "Select", Keys: "M S", Icon: "select", Hint: "drag a box, then drag it or use the arrows to move it"},
		lasso:     {Name: "Lasso", Keys: "Q", Icon: "lasso", Hint: "draw around some pixels, then drag them or use the arrows"},
		shifter:   {Name: "Wrapping shift", Keys: "W", Icon: "wrap", Hint: "drag, or press Ctrl+arrows; what leaves comes back on the other side; Shift takes every layer"},
	}
}

// brushes reports whether the tool has a size.
func (t tool) brushes() bool { return t <= eraser || t == line }

func (t tool) selects() bool { return t == selector || t == lasso }

// ditherLevels is the density at which a dither would paint every pixel.
const ditherLevels = 8

// Toolbox is the chosen tool and its options, which all pictures share.
type Toolbox struct {
	tool    tool
	size    int
	density int // of the dither, out of ditherLevels
	mixer   ui.Mixer

	filled, lighter, mirrorX, mirrorY bool
	grid, onion, light                bool

	last *Editor // the one that was shown last
}

// NewToolbox returns the tools as they are at the start.
func NewToolbox() *Toolbox { return &Toolbox{size: 1, density: ditherLevels / 2, grid: true} }

func (e *Editor) toolColumn(u *ui.UI, column ui.Box) {
	for t, a := range tools() {
		a.On = tool(t) == e.tool
		if u.Flat(column.Line(ui.Row), a) {
			e.tool = tool(t)
			if e.tool.selects() {
				e.deselect()
			}
		}
	}
	switches := column.Bottom(4*(ui.Row+1) + 1)
	for _, s := range [...]struct {
		ui.Action
		on *bool
	}{
		{ui.Action{Name: "Mirror sideways", Hint: "what you paint on one half of the frame is painted on the other", Keys: "Shift+X", Icon: "mirror-x"}, &e.mirrorX},
		{ui.Action{Name: "Mirror upside down", Hint: "the same, for the top and the bottom", Keys: "Shift+Y", Icon: "mirror-y"}, &e.mirrorY},
		{ui.Action{Name: "Grid", Keys: "Ctrl+G", Icon: "grid"}, &e.grid},
		{ui.Action{Name: "Light checkerboard", Hint: "dark outlines show on it", Keys: "Shift+B", Icon: "light"}, &e.light},
	} {
		row := switches.Line(ui.Row)
		u.Toggle(&row, s.Action, s.on)
	}
}

// toolOptions lays out the options of the current tool.
func (e *Editor) toolOptions(u *ui.UI, row ui.Box) {
	if e.tool.brushes() {
		u.Stepper(row.Next(54), ui.Action{Name: "Brush size", Hint: "of the pencil, the brushes, the eraser and the line", Keys: "[ ]", Text: fmt.Sprint(e.size, " px")}, &e.size, 1, 32)
		row.Left(2)
	}
	switch e.tool {
	case rectangle, ellipse:
		if u.Button(row.Next(54), ui.Action{Name: "Filled", Hint: "the shape is solid, not an outline", Keys: "Shift+F", Text: "Filled", On: e.filled}) {
			e.filled = !e.filled
		}
	case ditherer:
		a := ui.Action{Name: "Density", Hint: "how many of the pixels the dither paints", Keys: "{ }", Text: fmt.Sprint(100*e.density/ditherLevels, "%")}
		u.Stepper(row.Next(54), a, &e.density, 1, ditherLevels-1)
	case shader:
		e.rampOptions(u, row)
	}
}
