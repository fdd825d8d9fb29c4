package demo

import (
	"strings"
	"testing"

	"vole/audio"
	"vole/cart/carttest"
	"vole/machine"
)

// After a change, VOLE_UPDATE=1 go test takes new golden pictures and records the tour again.

func open(t *testing.T, page string) (*carttest.Console, *demo) {
	c := carttest.NewWith(t, New, machine.Setup{Values: []string{"page=" + page}})
	d := c.Game().(*demo)
	if pages[d.page].name != page {
		t.Fatalf("there is no page %s", page)
	}
	return c, d
}

func TestEveryPage(t *testing.T) {
	c := carttest.New(t, New)
	c.Step(88)
	c.Golden("../label")
	for _, p := range pages[1:] {
		c.Press(machine.Right)
		c.Step(88)
		c.Golden(strings.ToLower(strings.ReplaceAll(p.name, " ", "-")))
	}
	c.Record("../preview")
	d := c.Game().(*demo)
	c.Click(300, 5)
	if d.page != 0 {
		t.Errorf("a click on the right leads from the last page to page %d", d.page)
	}
	c.Click(5, 235)
	if d.page != len(pages)-1 {
		t.Errorf("a click on the left leads from the first page to page %d", d.page)
	}
}

func TestTheVoleCrossesTheMapBothWays(t *testing.T) {
	c, d := open(t, "Maps")
	for _, facing := range []int{1, -1} {
		for ticks := 0; d.world.facing == facing; ticks++ {
			c.Step(1)
			if ticks > 2000 {
				t.Fatalf("it is stuck at %+v", d.world.vole)
			}
		}
	}
}

func TestTheStampedeDoublesAndHalvesWithinLimits(t *testing.T) {
	c, d := open(t, "Stampede")
	c.Step(1)
	for _, step := range []struct {
		button      machine.Button
		times, want int
	}{{machine.Up, 3, 1000}, {machine.A, 9, largestHerd}, {machine.Down, 1, largestHerd / 2}, {machine.Down, 12, firstHerd}} {
		for range step.times {
			c.Press(step.button)
		}
		if len(d.herd) != step.want {
			t.Errorf("%d voles, want %d", len(d.herd), step.want)
		}
	}
}

func TestTheSoundPagePlaysWhatItSays(t *testing.T) {
	c, d := open(t, "Sound")
	c.Press(machine.Down)
	c.Press(machine.B)
	if chip := c.Machine().Audio(); !chip.Playing(audio.Jump.Vary(1)) || d.jukebox.played != "m.Play(audio.Jump.Vary(1))" {
		t.Errorf("it says %s", d.jukebox.played)
	}
	c.Click(30, menuTop+musicRow*rowHeight+4)
	before := c.Machine().Audio().MusicPosition()
	c.Step(30)
	if c.Machine().Audio().MusicPosition() != before {
		t.Error("the music has not paused")
	}
}
