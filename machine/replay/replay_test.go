package replay

import (
	"bytes"
	"strings"
	"testing"

	"vole/machine"
)

const typed = `# tick, then what is held
0    right
30   right a
45
60   at=100,120 click wheel=-1 text="hi # there"
90   2:left 2:b 4:stick=-127,5 key=leftshift
`

func parse(t testing.TB, text string) *Log {
	t.Helper()
	log, err := Parse("moves.txt", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return log
}

func TestALineHoldsUntilTheNext(t *testing.T) {
	log := parse(t, typed)
	for tick, want := range map[int]machine.Button{0: machine.Right, 29: machine.Right, 30: machine.Right | machine.A, 45: 0} {
		if got := log.At(tick).Pads[0].Buttons; got != want {
			t.Errorf("tick %d holds %b, want %b", tick, got, want)
		}
	}
	first, next, last := log.At(60), log.At(61), log.At(5000)
	if first.Pointer != (machine.PointerState{X: 100, Y: 120, Buttons: machine.Click, Wheel: -1}) || first.Typed() != "hi # there" {
		t.Errorf("tick 60 is %+v", first)
	}
	if next.Pointer.Buttons != machine.Click || next.Pointer.Wheel != 0 || next.Typed() != "" {
		t.Errorf("the wheel and text should happen once: %+v", next)
	}
	if last.Pointer != (machine.PointerState{X: 100, Y: 120}) || last.Pads[1].Buttons != machine.Left|machine.B ||
		last.Pads[3].Left != (machine.Stick{X: -127, Y: 5}) || !last.Keys.Has(machine.KeyLeftShift) || log.Len() != 91 || log.Seeded {
		t.Errorf("the end is %+v", last)
	}
}

func TestTextAsPeopleSaveIt(t *testing.T) {
	for name, text := range map[string]string{
		"CRLF and a byte-order mark": "\uFEFF" + strings.ReplaceAll(typed, "\n", "\r\n"),
		"tabs and blank lines":       strings.NewReplacer("   ", "\t", "\n", " \n\n").Replace(typed),
		"capitals":                   strings.NewReplacer("right", "Right", "at=", "AT=", "leftshift", "LeftShift").Replace(typed),
		"a space in a pair":          strings.ReplaceAll(typed, "100,", "100, "),
		"no last newline":            strings.TrimSpace(typed),
	} {
		if !bytes.Equal(parse(t, text).Text(), parse(t, typed).Text()) {
			t.Errorf("%s changes the log", name)
		}
	}
}

func TestErrorsNameTheLine(t *testing.T) {
	for text, want := range map[string]string{
		"0 right\n\n5 jump":    `moves.txt:3: "jump": unknown input`,
		"9 a\n9 b":             "moves.txt:2: tick 9 comes after tick 9",
		"right":                `moves.txt:1: "right" isn't a tick`,
		"-1 a":                 `moves.txt:1: "-1" isn't a tick`,
		"99999999999 a":        "isn't a tick",
		"0 5:a":                "players count from 1 to 4",
		"0 at=1":               "two numbers",
		"0 stick=200,0":        "out of range",
		"0 key=any":            "unknown key",
		`0 text="open`:         "doesn't end",
		"vole replay 3\nnew 1": "update Vole",
		"0 device=wheel":       "gamepad, keyboard, touch or none",
		"0 labels=jump=z":      "a=W",
		"0 labels=a=any":       "unknown key",
		"0 menu=9":             "from 1 to 8",
		"save !":               "valid value for save",
		"set room":             "name=value",
		"0\x00 \x00a\x00":      "UTF-8",
	} {
		if _, err := Parse("moves.txt", []byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

// Replays in this form are on users' disks.
func TestFormatOne(t *testing.T) {
	const text = "vole replay 1\ncart \"My \\\"game\\\"\" 5c0e\nseed 81\nsave djEgMTI=\nset \"room=a b\"\nticks 9\n\n3 a 2:rstick=1,2 at=5,6 rightclick key=w text=\"é\"\n4\n"
	log := parse(t, text)
	if log.Title != `My "game"` || log.Digest != "5c0e" || log.Setup.Seed != 81 || !log.Seeded || string(log.Setup.Save) != "v1 12" ||
		log.Setup.Values[0] != "room=a b" || log.Len() != 9 || log.At(8).Devices != (machine.Devices{}) ||
		string(log.Text()) != strings.Replace(text, "replay 1", "replay 2", 1) {
		t.Errorf("got %+v\n%s", log, log.Text())
	}
}

func TestDevicesStayUntilTheyChange(t *testing.T) {
	const lines = "0 device=keyboard labels=\"a=É b=space x=none y=,\" 2:device=none\n5 a menu=2\n9 device=touch labels=\"\" pointer=finger\n"
	log := parse(t, lines)
	if !strings.HasSuffix(string(log.Text()), "\n\n"+lines) {
		t.Errorf("it is written as\n%s", log.Text())
	}
	want := machine.Devices{Pads: [4]machine.PadDevice{
		{Device: machine.Keyboard, Labels: [12]machine.KeyLabel{4: 'É', machine.KeySpace.Label(), machine.NoKey, ','}}, {Device: machine.NoDevice},
	}}
	if log.At(8).Devices != want || log.At(5).MenuItem != 2 || log.At(6).MenuItem != 0 {
		t.Errorf("tick 5 is %+v", log.At(5))
	}
	want.Pads[0], want.Finger = machine.PadDevice{Device: machine.TouchPad}, 1
	if log.At(100).Devices != want {
		t.Errorf("the end is %+v", log.At(100))
	}
}

func TestRecordingKeepsEveryTick(t *testing.T) {
	random := machine.Random{State: 1}
	var log Log
	var inputs []machine.Input
	var in machine.Input
	for range 2000 {
		switch random.Int(9) {
		case 0:
			in = machine.Input{}
		case 1:
			in.Pads[random.Int(4)] = machine.PadState{Buttons: machine.Button(random.Int(4096)), Right: machine.Stick{X: int8(random.Int(256))}}
		case 2:
			in.Pointer = machine.PointerState{X: int16(random.Range(-3, 3)), Buttons: machine.PointerButton(random.Int(8)), Wheel: int8(random.Int(2))}
		case 3:
			in.Keys.Set(machine.Key(random.Int(256)), true)
			in.Type(string(rune(random.Range(1, 300))))
		case 4:
			pad := &in.Devices.Pads[random.Int(4)]
			pad.Device = machine.Device(random.Int(4))
			pad.Labels[random.Int(12)] = machine.KeyLabel(random.Int(2))*machine.NoKey + machine.KeyLabel(random.Int(300))
		case 5:
			in.Devices.Finger, in.MenuItem = uint8(random.Int(2)), uint8(random.Int(machine.MaxMenuItems+1))
		}
		log.Append(in)
		inputs = append(inputs, in)
	}
	read := parse(t, string(log.Text()))
	for tick, want := range inputs {
		if log.At(tick) != want || read.At(tick) != want {
			t.Fatalf("tick %d differs", tick)
		}
	}
}

func TestAClonesPastIsItsOwn(t *testing.T) {
	log := parse(t, typed)
	clone := log.Clone()
	log.Resize(10)
	log.Append(machine.Input{})
	if !bytes.Equal(clone.Text(), parse(t, typed).Text()) || log.Len() != 11 || log.At(30) != (machine.Input{}) {
		t.Error("the two logs are joined")
	}
}

func FuzzParse(f *testing.F) {
	f.Add([]byte(typed))
	f.Add([]byte(`0 2:device=keyboard 2:labels="a=É b=space x=none y=U+0020" pointer=finger menu=1`))
	f.Add([]byte("vole replay 1\ncart \"a\" 12\nseed 3\nsave AA==\nset a=b\nticks 5\n1 a"))
	f.Fuzz(func(t *testing.T, text []byte) {
		if log, err := Parse("fuzz", text); err == nil && !bytes.Equal(parse(t, string(log.Text())).Text(), log.Text()) {
			t.Errorf("%q doesn't survive", log.Text())
		}
	})
}
