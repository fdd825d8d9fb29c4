package kit

import (
	"slices"
	"testing"

	"vole/gfx"
	"vole/machine"
)

func TestTweensStartAndArriveExactly(t *testing.T) {
	for curve := Linear; curve <= Bounce; curve++ {
		var tween Tween[int]
		tween.Start(1000, -1000, 50, curve)
		values, arrivals := []int{tween.Value()}, 0
		for range 60 {
			if tween.Update() {
				arrivals++
			}
			values = append(values, tween.Value())
		}
		if values[0] != 1000 || values[50] != -1000 || arrivals != 1 || tween.Running() {
			t.Errorf("curve %d goes from %d to %d, and arrives %d times", curve, values[0], values[50], arrivals)
		}
		if low := slices.Min(values); (low < -1000) != (curve == Overshoot) || low < -1210 {
			t.Errorf("curve %d reaches %d", curve, low)
		}
		for i := range 50 {
			if step := values[i+1] - values[i]; Abs(step) > 220 || step > 0 && curve < Overshoot {
				t.Errorf("curve %d steps by %d in tick %d", curve, step, i)
			}
		}
	}
}

func TestTimers(t *testing.T) {
	once, again := Timer(3), Timer(0)
	var ended, repeated []int
	for tick := 1; tick <= 9; tick++ {
		if once.Update() {
			ended = append(ended, tick)
		}
		if again.Every(4) {
			repeated = append(repeated, tick)
		}
	}
	if !slices.Equal(ended, []int{3}) || !slices.Equal(repeated, []int{4, 8}) || once.Running() {
		t.Errorf("one ended at %v and the other at %v", ended, repeated)
	}
}

func TestScenesStack(t *testing.T) {
	var scenes Scenes[string]
	scenes.Update()
	scenes.Push("pause")
	for range 5 {
		scenes.Update()
	}
	if !slices.Equal(scenes.All(), []string{"", "pause"}) || scenes.Age() != 5 {
		t.Errorf("the stack is %q, at age %d", scenes.All(), scenes.Age())
	}
	scenes.Pop()
	scenes.Pop()
	if scenes.Top() != "" || scenes.Age() != 1 {
		t.Errorf("the top is %q, at age %d", scenes.Top(), scenes.Age())
	}
	scenes.Go("cut", Transition{})
	if !scenes.Update() || scenes.Top() != "cut" || scenes.Cover() != 0 {
		t.Errorf("a cut leads to %q", scenes.Top())
	}
}

func TestTransitionsHideTheChangeOfScene(t *testing.T) {
	for pattern := Dissolve; pattern <= Diamonds; pattern++ {
		s := machine.New(0).Screen()
		var scenes Scenes[int]
		var covered []int
		scenes.Go(1, Transition{Pattern: pattern, Ticks: 10, Color: gfx.Red, Focus: gfx.Point{X: 30, Y: 200}})
		for tick := 1; tick <= 20; tick++ {
			if scenes.Leaving() {
				scenes.Go(2, Transition{}) // too late
			}
			if begun := scenes.Update(); begun != (tick == 10) || scenes.Top() != min(tick/10, 1) {
				t.Fatalf("in tick %d the scene is %d", tick, scenes.Top())
			}
			s.Clear(gfx.Black)
			s.Camera(500, 500)
			scenes.Draw(s)
			count := 0
			s.Pixels(func(pix []gfx.Color, _ int) {
				for _, c := range pix {
					count += int(c / gfx.Red)
				}
			})
			covered = append(covered, count*100/(gfx.Width*gfx.Height))
		}
		if !slices.IsSorted(covered[:10]) || covered[0] > 15 || covered[8] < 85 || covered[9] != 100 || covered[19] != 0 {
			t.Errorf("pattern %d covers, in percent: %v", pattern, covered)
		}
	}
}

type cutscene struct {
	script      Script
	place       Vec
	coins, tick int
	events      []int // ticks
}

func (g *cutscene) run() bool {
	g.tick++
	c := g.script.Begin()
	c.Walk(&g.place, At(4, 0), 2*One)
	c.Wait(3)
	for c.If(g.coins < 2) {
		if c.Once() {
			g.coins++
			g.events = append(g.events, g.tick)
		}
		c.Wait(10)
	}
	c.Until(g.tick >= 40)
	return c.End()
}

func TestScriptsRunInOrderAndSurviveACopy(t *testing.T) {
	var g cutscene
	for range 10 {
		g.run()
	}
	copied := g
	copied.script.results, copied.events = slices.Clone(g.script.results), slices.Clone(g.events)
	for _, g := range []*cutscene{&g, &copied} {
		for !g.run() && g.tick < 100 {
		}
		if g.tick != 40 || g.place != At(4, 0) || !slices.Equal(g.events, []int{6, 16}) {
			t.Errorf("it ends in tick %d at %v, with events in %v", g.tick, g.place, g.events)
		}
		g.place = Vec{}
		if g.run() || g.place != At(2, 0) {
			t.Error("it doesn't start again")
		}
	}
}
