package wasm

import (
	"bytes"
	"context"
	"slices"
	"testing"

	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/api"
)

// The player's memory has eight pages, of which the module can have three.
var testWindow = Window{Address: 2 * PageSize, Size: 3 * PageSize}

// player returns a module that exports its memory, and a poll that traps.
func player() []byte {
	code := []byte(header)
	for _, section := range [][]byte{
		{sectionType, 1, 0x60, 2, typeI32, typeI32, 0},
		{sectionFunction, 1, 0},
		{sectionMemory, 1, 0, 8},
		[]byte("\x07\x02\x04poll\x00\x00\x06memory\x02\x00"),
		{sectionCode, 1, 3, 0, opUnreachable, opEnd},
	} {
		code = appendSized(append(code, section[0]), section[1:])
	}
	return code
}

// callRelocated runs f in a window, and fails the test if it touches the player's memory.
func callRelocated(t *testing.T, code []byte, argument uint64) (uint64, error) {
	instrumented, err := Instrument(code)
	if err != nil {
		return 0, err
	}
	relocated, err := Relocate(instrumented, testWindow)
	if err != nil {
		return 0, err
	}
	ctx := context.Background()
	runtime := wazero.NewRuntimeWithConfig(ctx, wazero.NewRuntimeConfigInterpreter())
	defer runtime.Close(ctx)
	host, err := runtime.InstantiateWithConfig(ctx, player(), wazero.NewModuleConfig().WithName("vole"))
	if err != nil {
		t.Fatal(err)
	}
	memory, _ := host.Memory().Read(0, 8*PageSize)
	outside := [][]byte{memory[:testWindow.Address], memory[testWindow.Address+testWindow.Size+Margin:]}
	for _, part := range outside {
		copy(part, bytes.Repeat([]byte{secret}, len(part)))
	}
	defer func() {
		if all := slices.Concat(outside...); bytes.Count(all, []byte{secret}) != len(all) || host.Memory().Size() != 8*PageSize {
			t.Error("the player's memory has changed")
		}
	}()
	module, err := runtime.Instantiate(ctx, relocated.Code)
	if err != nil || module.ExportedFunction("f") == nil || module.ExportedGlobal(GlobalName(relocated.SizeGlobal)) == nil {
		return 0, err
	}
	module.ExportedGlobal(GlobalName(relocated.SizeGlobal)).(api.MutableGlobal).Set(uint64(relocated.MemorySize))
	module.ExportedGlobal(GlobalName(instrumented.Globals)).(api.MutableGlobal).Set(1000)
	results, err := module.ExportedFunction("f").Call(ctx, argument)
	return append(results, 0)[0], err
}

const secret = 0x5A

// reaches are functions that use memory at their argument in each way that there is.
func reaches() map[string][]byte {
	at, load := []byte{opLocalGet, 0}, []byte{opLocalGet, 0, opFirstLoad, 2, 0}
	bodies := map[string][][]byte{
		"load":             {load},
		"load far off":     {at, {opFirstLoad, 2, 0x80, 0x80, 0x0C}},
		"store":            {at, {opI32Const, 7, opFirstStore, 2, 0}, load},
		"store of 64 bits": {at, {opI64Const, 7, opI64Store, 3, 0}, load},
		"store of a float": {at, {opF32Const, 1, 2, 3, 4, opFirstStore + 2, 2, 0}, load},
		"store of a byte":  {at, {opI64Const, 7, opFirstStore + 6, 0, 1}, load},
		"fill":             {at, {opI32Const, 7, opI32Const, 2, opPrefix, opMemoryFill, 0}, load},
		"long fill":        {{opI32Const, 0, opI32Const, 7}, at, {opPrefix, opMemoryFill, 0, opI32Const, 1}},
		"copy to":          {at, {opI32Const, 0, opI32Const, 4, opPrefix, opMemoryCopy, 0, 0}, load},
		"copy from":        {{opI32Const, 0}, at, {opI32Const, 4, opPrefix, opMemoryCopy, 0, 0, opI32Const, 0, opFirstLoad, 2, 0}},
		"grow and store":   {{opI32Const, 1, opMemoryGrow, 0}, at, {opI32Const, 7, opFirstStore, 2, 0}, load, {opI32Add, opMemorySize, 0, opI32Add}},
		"grow too far":     {{opI32Const, 4, opMemoryGrow, 0, opMemorySize, 0, opI32Add}},
	}
	modules := map[string][]byte{}
	for name, parts := range bodies {
		modules[name] = build(append(slices.Concat(parts...), opEnd)...)
	}
	return modules
}

func TestARelocatedModuleBehavesAsBefore(t *testing.T) {
	for name, code := range reaches() {
		for _, address := range []uint64{0, 100, PageSize - 8, PageSize + 8, 2 * PageSize, 5 * PageSize, 1 << 31, 1<<32 - 2*PageSize, 1<<32 - 1} {
			want, wantErr := call(code, address)
			got, err := callRelocated(t, code, address)
			// A large offset that wraps round lands in the module's own memory.
			wraps := name == "load far off" && address > 1<<31
			if (err == nil) != (wantErr == nil) && !wraps || got != want {
				t.Errorf("%s at %#x: got %#x, %v; want %#x, %v", name, address, got, err, want, wantErr)
			}
		}
	}
}

// FuzzRelocate checks that no module writes outside its window.
func FuzzRelocate(f *testing.F) {
	for _, code := range reaches() {
		f.Add(code, uint32(PageSize-1))
	}
	f.Fuzz(func(t *testing.T, code []byte, argument uint32) { _, _ = callRelocated(t, code, uint64(argument)) })
}
