package rom

import (
	"cmp"
	"slices"
	"unsafe"
)

// A Kind says what a name is the name of.
type Kind uint8

// The kinds of name. Carts have these numbers baked in: add new ones at the end.
const (
	Sprite Kind = iota
	Animation
	Map
	Layer
	Tile
	Font
	Sound
	// Data is a run of the Text section: its offset, and above that its length.
	Data
	// Array is Data that holds records, such as a palette's colours.
	Array
	// FormatOneSprite is a Sprite, named by the number that it had in a .cart of format 1.
	FormatOneSprite
)

// A Name gives a handle a text that finds it. A handle can have several.
type Name struct {
	Kind   Kind
	Text   string
	Handle uint64
}

// The Names section is sorted by kind and handle. The NameIndex section is a hash
// table with linear probing, whose slots hold 0 or one more than the index of a name.
type nameRecord struct {
	handle uint64
	text   uint32 // its offset in the Text section
	length uint16
	kind   Kind
	_      uint8
}

// hash is FNV-1a of the kind and the text, with its high bits folded into the low ones.
func hash(kind Kind, text string) uint32 {
	const offsetBasis, prime = 2166136261, 16777619
	sum := (offsetBasis ^ uint32(kind)) * prime
	for i := range len(text) {
		sum = (sum ^ uint32(text[i])) * prime
	}
	return sum ^ sum>>15
}

// AddData adds flat records to the Text section of a ROM that is being made, and returns the handle for their name.
func AddData[T any](r *ROM, records []T) uint64 {
	data := Bytes(records)
	return uint64(Append(r.Section(Text), data...)) | uint64(len(data))<<32
}

// SetNames gives a ROM that is being made all its names. Of equal texts the first
// counts, and a handle's first name is the one that [ROM.NameOf] returns.
func (r *ROM) SetNames(names []Name) {
	type key struct {
		kind Kind
		text string
	}
	var kept []Name
	seen := make(map[key]bool, len(names))
	for _, name := range names {
		if !seen[key{name.Kind, name.Text}] && len(name.Text) < 1<<16 {
			kept = append(kept, name)
		}
		seen[key{name.Kind, name.Text}] = true
	}
	slices.SortStableFunc(kept, func(a, b Name) int { return cmp.Or(cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.Handle, b.Handle)) })
	index := make([]uint32, 2*len(kept))
	for i, name := range kept {
		text := Append(r.Section(Text), []byte(name.Text)...)
		Append(r.Section(Names), nameRecord{handle: name.Handle, text: uint32(text), length: uint16(len(name.Text)), kind: name.Kind})
		slot := int(hash(name.Kind, name.Text)) % len(index)
		for index[slot] != 0 {
			slot = (slot + 1) % len(index)
		}
		index[slot] = uint32(i + 1)
	}
	Append(r.Section(NameIndex), index...)
}

// Find returns the handle that has a name, and whether there is one.
func (r *ROM) Find(kind Kind, text string) (handle uint64, found bool) {
	index := r.Section(NameIndex)
	slots, first := Count[uint32](index), int(hash(kind, text))
	for probe := range slots {
		number := int(*Record[uint32](index, (first+probe)%slots))
		if number == 0 {
			break
		}
		if name := Record[nameRecord](r.Section(Names), number-1); name.kind == kind && r.spells(name, text) {
			return name.handle, true
		}
	}
	return 0, false
}

func (r *ROM) spells(name *nameRecord, text string) bool {
	if int(name.length) != len(text) {
		return false
	}
	for offset := int(name.text); text != ""; {
		piece := r.Section(Text).from(offset)
		length := min(len(piece), len(text))
		if length == 0 || string(piece[:length]) != text[:length] {
			return false
		}
		offset, text = offset+length, text[length:]
	}
	return true
}

// NameOf returns a handle's first name, and whether it has one.
func (r *ROM) NameOf(kind Kind, handle uint64) (text string, found bool) {
	names := r.Section(Names)
	count := Count[nameRecord](names)
	low := 0
	for high := count; low < high; {
		middle := (low + high) / 2
		if name := Record[nameRecord](names, middle); name.kind < kind || name.kind == kind && name.handle < handle {
			low = middle + 1
		} else {
			high = middle
		}
	}
	name := Record[nameRecord](names, low)
	if low == count || name.kind != kind || name.handle != handle {
		return "", false
	}
	return r.text(int(name.text), int(name.length)), true
}

// Data returns the bytes that have a name, or none.
func (r *ROM) Data(name string) string {
	handle, _ := r.Find(Data, name)
	return r.text(int(uint32(handle)), int(handle>>32))
}

// Slice returns a copy of the Array that has a name, or none.
func Slice[T any](r *ROM, name string) []T {
	var record T
	handle, _ := r.Find(Array, name)
	records := make([]T, min(int(handle>>32), r.Section(Text).Size())/int(unsafe.Sizeof(record)))
	r.Section(Text).Read(Bytes(records), int(uint32(handle)))
	return records
}

func (r *ROM) text(offset, length int) string {
	if section := r.Section(Text); length > 0 && offset+length <= section.Size() {
		return section.text(offset, length)
	}
	return ""
}
