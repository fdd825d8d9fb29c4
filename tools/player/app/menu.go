package app

import (
	"vole/tools/internal/plain"
	"vole/tools/player/menu"
)

func (a *App) toggleMenu() {
	if a.menu != nil {
		a.menu.Close()
		a.settleMenu()
		return
	}
	a.notices.Clear()
	a.menu = menu.New(&a.settings, a.menuContents())
	a.release()
}

// settleMenu follows up on whatever was done in the menu.
func (a *App) settleMenu() {
	a.bind()
	if a.menu != nil && a.menu.Closed() {
		a.menu = nil
		a.release()
		a.keepSettings()
	}
}

func (a *App) keepSettings() {
	if a.settings == a.kept {
		return
	}
	a.kept = a.settings
	if err := a.settings.Save(a.config.Folders.Settings()); err != nil {
		a.notices.Warn("Can't keep the settings: %v", err)
	}
}

func (a *App) menuContents() menu.Contents {
	c := menu.Contents{Title: "Vole", Hotkeys: a.hotkeyList(), First: []menu.Action{{Label: "Resume", Do: func() {}}}}
	if s := a.session; s != nil {
		c.Title = plain.Line(s.Cart().Title)
		c.First[0].Do = s.Resume
		c.First = append(c.First,
			menu.Action{Label: "Restart", Do: s.Restart},
			menu.Action{Label: "Save the state", Key: keyName(saveStateKey), Do: s.SaveState},
			menu.Action{Label: "Load the state", Key: keyName(loadStateKey), Do: s.LoadState})
		var kept []menu.Action
		for _, save := range s.KeptSaves() {
			kept = append(kept, menu.Action{
				Label: "Restart from the save kept on " + save.Time.Format("2 Jan 2006, 15:04:05"),
				Do:    func() { s.RestoreSave(save) },
			})
		}
		if kept != nil {
			c.First = append(c.First, menu.Action{Label: "Kept saves", Page: kept})
		}
	}
	if a.config.Shelf != nil && !a.onShelf() {
		c.Last = append(c.Last, menu.Action{Label: "Back to the shelf", Do: func() {
			a.leave()
			a.config.Shelf.Refresh()
			a.release()
			a.keepSettings()
		}})
	}
	quit := menu.Action{Label: "Quit", Do: a.Quit}
	if a.config.LeaveKey != 0 {
		quit.Label, quit.Key = "Leave the game", keyName(a.config.LeaveKey)
	}
	c.Last = append(c.Last, quit)
	return c
}
