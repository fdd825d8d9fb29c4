//go:build cgo && linux

package desktop_test

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"vole/tools/internal/windowtest"
)

// window is the real program on a real X server, playing testdata/probe.
type window struct {
	*windowtest.App
	t    *testing.T
	desk *windowtest.Desktop
	vole string
}

func (w *window) run(args ...string) { w.App = w.desk.Run(w.vole, args...) }

func (w *window) sees(text string) {
	w.t.Helper()
	w.Until("it prints "+text, func() bool { return strings.Contains(w.Output(), text) })
}

// edit saves the probe's source, with a change, as editors do: by renaming.
func (w *window) edit(old, changed string) {
	source, err := os.ReadFile("testdata/probe/game.go")
	temporary := filepath.Join(w.desk.Home, "probe", ".game.go.new")
	if err == nil {
		err = os.WriteFile(temporary, bytes.Replace(source, []byte(old), []byte(changed), 1), 0o644)
	}
	if err == nil {
		err = os.Rename(temporary, filepath.Join(w.desk.Home, "probe", "game.go"))
	}
	if err != nil {
		w.t.Fatal(err)
	}
}

// capture presses a key, and returns the file that it saves.
func (w *window) capture(key, extension string) string {
	w.t.Helper()
	w.Key(key)
	w.sees(extension + "\n")
	files, _ := filepath.Glob(filepath.Join(w.desk.Home, "Pictures", "Vole", "probe-*"+extension))
	if len(files) != 1 {
		w.t.Fatalf("%s saved %v", key, files)
	}
	return files[0]
}

func (w *window) read(path string) image.Image {
	data, err := os.ReadFile(path)
	if err != nil {
		w.t.Fatal(err)
	}
	picture, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		w.t.Fatal(err)
	}
	return picture
}

// shows reports whether a picture is want at a scale, centred in black borders.
// It leaves out the corner that has the badge of a paused game.
func shows(got, want image.Image, scale int) bool {
	size := got.Bounds().Size()
	corner := size.Sub(want.Bounds().Size().Mul(scale)).Div(2)
	for y := range size.Y {
		for x := range size.X {
			expected, at := color.Color(color.Black), image.Pt(x, y).Sub(corner)
			if at.X >= 0 && at.Y >= 0 && at.Div(scale).In(want.Bounds()) {
				expected = want.At(at.X/scale, at.Y/scale)
			}
			badge := at.Div(scale).In(image.Rect(240, 4, 316, 17))
			if !badge && color.RGBAModel.Convert(got.At(x, y)) != color.RGBAModel.Convert(expected) {
				return false
			}
		}
	}
	return true
}

func TestWindow(t *testing.T) {
	desk := windowtest.Start(t)
	w := &window{t: t, desk: desk, vole: windowtest.Build(t, "vole/tools/vole")}
	if err := os.Mkdir(filepath.Join(desk.Home, "probe"), 0o755); err != nil {
		t.Fatal(err)
	}
	w.edit("", "")
	w.run("run", "probe")
	w.sees("first build starts with 0")

	t.Log("a tap shorter than a tick is one press, and losing the focus releases a key")
	w.Xdotool("key", "--delay", "0", "z")
	w.sees("first build counts 1")
	id := w.Xdotool("getwindowfocus")
	w.Xdotool("keydown", "Left")
	w.sees("left pressed")
	w.Xdotool("windowfocus", "0")
	w.sees("left released")
	w.Xdotool("keyup", "Left", "windowfocus", "--sync", id)

	t.Log("the window's pixels are those of vole shot, at two sizes")
	w.Key("F7")
	shot := filepath.Join(desk.Home, "shot.png")
	desk.Do(w.vole, "shot", "probe", "--input", w.capture("F4", ".replay"), "-o", shot)
	want := w.read(shot)
	if !shows(w.read(w.capture("F12", ".png")), want, 2) {
		t.Error("the screenshot differs from vole shot's")
	}
	w.Until("the window matches vole shot", func() bool { return shows(w.Picture(), want, 3) })
	w.Resize(800, 500)
	w.Until("the smaller window matches", func() bool { return shows(w.Picture(), want, 2) })

	t.Log("the pointer maps through scale and borders")
	w.Key("F1", "F1", "F1", "F1", "F1", "F1", "F1")
	w.Until("the overlay shows", func() bool { return !shows(w.Picture(), want, 2) })
	w.Key("F1", "F7")
	w.Click(80+2*100+1, 10+2*239)
	w.sees("click at 100 239")

	t.Log("a compile error and a panic are survived, and a save replays under the new code")
	w.edit(`"first"`, "nonsense")
	w.sees("game.go:12")
	w.edit(`"first"`, `"second"`)
	w.sees("second build starts with 0")
	w.Until("the new build plays", func() bool {
		w.Key("z")
		return strings.Contains(w.Output(), "second build counts")
	})
	if strings.Contains(w.Output(), "second build counts 1\n") {
		t.Errorf("the replay was lost, or printed:\n%s", w.Output())
	}
	w.Key("x")
	w.sees("game.go:32: panic: B was pressed")
	w.sees("vole run probe --input ")
	w.Interrupt()
	if w.Wait() == nil {
		t.Error("leaving at the error screen had status 0")
	}

	t.Log("the save is there at the next start, and quitting finishes a recording")
	w.run("run", "probe")
	w.sees("second build starts with ")
	w.Key("F9", "z")
	w.sees("counts")
	w.Interrupt()
	if err := w.Wait(); err != nil || strings.Contains(w.Output(), "starts with 0") || !strings.Contains(w.Output(), ".gif\n") {
		t.Errorf("%v:\n%s", err, w.Output())
	}

	t.Log("the shelf starts a game, and the menu works on it")
	w.run()
	w.Key("Return")
	w.Until("a game has the title bar", func() bool { return w.Title() != "Vole" })
	w.Key("Escape", "Up", "Up", "Up", "Return", "Escape")                         // the hotkeys
	w.Key("Up", "Return", "Escape")                                               // the controls
	w.Key("Up", "Return", "Down", "Return", "Down", "Return", "Escape", "Escape") // fitted scaling and the CRT look
	w.Resize(700, 500)
	w.Until("the picture is fitted", func() bool {
		picture := w.Picture()
		return picture.RGBAAt(14, 250) == color.RGBA{A: 255} && picture.RGBAAt(20, 250) != color.RGBA{A: 255}
	})
	w.Key("Escape", "Up", "Return")
	if err := w.Wait(); err != nil {
		t.Errorf("%v:\n%s", err, w.Output())
	}
}
