package machine

import (
	"bytes"
	"reflect"
	"strings"
	"testing"
	"unsafe"

	"vole/gfx"
)

// Every .cart has these addresses baked in.
func TestMemoryMap(t *testing.T) {
	var h Hardware
	for _, c := range []struct {
		name      string
		got, want uintptr
	}{
		{"size", unsafe.Sizeof(h), 0xD20000},
		{"screen", unsafe.Offsetof(h.Graphics) + unsafe.Offsetof(h.Graphics.Screen), 0},
		{"audio", unsafe.Offsetof(h.Audio), 0x400000},
		{"frame", unsafe.Offsetof(h.Frame), 0xD00000},
		{"stores", unsafe.Offsetof(h.Stores), 0xD00004},
		{"save length", unsafe.Offsetof(h.SaveLength), 0xD00008},
		{"screenshots", unsafe.Offsetof(h.Screenshots), 0xD0000C},
		{"seed", unsafe.Offsetof(h.Seed), 0xD00010},
		{"random", unsafe.Offsetof(h.Random), 0xD00018},
		{"input", unsafe.Offsetof(h.Input), 0xD00100},
		{"pointer", unsafe.Offsetof(h.Input.Pointer), 0x20},
		{"keys", unsafe.Offsetof(h.Input.Keys), 0x28},
		{"text", unsafe.Offsetof(h.Input.Text), 0x48},
		{"devices", unsafe.Offsetof(h.Input.Devices), 0x68},
		{"finger", unsafe.Offsetof(h.Input.Devices.Finger), 0x68},
		{"menu item", unsafe.Offsetof(h.Input.MenuItem), 0xD2},
		{"previous", unsafe.Offsetof(h.Previous), 0xD00200},
		{"values", unsafe.Offsetof(h.Values), 0xD01000},
		{"watches", unsafe.Offsetof(h.Watches), 0xD02000},
		{"the rest of the watches", unsafe.Offsetof(h.watchRests), 0xD04000},
		{"requests", unsafe.Offsetof(h.Requests), 0xD03000},
		{"menu items", unsafe.Offsetof(h.Requests.MenuItems), 0x40},
		{"save RAM", unsafe.Offsetof(h.SaveRAM), 0xD10000},
	} {
		if c.got != c.want {
			t.Errorf("%s is %#x, want %#x", c.name, c.got, c.want)
		}
	}
}

func TestHardwareIsFlat(t *testing.T) {
	var check func(path string, kind reflect.Type)
	check = func(path string, kind reflect.Type) {
		switch kind.Kind() {
		case reflect.Array:
			check(path, kind.Elem())
		case reflect.Struct:
			var size uintptr
			for field := range kind.Fields() {
				check(path+"."+field.Name, field.Type)
				size += field.Type.Size()
			}
			if size != kind.Size() {
				t.Errorf("%s has padding", path)
			}
		case reflect.Int8, reflect.Int16, reflect.Int32, reflect.Int64, reflect.Uint8, reflect.Uint16, reflect.Uint32, reflect.Uint64:
		default: // a bool too, as a cart can give it a third value
			t.Errorf("%s is a %s, not a fixed-width integer", path, kind)
		}
	}
	check("Hardware", reflect.TypeFor[Hardware]())
}

func TestPeekAndPokeKeepProgramOrder(t *testing.T) {
	h := new(Hardware)
	host := h.Graphics.Canvas()
	m := h.BootQueued(func() { host.RunQueue(func() bool { return false }) })
	m.Screen().Clear(gfx.Red)
	m.Poke(ScreenAddress+1, byte(gfx.Blue))
	m.Screen().FillRect(2, 0, 1, 1, gfx.Lime)
	if got := []byte{m.Peek(0), m.Peek(1), m.Peek(2)}; !bytes.Equal(got, []byte{byte(gfx.Red), byte(gfx.Blue), byte(gfx.Lime)}) {
		t.Errorf("got %v", got)
	}
	for _, outside := range []int{-1, MemorySize, 1 << 40} {
		m.Poke(outside, 9)
		if m.Peek(outside) != 0 {
			t.Errorf("%#x holds a byte", outside)
		}
	}
}

func TestPads(t *testing.T) {
	m := New(0)
	var in Input
	in.Pads[1] = PadState{Buttons: A | Left, Left: Stick{X: 10, Y: 100}}
	m.hardware.Latch(in)
	if pad := m.Pad(1); !pad.Held(A) || !pad.Pressed(A|B) || pad.Released(A) || m.Pad(0).Held(A) || m.Pad(-1).Held(A) || m.Pad(4).Held(A) {
		t.Error("a press is wrong")
	}
	if dx, dy := m.Pad(1).Direction(); dx != -1 || dy != 1 {
		t.Errorf("the d-pad and the stick give %d, %d", dx, dy)
	}
	m.hardware.Latch(in)
	if m.Pad(1).Pressed(A) || !m.Pad(1).Held(A) {
		t.Error("a held button is pressed again")
	}
	m.hardware.Latch(Input{})
	if !m.Pad(1).Released(A) {
		t.Error("a release is missed")
	}
}

func TestKeysAndText(t *testing.T) {
	for key, name := range map[Key]string{KeyA: "a", Key0: "0", KeyBackslash: "backslash", KeySemicolon: "semicolon", KeyMenu: "menu", KeyRightSuper: "rightsuper"} {
		if key.String() != name {
			t.Errorf("key %d is %q, want %q", key, key, name)
		}
	}
	var in Input
	in.Keys.Set(KeyW, true)
	if rest := in.Type("a" + strings.Repeat("é", 17)); rest != "éé" {
		t.Errorf("text should be cut between characters, leaving %q", rest)
	}
	m := New(0)
	m.hardware.Latch(in)
	if !m.Key(KeyW).Pressed() || m.Key(KeyS).Held() || m.Text() != "a"+strings.Repeat("é", 15) {
		t.Error("the keyboard's registers are wrong")
	}
}

func TestRandom(t *testing.T) {
	// The first output of SplitMix64 from 0. Replays rely on the sequence.
	if got := New(0).Random().Uint64(); got != 0xE220A8397B1DCDAF {
		t.Errorf("got %#x", got)
	}
	random, counts := New(1).Random(), map[int]int{}
	for range 5000 {
		counts[random.Range(2, -2)]++
	}
	for n := -2; n <= 2; n++ {
		if counts[n] < 900 || len(counts) != 5 {
			t.Fatalf("uneven: %v", counts)
		}
	}
	if random.Int(0) != 0 || random.Int(-5) != 0 {
		t.Error("an empty range should give 0")
	}
}

func TestLoadWantsAPointerBeforeThereIsASave(t *testing.T) {
	defer func() {
		if message, _ := recover().(string); !strings.Contains(message, "needs a pointer") {
			t.Errorf("got %q", message)
		}
	}()
	New(0).Load(struct{ best int }{})
}

func TestSaves(t *testing.T) {
	type progress struct{ level, best int }
	m := New(0)
	if m.Load(new(progress)) {
		t.Error("there is a save at power-on")
	}
	m.Save(progress{3, 120})
	m.Save(&progress{3, 120})
	if got := string(m.hardware.Saved()); got != "v1 {level:3 best:120}" || m.hardware.Stores != 1 {
		t.Errorf("save RAM holds %q after %d stores", got, m.hardware.Stores)
	}
	func() {
		defer func() {
			if recover() == nil {
				t.Error("a value that doesn't fit was saved")
			}
		}()
		m.Save(make([]byte, SaveSize))
	}()
	var loaded progress
	if !(Setup{Save: m.hardware.Saved()}).Boot().Load(&loaded) || loaded != (progress{3, 120}) {
		t.Errorf("loaded %v", loaded)
	}
}

func TestStartValues(t *testing.T) {
	setup := Setup{Values: []string{"room=hall", "x=a=b", "room=cave"}}
	if m := setup.Boot(); setup.Check() != nil || m.StartValue("room") != "cave" || m.StartValue("x") != "a=b" || m.StartValue("y") != "" {
		t.Error("the start values are wrong")
	}
	for _, bad := range []string{"room", "=cave", "a=\x00", "a=" + strings.Repeat("x", ValuesSize)} {
		if (Setup{Values: []string{bad}}).Check() == nil {
			t.Errorf("%.20q was accepted", bad)
		}
	}
}

func TestWatch(t *testing.T) {
	m := New(0)
	m.Watch("hero", strings.Repeat("x", 500))
	m.Watch("lives", 3)
	m.Watch("hero", struct{ x, y float64 }{1.5, 2})
	if name, value := m.hardware.Watched(0); name != "hero" || value != "{x:1.5 y:2}" {
		t.Errorf("got %s = %s", name, value)
	}
}

func TestAWatchShowsAWholeStruct(t *testing.T) {
	type hero struct {
		onHit   func()
		target  *hero
		weapon  any
		satchel [60]int
		bytes   [2]byte
		last    string
	}
	m, h := New(0), &hero{onHit: func() {}, weapon: 7, satchel: [60]int{}, bytes: [2]byte{}, last: "here"}
	h.target = h
	m.Watch("hero", h)
	want := "{onHit:func target:… weapon:7 satchel:[" + strings.Repeat("0 ", 59) + `0] bytes:[0 0] last:"here"}`
	if _, got := m.hardware.Watched(0); got != want {
		t.Errorf("got %s", got)
	}
	m.Watch("hero", make([]int, 1000))
	if _, got := m.hardware.Watched(0); len(got) != 1120 || !strings.HasSuffix(got, "…") {
		t.Errorf("what is too long should say so: %s", got)
	}
	m.Watch("hero", strings.Repeat("x", 94))
	if _, got := m.hardware.Watched(0); len(got) != 96 {
		t.Errorf("some of the last value is left: %s", got)
	}
}
