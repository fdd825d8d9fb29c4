package mapeditor

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"math"
	"slices"
	"strings"

	"vole/gfx"
	"vole/machine"
	"vole/tools/studio/tilemap"
	"vole/tools/studio/ui"
)

// bounds returns the pixels that an object covers in its layer, unrotated.
func (e *Editor) bounds(o tilemap.Object) image.Rectangle {
	size, at := o.Size(), o.Position()
	if i := e.sheetOf(o.Cell()); i >= 0 && e.sheets[i].tileset != nil {
		if t, _ := e.tileOf(o.Cell()); size == (image.Point{}) {
			size = t.from.Size()
		}
		at = at.Add(e.sheets[i].offset).Sub(e.sheets[i].tileset.Anchor(size))
	}
	r := image.Rectangle{Min: at, Max: at.Add(size)}
	for _, p := range o.Points() {
		r = r.Union(image.Rect(0, 0, 1, 1).Add(at.Add(p)))
	}
	return r
}

// objectBox returns where an object is on the screen, made large enough to click.
func (e *Editor) objectBox(o tilemap.Object, offset image.Point) ui.Box {
	b := e.view.ScreenBox(e.bounds(o).Add(offset))
	return b.Centered(max(b.Dx(), 7), max(b.Dy(), 7))
}

func (e *Editor) handle() ui.Box {
	if e.object.Node == nil || e.object.Size() == (image.Point{}) {
		return ui.Box{}
	}
	corner := e.objectBox(e.object, e.layer.Offset).Max
	return ui.At(corner.X-2, corner.Y-2, 5, 5)
}

func (e *Editor) drawObjects(u *ui.UI) {
	for _, layer := range e.layers {
		if !layer.Shown {
			continue
		}
		current := layer.Node == e.layer.Node
		for _, o := range layer.Objects() {
			b := e.objectBox(o, layer.Offset)
			if !b.Overlaps(e.view.Box.Rectangle) {
				continue
			}
			color := gfx.Silver
			if o == e.object {
				color = ui.Accent
			} else if current {
				color = gfx.Cyan
			}
			if o.Cell() == 0 || current {
				e.drawShape(u, o, b, layer.Offset, color)
			}
			if label := cmp.Or(o.Get("name"), o.Class()); o == e.object || current && (e.view.Scaled(2) > 2 || u.Pointer.In(b.Rectangle)) {
				u.Tag(b.Min.Sub(image.Pt(0, 1)), label, color)
			}
		}
	}
	if handle := e.handle(); !handle.Empty() {
		u.Fill(handle.Pad(-1, -1), ui.Line)
		u.Fill(handle, ui.Accent)
	}
}

func (e *Editor) drawShape(u *ui.UI, o tilemap.Object, b ui.Box, offset image.Point, color gfx.Color) {
	points, angle := o.Points(), o.Float("rotation", 0)*math.Pi/180
	if r := e.bounds(o).Sub(o.Position()); points == nil && angle != 0 && !r.Empty() {
		points = []image.Point{r.Min, {r.Max.X, r.Min.Y}, r.Max, {r.Min.X, r.Max.Y}, r.Min}
	}
	switch {
	case points != nil:
		sin, cos := math.Sincos(angle)
		for i, p := range points {
			x, y := float64(p.X), float64(p.Y)
			points[i] = e.view.Screen(image.Pt(int(x*cos-y*sin), int(x*sin+y*cos)).Add(o.Position()).Add(offset))
			u.Segment(points[max(0, i-1)], points[i], color)
		}
	case e.bounds(o).Empty():
		u.Round(b, ui.Line)
		u.Round(b.Pad(1, 1), color)
	case o.Element("ellipse") != nil:
		u.Oval(b, color)
	default:
		u.Frame(b, color)
	}
}

// objectAt returns the smallest of the current layer's objects under a point of the screen.
func (e *Editor) objectAt(p image.Point) (found tilemap.Object) {
	least := math.MaxInt
	for _, o := range e.layer.Objects() {
		if b := e.objectBox(o, e.layer.Offset); p.In(b.Rectangle) && b.Dx()*b.Dy() <= least {
			found, least = o, b.Dx()*b.Dy()
		}
	}
	return found
}

func (e *Editor) dragObject(u *ui.UI, g ui.Gesture) {
	if !g.Moved || g.Button != machine.Click {
		return
	}
	s, at, step := &e.stroke, e.view.At(u.Pointer).Sub(e.layer.Offset), e.level.TileSize()
	if u.Control() {
		step = image.Pt(1, 1)
	}
	snap := func(p image.Point) image.Point { return times(over(p, step), step) }
	if g.Began {
		if !slices.ContainsFunc(e.layers, func(l tilemap.Layer) bool { return l.Kind == tilemap.Objects }) {
			e.addLayer(tilemap.Objects, "Objects")
			e.library.History.Commit("New layer")
		}
		*s = stroke{start: at, live: e.editable(u), growing: u.Pointer.In(e.handle().Inset(-2)) && !e.handle().Empty()}
		if !s.live || s.growing {
			return
		}
		e.object, u.Did = e.objectAt(u.Pointer), "New object"
		s.moving = e.object.Node != nil
		if t, _ := e.tileOf(e.stamp.Cells[0]); u.Shift() && t.source != nil {
			cell := e.stamp.Cells[0] &^ tilemap.FlipDiagonal
			e.object, s.live = e.level.AddObject(e.layer, image.Rectangle{Max: t.from.Size()}.Add(snap(at)), cell), false
			e.object.Move(snap(at).Sub(e.bounds(e.object).Min))
		} else if g.Double && !s.moving {
			centre := snap(at).Add(step.Div(2))
			e.object, s.live = e.level.AddObject(e.layer, image.Rectangle{Min: centre, Max: centre}, 0), false
		}
		return
	}
	if travel := u.Pointer.Sub(g.Start); !s.live || !s.box && max(travel.X, -travel.X, travel.Y, -travel.Y) < 3 {
		return
	}
	s.box = true
	e.library.History.Rollback()
	switch by := snap(at.Sub(s.start).Add(step.Div(2))); {
	case s.growing:
		size := e.object.Size()
		u.Did = "Resize the object"
		e.object.Grow(image.Pt(max(by.X, min(0, step.X-size.X)), max(by.Y, min(0, step.Y-size.Y))))
	case s.moving:
		u.Did = "Move the object"
		e.object.Move(by)
	default:
		cell := image.Rectangle{Max: step}
		e.object = e.level.AddObject(e.layer, cell.Add(snap(s.start)).Union(cell.Add(snap(at))), 0)
	}
}

func (e *Editor) objectClipboard(u *ui.UI, row *ui.Box) {
	none := e.object.Node == nil
	actions := ui.Clipboard("the object", e.copied.Node == nil)
	actions[0].Off, actions[1].Off = none, none
	cut, copied := u.Tool(row, actions[0]), u.Tool(row, actions[1])
	again := !none && u.Act("Duplicate", "Ctrl+D")
	if cut || copied || again {
		e.copied = tilemap.Object{Node: e.object.Clone()}
	}
	if cut && e.editable(u) {
		e.object.Remove()
	}
	if (u.Tool(row, actions[2]) || again) && e.editable(u) {
		e.object = e.level.Duplicate(e.layer, e.copied)
		size := e.level.TileSize()
		by := image.Pt(size.X, 0)
		if u.Over(e.view.Box) && !again {
			by = times(e.cellAt(u.Pointer).Sub(over(e.bounds(e.object).Min, size)), size)
		}
		e.object.Move(by)
	}
	if u.Key("Escape") {
		e.object = tilemap.Object{}
	}
	if dx, dy := u.Arrow(""); none {
		e.view.Pan(image.Pt(dx, dy).Mul(-48))
	} else if (dx != 0 || dy != 0) && e.editable(u) {
		u.Did = "Move the object"
		e.object.Move(image.Pt(dx, dy))
	}
}

func (e *Editor) objectPanel(u *ui.UI, b ui.Box) {
	o := e.object
	none := o.Node == nil
	title := "Object"
	if !none {
		title = fmt.Sprintf("Object at %d, %d", o.Position().X, o.Position().Y)
	}
	row := u.Heading(&b, title)
	if u.Flat(row.Last(ui.Small), ui.Action{Name: "Delete the object", Keys: "Delete Backspace", Icon: "trash", Off: none}) && e.editable(u) {
		o.Remove()
	}
	if u.Flat(row.Last(ui.Small), ui.Action{Name: "New property", Icon: "plus", Off: none}) {
		e.askProperty(u, o, tilemap.Property{})
	}
	if none {
		u.Fill(b, ui.Well)
		b = b.Pad(ui.Gap, ui.Gap)
		u.Paragraph(&b, "Click an object, or drag on the map to make one. Double-click for a point; Shift+click places the chosen tile.", ui.Muted)
		return
	}
	properties := tilemap.Properties(o.Node)
	u.List(b, &e.detailList, 2+len(properties), -1, func(i int, b ui.Box) {
		label, value := "Name", o.Get("name")
		if i == 1 {
			label, value = "Class", o.Class()
		} else if i > 1 {
			label, value = properties[i-2].Name(), cmp.Or(properties[i-2].Get("value"), strings.TrimSpace(properties[i-2].Text()))
		}
		g := u.Item(b, ui.Action{Name: "Object's " + label, Hint: "click to change it", Text: label, Off: true})
		b.Left(min(u.Width(label), b.Dx()/2) + 2*ui.Gap)
		u.TextRight(b.Pad(2, 0), value, ui.Bright)
		if !g.Ended && (i != 0 || !u.Key("Enter")) {
			return
		}
		if i < 2 {
			askIdentity(u, o, i)
		} else {
			e.askProperty(u, o, properties[i-2])
		}
	})
}

// askIdentity asks for an object's name and class, starting with one of them.
func askIdentity(u *ui.UI, o tilemap.Object, focus int) {
	name, class := &ui.Field{Label: "Name", Value: o.Get("name")}, &ui.Field{Label: "Class", Value: o.Class()}
	u.Ask(&ui.Dialog{Title: "Name the object", Fields: []*ui.Field{name, class}, Focus: focus, Choices: []ui.Choice{{Name: "OK", Do: func() error {
		if name.Value != o.Get("name") {
			o.SetName(name.Value)
		}
		if class.Value != o.Class() {
			o.SetClass(class.Value)
		}
		return nil
	}}, ui.Cancel()}})
}

func (e *Editor) askProperty(u *ui.UI, o tilemap.Object, old tilemap.Property) {
	if old.Node != nil && !old.Simple() {
		u.Refuse("This property is a list, a class or several lines. It is kept as it is; change it in Tiled.")
		return
	}
	name, value := &ui.Field{Label: "Name", Value: old.Name()}, &ui.Field{Label: "Value", Value: old.Get("value")}
	d := &ui.Dialog{Title: "Property", Text: "A value can be a number, true or false, or any text.", Fields: []*ui.Field{name, value}}
	d.Choices = []ui.Choice{{Name: "OK", Do: func() error {
		taken := slices.ContainsFunc(tilemap.Properties(o.Node), func(p tilemap.Property) bool { return p != old && p.Name() == name.Value })
		if name.Value == "" || taken {
			return errors.New("a property needs a name of its own")
		}
		if old.Node != nil {
			old.Set("name", name.Value)
		}
		tilemap.SetProperty(o.Node, e.level.Document, name.Value, value.Value)
		return nil
	}}}
	if old.Node != nil {
		d.Focus, d.Choices = 1, append(d.Choices, ui.Choice{Name: "Remove", Do: func() error { old.Delete(); return nil }})
	}
	d.Choices = append(d.Choices, ui.Cancel())
	u.Ask(d)
}
