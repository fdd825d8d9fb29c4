package machine

import (
	"errors"
	"strconv"

	"vole/machine/internal/value"
)

// Slot is a named place in save RAM that holds one value. Slots don't disturb
// each other, and share the 64 KiB.
type Slot struct {
	machine *Machine
	name    string
}

// Slot returns the slot with a name, such as "game 1" or "options".
func (m *Machine) Slot(name string) Slot { return Slot{m, name} }

// Save is [Slot.Save] for the slot whose name is "".
func (m *Machine) Save(v any) { m.Slot("").Save(v) }

// Load is [Slot.Load] for the slot whose name is "".
func (m *Machine) Load(pointer any) bool { return m.Slot("").Load(pointer) }

// Save stores a value in place of the slot's last one. The value is made of
// numbers, booleans, strings, arrays, slices, maps, pointers and structs, whose
// fields may be unexported. Save panics on any other type, and on a value that
// doesn't fit; the last save then stands.
//
// A struct keeps the saved fields that its type doesn't have, while there is
// room for them, so an older build of a game doesn't erase a newer one's.
//
// The handle of an asset, such as a gfx.Map, is saved by the asset's name. So it
// means the same asset in a later build, if it is saved as its own type.
func (s Slot) Save(v any) {
	if s.save(v, handles{Machine: s.machine}) == nil {
		return
	}
	if err := s.save(v, handles{Machine: s.machine, numberTiles: true}); err != nil {
		panic("Save: " + err.Error())
	}
}

func (s Slot) save(v any, names handles) error {
	data, err := value.Append(nil, v, SaveSize, names)
	if err != nil {
		return err
	}
	text := string(data)
	if !s.put(value.KeepUnknownFields(text, s.text())) && !s.put(text) {
		return errors.New("the value needs more than " + strconv.Itoa(SaveSize) + " bytes, with the other slots")
	}
	return nil
}

// Load fills the value that pointer points to, and reports whether the slot had
// one. Fields are matched by name, so a save outlives changes to its type: a
// field that is new, or can't hold what was saved, keeps the value that it has.
// So does a handle whose asset is gone.
func (s Slot) Load(pointer any) bool {
	return value.Decode(s.text(), pointer, handles{Machine: s.machine})
}

// Erase empties the slot.
func (s Slot) Erase() { s.put("") }

// text returns the slot's value as text, which is "" if it has none.
func (s Slot) text() string {
	for _, saved := range parseSlots(string(s.machine.hardware.Saved())) {
		if saved.name == s.name {
			return saved.text
		}
	}
	return ""
}

// put replaces the slot's text, and reports whether there was room.
func (s Slot) put(text string) bool {
	if text == s.text() {
		return true
	}
	h := s.machine.hardware
	var slots []savedSlot
	for _, saved := range parseSlots(string(h.Saved())) {
		if saved.name != s.name {
			slots = append(slots, saved)
		}
	}
	if text != "" {
		slots = append(slots, savedSlot{s.name, text})
	}
	data := formatSlots(slots)
	if len(data) > SaveSize {
		return false
	}
	h.SaveLength = uint32(copy(h.SaveRAM[:], data))
	h.Stores++
	return true
}

// Save RAM opens with one of these marks. The first is followed by the text of
// the unnamed slot, when that is the only one. The second is followed by the
// name and the text of each slot, both as a length, a colon and that many bytes.
const (
	oneSlot   = "v1 "
	manySlots = "v2 "
)

type savedSlot struct{ name, text string }

func formatSlots(slots []savedSlot) []byte {
	if len(slots) == 1 && slots[0].name == "" {
		return []byte(oneSlot + slots[0].text)
	}
	data := []byte(manySlots)
	for _, slot := range slots {
		for _, part := range [...]string{slot.name, slot.text} {
			data = append(append(strconv.AppendInt(data, int64(len(part)), 10), ':'), part...)
		}
	}
	return data
}

// parseSlots returns the slots that are whole. Save RAM can hold any bytes.
func parseSlots(data string) (slots []savedSlot) {
	mark := data[:min(len(data), len(oneSlot))]
	rest := data[len(mark):]
	if mark == oneSlot {
		return []savedSlot{{"", rest}}
	}
	for mark == manySlots && rest != "" {
		name, afterName, _ := cutCounted(rest)
		text, afterText, whole := cutCounted(afterName)
		if !whole {
			break
		}
		slots, rest = append(slots, savedSlot{name, text}), afterText
	}
	return slots
}

// cutCounted takes a length, a colon and that many bytes off the start of data.
func cutCounted(data string) (part, rest string, ok bool) {
	colon := 0
	for colon < len(data) && data[colon] != ':' {
		colon++
	}
	length, err := strconv.Atoi(data[:colon])
	if err != nil || length < 0 || length >= len(data)-colon {
		return "", "", false
	}
	data = data[colon+1:]
	return data[:length], data[length:], true
}
