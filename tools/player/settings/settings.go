package settings

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"

	"vole/cart/host/safefile"
	"vole/tools/internal/plain"
	"vole/tools/player/desktop/folders"
	"vole/tools/player/input"
)

const version = 1

// Settings are the user's choices.
type Settings struct {
	Volume      int            `toml:"volume"` // percent
	Speed       int            `toml:"speed"`  // percent
	FullScreen  bool           `toml:"full_screen"`
	Scaling     string         `toml:"scaling"` // one of Scalings
	CRT         bool           `toml:"crt"`
	Recording   string         `toml:"recording"`    // one of Recordings
	CaptureSize int            `toml:"capture_size"` // the scale of screenshots and recordings
	Bindings    input.Bindings `toml:"-"`
}

// The ranges of the numbers.
const (
	MinSpeed       = 20
	MaxCaptureSize = 6
)

// Scalings returns the ways to scale the picture.
func Scalings() []string { return []string{"whole", "fitted"} }

// Recordings returns the extensions that recordings can have.
func Recordings() []string { return []string{"gif", "apng", "mp4", "webm"} }

// Default returns the settings of a new user.
func Default() Settings {
	return Settings{Volume: 80, Speed: 100, Scaling: "whole", Recording: "gif", CaptureSize: 2, Bindings: input.DefaultBindings()}
}

// Fitted reports whether the picture fills the window at any scale.
func (s Settings) Fitted() bool { return s.Scaling == "fitted" }

type file struct {
	Version int `toml:"version"`
	Settings
	Keys table `toml:"keys,omitempty"`
	Pad  table `toml:"pad,omitempty"`
}

// Load reads the settings. With no file, and with an error, it returns the defaults.
func Load(path string) (Settings, error) {
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return Default(), nil
	}
	if err != nil {
		return Default(), err
	}
	s, err := parse(data)
	if err != nil {
		return Default(), fmt.Errorf("%s: %w", path, err)
	}
	return s, nil
}

func parse(data []byte) (Settings, error) {
	f := file{Settings: Default()}
	// No name or value depends on case.
	read, err := toml.Decode(strings.ToLower(string(plain.Decode(data))), &f)
	switch {
	case f.Version > version:
		err = errors.New("the settings are from a newer Vole")
	case err != nil:
	case len(read.Undecoded()) > 0:
		err = fmt.Errorf("there is no setting %s", read.Undecoded()[0])
	default:
		err = errors.Join(
			within("volume", f.Volume, 0, 100), within("speed", f.Speed, MinSpeed, 100), within("capture_size", f.CaptureSize, 1, MaxCaptureSize),
			among("scaling", f.Scaling, Scalings()), among("recording", f.Recording, Recordings()),
			f.Keys.apply(&f.Bindings, setKeys), f.Pad.apply(&f.Bindings, setPad))
	}
	return f.Settings, err
}

func within(name string, value, low, high int) error {
	if value < low || value > high {
		return fmt.Errorf("%s is %d; give %d to %d", name, value, low, high)
	}
	return nil
}

func among(name, value string, choices []string) error {
	if !slices.Contains(choices, value) {
		return fmt.Errorf("%s is %q; give one of %s", name, value, strings.Join(choices, ", "))
	}
	return nil
}

// Save writes the settings. A file that doesn't load is first copied beside
// itself, since it may hold the user's typing.
func (s Settings) Save(path string) error {
	if err := folders.Make(path); err != nil {
		return err
	}
	if _, err := Load(path); err != nil {
		old, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		if _, err := safefile.WriteNew(strings.TrimSuffix(path, ".toml")+"-unread.toml", old); err != nil {
			return err
		}
	}
	var text strings.Builder
	encoder := toml.NewEncoder(&text)
	encoder.Indent = ""
	if err := encoder.Encode(file{version, s, changed(&s.Bindings, KeyNames), changed(&s.Bindings, PadNames)}); err != nil {
		return err
	}
	return safefile.Write(path, []byte(text.String()))
}
