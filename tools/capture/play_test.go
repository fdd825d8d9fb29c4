package capture

import (
	"slices"
	"strings"
	"testing"

	"vole/cart"
	"vole/cart/host/linked"
	"vole/cart/host/timeline"
	"vole/gfx"
	"vole/machine"
	"vole/machine/replay"
)

// counter shows for how many ticks A has been held, and panics on B.
type counter struct{ held gfx.Color }

func (c *counter) Update(m *machine.Machine) {
	if m.Pad(0).Held(machine.A) {
		c.held++
	}
	if m.Pad(0).Held(machine.B) {
		panic("not B")
	}
}

func (c *counter) Draw(s *gfx.Canvas) { s.Clear(c.held) }

func TestPlayGivesItsRangeFromAnyStart(t *testing.T) {
	boot := linked.Boot(func(*machine.Machine) cart.Game { return new(counter) })
	log := must(replay.Parse("log", []byte("200 a\n203\n300 b\n")))
	played := must(timeline.New(boot, log, nil))
	must(0, played.Seek(t.Context(), 250))
	for _, start := range []Start{Booting(boot, log.Setup, nil), played.Branch(boot, 199)} {
		var got []uint8
		must(0, Play(start, log, 199, 204)(t.Context(), func(tick Tick) error {
			got = append(got, uint8(tick.Pixels[0]))
			return nil
		}))
		if want := []uint8{0, 1, 2, 3, 3}; !slices.Equal(got, want) {
			t.Errorf("got %v, want %v", got, want)
		}
		err := Play(start, log, 199, 301)(t.Context(), func(Tick) error { return nil })
		if err == nil || !strings.Contains(err.Error(), "not B (at tick 300)") {
			t.Errorf("got %v", err)
		}
	}
}
