package machine

// Key is a position on the keyboard, named after what a US layout has there.
// Its value is the position's USB HID usage.
type Key uint8

// The keys.
const (
	KeyA, KeyB, KeyC, KeyD, KeyE, KeyF                                                     Key = 4, 5, 6, 7, 8, 9
	KeyG, KeyH, KeyI, KeyJ, KeyK, KeyL                                                     Key = 10, 11, 12, 13, 14, 15
	KeyM, KeyN, KeyO, KeyP, KeyQ, KeyR                                                     Key = 16, 17, 18, 19, 20, 21
	KeyS, KeyT, KeyU, KeyV, KeyW, KeyX                                                     Key = 22, 23, 24, 25, 26, 27
	KeyY, KeyZ, Key1, Key2, Key3, Key4                                                     Key = 28, 29, 30, 31, 32, 33
	Key5, Key6, Key7, Key8, Key9, Key0                                                     Key = 34, 35, 36, 37, 38, 39
	KeyEnter, KeyEscape, KeyBackspace, KeyTab, KeySpace, KeyMinus                          Key = 40, 41, 42, 43, 44, 45
	KeyEqual, KeyLeftBracket, KeyRightBracket, KeyBackslash                                Key = 46, 47, 48, 49
	KeySemicolon, KeyApostrophe, KeyGrave, KeyComma, KeyPeriod, KeySlash                   Key = 51, 52, 53, 54, 55, 56
	KeyCapsLock, KeyF1, KeyF2, KeyF3, KeyF4, KeyF5                                         Key = 57, 58, 59, 60, 61, 62
	KeyF6, KeyF7, KeyF8, KeyF9, KeyF10, KeyF11                                             Key = 63, 64, 65, 66, 67, 68
	KeyF12, KeyPrintScreen, KeyScrollLock, KeyPause, KeyInsert, KeyHome                    Key = 69, 70, 71, 72, 73, 74
	KeyPageUp, KeyDelete, KeyEnd, KeyPageDown, KeyRight, KeyLeft                           Key = 75, 76, 77, 78, 79, 80
	KeyDown, KeyUp, KeyNumLock, KeyPadDivide, KeyPadMultiply, KeyPadMinus                  Key = 81, 82, 83, 84, 85, 86
	KeyPadPlus, KeyPadEnter, KeyPad1, KeyPad2, KeyPad3, KeyPad4                            Key = 87, 88, 89, 90, 91, 92
	KeyPad5, KeyPad6, KeyPad7, KeyPad8, KeyPad9, KeyPad0                                   Key = 93, 94, 95, 96, 97, 98
	KeyPadPeriod, KeyExtraBackslash, KeyMenu                                               Key = 99, 100, 101
	KeyLeftControl, KeyLeftShift, KeyLeftAlt, KeyLeftSuper, KeyRightControl, KeyRightShift Key = 224, 225, 226, 227, 228, 229
	KeyRightAlt, KeyRightSuper                                                             Key = 230, 231
)

// keyNames has a word for each key from KeyA to KeyMenu, then for each modifier.
const keyNames = "" +
	"a b c d e f g h i j k l m n o p q r s t u v w x y z 1 2 3 4 5 6 7 8 9 0 enter escape backspace tab " +
	"space minus equal leftbracket rightbracket backslash - semicolon apostrophe grave comma period slash " +
	"capslock f1 f2 f3 f4 f5 f6 f7 f8 f9 f10 f11 f12 printscreen scrolllock pause insert home pageup " +
	"delete end pagedown right left down up numlock paddivide padmultiply padminus padplus padenter pad1 " +
	"pad2 pad3 pad4 pad5 pad6 pad7 pad8 pad9 pad0 padperiod extrabackslash menu leftcontrol leftshift " +
	"leftalt leftsuper rightcontrol rightshift rightalt rightsuper "

// String returns the key's name in lower case, such as "w" or "leftshift", or
// "" for a value that is no key.
func (k Key) String() string {
	for key, name := range namedKeys {
		if key == k {
			return name
		}
	}
	return ""
}

func namedKeys(yield func(Key, string) bool) {
	key, start := KeyA, 0
	for end := range len(keyNames) {
		if keyNames[end] != ' ' {
			continue
		}
		if name := keyNames[start:end]; name != "-" && !yield(key, name) {
			return
		}
		start, key = end+1, key+1
		if key == KeyMenu+1 {
			key = KeyLeftControl
		}
	}
}

// Keys is a set of keys, a bit each.
type Keys [32]byte

// Has reports whether the key is in the set.
func (keys *Keys) Has(k Key) bool { return keys[k/8]>>(k%8)&1 != 0 }

// Set puts the key in the set, or takes it out.
func (keys *Keys) Set(k Key, held bool) {
	keys[k/8] &^= 1 << (k % 8)
	if held {
		keys[k/8] |= 1 << (k % 8)
	}
}

// KeyState is one key in this tick.
type KeyState struct{ now, before bool }

// Key returns the state of a key.
func (m *Machine) Key(k Key) KeyState {
	return KeyState{m.hardware.Input.Keys.Has(k), m.hardware.Previous.Keys.Has(k)}
}

// Held reports whether the key is down.
func (k KeyState) Held() bool { return k.now }

// Pressed reports whether the key went down in this tick.
func (k KeyState) Pressed() bool { return k.now && !k.before }

// Released reports whether the key came up in this tick.
func (k KeyState) Released() bool { return k.before && !k.now }
