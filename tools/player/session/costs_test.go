package session

import (
	"io"
	"testing"
	"time"

	"vole/cart/host/cartfile"
	"vole/cart/host/console"
	"vole/machine"
)

// thinker is a console that spends a millisecond of each tick in one function.
type thinker struct {
	console.Console
	sampler console.Sampler
}

func (c *thinker) SetSampler(sampler console.Sampler) { c.sampler = sampler }

func (c *thinker) Tick(in machine.Input) error {
	if c.sampler != nil {
		c.sampler([]console.Frame{{Function: "game.think", File: "game/ai.go", Line: 4}}, time.Millisecond)
	}
	return c.Console.Tick(in)
}

func TestCostsAreOfTheLastTicks(t *testing.T) {
	r, cart := newRig(t), build("thinker", walker{})
	linked := cart.Boot
	cart.File, cart.Package = &cartfile.Cart{}, "game"
	cart.Boot = func(setup machine.Setup, output io.Writer) (console.Console, error) {
		c, err := linked(setup, output)
		return &thinker{Console: c}, err
	}
	r.cart = cart
	r.Restart()
	r.Sample(true)
	for range 2*TicksSampled + 1 {
		r.run(func() error { return r.timeline.Tick(machine.Input{}) })
	}
	costs := r.Status().Costs.Functions
	if len(costs) != 1 || costs[0].Spent != TicksSampled*time.Millisecond || costs[0].Place() != "ai.go:4" {
		t.Errorf("got %v", costs)
	}
	r.Sample(false)
	if costs := r.Status().Costs.Functions; costs != nil {
		t.Errorf("got %v when not sampling", costs)
	}
}
