package pace

import "math"

const (
	// Rate is the number of ticks in a second.
	Rate = 60
	// MaxTicks is the most that one frame is given: enough for a display of 15 Hz.
	MaxTicks = 4

	suspend = 0.25 // seconds; after a longer gap the pacer starts afresh
	slack   = 0.9  // ticks that the game may lead or lag to keep to one a frame
	// Frames at 120 and 240 Hz land an eighth of a tick clear of the point
	// where rounding flips, so that jitter doesn't move ticks between them.
	startPhase = -0.125
)

// Pacer counts out ticks. Its zero value is ready, at full speed.
type Pacer struct {
	// Speed scales the rate: 0.5 is half speed. Zero means 1.
	Speed float64

	running bool
	last    float64 // when Ticks was last called
	owed    float64 // ticks due and not yet given; negative when ahead
}

// Ticks returns how many ticks to run now, from 0 to MaxTicks.
func (p *Pacer) Ticks(now float64) int {
	elapsed := now - p.last
	p.last = now
	if !p.running || elapsed < 0 || elapsed > suspend {
		p.running, p.owed = true, startPhase
		return 1
	}
	step := elapsed * p.rate()
	p.owed += step
	ticks := max(int(math.Floor(p.owed+0.5)), 0)
	if step > 0.6 && math.Abs(p.owed-1) < slack {
		ticks = 1
	}
	if ticks > MaxTicks {
		p.owed = startPhase
		return MaxTicks
	}
	p.owed -= float64(ticks)
	return ticks
}

// Wait returns the seconds from now until a tick is due.
func (p *Pacer) Wait(now float64) float64 {
	if !p.running {
		return 0
	}
	const margin = 0.01 // of a tick, so that a sleep of exactly this long is enough
	return max(p.last+(0.5+margin-p.owed)/p.rate()-now, 0)
}

func (p *Pacer) rate() float64 {
	if p.Speed <= 0 {
		return Rate
	}
	return Rate * p.Speed
}
