package shell_test

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"vole/machine"
	"vole/tools/internal/assettest"
	"vole/tools/internal/windowtest"
	"vole/tools/player/input"
	"vole/tools/studio/studiotest"
)

const game = `package mygame

import (
	"mygame/assets"
	"vole/cart"
	"vole/gfx"
	"vole/machine"
)

type game struct{}

func New(m *machine.Machine) cart.Game {
	assets.Load(m)
	m.Play(assets.Zap)
	return game{}
}

func (game) Update(*machine.Machine) {}

func (game) Draw(s *gfx.Canvas) {
	s.Clear(gfx.Black)
	s.Map(assets.Cave, 0, 0)
	s.Sprite(assets.Brick, 300, 0)
}
`

// scale is that of the studio in the window that it opens.
const scale = 2

// A session is the real program in its window. A studio without a window, on a
// copy of the cart, gets the same events, and so knows where the widgets are.
type session struct {
	*testing.T
	app  *windowtest.App
	twin *studiotest.Driver
}

func (s session) must(err error) {
	s.Helper()
	if err != nil {
		s.Fatal(err)
	}
}

func (s session) echo(e input.Event, shortcut string) {
	button := map[machine.PointerButton]string{machine.Click: "1", machine.RightClick: "3"}[e.Button]
	switch e.Kind {
	case input.PointerMove:
		s.app.Move(e.X*scale, e.Y*scale)
	case input.PointerDown:
		s.app.Xdotool("mousedown", button)
	case input.PointerUp:
		s.app.Xdotool("mouseup", button)
	case input.Typed:
		s.app.Type(shortcut)
	case input.KeyDown:
		if e.Letter != 0 {
			shortcut = strings.ToLower(shortcut)
		}
		s.app.Key(strings.ReplaceAll(shortcut, "Enter", "Return"))
	}
}

// inGame returns the colour of a pixel of the console's screen, which the window shows at three times its size.
func inGame(screen *image.RGBA, x, y int) color.RGBA {
	return screen.RGBAAt((screen.Rect.Dx()-3*320)/2+3*x+1, (screen.Rect.Dy()-3*240)/2+3*y+1)
}

func TestAWholeGameIsMadeInTheWindow(t *testing.T) {
	desk := windowtest.Start(t)
	vole := windowtest.Build(t, "vole/tools/vole")
	desk.Do(vole, "new", "mygame")
	dir, twinDir := filepath.Join(desk.Home, "mygame"), t.TempDir()
	s := session{T: t}
	s.must(os.WriteFile(filepath.Join(dir, "game.go"), []byte(game), 0o666))
	s.must(os.CopyFS(twinDir, os.DirFS(dir)))
	s.app, s.twin = desk.Run(vole, "edit", "mygame"), studiotest.Open(assettest.Dir(t, twinDir))
	defer s.twin.Library.Wait()
	size := s.app.Picture().Rect.Size().Div(scale)
	s.twin.UI.Resize(size.X, size.Y)
	s.twin.Echo = s.echo

	s.must(s.twin.Run(`
		key Ctrl+N Enter
		type brick
		key Enter G
		click "Colour 7"
		click Picture
		key B
		click "Colour 11"
		cells 16 16
		drag Picture 0 0 15 0

		key Ctrl+N
		click Map
		type cave
		click "Tiles from brick.png"
		key Enter
		cells 20 15
		drag Map 2 10 6 10

		key Ctrl+N
		click Effect
		type zap
		key Enter
		click Laser
	`))

	// The game has the edits, though they haven't been saved.
	red, yellow, black := color.RGBA{0xdc, 0x32, 0x42, 255}, color.RGBA{0xff, 0xe3, 0x4a, 255}, color.RGBA{A: 255}
	check := func(at func(x, y int) color.RGBA) bool {
		return at(305, 5) == red && at(305, 0) == yellow && at(40, 165) == red && at(100, 160) == yellow && at(120, 165) == black
	}
	s.app.Until("the edits are unsaved", func() bool { return strings.Contains(s.app.Title(), "unsaved") })
	blank, err := os.ReadFile(filepath.Join(dir, "assets", "brick.png"))
	s.must(err)
	s.app.Key("F5")
	s.app.Until("the game shows the sprite and the map", func() bool {
		screen := s.app.Picture()
		return check(func(x, y int) color.RGBA { return inGame(screen, x, y) })
	})
	s.app.Key("F5")
	s.app.Until("the studio is back", func() bool { return strings.Contains(s.app.Title(), "studio") })
	if now, _ := os.ReadFile(filepath.Join(dir, "assets", "brick.png")); !bytes.Equal(now, blank) {
		t.Fatal("playing wrote over the file")
	}

	// They survive a kill. The sprite was saved with the map's tileset, which needs it.
	s.app.Until("there are recovery files", func() bool {
		files, _ := filepath.Glob(filepath.Join(dir, ".vole", "studio", "recovery", "*-*.json"))
		return len(slices.DeleteFunc(files, func(path string) bool { return filepath.Base(path)[0] == '.' })) == 2
	})
	s.app.Kill()
	s.app = desk.Run(vole, "edit", "mygame")
	s.app.Key("Return")
	s.app.Until("the edits are restored", func() bool { return strings.Contains(s.app.Title(), "unsaved") })
	s.app.Key("ctrl+s")
	s.app.Until("they are saved", func() bool { return !strings.Contains(s.app.Title(), "unsaved") })
	s.app.Key("ctrl+q")
	s.must(s.app.Wait())

	desk.Do(vole, "build", "mygame", "-o", "mygame.cart")
	desk.Do(vole, "shot", "mygame.cart", "-o", "shot.png")
	data, err := os.ReadFile(filepath.Join(desk.Home, "shot.png"))
	s.must(err)
	shot, err := png.Decode(bytes.NewReader(data))
	s.must(err)
	if !check(func(x, y int) color.RGBA { c, _ := color.RGBAModel.Convert(shot.At(x, y)).(color.RGBA); return c }) {
		t.Error("the built game lacks the sprite or the map")
	}

	// The game's sound is that of the file, which is the laser that was chosen.
	text, err := os.ReadFile(filepath.Join(dir, "assets", "zap.mml"))
	s.must(err)
	if chosen, _ := s.twin.Library.Bytes("assets/zap.mml"); !bytes.Equal(text, chosen) {
		t.Errorf("the sound is %q, want %q", text, chosen)
	}
	desk.Do(vole, "record", "mygame.cart", "-o", "game.wav", "--frames", "10")
	desk.Do(vole, "preview", filepath.Join("mygame", "assets", "zap.mml"), "-o", "zap.wav")
	if heard, want := s.opening(desk.Home, "game.wav"), s.opening(desk.Home, "zap.wav"); heard != want || strings.Trim(want, "[ 0]") == "" {
		t.Errorf("the game's sound starts %.200s, want %.200s", heard, want)
	}
}

// opening returns the first 20 ms of a WAV file, from where it isn't silent.
func (s session) opening(dir, name string) string {
	data, err := os.ReadFile(filepath.Join(dir, name))
	s.must(err)
	_, data, _ = bytes.Cut(data, []byte("data"))
	samples := make([]int16, (len(data)-4)/2)
	_, err = binary.Decode(data[4:], binary.LittleEndian, samples)
	s.must(err)
	first := max(0, slices.IndexFunc(samples, func(sample int16) bool { return sample != 0 }))
	return fmt.Sprint(samples[first:][:1920])
}
