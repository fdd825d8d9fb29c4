package windowtest

import (
	"bytes"
	"image"
	"image/draw"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"time"
)

// patience allows for a busy machine and for a cart's first build.
const patience = 90 * time.Second

// App is a running program and its window. Places are in the window's pixels.
type App struct {
	desktop *Desktop
	command *exec.Cmd
	window  string
	log     string
	ended   chan struct{}
	err     error // how it ended
}

// Run starts a program, waits for its window and gives that the focus. The
// program is killed when the test ends.
func (d *Desktop) Run(program string, args ...string) *App {
	d.t.Helper()
	a := &App{desktop: d, command: d.Command(program, args...), log: filepath.Join(d.t.TempDir(), "output"), ended: make(chan struct{})}
	log, err := os.Create(a.log)
	must(d.t, err)
	defer log.Close()
	a.command.Stdout, a.command.Stderr = log, log
	must(d.t, a.command.Start())
	go func() {
		a.err = a.command.Wait()
		close(a.ended)
	}()
	d.t.Cleanup(a.Kill)
	a.Until("its window opens", func() bool {
		found, _ := d.Command("xdotool", "search", "--onlyvisible", "--pid", strconv.Itoa(a.command.Process.Pid)).Output()
		a.window, _, _ = strings.Cut(string(found), "\n")
		return a.window != ""
	})
	a.Xdotool("windowmove", a.window, "0", "0", "windowfocus", "--sync", a.window)
	return a
}

// Until waits for something to become true. It ends the test if that takes
// too long, or if the program ends first.
func (a *App) Until(what string, done func() bool) {
	a.desktop.t.Helper()
	for deadline := time.Now().Add(patience); !done(); {
		select {
		case <-a.ended:
			if done() {
				return
			}
			a.desktop.t.Fatalf("the program ended (%v) before %s:\n%s", a.err, what, a.Output())
		case <-time.After(50 * time.Millisecond):
		}
		if time.Now().After(deadline) {
			a.desktop.t.Fatalf("gave up waiting until %s:\n%s", what, a.Output())
		}
	}
}

// Xdotool runs any xdotool command, such as "keydown", "Left".
func (a *App) Xdotool(args ...string) string {
	a.desktop.t.Helper()
	return strings.TrimSpace(string(a.desktop.Do("xdotool", args...)))
}

// Key taps keys in turn, named as X names them: "z", "Return", "F5", "ctrl+s".
func (a *App) Key(keys ...string) {
	a.Xdotool(append([]string{"key", "--delay", "80"}, keys...)...)
}

// Type types text.
func (a *App) Type(text string) { a.Xdotool("type", "--delay", "30", "--", text) }

// Move moves the pointer.
func (a *App) Move(x, y int) {
	a.Xdotool("mousemove", "--window", a.window, strconv.Itoa(x), strconv.Itoa(y))
}

// Click clicks the left button at a place.
func (a *App) Click(x, y int) {
	a.Move(x, y)
	a.Xdotool("click", "1")
}

// Drag moves the pointer from one place to another with the left button down.
func (a *App) Drag(x0, y0, x1, y1 int) {
	a.Move(x0, y0)
	a.Xdotool("mousedown", "1")
	a.Move(x1, y1)
	a.Xdotool("mouseup", "1")
}

// Resize sets the window's size.
func (a *App) Resize(width, height int) {
	a.Xdotool("windowsize", "--sync", a.window, strconv.Itoa(width), strconv.Itoa(height))
}

// Title returns the window's title.
func (a *App) Title() string { return a.Xdotool("getwindowname", a.window) }

// Picture returns what the window shows.
func (a *App) Picture() *image.RGBA {
	a.desktop.t.Helper()
	data := a.desktop.Do("import", "-silent", "-window", a.window, "-quality", "10", "png24:-")
	decoded, err := png.Decode(bytes.NewReader(data))
	must(a.desktop.t, err)
	picture := image.NewRGBA(decoded.Bounds())
	draw.Draw(picture, picture.Rect, decoded, image.Point{}, draw.Src)
	return picture
}

// Output returns what the program has printed so far, on both streams.
func (a *App) Output() string {
	data, _ := os.ReadFile(a.log)
	return string(data)
}

// Interrupt does what Ctrl-C does in a terminal.
func (a *App) Interrupt() { must(a.desktop.t, a.command.Process.Signal(os.Interrupt)) }

// Wait waits for the program to end, and returns an error unless its status is 0.
func (a *App) Wait() error {
	a.desktop.t.Helper()
	select {
	case <-a.ended:
	case <-time.After(patience):
		a.desktop.t.Fatalf("the program did not end:\n%s", a.Output())
	}
	return a.err
}

// Kill ends the program with no chance to tidy up.
func (a *App) Kill() {
	_ = a.command.Process.Kill() // it may have ended already
	<-a.ended
}
