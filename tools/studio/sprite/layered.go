package sprite

import (
	"fmt"
	"image"
	"path"
	"reflect"
	"slices"
	"strings"

	"vole/tools/asset/aseprite"
	"vole/tools/asset/load"
	"vole/tools/internal/project"
	"vole/tools/studio/code"
	"vole/tools/studio/library"
	"vole/tools/studio/picture"
	"vole/tools/studio/workspace"
)

// withExtension returns the path of a file's namesake.
func withExtension(name, extension string) string {
	return strings.TrimSuffix(name, path.Ext(name)) + extension
}

// LayeredPath returns the path of the Aseprite file that a PNG would become.
func (s *Sprite) LayeredPath() string { return withExtension(s.file.Path, ".aseprite") }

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
		if strings.EqualFold(other, to) || strings.EqualFold(other, withExtension(to, ".ase")) {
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

// An export is the PNG that the game gets in place of an Aseprite file: its namesake, if cart.toml skips that file and it has one page.
type export struct {
	file     *workspace.File // nil if there is none
	compared versions
	matches  bool // it showed the picture when the two were last compared
}

// versions tell one state of a picture and its export from another.
type versions struct {
	pictures [2]*picture.Picture
	changes  [2]int
}

func exportOf(l *library.Library, name string, p *picture.Picture) *workspace.File {
	if !p.Layered() || p.Pages().Count() > 1 || !l.OwnImport(name).Skip {
		return nil
	}
	for _, extension := range []string{".png", ".PNG"} {
		if _, found := slices.BinarySearch(l.Names(), withExtension(name, extension)); found {
			f := l.File(withExtension(name, extension))
			if _, editable := f.Document.(*picture.Picture); editable {
				return f
			}
		}
	}
	return nil
}

// Source returns the path of the Aseprite file that a PNG is the export of, or "".
func (s *Sprite) Source() string {
	l, name := s.library, s.LayeredPath()
	if _, found := slices.BinarySearch(l.Names(), name); found && !s.Picture.Layered() {
		if p, editable := l.File(name).Document.(*picture.Picture); editable && exportOf(l, name, p) == s.file {
			return name
		}
	}
	return ""
}

func (s *Sprite) versions() versions {
	source, _ := s.file.Document.(*picture.Picture)
	png, _ := s.export.file.Document.(*picture.Picture)
	return versions{[2]*picture.Picture{source, png}, [2]int{s.file.Track.Changes(), s.export.file.Track.Changes()}}
}

func (s *Sprite) findExport(p *picture.Picture) {
	s.Asset, s.export.file = s.file.Path, exportOf(s.library, s.file.Path, p)
	if s.export.file == nil {
		return
	}
	s.Asset = s.export.file.Path
	// In the middle of an edit the two differ, as the export follows only at its end.
	if now := s.versions(); now != s.export.compared && !s.library.History.Open() {
		s.export.compared, s.export.matches = now, now.pictures[1].Shows(p)
	}
}

// Stale reports whether the picture has an export that differs from it, as when another program changed one of the two.
// The studio then leaves the export alone, until it is told to Export.
func (s *Sprite) Stale() bool { return s.export.file != nil && !s.export.matches }

// Export makes the export show the picture.
func (s *Sprite) Export() error {
	png := s.versions().pictures[1]
	if was, size := png.Bounds().Size(), s.Picture.Bounds().Size(); was != size {
		if err := s.library.FitTilesets(s.Asset, was, size); err != nil {
			return err
		}
	}
	png.Export(s.Picture)
	return nil
}

// KeepExport ends an edit of the picture with the same change to its export. It is the Finish of the file's track, and one that replaces it must call it.
func (s *Sprite) KeepExport() {
	if s.export.file == nil || !s.export.matches {
		return
	}
	now, old := s.versions(), s.export.compared
	if now.pictures == old.pictures && now.changes[1] == old.changes[1] { // neither was reloaded, or edited by other means
		now.pictures[1].Export(now.pictures[0])
		s.export.compared = s.versions()
	}
}
