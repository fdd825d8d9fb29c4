package mapeditor

import (
	"errors"
	"fmt"
	"image"
	"maps"
	"path"
	"slices"

	"vole/gfx"
	"vole/tools/studio/grid"
	"vole/tools/studio/picture"
	"vole/tools/studio/ui"
)

// maxFlags is the number of flag bits that a tile has.
const maxFlags = 8

// A tilePicker is the choice of tiles from a tileset.
type tilePicker struct {
	sheet        int
	chosen       image.Rectangle // columns and rows
	small, large ui.View
	start        image.Point
	mark         uint8 // what a drag over terrain marks is setting them to
}

// sheet returns the tileset that is on offer, or nil if there is none that can be used.
func (e *Editor) sheet() *sheet {
	e.tiles.sheet = max(0, min(e.tiles.sheet, len(e.sheets)-1))
	if len(e.sheets) == 0 || e.sheets[e.tiles.sheet].err != nil {
		return nil
	}
	return e.sheets[e.tiles.sheet]
}

// chosenIDs returns the chosen tiles as a block of ids within their tileset.
func (e *Editor) chosenIDs() grid.Block {
	s := e.sheet()
	if s == nil {
		return grid.Block{}
	}
	chosen := e.tiles.chosen.Intersect(image.Rectangle{Max: s.size()})
	ids := grid.Block{W: chosen.Dx(), H: chosen.Dy()}
	for p := range grid.Points(chosen) {
		if s.idAt(p) < 0 {
			return grid.Block{}
		}
		ids.Cells = append(ids.Cells, uint32(s.idAt(p)))
	}
	return ids
}

func (e *Editor) pickTiles(chosen image.Rectangle) {
	e.tiles.chosen = chosen
	e.stamp = e.chosenIDs()
	if len(e.stamp.Cells) == 0 {
		e.stamp = grid.Solid(0)
		return
	}
	for i := range e.stamp.Cells {
		e.stamp.Cells[i] += e.sheet().first
	}
}

func (e *Editor) showSheet(i int) {
	e.tiles = tilePicker{sheet: i}
	e.pickTiles(image.Rect(0, 0, 1, 1))
}

func (e *Editor) tilePanel(u *ui.UI, b ui.Box) {
	row := u.Heading(&b, "Tiles")
	s := e.sheet()
	if u.Flat(row.Last(ui.Small), ui.Action{Name: "Draw the tiles", Hint: "opens their picture", Icon: "pencil", Off: s == nil || s.picturePath == ""}) {
		e.library.Wanted = s.picturePath
	}
	if u.Flat(row.Last(ui.Small), ui.Action{Name: "Add tiles", Hint: "use another picture or tileset in this map", Icon: "plus"}) {
		e.askTileset(u)
	}
	if len(e.sheets) > 1 {
		a := ui.Action{Name: "Tileset", Text: path.Base(e.sheets[e.tiles.sheet].id)}
		if s != nil {
			a.Text = s.tileset.Get("name")
		}
		if u.Stepper(row.Pad(2, 0), a, &e.tiles.sheet, 0, len(e.sheets)-1) {
			e.showSheet(e.tiles.sheet)
		}
	}
	e.tilePicker(u, b, &e.tiles.small)
}

func (e *Editor) askTileset(u *ui.UI) {
	sources := e.library.TileSources()
	if len(sources) == 0 {
		u.Refuse("There is no picture to cut tiles from. Make a sprite first.")
		return
	}
	field := &ui.Field{Label: "Tiles from", Options: sources}
	u.Ask(&ui.Dialog{Title: "Add tiles", Fields: []*ui.Field{field}, Choices: []ui.Choice{{Name: "Add", Do: func() error {
		first := uint32(1)
		for _, s := range e.sheets {
			if s.err != nil {
				return fmt.Errorf("%s can't be read, so it isn't known where its tiles end", s.id)
			}
			first = s.first + uint32(s.end())
		}
		if err := e.library.AddTileset(e.file, field.Value, first); err != nil {
			return err
		}
		e.refresh()
		e.showSheet(len(e.sheets) - 1)
		return nil
	}}, ui.Cancel()}})
}

func (e *Editor) tilePicker(u *ui.UI, b ui.Box, view *ui.View) {
	s := e.sheet()
	if s == nil || s.size().X*s.size().Y == 0 {
		text := "There are no tiles. Add some with the + above."
		if len(e.sheets) > 0 && s == nil {
			text = ui.Sentence(e.sheets[e.tiles.sheet].err.Error())
		}
		u.Fill(b, ui.Well)
		u.Clipped(b, func() { inner := b.Pad(ui.Gap, ui.Gap); u.Paragraph(&inner, text, ui.Warning) })
		return
	}
	all, cell := image.Rectangle{Max: s.size()}, s.cell()
	content := image.Rectangle{Max: times(all.Max, cell)}
	if max(content.Dx()/b.Dx(), content.Dy()/max(1, b.Dy())) >= 2 {
		view.Start(b, content, false)
	}
	g := view.Layout(u, b, content)
	at := over(view.At(u.Pointer), cell)
	marking := e.marking && view == &e.tiles.large
	box := func(r image.Rectangle) ui.Box {
		return view.ScreenBox(image.Rectangle{Min: times(r.Min, cell), Max: times(r.Max, cell)})
	}
	if g.Moved && marking {
		e.mark(u, g, s.idAt(at), box(grid.Span(at, at)))
	} else if g.Moved {
		if g.Began {
			e.tiles.start = ui.Clamp(at, all)
		}
		e.pickTiles(grid.Span(e.tiles.start, ui.Clamp(at, all)))
		if e.tool == eraser || e.tool == picker || e.tool == selector {
			e.useTool(stamper)
		}
	}
	if !u.Drawing {
		return
	}
	art := view.Backdrop(u)
	seen := image.Rectangle{Min: over(view.Seen().Min, cell), Max: over(view.Seen().Max, cell).Add(image.Pt(1, 1))}.Intersect(all)
	for p := range grid.Points(seen) {
		if id := s.idAt(p); id >= 0 {
			t, to := s.tile(id), box(grid.Span(p, p))
			if s.singles != nil {
				to = to.Fitted(t.from.Size())
			}
			art.Draw(to.Rectangle, t.source, t.from, ui.Style{})
		}
	}
	view.Grid(art, image.Point{}, cell, picture.RGBA(0, 0, 0, 70))
	tileBox := func(id int) ui.Box { return box(grid.Span(s.place(id), s.place(id))) }
	if marking {
		u.Name(box(all), "Marks")
		u.Describe(b, ui.Action{Name: "Terrain marks", Hint: "click the sides or corners of each tile where the terrain carries on into the next"})
		e.drawMarks(art, tileBox)
		return
	}
	u.Name(box(all), "Tiles")
	u.Describe(b, ui.Action{Name: "Tileset", Hint: "click a tile, or drag for a stamp of several; the wheel zooms, and the left edge drags to make more room"})
	if u.Over(b) && s.idAt(at) >= 0 {
		u.Place = fmt.Sprint("tile ", int(s.first)+s.idAt(at))
	}
	e.drawFlagDots(u, art, tileBox)
	if chosen := e.tiles.chosen.Intersect(all); !chosen.Empty() {
		u.Clipped(b, func() { u.Outline(box(chosen).Pad(1, 1), ui.Accent) })
	}
}

func flagColor(i int) gfx.Color {
	return [maxFlags]gfx.Color{gfx.Red, gfx.Yellow, gfx.Cyan, gfx.Lime, gfx.Violet, gfx.Orange, gfx.Pink, gfx.White}[i%maxFlags]
}

// flagNames returns those in cart.toml, and then the others of the map's tilesets.
func (e *Editor) flagNames() []string {
	names := slices.Clone(e.library.Settings().Flags)
	others := map[string][]int{}
	for _, s := range e.sheets {
		maps.Copy(others, s.flags())
	}
	for _, name := range slices.Sorted(maps.Keys(others)) {
		if !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	if len(names) == 0 {
		return []string{"solid"}
	}
	return names
}

func (e *Editor) drawFlagDots(u *ui.UI, art ui.Art, tileBox func(id int) ui.Box) {
	flags := e.sheet().flags()
	for i, name := range e.flagNames() {
		for _, id := range flags[name] {
			b := tileBox(id)
			if name == e.flag {
				art.Fill(b.Rectangle, u.Color(flagColor(i))&0x80ffffff)
			} else if dot := ui.At(b.Min.X+1+i%4*3, b.Min.Y+1+i/4*3, 2, 2); b.Dx() >= 12 {
				art.Fill(dot.Inset(-1), u.Color(ui.Line))
				art.Fill(dot.Rectangle, u.Color(flagColor(i)))
			}
		}
	}
}

func (e *Editor) flagPanel(u *ui.UI, b ui.Box) {
	row := u.Heading(&b, "Flags of the chosen tiles")
	s, names := e.sheet(), e.flagNames()
	var ids []int
	for _, id := range e.chosenIDs().Cells {
		ids = append(ids, int(id))
	}
	a := ui.Action{Name: "New flag", Hint: "give these tiles a flag with a new name", Icon: "plus", Off: len(ids) == 0 || len(names) >= maxFlags}
	if u.Flat(row.Last(ui.Small), a) {
		u.AskName("New flag", "A flag called lava is assets.FlagLava in the game.", "", func(name string) error {
			if name == "" {
				return errors.New("a flag needs a name")
			}
			s.tileset.SetFlag(ids, name, true)
			return nil
		})
	}
	var flags map[string][]int
	if s != nil {
		flags = s.flags()
	}
	u.List(b, &e.detailList, len(names), -1, func(i int, b ui.Box) {
		having := 0
		for _, id := range flags[names[i]] {
			if s.place(id).In(e.tiles.chosen) {
				having++
			}
		}
		if u.Over(b) {
			e.flag = names[i]
		}
		on := having > 0 && having >= len(ids)
		a := ui.Action{Name: "Flag " + names[i], Hint: "click to give it to the chosen tiles, or take it away", Text: names[i], Icon: " ", Off: len(ids) == 0}
		if u.Item(b, a).Began && len(ids) > 0 {
			u.Did = a.Name
			s.tileset.SetFlag(ids, names[i], !on)
		}
		check := ui.At(b.Min.X+4, b.Min.Y+3, 9, 9)
		u.Frame(check, flagColor(i))
		if on {
			u.Fill(check.Pad(2, 2), flagColor(i))
		} else if having > 0 {
			u.Fill(check.Pad(2, 4), flagColor(i))
		}
	})
}
