//go:build cgo

package previewer

import (
	"path/filepath"
	"strings"
	"testing"

	"vole/tools/asset"
	. "vole/tools/internal/assettest"
	"vole/tools/internal/windowtest"
)

func TestTheWindowStepsThroughFramesAndPans(t *testing.T) {
	dir := Write(t, t.TempDir(), map[string]string{"cart.toml": "[assets.\"a.png\"]\nframe = [3, 1]", "assets/a.png": PNG(Art("grgrbr"))})
	app := windowtest.Start(t).Run(windowtest.Build(t, "vole/tools/vole"), "preview", filepath.Join(dir, "assets", "a.png"), "--frame", "0")
	middleIs := func(want asset.Color) func() bool {
		return func() bool {
			c := app.Picture().RGBAAt(width/2, height/2)
			return asset.RGBA(c.R, c.G, c.B, 255) == want
		}
	}
	app.Until("the first frame shows", middleIs(Red))
	app.Key("Right")
	app.Until("the second frame shows", middleIs(Blue))
	Equal(t, "the title names it", strings.Contains(app.Title(), "frame 1"), true)
	app.Drag(100, 100, 100+maxZoom, 100)
	app.Until("it has moved by a pixel", middleIs(Red))
	app.Key("Escape")
	Equal(t, "exit", app.Wait(), nil)
}
