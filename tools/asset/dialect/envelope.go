package dialect

import (
	"vole/audio"
	"vole/tools/asset/song"
)

// A point is a corner of an envelope: seconds from the note's start, and a level from 0 to 1.
type point struct{ at, level float64 }

func milliseconds(seconds float64) int16 { return song.Whole(1000*seconds, 0, 30000) }

// fitEnvelope gives an instrument the attack, decay and sustain that come nearest to an envelope, and returns its peak.
// The chip's rises once and falls once, so one that does more is not exact.
func fitEnvelope(in *audio.Instrument, points []point) (peak float64, exact bool) {
	top, last := 0, points[len(points)-1]
	for i, p := range points {
		if p.level > points[top].level {
			top = i
		}
	}
	peak, exact = points[top].level, true
	area := 0.0 // of what lies above the last level, after the peak
	for i := 1; i < len(points); i++ {
		a, b := points[i-1], points[i]
		exact = exact && (i <= top && b.level >= a.level || i > top && b.level <= a.level)
		if i > top {
			area += float64((b.at - a.at) * ((a.level+b.level)/2 - last.level))
		}
	}
	if points[0].level < peak/2 {
		in.Attack = milliseconds(points[top].at)
	}
	if last.level < peak {
		// The chip's decay is a parabola, which has a third of the area of the box around it.
		in.Decay = max(milliseconds(3*area/(peak-last.level)), 1)
		in.Sustain = song.Whole(100*last.level/peak, 0, 100)
	}
	return peak, exact
}
