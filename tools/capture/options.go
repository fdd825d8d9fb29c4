package capture

import (
	"fmt"
)

// bufferSize is how many bytes an encoder gathers before it writes.
const bufferSize = 256 << 10

// MaxScale is the largest enlargement: the screen is then 5120×3840.
const MaxScale = 16

// Options are the rare choices of a picture or a recording. The zero value
// writes at the console's own size, in place of any file of the same name.
type Options struct {
	// Scale makes each pixel a square of this side, up to MaxScale. Zero means 1.
	Scale int
	// KeepExisting never overwrites: a name that is taken gets a number.
	KeepExisting bool
	// Background encodes on one core, so that a game being played keeps another.
	Background bool
	// GIFRate is the most pictures a second in a GIF, up to MaxGIFRate. Zero means that.
	GIFRate int
}

// CheckScale refuses an enlargement that a user asked for and can't have.
func CheckScale(scale int) error {
	if scale < 1 || scale > MaxScale {
		return fmt.Errorf("the scale is %d; give a whole number from 1 to %d", scale, MaxScale)
	}
	return nil
}
