package state

import (
	"errors"
	"reflect"
	"unsafe"
)

// ErrDamaged is the error for bytes that Encode didn't write.
var ErrDamaged = errors.New("the game's state is damaged")

// budget bounds the bytes that decoding allocates, and the values that it visits.
const budget = 256 << 20

// reader takes untrusted bytes apart. After an error it gives zeros.
type reader struct {
	rest   []byte
	err    error
	spent  uint64
	shapes []shape
}

func (r *reader) fail(err error) {
	if r.err == nil {
		r.err = err
	}
	r.rest = nil
}

func (r *reader) require(ok bool) bool {
	if !ok {
		r.fail(ErrDamaged)
	}
	return r.err == nil
}

// spend reports whether there is room for so many more things of a size.
func (r *reader) spend(count int, size uintptr) bool {
	r.spent += min(uint64(count), budget+1) * min(max(uint64(size), 1), budget+1)
	if r.spent > budget {
		r.fail(errors.New("the game's state is too large"))
	}
	return r.err == nil
}

func (r *reader) bits() (n uint64) {
	for i, b := range r.rest[:min(len(r.rest), 10)] {
		n |= uint64(b&0x7F) << (7 * i)
		if b < 0x80 {
			r.rest = r.rest[i+1:]
			return n
		}
	}
	r.require(false)
	return 0
}

func (r *reader) signed() int64 {
	n := r.bits()
	return int64(n>>1) ^ -int64(n&1)
}

// below reads a number that must be less than a limit.
func (r *reader) below(limit int) int {
	if n := r.bits(); r.require(n < uint64(max(limit, 0))) {
		return int(n)
	}
	return 0
}

func (r *reader) number() int { return r.below(1<<31 - 1) }

// count reads the length of a list, each of whose items takes a byte or more.
func (r *reader) count() int { return r.below(len(r.rest)) }

func (r *reader) take(n int) (part []byte) {
	if r.require(n <= len(r.rest)) {
		part, r.rest = r.rest[:n], r.rest[n:]
	}
	return part
}

func (r *reader) text() string { return string(r.take(r.number())) }

func (r *reader) shape() *shape {
	if i := r.below(len(r.shapes)); r.err == nil {
		return &r.shapes[i]
	}
	return new(shape)
}

func (r *reader) readShapes() {
	if count := r.count(); r.spend(count, unsafe.Sizeof(shape{})) {
		r.shapes = make([]shape, count)
	}
	for i := range r.shapes {
		sh := &r.shapes[i]
		sh.kind, sh.name = reflect.Kind(r.below(int(reflect.UnsafePointer)+1)), r.text()
		switch sh.kind {
		case reflect.Array:
			sh.length, sh.elem = r.number(), r.shape()
		case reflect.Map:
			sh.key, sh.elem = r.shape(), r.shape()
		case reflect.Pointer, reflect.Slice:
			sh.elem = r.shape()
		case reflect.Struct:
			for n := r.count(); n > 0 && r.spend(2, unsafe.Sizeof(field{})); n-- {
				sh.fields = append(sh.fields, field{name: r.text(), shape: r.shape()})
			}
		}
	}
}

// A handle is the name of an asset and, once it has been looked for, its number in this build.
type handle struct {
	name  string
	typ   reflect.Type // that it was looked for as
	value uint64
	found bool
}

func (r *reader) readHandles() {
	for n := r.count(); n > 0 && r.spend(2, unsafe.Sizeof(handle{})); n-- {
		sh, number := r.shape(), r.bits()
		if sh.handles == nil {
			sh.handles = map[uint64]*handle{}
		}
		sh.handles[number] = &handle{name: r.text()}
	}
}

// A block is an allocation as it was written.
type block struct {
	origin   int
	old      *shape
	count    int
	variable string
	ordinal  int
	values   []byte
	place    // in this program; its shape is nil until it has one
}

func (r *reader) readBlocks() (blocks []block) {
	if count := r.count(); r.spend(count, unsafe.Sizeof(block{})) {
		blocks = make([]block, count)
	}
	for i := range blocks {
		b := &blocks[i]
		b.origin, b.old = r.below(unchangedVariable+1), r.shape()
		count := r.signed()
		r.require(count > 0 && count < 1<<31-1 || count == wholeMap && b.old.kind == reflect.Map)
		b.count = int(count)
		if b.origin != allocated {
			b.variable = r.text()
		}
		if b.origin == unchangedVariable {
			b.ordinal = r.number()
		} else {
			b.values = r.take(r.number())
		}
	}
	return blocks
}
