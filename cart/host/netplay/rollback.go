package netplay

import (
	"time"

	"vole/audio"
	"vole/cart/host/console"
	"vole/cart/host/timeline"
	"vole/machine"
)

const (
	// replayBudget is the time that a rollback may take. A cart too slow for
	// that predicts fewer ticks, and its player's presses show later.
	replayBudget = 10 * time.Millisecond
	// maxPrediction is the most ticks that are predicted, however quick the cart.
	maxPrediction = 40
	// spareTicks of input in hand are enough to ride out the network's jitter.
	spareTicks = 8
)

// rollback is the console that a guest sees, and its sound.
type rollback struct {
	shown console.Console // ahead, or the confirmed console when there is nothing to predict
	ticks int             // that shown has run

	ahead      console.Console
	aheadTicks int // that it has run, or -1 if it is of no use
	// used has the input that ahead ran tick n with at n%maxLead, for the ticks from trusted on.
	// Those before trusted are known to have been right.
	used    [maxLead]machine.Input
	trusted int
	base    *console.Snapshot

	cost       time.Duration // of a tick, smoothed
	delay      int           // ticks by which shown is behind the player's input
	leastSpare int           // of the ticks that could have been shown and weren't, in this second
	beats      int

	count, replayed int
	confirmedEdge   edge
	aheadEdge       edge
	heard           audio.Frame // the last of the sound that was given out
	sound           audio.Block
}

// edge has the last samples of a console's last two ticks.
type edge struct{ before, last audio.Frame }

func (e *edge) pass(c console.Console) { e.before, e.last = e.last, c.Sound()[audio.FramesPerTick-1] }

func (r *rollback) close() {
	r.ahead.Close()
	r.shown, r.ahead, r.base = nil, nil, nil
}

// reset shows a run that has jumped.
func (r *rollback) reset(run *timeline.Timeline) {
	r.shown, r.ticks, r.aheadTicks, r.delay = run.Console(), run.Now(), -1, 0
}

// ran notes a tick of the confirmed console.
func (r *rollback) ran(c console.Console) {
	r.confirmedEdge.pass(c)
	// One slow tick is more likely the computer's doing than the cart's.
	took := min(c.Times().Total(), 2*r.cost+100*time.Microsecond)
	r.cost += (took - r.cost) / 16
}

// affordable returns how many ticks can be run in the budget, up to a limit.
func (r *rollback) affordable(most int) int { return min(int(replayBudget/(r.cost+1)), most) }

// catchUp returns how many confirmed ticks can be run at a time.
func (r *rollback) catchUp() int { return max(r.affordable(maxLead), 2) }

// goal returns the ticks that the shown console should have run, for a guest
// that has given its input to so many, and has so many confirmed. A spectator
// has no use for predictions.
func (r *rollback) goal(given, confirmed int, playing bool) int {
	reach := confirmed
	if playing {
		reach += r.affordable(maxPrediction)
	}
	// The delay grows at once when it must, and shrinks by what a whole second has left to spare.
	spare := reach - (given - r.delay)
	r.leastSpare = min(r.leastSpare, spare)
	r.beats++
	switch {
	case spare < 0:
		r.delay -= spare
	case spare > spareTicks:
		r.delay = max(r.delay-(spare-spareTicks), 0)
		r.leastSpare = min(r.leastSpare, spareTicks)
	}
	if r.beats%machine.TicksPerSecond == 0 {
		r.delay = max(r.delay-max(r.leastSpare-1, 0), 0)
		r.leastSpare = maxLead
	}
	return max(given-r.delay, r.ticks)
}

// show brings the shown console to a tick, and returns that tick's sound.
func (r *rollback) show(run *timeline.Timeline, goal, confirmed int, inputAt func(tick int) machine.Input) *audio.Block {
	before, join := r.ticks, &r.aheadEdge
	if run.Now() < min(goal, confirmed) || run.Now() >= goal || !r.predict(run, goal, inputAt) {
		r.shown, r.ticks, r.aheadTicks, join = run.Console(), run.Now(), -1, &r.confirmedEdge
	} else {
		r.shown, r.ticks = r.ahead, goal
	}
	if r.ticks <= before {
		return r.silence()
	}
	r.sound = *r.shown.Sound()
	return r.splice(join.before)
}

// predict runs ahead to a tick, from the confirmed console's state if it has
// gone wrong. It reports false if the cart fails on the way, which the true input may spare it.
func (r *rollback) predict(run *timeline.Timeline, goal int, inputAt func(tick int) machine.Input) bool {
	right := r.aheadTicks >= run.Now()
	for tick := r.trusted; right && tick < r.aheadTicks; tick++ {
		right = r.used[tick%maxLead] == inputAt(tick)
	}
	r.trusted = run.Now()
	if !right {
		if r.aheadTicks >= 0 {
			r.count++
			r.replayed += max(r.aheadTicks-run.Now(), 0)
		}
		r.base = run.Console().Snapshot(r.base)
		if r.base == nil || r.ahead.Restore(r.base) != nil {
			return false
		}
		r.aheadTicks, r.aheadEdge = run.Now(), r.confirmedEdge
	}
	for ; r.aheadTicks < goal; r.aheadTicks++ {
		in := inputAt(r.aheadTicks)
		r.used[r.aheadTicks%maxLead] = in
		if r.ahead.Tick(in) != nil {
			return false
		}
		r.aheadEdge.pass(r.ahead)
	}
	return true
}

// splice returns the sound, made to follow on from what was last heard though
// the console made it to follow another sample. It spreads the step between the
// two, which would be a click, over the tick.
func (r *rollback) splice(followed audio.Frame) *audio.Block {
	if followed != r.heard {
		shift := func(sample int16, step, left int) int16 {
			return int16(min(max(int(sample)+step*left/audio.FramesPerTick, -32768), 32767))
		}
		stepL, stepR := int(r.heard.L)-int(followed.L), int(r.heard.R)-int(followed.R)
		for i, frame := range r.sound {
			left := audio.FramesPerTick - 1 - i
			r.sound[i] = audio.Frame{L: shift(frame.L, stepL, left), R: shift(frame.R, stepR, left)}
		}
	}
	r.heard = r.sound[audio.FramesPerTick-1]
	return &r.sound
}

// silence returns the sound of a tick in which the game stands still.
func (r *rollback) silence() *audio.Block {
	r.sound = audio.Block{}
	return r.splice(audio.Frame{})
}
