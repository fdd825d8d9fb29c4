package sandbox

import "vole/cart/host/console"

// An engine has compiled a cart's code. There are two, each in the files that
// bear its name and each with a function compile: wazero, and a browser's own.
type engine interface {
	// instantiate returns a fresh module, whose imports lead to c.
	instantiate(c *instance) (module, error)
}

// A module is a cart's code with its memory and globals.
type module interface {
	// call runs an export, and returns its result if it has one. An import that
	// panics with an error ends the call with that error.
	call(export) (uint32, error)
	// memory returns all of the module's memory, which never moves.
	memory() []byte
	// capture copies the memory, as [console.Capture] does.
	capture(base *console.Snapshot) *console.Snapshot
	// restore gives the memory a snapshot's contents and length, which is no less
	// than it started with. The globals are then the caller's to set.
	restore(*console.Snapshot) error
	global(index int) uint64
	setGlobal(index int, value uint64)
	// foundHeap tells the address above which goroutines have their stacks.
	foundHeap(start uint32)
	close()
}

// An export is a function that every cart has.
type export int

const (
	exportInitialize export = iota
	exportHardware
	exportStart
	exportTick
	exportInspect // only from format 2 on
)

var exportNames = [...]string{"_initialize", "vole_hardware", "vole_start", "vole_tick", "vole_inspect"}
