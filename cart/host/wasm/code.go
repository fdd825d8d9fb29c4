package wasm

// Opcodes.
const (
	opUnreachable = 0x00
	opBlock       = 0x02
	opLoop        = 0x03
	opIf          = 0x04
	opElse        = 0x05
	opEnd         = 0x0B
	opBr          = 0x0C
	opBrIf        = 0x0D
	opBrTable     = 0x0E
	opReturn      = 0x0F
	opCall        = 0x10
	opCallTable   = 0x11
	opDrop        = 0x1A
	opSelect      = 0x1B
	opLocalGet    = 0x20
	opLocalSet    = 0x21
	opLocalTee    = 0x22
	opGlobalGet   = 0x23
	opGlobalSet   = 0x24
	opFirstLoad   = 0x28
	opFirstStore  = 0x36
	opI64Store    = 0x37
	opLastStore   = 0x3E
	opMemorySize  = 0x3F
	opMemoryGrow  = 0x40
	opI32Const    = 0x41
	opI64Const    = 0x42
	opF32Const    = 0x43
	opF64Const    = 0x44
	opFirstPlain  = 0x45 // arithmetic, with no immediates
	opI32Eq       = 0x46
	opI32LtS      = 0x48
	opI32LtU      = 0x49
	opI32GtU      = 0x4B
	opI32LeU      = 0x4D
	opI32Add      = 0x6A
	opI32Sub      = 0x6B
	opI32Or       = 0x72
	opI32Shl      = 0x74
	opI32ShrU     = 0x76
	opI64Shl      = 0x86
	opI32WrapI64  = 0xA7
	opI64ExtendU  = 0xAD
	opLastPlain   = 0xC4
	opPrefix      = 0xFC

	// After opPrefix.
	opLastConvert = 7
	opMemoryCopy  = 10
	opMemoryFill  = 11

	noResult = 0x40
)

// One count of the countdown pays for up to this many bytes of code, or of
// memory copied, so the time between two polls has a bound.
const (
	unitShift = 12
	unit      = 1 << unitShift
)

// An instruction is what the rewriting needs to know of one.
type instruction struct {
	op      byte
	operand int64 // the first immediate, or a load's or store's offset; after opPrefix, the rest of the opcode
}

// instruction reads one instruction. It refuses the forms to which later versions
// of WebAssembly give more immediates: an engine would split the bytes after one
// differently, and so run instructions that the rewriting never saw.
func (m *module) instruction(r *reader) instruction {
	in := instruction{op: r.byte()}
	switch op := in.op; {
	case op >= opFirstPlain && op <= opLastPlain, op < opBlock, op == opElse, op == opEnd, op == opReturn, op == opDrop, op == opSelect:
	case op >= opLocalGet && op <= opLocalTee, op == opBr, op == opBrIf, op == opCall, op == opMemorySize, op == opMemoryGrow:
		in.operand = int64(r.number())
	case op == opI32Const || op == opI64Const:
		in.operand = r.signed()
	case op >= opFirstLoad && op <= opLastStore:
		r.require(r.number() <= 3, "an unusual alignment")
		in.operand = int64(r.number())
	case op == opCallTable:
		r.number()
		r.number()
	case op == opGlobalGet || op == opGlobalSet:
		r.require(r.number() < m.globals, "a global out of range") // or it could wind the countdown up itself
	case op >= opBlock && op <= opIf:
		in.operand = r.signed()
		r.require(in.operand >= typeF64-0x80 || in.operand == noResult-0x80, "a block of an unusual type")
	case op == opBrTable:
		r.each(maxBody, func(int) { r.number() })
		r.number()
	case op == opF32Const:
		r.take(4)
	case op == opF64Const:
		r.take(8)
	case op == opPrefix:
		switch in.operand = int64(r.number()); in.operand {
		case opMemoryCopy:
			r.require(r.byte()|r.byte() == 0, "a second memory")
		case opMemoryFill:
			r.require(r.byte() == 0, "a second memory")
		default:
			r.require(in.operand <= opLastConvert, "an instruction that Go doesn't write")
		}
	default:
		r.require(false, "an instruction that Go doesn't write")
	}
	return in
}

// locals reads a function's list of variables, and returns how many there are.
func (r *reader) locals() (locals int) {
	r.each(maxLocals, func(int) {
		locals += r.number()
		r.valueType()
	})
	r.require(locals <= maxLocals, "a function with too many variables")
	return locals
}

func (m *module) rewriteCode(r *reader) []byte {
	r.require(m.poll >= 0, "no import of vole.poll")
	out := appendNumber(make([]byte, 0, len(r.rest)+len(r.rest)/8), len(m.functions))
	count := r.each(len(m.functions), func(i int) { out = appendSized(out, m.rewriteFunction(r.part(), i)) })
	r.require(count == len(m.functions), "a function with no code")
	return out
}

// rewriteFunction returns a function's body, in a buffer that the next call reuses.
func (m *module) rewriteFunction(r *reader, index int) []byte {
	r.require(len(r.rest) <= maxBody, "a function of over 4 MiB")
	start := r.rest
	r.locals()
	out := append(m.copied[:0], r.since(start)...)

	count := m.appendCount(nil, index, appendConstant(nil, 1+len(r.rest)/unit))
	entered := false // whether every way into the function has been counted
	var previous instruction
	for r.more() {
		start := r.rest
		in := m.instruction(r)
		// A Go function opens with the loop that all its jumps go through, so one count serves both.
		if !entered && in.op != opBlock && (in.op < opLocalGet || in.op > opGlobalSet) {
			entered = true
			if in.op != opLoop {
				out = append(out, count...)
			}
		}
		small := previous.op == opI32Const && previous.operand >= 0 && previous.operand <= 64
		if in.op == opPrefix && in.operand >= opMemoryCopy && !small {
			out = m.appendBulkCount(out, index)
		}
		out = append(out, r.since(start)...)
		if in.op == opLoop {
			out = append(out, count...)
		}
		previous = in
	}
	m.copied = out
	return out
}

// appendCount appends code that takes an amount off the countdown, and polls if it has run out.
func (m *module) appendCount(code []byte, function int, amount []byte) []byte {
	countdown := byte(m.globals)
	code = append(append(code, opGlobalGet, countdown), amount...)
	code = append(code, opI32Sub, opGlobalSet, countdown, opGlobalGet, countdown, opI32Const, 0, opI32LtS, opIf, noResult)
	code = appendConstant(code, function)
	if m.isGoFunction(function) {
		code = append(code, opLocalGet, 0)
	} else {
		code = appendConstant(code, 0)
	}
	return append(appendNumber(append(code, opCall), m.poll), opEnd)
}

// appendBulkCount counts the length on top of the stack, and leaves it there.
func (m *module) appendBulkCount(code []byte, function int) []byte {
	length := byte(m.globals + 1)
	code = append(code, opGlobalSet, length, opGlobalGet, length)
	return m.appendCount(code, function, []byte{opGlobalGet, length, opI32Const, unitShift, opI32ShrU})
}
