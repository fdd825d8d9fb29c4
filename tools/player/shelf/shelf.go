package shelf

import (
	"context"
	"errors"
	"io"
	"slices"
	"sync"
	"sync/atomic"

	"vole/machine"
	"vole/tools/player"
	"vole/tools/player/menu"
	"vole/tools/player/notice"
	"vole/tools/player/ui"
)

const (
	nearby = 6  // carts on each side of the selected one whose labels are held
	dwell  = 15 // ticks that a cart is selected before its preview starts
	jump   = 10 // carts that up and down, or a long hold, move by
)

// Config is what a shell gives a shelf.
type Config struct {
	Library    player.Library
	Collection player.Collection
	// Paste, if it isn't nil, returns the clipboard's text.
	Paste func() string
	// Notes receives the messages that are worth keeping.
	Notes io.Writer
}

// Shelf is the launcher. One goroutine uses it.
type Shelf struct {
	config  Config
	own     []player.Item     // the library's
	rows    []row             // the first has the library's carts
	row     int               // the one that is showing, unless there is a search
	places  map[rowKey]string // the path of the cart at which the user left each row
	updated map[string]bool   // the sites whose indexes have been asked for
	editing map[string]bool   // the folders that are open in the studio
	search  *search           // nil unless its results are showing
	entries []*entry          // one for each cart that is showing, and then perhaps a vacant one
	held    []*entry          // those whose cards are wanted
	loading *loading          // nil unless a cart is being opened, to be played

	sitesRead bool
	selected  int
	scroll    float64 // the entry at the middle of the screen
	age       int     // ticks
	rested    int     // ticks since the selection moved
	preview   *preview
	opener    opener        // of the selected cart, once asked for
	busy      chan struct{} // full while a preview is compiling

	menu     *menu.Menu // nil when closed
	prompt   *prompt    // nil when closed
	notices  notice.Board
	front    *ui.Screen  // has those three
	finished chan func() // what is left to do of work in the background
}

// An opener makes a cart ready to play. It can be slow, and any goroutine can call it.
type opener = func() (*player.Cart, error)

type loading struct {
	entry   *entry
	cancel  context.CancelFunc
	fetched atomic.Int64 // bytes
}

// New returns a shelf. It follows the library's carts as they come and go.
func New(config Config) *Shelf {
	s := &Shelf{
		config: config, places: map[rowKey]string{}, updated: map[string]bool{}, editing: map[string]bool{},
		busy: make(chan struct{}, 1), front: ui.NewScreen(1), finished: make(chan func(), 16),
	}
	s.notices.Terminal = config.Notes
	s.restock()
	s.readSites()
	return s
}

// Refresh forgets what has been read of the carts, and lists them again.
func (s *Shelf) Refresh() {
	s.Rest()
	s.holdOnly(nil)
	s.restock()
}

// Add puts a file or a folder on the shelf for as long as the shelf lasts, and selects it.
func (s *Shelf) Add(path string) {
	item := s.config.Library.Add(path)
	s.row, s.search, s.menu = 0, nil, nil
	s.closePrompt()
	s.Refresh()
	s.jumpTo(item.Path)
}

func (s *Shelf) current() *entry { return s.entries[s.selected] }

func (s *Shelf) jumpTo(path string) {
	s.Rest()
	s.selected = max(slices.IndexFunc(s.entries, func(e *entry) bool { return e.Path == path }), 0)
	s.scroll = s.scrollGoal()
}

// Open returns the function that makes the selected cart ready to play, which
// any goroutine can call. The shelf then waits for Opened. If the user gives up,
// the function's error is context.Canceled.
func (s *Shelf) Open() func() (*player.Cart, error) {
	if s.loading != nil {
		s.loading.cancel()
	}
	ctx, cancel := context.WithCancel(context.Background())
	l := &loading{entry: s.current(), cancel: cancel}
	s.loading, l.entry.failure = l, nil
	open := s.selectedOpener()
	if item := l.entry.Item; item.Listing != nil || item.Folder {
		open = func() (*player.Cart, error) { return s.obtain(ctx, item, &l.fetched) }
	}
	return func() (*player.Cart, error) {
		cart, err := open()
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		return cart, err
	}
}

// obtain makes any cart ready to play, fetching or building it if need be.
func (s *Shelf) obtain(ctx context.Context, item player.Item, fetched *atomic.Int64) (*player.Cart, error) {
	if item.Listing != nil {
		return s.config.Collection.Fetch(ctx, item, func(done, _ int64) { fetched.Store(done) })
	}
	return s.config.Library.Open(ctx, item)
}

// Opened ends the wait. If the cart couldn't be opened, the shelf shows why.
func (s *Shelf) Opened(err error) {
	if !errors.Is(err, context.Canceled) {
		s.loading.entry.failure = err
	}
	s.loading.cancel()
	s.loading = nil
	s.Rest() // choosing it again tries again
}

// Rest stops the preview. The next updates start it again.
func (s *Shelf) Rest() {
	if s.preview != nil {
		s.preview.stop()
	}
	s.preview, s.opener, s.rested = nil, nil, 0
}

// selectedOpener is shared with the preview, so the cart is compiled once. It fetches nothing.
func (s *Shelf) selectedOpener() opener {
	if s.opener == nil {
		item := s.current().Item
		s.opener = sync.OnceValues(func() (*player.Cart, error) {
			if item.Listing != nil {
				return s.config.Collection.Open(item)
			}
			return s.config.Library.Open(context.Background(), item)
		})
	}
	return s.opener
}

// background does work on another goroutine. A later update calls the function that it returns.
func (s *Shelf) background(work func() (finish func())) {
	go func() { s.finished <- work() }()
}

// Update runs a tick, and reports whether the user has chosen the selected cart.
func (s *Shelf) Update(c *ui.Controls) (chosen bool) {
	s.age++
	s.rested++
	s.notices.Tick()
	if s.loading == nil && s.menu == nil { // under those the selection stays as it is
		for len(s.finished) > 0 {
			(<-s.finished)()
		}
		if s.age%machine.TicksPerSecond == 0 && !slices.Equal(s.config.Library.Items(), s.own) {
			s.restock()
		}
	}
	chosen = s.obey(c)
	goal := s.scrollGoal()
	s.scroll = min(max(s.scroll+(goal-s.scroll)*0.25, goal-3), goal+3)
	s.holdOnly(s.entries[max(s.selected-nearby, 0):min(s.selected+nearby+1, len(s.entries))])

	e := s.current()
	if s.preview == nil && s.rested >= dwell && e.card != nil && e.card.playable && e.problem() == nil && s.loading == nil {
		s.preview = startPreview(s.selectedOpener(), s.busy)
	}
	if s.preview != nil {
		if err := s.preview.advance(); err != nil {
			e.failure = err
			s.Rest()
		}
	}
	return chosen
}

// holdOnly has the cards of some entries read, and lets the others go.
func (s *Shelf) holdOnly(wanted []*entry) {
	for _, e := range s.held {
		if !slices.Contains(wanted, e) {
			e.release()
		}
	}
	for _, e := range wanted {
		if !e.vacant() {
			e.hold(s.config)
		}
	}
	s.held = wanted
}

// scrollGoal keeps the selected cart in the middle, unless that leaves an end of the shelf bare.
func (s *Shelf) scrollGoal() float64 {
	if len(s.entries) <= across {
		return float64(len(s.entries)-1) / 2
	}
	return float64(min(max(s.selected, across/2), len(s.entries)-1-across/2))
}
