package motion

import (
	"math/bits"
	"slices"

	"vole/gfx"
)

// A Crowd finds the overlaps among many boxes, in a time that grows with their
// number and not with its square. Once it has grown to fit, it allocates nothing.
// The zero value is empty.
//
//	g.crowd.Set(g.boxes) // in every tick, after they have moved
//	for _, pair := range g.crowd.Pairs() {
//		g.bump(pair.A, pair.B)
//	}
//	for _, i := range g.crowd.In(sword) {
//		g.hurt(i)
//	}
//
// Boxes must lie within a billion pixels of 0, 0.
type Crowd struct {
	// The plane is cut into level bands, which are dealt in turn into a few buckets. A bucket lists
	// the boxes that touch its bands from left to right, so those that may overlap are neighbours.
	members   []member
	ends      []int32 // where each bucket ends in members
	bandShift uint8   // a band is 1<<bandShift pixels tall
	widest    int32

	sorted, spare []member
	counts        []int32
	pairs         []Pair
	found         []int
}

// A Pair is two boxes that overlap, by their places in the list that Set was given. A is less than B.
type Pair struct{ A, B int }

// A member is a box, without its right and bottom edges.
type member struct{ left, right, top, bottom, index int32 }

func memberOf(box *gfx.Box, index int) member {
	return member{int32(box.X), int32(box.X + box.W), int32(box.Y), int32(box.Y + box.H), int32(index)}
}

// resized returns a slice of a length, in the same memory if that is large enough.
func resized[T any](list []T, length int) []T { return slices.Grow(list[:0], length)[:length] }

// Set replaces the crowd's boxes. Empty ones overlap nothing.
func (c *Crowd) Set(boxes []gfx.Box) {
	all := resized(c.sorted, len(boxes))
	count, heights, widest, first, last := 0, 0, 0, 1<<31, -1<<31
	for i := range boxes {
		if box := &boxes[i]; box.W > 0 && box.H > 0 {
			all[count] = memberOf(box, i)
			count++
			heights += box.H
			widest, first, last = max(widest, box.W), min(first, box.X), max(last, box.X)
		}
	}
	c.sorted, c.widest = all[:count], int32(widest)
	// Bands a few times as tall as a box keep most boxes in one.
	c.bandShift = uint8(min(bits.Len(uint(2*heights/max(count, 1))), 30))
	c.sortByLeft(first, max(last-first, 0))
	c.fillBuckets()
}

// sortByLeft is a radix sort, which takes one pass for a map of the usual size.
func (c *Crowd) sortByLeft(first, span int) {
	digit := max(min(bits.Len(uint(span)), bits.Len(uint(len(c.sorted)))), 4)
	c.counts = resized(c.counts, 1<<digit)
	counts, mask := c.counts, 1<<digit-1
	for shift := 0; span>>shift > 0; shift += digit {
		from, to := c.sorted, resized(c.spare, len(c.sorted))
		clear(counts)
		for i := range from {
			counts[(int(from[i].left)-first)>>(shift&63)&mask]++
		}
		countsToStarts(counts)
		for i := range from {
			next := &counts[(int(from[i].left)-first)>>(shift&63)&mask]
			to[*next] = from[i]
			*next++
		}
		c.sorted, c.spare = to, from
	}
}

func countsToStarts(counts []int32) (total int32) {
	for i, count := range counts {
		counts[i] = total
		total += count
	}
	return total
}

func (c *Crowd) fillBuckets() {
	c.ends = resized(c.ends, 1<<bits.Len(uint(len(c.sorted)/16)))
	sorted, ends, shift, mask := c.sorted, c.ends, c.bandShift&31, len(c.ends)-1
	clear(ends)
	for i := range sorted {
		for band, last := sorted[i].bands(shift, mask); band <= last; band++ {
			ends[band&mask]++
		}
	}
	c.members = resized(c.members, int(countsToStarts(ends)))
	members := c.members
	for i := range sorted {
		for band, last := sorted[i].bands(shift, mask); band <= last; band++ {
			next := &ends[band&mask]
			members[*next] = sorted[i]
			*next++
		}
	}
}

// bands returns the first and the last band that a box touches, stopping short of a bucket that it is in already.
func (m *member) bands(shift uint8, mask int) (first, last int) {
	first = int(m.top) >> shift
	return first, min((int(m.bottom)-1)>>shift, first+mask)
}

// Pairs returns every two boxes that overlap, once. The next call reuses the slice.
func (c *Crowd) Pairs() []Pair {
	c.pairs = c.pairs[:0]
	for bucket := range c.ends {
		c.sweep(bucket)
	}
	return c.pairs
}

func (c *Crowd) sweep(bucket int) {
	members := c.bucket(bucket)
	for i := range members {
		a := &members[i]
		for j := i + 1; j < len(members) && members[j].left < a.right; j++ {
			if b := &members[j]; a.top < b.bottom && b.top < a.bottom && c.owns(bucket, a, b) {
				c.pairs = append(c.pairs, Pair{int(min(a.index, b.index)), int(max(a.index, b.index))})
			}
		}
	}
}

// owns reports whether a bucket is the one to report an overlap, which several
// may see: it is if the top of the overlap lies in it.
func (c *Crowd) owns(bucket int, a, b *member) bool {
	return int(max(a.top, b.top))>>(c.bandShift&31)&(len(c.ends)-1) == bucket
}

func (c *Crowd) bucket(i int) []member {
	if i == 0 {
		return c.members[:c.ends[0]]
	}
	return c.members[c.ends[i-1]:c.ends[i]]
}

// In returns the places in Set's list of the boxes that overlap an area. The next call reuses the slice.
func (c *Crowd) In(area gfx.Box) []int {
	c.found = c.found[:0]
	if area.W <= 0 || area.H <= 0 || len(c.members) == 0 {
		return c.found
	}
	a, mask := memberOf(&area, 0), len(c.ends)-1
	for band, last := a.bands(c.bandShift, mask); band <= last; band++ {
		members := c.bucket(band & mask)
		i, _ := slices.BinarySearchFunc(members, area.X-int(c.widest), func(m member, x int) int { return int(m.left) - x })
		for ; i < len(members) && members[i].left < a.right; i++ {
			if b := &members[i]; a.left < b.right && a.top < b.bottom && b.top < a.bottom && c.owns(band&mask, &a, b) {
				c.found = append(c.found, int(b.index))
			}
		}
	}
	return c.found
}
