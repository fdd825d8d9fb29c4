package template

import (
	"testing"

	"vole/cart/carttest"
	"vole/machine"
)

func TestEatingAnAcorn(t *testing.T) {
	c := carttest.New(t, New)
	c.Hold(machine.Right, 30)
	if score := c.Game().(*game).score; score != 1 {
		t.Errorf("the score is %d, want 1", score)
	}
	// After a change to the look, VOLE_UPDATE=1 go test takes a new picture.
	c.Golden("eat")
}
