package machine

import (
	"reflect"
	"strconv"
	"strings"

	"vole/audio"
	"vole/gfx"
	"vole/machine/rom"
)

// The handle of an asset is its place in the ROM, which changes as assets come
// and go. So a save holds the asset's name instead. Where the handle is only
// derived from the asset's own, a bar and some numbers follow:
//
//	"hero|0 16 8 8"      a sprite's Part
//	"hero|0 16 8 8 255"  the same with another key, or -1 for none
//	"bat/fly|1"          an animation's Once, or 0 for Looped
//	"dungeon#12|4"       a tile's flips
//
// A handle that is no asset's is saved as its number, but a sprite's as "|" and
// its number: a bare number there is from a .cart of format 1, where assets were in RAM.
type handles struct {
	*Machine
	// numberTiles saves room, where a value holds a whole map.
	numberTiles bool
}

func kindOf(t reflect.Type) (kind rom.Kind, isHandle bool) {
	switch t {
	case reflect.TypeFor[gfx.Sprite]():
		return rom.Sprite, true
	case reflect.TypeFor[gfx.Animation]():
		return rom.Animation, true
	case reflect.TypeFor[gfx.Map]():
		return rom.Map, true
	case reflect.TypeFor[gfx.Layer]():
		return rom.Layer, true
	case reflect.TypeFor[gfx.Tile]():
		return rom.Tile, true
	case reflect.TypeFor[gfx.Font]():
		return rom.Font, true
	case reflect.TypeFor[audio.Sound]():
		return rom.Sound, true
	}
	return 0, false
}

// Has reports whether a type is that of a handle.
func (handles) Has(t reflect.Type) bool {
	_, isHandle := kindOf(t)
	return isHandle
}

// Name returns the text that a handle is saved as, unless that is its number.
func (h handles) Name(t reflect.Type, handle uint64) (text string, named bool) {
	kind, isHandle := kindOf(t)
	if !isHandle || handle == 0 || kind == rom.Tile && h.numberTiles {
		return "", false
	}
	if name, found := h.cartridge.NameOf(kind, handle); found {
		return name, true
	}
	switch kind {
	case rom.Sprite:
		return h.spriteName(gfx.Sprite(handle)), true
	case rom.Animation:
		a := gfx.Animation(handle)
		if a == a.Once() {
			return h.derived(kind, uint64(a.Looped()), 1)
		}
		return h.derived(kind, uint64(a.Once()), 0)
	case rom.Tile:
		return h.derived(kind, uint64(gfx.Tile(handle).Unflipped()), int(gfx.Tile(handle)/gfx.FlipDiagonal))
	}
	return "", false
}

func (h handles) spriteName(sp gfx.Sprite) string {
	whole, x, y := h.screen.Whole(sp)
	numbers := []int{x, y, sp.Width(), sp.Height()}
	if whole.Part(x, y, sp.Width(), sp.Height()) != sp {
		key, keyed := sp.Key()
		numbers = append(numbers, int(key))
		if !keyed {
			numbers[4] = -1
		}
	}
	if text, named := h.derived(rom.Sprite, uint64(whole), numbers...); named {
		return text
	}
	return "|" + strconv.FormatInt(int64(sp), 10)
}

// derived returns the name of an asset, with a bar and some numbers.
func (h handles) derived(kind rom.Kind, handle uint64, numbers ...int) (text string, named bool) {
	text, named = h.cartridge.NameOf(kind, handle)
	separator := "|"
	for _, number := range numbers {
		text, separator = text+separator+strconv.Itoa(number), " "
	}
	return text, named
}

// Find returns the handle that was saved as a text, and whether the cart still has that asset.
func (h handles) Find(t reflect.Type, text string) (handle uint64, found bool) {
	kind, isHandle := kindOf(t)
	if !isHandle {
		return 0, false
	}
	handle, found = h.cartridge.Find(kind, text)
	bar := strings.LastIndexByte(text, '|')
	if found || bar < 0 {
		return handle, found
	}
	var numbers []int
	for rest := text[bar+1:]; rest != ""; {
		var word string
		word, rest, _ = strings.Cut(rest, " ")
		number, _ := strconv.Atoi(word) // only a damaged save has anything else, and any handle is safe
		numbers = append(numbers, number)
	}
	handle, found = h.cartridge.Find(kind, text[:bar])
	switch {
	case kind == rom.Sprite && bar == 0 && len(numbers) == 1:
		return uint64(numbers[0]), true
	case kind == rom.Sprite && len(numbers) >= 4:
		return uint64(spritePart(gfx.Sprite(handle), numbers)), found
	case len(numbers) != 1:
	case kind == rom.Animation && numbers[0] == 0:
		return uint64(gfx.Animation(handle).Looped()), found
	case kind == rom.Animation:
		return uint64(gfx.Animation(handle).Once()), found
	case kind == rom.Tile:
		return uint64(gfx.Tile(handle) | gfx.Tile(numbers[0])*gfx.FlipDiagonal), found
	}
	return 0, false
}

func spritePart(whole gfx.Sprite, numbers []int) gfx.Sprite {
	part := whole.Part(numbers[0], numbers[1], numbers[2], numbers[3])
	switch {
	case len(numbers) == 4:
		return part
	case numbers[4] < 0:
		return part.Opaque()
	}
	return part.Keyed(gfx.Color(numbers[4]))
}

// Renumber returns the handle that was saved as a bare number. The ROM numbers
// all but sprites as format 1 did, and lists what its sprites were then.
func (h handles) Renumber(t reflect.Type, number uint64) uint64 {
	if t == reflect.TypeFor[gfx.Sprite]() {
		if handle, found := h.cartridge.Find(rom.FormatOneSprite, strconv.FormatUint(uint64(gfx.Sprite(number).Opaque()), 10)); found {
			return handle
		}
	}
	return number
}
