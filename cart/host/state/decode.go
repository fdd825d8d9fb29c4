package state

import (
	"errors"
	"math"
	"reflect"
	"unsafe"
)

// A decoder reads values of the shapes that were written, called old, into
// those of this program. Where the shape to read into is nil, it skips the value.
type decoder struct {
	reader
	state  *State
	admits func(reflect.Type) bool
	blocks []block
	queue  []*block // those that have a place, to be filled
	// reusable are the values that New made. Reading into them lets their new fields keep what New gave them.
	reusable map[place]bool
	// A reference into a block waits until all blocks have their places. So do
	// the interfaces and map entries that hold one, since those are copies.
	waiting []func()
}

func (s *State) decode(data []byte, admits func(reflect.Type) bool) error {
	d := decoder{reader: reader{rest: data}, state: s, admits: admits}
	d.readShapes()
	d.readHandles()
	unchanged := make([]string, min(d.count(), maxVariables))
	for i := range unchanged {
		unchanged[i] = d.text()
	}
	d.blocks = d.readBlocks()
	if d.require(len(d.rest) == 0) {
		d.placeVariables(unchanged)
	}
	for i := 0; i < len(d.queue) && d.err == nil; i++ {
		d.fill(d.queue[i])
	}
	for i := 0; i < len(d.waiting) && d.err == nil; i++ {
		d.waiting[i]()
	}
	return d.err
}

// placeVariables finds the blocks that this program has already.
func (d *decoder) placeVariables(unchanged []string) {
	byName := map[string]variable{}
	for _, v := range d.state.variables {
		byName[v.name] = *v
	}
	var variables []*variable
	take := func(name string, changed bool) *variable {
		v, found := byName[name]
		if !found || changed && v.hardware {
			return nil
		}
		delete(byName, name)
		v.changed, variables = changed, append(variables, &v)
		return &v
	}
	for _, name := range unchanged {
		take(name, false)
	}
	for i := range d.blocks {
		if b := &d.blocks[i]; b.origin == changedVariable && d.require(b.count == 1) {
			if v := take(b.variable, true); v != nil {
				b.place, d.queue = v.place, append(d.queue, b)
			}
		}
	}

	type label struct {
		variable, shape string
		ordinal         int
	}
	own := encoder{State: d.state, purpose: Looking}
	own.survey(variables)
	labelled := map[label]place{}
	d.reusable = map[place]bool{}
	for _, s := range own.spans {
		if s.unchanged() {
			labelled[label{s.variable.name, s.shape.name, s.ordinal}] = s.place
		} else if s.variable == nil && s.block == s && s.extent == 1 {
			d.reusable[s.place] = true
		}
	}
	for i := range d.blocks {
		if b := &d.blocks[i]; b.origin == unchangedVariable {
			b.place = labelled[label{b.variable, b.old.name, b.ordinal}]
		}
	}
}

func (d *decoder) fill(b *block) {
	d.rest = b.values
	if b.count == wholeMap {
		d.entries(b.old, b.shape, b.shape.at(unsafe.Pointer(&b.at)))
	} else {
		d.values(b.old, b.count, b.shape, b.at, b.count, 0)
	}
	d.require(len(d.rest) == 0)
}

// whenWhole runs a function once what was read since there were so many waiting is whole.
func (d *decoder) whenWhole(waiting int, finish func()) {
	if len(d.waiting) > waiting {
		d.waiting = append(d.waiting, finish)
	} else if d.err == nil {
		finish()
	}
}

func (d *decoder) entries(old, sh *shape, m reflect.Value) {
	for n := d.number(); n > 0 && d.spend(2, sh.key.size+sh.elem.size+32); n-- {
		waiting, key, value := len(d.waiting), sh.key.allocate(), sh.elem.allocate()
		keyFits, valueFits := d.value(old.key, sh.key, key, 0), d.value(old.elem, sh.elem, value, 0)
		d.whenWhole(waiting, func() {
			if keyFits && valueFits && (!sh.key.refers || d.require(sh.key.at(key).Comparable())) {
				m.SetMapIndex(sh.key.at(key), sh.elem.at(value))
			}
		})
	}
}

// values reads some values in a row, and keeps as many as there is room for.
func (d *decoder) values(old *shape, count int, sh *shape, first unsafe.Pointer, room, depth int) {
	if old.kind != reflect.Uint8 {
		for i := 0; i < count && d.err == nil; i++ {
			if i < room {
				d.value(old, sh, sh.index(first, i), depth)
			} else {
				d.value(old, nil, nil, depth)
			}
		}
		return
	}
	bytes := d.take(count)
	bytes = bytes[:min(len(bytes), room)]
	if len(bytes) > 0 && sh.kind == reflect.Uint8 && old.handles == nil {
		copy(unsafe.Slice((*byte)(first), room), bytes)
		return
	}
	for i, b := range bytes {
		d.setUnsigned(old, uint64(b), sh, sh.index(first, i))
	}
}

// nothing is the shape to read a value into so as to skip it.
var nothing shape

// value reads a value, and reports whether the shape could hold it.
func (d *decoder) value(old, sh *shape, p unsafe.Pointer, depth int) (fits bool) {
	if !d.spend(1, 1) || !d.require(depth <= maxDepth+1) {
		return false
	}
	if sh == nil {
		sh = &nothing
	}
	fits = sh.kind == old.kind
	switch kind := old.kind; {
	case kind == reflect.Bool:
		if set := d.bits() != 0; fits {
			*(*bool)(p) = set
		}
	case isSigned(kind):
		return setSigned(d.signed(), sh, p)
	case isUnsigned(kind):
		return d.setUnsigned(old, d.bits(), sh, p)
	case isFloat(kind):
		return setFloat(kind, d.bits(), sh, p)
	case kind == reflect.String:
		if text := d.text(); fits {
			*(*string)(p) = text
		}
	case kind == reflect.Array && sh.kind == reflect.Slice:
		if d.spend(old.length, sh.elem.size) {
			sh.at(p).Set(reflect.MakeSlice(sh.typ, old.length, old.length))
			d.values(old.elem, old.length, sh.elem, (*sliceHeader)(p).data, old.length, depth+1)
		}
		return true
	case kind == reflect.Array:
		d.values(old.elem, old.length, sh.elem, p, sh.length, depth+1)
	case kind == reflect.Struct:
		for i, target := range d.match(old, sh) {
			if target != nil {
				d.value(old.fields[i].shape, target.shape, unsafe.Add(p, target.offset), depth+1)
			} else {
				d.value(old.fields[i].shape, nil, nil, depth+1)
			}
		}
	case kind == reflect.Pointer, kind == reflect.Slice, kind == reflect.Map:
		r := d.readReference(old)
		if fits && d.err == nil {
			d.refer(r, sh, p)
		}
	case kind == reflect.Interface:
		d.boxed(sh, p, depth)
	default: // a function, a channel or an unsafe pointer
		if d.bits() == 0 && fits {
			sh.at(p).SetZero()
		}
	}
	return fits
}

// match returns, for each field of a struct as it was written, the one with its name, or nil.
func (d *decoder) match(old, sh *shape) []*field {
	if old.matched != sh && d.spend(len(old.fields), uintptr(8+len(sh.fields))) {
		old.matched, old.targets = sh, make([]*field, len(old.fields))
		for i := range old.fields {
			for k := range sh.fields {
				if sh.fields[k].name == old.fields[i].name {
					old.targets[i] = &sh.fields[k]
				}
			}
		}
	}
	if d.err != nil {
		return nil
	}
	return old.targets
}

func (d *decoder) boxed(box *shape, p unsafe.Pointer, depth int) {
	number := d.below(len(d.shapes) + 1)
	switch {
	case number == 0 && box.kind == reflect.Interface:
		box.at(p).SetZero()
	case number == 0:
	case box.kind != reflect.Interface:
		d.value(&d.shapes[number-1], nil, nil, depth+1)
	default:
		old, target := &d.shapes[number-1], box.at(p)
		t := d.state.shapes.find(old.name)
		if t == nil || t.Kind() == reflect.Interface || !t.Implements(box.typ) || d.admits != nil && !d.admits(t) {
			d.fail(errors.New("it holds a " + old.name[:min(len(old.name), 200)] + ", which this build has no place for"))
		}
		if d.err != nil || !d.spend(1, t.Size()+64) {
			return
		}
		waiting, sh := len(d.waiting), d.state.shapes.of(t)
		copied := sh.allocate()
		if !target.IsNil() && target.Elem().Type() == t {
			sh.at(copied).Set(target.Elem())
		}
		d.value(old, sh, copied, depth+1)
		d.whenWhole(waiting, func() { target.Set(sh.at(copied)) })
	}
}

func setSigned(n int64, sh *shape, p unsafe.Pointer) bool {
	switch {
	case isSigned(sh.kind) && extend(uint64(n), sh.size) == n, isUnsigned(sh.kind) && n >= 0 && n>>(8*sh.size-1) <= 1:
		store(p, sh.size, uint64(n))
	case sh.kind == reflect.Float32:
		*(*float32)(p) = float32(n)
	case sh.kind == reflect.Float64:
		*(*float64)(p) = float64(n)
	default:
		return false
	}
	return true
}

func (d *decoder) setUnsigned(old *shape, n uint64, sh *shape, p unsafe.Pointer) bool {
	if h := old.handles[n]; h != nil && isUnsigned(sh.kind) {
		if h.typ != sh.typ {
			h.typ = sh.typ
			h.value, h.found = d.state.handles.Find(sh.typ, h.name)
		}
		if !h.found {
			return false
		}
		n = h.value
	}
	if isUnsigned(sh.kind) && sh.size == 8 {
		store(p, sh.size, n)
		return true
	}
	return n <= math.MaxInt64 && setSigned(int64(n), sh, p)
}

func setFloat(kind reflect.Kind, bits uint64, sh *shape, p unsafe.Pointer) bool {
	f := math.Float64frombits(bits)
	if kind == reflect.Float32 {
		f = float64(math.Float32frombits(uint32(bits)))
	}
	switch sh.kind {
	case kind:
		store(p, sh.size, bits)
	case reflect.Float32:
		*(*float32)(p) = float32(f)
	case reflect.Float64:
		*(*float64)(p) = f
	default:
		return math.Abs(f) < 1<<62 && float64(int64(f)) == f && setSigned(int64(f), sh, p)
	}
	return true
}
