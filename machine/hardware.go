package machine

import (
	"unsafe"

	"vole/audio"
	"vole/gfx"
)

// TicksPerSecond is the console's clock rate.
const TicksPerSecond = 60

// The memory map.
const (
	ScreenAddress    = 0x000000 // the graphics chip starts with the screen
	AudioAddress     = 0x400000
	RegistersAddress = 0xD00000
	SaveAddress      = 0xD10000
	MemorySize       = 0xD20000

	SaveSize = MemorySize - SaveAddress
)

// Hardware is every byte of the console's state. In a .cart it is the cart's
// to write, so its methods hold for any contents.
type Hardware struct {
	Graphics gfx.Chip
	Audio    audio.Chip
	registers
	_       [SaveAddress - RegistersAddress - unsafe.Sizeof(registers{})]byte
	SaveRAM [SaveSize]byte
}

// registers are the part of the hardware that belongs to neither chip.
type registers struct {
	Frame       uint32 // ticks completed
	Stores      uint32 // counts saves; a change asks the console to keep save RAM
	SaveLength  uint32 // bytes of save RAM in use
	Screenshots uint32 // counts requests for a screenshot
	Seed        uint64
	Random      Random
	_           [0xE0]byte
	Input       Input // this tick's
	_           [0x100 - unsafe.Sizeof(Input{})]byte
	Previous    Input // the last tick's
	_           [0xE00 - unsafe.Sizeof(Input{})]byte
	Values      [ValuesSize]byte // start values, each as name=value and a zero byte
	Watches     [MaxWatches]watch
	Requests    requests
	_           [0x1000 - unsafe.Sizeof(requests{})]byte
	watchRests  [MaxWatches]watchRest
}

// zeroTerminated returns the text in a register, up to its first zero byte.
func zeroTerminated(register []byte) []byte {
	for i, b := range register {
		if b == 0 {
			return register[:i]
		}
	}
	return register
}
