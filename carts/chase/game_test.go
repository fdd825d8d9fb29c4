package chase

import (
	"testing"

	"vole/cart/carttest"
	"vole/cart/kit"
	"vole/gfx"
	"vole/machine"
)

// stage starts the first round with the drop at a place, and the given wisps and lilies.
func stage(t *testing.T, x, y int, lilies []lily, wisps ...wisp) (*carttest.Console, *game) {
	c := carttest.New(t, New)
	g := begin(c)
	g.drop, g.wisps, g.pond.lilies, g.timeLeft = newDrop(kit.At(x, y)), wisps, lilies, 1000*second
	return c, g
}

// heading returns a wisp at a place, bound down and to the right.
func heading(k kind, x, y int) wisp {
	w := newWisp(new(machine.Random), k, kit.At(x, y))
	w.dx, w.dy, w.phase = 1, 1, 0
	return w
}

// still returns a wisp that stays where it is.
func still(k kind, x, y int) wisp {
	w := heading(k, x, y)
	w.speed = 0
	return w
}

func TestTwoBallsStartAtRandomPlaces(t *testing.T) {
	places := map[kit.Vec]bool{}
	for seed := range uint64(10) {
		g := begin(carttest.NewWith(t, New, machine.Setup{Seed: seed}))
		if len(g.wisps) != 1 || g.wisps[0].kind != ember || g.wisps[0].radius != 5 || g.scenes.Top() != playing {
			t.Fatalf("seed %d: state %d with %+v", seed, g.scenes.Top(), g.wisps)
		}
		places[g.drop.place], places[g.wisps[0].place] = true, true
	}
	if len(places) != 20 {
		t.Errorf("only %d different places", len(places))
	}
}

func TestAClickSendsTheDropToACoralSquareWhereItStops(t *testing.T) {
	c, g := stage(t, 40, 60, nil, still(ember, 290, 210))
	c.Click(160, 150) // 150 pixels away
	c.Input.Pointer = machine.PointerState{X: 20, Y: 200}
	c.Step(48)
	if got := g.drop.place.Sub(kit.At(40, 60)).Length().Round(); got != 75 {
		t.Errorf("it went %d pixels in 50 ticks", got)
	}
	if got := c.Machine().Screen().Pixel(160, 150); got != gfx.Coral {
		t.Errorf("the goal has colour %d", got)
	}
	c.Step(51)
	for range 20 {
		c.Step(1)
		if g.drop.place != kit.At(160, 150) {
			t.Fatalf("it is at %v", g.drop.place)
		}
	}
}

func TestThePadDrivesTheCursor(t *testing.T) {
	c, g := stage(t, 40, 60, nil, still(ember, 20, 210))
	g.cursor.place = kit.At(160, 120)
	c.Hold(machine.Right|machine.Up, 20)
	c.Press(machine.A)
	if x, y := g.drop.goal.Pixel(); x < 200 || y > 80 || g.drop.goal != g.cursor.place {
		t.Errorf("the goal is %d,%d and the cursor %v", x, y, g.cursor.place)
	}
	c.Input.Pads[0].Left = machine.Stick{X: -127}
	c.Step(200)
	if g.cursor.place.X != 0 {
		t.Errorf("the stick leaves the cursor at %v", g.cursor.place)
	}
}

func TestTheEmberGoesDiagonallyBouncesAndTurnsEvery120Ticks(t *testing.T) {
	c, g := stage(t, 0, 0, nil, heading(ember, 100, 100))
	w := &g.wisps[0]
	var bounces, xTurns, yTurns int
	for range 60 * turnTicks {
		w.dazed = 2 // so that it is never caught
		before := *w
		c.Step(1)
		turnedX, turnedY := w.dx != before.dx, w.dy != before.dy
		x, y := w.place.Pixel()
		step := w.place.Sub(before.place)
		switch {
		case x < left+5 || x > right-5 || y < top+5 || y > bottom-5:
			t.Fatalf("it has left the water, at %d,%d", x, y)
		case x == left+5 || x == right-5 || y == top+5 || y == bottom-5:
			bounces++
		case kit.Abs(step.X) != kit.Abs(step.Y) || kit.Abs(step.Length()-kit.One*3/2) > kit.One/100:
			t.Fatalf("a step of %v", step)
		case w.age%turnTicks != 0:
			if turnedX || turnedY {
				t.Fatalf("it turned at the age of %d", w.age)
			}
		case turnedX && !turnedY:
			xTurns++
		case turnedY && !turnedX:
			yTurns++
		default:
			t.Fatalf("at the age of %d it should reverse one of x and y", w.age)
		}
	}
	if bounces < 20 || xTurns < 15 || yTurns < 15 {
		t.Errorf("%d bounces, %d turns in x and %d in y", bounces, xTurns, yTurns)
	}
}

func TestTouchingCirclesAreACatch(t *testing.T) {
	c, g := stage(t, 100, 100, nil, still(ember, 108, 108)) // their boxes overlap, their circles don't
	c.Step(5)
	if g.scenes.Top() != playing {
		t.Fatal("caught from 11 pixels away")
	}
	g.wisps[0].place = kit.At(106, 108)
	c.Step(1)
	if g.scenes.Top() != cleared || g.score != catchPoints+g.timeBonus() {
		t.Errorf("state %d with %d points", g.scenes.Top(), g.score)
	}
	c.Step(50)
	c.Golden("caught")
}

func TestQuickCatchesMakeAChain(t *testing.T) {
	c, g := stage(t, 20, 100, nil, still(ember, 50, 100), still(ember, 80, 100), still(ember, 140, 100), still(ember, 290, 210))
	c.Click(90, 100)
	c.Step(60 + chainTicks)
	c.Click(140, 100)
	c.Step(60)
	if g.score != (1+2+1)*catchPoints {
		t.Errorf("%d points", g.score)
	}
}

func TestTheDropFindsItsWayRoundEveryPond(t *testing.T) {
	random := machine.Random{State: 1}
	for _, round := range rounds {
		p := pond{lilies: round.lilies}
		d := newDrop(p.openWater(&random, nowhere))
		for trip := range 200 {
			d.goal = p.nearestWater(kit.At(random.Int(gfx.Width), random.Int(gfx.Height)), dropRadius)
			d.sinceDash = trip % 2 * dashRecovery
			for range 400 {
				d.move(&p)
				if l, hit := p.lilyAt(d.place, dropRadius); hit {
					t.Fatalf("%s: the drop is on %v", round.name, l)
				}
			}
			if d.place != d.goal {
				t.Fatalf("%s: stuck at %v on the way to %v", round.name, d.place, d.goal)
			}
		}
	}
}

func TestADashIsQuickAndNeedsARest(t *testing.T) {
	c, g := stage(t, 20, 120, nil, still(ember, 290, 210))
	g.cursor.place = kit.At(160, 120)
	c.Hold(machine.B, 10)
	c.Step(10)
	far := g.drop.place.X
	c.Hold(machine.B, 10)
	if far != kit.Fix(20)+dashTicks*dashSpeed+(20-dashTicks)*dropSpeed || g.drop.place.X != far+10*dropSpeed {
		t.Errorf("it reached %v, and then %v", far.Float(), g.drop.place.X.Float())
	}
}

func TestAFingerDashesWithADoubleTap(t *testing.T) {
	for name, test := range map[string]struct {
		finger      uint8
		pause, away int
		dashes      bool
	}{
		"two quick taps": {1, 8, 5, true},
		"two slow taps":  {1, 30, 5, false},
		"two places":     {1, 8, 60, false},
		"two clicks":     {0, 8, 0, false},
	} {
		c, g := stage(t, 20, 120, nil, still(ember, 290, 210))
		c.Input.Devices.Finger = test.finger
		c.Click(160, 120)
		c.Step(test.pause)
		c.Click(160+test.away, 120)
		if dashed := !g.drop.canDash(); dashed != test.dashes {
			t.Errorf("%s: dashed is %v", name, dashed)
		}
	}
}

func TestCraftyWisps(t *testing.T) {
	t.Run("the shy one runs away", func(t *testing.T) {
		c, g := stage(t, 160, 120, nil, heading(shy, 140, 100))
		c.Step(20)
		if g.wisps[0].place.X > kit.Fix(125) {
			t.Errorf("it is at %v", g.wisps[0].place)
		}
	})
	t.Run("a twin splits", func(t *testing.T) {
		c, g := stage(t, 160, 120, nil, still(twin, 160, 120))
		c.Step(5)
		if len(g.wisps) != 2 || g.wisps[0].kind != spark || g.wisps[0].dx == g.wisps[1].dx {
			t.Errorf("got %+v", g.wisps)
		}
	})
	t.Run("a blinker escapes once", func(t *testing.T) {
		c, g := stage(t, 160, 120, nil, still(blinker, 160, 120))
		c.Step(1)
		if g.scenes.Top() != playing || g.wisps[0].place.Sub(g.drop.place).Length() < kit.Fix(80) {
			t.Fatalf("got %+v", g.wisps)
		}
		g.drop = newDrop(g.wisps[0].place)
		c.Step(1)
		if g.scenes.Top() != cleared {
			t.Error("it escaped again")
		}
	})
	t.Run("a diver is safe under water", func(t *testing.T) {
		w := still(diver, 160, 120)
		w.phase = divePeriod - diveTicks
		c, g := stage(t, 160, 120, nil, w)
		c.Step(diveTicks - 1)
		if g.scenes.Top() != playing {
			t.Fatal("it was caught")
		}
		c.Step(1)
		if g.scenes.Top() != cleared {
			t.Error("it has not come up")
		}
	})
	t.Run("the moon comes back", func(t *testing.T) {
		c, g := stage(t, 160, 120, nil, heading(moon, 160, 120))
		c.Step(1)
		if len(g.wisps) != 2 || g.wisps[0].kind != ember || g.wisps[1].lives != moonLives-1 {
			t.Errorf("got %+v", g.wisps)
		}
	})
}

func TestThePondIsBrightInEveryRound(t *testing.T) {
	c := carttest.New(t, New)
	g := begin(c)
	for index, round := range rounds {
		g.startRound(c.Machine(), index)
		c.Press(machine.Start)
		s, sum := c.Machine().Screen(), 0
		palette := s.Palette()
		for i := range gfx.Width * gfx.Height {
			rgb := palette[s.Pixel(i%gfx.Width, i/gfx.Width)]
			sum += (3*int(rgb.R) + 6*int(rgb.G) + int(rgb.B)) / 10
		}
		if mean := sum / (gfx.Width * gfx.Height); mean < 90 {
			t.Errorf("%s has a mean brightness of %d in 255", round.name, mean)
		}
		if n := testing.AllocsPerRun(5, func() { g.Draw(s) }); n != 0 {
			t.Errorf("drawing %s allocates %v times", round.name, n)
		}
	}
}
