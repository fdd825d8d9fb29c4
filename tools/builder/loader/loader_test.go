package loader

import (
	"fmt"
	"strings"
	"testing"

	"vole/machine"
	. "vole/tools/internal/assettest"
)

const finder = `package game

import (
	"game/assets"

	"vole/cart"
	"vole/gfx"
	"vole/machine"
)

type game struct{}

func (game) Update(*machine.Machine) {}
func (game) Draw(*gfx.Canvas)        {}

func New(*machine.Machine) cart.Game {
	info, _ := assets.FindInfo("level42.tmx")
	text, _ := assets.FindData("Text7")
	_, found := assets.FindInfo("level100")
	println(info == assets.Level42Info, text, found)
	return game{}
}
`

// So many names are looked up in a table, where a few are in a switch.
func TestAGameFindsEachOfManyAssetsByName(t *testing.T) {
	files := map[string]string{"game.go": finder}
	for i := range 100 {
		files[fmt.Sprintf("assets/level%d.tmx", i)] = `<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8"/>`
		files[fmt.Sprintf("assets/text%d.txt", i)] = fmt.Sprint("line ", i)
	}
	var printed strings.Builder
	Must(Must(Open(t.Context(), Write(t, t.TempDir(), files))).Boot(machine.Setup{}, &printed)).Close()
	Equal(t, "what it found", printed.String(), "true line 7 false\n")
}
