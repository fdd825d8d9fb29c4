package pack

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"image"
	"slices"

	"vole/gfx"
	"vole/machine/rom"
	"vole/tools/asset"
	"vole/tools/asset/load"
)

// A world is a map file, baked, and the chip's tile for each of its own.
type world struct {
	*asset.World
	file  *load.Asset
	owner string  // of its palette
	slots []*slot // by tile number; nil between tilesets
}

// A slot is one of the chip's tiles. Maps with an equal tileset share its slots.
type slot struct {
	world  *world // the first to have it
	number int    // in that world
	used   bool
	handle gfx.Tile
}

func (s *slot) tile() *asset.Tile { return &s.world.Tiles[s.number] }

// described returns the tile whose class, properties and shapes the slot has.
func (s *slot) described() *asset.Tile { return s.world.Described(s.number) }

func (w *world) handle(number int) gfx.Tile {
	if w.slots[number] == nil {
		return 0
	}
	return w.slots[number].handle
}

// planMaps bakes the maps, lists their tiles and asks for the sprites that they need.
func (g *graphics) planMaps(assets []*load.Asset) error {
	tilesets := map[[sha256.Size]byte][]*slot{}
	images := map[*asset.Image][sha256.Size]byte{}
	var baked []*slot
	files := slices.DeleteFunc(slices.Clone(assets), func(a *load.Asset) bool { return a.Kind != load.Map })
	type baking struct {
		world *asset.World
		err   error
	}
	for i, result := range inParallel(files, func(a *load.Asset) (b baking) {
		b.world, b.err = a.World.Baked(!g.hardEdges)
		return b
	}) {
		a, plain := files[i], result.world
		if result.err != nil {
			return tooManyTiles{fmt.Errorf("%s: %w", a.Path, result.err)}
		}
		w := &world{World: plain, file: a, owner: g.ownerOf(a), slots: make([]*slot, len(plain.Tiles))}
		g.worlds, g.notes = append(g.worlds, w), append(g.notes, notesOn(a, plain.Notes)...)
		newSlots := func(first, count int) (slots []*slot) {
			for i := range count {
				slots = append(slots, &slot{world: w, number: first + i})
			}
			return slots
		}
		firstMade := 1
		for _, set := range w.Tilesets {
			firstMade = max(firstMade, set.First+set.Count)
			key := digest(w.World, set, images)
			if tilesets[key] == nil {
				tilesets[key] = newSlots(set.First, set.Count)
				g.slots, g.tilesets = append(g.slots, tilesets[key]...), append(g.tilesets, tilesets[key])
			}
			for i, s := range tilesets[key] {
				if own := w.Tiles[set.First+i].Image; own != nil && own.Origin != s.tile().Image.Origin {
					g.twins = true
				}
			}
			copy(w.slots[set.First:], tilesets[key])
		}
		made := newSlots(firstMade, len(w.Tiles)-firstMade)
		copy(w.slots[firstMade:], made)
		baked = append(baked, made...)
		g.markUsed(w)
	}
	// Baked tiles come last, so that they don't move the tilesets' numbers.
	g.slots = append(g.slots, baked...)
	for _, s := range g.slots {
		switch picture := s.tile().Image; {
		case picture == nil:
		case s.used || !g.dropSpare:
			g.requests = append(g.requests, request{file: s.world.file, image: picture, spare: !s.used, tile: true})
		case s.number < len(s.world.file.World.Tiles):
			g.note(s.world.file, "for lack of room, the tiles that no map shows were left out")
		}
	}
	return nil
}

func (g *graphics) markUsed(w *world) {
	used := w.Used(func(*asset.Level, *asset.Layer) bool { return true })
	for _, level := range w.Levels {
		for _, layer := range level.Layers {
			if layer.Image != nil {
				g.want(layer.Image, w.owner)
				g.requests = append(g.requests, request{file: w.file, image: layer.Image})
			}
		}
		for _, object := range level.Objects {
			if object.Image != nil {
				g.want(object.Image, w.owner)
				g.requests = append(g.requests, request{file: w.file, image: object.Image})
			}
			used[object.Number] = true
			for _, frame := range w.Tiles[object.Number].Frames {
				used[frame.Tile] = true
			}
		}
	}
	for number, s := range w.slots {
		if s == nil {
			continue
		}
		s.used = s.used || used[number]
		g.want(s.tile().Image, w.owner)
	}
}

// digest sums up all that a tileset is. Maps share their images, so it keeps the sum of each in images.
func digest(w *asset.World, set asset.Tileset, images map[*asset.Image][sha256.Size]byte) [sha256.Size]byte {
	var data []byte
	for _, tile := range w.Tiles[set.First:][:set.Count] {
		data = append(data, 0)
		if tile.Image == nil {
			continue
		}
		for _, n := range [...]int{tile.Image.Width, tile.Image.Height, tile.Offset.X, tile.Offset.Y, len(tile.Image.Indices)} {
			data = binary.AppendVarint(data, int64(n))
		}
		sum, known := images[tile.Image]
		if !known {
			sum = digestImages(tile.Image)
			images[tile.Image] = sum
		}
		data = append(data, sum[:]...)
		for _, frame := range tile.Frames {
			data = fmt.Append(data, frame.Tile-set.First, frame.Duration, ";")
		}
		if hasData(&tile) {
			data = fmt.Appendf(data, "%q %#v %#v", tile.Class, tile.Properties, tile.Shapes)
		}
	}
	return sha256.Sum256(data)
}

// digestImages sums up the pixels of some images.
func digestImages(images ...*asset.Image) [sha256.Size]byte {
	sum := sha256.New()
	for _, m := range images {
		sum.Write(m.Indices)
		sum.Write(rom.Bytes(m.Pixels))
	}
	return [sha256.Size]byte(sum.Sum(nil))
}

func hasData(t *asset.Tile) bool { return t.Class != "" || len(t.Properties) > 0 || len(t.Shapes) > 0 }

// addTiles makes the chip's tiles, leaving room for the extra ones that layers need.
func (g *graphics) addTiles(extra int) error {
	if g.dropSpare && len(g.slots)+extra > gfx.MaxTiles {
		g.slots = slices.DeleteFunc(g.slots, func(s *slot) bool { return !s.used })
		g.renumbered = true
		g.note(g.worlds[0].file, "the tilesets have more than %d tiles, so those in use were numbered anew", gfx.MaxTiles)
	}
	var alike map[*slot]*slot
	if g.dropSpare && len(g.slots)+extra > gfx.MaxTiles {
		alike = g.mergeSlots()
	}
	table := newLedger("the table of tiles", "tiles", gfx.MaxTiles-extra)
	for _, s := range g.slots {
		table.wants[s.world.file]++
	}
	if err := table.check(); err != nil {
		return tooManyTiles{err}
	}
	for _, s := range g.slots {
		tile, file := s.tile(), s.world.file
		spec := gfx.TileSpec{Sprite: g.sprites[tile.Image], OffsetX: tile.Offset.X, OffsetY: tile.Offset.Y, Flags: s.described().Flags(g.flags[:]), Box: tile.Box()}
		var frames []asset.Frame
		for _, frame := range tile.Frames {
			frames = append(frames, asset.Frame{Image: s.world.Tiles[frame.Tile].Image, Duration: frame.Duration})
		}
		var err error
		if s.used || !g.dropSpare {
			spec.Animation, err = g.addAnimation(file, frames)
		}
		if err == nil {
			err = try(file, func() { s.handle = g.screen.NewTile(spec) })
		}
		if err != nil {
			return err
		}
	}
	for s, first := range alike {
		s.handle = first.handle
	}
	g.nameTiles()
	return nil
}

// mergeSlots drops each slot that looks like an earlier one, if neither has data or an animation. It returns those
// earlier ones, by the dropped. Clear tiles stay apart, since a game can only have placed them to tell them apart.
func (g *graphics) mergeSlots() map[*slot]*slot {
	type look struct {
		sprite gfx.Sprite
		offset image.Point
	}
	firsts, alike := map[look]*slot{}, map[*slot]*slot{}
	g.slots = slices.DeleteFunc(g.slots, func(s *slot) bool {
		own := look{g.sprites[s.tile().Image], s.tile().Offset}
		switch {
		case own.sprite == 0 || len(s.tile().Frames) > 0 || hasData(s.described()):
		case firsts[own] == nil:
			firsts[own] = s
		default:
			alike[s] = firsts[own]
		}
		return alike[s] != nil
	})
	if len(alike) > 0 {
		g.note(g.worlds[0].file, "more than %d tiles are in use, so those that look alike and have no data share a number", gfx.MaxTiles)
	}
	return alike
}

// nameTiles names each tile by its tileset and its ID there. Of different tilesets
// with one name, the later ones are named after their first map too.
func (g *graphics) nameTiles() {
	taken := map[string]bool{}
	for _, w := range g.worlds {
		for _, set := range w.Tilesets {
			if set.Count == 0 || w.slots[set.First].world != w {
				continue
			}
			name := set.Name
			if taken[name] {
				name = w.file.Stem + "/" + name
			}
			taken[name] = true
			for id := range set.Count {
				if tile := w.handle(set.First + id); tile != 0 {
					g.name(rom.Tile, fmt.Sprint(name, "#", id), uint64(tile))
				}
			}
		}
	}
}
