package app

import "vole/tools/player/session"

// Session returns the game, or nil, for a shell that keeps the states itself.
func (a *App) Session() *session.Session { return a.session }

// Fail shows why there is no cart to play.
func (a *App) Fail(err error) {
	a.leave()
	a.unbuilt = err
	a.notices.Print("%v", err)
}

// InMenu reports whether the menu is open.
func (a *App) InMenu() bool { return a.menu != nil }
