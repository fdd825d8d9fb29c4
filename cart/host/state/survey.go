package state

import (
	"reflect"
	"sort"
	"unsafe"
)

// A place is what a pointer or a slice refers to: some values in a row. For a
// map it is the map itself, with the count wholeMap.
type place struct {
	at    unsafe.Pointer
	shape *shape
	count int
}

const wholeMap = -1

func (p place) start() uintptr { return uintptr(p.at) }
func (p place) size() uintptr  { return p.shape.size * uintptr(max(p.count, 0)) }

// A span is a place that the survey has come to.
type span struct {
	place
	via      *field    // through which it was reached first
	variable *variable // that it is, or the unchanged one that leads to it
	ordinal  int       // among that variable's spans of its shape
	entries  []entry   // of a map
	block    *span     // the span that holds it, which can be itself
	extent   int       // of a block: its count, with that of the slices that overlap its end
	number   int       // of a block: its place among those written, from 1
}

func (s *span) unchanged() bool { return s.variable != nil && !s.variable.changed }

// An entry is a copy of a map's key and value.
type entry struct {
	key, value unsafe.Pointer
	order      string
}

// survey finds all that the variables lead to, and which of it overlaps.
func (e *encoder) survey(variables []*variable) {
	e.mode, e.found = surveying, map[place]*span{}
	roots := make([]*span, len(variables))
	for i, v := range variables {
		roots[i] = e.reach(v.place)
		roots[i].variable = v
	}
	// The unchanged ones go first, so that what they share with the others is theirs.
	for _, changed := range [...]bool{false, true} {
		for _, root := range roots {
			if root.variable.changed == changed && !root.variable.hardware {
				e.explore(root)
			}
		}
	}
	e.joinBlocks()
}

// reach returns the span of a place.
func (e *encoder) reach(p place) *span {
	s := e.found[p]
	if s == nil {
		s = &span{place: p, via: e.via}
		e.found[p], e.spans = s, append(e.spans, s)
	}
	return s
}

// explore visits a variable, and all that is first reached from it.
func (e *encoder) explore(root *span) {
	counts := map[*shape]int{root.shape: 1}
	next := len(e.spans)
	e.lenient = e.purpose == Looking || root.unchanged()
	for e.contents(root, 1); next < len(e.spans) && e.err == nil; next++ {
		s := e.spans[next]
		if root.unchanged() {
			s.variable, s.ordinal = root.variable, counts[s.shape]
			counts[s.shape]++
		}
		e.contents(s, s.count)
	}
}

// entries returns a map's entries in the order of their keys, so that equal games give equal bytes.
func (s *State) entries(sh *shape, m unsafe.Pointer) (entries []entry) {
	keys := encoder{State: s, mode: ordering, lenient: true}
	for each := sh.at(unsafe.Pointer(&m)).MapRange(); each.Next(); {
		next := entry{key: sh.key.allocate(), value: sh.elem.allocate()}
		sh.key.at(next.key).SetIterKey(each)
		sh.elem.at(next.value).SetIterValue(each)
		keys.out = keys.out[:0]
		keys.value(sh.key, next.key, 0)
		next.order = string(keys.out)
		entries = append(entries, next)
	}
	sort.Slice(entries, func(i, j int) bool { return entries[i].order < entries[j].order })
	return entries
}

// joinBlocks gives each span the outermost one that holds it.
func (e *encoder) joinBlocks() {
	spans := e.spans
	sort.Slice(spans, func(i, j int) bool {
		switch a, b := spans[i], spans[j]; {
		case a.at != b.at:
			return a.start() < b.start()
		case a.size() != b.size():
			return a.size() > b.size()
		default:
			return a.shape.depth > b.shape.depth // a struct holds its only field
		}
	})
	var block *span
	var end uintptr
	for _, s := range spans {
		s.block, s.extent = s, s.count
		switch {
		case s.size() == 0:
		case s.start() >= end:
			block, end = s, s.start()+s.size()
		case s.start()+s.size() <= end:
			s.block = block
		case s.shape == block.shape && (s.start()-block.start())%s.shape.size == 0:
			s.block, end = block, s.start()+s.size()
			block.extent = int((end - block.start()) / s.shape.size)
		default:
			e.fail(s.via, "shares its memory with a value of another type")
		}
	}
}

// path returns the element of its block at which a span starts, and the fields and array indexes that lead on from there.
func (s *span) path(steps []int) (element int, _ []int, ok bool) {
	if s == s.block {
		return 0, steps, true
	}
	sh, offset := s.block.shape, s.start()-s.block.start()
	element, offset = int(offset/sh.size), offset%sh.size
	for sh != s.shape || offset != 0 {
		i := 0
		switch sh.kind {
		case reflect.Array:
			sh = sh.elem
			i, offset = int(offset/sh.size), offset%sh.size
		case reflect.Struct:
			for i < len(sh.fields) && offset-sh.fields[i].offset >= sh.fields[i].shape.size {
				i++
			}
			if i == len(sh.fields) {
				return 0, nil, false
			}
			sh, offset = sh.fields[i].shape, offset-sh.fields[i].offset
		default:
			return 0, nil, false
		}
		steps = append(steps, i)
	}
	return element, steps, true
}
