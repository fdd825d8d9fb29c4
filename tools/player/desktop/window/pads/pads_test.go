package pads

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"vole/tools/player/input"
)

// rest is a joystick with so many buttons and a hat, whose axes are as given.
func rest(buttons int, axes ...float32) Raw {
	return Raw{Buttons: make([]bool, buttons), Axes: axes, Hats: []uint8{0}}
}

func (r Raw) press(button int) Raw {
	r.Buttons = make([]bool, len(r.Buttons))
	r.Buttons[button] = true
	return r
}

func TestCommonPadsAreKnownWhateverTheirFirmware(t *testing.T) {
	for _, c := range []struct {
		name, system, guid string
		raw                Raw
		start, west, north int
	}{
		{"Xbox Series by Bluetooth", "linux", "050000005e040000130b000099050000", rest(16, 0, 0, 0, 0, -1, -1), 11, 3, 4},
		{"Xbox Series on a Mac", "darwin", "030000005e040000130b000099050000", rest(16, 0, 0, 0, 0, -1, -1), 11, 3, 4},
		{"Xbox Series by cable", "linux", "030000005e040000120b000099050000", rest(12, 0, 0, -1, 0, 0, -1), 7, 2, 3},
		{"Xbox Series through xpadneo", "linux", "050000005e040000130b000030110000", rest(15, 0, 0, -1, 0, 0, -1), 7, 2, 3},
		{"DualSense Edge", "linux", "030000004c050000f20d000011810000", rest(13, 0, 0, -1, 0, 0, -1), 9, 3, 2},
		{"DualSense on an old kernel", "linux", "030000004c050000e60c000012010000", rest(15, 0, 0, 0, -1, -1, 0), 9, 0, 3},
		{"DualSense on Windows", "windows", "030000004c050000e60c000000000000", rest(15, 0, 0, 0, -1, -1, 0), 9, 0, 3},
		{"Switch Pro", "linux", "050000007e0500000920000002800000", rest(14, 0, 0, 0, 0), 10, 3, 2},
	} {
		j := (&Database{system: c.system}).Plug(c.guid, c.raw)
		if pad, ok := j.Read(c.raw, nil); !ok || pad != (input.Gamepad{}) {
			t.Errorf("%s at rest: %+v, %v", c.name, pad, ok)
		}
		for button, want := range map[int]input.PadButtons{c.start: start, c.west: west, c.north: north} {
			if pad, _ := j.Read(c.raw.press(button), nil); pad.Buttons != want {
				t.Errorf("%s: button %d gives %b, not %b", c.name, button, pad.Buttons, want)
			}
		}
	}
}

func TestAPadsSensorsAndTouchpadAreNotPads(t *testing.T) {
	for _, raw := range []Raw{rest(0, 0, 1, 0, 0, 0, 0), rest(4, -1, -1, -1, -1, -1, -1).press(0)} {
		if pad, ok := (&Database{system: "linux"}).Plug("030000004c050000e60c000011810000", raw).Read(raw, nil); ok {
			t.Errorf("%+v is read as %+v", raw, pad)
		}
	}
}

func TestAKeyboardThatPosesAsAJoystickHoldsNothing(t *testing.T) {
	keyboard := rest(16, -1, -1, -1).press(9) // one of its buttons is stuck, too
	j := new(Database).Plug("03000000111100002222000011010000", keyboard)
	if pad, ok := j.Read(keyboard, nil); ok {
		t.Errorf("untouched, it is read as %+v", pad)
	}
	if pad, ok := j.Read(keyboard.press(0), nil); !ok || pad != (input.Gamepad{Buttons: south}) {
		t.Errorf("after a press it is read as %+v, %v", pad, ok)
	}
	// A real pad's stick counts once it moves, and then even where it was first seen.
	j.Read(rest(16, 0, -1, -1), nil)
	if pad, _ := j.Read(rest(16, -1, -1, -1), nil); pad.Axes != [4]float32{-1} {
		t.Errorf("after a move it is read as %+v", pad)
	}
}

const (
	oddPad  = "03000000111100002222000001000000"
	oddLine = oddPad + ",Odd Pad,a:b2,b:b1,start:b0,paddle1:b3,dpup:-a1,righttrigger:a2~,+leftx:h0.2,-leftx:h0.8,righty:a0~,"
)

func TestAUsersLayoutIsReadAsPeopleSaveIt(t *testing.T) {
	text := "# Pads\n\n" + oddPad + ",Elsewhere,a:b0,platform:Android,\n" + oddLine + "\nxinput,Any,a:b0,\n"
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	raw := Raw{Buttons: []bool{false, false, true, true}, Axes: []float32{0.5, -1, -1}, Hats: []uint8{8}}
	want := input.Gamepad{Buttons: south | input.PadUp | r2, Axes: [4]float32{-1, 0, 0, -0.5}}
	for name, saved := range map[string]string{
		"plain": text, "Notepad": "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n"), "PowerShell": wide,
		"capitals": strings.ToUpper(text), "spaced": strings.ReplaceAll(text, ",", " , "),
		"with a checksum": strings.ReplaceAll(text, "03000000", "0300abcd"),
	} {
		path := filepath.Join(t.TempDir(), "gamecontrollerdb.txt")
		if err := os.WriteFile(path, []byte(saved), 0o600); err != nil {
			t.Fatal(err)
		}
		d, err := Load(path)
		if got, _ := d.Plug(oddPad, raw).Read(raw, new(input.Gamepad)); got != want || err != nil {
			t.Errorf("%s: got %+v, %v", name, got, err)
		}
		newer := d.Plug(strings.Replace(oddPad, "0100", "0200", 1), raw)
		if got, _ := newer.Read(raw, nil); got != want {
			t.Errorf("%s, with newer firmware: got %+v", name, got)
		}
	}
}

func TestTheEnvironmentComesLastAndBadLinesAreNamed(t *testing.T) {
	path := filepath.Join(t.TempDir(), "pads.txt")
	if err := os.WriteFile(path, []byte(oddLine+"\n"+oddPad+",Typo,a:button2\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	t.Setenv("SDL_GAMECONTROLLERCONFIG_FILE", path)
	t.Setenv("SDL_GAMECONTROLLERCONFIG", "nonsense\n"+oddPad+",Mine,y:b2")
	d, err := Load(filepath.Join(t.TempDir(), "absent.txt"))
	if err == nil || !strings.Contains(err.Error(), `pads.txt:2: a has "button2"`) || !strings.Contains(err.Error(), "SDL_GAMECONTROLLERCONFIG:1: ") {
		t.Errorf("got %v", err)
	}
	raw := rest(4).press(2)
	if pad, _ := d.Plug(oddPad, raw).Read(raw, nil); pad.Buttons != north {
		t.Errorf("got %+v", pad)
	}
}

func FuzzDatabase(f *testing.F) {
	f.Add(oddLine)
	f.Fuzz(func(t *testing.T, text string) {
		d := &Database{system: "linux"}
		_ = d.add("fuzz", text)
		for _, l := range d.exact {
			for _, value := range l.read(rest(4, 1, -1, 0.3).press(1)).Axes {
				if !(value >= -1 && value <= 1) {
					t.Errorf("an axis is at %v", value)
				}
			}
		}
	})
}
