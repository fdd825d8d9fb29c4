package sandbox

import (
	"bytes"
	"errors"
	"fmt"
	"strings"
	"sync"

	"vole/cart/host/cartfile"
	"vole/cart/host/wasm"
	"vole/machine/rom"
)

// Limits of a running cart.
const (
	MemoryLimit = 256 << 20 // bytes, the hardware among them
	OutputLimit = 256 << 10 // bytes printed in one tick; more is dropped
)

// Program is a compiled cart, from which any number of consoles can boot, on
// any goroutines. It is freed with the last reference to it or to its consoles.
type Program struct {
	compiled
	file     *cartfile.Cart
	rom      *rom.ROM
	manifest cartfile.Manifest
	digest   func() string
}

// compiled is what follows from a cart's code alone.
type compiled struct {
	engine   engine
	globals  int
	inspects bool // it exports vole_inspect, as format 1 doesn't
	// countsPerMicrosecond is how much of the countdown the cart's clocks take for that long.
	countsPerMicrosecond int64
}

// Compile turns a cart into machine code. Outside a browser it keeps that in
// cacheDir, unless that is "". A cache that can't be used is passed over.
func Compile(file *cartfile.Cart, cacheDir string) (*Program, error) {
	return compileAs(wasm.Instrument, countsPerMicrosecond, file, cacheDir)
}

// CompileToProfile is Compile for a program whose samples can fall on any line,
// and not only on loops and calls. It gives the same run, a few times slower,
// unless the cart times its own work.
func CompileToProfile(file *cartfile.Cart, cacheDir string) (*Program, error) {
	return compileAs(wasm.InstrumentBlocks, instructionsPerMicrosecond, file, cacheDir)
}

func compileAs(instrument func([]byte) (wasm.Module, error), rate int64, file *cartfile.Cart, cacheDir string) (*Program, error) {
	code, err := instrument(file.Code)
	if err == nil {
		err = errors.Join(checkExports(code), checkImports(code))
	}
	if err != nil {
		return nil, foreign(err)
	}
	e, err := compile(code, cacheDir)
	if err != nil {
		return nil, foreign(err)
	}
	_, inspects := code.Exports[exportNames[exportInspect]]
	return newProgram(compiled{e, code.Globals, inspects, rate}, file)
}

// Recompile is Compile for a later build of p's cart, with no cache. If only the
// assets have changed, the two share their machine code.
func (p *Program) Recompile(file *cartfile.Cart) (*Program, error) {
	if bytes.Equal(file.Code, p.file.Code) {
		return newProgram(p.compiled, file)
	}
	return Compile(file, "")
}

func newProgram(code compiled, file *cartfile.Cart) (*Program, error) {
	cartridge, err := rom.Open(file.ROM)
	if err != nil {
		return nil, fmt.Errorf("%w; get another copy", err)
	}
	return &Program{compiled: code, file: file, rom: cartridge, manifest: file.Manifest, digest: sync.OnceValue(file.Digest)}, nil
}

// Digest returns the cart's digest.
func (p *Program) Digest() string { return p.digest() }

func foreign(err error) error {
	cause, _, _ := strings.Cut(err.Error(), "\n")
	return fmt.Errorf("its code is damaged or isn't from vole build: %s", cause)
}

func checkExports(code wasm.Module) error {
	for i, name := range exportNames {
		var want wasm.Signature
		if export(i) == exportHardware {
			want.Results = wasm.I32
		}
		if got, found := code.Exports[name]; got != want || !found && export(i) != exportInspect {
			return errors.New("it doesn't export " + name)
		}
	}
	return nil
}

func checkImports(code wasm.Module) error {
	for _, imported := range code.Imports {
		function, known := lookUp(imported)
		if !known || len(imported.Parameters) < function.arguments || imported.Results != function.results {
			return fmt.Errorf("it imports %.60q, which the console doesn't have", imported.Module+"."+imported.Name)
		}
	}
	return nil
}
