package picture

import (
	"fmt"
	"image"
	"slices"

	"vole/tools/studio/grid"
	"vole/tools/studio/history"
)

// An export is a PNG that shows the pages of a Layered picture, each with its layers blended, left to right and then downward.

// ExportSize returns the size that a PNG has as the export of source. It keeps as many columns of pages as it has room for now.
func (p *Picture) ExportSize(source *Picture) image.Point {
	count := len(source.pages)
	columns := max(1, min(p.W/source.W, count))
	return image.Pt(columns*source.W, (count+columns-1)/columns*source.H)
}

// exported returns the Colors of an export of a size, without the layers that omit names.
func (p *Picture) exported(size image.Point, omit []string) grid.Block {
	if len(p.pages) == 1 {
		return p.Stack(0, omit).flatten(p.size)
	}
	sheet, cut := grid.NewBlock(size.X, size.Y, 0), NewCut(size, p.size, 0, 0)
	for i := range p.pages {
		sheet.Put(p.Stack(i, omit).flatten(p.size), cut.Rect(i).Min)
	}
	return sheet
}

// NewExport returns an export with one page to a row. More pages then only add rows, which gives no tile another number.
func (p *Picture) NewExport(omit []string) (*Picture, error) {
	png := view(grid.NewBlock(p.W, p.H, 0), p.paletteOf(false))
	if err := CheckSheet(png.ExportSize(p)); err != nil {
		return nil, err
	}
	png.Export(p, omit)
	return png, nil
}

// CheckSheet refuses a size that is too large for a sheet of frames.
func CheckSheet(size image.Point) error {
	if size.X > MaxSheet || size.Y > MaxSheet {
		return fmt.Errorf("the sheet would be %d×%d, and it can be %d pixels wide and high", size.X, size.Y, MaxSheet)
	}
	return nil
}

// Shows reports whether a PNG looks just as Export would make it.
func (p *Picture) Shows(source *Picture, omit []string) bool {
	looks := p.looks()
	return p.size == p.ExportSize(source) && slices.EqualFunc(p.Cells, source.exported(p.size, omit).Cells, func(value, c uint32) bool {
		if p.Indexed() {
			return looks[uint8(value)] == c
		}
		return value == c || c == 0 && Color(value).Clear()
	})
}

// Export makes a PNG the export of source. An indexed one stays so while its palette has room.
func (p *Picture) Export(source *Picture, omit []string) {
	size := p.ExportSize(source)
	p.Resize(size.X, size.Y)
	p.Clip = image.Rectangle{}
	flat := source.exported(size, omit)
	if palette := source.paletteOf(false); p.Indexed() {
		if palette != nil && !slices.Equal(palette, p.palette[:min(len(palette), len(p.palette))]) {
			history.Set(p.track, &p.palette, palette)
		}
		if indices := flat.Clone(); p.index(indices, p.Block, p.Block) {
			p.Paste(indices, image.Point{}, nil)
			return
		}
		history.Set(p.track, &p.palette, nil)
	}
	p.Paste(flat, image.Point{}, nil)
	p.used = nil
}
