package library

import (
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"vole/tools/asset/load"
	"vole/tools/internal/project"
	"vole/tools/studio/history"
	"vole/tools/studio/tomltext"
)

// settings is cart.toml being edited: as text, so that its comments and layout stay.
type settings struct {
	settingsText
	track *history.Track
}

type settingsText struct {
	text   string
	config project.Config
}

func openSettings(data []byte, track *history.Track) (*settings, error) {
	config, err := project.Parse(data)
	return &settings{settingsText{string(data), config}, track}, err
}

func (s *settings) Snapshot() func() []byte {
	text := s.text
	return func() []byte { return []byte(text) }
}

// Config returns cart.toml as it is now, or nothing if it has a mistake.
func (l *Library) Config() project.Config {
	if s, ok := l.File(project.ConfigFile).Document.(*settings); ok {
		return s.config
	}
	return project.Config{}
}

// Settings returns the import settings of Config.
func (l *Library) Settings() project.Settings { return l.Config().Settings }

// Import returns what cart.toml says of an asset.
func (l *Library) Import(name string) project.Import {
	options, _ := l.options(name)
	return options.Import
}

// editSettings changes cart.toml's text with edit. As a check, expect makes the same change to the parsed settings, and the two have to agree.
func (l *Library) editSettings(edit func(text string) string, expect func(*project.Settings)) error {
	f := l.File(project.ConfigFile)
	s, ok := f.Document.(*settings)
	if !ok {
		return fmt.Errorf("%s: %w", f.Path, f.Err)
	}
	want := s.config
	want.Assets = maps.Clone(want.Assets)
	expect(&want.Settings)
	if reflect.DeepEqual(s.config, want) {
		return nil
	}
	text := edit(s.text)
	config, err := project.Parse([]byte(text))
	if err != nil || !reflect.DeepEqual(withoutBlanks(config), withoutBlanks(want)) {
		return errors.New("cart.toml is laid out in a way that the studio can't change; give this asset a table of its own there, as [assets.\"hero.png\"]")
	}
	history.Set(s.track, &s.settingsText, settingsText{text, config})
	return nil
}

// withoutBlanks drops the entries that say nothing. Whether removing a last key leaves one depends on the layout.
func withoutBlanks(c project.Config) project.Config {
	entries := map[string]project.Import{}
	for name, entry := range c.Assets {
		if !reflect.ValueOf(entry).IsZero() {
			entries[name] = entry
		}
	}
	c.Assets = entries
	return c
}

// OwnImport returns what cart.toml says of an asset by its name, and not by a pattern.
func (l *Library) OwnImport(name string) project.Import { return l.Settings().Assets[Short(name)] }

// SharedImport returns what the patterns in cart.toml say of an asset.
func (l *Library) SharedImport(name string) project.Import {
	patterns := l.Settings()
	patterns.Assets = maps.Clone(patterns.Assets)
	delete(patterns.Assets, Short(name))
	options, _ := load.OptionsFor(patterns, Short(name))
	return options.Import
}

// SetImport changes an asset's own entry in cart.toml, as far as the keys for pictures go.
// change may add to and delete from Animations, which is never nil, but must replace any list that it alters.
func (l *Library) SetImport(name string, change func(*project.Import)) error {
	old := l.OwnImport(name)
	next := old
	next.Animations = map[string]project.Animation{}
	maps.Copy(next.Animations, old.Animations)
	change(&next)
	if len(next.Animations) == 0 && (old.Animations == nil || len(old.Animations) > 0) {
		next.Animations = nil
	}
	if reflect.DeepEqual(old, next) {
		return nil
	}
	return l.editSettings(func(text string) string {
		e := entryEdit{&text, []string{"assets", Short(name)}}
		e.importKeys(old, next)
		return text
	}, func(s *project.Settings) {
		if s.Assets == nil {
			s.Assets = map[string]project.Import{}
		}
		s.Assets[Short(name)] = next
	})
}

// An entryEdit changes the keys of a table that is an asset's entry, or inside it.
type entryEdit struct {
	text *string
	path []string
}

// entryDepth is the length of the path of an asset's entry.
const entryDepth = 2

func (e entryEdit) in(key string) entryEdit {
	return entryEdit{e.text, append(slices.Clip(e.path), key)}
}

func (e entryEdit) remove() { *e.text = tomltext.Remove(*e.text, e.path) }

func (e entryEdit) set(value string) { *e.text = tomltext.Set(*e.text, e.path, entryDepth, value) }

func setScalar[T int | bool | string](e entryEdit, old, next T) {
	var zero T
	switch text, isText := any(next).(string); {
	case next == old:
	case next == zero:
		e.remove()
	case isText:
		e.set(tomltext.String(text))
	default:
		e.set(fmt.Sprint(next))
	}
}

func (e entryEdit) setList(old, next []int) {
	if next == nil && old != nil {
		e.remove()
	} else if !slices.Equal(old, next) {
		*e.text = tomltext.SetInts(*e.text, e.path, entryDepth, next)
	}
}

func (e entryEdit) importKeys(old, next project.Import) {
	setScalar(e.in("name"), old.Name, next.Name)
	setScalar(e.in("kind"), old.Kind, next.Kind)
	setScalar(e.in("skip"), old.Skip, next.Skip)
	e.in("frame").setList(old.Frame, next.Frame)
	setScalar(e.in("margin"), old.Margin, next.Margin)
	setScalar(e.in("spacing"), old.Spacing, next.Spacing)
	setScalar(e.in("ticks"), old.Ticks, next.Ticks)
	e.in("frame_ticks").setList(old.FrameTicks, next.FrameTicks)
	setScalar(e.in("key"), old.Key, next.Key)
	e.in("omit").setNames(old.Omit, next.Omit)
	if next.Animations == nil {
		e.in("animations").remove()
	} else {
		e.in("animations").animations(old.Animations, next.Animations)
	}
}

func (e entryEdit) setNames(old, next []string) {
	var spelt []string
	for _, name := range next {
		spelt = append(spelt, tomltext.String(name))
	}
	if next == nil && old != nil {
		e.remove()
	} else if !slices.Equal(old, next) {
		e.set("[" + strings.Join(spelt, ", ") + "]")
	}
}

func (e entryEdit) animations(old, next map[string]project.Animation) {
	missing := func(from, in map[string]project.Animation) []string {
		return slices.DeleteFunc(slices.Sorted(maps.Keys(from)), func(name string) bool {
			_, has := in[name]
			return has
		})
	}
	if gone, added := missing(old, next), missing(next, old); len(gone) == 1 && len(added) == 1 { // it keeps its place and its comments
		*e.text = tomltext.Rename(*e.text, e.in(gone[0]).path, added[0])
		old = maps.Clone(old)
		old[added[0]] = old[gone[0]]
		delete(old, gone[0])
	}
	for _, name := range missing(next, old) {
		e.in(name).set("{}")
	}
	for _, name := range slices.Sorted(maps.Keys(next)) {
		if !reflect.DeepEqual(old[name], next[name]) {
			e.in(name).in("frames").setList(old[name].Frames, next[name].Frames)
			setScalar(e.in(name).in("ticks"), old[name].Ticks, next[name].Ticks)
			setScalar(e.in(name).in("once"), old[name].Once, next[name].Once)
		}
	}
	for _, name := range missing(old, next) {
		e.in(name).remove()
	}
}

// MoveImport gives what cart.toml says of one asset to another or, if to is "", drops it.
func (l *Library) MoveImport(from, to string) error {
	from, to = Short(from), Short(to)
	return l.editSettings(func(text string) string {
		if to != "" {
			return strings.NewReplacer(`"`+from+`"`, tomltext.String(to), "'"+from+"'", tomltext.String(to)).Replace(text)
		}
		if l.Settings().Palette == from {
			text = tomltext.Remove(text, []string{"palette"})
		}
		return tomltext.Remove(text, []string{"assets", from})
	}, func(s *project.Settings) {
		if entry, had := s.Assets[from]; had && to != "" {
			s.Assets[to] = entry
		}
		delete(s.Assets, from)
		if s.Palette == from {
			s.Palette = to
		}
		if i := slices.Index(s.OwnPalettes, from); i >= 0 && to != "" {
			s.OwnPalettes = slices.Replace(slices.Clone(s.OwnPalettes), i, i+1, to)
		}
	})
}
