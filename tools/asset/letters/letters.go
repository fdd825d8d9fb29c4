// Package letters imports fonts that are pictures: a grid of letters, or a row of them as LÖVE's image fonts are.
package letters

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/unicode/norm"

	"vole/gfx"
	"vole/tools/asset"
)

// maxCells is the most letters that a picture may have.
const maxCells = 1 << 16

// Options say how a picture holds its letters.
type Options struct {
	// Grid is the cells. If it has no width, the letters stand in one row, parted by columns of the first pixel's colour.
	Grid asset.Sheet
	// Letters are the characters in order; line breaks among them don't count. By default they
	// are ASCII from the space on or, in a grid of 128 or 256 cells, the IBM PC's from 0.
	Letters string
	// Gap, unless it is 0, makes each letter as wide as its ink and so many pixels more.
	Gap int
}

// Decode reads the letters of a picture.
func Decode(m *asset.Image, options Options) (*asset.Font, error) {
	cells, err := findCells(m, options.Grid)
	if err != nil {
		return nil, err
	}
	runes := []rune(strings.NewReplacer("\n", "", "\r", "").Replace(norm.NFC.String(options.Letters)))
	if len(runes) > len(cells) {
		return nil, fmt.Errorf("it has %d cells, and letters lists %d characters; check frame, margin and spacing", len(cells), len(runes))
	}
	if len(runes) == 0 {
		runes = usualLetters(len(cells))
	}
	font := &asset.Font{}
	ink := NewInk(m, cells, &font.Notes)
	for i, r := range runes {
		cell := cells[i]
		glyph := ink.Glyph(r, cell, image.Point{})
		glyph.Advance = cell.Dx()
		if options.Gap != 0 && len(glyph.Ink) > 0 {
			glyph.Bounds = glyph.Bounds.Sub(image.Pt(glyph.Bounds.Min.X, 0))
			glyph.Advance = glyph.Bounds.Dx() + options.Gap
		} else if options.Gap != 0 {
			glyph.Advance = (cell.Dx() + 1) / 2
		}
		// An empty cell is a character that the font lacks, which the built-in font will supply.
		if !unicode.IsControl(r) && (len(glyph.Ink) > 0 || unicode.IsSpace(r)) {
			font.Glyphs = append(font.Glyphs, glyph)
		}
	}
	if !slices.ContainsFunc(font.Glyphs, func(g asset.Glyph) bool { return len(g.Ink) > 0 }) {
		return nil, errors.New("all its letters are empty; check frame, margin and key")
	}
	if slices.ContainsFunc(cells[len(runes):], func(cell image.Rectangle) bool { return len(ink.Glyph(0, cell, image.Point{}).Ink) > 0 }) {
		font.Notes.Add("only its first %d cells were taken; list the characters of all of them as letters in cart.toml", len(runes))
	}
	standOnBaseline(font, cells[0].Dy())
	font.Glyphs = Ordered(font.Glyphs)
	return font, nil
}

// Ordered sorts glyphs by their characters, and keeps the first of each.
func Ordered(glyphs []asset.Glyph) []asset.Glyph {
	slices.SortStableFunc(glyphs, func(a, b asset.Glyph) int { return cmp.Compare(a.Rune, b.Rune) })
	return slices.CompactFunc(glyphs, func(a, b asset.Glyph) bool { return a.Rune == b.Rune })
}

func findCells(m *asset.Image, grid asset.Sheet) (cells []image.Rectangle, err error) {
	if grid.Width == 0 {
		cells = separated(m)
		if len(cells) < 2 {
			return nil, errors.New("give the size of its letters as frame in cart.toml, such as frame = [8, 8]")
		}
	} else {
		columns, rows := grid.Count(m)
		if columns*rows == 0 {
			return nil, fmt.Errorf("it is %d×%d, too small for a frame of %d×%d", m.Width, m.Height, grid.Width, grid.Height)
		}
		for i := range min(columns*rows, maxCells+1) {
			corner := image.Pt(grid.Margin+i%columns*(grid.Width+grid.Spacing), grid.Margin+i/columns*(grid.Height+grid.Spacing))
			cells = append(cells, image.Rect(0, 0, grid.Width, grid.Height).Add(corner))
		}
	}
	if len(cells) > maxCells || slices.ContainsFunc(cells, func(c image.Rectangle) bool { return max(c.Dx(), c.Dy()) > gfx.MaxGlyphSide }) {
		return nil, fmt.Errorf("a font has up to %d letters of up to %d pixels a side; check frame in cart.toml", maxCells, gfx.MaxGlyphSide)
	}
	return cells, nil
}

// separated finds the letters between columns of the first pixel's colour. If that is the background, which
// the gaps within letters have too, it finds none.
func separated(m *asset.Image) (cells []image.Rectangle) {
	marker, start := m.Pixels[0], 0
	for x := 0; x <= m.Width && len(cells) <= maxCells; x++ {
		if x < m.Width && m.Pixels[x] != marker {
			if m.Pixels[(m.Height-1)*m.Width+x] == marker {
				return nil
			}
			continue
		}
		if x > start {
			cells = append(cells, image.Rect(start, 0, x, m.Height))
		}
		start = x + 1
	}
	if !marker.Shows() {
		return nil
	}
	return cells
}

func usualLetters(cells int) (runes []rune) {
	if cells == 128 || cells == 256 {
		for code := range cells {
			runes = append(runes, charmap.CodePage437.DecodeByte(byte(code)))
		}
		return runes
	}
	for r := ' '; r <= '~' && len(runes) < cells; r++ {
		runes = append(runes, r)
	}
	return runes
}

// standOnBaseline takes the baseline to be where most letters end, so that those of the built-in font line up with them.
func standOnBaseline(font *asset.Font, height int) {
	ends := make([]int, height+1)
	for _, glyph := range font.Glyphs {
		if len(glyph.Ink) > 0 {
			ends[glyph.Bounds.Max.Y]++
		}
	}
	font.Ascent = slices.Index(ends, slices.Max(ends))
	font.Descent = height - font.Ascent
	for i, glyph := range font.Glyphs {
		if len(glyph.Ink) > 0 {
			font.Glyphs[i].Bounds = glyph.Bounds.Sub(image.Pt(0, font.Ascent))
		}
	}
}
