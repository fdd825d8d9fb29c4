//go:build !js

package sandbox

import (
	"context"
	"errors"
	"runtime"

	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/api"
	"github.com/tetratelabs/wazero/experimental"

	"vole/cart/host/console"
	"vole/cart/host/wasm"
)

// wazeroEngine is a cart as machine code.
type wazeroEngine struct {
	runtime wazero.Runtime
	code    wazero.CompiledModule
	globals int // with the countdown
}

// instanceKey is the key under which a context carries an instance to the imports.
type instanceKey struct{}

func compile(code wasm.Module, cacheDir string) (engine, error) {
	if cacheDir != "" {
		if e, err := compileCached(code, cacheDir); err == nil {
			return e, nil
		}
	}
	return compileWith(code, nil)
}

func compileWith(code wasm.Module, cache wazero.CompilationCache) (_ engine, err error) {
	ctx := experimental.WithCompilationWorkers(context.Background(), runtime.GOMAXPROCS(0))
	config := wazero.NewRuntimeConfig().WithMemoryLimitPages(MemoryLimit / wasm.PageSize).WithDebugInfoEnabled(false).WithCompilationCache(cache)
	e := &wazeroEngine{runtime: wazero.NewRuntimeWithConfig(ctx, config), globals: code.Globals + 1}
	free := func(r wazero.Runtime) {
		_ = r.Close(context.Background()) // it only unmaps memory
		if cache != nil {
			_ = cache.Close(context.Background())
		}
	}
	e.code, err = e.runtime.CompileModule(ctx, code.Code)
	if err == nil && e.code.ExportedMemories()["memory"] == nil {
		err = errors.New("it exports no memory")
	}
	if err == nil {
		err = e.provideImports(ctx, code.Imports)
	}
	if err != nil {
		free(e.runtime)
		return nil, err
	}
	runtime.AddCleanup(e, free, e.runtime)
	return e, nil
}

// provideImports gives the runtime a function for each import.
func (e *wazeroEngine) provideImports(ctx context.Context, imports []wasm.Import) error {
	builders := map[string]wazero.HostModuleBuilder{}
	for _, imported := range imports {
		if builders[imported.Module] == nil {
			builders[imported.Module] = e.runtime.NewHostModuleBuilder(imported.Module)
		}
		function, _ := lookUp(imported) // checkImports has found them all
		builders[imported.Module].NewFunctionBuilder().WithGoFunction(api.GoFunc(func(ctx context.Context, stack []uint64) {
			function.run(ctx.Value(instanceKey{}).(*instance), stack)
		}), []api.ValueType(imported.Parameters), []api.ValueType(imported.Results)).Export(imported.Name)
	}
	for _, builder := range builders {
		if _, err := builder.Instantiate(ctx); err != nil {
			return err
		}
	}
	return nil
}

type wazeroModule struct {
	engine  *wazeroEngine
	ctx     context.Context
	linear  *linearMemory
	module  api.Module
	globals []api.MutableGlobal
	exports [len(exportNames)]api.Function
	results [1]uint64
}

func (e *wazeroEngine) instantiate(c *instance) (module, error) {
	linear, err := newMemory()
	if err != nil {
		return nil, err
	}
	ctx := context.WithValue(experimental.WithMemoryAllocator(context.Background(), linear), instanceKey{}, c)
	m := &wazeroModule{engine: e, ctx: ctx, linear: linear}
	if err := m.renew(); err != nil {
		linear.close()
		return nil, err
	}
	return m, nil
}

// renew replaces wazero's module by one whose memory has its least size.
func (m *wazeroModule) renew() error {
	e := m.engine
	fresh, err := e.runtime.InstantiateModule(m.ctx, e.code, wazero.NewModuleConfig().WithName("").WithStartFunctions())
	if err != nil {
		return foreign(err)
	}
	if m.module != nil {
		_ = m.module.Close(m.ctx) // it has no files to close
	}
	m.module, m.globals = fresh, nil
	for i := range e.globals {
		m.globals = append(m.globals, fresh.ExportedGlobal(wasm.GlobalName(i)).(api.MutableGlobal))
	}
	clear(m.exports[:])
	return nil
}

func (m *wazeroModule) call(e export) (uint32, error) {
	if m.exports[e] == nil {
		m.exports[e] = m.module.ExportedFunction(exportNames[e])
	}
	err := m.exports[e].CallWithStack(m.ctx, m.results[:])
	return uint32(m.results[0]), err
}

func (m *wazeroModule) memory() []byte { return m.linear.reserved[:m.module.Memory().Size()] }

func (m *wazeroModule) capture(base *console.Snapshot) *console.Snapshot {
	return m.linear.capture(m.memory(), base)
}

func (m *wazeroModule) restore(snapshot *console.Snapshot) error {
	size := snapshot.Len()
	// A module's memory can't shrink, and if it stayed large the cart would meet its limit early.
	if old := m.memory(); size < len(old) {
		if err := m.renew(); err != nil {
			return err
		}
		console.Clear(old[size:])
	}
	if _, ok := m.module.Memory().Grow(uint32((size - len(m.memory())) / wasm.PageSize)); !ok {
		return errors.New("the cart's memory can't have that size")
	}
	m.linear.restore(m.memory(), snapshot)
	return nil
}

func (m *wazeroModule) global(index int) uint64 { return m.globals[index].Get() }

func (m *wazeroModule) setGlobal(index int, value uint64) { m.globals[index].Set(value) }

func (m *wazeroModule) foundHeap(uint32) {}

func (m *wazeroModule) close() {
	_ = m.module.Close(m.ctx) // it has no files to close
	m.linear.close()
}
