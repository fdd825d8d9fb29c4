package console

import (
	"hash/crc32"
	"unsafe"

	"vole/audio"
	"vole/gfx"
	"vole/machine"
)

// Fingerprint returns a checksum of what a tick gave: the screen, the palette,
// the sound, the saved data and any palettes of the rows. Two ways of running a
// cart agree when these do. The rest of memory can differ in bytes that are dead.
func Fingerprint(h *machine.Hardware, sound *audio.Block) uint32 {
	sum := crc32.NewIEEE()
	for _, part := range [][]byte{bytesOf(&h.Graphics.Screen), bytesOf(&h.Graphics.Palette), bytesOf(sound), h.Saved()} {
		sum.Write(part)
	}
	if rows := h.Graphics.Palettes(); len(rows) > 1 {
		for y := range rows {
			sum.Write(bytesOf(&rows[y]))
		}
	}
	return sum.Sum32()
}

func bytesOf[T gfx.Palette | [gfx.Width * gfx.Height]gfx.Color | audio.Block](v *T) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(v)), unsafe.Sizeof(*v))
}
