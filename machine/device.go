package machine

import (
	"unicode/utf8"
	"unsafe"

	"vole/gfx"
)

// Device is the kind of thing that a player drives a pad with. It follows what
// that player used last.
type Device uint8

// The devices. In a test or a typed input log, every pad is a Gamepad at first.
const (
	Gamepad  Device = iota
	Keyboard        // through the console's bindings
	TouchPad        // the pad that is drawn on a touch screen
	NoDevice        // nobody can drive the pad
)

// Devices is the registers that say what the players have in their hands.
type Devices struct {
	Pads   [Players]PadDevice
	Finger uint8 // 1 if the pointer is a finger, and 0 if it is a mouse
	_      byte
}

// PadDevice says what drives one pad.
type PadDevice struct {
	Device Device
	_      byte
	// Labels has a keyboard's key for each bit of [Button].
	Labels [12]KeyLabel
}

// KeyLabel is what is printed on the key that presses a button: a character, or
// one of the values below.
type KeyLabel uint16

// The labels that aren't characters.
const (
	UsualKey KeyLabel = 0      // the key that the console comes with, on a US keyboard
	NoKey    KeyLabel = 0xE000 // plus a [Key], it is a key that goes by its name, such as Enter
)

// usualKeys are the first of each button's default bindings.
var usualKeys = [Players][12]Key{
	{KeyUp, KeyDown, KeyLeft, KeyRight, KeyZ, KeyX, KeyC, KeyV, KeyB, KeyN, KeyEnter, KeyRightShift},
	{KeyW, KeyS, KeyA, KeyD, KeyF, KeyG, KeyR, KeyT, KeyQ, KeyE, Key2, KeyTab},
}

// buttonSymbols has the symbol for each bit of Button.
var buttonSymbols = [12]string{
	"↑", "↓", "←", "→", gfx.ButtonA, gfx.ButtonB, gfx.ButtonX, gfx.ButtonY, gfx.ButtonL, gfx.ButtonR, gfx.ButtonStart, gfx.ButtonSelect,
}

// Device returns what the player drives the pad with.
func (p Pad) Device() Device { return min(p.device.Device, NoDevice) }

// Prompt returns text with the buttons in it named as this player knows them.
// For a player at a keyboard, "Press "+gfx.ButtonA becomes "Press Z", or names
// whichever key has been bound in its place. It knows gfx.ButtonA and the rest,
// and ↑ ↓ ← →. To call it in Draw, keep the Pad from Update.
//
// It allocates nothing while the result is only drawn, and is at most 128 bytes.
func (p Pad) Prompt(text string) string {
	// This function is small enough to be inlined, which keeps the buffer on the caller's stack.
	var buffer [128]byte
	return p.prompt(buffer[:0], text)
}

func (p *Pad) prompt(buffer []byte, text string) string {
	if p.device.Device != Keyboard {
		return text
	}
	for text != "" {
		_, size := utf8.DecodeRuneInString(text)
		buffer = p.appendKeys(buffer, text[:size])
		text = text[size:]
	}
	return unsafe.String(unsafe.SliceData(buffer), len(buffer))
}

// appendKeys appends the keys that a symbol stands for, or else the symbol.
func (p *Pad) appendKeys(text []byte, symbol string) []byte {
	if len(symbol) == 1 {
		return append(text, symbol...)
	}
	if symbol == gfx.ButtonDPad {
		for _, bit := range [...]int{0, 2, 1, 3} { // as in W A S D
			text = append(p.appendKey(text, bit), ' ')
		}
		return text[:len(text)-1]
	}
	for bit := range buttonSymbols {
		if symbol == buttonSymbols[bit] {
			return p.appendKey(text, bit)
		}
	}
	return append(text, symbol...)
}

func (p *Pad) appendKey(text []byte, bit int) []byte {
	label := p.device.Labels[bit]
	if label == UsualKey {
		label = usualKeys[p.player][bit].Label()
	}
	if label == NoKey {
		return append(text, buttonSymbols[bit]...)
	}
	return label.appendTo(text)
}

func (l KeyLabel) appendTo(text []byte) []byte {
	if l&^0xFF != NoKey {
		return utf8.AppendRune(text, rune(l))
	}
	key := Key(l)
	if key >= KeyRight && key <= KeyUp {
		return append(text, buttonSymbols[KeyUp-key]...)
	}
	name := key.String()
	if key >= KeyPadDivide && key <= KeyPadPeriod {
		text, name = append(text, "Num "...), name[len("pad"):]
	}
	for _, first := range [...]string{"left", "right", "page", "caps", "num", "scroll", "print", "extra"} {
		if len(name) > len(first) && name[:len(first)] == first {
			text, name = append(appendCapitalized(text, first), ' '), name[len(first):]
			break
		}
	}
	return appendCapitalized(text, name)
}

func appendCapitalized(text []byte, word string) []byte {
	if word != "" && word[0] >= 'a' && word[0] <= 'z' {
		return append(append(text, word[0]-'a'+'A'), word[1:]...)
	}
	return append(text, word...)
}
