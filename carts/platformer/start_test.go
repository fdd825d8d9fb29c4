package platformer

import (
	"fmt"
	"math/rand/v2"

	"testing"

	"vole/cart/carttest"
	"vole/cart/kit"
	"vole/carts/platformer/assets"
	"vole/machine"
)

func pointAt(t *testing.T, name string, x, y int) (*carttest.Console, *game) {
	c := carttest.NewWith(t, New, machine.Setup{Values: []string{"map=" + name, fmt.Sprint("x=", x), fmt.Sprint("y=", y)}})
	return c, c.Game().(*game)
}

func TestEveryMapStartsSafelyAnywhere(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, name := range []string{"1", "2", "3", "4", "5", "6", "home"} {
		info, _ := assets.FindInfo("levels/" + name)
		for range 8 {
			x, y := random.IntN(info.Width), random.IntN(info.Height)
			c, g := pointAt(t, "levels/"+name, x, y)
			box := g.world.player.Box
			if g.world.info != info || !g.world.inView(box) || c.Machine().Screen().FlagsIn(info.Map, box)&assets.FlagSolid != 0 {
				t.Fatalf("%s at %d, %d: the player is at %v in %s", name, x, y, box, g.world.info.Name)
			}
			g.world.walkers, g.world.lavas, g.world.mushrooms, g.world.ledges, g.world.space.Blocks = nil, nil, nil, nil, nil
			c.Step(110)
			if g.scenes.Top() != playing || g.mishaps > 0 || !g.world.player.Grounded {
				t.Errorf("%s at %d, %d: the player didn't land from %v", name, x, y, box)
			}
		}
	}
}

func TestThePointedPlaceLastsForOneLevel(t *testing.T) {
	flag, _ := levels[1].FindObject("flag")
	x, y := flag.X-30, flag.Y-20
	c, g := pointAt(t, "levels/2", x, y)
	if middleOf(g.world.player.Box) != kit.At(x, y) {
		t.Fatalf("the player is at %v, not on %d, %d", g.world.player.Box, x, y)
	}
	g.world.player.Box.Y = g.world.info.Height + 1
	c.Step(lostTicks + 2)
	if g.mishaps != 1 || middleOf(g.world.player.Box).X != kit.Fix(x) {
		t.Errorf("try %d begins at %v", g.mishaps+1, g.world.player.Box)
	}
	for i := range g.world.coins {
		g.world.coins[i].taken = true
	}
	c.Step(wonTicks + 2*iris.Ticks)
	if usual := newWorld(c.Machine().Screen(), levels[2]); g.world.info != levels[2] || g.world.player.Box != usual.player.Box {
		t.Errorf("the game goes on at %v in %s", g.world.player.Box, g.world.info.Name)
	}
}

func TestAnUnknownMapLeadsToTheTitle(t *testing.T) {
	if _, g := pointAt(t, "levels/99", 10, 10); g.scenes.Top() != title {
		t.Errorf("the scene is %d", g.scenes.Top())
	}
}
