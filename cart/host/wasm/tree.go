package wasm

// Two more opcodes, which stand only in trees.
const (
	opFrame    = 0xE0 // the address that is operand bytes above the frame's base
	opSequence = 0xE1 // its arguments, one after another
)

// What Go keeps in a function's first locals.
const (
	localPlace = 0 // the low half of the program counter
	localFrame = 1
)

const returnLength = 8 // of a return address

// A node is an instruction with the instructions that compute its arguments.
type node struct {
	op      byte
	operand int64 // a constant, an index, or the offset of a load or a store
	args    []*node
	bytes   []byte // the instruction as Go wrote it, if that is to be kept
	target  *block // of opBr and opBrIf
	base    *base  // of a load or a store
}

func tree(op byte, operand int64, args ...*node) *node {
	return &node{op: op, operand: operand, args: args}
}

func plain(op byte, args ...*node) *node { return tree(op, 0, args...) }

func get(local int64) *node { return tree(opLocalGet, local) }

func set(local int64, value *node) *node { return tree(opLocalSet, local, value) }

func i32(n int64) *node { return tree(opI32Const, n) }

func i64(n int64) *node { return tree(opI64Const, n) }

// mark notes the low half of the program counter. Only a poll reads it, so it costs nothing until then.
func mark(place int64) *node { return set(localPlace, i32(place)) }

func jump(target *block) *node { return &node{op: opBr, target: target} }

func jumpIf(condition *node, target *block) *node {
	return &node{op: opBrIf, args: []*node{condition}, target: target}
}

// wrap returns the low half of a 64-bit value, which is how Go makes an address of a pointer.
func wrap(n *node) *node {
	switch {
	case n.op == opI64Const:
		return i32(int64(int32(n.operand)))
	case n.op == opI64ExtendU:
		return n.args[0]
	case n.op == opI64Add && n.args[1].op == opI64Const && n.args[0].op == opI64ExtendU && n.args[0].args[0].op == opFrame:
		return tree(opFrame, n.args[0].args[0].operand+n.args[1].operand)
	}
	return plain(opI32WrapI64, n)
}

// isZero tests a 64-bit value, which Go often has only just made of a condition.
func isZero(n *node) *node {
	if n.op == opI64ExtendU {
		return plain(opI32Eqz, n.args[0])
	}
	return plain(opI64Eqz, n)
}

// not returns the opposite of a condition, if it can as one comparison, which wazero joins with a branch.
func not(n *node) *node {
	// Each width has eq, ne, lt_s, lt_u, gt_s, gt_u, le_s, le_u, ge_s and ge_u, in that order.
	opposite := [...]byte{1, 0, 8, 9, 6, 7, 4, 5, 2, 3}
	switch {
	case n.op == opI32Eqz:
		return n.args[0]
	case n.op == opI64Eqz:
		return plain(opI64Ne, n.args[0], i64(0))
	case n.op >= opI32Eq && n.op <= opI32GeU:
		return plain(opI32Eq+opposite[n.op-opI32Eq], n.args...)
	case n.op >= opI64Eq && n.op <= opI64GeU:
		return plain(opI64Eq+opposite[n.op-opI64Eq], n.args...)
	}
	return plain(opI32Eqz, n)
}

// arity returns how many arguments an arithmetic instruction takes.
func arity(op byte) int {
	switch {
	case op == opI32Eqz, op == opI64Eqz, op >= opI32WrapI64, // tests for zero, and conversions
		op >= 0x67 && op <= 0x69, op >= 0x79 && op <= 0x7B, // counting bits
		op >= 0x8B && op <= 0x91, op >= 0x99 && op <= 0x9F: // abs to sqrt
		return 1
	}
	return 2
}

func (n *node) accessesMemory() bool { return n.op >= opFirstLoad && n.op <= opLastStore }

func (n *node) isStore() bool { return n.op >= opFirstStore && n.op <= opLastStore }

// end returns how far beyond its address a load or a store reaches.
func (n *node) end() int64 { return n.operand + 1<<widthShifts[n.op-opFirstLoad] }

// widthShifts has the width of each load and then of each store, as a power of two.
var widthShifts = [...]byte{2, 3, 2, 3, 0, 0, 1, 1, 0, 0, 1, 1, 2, 2, 2, 3, 2, 3, 0, 1, 0, 1, 2}

// walk visits a tree in the order in which it runs.
func (n *node) walk(visit func(*node)) {
	for _, arg := range n.args {
		arg.walk(visit)
	}
	visit(n)
}

// appendTo appends the code of a tree that has no jumps.
func (n *node) appendTo(code []byte) []byte {
	for _, arg := range n.args {
		code = arg.appendTo(code)
	}
	switch op := n.op; {
	case n.bytes != nil:
		return append(code, n.bytes...)
	case op == opSequence:
		return code
	case op == opFrame && n.operand == 0:
		return append(code, opLocalGet, localFrame)
	case op == opFrame:
		return plain(opI32Add, get(localFrame), i32(n.operand)).appendTo(code)
	case op == opI32Const, op == opI64Const:
		return appendSigned(append(code, op), n.operand)
	case n.accessesMemory():
		return appendNumber(append(code, op, widthShifts[op-opFirstLoad]), int(n.operand))
	case op >= opLocalGet && op <= opGlobalSet:
		return appendNumber(append(code, op), int(n.operand))
	}
	return append(code, n.op)
}

// appendSigned appends a signed LEB128 number.
func appendSigned(code []byte, n int64) []byte {
	for ; n < -0x40 || n >= 0x40; n >>= 7 {
		code = append(code, byte(n)|0x80)
	}
	return append(code, byte(n)&0x7F)
}

// A block is a row of statements that is entered only at the top. Any of them
// can be a conditional jump, and the last is a jump or a return.
type block struct {
	statements []*node
	// Go's switch leads here for the values of localPlace from first to last.
	first, last int64
	// place is the one of those that a poll in the block reports. It is the last, as
	// the earlier ones tend to be of small inlined functions; or 0 before a prologue.
	place   int64
	entered bool // other than by a direct jump: by a goroutine that resumes, or into the middle of a loop
	cold    bool // it ends in a call that never returns
	placing
}

func (b *block) add(statements ...*node) { b.statements = append(b.statements, statements...) }

// A function is a Go function as basic blocks.
type function struct {
	locals      []byte   // the type of each, the parameter among them
	blocks      []*block // the first is the entry
	entered     []*block // in the order of their program counters
	body        []*part
	temporaries []int64
	unwind      *block // returns 1, as every caller does when its goroutine is switched
	nilled      *block // panics for all the function's nil checks
}

// newLocal adds a local, and returns its index.
func (f *function) newLocal(valueType byte) int64 {
	f.locals = append(f.locals, valueType)
	return int64(len(f.locals) - 1)
}
