package session

import (
	"vole/cart/host/netplay"
	"vole/cart/host/timeline"
	"vole/tools/player"
	"vole/tools/player/saves"
)

// Visit returns a session of another computer's game, which shows what the guest
// shows, and makes replays and recordings of what the host has confirmed. It has
// no saves. It is the guest that ticks, and not the session; when the guest's
// timeline is replaced, the session must be too.
func Visit(host Host, cart *player.Cart, guest *netplay.Guest) *Session {
	s := &Session{Host: host, cart: cart, visit: guest, timeline: guest.Confirmed(), recordStart: -1}
	s.setup = s.timeline.Log().Setup
	s.openSaves(saves.Folder{})
	return s
}

// Visiting reports whether the session is of another computer's game.
func (s *Session) Visiting() bool { return s.visit != nil }

// Timeline returns the run, for a host to pass on. It is nil if the cart didn't start, and during a long seek.
func (s *Session) Timeline() *timeline.Timeline {
	if s.goal > 0 {
		return nil
	}
	return s.timeline
}
