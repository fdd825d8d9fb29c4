package settings

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"vole/tools/player/input"
	"vole/tools/player/vision"
)

// Settings are the user's choices.
type Settings struct {
	Volume       int               `toml:"volume"` // percent
	Speed        int               `toml:"speed"`  // percent
	FullScreen   bool              `toml:"full_screen"`
	Scaling      string            `toml:"scaling"` // one of Scalings
	CRT          bool              `toml:"crt"`
	Correction   vision.Correction `toml:"color_correction"`
	LimitFlashes bool              `toml:"limit_flashes"`
	Recording    string            `toml:"recording"`    // one of Recordings
	CaptureSize  int               `toml:"capture_size"` // the scale of screenshots and recordings
	Bindings     input.Bindings    `toml:"-"`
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
	return Settings{Volume: 80, Speed: 100, Scaling: "whole", Correction: vision.Off, Recording: "gif", CaptureSize: 2, Bindings: input.DefaultBindings()}
}

// Fitted reports whether the picture fills the window at any scale.
func (s Settings) Fitted() bool { return s.Scaling == "fitted" }

// Check reports the settings that are out of range.
func (s Settings) Check() error {
	return errors.Join(
		within("volume", s.Volume, 0, 100), within("speed", s.Speed, MinSpeed, 100), within("capture_size", s.CaptureSize, 1, MaxCaptureSize),
		Among("scaling", s.Scaling, Scalings()), Among("recording", s.Recording, Recordings()),
		Among("color_correction", string(s.Correction), vision.Corrections()))
}

// Keeper keeps the settings between runs.
type Keeper interface {
	// LoadSettings returns the defaults if none are kept, and with an error.
	LoadSettings() (Settings, error)
	SaveSettings(Settings) error
}

// KeyNames returns the names of a binding's keys.
func KeyNames(b input.Binding) []string {
	names := []string{}
	for _, key := range b.Keys {
		if key != 0 {
			names = append(names, key.String())
		}
	}
	return names
}

// PadNames returns the names of a binding's gamepad buttons.
func PadNames(b input.Binding) []string {
	names := []string{}
	for bit, name := range input.PadButtonNames() {
		if b.Pad>>bit&1 != 0 {
			names = append(names, name)
		}
	}
	return names
}

func within(name string, value, low, high int) error {
	if value < low || value > high {
		return fmt.Errorf("%s is %d; give %d to %d", name, value, low, high)
	}
	return nil
}

// Among refuses a value that isn't one of the choices.
func Among(name, value string, choices []string) error {
	if !slices.Contains(choices, value) {
		return fmt.Errorf("%s is %q; give one of %s", name, value, strings.Join(choices, ", "))
	}
	return nil
}
