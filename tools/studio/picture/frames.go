package picture

import (
	"fmt"
	"image"
	"slices"

	"vole/tools/asset/aseprite"
	"vole/tools/studio/grid"
)

// Frames are the frames of an animation: the pages of a picture, or parts that are cut from its first page.
// What is left over at the right and the bottom of such a sheet belongs to no frame.
type Frames struct {
	Picture *Picture
	Cut
	Paged bool
}

// Frames cuts the picture into frames of a size. If there is no whole one, the picture is its only frame.
func (p *Picture) Frames(size image.Point, margin, spacing int) Frames {
	if size.X > 0 && size.Y > 0 {
		if cut := NewCut(p.size, size, margin, spacing); cut.Count() > 0 {
			return Frames{Picture: p, Cut: cut}
		}
	}
	return Frames{Picture: p, Cut: NewCut(p.size, p.size, 0, 0)}
}

// Pages returns the frames that a Layered picture has of its own.
func (p *Picture) Pages() Frames { return Frames{p, NewCut(p.size, p.size, 0, 0), true} }

// Count returns the number of frames.
func (f Frames) Count() int {
	if f.Paged {
		return len(f.Picture.pages)
	}
	return f.Cut.Count()
}

// Page returns the page that frame i is on.
func (f Frames) Page(i int) int {
	if f.Paged {
		return i
	}
	return 0
}

// Rect returns where on its page frame i is.
func (f Frames) Rect(i int) image.Rectangle { return f.Cut.Rect(i - f.Page(i)) }

// Milliseconds returns how long a page shows.
func (p *Picture) Milliseconds(page int) int { return p.pages[page].frame.Milliseconds }

// SetMilliseconds sets how long each page shows.
func (p *Picture) SetMilliseconds(times []int) {
	if !slices.EqualFunc(p.pages, times, func(page page, time int) bool { return page.frame.Milliseconds == time }) {
		pages := slices.Clone(p.pages)
		for i := range pages {
			pages[i].frame.Milliseconds = times[i]
		}
		p.setPages(pages)
	}
}

func (p *Picture) setPages(pages []page) {
	next := p.structure
	next.pages = pages
	p.restructure(next, p.layer)
}

// Tags returns the named runs of pages. Don't change them.
func (p *Picture) Tags() []aseprite.Tag { return p.tags }

// SetTags replaces the tags of a Layered picture.
func (p *Picture) SetTags(tags []aseprite.Tag) {
	if !slices.EqualFunc(tags, p.tags, func(a, b aseprite.Tag) bool {
		return a.Name == b.Name && a.From == b.From && a.To == b.To && a.Direction == b.Direction && a.Repeats == b.Repeats
	}) {
		next := p.structure
		next.tags = tags
		p.restructure(next, p.layer)
	}
}

// sheets returns the pixels of each layer that has any on the first page.
func (f Frames) sheets() (sheets []*grid.Grid) {
	for _, c := range f.Picture.pages[0].cels {
		if c.canvas != nil {
			c.canvas.Clip = image.Rectangle{}
			sheets = append(sheets, c.canvas)
		}
	}
	return sheets
}

// Duplicate puts a copy of frame i after it, and moves the later frames along. A strip grows by a frame.
// A sheet of several rows grows by a row, unless its last frame is empty and spare.
func (f Frames) Duplicate(i int, spare bool) error {
	p, last := f.Picture, f.Count()-1
	step := f.Size.Add(image.Pt(f.Spacing, f.Spacing))
	switch {
	case f.Paged:
		return p.duplicatePage(i)
	case f.Rows == 1 && p.W+step.X <= MaxSheet:
		f.grow(image.Pt(step.X, 0))
		f.Columns++
		last++
	case i < last && spare && !f.inked(f.Rect(last)):
	case p.H+step.Y <= MaxSheet:
		f.grow(image.Pt(0, step.Y))
		last++
	default:
		return fmt.Errorf("there is no room: a sheet is at most %d pixels wide and high", MaxSheet)
	}
	for _, g := range f.sheets() {
		f.slide(g, last, i)
	}
	return nil
}

// grow adds a column or a row of frames to a sheet. Pixels that are left over past the last one move out of its way.
func (f Frames) grow(by image.Point) {
	p, end := f.Picture, f.Rect(f.Count()-1).Max.Add(image.Pt(f.Spacing, f.Spacing))
	leftOver := image.Rect(end.X, 0, max(end.X, p.W), p.H)
	if by.Y > 0 {
		leftOver = image.Rect(0, end.Y, p.W, max(end.Y, p.H))
	}
	p.Resize(p.W+by.X, p.H+by.Y)
	if leftOver.Empty() {
		return
	}
	for _, g := range f.sheets() {
		g.CopyRect(leftOver, leftOver.Min.Add(by))
		g.FillRect(leftOver, grid.Color(p.Blank()))
	}
}

func (p *Picture) duplicatePage(i int) error {
	if err := checkRoom(p.size, len(p.layers), len(p.pages)+1); err != nil {
		return err
	}
	twin := page{frame: aseprite.Frame{Milliseconds: p.Milliseconds(i)}}
	for _, c := range p.pages[i].cels {
		copied := &cel{}
		if c.canvas != nil {
			pixels, r := p.whole(c)
			copied = p.newCel(pixels, r, p.size, c.movedOrigin(image.Point{}))
		}
		twin.cels = append(twin.cels, copied)
	}
	p.setPages(slices.Insert(slices.Clone(p.pages), i+1, twin))
	return nil
}

// slide moves each frame between gap and end one place toward gap. That paints over the frame at gap, and frees the place at end.
func (f Frames) slide(g *grid.Grid, gap, end int) {
	for gap != end {
		next := gap + max(-1, min(end-gap, 1))
		g.CopyRect(f.Rect(next), f.Rect(gap).Min)
		gap = next
	}
}

// Delete removes frame i and moves the later frames back. With shrink, pages and a strip become one frame
// shorter. Without it, and in any other sheet, an empty last frame is left. The only frame can't be deleted.
func (f Frames) Delete(i int, shrink bool) {
	p, last := f.Picture, f.Count()-1
	if last == 0 {
		return
	}
	if f.Paged {
		pages := slices.Delete(slices.Clone(p.pages), i, i+1)
		if !shrink {
			pages = append(pages, p.emptied(i))
		}
		p.setPages(pages)
		return
	}
	for _, g := range f.sheets() {
		f.slide(g, i, last)
	}
	shrink = shrink && f.Rect(last).Max == p.size
	switch {
	case shrink && f.Rows == 1:
		p.Resize(p.W-f.Size.X-f.Spacing, p.H)
	case shrink && f.Columns == 1:
		p.Resize(p.W, p.H-f.Size.Y-f.Spacing)
	default:
		for _, g := range f.sheets() {
			g.FillRect(f.Rect(last), grid.Color(p.Blank()))
		}
	}
}

// emptied returns a page that has only the time and the background of page i.
func (p *Picture) emptied(i int) page {
	empty := page{frame: aseprite.Frame{Milliseconds: p.Milliseconds(i)}}
	for layer, c := range p.pages[i].cels {
		if !p.layers[layer].Background {
			c = &cel{}
		}
		empty.cels = append(empty.cels, c)
	}
	return empty
}

// Move gives a frame another index, and moves those between along.
func (f Frames) Move(from, to int) {
	if f.Paged {
		f.Picture.setPages(Moved(f.Picture.pages, from, to))
		return
	}
	for _, g := range f.sheets() {
		kept := g.Crop(f.Rect(from), 0)
		f.slide(g, from, to)
		g.Paste(kept, f.Rect(to).Min, nil)
	}
}

// Reframe gives every frame another size, with its old top left corner at a point of the new one.
// A sheet keeps its columns, margin and spacing, and loses what belongs to no frame.
func (f Frames) Reframe(size, corner image.Point) error {
	p := f.Picture
	if f.Size == p.size {
		err := checkRoom(size, len(p.layers), len(p.pages))
		if err == nil {
			p.place(size, corner)
		}
		return err
	}
	to := f.Cut
	to.Size = size
	// A margin at the right and the bottom stays, as far as it makes no more frames.
	rest := p.size.Sub(f.Rect(f.Count() - 1).Max)
	whole := to.Rect(f.Count() - 1).Max.Add(image.Pt(min(rest.X, f.Margin, size.X-1), min(rest.Y, f.Margin, size.Y-1)))
	if err := CheckSheet(whole); err != nil && (whole.X > p.W || whole.Y > p.H) {
		return err
	}
	if err := checkRoom(whole, len(p.layers), 1); err != nil {
		return err
	}
	blank, kept := p.Blank(), image.Rectangle{Max: size}.Sub(corner).Intersect(image.Rectangle{Max: f.Size})
	p.redraw(whole, image.Point{}, func(c *cel) *cel {
		sheet := grid.NewBlock(whole.X, whole.Y, blank)
		for i := range f.Count() {
			from, at := kept.Add(f.Rect(i).Min), kept.Min.Add(corner).Add(to.Rect(i).Min)
			for y := range from.Dy() {
				copy(sheet.Row(at.Y + y)[at.X:], c.canvas.Row(from.Min.Y + y)[from.Min.X:from.Max.X])
			}
		}
		return &cel{canvas: grid.New(sheet, p.track), origin: c.origin}
	})
	return nil
}

// inked reports whether any layer of any page has a visible pixel in r.
func (f Frames) inked(r image.Rectangle) bool {
	p := f.Picture
	r = r.Intersect(p.Bounds())
	for _, page := range p.pages {
		for i, c := range page.cels {
			for y := r.Min.Y; y < r.Max.Y && c.canvas != nil; y++ {
				if p.layers[i].Background || slices.ContainsFunc(c.canvas.Row(y)[r.Min.X:r.Max.X], p.visible) {
					return true
				}
			}
		}
	}
	return false
}

// InkOutside reports whether there are visible pixels outside the same part of each frame, as in a sheet's margins.
func (f Frames) InkOutside(part image.Rectangle) bool {
	part = part.Intersect(image.Rectangle{Max: f.Size})
	var done image.Point // the columns and rows before this have been checked
	for i := range max(f.Columns, f.Rows) {
		if r := part.Add(f.Cut.Rect(i).Min); i < f.Columns {
			if f.inked(image.Rect(done.X, 0, r.Min.X, f.Picture.H)) {
				return true
			}
			done.X = r.Max.X
		}
		if r := part.Add(f.Cut.Rect(i * f.Columns).Min); i < f.Rows {
			if f.inked(image.Rect(0, done.Y, f.Picture.W, r.Min.Y)) {
				return true
			}
			done.Y = r.Max.Y
		}
	}
	return f.inked(image.Rect(done.X, 0, f.Picture.W, f.Picture.H)) || f.inked(image.Rect(0, done.Y, f.Picture.W, f.Picture.H))
}
