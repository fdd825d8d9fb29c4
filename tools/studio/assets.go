package studio

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"vole/tools/studio/library"
	"vole/tools/studio/picture"
	"vole/tools/studio/ui"
	"vole/tools/studio/workspace"
)

func (s *Studio) askRename() {
	f, l := s.current, s.Library
	followers := "Maps and cart.toml"
	if pair, ok := l.PairOf(f.Path); ok {
		followers = library.Short(pair.Other(f.Path)) + ", maps and cart.toml"
	}
	s.UI.AskName("Rename", followers+" follow the new name. A slash makes a folder."+s.alsoSaves(f),
		library.WithExtension(library.Short(f.Path), ""), func(name string) error { return l.OfferMove(s.UI, f, name) })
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
	return " This also saves your edits to " + library.Listed(paths) + "."
}

func (s *Studio) delete() {
	f := s.current
	if pair, ok := s.Library.PairOf(f.Path); ok {
		s.askDeletePair(pair)
	} else if warning := strings.TrimSpace(s.needed(f.Path) + s.alsoSaves(f)); warning != "" {
		s.UI.Ask(&ui.Dialog{Title: "Delete the file", Text: warning, Choices: []ui.Choice{{Name: "Delete", Do: func() error { return s.remove(f.Path) }}, ui.Cancel()}})
	} else if err := s.remove(f.Path); err != nil {
		s.UI.Refuse(ui.Sentence(err.Error()))
	}
}

// askDeletePair offers to delete both files, or the current one alone if the game gets the other.
func (s *Studio) askDeletePair(pair library.Pair) {
	f := s.current
	d := &ui.Dialog{
		Title:   "Delete the file",
		Text:    library.Short(pair.Export) + " is exported from " + library.Short(pair.Source) + "." + cmp.Or(s.needed(pair.Export), s.needed(pair.Source)) + s.alsoSaves(f),
		Choices: []ui.Choice{{Name: "Delete both", Do: func() error { return s.remove(pair.Asset) }}, ui.Cancel()},
	}
	if f.Path != pair.Asset {
		d.Choices = slices.Insert(d.Choices, 0, ui.Choice{Name: "Only this one", Do: func() error { return s.remove(f.Path) }})
	}
	s.UI.Ask(d)
}

// needed returns a sentence about a file that uses the one with a path, or "".
func (s *Studio) needed(name string) string {
	users := s.Library.Users(name)
	if len(users) == 0 {
		return ""
	}
	return fmt.Sprintf(" %s uses %s, and the game won't build without it.", library.Short(users[0].Path), library.Short(name))
}

// remove deletes a file, and shows the one after the current one.
func (s *Studio) remove(name string) error {
	next := s.list.after(s.current.Path, 1)
	afterNext := s.list.after(next, 1)
	if err := s.Library.Remove(s.Library.File(name)); err != nil {
		return err
	}
	s.UI.Say("Deleted " + library.Short(name) + ". Ctrl+Z brings it back.")
	for _, other := range []string{next, afterNext} { // the next may have been of the same pair
		if slices.Contains(s.Library.Names(), other) {
			s.Show(other)
			break
		}
	}
	return nil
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
