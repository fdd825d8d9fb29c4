package sandbox

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"sync"
	"syscall/js"
	"unsafe"

	"vole/cart/host/console"
	"vole/cart/host/wasm"
)

// browserEngine has the browser run a cart, in a window of this program's own
// memory. It needs browser.js in the page.
//
// A browser compiles only in the background, so a module that is closed is kept
// and started afresh. The first is made with the engine, so that a cart starts
// and restarts at once. Booting a second console beside it waits for the browser.
type browserEngine struct {
	code    wasm.Module
	imports []hostFunction
	idle    []*browserModule
}

type browserModule struct {
	engine    *browserEngine
	handle    int32 // its index in modules, and in the script
	window    []byte
	layout    wasm.Relocated
	initial   []uint64 // the globals
	host      *instance
	arguments [4]uint64 // of an import
	result    uint32    // of an export
	failure   error     // that an import panicked with
}

var (
	modules []*browserModule
	// running is held through a call. Goroutines share the browser's one stack, so
	// calls of two modules, made by two of them, could end in the wrong order.
	running sync.Mutex
)

func script() js.Value { return js.Global().Get("voleCarts") }

//go:wasmimport volecarts call
func scriptCall(handle, export int32, result *uint32) (ok bool)

//go:wasmimport volecarts getGlobal
func scriptGlobal(handle, index int32) uint64

//go:wasmimport volecarts setGlobal
func scriptSetGlobal(handle, index int32, value uint64)

func compile(code wasm.Module, _ string) (engine, error) {
	e := &browserEngine{code: code}
	for _, imported := range code.Imports {
		function, _ := lookUp(imported) // checkImports has found them all
		e.imports = append(e.imports, function)
	}
	return e, e.addModule()
}

// newModule returns a module with a window and a handle. It takes over those of an
// idle module of another cart, so that a guest can be sent any number of builds.
// The first module is left to the page's own cart, which has to start without waiting.
func (e *browserEngine) newModule() *browserModule {
	for _, old := range modules[min(1, len(modules)):] {
		if i := slices.Index(old.engine.idle, old); i >= 0 && old.engine != e {
			old.engine.idle = slices.Delete(old.engine.idle, i, i+1)
			modules[old.handle] = &browserModule{engine: e, handle: old.handle, window: old.window}
			return modules[old.handle]
		}
	}
	modules = append(modules, &browserModule{engine: e, handle: int32(len(modules)), window: make([]byte, MemoryLimit+wasm.Margin)})
	return modules[len(modules)-1]
}

func (e *browserEngine) addModule() (err error) {
	m := e.newModule()
	address := int(uintptr(unsafe.Pointer(&m.window[0]))) // Go's heap doesn't move
	m.layout, err = wasm.Relocate(e.code, wasm.Window{Address: address, Size: MemoryLimit})
	if err != nil {
		return err
	}

	done := make(chan error)
	finish := js.FuncOf(func(_ js.Value, arguments []js.Value) any {
		if message := arguments[0].String(); message != "" {
			done <- errors.New(message)
		}
		close(done)
		return nil
	})
	defer finish.Release()
	var exports []any
	for _, name := range exportNames {
		exports = append(exports, name)
	}
	code := m.layout.Code
	script().Call("instantiate", m.handle, uintptr(unsafe.Pointer(&code[0])), len(code), exports, finish)
	m.layout.Code = nil
	if err := <-done; err != nil {
		return err
	}
	for i := range e.code.Globals {
		m.initial = append(m.initial, m.global(i))
	}
	e.idle = append(e.idle, m)
	return nil
}

func (e *browserEngine) instantiate(c *instance) (module, error) {
	for len(e.idle) == 0 {
		if err := e.addModule(); err != nil {
			return nil, err
		}
	}
	m := e.idle[0]
	m.host, e.idle = c, e.idle[1:]
	for _, segment := range m.layout.Data {
		copy(m.window[segment.Address:], segment.Bytes)
	}
	for i, value := range m.initial {
		m.setGlobal(i, value)
	}
	m.setGlobal(m.layout.SizeGlobal, uint64(m.layout.MemorySize))
	m.foundHeap(math.MaxUint32)
	return m, nil
}

func (m *browserModule) call(e export) (uint32, error) {
	running.Lock()
	defer running.Unlock()
	if scriptCall(m.handle, int32(e), &m.result) {
		return m.result, nil
	}
	err := m.failure
	m.failure = nil
	if err == nil {
		err = errors.New(script().Get("failure").String())
	}
	return 0, err
}

// runImport is what the script calls for each import of a cart. It returns -1 to end the cart's call.
//
//go:wasmexport vole_import
func runImport(handle, index int32, a, b, c, d uint32) (result int32) {
	m := modules[handle]
	defer func() {
		if cause := recover(); cause != nil {
			err, ok := cause.(error)
			if !ok {
				err = fmt.Errorf("%v", cause)
			}
			m.failure, result = err, -1
		}
	}()
	function := m.engine.imports[index]
	m.arguments = [...]uint64{uint64(a), uint64(b), uint64(c), uint64(d)}
	function.run(m.host, m.arguments[:])
	if function.results == "" {
		return 0
	}
	return int32(m.arguments[0])
}

func (m *browserModule) memory() []byte { return m.window[:m.global(m.layout.SizeGlobal)] }

func (m *browserModule) capture(base *console.Snapshot) *console.Snapshot {
	return console.Capture(m.memory(), base)
}

func (m *browserModule) restore(snapshot *console.Snapshot) error {
	if snapshot.Len() > MemoryLimit {
		return errors.New("the cart's memory can't have that size")
	}
	m.resize(snapshot.Len())
	snapshot.CopyTo(m.memory())
	return nil
}

func (m *browserModule) resize(size int) {
	console.Clear(m.window[size : max(size, len(m.memory()))+wasm.Margin])
	m.setGlobal(m.layout.SizeGlobal, uint64(size))
}

func (m *browserModule) global(index int) uint64 { return scriptGlobal(m.handle, int32(index)) }

func (m *browserModule) setGlobal(index int, value uint64) {
	scriptSetGlobal(m.handle, int32(index), value)
}

func (m *browserModule) foundHeap(start uint32) { m.setGlobal(m.layout.HeapGlobal, uint64(start)) }

func (m *browserModule) close() {
	m.resize(0)
	m.host, m.engine.idle = nil, append(m.engine.idle, m)
}
