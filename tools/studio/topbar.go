package studio

import (
	"fmt"
	"path"
	"strings"

	"vole/tools/asset/load"
	"vole/tools/studio/code"
	"vole/tools/studio/history"
	"vole/tools/studio/library"
	"vole/tools/studio/ui"
)

func (s *Studio) topBar(row ui.Box) {
	u, l := s.UI, s.Library
	if u.Flat(row.Next(113), ui.Action{Name: "List of files", Hint: "put it away, or bring it back", Keys: "Ctrl+B", Icon: "vole", Text: "Vole studio"}) {
		s.sidebar.hidden = !s.sidebar.hidden
	}
	row.Left(3)
	if u.Tool(&row, ui.Action{Name: "Save", Hint: "every file that has changed", Keys: "Ctrl+S", Icon: "save", Off: len(l.Dirty()) == 0}) {
		l.Save(l.Dirty()...)
	}
	if u.Tool(&row, ui.Action{Name: "Undo", Keys: "Ctrl+Z", Icon: "undo", Off: !l.History.CanUndo()}) {
		s.travel("Undid", l.Undo)
	}
	if u.Tool(&row, ui.Action{Name: "Redo", Keys: "Ctrl+Y Ctrl+Shift+Z", Icon: "redo", Off: !l.History.CanRedo()}) {
		s.travel("Redid", l.Redo)
	}
	s.playButtons(&row)
	row.Right(ui.Gap)
	if u.Flat(row.Last(ui.Row), ui.Action{Name: "Help", Keys: "F1", Icon: "help"}) {
		u.Tell("Finding your way", help)
	}
	s.preferenceButton(&row)
	s.problemButton(&row)
	if u.Key("Ctrl+Q") {
		s.askToQuit()
	}
	if s.shownPath() != "" {
		s.fileTitle(row)
	}
}

// fileTitle lays out what the file on the screen is called, on the disk and in the code.
func (s *Studio) fileTitle(row ui.Box) {
	u, f := s.UI, s.current
	u.Divider(&row)
	row.Left(2)
	u.Text(row.Left(u.Width(library.Short(f.Path))+ui.Gap), library.Short(f.Path), ui.Bright)
	if isText(f.Path) && u.Tool(&row, ui.Action{Name: "Open the text", Hint: "in your editor; what you save there shows here", Icon: "code"}) {
		s.open(code.Place{Path: f.Path, Line: 1})
	}
	if name, use := s.Library.InCode(f); name != "" {
		box := row.Left(u.Width(name) + 2*ui.Gap)
		if u.Flat(box, ui.Action{Name: "Copy its Go name", Hint: use}) && u.System != nil {
			u.System.SetClipboard(name)
			u.Say("Copied " + name)
		}
		u.Text(box.Pad(ui.Gap, 0), name, ui.Muted)
	}
}

// isText reports whether an asset is of a kind that people type.
func isText(name string) bool {
	return load.KindOf(name) == load.Data || strings.EqualFold(path.Ext(name), ".mml")
}

const help = `Point at anything, and the bottom line says what it does and which key does the same.

Ctrl+N makes a sprite, a map, an effect, a song or a palette. Dropping files on the window adds them.
Ctrl+S saves every file that has changed. Until then your edits are kept safe in a recovery file.
Ctrl+Z and Ctrl+Y undo and redo without limit, in every file, also renaming and deleting.
F5 plays the game with your edits, saved or not; in a map, from the pointer. F5 again comes back.
Ctrl+F finds a file. A Go file opens in your own editor.
Ctrl with + or - makes the whole studio larger or smaller.

The wheel zooms. Drag with the middle button, or with Space down, to look around.
The right button picks a colour or tiles, and erases terrain and notes.`

// travel undoes or redoes a step, and shows the file that it changed.
func (s *Studio) travel(verb string, move func() (*history.Step, error)) {
	s.revisited = nil
	step, err := move()
	if err != nil {
		s.UI.Refuse(ui.Sentence(err.Error()))
	}
	if step == nil {
		return
	}
	news := fmt.Sprintf("%s: %s", verb, step.Label)
	f := s.Library.Owner(step.Track)
	// A tileset's flags and cart.toml are edited from the screens of other files.
	if made := s.revisited; made != nil && !step.Acts() && s.Library.Peek(made.Path) == made {
		f = made
	}
	if f != nil {
		news += " in " + library.Short(f.Path)
		if strings.HasPrefix(f.Path, library.Folder) {
			s.Show(f.Path)
		}
	}
	s.UI.Say(news)
}
