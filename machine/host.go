package machine

import (
	"errors"
	"strconv"
	"unsafe"

	"vole/audio"
	"vole/gfx"
)

// This file has what the console and its tools call, and games don't. These are
// ordinary methods. Their receivers are spelt through unexported aliases, which
// keeps them out of go doc, where a game's maker would have to read past them.
type (
	hostMachine  = Machine
	hostHardware = Hardware
	hostSetup    = Setup
)

// Boot returns a machine that has just been switched on, and draws at once.
func (s hostSetup) Boot() *Machine {
	h := new(Hardware)
	h.Prepare(s)
	h.powerOn()
	return &Machine{h, h.Graphics.Canvas()}
}

// BootQueued switches on prepared hardware whose drawing is queued, as in a
// .cart. The machine calls run to have the host empty the queue.
func (h *hostHardware) BootQueued(run func()) *Machine {
	h.powerOn()
	return &Machine{h, h.Graphics.QueuedCanvas(run)}
}

func (h *Hardware) powerOn() {
	h.Graphics.PowerOn()
	h.Audio.PowerOn()
}

// Hardware returns the machine's state. Queued drawing isn't in it yet.
func (m *hostMachine) Hardware() *Hardware { return m.hardware }

// game is a cart.Game, which this package can't import.
type game interface {
	Update(*Machine)
	Draw(*gfx.Canvas)
}

// Step is the game's part of a tick, between Latch and EndTick.
func (m *hostMachine) Step(g game) {
	m.hardware.Graphics.BeginTick(m.Frame())
	g.Update(m)
	g.Draw(m.screen)
}

// Bytes returns the hardware as its memory map.
func (h *hostHardware) Bytes() []byte { return (*[MemorySize]byte)(unsafe.Pointer(h))[:] }

// Prepare writes what a run starts from into zeroed hardware. It cuts off what
// Setup.Check would refuse.
func (h *hostHardware) Prepare(setup Setup) {
	h.Seed, h.Random = setup.Seed, Random{setup.Seed}
	h.SaveLength = uint32(copy(h.SaveRAM[:], setup.Save))
	rest := h.Values[:]
	for _, value := range setup.Values {
		rest = rest[copy(rest, value+"\x00"):]
	}
}

// Latch starts a tick with the given input.
func (h *hostHardware) Latch(in Input) { h.Previous, h.Input = h.Input, in }

// EndTick renders the tick's sound and counts the tick.
func (h *hostHardware) EndTick(sound *audio.Block) {
	h.Audio.Render(sound)
	h.Frame++
}

// Saved returns the part of save RAM that is in use.
func (h *hostHardware) Saved() []byte { return h.SaveRAM[:min(h.SaveLength, SaveSize)] }

// Check reports what the hardware can't hold.
func (s hostSetup) Check() error {
	if len(s.Save) > SaveSize {
		return errors.New("the saved data is larger than the 64 KiB of save RAM")
	}
	size := 0
	for _, value := range s.Values {
		name, _, found := cutValue([]byte(value))
		if !found || len(name) == 0 || len(zeroTerminated([]byte(value))) != len(value) {
			return errors.New("the start value " + strconv.Quote(value) + " isn't of the form name=value")
		}
		size += len(value) + 1
	}
	if size > ValuesSize {
		return errors.New("the start values take " + strconv.Itoa(size) + " bytes; there is room for " + strconv.Itoa(ValuesSize))
	}
	return nil
}

// Text returns the name and the value. The name of an unused register is "".
func (w *watch) Text() (name, value string) {
	return string(zeroTerminated(w.Name[:])), string(zeroTerminated(w.Value[:]))
}
