package core

import (
	"fmt"

	"vole/tools/player/vision"
)

// What the core tells a front end about itself.
const (
	Name       = "Vole"
	Extensions = "cart|png"
)

// Frontend is the program that has loaded the core. It is only used from within a call of the core.
type Frontend interface {
	// Input returns how a control stood at the last poll.
	Input(Control) int16
	// Option returns the value of one of the Options, or "".
	Option(key string) string
	OptionsChanged() bool
	// Hidden reports whether this frame won't be shown, as when the front end is running ahead.
	Hidden() bool
	// SaveFolder returns "" if there is none.
	SaveFolder() string
	// LetStatesGrow says that the size of a state can change, and reports whether that was understood.
	LetStatesGrow() bool
	Message(text string)
	Log(line string)
	Quit()
}

// Option is a choice in the front end's menu. Its first value is the default.
type Option struct {
	Key, Label string
	Values     []string
}

const (
	correctionOption = "vole_color_correction"
	flashOption      = "vole_limit_flashes"
	seedOption       = "vole_seed"
)

// Options returns the core's options.
func Options() []Option {
	return []Option{
		{correctionOption, "Colour blindness correction", vision.Corrections()},
		{flashOption, "Limit flashes", []string{"off", "on"}},
		{seedOption, "Seed (at the next start)", []string{"random", "0"}},
	}
}

// Info returns the .info file from which RetroArch learns of a core without loading it.
func Info(version string) []byte {
	return fmt.Appendf(nil, `display_name = "%[1]s"
corename = "%[1]s"
display_version = "%[2]s"
supported_extensions = "%[3]s"
categories = "Game engine"
systemname = "%[1]s"
systemid = "vole"
description = "Plays the carts of Vole, a fantasy console."
supports_no_game = "false"
needs_fullpath = "true"
savestate = "true"
savestate_features = "deterministic"
libretro_saves = "false"
cheats = "false"
core_options = "true"
input_descriptors = "true"
memory_descriptors = "false"
hw_render = "false"
disk_control = "false"
`, Name, version, Extensions)
}
