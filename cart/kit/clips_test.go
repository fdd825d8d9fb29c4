package kit

import (
	"testing"

	"vole/gfx"
	"vole/machine"
)

func TestClipWaitsPlaysOnceAndEnds(t *testing.T) {
	s := machine.New(0).Screen()
	dot := s.NewSprite(1, 1, []gfx.Color{gfx.Red})
	var clips Clips
	clips.Add(Clip{Look: s.NewAnimation(gfx.Frames(3, dot)...), Place: At(10, 10), Speed: At(1, 0), Age: -2})
	for range 8 {
		clips.Draw(s)
		clips.Update(s)
	}
	for x := 5; x < 20; x++ {
		if drawn, want := s.Pixel(x, 10) == gfx.Red, x >= 10 && x < 13; drawn != want {
			t.Errorf("x = %d: drawn is %v", x, drawn)
		}
	}
	for range MaxClips + 1 {
		clips.Add(Clip{})
	}
	if got := len(clips.Playing()); got != MaxClips {
		t.Errorf("%d clips are playing", got)
	}
}

func TestNudgeStepsOnceForEachPush(t *testing.T) {
	m := machine.New(0)
	var nudge Nudge
	for tick, step := range []struct {
		held   machine.Button
		dx, dy int
	}{{machine.Right, 1, 0}, {machine.Right, 0, 0}, {machine.Right | machine.Up, 0, -1}, {machine.Left, -1, 0}, {0, 0, 0}} {
		var in machine.Input
		in.Pads[0].Buttons = step.held
		m.Hardware().Latch(in)
		if dx, dy := nudge.Update(m.Pad(0)); dx != step.dx || dy != step.dy {
			t.Errorf("tick %d: got %d, %d", tick, dx, dy)
		}
	}
}
