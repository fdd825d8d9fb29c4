package wasm

import (
	"cmp"
	"math"
	"slices"
)

// A part of a function is a block, or a loop of parts, whose first is the block that heads it.
type part struct {
	block  *block // for a loop, its head
	body   []*part
	parent *part // the loop that holds it
	// resumes tells that a loop holds an entered block, and so has a switch of its own.
	resumes bool
	label   int // see lowerer.open
}

// placing is where a block stands in its function.
type placing struct {
	part    *part
	visited int // its number in the search
}

// arrange orders the blocks that can be reached, so that every jump goes
// forward or to the head of a loop that holds it. Cold blocks come last.
func (f *function) arrange() {
	f.skipEmptyBlocks()
	var s search
	s.visit(f.blocks[0], &f.body)
	for _, b := range f.blocks {
		if b.entered && b.visited == 0 { // only a recovered panic gets here
			s.visit(b, &f.body)
		}
	}
	slices.Reverse(f.body)
	rank := func(p *part) int {
		switch {
		case p.block == f.blocks[0]:
			return 0
		case !p.block.cold:
			return 1
		case p.block != f.unwind:
			return 2
		}
		return 3
	}
	slices.SortStableFunc(f.body, func(a, b *part) int { return cmp.Compare(rank(a), rank(b)) })
	f.blocks = f.blocks[:0]
	f.list(f.body, nil)
	f.findEntered()
}

// skipEmptyBlocks aims jumps past the blocks that only jump on.
func (f *function) skipEmptyBlocks() {
	const longestChain = 8 // an empty loop is a chain with no end
	for _, b := range f.blocks {
		for _, s := range b.statements {
			for i := 0; i < longestChain && s.target != nil && s.target.statements[0].op == opBr; i++ {
				s.target = s.target.statements[0].target
			}
		}
	}
}

// search finds nested loops by Bourdoncle's "weak topological ordering": it
// finds the strongly connected components as Tarjan does, takes the head out
// of each, and searches what is left of it again.
type search struct {
	count int
	stack []*block
}

const placed = math.MaxInt

// visit appends the parts that b leads to, last first. It returns the lowest number that b can reach.
func (s *search) visit(b *block, parts *[]*part) (lowest int) {
	s.count++
	s.stack = append(s.stack, b)
	b.visited, lowest = s.count, s.count
	looping := false
	for _, statement := range b.statements {
		if next := statement.target; next != nil {
			reaches := next.visited
			if reaches == 0 {
				reaches = s.visit(next, parts)
			}
			if reaches <= lowest {
				lowest, looping = reaches, true
			}
		}
	}
	if lowest < b.visited {
		return lowest
	}
	for top := (*block)(nil); top != b; {
		top, s.stack = s.stack[len(s.stack)-1], s.stack[:len(s.stack)-1]
		top.visited = 0
	}
	b.visited, b.part = placed, &part{block: b}
	if !looping {
		*parts = append(*parts, b.part)
		return placed
	}
	loop := &part{block: b}
	for _, statement := range b.statements {
		if next := statement.target; next != nil && next.visited == 0 {
			s.visit(next, &loop.body)
		}
	}
	loop.body = append(loop.body, b.part)
	slices.Reverse(loop.body)
	*parts = append(*parts, loop)
	return placed
}

// list appends the blocks of some parts to f.blocks.
func (f *function) list(parts []*part, parent *part) {
	for _, p := range parts {
		p.parent = parent
		if p.body == nil {
			f.blocks = append(f.blocks, p.block)
		}
		f.list(p.body, p)
	}
}

// findEntered marks the blocks that a goto reaches in the middle of a loop, and the loops that need a switch.
func (f *function) findEntered() {
	for _, b := range f.blocks {
		for _, s := range b.statements {
			if s.target != nil && way(b, s.target).block != s.target {
				s.target.entered = true
			}
		}
	}
	for _, b := range f.blocks {
		if b.entered {
			f.entered = append(f.entered, b)
			for loop := b.part.parent; loop != nil; loop = loop.parent {
				loop.resumes = true
			}
		}
	}
	slices.SortFunc(f.entered, func(a, b *block) int { return cmp.Compare(a.first, b.first) })
}

// holds reports whether b is in a loop. Nil stands for the whole function.
func (loop *part) holds(b *block) bool {
	p := b.part.parent
	for p != nil && p != loop {
		p = p.parent
	}
	return p == loop
}

// way returns the part that a jump has to enter: the target, or the outermost loop that holds only the target.
func way(from, to *block) *part {
	p := to.part
	for !p.parent.holds(from) {
		p = p.parent
	}
	return p
}

// heads returns the loop that b is the head of, or nil.
func (b *block) heads() *part {
	if loop := b.part.parent; loop != nil && loop.block == b {
		return loop
	}
	return nil
}
