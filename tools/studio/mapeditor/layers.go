package mapeditor

import (
	"fmt"
	"image"
	"slices"

	"vole/tools/studio/tilemap"
	"vole/tools/studio/ui"
)

func layerIcon(kind tilemap.Kind) string {
	return map[tilemap.Kind]string{tilemap.Tiles: "tiles", tilemap.Objects: "object", tilemap.Image: "sprite", tilemap.Group: "folder"}[kind]
}

func (e *Editor) layerPanel(u *ui.UI, b ui.Box) {
	row := u.Heading(&b, "Layers")
	none := e.layer.Node == nil
	if u.Flat(row.Last(ui.Small), ui.Action{Name: "Delete the layer", Icon: "trash", Off: none}) {
		e.layer.Remove()
	}
	if u.Flat(row.Last(ui.Small), ui.Action{Name: "Lower the layer", Icon: "down", Off: none}) {
		e.layer.Raise(false)
	}
	if u.Flat(row.Last(ui.Small), ui.Action{Name: "Raise the layer", Icon: "up", Off: none}) {
		e.layer.Raise(true)
	}
	if u.Flat(row.Last(ui.Small), ui.Action{Name: "New layer", Icon: "plus"}) {
		e.askLayer(u)
	}
	e.findLayers()
	// The list shows the front layer first.
	front := slices.Clone(e.layers)
	slices.SortStableFunc(front, e.frontFirst)
	current := slices.IndexFunc(front, func(l tilemap.Layer) bool { return l.Node == e.layer.Node })
	for i, keys := range [...]string{"PageUp", "PageDown"} {
		if u.Key(keys) && len(front) > 0 {
			e.chooseLayer(front[max(0, min(current+2*i-1, len(front)-1))])
		}
	}
	u.List(b, &e.layerList, len(front), current, func(i int, b ui.Box) { e.layerRow(u, b, front[i]) })
}

// frontFirst orders layers from the front, with each group still ahead of what it holds.
func (e *Editor) frontFirst(a, b tilemap.Layer) int {
	holds := func(group, l tilemap.Layer) bool {
		for n := l.Parent(); n != nil; n = n.Parent() {
			if n == group.Node {
				return true
			}
		}
		return false
	}
	switch {
	case holds(a, b):
		return -1
	case holds(b, a):
		return 1
	}
	return slices.Index(e.layers, b) - slices.Index(e.layers, a)
}

func (e *Editor) layerRow(u *ui.UI, b ui.Box, l tilemap.Layer) {
	eye := ui.Action{Name: "Hide " + l.Name(), Hint: "in the game too", Icon: "eye"}
	if !l.Visible() {
		eye = ui.Action{Name: "Show " + l.Name(), Icon: "eye-shut"}
	}
	if u.Flat(b.Right(ui.Small), eye) {
		l.SetVisible(!l.Visible())
	}
	if l.Int("locked") != 0 && u.Flat(b.Right(ui.Small), ui.Action{Name: "Unlock " + l.Name(), Icon: "lock"}) {
		l.Unset("locked")
	}
	b.Left(6 * l.Depth)
	a := ui.Action{
		Name: "Layer " + l.Name(), Hint: "double-click to rename it", Text: l.Name(), Icon: layerIcon(l.Kind),
		On: l.Node == e.layer.Node, Off: e.drafted(l).Hidden,
	}
	if a.Off && l.Shown {
		a.Hint = "cart.toml keeps it from showing in the game, so here it shows only while it is chosen"
	}
	g := u.Item(b, a)
	if g.Began {
		e.chooseLayer(l)
	}
	if g.Ended && g.Double {
		u.AskName("Rename the layer", "", l.Name(), func(name string) error {
			l.Set("name", name)
			return nil
		})
	}
}

func (e *Editor) chooseLayer(l tilemap.Layer) {
	e.useLayer(l.Node)
	e.selection.Select(image.Rectangle{})
	e.path = unfinishedPath{}
	if objects := e.wantedKind() == tilemap.Objects; l.Kind == tilemap.Objects && !objects {
		e.tool = objectTool
	} else if l.Kind != tilemap.Objects && objects {
		e.tool = stamper
	}
}

func (e *Editor) askLayer(u *ui.UI) {
	name := &ui.Field{Label: "Name", Value: fmt.Sprint("Layer ", len(e.layers)+1)}
	holds := &ui.Field{Label: "Holds", Options: []string{"Tiles", "Objects"}}
	u.Ask(&ui.Dialog{Title: "New layer", Fields: []*ui.Field{name, holds}, Choices: []ui.Choice{{Name: "Add", Do: func() error {
		kind := tilemap.Tiles
		if holds.Value == "Objects" {
			kind = tilemap.Objects
		}
		e.chooseLayer(e.addLayer(kind, name.Value))
		return nil
	}}, ui.Cancel()}})
}

func (e *Editor) addLayer(kind tilemap.Kind, name string) tilemap.Layer {
	n := e.level.AddLayer(kind, name, e.layer.Node)
	e.refresh()
	e.useLayer(n)
	return e.layer
}
