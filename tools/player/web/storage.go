package web

import (
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"vole/tools/player"
	"vole/tools/player/saves"
	"vole/tools/player/settings"
)

// localStorage is the browser's. Where it is blocked it seems empty, and set fails.
type localStorage interface {
	get(key string) (value string, found bool)
	set(key, value string) (ok bool)
	remove(key string)
	keys() []string
}

// A file is under filePrefix and its name. Its value is the time at which it was
// written, in milliseconds since 1970, then a space and its bytes in base 64.
const filePrefix = "vole/2/"

// storage is a [player.Storage] in the browser's. A file that the browser refuses
// lasts until the page closes, so that the game can restart from it, and export it.
type storage struct {
	browser localStorage
	refused map[string]string // by key
	// saved is called when a game's save has been written or refused.
	saved func(kept bool)
}

func newStorage(browser localStorage) *storage {
	return &storage{browser: browser, refused: map[string]string{}, saved: func(bool) {}}
}

func (s *storage) get(key string) (written time.Time, text string, found bool) {
	value, found := s.refused[key]
	if !found {
		value, found = s.browser.get(key)
	}
	stamp, text, _ := strings.Cut(value, " ")
	milliseconds, _ := strconv.ParseInt(stamp, 10, 64) // a file with no time counts as the oldest
	return time.UnixMilli(milliseconds), text, found
}

func (s *storage) Read(name string) ([]byte, error) {
	_, text, found := s.get(filePrefix + name)
	if !found {
		return nil, fs.ErrNotExist
	}
	data, err := base64.StdEncoding.DecodeString(text)
	if err != nil {
		return []byte(text), nil // its reader says that it is damaged, and keeps it
	}
	return data, nil
}

var errFull = errors.New("the browser's storage for this site is full")

func (s *storage) Write(name string, data []byte) error {
	key, value := filePrefix+name, fmt.Sprint(time.Now().UnixMilli(), " ", base64.StdEncoding.EncodeToString(data))
	kept := s.browser.set(key, value)
	switch {
	case kept:
		delete(s.refused, key)
	case len(data) > smallFile && len(s.refused) == 0: // storage works, and the caller may have something smaller
		return errFull
	default:
		s.refused[key] = value
	}
	if strings.HasSuffix(name, "/game.save") || strings.Contains(name, "/state") {
		s.saved(kept)
	}
	return nil
}

// smallFile is more than any save.
const smallFile = 128 << 10

func (s *storage) Remove(name string) error {
	delete(s.refused, filePrefix+name)
	s.browser.remove(filePrefix + name)
	return nil
}

func (s *storage) List(folder string) (list []player.Entry) {
	entries := map[string]time.Time{}
	for _, key := range slices.AppendSeq(s.browser.keys(), maps.Keys(s.refused)) {
		rest, inside := strings.CutPrefix(key, filePrefix+folder+"/")
		if name, _, isFolder := strings.Cut(rest, "/"); inside && isFolder {
			entries[name] = time.Time{}
		} else if inside {
			entries[name], _, _ = s.get(key)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(entries)) {
		list = append(list, player.Entry{Name: name, Written: entries[name]})
	}
	return list
}

func (s *storage) Where(name string) string { return filePrefix + name + " in the browser's storage" }

// migrate copies in what a page of version 1 stored for an id, the first time. It
// leaves those keys, since such a page may still be on the same site.
func (s *storage) migrate(id string) {
	folder := saves.Name(id)
	if len(s.List(folder)) > 0 {
		return
	}
	for old, name := range map[string]string{"vole/1/save/": "game.save", "vole/1/kept/": "kept-1.save"} {
		text, _ := s.browser.get(old + id)
		if data, err := base64.StdEncoding.DecodeString(text); err == nil && len(data) > 0 {
			_ = s.Write(folder+"/"+name, saves.Encode(data)) // a small file never fails
		}
	}
}

const (
	settingsFile    = "settings.json"
	settingsVersion = 1
)

type storedSettings struct {
	Version int
	settings.Settings
}

// defaultSettings fill the page, which is often a frame of some odd size.
func defaultSettings() settings.Settings {
	s := settings.Default()
	s.Scaling = "fitted"
	return s
}

// LoadSettings implements [settings.Keeper].
func (s *storage) LoadSettings() (settings.Settings, error) {
	text, err := s.Read(settingsFile)
	if err != nil {
		return defaultSettings(), nil
	}
	stored := storedSettings{Settings: defaultSettings()}
	err = errors.Join(json.Unmarshal(text, &stored), stored.Check())
	if stored.Version > settingsVersion {
		err = errors.New("the settings are from a newer Vole")
	}
	if err != nil {
		return defaultSettings(), fmt.Errorf("%s: %w", s.Where(settingsFile), err)
	}
	stored.FullScreen, stored.Recording = false, "gif" // a page can't start in full screen
	return stored.Settings, nil
}

// SaveSettings implements [settings.Keeper].
func (s *storage) SaveSettings(chosen settings.Settings) error {
	text, err := json.Marshal(storedSettings{settingsVersion, chosen})
	if err != nil {
		return err
	}
	return s.Write(settingsFile, text)
}
