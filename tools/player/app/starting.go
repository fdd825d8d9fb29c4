package app

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"vole/cart/host/cartfile"
	"vole/machine/replay"
	"vole/tools/internal/plain"
	"vole/tools/player"
	"vole/tools/player/menu"
	"vole/tools/player/saves"
	"vole/tools/player/session"
)

// start starts a cart, after asking whose save it should use if that is in doubt.
func (a *App) start(cart *player.Cart, options session.Options) {
	folder, others := saves.Find(a.config.Storage, cart)
	begin := func() { a.session = session.New(a.sessionHost(), cart, folder, options) }
	a.unbuilt = nil
	a.release()
	if len(others) == 0 || options.Input != nil {
		begin()
		return
	}
	answers := []menu.Action{{Label: "No: start a save of its own", Do: func() {}}}
	for _, other := range others {
		answers = append(answers, menu.Action{Label: "Yes: use " + describe(other), Do: func() {
			var err error
			if folder, err = folder.Adopt(other); err != nil {
				a.notices.Warn("Can't use that save: %v", err)
			}
		}})
	}
	text := fmt.Sprintf("“%.40s” has the same id as a game that has a save. It may be a new version of that game, "+
		"or another game altogether. Is that save this game's?", plain.Line(cart.Title))
	a.asking, a.menu = begin, menu.Ask("Whose save is it?", text, answers)
}

func (a *App) sessionHost() session.Host {
	return session.Host{
		Storage: a.config.Storage, Captures: a.config.Captures, KeepsCrashes: !a.config.Embedded && !a.config.Managed,
		Settings: &a.settings, Notices: &a.notices, Jobs: a.jobs, Output: a.config.Output,
		Supervisor: a.supervisor(), StateRoom: a.stateRoom(),
	}
}

// stateRoom keeps a page's states from crowding its saves out of the 5 MB or so that a browser gives a whole site.
func (a *App) stateRoom() int {
	if a.config.Embedded {
		return 768 << 10
	}
	return 0
}

func describe(other saves.Other) string {
	switch {
	case other.Title == "":
		return "the save from an earlier Vole"
	case other.Place == "":
		return fmt.Sprintf("the save of “%s”", plain.Line(other.Title))
	}
	return fmt.Sprintf("the save of “%s” (%s)", plain.Line(other.Title), plain.Line(filepath.Base(other.Place)))
}

// receive takes what has finished in the background.
func (a *App) receive() {
	if a.asking != nil {
		return
	}
	a.awaitReload()
	reload := a.arrived
	a.arrived = player.Reload{}
	switch {
	case reload == player.Reload{}:
	case a.session != nil:
		a.session.Reload(reload)
	case reload.Cart != nil:
		a.start(reload.Cart, a.config.Run)
	default:
		a.unbuilt = reload.Err
		a.notices.Print("%v", reload.Err)
	}
	if a.session != nil {
		a.session.Poll()
	}
	if len(a.loading) > 0 {
		a.finishLoading(<-a.loading)
	}
}

// load opens the cart that is selected on the shelf.
func (a *App) load() {
	done, open := make(chan player.Reload, 1), a.config.Shelf.Open()
	a.loading = done
	go func() {
		cart, err := open()
		done <- player.Reload{Cart: cart, Err: err}
	}()
}

func (a *App) finishLoading(loaded player.Reload) {
	a.loading = nil
	a.config.Shelf.Opened(loaded.Err)
	switch {
	case loaded.Err == nil:
		a.leave()
		a.start(loaded.Cart, session.Options{})
		a.notices.Show("Esc or Start+Select opens the menu.")
		a.follow(loaded.Cart)
	case errors.Is(loaded.Err, context.Canceled):
	case a.onShelf():
		a.notices.Print("%v", loaded.Err)
	default:
		a.notices.Warn("%v", loaded.Err)
	}
}

// follow has a cart from the shelf reloaded whenever its source is saved, if it has one.
func (a *App) follow(cart *player.Cart) {
	if cart.Watch == nil {
		return
	}
	ctx, cancel := context.WithCancel(context.Background())
	source, err := cart.Watch(ctx)
	if err != nil {
		a.notices.Warn("%v", err)
	}
	a.config.Source, a.unfollow = source, cancel
}

// drop puts carts on the shelf, and plays the last.
func (a *App) drop(paths []string) {
	if a.config.Shelf == nil || len(paths) == 0 {
		return
	}
	for _, path := range paths {
		// A folder would be built, which writes in it. A browser saves a second copy of a picture as "game.cart (1).png".
		if !cartfile.HasExtension(path) && !strings.EqualFold(filepath.Ext(path), ".png") {
			a.notices.Warn("%s isn't a .cart, a .cart.png, a .replay or a .save file.", filepath.Base(path))
			return
		}
	}
	for _, path := range paths {
		a.config.Shelf.Add(path)
	}
	a.load()
}

// Opens reports whether a file of that name is for Open.
func Opens(name string) bool { return isSave(name) || strings.EqualFold(filepath.Ext(name), ".replay") }

func isSave(name string) bool { return strings.EqualFold(filepath.Ext(name), ".save") }

// Open takes a file that the user has picked or dropped: a save to import, or a replay to play.
func (a *App) Open(name string, read func() ([]byte, error)) {
	if a.session == nil || a.session.Visiting() {
		a.notices.Warn("Start the game that %s belongs to, and then open it.", name)
		return
	}
	data, err := read()
	var log *replay.Log
	switch {
	case err != nil:
	case isSave(name):
		if data, err = saves.Decode(data); err != nil {
			err = fmt.Errorf("%s: %w", name, err)
		}
	case a.session.Cart().NoStates: // a replay that is taken over would do for a state
		err = fmt.Errorf("%s: this game doesn't play replays", name)
	default:
		log, err = replay.Parse(name, data)
	}
	if err != nil {
		a.notices.Warn("Can't open it: %v", err)
		return
	}
	a.menu, a.awayFrom = nil, 0
	if log != nil || a.session.Guest() {
		a.startOver(session.Options{Input: log})
	}
	if log == nil && a.session != nil {
		a.session.ImportSave(func() ([]byte, error) { return data, nil })
	}
}

// startOver starts the same cart in another way.
func (a *App) startOver(options session.Options) {
	cart := a.session.Cart()
	a.endSession()
	a.start(cart, options)
	a.watching = options.Input != nil
}

// pick asks the user for a file.
func (a *App) pick(extension string) {
	if a.config.Pick != nil {
		a.config.Pick(extension)
	} else {
		a.notices.Show("Drop the %s file on this window.", extension)
	}
}
