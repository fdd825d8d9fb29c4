//go:build wasip1

package guest

import (
	"unsafe"

	"vole/cart"
	"vole/cart/host/settle"
	"vole/machine"
	"vole/machine/rom"
)

// alignment lets the host's vector kernels work on whole cache lines.
const alignment = 4096

// A wasm instance is one console, and its exports have no other place for it.
var (
	memory  [machine.MemorySize + alignment]byte // outside the heap, where it would delay the garbage collector
	start   cart.New
	console *machine.Machine
	game    cart.Game
	others  settle.Goroutines
)

// Register names the cart. The generated main package calls it from init.
func Register(s cart.New) { start = s }

//go:wasmimport vole run
func runQueue()

//go:wasmimport vole poll
func poll(function, block uint32)

// Hardware returns the address of the hardware.
//
//go:wasmexport vole_hardware
func Hardware() unsafe.Pointer {
	return unsafe.Pointer(&memory[-uintptr(unsafe.Pointer(&memory))%alignment])
}

// Start powers the chips on and starts the game.
//
//go:wasmexport vole_start
func Start() {
	poll(0, 0) // keeps the import, which the sandbox's countdown calls
	console = (*machine.Hardware)(Hardware()).BootQueued(runQueue)
	console.Insert(rom.Beside(0))
	noteVariables()
	game = start(console)
	if game == nil {
		panic("New returned no game")
	}
	console.Screen().Flush()
}

// Tick runs the game's part of a tick.
//
//go:wasmexport vole_tick
func Tick() {
	console.Step(game)
	others.Run()
	console.Screen().Flush()
}
