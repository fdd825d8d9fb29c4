package adventure

import (
	"fmt"
	"math/rand/v2"

	"testing"

	"vole/cart/carttest"
	"vole/cart/kit"
	"vole/gfx"
	"vole/machine"
)

func pointAt(t *testing.T, name string, x, y int) (*carttest.Console, *game) {
	c := carttest.NewWith(t, New, machine.Setup{Values: []string{"map=" + name, fmt.Sprint("x=", x), fmt.Sprint("y=", y)}})
	return c, c.Game().(*game)
}

func TestEveryMapStartsAnywhere(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, place := range places {
		info, _ := findMap(place)
		for range 10 {
			x, y := random.IntN(info.Width), random.IntN(info.Height)
			c, g := pointAt(t, "maps/"+place, x, y)
			w, s := &g.world, c.Machine().Screen()
			box := w.hero.body.Box
			if w.progress.Map != place || !w.camera.View().Overlaps(box) || !w.room.box.Contains(w.hero.place().Pixel()) {
				t.Fatalf("%s at %d, %d: the hero is at %v in %q", place, x, y, box, w.room.name)
			}
			w.gatherBlocks(s)
			stuck := s.FlagsIn(w.tiles, box)&unwalkable != 0
			for _, block := range w.blocks {
				stuck = stuck || block.Box.Overlaps(box)
			}
			pointed := kit.Around(kit.At(x, y), heroWidth, heroHeight)
			inMap := gfx.Box{X: heroWidth, Y: heroHeight, W: info.Width - 2*heroWidth, H: info.Height - 2*heroHeight}.Contains(x, y)
			if stuck || inMap && w.hasRoomFor(s, pointed) && box != pointed {
				t.Errorf("%s at %d, %d: the hero is at %v", place, x, y, box)
			}
			c.Step(10)
			if w.progress.Map != place || g.scenes.Top() != playing || len(c.Machine().Hardware().Saved()) > 0 {
				t.Errorf("%s at %d, %d: the hero has left, or the tale was saved", place, x, y)
			}
		}
	}
}
