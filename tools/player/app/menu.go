package app

import (
	"vole/tools/internal/plain"
	"vole/tools/player/menu"
	"vole/tools/player/session"
)

func (a *App) toggleMenu() {
	if a.menu != nil {
		a.menu.Close()
		a.settleMenu()
		return
	}
	a.notices.Clear()
	if c := a.menuContents(); a.config.Managed {
		a.menu = menu.Ask(c.Title, "", append(c.First, c.Last...))
	} else {
		a.menu = menu.New(&a.settings, c)
	}
	a.release()
}

// settleMenu follows up on whatever was done in the menu.
func (a *App) settleMenu() {
	a.bind()
	if a.menu != nil && a.menu.Closed() {
		a.menu = nil
		a.release()
		a.keepSettings()
		if begin := a.asking; begin != nil {
			a.asking = nil
			begin()
		}
	}
}

func (a *App) keepSettings() {
	if a.settings == a.kept {
		return
	}
	a.kept = a.settings
	if err := a.config.Settings.SaveSettings(a.settings); err != nil {
		a.notices.Warn("Can't keep the settings: %v", err)
	}
}

func (a *App) menuContents() menu.Contents {
	c := menu.Contents{
		Title: "Vole", First: []menu.Action{{Label: "Resume", Do: func() {}}}, FixedSpeed: a.online(),
		Hotkeys: a.hotkeyPage(), Recordings: a.config.Captures.Formats(), Tell: a.notices.Tell, Label: a.gameDevices.Label,
	}
	if a.session != nil {
		c.Title = plain.Line(a.session.Cart().Title)
	}
	if s := a.session; s != nil && !s.Visiting() {
		c.First[0].Do = s.Resume
		c.First = append(c.First, a.cartItems(s)...)
		c.First = append(c.First, menu.Action{Label: "Restart", Do: s.Restart})
		if a.offers(saveStateKey) {
			c.First = append(c.First,
				menu.Action{Label: "Save the state", Key: keyName(saveStateKey), Do: s.SaveState},
				menu.Action{Label: "Load the state", Key: keyName(loadStateKey), Do: s.LoadState})
		}
		if !s.Guest() {
			c.First = append(c.First, menu.Action{Label: "Saves", Page: a.savesPage(s)})
		}
	}
	c.First = append(c.First, a.partyItems()...)
	if a.watching {
		c.Last = append(c.Last, menu.Action{Label: "Back to your own game", Do: func() { a.startOver(session.Options{}) }})
	}
	if a.config.Shelf != nil && !a.onShelf() {
		c.Last = append(c.Last, menu.Action{Label: "Back to the shelf", Do: a.backToShelf})
	}
	quit := menu.Action{Label: "Quit", Do: a.Quit}
	if a.config.LeaveKey != 0 {
		quit.Label, quit.Key = "Leave the game", keyName(a.config.LeaveKey)
	}
	if !a.config.Embedded {
		c.Last = append(c.Last, quit)
	}
	return c
}

func (a *App) backToShelf() {
	a.leave()
	a.config.Shelf.Refresh()
	a.release()
	a.keepSettings()
}

func (a *App) savesPage(s *session.Session) []menu.Action {
	page := []menu.Action{{Label: "Export the save", Do: s.ExportSave}, {Label: "Import a save…", Do: func() { a.pick(".save") }}}
	for _, kept := range s.KeptSaves() {
		label := "Use the save kept on "
		if kept.ByBuild {
			label = "Use another build's save, kept on "
		}
		page = append(page, menu.Action{Label: label + kept.Time.Format("2 Jan 2006, 15:04:05"), Do: func() { s.RestoreSave(kept) }})
	}
	for _, other := range s.OtherSaves() {
		page = append(page, menu.Action{Label: "Copy " + describe(other), Do: func() { s.ImportSave(other.Load) }})
	}
	return page
}
