package spriteeditor

import (
	"image"

	"vole/machine"
	"vole/tools/studio/grid"
	"vole/tools/studio/ui"
)

// A stroke is what the pointer has done since its button went down.
type stroke struct {
	start, last image.Point
	refused     bool // the rest of it is ignored, as after a fill or on a locked layer
	moving      bool // it drags the selection
	drag        grid.Drag
	path        []image.Point // of the lasso
	ink         grid.Ink
}

func (e *Editor) paint(u *ui.UI, g ui.Gesture, at image.Point) {
	picks := g.Button == machine.RightClick || e.tool == picker
	if frame := e.sprite.At(at); frame >= 0 && e.sheet && (picks || g.Began) {
		e.frame, e.picked = frame, nil
	}
	s := &e.stroke
	if picks {
		s.refused = true
		if at.In(e.area()) {
			e.color = e.picture.Top(at)
		}
		return
	}
	from := s.last
	if g.Began {
		*s = stroke{start: at, moving: e.tool.selects() && e.selection.Has(at)}
		s.refused = (s.moving || !e.tool.selects()) && !e.paintable(u)
		if !u.Shift() {
			from = at
		}
	} else if at == s.last {
		return
	}
	s.last = at
	if s.refused {
		return
	}
	u.Did = tools()[e.tool].Name
	switch {
	case e.tool.selects():
		e.dragSelection(u, g.Began, at)
	case e.tool == shifter:
		e.library.History.Rollback()
		e.shift(at.Sub(s.start), u.Shift())
	default:
		e.apply(u, g.Began, from, at)
	}
}

func (e *Editor) mirror() grid.Mirror {
	return grid.Mirror{X: e.mirrorX, Y: e.mirrorY, Area: e.frameArea()}
}

// apply uses a tool that paints.
func (e *Editor) apply(u *ui.UI, began bool, from, at image.Point) {
	p, s := e.picture, &e.stroke
	p.Clip = e.area()
	if e.mirrorX || e.mirrorY {
		p.Clip = e.frameArea()
	}
	if !e.selection.Rect.Empty() {
		p.Clip = e.selection.Rect.Intersect(p.Clip)
	}
	if p.Clip.Empty() { // the grid would take an empty clip to mean all of it
		return
	}
	if began || s.ink.Cells == nil {
		s.ink = e.ink(u)
	}
	switch {
	case e.tool == fill && u.Shift():
		s.refused = true
		e.replace(at)
	case e.tool == fill, e.tool == ditherer && u.Control() && began:
		s.refused = true
		e.fill(at)
	case e.tool <= eraser:
		p.Line(from, at, e.size, s.ink)
	default:
		e.library.History.Rollback()
		e.shape(u, at)
	}
}

// ink returns what the current tool paints with, for one stroke.
func (e *Editor) ink(u *ui.UI) grid.Ink {
	ink := grid.Color(e.color)
	ink.Mirror = e.mirror()
	mix := func(image.Point, []uint32, []uint32) {}
	switch e.tool {
	case eraser:
		ink.Block = grid.Solid(e.picture.Blank())
	case ditherer:
		mix = dither(e.frameArea().Min, e.density)
	case shader:
		mix = e.shade(e.lighter != u.Control())
	}
	ink.Mix = func(p image.Point, values, under []uint32) {
		mix(p, values, under)
		e.selection.Confine(p, values, under)
	}
	return ink
}

// dither returns a mix that paints density eighths of the pixels, in a Bayer pattern. Each density includes the pixels of the lower ones.
func dither(origin image.Point, density int) func(p image.Point, values, under []uint32) {
	thresholds := [4][4]int{{0, 8, 2, 10}, {12, 4, 14, 6}, {3, 11, 1, 9}, {15, 7, 13, 5}}
	return func(p image.Point, values, under []uint32) {
		p = p.Sub(origin)
		row := &thresholds[p.Y&3]
		for i := range values {
			if row[(p.X+i)&3] >= density*16/ditherLevels {
				values[i] = under[i]
			}
		}
	}
}

// fill fills from a point and from its reflections, unless the first fill has reached them.
func (e *Editor) fill(at image.Point) {
	p, before := e.picture, map[image.Point]uint32{}
	for r := range e.mirror().Images(grid.Span(at, at)) {
		before[r.Min] = p.At(r.Min)
	}
	for r := range e.mirror().Images(grid.Span(at, at)) {
		if p.At(r.Min) == before[r.Min] {
			p.Fill(r.Min, e.stroke.ink)
		}
	}
}

// replace paints every pixel that is like the one at a point.
func (e *Editor) replace(at image.Point) {
	p, ink := e.picture, grid.Color(e.color)
	old := p.At(at)
	ink.Mix = func(start image.Point, values, under []uint32) {
		for i, value := range under {
			if value != old {
				values[i] = value
			}
		}
		e.selection.Confine(start, values, under)
	}
	if at.In(p.Area()) {
		p.FillRect(p.Area(), ink)
	}
}

func (e *Editor) shape(u *ui.UI, at image.Point) {
	p, start, ink := e.picture, e.stroke.start, e.stroke.ink
	if u.Shift() {
		at = grid.Constrain(start, at, e.tool == line)
	}
	switch box := grid.Span(start, at); {
	case e.tool == line:
		p.Line(start, at, e.size, ink)
	case e.tool == ellipse:
		p.Ellipse(box, e.filled, ink)
	case e.filled:
		p.FillRect(box, ink)
	default:
		p.Rect(box, ink)
	}
}

// shift moves the pixels of the selection's box, or else of the frame, around within it.
func (e *Editor) shift(by image.Point, everyLayer bool) {
	r := e.frameArea()
	if box := e.selection.Rect.Intersect(e.area()); !box.Empty() {
		r = box
		e.selection.Select(box)
	}
	e.rework(r, everyLayer, func(b grid.Block) grid.Block { return b.Wrapped(by) })
}

// rework replaces the pixels in r with what change makes of them: in the chosen layer, or in every one that isn't locked.
func (e *Editor) rework(r image.Rectangle, everyLayer bool, change func(grid.Block) grid.Block) {
	p, chosen := e.picture, e.picture.Chosen()
	for i, l := range p.Layers() {
		if i == chosen || everyLayer && !l.Locked {
			e.chooseLayer(i)
			p.Clip = r
			p.Paste(change(p.Crop(r, 0)), r.Min, nil)
		}
	}
	e.chooseLayer(chosen)
}
