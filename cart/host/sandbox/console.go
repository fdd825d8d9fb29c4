package sandbox

import (
	"context"
	"errors"
	"io"
	"time"
	"unsafe"

	"vole/audio"
	"vole/cart/host/console"
	"vole/cart/host/stack"
	"vole/gfx"
	"vole/machine"
	"vole/machine/rom"
)

// instance is a running .cart.
type instance struct {
	program     *Program
	module      module
	leastMemory int // bytes
	hardware    *machine.Hardware
	heapStart   uint32 // no lower than this
	blitter     *gfx.Canvas
	world       world
	stopwatch   stopwatch
	watchdog    watchdog
	sampling    sampling
	stacks      stack.Reader
	frames      []console.Frame // a buffer for one stack
	origin      origin
	printed     printer
	question    question
	looked      *console.Snapshot // from before the last look at the game
	sound       audio.Block
	times       console.Times
	fault       error
}

// Boot starts the cart, with [console.TickLimit]. It is a [console.Boot].
func (p *Program) Boot(setup machine.Setup, output io.Writer) (console.Console, error) {
	return p.BootWith(console.Limit(context.Background(), console.TickLimit), setup, output)
}

// BootWith starts the cart under a supervisor.
func (p *Program) BootWith(supervisor console.Supervisor, setup machine.Setup, output io.Writer) (console.Console, error) {
	c := &instance{program: p, world: newWorld(setup.Seed), printed: printer{output: output}}
	var err error
	if c.module, err = p.engine.instantiate(c); err != nil {
		return nil, err
	}
	c.leastMemory = len(c.module.memory())
	c.watchdog.init(c.module, p.globals, supervisor)
	if err := c.start(setup); err != nil {
		c.Close()
		return nil, err
	}
	return c, nil
}

func (c *instance) start(setup machine.Setup) error {
	c.watchdog.start(console.Starting)
	if _, err := c.call(exportInitialize, console.Starting); err != nil {
		return err
	}
	address, err := c.call(exportHardware, console.Starting)
	if err != nil {
		return err
	}
	memory := c.module.memory()
	if int(address)+machine.MemorySize > len(memory) || address%64 != 0 {
		return foreign(errors.New("its hardware is out of place"))
	}
	c.hardware = (*machine.Hardware)(unsafe.Pointer(&memory[address]))
	c.blitter = c.hardware.Graphics.Canvas()
	c.blitter.ReadROM(c.program.rom)
	c.heapStart = address + machine.MemorySize
	c.module.foundHeap(c.heapStart)
	c.hardware.Prepare(setup)
	_, err = c.call(exportStart, console.Starting)
	c.stopStopwatch(0)
	return err
}

// call runs an export, passes on what it printed, and explains its failure.
func (c *instance) call(e export, tick int) (uint32, error) {
	result, err := c.module.call(e)
	c.watchdog.rest()
	if err != nil || c.watchdog.stopped {
		c.fault = c.explain(err, tick)
	}
	c.printed.endTick()
	return result, c.fault
}

func (c *instance) Tick(in machine.Input) error {
	if c.fault != nil {
		return c.fault
	}
	start := c.watchdog.start(int(c.world.Tick))
	c.sampling.beginTick(&c.watchdog)
	c.times, c.origin = console.Times{}, origin{}
	c.hardware.Frame = uint32(c.world.Tick) // whatever the cart poked there
	if c.program.manifest.Format == 1 {
		in = in.Format1()
	}
	c.hardware.Latch(in)
	if _, err := c.call(exportTick, int(c.world.Tick)); err != nil {
		return err
	}
	c.world.Tick++
	c.stopStopwatch(time.Second / machine.TicksPerSecond)
	played := time.Since(start)
	c.hardware.EndTickFrom(c.program.rom, &c.sound)
	c.hardware.Frame = uint32(c.world.Tick)
	c.times.Cart, c.times.Sound = played-c.times.Drawing, time.Since(start)-played
	if c.sampling.sampler != nil {
		c.endSampledTick()
	}
	return nil
}

// runQueue is the import vole.run.
func (c *instance) runQueue([]uint64) {
	if c.blitter == nil {
		panic(errors.New("it draws before it has started"))
	}
	start := time.Now()
	if c.sampling.sampler != nil {
		c.sampleDrawing()
	} else {
		c.blitter.RunQueue(c.watchdog.stop)
	}
	c.times.Drawing += time.Since(start)
}

// readROM is the import vole.rom. What lies past the ROM's end reads as zeros.
func (c *instance) readROM(stack []uint64) {
	c.watchdog.check()
	buffer, data := c.at(stack[0], uint64(uint32(stack[2]))), c.program.file.ROM
	clear(buffer[copy(buffer, data[min(int(uint32(stack[1])), len(data)):]):])
}

func (c *instance) Hardware() *machine.Hardware { return c.hardware }

func (c *instance) ROM() *rom.ROM { return c.program.rom }

func (c *instance) Sound() *audio.Block { return &c.sound }

func (c *instance) Times() console.Times { return c.times }

func (c *instance) SetOutput(output io.Writer) { c.printed.output = output }

func (c *instance) Close() {
	if c.module != nil {
		c.module.close()
	}
	c.module, c.hardware, c.blitter, c.fault = nil, nil, nil, errors.New("the cart is closed")
}
