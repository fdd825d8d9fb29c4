package gfx

import (
	"cmp"
	"slices"

	"vole/gfx/internal/kernel"
	"vole/machine/rom"
)

// The packer makes a ROM through a canvas that reads it: it calls ReadROM with an
// empty ROM, and then these methods in place of those named New. Like those they
// panic with an *Error.

// What a ROM holds. Frames, layers and fonts leave numbers for those in RAM.
const (
	maxROMPixels = kernel.StartMask + 1
	maxROMFrames = 1<<16 - MaxFrames
	maxROMLayers = 1<<16 - 1 - MaxLayers
	maxROMFonts  = 1<<8 - 1 - MaxFonts
)

// ROMUsage says how full the ROM that s reads is. Its stores of tables and blends are empty.
func (s *hostCanvas) ROMUsage() Usage {
	return Usage{
		SpritePixels: Gauge{max(s.rom.Section(rom.Pixels).Size()-2*kernel.Margin, 0), maxROMPixels},
		MapCells:     Gauge{rom.Count[Tile](s.rom.Section(rom.Cells)), maxROMCells},
		Layers:       Gauge{s.romLayers(), maxROMLayers},
		Frames:       Gauge{s.romFrames(), maxROMFrames},
		Fonts:        Gauge{s.romFonts(), maxROMFonts},
	}
}

// BurnSprites makes room for all the ROM's pictures, and returns their sprites, whose
// rows are yet to be filled. keyed gives the sprite of each size its transparent colour.
func (s *hostCanvas) BurnSprites(sizes []Point, keyed func(i int, opaque Sprite) Sprite) []Sprite {
	pixels := 0
	for _, size := range sizes {
		if min(size.X, size.Y) < 1 || max(size.X, size.Y) > MaxSpriteSide {
			panic(invalid("a picture can't be #×#: its sides are 1 to # pixels", size.X, size.Y, MaxSpriteSide))
		}
		pixels += size.X * size.Y
	}
	// Short rows are the quickest to draw from, but a picture can leave nearly half of one
	// unused. Where that comes to much, the wide pictures share the longest rows instead.
	const muchWaste, wide = 16 << 20, 256
	sprites, used := shelve(sizes, MaxSpriteSide)
	if used > min(pixels+max(muchWaste, pixels/4), maxROMPixels) {
		if tighter, less := shelve(sizes, wide); less < used {
			sprites, used = tighter, less
		}
	}
	if used > maxROMPixels {
		panic(full("the pictures, laid out in rows, need more than the # MiB that a ROM has for them", maxROMPixels>>20))
	}
	for i := range sprites {
		sprites[i] = keyed(i, sprites[i])
	}
	if used > 0 {
		s.rom.Section(rom.Pixels).Extend(used + 2*kernel.Margin)
	}
	rom.Append(s.rom.Section(rom.Pictures), slices.SortedFunc(slices.Values(sprites), func(a, b Sprite) int {
		return kernel.Sprite(a).Start() - kernel.Sprite(b).Start()
	})...)
	s.ReadROM(s.rom)
	return sprites
}

// shelve stands pictures side by side on shelves, and returns their sprites and how many pixels the shelves
// take. A picture gets the shortest rows that hold it or, if it is wider than wide, the longest.
func shelve(sizes []Point, wide int) (sprites []Sprite, used int) {
	order, strides := make([]int, len(sizes)), make([]int, len(sizes))
	for i, size := range sizes {
		order[i], strides[i] = i, kernel.StrideFor(size.X)
		if size.X > wide {
			strides[i] = MaxSpriteSide
		}
	}
	// With the widest strides first, every shelf starts on a whole row of its own stride.
	slices.SortStableFunc(order, func(i, j int) int {
		return cmp.Or(strides[j]-strides[i], sizes[j].Y-sizes[i].Y, sizes[j].X-sizes[i].X)
	})
	type shelf struct{ next, end, stride int } // the free part of its top row
	var open []shelf
	sprites = make([]Sprite, len(sizes))
	for _, i := range order {
		w, h, stride := sizes[i].X, sizes[i].Y, strides[i]
		at := slices.IndexFunc(open, func(s shelf) bool { return s.stride == stride && s.end-s.next >= w })
		if at < 0 {
			const mostOpen = 64 // which keeps the search short
			open = append(open[max(len(open)+1-mostOpen, 0):], shelf{used, used + stride, stride})
			at, used = len(open)-1, used+h*stride
		}
		sprites[i] = Sprite(kernel.NewSprite(open[at].next, stride, w, h))
		open[at].next += w
	}
	return sprites, used
}

// Row returns a row of a sprite's pixels in a ROM that is being made, for the packer to fill.
func (sp hostSprite) Row(r *rom.ROM, y int) []byte {
	place := kernel.Sprite(sp)
	return r.Section(rom.Pixels).Bytes()[kernel.Margin+place.Start()+y*place.Stride():][:place.Width()]
}

// Stored returns a sprite's pixels where they lie in a ROM, and the distance from one row to
// the next. The ROM may hold any bytes: there are none unless the sprite is all inside it.
func (sp hostSprite) Stored(r *rom.ROM) (pixels []byte, stride int) {
	place, all := kernel.Sprite(sp), r.Section(rom.Pixels).Bytes()
	if !sp.inROM() || place.End() > len(all)-2*kernel.Margin {
		return nil, 0
	}
	return all[kernel.Margin:][place.Start():place.End()], place.Stride()
}

// Rekey gives some of the pictures in a ROM that is being made other transparent colours,
// in its list of them, its tiles and its frames. It takes the new sprites by the old.
func (s *hostCanvas) Rekey(sprites map[Sprite]Sprite) {
	replace := func(sp *Sprite) { *sp = cmp.Or(sprites[*sp], *sp) }
	pictures, tiles, frames := s.rom.Section(rom.Pictures), s.rom.Section(rom.Tiles), s.rom.Section(rom.Frames)
	for i := range rom.Count[Sprite](pictures) {
		replace(rom.Record[Sprite](pictures, i))
	}
	for i := range rom.Count[tileEntry](tiles) {
		if tile := rom.Record[tileEntry](tiles, i); tile.animation == 0 {
			replace(&tile.sprite)
		}
	}
	for i := range rom.Count[frameEntry](frames) {
		replace(&rom.Record[frameEntry](frames, i).sprite)
	}
}

// Whole returns the picture of the ROM that a sprite is all or part of, or
// 0, and where in it the sprite's corner is.
func (s *hostCanvas) Whole(sp Sprite) (picture Sprite, x, y int) {
	if !sp.inROM() {
		return 0, 0, 0
	}
	return s.romPicture(sp)
}

// BurnAnimation adds an animation to the ROM.
func (s *hostCanvas) BurnAnimation(frames ...Frame) Animation {
	if longest := int(animationOnce>>animationCountShift) - 1; len(frames) > longest {
		panic(invalid("an animation has # frames, and the most is #", len(frames), longest))
	}
	count := uint32(s.romFrames())
	first := claim(&count, len(frames), maxROMFrames, "animation frames")
	rom.Append(s.rom.Section(rom.Frames), frameEntries(frames)...)
	return Animation(first | len(frames)<<animationCountShift)
}

// BurnMap adds a map to the ROM. Its tiles are from NewTile.
func (s *hostCanvas) BurnMap(layers ...LayerSpec) Map {
	if len(layers) == 0 {
		return 0
	}
	count, cells := uint32(s.romLayers()), s.rom.Section(rom.Cells)
	first := claim(&count, len(layers), maxROMLayers, "layers")
	for i := range layers {
		spec := &layers[i]
		spec.check()
		used, size := uint32(rom.Count[Tile](cells)), pagesFor(spec.Columns*spec.Rows)*pageCells
		e := s.chip.newLayerEntry(spec, claim(&used, size, maxROMCells, "cells"))
		e.inROM = 1
		rom.Append(s.rom.Section(rom.Layers), e)
		rom.Append(cells, spec.Tiles...)
		rom.Append(cells, make([]Tile, size-len(spec.Tiles))...)
	}
	return Map(first + 1 | len(layers)<<mapCountShift)
}

// BurnFont adds a font to the ROM.
func (s *hostCanvas) BurnFont(spec FontSpec) Font {
	size, count := spec.check(), uint32(s.romFonts())
	font := 1 + claim(&count, 1, maxROMFonts, "fonts")
	glyphs, pictures := s.rom.Section(rom.Glyphs), s.rom.Section(rom.GlyphBits)
	entries, start := make([]glyphEntry, len(spec.Glyphs)), pictures.Size()
	pictures.Extend(size)
	rom.Append(s.rom.Section(rom.Fonts), spec.store(entries, rom.Count[glyphEntry](glyphs), pictures.Bytes(), start))
	rom.Append(glyphs, entries...)
	return Font(font)
}

// BurnTilesAndPalette adds to the ROM what Insert loads: the chip's tiles and palette as they are now.
func (s *hostCanvas) BurnTilesAndPalette() {
	rom.Append(s.rom.Section(rom.Tiles), s.chip.tiles[1:][:s.chip.tileCount]...)
	rom.Append(s.rom.Section(rom.Palette), s.chip.Palette[:]...)
}
