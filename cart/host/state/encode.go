package state

import (
	"errors"
	"reflect"
	"unsafe"
)

// maxDepth bounds how values nest with no pointer, slice or map between them.
const maxDepth = 200

// The encoder walks values for three ends.
const (
	surveying = iota // to find what they refer to
	writing
	ordering // to get bytes that a map's keys can be sorted by
)

// The origins of a block.
const (
	allocated = iota
	changedVariable
	unchangedVariable // or what it leads to
)

// References that are to no block.
const (
	nilReference = iota
	emptyReference
	firstBlock
)

type encoder struct {
	*State
	purpose Purpose
	mode    int
	lenient bool   // functions and channels are passed over
	via     *field // the last that was entered
	out     output
	err     error

	found  map[place]*span
	spans  []*span
	blocks []*span // in the order in which they are written
	steps  []int

	numbers     map[*shape]int
	used        []*shape
	named       map[numbered]bool
	handleNames output
	handleCount int
}

// numbered is a handle of some type.
type numbered struct {
	shape  *shape
	number uint64
}

type output []byte

// bits and text aren't inlined, which would add a tenth to what this package weighs in a cart.
//
//go:noinline
func (o *output) bits(n uint64) {
	for ; n >= 0x80; n >>= 7 {
		*o = append(*o, byte(n)|0x80)
	}
	*o = append(*o, byte(n))
}

func (o *output) number(n int)   { o.bits(uint64(n)) }
func (o *output) signed(n int64) { o.bits(uint64(n<<1 ^ n>>63)) }

//go:noinline
func (o *output) text(s string) {
	o.number(len(s))
	*o = append(*o, s...)
}

func (e *encoder) fail(via *field, what string) {
	switch {
	case e.err != nil:
	case via == nil:
		e.err = errors.New("a variable " + what)
	default:
		e.err = errors.New(shortName(via.owner) + "." + via.name + " " + what)
	}
}

func (s *State) encode(variables []*variable, purpose Purpose) ([]byte, error) {
	e := encoder{State: s, purpose: purpose, numbers: map[*shape]int{}, named: map[numbered]bool{}}
	e.survey(variables)
	e.mode, e.lenient = writing, purpose == Looking
	var unchanged []string
	for _, v := range variables {
		if v.changed {
			e.blockNumber(e.found[v.place])
		} else {
			unchanged = append(unchanged, v.name)
		}
	}
	var blocks output
	for i := 0; i < len(e.blocks) && e.err == nil; i++ {
		e.writeBlock(&blocks, e.blocks[i])
	}
	if e.err != nil {
		return nil, e.err
	}

	var described, head output
	for i := 0; i < len(e.used); i++ {
		e.writeShape(&described, e.used[i])
	}
	head.number(len(e.used))
	head = append(head, described...)
	head.number(e.handleCount)
	head = append(head, e.handleNames...)
	head.number(len(unchanged))
	for _, name := range unchanged {
		head.text(name)
	}
	head.number(len(e.blocks))
	return append(head, blocks...), nil
}

func (e *encoder) blockNumber(block *span) int {
	if block.number == 0 {
		e.blocks = append(e.blocks, block)
		block.number = len(e.blocks)
	}
	return block.number - 1
}

func (e *encoder) shapeNumber(sh *shape) int {
	number, known := e.numbers[sh]
	if !known {
		number = len(e.used)
		e.numbers[sh], e.used = number, append(e.used, sh)
	}
	return number
}

func (e *encoder) writeShape(to *output, sh *shape) {
	to.number(int(sh.kind))
	to.text(sh.name)
	switch sh.kind {
	case reflect.Array:
		to.number(sh.length)
	case reflect.Map:
		to.number(e.shapeNumber(sh.key))
	case reflect.Struct:
		to.number(len(sh.fields))
		for _, f := range sh.fields {
			to.text(f.name)
			to.number(e.shapeNumber(f.shape))
		}
	}
	if sh.elem != nil {
		to.number(e.shapeNumber(sh.elem))
	}
}

func (e *encoder) writeBlock(to *output, b *span) {
	origin := allocated
	if b.unchanged() {
		origin = unchangedVariable
	} else if b.variable != nil {
		origin = changedVariable
	}
	to.number(origin)
	to.number(e.shapeNumber(b.shape))
	to.signed(int64(b.extent))
	if origin != allocated {
		to.text(b.variable.name)
	}
	if origin == unchangedVariable {
		to.number(b.ordinal)
		return
	}
	e.out = e.out[:0]
	e.contents(b, b.extent)
	to.number(len(e.out))
	*to = append(*to, e.out...)
}

// contents walks so many of a span's values, or the entries of its map.
func (e *encoder) contents(s *span, count int) {
	e.via = s.via
	if count != wholeMap {
		e.values(s.shape, s.at, count, 0)
		return
	}
	if e.mode == surveying {
		s.entries = e.entries(s.shape, s.at)
	}
	e.out.number(len(s.entries))
	for _, entry := range s.entries {
		e.value(s.shape.key, entry.key, 0)
		e.value(s.shape.elem, entry.value, 0)
	}
}

func (e *encoder) values(sh *shape, first unsafe.Pointer, count, depth int) {
	switch {
	case e.mode == surveying && !sh.refers:
	case sh.kind == reflect.Uint8:
		bytes := unsafe.Slice((*byte)(first), count)
		e.out = append(e.out, bytes...)
		if e.isHandle(sh) {
			for _, b := range bytes {
				e.nameHandle(sh, uint64(b))
			}
		}
	default:
		for i := range count {
			e.value(sh, sh.index(first, i), depth)
		}
	}
}

func (e *encoder) value(sh *shape, p unsafe.Pointer, depth int) {
	if e.mode == surveying {
		e.out = e.out[:0]
		if !sh.refers {
			return
		}
	}
	switch kind := sh.kind; {
	case e.mode == ordering && kind == reflect.String:
		e.out = append(append(e.out, *(*string)(p)...), 0)
	case e.mode == ordering && kind <= reflect.Float64:
		n := load(p, sh.size)
		if isSigned(kind) {
			n = uint64(extend(n, sh.size)) ^ 1<<63
		}
		for shift := 56; shift >= 0; shift -= 8 {
			e.out = append(e.out, byte(n>>shift))
		}
	case isSigned(kind):
		e.out.signed(extend(load(p, sh.size), sh.size))
	case kind <= reflect.Float64: // with booleans and unsigned numbers
		e.out.bits(load(p, sh.size))
		if e.isHandle(sh) {
			e.nameHandle(sh, load(p, sh.size))
		}
	case kind == reflect.String:
		e.out.text(*(*string)(p))
	case depth > maxDepth:
		e.fail(e.via, "nests too deep")
	case kind == reflect.Array:
		e.values(sh.elem, p, sh.length, depth+1)
	case kind == reflect.Struct:
		for i := range sh.fields {
			e.via = &sh.fields[i]
			e.value(e.via.shape, unsafe.Add(p, e.via.offset), depth+1)
		}
	case kind == reflect.Pointer:
		e.reference(place{*(*unsafe.Pointer)(p), sh.elem, 1})
	case kind == reflect.Map:
		e.reference(place{*(*unsafe.Pointer)(p), sh, wholeMap})
	case kind == reflect.Slice:
		slice := (*sliceHeader)(p)
		e.reference(place{slice.data, sh.elem, slice.capacity})
		e.out.number(slice.length)
		e.out.number(slice.capacity)
	case kind == reflect.Interface:
		e.boxed(sh.at(p), depth)
	default:
		address := *(*uintptr)(p)
		e.out.bits(uint64(address))
		if address != 0 && !e.lenient {
			e.fail(e.via, "holds "+unwritable(kind))
		}
	}
}

func unwritable(kind reflect.Kind) string {
	switch kind {
	case reflect.Func:
		return "a function"
	case reflect.Chan:
		return "a channel"
	}
	return "an unsafe pointer"
}

func (e *encoder) boxed(box reflect.Value, depth int) {
	if box.IsNil() {
		e.out.number(0)
		return
	}
	sh := e.shapes.of(box.Elem().Type())
	if e.mode == writing {
		e.out.number(1 + e.shapeNumber(sh))
	} else {
		e.out.text(sh.name)
	}
	copied := sh.allocate()
	sh.at(copied).Set(box.Elem())
	e.value(sh, copied, depth+1)
}

func (e *encoder) reference(p place) {
	switch {
	case p.at == nil:
		e.out.number(nilReference)
	case p.size() == 0 && p.count != wholeMap:
		e.out.number(emptyReference)
	case e.mode == surveying:
		e.reach(p)
	case e.mode == ordering:
		e.out.bits(uint64(p.start()))
	default:
		s := e.found[p]
		if s == nil { // only an unchanged variable, or another goroutine, could have led here
			e.fail(e.via, "changed while it was being read")
			return
		}
		element, steps, ok := s.path(e.steps[:0])
		if !ok {
			e.fail(e.via, "shares its memory with a value of another type")
		}
		e.steps = steps
		e.out.number(firstBlock + e.blockNumber(s.block))
		e.out.number(element)
		e.out.number(len(steps))
		for _, step := range steps {
			e.out.number(step)
		}
	}
}

func (e *encoder) isHandle(sh *shape) bool {
	return e.purpose == Carrying && e.mode == writing && e.handles.Has(sh.typ)
}

// nameHandle notes the name of an asset, whose number may be another in the next build.
func (e *encoder) nameHandle(sh *shape, number uint64) {
	if e.named[numbered{sh, number}] {
		return
	}
	e.named[numbered{sh, number}] = true
	if name, found := e.handles.Name(sh.typ, number); found {
		e.handleNames.number(e.shapeNumber(sh))
		e.handleNames.bits(number)
		e.handleNames.text(name)
		e.handleCount++
	}
}
