package kernel

// Stretch and Warp read whole vectors around the pixels that they want. So their
// source has rows of a fixed stride, and comes with a margin.
const (
	SourceStride = 1024
	// Margin is how many bytes of a Source's slice lie before its first pixel, and at least after its last.
	Margin = 16*SourceStride + 64
)

// A Source is a picture to sample. Its top left pixel is Pix[Margin].
type Source struct {
	Pix  []byte
	W, H int
	Key  int
}

func (src *Source) first() *byte {
	area(src.Pix[Margin:len(src.Pix)-Margin], SourceStride, src.W, src.H)
	return &src.Pix[Margin]
}

// An Axis takes pixel i to the source's pixel (Start + i*Step) >> 32.
type Axis struct{ Start, Step int }

func (a Axis) at(i int) int { return (a.Start + i*a.Step) >> 32 }

func (a Axis) within(count, size int) bool {
	return count <= 1<<16 && uint(a.Step+1<<44) < 1<<45 && uint(a.at(0)) < uint(size) && uint(a.at(count-1)) < uint(size)
}

// Stretch is Blit from the source's columns and rows that two axes pick.
func (s Set) Stretch(dst []byte, stride, w, h int, src *Source, x, y Axis) {
	to, from := area(dst, stride, w, h), src.first()
	if !x.within(w, src.W) || !y.within(h, src.H) {
		panic("kernel: an axis leaves its source")
	}
	// A strip of columns that come from one vector of the source is a shuffle.
	var index [64]byte
	strip := func(left, count int) (window *byte) {
		least := min(x.at(left), x.at(left+count-1))
		position := x.Start + left*x.Step - least<<32
		for i := range index[:count] {
			index[i] = byte(position >> 32)
			position += x.Step
		}
		return add(from, least)
	}
	switch step := max(x.Step, -x.Step); {
	case hasAVX512 && s == AVX512 && step <= 16<<32:
		count := 64
		if step > 1<<32 {
			count = 63<<32/step + 1
		}
		for left := 0; left < w; left += count {
			count = min(count, w-left)
			shuffleAVX512(add(to, left), stride, strip(left, count), &index, count, h, y.Start, y.Step, src.Key)
		}
	case hasVector && s == Vector && (w >= 16 && step <= 1<<32 || w >= 8 && step <= 2<<32):
		count := 8
		if w >= 16 && step <= 1<<32 {
			count = 16
		}
		for left := 0; left < w; left += count {
			left = min(left, w-count)
			shuffleVector(add(to, left), stride, strip(left, count), &index, count, h, y.Start, y.Step, src.Key)
		}
	default:
		stretchGo(to, stride, from, w, h, x, y, src.Key)
	}
}

// A Mapping takes the pixel x, y to the position U + x*UX + y*UY, V + x*VX + y*VY
// in a source, in units of Texel.
type Mapping struct{ U, V, UX, VX, UY, VY int }

// The unit of a Mapping.
const (
	TexelBits = 20
	Texel     = 1 << TexelBits
)

// At returns the position that a pixel is taken to.
func (m *Mapping) At(x, y int) (u, v int) { return m.U + x*m.UX + y*m.UY, m.V + x*m.VX + y*m.VY }

// Warp is Blit through a mapping. Pixels that it takes outside the source stay as they are.
func (s Set) Warp(dst []byte, stride, w, h int, src *Source, m *Mapping) {
	to, from := area(dst, stride, w, h), src.first()
	if uint(m.UX+1<<40)|uint(m.VX+1<<40)|uint(m.UY+1<<40)|uint(m.VY+1<<40) >= 1<<41 || w|h >= 1<<16 || src.W|src.H >= 1<<11 {
		panic("kernel: a warp is too large")
	}
	// The assembly takes each block of 8×8 pixels from a window of 16×16.
	fits := func(a, b int) bool { return max(a, -a)|max(b, -b) < 4*Texel && 7*(max(a, -a)+max(b, -b)) <= 15*Texel }
	switch near := uint(m.U+1<<48)|uint(m.V+1<<48) < 1<<49; {
	case s == Portable || !near || !fits(m.UX, m.UY) || !fits(m.VX, m.VY) || s == Vector && min(w, h) < 8:
		warpGo(to, stride, w, h, from, src.W, src.H, src.Key, m)
	case hasAVX512 && s == AVX512:
		warpAVX512(to, stride, w, h, from, src.W, src.H, src.Key, m)
	case hasVector:
		warpVector(to, stride, w, h, from, src.W, src.H, src.Key, m)
	}
}

// A block is what the 8×8 blocks of a warp have in common. A pixel's index in its
// window is the byte made by whole texels of u, at bit 24, and of v, at bit 28.
type block struct {
	u, v             [8]int32 // of every fourth pixel of the top half, from the block's least
	acrossU, acrossV int32    // to the next pixel
	downU, downV     int32    // to two rows down
	rows             int      // of the window that can be reached
	key, keyed       byte
}

func warpVector(dst *byte, stride, w, h int, src *byte, srcW, srcH, key int, m *Mapping) {
	const uShift, vShift = 24 - TexelBits, 28 - TexelBits
	leastU, leastV := 7*(min(m.UX, 0)+min(m.UY, 0)), 7*(min(m.VX, 0)+min(m.VY, 0))
	spanU, spanV := 7*(m.UX+m.UY)-2*leastU, 7*(m.VX+m.VY)-2*leastV
	var b block
	b.acrossU, b.acrossV, b.downU, b.downV = int32(m.UX<<uShift), int32(m.VX<<vShift), int32(2*m.UY<<uShift), int32(2*m.VY<<vShift)
	b.rows, b.key, b.keyed = (spanV+Texel-1)>>TexelBits+1, byte(key), byte(key>>8)-1
	for i := range b.u {
		x, y := i&1*4, i>>1
		b.u[i], b.v[i] = int32((x*m.UX+y*m.UY-leastU)<<uShift), int32((x*m.VX+y*m.VY-leastV)<<vShift)
	}
	for y := 0; y < h; y += 8 {
		row := add(dst, min(y, h-8)*stride)
		rowU, rowV := leastU+m.U+min(y, h-8)*m.UY, leastV+m.V+min(y, h-8)*m.VY
		for x := 0; x < w; x += 8 {
			at := min(x, w-8)
			u, v := rowU+at*m.UX, rowV+at*m.VX
			left, top := u>>TexelBits, v>>TexelBits
			if (u+spanU)|(v+spanV)|(srcW-1-left)|(srcH-1-top) >= 0 {
				blockVector(add(row, at), stride, add(src, top*SourceStride+left), &b,
					int32(u&(Texel-1)<<uShift), int32(v&(Texel-1)<<vShift),
					byte(max(-left, 0)), byte(max(-top, 0)), byte(min(srcW-1-left, 15)), byte(min(srcH-1-top, 15)))
			}
		}
	}
}
