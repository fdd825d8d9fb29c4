package machine

import "vole/machine/internal/value"

// MaxWatches is the number of values that a cart can watch.
const MaxWatches = 32

// watch is the register of one watched value. Both texts are padded with zeros.
type watch struct {
	Name  [32]byte
	Value [96]byte
}

// Watch shows a value by name in the debug overlay, until the next call with
// that name. A long value is cut short, and names past the 32nd are ignored.
func (m *Machine) Watch(name string, v any) {
	var register watch
	copy(register.Name[:], name)
	for i := range m.hardware.Watches {
		if w := &m.hardware.Watches[i]; w.Name[0] == 0 || w.Name == register.Name {
			*w = register
			text, _ := value.Append(w.Value[:0], v, len(w.Value), nil) // what precedes an error is worth showing
			copy(w.Value[:], text)
			return
		}
	}
}
