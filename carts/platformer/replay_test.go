package platformer

import (
	"testing"

	"vole/cart/carttest"
	"vole/cart/kit"
	"vole/machine"
)

// After a change to the levels or the tuning, have the bot play again:
//
//	VOLE_UPDATE=1 go test
func TestRecord(t *testing.T) {
	if !carttest.Updating() {
		t.Skip("VOLE_UPDATE=1 makes the replays again")
	}
	c := carttest.New(t, New)
	g := c.Game().(*game)
	c.Step(60)
	c.Hold(machine.Start, 1)
	for index := range levels {
		route := solve(g.world)
		if route == nil {
			t.Fatalf("the bot can't finish level %d", index+1)
		}
		for _, move := range route {
			c.Hold(move, moveTicks)
		}
		t.Logf("level %d takes the bot %s", index+1, kit.Clock(g.progress.Time))
		if index == 0 {
			c.Record("../preview")
		}
		for g.scenes.Top() == won {
			c.Step(1)
		}
	}
	c.Step(2 * endingGuardTicks)
	c.Record("win")

	c = carttest.New(t, New)
	g = c.Game().(*game)
	c.Press(machine.Start)
	for g.scenes.Top() == playing && g.progress.Time < 2000 {
		if g.world.player.Speed.X == 0 {
			c.Hold(machine.Right|machine.A, 10)
		}
		c.Hold(machine.Right, 1)
	}
	c.Step(10)
	c.Record("lose")
}

// A flag must be no trap: whatever was missed before it can still be fetched.
func TestEveryLevelHasAWayBack(t *testing.T) {
	for index := range levels {
		c, g := startLevel(t, index+1)
		coins := coinsInOrder(c.Machine().Screen(), &g.world)
		g.world.player, g.world.coins = newPlayer(coins[len(coins)-1].home), coins[:1]
		if solve(g.world) == nil {
			t.Errorf("level %d can't be finished from its far end", index+1)
		}
	}
}

func TestWinningReplay(t *testing.T) {
	c := carttest.Replay(t, New, "win")
	c.Golden("win")
	g := c.Game().(*game)
	if g.scenes.Top() != ending {
		t.Fatalf("it ends in state %d of level %d; see TestRecord", g.scenes.Top(), g.progress.Level+1)
	}
	for index, ticks := range g.progress.Best {
		if !earnsStar(levels[index], ticks) {
			t.Errorf("level %d took %s, which earns no star", index+1, kit.Clock(ticks))
		}
	}
}

func TestLosingReplay(t *testing.T) {
	c := carttest.Replay(t, New, "lose")
	c.Golden("lose")
	if g := c.Game().(*game); g.scenes.Top() != lost {
		t.Errorf("it ends in state %d; see TestRecord", g.scenes.Top())
	}
}

func TestLabelIsTheTitleScreen(t *testing.T) {
	c := carttest.New(t, New)
	c.Step(60)
	c.Golden("../label")
}
