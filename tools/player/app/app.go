package app

import (
	"errors"
	"io"
	"sync"
	"sync/atomic"

	"vole/audio"
	"vole/gfx/display/scene"
	"vole/machine"
	"vole/tools/builder/loader"
	"vole/tools/internal/plain"
	"vole/tools/player/desktop/folders"
	"vole/tools/player/hud"
	"vole/tools/player/input"
	"vole/tools/player/menu"
	"vole/tools/player/notice"
	"vole/tools/player/session"
	"vole/tools/player/settings"
	"vole/tools/player/shelf"
	"vole/tools/player/ui"
)

// Config says what the console starts with: Cart, or else the first of Reloads, or else the shelf.
type Config struct {
	Cart *loader.Cart
	// Reloads are the builds of the source folder Dir.
	Dir      string
	Reloads  <-chan loader.Reload
	Building *atomic.Bool // set while one is being made; can be nil
	Run      session.Options
	// Shelf is where leaving a game goes. Without one, dropped files are ignored.
	Shelf *shelf.Shelf
	// LeaveKey, if set, ends the app.
	LeaveKey machine.Key
	Folders  folders.Folders
	// Output receives what carts print, and Notes the console's own messages.
	Output, Notes io.Writer
}

// App is the console. One goroutine uses it.
type App struct {
	config         Config
	settings, kept settings.Settings // as they are, and as they are on the disk
	notices        notice.Board
	jobs           *session.Jobs

	// The game and the console each have their own view of the devices: the
	// console's keys can't be rebound, so no one is locked out of the menu.
	gameDevices, ownDevices input.Devices
	controls                *ui.Controls
	events                  []input.Event // not handled yet
	heldUntil               int           // the age until which they wait
	pointerRest             int           // ticks

	session *session.Session // nil on the shelf, and before a folder's first good build
	unbuilt error            // why there has been no good build
	loading *loading
	menu    *menu.Menu // nil when closed
	overlay hud.Overlay

	back, front *ui.Screen // the shelf; what lies over it or the game
	layers      []scene.Layer
	problemAge  int // ticks for which the error screen has shown
	age         int
	quitting    bool
	outcome     error
}

// New starts the console.
func New(config Config) *App {
	a := &App{
		config: config, jobs: session.NewJobs(), controls: ui.NewControls(),
		back: ui.NewScreen(1), front: ui.NewScreen(1),
	}
	a.config.Output = &serial{writer: plain.Writer(config.Output)}
	a.notices.Terminal = config.Notes
	var err error
	if a.settings, err = settings.Load(config.Folders.Settings()); err != nil {
		a.notices.Warn("Using the default settings: %v", err)
	}
	a.kept = a.settings
	a.bind()
	if config.Cart != nil {
		a.start(config.Cart, config.Run)
	}
	return a
}

// serial lets a new build, starting in the background, print beside the old one.
type serial struct {
	mutex  sync.Mutex
	writer io.Writer
}

func (s *serial) Write(text []byte) (int, error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.writer.Write(text)
}

func (a *App) start(cart *loader.Cart, options session.Options) {
	a.session = session.New(session.Host{
		Folders: a.config.Folders, Settings: &a.settings, Notices: &a.notices, Jobs: a.jobs, Output: a.config.Output,
	}, cart, options)
	a.unbuilt = nil
	a.release()
}

// leave ends the game, if there is one.
func (a *App) leave() {
	if a.session != nil && !a.session.Close() {
		a.outcome = errors.New("the game's last save couldn't be written")
	}
	a.session, a.unbuilt, a.config.Reloads, a.menu = nil, nil, nil, nil
}

func (a *App) onShelf() bool {
	return a.config.Shelf != nil && a.session == nil && a.config.Reloads == nil && !a.quitting
}

// problem returns what the error screen shows, or nil.
func (a *App) problem() error {
	if a.session != nil {
		return a.session.Problem()
	}
	return a.unbuilt
}

// errorGrace is the ticks for which an error screen ignores buttons that were meant for the game.
const errorGrace = machine.TicksPerSecond

// Tick runs a tick, and returns the sound to play, if any.
func (a *App) Tick() *audio.Block {
	a.handleEvents()
	a.age++
	a.pointerRest++
	a.notices.Tick()
	own, game := a.ownDevices.Next(), a.gameDevices.Next()
	a.controls.Read(own)
	if a.quitting {
		return nil
	}
	a.receive()
	if a.problemAge++; a.problem() == nil {
		a.problemAge = 0
	}

	switch {
	case a.controls.AsksForMenu():
		a.toggleMenu()
	case a.menu != nil:
		a.menu.Update(a.controls)
	case a.controls.Back && (a.onShelf() || a.problem() != nil && a.problemAge > errorGrace):
		a.toggleMenu()
	case a.onShelf():
		if item, chosen := a.config.Shelf.Update(a.controls); chosen {
			a.load(item)
		}
	case a.session == nil:
	case a.session.BuildFailed() && a.controls.Confirm && a.problemAge > errorGrace:
		a.session.Dismiss()
		a.release()
	default:
		game.Keys = withoutHotkeys(game.Keys)
		return a.session.Tick(session.Controls{Input: game, Back: own.Keys.Has(rewindKey), Forward: own.Keys.Has(forwardKey)})
	}
	a.settleMenu()
	return a.controls.Sound()
}

// receive takes what has finished in the background.
func (a *App) receive() {
	select {
	case reload := <-a.config.Reloads:
		switch {
		case a.session != nil && (reload.Cart != nil || reload.Err != nil):
			a.session.Reload(reload)
		case reload.Cart != nil:
			a.start(reload.Cart, a.config.Run)
		case reload.Err != nil:
			a.unbuilt = reload.Err
			a.notices.Print("%v", reload.Err)
		}
	default:
	}
	if a.session != nil {
		a.session.Poll()
	}
	a.finishLoading()
}

// loading is a cart from the shelf, or a dropped one, being opened in the background.
type loading struct {
	item shelf.Item
	done chan loader.Reload
}

// load opens the cart that is selected on the shelf.
func (a *App) load(item shelf.Item) {
	done := make(chan loader.Reload, 1)
	a.loading, a.config.Shelf.Loading = &loading{item, done}, true
	open := a.config.Shelf.Opener()
	go func() {
		cart, err := open()
		done <- loader.Reload{Cart: cart, Err: err}
	}()
}

func (a *App) finishLoading() {
	if a.loading == nil || len(a.loading.done) == 0 {
		return
	}
	item, loaded := a.loading.item, <-a.loading.done
	a.loading, a.config.Shelf.Loading = nil, false
	switch {
	case loaded.Err == nil:
		a.config.Shelf.Rest()
		a.leave()
		a.start(loaded.Cart, session.Options{})
		a.notices.Show("Esc or Start+Select opens the menu.")
	case a.onShelf():
		a.config.Shelf.Fail(item, loaded.Err)
		a.notices.Print("%v", loaded.Err)
	default:
		a.notices.Warn("%v", loaded.Err)
	}
}

// ErrStopped is Close's error when the user left at an error screen. The cause is in the notes already.
var ErrStopped = errors.New("the cart stopped with an error")

// Quit starts to end the app, which is Done once its files are written. Asked
// again, it gives up the recordings.
func (a *App) Quit() {
	if a.quitting {
		a.jobs.Cancel()
		return
	}
	if a.problem() != nil {
		a.outcome = ErrStopped
	}
	a.quitting = true
	a.leave()
	a.keepSettings()
	if a.config.Shelf != nil {
		a.config.Shelf.Rest()
	}
}

// Done reports whether the app has ended.
func (a *App) Done() bool { return a.quitting && !a.jobs.Busy() }

// Close ends the app, waiting for its files.
func (a *App) Close() error {
	if !a.quitting {
		a.Quit()
	}
	a.jobs.Wait()
	return a.outcome
}
