package trial

import (
	"context"
	"hash/crc32"
	"unsafe"

	"vole/audio"
	"vole/cart/host/console"
	"vole/gfx"
	"vole/machine/replay"
)

// Fingerprints plays a log and returns a checksum for each tick: of the screen,
// the palette, the sound, the saved data and any palettes of the rows. Two ways of
// running a cart agree when these do.
func Fingerprints(ctx context.Context, boot console.Boot, log *replay.Log) (sums []uint32, err error) {
	err = console.Play(ctx, boot, log, log.Len(), nil, func(c console.Console, ticks int) error {
		h, sum := c.Hardware(), crc32.NewIEEE()
		for _, part := range [][]byte{bytesOf(&h.Graphics.Screen), bytesOf(&h.Graphics.Palette), bytesOf(c.Sound()), h.Saved()} {
			sum.Write(part)
		}
		if rows := h.Graphics.Palettes(); len(rows) > 1 {
			for y := range rows {
				sum.Write(bytesOf(&rows[y]))
			}
		}
		if ticks > 0 {
			sums = append(sums, sum.Sum32())
		}
		return nil
	})
	return sums, err
}

func bytesOf[T gfx.Palette | [gfx.Width * gfx.Height]gfx.Color | audio.Block](v *T) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(v)), unsafe.Sizeof(*v))
}
