package spriteeditor

import (
	"image"

	"vole/tools/studio/grid"
)

// A focus is what the user is working on. An edit can change it, and undoing the edit changes it back.
type focus struct {
	frame    int
	color    uint32
	selected image.Rectangle
	mask     grid.Mask
}

func (e *Editor) focus() focus { return focus{e.frame, e.color, e.selection.Rect, e.selection.Mask} }

// finish ends each edit of the picture. Undoing and redoing it then go to the frame and the layer that it changed,
// and take back what it did to the chosen colour and the selection.
func (e *Editor) finish() {
	p, layer := e.picture, e.picture.Chosen()
	to, from := e.before, e.focus()
	e.file.Track.Revisit(func() {
		if to.frame != e.frame {
			e.frame, e.picked, e.animation = to.frame, nil, ""
			e.deselect()
		}
		if to.color != from.color {
			e.color = to.color
		}
		if to.selected != from.selected || !to.mask.Equal(from.mask) {
			e.selection.Select(to.selected)
			e.selection.Mask = to.mask
		}
		p.Choose(layer, 0)
		to, from = from, to
	})
	e.before = from
	e.sprite.KeepExport()
}
