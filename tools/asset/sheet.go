package asset

import "image"

// A Sheet says how an image is cut into frames or tiles, which are counted along the rows.
type Sheet struct {
	Width, Height   int   // of each, at least 1
	Margin, Spacing int   // pixels before the first, and between them
	Key             Color // becomes clear, unless it is 0
}

// Count returns how many whole columns and rows an image has.
func (s Sheet) Count(m *Image) (columns, rows int) {
	fit := func(length, side int) int {
		if length-s.Margin < side {
			return 0
		}
		return (length-s.Margin-side)/(side+s.Spacing) + 1
	}
	return fit(m.Width, s.Width), fit(m.Height, s.Height)
}

// Cut returns a copy of each part.
func (s Sheet) Cut(m *Image) []*Image {
	columns, rows := s.Count(m)
	parts := make([]*Image, columns*rows)
	for i := range parts {
		corner := image.Pt(s.Margin+i%columns*(s.Width+s.Spacing), s.Margin+i/columns*(s.Height+s.Spacing))
		parts[i] = m.Crop(image.Rect(0, 0, s.Width, s.Height).Add(corner))
		if s.Key != 0 {
			parts[i].erase(s.Key)
		}
	}
	return parts
}

// SavedSheet is what a Tiled tileset recorded of its picture. Any of it may be missing.
type SavedSheet struct{ Width, Columns, Tiles int }

// Numbering returns how many tiles to a row a tileset's ids count by, given the
// columns that its picture has now. If the picture has changed its width since
// the tileset was saved, its maps still number the tiles by the old one.
func (s Sheet) Numbering(saved SavedSheet, columns int) int {
	if saved.Width > 0 {
		saved.Columns, _ = s.Count(&Image{Width: saved.Width})
	}
	oneRowGrew := saved.Tiles > 0 && saved.Tiles <= saved.Columns && saved.Columns < columns
	if saved.Columns < 1 || saved.Columns > MaxTiles || oneRowGrew {
		return columns
	}
	return saved.Columns
}
