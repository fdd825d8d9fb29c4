//go:build bench

package main

// #cgo pkg-config: sdl2 allegro
// #cgo CFLAGS: -O2
// #include <stdlib.h>
// #include "peers.h"
import "C"

import (
	"errors"
	"unsafe"

	"vole/gfx"
)

// An item is one thing to draw. It has the layout of item in peers.h.
type item struct{ x, y, sprite, x1, y1, x2, y2 int32 }

// A call is one way that a peer draws something.
type call struct {
	peer string
	id   C.call
}

var (
	sdlSprite        = call{"SDL2", C.SDL_SPRITE}
	sdlSwapped       = call{"SDL2", C.SDL_SWAPPED}
	sdlRect          = call{"SDL2", C.SDL_RECT}
	rendererRect     = call{"SDL2 renderer", C.RENDERER_RECT}
	rendererTriangle = call{"SDL2 renderer", C.RENDERER_TRIANGLE}
	rendererLine     = call{"SDL2 renderer", C.RENDERER_LINE}
	allegroSprite    = call{"Allegro", C.ALLEGRO_SPRITE}
	allegroRLE       = call{"Allegro", C.ALLEGRO_RLE}
	allegroFlipped   = call{"Allegro", C.ALLEGRO_FLIPPED}
	allegroSwapped   = call{"Allegro", C.ALLEGRO_SWAPPED}
	allegroScaled    = call{"Allegro", C.ALLEGRO_SCALED}
	allegroRotated   = call{"Allegro", C.ALLEGRO_ROTATED}
	allegroRect      = call{"Allegro", C.ALLEGRO_RECT}
	allegroCircle    = call{"Allegro", C.ALLEGRO_CIRCLE}
	allegroTriangle  = call{"Allegro", C.ALLEGRO_TRIANGLE}
	allegroLine      = call{"Allegro", C.ALLEGRO_LINE}
	allegroText      = call{"Allegro", C.ALLEGRO_TEXT}
	bothMixed        = call{"both", C.ALLEGRO_MIXED}
	libcClear        = call{"memset", C.LIBC_CLEAR}
)

// threadTime leaves out the time in which other programs had the processor.

func openPeers() error {
	if C.peers_open() != 0 {
		return errors.New("SDL2 or Allegro can't make an 8-bit surface")
	}
	return nil
}

func setPeerSprite(i, w, h int, pix []gfx.Color) {
	C.peers_sprite(C.int(i), C.int(w), C.int(h), (*C.uint8_t)(unsafe.Pointer(&pix[0])))
}

func (c call) draw(items []item, w, h int, text string) {
	cText := C.CString(text)
	defer C.free(unsafe.Pointer(cText))
	C.peers_draw(c.id, (*C.item)(unsafe.Pointer(&items[0])), C.int(len(items)), C.int(w), C.int(h), cText)
}

func sdlBounce(count int) { C.peers_bounce(C.int(count)) }
