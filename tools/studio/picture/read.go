package picture

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"slices"

	"vole/tools/studio/grid"
	"vole/tools/studio/history"
)

const signature = "\x89PNG\r\n\x1a\n"

// maxPixels bounds the memory that a file's header can claim.
const maxPixels = MaxSheet * MaxSheet

// PNG's colour types.
const (
	grey      = 0
	rgb       = 2
	indexed   = 3
	greyAlpha = 4
	rgbAlpha  = 6
)

// A file is a PNG as it was opened. It never changes.
type file struct {
	data    []byte
	chunks  []chunk
	trailer []byte // whatever follows the last chunk
	format
	pixels  grid.Block
	palette []Color
}

// A format is a way to store pixels.
type format struct {
	kind, depth uint8
	keyed       bool  // one colour stands for transparent
	key         Color // with alpha 0
}

type chunk struct {
	name string
	body []byte
}

// Open reads a PNG. Its edits are recorded on track.
func Open(data []byte, track *history.Track) (*Picture, error) {
	config, err := png.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	if config.Width*config.Height > maxPixels {
		return nil, fmt.Errorf("it is %dx%d, and the studio opens up to 4096x4096", config.Width, config.Height)
	}
	f := &file{data: data}
	if err := f.split(); err != nil {
		return nil, err
	}
	header := f.body("IHDR")
	if len(header) != 13 {
		return nil, errors.New("its header is damaged")
	}
	f.depth, f.kind = header[8], header[9]
	switch {
	case f.depth == 16:
		return nil, errors.New("it has 16 bits a channel, and the studio paints with 8")
	case f.body("acTL") != nil:
		return nil, errors.New("it is an animated PNG, and the studio would keep only its first frame")
	}
	decoded, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	f.readKey()
	f.pixels, f.palette = convert(decoded)
	return newFlat(f, f.pixels.Clone(), f.palette, track), nil
}

// newFlat returns the picture of a PNG, which has one layer and one page.
func newFlat(f *file, pixels grid.Block, palette []Color, track *history.Track) *Picture {
	p := &Picture{palette: palette, transparent: -1, file: f, track: track}
	p.size, p.layers = pixels.Bounds().Size(), []Layer{{Name: "Layer 1", Opacity: 255}}
	p.pages = []page{{cels: []*cel{{canvas: grid.New(pixels, track)}}}}
	p.Choose(0, 0)
	return p
}

// View returns a picture of an image that has no PNG file of its own. Its bytes are a new PNG.
func View(source image.Image) *Picture { return view(convert(source)) }

func view(pixels grid.Block, palette []Color) *Picture {
	f := &file{format: format{kind: rgbAlpha, depth: 8}, chunks: []chunk{{name: "IHDR"}, {name: "IDAT"}, {name: "IEND"}}}
	if palette != nil {
		f.kind = indexed
		f.chunks = slices.Insert(f.chunks, 1, chunk{name: "PLTE"})
	}
	return newFlat(f, pixels, palette, new(history.History).NewTrack())
}

// Blank returns a new indexed PNG: the palette, then a transparent entry that fills the picture.
func Blank(w, h int, palette []Color) []byte {
	return view(grid.NewBlock(w, h, uint32(len(palette))), append(slices.Clone(palette), 0)).Snapshot()()
}

func (f *file) split() error {
	rest := f.data[len(signature):]
	for {
		if len(rest) < 12 || uint64(binary.BigEndian.Uint32(rest)) > uint64(len(rest)-12) {
			return errors.New("the file is cut short")
		}
		length := int(binary.BigEndian.Uint32(rest))
		c := chunk{string(rest[4:8]), rest[8 : 8+length]}
		f.chunks, rest = append(f.chunks, c), rest[12+length:]
		if c.name == "IEND" {
			f.trailer = rest
			return nil
		}
	}
}

func (f *file) body(name string) []byte {
	for _, c := range f.chunks {
		if c.name == name {
			return c.body
		}
	}
	return nil
}

func (f *file) readKey() {
	switch key := f.body("tRNS"); {
	case f.kind == grey && len(key) == 2:
		level := key[1] * greyStep(f.depth)
		f.keyed, f.key = true, RGBA(level, level, level, 0)
	case f.kind == rgb && len(key) == 6:
		f.keyed, f.key = true, RGBA(key[1], key[3], key[5], 0)
	}
}

// greyStep is the distance between the levels of grey at a depth, out of 255.
func greyStep(depth uint8) uint8 { return uint8(255 / (1<<int(depth) - 1)) }

func convert(source image.Image) (grid.Block, []Color) {
	bounds := source.Bounds()
	pixels := grid.NewBlock(bounds.Dx(), bounds.Dy(), 0)
	plain := func(c color.Color) Color {
		n, _ := color.NRGBAModel.Convert(c).(color.NRGBA)
		return RGBA(n.R, n.G, n.B, n.A)
	}
	if opaque, ok := source.(*image.RGBA); ok && opaque.Opaque() {
		source = (*image.NRGBA)(opaque)
	}
	for y := range pixels.H {
		row := pixels.Row(y)
		switch source := source.(type) {
		case *image.Paletted:
			for x, index := range source.Pix[y*source.Stride:][:len(row)] {
				row[x] = uint32(index)
			}
		case *image.NRGBA:
			for x := range row {
				row[x] = binary.LittleEndian.Uint32(source.Pix[y*source.Stride+4*x:])
			}
		default:
			for x := range row {
				row[x] = uint32(plain(source.At(bounds.Min.X+x, bounds.Min.Y+y)))
			}
		}
	}
	var palette []Color
	if source, ok := source.(*image.Paletted); ok {
		for _, c := range source.Palette {
			palette = append(palette, plain(c))
		}
	}
	return pixels, palette
}
