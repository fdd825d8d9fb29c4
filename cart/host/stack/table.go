package stack

import (
	"bytes"
	"encoding/binary"
	"strings"

	"vole/cart/host/console"
)

// memory is a cart's memory. What lies outside it reads as zero.
type memory []byte

func (m memory) from(address uint32) []byte { return m[min(int(address), len(m)):] }

// word returns the 32 bits at an address, which is all of a pointer that counts.
func (m memory) word(address uint32) uint32 {
	if rest := m.from(address); len(rest) >= 4 {
		return binary.LittleEndian.Uint32(rest)
	}
	return 0
}

func (m memory) text(address uint32) string {
	const longest = 500
	rest := m.from(address)
	text, _, _ := bytes.Cut(rest[:min(len(rest), longest)], []byte{0})
	return string(text)
}

// The layout of Go's table of program counters, as runtime/symtab.go has it. The
// package debug/gosym knows neither frame sizes nor inlined calls, so it can't serve.
const (
	tableMagic = "\xF1\xFF\xFF\xFF\x00\x00\x01\x08"

	// In pcHeader.
	headerCount, headerNames, headerUnits, headerFiles, headerValues, headerFunctions = 8, 32, 40, 48, 56, 64
	// In moduledata, which begins with the addresses of the header and of the names.
	moduleFuncData = 320
	// In _func, which is followed by the offsets of its other tables of values, and then of its data.
	funcName, funcFrameSizes, funcFiles, funcLines, funcTableCount, funcUnit, funcStart, funcTables = 4, 16, 20, 24, 28, 32, 36, 44
	inlineTable, inlineData                                                                         = 2, 3
	// In inlinedCall.
	inlinedName, inlinedParent, inlinedStart, inlinedSize = 4, 8, 12, 16
)

const (
	maxSteps   = 1 << 20 // through tables of values, in reading one stack
	maxInlined = 32
)

// table is Go's table of program counters. Its zero value has no functions.
type table struct {
	memory                                 memory
	count                                  uint32
	names, units, files, values, functions uint32
	funcData                               uint32
	steps                                  int
}

func findTable(m memory) (t table) {
	found := bytes.Index(m, []byte(tableMagic))
	if found < 0 {
		return t
	}
	header := uint32(found)
	part := func(field uint32) uint32 { return header + m.word(header+field) }
	t.count, t.names, t.units = m.word(header+headerCount), part(headerNames), part(headerUnits)
	t.files, t.values, t.functions = part(headerFiles), part(headerValues), part(headerFunctions)
	start := binary.LittleEndian.AppendUint64(binary.LittleEndian.AppendUint64(nil, uint64(header)), uint64(t.names))
	if module := bytes.Index(m, start); module >= 0 {
		t.funcData = m.word(uint32(module) + moduleFuncData)
	}
	return t
}

// A function is an entry of the table.
type function struct {
	*table
	address uint32
}

func (t *table) function(index uint32) (f function, ok bool) {
	return function{t, t.functions + t.memory.word(t.functions+8*index+4)}, index < t.count
}

func (f function) field(offset uint32) uint32 { return f.memory.word(f.address + offset) }

func (f function) name() string { return f.nameAt(f.field(funcName)) }

// nameAt returns a function's name as a traceback has it, without the shapes of its type arguments.
func (t *table) nameAt(offset uint32) string {
	name := t.memory.text(t.names + offset)
	if first, last := strings.IndexByte(name, '['), strings.LastIndexByte(name, ']'); first >= 0 {
		return name[:first] + "[...]" + name[max(last, first)+1:]
	}
	return name
}

// value looks a block up in one of the function's tables of values, and returns -1 if it isn't there.
// Such a table is a row of pairs: by how much the value changes, and for how many blocks it then holds.
func (f function) value(field, block uint32) int {
	offset := f.field(field)
	rest, value, end := f.memory.from(f.values+offset), int64(-1), uint64(0)
	for ; offset != 0 && f.steps > 0; f.steps-- {
		change, first := binary.Varint(rest)
		if first <= 0 || change == 0 && end > 0 {
			break
		}
		span, second := binary.Uvarint(rest[first:])
		if second <= 0 {
			break
		}
		rest, value, end = rest[first+second:], value+change, end+span
		if uint64(block) < end {
			return int(value)
		}
	}
	return -1
}

// frames returns the calls that are under way at a block, innermost first. It
// leaves out the wrappers that the compiler makes, as a traceback does.
func (f function) frames(block uint32) (frames []console.Frame) {
	tables := f.field(funcTableCount)
	for range maxInlined {
		file := f.memory.word(f.units + 4*(f.field(funcUnit)+uint32(f.value(funcFiles, block))))
		frame := console.Frame{Function: f.name(), File: f.memory.text(f.files + file), Line: f.value(funcLines, block)}
		inlined, start := -1, f.field(funcStart)
		if tables > inlineTable && f.funcData != 0 {
			inlined = f.value(funcTables+4*inlineTable, block)
		}
		if inlined >= 0 {
			call := f.funcData + f.field(funcTables+4*(tables+inlineData)) + inlinedSize*uint32(inlined)
			frame.Function, block = f.nameAt(f.memory.word(call+inlinedName)), f.memory.word(call+inlinedParent)
			start = f.memory.word(call + inlinedStart)
		}
		if frame.Line == 1 { // as Go says for an empty endless loop
			frame.Line = int(start)
		}
		if frame.File != "<autogenerated>" {
			frames = append(frames, frame)
		}
		if inlined < 0 {
			break
		}
	}
	return frames
}
