package wasm

import "slices"

// One count of the countdown pays for up to this many bytes of code, or of
// memory copied, so the time between two polls has a bound.
const (
	unitShift = 12
	unit      = 1 << unitShift
)

// price returns the counts that running so many bytes of code takes. Short code
// pays more than it has to, about in step with its time, which keeps the polls
// fair as the samples of a profile.
func price(bytes int) int { return 1 + min(bytes/64, 7) + bytes/unit }

func (m *module) rewriteCode(r *reader) []byte {
	r.require(m.poll >= 0, "no import of vole.poll")
	out := appendNumber(make([]byte, 0, len(r.rest)+len(r.rest)/8), len(m.functions))
	count := r.each(len(m.functions), func(i int) { out = appendSized(out, m.rewriteFunction(r.part(), i)) })
	r.require(count == len(m.functions), "a function with no code")
	return out
}

// rewriteFunction returns a function's body, in a buffer that the next call reuses.
// Entering it pays for all of its code, and a jump back pays for what it jumps over.
func (m *module) rewriteFunction(r *reader, index int) []byte {
	r.require(len(r.rest) <= maxBody, "a function of over 4 MiB")
	start := r.rest
	r.locals()
	out := append(m.copied[:0], r.since(start)...)
	out = m.appendCount(out, index, appendConstant(nil, price(len(r.rest))), nil)

	var loops []int // for each open block: if it is a loop, how much code was left at its start
	jumpedOver := func(depth int) int {
		if depth >= len(loops) {
			return 0
		}
		return max(loops[len(loops)-1-depth]-len(r.rest), 0)
	}
	var previous instruction
	for r.more() {
		start := r.rest
		in := m.instruction(r)
		code, depth := r.since(start), int(in.operand)
		switch constant := previous.op == opI32Const; {
		case in.op == opLoop:
			loops = append(loops, len(r.rest))
		case in.op == opBlock, in.op == opIf:
			loops = append(loops, 0)
		case in.op == opEnd && len(loops) > 0:
			loops = loops[:len(loops)-1]
		case in.op == opBr && jumpedOver(depth) > 0:
			out, code = m.appendJumpBack(out, index, depth, jumpedOver(depth)), nil
		case in.op == opBrIf && jumpedOver(depth) > 0:
			out, code = m.appendJumpBack(append(out, opIf, noResult), index, depth+1, jumpedOver(depth)), []byte{opEnd}
		case in.op == opBrTable && *r.err == nil:
			furthest := slices.MaxFunc(tableTargets(code), func(a, b int) int { return jumpedOver(a) - jumpedOver(b) })
			if jumpedOver(furthest) > 0 {
				out = m.appendCount(out, index, appendConstant(nil, price(jumpedOver(furthest))), nil)
			}
		case in.op == opPrefix && in.operand >= opMemoryCopy && (!constant || previous.operand < 0 || previous.operand > 64):
			out = m.appendBulkCount(out, index)
		case m.everyBlock && constant && in == (instruction{opLocalSet, localPlace}) && m.isGoFunction(index):
			out, code = m.appendCount(append(out, code...), index, appendConstant(nil, m.blockLength(*r)), nil), nil
		}
		out, previous = append(out, code...), in
	}
	m.copied = out
	return out
}

// blockLength counts the instructions up to where Straighten has marked the next basic block.
func (m *module) blockLength(r reader) (length int) {
	for r.more() && m.instruction(&r) != (instruction{opLocalSet, localPlace}) {
		length++
	}
	return length
}

// appendCount appends code that takes an amount off the countdown. If any is left it runs otherwise, and if not it polls.
func (m *module) appendCount(code []byte, function int, amount, otherwise []byte) []byte {
	countdown := byte(m.globals)
	code = append(append(code, opGlobalGet, countdown), amount...)
	// wazero keeps in registers what the first of two branches does, so the call comes second.
	code = append(code, opI32Sub, opGlobalSet, countdown, opGlobalGet, countdown, opI32Const, 0, opI32GeS, opIf, noResult)
	code = appendConstant(append(append(code, otherwise...), opElse), function)
	if m.isGoFunction(function) {
		code = append(code, opLocalGet, localPlace)
	} else {
		code = appendConstant(code, 0)
	}
	return append(appendNumber(append(code, opCall), m.poll), opEnd)
}

// appendJumpBack appends a jump to a loop. The usual way there doesn't join the way through the poll.
func (m *module) appendJumpBack(code []byte, function, depth, bytes int) []byte {
	code = m.appendCount(code, function, appendConstant(nil, price(bytes)), appendNumber([]byte{opBr}, depth+1))
	return appendNumber(append(code, opBr), depth)
}

// appendBulkCount counts the length on top of the stack, and leaves it there.
func (m *module) appendBulkCount(code []byte, function int) []byte {
	length := byte(m.globals + 1)
	code = append(code, opGlobalSet, length, opGlobalGet, length)
	return m.appendCount(code, function, []byte{opGlobalGet, length, opI32Const, unitShift, opI32ShrU}, nil)
}
