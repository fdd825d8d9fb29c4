package input

import (
	"strings"
	"testing"

	"vole/machine"
)

// play runs a script, in which v and ^ press and release Z, r repeats it, f
// loses the focus and . is a tick. It returns player 1's A at each tick.
func play(script string) string {
	d := Devices{Bindings: DefaultBindings()}
	var seen strings.Builder
	for _, step := range script {
		switch step {
		case 'v', 'r':
			d.Handle(Event{Kind: KeyDown, Key: machine.KeyZ, Repeat: step == 'r'})
		case '^':
			d.Handle(Event{Kind: KeyUp, Key: machine.KeyZ})
		case 'f':
			d.Handle(Event{Kind: FocusLost})
		case '.':
			seen.WriteByte("-A"[d.Next().Pads[0].Buttons/machine.A])
		}
	}
	return seen.String()
}

func TestEachPressIsSeenOnce(t *testing.T) {
	for script, want := range map[string]string{
		"v^...":     "A--",
		"v...^.":    "AAA-",
		"vrr.rr.^.": "AA-",
		"v^v^....":  "A-A-",
		"v.^v...":   "A-AA",
		"v.f.r.^v.": "A--A",
	} {
		if got := play(script); got != want {
			t.Errorf("%s gave %s, want %s", script, got, want)
		}
	}
}

func TestPadsComeAndGo(t *testing.T) {
	d := Devices{Bindings: DefaultBindings()}
	d.Handle(Event{Kind: PadChange, Device: 7, Pad: Gamepad{Buttons: South, Axes: [4]float32{-1, 0, 0.1, 0.1}}})
	d.Handle(Event{Kind: PadChange, Device: 2, Pad: Gamepad{Buttons: RightTrigger}})
	want := [4]machine.PadState{{Buttons: machine.A, Left: machine.Stick{X: -127}}, {Buttons: machine.R}}
	if got := d.Next().Pads; got != want {
		t.Errorf("got %v, want %v", got, want)
	}
	d.Handle(Event{Kind: PadRemoved, Device: 7})
	if got := d.Next().Pads; got != [4]machine.PadState{1: want[1]} {
		t.Errorf("after unplugging: %v", got)
	}
	for device := 10; device < 14; device++ {
		d.Handle(Event{Kind: PadChange, Device: device})
	}
	if player, _ := d.Player(10); player != 0 {
		t.Errorf("a new pad became player %d", player)
	}
	if _, ok := d.Player(13); ok {
		t.Error("a fifth pad has a player")
	}
}

func TestTheTouchPadDrivesPlayerOne(t *testing.T) {
	d := Devices{Bindings: DefaultBindings()}
	d.Bindings.BindPad(0, 4, East)
	d.Handle(Event{Kind: PadChange, Touch: true, Pad: Gamepad{Buttons: South}})
	d.Handle(Event{Kind: PadChange, Pad: Gamepad{Buttons: PadLeft}})
	d.Handle(Event{Kind: KeyDown, Key: machine.KeyUp})
	if got := d.Next().Pads; got != [4]machine.PadState{{Buttons: machine.A | machine.Left | machine.Up}} {
		t.Errorf("got %v", got)
	}
	d.Handle(Event{Kind: PadRemoved, Touch: true})
	if got := d.Next().Pads[0].Buttons; got != machine.Left|machine.Up {
		t.Errorf("with the touch pad hidden: %b", got)
	}
}

func TestReleaseWaitsForANewPress(t *testing.T) {
	d := Devices{Bindings: DefaultBindings()}
	d.Handle(Event{Kind: PadChange, Pad: Gamepad{Buttons: South}})
	d.Release()
	d.Handle(Event{Kind: PadChange, Pad: Gamepad{Buttons: South | East}})
	if got := d.Next().Pads[0].Buttons; got != machine.B {
		t.Errorf("got %b, want B alone", got)
	}
}

func TestPointerAndText(t *testing.T) {
	var d Devices
	for _, e := range []Event{
		{Kind: PointerDown, Button: machine.RightClick, X: 5, Y: 6}, {Kind: PointerUp, Button: machine.RightClick, X: 1 << 20, Y: -3},
		{Kind: Wheel, WheelY: 1.5},
	} {
		d.Handle(e)
	}
	for range 20 {
		d.Handle(Event{Kind: Typed, Letter: 'é'})
	}
	first := d.Next()
	d.Handle(Event{Kind: Wheel, WheelY: 0.5})
	second := d.Next()
	if first.Pointer != (machine.PointerState{X: 5, Y: 6, Buttons: machine.RightClick, Wheel: 1}) ||
		second.Pointer != (machine.PointerState{X: 32767, Y: -3, Wheel: 1}) {
		t.Errorf("got %+v, then %+v", first.Pointer, second.Pointer)
	}
	if got := first.Typed() + second.Typed(); got != strings.Repeat("é", 20) {
		t.Errorf("typed %q", got)
	}
	if allocations := testing.AllocsPerRun(10, func() { d.Next() }); allocations > 0 {
		t.Errorf("Next allocates %v times", allocations)
	}
}

func TestRebinding(t *testing.T) {
	b := DefaultBindings()
	b.BindKey(1, 4, machine.KeyZ)
	if b[0][4].Keys != [3]machine.Key{machine.KeySpace, machine.KeyPeriod} || b[1][4].Keys != [3]machine.Key{machine.KeyZ} {
		t.Errorf("keys: %v and %v", b[0][4], b[1][4])
	}
	b.BindPad(0, 4, East)
	if b[0][4].Pad != East || b[0][5].Pad != South || b[1][4].Pad != South {
		t.Errorf("pads: %v", b[0])
	}
}
