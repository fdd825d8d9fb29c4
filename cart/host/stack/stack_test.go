package stack

import (
	"encoding/binary"
	"slices"
	"testing"

	"vole/cart/host/console"
	"vole/cart/host/wasm"
)

const stackTop = 600

// recursion returns a memory whose one function has frames of 16 bytes, and has called itself once.
func recursion() []byte {
	const header, names, units, files, values, functions, entry = 8, 100, 140, 150, 200, 300, 320
	m := make([]byte, 700)
	copy(m[header:], tableMagic)
	copy(m[names:], "game.walk[go.shape.[]int].func1")
	copy(m[files:], "game/walk.go")
	copy(m[values+1:], []byte{2 * 17, 9, 0, 2, 9, 0, 2 * 11, 3, 2 * 5, 6, 0})
	for address, value := range map[int]uint32{
		header + headerCount: 1, header + headerNames: names - header, header + headerUnits: units - header, header + headerFiles: files - header,
		header + headerValues: values - header, header + headerFunctions: functions - header, functions + 4: entry - functions,
		entry + funcFrameSizes: 1, entry + funcFiles: 4, entry + funcLines: 7,
		stackTop + 16: wasm.FirstFunction<<16 | 3,
	} {
		binary.LittleEndian.PutUint32(m[address:], value)
	}
	return m
}

func TestAppend(t *testing.T) {
	got := new(Reader).Append(nil, recursion(), Registers{Block: 3, Stack: stackTop})
	at := func(line int) console.Frame {
		return console.Frame{Function: "game.walk[...].func1", File: "game/walk.go", Line: line}
	}
	if want := []console.Frame{at(15), at(10)}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func FuzzAppend(f *testing.F) {
	f.Add(recursion(), uint32(0), uint32(3), uint32(stackTop), uint32(0))
	f.Fuzz(func(t *testing.T, memory []byte, function, block, stack, goroutine uint32) {
		if frames := new(Reader).Append(nil, memory, Registers{function, block, stack, goroutine}); len(frames) > maxFrames+maxInlined {
			t.Errorf("got %d frames", len(frames))
		}
	})
}
