package machine

import (
	"vole/audio"
	"vole/gfx"
	"vole/machine/rom"
)

// Machine is a cart's handle on the hardware.
type Machine struct {
	hardware  *Hardware
	screen    *gfx.Canvas
	cartridge *rom.ROM
	chosen    menuItem // in this tick
	watched   []byte   // a buffer for Watch
}

// New returns a machine that has just been switched on, with no saved data.
func New(seed uint64) *Machine { return Setup{Seed: seed}.Boot() }

// Screen returns the canvas that draws on the screen.
func (m *Machine) Screen() *gfx.Canvas { return m.screen }

// Audio returns the sound chip.
func (m *Machine) Audio() *audio.Chip { return &m.hardware.Audio }

// Play starts a sound as an effect.
func (m *Machine) Play(sound audio.Sound) { m.hardware.Audio.Play(sound) }

// Music starts a song, in place of the one that is playing.
func (m *Machine) Music(song audio.Sound) { m.hardware.Audio.Music(song) }

// Frame returns the number of ticks completed: 0 during the first.
func (m *Machine) Frame() int { return int(m.hardware.Frame) }

// Random returns the machine's source of chance, which follows the seed.
func (m *Machine) Random() *Random { return &m.hardware.Random }

// Screenshot asks the console to save the screen at the end of this tick. The
// console grants a limited number, and none without a window.
func (m *Machine) Screenshot() { m.hardware.Screenshots++ }

// Peek returns the byte at an address of the memory map, or 0 outside it.
func (m *Machine) Peek(address int) byte {
	if p := m.at(address); p != nil {
		return *p
	}
	return 0
}

// Poke writes a byte at an address of the memory map. Outside it, it does nothing.
func (m *Machine) Poke(address int, value byte) {
	if p := m.at(address); p != nil {
		*p = value
	}
}

func (m *Machine) at(address int) *byte {
	if uint(address) >= MemorySize {
		return nil
	}
	if address < AudioAddress {
		m.screen.Flush()
	}
	return &m.hardware.Bytes()[address]
}
