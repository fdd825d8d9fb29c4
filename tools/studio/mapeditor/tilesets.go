package mapeditor

import (
	"errors"
	"fmt"
	"image"
	"slices"
	"strings"

	"vole/tools/studio/grid"
	"vole/tools/studio/library"
	"vole/tools/studio/tilemap"
	"vole/tools/studio/ui"
)

// tilesetPanel cuts off the top of a panel the buttons that add and remove the map's tilesets, and a thumbnail of each.
func (e *Editor) tilesetPanel(u *ui.UI, panel *ui.Box) {
	row, s := u.Heading(panel, "Tiles"), e.offered()
	if u.Flat(row.Last(ui.Small), ui.Action{Name: "Remove the tileset", Hint: "from this map; it says first what uses it", Icon: "trash", Off: s == nil}) {
		e.askToRemove(u, s)
	}
	if u.Flat(row.Last(ui.Small), ui.Action{Name: "Draw the tiles", Hint: "opens their picture", Icon: "pencil", Off: s == nil || s.Picture == "" || s.Err != nil}) {
		e.library.Wanted = e.reading.Locate(s.Picture)
	}
	if u.Flat(row.Last(ui.Small), ui.Action{Name: "Add tiles", Hint: "use another picture or tileset in this map", Icon: "plus"}) {
		e.askTileset(u)
	}
	a := ui.Action{Name: "Set up the tiles", Hint: "their flags, collision shapes, animations and terrains", Keys: "K", Text: "Set up", Off: e.sheet() == nil}
	row.Right(ui.Gap)
	if !e.setup.open && u.Button(row.Last(u.Wide(a)), a) {
		e.setUp(e.setup.tab)
	}
	if len(e.sheets) < 2 {
		return
	}
	side := min(48, max(28, panel.Dy()/10))
	for side > 8 && (len(e.sheets)-1)/max(1, panel.Dx()/side)*side > panel.Dy()/6 {
		side--
	}
	columns := max(1, panel.Dx()/side)
	strip := panel.Top((len(e.sheets)+columns-1)/columns*side + 1)
	for i, s := range e.sheets {
		b := ui.At(strip.Min.X+i%columns*side, strip.Min.Y+i/columns*side, side, side)
		a := ui.Action{Name: "Tileset " + s.name(), Hint: library.Short(s.id)}
		if u.Clicked(b, a) && i != e.tiles.sheet {
			e.showSheet(i)
		}
		drawThumbnail(u, b.Pad(2, 2), s)
		if i == e.tiles.sheet {
			u.Frame(b.Pad(1, 1), ui.Accent)
		} else if u.Over(b) {
			u.Frame(b.Pad(1, 1), ui.Muted)
		}
	}
}

// drawThumbnail shows the tiles at a sheet's top left, as many as can still be made out in b.
func drawThumbnail(u *ui.UI, b ui.Box, s *sheet) {
	if s == nil || s.Err != nil || s.size().Y == 0 {
		u.Fill(b, ui.Well)
		u.Icon(b, "warning", ui.Warning)
		return
	}
	art := u.Art(b)
	if art.Clip.Empty() {
		return
	}
	art.Fill(b.Rectangle, u.Color(ui.WellLight))
	// Rows and columns that are empty all through don't count.
	var drawn image.Rectangle
	for p := range grid.Points(image.Rect(0, 0, 12, 12)) {
		if m := s.tile(s.idAt(p)).Image; m != nil && average(m) != 0 {
			drawn = drawn.Union(grid.Span(p, p))
		}
	}
	wide := max(3, b.Dx()/10, min(s.cell.X/5, b.Dx()/3), min(b.Dx()/max(1, drawn.Dx()), b.Dy()*s.cell.X/s.cell.Y/max(1, drawn.Dy())))
	size := image.Pt(wide, max(1, wide*s.cell.Y/s.cell.X))
	corner := b.Centered(min(b.Dx(), drawn.Dx()*size.X), min(b.Dy(), drawn.Dy()*size.Y)).Min
	for p := range grid.Points(drawn) {
		stretch(art, image.Rectangle{Max: size}.Add(times(p.Sub(drawn.Min), size)).Add(corner), s.tile(s.idAt(p)).Image, 0, 256)
	}
}

func (e *Editor) askTileset(u *ui.UI) {
	sources := slices.DeleteFunc(e.library.TileSources(), func(source string) bool {
		return slices.ContainsFunc(e.sheets, func(s *sheet) bool { return s.id == library.Folder+source })
	})
	gallery := NewGallery(e.library, sources, ui.Action{Name: "New tiles", Hint: "an empty picture to draw them in", Text: "New tiles"}, nil)
	size := e.tileSize()
	u.Ask(&ui.Dialog{
		Title: "Add tiles", Text: fmt.Sprintf("Choose a tileset, or a picture to cut into tiles of %d×%d.", size.X, size.Y),
		BodyHeight: gallery.Height(3), Body: func(b ui.Box) { gallery.Layout(u, b) },
		Choices: []ui.Choice{{Name: "Add", Do: func() error { return e.addTileset(u, gallery.Chosen()) }}, ui.Cancel()},
	})
}

func (e *Editor) addTileset(u *ui.UI, source string) error {
	first := 1
	for _, s := range e.sheets {
		if s.Err != nil && s.Claimed == 0 {
			return fmt.Errorf("%s can't be read, so it isn't known where its tiles end; mend or remove it first", library.Short(s.id))
		}
		first = max(first, s.First+max(s.Count, s.Claimed, 1))
	}
	if err := e.library.AddTileset(e.file, source, uint32(first)); err != nil {
		return err
	}
	e.refresh()
	e.showSheet(len(e.sheets) - 1)
	if source == "" {
		u.Say("The new tiles are empty. Click the pencil beside Tiles to draw them.")
	}
	return nil
}

// askToRemove says what would go with a tileset, and takes it out of the map. One that nothing uses, and that has its own file, goes at once.
func (e *Editor) askToRemove(u *ui.UI, s *sheet) {
	level, node := e.level, tilemap.NodeOf(s.Element)
	usage := level.Usage(node)
	remove := func() error {
		if node.Parent() == nil {
			return errors.New("the map no longer has that tileset")
		}
		level.RemoveTileset(node)
		e.selection.Select(image.Rectangle{})
		e.refresh()
		e.showSheet(0)
		u.Say("Removed " + s.name() + " from this map. Ctrl+Z brings it back.")
		return nil
	}
	var parts, sentences []string
	if usage.Cells > 0 {
		parts = append(parts, ui.Counted(usage.Cells, "cell"))
	}
	if usage.Objects > 0 {
		parts = append(parts, ui.Counted(usage.Objects, "object"))
	}
	if len(parts) > 0 {
		sentences = append(sentences, fmt.Sprintf("This erases %s with its tiles, in %s.", strings.Join(parts, " and "), strings.Join(usage.Layers, ", ")))
	}
	switch {
	case s.Path == "":
		sentences = append(sentences, "The tileset is kept inside this map, so its flags, shapes, animations and terrains go with it. Its picture stays.")
	case len(parts) > 0:
		sentences = append(sentences, library.Short(s.id)+" stays, and so do other maps.")
	default:
		_ = remove() // the tileset is in the map
		return
	}
	u.Ask(&ui.Dialog{Title: "Remove " + s.name(), Text: strings.Join(sentences, " "), Choices: []ui.Choice{{Name: "Remove", Do: remove}, ui.Cancel()}})
}
