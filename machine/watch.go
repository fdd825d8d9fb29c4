package machine

import "vole/machine/internal/value"

// MaxWatches is the number of values that a cart can watch.
const MaxWatches = 32

// watch is the register of one watched value. Both texts are padded with zeros.
type watch struct {
	Name  [32]byte
	Value [96]byte
}

// watchRest is where a value goes on when it has filled its register.
type watchRest [1024]byte

// Watch shows a value by name in the debug overlay, until the next call with
// that name. Its text can be 1,120 bytes long, and names past the 32nd are ignored.
func (m *Machine) Watch(name string, v any) {
	var register watch
	copy(register.Name[:], name)
	for i := range m.hardware.Watches {
		w, rest := &m.hardware.Watches[i], &m.hardware.watchRests[i]
		if w.Name[0] != 0 && w.Name != register.Name {
			continue
		}
		m.watched = value.Show(m.watched[:0], v, len(w.Value)+len(rest), handles{Machine: m})
		text := m.watched[copy(register.Value[:], m.watched):]
		*w = register
		if len(text) > 0 || rest[0] != 0 {
			clear(rest[copy(rest[:], text):])
		}
		return
	}
}
