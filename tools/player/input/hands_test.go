package input

import (
	"testing"

	"vole/gfx"
	"vole/machine"
)

// desk is a machine with devices plugged in.
type desk struct {
	Devices
	*machine.Machine
}

func newDesk() *desk { return &desk{Devices{Bindings: DefaultBindings()}, machine.New(0)} }

func (d *desk) tick(events ...Event) {
	for _, e := range events {
		d.Handle(e)
	}
	d.Hardware().Latch(d.Next())
}

func TestADeviceFollowsItsPlayer(t *testing.T) {
	const pad, keys, touch, none = machine.Gamepad, machine.Keyboard, machine.TouchPad, machine.NoDevice
	d := newDesk()
	for _, step := range []struct {
		what   string
		event  Event
		want   [2]machine.Device
		finger bool
	}{
		{"a desktop", Event{}, [2]machine.Device{keys, keys}, false},
		{"a phone", Event{Kind: Equipped, Equipment: Equipment{TouchPad: true}}, [2]machine.Device{touch, none}, true},
		{"a gamepad arrives", Event{Kind: PadChange}, [2]machine.Device{pad, none}, true},
		{"the touch pad is pressed", Event{Kind: PadChange, Touch: true, Pad: Gamepad{Buttons: South}}, [2]machine.Device{touch, none}, true},
		{"a stick drifts", Event{Kind: PadChange, Pad: Gamepad{Axes: [4]float32{0.2}}}, [2]machine.Device{touch, none}, true},
		{"player 2's key", Event{Kind: KeyDown, Key: machine.KeyW}, [2]machine.Device{touch, keys}, true},
		{"a stick is pushed", Event{Kind: PadChange, Pad: Gamepad{Axes: [4]float32{-0.9}}}, [2]machine.Device{pad, keys}, true},
		{"a mouse moves", Event{Kind: PointerMove}, [2]machine.Device{pad, keys}, false},
		{"a tap", Event{Kind: PointerDown, Touch: true}, [2]machine.Device{touch, keys}, true},
		{"player 1's key", Event{Kind: KeyDown, Key: machine.KeySpace}, [2]machine.Device{keys, keys}, true},
		{"a gamepad's button", Event{Kind: PadChange, Pad: Gamepad{Buttons: East}}, [2]machine.Device{pad, keys}, true},
		{"the gamepad goes", Event{Kind: PadRemoved}, [2]machine.Device{keys, keys}, true},
	} {
		d.tick(step.event)
		got := [2]machine.Device{d.Pad(0).Device(), d.Pad(1).Device()}
		if got != step.want || d.Pointer().Finger != step.finger || d.Pad(2).Device() != none {
			t.Errorf("%s: got %v and finger %v, want %v and %v", step.what, got, d.Pointer().Finger, step.want, step.finger)
		}
	}
}

func TestPromptsNameTheKeyThatWorks(t *testing.T) {
	const text = gfx.ButtonDPad + " " + gfx.ButtonA + " " + gfx.ButtonB + " " + gfx.ButtonSelect
	d := newDesk()
	expect := func(when, first, second string) {
		t.Helper()
		if one, two := d.Pad(0).Prompt(text), d.Pad(1).Prompt(text); one != first || two != second {
			t.Errorf("%s: got %q and %q, want %q and %q", when, one, two, first, second)
		}
	}
	d.tick()
	expect("at first", "↑ ← ↓ → Z X Right Shift", "W A S D F G Tab")
	if labels := d.Hardware().Input.Devices.Pads; labels[0].Labels != labels[3].Labels || labels[1].Labels != labels[3].Labels {
		t.Errorf("the default bindings aren't the machine's usual keys: %v", labels)
	}

	d.tick(Event{Kind: KeyLabel, Key: machine.KeyW, Letter: 'z'}, Event{Kind: KeyLabel, Key: machine.KeyA, Letter: 'q'},
		Event{Kind: KeyDown, Key: machine.KeyZ, Letter: 'w'}, Event{Kind: KeyLabel, Key: machine.KeyX, Letter: 'ч'})
	expect("on another layout", "↑ ← ↓ → W X Right Shift", "Z Q S D F G Tab")

	d.Bindings.BindKey(1, 4, machine.KeyZ)
	d.Bindings.BindKey(0, 5, machine.KeySemicolon)
	d.Bindings[0][11].Keys[0], d.Bindings[1][5].Keys[0] = machine.KeyG, 0
	d.tick(Event{Kind: KeyLabel, Key: machine.KeySemicolon, Letter: 'ö'}, Event{Kind: KeyDown, Key: machine.KeySemicolon, Letter: ';'})
	expect("after rebinding", "↑ ← ↓ → Space Ö G", "Z Q S D W "+gfx.ButtonB+" Tab")
}

func TestTypingPressesNoPad(t *testing.T) {
	d := newDesk()
	d.Typing = true
	for _, key := range []machine.Key{machine.KeyM, machine.KeyA, machine.KeyX, machine.KeySpace, machine.KeyZ, machine.KeyPeriod} {
		d.tick(Event{Kind: KeyDown, Key: key})
		if in := d.Hardware().Input; in.Pads != [4]machine.PadState{} || !in.Keys.Has(key) {
			t.Errorf("%v gives %v", key, in.Pads)
		}
	}
	d.Typing = false
	d.tick(Event{Kind: KeyDown, Key: machine.KeyEnter})
	if got := d.Hardware().Input.Pads; got != [4]machine.PadState{{Buttons: machine.Start}} {
		t.Errorf("letters that are still held give %v", got)
	}
	d.tick(Event{Kind: KeyUp, Key: machine.KeyZ})
	d.tick(Event{Kind: KeyDown, Key: machine.KeyZ})
	if !d.Pad(0).Pressed(machine.A) {
		t.Error("Z doesn't press A again")
	}
}

func TestAMenuItemIsChosenOnce(t *testing.T) {
	var d Devices
	d.ChooseMenuItem(2)
	d.Release() // as closing the menu does
	if first, second := d.Next().MenuItem, d.Next().MenuItem; first != 2 || second != 0 {
		t.Errorf("got %d, then %d", first, second)
	}
}
