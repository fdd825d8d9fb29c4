// Package gfx is Vole's graphics chip: a 320×240 screen of one byte a pixel, a
// palette of 256 colours, sprite RAM, map RAM, and a blitter that draws from
// those and from the cartridge's ROM.
//
// A game draws through a [Canvas]:
//
//	s.Clear(gfx.Navy)
//	s.Camera(hero.X-gfx.Width/2, 0)
//	s.Map(level, 0, 0)
//	s.SpriteWith(s.FrameAt(run, ticks), hero.X, hero.Y, gfx.Options{FlipX: facingLeft})
//	s.Camera(0, 0)
//	s.Text("Press "+gfx.ButtonA+" to jump", 8, 8, gfx.White)
//
// # Contract
//
//   - Coordinates are pixels, x to the right and y down. Angles are radians, clockwise.
//   - Drawing clips and never fails. What is partly off the screen is a crop of the
//     whole, and takes time in proportion to what shows. Coordinates beyond ±2^40
//     count as ±2^40.
//   - The screen, the palette and RAM keep their contents. The drawing state (camera,
//     clip, transform, line width, fill, blend) starts afresh at each tick.
//   - [Sprite], [Animation], [Tile], [Map], [Layer], [Font], [Table] and [Blend] are
//     plain numbers, whose zero value is always safe to use. The New methods make
//     them, and panic with an [*Error] when the chip is full; see [Try].
//   - The chip computes in integers, so every processor draws the same pixels.
//
// The chip has no alpha channel, smoothing or depth buffer.
//
// # Inside
//
// A [Chip] is flat memory. A Canvas turns each call into a command in that memory,
// which the blitter (the blit files) carries out: at once for a test or a tool,
// or later and in batches for a game, which in a .cart is on the host. The blitter
// trusts no byte of the chip or of the ROM. docs/graphics.md has the memory map and the commands.
package gfx
