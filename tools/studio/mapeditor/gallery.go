package mapeditor

import (
	"image"
	"path"
	"slices"

	"vole/gfx"
	"vole/tools/asset/load"
	"vole/tools/studio/library"
	"vole/tools/studio/picture"
	"vole/tools/studio/tilemap"
	"vole/tools/studio/ui"
)

// A Gallery offers tilesets and pictures by their thumbnails, in a dialog.
type Gallery struct {
	library *library.Library
	sources []string
	fresh   ui.Action
	sample  *picture.Picture
	chosen  int
	top     int // how far it is scrolled, in pixels
	shown   int // the choice that was last scrolled to
	sheets  map[string]*sheet
}

// The size of a gallery's card, and how many there are to a row.
const (
	cardWidth   = (ui.WideDialog - 6) / cardColumns
	cardHeight  = 78
	cardColumns = 6
)

// NewGallery offers some of library.TileSources, and chooses the first. After the tilesets and
// ahead of the pictures it offers "", for new tiles, with an action's words and a sample or nil.
func NewGallery(l *library.Library, sources []string, fresh ui.Action, sample *picture.Picture) *Gallery {
	tilesets := 0
	for tilesets < len(sources) && load.KindOf(sources[tilesets]) == load.Part {
		tilesets++
	}
	return &Gallery{library: l, sources: slices.Insert(slices.Clone(sources), tilesets, ""), fresh: fresh, sample: sample, sheets: map[string]*sheet{}}
}

// Choose chooses one of the sources.
func (g *Gallery) Choose(source string) { g.chosen = max(0, slices.Index(g.sources, source)) }

// Chosen returns the source that is chosen.
func (g *Gallery) Chosen() string { return g.sources[g.chosen] }

func (g *Gallery) rows() int { return (len(g.sources) + cardColumns - 1) / cardColumns }

// Height returns the room that the gallery needs, to show up to so many rows.
func (g *Gallery) Height(rows int) int { return min(g.rows(), rows)*cardHeight + ui.Gap }

// Layout lays the gallery out. Page Up and Page Down choose, and so do the arrows in a dialog without fields.
func (g *Gallery) Layout(u *ui.UI, b ui.Box) {
	b.Bottom(ui.Gap)
	u.Fill(b, ui.Well)
	var dx, dy int
	if len(u.Asking().Fields) == 0 {
		dx, dy = u.Arrow("")
	}
	if u.Key("PageUp") {
		dx = -1
	} else if u.Key("PageDown") {
		dx = 1
	}
	g.chosen = max(0, min(g.chosen+dx+dy*cardColumns, len(g.sources)-1))
	if row := g.chosen / cardColumns; g.chosen != g.shown {
		g.shown, g.top = g.chosen, min(max(g.top, (row+1)*cardHeight-b.Dy()), row*cardHeight)
	}
	_, turn := u.Wheel(b)
	g.top = max(0, min(g.top-int(turn*cardHeight/2), g.rows()*cardHeight-b.Dy()))
	if g.rows()*cardHeight > b.Dy() {
		u.Scrollbar(b.Right(5), &g.top, b.Dy(), g.rows()*cardHeight)
	}
	u.Clipped(b, func() {
		for i := g.top / cardHeight * cardColumns; i < len(g.sources) && i/cardColumns*cardHeight < g.top+b.Dy(); i++ {
			g.card(u, ui.At(b.Min.X+i%cardColumns*cardWidth, b.Min.Y+i/cardColumns*cardHeight-g.top, cardWidth, cardHeight), i)
		}
	})
}

func (g *Gallery) card(u *ui.UI, b ui.Box, i int) {
	source := g.sources[i]
	a, label := ui.Action{Name: "Tiles from " + source, Hint: "a picture, which is cut into tiles"}, path.Base(source)
	if source == "" {
		a, label = g.fresh, g.fresh.Text
	} else if load.KindOf(source) == load.Part {
		a.Hint, label = "a tileset, with its flags and terrains", path.Base(load.Stem(source))
	}
	u.Describe(b, a)
	if u.Drag(b).Began {
		g.chosen = i
	}
	if !u.Drawing {
		return
	}
	color := ui.Muted
	if i == g.chosen {
		u.Round(b.Pad(1, 1), ui.Accent)
		color = ui.Line
	} else if u.Over(b) {
		u.Round(b.Pad(1, 1), ui.Raised)
		color = ui.Bright
	}
	b = b.Pad(3, 3)
	u.TextCentered(b.Bottom(gfx.LineHeight+1), label, color)
	switch {
	case source == "" && g.sample == nil:
		u.Fill(b, ui.WellLight)
		u.Icon(b, "plus", ui.Muted)
	case source == "":
		drawPicture(u, b, g.sample)
	case load.KindOf(source) == load.Part:
		drawThumbnail(u, b, g.sheet(library.Folder+source))
	default:
		p, _ := g.library.Picture(library.Folder + source) // choosing one that can't be read says why
		drawPicture(u, b, p)
	}
}

// sheet returns the tileset in a file, or nil if it can't be read.
func (g *Gallery) sheet(name string) *sheet {
	s, known := g.sheets[name]
	if f := g.library.File(name); !known {
		if _, isTileset := f.Document.(*tilemap.Tileset); isTileset {
			s = New(g.library, f).offered()
		}
		g.sheets[name] = s
	}
	return s
}

func drawPicture(u *ui.UI, b ui.Box, p *picture.Picture) {
	if p == nil {
		drawThumbnail(u, b, nil)
		return
	}
	art := u.Art(b)
	art.Fill(b.Rectangle, u.Color(ui.WellLight))
	// Of a large picture the top left part says more than all of it would.
	from := p.Bounds().Intersect(image.Rectangle{Max: b.Size().Mul(2)})
	art.Draw(b.Fitted(from.Size()).Rectangle, p, from)
}
