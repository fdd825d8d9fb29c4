package stream

import (
	"sync"

	"vole/audio"
)

const (
	// MaxDelay is the largest limit that a Queue can have, in frames.
	MaxDelay = ringFrames - 2*audio.FramesPerTick - maxLump

	ringFrames = 1 << 15
	fadeFrames = 96 // every fade and crossfade takes 2 ms
	// longestPull is the most that a working device is taken to play between two pulls, unless it is known to take larger lumps.
	longestPull = 1024
	// Passing the limit by less than this is put down to uneven ticks, and not to a stall.
	nearMiss = 192

	// The drift controller. Its gains are per second and per second squared. They catch a
	// drift of 0.5% within 7 ms of delay, and turn a tick's jitter into a cent or so of pitch.
	smoothing     = 1.0 / 24 // of each tick's measurement
	gain          = 0.7
	integralGain  = 0.12
	maxCorrection = 0.02
)

// A Queue holds the sound between a game and a device. The two may call it from different goroutines.
type Queue struct {
	mutex                   sync.Mutex
	target, limit           float64
	leastTarget, leastLimit float64
	ticks                   peak // how late they come
	device                  lumpMeter

	ring    [ringFrames]audio.Frame
	written int64   // frames ever pushed
	read    float64 // frames ever played or dropped
	silence int     // frames to play before the ring
	flowing bool

	fading    [fadeFrames]audio.Frame // what the last drop faded out
	droppedTo float64

	shortfall     float64 // how far below target the delay is held, so that uneven ticks stay within limit
	pushedAt      float64
	pulledAt      float64
	lag           float64 // the smoothed excess of delay, in seconds
	drift         float64 // the learnt difference between the clocks
	correction    float64
	speed, volume float64
	level         float64 // the gain now, which follows volume and the fades
	stats         Stats
}

// Stats count what a listener could have heard going wrong.
type Stats struct {
	Gaps  int // times that the sound ran out, pauses included
	Skips int // times that sound was dropped to keep the delay down
	Delay int // frames from the last Push until it could first be pulled
	Ahead int // frames that TopUp last left in the device's buffer
}

// New returns a queue that aims to have target frames still to play whenever a
// block arrives, and drops sound if it has more than limit. A tick can come late by about target without a gap.
// Both grow while ticks keep coming later than that, and come back down afterwards.
func New(target, limit int) *Queue {
	limit = min(max(limit, 2*fadeFrames), MaxDelay)
	return &Queue{leastTarget: float64(min(max(target, 2*fadeFrames), limit)), leastLimit: float64(limit), speed: 1, volume: 1}
}

// SetVolume sets the gain, from 0 to 1.
func (q *Queue) SetVolume(volume float64) {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	q.volume = within(volume, 0, 1)
}

// SetSpeed says how fast the game runs, from 0.1 to 4, where 1 is 60 ticks a second. The sound follows as a tape would.
func (q *Queue) SetSpeed(speed float64) {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	q.speed = within(speed, 0.1, 4)
}

// within clamps a value, and takes NaN as low.
func within(value, low, high float64) float64 {
	if value > low {
		return min(value, high)
	}
	return low
}

// Stats returns the counts so far.
func (q *Queue) Stats() Stats {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	q.stats.Ahead = q.device.held
	return q.stats
}

// Push adds one tick of sound. It never waits for the device.
func (q *Queue) Push(block *audio.Block, now float64) {
	q.mutex.Lock()
	defer q.mutex.Unlock()

	q.adaptToTicks(now)
	// The device takes sound in lumps. Allowing for what it has played since the last makes the delay smooth.
	played := within((now-q.pulledAt)*audio.Rate, 0, float64(max(q.device.lump(), longestPull)))
	if !q.flowing {
		q.flowing, q.read, q.silence = true, float64(q.written), int(q.target+played)
		q.lag, q.shortfall = 0, 0
	}
	delay := float64(q.silence) + q.backlog()/q.speed - played
	if delay > q.limit || q.backlog() > MaxDelay+maxLump {
		if delay < q.limit+nearMiss {
			q.shortfall = min(q.shortfall+nearMiss/2, q.target/3)
		} else {
			q.shortfall = 0
		}
		// Not all the way to the target: if ticks come in pairs, the first of the next pair needs the margin.
		keep := (q.target + q.limit) / 2
		q.drop(delay - keep)
		delay = keep
	}
	q.stats.Delay = int(delay)

	seconds := audio.FramesPerTick / (audio.Rate * q.speed)
	q.lag += ((delay-q.target+q.shortfall)/audio.Rate - q.lag) * smoothing
	q.drift = within(q.drift+integralGain*q.lag*seconds, -maxCorrection, maxCorrection)
	q.correction = within(q.drift+gain*q.lag, -maxCorrection, maxCorrection)

	for _, frame := range block {
		*q.at(q.written) = frame
		q.written++
	}
}

func (q *Queue) at(index int64) *audio.Frame { return &q.ring[index&(ringFrames-1)] }

// backlog is the frames in the ring that have yet to be played.
func (q *Queue) backlog() float64 { return float64(q.written) - q.read }

// drop shortens the delay by some frames, taking silence before sound.
func (q *Queue) drop(frames float64) {
	quiet := min(q.silence, max(int(frames), 0))
	q.silence -= quiet
	count := max((frames-float64(quiet))*q.speed, q.backlog()-MaxDelay)
	count = min(count, q.backlog()-fadeFrames-2)
	if count < 1 {
		return
	}
	q.stats.Skips++
	from, to := int64(q.read)-1, int64(q.read)-1+int64(count)
	if q.read != q.droppedTo { // while the device is stopped, every drop fades from what it last played
		for i := range q.fading {
			q.fading[i] = *q.at(from + int64(i))
		}
	}
	for i := range int64(fadeFrames) {
		old, next := q.fading[i], q.at(to+i)
		// The four frames that interpolation is now reading carry over whole.
		const whole = fadeFrames - 3
		share := max(i-3, 0)
		next.L = int16((int64(old.L)*(whole-share) + int64(next.L)*share) / whole)
		next.R = int16((int64(old.R)*(whole-share) + int64(next.R)*share) / whole)
	}
	q.read += float64(to - from)
	q.droppedTo = q.read
}

// Pull fills out with the next sound, or with silence if there is none.
func (q *Queue) Pull(out []audio.Frame, now float64) { q.PullAtLeast(out, len(out), now) }

// PullAtLeast is Pull for a device that has some sound in hand. It stops short
// of a gap once it has given least frames, and returns how many it gave.
func (q *Queue) PullAtLeast(out []audio.Frame, least int, now float64) int {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	return q.pull(out, least, now)
}

func (q *Queue) pull(out []audio.Frame, least int, now float64) int {
	step := q.speed * (1 + q.correction)
	if q.flowing {
		ready := q.silence + int((q.backlog()-2)/step) - fadeFrames
		out = out[:min(len(out), max(ready, least, 0))]
	}
	if len(out) > 0 {
		q.pulledAt = now
	}
	quiet := min(q.silence, len(out))
	q.silence -= quiet
	clear(out)
	for i := quiet; i < len(out) && q.flowing; i++ {
		// Interpolation reads two frames ahead.
		left := (q.backlog() - 2) / step
		if left <= 0 {
			q.flowing, q.level = false, 0
			q.stats.Gaps++
			break
		}
		want := q.volume * min(left/fadeFrames, 1)
		q.level += within(want-q.level, -1.0/fadeFrames, 1.0/fadeFrames)
		index := int64(q.read)
		a, b, c, d := q.at(index-1), q.at(index), q.at(index+1), q.at(index+2)
		t := q.read - float64(index)
		out[i] = audio.Frame{L: spline(a.L, b.L, c.L, d.L, t, q.level), R: spline(a.R, b.R, c.R, d.R, t, q.level)}
		q.read += step
	}
	return len(out)
}

// spline interpolates between the middle two of four values, by Catmull and Rom's curve, and applies a gain.
func spline(before, from, to, after int16, t, gain float64) int16 {
	a, b, c, d := float64(before), float64(from), float64(to), float64(after)
	value := b + t/2*(c-a+t*(2*a-5*b+4*c-d+t*(3*(b-c)+d-a)))
	return int16(within(value*gain, -32768, 32767))
}
