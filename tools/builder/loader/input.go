package loader

import (
	"fmt"

	"vole/machine/replay"
	"vole/tools/internal/plain"
)

// Mismatch returns a sentence for the user if a replay was made by another cart
// or another build of this one, and otherwise "".
func (c *Cart) Mismatch(log *replay.Log) string {
	switch {
	case log.Title != "" && log.Title != c.Title:
		return fmt.Sprintf("the replay was made with a different cart, %q, and may not play the same", plain.Line(log.Title))
	case log.Digest != "" && log.Digest != c.Digest:
		return "the replay was made with a different build of this cart, and may not play the same"
	}
	return ""
}
