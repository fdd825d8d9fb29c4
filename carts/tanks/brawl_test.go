package tanks

import (
	"strconv"
	"testing"

	"vole/cart"
	"vole/cart/carttest"
	"vole/machine"
)

// leave takes the players away from some pads.
func leave(c *carttest.Console, seats ...int) {
	for _, seat := range seats {
		c.Input.Devices.Pads[seat].Device = machine.NoDevice
	}
}

// press has the players of some pads tap a button.
func press(c *carttest.Console, button machine.Button, seats ...int) {
	for _, held := range []machine.Button{button, 0} {
		for _, seat := range seats {
			c.Input.Pads[seat].Buttons = held
		}
		c.Step(1)
	}
}

// startArena starts a brawl in which some join the first player, and waits for their tanks.
func startArena(t *testing.T, number int, joining ...int) (*carttest.Console, *game) {
	c := carttest.NewWith(t, New, machine.Setup{Values: []string{"arena=" + strconv.Itoa(number)}})
	press(c, machine.A, joining...)
	c.Step(briefingTicks + arrivalTicks)
	return c, c.Game().(*game)
}

// brawlOut has bots fight until the round is decided, or for so many ticks. Each
// now and then misses its turn to react, or they would move as mirror images.
func brawlOut(c *carttest.Console, ticks int) {
	g := c.Game().(*game)
	for turn := 0; turn < ticks/reactionTicks && g.scenes.Top() != decided; turn++ {
		for seat := range g.battle.players {
			if p := &g.battle.players[seat]; turn%(7+2*seat) > 1 {
				c.Input.Pads[seat].Buttons = botButtons(c.Machine().Screen(), &g.battle, p)
			} else {
				c.Input.Pads[seat].Buttons = 0
			}
		}
		c.Step(reactionTicks)
	}
	c.Input.Pads = [maxPlayers]machine.PadState{}
}

func TestArenasAreFair(t *testing.T) {
	for index := range arenas {
		c, g := startArena(t, index+1, 1, 2, 3)
		b, s := &g.battle, c.Machine().Screen()
		for i := range fieldCells * fieldCells {
			at := cell{i % fieldCells, i / fieldCells}
			for _, twin := range []cell{{fieldCells - 1 - at.column, at.row}, {at.row, at.column}} {
				if b.field.flags(s, at) != b.field.flags(s, twin) || b.field.covered(s, at) != b.field.covered(s, twin) {
					t.Errorf("arena %d differs at %v and %v", index+1, at, twin)
				}
			}
		}
		for seat := range b.players {
			p := &b.players[seat]
			if _, found := firstStep(s, b, p.cell, b.players[(seat+1)%maxPlayers].cell); !found || !p.alive() || !b.free(s, p.cell.next(p.facing)) {
				t.Errorf("arena %d: seat %d is shut in", index+1, seat)
			}
		}
		leave(c, 3)
		press(c, machine.Start, 2)
		press(c, machine.Select, 2) // so that each kind of window is drawn
		if count := testing.AllocsPerRun(100, func() { cart.Step(g, c.Machine()) }); count > 0 {
			t.Errorf("arena %d allocates %v times a tick", index+1, count)
		}
	}
}

func TestBotsFightThroughEveryArena(t *testing.T) {
	for _, joining := range [][]int{{1}, {1, 2, 3}} {
		c, g := startArena(t, 1, joining...)
		for round := range len(arenas) + 1 {
			start := g.battle.clock
			brawlOut(c, patienceTicks)
			if g.scenes.Top() != decided || g.stage != round || g.battle.players[g.champion].wrecks < wrecksToWin {
				t.Fatalf("with %d tanks, round %d ends in state %d", 1+len(joining), round+1, g.scenes.Top())
			}
			t.Logf("%d tanks: %s wins round %d in %d s", 1+len(joining), liveries[g.champion].name, round+1, (g.battle.clock-start)/machine.TicksPerSecond)
			c.Step(decidedTicks + briefingTicks)
		}
		rounds := 0
		for _, p := range g.battle.players {
			rounds += p.rounds
		}
		if rounds != len(arenas)+1 || g.battle.seats() != 1+len(joining) || g.best.Result != 0 {
			t.Errorf("%d rounds were won, %d seats are taken, and the campaign's best is %d", rounds, g.battle.seats(), g.best.Result)
		}
	}
}

func TestPeopleJoinAndLeaveABrawl(t *testing.T) {
	c := carttest.New(t, New)
	g := c.Game().(*game)
	b := &g.battle
	leave(c, 1, 3)
	c.Step(1)
	c.Press(machine.Down) // with no second pad, the battle is the second choice
	c.Press(machine.A)
	c.Step(briefingTicks)
	if !b.brawl || b.seats() != 1 {
		t.Fatalf("%d are seated; brawl is %v", b.seats(), b.brawl)
	}
	c.Golden("waiting")
	press(c, machine.Start, 2)
	if !b.players[2].alive() || g.scenes.Top() != fighting {
		t.Fatalf("Start should seat a newcomer, and not pause; the state is %d", g.scenes.Top())
	}
	c.Step(arrivalTicks)

	b.players[2].wrecks, b.players[2].rounds = 3, 1
	press(c, machine.Start, 2)
	leave(c, 2)
	c.Step(1)
	if b.players[2].alive() || g.scenes.Top() != fighting {
		t.Errorf("one who pauses and drops out leaves a tank or a pause behind; the state is %d", g.scenes.Top())
	}
	c.Input.Devices.Pads[2].Device = machine.Gamepad
	press(c, machine.A, 2)
	if p := b.players[2]; !p.alive() || p.wrecks+p.rounds != 0 {
		t.Errorf("the seat's next player starts with %d wrecks and %d rounds", p.wrecks, p.rounds)
	}
	for _, seat := range []int{0, 2} {
		press(c, machine.Start, seat)
		press(c, machine.Select, seat)
	}
	if g.scenes.Top() != title {
		t.Errorf("with everybody gone, the state is %d", g.scenes.Top())
	}
}

func TestATieIsPlayedOn(t *testing.T) {
	c, g := startArena(t, 1, 1, 2)
	players := &g.battle.players
	players[0].wrecks, players[2].wrecks = wrecksToWin, wrecksToWin
	c.Step(1)
	if g.scenes.Top() != fighting {
		t.Fatal("a tie ends the round")
	}
	players[1].cell, players[1].shield = players[2].cell.next(down), 0
	players[2].cell = players[2].home
	press(c, machine.A, 2)
	if g.scenes.Top() != decided || g.champion != 2 {
		t.Errorf("the state is %d and the champion %d", g.scenes.Top(), g.champion)
	}
}

func TestHowABrawlLooks(t *testing.T) {
	c, _ := startArena(t, 2, 1, 2, 3)
	brawlOut(c, 20*machine.TicksPerSecond)
	c.Golden("brawl")
	brawlOut(c, patienceTicks)
	c.Step(2 * guardTicks)
	c.Golden("decided")
}
