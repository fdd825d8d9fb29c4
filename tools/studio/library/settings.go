package library

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/BurntSushi/toml"

	"vole/tools/internal/project"
	"vole/tools/studio/history"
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

// editSettings changes cart.toml's text, if the result means just what expect makes of the old settings.
func (l *Library) editSettings(edit func(text string) string, expect func(*project.Settings)) error {
	f := l.File(project.ConfigFile)
	s, ok := f.Document.(*settings)
	if !ok {
		return fmt.Errorf("%s: %w", f.Path, f.Err)
	}
	want := s.config
	want.Assets = map[string]project.Import{}
	maps.Copy(want.Assets, s.config.Assets)
	expect(&want.Settings)
	same := func(c project.Config) bool {
		if len(c.Assets) == 0 {
			c.Assets = map[string]project.Import{}
		}
		return reflect.DeepEqual(c, want)
	}
	if same(s.config) {
		return nil
	}
	text := edit(s.text)
	config, err := project.Parse([]byte(text))
	if err != nil || !same(config) {
		return errors.New("cart.toml is laid out in a way that the studio can't change; give this asset a table of its own there, as [assets.\"hero.png\"]")
	}
	history.Set(s.track, &s.settingsText, settingsText{text, config})
	return nil
}

var headerPattern = regexp.MustCompile(`(?m)^\x{feff}?[ \t]*\[[ \t]*assets[ \t]*\.[^\r\n]*\]|^[ \t]*\[[a-zA-Z"'][^\r\n]*\]`)

// A table is the text of an asset's table in cart.toml, or of one inside it.
type table struct {
	start, body, end int // body is where the header ends
	inner            bool
}

func tablesOf(text, key string) []table {
	var tables []table
	headers := headerPattern.FindAllStringIndex(text, -1)
	for i, header := range headers {
		end := len(text)
		if i+1 < len(headers) {
			end = headers[i+1][0]
		}
		line, _, _ := strings.Cut(text[header[0]:], "\n")
		meta, err := toml.Decode(strings.TrimSpace(line), &struct{}{})
		if keys := meta.Keys(); err == nil && len(keys) > 0 {
			if path := keys[len(keys)-1]; len(path) >= 2 && path[0] == "assets" && path[1] == key {
				tables = append(tables, table{header[0], header[0] + len(strings.TrimRight(line, "\r")), end, len(path) > 2})
			}
		}
	}
	return tables
}

// withValue returns the text with a key of an asset's table set to value, or removed if that is "".
func withValue(text, asset, key, value string) string {
	newline := "\n"
	if strings.Contains(text, "\r\n") {
		newline = "\r\n"
	}
	tables := slices.DeleteFunc(tablesOf(text, asset), func(t table) bool { return t.inner })
	if len(tables) == 0 {
		if text != "" && !strings.HasSuffix(text, "\n") {
			text += newline
		}
		if text != "" {
			text += newline
		}
		return text + "[assets." + strconv.Quote(asset) + "]" + newline + key + " = " + value + newline
	}
	t := tables[0]
	found := regexp.MustCompile(`(\r?\n[ \t]*` + key + `[ \t]*=[ \t]*)(\[[^\]]*\]|[^\s#]+)`).FindStringSubmatchIndex(text[t.body:t.end])
	switch {
	case found == nil:
		return text[:t.body] + newline + key + " = " + value + text[t.body:]
	case value == "":
		return text[:t.body+found[0]] + text[t.body+found[1]:]
	}
	return text[:t.body+found[4]] + value + text[t.body+found[5]:]
}

func (l *Library) setValue(name, key, value string, expect func(*project.Import)) error {
	asset := Short(name)
	return l.editSettings(func(text string) string { return withValue(text, asset, key, value) }, func(s *project.Settings) {
		entry, had := s.Assets[asset]
		expect(&entry)
		if had || value != "" {
			s.Assets[asset] = entry
		}
	})
}

// SetFrame sets the size of a picture's frames or, with no size, makes it one sprite.
func (l *Library) SetFrame(name string, size image.Point) error {
	if size != (image.Point{}) {
		return l.setValue(name, "frame", fmt.Sprintf("[%d, %d]", size.X, size.Y), func(i *project.Import) { i.Frame = []int{size.X, size.Y} })
	}
	if len(l.Import(name).Animations) > 0 {
		return errors.New("cart.toml names animations of its frames; remove those first")
	}
	err := l.setValue(name, "frame", "", func(i *project.Import) { i.Frame = nil })
	if err == nil && len(l.Import(name).Frame) > 0 {
		l.History.Rollback()
		return errors.New("a pattern in cart.toml cuts it into frames; change it there")
	}
	return cmp.Or(err, l.setValue(name, "ticks", "", func(i *project.Import) { i.Ticks = 0 }))
}

// SetTicks sets how long each of a picture's frames shows.
func (l *Library) SetTicks(name string, ticks int) error {
	return l.setValue(name, "ticks", strconv.Itoa(ticks), func(i *project.Import) { i.Ticks = ticks })
}

var (
	framesPattern = regexp.MustCompile(`\bframes\s*=\s*\[[^\]]*\]`)
	numberPattern = regexp.MustCompile(`\d+`)
)

// RenumberFrames keeps a picture's named animations on their frames, after one was inserted at an index (by 1) or deleted there (by -1).
func (l *Library) RenumberFrames(name string, index, by int) error {
	asset := Short(name)
	renumber := func(frame int) int {
		if frame >= index {
			return max(0, frame+by)
		}
		return frame
	}
	return l.editSettings(func(text string) string {
		for _, t := range slices.Backward(tablesOf(text, asset)) {
			text = text[:t.body] + framesPattern.ReplaceAllStringFunc(text[t.body:t.end], func(list string) string {
				return numberPattern.ReplaceAllStringFunc(list, func(number string) string {
					frame, _ := strconv.Atoi(number)
					return strconv.Itoa(renumber(frame))
				})
			}) + text[t.end:]
		}
		return text
	}, func(s *project.Settings) {
		entry, had := s.Assets[asset]
		entry.Animations = maps.Clone(entry.Animations)
		for name, animation := range entry.Animations {
			animation.Frames = slices.Clone(animation.Frames)
			for i, frame := range animation.Frames {
				animation.Frames[i] = renumber(frame)
			}
			entry.Animations[name] = animation
		}
		if had {
			s.Assets[asset] = entry
		}
	})
}

// moveSettings gives what cart.toml says of one asset to another or, if to is "", drops it.
func (l *Library) moveSettings(from, to string) error {
	from, to = Short(from), Short(to)
	quoted := regexp.MustCompile(`["']` + regexp.QuoteMeta(from) + `["']`)
	return l.editSettings(func(text string) string {
		if to != "" {
			return quoted.ReplaceAllLiteralString(text, strconv.Quote(to))
		}
		for _, t := range slices.Backward(tablesOf(text, from)) {
			// Comments at the table's end are about the next one.
			body := regexp.MustCompile(`(?m)(^[ \t]*#.*\n?)*\z`).FindStringIndex(text[t.body:t.end])[0]
			text = text[:t.start] + text[t.body+body:]
		}
		return regexp.MustCompile(`(?m)^palette[ \t]*=[ \t]*`+quoted.String()+`.*\n?`).ReplaceAllString(text, "")
	}, func(s *project.Settings) {
		if entry, had := s.Assets[from]; had && to != "" {
			s.Assets[to] = entry
		}
		delete(s.Assets, from)
		if s.Palette == from {
			s.Palette = to
		}
	})
}
