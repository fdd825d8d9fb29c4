package app

import (
	"errors"
	"io"
	"sync"
	"time"

	"vole/audio"
	"vole/gfx/display/scene"
	"vole/machine"
	"vole/tools/player"
	"vole/tools/player/hud"
	"vole/tools/player/input"
	"vole/tools/player/menu"
	"vole/tools/player/notice"
	"vole/tools/player/party"
	"vole/tools/player/session"
	"vole/tools/player/settings"
	"vole/tools/player/ui"
	"vole/tools/player/vision"
)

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
	events                  []input.Event        // not handled yet
	heldUntil               int                  // the age until which they wait
	pointerRest             int                  // ticks
	pointer                 machine.PointerState // as the game last had it

	session  *session.Session   // nil on the shelf, and before a folder's first good build
	unbuilt  error              // why there has been no good build
	loading  chan player.Reload // while a cart from the shelf is being opened in the background
	arrived  player.Reload      // a build that hasn't been handled yet
	unfollow func()             // stops watching a source that came from the shelf, or is nil
	asking   func()             // starts the game, once the menu's question is answered
	watching bool               // a replay was opened over the user's own game
	awayFrom int                // the age from which the game waits for the focus to come back, or 0
	menu     *menu.Menu         // nil when closed
	overlay  hud.Overlay

	hosting  *party.Hosting // nil unless the game is open to guests, or is being opened
	visiting *party.Visit   // nil unless the user is in another computer's game, or is joining one

	back, front *ui.Screen // the shelf; what lies over it or the game
	layers      []scene.Layer
	filter      vision.Filter
	problemAge  int       // ticks for which the error screen has shown
	waitShown   time.Time // when the screen of a long tick was last drawn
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
	a.config.Output = &serial{writer: config.Output}
	a.notices.Terminal = config.Notes
	var err error
	if a.settings, err = config.Settings.LoadSettings(); err != nil {
		a.notices.Warn("Using the default settings: %v", err)
	}
	a.kept = a.settings
	a.bind()
	if config.Unfocused {
		a.awayFrom = firstLook
	}
	if config.Cart != nil {
		a.start(config.Cart, config.Run)
	}
	if config.Together.Join != "" {
		a.join(config.Together.Join)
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

// leave ends the game, if there is one, with any party, and stops following its source.
func (a *App) leave() {
	a.endSession()
	a.stopHosting()
	a.stopVisiting()
	if a.unfollow != nil {
		a.unfollow()
	}
	a.config.Source, a.arrived, a.unfollow = nil, player.Reload{}, nil
}

func (a *App) endSession() {
	if a.session != nil && !a.session.Close() {
		a.outcome = errors.New("the game's last save couldn't be written")
	}
	a.session, a.unbuilt, a.menu, a.asking, a.watching = nil, nil, nil, nil, false
}

func (a *App) onShelf() bool {
	return a.config.Shelf != nil && a.session == nil && a.asking == nil && a.config.Source == nil && a.visiting == nil && !a.quitting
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
	if a.quitting {
		return nil
	}
	a.receive() // before the devices are read, so that a game that starts sees nothing of the press that chose it
	a.tendParty()
	defer a.publish()
	a.gameDevices.Typing = a.takesText()
	own, game := a.ownDevices.Next(), a.gameDevices.Next()
	a.controls.Read(own)
	a.problemAge++
	if a.problem() == nil {
		a.problemAge = 0
	}

	switch {
	case a.controls.AsksForMenu():
		a.toggleMenu()
	case a.menu != nil:
		a.menu.Update(a.controls)
	case a.controls.Back && (a.onShelf() && !a.config.Shelf.Nested() || a.problem() != nil && a.problemAge > errorGrace):
		a.toggleMenu()
	case a.onShelf():
		if a.config.Shelf.Update(a.controls) {
			a.load()
		}
	case a.session == nil && a.visiting == nil, a.away():
	case a.session != nil && a.session.BuildFailed() && a.controls.Confirm && a.problemAge > errorGrace:
		a.session.Dismiss()
		a.release()
	default:
		game.Keys = withoutHotkeys(game.Keys)
		if a.overlay.Point(a.controls.Pointer) {
			game.Pointer.Buttons, game.Pointer.Wheel = 0, 0
		}
		back, forward := own.Keys.Has(rewindKey) && a.offers(rewindKey), own.Keys.Has(forwardKey) && a.offers(forwardKey)
		return a.play(session.Controls{Input: game, Back: back, Forward: forward})
	}
	a.settleMenu()
	sound := a.controls.Sound()
	if a.inCompany() { // the others play on, and the game gets nothing of what is done in the menu
		idle := machine.Input{Devices: game.Devices, Pointer: machine.PointerState{X: a.pointer.X, Y: a.pointer.Y}}
		return a.play(session.Controls{Input: idle})
	}
	return sound
}

// play runs a tick of the game.
func (a *App) play(c session.Controls) *audio.Block {
	a.pointer = c.Input.Pointer
	if a.visiting != nil && (a.session == nil || a.session.Visiting()) {
		return a.visiting.Tick(c.Input)
	}
	if a.hosting != nil {
		c.Input = a.hosting.Input(a.session, c.Input)
	}
	sound := a.session.Tick(c)
	a.obeyQuit()
	return sound
}

// away reports whether the game is waiting for the player to come back to it.
func (a *App) away() bool { return a.awayFrom > 0 && a.age >= a.awayFrom }

// Warn shows and prints a shell's own message. Any goroutine can call it.
func (a *App) Warn(message string) { a.notices.Warn("%s", message) }

// Flush writes the save now, for a shell that may be ended without notice.
func (a *App) Flush() {
	if a.session != nil {
		a.session.FlushSave()
	}
}

// ErrStopped is Close's error when the user left at an error screen. The cause is in
// the notes already, and [errors.Unwrap] gives it.
var ErrStopped = errors.New("the cart stopped with an error")

type stopped struct{ cause error }

func (stopped) Error() string        { return ErrStopped.Error() }
func (stopped) Is(target error) bool { return target == ErrStopped }
func (s stopped) Unwrap() error      { return s.cause }

// Quit starts to end the app, which is Done once its files are written. Asked
// again, it gives up the recordings.
func (a *App) Quit() {
	if a.quitting {
		a.jobs.Cancel()
		return
	}
	if a.problem() != nil {
		a.outcome = stopped{a.problem()}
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
