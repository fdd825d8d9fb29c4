package demo

import (
	"testing"

	"vole/cart/carttest"
	"vole/machine"
)

func TestAMapOpensWithThePointedTileInTheMiddle(t *testing.T) {
	for _, name := range []string{"farm", "realm"} {
		c := carttest.NewWith(t, New, machine.Setup{Values: []string{"map=" + name, "x=60", "y=50"}})
		c.Step(1)
		c.Golden("start-" + name)
	}
}
