package trial

import (
	"testing"

	"vole/cart"
	"vole/cart/host/linked"
	"vole/gfx"
	"vole/machine"
	"vole/machine/replay"
)

// flooded tints the screen from a row down.
type flooded struct{ level int }

func (*flooded) Update(*machine.Machine) {}
func (g *flooded) Draw(s *gfx.Canvas)    { s.TintRows(g.level, gfx.Height, gfx.RGB{B: 200}, 0.5) }

func TestFingerprintsCoverTheRowsPalettes(t *testing.T) {
	var log replay.Log
	log.Append(machine.Input{})
	first := func(level int) uint32 {
		sums, err := Fingerprints(t.Context(), linked.Boot(func(*machine.Machine) cart.Game { return &flooded{level} }), &log)
		if err != nil {
			t.Fatal(err)
		}
		return sums[0]
	}
	if first(100) == first(101) {
		t.Error("two water lines have one fingerprint")
	}
}
