package wasm

import (
	"maps"
	"runtime"
	"slices"
	"strings"
	"sync"
)

// Straighten returns Go's own output rewritten to run faster, with the same
// results. It needs the names of the functions, so the module must be linked
// without -s. What it doesn't recognise, it leaves as it is.
//
// Go compiles a function to a row of segments under one switch, so that a
// goroutine can resume in any of them, and every jump goes back through that
// switch. Straighten reads such a function into basic blocks (lift.go), finds
// its loops (loops.go), lets accesses to memory share their bounds checks
// (addresses.go), and writes it with real loops and direct jumps (lower.go).
// It also replaces a few slow pieces of the runtime (builtins.go).
//
// A function keeps its index, its frame on Go's stack and its return addresses,
// so the runtime's tables, by which it collects garbage and prints tracebacks, stay true.
func Straighten(code []byte) []byte {
	p, ok := survey(code)
	if !ok {
		return code
	}
	out, err := rewriteSections(code, func(id byte, r *reader) []byte {
		if id == sectionCode {
			return p.straightenAll(r)
		}
		section := r.take(len(r.rest))
		if id == sectionMemory {
			return appendNumber([]byte{1, 0}, int(p.static/PageSize)+sparePages) // one memory, with no upper limit
		}
		return section
	})
	if err != nil {
		return code
	}
	return out
}

// A program is what Straighten knows of the whole module.
type program struct {
	imports int
	poll    int              // the index of the import vole.poll, or -1
	static  int64            // bytes of memory at the start, which hold all package-level variables
	names   map[int64]string // of the functions, by index
}

func survey(code []byte) (p *program, ok bool) {
	const functionNames = 1
	var err error
	p = &program{names: map[int64]string{}}
	r := &reader{code, &err}
	for r.take(len(header)); r.more(); {
		switch id, section := r.byte(), r.part(); {
		case id == sectionImport:
			m := module{poll: -1, types: make([]Signature, maxTypes)}
			p.imports = section.each(maxImports, func(i int) { m.readImport(section, i) })
			p.poll = m.poll
		case id == sectionMemory && section.number() == 1:
			p.static = int64(section.limits()) * PageSize
		case id == sectionCustom && string(section.sized()) == "name" && section.byte() == functionNames:
			list := section.part()
			list.each(maxFunctions, func(int) { p.names[int64(list.number())] = string(list.sized()) })
		}
	}
	// Only through that function can the spare pages be hidden from Go.
	return p, err == nil && slices.Contains(slices.Collect(maps.Values(p.names)), "runtime.currentMemory")
}

// straightenAll returns the new code section. Every core takes a share of the functions.
func (p *program) straightenAll(r *reader) []byte {
	var bodies [][]byte
	r.each(maxFunctions, func(int) { bodies = append(bodies, r.sized()) })
	var workers sync.WaitGroup
	cores := runtime.GOMAXPROCS(0)
	for first := range cores {
		workers.Go(func() {
			for i := first; i < len(bodies); i += cores {
				bodies[i] = p.straighten(bodies[i], i)
			}
		})
	}
	workers.Wait()
	section := appendNumber(nil, len(bodies))
	for _, body := range bodies {
		section = appendSized(section, body)
	}
	return section
}

// straighten returns a function's new body.
func (p *program) straighten(body []byte, index int) []byte {
	name := p.names[int64(p.imports+index)]
	if replacement := builtinBody(name, body); replacement != nil {
		return replacement
	}
	f, ok := p.lift(body)
	if !ok {
		return body
	}
	if name == "runtime.gopanic" && p.poll >= 0 {
		// The host is told where a panic starts, as iter.Pull recovers one and raises it again elsewhere.
		poll := &node{bytes: appendNumber([]byte{opCall}, p.poll), args: []*node{i32(int64(index)), i32(Panicking)}}
		f.blocks[0].statements = slices.Insert(f.blocks[0].statements, 0, poll)
	}
	f.arrange()
	f.shareAddresses(p.static)
	return f.lower()
}

// neverReturns reports whether a function of the runtime ends by a panic, or
// by starting its caller again on a larger stack.
func neverReturns(name string) bool {
	switch name {
	case "runtime.morestack", "runtime.morestack_noctxt", "runtime.sigpanic", "runtime.gopanic", "runtime.throw", "runtime.fatal",
		"runtime.panicdivide", "runtime.panicshift", "runtime.panicdottypeE", "runtime.panicdottypeI", "runtime.panicwrap", "runtime.panicrangestate":
		return true
	}
	return strings.HasPrefix(name, "runtime.goPanic")
}
