// Package rom is the cartridge's ROM: a cart's assets, in the form that the chips
// draw and play them from. Games don't import it.
//
// A ROM is a header and some sections. Each chip knows the records in its own
// sections, and this package knows the names. docs/rom.md has the layout.
//
// A ROM never changes and is no part of the hardware, so snapshots leave it out
// and consoles share it. It may hold any bytes: whatever lies outside a section
// reads as zeros, and the chips check each record that they use.
//
// The host, and a cart that is linked in, hold the ROM as a slice. Inside a
// .cart it isn't in memory at all. There the few things that the cart itself
// looks at, such as the cells of a map, come from the host through small caches.
package rom
