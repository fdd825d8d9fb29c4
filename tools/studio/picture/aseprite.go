package picture

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"slices"
	"strings"
	"sync"

	"vole/tools/asset/aseprite"
	"vole/tools/studio/grid"
	"vole/tools/studio/history"
)

// A layeredFile is an Aseprite file as it was opened. It never changes.
type layeredFile struct {
	*aseprite.File
	data []byte
	// rewritten is what saving it unedited would give, which differs from data if Aseprite didn't write that.
	rewritten func() []byte
}

// OpenAseprite reads an Aseprite file. Its edits are recorded on track.
func OpenAseprite(data []byte, track *history.Track) (*Picture, error) {
	f, err := aseprite.Parse(data)
	if err != nil {
		return nil, err
	}
	p := &Picture{transparent: -1, track: track, layered: &layeredFile{f, data, sync.OnceValue(f.Encode)}}
	p.size, p.layers, p.tags = image.Pt(f.Width, f.Height), f.Layers, f.Tags
	switch lost := f.Unwritable(); {
	case len(lost) > 0:
		return nil, fmt.Errorf("it has %s, which the studio would lose, so it leaves this file to Aseprite", strings.Join(lost, " and "))
	case len(f.Layers) == 0 || f.PixelSize == aseprite.Indexed && len(f.Palette) == 0:
		return nil, errors.New("it lacks layers or a palette")
	case f.Width*f.Height > maxPixels:
		return nil, fmt.Errorf("it is %dx%d, and the studio opens up to 4096x4096", f.Width, f.Height)
	}
	if err := checkRoom(p.size, len(f.Layers), len(f.Frames)); err != nil {
		return nil, err
	}
	if f.PixelSize == aseprite.Indexed {
		p.transparent = int(f.Transparent)
		for _, c := range f.Palette {
			p.palette = append(p.palette, RGBA(c.R, c.G, c.B, c.A))
		}
	}
	if err := p.readCels(); err != nil {
		return nil, err
	}
	p.Choose(len(p.layers)-1, 0)
	p.Swatches() // finding them takes as long as reading, which may be done ahead
	return p, nil
}

func (p *Picture) readCels() error {
	f, canvas := p.layered, image.Rectangle{Max: p.size}
	read, beyond := map[*aseprite.Cel]*cel{}, 0
	for _, frame := range f.Frames {
		next := page{frame: frame}
		for i, l := range f.Layers {
			origin := frame.Cels[i]
			if l.Background && (origin == nil || !canvas.In(origin.Bounds())) {
				return errors.New("its background has gaps, which the studio would fill")
			}
			if origin == nil {
				next.cels = append(next.cels, &cel{})
				continue
			}
			if r := origin.Bounds().Union(canvas); r != canvas && read[origin] == nil {
				beyond += r.Dx() * r.Dy()
			}
			if beyond > maxCelPixels {
				return errors.New("its cels reach further outside the canvas than the studio has room for")
			}
			if read[origin] == nil {
				pixels, err := unpack(f.File, origin)
				if err != nil {
					return err
				}
				read[origin] = p.newCel(pixels, origin.Bounds(), p.size, origin)
				read[origin].frozen.cel = func() *aseprite.Cel { return origin }
			}
			next.cels = append(next.cels, read[origin])
		}
		p.pages = append(p.pages, next)
	}
	return nil
}

func unpack(f *aseprite.File, c *aseprite.Cel) (grid.Block, error) {
	data, err := f.Pixels(c)
	if err != nil {
		return grid.Block{}, err
	}
	pixels := grid.NewBlock(c.Bounds().Dx(), c.Bounds().Dy(), 0)
	if f.PixelSize == aseprite.Indexed {
		for i, index := range data[:len(pixels.Cells)] {
			pixels.Cells[i] = uint32(index)
		}
		return pixels, nil
	}
	for i := range pixels.Cells {
		pixels.Cells[i] = binary.LittleEndian.Uint32(data[4*i:])
	}
	return pixels, nil
}

// A frozenCel caches a cel's packed form, with its count of changes then. Each save packs only the cels that were painted since the last.
type frozenCel struct {
	changes int
	cel     func() *aseprite.Cel // nil for one that is empty
	holes   func() bool          // it has pixels that aren't opaque, so its layer can't be a background; nil until it is edited
}

func (p *Picture) freeze(c *cel, background bool) frozenCel {
	if c.canvas == nil {
		return frozenCel{cel: func() *aseprite.Cel { return nil }}
	}
	changes := c.canvas.Changes()
	if c.beyond != nil {
		changes += c.beyond.Changes()
	}
	if c.frozen.cel == nil || c.frozen.changes != changes {
		pixels, r := p.whole(c)
		f, origin, blank, canvas, holes := p.layered.File, c.origin, p.Blank(), p.Bounds(), false
		packed := sync.OnceValue(func() *aseprite.Cel {
			if unchanged(f, origin, pixels, r, blank) && (!background || canvas.In(origin.Bounds())) {
				return origin
			}
			used := pixels.Used(blank).Add(r.Min)
			if background { // it has to fill the canvas
				used = used.Union(canvas)
				holes = f.PixelSize == aseprite.RGBA && slices.ContainsFunc(pixels.Crop(canvas.Sub(r.Min), 0).Cells, func(c uint32) bool { return c>>24 != 255 })
			}
			return pack(f, pixels.Crop(used.Sub(r.Min), blank), used, origin)
		})
		c.frozen = frozenCel{changes, packed, func() bool { return packed() != nil && holes }}
	}
	return c.frozen
}

// unchanged reports whether pixels that lie at r are those of a cel of the file.
func unchanged(f *aseprite.File, origin *aseprite.Cel, pixels grid.Block, r image.Rectangle, blank uint32) bool {
	if origin == nil {
		return false
	}
	old, _ := unpack(f, origin) // it has been read before
	both := r.Union(origin.Bounds())
	return old.Crop(both.Sub(origin.At), blank).Equal(pixels.Crop(both.Sub(r.Min), blank))
}

func pack(f *aseprite.File, pixels grid.Block, r image.Rectangle, origin *aseprite.Cel) *aseprite.Cel {
	if r.Empty() {
		return nil
	}
	data := make([]byte, len(pixels.Cells)*f.PixelSize)
	if f.PixelSize == aseprite.Indexed {
		for i, value := range pixels.Cells {
			data[i] = uint8(value)
		}
	} else {
		for i, value := range pixels.Cells {
			binary.LittleEndian.PutUint32(data[4*i:], value)
		}
	}
	return aseprite.NewCel(r, data, origin)
}

func (p *Picture) layeredSnapshot() func() []byte {
	opened, file, pages := p.layered, *p.layered.File, p.pages
	file.Width, file.Height, file.Shift, file.Layers, file.Tags = p.size.X, p.size.Y, p.shift, p.layers, p.tags
	if p.Indexed() {
		file.Palette, file.Transparent = nil, uint8(p.transparent)
		for _, c := range p.palette {
			file.Palette = append(file.Palette, c.NRGBA())
		}
	}
	frozen := make([]frozenCel, 0, len(pages)*len(p.layers))
	for _, page := range pages {
		for i, c := range page.cels {
			frozen = append(frozen, p.freeze(c, p.layers[i].Background))
		}
	}
	return func() []byte {
		f := file
		f.Layers, f.Frames = slices.Clone(f.Layers), nil
		for i, page := range pages {
			page.frame.Cels = map[int]*aseprite.Cel{}
			for layer, c := range frozen[i*len(f.Layers):][:len(f.Layers)] {
				if packed := c.cel(); packed != nil {
					page.frame.Cels[layer] = packed
				}
				if c.holes != nil && c.holes() {
					f.Layers[layer].Background = false
				}
			}
			f.Frames = append(f.Frames, page.frame)
		}
		data := f.Encode()
		if bytes.Equal(data, opened.rewritten()) {
			return opened.data
		}
		return data
	}
}
