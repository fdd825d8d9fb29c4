package studio

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"vole/tools/asset/load"
	"vole/tools/studio/code"
	"vole/tools/studio/library"
	"vole/tools/studio/ui"
	"vole/tools/studio/workspace"
)

// sidebar is the state of the panel that lists the cart's files.
type sidebar struct {
	hidden, codeHidden bool
	width              int    // as the user has dragged it, or 0
	revealed           string // the file whose folders were last opened for it
	search             ui.Search
	chosen             int // among the search's matches
	assets, code, hits ui.List
}

func iconOf(name string) string {
	if isCode(name) {
		return "code"
	}
	switch load.KindOf(name) {
	case load.Picture:
		return "sprite"
	case load.Map, load.Layout:
		return "map"
	case load.Part:
		return "tiles"
	case load.Palette:
		return "palette"
	case load.Song:
		return "music"
	case load.Recording:
		return "sound"
	}
	return "file"
}

func (s *Studio) layoutSidebar(screen *ui.Box) {
	const narrowest, widest = 112, 200
	u, bar := s.UI, &s.sidebar
	s.list.update(s.Library.Names(), s.Library.GoFiles())
	if shown := s.shownPath(); shown != bar.revealed {
		bar.revealed = shown
		s.list.reveal(shown)
	}
	for i, keys := range [...]string{"Ctrl+Shift+Tab Ctrl+PageUp", "Ctrl+Tab Ctrl+PageDown"} {
		if u.Key(keys) && len(s.list.assets) > 0 {
			s.Show(s.list.after(s.shownPath(), 2*i-1))
		}
	}
	if bar.hidden && u.Key("Ctrl+F Ctrl+P") {
		bar.hidden, bar.search.Focused = false, true
	}
	if bar.hidden {
		s.fileButtons(ui.Box{}) // for their shortcuts
		return
	}
	// Until the user drags its edge, it grows with the window.
	fitting := min(narrowest+(screen.Dx()-ui.MinWidth)/8, widest)
	b := u.LeftSplitter(screen, "List's edge", &bar.width, fitting, narrowest, screen.Dx()-(ui.MinWidth-narrowest-ui.Gap))
	s.fileButtons(b.Top(ui.Row+ui.Gap).Pad(2, 2))
	s.searchField(b.Top(ui.Small+2).Pad(2, 0))
	b.Top(2)
	if matches, searching := s.matches(); searching {
		s.matchList(b, matches)
		return
	}
	s.codeList(&b)
	s.assetList(b)
}

// shownPath returns the path of the file on the screen, or "".
func (s *Studio) shownPath() string {
	if f := s.current; f != nil && s.Library.Peek(f.Path) == f {
		return f.Path
	}
	return ""
}

func (s *Studio) fileButtons(row ui.Box) {
	u, none := s.UI, s.shownPath() == ""
	u.Clipped(row, func() {
		if u.Flat(row.Last(ui.Row), ui.Action{Name: "Delete the file", Hint: "this can be undone", Icon: "trash", Off: none}) {
			s.delete()
		}
		if u.Flat(row.Last(ui.Row), ui.Action{Name: "Rename the file", Keys: "F2", Icon: "rename", Off: none}) {
			s.askRename()
		}
		if u.Button(row, ui.Action{Name: "New", Hint: "a sprite, a map, an effect, a song or a palette", Keys: "Ctrl+N", Icon: "plus", Text: "New"}) {
			s.askNew()
		}
	})
}

func (s *Studio) matches() (paths []string, searching bool) {
	return s.list.matches(s.sidebar.search.Value, s.Library.Settings().Assets)
}

func (s *Studio) searchField(b ui.Box) {
	u, bar := s.UI, &s.sidebar
	if matches, _ := s.matches(); bar.search.Focused && len(matches) > 0 {
		for keys, step := range map[string]int{"Up": -1, "Down": 1, "PageUp": -10, "PageDown": 10} {
			if u.Key(keys) {
				bar.chosen += step
			}
		}
		bar.chosen = max(0, min(bar.chosen, len(matches)-1))
		if u.Key("Enter PadEnter") {
			bar.search = ui.Search{}
			s.open(code.Place{Path: matches[bar.chosen]})
		}
	}
	before := bar.search.Value
	u.Search(b, ui.Action{Name: "Search", Hint: "for parts of a file's path or Go name; Enter opens it", Keys: "Ctrl+F Ctrl+P", Text: "Search"}, &bar.search)
	if bar.search.Value != before {
		bar.chosen, bar.hits = 0, ui.List{}
	}
}

func (s *Studio) matchList(b ui.Box, matches []string) {
	u, bar := s.UI, &s.sidebar
	count := ui.Counted(len(matches), "file")
	if len(matches) == 0 {
		count = "No file matches"
	}
	u.TextCentered(b.Bottom(ui.ListRow), count, ui.Muted)
	current := bar.chosen
	if !bar.search.Focused {
		current = slices.Index(matches, s.shownPath())
	}
	u.List(b, &bar.hits, len(matches), current, func(i int, b ui.Box) {
		name := matches[i]
		if s.fileRow(b, name, i == current) {
			bar.chosen = i
		}
		// Files of one name are told apart by their folders.
		b.Left(u.Width(path.Base(name)) + ui.Row + ui.Gap)
		if folder := path.Dir(library.Short(name)); folder != "." && !isCode(name) && b.Dx() > 2*ui.Row {
			u.TextRight(b.Pad(2, 0), folder, ui.Muted)
		}
	})
}

// codeList cuts the list of Go files off the bottom of the panel.
func (s *Studio) codeList(panel *ui.Box) {
	u, bar, names := s.UI, &s.sidebar, s.list.code
	if len(names) == 0 {
		return
	}
	heading := ui.Action{Name: "Code", Hint: "click to fold it away, or open it", Text: "Code", Icon: "right", Off: true}
	if !bar.codeHidden {
		heading.Icon = "down"
		rows := min(len(names), panel.Dy()/4/ui.ListRow)
		u.List(panel.Bottom(rows*ui.ListRow), &bar.code, len(names), -1, func(i int, b ui.Box) { s.fileRow(b, names[i], false) })
	}
	if u.Item(panel.Bottom(ui.ListRow+2), heading).Began {
		bar.codeHidden = !bar.codeHidden
	}
}

func (s *Studio) assetList(b ui.Box) {
	const indent = 6
	rows, shown := s.list.shown(), s.shownPath()
	current := slices.IndexFunc(rows, func(r row) bool { return r.path == shown })
	s.UI.List(b, &s.sidebar.assets, len(rows), current, func(i int, b ui.Box) {
		b.Left(indent * min(rows[i].depth, 4))
		if rows[i].files > 0 {
			s.folderRow(b, rows[i])
		} else {
			s.fileRow(b, rows[i].path, i == current)
		}
	})
}

func (s *Studio) folderRow(b ui.Box, folder row) {
	u, folded := s.UI, s.list.isFolded(folder.path)
	a := ui.Action{Name: library.Short(folder.path), Hint: "click to fold it away, or open it", Text: path.Base(folder.path), Icon: "down", Off: true}
	if folded {
		a.Icon = "right"
	}
	if u.Item(b, a).Began {
		s.list.fold(folder.path, !folded)
	}
	switch unsaved := func(f *workspace.File) bool { return strings.HasPrefix(f.Path, folder.path) }; {
	case !folded || !u.Drawing:
	case slices.ContainsFunc(s.Library.Dirty(), unsaved):
		unsavedDot(u, b)
	case u.Width(a.Text)+2*ui.Row < b.Dx():
		u.TextRight(b.Pad(3, 0), fmt.Sprint(folder.files), ui.Faint)
	}
}

func unsavedDot(u *ui.UI, b ui.Box) { u.Round(b.Right(8).Centered(4, 4), ui.Accent) }

// fileRow lays out an asset or a Go file, and reports whether it was opened.
func (s *Studio) fileRow(b ui.Box, name string, on bool) bool {
	a := ui.Action{Name: library.Short(name), Hint: "double-click to rename it", Text: path.Base(name), Icon: iconOf(name), On: on}
	if isCode(name) {
		a.Hint, a.Text = "opens it in your editor", name
	}
	g := s.UI.Item(b, a)
	if f := s.Library.Peek(name); f != nil && f.Dirty() {
		unsavedDot(s.UI, b)
	}
	if g.Began && !g.Double {
		s.open(code.Place{Path: name})
	}
	if g.Ended && g.Double && name == s.shownPath() {
		s.askRename()
	}
	return g.Began
}
