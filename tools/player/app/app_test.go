package app

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"vole/cart"
	"vole/cart/host/cartfile"
	"vole/cart/host/linked"
	"vole/gfx"
	"vole/machine"
	"vole/machine/replay"
	"vole/tools/builder/loader"
	"vole/tools/player"
	"vole/tools/player/desktop/folders"
	"vole/tools/player/desktop/sites"
	"vole/tools/player/input"
	"vole/tools/player/shelf"
)

// counter shows how often A has been pressed. Y saves that.
type counter struct{ presses gfx.Color }

func newCounter(m *machine.Machine) cart.Game {
	c := new(counter)
	m.Load(&c.presses)
	return c
}

func (c *counter) Update(m *machine.Machine) {
	if m.Pad(0).Pressed(machine.A) {
		c.presses++
	}
	if m.Pad(0).Pressed(machine.Y) {
		m.Save(c.presses)
	}
}

func (c *counter) Draw(s *gfx.Canvas) { s.Clear(c.presses) }

func counterCart() *player.Cart {
	return &player.Cart{Header: cartfile.Header{Manifest: cartfile.Manifest{Title: "Counter", ID: "counter"}}, Boot: linked.Boot(newCounter)}
}

func shelfOf(folder string) Shelf {
	open := func() (*player.Cart, error) { return counterCart(), nil }
	library := folders.NewLibrary([]player.Builtin{{Name: "counter", Blurb: "It counts.", Open: open}}, "", folder)
	collection, _ := sites.Open(folders.Storage(folder))
	return shelf.New(shelf.Config{Library: library, Collection: collection, Notes: io.Discard})
}

type user struct {
	*App
	t      *testing.T
	notes  strings.Builder
	beside func() // ticks other users' consoles, if there are any
}

func sitDown(t *testing.T, config Config) *user {
	u, home := &user{t: t}, t.TempDir()
	files := folders.Folders{Home: home, Config: home, Data: home, Captures: home}
	config.Storage, config.Captures, config.Settings = cmp.Or[player.Storage](config.Storage, files.Storage()), files, files
	config.Output, config.Notes = io.Discard, &u.notes
	u.App = New(config)
	t.Cleanup(func() { _ = u.Close() })
	u.wait(1)
	return u
}

func (u *user) wait(ticks int) {
	for range ticks {
		if u.beside != nil {
			u.beside()
		}
		u.Tick()
		u.Scene()
	}
}

func (u *user) until(what string, done func() bool) {
	u.t.Helper()
	for deadline := time.Now().Add(time.Minute); !done(); u.wait(1) {
		if time.Sleep(time.Millisecond); time.Now().After(deadline) {
			u.t.Fatalf("gave up waiting until %s", what)
		}
	}
}

// tap taps keys, named as in an input log.
func (u *user) tap(keys string) {
	for name := range strings.FieldsSeq(keys) {
		u.Handle(input.Event{Kind: input.KeyDown, Key: replay.KeyNamed(name)})
		u.wait(2)
		u.Handle(input.Event{Kind: input.KeyUp, Key: replay.KeyNamed(name)})
		u.wait(1)
	}
}

func (u *user) push(buttons ...input.PadButtons) {
	for _, held := range buttons {
		u.Handle(input.Event{Kind: input.PadChange, Pad: input.Gamepad{Buttons: held}})
		u.wait(2)
		u.Handle(input.Event{Kind: input.PadChange})
		u.wait(1)
	}
}

func (u *user) click(x, y int) {
	u.Handle(input.Event{Kind: input.PointerDown, Button: machine.Click, X: x, Y: y})
	u.Handle(input.Event{Kind: input.PointerUp, Button: machine.Click, X: x, Y: y})
	u.wait(2)
}

func (u *user) wantPresses(n gfx.Color) {
	u.t.Helper()
	if got := u.Scene().Layers[0].Pixels[0]; got != n || u.menu != nil {
		u.t.Fatalf("the cart saw %d presses, want %d; menu open: %v", got, n, u.menu != nil)
	}
}

func TestTheMenuNeverReachesTheCart(t *testing.T) {
	u := sitDown(t, Config{Cart: counterCart()})
	u.tap("z")
	before := *u.session.Hardware()
	u.tap("escape down up")
	if *u.session.Hardware() != before || len(u.Scene().Layers) != 2 {
		t.Error("the menu should lie over untouched hardware")
	}
	u.tap("z") // resumes
	u.wantPresses(1)
	u.push(input.Start|input.Back, input.South)
	u.wantPresses(1)
	if layers := len(u.Scene().Layers); layers != 1 {
		t.Errorf("plain play has %d layers", layers)
	}
	u.push(input.Start|input.Back, input.PadDown, input.South) // restarts
	u.wantPresses(0)
}

func TestSettingsApplyAndAreKept(t *testing.T) {
	u := sitDown(t, Config{Cart: counterCart()})
	u.tap("escape down down down down down left down left left")
	u.tap("down enter down enter down enter escape")           // picture: scaling, CRT
	u.tap("down enter down down down down down enter k enter") // controls: a key for A
	u.push(input.North)                                        // and a pad's button
	u.tap("escape escape z k k")
	u.push(input.North, input.South)
	u.wantPresses(3)

	kept, err := u.config.Settings.LoadSettings()
	if err != nil || kept != u.settings || kept.Volume != 70 {
		t.Errorf("kept %+v, %v", kept, err)
	}
	if s := u.Scene(); u.Wishes().Speed != 0.8 || !s.Fitted || !s.Layers[0].CRT {
		t.Errorf("the settings are %+v", kept)
	}
}

func TestTheDisplayAloneIsCorrected(t *testing.T) {
	u := sitDown(t, Config{Cart: counterCart()})
	u.tap("escape down down down down down down down enter down down down right right down enter escape escape")
	kept, _ := u.config.Settings.LoadSettings()
	if kept.Correction != "green" || !kept.LimitFlashes {
		t.Errorf("the settings are %+v", kept)
	}
	drawn := u.session.Hardware().Graphics.Palettes()[0]
	if shown := u.Scene().Layers[0].Palettes[0]; shown == drawn || u.session.Hardware().Graphics.Palettes()[0] != drawn {
		t.Error("the display isn't corrected, or the cart's palette is")
	}
}

func TestPressesInOneSlowFrameKeepTheirOrder(t *testing.T) {
	u := sitDown(t, Config{Cart: counterCart()})
	for name := range strings.FieldsSeq("escape down down down down down left left down left escape z") {
		u.Handle(input.Event{Kind: input.KeyDown, Key: replay.KeyNamed(name)})
		u.Handle(input.Event{Kind: input.KeyUp, Key: replay.KeyNamed(name)})
	}
	u.wait(30)
	u.wantPresses(1)
	if u.settings.Volume != 60 || u.settings.Speed != 90 {
		t.Errorf("volume %d, speed %d", u.settings.Volume, u.settings.Speed)
	}
}

func TestThePointerWorksTheMenu(t *testing.T) {
	u := sitDown(t, Config{Cart: counterCart()})
	u.tap("escape")
	u.click(2, 2)
	u.wantPresses(0)
	u.tap("escape")
	u.click(160, 187)
	if !u.Done() {
		t.Error("a click on Quit did nothing")
	}
}

func TestTheShelfOutlivesBrokenCarts(t *testing.T) {
	folder := t.TempDir()
	for i := range 500 {
		if err := os.WriteFile(filepath.Join(folder, fmt.Sprintf("%03d.cart", i)), []byte("no cart"), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	u := sitDown(t, Config{Shelf: shelfOf(folder)})
	u.until("the preview moves", func() bool {
		layers := u.Scene().Layers
		return len(layers) > 1 && layers[len(layers)-1].Pixels != nil
	})
	u.tap("left enter down escape left enter") // the last place is an empty one, which asks for a new cart's name
	u.until("the last cart fails", func() bool { return strings.Contains(u.notes.String(), "499.cart: it isn't a Vole cart") })
	u.tap("right right")
	u.Handle(input.Event{Kind: input.KeyDown, Key: machine.KeyZ}) // still held when the game starts
	u.until("the counter starts", func() bool { return u.session != nil })
	u.wait(2)
	u.wantPresses(0)
	u.Handle(input.Event{Kind: input.KeyUp, Key: machine.KeyZ})
	u.tap("z")

	u.Handle(input.Event{Kind: input.Drop, Paths: []string{filepath.Join(folder, "007.cart")}})
	u.until("the dropped cart fails", func() bool { return strings.Contains(u.notes.String(), "007.cart") })
	stripped := filepath.Join(t.TempDir(), "game.cart (1).png")
	if err := os.WriteFile(stripped, []byte("\x89PNG\r\n\x1a\n\x00\x00\x00\x00IEND"), 0o644); err != nil {
		t.Fatal(err)
	}
	u.Handle(input.Event{Kind: input.Drop, Paths: []string{stripped}})
	u.until("the dropped picture fails", func() bool { return strings.Contains(u.notes.String(), "a picture with no cart in it") })
	u.wantPresses(1)
	u.tap("escape up up enter")
	if !u.onShelf() {
		t.Error("the menu didn't lead back to the shelf")
	}
}

func TestAFolderFromTheShelfReloadsUntilItIsLeft(t *testing.T) {
	folder := t.TempDir()
	dir := filepath.Join(folder, "tally")
	if err := errors.Join(os.CopyFS(dir, os.DirFS("testdata/tally")), os.WriteFile(filepath.Join(dir, "cart.toml"), nil, 0o666)); err != nil {
		t.Fatal(err)
	}
	library := folders.NewLibrary(nil, "", folder)
	library.Workshop = loader.Workshop{}
	collection, _ := sites.Open(folders.Storage(folder))
	u := sitDown(t, Config{Shelf: shelf.New(shelf.Config{Library: library, Collection: collection, Notes: io.Discard})})
	u.tap("enter")
	u.until("the folder plays", func() bool { return u.session != nil })
	u.tap("z z")
	if err := os.WriteFile(filepath.Join(dir, "cart.toml"), []byte(`title = "Saved"`), 0o666); err != nil {
		t.Fatal(err)
	}
	u.until("it is reloaded", func() bool { return u.session.Cart().Title == "Saved" })
	if u.tally(0) != 2 {
		t.Errorf("after the reload the game has seen %d presses", u.tally(0))
	}
	source := u.config.Source
	u.tap("escape up up enter")
	u.until("the watching ends", func() bool {
		select {
		case _, open := <-source.Reloads:
			return !open && u.onShelf()
		default:
			return false
		}
	})
}

func TestAFolderThatDoesNotBuildAtFirst(t *testing.T) {
	reloads := make(chan player.Reload, 1)
	source := &player.Source{Reloads: reloads}
	u := sitDown(t, Config{Source: source, LeaveKey: machine.KeyF5})
	reloads <- player.Reload{Err: errors.New("game.go:3:1: undefined: \x1b[2J")}
	u.tap("z f2 f12")
	if notes := u.notes.String(); u.problem() == nil || !strings.Contains(notes, "game.go:3") || strings.Contains(notes, "\x1b") {
		t.Fatalf("printed %q", notes)
	}
	reloads <- player.Reload{Cart: counterCart()}
	u.wait(1)
	u.tap("z")
	u.wantPresses(1)
	if source.Building.Store(true); len(u.Scene().Layers) != 2 {
		t.Error("nothing shows that a build is under way")
	}
	reloads <- player.Reload{Err: errors.New("again")}
	u.wait(1)
	if u.tap("f5"); !u.Done() || !errors.Is(u.Close(), ErrStopped) || errors.Unwrap(u.Close()).Error() != "again" {
		t.Errorf("leaving at an error gives %v", u.Close())
	}
}

func TestAnErrorsLineOpensInTheEditor(t *testing.T) {
	reloads, opened := make(chan player.Reload, 1), make(chan string, 2)
	u := sitDown(t, Config{Source: &player.Source{Dir: "game", Reloads: reloads}, Edit: func(dir string, problem error) error {
		opened <- dir + " " + problem.Error()
		return nil
	}})
	// A press that was meant for the game, just as it failed, opens nothing.
	for wait, problem := range map[int]string{1: "too soon", errorGrace + 1: "game.go:3: no"} {
		reloads <- player.Reload{Cart: counterCart()}
		u.until("it plays", func() bool { return len(reloads) == 0 && u.problem() == nil })
		reloads <- player.Reload{Err: errors.New(problem)}
		u.wait(wait)
		u.Handle(input.Event{Kind: input.KeyDown, Key: machine.KeyE, Letter: 'e'})
	}
	if got := <-opened; got != "game game.go:3: no" || len(opened) > 0 {
		t.Errorf("the editor got %q, and %d more", got, len(opened))
	}
}

func TestPlainPlayMakesNoGarbageBetweenSnapshots(t *testing.T) {
	u := sitDown(t, Config{Cart: counterCart()})
	if allocations := testing.AllocsPerRun(10, func() { u.wait(1); u.Wishes() }); allocations > 0 {
		t.Errorf("a frame allocates %v times", allocations)
	}
}

func TestTheOverlayTakesAnyHardware(t *testing.T) {
	u := sitDown(t, Config{Cart: counterCart()})
	u.tap("f7")
	for i := range u.session.Hardware().Bytes() {
		u.session.Hardware().Bytes()[i] = byte(i*i>>7 + 1)
	}
	u.Handle(input.Event{Kind: input.PointerMove, X: 223, Y: 231})
	for _, layers := range []int{3, 6, 3, 3, 2} {
		if u.tap("f1"); len(u.Scene().Layers) != layers {
			t.Errorf("%d layers, want %d", len(u.Scene().Layers), layers)
		}
	}
}
