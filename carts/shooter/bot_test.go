package shooter

import (
	"testing"

	"vole/cart/carttest"
	"vole/cart/kit"
	"vole/machine"
)

// After a change to the game, VOLE_UPDATE=1 go test has the bot play the
// replays again, and takes new golden pictures.

// The bot keeps to a person's pace, so that its win says the game is fair.
const (
	botThinkTicks = 6  // it changes course at most ten times a second
	botFireTicks  = 12 // and fires at most five times
	botLookTicks  = 36
)

// launch goes from the title screen into the first wave.
func launch(c *carttest.Console) *game {
	c.Step(30)
	c.Press(machine.A)
	return c.Game().(*game)
}

func startAt(t *testing.T, wave string) *carttest.Console {
	return carttest.NewWith(t, New, machine.Setup{Values: []string{"wave=" + wave}})
}

// fight plays for some ticks, or to the end of the game.
func fight(c *carttest.Console, ticks int) {
	g := c.Game().(*game)
	for tick := 0; tick < ticks && g.scenes.Top() == playing; tick += botThinkTicks {
		goal, armed := chooseGoal(g)
		buttons := [...]machine.Button{machine.Left, 0, machine.Right}[1+chooseDirection(g, goal)]
		if armed && tick%botFireTicks == 0 && kit.Abs(goal-g.ship.place.X) < 30*kit.One {
			buttons |= machine.A
		}
		c.Hold(buttons, botThinkTicks)
	}
}

// chooseGoal returns where the bot would like to be, and whether to fire there.
func chooseGoal(g *game) (x kit.Fixed, armed bool) {
	x = g.ship.place.X
	if len(g.pickups) > 0 && g.pickups[0].place.Y.Int() > shipY-70 {
		return g.pickups[0].place.X, len(g.enemies) > 0
	}
	if g.queen.health > 0 {
		const flightTicks = 30
		return kit.Fix(middle + kit.Wave(g.queen.age+flightTicks, queenPeriod, queenReach)), true
	}
	for _, e := range g.enemies {
		if e.hit > 0 || e.diving || e.arrival < arrivalTicks {
			continue
		}
		e.keepFormation(g.tick + int((g.ship.place.Y-e.place.Y)/shotSpeed))
		if !armed || kit.Abs(e.place.X-g.ship.place.X) < kit.Abs(x-g.ship.place.X) {
			x, armed = e.place.X, true
		}
	}
	return x, armed
}

// chooseDirection imagines short and long moves each way, and begins the best.
func chooseDirection(g *game, goal kit.Fixed) (best int) {
	least := 1 << 30
	for _, thoughts := range [...]int{0, -1, 1, -2, 2, -3, 3} {
		p, cost := g.ship, 0
		for tick := 1; tick <= botLookTicks; tick++ {
			if tick <= kit.Abs(thoughts)*botThinkTicks {
				p.steer(kit.Sign(thoughts))
			} else {
				p.steer(0)
			}
			if inDanger(g, p.place, tick) {
				cost += 20 * (2*botLookTicks - tick)
			}
		}
		cost += kit.Abs(goal - p.place.X).Int()
		if cost < least {
			best, least = kit.Sign(thoughts), cost
		}
	}
	return best
}

// inDanger reports whether anything that flies straight on is near a place in some ticks.
func inDanger(g *game, at kit.Vec, ticks int) bool {
	near := func(place, speed kit.Vec, reach int) bool {
		way := place.Add(speed.Scale(kit.Fix(ticks))).Sub(at)
		return max(kit.Abs(way.X), kit.Abs(way.Y)) < kit.Fix(reach)
	}
	for _, b := range g.bombs {
		if near(b.place, b.speed, 10) {
			return true
		}
	}
	for _, e := range g.enemies {
		if e.diving && e.hit == 0 && near(e.place, e.speed, 16) {
			return true
		}
	}
	return false
}

func TestWin(t *testing.T) {
	bot := carttest.New(t, New)
	launch(bot)
	fight(bot, 10*60*60)
	bot.Step(120)
	bot.Record("win")

	c := carttest.Replay(t, New, "win")
	if g := c.Game().(*game); g.scenes.Top() != won || g.wave != 8 {
		t.Errorf("the replay ends in state %d after %d waves, want a win after 8", g.scenes.Top(), g.wave)
	}
	c.Golden("win")
}

func TestThePreviewShowsALaterWave(t *testing.T) {
	bot := startAt(t, "4")
	fight(bot, 25*60)
	bot.Record("../preview")
	if g := bot.Game().(*game); g.scenes.Top() != playing || g.wave < 3 || g.kills == 0 {
		t.Errorf("state %d, wave %d, %d kills", g.scenes.Top(), g.wave+1, g.kills)
	}
}

func TestLose(t *testing.T) {
	idler := carttest.New(t, New)
	g := launch(idler)
	for tick := 0; g.scenes.Top() == playing && tick < 5*60*60; tick += 80 {
		idler.Hold(machine.Left, 40)
		idler.Hold(machine.Right, 40)
	}
	idler.Step(120)
	idler.Record("lose")

	c := carttest.Replay(t, New, "lose")
	if g := c.Game().(*game); g.scenes.Top() != lost {
		t.Errorf("the replay ends in state %d, want a loss", g.scenes.Top())
	}
	c.Golden("lose")
}
