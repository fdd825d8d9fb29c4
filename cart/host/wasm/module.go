package wasm

import (
	"errors"
	"slices"
	"strconv"
)

// Sections, in the order in which they come.
const (
	sectionCustom = iota
	sectionType
	sectionImport
	sectionFunction
	sectionTable
	sectionMemory
	sectionGlobal
	sectionExport
	_ // start
	sectionElement
	sectionCode
	sectionData
)

// Limits, all far above what the Go toolchain writes.
const (
	maxTypes     = 256
	maxValues    = 32 // parameters or results
	maxImports   = 128
	maxExports   = 64
	maxGlobals   = 64
	maxFunctions = 1 << 18
	maxSegments  = 1 << 18
	maxLocals    = 256
	maxBody      = 4 << 20
)

const (
	header      = "\x00asm\x01\x00\x00\x00"
	typeI32     = 0x7F
	kindFunc    = 0
	kindGlobal  = 3
	addedGlobal = "\x7F\x01\x41\x00\x0B" // a mutable i32 that starts at 0
)

// Module is a rewritten module.
type Module struct {
	Code []byte
	// Globals is the number of the module's own globals. Each is exported under
	// GlobalName of its index, and so is the countdown, which comes after them.
	Globals int
}

// GlobalName returns the name under which a global is exported.
func GlobalName(index int) string { return "vole_global_" + strconv.Itoa(index) }

// module is what has been learnt from the sections so far.
type module struct {
	goTypes   []bool // for each type, whether it is a Go function's: (block i32) -> i32
	functions []int  // the type of each function that the module defines
	poll      int    // the index of the import vole.poll
	globals   int
	copied    []byte // buffers for one function
	steps     []step
}

// Instrument exports a module's globals, and makes every loop and call count
// down a new one. Below zero they call the import vole.poll, whose job it is to
// wind the countdown up again. Poll's arguments are the index of the function,
// not counting imports, and the Go basic block that it is about to run.
func Instrument(code []byte) (Module, error) {
	m := module{poll: -1}
	out, err := rewriteSections(code, m.rewrite)
	return Module{out, m.globals}, err
}

// rewriteSections passes each section through rewrite, and drops names and other custom sections.
func rewriteSections(code []byte, rewrite func(id byte, section *reader) []byte) (out []byte, err error) {
	r := &reader{code, &err}
	if string(r.take(len(header))) != header {
		return nil, errors.New("it isn't WebAssembly")
	}
	out = append(make([]byte, 0, len(code)+len(code)/8), header...)
	for last := byte(0); r.more(); {
		id, section := r.byte(), r.part()
		if id == sectionCustom {
			continue
		}
		r.require(id > last, "sections out of order")
		last = id
		out = appendSized(append(out, id), rewrite(id, section))
		r.require(len(section.rest) == 0, "a section with bytes left over")
	}
	return out, err
}

func (m *module) rewrite(id byte, r *reader) []byte {
	unchanged := r.rest
	switch id {
	case sectionType:
		r.each(maxTypes, func(int) { m.readType(r) })
	case sectionImport:
		r.each(maxImports, func(i int) { m.readImport(r, i) })
	case sectionFunction:
		r.each(maxFunctions, func(int) { m.functions = append(m.functions, r.number()) })
	case sectionTable:
		r.each(1, func(int) {
			r.require(r.byte() == 0x70 && r.limits() <= 2*maxFunctions, "an unusual table")
		})
	case sectionMemory:
		r.each(1, func(int) { r.limits() })
	case sectionGlobal:
		return m.rewriteGlobals(r)
	case sectionExport:
		return m.rewriteExports(r)
	case sectionElement:
		r.each(1, func(int) {
			r.segmentStart()
			r.each(maxFunctions, func(int) { r.number() })
		})
	case sectionCode:
		return m.rewriteCode(r)
	case sectionData:
		r.each(maxSegments, func(int) {
			r.segmentStart()
			r.sized()
		})
	default:
		r.require(false, "a kind of section that Go doesn't write")
	}
	return unchanged
}

func (m *module) readType(r *reader) {
	start := r.rest
	r.require(r.byte() == 0x60, "an unusual type")
	for range 2 { // parameters, results
		r.each(maxValues, func(int) { r.valueType() })
	}
	m.goTypes = append(m.goTypes, slices.Equal(r.since(start), []byte{0x60, 1, typeI32, 1, typeI32}))
}

func (m *module) readImport(r *reader, index int) {
	if from, name := r.sized(), r.sized(); string(from) == "vole" && string(name) == "poll" {
		m.poll = index
	}
	r.require(r.byte() == kindFunc && r.number() < len(m.goTypes), "an import that isn't a function")
}

func (m *module) rewriteGlobals(r *reader) []byte {
	var entries []byte
	m.globals = r.each(maxGlobals, func(int) {
		start := r.rest
		r.valueType()
		r.require(r.byte() == 1, "a constant global")
		r.constant()
		entries = append(entries, r.since(start)...)
	})
	// The countdown, and a temporary.
	return slices.Concat(appendNumber(nil, m.globals+2), entries, []byte(addedGlobal+addedGlobal))
}

func (m *module) rewriteExports(r *reader) []byte {
	var entries []byte
	count := r.each(maxExports, func(int) {
		start := r.rest
		r.sized()
		r.require(r.byte() != kindGlobal, "an exported global")
		r.number()
		entries = append(entries, r.since(start)...)
	})
	for i := range m.globals + 1 {
		entries = appendNumber(append(appendSized(entries, []byte(GlobalName(i))), kindGlobal), i)
	}
	return append(appendNumber(nil, count+m.globals+1), entries...)
}

func (r *reader) valueType() {
	t := r.byte()
	r.require(t >= 0x7C && t <= typeI32, "a value that isn't a number")
}

// limits reads the size of a table or a memory, and returns the least.
func (r *reader) limits() int {
	flags, least := r.byte(), r.number()
	if r.require(flags <= 1, "shared memory"); flags == 1 {
		r.number()
	}
	return least
}

func (r *reader) constant() {
	op := r.byte()
	r.signed()
	r.require((op == opI32Const || op == opI64Const) && r.byte() == opEnd, "an unusual constant")
}

func (r *reader) segmentStart() {
	r.require(r.byte() == 0, "a passive segment")
	r.constant()
}
