package replay

import (
	"sync"

	"vole/machine"
)

// KeyNamed returns the key whose String is name, or 0.
func KeyNamed(name string) machine.Key { return keysByName()[name] }

var keysByName = sync.OnceValue(func() map[string]machine.Key {
	keys := map[string]machine.Key{}
	for code := range 256 {
		if key := machine.Key(code); key.String() != "" {
			keys[key.String()] = key
		}
	}
	return keys
})

// buttonNamed returns the button whose String is name, or 0.
func buttonNamed(name string) machine.Button {
	for b := machine.Up; b <= machine.Select; b <<= 1 {
		if b.String() == name {
			return b
		}
	}
	return 0
}
