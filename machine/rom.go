package machine

import (
	"vole/audio"
	"vole/machine/rom"
)

// Insert gives the machine a cart's ROM, unless it has that one or r is nil.
//
// The console inserts it before it calls New. The generated assets.Load does so
// too, for a machine that a test has made by itself.
func (m *hostMachine) Insert(r *rom.ROM) {
	switch {
	case r == nil || r == m.cartridge:
	case m.cartridge != rom.None():
		panic("assets.Load: the machine has the assets of another cart already")
	case m.Audio().Usage().Sounds > 0 || !m.screen.Insert(r) || !m.Audio().Insert(r):
		panic("assets.Load: call it before making any tile, animation, map, font or sound on a machine from machine.New")
	default:
		m.cartridge = r
	}
}

// ROM returns the ROM that has been inserted, or an empty one.
func (m *hostMachine) ROM() *rom.ROM { return m.cartridge }

// EndTickFrom is EndTick for the hardware inside a .cart, which is given its ROM by the host.
func (h *hostHardware) EndTickFrom(r *rom.ROM, sound *audio.Block) {
	h.Audio.RenderFrom(r, sound)
	h.Frame++
}
