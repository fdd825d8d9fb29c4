package desktop

import (
	"cmp"
	"context"
	"io"
	"os"

	"vole/audio/speaker"
	"vole/cart/host/sandbox"
	"vole/gfx"
	"vole/gfx/display/scene"
	"vole/machine"
	"vole/tools/internal/plain"
	"vole/tools/player"
	"vole/tools/player/app"
	"vole/tools/player/desktop/folders"
	"vole/tools/player/desktop/window"
	"vole/tools/player/session"
	"vole/tools/player/ui"
)

// ErrStopped is returned when the user leaves at an error screen, whose cause has been written to Notes.
var ErrStopped = app.ErrStopped

// Start says how the first run begins: with a replay, a seed or start values.
type Start = session.Options

// Together is for playing with other computers. The window supplies the clipboard and the cache.
type Together = app.Together

// Options say what to play. With neither Cart nor Source, it is the shelf.
type Options struct {
	Cart   *player.Cart
	Source *player.Source
	Start  Start
	// Edit is [app.Config.Edit].
	Edit func(dir string, problem error) error
	// Shelf, if it isn't nil, has the built-in carts for a shelf. The user can
	// then go from the game to the shelf, and drop carts on the window.
	Shelf []player.Builtin
	// Workshop lets the shelf make, build and edit source folders.
	Workshop player.Workshop
	// Shipped is for a game that was exported.
	Shipped bool
	// LeaveKey, if set, ends the play.
	LeaveKey machine.Key
	// Together says how to reach other computers, and whether to host or join at once.
	Together Together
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
	home, err := folders.Find()
	if err != nil {
		return false, err
	}
	config := app.Config{
		Cart: options.Cart, Source: options.Source, Run: options.Start, Edit: options.Edit, LeaveKey: options.LeaveKey, Shipped: options.Shipped,
		Storage: home.Storage(), Captures: home, Settings: home,
		Output: plain.Writer(cmp.Or[io.Writer](options.Output, os.Stdout)), Notes: cmp.Or[io.Writer](options.Notes, os.Stderr),
	}
	config.Together = options.Together
	config.Together.CacheDir, config.Together.Copy, config.Together.Paste = sandbox.CacheDir(), win.SetClipboard, win.Clipboard
	if options.Shelf != nil {
		config.Shelf = newShelf(home, options, win, config.Notes)
	}
	sound := speaker.Open(config.Notes)
	defer sound.Close()

	l := loop{window: win, speaker: sound}
	config.Meanwhile = func(picture *scene.Scene) bool { return l.meanwhile(picture) || ctx.Err() != nil }
	l.app = app.New(config)
	l.granted.FullScreen = !ownWindow && l.app.Wishes().FullScreen // another program's window changes only when asked
	l.run(ctx)
	return l.closing, l.app.Close()
}
