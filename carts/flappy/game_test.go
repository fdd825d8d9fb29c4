package flappy

import (
	"slices"
	"testing"

	"vole/cart"
	"vole/cart/carttest"
	"vole/cart/kit"
	"vole/carts/flappy/assets"
	"vole/gfx"
	"vole/machine"
)

func inFlight(t *testing.T) (*carttest.Console, *game) {
	c := carttest.New(t, New)
	return c, takeOff(c)
}

// glide runs some ticks with the bird held at a height.
func glide(c *carttest.Console, y, ticks int) {
	g := c.Game().(*game)
	for i := 0; i < ticks && g.scenes.Top() == flying; i++ {
		g.bird = bird{y: kit.Fix(y)}
		c.Step(1)
	}
}

func TestAFlapRisesAtTwoPixelsATickAndGravityUndoesItInThirty(t *testing.T) {
	c, g := inFlight(t)
	if g.bird.speed != -2*kit.One {
		t.Fatalf("speed %v after A", g.bird.speed.Float())
	}
	c.Hold(machine.A, 30) // holding is not flapping
	if g.bird.speed != 0 {
		t.Fatalf("speed %v after 30 ticks", g.bird.speed.Float())
	}
	c.Tick(machine.Input{Pointer: machine.PointerState{Buttons: machine.Click}})
	if g.bird.speed != -2*kit.One {
		t.Errorf("speed %v after a click", g.bird.speed.Float())
	}
}

func TestTheBirdTiltsWithItsSpeed(t *testing.T) {
	for speed, want := range map[int]int{-2: -30, -1: -15, 0: 0, 2: 30, 5: 30} {
		b := bird{speed: kit.Fix(speed)}
		if got := b.tilt(); got != want {
			t.Errorf("at %d pixels a tick: %d°, want %d°", speed, got, want)
		}
	}
}

func TestTheWingsHaveThreeFramesOfSixTicks(t *testing.T) {
	s := carttest.New(t, New).Machine().Screen()
	if frames, ticks := assets.Puffin.Len(), s.Duration(assets.Puffin); frames != 3 || ticks != 18 {
		t.Errorf("%d frames in %d ticks", frames, ticks)
	}
}

func TestPipesKeepTheirPaceAndComeRoundWithNewGaps(t *testing.T) {
	c, g := inFlight(t)
	before := g.gap(g.pipes[0]).X
	glide(c, 100, 90)
	if moved := before - g.gap(g.pipes[0]).X; moved != 60 {
		t.Errorf("a pipe moved %d pixels in 90 ticks, want 60", moved)
	}

	tops := map[int]bool{}
	for range 2000 {
		g.distance += kit.Fix(pipeSpacing)
		g.updatePipes(c.Machine())
		var xs []int
		for _, p := range g.pipes {
			tops[p.gapTop] = true
			xs = append(xs, p.x)
		}
		if span := slices.Max(xs) - slices.Min(xs); span != 80*(pipeCount-1) {
			t.Fatalf("pipes at %v are not 80 apart", xs)
		}
	}
	if len(tops) != 86 || !tops[40] || !tops[125] {
		t.Errorf("gaps had %d different tops, want each from 40 to 125", len(tops))
	}
}

func TestWhatEndsARun(t *testing.T) {
	const gapTop = 100
	for name, test := range map[string]struct {
		y, ticks int
		crashes  bool
	}{
		"the top of the screen":     {3, 1, true},
		"just under the top":        {4, 1, false},
		"the ground":                {192, 1, true},
		"just over the ground":      {191, 1, false},
		"the upper pipe":            {gapTop + 3, 250, true},
		"its cap on the upper pipe": {gapTop + 4, 250, false},
		"the lower pipe":            {gapTop + 57, 250, true},
		"its feet on the lower one": {gapTop + 56, 250, false},
	} {
		c, g := inFlight(t)
		g.pipes[0].gapTop = gapTop
		glide(c, test.y, test.ticks)
		if crashed := g.scenes.Top() != flying; crashed != test.crashes {
			t.Errorf("%s: crashed is %v", name, crashed)
		}
		if !test.crashes && test.ticks > 1 && g.score != 1 {
			t.Errorf("%s: %d points for one pipe", name, g.score)
		}
	}
}

func TestAnEagerStartIsSafe(t *testing.T) {
	c, g := inFlight(t)
	for range 3 { // taps at five a second
		c.Step(11)
		c.Hold(machine.A, 1)
	}
	c.Step(45)
	if g.scenes.Top() != flying {
		t.Errorf("four quick flaps end the run, at a height of %d", g.bird.y.Int())
	}
}

func TestTheGroundKeepsPaceWithThePipesWithoutASeam(t *testing.T) {
	c, g := inFlight(t)
	row := func() []gfx.Color {
		return slices.Clone(c.Machine().Screen().Chip().Screen[220*gfx.Width:][:gfx.Width])
	}
	before := row()
	glide(c, 100, 150)
	if want := append(before[100:], before[:100]...); g.scenes.Top() != flying || !slices.Equal(row(), want) {
		t.Error("after 150 ticks the ground has not come round by 100 pixels")
	}
}

func TestNightFallsThroughThePalette(t *testing.T) {
	c, g := inFlight(t)
	g.clock = 2 * lightTicks
	c.Step(flashTicks)
	if sky := c.Machine().Screen().Palette()[firstScenery]; sky != assets.DaylightNight[0] {
		t.Errorf("the sky is %v", sky)
	}
}

func TestMedals(t *testing.T) {
	for score, want := range map[int]int{0: 0, 4: 0, 5: 1, 19: 2, 20: 3, 30: 4, 999: 4} {
		if got := medalsFor(score); got != want {
			t.Errorf("%d letters reach %d medals, want %d", score, got, want)
		}
	}
}

func TestTheBestIsSavedAndARestarts(t *testing.T) {
	c, g := inFlight(t)
	flyTo(c, 2, 0)
	c.Step(200)
	if best := c.Restart(New).Game().(*game).best.Result; best != 2 {
		t.Errorf("the saved best is %d, want 2", best)
	}
	c.Press(machine.A)
	if g.scenes.Top() != ready || g.score != 0 || g.bird.dazed {
		t.Errorf("after A: state %d, score %d, bird %+v", g.scenes.Top(), g.score, g.bird)
	}
}

func TestATickAllocatesNothing(t *testing.T) {
	c, g := inFlight(t)
	if n := testing.AllocsPerRun(20, func() { cart.Step(g, c.Machine()) }); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

func TestTheLabelIsTheTitleScreen(t *testing.T) {
	c := carttest.New(t, New)
	c.Step(10)
	c.Golden("../label")
}
