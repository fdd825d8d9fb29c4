package level

// A Slice is a named rectangle of a sprite, such as a hit box, from one frame on.
type Slice struct {
	Name                string
	Frame               int // it holds from this frame until the next slice of its name
	X, Y, Width, Height int
	// The middle of a nine-slice, and the pivot, from the slice's corner.
	CenterX, CenterY, CenterWidth, CenterHeight int
	PivotX, PivotY                              int
	Data                                        string // the text of its user data
}

// Slices are the slices of a sprite.
type Slices []Slice

// At returns the named slice as it is in a frame, and whether it is there.
func (s Slices) At(name string, frame int) (Slice, bool) {
	first, _ := find(s, name, func(slice *Slice) (string, bool) { return slice.Name, true })
	found := Slice{Frame: -1}
	for _, slice := range s {
		if slice.Name == first.Name && slice.Frame <= frame && slice.Frame > found.Frame {
			found = slice
		}
	}
	if found.Width == 0 || found.Height == 0 {
		return Slice{}, false
	}
	return found, true
}
