package shelf

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"vole/carts"
	"vole/machine"
	"vole/tools/player/ui"
)

const (
	nearby = 6  // carts on each side of the selected one whose labels are held
	dwell  = 15 // ticks that a cart is selected before its preview starts
	jump   = 10 // carts that up and down, or a long hold, move by
)

// Shelf is the launcher. One goroutine uses it.
type Shelf struct {
	// Loading shows that the selected cart is being opened.
	Loading bool
	// Folder is where the user is told to put carts.
	Folder string

	builtins []carts.Cart
	folders  []string
	changed  []time.Time // when each folder was last seen to change
	dropped  []string
	paths    []string // of the carts that aren't built in

	entries  []*entry // the last is vacant
	selected int
	scroll   float64 // the entry at the middle of the screen
	age      int     // ticks
	rested   int     // ticks since the selection moved
	preview  *preview
	opener   Opener        // of the selected cart, once asked for
	busy     chan struct{} // full while a preview is compiling
}

// New returns a shelf of the built-in carts and the .cart files in some
// folders. It follows files that come and go.
func New(builtins []carts.Cart, folders ...string) *Shelf {
	s := &Shelf{builtins: builtins, folders: folders, changed: make([]time.Time, len(folders)), busy: make(chan struct{}, 1)}
	s.stock(s.list())
	s.jumpTo(s.entries[0].Item)
	return s
}

// Refresh forgets what has been read of the carts, and lists them again.
func (s *Shelf) Refresh() { s.restock(s.list()) }

func (s *Shelf) restock(paths []string) {
	was := s.entries[s.selected].Item
	s.stock(paths)
	s.jumpTo(was)
}

func (s *Shelf) stock(paths []string) {
	s.paths, s.entries = paths, nil
	for i := range s.builtins {
		s.entries = append(s.entries, &entry{Item: Item{Builtin: &s.builtins[i]}})
	}
	for _, path := range paths {
		s.entries = append(s.entries, &entry{Item: Item{Path: path}})
	}
	s.entries = append(s.entries, new(entry))
}

// list returns the user's carts, in order of name.
func (s *Shelf) list() []string {
	order := map[string]string{} // from a path to its place
	add := func(path string) { order[path] = strings.ToLower(filepath.Base(path)) + "\x00" + path }
	for _, path := range s.dropped {
		add(path)
	}
	for _, folder := range s.folders {
		files, _ := os.ReadDir(folder) // a folder that isn't there has no carts
		for _, file := range files {
			if !file.IsDir() && strings.EqualFold(filepath.Ext(file.Name()), ".cart") {
				add(filepath.Join(folder, file.Name()))
			}
		}
	}
	return slices.SortedFunc(maps.Keys(order), func(a, b string) int { return strings.Compare(order[a], order[b]) })
}

// follow restocks the shelf if carts have come or gone.
func (s *Shelf) follow() {
	for i, folder := range s.folders {
		if info, err := os.Stat(folder); err == nil && !info.ModTime().Equal(s.changed[i]) {
			s.changed[i] = info.ModTime()
			if paths := s.list(); !slices.Equal(paths, s.paths) {
				s.restock(paths)
			}
		}
	}
}

func (s *Shelf) jumpTo(item Item) {
	s.Rest()
	s.selected = max(slices.IndexFunc(s.entries, func(e *entry) bool { return e.Item == item }), 0)
	s.scroll = s.scrollGoal()
}

// Add puts a file on the shelf for as long as the shelf lasts, and selects it.
func (s *Shelf) Add(path string) {
	s.dropped = append(s.dropped, path)
	s.Refresh()
	s.jumpTo(Item{Path: path})
}

// Fail shows why a cart couldn't be opened.
func (s *Shelf) Fail(item Item, err error) {
	for _, e := range s.entries {
		if e.Item == item {
			e.failure = err
		}
	}
	s.opener = nil // choosing it again tries again
}

// Rest stops the preview. The next updates start it again.
func (s *Shelf) Rest() {
	if s.preview != nil {
		s.preview.stop()
	}
	s.preview, s.opener, s.rested = nil, nil, 0
}

// Opener returns the selected cart's Opener. Its preview shares it, so the cart is compiled once.
func (s *Shelf) Opener() Opener {
	if s.opener == nil {
		s.opener = sync.OnceValues(s.entries[s.selected].open)
	}
	return s.opener
}

// Update runs a tick, and returns the cart that the user chose, if any.
func (s *Shelf) Update(c *ui.Controls) (item Item, chosen bool) {
	s.age++
	s.rested++
	if !s.Loading {
		if s.age%machine.TicksPerSecond == 0 {
			s.follow()
		}
		chosen = s.steer(c)
	}
	goal := s.scrollGoal()
	s.scroll = min(max(s.scroll+(goal-s.scroll)*0.25, goal-3), goal+3)
	for i, e := range s.entries {
		e.hold(!e.vacant() && i >= s.selected-nearby && i <= s.selected+nearby)
	}

	e := s.entries[s.selected]
	if s.preview == nil && s.rested >= dwell && e.card != nil && e.problem() == nil && !s.Loading {
		s.preview = startPreview(s.Opener(), s.busy)
	}
	if s.preview != nil {
		if err := s.preview.advance(); err != nil {
			e.failure = err
			s.Rest()
		}
	}
	return e.Item, chosen && !e.vacant()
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
	if to = min(max(to, 0), last); to != s.selected {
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
