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
	order := make([]int, len(sizes))
	for i, size := range sizes {
		if min(size.X, size.Y) < 1 || max(size.X, size.Y) > MaxSpriteSide {
			panic(invalid("a picture can't be #×#: its sides are 1 to # pixels", size.X, size.Y, MaxSpriteSide))
		}
		order[i] = i
	}
	// With the widest strides first, every shelf starts on a whole row of its own stride.
	slices.SortStableFunc(order, func(i, j int) int {
		a, b := sizes[i], sizes[j]
		return cmp.Or(kernel.StrideFor(b.X)-kernel.StrideFor(a.X), b.Y-a.Y, b.X-a.X)
	})
	type shelf struct{ next, end, stride int } // the free part of its top row
	var open []shelf
	sprites, used := make([]Sprite, len(sizes)), 0
	for _, i := range order {
		w, h := sizes[i].X, sizes[i].Y
		stride := kernel.StrideFor(w)
		at := slices.IndexFunc(open, func(s shelf) bool { return s.stride == stride && s.end-s.next >= w })
		if at < 0 {
			const mostOpen = 64 // which keeps the search short
			open = append(open[max(len(open)+1-mostOpen, 0):], shelf{used, used + stride, stride})
			at, used = len(open)-1, used+h*stride
		}
		if used > maxROMPixels {
			panic(full("the pictures, laid out in rows, need more than the # MiB that a ROM has for them", maxROMPixels>>20))
		}
		sprites[i] = keyed(i, Sprite(kernel.NewSprite(open[at].next, stride, w, h)))
		open[at].next += w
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

// Row returns a row of a sprite's pixels in a ROM that is being made, for the packer to fill.
func (sp hostSprite) Row(r *rom.ROM, y int) []byte {
	place := kernel.Sprite(sp)
	return r.Section(rom.Pixels).Bytes()[kernel.Margin+place.Start()+y*place.Stride():][:place.Width()]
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
