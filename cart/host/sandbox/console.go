package sandbox

import (
	"context"
	"errors"
	"io"
	"time"
	"unsafe"

	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/api"
	"github.com/tetratelabs/wazero/experimental"

	"vole/audio"
	"vole/cart/host/console"
	"vole/cart/host/wasm"
	"vole/gfx"
	"vole/machine"
)

// instance is a running .cart.
type instance struct {
	program   *Program
	ctx       context.Context // carries the instance to the imports
	module    api.Module
	memory    *linearMemory
	globals   []api.MutableGlobal
	tick      api.Function
	hardware  *machine.Hardware
	heapStart uint32 // no lower than this
	blitter   *gfx.Canvas
	world     world
	watchdog  watchdog
	printed   printer
	sound     audio.Block
	times     console.Times
	fault     error
}

type instanceKey struct{}

// Boot starts the cart. It is a [console.Boot].
func (p *Program) Boot(setup machine.Setup, output io.Writer) (console.Console, error) {
	memory, err := newMemory()
	if err != nil {
		return nil, err
	}
	c := &instance{program: p, memory: memory, world: newWorld(setup.Seed), printed: printer{output: output}}
	c.ctx = context.WithValue(experimental.WithMemoryAllocator(context.Background(), memory), instanceKey{}, c)
	if err := c.start(setup); err != nil {
		c.Close()
		return nil, err
	}
	return c, nil
}

// instantiate gives the cart a new module, with memory at its least size.
func (c *instance) instantiate() error {
	p := c.program
	module, err := p.runtime.InstantiateModule(c.ctx, p.module, wazero.NewModuleConfig().WithName("").WithStartFunctions())
	if err != nil {
		return foreign(err)
	}
	c.closeModule()
	c.module, c.globals = module, nil
	for i := range p.globals + 1 {
		c.globals = append(c.globals, c.module.ExportedGlobal(wasm.GlobalName(i)).(api.MutableGlobal))
	}
	c.tick = c.module.ExportedFunction("vole_tick")
	c.watchdog.init(c.globals[p.globals])
	return nil
}

func (c *instance) closeModule() {
	if c.module != nil {
		_ = c.module.Close(c.ctx) // it has no files to close
	}
}

func (c *instance) start(setup machine.Setup) error {
	if err := c.instantiate(); err != nil {
		return err
	}
	c.watchdog.start()
	var address [1]uint64
	if err := c.call(c.module.ExportedFunction("_initialize"), nil, console.Starting); err != nil {
		return err
	}
	if err := c.call(c.module.ExportedFunction("vole_hardware"), address[:], console.Starting); err != nil {
		return err
	}
	bytes, inside := c.module.Memory().Read(uint32(address[0]), machine.MemorySize)
	if !inside || address[0]%64 != 0 {
		return foreign(errors.New("its hardware is out of place"))
	}
	c.hardware = (*machine.Hardware)(unsafe.Pointer(&bytes[0]))
	c.blitter = c.hardware.Graphics.Canvas()
	c.heapStart = uint32(address[0]) + machine.MemorySize
	c.hardware.Prepare(setup)
	return c.call(c.module.ExportedFunction("vole_start"), nil, console.Starting)
}

// call runs an export, passes on what it printed, and explains its failure.
func (c *instance) call(export api.Function, results []uint64, tick int) error {
	if err := export.CallWithStack(c.ctx, results); err != nil || c.watchdog.late {
		c.fault = c.explain(err, tick)
	}
	c.printed.endTick()
	return c.fault
}

func (c *instance) Tick(in machine.Input) error {
	if c.fault != nil {
		return c.fault
	}
	start := c.watchdog.start()
	c.times = console.Times{}
	c.hardware.Frame = uint32(c.world.tick) // whatever the cart poked there
	c.hardware.Latch(in)
	if err := c.call(c.tick, nil, c.world.tick); err != nil {
		return err
	}
	c.world.tick++
	played := time.Since(start)
	c.hardware.EndTick(&c.sound)
	c.hardware.Frame = uint32(c.world.tick)
	c.times.Cart, c.times.Sound = played-c.times.Drawing, time.Since(start)-played
	return nil
}

// runQueue is the import vole.run.
func (c *instance) runQueue([]uint64) {
	if c.blitter == nil {
		panic(errors.New("it draws before it has started"))
	}
	start := time.Now()
	c.blitter.RunQueue(c.watchdog.stop)
	c.times.Drawing += time.Since(start)
}

func (c *instance) Hardware() *machine.Hardware { return c.hardware }

func (c *instance) Sound() *audio.Block { return &c.sound }

func (c *instance) Times() console.Times { return c.times }

func (c *instance) SetOutput(output io.Writer) { c.printed.output = output }

func (c *instance) Close() {
	c.closeModule()
	c.memory.close()
	c.module, c.hardware, c.blitter, c.fault = nil, nil, nil, errors.New("the cart is closed")
}

// state is what a snapshot holds beside linear memory.
type state struct {
	program *Program
	globals []uint64
	world   world
}

func (s *state) Size() int { return 8 * len(s.globals) }

// bytes returns all of linear memory.
func (c *instance) bytes() []byte { return c.memory.reserved[:c.module.Memory().Size()] }

func (c *instance) Snapshot(base *console.Snapshot) *console.Snapshot {
	if c.fault != nil {
		return nil
	}
	saved := &state{program: c.program, world: c.world}
	for _, global := range c.globals {
		saved.globals = append(saved.globals, global.Get())
	}
	snapshot := console.Capture(c.bytes(), base)
	snapshot.State = saved
	return snapshot
}

func (c *instance) Restore(snapshot *console.Snapshot) error {
	saved, ok := snapshot.State.(*state)
	if !ok || saved.program != c.program {
		return errors.New("the snapshot is of another cart")
	}
	used := max(len(c.bytes()), snapshot.Len())
	// A module's memory can't shrink, and if it stayed large the cart would meet its limit early.
	if used > snapshot.Len() {
		if err := c.instantiate(); err != nil {
			return err
		}
	}
	c.module.Memory().Grow(uint32((snapshot.Len() - len(c.bytes())) / wasmPage))
	snapshot.CopyTo(c.memory.reserved[:used])
	for i, global := range c.globals {
		global.Set(saved.globals[i])
	}
	c.world, c.fault = saved.world, nil
	return nil
}
