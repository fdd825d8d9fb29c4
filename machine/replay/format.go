package replay

import (
	"encoding/base64"
	"fmt"

	"vole/machine"
)

// Version is the version of the format that Text writes, and the newest that Parse reads.
const Version = 2

// Text returns the log as a .replay file.
func (l *Log) Text() []byte {
	text := fmt.Appendf(nil, "vole replay %d\n", Version)
	if l.Title != "" || l.Digest != "" {
		text = fmt.Appendf(text, "cart %q", l.Title)
		if l.Digest != "" {
			text = fmt.Appendf(text, " %s", l.Digest)
		}
		text = append(text, '\n')
	}
	text = fmt.Appendf(text, "seed %d\n", l.Setup.Seed)
	if len(l.Setup.Save) > 0 {
		text = fmt.Appendf(text, "save %s\n", base64.StdEncoding.EncodeToString(l.Setup.Save))
	}
	for _, value := range l.Setup.Values {
		text = fmt.Appendf(text, "set %q\n", value)
	}
	text = fmt.Appendf(text, "ticks %d\n\n", l.ticks)
	var before machine.Input
	for _, c := range l.changes {
		in := c.input()
		text = fmt.Appendf(text, "%d", c.tick)
		text = appendDevices(text, &in.Devices, &before.Devices)
		text = appendPads(text, &in)
		text = appendPointer(text, in.Pointer, before.Pointer)
		text = appendKeyboard(text, &in)
		if in.MenuItem != 0 {
			text = fmt.Appendf(text, " menu=%d", in.MenuItem)
		}
		text, before = append(text, '\n'), in
	}
	return text
}

// playerPrefix returns what stands before each word of a player's pad.
func playerPrefix(player int) string {
	return [machine.Players]string{" ", " 2:", " 3:", " 4:"}[player]
}

func appendPads(text []byte, in *machine.Input) []byte {
	for player, pad := range in.Pads {
		prefix := playerPrefix(player)
		for b := machine.Up; b <= machine.Select; b <<= 1 {
			if pad.Buttons&b != 0 {
				text = append(text, prefix+b.String()...)
			}
		}
		if pad.Left != (machine.Stick{}) {
			text = fmt.Appendf(text, "%sstick=%d,%d", prefix, pad.Left.X, pad.Left.Y)
		}
		if pad.Right != (machine.Stick{}) {
			text = fmt.Appendf(text, "%srstick=%d,%d", prefix, pad.Right.X, pad.Right.Y)
		}
	}
	return text
}

func appendPointer(text []byte, now, before machine.PointerState) []byte {
	if now.X != before.X || now.Y != before.Y {
		text = fmt.Appendf(text, " at=%d,%d", now.X, now.Y)
	}
	for button, word := range pointerButtons {
		if now.Buttons&button != 0 {
			text = append(text, " "+word...)
		}
	}
	if now.Wheel != 0 {
		text = fmt.Appendf(text, " wheel=%d", now.Wheel)
	}
	return text
}

func pointerButtons(yield func(machine.PointerButton, string) bool) {
	_ = yield(machine.Click, "click") && yield(machine.RightClick, "rightclick") && yield(machine.MiddleClick, "middleclick")
}

func appendKeyboard(text []byte, in *machine.Input) []byte {
	for code := range 256 {
		key := machine.Key(code)
		if !in.Keys.Has(key) {
			continue
		}
		text = append(text, " key="+keyWord(key)...)
	}
	if typed := in.Typed(); typed != "" {
		text = fmt.Appendf(text, " text=%q", typed)
	}
	return text
}

// keyWord returns a key's name or, if it has none, its code.
func keyWord(key machine.Key) string {
	if name := key.String(); name != "" {
		return name
	}
	return fmt.Sprintf("0x%02x", uint8(key))
}
