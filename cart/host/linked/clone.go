package linked

import (
	"cmp"
	"reflect"
	"slices"
	"unsafe"

	"vole/cart"
	"vole/machine"
)

// clone returns a deep copy of a game and its size in bytes, with references
// to one machine moved to another. It reports false if the game isn't plain data.
func clone(game cart.Game, from, to *machine.Machine) (_ cart.Game, size int, ok bool) {
	c := cloner{copies: map[reference]reflect.Value{}, plain: true}
	c.keep(reflect.ValueOf(from), reflect.ValueOf(to))
	c.keep(reflect.ValueOf(from.Screen()), reflect.ValueOf(to.Screen()))
	c.keep(reflect.ValueOf(from.Audio()), reflect.ValueOf(to.Audio()))
	c.keep(reflect.ValueOf(from.Random()), reflect.ValueOf(to.Random()))
	c.spans = append(c.spans, span{uintptr(unsafe.Pointer(from.Hardware())), machine.MemorySize})
	c.detach(reflect.ValueOf(&game).Elem())
	return game, c.size, c.plain && !overlap(c.spans)
}

type cloner struct {
	copies map[reference]reflect.Value // so that what was shared stays shared
	spans  []span                      // the memory that has been copied
	size   int
	plain  bool
}

type reference struct {
	target   unsafe.Pointer
	kind     reflect.Type
	capacity int
}

type span struct{ start, size uintptr }

func referenceOf(v reflect.Value) reference {
	r := reference{target: v.UnsafePointer(), kind: v.Type()}
	if v.Kind() == reflect.Slice {
		r.capacity = v.Cap()
	}
	return r
}

func (c *cloner) keep(original, copied reflect.Value) { c.copies[referenceOf(original)] = copied }

// detach replaces every reference in v, which is settable, by one to a copy.
func (c *cloner) detach(v reflect.Value) {
	switch v.Kind() {
	case reflect.Struct:
		for i := range v.NumField() {
			field := v.Field(i)
			c.detach(reflect.NewAt(field.Type(), unsafe.Pointer(field.UnsafeAddr())).Elem()) // settable though unexported
		}
	case reflect.Array:
		c.detachElements(v)
	case reflect.Interface:
		if !v.IsNil() {
			v.Set(c.detached(v.Elem()))
		}
	case reflect.Pointer, reflect.Map:
		if !v.IsNil() {
			v.Set(c.copyOf(v))
		}
	case reflect.Slice:
		if v.Cap() > 0 {
			v.Set(c.copyOf(v).Slice(0, v.Len()))
		}
	case reflect.Func, reflect.Chan, reflect.UnsafePointer:
		c.plain = c.plain && v.IsNil()
	}
}

func (c *cloner) detached(v reflect.Value) reflect.Value {
	copied := reflect.New(v.Type()).Elem()
	copied.Set(v)
	c.detach(copied)
	return copied
}

func (c *cloner) detachElements(v reflect.Value) {
	if !flat(v.Type().Elem()) {
		for i := range v.Len() {
			c.detach(v.Index(i))
		}
	}
}

// flat reports whether assignment copies all of a type.
func flat(t reflect.Type) bool {
	switch t.Kind() {
	case reflect.Array:
		return flat(t.Elem())
	case reflect.Struct:
		for i := range t.NumField() {
			if !flat(t.Field(i).Type) {
				return false
			}
		}
		return true
	}
	return t.Kind() <= reflect.Complex128 || t.Kind() == reflect.String
}

// copyOf returns the one copy of what a pointer, slice or map refers to.
func (c *cloner) copyOf(v reflect.Value) reflect.Value {
	copied, done := c.copies[referenceOf(v)]
	if done {
		return copied
	}
	element := v.Type().Elem()
	switch v.Kind() {
	case reflect.Pointer:
		copied = reflect.New(element)
		c.note(v, copied, element.Size())
		copied.Elem().Set(v.Elem())
		c.detach(copied.Elem())
	case reflect.Slice:
		copied = reflect.MakeSlice(v.Type(), v.Cap(), v.Cap())
		c.note(v, copied, element.Size()*uintptr(v.Cap()))
		reflect.Copy(copied, v.Slice(0, v.Cap()))
		c.detachElements(copied)
	default:
		copied = reflect.MakeMapWithSize(v.Type(), v.Len())
		c.keep(v, copied)
		c.size += v.Len() * int(v.Type().Key().Size()+element.Size())
		for entry := v.MapRange(); entry.Next(); {
			copied.SetMapIndex(c.detached(entry.Key()), c.detached(entry.Value()))
		}
	}
	return copied
}

func (c *cloner) note(original, copied reflect.Value, size uintptr) {
	c.keep(original, copied)
	c.size += int(size)
	if size > 0 {
		c.spans = append(c.spans, span{original.Pointer(), size})
	}
}

// overlap reports whether some memory was copied twice, which would part what was one.
func overlap(spans []span) bool {
	slices.SortFunc(spans, func(a, b span) int { return cmp.Compare(a.start, b.start) })
	for i := 1; i < len(spans); i++ {
		if spans[i].start < spans[i-1].start+spans[i-1].size {
			return true
		}
	}
	return false
}
