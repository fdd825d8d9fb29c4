package core

import (
	"vole/cart/host/console"
	"vole/tools/player/session"
)

// states is what a game keeps for the front end's save states and rewind.
//
// A front end asks for the size of a state once, and makes its rewind buffers of that size, but a
// cart's heap grows. So the size leaves room, though not for all that a cart could use: RetroArch
// compares the whole of two states for each frame, and can't rewind at all if one is larger than
// its rewind buffer, which is 20 MB at first.
type states struct {
	size     int
	mayGrow  bool
	warned   bool   // that the cart has outgrown the size
	gathered []byte // a buffer
}

// roomFor returns the size of state for a cart that now needs so many bytes.
// Go lets a heap grow to twice what is alive, and to at least 4 MiB.
func roomFor(needed int) int {
	const mebibyte = 1 << 20
	return (2*needed/mebibyte + 6) * mebibyte
}

// session returns the game that states are of, or nil.
func (g *Game) session() *session.Session {
	if g.app == nil || g.cart == nil || g.cart.NoStates {
		return nil
	}
	return g.app.Session()
}

func (g *Game) snapshot() *console.Snapshot {
	if s := g.session(); s != nil {
		return s.Snapshot()
	}
	return nil
}

// StateSize returns the size of a buffer for SaveState, or 0 if the cart has no states. It stays
// the same, unless the cart outgrows it and the front end lets states grow.
func (g *Game) StateSize() (size int) {
	defer g.finishCall()
	if g.cart == nil || g.cart.NoStates {
		return 0
	}
	needed := 0
	if snapshot := g.snapshot(); snapshot != nil {
		needed = snapshot.SpreadSize()
	}
	switch s := &g.states; {
	case s.size == 0:
		s.size = roomFor(needed)
	case needed > s.size && s.mayGrow:
		s.size = roomFor(needed)
		g.tell("States have grown to %d MiB. Rewind needs a larger buffer than that, and turning off and on.", s.size>>20)
	}
	return g.states.size
}

// SaveState fills a buffer with the present moment, and reports whether it could.
func (g *Game) SaveState(buffer []byte) (saved bool) {
	defer g.finishCall()
	snapshot := g.snapshot()
	if snapshot == nil || len(buffer) < g.states.size {
		return false
	}
	err := snapshot.Spread(buffer)
	if err != nil && !g.states.warned { // rewind would ask again in every frame
		g.tell("Can't save the state: the game now uses more memory than the front end's states hold.")
	}
	g.states.warned = err != nil
	return err == nil
}

// LoadState goes to a state of any size, which is untrusted. If it reports false, the game is as it was.
func (g *Game) LoadState(buffer []byte) (loaded bool) {
	defer g.finishCall()
	s := g.session()
	if s == nil {
		return false
	}
	var err error
	g.states.gathered, err = console.Gather(buffer, g.states.gathered)
	if err == nil {
		err = s.Restore(g.states.gathered)
	}
	if err != nil {
		g.tell("Can't load the state: %v", err)
	}
	return err == nil
}
