package wasm

import "slices"

// Straighten returns Go's own output with its jumps made direct, which compiles
// and runs faster. What it doesn't recognise, it leaves as it is.
//
// Go compiles a function to a row of segments under one switch, so that a
// goroutine can resume in any of them:
//
//	loop block block ... local.get 0  br_table  end SEGMENT end SEGMENT ... end
//
// Every jump, even that of an if statement, sets local 0 and goes back to the
// switch. A forward jump can instead leave the block that ends before its
// target, and then the switch needs only the segments that are really resumed.
func Straighten(code []byte) []byte {
	m := module{globals: maxGlobals}
	out, err := rewriteSections(code, func(id byte, r *reader) []byte {
		if id != sectionCode {
			return r.take(len(r.rest))
		}
		var bodies []byte
		count := r.each(maxFunctions, func(int) { bodies = appendSized(bodies, m.straighten(r.part())) })
		return append(appendNumber(nil, count), bodies...)
	})
	if err != nil {
		return code
	}
	return out
}

// maxChained is the most loop heads that the switch tests for one by one.
const maxChained = 12

// A step is an instruction, and where it is.
type step struct {
	instruction
	bytes   []byte
	segment int
	depth   int // of blocks within the segment
}

// A function is the decoded body of a Go function.
type function struct {
	steps    []step
	table    int   // the index of the switch's br_table
	targets  []int // the segment for each value of local 0; the last is for all beyond
	segments int
}

func (m *module) straighten(r *reader) []byte {
	body := r.rest
	r.locals()
	out := slices.Clip(r.since(body))
	f := function{steps: m.steps[:0]}
	for r.more() {
		start := r.rest
		f.steps = append(f.steps, step{instruction: m.instruction(r), bytes: r.since(start)})
	}
	if m.steps = f.steps; *r.err != nil || !f.findSwitch() {
		return body
	}
	for i := 0; i < len(f.steps); i++ {
		s := f.steps[i]
		switch target, forward := f.forwardJump(i); {
		case i == f.table-1:
			out = f.appendSwitch(out)
			i++
		case forward:
			out = appendNumber(append(out, opBr), s.depth+target-s.segment-1)
			i += 2
		default:
			if target, forward := f.forwardJump(i + 1); forward && s.op == opIf && f.steps[i+4].op == opEnd {
				out = appendNumber(append(out, opBrIf), s.depth+target-s.segment-1)
				i += 4
			} else {
				out = append(out, s.bytes...)
			}
		}
	}
	return out
}

// findSwitch reports whether the function has Go's shape, and places its steps.
func (f *function) findSwitch() bool {
	loop := slices.IndexFunc(f.steps, func(s step) bool { return s.op == opLoop })
	f.table = slices.IndexFunc(f.steps, func(s step) bool { return s.op == opBrTable })
	f.segments = f.table - loop - 2
	if loop < 0 || f.segments < 2 || f.table+1 >= len(f.steps) || f.steps[f.table-1].instruction != (instruction{opLocalGet, 0}) ||
		slices.ContainsFunc(f.steps[loop+1:f.table-1], func(s step) bool { return s.op != opBlock }) {
		return false
	}
	var err error
	for r := (&reader{f.steps[f.table].bytes[1:], &err}); r.more(); {
		f.targets = append(f.targets, r.number())
	}
	f.targets = f.targets[1:] // after the count
	segment, depth := -1, 0
	for i := f.table + 1; i < len(f.steps); i++ {
		s := &f.steps[i]
		switch s.segment, s.depth = segment, depth; {
		case s.op >= opBlock && s.op <= opIf:
			depth++
		case s.op == opEnd && depth > 0:
			depth--
		case s.op == opEnd:
			segment++
		}
	}
	return slices.IsSorted(f.targets) && f.targets[len(f.targets)-1] < f.segments
}

// jump returns the value of local 0 and the segment that steps[i:] jump to through the switch, if they do.
func (f *function) jump(i int) (value, target int, ok bool) {
	if i <= f.table+1 || i+3 >= len(f.steps) {
		return 0, 0, false
	}
	s := f.steps[i : i+3]
	loop := instruction{opBr, int64(s[0].depth + f.segments - 1 - s[0].segment)}
	if s[0].op != opI32Const || s[0].operand < 0 || s[1].instruction != (instruction{opLocalSet, 0}) || s[2].instruction != loop {
		return 0, 0, false
	}
	value = int(s[0].operand)
	return value, f.targets[min(value, len(f.targets)-1)], true
}

func (f *function) forwardJump(i int) (target int, ok bool) {
	_, target, ok = f.jump(i)
	return target, ok && target > f.steps[i].segment
}

// appendSwitch appends a switch over the segments that can still be entered
// from it: the first, the heads of loops, and those at or after a call, where a
// goroutine resumes or a panic is recovered.
func (f *function) appendSwitch(out []byte) []byte {
	resumed := make([]bool, f.segments+1)
	var heads []int
	for i := f.table + 2; i < len(f.steps) && f.steps[i].segment < f.segments; i++ {
		s := f.steps[i]
		if s.op == opCall || s.op == opCallTable {
			resumed[s.segment], resumed[s.segment+1] = true, true
		}
		if value, target, ok := f.jump(i); ok && target <= s.segment && !slices.Contains(heads, value) {
			heads = append(heads, value)
		}
	}
	if len(heads) > maxChained {
		return append(append(out, f.steps[f.table-1].bytes...), f.steps[f.table].bytes...)
	}
	test := func(value int, comparison byte) {
		out = appendConstant(append(out, opLocalGet, 0), value)
		out = appendNumber(append(out, comparison, opBrIf), f.targets[min(value, len(f.targets)-1)])
	}
	test(0, opI32Eq)
	for _, value := range slices.Backward(heads) {
		test(value, opI32Eq)
	}
	for value, target := range f.targets {
		if last := value+1 == len(f.targets) || f.targets[value+1] != target; last && resumed[target] {
			test(value, opI32LeU)
		}
	}
	return append(out, opUnreachable)
}
