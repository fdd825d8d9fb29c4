//go:build cgo

package window

import (
	"github.com/go-gl/glfw/v3.3/glfw"

	"vole/machine"
)

// position returns the console's name for a key, or 0. GLFW's names are positions too.
func position(key glfw.Key) machine.Key {
	switch {
	case key >= glfw.KeyA && key <= glfw.KeyZ:
		return machine.KeyA + machine.Key(key-glfw.KeyA)
	case key >= glfw.Key1 && key <= glfw.Key9:
		return machine.Key1 + machine.Key(key-glfw.Key1)
	case key >= glfw.KeyF1 && key <= glfw.KeyF12:
		return machine.KeyF1 + machine.Key(key-glfw.KeyF1)
	case key >= glfw.KeyKP1 && key <= glfw.KeyKP9:
		return machine.KeyPad1 + machine.Key(key-glfw.KeyKP1)
	}
	return otherKeys[key]
}

var otherKeys = map[glfw.Key]machine.Key{
	glfw.Key0: machine.Key0, glfw.KeyKP0: machine.KeyPad0, glfw.KeyEnter: machine.KeyEnter,
	glfw.KeyEscape: machine.KeyEscape, glfw.KeyBackspace: machine.KeyBackspace, glfw.KeyTab: machine.KeyTab,
	glfw.KeySpace: machine.KeySpace, glfw.KeyMinus: machine.KeyMinus, glfw.KeyEqual: machine.KeyEqual,
	glfw.KeyLeftBracket: machine.KeyLeftBracket, glfw.KeyRightBracket: machine.KeyRightBracket, glfw.KeyBackslash: machine.KeyBackslash,
	glfw.KeySemicolon: machine.KeySemicolon, glfw.KeyApostrophe: machine.KeyApostrophe, glfw.KeyComma: machine.KeyComma,
	glfw.KeyPeriod: machine.KeyPeriod, glfw.KeySlash: machine.KeySlash, glfw.KeyCapsLock: machine.KeyCapsLock,
	glfw.KeyPrintScreen: machine.KeyPrintScreen, glfw.KeyScrollLock: machine.KeyScrollLock, glfw.KeyPause: machine.KeyPause,
	glfw.KeyInsert: machine.KeyInsert, glfw.KeyHome: machine.KeyHome, glfw.KeyPageUp: machine.KeyPageUp,
	glfw.KeyDelete: machine.KeyDelete, glfw.KeyEnd: machine.KeyEnd, glfw.KeyPageDown: machine.KeyPageDown,
	glfw.KeyRight: machine.KeyRight, glfw.KeyLeft: machine.KeyLeft, glfw.KeyDown: machine.KeyDown,
	glfw.KeyUp: machine.KeyUp, glfw.KeyNumLock: machine.KeyNumLock, glfw.KeyMenu: machine.KeyMenu,
	glfw.KeyGraveAccent: machine.KeyGrave, glfw.KeyWorld1: machine.KeyExtraBackslash, glfw.KeyWorld2: machine.KeyExtraBackslash,
	glfw.KeyKPDivide: machine.KeyPadDivide, glfw.KeyKPMultiply: machine.KeyPadMultiply, glfw.KeyKPSubtract: machine.KeyPadMinus,
	glfw.KeyKPAdd: machine.KeyPadPlus, glfw.KeyKPEnter: machine.KeyPadEnter, glfw.KeyKPDecimal: machine.KeyPadPeriod,
	glfw.KeyLeftControl: machine.KeyLeftControl, glfw.KeyLeftShift: machine.KeyLeftShift, glfw.KeyLeftAlt: machine.KeyLeftAlt,
	glfw.KeyLeftSuper: machine.KeyLeftSuper, glfw.KeyRightControl: machine.KeyRightControl, glfw.KeyRightShift: machine.KeyRightShift,
	glfw.KeyRightAlt: machine.KeyRightAlt, glfw.KeyRightSuper: machine.KeyRightSuper,
}
