package tanks

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"vole/cart/carttest"
	"vole/carts/tanks/assets"
	"vole/machine"
)

func pointAt(t *testing.T, name string, x, y int) (*carttest.Console, *game) {
	c := carttest.NewWith(t, New, machine.Setup{Values: []string{"map=" + name, fmt.Sprint("x=", x), fmt.Sprint("y=", y)}})
	return c, c.Game().(*game)
}

func TestEveryMapStartsAnywhere(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for name := range strings.FieldsSeq("stages/1 stages/2 stages/3 stages/4 stages/5 arenas/1 arenas/2 arenas/3 arenas/4") {
		info, _ := assets.FindInfo(name)
		base, _ := info.FindObject("base")
		for i := range 8 {
			x, y := random.IntN(info.Width), random.IntN(info.Height)
			if i == 0 {
				x, y = base.X, base.Y
			}
			c, g := pointAt(t, name, x, y)
			b := &g.battle
			if b.info != info || !strings.HasSuffix(name, fmt.Sprint(g.stage+1)) || b.brawl != strings.HasPrefix(name, "arenas") || g.scenes.Top() != briefing {
				t.Fatalf("%s starts %s as number %d, in scene %d", name, b.name(), g.stage+1, g.scenes.Top())
			}
			open := func(at cell) bool {
				return at.onField() && at != b.lighthouse.cell && b.field.flags(c.Machine().Screen(), at)&(assets.FlagWall|assets.FlagWater) == 0
			}
			if p, pointed := &b.players[0], cellAt(x, y); !p.alive() || !open(p.cell) || open(pointed) && p.cell != pointed {
				t.Errorf("%s at %v: the tank is at %v", name, pointed, p.cell)
			}
		}
	}
}

func TestThePointedPlaceLastsForOneStage(t *testing.T) {
	c, g := pointAt(t, "stages/2", 8, 100)
	g.battle.army.waiting = ""
	c.Step(briefingTicks + clearedTicks + 5)
	if p := &g.battle.players[0]; g.battle.info != stages[2] || p.cell != p.home {
		t.Errorf("the game goes on at %v in %s", p.cell, g.battle.name())
	}
}
