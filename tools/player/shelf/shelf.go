package shelf

import (
	"slices"
	"sync"

	"vole/machine"
	"vole/tools/player"
	"vole/tools/player/ui"
)

const (
	nearby = 6  // carts on each side of the selected one whose labels are held
	dwell  = 15 // ticks that a cart is selected before its preview starts
	jump   = 10 // carts that up and down, or a long hold, move by
)

// Shelf is the launcher. One goroutine uses it.
type Shelf struct {
	library player.Library
	items   []player.Item
	entries []*entry // one for each item, and then a vacant one
	loading *entry   // being opened, to be played

	selected int
	scroll   float64 // the entry at the middle of the screen
	age      int     // ticks
	rested   int     // ticks since the selection moved
	preview  *preview
	opener   opener        // of the selected cart, once asked for
	busy     chan struct{} // full while a preview is compiling
}

// An opener makes a cart ready to play. It can be slow, and any goroutine can call it.
type opener = func() (*player.Cart, error)

// New returns a shelf of a library's carts. It follows those that come and go.
func New(library player.Library) *Shelf {
	s := &Shelf{library: library, busy: make(chan struct{}, 1)}
	s.stock(library.Items())
	s.jumpTo(s.entries[0].Item)
	return s
}

// Refresh forgets what has been read of the carts, and lists them again.
func (s *Shelf) Refresh() {
	was := s.entries[s.selected].Item
	s.stock(s.library.Items())
	s.jumpTo(was)
}

func (s *Shelf) stock(items []player.Item) {
	s.items, s.entries = items, nil
	for _, item := range items {
		s.entries = append(s.entries, &entry{Item: item})
	}
	s.entries = append(s.entries, new(entry))
}

func (s *Shelf) jumpTo(item player.Item) {
	s.Rest()
	s.selected = max(slices.IndexFunc(s.entries, func(e *entry) bool { return e.Item == item }), 0)
	s.scroll = s.scrollGoal()
}

// Add puts a file on the shelf for as long as the shelf lasts, and selects it.
func (s *Shelf) Add(path string) {
	item := s.library.Add(path)
	s.Refresh()
	s.jumpTo(item)
}

// Open returns the function that makes the selected cart ready to play, which
// any goroutine can call. The shelf then waits for Opened.
func (s *Shelf) Open() func() (*player.Cart, error) {
	s.loading = s.entries[s.selected]
	return s.selectedOpener()
}

// Opened ends the wait. If the cart couldn't be opened, the shelf shows why.
func (s *Shelf) Opened(err error) {
	s.loading.failure, s.loading = err, nil
	s.Rest() // choosing it again tries again
}

// Rest stops the preview. The next updates start it again.
func (s *Shelf) Rest() {
	if s.preview != nil {
		s.preview.stop()
	}
	s.preview, s.opener, s.rested = nil, nil, 0
}

// selectedOpener is shared with the preview, so the cart is compiled once.
func (s *Shelf) selectedOpener() opener {
	if s.opener == nil {
		item := s.entries[s.selected].Item
		s.opener = sync.OnceValues(func() (*player.Cart, error) { return s.library.Open(item) })
	}
	return s.opener
}

// Update runs a tick, and reports whether the user has chosen the selected cart.
func (s *Shelf) Update(c *ui.Controls) (chosen bool) {
	s.age++
	s.rested++
	if s.loading == nil {
		if s.age%machine.TicksPerSecond == 0 && !slices.Equal(s.library.Items(), s.items) {
			s.Refresh()
		}
		chosen = s.steer(c)
	}
	goal := s.scrollGoal()
	s.scroll = min(max(s.scroll+(goal-s.scroll)*0.25, goal-3), goal+3)
	for i, e := range s.entries {
		e.hold(s.library, !e.vacant() && i >= s.selected-nearby && i <= s.selected+nearby)
	}

	e := s.entries[s.selected]
	if s.preview == nil && s.rested >= dwell && e.card != nil && e.problem() == nil && s.loading == nil {
		s.preview = startPreview(s.selectedOpener(), s.busy)
	}
	if s.preview != nil {
		if err := s.preview.advance(); err != nil {
			e.failure = err
			s.Rest()
		}
	}
	return chosen && !e.vacant()
}

func (s *Shelf) steer(c *ui.Controls) (chosen bool) {
	last := len(s.entries) - 1
	to := s.selected + c.Across - c.Pointer.Wheel + jump*c.Down
	if c.HeldFor > 2*machine.TicksPerSecond {
		to += (jump - 1) * c.Across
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

// scrollGoal keeps the selected cart in the middle, unless that leaves an end of the shelf bare.
func (s *Shelf) scrollGoal() float64 {
	if len(s.entries) <= across {
		return float64(len(s.entries)-1) / 2
	}
	return float64(min(max(s.selected, across/2), len(s.entries)-1-across/2))
}
