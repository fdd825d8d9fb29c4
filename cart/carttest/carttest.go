// Package carttest plays a cart from a plain go test.
//
//	func TestWalk(t *testing.T) {
//		c := carttest.New(t, New)
//		c.Hold(machine.Right, 30)
//		c.Press(machine.A)
//		if g := c.Game().(*game); g.x != 182 {
//			t.Errorf("x is %d", g.x)
//		}
//		c.Golden("walk") // the screen is testdata/walk.png
//	}
//
// With VOLE_UPDATE=1 in the environment, Golden writes the pictures. A panic in
// the cart fails the test with its tick and its whole traceback.
package carttest

import (
	"errors"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"testing"

	"vole/cart"
	"vole/cart/host/console"
	"vole/cart/host/fresh"
	"vole/cart/host/golden"
	"vole/cart/host/linked"
	"vole/cart/host/safefile"
	"vole/machine"
	"vole/machine/replay"
)

// Console is a cart under test.
type Console struct {
	// Input is what is held in every tick, beside what a call adds.
	Input machine.Input

	t       testing.TB
	running console.Console
	log     replay.Log
	// In the sandbox:
	start cart.New
	twin  *linked.Console // a copy of the game after the last tick, once it has been asked for
}

// staleAssets looks once, in the folder that go test starts in.
var staleAssets = sync.OnceValue(func() error { return fresh.Check(".") })

// New starts a cart with seed 0 and no saved data.
func New(t testing.TB, start cart.New) *Console {
	t.Helper()
	return NewWith(t, start, machine.Setup{})
}

// NewWith starts a cart with a seed, saved data or start values.
func NewWith(t testing.TB, start cart.New, setup machine.Setup) *Console {
	t.Helper()
	if err := staleAssets(); err != nil {
		t.Fatal(err)
	}
	c, err := linked.NewAlone(start, setup)
	if err := errors.Join(err, setup.Check()); err != nil {
		t.Fatal(describe(err))
	}
	return &Console{t: t, running: c, log: replay.Log{Setup: setup}}
}

// describe returns an error with all that is known of where the cart was.
func describe(err error) string {
	text := err.Error()
	fault, isFault := errors.AsType[*console.Fault](err)
	if !isFault {
		return text
	}
	for _, call := range fault.Calls {
		text += "\n\t" + call.File + ":" + strconv.Itoa(call.Line) + " in " + call.Function
	}
	return strings.TrimSpace(text + "\n\n" + fault.Traceback)
}

// Replay starts a cart and plays testdata/NAME.replay to its end.
func Replay(t testing.TB, start cart.New, name string) *Console {
	t.Helper()
	log := readReplay(t, name)
	return NewWith(t, start, log.Setup).play(log)
}

// SandboxedReplay is [Replay] for a cart that runs as [Sandboxed] has it.
func SandboxedReplay(t testing.TB, start cart.New, name string) *Console {
	t.Helper()
	log := readReplay(t, name)
	return Sandboxed(t, start, log.Setup).play(log)
}

func readReplay(t testing.TB, name string) *replay.Log {
	t.Helper()
	log, err := replay.Read(filepath.Join("testdata", name+".replay"))
	if err != nil {
		t.Fatal(err)
	}
	return log
}

func (c *Console) play(log *replay.Log) *Console {
	c.t.Helper()
	for tick := range log.Len() {
		c.Tick(log.At(tick))
	}
	return c
}

// Updating reports whether VOLE_UPDATE asks tests to rewrite the files that they check.
func Updating() bool { return os.Getenv("VOLE_UPDATE") == "1" }

// Game returns the game.
func (c *Console) Game() cart.Game { return c.inReach().Game() }

// Machine returns the machine that it runs on.
func (c *Console) Machine() *machine.Machine { return c.inReach().Machine() }

// Log returns the input so far, whose Text is a replay.
func (c *Console) Log() *replay.Log { return c.log.Clone() }

// Restart returns the cart started afresh, with what it has saved.
func (c *Console) Restart(start cart.New) *Console {
	c.t.Helper()
	setup := c.log.Setup
	setup.Save = append([]byte(nil), c.running.Hardware().Saved()...)
	if c.start != nil {
		return Sandboxed(c.t, start, setup)
	}
	return NewWith(c.t, start, setup)
}

// Tick runs one tick with exactly this input.
func (c *Console) Tick(in machine.Input) {
	c.log.Append(in)
	c.twin = nil
	if err := c.running.Tick(in); err != nil {
		c.t.Helper()
		c.t.Fatal(describe(err))
	}
}

// Step runs a number of ticks.
func (c *Console) Step(ticks int) {
	c.t.Helper()
	c.Hold(0, ticks)
}

// Hold runs a number of ticks with buttons of the first pad held.
func (c *Console) Hold(buttons machine.Button, ticks int) {
	c.t.Helper()
	in := c.Input
	in.Pads[0].Buttons |= buttons
	for range ticks {
		c.Tick(in)
	}
}

// Press runs two ticks: one with buttons of the first pad down, and one with them up.
func (c *Console) Press(buttons machine.Button) {
	c.t.Helper()
	c.Hold(buttons, 1)
	c.Step(1)
}

// Click moves the pointer and runs two ticks: one with its button down, and one with it up.
func (c *Console) Click(x, y int) {
	c.t.Helper()
	c.Input.Pointer.X, c.Input.Pointer.Y = int16(x), int16(y)
	in := c.Input
	in.Pointer.Buttons |= machine.Click
	c.Tick(in)
	c.Step(1)
}

// Golden fails the test unless the screen equals testdata/NAME.png, and then
// writes testdata/NAME.diff.png to show where they differ.
func (c *Console) Golden(name string) {
	c.t.Helper()
	chip, path := &c.running.Hardware().Graphics, filepath.Join("testdata", name+".png")
	if Updating() {
		if _, err := golden.Update(chip, path); err != nil {
			c.t.Error(err)
		}
	} else if err := golden.Check(chip, path); err != nil {
		c.t.Errorf("%v\nif the screen is right, run: VOLE_UPDATE=1 go test", err)
	}
}

// Record writes the input so far to testdata/NAME.replay when [Updating], so
// that a replay which a test plays by rule can be made again after a change.
func (c *Console) Record(name string) {
	c.t.Helper()
	if !Updating() {
		return
	}
	if err := safefile.Refresh(filepath.Join("testdata", name+".replay"), c.log.Text()); err != nil {
		c.t.Error(err)
	}
}
