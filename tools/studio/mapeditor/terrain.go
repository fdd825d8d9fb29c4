package mapeditor

import (
	"image"
	"slices"
	"strings"

	"vole/machine"
	"vole/tools/studio/picture"
	"vole/tools/studio/tilemap"
	"vole/tools/studio/ui"
)

// terrains returns the terrains of the tileset that is on offer.
func (e *Editor) terrains() []tilemap.Terrain {
	if s := e.sheet(); s != nil {
		return s.tileset.Terrains()
	}
	return nil
}

func (e *Editor) currentTerrain() (terrain tilemap.Terrain, first uint32, ok bool) {
	terrains := e.terrains()
	if len(terrains) == 0 {
		return terrain, 0, false
	}
	e.terrain = min(e.terrain, len(terrains)-1)
	return terrains[e.terrain], uint32(e.sheet().First), true
}

func (e *Editor) terrainPanel(u *ui.UI, b ui.Box) {
	row := u.Heading(&b, "Terrain")
	current, _, ok := e.currentTerrain()
	e.setup.marking = e.setup.marking && ok
	if u.Flat(row.Last(ui.Small), ui.Action{Name: "Delete the terrain", Hint: "tiles on the map stay", Icon: "trash", Off: !ok}) && !current.Delete() {
		u.Refuse("This terrain shares its set with others. Remove it in Tiled.")
	}
	a := ui.Action{Name: "Mark the tiles", Hint: "say which of their sides and corners are this terrain", Icon: "flag", On: e.setup.marking, Off: !ok}
	if u.Flat(row.Last(ui.Small), a) || e.setup.marking && u.Key("Escape") {
		e.markTerrain(!e.setup.marking)
	}
	if u.Flat(row.Last(ui.Small), ui.Action{Name: "New terrain", Hint: "from the chosen tiles", Icon: "plus", Off: e.sheet() == nil}) {
		e.askTerrain(u)
	}
	terrains := e.terrains()
	u.List(b, &e.terrainList, len(terrains), e.terrain, func(i int, b ui.Box) {
		a := ui.Action{Name: "Terrain " + terrains[i].Name(), Text: terrains[i].Name(), Icon: "terrain", On: i == e.terrain}
		if u.Item(b, a).Began {
			e.terrain = i
		}
	})
	if len(terrains) == 0 {
		note(u, b, "Drag over a 3×3 patch of ground in the tiles, with its edges and corners, and press +.")
	}
}

// markTerrain starts or ends the marking of tiles, which is done on the screen that shows them large.
func (e *Editor) markTerrain(on bool) {
	e.setUp(terrainTab)
	e.setup.marking = on
}

func (e *Editor) askTerrain(u *ui.UI) {
	tiles, tileset := e.chosenIDs(), e.sheet().tileset
	patch := tiles.W == tiles.H && (tiles.W == 3 || tiles.W == 4)
	text := "The chosen tiles are taken as a patch of ground, with its edges and corners."
	if !patch {
		text = "The chosen tiles aren't a 3×3 or 4×4 patch, so next you mark which sides of which tiles are ground."
	}
	name := &ui.Field{Label: "Name", Value: "Ground"}
	kind := &ui.Field{Label: "Joins by", Options: []string{"Edge", "Corner", "Mixed"}}
	u.Ask(&ui.Dialog{
		Title: "New terrain", Text: text + " Edge suits platforms and walls; Corner suits ground seen from above.", Fields: []*ui.Field{name, kind},
		Choices: []ui.Choice{{Name: "Add", Do: func() error {
			added := tileset.AddTerrain(name.Value, strings.ToLower(kind.Value), tiles)
			e.terrain = slices.IndexFunc(tileset.Terrains(), func(t tilemap.Terrain) bool { return t.Node == added.Node })
			if !patch {
				e.markTerrain(true)
			}
			return nil
		}}, ui.Cancel()},
	})
}

// markBox returns the ninth of a tile that stands for a place of its marks.
func markBox(tile ui.Box, place int) image.Rectangle {
	third := tilemap.Directions[place].Add(image.Pt(1, 1))
	return image.Rectangle{Min: times(third, tile.Size()).Div(3), Max: times(third.Add(image.Pt(1, 1)), tile.Size()).Div(3)}.Add(tile.Min)
}

// mark sets the mark under the pointer or, if the drag began on a set one, clears it.
func (e *Editor) mark(u *ui.UI, g ui.Gesture, id int, tile ui.Box) {
	terrain, _, ok := e.currentTerrain()
	if g.Began {
		e.tiles.mark = terrain.Color
	}
	if !ok || id < 0 {
		return
	}
	marks := terrain.Marks()[id]
	for place := range marks {
		if !terrain.Uses(place) || !u.Pointer.In(markBox(tile, place)) {
			continue
		}
		if g.Button == machine.RightClick || g.Began && marks[place] == terrain.Color {
			e.tiles.mark = 0
		}
		marks[place], u.Did = e.tiles.mark, "Mark the tiles"
		terrain.SetMarks(id, marks)
	}
}

func (e *Editor) drawMarks(art ui.Art, tileBox func(id int) ui.Box) {
	terrain, _, ok := e.currentTerrain()
	if !ok {
		return
	}
	for id, marks := range terrain.Marks() {
		for place, color := range marks {
			if b := markBox(tileBox(id), place); color == terrain.Color {
				art.Fill(b, picture.RGBA(0, 0, 0, 150))
				art.Fill(b.Inset(1), picture.RGBA(255, 190, 70, 230))
			} else if color != 0 {
				art.Fill(b.Inset(1), picture.RGBA(120, 160, 255, 130))
			}
		}
	}
}
