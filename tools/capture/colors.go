package capture

import "vole/gfx"

// colorTable is a file's one palette, which grows as the run shows new colours.
type colorTable struct {
	colors []gfx.RGB
	index  map[gfx.RGB]byte
}

// admit fills in where each colour of the patch is in the table, adding those
// that it lacks. If they don't all fit, it adds none and reports false.
func (t *colorTable) admit(p *patch, places *[256]byte) bool {
	if t.index == nil {
		t.index = map[gfx.RGB]byte{}
	}
	known := len(t.colors)
	for value, used := range &p.used {
		if !used {
			continue
		}
		color := p.palette[value]
		place, found := t.index[color]
		if !found && len(t.colors) == 256 {
			for _, added := range t.colors[known:] {
				delete(t.index, added)
			}
			t.colors = t.colors[:known]
			return false
		}
		if !found {
			place = byte(len(t.colors))
			t.index[color] = place
			t.colors = append(t.colors, color)
		}
		places[value] = place
	}
	return true
}

// reserve adds an entry that no colour will be given, and reports false if
// the table is full.
func (t *colorTable) reserve() (place byte, ok bool) {
	if len(t.colors) == 256 {
		return 0, false
	}
	t.colors = append(t.colors, gfx.RGB{})
	return byte(len(t.colors) - 1), true
}

// appendTo appends the table as red, green and blue, padded to so many entries.
func (t *colorTable) appendTo(data []byte, entries int) []byte {
	for _, color := range t.colors {
		data = append(data, color.R, color.G, color.B)
	}
	return append(data, make([]byte, 3*(entries-len(t.colors)))...)
}
