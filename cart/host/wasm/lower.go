package wasm

import "slices"

// A lowerer writes a function's parts as WebAssembly. Before a row of parts it
// opens a block for each that is jumped to, which ends where that part starts.
//
// A goroutine that resumes must not enter a loop from the side. So the function
// and each loop that holds a call begin with a switch, which leads to the block
// to resume in, or to the loop that holds it.
type lowerer struct {
	*function
	code     []byte
	depth    int
	written  int // blocks
	labelled map[*part]bool
	ways     map[*block]int // how many jumps lead to each
	resume   int64          // the local that the switches test
}

func (f *function) lower() []byte {
	w := lowerer{function: f, labelled: map[*part]bool{}, ways: map[*block]int{}}
	w.resume = f.newLocal(typeI32)
	w.code = f.declareLocals()
	for i, b := range f.blocks {
		w.findLabels(b, f.blocks[min(i+1, len(f.blocks)-1)])
	}
	w.code = plain(opSequence, set(w.resume, get(localPlace)), loadFrame()).appendTo(w.code)
	w.writeParts(f.body, nil)
	return append(w.code, opUnreachable, opEnd)
}

// declareLocals returns the start of the function's body.
func (f *function) declareLocals() []byte {
	var groups []byte
	count := 0
	for rest := f.locals[1:]; len(rest) > 0; count++ {
		same := 1
		for same < len(rest) && rest[same] == rest[0] {
			same++
		}
		groups, rest = append(appendNumber(groups, same), rest[0]), rest[same:]
	}
	return append(appendNumber(nil, count), groups...)
}

// findLabels notes the parts that b jumps to, other than by running on into the next block.
func (w *lowerer) findLabels(b, next *block) {
	s := b.statements
	if n := len(s); n >= 2 && s[n-1].op == opBr && s[n-2].op == opBrIf && s[n-2].target == next {
		s[n-2], s[n-1] = jumpIf(plain(opI32Eqz, s[n-2].args[0]), s[n-1].target), jump(next)
	}
	for _, statement := range s {
		w.ways[statement.target]++
		if statement.target != nil && !runsOn(b, statement, next) {
			w.labelled[way(b, statement.target)] = true
		}
	}
	if b.entered {
		for p := b.part; p != nil; p = p.parent {
			w.labelled[p] = true
		}
	}
}

func runsOn(b *block, statement *node, next *block) bool {
	return statement.op == opBr && statement.target == next && next != b
}

// open begins a block or a loop, and returns its label.
func (w *lowerer) open(op byte) (label int) {
	w.code = append(w.code, op, noResult)
	w.depth++
	return w.depth
}

func (w *lowerer) close() {
	w.code = append(w.code, opEnd)
	w.depth--
}

func (w *lowerer) branch(op byte, label int) {
	w.code = appendNumber(append(w.code, op), w.depth-label)
}

func (w *lowerer) writeParts(parts []*part, loop *part) {
	switches := len(w.entered) > 0 && (loop == nil || loop.resumes)
	w.labelled[parts[0]] = switches
	for _, p := range slices.Backward(parts) {
		if w.labelled[p] {
			p.label = w.open(opBlock)
		}
	}
	if switches {
		w.writeSwitch(parts[0], loop)
	}
	for _, p := range parts {
		if w.labelled[p] {
			w.close()
		}
		if p.body == nil {
			w.writeBlock(p.block)
			continue
		}
		p.label = w.open(opLoop)
		w.writeParts(p.body, p)
		w.close()
	}
}

func (w *lowerer) writeSwitch(first, loop *part) {
	destination, limit := first, w.blocks[0].last
	for _, b := range w.entered {
		if !loop.holds(b) {
			continue
		}
		p := b.part
		for p.parent != loop {
			p = p.parent
		}
		if p != destination {
			w.code = plain(opI32LeU, get(w.resume), i32(limit)).appendTo(w.code)
			w.branch(opBrIf, destination.label)
		}
		destination, limit = p, b.last
	}
	w.branch(opBr, destination.label)
}

func (w *lowerer) writeBlock(b *block) {
	w.written++
	next := w.blocks[min(w.written, len(w.blocks)-1)]
	if b != w.unwind {
		w.code = mark(b.place).appendTo(w.code)
	}
	for _, s := range b.statements {
		if s.target == nil {
			w.code = s.appendTo(w.code)
			continue
		}
		entry, loop := way(b, s.target), s.target.heads()
		switch {
		case entry.block != s.target:
			w.code = set(w.resume, i32(s.target.first)).appendTo(w.code)
		case loop != nil && loop.resumes:
			w.code = set(w.resume, i32(0)).appendTo(w.code)
		}
		if loop != nil && loop.holds(b) {
			entry = loop
		}
		if s.op == opBrIf {
			w.writeJumpIf(s.args[0], entry.label, w.ways[s.target] > 1 || s.target.entered)
		} else if !runsOn(b, s, next) {
			w.branch(opBr, entry.label)
		}
	}
}

// writeJumpIf writes a conditional jump in the form that wazero makes one
// comparison and one branch of. It doesn't if br_if leads to where ways join.
func (w *lowerer) writeJumpIf(condition *node, label int, joins bool) {
	negated := false
	for ; condition.op == opI32Eqz; condition = condition.args[0] {
		negated = !negated
	}
	// Floats have no opposite comparison, because of NaN.
	if opposite := not(condition); opposite.op != opI32Eqz && negated != joins {
		condition, negated = opposite, joins
	}
	w.code = condition.appendTo(w.code)
	if !negated {
		w.branch(opBrIf, label)
		return
	}
	w.open(opIf)
	w.code = append(w.code, opElse)
	w.branch(opBr, label)
	w.close()
}
