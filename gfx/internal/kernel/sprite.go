package kernel

// A Sprite is a rectangle of a source in one word, and is never empty. From bit 0
// it has the index of its first pixel (28 bits), its height less one (13), its key (8),
// whether it has a key (1), and its stride and width (14).
//
// The last field is a prefix for the stride, and then the width less one: 1 and
// 13 bits for a stride of 8192, 011 and 11 bits for 2048, or 0101 and 10 bits for 1024.
type Sprite uint64

// The fields of a Sprite.
const (
	StartMask   = 1<<heightShift - 1
	heightShift = 28
	KeyShift    = 41
	Keyed       = 1 << 49
	KeyMask     = Keyed<<1 - 1<<KeyShift
	widthShift  = 50

	// LeastSprite is the lowest Sprite that has one of the prefixes.
	LeastSprite Sprite = 0b0101 << 60
	// MaxSide is the largest width and height.
	MaxSide = 8192
)

// StrideFor returns the least stride that a Sprite of some width can have.
func StrideFor(width int) int {
	switch {
	case width <= SourceStride:
		return SourceStride
	case width <= 2*SourceStride:
		return 2 * SourceStride
	}
	return MaxSide
}

// NewSprite returns a Sprite with no key. Its stride is one that StrideFor returns, and at least its width.
func NewSprite(start, stride, width, height int) Sprite {
	prefix := min(4*SourceStride+stride, MaxSide)
	return Sprite(start | (height-1)<<heightShift | (prefix+width-1)<<widthShift)
}

// Start returns the index of the first pixel.
func (sp Sprite) Start() int { return int(sp & StartMask) }

// Stride returns the distance from one row to the next.
func (sp Sprite) Stride() int {
	const doublings = 0xffff5000 // two bits for each value of the top four
	return SourceStride << (uint64(doublings) >> (sp >> 60 * 2) & 3)
}

// Width returns the width.
func (sp Sprite) Width() int { return int(sp>>widthShift)&(sp.Stride()-1) + 1 }

// Height returns the height.
func (sp Sprite) Height() int { return int(sp>>heightShift)&(MaxSide-1) + 1 }

// Narrower reports whether the stride is SourceStride, and the width at most so much.
func (sp Sprite) Narrower(width int) bool { return uint64(sp-LeastSprite) < uint64(width)<<widthShift }

// Key returns the key as the kernels take it.
func (sp Sprite) Key() int { return int(sp>>KeyShift&511) ^ NoKey }

// End returns the index that follows the last pixel.
func (sp Sprite) End() int { return sp.Start() + (sp.Height()-1)*sp.Stride() + sp.Width() }

// Flips say how a Sprite is mirrored.
type Flips uint8

// The flips.
const (
	FlipX Flips = 1 << iota
	FlipY
)
