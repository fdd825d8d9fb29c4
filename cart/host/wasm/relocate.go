package wasm

import (
	"bytes"
	"slices"
)

// PageSize is the unit in which a module's memory grows.
const PageSize = 64 << 10

// Margin is how far past the end of its memory a relocated module can reach,
// as only the address of an access is checked, and not a small offset from it.
const Margin = 64 << 10

// Window is the part of another module's memory that a cart is moved into. It
// is followed by Margin bytes that nothing else uses.
type Window struct{ Address, Size int }

// Relocated is a module that lives in a window.
type Relocated struct {
	Code []byte
	// MemorySize is the size that its memory starts with, and Data what is in it.
	// The host writes these, so it can start the module afresh at any time.
	MemorySize int
	Data       []Segment
	// The indices of two more exported globals. SizeGlobal is the size of the
	// module's memory in bytes, which must never be set above the window's.
	// HeapGlobal is the address above which goroutines have their stacks.
	SizeGlobal, HeapGlobal int
}

// Segment is a part of a module's memory as it starts.
type Segment struct {
	Address int
	Bytes   []byte
}

// Relocate moves an instrumented module into a window of the memory that it then
// imports as vole.memory. The module sees its own addresses as before, and an
// access outside its own memory traps as before.
//
// A browser's stack is also small, so a function that is called far down a
// goroutine's stack first unwinds the browser's. Go's functions resume from the
// goroutine's stack when they return, as they do after a switch of goroutines.
func Relocate(instrumented Module, window Window) (Relocated, error) {
	first := instrumented.Globals + addedGlobals
	m := relocation{module: module{globals: first, imports: instrumented.Imports}, window: window}
	m.out.SizeGlobal, m.out.HeapGlobal, m.anchor = first, first+1, first+2
	code, err := rewriteSections(instrumented.Code, m.rewrite)
	m.out.Code = code
	return m.out, err
}

type relocation struct {
	module
	window Window
	anchor int // the global that holds a stack pointer at which the engine's stack was empty
	out    Relocated
}

// The functions that a relocated module gains. Each is safe with any arguments.
const (
	copyHelper = iota
	fillHelper
	growHelper
	unwindHelper
	helpers
)

var helperTypes = [helpers]Signature{
	copyHelper: {I32 + I32 + I32, ""}, fillHelper: {I32 + I32 + I32, ""}, growHelper: {I32, I32}, unwindHelper: {I32 + I32, I32},
}

func (m *relocation) rewrite(id byte, r *reader) []byte {
	section := r.rest
	var added []byte
	switch id {
	case sectionType:
		r.each(maxTypes, func(int) { m.readType(r) })
		for _, t := range helperTypes {
			added = appendSized(appendSized(append(added, 0x60), []byte(t.Parameters)), []byte(t.Results))
		}
		return extend(section, helpers, added)
	case sectionFunction:
		r.each(maxFunctions, func(int) { m.functions = append(m.functions, m.typeIndex(r)) })
		for helper := range helpers {
			added = appendNumber(added, len(m.types)+helper)
		}
		return extend(section, helpers, added)
	case sectionMemory:
		r.each(1, func(int) {
			pages := r.limits()
			r.require(pages <= m.window.Size/PageSize, "a memory over the limit")
			m.out.MemorySize = pages * PageSize
		})
		return []byte{0}
	case sectionCode:
		out := appendNumber(make([]byte, 0, 3*len(r.rest)), len(m.functions)+helpers)
		r.each(len(m.functions), func(i int) { out = appendSized(out, m.relocateFunction(r.part(), i)) })
		return m.appendHelpers(out)
	case sectionData:
		r.each(maxSegments, func(int) {
			address, data := r.segmentStart(), r.sized()
			r.require(address >= 0 && address <= int64(m.out.MemorySize-len(data)), "data outside its memory")
			m.out.Data = append(m.out.Data, Segment{int(address), data})
		})
		return []byte{0}
	}
	r.take(len(section))
	switch id {
	case sectionImport:
		return extend(section, 1, append([]byte("\x04vole\x06memory"), kindMemory, 0, 0))
	case sectionGlobal:
		return extend(section, 3, []byte(addedGlobal+addedGlobal+addedGlobal))
	case sectionExport:
		return extend(section, 2, appendGlobalExport(appendGlobalExport(nil, m.out.SizeGlobal), m.out.HeapGlobal))
	}
	return section
}

// extend returns a section that is a list, with so many entries added to its end.
func extend(section []byte, count int, entries []byte) []byte {
	r := reader{section, new(error)}
	total := r.number() + count
	return slices.Concat(appendNumber(nil, total), r.rest, entries)
}

// Each function gains a variable for an address, and one of each type for a value that is being stored.
const addedLocals = "\x02\x7F" + "\x01\x7E" + "\x01\x7D" + "\x01\x7C"

// storedTypes is the type of the value that each store instruction takes.
var storedTypes = [...]byte{typeI32, typeI64, typeF32, typeF64, typeI32, typeI32, typeI64, typeI64, typeI64}

// stackCheck is how a Go function that may grow its stack reads g.stackguard0.
// Only such a function is sure to have callers that can be unwound.
var stackCheck = []byte{opGlobalGet, 2, opI32WrapI64, opFirstLoad, 2, 16}

// relocateFunction returns a function's body, in a buffer that the next call reuses.
func (m *relocation) relocateFunction(r *reader, index int) []byte {
	start := r.rest
	address := len(m.signature(index).Parameters) + r.locals()
	out := append(m.copied[:0], extend(r.since(start), len(addedLocals)/2, []byte(addedLocals))...)
	if m.isGoFunction(index) && bytes.Contains(r.rest, stackCheck) {
		out = m.appendDepthCheck(out, index)
	}
	check := m.appendAddressCheck(nil, address)
	unchanged := r.rest // from the last instruction that was replaced
	for r.more() {
		before := r.since(unchanged)
		in := m.instruction(r)
		bulk := in.op == opPrefix && in.operand >= opMemoryCopy
		if !bulk && (in.op < opFirstLoad || in.op > opMemoryGrow) {
			continue
		}
		out, unchanged = append(out, before...), r.rest
		switch {
		case bulk:
			out = m.appendHelperCall(out, copyHelper+int(in.operand)-opMemoryCopy)
		case in.op == opMemoryGrow:
			out = m.appendHelperCall(out, growHelper)
		case in.op == opMemorySize:
			out = m.appendPageCount(out)
		default:
			out = m.appendAccess(out, in, check, address)
		}
	}
	m.copied = append(out, unchanged...)
	return m.copied
}

// appendAddressCheck appends code that replaces the address on top of the stack
// by the highest there is, unless it is in the module's memory. The engine adds
// the window's address without wrapping round, so it then traps.
func (m *relocation) appendAddressCheck(code []byte, local int) []byte {
	code = append(appendNumber(append(code, opLocalTee), local), opI32Const, 0x7F)
	code = appendNumber(append(code, opLocalGet), local)
	return append(code, opGlobalGet, byte(m.out.SizeGlobal), opI32LtU, opSelect)
}

// appendAccess appends a load or a store, given the first of the function's added variables.
func (m *relocation) appendAccess(code []byte, in instruction, check []byte, firstLocal int) []byte {
	value, offset := 0, int(in.operand)
	if in.op >= opFirstStore {
		value = firstLocal + 1 + int(typeI32-storedTypes[in.op-opFirstStore])
		code = appendNumber(append(code, opLocalSet), value)
	}
	if offset > Margin-8 {
		code, offset = append(appendConstant(code, offset), opI32Add), 0
	}
	code = append(code, check...)
	if in.op >= opFirstStore {
		code = appendNumber(append(code, opLocalGet), value)
	}
	return appendNumber(append(code, in.op, 0), m.window.Address+offset)
}

func (m *relocation) appendPageCount(code []byte) []byte {
	return append(code, opGlobalGet, byte(m.out.SizeGlobal), opI32Const, 16, opI32ShrU)
}

func (m *relocation) appendHelperCall(code []byte, helper int) []byte {
	return appendNumber(append(code, opCall), len(m.imports)+len(m.functions)+helper)
}

// What is known of Go's port to WebAssembly.
const (
	// StackPointer is the index of the global that points into the goroutine's stack.
	StackPointer = 0
	// A program counter is (FirstFunction+function)<<16 | block.
	FirstFunction = 0x1000
)

// stackSpan is how many bytes of a goroutine's stack can be on the engine's as well.
const stackSpan = 16 << 10

// appendDepthCheck appends code that unwinds the engine's stack if the stack pointer is far from the anchor.
func (m *relocation) appendDepthCheck(code []byte, function int) []byte {
	code = append(code, opGlobalGet, byte(m.anchor), opGlobalGet, StackPointer, opI32Sub)
	code = append(appendConstant(code, stackSpan), opI32GtU, opIf, noResult, opLocalGet, 0)
	code = m.appendHelperCall(appendConstant(code, FirstFunction+function), unwindHelper)
	return append(code, opIf, noResult, opI32Const, 1, opReturn, opEnd, opEnd)
}

func (m *relocation) appendHelpers(code []byte) []byte {
	size := byte(m.out.SizeGlobal)
	// place traps unless the range at an argument, as long as the third, is in memory. It gives its place in the window.
	place := func(argument byte) []byte {
		return slices.Concat(
			[]byte{opLocalGet, argument, opGlobalGet, size, opI32GtU},
			[]byte{opLocalGet, 2, opGlobalGet, size, opLocalGet, argument, opI32Sub, opI32GtU},
			[]byte{opI32Or, opIf, noResult, opUnreachable, opEnd},
			appendConstant([]byte{opLocalGet, argument}, m.window.Address), []byte{opI32Add})
	}
	bodies := [helpers][]byte{
		copyHelper: slices.Concat(place(0), place(1), []byte{opLocalGet, 2, opPrefix, opMemoryCopy, 0, 0}),
		fillHelper: slices.Concat(place(0), []byte{opLocalGet, 1, opLocalGet, 2, opPrefix, opMemoryFill, 0}),
		growHelper: slices.Concat(
			m.appendPageCount(appendConstant([]byte{opLocalGet, 0}, m.window.Size/PageSize)),
			[]byte{opI32Sub, opI32GtU, opIf, noResult, opI32Const, 0x7F, opReturn, opEnd},
			m.appendPageCount(nil),
			[]byte{opGlobalGet, size, opLocalGet, 0, opI32Const, 16, opI32Shl, opI32Add, opGlobalSet, size}),
		// It takes a block and a function. If that is the start of the function, on a
		// goroutine, it leaves the program counter where Go resumes from, and returns 1.
		unwindHelper: slices.Concat(
			[]byte{opLocalGet, 0, opGlobalGet, StackPointer, opGlobalGet, byte(m.out.HeapGlobal), opI32LeU, opI32Or},
			[]byte{opIf, noResult, opI32Const, 0, opReturn, opEnd},
			appendConstant([]byte{opGlobalGet, StackPointer}, stackSpan/2), []byte{opI32Add, opGlobalSet, byte(m.anchor)},
			m.appendAddressCheck([]byte{opGlobalGet, StackPointer, opI32Const, 8, opI32Sub}, 0),
			appendNumber([]byte{opLocalGet, 1, opI64ExtendU, opI64Const, 16, opI64Shl, opI64Store, 0}, m.window.Address),
			[]byte{opI32Const, 1}),
	}
	for _, body := range bodies {
		code = appendSized(code, slices.Concat([]byte{0}, body, []byte{opEnd}))
	}
	return code
}
