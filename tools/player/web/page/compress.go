package page

import (
	"encoding/binary"
	"math/bits"
	"slices"
)

// A browser can undo gzip by itself, but gzip looks only 32 KiB back for repeats,
// and a cart repeats much of the player: Go's runtime is in both. So a page's code
// is compressed in the manner of LZMA, which makes it about 30% smaller than gzip does.
// unpack.js has the decoder, whose models must stay the same as these.
//
// The output is a row of steps, each a literal byte or a copy of earlier bytes.
// A copy can reuse one of the last four distances, which is cheap, and suits code
// that differs only in an address here and there.

// The kinds of step.
const (
	literalStep = iota
	copyStep
	reuseStep
	stepKinds
)

// The models, which are ranges of the coder's probabilities. The first three have a part for each history.
const (
	isCopyModel   = 0
	isReuseModel  = 16
	whichModel    = 32                           // which distance is reused
	lengthModel   = numberSize                   // one for a copy and one for a reuse
	distanceModel = lengthModel + 2*numberSize   // one for each of four ranges of length
	literalModel  = distanceModel + 4*numberSize // 768 for each byte before
	modelSize     = literalModel + 256*768
)

const (
	hashedBytes = 6
	hashBits    = 22
	maxTries    = 24 // of earlier places with the same hash
)

// A match is a copy that could be made. Its gain is roughly the bits that it saves.
type match struct{ distance, length, gain int }

type compressor struct {
	coder
	data      []byte
	history   int    // the last two kinds of step
	distances [4]int // the latest first

	latest  []int32 // by hash, where it was last seen; 0 for nowhere
	earlier []int32 // by place, the place before it with the same hash
	indexed int
}

func compress(data []byte) []byte {
	c := compressor{coder: newCoder(modelSize), data: data, distances: [4]int{1, 1, 1, 1}, latest: make([]int32, 1<<hashBits), earlier: make([]int32, len(data))}
	next := c.best(0)
	for at := 0; at < len(data); {
		// A match that starts a byte later can be worth that byte.
		now := next
		next = c.best(at + 1)
		if now.gain <= 0 || next.gain > now.gain+1 {
			c.literal(at)
			at++
			continue
		}
		c.copy(now)
		at += now.length
		next = c.best(at)
	}
	return c.finish()
}

func (c *compressor) step(kind int) {
	c.bit(isCopyModel+c.history, min(kind, 1))
	if kind != literalStep {
		c.bit(isReuseModel+c.history, kind-copyStep)
	}
}

func (c *compressor) literal(at int) {
	c.step(literalStep)
	model, value := literalModel, int(c.data[at])
	if at > 0 {
		model += 768 * int(c.data[at-1])
	}
	// After a copy, the byte that would have come next is a guide for as long as the bits agree.
	guided, guide := c.history%stepKinds != literalStep, 0
	if guided {
		guide = int(c.data[at-c.distances[0]])
	}
	for shift, node := 7, 1; shift >= 0; shift-- {
		bit, expected := value>>shift&1, guide>>shift&1
		if guided {
			c.bit(model+256*(1+expected)+node, bit)
		} else {
			c.bit(model+node, bit)
		}
		node, guided = 2*node+bit, guided && bit == expected
	}
	c.history = c.history % stepKinds * stepKinds
}

func (c *compressor) copy(m match) {
	kind, which := reuseStep, slices.Index(c.distances[:], m.distance)
	if which < 0 {
		kind, which = copyStep, len(c.distances)-1
	}
	c.step(kind)
	c.number(lengthModel+(kind-copyStep)*numberSize, m.length)
	if kind == reuseStep {
		c.tree(whichModel+4*c.history, 2, which)
	} else {
		c.number(distanceModel+min(m.length/8, 3)*numberSize, m.distance)
	}
	copy(c.distances[1:], c.distances[:which])
	c.distances[0], c.history = m.distance, c.history%stepKinds*stepKinds+kind
}

func (c *compressor) hash(at int) uint64 {
	return binary.LittleEndian.Uint64(c.data[at:]) << (64 - 8*hashedBytes) * 0x9E3779B97F4A7C15 >> (64 - hashBits)
}

// best returns the match at a place that gains most.
func (c *compressor) best(at int) (best match) {
	if at+8 > len(c.data) {
		return match{}
	}
	for ; c.indexed < at; c.indexed++ {
		slot := &c.latest[c.hash(c.indexed)]
		c.earlier[c.indexed], *slot = *slot, int32(c.indexed)
	}
	try := func(distance, cost int) {
		length := commonPrefix(c.data[at:], c.data[at-distance:])
		if gain := 4*length - cost; gain > best.gain {
			best = match{distance, length, gain}
		}
	}
	for i, distance := range c.distances {
		if distance <= at {
			try(distance, 5+i)
		}
	}
	from := int(c.latest[c.hash(at)])
	for tries := 0; from > 0 && tries < maxTries && best.length < 256; tries++ {
		try(at-from, 8+bits.Len(uint(at-from)))
		from = int(c.earlier[from])
	}
	return best
}

// commonPrefix returns how many bytes at the start of a are also at the start of b, which is no shorter.
func commonPrefix(a, b []byte) (n int) {
	for ; n+8 <= len(a); n += 8 {
		if differ := binary.LittleEndian.Uint64(a[n:]) ^ binary.LittleEndian.Uint64(b[n:]); differ != 0 {
			return n + bits.TrailingZeros64(differ)/8
		}
	}
	return n
}
