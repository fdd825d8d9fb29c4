package sandbox

import (
	"encoding/binary"
	"errors"
	"slices"
	"time"

	"vole/cart/host/wasm"
)

const (
	wasi        = "wasi_snapshot_preview1"
	programName = "cart\x00"

	success       = 0
	badDescriptor = 8
	invalid       = 28
)

// A hostFunction takes its arguments from stack, and leaves its result in stack[0].
type hostFunction struct {
	arguments int // that it uses; at most four
	results   string
	run       func(c *instance, stack []uint64)
}

// system adapts a WASI call, which returns an error number.
func system(arguments int, call func(c *instance, stack []uint64) uint64) hostFunction {
	return hostFunction{arguments, wasm.I32, func(c *instance, stack []uint64) {
		c.watchdog.check()
		stack[0] = call(c, stack)
	}}
}

// lookUp returns the host's side of an import. Any WASI call but these fails, as there are no files.
func lookUp(imported wasm.Import) (hostFunction, bool) {
	switch imported.Module + "." + imported.Name {
	case "vole.run":
		return hostFunction{0, "", (*instance).runQueue}, true
	case "vole.rom":
		return hostFunction{3, "", (*instance).readROM}, true
	case "vole.request":
		return hostFunction{2, wasm.I32, (*instance).readRequest}, true
	case "vole.answer":
		return hostFunction{2, "", (*instance).takeAnswer}, true
	case "vole.poll":
		return hostFunction{2, "", (*instance).poll}, true
	case wasi + ".proc_exit":
		return hostFunction{1, "", func(_ *instance, stack []uint64) { panic(exit(stack[0])) }}, true
	case wasi + ".args_sizes_get":
		return system(2, func(c *instance, stack []uint64) uint64 { return c.putSizes(stack, 1, len(programName)) }), true
	case wasi + ".args_get":
		return system(2, (*instance).putArguments), true
	case wasi + ".environ_sizes_get":
		return system(2, func(c *instance, stack []uint64) uint64 { return c.putSizes(stack, 0, 0) }), true
	case wasi + ".environ_get", wasi + ".sched_yield":
		return system(0, func(*instance, []uint64) uint64 { return success }), true
	case wasi + ".clock_time_get":
		return system(3, (*instance).putTime), true
	case wasi + ".random_get":
		return system(2, (*instance).putRandom), true
	case wasi + ".fd_write":
		return system(4, (*instance).write), true
	case wasi + ".poll_oneoff":
		return system(4, (*instance).sleep), true
	}
	return system(0, func(*instance, []uint64) uint64 { return badDescriptor }), imported.Module == wasi
}

// at returns the cart's memory at a 32-bit address, and stops a cart that points outside it.
func (c *instance) at(address, length uint64) []byte {
	memory, start := c.module.memory(), uint64(uint32(address))
	if start+length > uint64(len(memory)) {
		panic(errors.New("it passed the console an address outside its memory"))
	}
	return memory[start : start+length]
}

func (c *instance) put32(address uint64, n int) {
	binary.LittleEndian.PutUint32(c.at(address, 4), uint32(n))
}

func (c *instance) putSizes(stack []uint64, count, size int) uint64 {
	c.put32(stack[0], count)
	c.put32(stack[1], size)
	return success
}

func (c *instance) putArguments(stack []uint64) uint64 {
	c.put32(stack[0], int(stack[1]))
	copy(c.at(stack[1], uint64(len(programName))), programName)
	return success
}

func (c *instance) putTime(stack []uint64) uint64 {
	const wallClock = 0
	var now time.Duration
	switch {
	case c.program.manifest.Format == 1: // it has one clock for both, which no work moves
		now = c.world.monotonicClock(0)
	case uint32(stack[0]) == wallClock:
		now = c.world.wallClock(c.worked())
	default:
		now = c.world.monotonicClock(c.worked())
	}
	binary.LittleEndian.PutUint64(c.at(stack[2], 8), uint64(now))
	return success
}

func (c *instance) putRandom(stack []uint64) uint64 {
	for rest := c.at(stack[0], uint64(uint32(stack[1]))); len(rest) > 0 && !c.watchdog.stopped; {
		var word [8]byte
		binary.LittleEndian.PutUint64(word[:], c.world.Random.Uint64())
		rest = rest[copy(rest, word[:]):]
	}
	return success
}

// write takes standard output and standard error.
func (c *instance) write(stack []uint64) uint64 {
	const maxPieces = 16 // Go writes one
	descriptor, pieces := uint32(stack[0]), uint64(uint32(stack[2]))
	if descriptor != 1 && descriptor != 2 || pieces > maxPieces {
		return badDescriptor
	}
	total := 0
	for piece := range slices.Chunk(c.at(stack[1], 8*pieces), 8) {
		text := c.at(uint64(binary.LittleEndian.Uint32(piece)), uint64(binary.LittleEndian.Uint32(piece[4:])))
		c.printed.write(text)
		total += len(text)
	}
	c.put32(stack[3], total)
	return success
}

// sleep serves poll_oneoff for one clock, by moving the cart's time on.
func (c *instance) sleep(stack []uint64) uint64 {
	const subscriptionSize, kindOffset, timeoutOffset, eventSize = 48, 8, 24, 32
	subscription := c.at(stack[0], subscriptionSize)
	if uint32(stack[2]) != 1 || subscription[kindOffset] != 0 {
		return invalid
	}
	c.world.Slept += time.Duration(binary.LittleEndian.Uint64(subscription[timeoutOffset:]))
	event := c.at(stack[1], eventSize)
	clear(event[copy(event, subscription[:kindOffset]):])
	c.put32(stack[3], 1)
	return success
}
