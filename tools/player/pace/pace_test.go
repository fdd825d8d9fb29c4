package pace

import (
	"math"
	"math/rand/v2"
	"testing"
)

// host is an invented computer.
type host struct {
	refresh float64 // Hz, or 0 when a swap doesn't wait
	sleeps  bool    // a desktop does; a browser is called at each refresh
	jitter  float64 // seconds by which it may wake late
	cost    float64 // seconds a tick takes
}

type tally struct{ ticks, frames, uneven, most int }

func (h host) run(p *Pacer, seconds float64) (t tally) {
	random := rand.New(rand.NewPCG(1, 2))
	for now := 0.0; now < seconds; now += random.Float64() * h.jitter {
		n := p.Ticks(now)
		t.ticks, t.frames, t.most = t.ticks+n, t.frames+1, max(t.most, n)
		if n != 1 {
			t.uneven++
		}
		now += float64(n) * h.cost
		if h.refresh > 0 && (n > 0 || !h.sleeps) {
			now = (math.Floor(now*h.refresh+1e-6) + 1) / h.refresh
		}
		if h.sleeps {
			now += p.Wait(now)
		}
	}
	return t
}

func TestSixtyTicksASecondOnEveryDisplay(t *testing.T) {
	for _, refresh := range []float64{0, 30, 48, 50, 59.94, 60, 60.05, 75, 120, 144, 240} {
		for _, sleeps := range []bool{true, false} {
			if refresh == 0 && !sleeps {
				continue
			}
			h := host{refresh: refresh, sleeps: sleeps, jitter: 0.002, cost: 0.0002}
			got := h.run(new(Pacer), 600)
			if got.ticks < 36000-2 || got.ticks > 36000+2 {
				t.Errorf("%+v: %d ticks in ten minutes", h, got.ticks)
			}
			if sleeps && got.frames > 36000+2 {
				t.Errorf("%+v: woke %d times for %d ticks", h, got.frames, got.ticks)
			}
		}
	}
}

func TestJitterDoesNotStutter(t *testing.T) {
	for refresh, allowed := range map[float64]int{60: 0, 59.94: 7, 60.05: 6} {
		got := host{refresh: refresh, jitter: 0.004}.run(new(Pacer), 100)
		if got.uneven > allowed {
			t.Errorf("at %v Hz, %d frames had other than one tick; the drift needs %d", refresh, got.uneven, allowed)
		}
	}
}

func TestOverloadSlowsAndIsNotRepaid(t *testing.T) {
	var p Pacer
	if got := (host{sleeps: true, cost: 0.03}).run(&p, 10); got.most > MaxTicks || got.ticks > 340 {
		t.Errorf("under overload: %+v", got)
	}
	ticks := 0
	for frame := range 60 {
		ticks += p.Ticks(p.last + 1.0/60 + float64(frame)*1e-9)
	}
	if ticks > 61 {
		t.Errorf("%d ticks in the second after", ticks)
	}
}

func TestAJumpOfTheClockIsOneTick(t *testing.T) {
	var p Pacer
	for _, now := range []float64{5, 3600, 2} {
		if got := p.Ticks(now); got != 1 {
			t.Errorf("at %v: %d ticks", now, got)
		}
	}
}

func TestSpeed(t *testing.T) {
	got := host{refresh: 60, sleeps: true}.run(&Pacer{Speed: 0.5}, 100)
	if got.ticks < 2999 || got.ticks > 3001 {
		t.Errorf("%d ticks in 100 s at half speed", got.ticks)
	}
}
