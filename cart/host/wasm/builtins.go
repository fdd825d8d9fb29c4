package wasm

import "slices"

// This file has faster code for what Go leaves to its runtime or to WebAssembly's
// bulk instructions. wazero calls out of the module for memory.copy, and does so
// in a loop for memory.fill, which for a few words costs far more than the work.

const (
	word = 8
	// longestUnrolled is the most bytes that are copied or cleared by plain loads and stores.
	longestUnrolled = 128
	// sparePages lie at the end of memory, unknown to Go. See addresses.go.
	sparePages = 1
)

// temporary returns the n-th of the locals that keep a value within one statement.
func (f *function) temporary(n int) int64 {
	for len(f.temporaries) <= n {
		f.temporaries = append(f.temporaries, f.newLocal(typeI64))
	}
	return f.temporaries[n]
}

// divide stands for runtime.wasmDiv. WebAssembly traps where the least integer
// is divided by -1, and Go doesn't, so -x is divided by 1 instead.
func (f *function) divide(dividend, divisor *node) *node {
	if divisor.op == opI64Const && divisor.operand != -1 {
		return plain(opI64DivS, dividend, divisor)
	}
	x, y := f.temporary(0), f.temporary(1)
	choose := func(special, usual *node) *node {
		return plain(opSelect, special, usual, plain(opI64Eq, get(y), i64(-1)))
	}
	return plain(opSequence, set(x, plain(opSequence, dividend, set(y, divisor))),
		plain(opI64DivS, choose(plain(opI64Sub, i64(0), get(x)), get(x)), choose(i64(1), get(y))))
}

// An address makes a new tree for the same address each time that it is called.
type address func() *node

// unroll returns the loads and the stores that copy length bytes, or with no source clear them.
// All loads have to run before any store, as the two ranges can overlap.
func (f *function) unroll(target, source address, length int64, firstTemporary int) (loads, stores []*node) {
	width, load, store := int64(word), byte(opI64Load), byte(opI64Store)
	if length < word { // it is then 1, 2 or 4
		shift := byte(length / 2)
		width, load, store = length, opI64Load8U+2*shift, opI64Store8+shift
	}
	// Going down from the end lets the first bounds check serve the rest.
	for end := length; end > 0; end -= width {
		offset, value := max(end-width, 0), i64(0)
		if source != nil {
			value = get(f.temporary(firstTemporary + len(loads)))
			loads = append(loads, set(value.operand, tree(load, offset, source())))
		}
		stores = append(stores, tree(store, offset, target(), value))
	}
	return loads, stores
}

// bulk returns the statements for a memory.copy or a memory.fill.
func (f *function) bulk(n *node) (statements []*node) {
	to, from, length := n.args[0], n.args[1], n.args[2]
	clears := n.operand == opMemoryFill && from.op == opI32Const && from.operand == 0
	if length.op != opI32Const || length.operand < word || length.operand > longestUnrolled || n.operand == opMemoryFill && !clears {
		return []*node{n}
	}
	computeOnce := func(n *node, temporary int) address {
		switch {
		case n.op == opFrame, n.op == opI32Const:
			return func() *node { return tree(n.op, n.operand) }
		case n.op == opI32WrapI64 && n.args[0].op == opLocalGet:
			return func() *node { return wrap(get(n.args[0].operand)) }
		}
		local := f.temporary(temporary)
		statements = append(statements, set(local, plain(opI64ExtendU, n)))
		return func() *node { return wrap(get(local)) }
	}
	// The first two temporaries are for divide, which an address can hold.
	target, source := computeOnce(to, 2), computeOnce(from, 3)
	if clears {
		source = nil
	}
	loads, stores := f.unroll(target, source, length.operand, 4)
	return append(append(statements, loads...), stores...)
}

// builtinBody returns a new body for a function that the runtime has in assembly, or nil.
func builtinBody(name string, old []byte) []byte {
	switch name {
	case "runtime.currentMemory":
		return hideSparePages(&node{bytes: []byte{opMemorySize, 0}})
	case "runtime.growMemory":
		return hideSparePages(&node{bytes: []byte{opMemoryGrow, 0}, args: []*node{argument(0)}})
	case "runtime.memmove":
		return shortBulk(true)
	case "runtime.memclrNoHeapPointers":
		return shortBulk(false)
	case "memeqbody":
		return equalByWords(old)
	}
	return nil
}

func (f *function) assemble(statements ...*node) []byte {
	return append(plain(opSequence, statements...).appendTo(f.declareLocals()), opEnd)
}

func when(condition *node, statements ...*node) *node {
	return plain(opSequence, &node{args: []*node{condition}, bytes: []byte{opIf, noResult}}, plain(opEnd, statements...))
}

// goReturn returns from a Go function that has no frame.
func goReturn() *node {
	pop := tree(opGlobalSet, StackPointer, plain(opI32Add, tree(opGlobalGet, StackPointer), i32(returnLength)))
	return plain(opSequence, pop, plain(opReturn, i32(0)))
}

// argument returns the low half of an argument of a Go function that has no frame.
func argument(i int64) *node {
	return tree(opI32Load, returnLength+word*i, tree(opGlobalGet, StackPointer))
}

// hideSparePages returns a function whose result, which comes after its arguments, is a size of memory.
func hideSparePages(size *node) []byte {
	f, result := function{locals: []byte{typeI32}}, returnLength+word*int64(len(size.args))
	return f.assemble(tree(opI32Store, result, tree(opGlobalGet, StackPointer), plain(opI32Sub, size, i32(sparePages))), goReturn())
}

// shortBulk is memmove(to, from, length), or memclr(to, length). It does a
// short range as two halves that overlap, of the next power of two bytes each.
func shortBulk(copies bool) []byte {
	f := function{locals: []byte{typeI32}}
	local := func() address {
		index := f.newLocal(typeI32)
		return func() *node { return get(index) }
	}
	assign := func(variable address, value *node) *node { return set(variable().operand, value) }
	length, to, toTail := local(), local(), local()
	var from, fromTail address
	code := []*node{assign(length, argument(1)), assign(to, argument(0))}
	long := &node{bytes: []byte{opPrefix, opMemoryFill, 0}, args: []*node{to(), i32(0), length()}}
	if copies {
		from, fromTail = local(), local()
		code = []*node{assign(length, argument(2)), assign(from, argument(1)), assign(to, argument(0))}
		long = &node{bytes: []byte{opPrefix, opMemoryCopy, 0, 0}, args: []*node{to(), from(), length()}}
	}
	for _, half := range []int64{8, 16, 32, 1, 2, 4, longestUnrolled / 2} {
		beyondHalf := plain(opI32Sub, length(), i32(half))
		short := []*node{assign(toTail, plain(opI32Add, to(), beyondHalf))}
		if copies {
			short = append(short, assign(fromTail, plain(opI32Add, from(), beyondHalf)))
		}
		loads, stores := f.unroll(to, from, half, 0)
		tailLoads, tailStores := f.unroll(toTail, fromTail, half, len(loads))
		short = slices.Concat(short, loads, tailLoads, stores, tailStores, []*node{goReturn()})
		code = append(code, when(plain(opI32LeU, beyondHalf, i32(half)), short...))
	}
	return f.assemble(append(code, long, goReturn())...)
}

// equalByWords puts a loop over whole words before memeqbody(a, b, length), which goes byte by byte.
func equalByWords(old []byte) []byte {
	const a, b, length = 0, 1, 2
	if len(old) == 0 || old[0] != 0 { // it has no locals
		return nil
	}
	add := func(local, n int64) *node { return set(local, plain(opI64Add, get(local), i64(n))) }
	differ := plain(opI64Ne, tree(opI64Load, 0, wrap(get(a))), tree(opI64Load, 0, wrap(get(b))))
	// Go's own code returns at once if the two are the same, whatever they point to.
	more := plain(opI32And, plain(opI64GeU, get(length), i64(word)), plain(opI64Ne, get(a), get(b)))
	step := when(more, when(differ, plain(opReturn, i64(0))), add(a, word), add(b, word), add(length, -word), &node{bytes: []byte{opBr, 1}})
	return slices.Concat(step.appendTo([]byte{0, opLoop, noResult}), []byte{opEnd}, old[1:])
}
