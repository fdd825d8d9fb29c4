package wasm

import (
	"bytes"
	"context"
	"errors"
	"strings"
	"testing"

	"github.com/tetratelabs/wazero"
)

// build returns a module with a page of memory, a global, and the export f(i32) i32.
func build(body ...byte) []byte {
	code := []byte(header)
	for _, section := range [][]byte{
		{sectionType, 2, 0x60, 2, typeI32, typeI32, 0, 0x60, 1, typeI32, 1, typeI32},
		[]byte("\x02\x01\x04vole\x04poll\x00\x00"),
		{sectionFunction, 1, 1},
		{sectionMemory, 1, 0, 1},
		[]byte("\x06\x01" + addedGlobal),
		{sectionExport, 1, 1, 'f', kindFunc, 1},
		appendSized([]byte{sectionCode, 1}, append([]byte{1, 1, typeI32}, body...)),
	} {
		code = appendSized(append(code, section[0]), section[1:])
	}
	return code
}

var errPolled = errors.New("polled")

// call runs f, and fails with errPolled at the third poll.
func call(code []byte, argument uint64) (uint64, error) {
	ctx, polls := context.Background(), 0
	runtime := wazero.NewRuntimeWithConfig(ctx, wazero.NewRuntimeConfigInterpreter().WithMemoryLimitPages(4))
	defer runtime.Close(ctx)
	_, err := runtime.NewHostModuleBuilder("vole").NewFunctionBuilder().WithFunc(func(uint32, uint32) {
		polls++
		if polls == 3 {
			panic(errPolled)
		}
	}).Export("poll").Instantiate(ctx)
	if err != nil {
		return 0, err
	}
	module, err := runtime.Instantiate(ctx, code)
	if err != nil || module.ExportedFunction("f") == nil {
		return 0, err
	}
	results, err := module.ExportedFunction("f").Call(ctx, argument)
	return append(results, 0)[0], err
}

func endless() map[string][]byte {
	fill := []byte{opI32Const, 0, opI32Const, 0, opI32Const, 0x80, 0x80, 0x02, opPrefix, opMemoryFill, 0}
	return map[string][]byte{
		"a loop":                     build(opLoop, noResult, opBr, 0, opEnd, opUnreachable, opEnd),
		"a conditional loop":         build(opLoop, noResult, opI32Const, 1, opBrIf, 0, opEnd, opUnreachable, opEnd),
		"a loop by a table":          build(opBlock, noResult, opLoop, noResult, opI32Const, 1, opBrTable, 2, 1, 0, 1, opEnd, opEnd, opUnreachable, opEnd),
		"a loop from inside an else": build(opLoop, noResult, opI32Const, 0, opIf, noResult, opElse, opBr, 1, opEnd, opEnd, opUnreachable, opEnd),
		"recursion":                  build(opLocalGet, 0, opCall, 1, opEnd),
		"recursion that jumps over a loop": build(opBlock, noResult, opBr, 0, opLoop, noResult, opEnd, opEnd,
			opLocalGet, 0, opCall, 1, opEnd),
		"a row of large fills": build(append(bytes.Repeat(fill, 3), opLocalGet, 0, opEnd)...),
	}
}

func TestEveryWayToSpendTimePolls(t *testing.T) {
	for name, code := range endless() {
		module, err := Instrument(code)
		if err == nil {
			_, err = call(module.Code, 0)
		}
		if !errors.Is(err, errPolled) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestRefusals(t *testing.T) {
	good := build(opLocalGet, 0, opEnd)
	for want, code := range map[string][]byte{
		"isn't WebAssembly":   []byte("MZ"),
		"cut short":           good[:len(good)-1],
		"global out of range": build(opI32Const, 1, opGlobalSet, 1, opLocalGet, 0, opEnd),
		"Go doesn't write":    build(opPrefix, 15, 0, opEnd),
		"unusual type":        build(opBlock, 0x63, 0x41, opEnd, opLocalGet, 0, opEnd),
		"unusual alignment":   build(opLocalGet, 0, opFirstLoad, 0x40, 0, 0, opEnd),
		"second memory":       build(opPrefix, opMemoryFill, 0x80, 0, opEnd),
		"too long":            []byte(header + "\x01\x05\xFF\xFF\xFF\xFF\x07"),
		"vole.poll":           bytes.Replace(good, []byte("poll"), []byte("pull"), 1),
	} {
		if _, err := Instrument(code); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

// counting has Go's shape: it jumps forward into a loop that counts to 7, and then forward out of it.
func counting() []byte {
	jump := func(value, depth byte) []byte { return []byte{opI32Const, value, opLocalSet, 0, opBr, depth} }
	return build(bytes.Join([][]byte{
		{opLoop, noResult, opBlock, noResult, opBlock, noResult, opBlock, noResult, opBlock, noResult},
		{opLocalGet, 0, opBrTable, 4, 0, 1, 1, 2, 3, opEnd},
		jump(3, 3), {opEnd},
		{opLocalGet, 1, opI32Const, 0x7F, opI32Sub, opLocalSet, 1, opEnd},
		{opLocalGet, 1, opI32Const, 7, opI32Eq, opIf, noResult}, jump(4, 2), {opEnd}, jump(2, 1), {opEnd},
		{opLocalGet, 1, opReturn, opEnd, opUnreachable, opEnd},
	}, nil)...)
}

// FuzzInstrument checks that whatever is accepted comes to an end.
func FuzzInstrument(f *testing.F) {
	f.Add(counting())
	for _, code := range endless() {
		f.Add(code)
	}
	f.Fuzz(func(_ *testing.T, code []byte) {
		if module, err := Instrument(code); err == nil {
			_, _ = call(module.Code, 0)
		}
	})
}
