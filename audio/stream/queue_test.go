package stream_test

import (
	"cmp"
	"math"
	"math/rand/v2"
	"testing"

	"vole/audio"
	"vole/audio/stream"
)

// The speaker's settings, in frames.
const target, limit = 720, 1200

// A timeline is an invented run of a game and a device like the speaker's, playing a steady tone.
type timeline struct {
	seconds     float64
	gameClock   float64 // its rate against the device's
	speed       float64
	refresh     float64 // ticks wait for a display of this many hertz
	jitter      float64 // ticks come up to this late, in seconds
	gameStops   float64 // every 10 s, for this long
	catchesUp   bool    // and then runs the ticks that it missed
	deviceStops float64 // every 10 s, for this long
	lump        int     // the frames that the device takes at once
	busy        float64 // now and then the whole program stalls for up to this long, and catches up
	calmAfter   float64 // from then on the device takes usual lumps, and nothing is busy
	settled     float64 // faults before then aren't counted
	deaf        bool    // skip the measures of the sound itself
}

type outcome struct {
	stream.Stats
	worstDelay   float64 // from a Push to the device's buffer, in seconds
	lastDelay    float64
	chops        int // times that the device wanted more than its buffer held
	sharpestTurn float64
	wobble       float64 // the most that the pitch strays once settled, in cents
	sounding     float64 // the share of frames that aren't silent
}

const toneFrames = 400 // two periods a tick

func (l timeline) run() (o outcome) {
	if l.speed == 0 {
		l.speed = 1
	}
	if l.gameClock == 0 {
		l.gameClock = 1
	}
	q := stream.New(target, limit)
	q.SetSpeed(l.speed)
	var block audio.Block
	for i := range block {
		block[i].L = int16(20000 * math.Sin(2*math.Pi*float64(i)/toneFrames))
	}
	random := rand.New(rand.NewPCG(1, 2))
	// resumed puts off a moment that falls within a stop.
	resumed := func(at, stop float64) float64 {
		if start := math.Floor(at/10)*10 + 5; at >= start && at < start+stop {
			return start + stop
		}
		return at
	}
	ear := listener{pitch: audio.Rate / toneFrames * l.speed * l.gameClock}
	var out [stream.MaxAhead]audio.Frame
	var due, tickAt, readAt, stallAt, stallEnd float64
	var before stream.Stats
	held, period := 0, cmp.Or(l.lump, stream.UsualLump)
	for tickAt < l.seconds {
		now := min(tickAt, readAt)
		if l.calmAfter > 0 && now > l.calmAfter {
			period, l.busy = stream.UsualLump, 0
		}
		if l.busy > 0 && now >= stallAt {
			stallAt, stallEnd = now+0.1+random.Float64()/2, now+l.busy*(1+random.Float64())/2
		}
		if now < l.settled {
			before, o.chops = q.Stats(), 0
		}
		switch {
		case tickAt < readAt && now < stallEnd:
			tickAt = stallEnd
			continue
		case tickAt < readAt:
			q.Push(&block, now)
			if readAt-now <= float64(period)/audio.Rate+1e-9 { // a stopped device plays nothing, late or not
				// A frame waits up to a period to be read, and another for room in the device.
				o.lastDelay = float64(q.Stats().Delay+held+2*period) / audio.Rate
				o.worstDelay = max(o.worstDelay, o.lastDelay)
			}
			due += 1 / (60 * l.speed * l.gameClock)
			tickAt = resumed(due, l.gameStops)
			if !l.catchesUp {
				due = tickAt
			}
			if l.refresh != 0 {
				tickAt = (math.Ceil(tickAt*l.refresh-0.1) + 0.1) / l.refresh
			}
			tickAt = max(now, tickAt+random.Float64()*l.jitter)
		default:
			if held < period && now > 0 {
				o.chops++
			}
			held = max(held-period, 0)
			readAt = resumed(readAt+float64(period)/audio.Rate, l.deviceStops)
		}
		if now >= stallEnd {
			count, _ := q.TopUp(out[:], held, now)
			held += count
			if !l.deaf {
				ear.listen(out[:count], &o)
			}
		}
	}
	o.Stats, o.sounding = q.Stats(), o.sounding/max(ear.frames, 1)
	o.Gaps, o.Skips = o.Gaps-before.Gaps, o.Skips-before.Skips
	return o
}

type listener struct{ pitch, last, before, frames, crossedAt float64 }

func (e *listener) listen(frames []audio.Frame, o *outcome) {
	for _, frame := range frames {
		value := float64(frame.L)
		e.frames++
		o.sharpestTurn = max(o.sharpestTurn, math.Abs(value-2*e.last+e.before))
		if value != 0 {
			o.sounding++
		}
		if e.last < 0 && value >= 0 {
			at := e.frames - value/(value-e.last)
			if e.frames > 20*audio.Rate {
				o.wobble = max(o.wobble, math.Abs(1200*math.Log2(audio.Rate/(at-e.crossedAt)/e.pitch)))
			}
			e.crossedAt = at
		}
		e.last, e.before = value, e.last
	}
}

func TestSteadyRunsHaveNoFaults(t *testing.T) {
	for name, l := range map[string]timeline{
		"equal clocks":        {},
		"game 0.5% fast":      {gameClock: 1.005, jitter: 0.002},
		"game 0.5% slow":      {gameClock: 0.995, jitter: 0.002},
		"barely drifting":     {gameClock: 1.0001},
		"ragged ticks":        {jitter: 0.010},
		"a 50 Hz display":     {refresh: 50},
		"a 144 Hz display":    {refresh: 144, gameClock: 1.002},
		"half speed":          {speed: 0.5, jitter: 0.002},
		"a fifth of speed":    {speed: 0.2, gameClock: 0.995},
		"a missed frame":      {gameStops: 0.018, catchesUp: true},
		"two ticks at a time": {refresh: 30.001, gameClock: 30.001 / 30},
	} {
		l.seconds = 40
		o := l.run()
		if o.Gaps != 0 || o.chops != 0 || o.Skips > 0 && l.refresh == 0 || o.Skips > 3 || o.worstDelay > 0.060 || o.sharpestTurn > 500 || o.wobble > 5 {
			t.Errorf("%s: %+v", name, o)
		}
	}
}

func TestTheDelayIsTheSameAfterAnHour(t *testing.T) {
	o := timeline{seconds: 3600, gameClock: 1.005, jitter: 0.002, deaf: true}.run()
	if o.Gaps != 0 || o.Skips != 0 || o.worstDelay > 0.060 || o.Delay > target+100 {
		t.Errorf("%+v", o)
	}
}

func TestStallsLeaveNoLagAndNoClick(t *testing.T) {
	for name, l := range map[string]timeline{
		"a short stall":      {gameStops: 0.05},
		"a stall, caught up": {gameStops: 0.25, catchesUp: true},
		"a pause":            {gameStops: 3},
		"a device's hiccup":  {deviceStops: 0.06},
		"a device's stall":   {deviceStops: 2},
		"a suspend":          {gameStops: 4, deviceStops: 4},
		"a slow stall":       {gameStops: 1, catchesUp: true, speed: 0.3},
	} {
		l.seconds, l.gameClock = 44, 1.005
		o := l.run()
		if o.worstDelay > 0.060 || math.Abs(float64(o.Delay-target)) > 240 || o.sharpestTurn > 800 || o.Gaps > 4 || o.sounding < 0.98-l.gameStops/10 {
			t.Errorf("%s: %+v", name, o)
		}
	}
}

func TestTheBufferFitsTheDevice(t *testing.T) {
	for name, lump := range map[string]int{
		"small periods": 128, "WASAPI, late": 1056, "dmix": 1024, "a Mac": 1536, "Windows with no device": 2048, "Bluetooth": 4096, "a network": 9000,
	} {
		o := timeline{seconds: 40, lump: lump, gameClock: 1.002, jitter: 0.002, settled: 1}.run()
		// The buffer holds a lump and a half, and a frame waits for up to two more in the device.
		longest := 0.035 + 3.5*float64(max(lump, stream.UsualLump))/audio.Rate
		if o.chops+o.Gaps+o.Skips != 0 || o.worstDelay > longest || o.wobble > 5 || o.sounding < 0.98 {
			t.Errorf("%s: %+v", name, o)
		}
	}
}

func TestABusyComputerGetsALongerDelayInPlaceOfDropouts(t *testing.T) {
	for _, stall := range []float64{0.02, 0.04, 0.09} {
		o := timeline{seconds: 60, busy: stall, catchesUp: true, jitter: 0.002, settled: 8}.run()
		// Of about 150 stalls, one may be the first to outlast the cushion, which only then grows.
		if o.chops+o.Skips != 0 || o.Gaps > 1 || o.worstDelay > 0.060+5*stall {
			t.Errorf("stalls of %v s: %+v", stall, o)
		}
	}
}

func TestTheDelayComesBackDownUnheard(t *testing.T) {
	for name, l := range map[string]timeline{
		"headphones taken off": {lump: 4096},
		"a build that ends":    {busy: 0.06, catchesUp: true},
	} {
		l.seconds, l.calmAfter, l.settled = 90, 10, 12
		o := l.run()
		if o.worstDelay < 0.100 || o.lastDelay > 0.055 || o.chops+o.Gaps+o.Skips != 0 {
			t.Errorf("%s: %+v", name, o)
		}
	}
}

func TestVolumeAndOddArguments(t *testing.T) {
	q := stream.New(1<<30, 1<<30)
	var block, out audio.Block
	for i := range block {
		block[i] = audio.Frame{L: 10000, R: -20000}
	}
	for _, odd := range []float64{math.NaN(), math.Inf(1), -5, 0} {
		q.SetSpeed(odd)
		q.SetVolume(odd)
		for range 100 {
			q.Push(&block, odd)
		}
		q.Pull(out[:], odd)
	}
	q = stream.New(target, limit)
	q.SetVolume(0.25)
	for tick := range 5 {
		q.Push(&block, float64(tick)/60)
		q.Pull(out[:], float64(tick)/60)
	}
	if want := (audio.Frame{L: 2500, R: -5000}); out[400] != want {
		t.Errorf("got %v, want %v", out[400], want)
	}
}
