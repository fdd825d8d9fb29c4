package web

import (
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"vole/audio"
	"vole/machine"
	"vole/tools/player/pace"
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
		latency      int // in sound frames
		longest      int // delay, in milliseconds
	}{
		{60, 1, 128, 256, 71}, {60, 1.005, 512, 512, 91}, {59.94, 0.995, 480, 480, 90}, {144, 1, 480, 480, 85}, {30, 1, 480, 480, 120},
		{60, 1, 128, 9600, 290}, {60, 1, 9600, 9600, 500}, // Bluetooth on Android, with a smooth clock and with one that jumps
	} {
		random := rand.New(rand.NewPCG(1, 2))
		speaker, pacer := newSpeaker(), new(pace.Pacer)
		var block audio.Block
		end, breaks, longest, gaps := 0, 0, 0, 0
		for frame := range int(300 * c.hertz) {
			now := float64(frame) / c.hertz
			for range pacer.Ticks(now) {
				speaker.queue.Push(&block, now)
			}
			played := int((now+random.Float64()*0.003)*c.drift*audio.Rate) / c.lump * c.lump
			start, count := speaker.pull(played, c.latency, now)
			if stats := speaker.queue.Stats(); now < 10 {
				gaps = stats.Gaps + stats.Skips
			} else {
				if start != end || start < played+c.latency || stats.Gaps+stats.Skips != gaps {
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
