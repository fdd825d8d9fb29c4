package capture

import (
	"bufio"
	"encoding/binary"
	"fmt"
	"io"
	"math"
	"math/bits"

	"vole/gfx"
)

// MaxGIFRate is the most pictures a second that browsers show at their true speed.
const MaxGIFRate = 100 / minDelay

const (
	minDelay = 2 // hundredths of a second; browsers show a shorter one as 10

	// gifHeaderRoom is kept free for the header, whose palette is known last.
	gifHeaderRoom = 13 + 3*256 + len(loopForever)
	loopForever   = "\x21\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"

	// clearPlace is the palette entry that lets the picture before show through.
	clearPlace = 0
)

// CheckGIFRate refuses a number of pictures a second that a GIF can't show.
func CheckGIFRate(rate int) error {
	if rate < 1 || rate > MaxGIFRate {
		return fmt.Errorf("a GIF can show from 1 to %d pictures a second, not %d; APNG and video show all 60", MaxGIFRate, rate)
	}
	return nil
}

// gifEncoder divides time into slots, and shows the last tick of each.
type gifEncoder struct {
	*pipeline[gifPicture]
	file        file
	out         *bufio.Writer
	scale, rate int
	viewer      viewer
	global      colorTable
	ticks       int
	latest      still       // the last tick, which waits for its slot to end
	last        *gifPicture // on show, until a later one ends it
}

// gifPicture is one image of the file.
type gifPicture struct {
	patch
	places     [256]byte  // where each value of the patch is in the palette
	local      colorTable // empty when the global one serves
	masked     bool       // unchanged pixels may be written as clear
	large      []byte
	start, end int // hundredths of a second
	lzw        lzwEncoder
}

func newGIF(file file, options Options) (encoder, error) {
	g := &gifEncoder{file: file, out: bufio.NewWriterSize(file, bufferSize), scale: options.Scale, rate: options.GIFRate}
	if g.rate == 0 {
		g.rate = MaxGIFRate
	}
	if err := CheckGIFRate(g.rate); err != nil {
		return nil, err
	}
	g.pipeline = newPipeline(options, g.compress, g.write)
	g.global.reserve()
	_, _ = g.out.Write(make([]byte, gifHeaderRoom)) // Flush reports an error
	return g, nil
}

// slot is the one in which the middle of a tick falls.
func (g *gifEncoder) slot(tick int) int {
	return (2*tick + 1) * g.rate / (2 * ticksPerSecond)
}

func (g *gifEncoder) add(frame Tick) error {
	g.latest.copyFrom(frame)
	g.ticks++
	if g.slot(g.ticks) == g.slot(g.ticks-1) {
		return nil
	}
	return g.showLatest()
}

func (g *gifEncoder) showLatest() error {
	picture, err := g.take()
	if err != nil {
		return err
	}
	picture.start = g.slot(g.ticks-1) * 100 / g.rate
	// A picture stays while nothing changes, for as long as a delay can say.
	if !g.viewer.show(&g.latest, &picture.patch) && picture.start-g.last.start < math.MaxUint16-200 {
		return nil
	}
	if g.last != nil {
		g.last.end = picture.start
	}
	g.last = picture
	g.choosePalette(picture)
	g.start()
	return nil
}

func (g *gifEncoder) choosePalette(p *gifPicture) {
	p.local, p.masked = colorTable{}, true
	if g.global.admit(&p.patch, &p.places) {
		return
	}
	p.local.reserve()
	if !p.local.admit(&p.patch, &p.places) {
		p.local, p.masked = colorTable{}, false
		p.local.admit(&p.patch, &p.places)
	}
}

func (g *gifEncoder) compress(p *gifPicture) {
	var highest byte
	for value, used := range &p.used {
		if used {
			highest = max(highest, p.places[value])
		}
	}
	p.masked = p.masked && p.mask(&p.places, clearPlace)
	pixels := p.pixels
	if g.scale > 1 {
		p.large = resize(p.large, len(pixels)*g.scale*g.scale)
		enlarge(p.large, pixels, p.area.Size(), p.area.Dx(), g.scale)
		pixels = p.large
	}
	p.lzw.encode(pixels, &p.places, max(2, tableBits(int(highest)+1)))
}

// tableBits is the power of two that holds so many palette entries.
func tableBits(entries int) int { return max(1, bits.Len(uint(entries-1))) }

func (g *gifEncoder) write(p *gifPicture) error {
	const keepPicture, hasClear, hasTable = 1 << 2, 1, 1 << 7
	order := binary.LittleEndian
	flags := byte(keepPicture)
	if p.masked {
		flags |= hasClear
	}
	data := append(g.out.AvailableBuffer(), 0x21, 0xf9, 4, flags)
	data = order.AppendUint16(data, uint16(max(p.end-p.start, minDelay)))
	data = append(data, clearPlace, 0, 0x2c)
	for _, field := range [...]int{p.area.Min.X, p.area.Min.Y, p.area.Dx(), p.area.Dy()} {
		data = order.AppendUint16(data, uint16(field*g.scale))
	}
	if len(p.local.colors) == 0 {
		data = append(data, 0)
	} else {
		size := tableBits(len(p.local.colors))
		data = p.local.appendTo(append(data, hasTable|byte(size-1)), 1<<size)
	}
	data = append(data, byte(p.lzw.symbolBits))
	for codes := p.lzw.codes; len(codes) > 0; {
		n := min(len(codes), 255)
		data = append(append(data, byte(n)), codes[:n]...)
		codes = codes[n:]
	}
	_, err := g.out.Write(append(data, 0))
	return err
}

func (g *gifEncoder) finish() error {
	if err := g.showLatest(); err != nil {
		return err
	}
	g.last.end = (g.ticks*100 + ticksPerSecond/2) / ticksPerSecond
	if err := g.drain(); err != nil {
		return err
	}
	_ = g.out.WriteByte(0x3b) // Flush reports an error
	if err := g.out.Flush(); err != nil {
		return err
	}
	return g.writeHeader()
}

// writeHeader puts the header in the room left for it, and closes the gap.
func (g *gifEncoder) writeHeader() error {
	const hasTable, eightBitColors = 1 << 7, 7 << 4
	size := tableBits(len(g.global.colors))
	header := binary.LittleEndian.AppendUint16([]byte("GIF89a"), uint16(gfx.Width*g.scale))
	header = binary.LittleEndian.AppendUint16(header, uint16(gfx.Height*g.scale))
	header = append(header, hasTable|eightBitColors|byte(size-1), 0, 0)
	header = append(g.global.appendTo(header, 1<<size), loopForever...)
	if _, err := g.file.WriteAt(header, 0); err != nil {
		return err
	}
	pictures := io.NewSectionReader(g.file, int64(gifHeaderRoom), math.MaxInt64)
	moved, err := io.Copy(io.NewOffsetWriter(g.file, int64(len(header))), pictures)
	if err != nil {
		return err
	}
	return g.file.Truncate(int64(len(header)) + moved)
}
