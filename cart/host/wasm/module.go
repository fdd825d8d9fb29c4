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
	header       = "\x00asm\x01\x00\x00\x00"
	typeI32      = 0x7F
	typeI64      = 0x7E
	typeF32      = 0x7D
	typeF64      = 0x7C
	kindFunc     = 0
	kindMemory   = 2
	kindGlobal   = 3
	addedGlobal  = "\x7F\x01\x41\x00\x0B" // a mutable i32 that starts at 0
	addedGlobals = 2                      // the countdown, and a temporary
)

// Module is a rewritten module.
type Module struct {
	Code []byte
	// Globals is the number of the module's own globals. Each is exported under
	// GlobalName of its index, and so is the countdown, which comes after them.
	Globals int
	Imports []Import
	// Exports are the functions that it exports, by name.
	Exports map[string]Signature
}

// Import is a function that a module imports.
type Import struct {
	Module, Name string
	Signature
}

// Signature is the type of a function, with a byte for the type of each value.
type Signature struct{ Parameters, Results string }

// I32 is the type of a 32-bit integer in a Signature.
const I32 = "\x7F"

// GlobalName returns the name under which a global is exported.
func GlobalName(index int) string { return "vole_global_" + strconv.Itoa(index) }

// module is what has been learnt from the sections so far.
type module struct {
	types      []Signature
	imports    []Import
	exports    map[string]Signature
	functions  []int // the type of each function that the module defines
	poll       int   // the index of the import vole.poll
	globals    int
	everyBlock bool   // see InstrumentBlocks
	copied     []byte // a buffer for one function
}

// Instrument exports a module's globals, and makes every loop and call count
// down a new one. Below zero they call the import vole.poll, whose job it is to
// wind the countdown up again. Poll's arguments are the index of the function,
// not counting imports, and the Go basic block that it is at, or else Panicking.
func Instrument(code []byte) (Module, error) { return instrument(code, false) }

// InstrumentBlocks is Instrument for a profile. Every basic block counts its
// instructions down too, which is slower, and lets a poll fall on any line.
func InstrumentBlocks(code []byte) (Module, error) { return instrument(code, true) }

// Panicking stands for the block in the poll that a cart makes as each panic starts.
const Panicking = 1 << 16

func instrument(code []byte, everyBlock bool) (Module, error) {
	m := module{poll: -1, exports: map[string]Signature{}, everyBlock: everyBlock}
	out, err := rewriteSections(code, m.rewrite)
	return Module{out, m.globals, m.imports, m.exports}, err
}

// signature returns the type of a function that the module defines.
func (m *module) signature(function int) Signature { return m.types[m.functions[function]] }

// isGoFunction reports whether a function has the type that Go gives its own:
// it takes the block to start in, and returns 1 to unwind the stack.
func (m *module) isGoFunction(function int) bool { return m.signature(function) == Signature{I32, I32} }

func (m *module) typeIndex(r *reader) int {
	index := r.number()
	r.require(index < len(m.types), "a type out of range")
	return index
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
		r.each(maxFunctions, func(int) { m.functions = append(m.functions, m.typeIndex(r)) })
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
	r.require(r.byte() == 0x60, "an unusual type")
	values := func() (types string) {
		r.each(maxValues, func(int) { types += string([]byte{r.valueType()}) })
		return types
	}
	m.types = append(m.types, Signature{Parameters: values(), Results: values()})
}

func (m *module) readImport(r *reader, index int) {
	from, name := string(r.sized()), string(r.sized())
	if from == "vole" && name == "poll" {
		m.poll = index
	}
	r.require(r.byte() == kindFunc, "an import that isn't a function")
	if t := m.typeIndex(r); *r.err == nil {
		m.imports = append(m.imports, Import{from, name, m.types[t]})
	}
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
	return slices.Concat(appendNumber(nil, m.globals+addedGlobals), entries, []byte(addedGlobal+addedGlobal))
}

func (m *module) rewriteExports(r *reader) []byte {
	var entries []byte
	count := r.each(maxExports, func(int) {
		start := r.rest
		name, kind, function := r.sized(), r.byte(), r.number()-len(m.imports)
		r.require(kind != kindGlobal, "an exported global")
		if kind == kindFunc && function >= 0 && function < len(m.functions) && *r.err == nil {
			m.exports[string(name)] = m.signature(function)
		}
		entries = append(entries, r.since(start)...)
	})
	for i := range m.globals + 1 {
		entries = appendGlobalExport(entries, i)
	}
	return append(appendNumber(nil, count+m.globals+1), entries...)
}

func appendGlobalExport(entries []byte, index int) []byte {
	return appendNumber(append(appendSized(entries, []byte(GlobalName(index))), kindGlobal), index)
}

func (r *reader) valueType() byte {
	t := r.byte()
	r.require(t >= typeF64 && t <= typeI32, "a value that isn't a number")
	return t
}

// limits reads the size of a table or a memory, and returns the least.
func (r *reader) limits() int {
	flags, least := r.byte(), r.number()
	r.require(flags <= 1, "shared memory")
	if flags == 1 {
		r.number()
	}
	return least
}

func (r *reader) constant() int64 {
	op, value := r.byte(), r.signed()
	r.require((op == opI32Const || op == opI64Const) && r.byte() == opEnd, "an unusual constant")
	return value
}

// segmentStart returns the address at which a segment goes.
func (r *reader) segmentStart() int64 {
	r.require(r.byte() == 0, "a passive segment")
	return r.constant()
}
