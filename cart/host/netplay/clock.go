package netplay

import (
	"math"
	"slices"
	"time"

	"vole/machine"
)

const (
	// margin is the ticks by which a guest's input should be early, on the slowest of its recent trips.
	margin = 1
	// A guest that is out of step by more ticks than this skips or adds some. Below
	// that it changes its speed a little, which can't be seen or heard.
	leap = 6
	// The change of speed for each tick out of step: at once, and for each tick
	// that it lasts, which makes up for a clock that runs at another rate.
	steering, trimming = 0.005, 0.00001
	// The most that the speed changes, and the size of its steps.
	mostSteering, speedStep = 0.025, 0.002
)

func ticksIn(d time.Duration) int { return int(d * machine.TicksPerSecond / time.Second) }

// clock keeps a guest in step with its host. It goes by the host's reports of
// where the host was when the guest's packets arrived. They don't depend on how
// far ahead the guest runs, so steering by them can't swing.
type clock struct {
	offsets [32]int // of about the last second, as a ring
	count   int
	offset  int     // what to go by
	behind  float64 // ticks, smoothed
	trim    float64
	speed   float64
}

func (c *clock) observe(offset int) {
	c.offsets[c.count%len(c.offsets)] = offset
	c.count++
	all := c.offsets
	sorted := all[:min(c.count, len(all))]
	slices.Sort(sorted)
	c.offset = sorted[len(sorted)*7/8] // a few slow trips are left to the host's filling in
}

// ticksDue returns how many ticks to give input to now, starting with next.
func (c *clock) ticksDue(next int, now time.Duration) int {
	if c.count == 0 {
		return 0
	}
	behind := ticksIn(now) + c.offset + margin - next
	if behind > leap || behind < -leap {
		c.behind, c.speed = 0, 1
		return max(1+behind, 0)
	}
	c.behind += (float64(behind) - c.behind) / 16
	within := func(change float64) float64 { return min(max(change, -mostSteering), mostSteering) }
	c.trim = within(c.trim + c.behind*trimming)
	c.speed = 1 + math.Round(within(c.trim+c.behind*steering)/speedStep)*speedStep
	return 1
}
