package sprite

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"

	"vole/tools/asset/aseprite"
	"vole/tools/asset/load"
	"vole/tools/internal/project"
	"vole/tools/studio/code"
	"vole/tools/studio/library"
)

// Animation names some frames.
type Animation struct {
	Name   string
	Frames []int // as they are played; never empty
	Once   bool
	Ticks  int // of each step, in place of the frames' own times, unless 0
	// IsRun says that the frames lie side by side and play in order, as Run has them. Any others are only a list.
	IsRun bool
	Run   aseprite.Tag

	tag int // its index among the file's tags, plus 1; 0 if it is only in cart.toml
}

// Run returns the animation that plays a run of frames.
func Run(name string, run aseprite.Tag) Animation {
	return Animation{Name: name, Frames: run.Frames(), Once: run.Repeats > 0, IsRun: true, Run: run}
}

// List returns the animation that plays a list of frames, which may turn out to be a run.
func List(name string, frames []int, once bool) Animation {
	a := Animation{Name: name, Frames: frames, Once: once}
	a.Run, a.IsRun = aseprite.TagFor(frames, once)
	return a
}

// findAnimations joins the tags and the entries of cart.toml, as a build does.
func (s *Sprite) findAnimations() {
	s.Animations = nil
	for i, tag := range s.tags() {
		s.Animations = append(s.Animations, Run(tag.Name, tag))
		s.Animations[i].tag = i + 1
	}
	for _, name := range slices.Sorted(maps.Keys(s.Settings.Animations)) {
		entry, tag := s.Settings.Animations[name], slices.IndexFunc(s.tags(), func(t aseprite.Tag) bool { return t.Name == name })
		frames := slices.Clone(entry.Frames)
		if frames == nil && tag >= 0 {
			frames = s.tags()[tag].Frames()
		}
		// A build refuses frames that aren't there. Here the animation still shows, so that it can be mended.
		frames = append(frames, make([]int, max(0, 1-len(frames)))...)
		for i := range frames {
			frames[i] = max(0, min(frames[i], s.Count()-1))
		}
		a := List(name, frames, entry.Once)
		a.Ticks, a.tag = entry.Ticks, tag+1
		if tag >= 0 {
			s.Animations[tag] = a
		} else {
			s.Animations = append(s.Animations, a)
		}
	}
	slices.SortStableFunc(s.Animations, func(a, b Animation) int { return cmp.Compare(slices.Min(a.Frames), slices.Min(b.Frames)) })
}

// tags returns the file's tags, unless it is cut into frames, as a build then ignores them.
func (s *Sprite) tags() []aseprite.Tag {
	if !s.Paged {
		return nil
	}
	return s.Picture.Tags()
}

// entries returns a copy of the animations in cart.toml.
func (s *Sprite) entries() map[string]project.Animation {
	entries := map[string]project.Animation{}
	maps.Copy(entries, s.Settings.Animations)
	return entries
}

// storeEntries makes these the animations in cart.toml.
func (s *Sprite) storeEntries(entries map[string]project.Animation) error {
	for name := range s.library.SharedImport(s.Asset).Animations {
		if _, kept := entries[name]; !kept {
			return fmt.Errorf("a pattern in cart.toml gives several pictures the animation %s; change it there", name)
		}
	}
	return s.setImport(func(i *project.Import) {
		maps.DeleteFunc(i.Animations, func(name string, _ project.Animation) bool {
			_, kept := entries[name]
			return !kept
		})
		for name, entry := range entries {
			if old, had := s.Settings.Animations[name]; !had || !reflect.DeepEqual(old, entry) {
				i.Animations[name] = entry
			}
		}
	})
}

// GoName returns what the game calls the animation with a name.
func (s *Sprite) GoName(name string) string { return load.GoName(s.stem() + "/" + name) }

func (s *Sprite) stem() string { return cmp.Or(s.Settings.Name, load.Stem(library.Short(s.Asset))) }

// Renaming returns what becomes of the names in the code when an animation is renamed.
func (s *Sprite) Renaming(from, to string) code.Renaming {
	const finder = "FindAnimation"
	r := code.NewRenaming()
	r.Keys[code.Key{Finder: finder, Text: s.stem() + "/" + from}] = s.stem() + "/" + to
	if s.GoName(from) != s.GoName(to) {
		r.Names[s.GoName(from)], r.Keys[code.Key{Finder: finder, Text: s.GoName(from)}] = s.GoName(to), s.GoName(to)
	}
	return r
}

// CheckName refuses a new name for an animation that would cost something else its Go name.
func (s *Sprite) CheckName(name string, old Animation) error {
	goName := s.GoName(name)
	switch {
	case name == "" || goName == s.GoName(""):
		return errors.New("give it a name, with a letter or a digit in it")
	case old.Frames != nil && goName == s.GoName(old.Name):
		return nil
	case slices.ContainsFunc(s.Animations, func(a Animation) bool { return s.GoName(a.Name) == goName }):
		return fmt.Errorf("another animation is already assets.%s; choose another name", goName)
	}
	for _, other := range s.library.Names() {
		if load.KindOf(other) != load.Part && s.library.GoName(other) == goName {
			return fmt.Errorf("%s is already assets.%s; choose another name", library.Short(other), goName)
		}
	}
	return nil
}

// SetAnimation puts one animation in the place of another. Either can be the zero Animation, to add or to delete one.
// A run in an Aseprite file becomes a tag, and what a tag can't say goes into cart.toml.
func (s *Sprite) SetAnimation(old, next Animation) error {
	return s.edit(func() error {
		tags, entries := slices.Clone(s.tags()), s.entries()
		if old.Frames != nil {
			delete(entries, old.Name)
		}
		entry := project.Animation{Frames: next.Frames, Ticks: next.Ticks, Once: next.Once}
		_, shared := s.library.SharedImport(s.Asset).Animations[next.Name]
		tagged := s.Paged && next.IsRun && next.Run.Repeats <= aseprite.MaxFrames && !shared
		if old.tag == 0 && tagged {
			tags = append(tags, aseprite.Tag{})
			old.tag = len(tags)
		}
		if tagged {
			t := &tags[old.tag-1]
			t.Name, t.From, t.To, t.Direction, t.Repeats = next.Name, next.Run.From, next.Run.To, next.Run.Direction, next.Run.Repeats
			entry.Frames = nil
		} else if old.tag > 0 {
			tags = slices.Delete(tags, old.tag-1, old.tag)
		}
		if entry.Frames != nil || entry.Ticks != 0 {
			entries[next.Name] = entry
		}
		if s.Paged {
			s.Picture.SetTags(tags)
		}
		return s.storeEntries(entries)
	})
}
