package session

import (
	"vole/cart/host/console"
	"vole/machine/rom"
)

// ROM returns the cart's ROM, or an empty one if it is out of reach.
func (s *Session) ROM() *rom.ROM {
	if s.timeline != nil {
		if c, can := s.timeline.Console().(console.Slotted); can {
			return c.ROM()
		}
	}
	return rom.None()
}
