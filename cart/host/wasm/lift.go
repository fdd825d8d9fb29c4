package wasm

import (
	"slices"
	"strings"
)

// A token is an instruction with its bytes.
type token struct {
	instruction
	bytes []byte
}

// A lifter reads the code that Go's compiler writes for a function:
//
//	global.get 0  local.set 1  block loop  block block ...  local.get 0  br_table
//	end SEGMENT end SEGMENT ... end  unreachable end  i32.const 1
//
// Each segment becomes a block. A jump sets local 0 and goes back to the loop.
// A call pushes its return address on Go's stack and ends its segment. If it
// returns 1 the goroutine is being switched, and the caller returns 1 too.
//
// Go keeps a copy of the stack pointer in local 1, and moves it for each call.
// Here local 1 is the frame's base instead: the place where calls put their
// return address, just below the stack pointer. It moves only with the prologue.
type lifter struct {
	*function
	program *program
	rest    []token
	failed  bool
	stack   []*node
	pointer int64    // Go's stack pointer, from the frame's base
	table   []*block // the switch
}

// anything matches every operand.
const anything = -1

func (p *program) lift(body []byte) (f *function, ok bool) {
	l := lifter{function: &function{locals: []byte{typeI32}}, program: p}
	l.unwind = &block{statements: []*node{plain(opReturn, i32(1))}, cold: true}
	l.scan(body)
	segments := l.readSwitch()
	following := append(slices.Clip(segments), &block{statements: []*node{plain(opUnreachable)}, cold: true})
	for i, segment := range segments {
		l.readBlock(segment, following[i+1], int64(len(segments)-1-i))
	}
	if l.failed {
		return nil, false
	}
	for _, b := range segments {
		if b.entered {
			b.statements = slices.Insert(b.statements, 0, loadFrame())
		}
	}
	return l.function, true
}

// loadFrame finds the frame's base, which any call can have moved to a new stack.
func loadFrame() *node {
	return set(localFrame, plain(opI32Sub, tree(opGlobalGet, StackPointer), i32(returnLength)))
}

func (l *lifter) require(ok bool) {
	if !ok {
		l.failed, l.rest = true, nil
	}
}

func (l *lifter) scan(body []byte) {
	var err error
	r, m := &reader{body, &err}, module{globals: maxGlobals}
	r.each(maxLocals, func(int) {
		count := min(r.number(), maxLocals)
		l.locals = append(l.locals, slices.Repeat([]byte{r.byte()}, count)...)
	})
	tokens := make([]token, 0, len(r.rest)/2)
	for r.more() {
		start := r.rest
		tokens = append(tokens, token{m.instruction(r), r.since(start)})
	}
	l.rest = tokens
	l.require(err == nil)
}

// at reports whether the given instructions come next.
func (l *lifter) at(pattern ...instruction) bool {
	return len(l.rest) >= len(pattern) && slices.EqualFunc(pattern, l.rest[:len(pattern)], func(want instruction, t token) bool {
		return t.op == want.op && (want.operand == anything || t.operand == want.operand)
	})
}

// accept consumes and returns the given instructions if they come next.
func (l *lifter) accept(pattern ...instruction) (taken []token) {
	if l.at(pattern...) {
		taken, l.rest = l.rest[:len(pattern)], l.rest[len(pattern):]
	}
	return taken
}

func (l *lifter) acceptStackReload() bool {
	return l.accept(instruction{opGlobalGet, StackPointer}, instruction{opLocalSet, localFrame}) != nil
}

// readSwitch returns an empty block for each segment.
func (l *lifter) readSwitch() []*block {
	l.require(l.acceptStackReload())
	for l.accept(instruction{opBlock, anything}) != nil || l.accept(instruction{opLoop, anything}) != nil {
	}
	tokens := l.accept(instruction{opLocalGet, localPlace}, instruction{opBrTable, 0}, instruction{opEnd, 0})
	if tokens == nil {
		l.require(false)
		return nil
	}
	for value, segment := range tableTargets(tokens[1].bytes) {
		if segment == len(l.blocks) {
			l.blocks = append(l.blocks, &block{first: int64(value)})
		}
		if segment != len(l.blocks)-1 {
			l.require(false)
			return nil
		}
		l.blocks[segment].last, l.blocks[segment].place = int64(value), int64(value)
		l.table = append(l.table, l.blocks[segment])
	}
	l.require(len(l.blocks) > 1)
	return l.blocks
}

// readBlock reads statements up to an end. From them, the switch is at the given depth.
func (l *lifter) readBlock(b, next *block, depth int64) {
	l.pointer = returnLength
	for len(l.rest) > 0 {
		if l.accept(instruction{opEnd, 0}) != nil {
			l.require(next != nil && l.pointer == returnLength && len(l.stack) == 0)
			b.add(jump(next))
			return
		}
		if target := l.acceptJump(depth); target != nil {
			b.add(jump(target))
		} else if !l.readStatement(b, next, depth) {
			continue
		}
		l.accept(instruction{opUnreachable, 0})
		l.require(len(l.stack) == 0 && l.accept(instruction{opEnd, 0}) != nil)
		return
	}
	l.require(false)
}

func (l *lifter) acceptJump(depth int64) *block {
	tokens := l.accept(instruction{opI32Const, anything}, instruction{opLocalSet, localPlace}, instruction{opBr, depth})
	if tokens == nil {
		return nil
	}
	value := tokens[0].operand
	// To jump to the first segment would be to run the prologue again.
	l.require(value > l.blocks[0].last && value < int64(len(l.table)) && l.pointer == returnLength)
	if l.failed {
		return nil
	}
	return l.table[value]
}

// readStatement reads one instruction, or one of Go's fixed sequences, and reports whether that ends the block.
func (l *lifter) readStatement(b, next *block, depth int64) (last bool) {
	if address, ok := l.acceptPush(); ok {
		l.readCall(b, next, address)
		return true
	}
	if l.accept(instruction{opLocalTee, localFrame}, instruction{opGlobalSet, StackPointer}) != nil {
		l.moveStack(b)
		return false
	}
	if callee := l.acceptCallee(); callee != nil { // a tail call
		l.require(l.accept(instruction{opReturn, 0}) != nil)
		b.add(l.storeStack(), plain(opReturn, callee))
		return true
	}
	if len(l.rest) == 0 {
		return false
	}
	t := l.rest[0]
	l.rest = l.rest[1:]
	switch op := t.op; {
	case op == opNop:
	case op == opUnreachable:
		b.add(plain(op))
		return true
	case op == opReturn:
		b.add(l.storeStack(), plain(opReturn, l.pop(1)...))
		return true
	case op == opIf:
		l.readIf(b, depth+1)
	case op == opLocalGet && t.operand == localFrame:
		l.push(tree(opFrame, l.pointer))
	case op >= opLocalGet && op <= opLocalTee && t.operand <= localFrame, (op == opGlobalGet || op == opGlobalSet) && t.operand == StackPointer:
		l.require(false) // only the runtime's assembly does that
	case op == opLocalTee:
		l.statement(b, set(t.operand, l.pop(1)[0]))
		l.push(get(t.operand))
	case op == opLocalSet, op == opGlobalSet:
		l.statement(b, tree(op, t.operand, l.pop(1)...))
	case op >= opFirstStore && op <= opLastStore:
		l.statement(b, tree(op, t.operand, l.pop(2)...))
	case op == opPrefix && t.operand >= opMemoryCopy:
		l.statement(b, l.bulk(&node{op: op, operand: t.operand, bytes: t.bytes, args: l.pop(3)})...)
	default:
		l.push(l.expression(t))
	}
	return false
}

func (l *lifter) expression(t token) *node {
	switch op := t.op; {
	case op == opLocalGet, op == opGlobalGet, op == opI32Const, op == opI64Const:
		return tree(op, t.operand)
	case op == opF32Const, op == opF64Const:
		return &node{op: op, bytes: t.bytes}
	case op >= opFirstLoad && op < opFirstStore:
		return tree(op, t.operand, l.pop(1)...)
	case op == opSelect:
		return plain(op, l.pop(3)...)
	case op == opI32WrapI64:
		return wrap(l.pop(1)[0])
	case op == opI64Eqz:
		return isZero(l.pop(1)[0])
	case op >= opFirstPlain && op <= opLastPlain:
		return plain(op, l.pop(arity(op))...)
	case op == opPrefix:
		return &node{op: op, operand: t.operand, bytes: t.bytes, args: l.pop(1)}
	// These two take their arguments as WebAssembly does, and neither moves the stack.
	case op == opCall && l.program.names[t.operand] == "runtime.wasmDiv" && l.acceptStackReload():
		args := l.pop(2)
		return l.divide(args[0], args[1])
	case op == opCall && strings.HasPrefix(l.program.names[t.operand], "runtime.gcWriteBarrier") && l.acceptStackReload():
		return &node{op: op, bytes: t.bytes}
	}
	l.require(false)
	return plain(opUnreachable)
}

func (l *lifter) push(n *node) { l.stack = append(l.stack, n) }

func (l *lifter) pop(count int) []*node {
	keep := len(l.stack) - count
	if keep < 0 {
		l.require(false)
		return slices.Repeat([]*node{plain(opUnreachable)}, count)
	}
	taken := slices.Clone(l.stack[keep:])
	l.stack = l.stack[:keep]
	return taken
}

// statement adds to a block. Nothing may be waiting on the stack, as it would then run out of order.
func (l *lifter) statement(b *block, statements ...*node) {
	l.require(len(l.stack) == 0 && l.pointer == returnLength)
	b.add(statements...)
}

func (l *lifter) storeStack() *node { return tree(opGlobalSet, StackPointer, tree(opFrame, l.pointer)) }

// moveStack reads a prologue, which moves the frame's base, or a part of an epilogue.
func (l *lifter) moveStack(b *block) {
	n := l.pop(1)[0]
	switch fixed := len(n.args) == 2 && n.args[0].op == opFrame && n.args[1].op == opI32Const; {
	case fixed && n.op == opI32Add:
		l.pointer += n.args[1].operand
	case fixed && n.op == opI32Sub && b == l.blocks[0]:
		l.statement(b, set(localFrame, tree(opFrame, -n.args[1].operand)), l.storeStack(), mark(b.last))
		b.place = 0
	default:
		l.require(false)
	}
}

// acceptPush consumes the pushing of a return address.
func (l *lifter) acceptPush() (address int64, ok bool) {
	start := l.rest
	tokens := l.accept(instruction{opLocalGet, localFrame}, instruction{opI32Const, returnLength}, instruction{opI32Sub, 0},
		instruction{opLocalTee, localFrame}, instruction{opGlobalSet, StackPointer},
		instruction{opLocalGet, localFrame}, instruction{opI64Const, anything}, instruction{opI64Store, 0})
	// A prologue and a store can look the same, but no call follows them.
	if tokens != nil && (len(l.stack) == 1 || l.at(instruction{opI32Const, 0}, instruction{opCall, anything})) {
		return tokens[6].operand, true
	}
	l.rest = start
	return 0, false
}

// acceptCallee consumes a call of a Go function: a direct one, or one of the program counter on the stack.
func (l *lifter) acceptCallee() (call *node) {
	if tokens := l.accept(instruction{opI32Const, 0}, instruction{opCall, anything}); tokens != nil {
		call = &node{op: opCall, operand: tokens[1].operand, bytes: tokens[1].bytes, args: []*node{i32(0)}}
	} else if tokens := l.accept(instruction{opI64Const, 16}, instruction{opI64ShrU, 0}, instruction{opI32WrapI64, 0}, instruction{opLocalSet, localPlace},
		instruction{opI32Const, 0}, instruction{opLocalGet, localPlace}, instruction{opCallTable, 0}); tokens != nil {
		index := wrap(plain(opI64ShrU, l.pop(1)[0], i64(16)))
		call = &node{op: opCallTable, operand: -1, bytes: tokens[6].bytes, args: []*node{i32(0), index}}
	}
	l.require(call == nil || l.acceptStackReload())
	return call
}

func (l *lifter) readCall(b, next *block, returnAddress int64) {
	call := l.acceptCallee()
	l.require(call != nil && l.pointer == returnLength && l.accept(instruction{opBrIf, anything}) != nil)
	if l.failed {
		return
	}
	b.add(tree(opI64Store, 0, tree(opFrame, 0), i64(returnAddress)), tree(opGlobalSet, StackPointer, tree(opFrame, 0)))
	name := l.program.names[call.operand]
	if neverReturns(name) {
		b.add(plain(opDrop, call), jump(l.unwind))
		b.cold = !slices.ContainsFunc(b.statements, func(s *node) bool { return s.target != nil && !s.target.cold })
		return
	}
	l.require(next != nil)
	if l.failed {
		return
	}
	b.add(jumpIf(call, l.unwind), jump(next))
	next.entered = true
	// A recovered panic goes on at this call, which Go gives a segment of its own.
	b.entered = b.entered || name == "runtime.deferreturn"
}

// readIf reads a conditional jump, or a conditional call that never returns.
func (l *lifter) readIf(b *block, depth int64) {
	condition := l.pop(1)[0]
	l.statement(b)
	body := &block{place: b.first}
	l.readBlock(body, nil, depth)
	l.pointer = returnLength
	switch s := body.statements; {
	case len(s) == 1 && s[0].op == opBr:
		b.add(jumpIf(condition, s[0].target))
	case body.cold && len(s) == 4 && l.program.names[s[2].args[0].operand] == "runtime.sigpanic":
		// Nil checks are many, and differ only in their return address.
		address := s[0].args[1]
		if l.nilled == nil {
			l.nilled, s[0].args[1] = body, get(l.newLocal(typeI64))
			body.statements = slices.Insert(s, 0, loadFrame())
		}
		b.add(set(l.nilled.statements[1].args[1].operand, address), jumpIf(condition, l.nilled))
	default:
		l.require(body.cold)
		b.add(jumpIf(condition, body))
	}
}
