package state

import (
	"reflect"
	"unsafe"
)

// A shape describes a type: one of this program's, or one that was read.
type shape struct {
	kind      reflect.Kind // a complex number is an array of two floats
	name      string
	length    int // of an array
	key, elem *shape
	fields    []field

	// Only of this program's types:
	typ    reflect.Type
	size   uintptr
	refers bool // it holds more than numbers and strings
	depth  int  // of the structs and arrays nested in it

	// Only of those that were read:
	handles map[uint64]*handle
	matched *shape   // the struct that targets are the fields of
	targets []*field // for each field, the one with its name, or nil
}

type field struct {
	name   string
	shape  *shape
	offset uintptr
	owner  reflect.Type
}

// shapes are those of this program's types that have been met.
type shapes struct {
	byType map[reflect.Type]*shape
	byName map[string]reflect.Type // nil for a name that two types have
	listed bool                    // byName has all of the program's types
}

func (s *shapes) of(t reflect.Type) *shape {
	if known := s.byType[t]; known != nil {
		return known
	}
	if s.byType == nil {
		s.byType, s.byName = map[reflect.Type]*shape{}, map[string]reflect.Type{}
	}
	// References are followed last, as they can lead back to a struct that isn't finished.
	var references []*shape
	result := s.build(t, &references)
	for i := 0; i < len(references); i++ {
		r := references[i]
		r.elem = s.build(r.typ.Elem(), &references)
		if r.kind == reflect.Map {
			r.key = s.build(r.typ.Key(), &references)
		}
	}
	return result
}

func (s *shapes) build(t reflect.Type, references *[]*shape) *shape {
	if known := s.byType[t]; known != nil {
		return known
	}
	sh := &shape{kind: t.Kind(), name: nameOf(t), typ: t, size: t.Size()}
	s.byType[t] = sh
	s.name(t)
	include := func(t reflect.Type) *shape {
		part := s.build(t, references)
		sh.refers, sh.depth = sh.refers || part.refers, max(sh.depth, part.depth+1)
		return part
	}
	switch sh.kind {
	case reflect.Complex64:
		sh.kind, sh.length, sh.elem = reflect.Array, 2, include(reflect.TypeFor[float32]())
	case reflect.Complex128:
		sh.kind, sh.length, sh.elem = reflect.Array, 2, include(reflect.TypeFor[float64]())
	case reflect.Array:
		sh.length, sh.elem = t.Len(), include(t.Elem())
	case reflect.Struct:
		for i := range t.NumField() {
			f := t.Field(i)
			if part := include(f.Type); f.Name != "_" {
				sh.fields = append(sh.fields, field{f.Name, part, f.Offset, t})
			}
		}
	case reflect.Pointer, reflect.Slice, reflect.Map:
		sh.refers, *references = true, append(*references, sh)
	case reflect.Interface, reflect.Func, reflect.Chan, reflect.UnsafePointer:
		sh.refers = true
	}
	return sh
}

// nameOf returns the name by which a type is found in another build.
func nameOf(t reflect.Type) string {
	switch {
	case t.PkgPath() != "":
		return t.PkgPath() + "." + t.Name()
	case t.Kind() == reflect.Pointer:
		return "*" + nameOf(t.Elem())
	}
	return t.String()
}

func (s *shapes) name(t reflect.Type) {
	name := nameOf(t)
	if other, taken := s.byName[name]; taken && other != t {
		t = nil
	}
	s.byName[name] = t
}

// find returns the one type of this program that has a name, or nil.
func (s *shapes) find(name string) reflect.Type {
	if _, met := s.byName[name]; !met && !s.listed {
		s.listed = true
		sections, offsets := typelinks()
		for i, section := range sections {
			for _, offset := range offsets[i] {
				// The linker lists no named types, but it does list the pointers to them.
				value := [2]unsafe.Pointer{unsafe.Add(section, offset)}
				t := reflect.TypeOf(*(*any)(unsafe.Pointer(&value)))
				s.name(t)
				if t.Kind() == reflect.Pointer {
					s.name(t.Elem())
				}
			}
		}
	}
	return s.byName[name]
}

// typelinks returns where the program's types are described. Go keeps this
// function for packages that name it in this way.
//
//go:linkname typelinks reflect.typelinks
func typelinks() (sections []unsafe.Pointer, offsets [][]int32)

func isSigned(k reflect.Kind) bool   { return k >= reflect.Int && k <= reflect.Int64 }
func isUnsigned(k reflect.Kind) bool { return k >= reflect.Uint && k <= reflect.Uintptr }
func isFloat(k reflect.Kind) bool    { return k == reflect.Float32 || k == reflect.Float64 }

// load returns the bits of a number, with zeros above them.
func load(p unsafe.Pointer, size uintptr) uint64 {
	switch size {
	case 1:
		return uint64(*(*uint8)(p))
	case 2:
		return uint64(*(*uint16)(p))
	case 4:
		return uint64(*(*uint32)(p))
	}
	return *(*uint64)(p)
}

func store(p unsafe.Pointer, size uintptr, bits uint64) {
	switch size {
	case 1:
		*(*uint8)(p) = uint8(bits)
	case 2:
		*(*uint16)(p) = uint16(bits)
	case 4:
		*(*uint32)(p) = uint32(bits)
	default:
		*(*uint64)(p) = bits
	}
}

// extend gives the low bytes of a number their sign.
func extend(bits uint64, size uintptr) int64 { return int64(bits<<(64-8*size)) >> (64 - 8*size) }

// sliceHeader is how Go keeps a slice.
type sliceHeader struct {
	data             unsafe.Pointer
	length, capacity int
}

// at returns the value of a shape that is at an address. It is settable even if its field is unexported.
func (sh *shape) at(p unsafe.Pointer) reflect.Value { return reflect.NewAt(sh.typ, p).Elem() }

// allocate returns the address of a new zero value.
func (sh *shape) allocate() unsafe.Pointer { return reflect.New(sh.typ).UnsafePointer() }

// index returns the address of one of several values of a shape.
func (sh *shape) index(first unsafe.Pointer, i int) unsafe.Pointer {
	return unsafe.Add(first, uintptr(i)*sh.size)
}
