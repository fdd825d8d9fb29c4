package studio

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"vole/tools/asset/load"
	"vole/tools/studio/library"
	"vole/tools/studio/picture"
	"vole/tools/studio/ui"
	"vole/tools/studio/workspace"
)

func iconOf(name string) string {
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

// rows returns the lines of the list: the assets' paths, and ahead of those in a folder, its path with a slash.
func rows(names []string) []string {
	slices.SortStableFunc(names, func(a, b string) int { return strings.Compare(path.Dir(a), path.Dir(b)) })
	var rows []string
	folder := library.Folder
	for _, name := range names {
		if next := path.Dir(name) + "/"; next != folder {
			folder, rows = next, append(rows, next)
		}
		rows = append(rows, name)
	}
	return rows
}

func (s *Studio) assetList(b ui.Box) {
	u, l := s.UI, s.Library
	row := b.Top(ui.Row+ui.Gap).Pad(2, 2)
	all := rows(l.Names())
	current := -1
	if s.current != nil && l.Peek(s.current.Path) == s.current {
		current = slices.Index(all, s.current.Path)
	}
	if u.Flat(row.Last(ui.Row), ui.Action{Name: "Delete the file", Hint: "this can be undone", Icon: "trash", Off: current < 0}) {
		s.delete(all, current)
	}
	if u.Flat(row.Last(ui.Row), ui.Action{Name: "Rename the file", Keys: "F2", Icon: "rename", Off: current < 0}) {
		s.askRename()
	}
	if u.Button(row, ui.Action{Name: "New", Hint: "a sprite, a map, an effect, a song or a palette", Keys: "Ctrl+N", Icon: "plus", Text: "New"}) {
		s.askNew()
	}
	for i, keys := range [...]string{"Ctrl+Shift+Tab Ctrl+PageUp", "Ctrl+Tab Ctrl+PageDown"} {
		if names := slices.DeleteFunc(slices.Clone(all), isFolder); u.Key(keys) && len(names) > 0 {
			at := slices.IndexFunc(names, func(name string) bool { return current >= 0 && name == all[current] })
			s.Show(names[(at+len(names)+2*i-1)%len(names)])
		}
	}
	shown := slices.DeleteFunc(slices.Clone(all), func(name string) bool { return !isFolder(name) && s.folded[path.Dir(name)+"/"] })
	if current >= 0 {
		current = slices.Index(shown, all[current])
	}
	u.List(b, &s.list, len(shown), current, func(i int, b ui.Box) {
		name := shown[i]
		if isFolder(name) {
			a := ui.Action{Name: library.Short(name), Hint: "click to fold it away, or open it", Text: library.Short(name), Icon: "down", Off: true}
			if s.folded[name] {
				a.Icon = "right"
			}
			if u.Item(b, a).Began {
				s.folded[name] = !s.folded[name]
			}
			return
		}
		g := u.Item(b, ui.Action{Name: library.Short(name), Hint: "double-click to rename it", Text: path.Base(name), Icon: iconOf(name), On: i == current})
		if f := l.Peek(name); f != nil && f.Dirty() {
			u.Round(b.Right(8).Centered(4, 4), ui.Accent)
		}
		if g.Began {
			s.Show(name)
		}
		if g.Ended && g.Double {
			s.askRename()
		}
	})
}

func isFolder(row string) bool { return strings.HasSuffix(row, "/") }

func (s *Studio) askRename() {
	f := s.current
	warning := s.alsoSaves(f)
	s.UI.AskName("Rename", "Maps and cart.toml follow the new name; your Go code doesn't. A slash makes a folder."+warning,
		strings.TrimSuffix(library.Short(f.Path), path.Ext(f.Path)), func(name string) error {
			return s.Library.Move(f, name)
		})
}

// alsoSaves returns a sentence about the unsaved edits that renaming or deleting f will save, or "".
func (s *Studio) alsoSaves(f *workspace.File) string {
	var paths []string
	for _, affected := range s.Library.Affected(f) {
		paths = append(paths, affected.Path)
	}
	if len(paths) == 0 {
		return ""
	}
	return " This also saves your edits to " + listed(paths) + "."
}

func (s *Studio) delete(all []string, index int) {
	f := s.current
	warning := s.alsoSaves(f)
	remove := func() error {
		if err := s.Library.Remove(f); err != nil {
			return err
		}
		s.UI.Say("Deleted " + library.Short(f.Path) + ". Ctrl+Z brings it back.")
		if others := slices.DeleteFunc(slices.Concat(all[index+1:], all[:index]), isFolder); len(others) > 0 {
			s.Show(others[0])
		}
		return nil
	}
	if users := s.Library.Users(f.Path); len(users) > 0 {
		warning = fmt.Sprintf("%s uses %s, and the game won't build without it.%s", library.Short(users[0].Path), library.Short(f.Path), warning)
	}
	if warning != "" {
		s.UI.Ask(&ui.Dialog{Title: "Delete the file", Text: strings.TrimSpace(warning), Choices: []ui.Choice{{Name: "Delete", Do: remove}, ui.Cancel()}})
	} else if err := remove(); err != nil {
		s.UI.Refuse(ui.Sentence(err.Error()))
	}
}

// adopt copies files that were dropped on the window into the assets.
func (s *Studio) adopt(paths []string) {
	if s.UI.Asking() != nil {
		return
	}
	s.UI.Did = "Add files"
	added, err := s.Library.Adopt(paths)
	if err != nil {
		s.UI.Tell("The files weren't added", ui.Sentence(err.Error()))
	} else {
		s.Show(added)
	}
}

// A kind is a sort of asset that can be made.
type kind struct {
	name, icon string
	ask        func()
}

func (s *Studio) kinds() []kind {
	l := s.Library
	return []kind{
		{"Sprite", "sprite", s.askSprite},
		{"Map", "map", s.askMap},
		{"Effect", "sound", func() { s.askFile("effect", ".mml", nil, l.NewEffect) }},
		{"Song", "music", func() { s.askFile("song", ".mml", nil, l.NewSong) }},
		{"Palette", "palette", func() { s.askFile("palette", ".hex", nil, l.NewPalette) }},
	}
}

func (s *Studio) askNew() {
	d := &ui.Dialog{Title: "New asset", Text: "What would you like to make?"}
	for _, kind := range s.kinds() {
		d.Choices = append(d.Choices, ui.Choice{Name: kind.name, Do: func() error { kind.ask(); return nil }})
	}
	d.Choices = append(d.Choices, ui.Cancel())
	s.UI.Ask(d)
}

// askFile asks for a new file's name and any more fields, and shows what create makes of them.
func (s *Studio) askFile(what, suffix string, more []*ui.Field, create func(name string) (string, error)) *ui.Dialog {
	name := &ui.Field{Label: "Name", Value: s.Library.FreeName(what, suffix)}
	d := &ui.Dialog{Title: "New " + what, Fields: append([]*ui.Field{name}, more...), Choices: []ui.Choice{{Name: "Create", Do: func() error {
		path, err := create(name.Value)
		if err == nil {
			s.Show(path)
		}
		return err
	}}, ui.Cancel()}}
	s.UI.Ask(d)
	return d
}

func (s *Studio) askSprite() {
	width, height := ui.NumberField("Width", 16), ui.NumberField("Height", 16)
	s.askFile("sprite", ".png", []*ui.Field{width, height}, func(name string) (string, error) {
		size, err := ui.Size(width, height, picture.MaxSize)
		if err != nil {
			return "", err
		}
		return s.Library.NewSprite(name, size)
	})
}
