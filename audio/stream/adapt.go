package stream

import "vole/audio"

const (
	// UsualLump is what a device is taken to play at once until it shows otherwise: 10 ms, in frames.
	UsualLump = audio.Rate / 100
	// MaxAhead is the most that TopUp keeps in a device's buffer, in frames.
	MaxAhead = maxLump * 3 / 2

	// A device that takes more than this at once has stalled, and a tick that is later than this follows a pause.
	maxLump, maxLateness = audio.Rate / 5, audio.Rate / 10
	// What a device takes within this many seconds is one lump.
	lumpTime = 0.003

	// A peak is remembered for this many seconds, and then falls by a share of itself each
	// second, or at least by so many frames. Falling makes the sound play faster, by about three cents.
	peakMemory, fallShare, leastFall = 8.0, 1.0 / 40, 96
)

// A peak follows the largest of a series of disturbances, in frames. It ignores one that comes alone, such as
// the loading of a level, since a longer delay afterwards would mend nothing.
type peak struct {
	level, levelAt     float64 // the largest that has come twice, and when that was
	largest, largestAt float64 // the largest that has come lately
	now                float64
}

// observe takes note of a disturbance. A harmless one can keep the level from falling, but doesn't raise it.
func (p *peak) observe(frames, now float64, harmless bool) {
	if now-p.levelAt > peakMemory {
		p.level = max(p.level-max(p.level*fallShare, leastFall)*within(now-p.now, 0, peakMemory), 0)
	}
	if now-p.largestAt > peakMemory {
		p.largest = 0
	}
	if twice := min(frames, p.largest); twice >= p.level {
		p.levelAt = now
		if !harmless {
			p.level = twice
		}
	}
	if frames >= p.largest {
		p.largest, p.largestAt = frames, now
	}
	p.now = now
}

// A lumpMeter learns how much a device takes from its buffer before that can be filled again.
type lumpMeter struct {
	peak
	held           int     // what the buffer held when it was last filled
	taken, beganAt float64 // the frames of the latest lump so far, and when it was first seen
}

// look takes note of what the buffer holds now.
func (m *lumpMeter) look(held int, now float64) {
	taken := float64(m.held - held)
	if taken <= 0 {
		return
	}
	if since := now - m.beganAt; since > lumpTime {
		if m.taken <= maxLump {
			m.observe(m.taken, now, false)
		}
		m.taken, m.beganAt = 0, now
		if held == 0 { // The device may have wanted more than there was: as much as it has played since the last lump.
			taken = max(taken, since*audio.Rate)
		}
	}
	m.taken += taken
}

func (m *lumpMeter) lump() int { return max(int(m.level), UsualLump) }

// TopUp is Pull for a device that takes sound from a buffer of its own, which now holds so many frames. It returns
// the number of frames that it gave, and the number that the buffer should hold: half as much again as the device
// has lately taken at once. While a tick is late it gives only what the device's next lump needs, so that the rest of
// the buffer serves as a cushion too.
func (q *Queue) TopUp(out []audio.Frame, held int, now float64) (count, ahead int) {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	q.device.look(held, now)
	lump := q.device.lump()
	ahead = lump * 3 / 2
	count = q.pull(out[:min(max(ahead-held, 0), len(out))], lump-held, now)
	q.device.held = held + count
	return count, ahead
}

// adaptToTicks raises the target and the limit while ticks keep coming too late for the least ones.
func (q *Queue) adaptToTicks(now float64) {
	late := (now-q.pushedAt)*audio.Rate - audio.FramesPerTick/q.speed
	q.pushedAt = now
	if late > maxLateness {
		late = 0
	}
	q.ticks.observe(within(late, 0, maxLateness), now, q.flowing)
	q.target = min(max(q.leastTarget, q.ticks.level*3/2), MaxDelay)
	// A device that is sometimes late makes the delay swing as well.
	q.limit = min(q.leastLimit+2*(q.target-q.leastTarget)+float64(q.device.lump()-UsualLump), MaxDelay)
}
