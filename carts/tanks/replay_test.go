package tanks

import (
	"testing"

	"vole/cart/carttest"
	"vole/machine"
)

const (
	// The bot changes its buttons no faster than a person can.
	reactionTicks = 5
	patienceTicks = 10 * 60 * machine.TicksPerSecond
)

// playOut has the bot play until the game is won or lost, or for so many ticks.
func playOut(c *carttest.Console, ticks int) {
	g := c.Game().(*game)
	for ; ticks > 0 && g.scenes.Top() != won && g.scenes.Top() != lost; ticks -= reactionTicks {
		for seat := range g.battle.players {
			c.Input.Pads[seat].Buttons = botButtons(c.Machine().Screen(), &g.battle, &g.battle.players[seat])
		}
		c.Step(reactionTicks)
	}
	c.Input = machine.Input{}
}

func startCampaign(t *testing.T, seed uint64) (*carttest.Console, *game) {
	c := carttest.NewWith(t, New, machine.Setup{Seed: seed})
	c.Step(60)
	c.Press(machine.Start)
	return c, c.Game().(*game)
}

// After a change to the stages or the tuning, have the bot play again:
//
//	VOLE_UPDATE=1 go test
func TestRecord(t *testing.T) {
	if !carttest.Updating() {
		t.Skip("VOLE_UPDATE=1 makes the replays again")
	}
	c, _ := startCampaign(t, 0)
	playOut(c, 20*machine.TicksPerSecond)
	c.Record("../preview")

	c, g := startCampaign(t, 0)
	for tick := 0; g.scenes.Top() != lost && tick < patienceTicks; tick++ {
		c.Step(1)
	}
	c.Step(2 * guardTicks)
	c.Record("lose")

	for seed := range uint64(50) {
		c, g = startCampaign(t, seed)
		playOut(c, patienceTicks)
		if g.scenes.Top() == won {
			c.Step(2 * guardTicks)
			c.Record("win")
			return
		}
		t.Logf("with seed %d the bot gets to stage %d", seed, g.stage+1)
	}
	t.Error("the bot never wins")
}

func TestWinningReplay(t *testing.T) {
	c := carttest.Replay(t, New, "win")
	c.Golden("win")
	g := c.Game().(*game)
	if g.scenes.Top() != won {
		t.Fatalf("it ends in state %d of stage %d; see TestRecord", g.scenes.Top(), g.stage+1)
	}
	if best := c.Restart(New).Game().(*game).best.Result; best == 0 || best != g.battle.score() {
		t.Errorf("the score is %d and the saved best %d", g.battle.score(), best)
	}
}

func TestLosingReplay(t *testing.T) {
	c := carttest.Replay(t, New, "lose")
	c.Golden("lose")
	g := c.Game().(*game)
	if g.scenes.Top() != lost {
		t.Fatalf("it ends in state %d; see TestRecord", g.scenes.Top())
	}
	c.Press(machine.A)
	if g.scenes.Top() != briefing || g.battle.lost() {
		t.Errorf("A leads to state %d", g.scenes.Top())
	}
}

func TestLabelIsTheTitleScreen(t *testing.T) {
	c := carttest.New(t, New)
	c.Step(60)
	c.Golden("../label")
}
