//go:build !cgo

package window

import (
	"errors"
	"image"

	"vole/gfx/display/scene"
	"vole/tools/player/input"
)

// Window can't be opened in this build. Its methods are those of a build with cgo.
type Window struct{ methods }

type methods interface {
	Show(scene.Scene)
	Events(wait float64) []input.Event
	AnnounceKeys()
	Size() (width, height int)
	Density() float64
	SetTitle(string)
	SetIcon(image.Image)
	SetFullScreen(bool)
	ShowPointer(bool)
	Clipboard() string
	SetClipboard(string)
	Close()
}

// Open reports that this build has no windows.
func Open(string, int, int) (*Window, error) {
	return nil, errors.New("this program was built with CGO_ENABLED=0 and can't open a window; `vole shot` and `vole record` work without one")
}
