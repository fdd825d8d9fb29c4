package sandbox

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"strings"
	"time"

	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/experimental"

	"vole/cart/host/cartfile"
	"vole/cart/host/wasm"
)

// Limits of a running cart.
const (
	MemoryLimit = 256 << 20       // bytes, the hardware among them
	TimeLimit   = 2 * time.Second // for one tick, or for starting
	OutputLimit = 256 << 10       // bytes printed in one tick; more is dropped
)

const wasmPage = 64 << 10

// Program is a compiled cart, from which any number of consoles can boot, on
// any goroutines. It is freed with the last reference to it or to its consoles.
type Program struct {
	runtime    wazero.Runtime
	module     wazero.CompiledModule
	globals    int
	importPath string
}

// Compile turns a cart into machine code, which it keeps in cacheDir unless
// that is "". A cache that can't be used is passed over.
func Compile(file *cartfile.Cart, cacheDir string) (*Program, error) {
	module, err := wasm.Instrument(file.Code)
	if err != nil {
		return nil, foreign(err)
	}
	p := &Program{globals: module.Globals, importPath: file.Package}
	if cacheDir == "" || p.compileCached(module.Code, cacheDir) != nil {
		if err := p.compile(module.Code, nil); err != nil {
			return nil, foreign(err)
		}
	}
	return p, nil
}

func foreign(err error) error {
	cause, _, _ := strings.Cut(err.Error(), "\n")
	return fmt.Errorf("its code is damaged or isn't from vole build: %s", cause)
}

func (p *Program) compile(code []byte, cache wazero.CompilationCache) error {
	ctx := experimental.WithCompilationWorkers(context.Background(), runtime.NumCPU())
	config := wazero.NewRuntimeConfig().WithMemoryLimitPages(MemoryLimit / wasmPage).WithDebugInfoEnabled(false).WithCompilationCache(cache)
	engine := wazero.NewRuntimeWithConfig(ctx, config)
	free := func(engine wazero.Runtime) {
		_ = engine.Close(context.Background()) // it only unmaps memory
		if cache != nil {
			_ = cache.Close(context.Background())
		}
	}
	module, err := engine.CompileModule(ctx, code)
	if err == nil {
		err = errors.Join(checkExports(module), provideImports(ctx, engine, module))
	}
	if err != nil {
		free(engine)
		return err
	}
	p.runtime, p.module = engine, module
	runtime.AddCleanup(p, free, engine)
	return nil
}

func checkExports(module wazero.CompiledModule) error {
	if module.ExportedMemories()["memory"] == nil {
		return errors.New("it exports no memory")
	}
	functions := module.ExportedFunctions()
	for _, name := range []string{"_initialize", "vole_hardware", "vole_start", "vole_tick", "vole_trace"} {
		results := 0
		if name == "vole_hardware" {
			results = 1
		}
		if f := functions[name]; f == nil || len(f.ParamTypes()) != 0 || len(f.ResultTypes()) != results {
			return errors.New("it doesn't export " + name)
		}
	}
	return nil
}
