package page

import "math/bits"

// A coder is a binary arithmetic coder. Each bit is coded with a probability that
// learns from the bits coded with it before, so a likely bit takes little room.
type coder struct {
	out       []byte
	low, high uint32   // the range that the bytes still to come must fall in
	chances   []uint16 // of a 1, out of 65,536
}

func newCoder(probabilities int) coder {
	c := coder{high: 1<<32 - 1, chances: make([]uint16, probabilities)}
	for i := range c.chances {
		c.chances[i] = 1 << 15
	}
	return c
}

func (c *coder) bit(index, bit int) {
	const slowness = 5
	chance := &c.chances[index]
	middle := c.low + (c.high-c.low)>>12*uint32(*chance>>4)
	if bit == 1 {
		c.high, *chance = middle, *chance+^*chance>>slowness
	} else {
		c.low, *chance = middle+1, *chance-*chance>>slowness
	}
	for c.low>>24 == c.high>>24 {
		c.out, c.low, c.high = append(c.out, byte(c.low>>24)), c.low<<8, c.high<<8|0xFF
	}
}

// tree codes so many bits of a value, the highest first, each in the light of those before it.
func (c *coder) tree(model, count, value int) {
	for shift, node := count-1, 1; shift >= 0; shift-- {
		bit := value >> shift & 1
		c.bit(model+node, bit)
		node = 2*node + bit
	}
}

// numberSize is how many probabilities a model of numbers has.
const numberSize = 32 * 32

// number codes a number from 1 up: the place of its highest bit, the next four bits as a tree, and then the rest.
func (c *coder) number(model, n int) {
	place := bits.Len(uint(n)) - 1
	rest := max(place-4, 0)
	c.tree(model, 5, place)
	c.tree(model+32*place, place-rest, n>>rest)
	for shift := rest - 1; shift >= 0; shift-- {
		c.bit(model+32*place+16+shift%16, n>>shift&1)
	}
}

func (c *coder) finish() []byte {
	return append(c.out, byte(c.low>>24), byte(c.low>>16), byte(c.low>>8), byte(c.low))
}
