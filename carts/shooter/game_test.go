package shooter

import (
	"slices"
	"testing"

	"vole/cart"
	"vole/cart/carttest"
	"vole/cart/kit"
	"vole/carts/shooter/assets"
	"vole/gfx"
	"vole/machine"
)

// firstRow returns a game whose first formation has just settled.
func firstRow(t *testing.T) (*carttest.Console, *game) {
	c := carttest.New(t, New)
	g := launch(c)
	c.Step(introTicks + arrivalTicks + 30)
	g.bombs = nil
	return c, g
}

// duel returns a game with one enemy, which is straight above the ship.
func duel(t *testing.T, k kind) (*carttest.Console, *game) {
	c, g := firstRow(t)
	g.enemies = []enemy{newEnemy(c.Machine().Random(), k, kit.At(middle, 100), 0, 0)}
	e := &g.enemies[0]
	e.sway, e.arrival, e.fuse = 0, arrivalTicks, 1000
	c.Step(1)
	return c, g
}

func bombTheShip(c *carttest.Console, g *game) {
	g.ship.gone, g.ship.safe = 0, 0
	g.drop(g.ship.place, kit.Vec{})
	c.Step(1)
}

func TestFourBodiesDriftUpAndComeRoundElsewhere(t *testing.T) {
	c := carttest.New(t, New)
	g := c.Game().(*game)
	before := g.space.bodies
	c.Step(2)
	for i, b := range g.space.bodies {
		if moved := b.place.Sub(before[i].place); moved != kit.At(0, -1) {
			t.Errorf("body %d moved %v in two ticks", i, moved)
		}
	}
	c.Step(2*driftLap - 2)
	for i, b := range g.space.bodies {
		if b.place.Y != before[i].place.Y || b.place.X == before[i].place.X {
			t.Errorf("after a lap body %d went from %v to %v", i, before[i].place, b.place)
		}
	}
}

func TestTenEnemiesSwayThirtyPixelsEveryHundredTicks(t *testing.T) {
	c, g := firstRow(t)
	if len(g.enemies) != 10 || g.enemies[0].place.Y != g.enemies[9].place.Y {
		t.Fatalf("%d enemies, want a row of ten", len(g.enemies))
	}
	var xs []kit.Fixed
	for range 200 {
		c.Step(1)
		xs = append(xs, g.enemies[0].place.X)
	}
	if width := slices.Max(xs) - slices.Min(xs); width != 30*kit.One || !slices.Equal(xs[:100], xs[100:]) {
		t.Errorf("the sway is %v wide, or doesn't repeat", width.Float())
	}
}

func TestEachEnemyDropsABombEveryTwoHundredTicks(t *testing.T) {
	c, g := firstRow(t)
	var drops []int
	for tick := range 400 {
		c.Step(1)
		for _, b := range g.bombs {
			drops = append(drops, tick)
			if b.speed != (kit.Vec{Y: kit.One * 6 / 10}) {
				t.Fatalf("a bomb moves at %v", b.speed)
			}
		}
		g.bombs = nil
	}
	if len(drops) != 20 || drops[10] != drops[0]+200 || drops[9]-drops[0] < 50 {
		t.Errorf("bombs fell at ticks %v, want ten phases twice", drops)
	}
}

func TestAnimations(t *testing.T) {
	s := carttest.New(t, New).Machine().Screen()
	if assets.Bomb.Len() != 9 || assets.Shot.Len() != 4 || s.Duration(assets.Shot) != 16 {
		t.Errorf("a bomb has %d frames; a shot has %d in %d ticks", assets.Bomb.Len(), assets.Shot.Len(), s.Duration(assets.Shot))
	}
}

func TestTheShipReachesFivePixelsATickAndStaysOnScreen(t *testing.T) {
	c := carttest.New(t, New)
	g := launch(c)
	for button, want := range map[machine.Button]int{machine.Left: -5, machine.Right: 5} {
		c.Hold(button, 90)
		box := kit.Around(g.ship.place, shipWidth, 1)
		if edge := min(box.X, gfx.Width-box.X-box.W); g.ship.speed != kit.Fix(want) || edge < 0 || edge > 1 {
			t.Errorf("speed %v, at %v", g.ship.speed.Float(), box)
		}
	}
}

func TestAFiresOnceAPressAndShotsRiseFourPixelsATick(t *testing.T) {
	c := carttest.New(t, New)
	g := launch(c)
	c.Hold(machine.A, 1)
	from := g.shots[0].place
	c.Hold(machine.A, 20)
	if len(g.shots) != 1 || g.shots[0].place.Sub(from) != kit.At(0, -80) {
		t.Errorf("from %v, the shots are now %v", from, g.shots)
	}
}

func TestAHitSpendsTheShotAndShowsForTwentyTicks(t *testing.T) {
	c, g := duel(t, beetle)
	g.shots = []shot{{place: g.enemies[0].place}, {place: g.enemies[0].place}}
	c.Step(1)
	if len(g.shots) != 1 || g.score != 10 {
		t.Errorf("%d of two shots are left, and the score is %d", len(g.shots), g.score)
	}
	c.Step(19)
	if len(g.enemies) != 1 {
		t.Error("it went early")
	}
	c.Step(1)
	if len(g.enemies) != 0 {
		t.Error("it stayed")
	}
}

func TestAHitShipBurstsIntoFiftyFadingParticles(t *testing.T) {
	c, g := firstRow(t)
	bombTheShip(c, g)
	if len(g.wreck.Alive()) != 50 || g.lives != startLives-1 {
		t.Fatalf("%d particles, %d lives", len(g.wreck.Alive()), g.lives)
	}
	for _, p := range g.wreck.Alive() {
		if max(kit.Abs(p.Speed.X), kit.Abs(p.Speed.Y)).Float() > 2.5 {
			t.Errorf("a particle moves at %v", p.Speed)
		}
	}
	palette := c.Machine().Screen().Palette()
	first := palette[g.wreck.Alive()[0].Shade()]
	c.Step(38)
	last := palette[g.wreck.Alive()[0].Shade()]
	c.Step(1)
	if first.B < 250 || last != (gfx.RGB{R: 128, G: 128, B: 128}) || len(g.wreck.Alive()) != 0 {
		t.Errorf("they went from %v to %v, and %d outlived 40 ticks", first, last, len(g.wreck.Alive()))
	}
}

func TestAMothTakesTwoHitsAndAims(t *testing.T) {
	c, g := duel(t, moth)
	g.enemies[0].fuse, g.ship.place.X = 1, kit.Fix(20)
	g.shots = []shot{{place: g.enemies[0].place}}
	c.Step(1)
	if e := g.enemies[0]; e.bubble || e.hit != 0 {
		t.Errorf("after one hit it is %+v", e)
	}
	c.Step(160)
	if g.lives != startLives-1 {
		t.Error("its bomb missed a ship that stood still")
	}
}

func TestAWaspThatMissesFliesHome(t *testing.T) {
	c, g := duel(t, wasp)
	g.enemies[0].fuse, g.ship.safe = 1, 1000
	c.Step(90)
	if g.enemies[0].place.Y.Int() < 150 {
		t.Error("it didn't dive")
	}
	c.Step(150)
	if g.enemies[0].place != g.enemies[0].home {
		t.Errorf("it ended at %v", g.enemies[0].place)
	}
}

func TestPickups(t *testing.T) {
	c, g := firstRow(t)
	g.pickups = []pickup{{triple, g.ship.place}, {shield, g.ship.place}, {heart, g.ship.place}}
	c.Step(1)
	c.Press(machine.A)
	bombTheShip(c, g)
	if len(g.shots) != 3 || g.lives != startLives+1 || g.ship.shield {
		t.Errorf("%d shots, %d lives, shield %v", len(g.shots), g.lives, g.ship.shield)
	}
}

func TestAMissEndsTheChain(t *testing.T) {
	c, g := duel(t, beetle)
	g.chain = 2 * chainStep
	c.Press(machine.A)
	c.Press(machine.A)
	c.Step(60)
	if g.score != 30 || g.multiplier() != 1 {
		t.Errorf("after a hit and a miss the score is %d and the multiplier %d", g.score, g.multiplier())
	}
}

func TestTheLastLifeEndsTheGameAndARestarts(t *testing.T) {
	c, g := firstRow(t)
	g.score = 70
	for range startLives {
		bombTheShip(c, g)
	}
	c.Press(machine.A)
	if g.scenes.Top() != lost {
		t.Fatalf("state %d: a late shot must not skip the ending", g.scenes.Top())
	}
	c.Step(endingGuardTicks)
	c.Press(machine.A)
	if g.scenes.Top() != playing || g.lives != startLives || g.score != 0 {
		t.Errorf("after A: state %d, %d lives, score %d", g.scenes.Top(), g.lives, g.score)
	}
	if best := c.Restart(New).Game().(*game).best.Result; best != 70 {
		t.Errorf("the saved best is %d, want 70", best)
	}
}

func TestTheQueenTakesHerSwarmWithHer(t *testing.T) {
	c := startAt(t, "99")
	g := c.Game().(*game)
	g.ship.safe = 1000
	c.Step(introTicks + escortTicks + arrivalTicks)
	if len(g.enemies) == 0 || len(g.bombs) == 0 {
		t.Fatalf("she has %d escorts and %d bombs", len(g.enemies), len(g.bombs))
	}
	for range queenHealth {
		g.hitQueen(c.Machine(), g.queen.place)
	}
	c.Step(queenDeathTicks)
	if g.scenes.Top() != won || len(g.enemies)+len(g.bombs) != 0 {
		t.Errorf("state %d, with %d escorts and %d bombs", g.scenes.Top(), len(g.enemies), len(g.bombs))
	}
}

func TestFormationsAreWellFormed(t *testing.T) {
	for _, w := range waves {
		for _, row := range slices.Concat(w.formations...) {
			strange := slices.ContainsFunc([]kind(row), func(k kind) bool { return k != '.' && k != beetle && k != wasp && k != moth })
			if len(row) != 10 || strange {
				t.Errorf("%s: the row %q is not ten of b, w, m and .", w.name, row)
			}
		}
	}
}

func TestAUsualTickAllocatesNothing(t *testing.T) {
	c, g := firstRow(t)
	fight(c, 120)
	if n := testing.AllocsPerRun(20, func() { cart.Step(g, c.Machine()) }); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

func TestTheLabelIsTheTitleScreen(t *testing.T) {
	c := carttest.New(t, New)
	c.Step(10)
	c.Golden("../label")
}
