package spriteeditor

import (
	"fmt"
	"image"

	"vole/tools/internal/project"
	"vole/tools/studio/grid"
	"vole/tools/studio/library"
	"vole/tools/studio/picture"
	"vole/tools/studio/ui"
	"vole/tools/studio/workspace"
)

type tool int

const (
	pencil tool = iota
	eraser
	fill
	line
	rectangle
	ellipse
	picker
	selector
)

func tools() []ui.Action {
	return []ui.Action{
		pencil:    {Name: "Pencil", Keys: "B P", Icon: "pencil", Hint: "Shift+click draws a line from the last point; a right click picks a colour"},
		eraser:    {Name: "Eraser", Keys: "E", Icon: "eraser"},
		fill:      {Name: "Fill", Keys: "G F", Icon: "fill", Hint: "Shift+click replaces the colour everywhere"},
		line:      {Name: "Line", Keys: "L", Icon: "line", Hint: "Shift keeps it level, upright or diagonal"},
		rectangle: {Name: "Rectangle", Keys: "U R", Icon: "rectangle", Hint: "Shift makes a square"},
		ellipse:   {Name: "Ellipse", Keys: "O C", Icon: "ellipse", Hint: "Shift makes a circle"},
		picker:    {Name: "Picker", Keys: "I", Icon: "picker", Hint: "takes a colour from the picture"},
		selector:  {Name: "Select", Keys: "M S", Icon: "select", Hint: "drag a box, then drag it or use the arrows to move it"},
	}
}

// Editor edits one picture.
type Editor struct {
	library *library.Library
	file    *workspace.File

	// These are found afresh for each run of the layout.
	picture  *picture.Picture
	source   ui.Source
	settings project.Import
	frames   picture.Frames
	tiled    bool // the frames are the tiles of a tileset

	view      ui.View
	tool      tool
	size      int
	color     uint32
	mixing    uint32 // color as it was when a slider began to change it
	selection grid.Selection
	stroke    stroke
	frame     int
	strip     int // how far the strip of frames is scrolled
	shown     int // the frame that it last scrolled to
	animation int // in the preview: 0 is every frame

	filled, grid, onion, sheet bool
}

// New returns an editor for a file whose document is a picture.
func New(l *library.Library, f *workspace.File) *Editor {
	e := &Editor{library: l, file: f, size: 1, grid: true}
	e.refresh()
	e.sheet = e.tiled
	for _, value := range e.picture.Swatches() { // start with a colour that shows
		e.color = value
		if e.picture.Color(value).NRGBA().R > 200 && !e.picture.Color(value).Clear() {
			break
		}
	}
	if e.picture.Color(e.color).Clear() && !e.picture.Indexed() {
		e.color = uint32(picture.RGBA(255, 255, 255, 255))
	}
	return e
}

func (e *Editor) refresh() {
	e.picture, _ = e.file.Document.(*picture.Picture)
	e.settings = e.library.Import(e.file.Path)
	e.frames = e.library.Frames(e.file.Path, e.picture)
	tilesets := e.library.TilesetsOf(e.file.Path)
	e.tiled = len(tilesets) > 0
	if e.tiled {
		cut := tilesets[0].Cut(e.picture.Bounds().Size())
		e.frames = e.picture.Frames(cut.Size, cut.Margin, cut.Spacing)
	}
	e.frame = min(e.frame, e.frames.Count()-1)
	e.source = ui.NewSource(e.picture, ui.ParseColor(e.settings.Key))
	if e.picture.Indexed() && int(e.color) >= len(e.picture.Palette()) {
		e.color = 0
	}
}

// area returns the pixels that are being edited: one frame, or all of them.
func (e *Editor) area() image.Rectangle {
	if e.sheet || e.frames.Count() == 1 {
		return e.picture.Bounds()
	}
	return e.frames.Rect(e.frame)
}

// Layout lays the editor out in b.
func (e *Editor) Layout(u *ui.UI, b ui.Box) {
	e.refresh()
	options := b.Top(ui.Row+ui.Gap).Pad(2, 2)
	side := b.Right(137).Pad(ui.Gap, 0)
	column := b.Left(ui.Row+ui.Gap).Pad(2, 0)
	for t, a := range tools() {
		a.On = tool(t) == e.tool
		if u.Flat(column.Line(ui.Row), a) {
			e.tool = tool(t)
			if e.tool == selector {
				e.selection.Select(image.Rectangle{})
			}
		}
	}
	e.options(u, options)
	e.refresh()
	e.frameStrip(u, b.Bottom(stripHeight))
	e.refresh()
	e.canvas(u, b)
	e.preview(u, &side)
	e.palette(u, side)
}

func (e *Editor) options(u *ui.UI, row ui.Box) {
	e.view.Controls(u, &row)
	if box := row.Next(54); e.tool != rectangle && e.tool != ellipse {
		u.Stepper(box, ui.Action{Name: "Brush size", Hint: "of the pencil, the eraser and the line", Keys: "[ ]", Text: "%d px"}, &e.size, 1, 32)
	} else if u.Button(box, ui.Action{Name: "Filled", Hint: "the shape is solid, not an outline", Keys: "Shift+F", Text: "Filled", On: e.filled}) {
		e.filled = !e.filled
	}
	u.Divider(&row)
	e.clipboard(u, &row)
	u.Divider(&row)
	for turn, a := range ui.Turns("the selection, or all that is shown") {
		if u.Tool(&row, a) {
			e.turn(u, grid.Turn(turn))
		}
	}
	u.Divider(&row)
	u.Toggle(&row, ui.Action{Name: "Grid", Keys: "Ctrl+G", Icon: "grid"}, &e.grid)
	a := ui.Action{Name: "Picture size", Hint: "make the picture larger or smaller", Text: fmt.Sprintf("%d×%d", e.picture.W, e.picture.H)}
	row.Left(ui.Gap)
	if u.Button(row.Next(u.Wide(a)), a) {
		e.askSize(u)
	}
}

func (e *Editor) askSize(u *ui.UI) {
	p := e.picture
	width, height := ui.NumberField("Width", p.W), ui.NumberField("Height", p.H)
	u.Ask(&ui.Dialog{
		Title: "Picture size", Text: "The top left corner stays where it is.", Fields: []*ui.Field{width, height},
		Choices: []ui.Choice{{Name: "Resize", Do: func() error {
			size, err := ui.Size(width, height, max(picture.MaxSize, p.W, p.H))
			if err != nil {
				return err
			}
			e.selection.Select(image.Rectangle{})
			return e.library.ResizePicture(e.file, size)
		}}, ui.Cancel()},
	})
}

// selected returns the selection or, with none, one of all that is shown.
func (e *Editor) selected() *grid.Selection {
	if e.selection.Rect.Empty() {
		return e.ready(&grid.Selection{Rect: e.area(), Limit: e.area()})
	}
	return e.ready(&e.selection)
}

// ready prepares a selection for a change, which may add a transparent colour to the palette.
func (e *Editor) ready(s *grid.Selection) *grid.Selection {
	p := e.picture
	s.Limit, s.Empty, s.Clear = e.area(), p.Blank, func(value uint32) bool { return p.Color(value).Clear() }
	return s
}

func (e *Editor) turn(u *ui.UI, turn grid.Turn) {
	p := e.picture
	switch area := e.area(); {
	case !e.selection.Rect.Empty():
		e.selected().Transform(p.Grid, func(b grid.Block) grid.Block { return b.Turned(turn) })
	case turn != grid.Clockwise || area.Dx() == area.Dy():
		p.Clip = area
		p.Paste(p.Crop(area, 0).Turned(turn), area.Min, nil)
	case e.frames.Count() == 1 && len(e.settings.Frame) == 0 && !e.tiled:
		p.Reset(p.Turned(turn))
	default:
		u.Refuse("This isn't square, so a quarter turn wouldn't fit. Select the part to turn.")
	}
}

func (e *Editor) clipboard(u *ui.UI, row *ui.Box) {
	p, board := e.picture, &e.library.Pixels
	actions := ui.Clipboard("the selection, or all that is shown", board.Cells == nil)
	cut, copied := u.Tool(row, actions[0]), u.Tool(row, actions[1])
	if cut || copied {
		*board = picture.Clipping{Block: e.selected().Copy(p.Grid), Palette: p.Palette()}
		u.Say(fmt.Sprintf("Copied %d×%d pixels", board.W, board.H))
	}
	if cut || !e.selection.Rect.Empty() && u.Act("Delete", "Delete Backspace") {
		e.selected().Delete(p.Grid)
		e.selection.Select(image.Rectangle{})
	}
	if u.Tool(row, actions[2]) {
		corner := ui.Clamp(e.view.Seen().Min, e.area())
		if !e.selection.Rect.Empty() {
			corner = ui.Clamp(e.selection.Rect.Min, e.area())
		}
		e.ready(&e.selection).Paste(p.Grid, p.Adopt(*board), corner)
		e.tool = selector
	}
	if u.Key("Ctrl+A") {
		e.selection.Select(e.area())
		e.tool = selector
	}
	if u.Key("Escape Ctrl+D Ctrl+Shift+A Enter") {
		e.selection.Select(image.Rectangle{})
	}
	if !e.selection.Rect.Empty() {
		if dx, dy := u.Arrow(""); dx != 0 || dy != 0 {
			u.Did = "Move"
			e.selected().Move(p.Grid, e.selection.Rect.Min.Add(image.Pt(dx, dy)))
		}
	}
}
