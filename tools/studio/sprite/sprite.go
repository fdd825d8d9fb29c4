package sprite

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"slices"

	"vole/tools/asset"
	"vole/tools/internal/project"
	"vole/tools/studio/library"
	"vole/tools/studio/picture"
	"vole/tools/studio/tilemap"
	"vole/tools/studio/workspace"
)

// Sprite is a picture being edited. Refresh brings its fields up to date, and each of its edits ends with that.
type Sprite struct {
	picture.Frames
	// Pair is the one that the file is part of, or zero.
	Pair library.Pair
	// Asset is the path of the file that the game gets: the picture's own, or that of its export.
	Asset      string
	Settings   project.Import   // of Asset
	Tiled      bool             // a tileset uses the picture
	Tiles      bool             // the frames are that tileset's tiles, since the picture has none of its own
	Times      []asset.Duration // of each frame
	Animations []Animation      // in order of their first frames

	library *library.Library
	file    *workspace.File
	export  export
}

// New returns the sprite of a file whose document is a picture.
func New(l *library.Library, f *workspace.File) *Sprite {
	s := &Sprite{library: l, file: f}
	f.Track.Finish = s.KeepExport
	s.Refresh()
	return s
}

// Refresh works the fields out again from the picture and cart.toml, which an undo or a reload may have changed.
func (s *Sprite) Refresh() {
	p, _ := s.file.Document.(*picture.Picture)
	s.findExport(p)
	s.Settings = s.library.Import(s.Asset)
	s.compareExport()
	var tilesets []*tilemap.Tileset
	for _, name := range s.paths() {
		tilesets = append(tilesets, s.library.TilesetsOf(name)...)
	}
	s.Tiled, s.Tiles = len(tilesets) > 0, false
	switch {
	case p.Pages().Count() > 1:
		s.Frames = p.Pages()
	case len(s.Settings.Frame) == 2:
		s.Frames = p.Frames(image.Pt(s.Settings.Frame[0], s.Settings.Frame[1]), s.Settings.Margin, s.Settings.Spacing)
	case s.Tiled:
		cut := tilesets[0].Cut(p.Bounds().Size())
		s.Frames, s.Tiles = p.Frames(cut.Size, cut.Margin, cut.Spacing), true
	case p.Layered() && s.Asset == s.file.Path:
		s.Frames = p.Pages()
	default:
		s.Frames = p.Frames(image.Point{}, 0, 0)
	}
	s.Times = s.Times[:0]
	for i := range s.Count() {
		own := asset.DefaultDuration
		if s.Paged {
			own = asset.Duration(p.Milliseconds(i)) * asset.Millisecond
		}
		s.Times = append(s.Times, cmp.Or(asset.Duration(max(0, s.Settings.TicksOf(i)))*asset.Tick, own))
	}
	s.findAnimations()
}

// Animated reports whether the game gets a gfx.Animation, and not a gfx.Sprite.
func (s *Sprite) Animated() bool { return len(s.Settings.Frame) > 0 || s.Paged && s.Count() > 1 }

// paths returns that of the picture's file and, if it has one, that of its export.
func (s *Sprite) paths() []string {
	if s.export.file == nil {
		return []string{s.file.Path}
	}
	return []string{s.file.Path, s.export.file.Path}
}

// Users returns the paths of the maps, tilesets and atlases that take their pictures from places in this one.
func (s *Sprite) Users() (paths []string) {
	for _, name := range s.paths() {
		for _, user := range s.library.Users(name) {
			paths = append(paths, user.Path)
		}
	}
	return paths
}

// edit makes a change and has the tilesets follow it, or takes all of it back.
func (s *Sprite) edit(change func() error) error {
	settings := s.library.File(project.ConfigFile).Track
	was, settingsWere := s.Picture.Bounds().Size(), settings.Changes()
	err := change()
	if size := s.Picture.Bounds().Size(); err == nil && size != was {
		err = s.library.FitTilesets(s.file.Path, was, size)
	}
	switch {
	case err != nil:
	case s.Exports():
		err = s.fitExport()
	case s.Asset != s.file.Path && settings.Changes() != settingsWere:
		err = s.staleError()
	}
	if err != nil {
		s.library.History.Rollback()
	}
	s.Refresh()
	return err
}

func (s *Sprite) setImport(change func(*project.Import)) error {
	return s.library.SetImport(s.Asset, change)
}

// Duplicate puts a copy of a frame after it, with its time and in its animations.
func (s *Sprite) Duplicate(frame int) error {
	spare := !slices.ContainsFunc(s.Animations, func(a Animation) bool { return slices.Contains(a.Frames, s.Count()-1) })
	return s.edit(func() error { return s.duplicate(frame, spare) })
}

func (s *Sprite) duplicate(frame int, spare bool) error {
	if err := s.Frames.Duplicate(frame, spare); err != nil {
		return err
	}
	if !s.Paged && !s.Tiles && len(s.Settings.Frame) == 0 {
		if err := s.setImport(func(i *project.Import) { i.Frame = []int{s.Size.X, s.Size.Y} }); err != nil {
			return err
		}
	}
	return s.follow(inserting(frame))
}

// Append puts a copy of a frame after the last, with its time and in no animation.
func (s *Sprite) Append(frame int) error {
	last, entries, tags := s.Count(), s.entries(), s.tags()
	return s.edit(func() error {
		if err := s.duplicate(frame, false); err != nil {
			return err
		}
		s.Refresh()
		if err := s.Move(frame+1, last); err != nil {
			return err
		}
		if s.Paged { // every other frame is back in its place
			s.Picture.SetTags(tags)
		}
		return s.storeEntries(entries)
	})
}

// Delete removes a frame, and any animation that had no other.
func (s *Sprite) Delete(frame int) error {
	if s.Count() == 1 {
		return errors.New("it is the only frame")
	}
	return s.edit(func() error {
		// A map may have the last frame's tiles in it. But a tileset that names an Aseprite file gets only its first page.
		s.Frames.Delete(frame, len(s.Users()) == 0 || s.Paged && s.export.file == nil)
		return s.follow(deleting(frame))
	})
}

// Move gives a frame another index. It keeps its time, and is then part of the runs of frames that it lies in.
func (s *Sprite) Move(from, to int) error {
	if from == to {
		return nil
	}
	return s.edit(func() error {
		s.Frames.Move(from, to)
		return s.follow(moving(from, to))
	})
}

// Reframe gives every frame another size, with its old top left corner at a point of the new one.
func (s *Sprite) Reframe(size, corner image.Point) error {
	if size == s.Size && corner == (image.Point{}) {
		return nil
	}
	if users := s.Users(); len(users) > 0 && (s.Size != s.Picture.Bounds().Size() || corner != image.Point{} || s.Count() > 1 && s.export.file != nil) {
		return fmt.Errorf("%s goes by where things are in this picture, and they would move", library.Listed(users))
	}
	return s.edit(func() error {
		if err := s.Frames.Reframe(size, corner); err != nil || len(s.Settings.Frame) == 0 {
			return err
		}
		return s.setImport(func(i *project.Import) { i.Frame = []int{size.X, size.Y} })
	})
}

// Rotate turns a picture of one frame a quarter turn clockwise, with all its layers.
func (s *Sprite) Rotate() error {
	if s.Animated() || s.Tiled {
		return errors.New("this isn't square, so a quarter turn wouldn't fit. Select the part to turn")
	}
	return s.edit(func() error {
		s.Picture.Rotate()
		return nil
	})
}

// Resize changes the size of a sheet, and keeps its top left corner.
func (s *Sprite) Resize(size image.Point) error {
	return s.edit(func() error {
		if err := s.Picture.CheckSize(size); err != nil {
			return err
		}
		if s.Animated() && s.Rows > 1 && picture.NewCut(size, s.Size, s.Margin, s.Spacing).Columns != s.Columns && (len(s.Animations) > 0 || s.Settings.FrameTicks != nil) {
			return errors.New("frames are numbered row by row, so another width would give the animations and times to other frames; change the height")
		}
		s.Picture.Resize(size.X, size.Y)
		if len(s.Settings.Frame) == 0 {
			return nil
		}
		return s.fit(s.Size, s.Settings.Margin, s.Settings.Spacing)
	})
}

// Recut cuts a picture of one page into frames, and changes no pixel.
func (s *Sprite) Recut(size image.Point, margin, spacing int) error {
	return s.edit(func() error {
		if len(s.Settings.Frame) == 0 && len(s.Picture.Tags()) > 0 && s.Asset == s.file.Path {
			return errors.New("the game would lose its tags; delete those animations first")
		}
		shared := s.library.SharedImport(s.Asset)
		if margin == 0 && shared.Margin != 0 || spacing == 0 && shared.Spacing != 0 {
			return errShared
		}
		err := s.setImport(func(i *project.Import) {
			i.Frame = []int{size.X, size.Y}
			if margin != s.Settings.Margin || spacing != s.Settings.Spacing {
				i.Margin, i.Spacing = margin, spacing
			}
		})
		return cmp.Or(err, s.fit(size, margin, spacing))
	})
}

var errShared = errors.New("a pattern in cart.toml sets that for several pictures; change it there")

// Uncut makes a sheet one sprite.
func (s *Sprite) Uncut() error {
	return s.edit(func() error {
		if len(s.library.SharedImport(s.Asset).Frame) > 0 {
			return errShared
		}
		err := s.setImport(func(i *project.Import) { i.Frame, i.Margin, i.Spacing, i.Ticks = nil, 0, 0, 0 })
		return cmp.Or(err, s.fit(s.Picture.Bounds().Size(), 0, 0))
	})
}

// fit checks that a cut leaves every animation its frames, and forgets the times of those that are gone.
func (s *Sprite) fit(size image.Point, margin, spacing int) error {
	whole := s.Picture.Bounds().Size()
	count := picture.NewCut(whole, size, margin, spacing).Count()
	if count == 0 || count > asset.MaxFrames {
		return fmt.Errorf("a picture of %d×%d must have room for 1 to %d frames of %d×%d", whole.X, whole.Y, asset.MaxFrames, size.X, size.Y)
	}
	for _, a := range s.Animations {
		if last := slices.Max(a.Frames); last >= count {
			return fmt.Errorf("the animation %s shows frame %d, and the last would be %d; change it first", a.Name, last, count-1)
		}
	}
	if len(s.Settings.FrameTicks) <= count {
		return nil
	}
	return s.storeTicks(s.Settings.FrameTicks, count)
}
