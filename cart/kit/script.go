package kit

// A Script lets a cutscene be written as straight-line Go. Call the cutscene's
// function in every tick. Each time it runs from the top, but the steps that are
// over and those that are yet to come do nothing, so it seems to carry on where
// it stopped. All that is remembered is a few numbers, which rewind and reload
// like any others.
//
//	func (g *game) welcome(m *machine.Machine) {
//		c := g.script.Begin()
//		c.Walk(&g.mayor, kit.At(120, 80), kit.One)
//		c.Wait(30)
//		if c.Once() {
//			m.Play(audio.Coin)
//			g.coins++
//		}
//		if c.If(g.coins > 9) {
//			g.dialogue.Say(c, mayor, "You are rich!")
//		}
//		if c.End() {
//			g.scenes.Pop()
//		}
//	}
//
// There are two rules. What should happen once goes inside Once. And a condition
// that decides which steps there are, and that can change during the cutscene,
// goes through If.
type Script struct {
	results []int // of each step that is over
	reached int   // how many steps this run of the function has come to
	age     int   // how many ticks the present step has run in
}

// Begin starts a run of the cutscene's function, and returns the script for short.
func (c *Script) Begin() *Script {
	c.reached = 0
	return c
}

// End reports whether every step is over. If so, the script is ready for another cutscene.
func (c *Script) End() bool {
	if !c.Step() {
		return false
	}
	*c = Script{results: c.results[:0]}
	return true
}

// Once is a step that reports true in the one tick that the script comes to it.
func (c *Script) Once() bool {
	now := c.Step()
	if now {
		c.Finish(0)
	}
	return now
}

// If is a step that reports what a condition was when the script came to it, and
// false until then. It also serves as the condition of a for loop.
func (c *Script) If(condition bool) bool {
	if c.Step() {
		result := 0
		if condition {
			result = 1
		}
		c.Finish(result)
	}
	return c.Result() == 1
}

// Until is a step that lasts until a condition is true.
func (c *Script) Until(condition bool) {
	if c.Step() && condition {
		c.Finish(0)
	}
}

// Wait is a step that lasts some ticks. It reports true in each of them, while
// Age counts from 1 to ticks:
//
//	if c.Wait(60) {
//		g.sunY = kit.Lerp(200, 40, c.Age(), 60)
//	}
func (c *Script) Wait(ticks int) bool {
	if !c.Step() {
		return false
	}
	if c.age > ticks {
		c.Finish(0)
		return false
	}
	return true
}

// Walk is a step that moves a place straight to a goal, at a speed in pixels a
// tick. It reports true in each tick that it moves.
func (c *Script) Walk(place *Vec, goal Vec, speed Fixed) bool {
	if !c.Step() {
		return false
	}
	next := place.Approach(goal, speed)
	if next == *place {
		c.Finish(0)
		return false
	}
	*place = next
	return true
}

// Step makes a step of your own. It reports true in every tick from when the
// script comes to it until you call Finish.
func (c *Script) Step() bool {
	c.reached++
	if c.reached != len(c.results)+1 {
		return false
	}
	c.age++
	return true
}

// Age returns 1 in the first tick of the present step, 2 in its second, and so on.
func (c *Script) Age() int { return c.age }

// Finish ends the step for which Step has just reported true, and remembers a
// result for it. The next step begins in the same tick.
func (c *Script) Finish(result int) { c.results, c.age = append(c.results, result), 0 }

// Result returns what the step just above it finished with, or -1 until it has finished.
func (c *Script) Result() int {
	if c.reached == 0 || c.reached > len(c.results) {
		return -1
	}
	return c.results[c.reached-1]
}
