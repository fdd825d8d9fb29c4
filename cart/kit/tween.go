package kit

// A Curve is the pace at which a Tween goes from its start to its end.
type Curve uint8

// The curves.
const (
	Linear    Curve = iota
	EaseIn          // starts gently
	EaseOut         // ends gently
	EaseInOut       // does both
	Overshoot       // passes the end by a tenth, and comes back
	Bounce          // lands on the end like a dropped ball
)

// curveOne is the whole of a curve. It is finer than One, so that a long way is smooth too.
const curveOne = 1 << 16

// share returns how much of the way is done after a share t of the time.
func (c Curve) share(t int) int {
	cube := func(n int) int { return n * n * n / curveOne / curveOne }
	left := curveOne - t
	switch c {
	case EaseIn:
		return cube(t)
	case EaseOut:
		return curveOne - cube(left)
	case EaseInOut:
		return t * t * (3*curveOne - 2*t) / curveOne / curveOne
	case Overshoot:
		return curveOne - (27*cube(left)-17*left*left/curveOne)/10
	case Bounce:
		// Time is cut into 11 parts: 4 for the fall, and 4, 2 and 1 for the hops.
		t *= 11
		peak, half := 0, 4*curveOne
		for t > peak+half {
			peak, half = peak+half+half/2, half/2
		}
		return curveOne - (half*half-(t-peak)*(t-peak))/(16*curveOne)
	}
	return t
}

// A Tween takes a number from one value to another over some ticks. The zero
// value is finished, at 0.
//
//	g.door.Start(0, 32, 20, kit.Bounce) // once
//	g.door.Update()                     // every tick
//	s.Sprite(assets.Door, 100, g.door.Value())
type Tween[N ~int] struct {
	from, to   N
	age, ticks int
	curve      Curve
}

// Start begins the tween. To turn round halfway, start again from Value.
func (t *Tween[N]) Start(from, to N, ticks int, curve Curve) {
	*t = Tween[N]{from: from, to: to, ticks: ticks, curve: curve}
}

// Update moves the tween on by a tick, and reports whether it has just arrived.
func (t *Tween[N]) Update() (arrived bool) {
	if !t.Running() {
		return false
	}
	t.age++
	return !t.Running()
}

// Running reports whether the tween has yet to arrive.
func (t *Tween[N]) Running() bool { return t.age < t.ticks }

// Value returns the number as it is now.
func (t *Tween[N]) Value() N { return Along(t.curve, t.from, t.to, t.age, t.ticks) }

// Along is like Lerp, at the pace of a curve. It is a Tween for what has a clock already.
func Along[N ~int](curve Curve, from, to N, tick, ticks int) N {
	if tick >= ticks {
		return to
	}
	way := int(to-from) * curve.share(max(tick, 0)*curveOne/max(ticks, 1))
	return from + N((way+curveOne/2)>>16)
}

// A Timer counts ticks down to 0. Assign to it to start it.
//
//	g.reload.Update()
//	if pad.Held(machine.A) && !g.reload.Running() {
//		g.reload = 20
//	}
type Timer int

// Update counts a tick, and reports whether the timer has just run out.
func (t *Timer) Update() (ended bool) {
	ended = *t == 1
	*t = max(*t-1, 0)
	return ended
}

// Running reports whether there is time left.
func (t Timer) Running() bool { return t > 0 }

// Every is Update for a timer that starts itself again: it reports true once in
// so many ticks.
func (t *Timer) Every(ticks int) bool {
	if !t.Running() {
		*t = Timer(ticks)
	}
	return t.Update()
}
