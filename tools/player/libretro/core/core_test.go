package core

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"maps"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"vole/audio"
	"vole/cart/host/cartfile"
	"vole/tools/builder/loader"
	"vole/tools/player/saves"
)

// Some of libretro's buttons, by what they are on the console.
const a, x, selectButton, start, down, right, l, r, menu = 0, 1, 2, 3, 5, 7, 10, 11, 14

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

var probe = sync.OnceValues(func() (*cartfile.Cart, error) {
	dir, err := os.MkdirTemp("", "probe")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	if err := os.CopyFS(dir, os.DirFS("../testdata/probe")); err != nil {
		return nil, err
	}
	return loader.CartFile(context.Background(), loader.Source{Dir: dir})
})

func write(t testing.TB, cart cartfile.Cart) string {
	data, err := cart.Encode()
	path := filepath.Join(t.TempDir(), "Game.CART")
	must(t, errors.Join(err, os.WriteFile(path, data, 0o666)))
	return path
}

func probePath(t testing.TB) string {
	cart, err := probe()
	must(t, err)
	return write(t, *cart)
}

// A handheld is a front end with a game.
type handheld struct {
	*Game
	t                      testing.TB
	screen                 Screen
	held                   map[Control]int16
	options                map[string]string
	hidden, growing, ended bool
	folder                 string
	log, messages          []string
}

func (h *handheld) Input(c Control) int16    { return h.held[c] }
func (h *handheld) Option(key string) string { return h.options[key] }
func (h *handheld) OptionsChanged() bool     { return true }
func (h *handheld) Hidden() bool             { return h.hidden }
func (h *handheld) SaveFolder() string       { return h.folder }
func (h *handheld) LetStatesGrow() bool      { return h.growing }
func (h *handheld) Message(text string)      { h.messages = append(h.messages, text) }
func (h *handheld) Log(line string)          { h.log = append(h.log, strings.TrimSpace(line)) }
func (h *handheld) Quit()                    { h.ended = true }

func (h *handheld) load(t testing.TB, path string) *handheld {
	h.t, h.held, h.options = t, map[Control]int16{}, map[string]string{seedOption: "0"}
	h.Game = Load(h, path)
	t.Cleanup(h.Close)
	return h
}

func play(t testing.TB) *handheld { return new(handheld).load(t, probePath(t)) }

func (h *handheld) run(frames int) (sound []audio.Frame) {
	for range frames {
		sound = append(sound, h.Run(&h.screen)[:]...)
	}
	return sound
}

func (h *handheld) tap(buttons ...int) (sound []audio.Frame) {
	for _, id := range buttons {
		h.held[Control{0, joypad, 0, id}] = 1
		sound = append(sound, h.run(1)...)
		clear(h.held)
		sound = append(sound, h.run(1)...)
	}
	return sound
}

func (h *handheld) printed(line string) {
	h.t.Helper()
	if !slices.Contains(h.log, line) {
		h.t.Fatalf("%q isn't among %q", line, h.log)
	}
	h.log = nil
}

func (h *handheld) told(part string) {
	h.t.Helper()
	if len(h.messages) != 1 || !strings.Contains(h.messages[0], part) {
		h.t.Fatalf("want one message with %q, and got %q", part, h.messages)
	}
	h.messages = nil
}

func (h *handheld) state() []byte {
	h.t.Helper()
	state := bytes.Repeat([]byte{0xEE}, h.StateSize())
	if !h.SaveState(state) {
		h.t.Fatal("no state", h.messages)
	}
	return state
}

func (h *handheld) restore(state []byte) {
	h.t.Helper()
	if !h.LoadState(state) {
		h.t.Fatal("the state didn't load", h.messages)
	}
}

func TestFourPadsAndThePointer(t *testing.T) {
	h := play(t)
	h.run(1)
	h.printed("input at=0,0.")
	for port, player := range []string{"2", "3", "4"} {
		for id, name := range strings.Fields("a x select start up down left right b y l r l r") {
			h.held = map[Control]int16{{port + 1, joypad, 0, id}: 1}
			h.run(1)
			h.printed("input " + player + ":" + name + " at=0,0.")
		}
	}
	at := func(id int) Control { return Control{Device: pointer, ID: id} }
	button := func(id int) Control { return Control{Device: mouse, ID: id} }
	for _, step := range []struct {
		held map[Control]int16
		want string
	}{
		{map[Control]int16{{0, analog, 0, 0}: math.MinInt16, {3, analog, 1, 1}: math.MaxInt16}, "1:left 1:stick=-127,0 4:rstick=0,127 at=0,0"},
		{map[Control]int16{at(pointerX): math.MaxInt16, at(pointerY): math.MaxInt16}, "at=319,239"},
		{map[Control]int16{at(pointerX): -math.MaxInt16, at(pointerPressed): 1, button(mouseLeft): 1}, "at=0,120 click"},
		{map[Control]int16{at(pointerX): math.MinInt16, button(mouseRight): 1, button(mouseMiddle): 1, button(wheelDown): 1}, "at=0,120 rightclick middleclick wheel=-1"},
		{map[Control]int16{at(pointerX): 1 << 14, at(pointerY): -1 << 14, at(pointerPressed): 1}, "at=240,60 click finger"},
		{nil, "at=240,60 finger"},
	} {
		h.held = step.held
		h.run(1)
		h.printed("input " + step.want + ".")
	}
	if labels := maps.Collect(Labels); len(labels) != 4*19 || labels[Control{3, joypad, 0, 8}] != "B" {
		t.Errorf("the labels are %v", labels)
	}
}

func TestSavesLastAndCanBeImported(t *testing.T) {
	path, folder := probePath(t), t.TempDir()
	h := (&handheld{folder: folder}).load(t, path)
	h.tap(a, a)
	h.Reset()
	h.printed("starts with 2")
	h.tap(a)
	h.Close()
	file, err := os.ReadFile(filepath.Join(folder, "vole", saves.Name("libretro-probe"), "game.save"))
	must(t, err)
	h.load(t, path).printed("starts with 3")

	elsewhere := new(handheld).load(t, path)
	elsewhere.printed("starts with 0")
	must(t, os.WriteFile(filepath.Join(filepath.Dir(path), "Game.save"), file, 0o666))
	elsewhere.run(1)
	elsewhere.tap(menu, down, down, down, a, down, a)
	elsewhere.printed("starts with 3")
}

func TestAStateGivesTheSameFramesAndSoundInAnotherRun(t *testing.T) {
	h := play(t)
	h.tap(right, a) // the sound is still playing
	state := h.state()
	sound := h.tap(down, a)
	if !slices.ContainsFunc(sound, func(f audio.Frame) bool { return f.L != 0 }) {
		t.Error("there is no sound")
	}
	other := play(t)
	other.options[seedOption] = "random"
	other.Reset()
	other.restore(state)
	if !bytes.Equal(other.state(), state) {
		t.Error("a state that is loaded and saved again differs")
	}
	if !slices.Equal(other.tap(down, a), sound) || other.screen != h.screen {
		t.Error("the run went on differently")
	}
}

func TestStatesSuitRewinding(t *testing.T) {
	h := play(t)
	size, last := h.StateSize(), h.state()
	if size > 16<<20 {
		t.Errorf("a state of %d bytes leaves too little of RetroArch's 20 MB for rewinding", size)
	}
	moved := 0
	for range 60 {
		h.run(1)
		state := h.state()
		if len(state) != size {
			t.Fatalf("the size went from %d to %d", size, len(state))
		}
		for i := 0; i < size; i += 4096 {
			if !bytes.Equal(state[i:][:4096], last[i:][:4096]) {
				moved++
			}
		}
		last = state
	}
	if moved > 60*60 {
		t.Errorf("%d pages differ from one frame to the next", moved/60)
	}
	if kept := h.app.Session().Status().History; kept > size {
		t.Errorf("the core keeps %d bytes of the past too", kept)
	}
	if h.SaveState(last[:size-1]) {
		t.Error("a buffer that is too small was filled")
	}
}

func TestACartThatOutgrowsItsStates(t *testing.T) {
	fixed, growing := play(t), (&handheld{growing: true}).load(t, probePath(t))
	small := fixed.state()
	growing.state()
	fixed.tap(l, l, l, l)
	growing.tap(l, l, l, l)
	if fixed.StateSize() != len(small) || fixed.SaveState(small) || fixed.SaveState(small) {
		t.Error("a fixed size didn't stay so")
	}
	fixed.told("more memory")
	large := growing.state()
	growing.told("have grown")
	growing.restore(small)
	fixed.restore(large)
}

func TestABadStateChangesNothing(t *testing.T) {
	h, twin := play(t), play(t)
	good := h.state()
	h.tap(right)
	twin.tap(right)
	edited := func(at int, value byte) []byte {
		state := bytes.Clone(good)
		state[at] ^= value
		return state
	}
	for _, state := range [][]byte{nil, good[:100], good[:len(good)-1], make([]byte, len(good)), edited(1<<20+bytes.IndexByte(good[1<<20:], 'e'), 1)} {
		if h.LoadState(state) {
			t.Fatal("it loaded")
		}
		h.told("damaged")
	}
	h.LoadState(edited(bytes.IndexByte(good, '1'), 3))
	h.told("newer Vole")
	old := new(handheld).load(t, copyOf(t, "../../../internal/proof/testdata/format1/demo.cart"))
	h.LoadState(old.state())
	h.told("another cart")
	random := rand.New(rand.NewPCG(1, 2))
	for range 100 {
		at := random.IntN(256)
		was := binary.LittleEndian.Uint32(good[at:])
		binary.LittleEndian.PutUint32(good[at:], was^random.Uint32()>>random.IntN(31)^1<<31)
		if h.LoadState(good) || strings.Contains(h.messages[len(h.messages)-1], "fault of its own") {
			t.Fatalf("with damage at %d: %q", at, h.messages)
		}
		binary.LittleEndian.PutUint32(good[at:], was)
	}
	h.run(1)
	twin.run(1)
	if h.screen != twin.screen {
		t.Error("the game changed")
	}
}

func copyOf(t *testing.T, path string) string {
	data, err := os.ReadFile(path)
	copied := filepath.Join(t.TempDir(), filepath.Base(path))
	must(t, errors.Join(err, os.WriteFile(copied, data, 0o666)))
	return copied
}

func TestRewindingUndoesACrash(t *testing.T) {
	h := play(t)
	h.run(3)
	before := h.state()
	h.tap(r)
	if !strings.Contains(strings.Join(h.log, "\n"), "R was pressed") || !bytes.Equal(h.state(), before) {
		t.Fatalf("a crash should be logged, and give the state before it: %q", h.log)
	}
	h.restore(before)
	h.log = nil
	h.run(1)
	h.printed("tick 4.")
}

func TestABadCartShowsWhy(t *testing.T) {
	cart, err := probe()
	must(t, err)
	cut := *cart
	cut.Code = cut.Code[:len(cut.Code)/2]
	for path, want := range map[string]string{write(t, cut): "damaged", copyOf(t, "doc.go"): "doc.go", filepath.Join(t.TempDir(), "lost.cart"): "lost.cart"} {
		h := new(handheld).load(t, path)
		h.told(want)
		h.run(2)
		if h.screen == (Screen{}) || h.StateSize() != 0 || h.SaveState(nil) || h.LoadState(nil) {
			t.Errorf("%s: there should be an error screen and no states", path)
		}
		h.tap(menu, down, a)
		if !h.ended || len(h.messages) > 0 {
			t.Errorf("%s: Quit didn't just quit: %q", path, h.messages)
		}
	}
}

func TestACartCanForbidStates(t *testing.T) {
	cart, err := probe()
	must(t, err)
	strict := *cart
	strict.NoStates = true
	state := play(t).state()
	if h := new(handheld).load(t, write(t, strict)); h.StateSize() != 0 || h.SaveState(state) || h.LoadState(state) {
		t.Error("it has states")
	}
}

func TestAPanicBecomesAMessage(t *testing.T) {
	h := play(t)
	if sound := h.Run(nil); *sound != (audio.Block{}) {
		t.Error("want silence")
	}
	h.told("fault of its own")
	h.run(1)
	h.Reset()
	h.log = nil
	h.run(1)
	h.printed("tick 1.")
}

func TestTheMenuWorksWhileRunningAhead(t *testing.T) {
	h := play(t)
	for _, buttons := range [][]int{{}, {start, selectButton}, {}, {down}, {}, {a}, {}} {
		clear(h.held)
		for _, id := range buttons {
			h.held[Control{0, joypad, 0, id}] = 1
		}
		h.hidden = true
		h.run(1)
		state := h.state()
		h.hidden = false
		h.run(1)
		h.restore(state)
	}
	h.printed("counts 1")
	h.tap(a)
	h.printed("counts 2")
	h.tap(x)
	if !h.ended {
		t.Error("the cart quit, and the front end wasn't told")
	}
}

func TestTheFiltersChangeOnlyTheDisplay(t *testing.T) {
	h := play(t)
	start := h.state()
	with := func(key, value string) (Screen, []byte) {
		h.restore(start)
		h.options = map[string]string{key: value}
		h.run(40) // the probe's screen flashes
		return h.screen, h.state()
	}
	plain, want := with(correctionOption, "off")
	for _, option := range Options()[:2] {
		for _, value := range option.Values[1:] {
			if screen, state := with(option.Key, value); screen == plain || !bytes.Equal(state, want) {
				t.Errorf("%s=%s: the screen should change, and the state not", option.Key, value)
			}
		}
	}
}
