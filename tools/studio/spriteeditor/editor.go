package spriteeditor

import (
	"fmt"
	"image"
	"slices"

	"vole/tools/asset/load"
	"vole/tools/studio/grid"
	"vole/tools/studio/library"
	"vole/tools/studio/picture"
	"vole/tools/studio/sprite"
	"vole/tools/studio/ui"
	"vole/tools/studio/workspace"
)

// Editor edits one picture.
type Editor struct {
	*Toolbox
	library *library.Library
	file    *workspace.File
	sprite  *sprite.Sprite
	picture *picture.Picture // the sprite's, which a reload replaces

	view      ui.View
	sheet     bool // all the frames are shown side by side
	color     uint32
	ramp      ramp
	selection grid.Selection
	stroke    stroke
	layers    layerList

	frame     int
	picked    []int  // the frames that are timed or named together, if there are several
	animation string // the name of the one that the preview plays
	allFrames bool   // the user has chosen to play every frame instead
	strip     strip

	before focus // as it was when the current edit began
}

// New returns an editor for a file whose document is a picture.
func New(l *library.Library, f *workspace.File, tools *Toolbox) *Editor {
	e := &Editor{Toolbox: tools, library: l, file: f, sprite: sprite.New(l, f)}
	e.picture, e.sheet = e.sprite.Picture, e.sprite.Tiles
	e.color = firstColor(e.picture)
	if last := tools.last; last != nil && e.picture.Layered() && load.Stem(last.file.Path) == load.Stem(f.Path) {
		// This picture was probably just made from that PNG, so the work carries on where it was.
		e.view, e.sheet, e.frame, e.animation, e.ramp = last.view, last.sheet, last.frame, last.animation, last.ramp
		e.color = likeColor(e.picture, last.picture.Color(last.color))
	}
	e.settle()
	f.Track.Finish = e.finish
	return e
}

// settle makes sure that the chosen frame, layer and colour still exist, after the sprite has changed.
func (e *Editor) settle() {
	s := e.sprite
	if old := e.picture; s.Picture != old { // the file was reloaded
		e.picture = s.Picture
		e.chooseLayer(old.Chosen())
		e.color = likeColor(e.picture, old.Color(e.color))
	}
	e.frame = min(e.frame, s.Count()-1)
	e.sheet = e.sheet && !s.Paged
	e.picture.Choose(e.picture.Chosen(), s.Page(e.frame))
	if len(e.picked) > 0 && slices.Max(e.picked) >= s.Count() {
		e.picked = nil
	}
	if e.picture.Indexed() && int(e.color) >= len(e.picture.Palette()) {
		e.color = firstColor(e.picture)
	}
}

// area returns the pixels that are being edited: one frame, or all of them.
func (e *Editor) area() image.Rectangle {
	if e.sheet || e.sprite.Count() == 1 {
		return e.picture.Bounds()
	}
	return e.sprite.Rect(e.frame)
}

// frameArea returns the part of area that is mirrored, shifted and turned: the current frame, or a picture that has no other.
func (e *Editor) frameArea() image.Rectangle {
	if e.sprite.Count() == 1 {
		return e.picture.Bounds()
	}
	return e.sprite.Rect(e.frame)
}

func (e *Editor) deselect() { e.selection.Select(image.Rectangle{}) }

// try reports whether an edit of the sprite worked, and says why if it didn't.
func (e *Editor) try(u *ui.UI, err error) bool {
	e.settle()
	if err != nil {
		u.Refuse(ui.Sentence(err.Error()))
	}
	return err == nil
}

// Layout lays the editor out in b.
func (e *Editor) Layout(u *ui.UI, b ui.Box) {
	e.last = e
	e.sprite.Refresh()
	e.settle()
	if !e.library.History.Open() {
		e.before = e.focus()
	}
	options := b.Top(ui.Row+ui.Gap).Pad(2, 2)
	side := b.Right(sideWidth(b)+2*ui.Gap).Pad(ui.Gap, 0)
	e.toolColumn(u, b.Left(ui.Row+ui.Gap).Pad(2, 0))
	e.options(u, options)
	e.timeline(u, &b)
	e.banner(u, &b)
	e.canvas(u, b)
	e.preview(u, &side)
	e.layerPanel(u, &side)
	e.palette(u, side)
}

// sideWidth returns the width of the panel at the right of b, which holds a row of 16 equal swatches.
func sideWidth(b ui.Box) int { return 16*max(8, min(b.Dx()/76, b.Dy()/44, 14)) + 1 }

func (e *Editor) options(u *ui.UI, row ui.Box) {
	e.view.Controls(u, &row)
	row.Right(ui.Gap)
	a := ui.Action{Name: "Picture size", Hint: "make the picture larger or smaller", Text: fmt.Sprintf("%d×%d", e.picture.W, e.picture.H)}
	if u.Button(row.Last(u.Wide(a)), a) {
		e.askSize(u)
	}
	edits := row.Right(6*(ui.Row+1) + 2*(2*ui.Gap+1))
	e.clipboard(u, &edits)
	u.Divider(&edits)
	for turn, a := range ui.Turns("the selection, or else every layer of the frame") {
		if u.Tool(&edits, a) && e.paintable(u) {
			e.turn(u, grid.Turn(turn))
		}
	}
	u.Divider(&edits)
	row.Right(ui.Gap)
	e.toolOptions(u, row)
}

// banner says, above the canvas, when the file is one of a pair or the game doesn't get it.
func (e *Editor) banner(u *ui.UI, b *ui.Box) {
	s := e.sprite
	var text string
	var a ui.Action
	source, export := library.Short(s.Pair.Source), library.Short(s.Pair.Export)
	switch {
	case s.Stale():
		text, a = export+" differs, so edits aren't exported to it.", ui.Action{Name: "Export", Hint: "paint this picture over " + export + ", now and after each edit"}
	case s.Exports():
		text = "Each edit is exported to " + export + "."
	case s.Pair.Export == e.file.Path:
		text, a = "This is exported from "+source+".", ui.Action{Name: "Edit that", Hint: "what you paint here doesn't reach " + source}
		if s.Pair.Asset == s.Pair.Source && !s.Tiled {
			text = "The game gets " + source + " in place of this."
		}
	case s.Settings.Skip:
		text = "cart.toml skips this file, so the game doesn't get it."
	default:
		return
	}
	row := b.Top(ui.Row)
	u.Fill(row, ui.WellLight)
	a.Text, a.On = a.Name, true
	if a.Name != "" && u.Button(row.Right(u.Wide(a)+ui.Gap).Pad(2, 2), a) {
		if s.Stale() {
			e.try(u, s.Export())
		} else {
			e.library.Wanted = s.Pair.Source
		}
	}
	u.Text(row.Pad(ui.Gap, 0), text, ui.Muted)
}

// paintable reports whether the chosen layer can be changed, and says why if it can't.
func (e *Editor) paintable(u *ui.UI) bool {
	l := e.picture.Layers()[e.picture.Chosen()]
	switch {
	case l.Hidden:
		u.Refuse(l.Name + " is hidden. Click its eye to paint on it.")
	case l.Locked:
		u.Refuse(l.Name + " is locked. Click its lock to paint on it.")
	}
	return !l.Hidden && !l.Locked
}
