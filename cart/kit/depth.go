package kit

import (
	"cmp"
	"iter"
	"slices"
)

// Depth sorts things for drawing, so that what stands lower on the screen hides
// what stands behind it. The zero value is empty.
//
//	for i := range g.people {
//		g.depth.Add(g.people[i].feet.Y.Int(), &g.people[i])
//	}
//	for person := range g.depth.Sorted() {
//		person.draw(s)
//	}
//
// For things of several types, let T be an interface that has their draw method.
type Depth[T any] struct {
	things []T
	order  []depthKey
}

type depthKey struct{ depth, index int }

// Add adds a thing at a depth, which is usually the y of its feet.
func (d *Depth[T]) Add(depth int, thing T) {
	d.order = append(d.order, depthKey{depth, len(d.things)})
	d.things = append(d.things, thing)
}

// Sorted gives the things from the least depth to the greatest, and equals in the
// order that they were added. Then it forgets them, so pointers to them are not
// kept from one tick to the next.
func (d *Depth[T]) Sorted() iter.Seq[T] {
	return func(yield func(T) bool) {
		slices.SortFunc(d.order, func(a, b depthKey) int {
			return cmp.Or(cmp.Compare(a.depth, b.depth), a.index-b.index)
		})
		for _, key := range d.order {
			if !yield(d.things[key.index]) {
				break
			}
		}
		clear(d.things)
		d.things, d.order = d.things[:0], d.order[:0]
	}
}
