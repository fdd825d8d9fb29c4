package load

import (
	"errors"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"
)

// A Skip is a file that a build leaves out, and why.
type Skip struct{ Relative, Reason string }

// MayRefer reports whether a file, by its name, may be one that takes others as its parts.
func MayRefer(name string) bool {
	return KindOf(name) == Map || slices.Contains([]string{".json", ".xml", ".atlas", ".pack", ".txt", ".fnt"}, extension(name))
}

// LoadAll imports the folder. A file that a map, an atlas or a font takes as a part is no
// asset of its own, unless it has its own entry in cart.toml or a property names
// it. Nor is an export whose source is here.
//
// The error lists every file that failed, and the other assets come with it.
func (f *Folder) LoadAll() (assets []*Asset, skips []Skip, err error) {
	exports, parts, linked := f.exports(), map[string]bool{}, map[string]bool{}
	isPart := func(name string) bool {
		_, own := f.index.options(name)
		return parts[f.Path(name)] && !own && !linked[name] || f.Path(name) == f.TiledProject
	}
	loaded, failures := make([]*Asset, len(f.Names)), make([]error, len(f.Names))
	for _, first := range []bool{true, false} {
		var group errgroup.Group
		group.SetLimit(runtime.NumCPU())
		for i, name := range f.Names {
			if MayRefer(name) != first {
				continue
			}
			if options, _ := f.index.options(name); options.Skip || isPart(name) || exports[name] != "" {
				continue
			}
			if !first && !parts[f.Path(name)] {
				loaded[i] = f.recall(name)
			}
			if loaded[i] == nil {
				group.Go(func() error {
					loaded[i], failures[i] = f.Load(name)
					return nil
				})
			}
		}
		_ = group.Wait()
		for _, a := range loaded {
			if a == nil {
				continue
			}
			for _, path := range a.Refers {
				parts[path] = true
			}
			for _, name := range a.Links {
				linked[name] = true
			}
		}
	}
	problems := f.checkEntries()
	for i, name := range f.Names {
		skip, skipped := errors.AsType[*SkipError](failures[i])
		switch {
		case exports[name] != "" && !parts[f.Path(name)]:
			skips = append(skips, Skip{name, exportReason(exports[name])})
		case isPart(name):
		case skipped:
			skips = append(skips, Skip{name, skip.Reason})
		case failures[i] != nil:
			problems = append(problems, failures[i])
		case loaded[i] != nil:
			assets = append(assets, loaded[i])
		}
	}
	f.connect(assets, exports)
	return assets, skips, errors.Join(problems...)
}

// recall returns the earlier import of a file, or nil, and accounts for the file as if it had been read.
func (f *Folder) recall(name string) *Asset {
	if f.Earlier == nil {
		return nil
	}
	a, mark := f.Earlier(name)
	if a == nil || a.Picture != nil && f.Files.spend(a.Picture.Pixels()) != nil {
		return nil
	}
	f.Files.remember(a.Path, mark)
	return a
}

// connect finds the assets that others name: by a file property, or as the maps of a world.
func (f *Folder) connect(assets []*Asset, exports map[string]string) {
	byPath := map[string]*Asset{}
	for _, a := range assets {
		byPath[a.Path] = a
	}
	for _, name := range f.Names {
		if source := byPath[f.Path(exports[name])]; source != nil && Stem(name) == Stem(source.Relative) {
			source.Exports, byPath[f.Path(name)] = append(source.Exports, name), source
		}
	}
	for _, a := range assets {
		for _, name := range a.Links {
			if byPath[f.Path(name)] == nil {
				a.Notes.Add("a property names %q, which is no asset; check its path", name)
			}
		}
		places := a.Places
		a.Places = nil
		for _, place := range places {
			place.Map = byPath[place.Path]
			if place.Map != nil && place.Map.Kind == Map && !place.Map.World.Project {
				a.Places = append(a.Places, place)
			} else {
				a.Notes.Add("it leaves out %q, which is no Tiled map among the assets", f.describe(place.Path))
			}
		}
	}
}

func (f *Folder) describe(path string) string {
	if name, ok := f.relative(path); ok {
		return name
	}
	return path
}
