package state

import (
	"errors"
	"reflect"
	"unsafe"
)

// A reference is a pointer, a slice or a map as it was written.
type reference struct {
	isNil            bool
	block            *block // nil if it is to no memory
	element          int
	steps            []int
	length, capacity int // both 1 but for a slice
}

func (d *decoder) readReference(old *shape) reference {
	number := d.below(firstBlock + len(d.blocks))
	r := reference{isNil: number == nilReference, length: 1, capacity: 1}
	if number >= firstBlock {
		r.block, r.element = &d.blocks[number-firstBlock], d.number()
		for range d.below(maxDepth) {
			r.steps = append(r.steps, d.number())
		}
		d.require((old.kind == reflect.Map) == (r.block.count == wholeMap))
	}
	if old.kind == reflect.Slice {
		r.length, r.capacity = d.number(), d.number()
		d.require(r.length <= r.capacity)
	}
	return r
}

// refer sets a pointer, a slice or a map.
func (d *decoder) refer(r reference, sh *shape, p unsafe.Pointer) {
	b := r.block
	switch {
	case r.isNil:
		sh.at(p).SetZero()
		return
	case b == nil:
		b = &block{count: r.capacity, place: d.allocate(sh, r.capacity, nil)}
		set(sh, p, b.at, r.length, r.capacity)
		return
	case b.shape == nil && b.origin == allocated && len(r.steps) == 0 && (sh.kind != reflect.Pointer || b.count == 1):
		// The first reference to a block's own values tells what their type has become.
		b.place = d.allocate(sh, b.count, *(*unsafe.Pointer)(p))
		d.queue = append(d.queue, b)
	}
	if b.shape != nil {
		d.resolve(r, sh, p)
	} else if d.spend(1, 128+8*uintptr(len(r.steps))) {
		d.wait(r, sh, p)
	}
}

func (d *decoder) wait(r reference, sh *shape, p unsafe.Pointer) {
	d.waiting = append(d.waiting, func() { d.resolve(r, sh, p) })
}

// allocate makes what a pointer, a slice or a map is to refer to, unless what it refers to now will do.
func (d *decoder) allocate(sh *shape, count int, now unsafe.Pointer) place {
	for _, v := range d.state.hardware {
		d.require(sh.elem != v.shape) // there is only the one
	}
	switch existing := (place{now, sh.elem, 1}); {
	case sh.kind == reflect.Map && d.spend(1, 64):
		return place{reflect.MakeMap(sh.typ).UnsafePointer(), sh, wholeMap}
	case !d.spend(count, sh.elem.size):
		return place{}
	case sh.kind == reflect.Slice:
		return place{reflect.MakeSlice(sh.typ, count, count).UnsafePointer(), sh.elem, count}
	case d.reusable[existing]:
		delete(d.reusable, existing)
		return existing
	}
	return place{sh.elem.allocate(), sh.elem, 1}
}

func set(sh *shape, p, target unsafe.Pointer, length, capacity int) {
	switch {
	case target == nil:
	case sh.kind == reflect.Slice:
		*(*sliceHeader)(p) = sliceHeader{target, length, capacity}
	default:
		*(*unsafe.Pointer)(p) = target
	}
}

// resolve follows a reference into its block, and sets the pointer, slice or map to what is there.
func (d *decoder) resolve(r reference, sh *shape, p unsafe.Pointer) {
	b := r.block
	if sh.kind == reflect.Map && b.shape == sh && b.place.count == wholeMap {
		set(sh, p, b.at, 0, 0)
		return
	}
	if b.origin == unchangedVariable && sh.kind == reflect.Slice && len(r.steps) == 0 && r.length == b.count {
		r.length, r.capacity = b.place.count, b.place.count // all of a table stays all of it
	}
	target := d.follow(r)
	if sh.kind == reflect.Map || target.shape != sh.elem || target.count < max(r.length, 1) {
		d.fail(errors.New("a " + shortName(sh.typ) + " refers to something that this build doesn't have"))
		return
	}
	set(sh, p, target.at, r.length, min(r.capacity, target.count))
}

// follow returns the place that a reference leads to, as far as its array goes. It returns the zero place if there is none.
func (d *decoder) follow(r reference) place {
	old, here := r.block.old, r.block.place
	skip := func(count int) bool {
		if count >= here.count {
			return false
		}
		here.at, here.count = here.shape.index(here.at, count), here.count-count
		return true
	}
	if !skip(r.element) {
		return place{}
	}
	for _, v := range d.state.hardware {
		if v.sealed && here.shape == v.shape && len(r.steps) > 0 {
			return place{}
		}
	}
	for _, step := range r.steps {
		switch {
		case old.kind == reflect.Array && here.shape.kind == reflect.Array:
			old, here = old.elem, place{here.at, here.shape.elem, here.shape.length}
			if !skip(step) {
				return place{}
			}
		case step < len(d.match(old, here.shape)) && old.targets[step] != nil:
			f := old.targets[step]
			old, here = old.fields[step].shape, place{unsafe.Add(here.at, f.offset), f.shape, 1}
		default:
			return place{}
		}
	}
	return here
}
