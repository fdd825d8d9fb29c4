package colors

import (
	"cmp"
	"math"
	"slices"

	"vole/tools/asset"
)

// weight is how much an error in red, green or blue shows.
func weight(channel int) int { return [3]int{3, 4, 2}[channel] }

func channel(c asset.Color, which int) int { return int(c >> (16 - 8*which) & 255) }

// A cluster sums samples.
type cluster struct {
	count        int
	sum, squares [3]int
}

func (c *cluster) add(s sample) {
	c.count += s.count
	for i := range c.sum {
		value := channel(s.color, i)
		c.sum[i] += value * s.count
		c.squares[i] += value * value * s.count
	}
}

func (c *cluster) mean() sample {
	part := func(i int) uint8 { return uint8((c.sum[i] + c.count/2) / c.count) }
	return sample{asset.RGBA(part(0), part(1), part(2), 255), c.count}
}

// reduce chooses up to count colours that, with the fixed ones, best stand for the samples.
// It splits them along their widest spread, then refines by k-means.
func reduce(samples []sample, count int, fixed []asset.Color) []sample {
	if count == 0 || len(samples) == 0 {
		return nil
	}
	samples = coarsen(samples)
	chosen := split(samples, count)
	const rounds = 8
	for range rounds {
		centres := slices.Clone(fixed)
		for _, s := range chosen {
			centres = append(centres, s.color)
		}
		search, clusters := newSearch(centres), make([]cluster, len(centres))
		for _, s := range samples {
			clusters[search.nearest(s.color)].add(s)
		}
		for i, c := range clusters[len(fixed):] {
			if c.count > 0 {
				chosen[i] = c.mean()
			}
		}
	}
	return chosen
}

// coarsen returns the samples or, for a photograph's worth, their means in a grid of 32×32×32.
func coarsen(samples []sample) []sample {
	const cells = 1 << 15
	if len(samples) <= cells {
		return samples
	}
	grid := make([]cluster, cells)
	for _, s := range samples {
		r, g, b, _ := s.color.Channels()
		grid[r>>3<<10|g>>3<<5|b>>3].add(s)
	}
	var means []sample
	for _, c := range grid {
		if c.count > 0 {
			means = append(means, c.mean())
		}
	}
	return means
}

// A box is some samples, and the channel in which they are furthest from their mean.
type box struct {
	samples        []sample
	mean           sample
	widest, spread int
}

func newBox(samples []sample) box {
	var c cluster
	for _, s := range samples {
		c.add(s)
	}
	b, most := box{samples: samples, mean: c.mean()}, 0
	for i := range c.sum {
		mean := channel(b.mean.color, i)
		spread := weight(i) * (c.squares[i] - 2*mean*c.sum[i] + mean*mean*c.count)
		b.spread += spread
		if spread > most {
			b.widest, most = i, spread
		}
	}
	return b
}

func split(samples []sample, count int) []sample {
	boxes := []box{newBox(samples)}
	for len(boxes) < count {
		worst := 0
		for i, b := range boxes {
			if b.spread > boxes[worst].spread {
				worst = i
			}
		}
		b := boxes[worst]
		if b.spread == 0 {
			break
		}
		value := func(s sample) int { return channel(s.color, b.widest) }
		slices.SortFunc(b.samples, func(x, y sample) int { return cmp.Or(value(x)-value(y), cmp.Compare(x.color, y.color)) })
		threshold := max(value(b.mean), value(b.samples[0])+1)
		cut := slices.IndexFunc(b.samples, func(s sample) bool { return value(s) >= threshold })
		boxes[worst] = newBox(b.samples[:cut])
		boxes = append(boxes, newBox(b.samples[cut:]))
	}
	means := make([]sample, len(boxes))
	for i, b := range boxes {
		means[i] = b.mean
	}
	return means
}

// A search finds the nearest of some colours. It holds them in order of green,
// so it can stop once green alone is further off than the best so far.
type search struct {
	colors  []asset.Color
	entries []searchEntry
	start   [256]int // for each green, the first entry that has as much
}

type searchEntry struct{ r, g, b, index int }

func newSearch(colors []asset.Color) *search {
	s := &search{colors: colors}
	for i, c := range colors {
		r, g, b, _ := c.Channels()
		s.entries = append(s.entries, searchEntry{r, g, b, i})
	}
	slices.SortStableFunc(s.entries, func(x, y searchEntry) int { return x.g - y.g })
	for green := range s.start {
		s.start[green], _ = slices.BinarySearchFunc(s.entries, green, func(e searchEntry, green int) int { return e.g - green })
	}
	return s
}

func (s *search) nearest(c asset.Color) int {
	r, g, b, _ := c.Channels()
	best, found := math.MaxInt, 0
	for _, step := range [2]int{1, -1} {
		for i := s.start[g] + min(step, 0); i >= 0 && i < len(s.entries); i += step {
			e := &s.entries[i]
			distance := weight(1) * (e.g - g) * (e.g - g)
			if distance >= best {
				break
			}
			distance += weight(0)*(e.r-r)*(e.r-r) + weight(2)*(e.b-b)*(e.b-b)
			if distance < best {
				best, found = distance, e.index
			}
		}
	}
	return found
}
