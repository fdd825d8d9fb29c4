package asset

import (
	"fmt"
	"image"
	"slices"

	"vole/cart/level"
)

// MaxFrames is the most frames that a picture may have.
const MaxFrames = 1 << 16

// A Picture is one or more frames, which are of one size unless it is an atlas.
type Picture struct {
	Frames  []Frame
	Entries []string // of an atlas: the name of each frame, or ""
	Clips   []Clip
	Slices  []level.Slice
	Once    bool // the frames stop at the last one
	Sheet   bool // the frames were cut from one image
	Notes   Notes
}

// Still returns a picture of one frame.
func Still(m *Image) *Picture { return &Picture{Frames: []Frame{{m, DefaultDuration}}} }

// Pixels returns how many pixels its frames have together.
func (p *Picture) Pixels() (pixels int) {
	for _, frame := range p.Frames {
		pixels += frame.Image.Width * frame.Image.Height
	}
	return pixels
}

// A Frame is an image and how long it shows.
type Frame struct {
	Image    *Image
	Duration Duration
}

// A Clip is a named animation.
type Clip struct {
	Name   string
	Frames []int    // indices into the picture's
	Each   Duration // in place of the frames' own, unless 0
	Once   bool
}

// Duration is time in thirds of a millisecond, in which both ticks and milliseconds are whole.
type Duration int

// Units of time, and how long a frame shows when nothing says.
const (
	Millisecond     Duration = 3
	Tick            Duration = 50
	DefaultDuration          = 6 * Tick
)

// Ticks rounds a run of durations to whole ticks, at least one each. It carries
// what rounding leaves over, so the run as a whole keeps its length.
func Ticks(durations []Duration) []int {
	ticks := make([]int, len(durations))
	var owed Duration
	for i, duration := range durations {
		owed += duration
		ticks[i] = max(1, int((owed+Tick/2)/Tick))
		owed = max(owed-Duration(ticks[i])*Tick, -Tick/2)
	}
	return ticks
}

// A Font is a set of glyphs, in order of their characters.
type Font struct {
	Ascent, Descent int // pixels above and below the baseline
	Glyphs          []Glyph
	Notes           Notes
}

// A Glyph is the picture of a character.
type Glyph struct {
	Rune    rune
	Bounds  image.Rectangle // from the pen, on the baseline, with y down
	Advance int
	Ink     []bool // row by row
}

// Notes tell the maker what an import changed or left out.
type Notes []string

// Add adds a note, unless it is there already.
func (n *Notes) Add(format string, values ...any) {
	const most = 20
	if note := fmt.Sprintf(format, values...); len(*n) < most && !slices.Contains(*n, note) {
		*n = append(*n, note)
	}
}

// Files gives an importer the files that a map refers to.
type Files interface {
	Read(path string) ([]byte, error)
	// Image returns a picture's first frame, which the caller must not change.
	Image(path string) (*Image, error)
	// Cut returns the parts of that frame. They too are shared with other maps.
	Cut(path string, sheet Sheet) ([]*Image, error)
	// Link returns the string by which a cart finds the file that a property names, if that can be an asset.
	Link(path string) (name string, ok bool)
}

// A Choice is a list of layers' names from cart.toml. It remembers which of them were found.
type Choice struct {
	names []string
	found []bool
}

// Choose returns a choice of the named layers.
func Choose(names []string) Choice { return Choice{names, make([]bool, len(names))} }

// Has reports whether a layer is chosen.
func (c Choice) Has(layer string) bool {
	has := false
	for i, name := range c.names {
		if name == layer {
			c.found[i], has = true, true
		}
	}
	return has
}

// Missing returns the names that no layer had.
func (c Choice) Missing() (names []string) {
	for i, name := range c.names {
		if !c.found[i] {
			names = append(names, name)
		}
	}
	return names
}

// Layers says which layers of a file to leave out, and which to keep undrawn.
type Layers struct{ Omit, Hide Choice }
