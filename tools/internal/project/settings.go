package project

// Settings are the keys of cart.toml that steer the import of assets.
type Settings struct {
	// Palette is the path below assets/ of the cart's palette, or DefaultPalette.
	Palette string `toml:"palette"`
	// OwnPalettes lists the folders and files below assets/, or patterns for them, that each get a palette of their own.
	OwnPalettes []string `toml:"own_palettes,omitempty"`
	// Flags names the tile flags, from bit 0. Others take the bits that are left.
	Flags []string `toml:"flags"`
	// Assets is keyed by a path below assets/, or by a pattern with * or ?.
	Assets map[string]Import `toml:"assets"`
}

// DefaultPalette, as Settings.Palette, keeps Vole's palette whatever files the cart has.
const DefaultPalette = "default"

// Import holds the exceptions for one file. The zero value imports it as it is.
type Import struct {
	Name string `toml:"name"` // in place of the file's name
	Kind string `toml:"kind"` // "picture", "palette", "font" or "data", in place of what the file looks like
	Skip bool   `toml:"skip"`

	Frame      []int                `toml:"frame"`       // width and height of a sheet's frames
	Margin     int                  `toml:"margin"`      // pixels around a sheet's frames
	Spacing    int                  `toml:"spacing"`     // pixels between them
	Ticks      int                  `toml:"ticks"`       // how long each frame shows
	FrameTicks []int                `toml:"frame_ticks"` // the same for each frame in turn; 0 leaves one to Ticks
	Key        string               `toml:"key"`         // the transparent colour, as #rrggbb
	Animations map[string]Animation `toml:"animations"`

	Omit []string `toml:"omit"` // layers to leave out
	Hide []string `toml:"hide"` // layers of a map to keep but not draw

	Size       int    `toml:"size"`       // of an outline font, in pixels to the em
	Characters string `toml:"characters"` // the ones to take from a font
	Letters    string `toml:"letters"`    // the characters in a picture of a font, in order
	Gap        int    `toml:"gap"`        // pixels after the ink of each, in place of its cell's width
}

// TicksOf returns how long a frame shows, or 0 if that is left to its file.
func (i Import) TicksOf(frame int) int {
	if frame < len(i.FrameTicks) && i.FrameTicks[frame] != 0 {
		return i.FrameTicks[frame]
	}
	return i.Ticks
}

// Animation names some frames of a sheet.
type Animation struct {
	Frames []int `toml:"frames"` // counted from 0
	Ticks  int   `toml:"ticks"`
	Once   bool  `toml:"once"` // stop on the last frame
}
