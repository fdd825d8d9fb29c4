package mapeditor

import (
	"image"

	"vole/tools/studio/ui"
)

// minimapHeight returns the room that the minimap takes at the top of a panel.
func (e *Editor) minimapHeight(panel ui.Box) int {
	size := e.bounds().Size()
	return max(ui.Row, min(panel.Dy()/7, panel.Dx()*size.Y/max(1, size.X))) + ui.Gap
}

// minimap shows the whole map with a frame around what is in view. Pressing on it moves the view there.
func (e *Editor) minimap(u *ui.UI, b ui.Box) {
	b.Bottom(ui.Gap / 2)
	whole := e.bounds()
	step := max(1, (whole.Dx()+b.Dx()-1)/b.Dx(), (whole.Dy()+b.Dy()-1)/max(1, b.Dy()))
	shown := b.Centered(max(1, whole.Dx()/step), max(1, whole.Dy()/step))
	at := func(p image.Point) image.Point { return p.Sub(shown.Min).Mul(step).Add(image.Pt(step, step).Div(2)) }
	u.Describe(b, ui.Action{Name: "Minimap", Hint: "click or drag to look at another part of the map"})
	u.Name(shown, "Minimap")
	if u.Drag(b).Moved {
		e.view.Center(ui.Clamp(at(u.Pointer), whole))
	}
	if !u.Drawing {
		return
	}
	u.Fill(b, ui.Well)
	art := u.Art(shown)
	art.Fill(art.Clip, u.Color(ui.Raised))
	e.drawBackground(art)
	e.paintMap(&e.overview, image.Rectangle{Min: at(shown.Min), Max: at(shown.Max)}, step)
	e.overview.finish(art, at, false)
	if seen := e.view.Seen().Intersect(whole); seen != whole && !seen.Empty() {
		frame := ui.Box{Rectangle: image.Rectangle{Min: seen.Min.Div(step), Max: seen.Max.Div(step)}.Add(shown.Min)}
		frame = frame.Centered(max(3, frame.Dx()), max(3, frame.Dy()))
		u.Clipped(b, func() {
			u.Frame(frame.Pad(-1, -1), ui.Line)
			u.Frame(frame, ui.Accent)
		})
	}
}
