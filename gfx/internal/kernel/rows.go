package kernel

// Rows finds, row by row, the pixels that a Mapping takes inside a source.
type Rows struct {
	w    int
	u, v slab
}

// A slab is where 0 <= start + x*across + y*down < limit. Its two edges are
// quotients, which it keeps with their remainders so as to divide only once.
type slab struct {
	enter, enterRemainder int // the first x inside is -enter
	leave, leaveRemainder int // the last is leave
	step, stepRemainder   int
	divisor               int
	level                 bool // across is 0, so a row is all inside or all outside
}

// Start sets r to the top row of a rectangle w wide, for a source of srcW×srcH.
// The mapping's steps must be within ±2^40.
func (r *Rows) Start(m *Mapping, w, srcW, srcH int) {
	r.w = w
	r.u.start(m.U, m.UX, m.UY, srcW*Texel)
	r.v.start(m.V, m.VX, m.VY, srcH*Texel)
}

// Next returns the half-open extent of this row, and moves down. It is empty unless left < right.
func (r *Rows) Next() (left, right int) {
	uLeft, uRight := r.u.next()
	vLeft, vRight := r.v.next()
	return max(0, uLeft, vLeft), min(r.w, uRight, vRight)
}

func (s *slab) start(start, across, down, limit int) {
	start = min(max(start, -1<<61), 1<<61)
	if across < 0 {
		start, across, down = limit-1-start, -across, -down
	}
	s.divisor, s.level = max(across, 1), across == 0
	divide := func(a int) (quotient, remainder int) {
		q, r := a/s.divisor, a%s.divisor
		return q + r>>63, r + s.divisor&(r>>63)
	}
	s.enter, s.enterRemainder = divide(start)
	s.leave, s.leaveRemainder = divide(limit - 1 - start)
	s.step, s.stepRemainder = divide(down)
}

func (s *slab) next() (left, right int) {
	left, right = -s.enter, s.leave+1
	if s.level {
		left, right = 0, 1<<30&^((s.enter|s.leave)>>63)
	}
	enter, leave := s.enterRemainder+s.stepRemainder-s.divisor, s.leaveRemainder-s.stepRemainder
	s.enter, s.enterRemainder = s.enter+s.step+1+enter>>63, enter+s.divisor&(enter>>63)
	s.leave, s.leaveRemainder = s.leave-s.step+leave>>63, leave+s.divisor&(leave>>63)
	return left, right
}
