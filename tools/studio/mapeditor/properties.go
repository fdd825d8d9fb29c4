package mapeditor

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"vole/cart/level"
	"vole/tools/asset/tiled"
	"vole/tools/studio/tilemap"
	"vole/tools/studio/ui"
)

// A detail is a row of the object's panel.
type detail struct {
	label, value string
	inherited    bool // from a template, a tile or a class
	change       func()
}

func (e *Editor) objectPanel(u *ui.UI, b ui.Box) {
	o, title := e.chosen(), "Object"
	if o != nil {
		title = fmt.Sprintf("Object at %d, %d", o.X, o.Y)
	}
	row := u.Heading(&b, title)
	if u.Flat(row.Last(ui.Small), ui.Action{Name: "Delete the object", Keys: "Delete Backspace", Icon: "trash", Off: o == nil}) && e.editable(u) {
		e.object.Remove()
	}
	if u.Flat(row.Last(ui.Small), ui.Action{Name: "New property", Icon: "plus", Off: o == nil}) && e.editable(u) {
		e.askProperty(u, o, level.Property{})
	}
	switch {
	case o == nil && e.tool == pathTool:
		note(u, b, "Click each point of a path. Click the last again to end it, or the first to close it as a polygon.")
		return
	case o == nil:
		note(u, b, "Click an object, or drag on the map to make one. Double-click for a point; Shift+click places the chosen tile.")
		return
	}
	details := e.details(u, o)
	if u.Key("Enter") && e.editable(u) {
		details[0].change()
	}
	u.List(b, &e.detailList, len(details), -1, func(i int, b ui.Box) {
		d := details[i]
		a, color := ui.Action{Name: "Object's " + d.label, Hint: "click to change it", Text: d.label, Off: true}, ui.Bright
		if d.inherited {
			a.Hint, color = "it comes from a template, a tile or a class; click to give this object its own", ui.Muted
		}
		g := u.Item(b, a)
		b.Left(min(u.Width(d.label), b.Dx()/2) + 2*ui.Gap)
		u.TextRight(b.Pad(2, 0), d.value, color)
		if g.Ended && e.editable(u) {
			d.change()
		}
	})
}

// details returns what the game gets of the chosen object.
func (e *Editor) details(u *ui.UI, o *tiled.DraftObject) []detail {
	own := e.object
	details := []detail{
		{"Name", o.Name, o.Name != "" && !own.Has("name"), func() { e.askIdentity(u, o, 0) }},
		{"Class", o.Class, o.Class != "" && !own.Has("type") && !own.Has("class"), func() { e.askIdentity(u, o, 1) }},
	}
	if isPath(o) {
		closed, shape := o.Drawn == level.Polygon, "path"
		if closed {
			shape = "polygon"
		}
		details = append(details, detail{"Shape", fmt.Sprint(shape, ", ", ui.Counted(len(o.Corners), "point")), own.Element("polygon") == nil && own.Element("polyline") == nil, func() {
			u.Did = "Open or close the path"
			if closed || len(o.Corners) > 2 {
				own.SetCorners(o.Corners, !closed)
			} else {
				u.Refuse("A polygon needs three points.")
			}
		}})
	}
	if o.Image != nil || o.Rotation != 0 {
		details = append(details, detail{"Rotation", fmt.Sprintf("%g°", o.Rotation), o.Rotation != 0 && !own.Has("rotation"), func() { e.askRotation(u, o) }})
	}
	for _, p := range o.Properties {
		value := p.Text
		if len(p.Items) > 0 {
			value = ui.Counted(len(p.Items), "item")
		}
		details = append(details, detail{p.Name, value, tilemap.FindProperty(own.Node, p.Name).Node == nil, func() { e.askProperty(u, o, p) }})
	}
	return details
}

// askIdentity asks for an object's name and class, starting with one of them.
func (e *Editor) askIdentity(u *ui.UI, o *tiled.DraftObject, focus int) {
	own, name, class := e.object, &ui.Field{Label: "Name", Value: o.Name}, &ui.Field{Label: "Class", Value: o.Class}
	u.Ask(&ui.Dialog{Title: "Name the object", Fields: []*ui.Field{name, class}, Focus: focus, Choices: []ui.Choice{{Name: "OK", Do: func() error {
		if name.Value != o.Name {
			own.SetName(name.Value)
		}
		if class.Value != o.Class {
			own.SetClass(class.Value)
		}
		return nil
	}}, ui.Cancel()}})
}

func (e *Editor) askRotation(u *ui.UI, o *tiled.DraftObject) {
	field := &ui.Field{Label: "Degrees", Value: fmt.Sprint(o.Rotation)}
	u.AskLine("Rotate the object", "It turns clockwise.", field, func(text string) error {
		degrees, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
		if err != nil || math.IsNaN(degrees) || math.Abs(degrees) > 360 {
			return errors.New("give a number from -360 to 360")
		}
		if degrees != o.Rotation {
			e.rotateObject(o, degrees)
		}
		return nil
	})
}

// askProperty edits one of the chosen object's properties, or makes one if old has no name.
// An inherited one stays as it is where it comes from, and the object gets its own.
func (e *Editor) askProperty(u *ui.UI, o *tiled.DraftObject, old level.Property) {
	owner, document := e.object.Node, e.level.Document
	name, value := &ui.Field{Label: "Name", Value: old.Name}, &ui.Field{Label: "Value", Value: old.Text}
	d := &ui.Dialog{Title: "Property", Text: "A value can be a number, true or false, or any text.", Fields: []*ui.Field{name, value}}
	var own tilemap.Property
	if old.Name != "" {
		own, d.Focus = tilemap.FindProperty(owner, old.Name), 1
	}
	switch {
	case len(old.Items) > 0 || own.Node != nil && !own.Simple() || strings.Contains(old.Text, "\n"):
		u.Refuse("This property is a list, a class or several lines. It is kept as it is; change it in Tiled.")
		return
	case own.Node != nil:
		value.Value = own.Get("value") // a file's path is written from the map's folder
	case old.Name != "":
		d.Text, d.Fields, d.Focus = old.Name+" comes from a template, a tile or a class. A new value is for this object alone.", d.Fields[1:], 0
	}
	d.Choices = []ui.Choice{{Name: "OK", Do: func() error {
		taken := slices.ContainsFunc(o.Properties, func(p level.Property) bool { return p.Name == name.Value })
		if name.Value == "" || taken && name.Value != old.Name {
			return errors.New("a property needs a name of its own")
		}
		if own.Node != nil {
			own.Set("name", name.Value)
		}
		if own.Node != nil || old.Name == "" || value.Value != old.Text {
			tilemap.SetProperty(owner, document, name.Value, value.Value)
		}
		return nil
	}}}
	if own.Node != nil {
		d.Choices = append(d.Choices, ui.Choice{Name: "Remove", Do: func() error { own.Delete(); return nil }})
	}
	d.Choices = append(d.Choices, ui.Cancel())
	u.Ask(d)
}
