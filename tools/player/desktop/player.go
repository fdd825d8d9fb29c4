package desktop

import (
	"cmp"
	"context"
	"io"
	"os"
	"sync/atomic"

	"vole/audio/speaker"
	"vole/carts"
	"vole/gfx"
	"vole/machine"
	"vole/tools/builder/loader"
	"vole/tools/player/app"
	"vole/tools/player/desktop/folders"
	"vole/tools/player/desktop/window"
	"vole/tools/player/session"
	"vole/tools/player/shelf"
	"vole/tools/player/ui"
)

// ErrStopped is returned when the user leaves at an error screen, whose cause has been written to Notes.
var ErrStopped = app.ErrStopped

// Start says how the first run begins: with a replay, a seed or start values.
type Start = session.Options

// Options say what to play. With neither Cart nor Dir, it is the launcher.
type Options struct {
	Cart *loader.Cart
	// Dir is a source folder to build, and to reload on every save.
	Dir   string
	Start Start
	// Shelf lets the user go from the game to the launcher, and drop carts on the window.
	Shelf bool
	// LeaveKey, if set, ends the play.
	LeaveKey machine.Key
	// Output receives what the cart prints, and Notes the console's messages.
	// They are standard output and standard error unless given.
	Output, Notes io.Writer
}

// Run opens a window and plays until the user quits or ctx ends. Call it from the main goroutine.
func Run(ctx context.Context, options Options) error {
	const scale = 3
	win, err := window.Open("Vole", scale*gfx.Width, scale*gfx.Height)
	if err != nil {
		return err
	}
	defer win.Close()
	win.SetIcon(ui.Icon())
	_, err = play(ctx, win, options, true)
	return err
}

// Play is Run in a window that is open already, and stays so; the caller sets its
// title back. It reports whether the play ended because the user asked to close the window.
func Play(ctx context.Context, win *window.Window, options Options) (closing bool, err error) {
	defer win.SetFullScreen(false)
	defer win.ShowPointer(true)
	return play(ctx, win, options, false)
}

func play(ctx context.Context, win *window.Window, options Options, ownWindow bool) (closing bool, err error) {
	config := app.Config{
		Cart: options.Cart, Dir: options.Dir, Run: options.Start, LeaveKey: options.LeaveKey,
		Output: cmp.Or[io.Writer](options.Output, os.Stdout), Notes: cmp.Or[io.Writer](options.Notes, os.Stderr),
	}
	if config.Folders, err = folders.Find(); err != nil {
		return false, err
	}
	if options.Dir != "" {
		watching, stop := context.WithCancel(ctx)
		defer stop()
		config.Building = new(atomic.Bool)
		if config.Reloads, err = loader.Watch(watching, options.Dir, config.Building); err != nil {
			return false, err
		}
	}
	if options.Shelf || options.Cart == nil && options.Dir == "" {
		here, _ := os.Getwd()                          // if it has gone, it has no carts
		_ = os.MkdirAll(config.Folders.Carts(), 0o755) // only so that the user finds it
		config.Shelf = shelf.New(carts.All(), config.Folders.Carts(), here)
		config.Shelf.Folder = config.Folders.Short(config.Folders.Carts())
	}
	sound := speaker.Open(config.Notes)
	defer sound.Close()

	l := loop{app: app.New(config), window: win, speaker: sound}
	l.granted.FullScreen = !ownWindow && l.app.Wishes().FullScreen // another program's window changes only when asked
	l.run(ctx)
	return l.closing, l.app.Close()
}
