package ui

import (
	"vole/audio"
	"vole/machine"
)

// How a held direction repeats, in ticks.
const (
	repeatDelay = 22
	repeatEvery = 5
)

// Controls is what the user asked of a menu in one tick.
type Controls struct {
	Across, Down  int // -1, 0 or 1
	Confirm, Back bool
	Pointer       machine.Pointer
	// HeldFor is the ticks for which the direction has been held.
	HeldFor int

	machine *machine.Machine
	dx, dy  int
	sound   audio.Block
}

// NewControls returns controls that are idle.
func NewControls() *Controls { return &Controls{machine: machine.New(0)} }

// Read starts a tick. Any player's pad counts.
func (c *Controls) Read(in machine.Input) {
	m := c.machine
	m.Hardware().Latch(in)
	c.Pointer = m.Pointer()
	c.Confirm = false
	c.Back = m.Key(machine.KeyBackspace).Pressed() || c.Pointer.Pressed(machine.RightClick)
	dx, dy := 0, 0
	for player := range machine.Players {
		pad := m.Pad(player)
		if x, y := pad.Direction(); x != 0 || y != 0 {
			dx, dy = x, y
		}
		c.Confirm = c.Confirm || pad.Pressed(machine.A|machine.Start) && !pad.Held(machine.Select)
		c.Back = c.Back || pad.Pressed(machine.B)
	}
	c.Across, c.Down = 0, 0
	c.HeldFor++
	repeats := c.HeldFor >= repeatDelay && c.HeldFor%repeatEvery == 0
	if dx != c.dx || repeats {
		c.Across = dx
	}
	if dy != c.dy || repeats {
		c.Down = dy
	}
	if dx != c.dx || dy != c.dy {
		c.dx, c.dy, c.HeldFor = dx, dy, 0
	}
}

// Pressed reports whether any player has just pressed a button.
func (c *Controls) Pressed(button machine.Button) bool {
	for player := range machine.Players {
		if c.machine.Pad(player).Pressed(button) {
			return true
		}
	}
	return false
}

// AsksForMenu reports whether a player has just come to hold both Start and Select.
func (c *Controls) AsksForMenu() bool {
	for player := range machine.Players {
		if pad := c.machine.Pad(player); pad.Held(machine.Start) && pad.Held(machine.Select) && pad.Pressed(machine.Start|machine.Select) {
			return true
		}
	}
	return false
}

// Blip sounds a move or a change.
func (c *Controls) Blip() { c.machine.Play(audio.Blip) }

// Sound ends the tick, and returns its sound.
func (c *Controls) Sound() *audio.Block {
	c.machine.Hardware().EndTick(&c.sound)
	return &c.sound
}
