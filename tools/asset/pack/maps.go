package pack

import (
	"fmt"
	"unsafe"

	"vole/cart/level"
	"vole/gfx"
	"vole/machine/rom"
	"vole/tools/asset"
)

// pageCells is the unit in which a layer's cells are stored.
const pageCells = 64

func (g *graphics) addMaps() error {
	g.nameFlags(g.flagNames)
	extraTiles := 0
	for _, w := range g.worlds {
		for _, level := range w.Levels {
			for _, layer := range level.Layers {
				if layer.Image != nil {
					extraTiles++
				}
			}
		}
	}
	if err := g.addTiles(extraTiles); err != nil {
		return err
	}
	if err := g.frames.check(); err != nil {
		return err
	}
	room := g.screen.ROMUsage()
	cells, table := newLedger("the ROM's maps", "cells", room.MapCells.Capacity), newLedger("the ROM's layers", "layers", room.Layers.Capacity)
	var plans []mapPlan
	for _, w := range g.worlds {
		tiles, tilesets := g.describeTiles(w)
		for _, source := range w.Levels {
			plan := mapPlan{world: w, info: g.describe(w, source)}
			plan.info.Tiles, plan.info.Tilesets = tiles, tilesets
			if err := try(w.file, func() { g.planLayers(&plan, source) }); err != nil {
				return err
			}
			for _, spec := range plan.specs {
				cells.wants[w.file] += (spec.Columns*spec.Rows + pageCells - 1) / pageCells * pageCells
				table.wants[w.file]++
			}
			plans = append(plans, plan)
		}
	}
	for _, store := range []*ledger{cells, table} {
		if err := store.check(); err != nil {
			return fmt.Errorf("%s\nMake the maps smaller, or leave layers out with omit in cart.toml.", err.Error()) //nolint:staticcheck // whole sentences
		}
	}
	g.rom.Section(rom.Cells).Grow(cells.total() * int(unsafe.Sizeof(gfx.Tile(0))))
	for _, plan := range plans {
		if err := try(plan.world.file, func() { plan.info.Map = g.screen.BurnMap(plan.specs...) }); err != nil {
			return err
		}
		for i, owner := range plan.owners {
			if layer := &plan.info.Layers[owner]; layer.Layer == 0 {
				layer.Layer = plan.info.Map.Layer(i)
			}
		}
		g.nameLayers(plan)
		g.levels[plan.world.file] = append(g.levels[plan.world.file], plan.info)
	}
	return nil
}

// nameLayers names each layer by its map and its own name, and a count if an earlier one has that too.
func (g *graphics) nameLayers(plan mapPlan) {
	prefix := plan.world.file.Stem
	if plan.world.Project {
		prefix += "/" + plan.info.Name
	}
	earlier := map[string]int{}
	for i, spec := range plan.specs {
		name := prefix + "#" + spec.Name
		if earlier[spec.Name] > 0 {
			name += fmt.Sprint("#", earlier[spec.Name])
		}
		earlier[spec.Name]++
		g.name(rom.Layer, name, uint64(plan.info.Map.Layer(i)))
	}
}

// A mapPlan is a level, ready for the chip.
type mapPlan struct {
	world  *world
	info   *level.Info
	specs  []gfx.LayerSpec
	owners []int // for each spec, its index in info.Layers
}

func (g *graphics) describe(w *world, source *asset.Level) *level.Info {
	info := &level.Info{
		Name: source.Name, ID: source.ID, X: source.X, Y: source.Y, Width: source.Width, Height: source.Height,
		Background: source.Background.RGB(), Properties: source.Properties,
	}
	for _, layer := range source.Layers {
		described := layer.Layer
		described.Sprite = g.sprites[layer.Image]
		info.Layers = append(info.Layers, described)
	}
	for _, object := range source.Objects {
		object.Tile, object.Sprite = w.handle(object.Number), g.sprites[object.Image]
		info.Objects = append(info.Objects, object.Object)
	}
	return info
}

func (g *graphics) describeTiles(w *world) (tiles []level.Tile, tilesets []level.Tileset) {
	own := map[*slot]bool{}
	for _, s := range w.slots {
		own[s] = true
	}
	for _, s := range g.slots {
		if tile := s.described(); own[s] && hasData(tile) {
			tiles = append(tiles, level.Tile{Tile: s.handle, Class: tile.Class, Properties: tile.Properties, Shapes: tile.Shapes})
		}
	}
	for _, set := range w.Tilesets {
		if set.Count > 0 && !g.renumbered {
			tilesets = append(tilesets, level.Tileset{Name: set.Name, First: w.handle(set.First), Count: set.Count})
		}
	}
	return tiles, tilesets
}

func (g *graphics) planLayers(plan *mapPlan, source *asset.Level) {
	for i, layer := range source.Layers {
		add := func(spec gfx.LayerSpec) {
			spec.Name, spec.Hidden = layer.Name, spec.Hidden || layer.Hidden
			spec.OffsetX, spec.OffsetY, spec.LagX, spec.LagY = layer.X, layer.Y, 1-layer.ParallaxX, 1-layer.ParallaxY
			if origin := source.Origin; origin != nil {
				spec.OffsetX += asset.Round(float64(float64(gfx.Width/2-origin.X) * spec.LagX))
				spec.OffsetY += asset.Round(float64(float64(gfx.Height/2-origin.Y) * spec.LagY))
			}
			plan.specs, plan.owners = append(plan.specs, spec), append(plan.owners, i)
		}
		if layer.Cells != nil {
			add(tileLayer(plan.world, layer))
		}
		if layer.Image != nil {
			add(g.imageLayer(plan.world, layer))
		}
		if spec, flagged := g.gridLayer(layer.Grid); flagged {
			add(spec)
		}
	}
}

func tileLayer(w *world, layer *asset.Layer) gfx.LayerSpec {
	spec := layer.Spec()
	spec.Tiles = make([]gfx.Tile, len(layer.Cells))
	for i, cell := range layer.Cells {
		spec.Tiles[i] = w.handle(cell.Tile()) | cell.Flip().ChipFlips()
	}
	// Tiled repeats only image layers, so a tile layer asks by a property.
	spec.WrapX, spec.WrapY = layer.RepeatX || layer.Properties.Bool("wrapX"), layer.RepeatY || layer.Properties.Bool("wrapY")
	return spec
}

// imageLayer is a layer with one large tile, in its first cell. Where it repeats, it is as large as the image.
func (g *graphics) imageLayer(w *world, layer *asset.Layer) gfx.LayerSpec {
	grid := func(side int, repeat bool) (count, cell int, repeats bool) {
		for cell = gfx.MaxTileSide; repeat && cell >= gfx.MinTileSide; cell-- {
			if side%cell == 0 {
				return side / cell, cell, true
			}
		}
		if repeat {
			g.note(w.file, "layer %q can't repeat, as no number from %d to %d divides its %d pixels", layer.Name, gfx.MinTileSide, gfx.MaxTileSide, side)
		}
		return 1, max(gfx.MinTileSide, min(side, gfx.MaxTileSide)), false
	}
	var spec gfx.LayerSpec
	spec.Columns, spec.TileWidth, spec.WrapX = grid(layer.Image.Width, layer.RepeatX)
	spec.Rows, spec.TileHeight, spec.WrapY = grid(layer.Image.Height, layer.RepeatY)
	spec.Tiles = make([]gfx.Tile, spec.Columns*spec.Rows)
	spec.Tiles[0] = g.screen.NewTile(gfx.TileSpec{Sprite: g.sprites[layer.Image], OffsetY: layer.Image.Height - spec.TileHeight})
	return spec
}

// gridLayer is a hidden layer that makes an IntGrid's values collide, for those that are named as a flag is.
func (g *graphics) gridLayer(grid level.Grid) (spec gfx.LayerSpec, flagged bool) {
	tiles := map[uint16]gfx.Tile{}
	for _, name := range grid.Names {
		flag := g.flag(name.Name)
		if flag == 0 {
			continue
		}
		if g.flagTiles[flag] == 0 {
			g.flagTiles[flag] = g.screen.NewTile(gfx.TileSpec{Flags: flag})
		}
		tiles[uint16(name.Number)] = g.flagTiles[flag]
	}
	if len(tiles) == 0 {
		return spec, false
	}
	spec = gfx.LayerSpec{Columns: grid.Columns, Rows: grid.Rows, TileWidth: grid.CellSize, TileHeight: grid.CellSize}
	spec.Hidden = true
	for _, value := range grid.Values {
		spec.Tiles = append(spec.Tiles, tiles[value])
	}
	return spec, true
}
