// Package machine is the console's hardware as one value, and a cart's handle
// on it.
//
// [Hardware] is flat data with fixed-width, little-endian fields and no
// pointers, so a snapshot is a copy and its layout is the memory map that
// [Machine.Peek] and [Machine.Poke] follow:
//
//	0x000000  4 MiB   graphics chip: screen, palette, sprite and map RAM
//	0x400000  9 MiB   sound chip: voices, sequencer, sample RAM
//	0xD00000  64 KiB  registers: clock, chance, input, start values, watches, requests
//	0xD10000  64 KiB  save RAM
//
// A tick is: latch input, Update, Draw, 800 frames of sound. The machine reads
// no clock and does no I/O, so a run is a function of the cart, its [Setup]
// and its [Input].
//
//	func (g *game) Update(m *machine.Machine) {
//		dx, dy := m.Pad(0).Direction()
//		g.x, g.y = g.x+dx, g.y+dy
//		if m.Pad(0).Pressed(machine.A) {
//			g.color = gfx.Color(m.Random().Int(32))
//		}
//	}
package machine
