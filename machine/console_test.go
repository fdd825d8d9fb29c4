package machine

import (
	"slices"
	"strings"
	"testing"

	"vole/gfx"
)

// script is a game that is only its Update.
type script func(*Machine)

func (s script) Update(m *Machine) { s(m) }
func (s script) Draw(*gfx.Canvas)  {}

func (m *Machine) tick(in Input, update script) {
	m.hardware.Latch(in)
	m.Step(update)
}

func TestMenuItems(t *testing.T) {
	m := New(0)
	var chosen []string
	offer := func(texts ...string) script {
		return func(m *Machine) {
			for _, text := range texts {
				if m.MenuItem(text) {
					chosen = append(chosen, text)
				}
			}
		}
	}
	m.tick(Input{}, offer("Map", "", "Give up", "Map", "a"+strings.Repeat("é", 40)))
	if got := m.hardware.MenuItems(); !slices.Equal(got, []string{"Map", "Give up", "a" + strings.Repeat("é", 31)}) {
		t.Errorf("the menu has %q", got)
	}
	m.tick(Input{MenuItem: 2}, offer("Give up", "Map")) // the player chose from the last tick's list
	m.tick(Input{MenuItem: 200}, offer(strings.Split("0123456789", "")...))
	if got := m.hardware.MenuItems(); len(got) != MaxMenuItems || !slices.Equal(chosen, []string{"Give up"}) {
		t.Errorf("the menu has %q, and %q was chosen", got, chosen)
	}
	m.tick(Input{}, offer())
	if got := m.hardware.MenuItems(); got != nil {
		t.Errorf("%q outlasts its offer", got)
	}
}

func TestTakingTextLastsATick(t *testing.T) {
	m := New(0)
	var in Input
	var typed string
	in.Type("Max")
	m.tick(in, func(m *Machine) { typed = m.TakeText() })
	if typed != "Max" || !m.hardware.TakesText() {
		t.Errorf("it took %q", typed)
	}
	m.tick(in, func(m *Machine) { m.Text() })
	if m.hardware.TakesText() {
		t.Error("it still takes text")
	}
}

func TestAGameThatQuitRunsNoMore(t *testing.T) {
	m := New(0)
	m.tick(Input{}, (*Machine).Quit)
	m.tick(Input{}, func(*Machine) { t.Error("Update ran") })
	if !m.hardware.HasQuit() {
		t.Error("it hasn't quit")
	}
}

func TestFormat1ReadsZerosWhereBytesWereReserved(t *testing.T) {
	in := Input{MenuItem: 1, Devices: Devices{Finger: 1}}
	in.Devices.Pads[3] = PadDevice{Device: Keyboard, Labels: [12]KeyLabel{11: 'Q'}}
	in.Pads[0].Buttons, in.Pointer.X, in.Keys[0], in.Text[0] = A, 1, 1, 1
	m := New(0)
	m.hardware.Latch(in.Format1())
	var set []int
	for offset := range 0x100 {
		if m.Peek(0xD00100+offset) != 0 {
			set = append(set, offset)
		}
	}
	if !slices.Equal(set, []int{0, 0x20, 0x28, 0x48}) {
		t.Errorf("bytes %#x are set", set)
	}
}

func TestWhatAFormat1CartPokesIsNoRequest(t *testing.T) {
	m := New(0)
	for offset := range 0x240 {
		m.Poke(0xD03000+offset, 1)
	}
	if h := m.hardware; h.HasQuit() || h.TakesText() || h.MenuItems() != nil {
		t.Error("the console obeys it")
	}
}

func TestPrompts(t *testing.T) {
	const text = "Press " + gfx.ButtonA + " or " + gfx.ButtonStart + ", then hold ↓, café"
	m := New(0)
	var in Input
	for device, want := range map[Device]string{Gamepad: text, TouchPad: text, 99: text, Keyboard: "Press Z or Enter, then hold ↓, café"} {
		in.Devices.Pads[0].Device = device
		m.hardware.Latch(in)
		if got := m.Pad(0).Prompt(text); got != want {
			t.Errorf("device %d gives %q", device, got)
		}
	}
	in.Devices.Pads[0].Device = Keyboard
	m.hardware.Latch(in)
	if got := m.Pad(0).Prompt(strings.Repeat(gfx.ButtonStart, 100)); got != strings.Repeat("Enter", 100) {
		t.Errorf("a long text gives %q", got)
	}
	if n := testing.AllocsPerRun(5, func() { m.Screen().Text(m.Pad(0).Prompt(text), 0, 0, gfx.White) }); n != 0 {
		t.Errorf("drawing a prompt allocates %v times", n)
	}
	for key, want := range map[Key]string{
		KeyA: "A", Key0: "0", KeySpace: "Space", KeyMinus: "-", KeyBackslash: `\`, KeySemicolon: ";", KeySlash: "/", KeyLeft: "←", KeyUp: "↑",
		KeyPad5: "Num 5", KeyPadEnter: "Num Enter", KeyPageUp: "Page Up", KeyLeftControl: "Left Control", KeyF1: "F1",
	} {
		if got := key.Label().String(); got != want {
			t.Errorf("%v is labelled %q, want %q", key, got, want)
		}
	}
}
