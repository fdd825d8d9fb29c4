package flappy

import (
	"testing"

	"vole/cart/carttest"
	"vole/cart/kit"
	"vole/machine"
)

// After a change to the game, VOLE_UPDATE=1 go test has the bot play the
// replays again, and takes new golden pictures.

// takeOff goes from the title screen to the first flap.
func takeOff(c *carttest.Console) *game {
	c.Step(30)
	c.Press(machine.A)
	c.Step(40)
	c.Hold(machine.A, 1)
	return c.Game().(*game)
}

// flyTo plays until a score or a crash. The bot flaps when it sinks to a line
// in the next gap, which it misjudges by up to sloppiness pixels each time.
func flyTo(c *carttest.Console, score, sloppiness int) {
	g := c.Game().(*game)
	random, misjudged := machine.Random{State: uint64(g.pipes[0].gapTop)}, 0
	for g.scenes.Top() == flying && g.score < score {
		next := g.gap(pipe{x: 1 << 30})
		for _, p := range g.pipes {
			if gap := g.gap(p); gap.X+gap.W >= g.bird.box().X && gap.X < next.X {
				next = gap
			}
		}
		if g.bird.y.Int() >= next.Y+gapHeight*3/4+misjudged && g.bird.speed > -kit.One {
			c.Hold(machine.A, 1)
			misjudged = random.Range(-sloppiness, sloppiness)
		} else {
			c.Step(1)
		}
	}
}

func TestWin(t *testing.T) {
	bot := carttest.New(t, New)
	takeOff(bot)
	flyTo(bot, 7, 0)
	bot.Record("../preview")
	flyTo(bot, 30, 0)
	bot.Step(240)
	bot.Record("win")

	c := carttest.Replay(t, New, "win")
	if g := c.Game().(*game); g.scenes.Top() != over || g.score < 30 {
		t.Errorf("the replay ends in state %d with %d letters, want the postcard and 30", g.scenes.Top(), g.score)
	}
	c.Golden("win")
}

func TestLose(t *testing.T) {
	idler := carttest.New(t, New)
	takeOff(idler)
	idler.Step(200)
	idler.Record("lose")

	c := carttest.Replay(t, New, "lose")
	if g := c.Game().(*game); g.scenes.Top() != over || g.score != 0 {
		t.Errorf("the replay ends in state %d with %d letters, want the postcard and none", g.scenes.Top(), g.score)
	}
	c.Golden("lose")
}

// A bird falls 2 pixels a tick when it needs a flap, so 6 pixels is a thumb
// that is up to 50 ms early or late.
func TestEveryCourseForgivesAnUnevenThumb(t *testing.T) {
	for seed := range uint64(8) {
		c := carttest.NewWith(t, New, machine.Setup{Seed: seed})
		g := takeOff(c)
		flyTo(c, 20, 6)
		if g.score < 20 {
			t.Errorf("seed %d: crashed after %d letters", seed, g.score)
		}
	}
}
