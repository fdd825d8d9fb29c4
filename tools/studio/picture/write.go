package picture

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"hash/crc32"
	"slices"

	"vole/tools/studio/grid"
)

// Snapshot copies the picture, and returns a function that encodes the copy
// in its file's format. That function is the slow part, and can run on any goroutine.
func (p *Picture) Snapshot() func() []byte {
	if p.Layered() {
		return p.layeredSnapshot()
	}
	pixels, palette := p.Clone(), p.palette
	return func() []byte { return p.file.encode(pixels, palette) }
}

func (f *file) encode(pixels grid.Block, palette []Color) []byte {
	samePixels, samePalette := pixels.Equal(f.pixels), slices.Equal(palette, f.palette)
	if samePixels && samePalette {
		return f.data
	}
	to := f.fitting(pixels, palette)
	samePixels = samePixels && to == f.format
	out := []byte(signature)
	wrotePixels := false
	for _, c := range f.chunks {
		switch {
		case c.name == "IHDR" && !samePixels:
			header := binary.BigEndian.AppendUint32(nil, uint32(pixels.W))
			header = binary.BigEndian.AppendUint32(header, uint32(pixels.H))
			c.body = append(header, to.depth, to.kind, 0, 0, 0)
		case c.name == "IDAT" && !samePixels:
			if wrotePixels {
				continue
			}
			c.body, wrotePixels = to.compress(pixels), true
		case f.kind == indexed && to.kind != indexed && slices.Contains([]string{"PLTE", "hIST", "bKGD"}, c.name):
			continue
		case c.name == "PLTE" && !samePalette:
			out = appendPalette(out, palette)
			continue
		case c.name == "tRNS" && (!samePalette || to.kind != f.kind):
			continue
		case c.name == "hIST" && !samePalette:
			c.body = append(slices.Clone(c.body), make([]byte, 512)...)[:2*len(palette)]
		case c.name == "bKGD" && !samePalette && len(c.body) == 1 && int(c.body[0]) < len(f.palette):
			c.body = []byte{follow(c.body[0], f.palette, palette)}
		case to.kind != f.kind:
			c.body = f.widen(c, to)
		}
		out = appendChunk(out, c)
	}
	return append(out, f.trailer...)
}

// follow returns where an entry of one palette is in another: at its colour if that has moved, or else in place.
func follow(index byte, from, to []Color) byte {
	kept := min(int(index), len(to)-1)
	if moved := slices.Index(to, from[index]); moved >= 0 && to[kept] != from[index] {
		return byte(moved)
	}
	return byte(kept)
}

// widen rewrites the chunks whose layout follows the colour type.
func (f *file) widen(c chunk, to format) []byte {
	wasGrey, isGrey := f.kind == grey || f.kind == greyAlpha, to.kind == grey || to.kind == greyAlpha
	switch {
	case c.name == "sBIT":
		return bytes.Repeat([]byte{8}, to.channels())
	case c.name == "bKGD" && wasGrey && len(c.body) == 2:
		level := []byte{0, c.body[1] * greyStep(f.depth)}
		if isGrey {
			return level
		}
		return bytes.Repeat(level, 3)
	}
	return c.body
}

// fitting returns the file's own format if it can hold the pixels, or else the next that can.
func (f *file) fitting(pixels grid.Block, palette []Color) format {
	to := f.format
	if to.kind == indexed && palette == nil {
		return format{kind: rgbAlpha, depth: 8}
	}
	if to.kind == indexed {
		for len(palette) > 1<<to.depth {
			to.depth *= 2
		}
		return to
	}
	isGrey := to.kind == grey || to.kind == greyAlpha
	for _, to = range []format{to, {kind: greyAlpha, depth: 8}} {
		if (isGrey || to == f.format) && !slices.ContainsFunc(pixels.Cells, to.lacks) {
			return to
		}
	}
	return format{kind: rgbAlpha, depth: 8}
}

// lacks reports whether a format that isn't indexed has no way to store a colour.
func (f format) lacks(value uint32) bool {
	c := Color(value).NRGBA()
	if (f.kind == grey || f.kind == greyAlpha) && (c.R != c.G || c.R != c.B || c.R%greyStep(f.depth) != 0) {
		return true
	}
	if f.kind == greyAlpha || f.kind == rgbAlpha {
		return false
	}
	if f.keyed && Color(value)&0xFFFFFF == f.key {
		return c.A != 0
	}
	return c.A != 255
}

func (f format) channels() int {
	return [...]int{grey: 1, rgb: 3, indexed: 1, greyAlpha: 2, rgbAlpha: 4}[f.kind]
}

// compress leaves rows unfiltered, which suits pixel art best.
func (f format) compress(pixels grid.Block) []byte {
	var out bytes.Buffer
	z := zlib.NewWriter(&out)
	depth := int(f.depth)
	line := make([]byte, 1+(pixels.W*f.channels()*depth+7)/8)
	for y := range pixels.H {
		clear(line)
		samples := line[1:]
		for x, value := range pixels.Row(y) {
			switch f.kind {
			case grey:
				value = uint32(uint8(value) / greyStep(f.depth))
				fallthrough
			case indexed:
				samples[x*depth/8] |= uint8(value) << (8 - depth - x*depth%8)
			case greyAlpha:
				samples[2*x], samples[2*x+1] = uint8(value), uint8(value>>24)
			case rgb:
				samples[3*x], samples[3*x+1], samples[3*x+2] = uint8(value), uint8(value>>8), uint8(value>>16)
			default:
				binary.LittleEndian.PutUint32(samples[4*x:], value)
			}
		}
		_, _ = z.Write(line) // a bytes.Buffer doesn't fail
	}
	_ = z.Close()
	return out.Bytes()
}

func appendPalette(out []byte, palette []Color) []byte {
	var colors, alphas []byte
	for _, c := range palette {
		colors, alphas = append(colors, uint8(c), uint8(c>>8), uint8(c>>16)), append(alphas, uint8(c>>24))
	}
	out = appendChunk(out, chunk{"PLTE", colors})
	for len(alphas) > 0 && alphas[len(alphas)-1] == 255 {
		alphas = alphas[:len(alphas)-1]
	}
	if len(alphas) > 0 {
		out = appendChunk(out, chunk{"tRNS", alphas})
	}
	return out
}

func appendChunk(out []byte, c chunk) []byte {
	out = binary.BigEndian.AppendUint32(out, uint32(len(c.body)))
	start := len(out)
	out = append(append(out, c.name...), c.body...)
	return binary.BigEndian.AppendUint32(out, crc32.ChecksumIEEE(out[start:]))
}
