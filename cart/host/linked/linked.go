// Package linked runs a cart that is compiled into the program: the built-in
// carts, tests and debuggers.
//
// Nothing confines such a cart, and nothing can stop its endless loop. It has
// snapshots if its state is plain data: no functions, channels or package-level
// variables that change.
package linked

import (
	"fmt"
	"io"
	"reflect"
	"runtime"
	"runtime/debug"
	"strings"
	"time"

	"vole/audio"
	"vole/cart"
	"vole/cart/host/console"
	"vole/cart/host/settle"
	"vole/cart/host/state"
	"vole/gfx"
	"vole/machine"
	"vole/machine/rom"
)

// Console is a running linked-in cart.
type Console struct {
	machine *machine.Machine
	start   cart.New
	game    cart.Game
	state   *state.State // nil until it is needed
	sound   audio.Block
	times   console.Times
	fault   error

	alone      bool // on its core, so that its goroutines can be run in their tick
	spawned    bool // it has started a goroutine
	goroutines settle.Goroutines
}

// Boot returns the function that starts a cart.
func Boot(start cart.New) console.Boot {
	return func(setup machine.Setup, _ io.Writer) (console.Console, error) {
		c, err := New(start, setup)
		if err != nil {
			return nil, err
		}
		return c, nil
	}
}

// New starts a cart that has no goroutines of its own.
func New(start cart.New, setup machine.Setup) (*Console, error) {
	return newConsole(start, setup, false)
}

// NewAlone starts any cart, in a program that is there for it: a test, or the
// debugger's. From then on that program runs on one core, as a .cart does, and
// the cart's goroutines run after Draw.
func NewAlone(start cart.New, setup machine.Setup) (*Console, error) {
	runtime.GOMAXPROCS(1)
	return newConsole(start, setup, true)
}

func newConsole(start cart.New, setup machine.Setup, alone bool) (c *Console, err error) {
	c = &Console{machine: setup.Boot(), start: start, alone: alone}
	if !alone { // a debugger shows each call's pixels as it steps over it
		c.machine.Screen().Batch()
	}
	before := runtime.NumGoroutine()
	defer c.catch(console.Starting, &err)
	c.machine.Insert(rom.Beside(reflect.ValueOf(start).Pointer()))
	c.game = start(c.machine)
	c.machine.Screen().Flush()
	if c.game == nil {
		panic("New returned no game")
	}
	c.spawned = runtime.NumGoroutine() > before
	return c, nil
}

// catch turns a panic into a fault.
func (c *Console) catch(tick int, err *error) {
	if cause := recover(); cause != nil {
		stack := string(debug.Stack())
		c.machine.Screen().Flush()
		calls := console.ParseTraceback(stack, c.importPath())
		c.fault = &console.Fault{Message: fmt.Sprint("panic: ", cause), Tick: tick, Calls: calls, Traceback: stack}
		*err = c.fault
	}
}

// importPath returns that of the cart's package.
func (c *Console) importPath() string {
	name := runtime.FuncForPC(reflect.ValueOf(c.start).Pointer()).Name()
	slash := strings.LastIndexByte(name, '/') + 1
	last, _, _ := strings.Cut(name[slash:], ".")
	return name[:slash] + last
}

// timed is the console as a game that times the real one.
type timed Console

func (t *timed) Update(m *machine.Machine) {
	start := time.Now()
	t.game.Update(m)
	t.times.Cart = time.Since(start)
}

func (t *timed) Draw(s *gfx.Canvas) {
	start := time.Now()
	t.game.Draw(s)
	s.Flush()
	t.times.Drawing = time.Since(start)
}

// Tick implements [console.Console].
func (c *Console) Tick(in machine.Input) (err error) {
	if c.fault != nil {
		return c.fault
	}
	defer c.catch(c.machine.Frame(), &err)
	c.Hardware().Latch(in)
	before := runtime.NumGoroutine()
	c.machine.Step((*timed)(c))
	c.spawned = c.spawned || runtime.NumGoroutine() > before
	if c.alone && c.spawned {
		c.goroutines.Run()
	}
	start := time.Now()
	c.Hardware().EndTick(&c.sound)
	c.times.Sound = time.Since(start)
	return nil
}

// Game returns the game. Restore replaces it.
func (c *Console) Game() cart.Game { return c.game }

// Machine returns the machine that the game runs on.
func (c *Console) Machine() *machine.Machine { return c.machine }

// Hardware implements [console.Console].
func (c *Console) Hardware() *machine.Hardware { return c.machine.Hardware() }

// Sound implements [console.Console].
func (c *Console) Sound() *audio.Block { return &c.sound }

// Times implements [console.Console]. All of Draw counts as drawing.
func (c *Console) Times() console.Times { return c.times }

// SetOutput does nothing: a linked-in cart prints as its program does.
func (c *Console) SetOutput(io.Writer) {}

// Close implements [console.Console].
func (c *Console) Close() {}
