package vision

import (
	"vole/gfx"
	"vole/gfx/picture"
	"vole/machine"
)

// WCAG 2.1 counts as a flash a pair of opposite changes in luminance, or in saturated red,
// over a quarter of any part of the screen that is a third as wide and a third as high.
// It allows three in a second. So the limiter dims the screen in place of the sixth change,
// to a range that is too narrow for any change to count.
const (
	luminanceStep = 0.1
	redStep       = 20.0 / 320
	mostChanges   = 5
	second        = machine.TicksPerSecond + 2 // a guest's ticks can run a little fast

	dimBlack, dimWhite = 0.015, 0.095 // lifting black also keeps any red from being saturated
	fadeTicks          = machine.TicksPerSecond
)

// The screen is judged by the averages of square cells. As in WCAG, fine patterns that balance out don't count.
const (
	cell          = 4
	columns, rows = gfx.Width / cell, gfx.Height / cell
	fieldColumns  = (columns + 2) / 3
	fieldRows     = rows / 3
	mostCells     = gfx.Width * gfx.Height / 9 / 4 / (cell * cell)

	// Cells flash together if they change the same way within so many ticks. Those of a scrolling picture don't.
	together = 3
)

// A signal is one cell's luminance or redness.
type signal struct {
	low, high float32 // its range since its last change
	direction int8    // of that change, or 0 before the first
	changes   uint8
	times     [mostChanges + 1]int32 // of the last changes, latest first
}

// follow takes in a value. If the signal has just changed once too often, it returns the direction of that change.
func (s *signal) follow(value, step float32, now int32) int8 {
	s.low, s.high = min(s.low, value), max(s.high, value)
	rose, fell := value-s.low >= step, s.high-value >= step
	if rose || fell {
		direction := int8(1)
		if fell {
			direction = -1
		}
		if direction != s.direction {
			copy(s.times[1:], s.times[:])
			s.times[0], s.changes = now, min(s.changes+1, mostChanges+1)
		}
		s.low, s.high, s.direction = value, value, direction
	}
	if s.changes > mostChanges && s.times[0]-s.times[mostChanges] < second && now-s.times[0] < together {
		return s.direction
	}
	return 0
}

// level is what flashes are measured in.
type level struct{ luminance, redness float32 }

func levelOf(c light) level {
	l := level{luminance: 0.2126*c[0] + 0.7152*c[1] + 0.0722*c[2]}
	if c[0] >= 0.8*(c[0]+c[1]+c[2]) {
		l.redness = c[0] - c[1] - c[2]
	}
	return l
}

// limiter watches a screen for flashes.
type limiter struct {
	cells           [rows][columns]struct{ luminance, redness signal }
	rising, falling tally
	dimUntil        int
}

func newLimiter(first picture.Frame, now int) *limiter {
	l := &limiter{dimUntil: now - fadeTicks}
	measure(first, func(y int, levels *[columns]level) {
		for x, at := range levels {
			l.cells[y][x].luminance = signal{low: at.luminance, high: at.luminance}
			l.cells[y][x].redness = signal{low: at.redness, high: at.redness}
		}
	})
	return l
}

// watch takes in a frame, and returns how much to dim it, from 0 to 1.
func (l *limiter) watch(frame picture.Frame, now int) float32 {
	measure(frame, func(y int, levels *[columns]level) {
		for x, at := range levels {
			c := &l.cells[y][x]
			bright, red := c.luminance.follow(at.luminance, luminanceStep, int32(now)), c.redness.follow(at.redness, redStep, int32(now))
			l.rising.set(x, y, bright > 0 || red > 0)
			l.falling.set(x, y, bright < 0 || red < 0)
		}
	})
	if l.rising.crowded() || l.falling.crowded() {
		l.dimUntil = now + second
	}
	return min(max(1-float32(now-l.dimUntil)/fadeTicks, 0), 1)
}

// A tally has, for each corner of a cell, the number of marked cells above and left of it.
type tally [rows + 1][columns + 1]int16

// set marks a cell or not. Cells are set in reading order.
func (t *tally) set(x, y int, marked bool) {
	t[y+1][x+1] = t[y][x+1] + t[y+1][x] - t[y][x]
	if marked {
		t[y+1][x+1]++
	}
}

// crowded reports whether any field has too many marked cells.
func (t *tally) crowded() bool {
	for y := range rows - fieldRows + 1 {
		top, bottom := &t[y], &t[y+fieldRows]
		for x := range columns - fieldColumns + 1 {
			if bottom[x+fieldColumns]-bottom[x]-top[x+fieldColumns]+top[x] >= mostCells {
				return true
			}
		}
	}
	return false
}

// measure gives the average level of each cell, a row of cells at a time.
func measure(frame picture.Frame, use func(y int, levels *[columns]level)) {
	var palette gfx.Palette // all black, whose level is zero
	var shares [256]level   // what a pixel of each colour adds to its cell
	var sums [columns]level
	for y := range gfx.Height {
		pixels, colors := frame.Row(y)
		if *colors != palette {
			for i, c := range colors {
				if c != palette[i] {
					l := levelOf(lightOf(c))
					shares[i] = level{l.luminance / (cell * cell), l.redness / (cell * cell)}
				}
			}
			palette = *colors
		}
		for x := range sums {
			sum := sums[x]
			for _, c := range pixels[x*cell:][:cell] {
				sum = level{sum.luminance + shares[c].luminance, sum.redness + shares[c].redness}
			}
			sums[x] = sum
		}
		if y%cell == cell-1 {
			use(y/cell, &sums)
			clear(sums[:])
		}
	}
}

// dim moves a colour towards the range in which nothing is a flash.
func dim(c light, amount float32) light {
	for i, v := range c {
		c[i] = v + (dimBlack+v*(dimWhite-dimBlack)-v)*amount
	}
	return c
}
