package machine

import "vole/machine/internal/value"

// saveFormat opens what Save writes, so that a later encoding can tell it apart.
const saveFormat = "v1 "

// Save stores a value in save RAM, in place of the last one. The value is made
// of numbers, booleans, strings, arrays, slices, maps, pointers and structs,
// whose fields may be unexported. Save panics on any other type, and on a value
// that doesn't fit; the last save then stands.
func (m *Machine) Save(v any) {
	data, err := value.Append([]byte(saveFormat), v, SaveSize)
	if err != nil {
		panic("Save: " + err.Error())
	}
	h := m.hardware
	if string(data) != string(h.Saved()) {
		h.SaveLength = uint32(copy(h.SaveRAM[:], data))
		h.Stores++
	}
}

// Load fills the value that pointer points to from save RAM, and reports
// whether there was a save. Fields are matched by name, so a save outlives
// changes to its type: a field that is new, or can't hold what was saved,
// keeps the value that it has.
func (m *Machine) Load(pointer any) bool {
	text := "" // decoded even so, or a missing & would panic only once a player has saved
	if data := string(m.hardware.Saved()); len(data) >= len(saveFormat) && data[:len(saveFormat)] == saveFormat {
		text = data[len(saveFormat):]
	}
	return value.Decode(text, pointer)
}
