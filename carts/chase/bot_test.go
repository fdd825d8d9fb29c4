package chase

import (
	"testing"

	"vole/cart/carttest"
	"vole/cart/kit"
	"vole/machine"
)

// After a change to the game, VOLE_UPDATE=1 go test has the bot play the
// replays again, and takes new golden pictures.

// begin goes from the title screen into the first round.
func begin(c *carttest.Console) *game {
	c.Step(30)
	c.Press(machine.Start)
	c.Step(45)
	c.Press(machine.Start)
	return c.Game().(*game)
}

// hunt plays on until done, or the game's end. As a person might, the bot clicks
// every so many ticks, ahead of the nearest wisp, and dashes when that is close.
func hunt(c *carttest.Console, pause int, done func(*game) bool) {
	g := c.Game().(*game)
	for g.scenes.Top() != won && g.scenes.Top() != lost && !done(g) {
		if g.scenes.Top() != playing {
			c.Step(70)
			c.Press(machine.Start)
			continue
		}
		distance := func(w wisp) kit.Fixed { return w.place.Sub(g.drop.place).Length() }
		target := g.wisps[0]
		for _, w := range g.wisps {
			if w.catchable() && (!target.catchable() || distance(w) < distance(target)) {
				target = w
			}
		}
		button, speed := machine.Click, dropSpeed
		if distance(target) < kit.Fix(48) && g.drop.canDash() && target.catchable() && (target.kind != blinker || target.tired > 0) {
			button, speed = machine.RightClick, dashSpeed
		}
		lead := min(distance(target).Div(speed), kit.Fix(45))
		aim := target.place.Add(target.place.Sub(target.wake[1]).Scale(lead))
		x, y := aim.Add(aim.Sub(g.drop.place).WithLength(kit.Fix(12))).Pixel()
		c.Input.Pointer.X, c.Input.Pointer.Y = int16(kit.Clamp(x, left, right)), int16(kit.Clamp(y, top, bottom))
		click := c.Input
		click.Pointer.Buttons = button
		c.Tick(click)
		c.Step(pause - 1)
	}
}

func never(*game) bool { return false }

func TestWin(t *testing.T) {
	bot := carttest.New(t, New)
	begin(bot)
	hunt(bot, 20, func(g *game) bool { return g.round == 2 && g.scenes.Top() == cleared })
	bot.Record("../preview")
	hunt(bot, 20, never)
	bot.Step(240)
	bot.Record("win")

	c := carttest.Replay(t, New, "win")
	g := c.Game().(*game)
	if g.scenes.Top() != won || g.round != len(rounds)-1 {
		t.Errorf("the replay ends in state %d of round %d", g.scenes.Top(), g.round+1)
	}
	c.Golden("win")
	if saved := c.Restart(New).Game().(*game).best.Result; saved != g.score || saved == 0 {
		t.Errorf("the saved best is %d after a score of %d", saved, g.score)
	}
}

func TestLose(t *testing.T) {
	idler := carttest.New(t, New)
	g := begin(idler)
	hunt(idler, 20, func(g *game) bool { return g.round == 2 && g.scenes.Top() == playing })
	for g.scenes.Top() == playing {
		idler.Step(1)
	}
	idler.Step(60)
	idler.Record("lose")

	c := carttest.Replay(t, New, "lose")
	g = c.Game().(*game)
	if g.scenes.Top() != lost {
		t.Errorf("the replay ends in state %d", g.scenes.Top())
	}
	c.Golden("lose")
	c.Press(machine.A)
	if g.scenes.Top() != ready || g.round != 0 || g.score != 0 {
		t.Errorf("A leads to state %d of round %d with %d points", g.scenes.Top(), g.round+1, g.score)
	}
}

func TestLabel(t *testing.T) {
	c := carttest.New(t, New)
	c.Step(100)
	c.Golden("../label")
}

func TestTwoClicksASecondAreEnough(t *testing.T) {
	for seed := range uint64(4) {
		c := carttest.NewWith(t, New, machine.Setup{Seed: seed})
		g := begin(c)
		hunt(c, second/2, never)
		if g.scenes.Top() != won {
			t.Errorf("seed %d: lost in round %d", seed, g.round+1)
		}
	}
}
