package sprite

import (
	"fmt"
	"image"
	"reflect"
	"slices"
	"strings"

	"vole/tools/asset"
	"vole/tools/asset/aseprite"
	"vole/tools/asset/load"
	"vole/tools/internal/project"
	"vole/tools/studio/code"
	"vole/tools/studio/library"
	"vole/tools/studio/picture"
	"vole/tools/studio/workspace"
)

// needsPNG says why the PNG has to stay when it gains a layer in the file at another path, or returns "" if it needn't.
func (s *Sprite) needsPNG(to string) string {
	l, from := s.library, s.file.Path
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
	lookups := code.Renaming{Keys: map[code.Key]string{{Text: library.Short(from)}: library.Short(to)}}
	if plan, _ := lookups.Plan(l.Dir); len(plan.Edits) > 0 {
		return "It is looked up by name in " + plan.Edits[0].Path
	}
	return ""
}

// A Conversion gives a PNG a second layer, which takes an Aseprite file. The game gets the same names, pixels and times as before.
type Conversion struct {
	Path string // of the Aseprite file
	// NeedsPNG says why the PNG has to stay, as that file's export and for the game to use. It is "" if the PNG can go.
	NeedsPNG string

	sprite  *Sprite
	draft   func() workspace.NewFile
	paged   bool                         // the frames become pages; otherwise they stay a sheet, which cart.toml cuts as before
	entries map[string]project.Animation // what tags can't say of the pages' animations
}

// Convert plans the conversion of a PNG as it is now, and starts the slow part in the background. It changes nothing.
func (s *Sprite) Convert() (*Conversion, error) {
	l := s.library
	c := &Conversion{Path: library.WithExtension(s.file.Path, ".aseprite"), sprite: s, entries: s.entries()}
	for _, other := range l.Names() {
		if strings.EqualFold(other, c.Path) || strings.EqualFold(other, library.WithExtension(c.Path, ".ase")) {
			return nil, fmt.Errorf("%s is already there; add the layer to that", library.Short(other))
		}
	}
	c.NeedsPNG = s.needsPNG(c.Path)
	c.paged = c.NeedsPNG == "" && s.fitsPages()
	frames, times := s.Picture.Frames(image.Point{}, 0, 0), []int{int(asset.DefaultDuration / asset.Millisecond)}
	var tags []aseprite.Tag
	if c.paged {
		frames, times, tags = s.Frames, milliseconds(s.Times, s.Timing(s.All())), s.takeTags(c.entries)
	}
	encode, err := frames.Aseprite(times, tags)
	if err != nil {
		return nil, err
	}
	c.draft = l.Draft(c.Path, encode)
	return c, nil
}

// fitsPages reports whether a sheet's frames can become pages with nothing lost, and no pattern in cart.toml would then cut or time those.
func (s *Sprite) fitsPages() bool {
	shared := s.library.SharedImport(s.file.Path)
	return s.Count() > 1 && s.Count() <= aseprite.MaxFrames && slices.Max(s.Timing(s.All())) <= MaxTicks &&
		shared.Frame == nil && shared.Ticks == 0 && shared.FrameTicks == nil && shared.Animations == nil &&
		!s.InkOutside(image.Rectangle{Max: s.Size})
}

// Apply makes the Aseprite file on the disk, with a name for the new layer, and asks the library to show it.
func (c *Conversion) Apply(layer string) error {
	s, l := c.sprite, c.sprite.library
	from, layered := s.file.Path, c.draft()
	err := l.Together([]*workspace.File{s.file, l.File(project.ConfigFile)}, func() error {
		if err := c.create(layered); err != nil {
			return err
		}
		if p, editable := l.File(c.Path).Document.(*picture.Picture); editable {
			p.SetLayer(p.Chosen(), func(l *picture.Layer) { l.Name = layer })
		}
		return nil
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
	l.History.Also(show(c.Path), show(from))
	return show(c.Path)()
}

// create writes the Aseprite file, beside the PNG or in its place, and tells cart.toml.
func (c *Conversion) create(layered workspace.NewFile) error {
	s, l := c.sprite, c.sprite.library
	if c.NeedsPNG != "" {
		if err := l.Create(layered); err != nil {
			return err
		}
		return l.SetImport(c.Path, func(i *project.Import) { i.Skip = true })
	}
	if err := l.Replace(s.file, layered); err != nil {
		return err
	}
	if err := l.MoveImport(s.Asset, c.Path); err != nil || !c.paged {
		return err
	}
	// The file now holds its own frames and times.
	err := l.SetImport(c.Path, func(i *project.Import) {
		i.Frame, i.Margin, i.Spacing, i.Ticks, i.FrameTicks, i.Animations = nil, 0, 0, 0, nil, c.entries
	})
	if err != nil || !reflect.ValueOf(l.OwnImport(c.Path)).IsZero() {
		return err
	}
	return l.MoveImport(c.Path, "")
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
