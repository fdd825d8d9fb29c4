//go:build cgo

package main

import (
	"image/color"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"vole/tools/builder/loader"
	"vole/tools/internal/windowtest"
)

const greenCart = `package green

import (
	"vole/cart"
	"vole/gfx"
	"vole/machine"
)

type game struct{}

func New(*machine.Machine) cart.Game { return game{} }
func (game) Update(*machine.Machine) {}
func (game) Draw(s *gfx.Canvas)      { s.SetPalette(1, 1, 200, 3); s.Clear(1) }
`

func TestAnExportedProgramStartsItsGame(t *testing.T) {
	desk := windowtest.Start(t)
	vole, source := windowtest.Build(t, "vole/tools/vole"), filepath.Join(t.TempDir(), "green")
	if err := os.Mkdir(source, 0o777); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(source, "green.go"), []byte(greenCart), 0o666); err != nil {
		t.Fatal(err)
	}
	desk.Do(vole, "build", source, "-o", "green cart")
	desk.Do(vole, "export", "green cart", "-o", "le jeu vert")
	desk.Do(vole, "export", "flappy", "-o", "bird", "--player", "le jeu vert")
	for _, input := range []string{"green cart", vole} {
		if out, err := desk.Command(vole, "export", "green cart", "-o", input).CombinedOutput(); err == nil || !strings.Contains(string(out), "overwrite") {
			t.Errorf("exporting over %s: %v, %s", input, err, out)
		}
	}
	if err := os.Remove(filepath.Join(desk.Home, "green cart")); err != nil {
		t.Fatal(err)
	}

	green := desk.Run("env", "PATH=", "./le jeu vert")
	green.Until("the screen is green", func() bool { return green.Picture().At(480, 360) == color.RGBA{1, 200, 3, 255} })
	green.Kill()
	cart, err := loader.Open(t.Context(), "flappy")
	if err != nil {
		t.Fatal(err)
	}
	bird := desk.Run("./bird")
	bird.Until("the window has the game's title", func() bool { return strings.Contains(bird.Title(), cart.Title) })
}
