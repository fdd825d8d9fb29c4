package web

import (
	"strings"

	"vole/machine"
	"vole/machine/replay"
)

// keyAt returns the key that a KeyboardEvent's code names, or 0.
func keyAt(code string) machine.Key {
	switch code {
	case "Quote":
		return machine.KeyApostrophe
	case "Backquote":
		return machine.KeyGrave
	case "IntlBackslash":
		return machine.KeyExtraBackslash
	case "ContextMenu":
		return machine.KeyMenu
	case "NumpadSubtract":
		return machine.KeyPadMinus
	case "NumpadAdd":
		return machine.KeyPadPlus
	case "NumpadDecimal":
		return machine.KeyPadPeriod
	}
	name := strings.ToLower(code)
	for _, spelling := range [...][2]string{{"key", ""}, {"digit", ""}, {"arrow", ""}, {"numpad", "pad"}, {"meta", "super"}} {
		if rest, ok := strings.CutPrefix(name, spelling[0]); ok {
			name = spelling[1] + rest
		}
	}
	for _, side := range [...]string{"left", "right"} {
		if rest, ok := strings.CutSuffix(name, side); ok {
			name = side + rest
		}
	}
	return replay.KeyNamed(name)
}
