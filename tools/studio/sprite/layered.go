package sprite

import (
	"fmt"
	"image"
	"reflect"
	"slices"
	"strings"

	"vole/tools/asset/aseprite"
	"vole/tools/asset/load"
	"vole/tools/internal/project"
	"vole/tools/studio/code"
	"vole/tools/studio/library"
	"vole/tools/studio/workspace"
)

// LayeredPath returns the path of the Aseprite file that a PNG would become.
func (s *Sprite) LayeredPath() string { return library.WithExtension(s.file.Path, ".aseprite") }

// NeedsPNG says why the PNG has to stay when it gains a layer, or returns "" if it needn't.
func (s *Sprite) NeedsPNG() string {
	l, from, to := s.library, s.file.Path, s.LayeredPath()
	if users := s.Users(); len(users) > 0 {
		return "It is named in " + library.Listed(users) + ", and not every map editor opens Aseprite files"
	}
	folder := load.Folder{Settings: l.Settings()}
	if s.Settings.Kind != "" && s.Settings.Kind != "picture" || l.CartPalette() == from || !reflect.DeepEqual(l.SharedImport(from), l.SharedImport(to)) ||
		folder.PaletteOwner(library.Short(from)) != folder.PaletteOwner(library.Short(to)) {
		return "The cart's settings go by its name"
	}
	// Names that clash are told apart by their extensions.
	names := []string{l.GoName(from)}
	for _, a := range s.Animations {
		names = append(names, s.GoName(a.Name))
	}
	for _, other := range l.Names() {
		if other != from && load.KindOf(other) != load.Part && slices.Contains(names, l.GoName(other)) {
			return "It shares a Go name with " + library.Short(other)
		}
	}
	if edits, _ := code.Edits(l.Dir, code.Renaming{Keys: map[string]string{library.Short(from): library.Short(to)}}); len(edits) > 0 {
		return "It is looked up by name in " + edits[0].Path
	}
	return ""
}

// AddLayer puts an empty layer in front of the chosen one.
//
// A PNG becomes an Aseprite file, on the disk and at once, and the library is asked to show that. The game gets
// the same names, pixels and times as before. If NeedsPNG, the game goes on using the PNG, which is then an export.
func (s *Sprite) AddLayer(name string) error {
	if s.Picture.Layered() {
		return s.edit(func() error { return s.Picture.AddLayer(name) })
	}
	l, from, to := s.library, s.file.Path, s.LayeredPath()
	for _, other := range l.Names() {
		if strings.EqualFold(other, to) || strings.EqualFold(other, library.WithExtension(to, ".ase")) {
			return fmt.Errorf("%s is already there; add the layer to that", library.Short(other))
		}
	}
	keep := s.NeedsPNG() != ""
	// Frames that can't become pages stay a sheet on one page, which cart.toml cuts as before.
	shared := l.SharedImport(from)
	paged := !keep && s.Count() > 1 && s.Count() <= aseprite.MaxFrames && !s.InkOutside(image.Rectangle{Max: s.Size}) &&
		shared.Frame == nil && shared.Ticks == 0 && shared.FrameTicks == nil && shared.Animations == nil &&
		slices.Max(s.Timing(s.All())) <= MaxTicks
	frames, times := s.Picture.Frames(image.Point{}, 0, 0), []int{100}
	var tags []aseprite.Tag
	entries := s.entries()
	if paged {
		frames, times, tags = s.Frames, milliseconds(s.Times, s.Timing(s.All())), s.takeTags(entries)
	}
	data, err := frames.Aseprite(times, tags, name)
	if err != nil {
		return err
	}
	layered := workspace.NewFile{Path: to, Data: data}
	err = l.Together([]*workspace.File{s.file, l.File(project.ConfigFile)}, func() error {
		if keep {
			if err := l.Create(layered); err != nil {
				return err
			}
			return l.SetImport(to, func(i *project.Import) { i.Skip = true })
		}
		if err := l.Replace(s.file, layered); err != nil {
			return err
		}
		return s.moveSettings(to, paged, entries)
	})
	if err != nil {
		return err
	}
	// Undoing and redoing show the file that is there afterwards.
	show := func(name string) func() error {
		return func() error {
			l.Wanted = name
			return nil
		}
	}
	l.History.Also(show(to), show(from))
	return show(to)()
}

// takeTags returns the animations that can be tags, and leaves in entries only what a tag can't say.
func (s *Sprite) takeTags(entries map[string]project.Animation) (tags []aseprite.Tag) {
	for _, a := range s.Animations {
		if !a.IsRun || a.Run.Repeats > aseprite.MaxFrames || !slices.Equal(a.Frames, entries[a.Name].Frames) {
			continue
		}
		a.Run.Name = a.Name
		tags = append(tags, a.Run)
		entries[a.Name] = project.Animation{Ticks: a.Ticks, Once: a.Once}
		if a.Ticks == 0 {
			delete(entries, a.Name)
		}
	}
	return tags
}

// moveSettings gives the PNG's entry in cart.toml to the Aseprite file, without what that now holds itself.
func (s *Sprite) moveSettings(to string, paged bool, entries map[string]project.Animation) error {
	l := s.library
	if err := l.MoveImport(s.Asset, to); err != nil || !paged {
		return err
	}
	err := l.SetImport(to, func(i *project.Import) {
		i.Frame, i.Margin, i.Spacing, i.Ticks, i.FrameTicks, i.Animations = nil, 0, 0, 0, nil, entries
	})
	if err != nil || !reflect.ValueOf(l.OwnImport(to)).IsZero() {
		return err
	}
	return l.MoveImport(to, "")
}
