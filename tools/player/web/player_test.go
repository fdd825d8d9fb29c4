package web

import (
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"vole/audio"
	"vole/cart"
	"vole/gfx"
	"vole/machine"
)

func TestEveryKeyHasOneCode(t *testing.T) {
	// These are in the order of their HID usages, from KeyA on.
	var codes []string
	for letter := 'A'; letter <= 'Z'; letter++ {
		codes = append(codes, "Key"+string(letter))
	}
	numbered := func(prefix string, count, base int) {
		for n := 1; n <= count; n++ {
			codes = append(codes, prefix+strconv.Itoa(n%base))
		}
	}
	named := func(names string) { codes = append(codes, strings.Fields(names)...) }
	numbered("Digit", 10, 10)
	named("Enter Escape Backspace Tab Space Minus Equal BracketLeft BracketRight Backslash - Semicolon Quote Backquote Comma Period Slash CapsLock")
	numbered("F", 12, 100)
	named("PrintScreen ScrollLock Pause Insert Home PageUp Delete End PageDown ArrowRight ArrowLeft ArrowDown ArrowUp")
	named("NumLock NumpadDivide NumpadMultiply NumpadSubtract NumpadAdd NumpadEnter")
	numbered("Numpad", 10, 10)
	named("NumpadDecimal IntlBackslash ContextMenu")
	modifiers := strings.Fields("ControlLeft ShiftLeft AltLeft MetaLeft ControlRight ShiftRight AltRight MetaRight")
	for first, codes := range map[machine.Key][]string{machine.KeyA: codes, machine.KeyLeftControl: modifiers} {
		for i, code := range codes {
			if got, want := keyAt(code), first+machine.Key(i); got != want && code != "-" {
				t.Errorf("%s gives %q, want %q", code, got, want)
			}
		}
	}
	if keyAt("") != 0 || keyAt("AudioVolumeUp") != 0 {
		t.Error("an unknown code gives a key")
	}
}

func TestSoundIsUnbrokenAndPrompt(t *testing.T) {
	for _, c := range []struct {
		hertz, drift float64
		lump         int // the device's clock moves by so many sound frames
		longest      int // delay, in milliseconds
	}{
		{60, 1, 128, 65}, {60, 1.005, 512, 80}, {59.94, 0.995, 480, 80}, {144, 1, 480, 75}, {30, 1, 480, 110},
	} {
		random := rand.New(rand.NewPCG(1, 2))
		p := &player{speaker: newSpeaker()}
		var block audio.Block
		end, breaks, longest, gaps := 0, 0, 0, 0
		for frame := range int(300 * c.hertz) {
			now := float64(frame) / c.hertz
			for range p.pacer.Ticks(now) {
				p.speaker.queue.Push(&block, now)
			}
			played := int((now+random.Float64()*0.003)*c.drift*audio.Rate) / c.lump * c.lump
			start, count := p.speaker.pull(played, now)
			if stats := p.speaker.queue.Stats(); now < 10 {
				gaps = stats.Gaps + stats.Skips
			} else {
				if start != end || start < played || stats.Gaps+stats.Skips != gaps {
					breaks, gaps = breaks+1, stats.Gaps+stats.Skips
				}
				longest = max(longest, (start-played+stats.Delay+audio.FramesPerTick)*1000/audio.Rate)
			}
			end = start + count
		}
		if breaks > 0 || longest > c.longest {
			t.Errorf("%+v: %d breaks, and a delay of %d ms", c, breaks, longest)
		}
	}
}

// saver saves where it is clicked.
type saver struct{}

func (saver) Draw(*gfx.Canvas) {}

func (saver) Update(m *machine.Machine) {
	if pointer := m.Pointer(); pointer.Pressed(machine.Click) {
		m.Save(pointer.X)
	}
}

func TestEventsBetweenFramesReachTheNextTick(t *testing.T) {
	p := newPlayer(func(*machine.Machine) cart.Game { return saver{} }, machine.Setup{})
	p.resize(800, 600, false)
	if !p.key("Space", true, false) || !p.key("Space", false, false) || p.key("F5", true, false) {
		t.Error("Space is the game's, and F5 the browser's")
	}
	p.point(100, 80, machine.Click)
	p.point(300, 80, machine.RightClick)
	p.frame(0)
	in := &p.machine.Hardware().Input
	if in.Pads[0].Buttons != machine.A || in.Keys.Has(machine.KeyF5) || in.Pointer.X != 10 || in.Pointer.Y != 10 {
		t.Errorf("the first tick has %+v", in)
	}
	if data, stored := p.newSave(); !stored || len(data) == 0 {
		t.Error("the save wasn't offered")
	}
	p.frame(1.0 / 60)
	if _, stored := p.newSave(); stored || in.Pads[0].Buttons != 0 || in.Pointer.Buttons != machine.RightClick {
		t.Errorf("the second tick has %+v, and stored is %v", in, stored)
	}
}
