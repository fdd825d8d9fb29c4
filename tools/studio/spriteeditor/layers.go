package spriteeditor

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"vole/machine"
	"vole/tools/studio/library"
	"vole/tools/studio/picture"
	"vole/tools/studio/ui"
)

// A layerList shows the front layer first.
type layerList struct {
	ui.List
	dropping bool // a layer is being dragged to the index drop
	drop     int
}

func (e *Editor) layerPanel(u *ui.UI, side *ui.Box) {
	most := max(3, (side.Dy()-190)/(2*ui.ListRow))
	row := u.Heading(side, "Layers")
	if e.picture.Layered() {
		e.layerButtons(u, &row)
	}
	if u.Flat(row.Last(ui.Small), ui.Action{Name: "New layer", Hint: "in front of this one; a picture with layers is an Aseprite file", Keys: "Shift+N", Icon: "plus"}) {
		e.addLayer(u)
	}
	p := e.picture
	if !p.Layered() {
		return
	}
	for i, keys := range [...]string{"PageDown", "PageUp"} {
		if u.Key(keys) {
			e.chooseLayer(p.Chosen() + 2*i - 1)
		}
	}
	layers := p.Layers()
	front := len(layers) - 1
	u.List(side.Line(min(len(layers), most)*ui.ListRow), &e.layers.List, len(layers), front-p.Chosen(), func(i int, b ui.Box) {
		e.layerRow(u, b, front-i)
	})
	e.opacity(u, side.Line(13))
}

func (e *Editor) layerButtons(u *ui.UI, row *ui.Box) {
	at, count := e.picture.Chosen(), len(e.picture.Layers())
	if u.Flat(row.Last(ui.Small), ui.Action{Name: "Delete the layer", Icon: "trash", Off: count == 1}) {
		e.try(u, e.sprite.DeleteLayer())
	}
	if u.Flat(row.Last(ui.Small), ui.Action{Name: "Merge down", Hint: "paint this layer into the one behind it, in every frame", Keys: "Ctrl+E", Icon: "merge-down", Off: at == 0}) {
		e.try(u, e.sprite.MergeDown())
	}
	for i, a := range [...]ui.Action{
		{Name: "Lower the layer", Keys: "Alt+Down", Icon: "down", Off: at == 0},
		{Name: "Raise the layer", Keys: "Alt+Up", Icon: "up", Off: at == count-1},
	} {
		if u.Flat(row.Last(ui.Small), a) {
			e.try(u, e.picture.MoveLayer(at+2*i-1))
		}
	}
}

func (e *Editor) chooseLayer(index int) { e.picture.Choose(index, e.sprite.Page(e.frame)) }

func (e *Editor) layerRow(u *ui.UI, b ui.Box, index int) {
	p, list := e.picture, &e.layers
	l := p.Layers()[index]
	eye := ui.Action{Name: "Hide " + l.Name, Hint: "in the game too", Icon: "eye"}
	if l.Hidden {
		eye = ui.Action{Name: "Show " + l.Name, Icon: "eye-shut"}
	}
	if u.Flat(b.Right(ui.Small), eye) {
		p.SetLayer(index, func(l *picture.Layer) { l.Hidden = !l.Hidden })
	}
	if l.Locked && u.Flat(b.Right(ui.Small), ui.Action{Name: "Unlock " + l.Name, Icon: "lock"}) {
		p.SetLayer(index, func(l *picture.Layer) { l.Locked = false })
	}
	a := ui.Action{Name: "Layer " + l.Name, Hint: "double-click to rename it, or drag it to another place", Text: l.Name, On: index == p.Chosen(), Off: l.Hidden}
	if slices.Contains(e.sprite.Settings.Omit, l.Name) {
		a.Hint, a.Off = "cart.toml omits it from the game", true
	}
	g := u.Item(b, a)
	if u.Drawing && a.On && p.Linked() {
		mark := b.Right(ui.Small)
		u.Icon(mark, "linked", ui.Accent)
		u.Describe(mark, ui.Action{Name: "Linked cel", Hint: "other frames share these pixels, so painting changes them too"})
	}
	if g.Began {
		e.chooseLayer(index)
	}
	if g.Held {
		rows := (u.Pointer.Y - b.Min.Y + len(p.Layers())*ui.ListRow) / ui.ListRow
		list.drop = max(0, min(index+len(p.Layers())-rows, len(p.Layers())-1))
		list.dropping = list.drop != index && g.Button == machine.Click
	}
	if list.dropping && list.drop == index {
		u.Frame(b, ui.Accent)
	}
	switch {
	case !g.Ended:
	case list.dropping:
		list.dropping, u.Did = false, "Move the layer"
		e.try(u, p.MoveLayer(list.drop))
	case g.Double:
		u.AskName("Rename the layer", "", l.Name, func(name string) error { return e.sprite.RenameLayer(strings.TrimSpace(name)) })
	}
}

func (e *Editor) opacity(u *ui.UI, b ui.Box) {
	p := e.picture
	l := p.Layers()[p.Chosen()]
	percent := (l.Opacity*100 + 127) / 255
	a := ui.Action{Name: "Opacity", Hint: "over other layers; by itself, a pixel is solid in the game from 50% up, and else clear", Text: "Opacity", Off: l.Background}
	if u.Slider(b, a, &percent, ui.Range{High: 100, Default: 100, Unit: "%"}, ui.Hover) {
		e.library.History.Rollback()
		p.SetLayer(p.Chosen(), func(l *picture.Layer) { l.Opacity = (percent*255 + 50) / 100 })
	}
}

// addLayer first asks, if that makes a PNG into another file.
func (e *Editor) addLayer(u *ui.UI) {
	s := e.sprite
	if e.picture.Layered() {
		e.try(u, e.picture.AddLayer(e.picture.FreeLayerName()))
		return
	}
	if s.Pair.Export == e.file.Path {
		e.library.Wanted = s.Pair.Source
		u.Say("The layers are in " + library.Short(s.Pair.Source) + ".")
		return
	}
	conversion, err := s.Convert()
	if !e.try(u, err) {
		return
	}
	png, layered := library.Short(e.file.Path), library.Short(conversion.Path)
	text := fmt.Sprintf("A PNG has no layers, so %s becomes %s, which Aseprite opens too. The game gets the same pictures under the same names.", png, layered)
	if reason := conversion.NeedsPNG; reason != "" {
		text = fmt.Sprintf("The layers go into %s, and each edit there is exported to %s, which stays. %s.", layered, png, reason)
	}
	u.AskName("New layer", text+" This saves it at once, and Ctrl+Z takes it back.", e.picture.FreeLayerName(), func(name string) error {
		return conversion.Apply(cmp.Or(strings.TrimSpace(name), e.picture.FreeLayerName()))
	})
}
