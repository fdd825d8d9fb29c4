package app

import (
	"vole/tools/internal/plain"
	"vole/tools/player/menu"
	"vole/tools/player/session"
)

// This file has what a cart can ask of the console: typed text, items in the menu, and to quit.

func (a *App) takesText() bool {
	return a.session != nil && a.session.Hardware() != nil && a.session.Hardware().TakesText()
}

// cartItems returns the cart's own lines of the menu. A choice reaches it as input, so that it is in the log.
func (a *App) cartItems(s *session.Session) (items []menu.Action) {
	if s.Hardware() == nil || s.Problem() != nil {
		return nil
	}
	for i, text := range s.Hardware().MenuItems() {
		items = append(items, menu.Action{Label: plain.Line(text), Do: func() {
			a.gameDevices.ChooseMenuItem(i + 1)
			s.Resume()
		}})
	}
	return items
}

// obeyQuit leaves a game that has quit.
func (a *App) obeyQuit() {
	switch h := a.session.Hardware(); {
	case h == nil || !h.HasQuit():
	case a.watching:
		a.startOver(session.Options{})
	case a.config.Shelf != nil:
		a.backToShelf()
	case a.config.Embedded: // a page can't close itself, so it waits at the game's start
		a.session.Restart()
		a.awayFrom = a.age + 2
	default:
		a.Quit()
	}
}
