package page

import (
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"fmt"
	"html/template"
	"math/bits"
	"slices"
)

// A browser can undo gzip, but gzip looks only 32 KiB back for repeats, and a
// cart repeats much of the player: Go's runtime is in both. So pack first takes
// out the repeats at any distance, as LZ77 does, and leaves the rest to gzip.
//
// Its output is a row of steps, each of which adds some literal bytes and then
// copies some earlier ones. Like parts of the steps are kept together, in streams.
const (
	literals      = iota
	literalCounts // as varints, as are the lengths
	copyLengths
	distanceLow // of three bytes; a distance of 0 means the same as the last
	distanceMiddle
	distanceHigh
	streams
)

const (
	maxDistance = 1<<24 - 1
	searched    = 32 << 20 // bytes; what follows is assets, which gzip alone does well enough
	hashedBytes = 6
	hashBits    = 22
	maxTries    = 48 // of earlier places with the same hash
)

// pack returns files as elements that the script's unpack reads. Before gzip, they
// are the number of files, the length of each file and stream, and the streams.
func pack(files ...[]byte) template.HTML {
	parts := findRepeats(slices.Concat(files...))
	header := binary.LittleEndian.AppendUint32(nil, uint32(len(files)))
	for _, part := range slices.Concat(files, parts[:]) {
		header = binary.LittleEndian.AppendUint32(header, uint32(len(part)))
	}
	var packed bytes.Buffer
	compressor := gzip.NewWriter(&packed)
	for _, part := range slices.Concat([][]byte{header}, parts[:]) {
		// Nothing fails on the way to a Buffer. Each stream starts a block, with a code of its own.
		_, _ = compressor.Write(part)
		_ = compressor.Flush()
	}
	compressor.Close()
	return asText(packed.Bytes())
}

// A repeat is a copy of earlier bytes. Its gain is roughly the bits that it saves.
type repeat struct{ distance, length, gain int }

// A finder remembers where each few bytes have been seen.
type finder struct {
	data     []byte
	latest   []int32 // by hash; 0 for nowhere
	earlier  []int32 // by place: the place before it with the same hash
	indexed  int
	distance int // of the last repeat that was used
}

func findRepeats(data []byte) (parts [streams][]byte) {
	end := min(len(data)-8, searched)
	f := finder{data: data, latest: make([]int32, 1<<hashBits), earlier: make([]int32, max(end, 0))}
	written := 0
	step := func(at int, r repeat) {
		parts[literals] = append(parts[literals], data[written:at]...)
		parts[literalCounts] = binary.AppendUvarint(parts[literalCounts], uint64(at-written))
		parts[copyLengths] = binary.AppendUvarint(parts[copyLengths], uint64(r.length))
		code := r.distance
		if code == f.distance {
			code = 0
		}
		for i := range 3 {
			parts[distanceLow+i] = append(parts[distanceLow+i], byte(code>>(8*i)))
		}
		written, f.distance = at+r.length, r.distance
	}
	for at := 1; at < end; at++ {
		r := f.best(at)
		if r.gain <= 0 {
			continue
		}
		// A repeat that starts a byte later can be worth that byte.
		for at+1 < end {
			later := f.best(at + 1)
			if later.gain <= r.gain+4 {
				break
			}
			at, r = at+1, later
		}
		step(at, r)
		at += r.length - 1
	}
	step(len(data), repeat{})
	return parts
}

func (f *finder) hash(at int) uint64 {
	return binary.LittleEndian.Uint64(f.data[at:]) << (64 - 8*hashedBytes) * 0x9E3779B97F4A7C15 >> (64 - hashBits)
}

// best returns the repeat at a place that gains most.
func (f *finder) best(at int) (best repeat) {
	for ; f.indexed < at; f.indexed++ {
		slot := &f.latest[f.hash(f.indexed)]
		f.earlier[f.indexed], *slot = *slot, int32(f.indexed)
	}
	try := func(distance, cost int) {
		length := commonPrefix(f.data[at:], f.data[at-distance:])
		if gain := 6*length - cost; gain > best.gain {
			best = repeat{distance, length, gain}
		}
	}
	if f.distance > 0 {
		try(f.distance, 12)
	}
	from := int(f.latest[f.hash(at)])
	for tries := 0; from > 0 && at-from <= maxDistance && tries < maxTries && best.length < 256; tries++ {
		try(at-from, 14+bits.Len(uint(at-from)))
		from = int(f.earlier[from])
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

// asText returns bytes as the text of elements. Each 13 bits
// become two of 91 characters, which makes the file 23% larger where base 64 makes
// it 33%. The pieces keep any one text within what a browser allows.
func asText(data []byte) template.HTML {
	const digits = "#$%&'()*+,-./0123456789:;=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_`abcdefghijklmnopqrstuvwxyz{|}~"
	text := make([]byte, 0, len(data)*5/4+100)
	for piece := range slices.Chunk(data, 13<<18) {
		text = fmt.Appendf(text, `<script type="text/plain" data-size="%d">`, len(data))
		bits, count := 0, 0
		for i, b := range piece {
			bits, count = bits|int(b)<<count, count+8
			for count >= 13 || count > 0 && i == len(piece)-1 {
				pair := bits & (1<<13 - 1)
				text = append(text, digits[pair%91], digits[pair/91])
				bits, count = bits>>13, count-13
			}
		}
		text = append(text, "</script>"...)
	}
	return template.HTML(text)
}
