package shelf

import (
	"vole/gfx/display/scene"
	"vole/machine"
	"vole/tools/player/input"
	"vole/tools/player/ui"
)

// Nested reports whether going back leads somewhere within the shelf, and not to the console's menu.
func (s *Shelf) Nested() bool {
	return s.loading != nil || s.menu != nil || s.prompt != nil || s.search != nil
}

func (s *Shelf) back() {
	switch {
	case s.loading != nil:
		s.loading.cancel()
	case s.menu != nil:
		s.menu.Back()
		s.settleMenu()
	case s.prompt != nil:
		s.prompt.abandon()
	default:
		s.turnTo(s.row)
	}
}

func (s *Shelf) settleMenu() {
	if s.menu != nil && s.menu.Closed() {
		s.menu = nil
	}
}

// Handle takes the keys that press no pad, and all typing. It reports whether it has used the event up.
func (s *Shelf) Handle(e input.Event) (used bool) {
	pressed := e.Kind == input.KeyDown && !e.Repeat
	switch {
	case pressed && e.Key == machine.KeyEscape && s.Nested():
		s.back()
	case s.prompt != nil:
		return s.prompt.handle(e, s.config.Paste)
	case !pressed || s.loading != nil || s.menu != nil:
		return false
	case e.Key == machine.KeyTab && e.Modifiers == 0:
		s.turn(1)
	case e.Key == machine.KeyTab && e.Modifiers == input.Shift:
		s.turn(-1)
	case e.Letter == 'f' && e.Modifiers == input.Control:
		s.askSearch()
	default:
		return false
	}
	return true
}

// obey follows a tick's controls, and reports whether they choose the selected cart.
func (s *Shelf) obey(c *ui.Controls) (chosen bool) {
	clicked := func(r scene.Rect) bool {
		return c.Pointer.Pressed(machine.Click) && r.Contains(c.Pointer.X, c.Pointer.Y)
	}
	switch {
	case s.loading != nil:
		if c.Back || clicked(playButton) && s.loading.entry.Listing != nil {
			s.back()
		}
		return false
	case s.menu != nil:
		s.menu.Update(c)
		s.settleMenu()
		return false
	case s.prompt != nil:
		s.prompt.update(c)
		return false
	case c.Back && s.search != nil:
		s.back()
	case c.Pressed(machine.X) || clicked(moreButton):
		s.openMore()
	case c.Pressed(machine.Y) || clicked(searchButton):
		s.askSearch()
	case c.Pressed(machine.L) || clicked(earlierRowButton):
		s.turn(-1)
	case c.Pressed(machine.R) || clicked(laterRowButton):
		s.turn(1)
	case clicked(favouriteButton) && !s.current().vacant():
		s.toggleFavourite()
	default:
		chosen = s.steer(c)
		if chosen && s.current().vacant() && s.showsOwn() {
			s.askNew()
		}
		return chosen && !s.current().vacant()
	}
	c.Blip()
	return false
}

func (s *Shelf) steer(c *ui.Controls) (chosen bool) {
	last := len(s.entries) - 1
	to := s.selected + c.Across - c.Pointer.Wheel + jump*c.Down
	if c.HeldFor > 2*machine.TicksPerSecond {
		to += (jump - 1) * (c.Across + jump*c.Down)
	}
	if c.HeldFor == 0 && c.Across != 0 { // a fresh press wraps; a held one stops at the end
		to = (to + last + 1) % (last + 1)
	}
	chosen = c.Confirm
	if c.Pointer.Pressed(machine.Click) {
		x, y := c.Pointer.X, c.Pointer.Y
		chosen = tube.Contains(x, y) || playButton.Contains(x, y)
		for i := range s.entries {
			if s.place(i).Contains(x, y) {
				to, chosen = i, i == s.selected
			}
		}
	}
	to = min(max(to, 0), last)
	if to != s.selected {
		s.selected = to
		s.Rest()
		c.Blip()
	}
	return chosen
}
