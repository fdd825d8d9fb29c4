package level

import (
	"testing"

	"vole/gfx"
)

func TestLookups(t *testing.T) {
	info := &Info{
		Layers:   []Layer{{Name: "a"}, {Name: "a", Layer: 4}, {Name: "grid", Grid: Grid{Columns: 2, Rows: 1, Values: []uint16{5, 6}}}},
		Objects:  []Object{{ID: 1, Class: "door"}, {ID: 2, Name: "door", Properties: Properties{{Name: "n", Text: "2.5", Number: 2.5}}}},
		Tilesets: []Tileset{{Name: "set", First: 10, Count: 3}},
		Tiles:    []Tile{{Tile: 10, Class: "x"}, {Tile: 12, Class: "y"}},
	}
	door, _ := info.FindObject("door")
	first, _ := info.Object(1)
	_, found := info.FindObject("window")
	hit, _ := Slices{{Name: "hit", Width: 1, Height: 1}, {Name: "hit", Frame: 2}}.At("hit", 1)
	_, stillThere := Slices{hit, {Name: "hit", Frame: 2}}.At("hit", 3)
	for what, ok := range map[string]bool{
		"a layer with tiles":   info.Layer("a") == 4 && info.Layer("b") == 0,
		"a grid":               info.Grid("grid").At(1, 0) == 6 && info.Grid("grid").At(2, 0) == 0 && info.Grid("b").At(0, 0) == 0,
		"name before class":    door.ID == 2 && first.Class == "door" && !found,
		"properties":           door.Properties.Int("n") == 2 && door.Properties.Bool("n") && door.Properties.String("m") == "",
		"a tile by its id":     info.TileIn("set", 2) == 12 && info.TileIn("set", 3) == 0,
		"a flipped tile":       info.Tile(12|gfx.FlipX).Class == "y" && info.Tile(11).Class == "",
		"a slice in its frame": hit.Width == 1 && !stillThere,
	} {
		if !ok {
			t.Error(what)
		}
	}
}

func TestNamesInAnotherLetterCase(t *testing.T) {
	info := &Info{
		Layers:     []Layer{{Name: "walls", Layer: 1}, {Name: "Walls", Layer: 2}, {Name: "Вода", Grid: Grid{Columns: 1, Rows: 1, Values: []uint16{5}}}},
		Objects:    []Object{{ID: 1, Name: "DOOR"}, {ID: 2, Class: "door"}, {ID: 3, Class: "Bat"}},
		Tilesets:   []Tileset{{Name: "Dungeon", First: 10, Count: 3}},
		Properties: Properties{{Name: "Lives", Number: 3}, {Name: "hp", Number: 1}, {Name: "HP", Number: 2}},
	}
	id := func(name string) int { object, _ := info.FindObject(name); return object.ID }
	water, _ := info.FindLayer("вода")
	hit, _ := Slices{{Name: "Hit", Width: 1, Height: 1}, {Name: "Hit", Frame: 2, Width: 2, Height: 1}}.At("hit", 2)
	for what, ok := range map[string]bool{
		"layers":     info.Layer("WALLS") == 1 && info.Layer("Walls") == 2 && water.Name == "Вода",
		"a grid":     info.Grid("ВОДА").At(0, 0) == 5,
		"objects":    id("Door") == 1 && id("door") == 2 && id("bat") == 3 && id("cat") == 0,
		"a tileset":  info.TileIn("dungeon", 1) == 11,
		"properties": info.Properties.Int("lives") == 3 && info.Properties.Int("HP") == 2,
		"a slice":    hit.Width == 2,
	} {
		if !ok {
			t.Error(what)
		}
	}
}
