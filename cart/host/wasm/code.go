package wasm

// Opcodes.
const (
	opUnreachable = 0x00
	opNop         = 0x01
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
	opI32Load     = 0x28
	opI64Load     = 0x29
	opI32Load8U   = 0x2D
	opI64Load8U   = 0x31
	opFirstStore  = 0x36
	opI32Store    = 0x36
	opI64Store    = 0x37
	opI64Store8   = 0x3C
	opLastStore   = 0x3E
	opMemorySize  = 0x3F
	opMemoryGrow  = 0x40
	opI32Const    = 0x41
	opI64Const    = 0x42
	opF32Const    = 0x43
	opF64Const    = 0x44
	opFirstPlain  = 0x45 // arithmetic, with no immediates
	opI32Eqz      = 0x45
	opI32Eq       = 0x46
	opI32LtS      = 0x48
	opI32LtU      = 0x49
	opI32GtU      = 0x4B
	opI32LeU      = 0x4D
	opI32GeS      = 0x4E
	opI32GeU      = 0x4F
	opI64Eqz      = 0x50
	opI64Eq       = 0x51
	opI64Ne       = 0x52
	opI64GeU      = 0x5A
	opI32Add      = 0x6A
	opI32Sub      = 0x6B
	opI32And      = 0x71
	opI32Or       = 0x72
	opI32Shl      = 0x74
	opI32ShrU     = 0x76
	opI64Add      = 0x7C
	opI64Sub      = 0x7D
	opI64DivS     = 0x7F
	opI64Shl      = 0x86
	opI64ShrU     = 0x88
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
		in.operand = int64(r.number())
		r.require(in.operand < int64(m.globals), "a global out of range") // or it could wind the countdown up itself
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
		in.operand = int64(r.number())
		switch in.operand {
		case opMemoryCopy:
			r.require(string(r.take(2)) == "\x00\x00", "a second memory")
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

// tableTargets returns the depths that a br_table instruction jumps to, its default last.
func tableTargets(brTable []byte) (depths []int) {
	r := reader{brTable[1:], new(error)}
	for r.number(); r.more(); {
		depths = append(depths, r.number())
	}
	return depths
}
