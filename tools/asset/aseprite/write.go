package aseprite

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/binary"
	"image"
	"maps"
	"slices"
	"sync"

	"github.com/klauspost/compress/zlib"
)

var little = binary.LittleEndian

// Unwritable lists what the file has that Encode would lose, or that would be spoilt by editing its frames and layers.
func (f *File) Unwritable() []string {
	found := slices.Clone(f.oddities)
	if f.PixelSize == Grey {
		found.Add("the greyscale mode")
	}
	if len(f.tilesets) > 0 {
		found.Add("tilemaps")
	}
	for i, l := range f.Layers {
		switch {
		case l.kind == groupLayer:
			found.Add("groups of layers")
		case l.kind == tilemapLayer:
			found.Add("tilemaps")
		case l.reference:
			found.Add("reference layers")
		case l.kind != 0 || l.Mode > lastMode || l.Background && i > 0:
			found.Add("layers of an unknown kind")
		}
	}
	for _, frame := range f.Frames {
		for _, c := range frame.Cels {
			if c.z != 0 {
				found.Add("cels with a z-index")
			}
		}
	}
	return found
}

// packers are kept, since making one takes far longer than packing a small cel.
var packers = sync.Pool{New: func() any {
	z, _ := zlib.NewWriterLevel(nil, zlib.BestSpeed) // it fails only for an unknown level
	return z
}}

// NewCel returns a cel of some pixels, as [File.Pixels] gives them. It has the opacity and the user data of old, unless that is nil.
func NewCel(bounds image.Rectangle, pixels []byte, old *Cel) *Cel {
	var packed bytes.Buffer
	z, _ := packers.Get().(*zlib.Writer)
	defer packers.Put(z)
	z.Reset(&packed)
	_, _ = z.Write(pixels) // a bytes.Buffer doesn't fail
	_ = z.Close()
	c := Cel{Opacity: 255}
	if old != nil {
		c = *old
	}
	c.At, c.celImage = bounds.Min, &celImage{bounds.Dx(), bounds.Dy(), compressedCel, packed.Bytes()}
	return &c
}

// Encode returns the bytes of a file that has nothing Unwritable, or that was made from nothing.
func (f *File) Encode() []byte {
	out := f.encodeHeader()
	written := map[*Cel]int{} // the first frame of each
	for i, frame := range f.Frames {
		chunks := f.celChunks(i, written)
		if i == 0 {
			chunks = f.firstChunks(chunks)
		}
		out = appendFrame(out, frame, append(chunks, frame.other...))
	}
	little.PutUint32(out, uint32(len(out)))
	return append(out, f.trailer...)
}

// fields returns a copy of some bytes as they were read, or zeros for what is new.
func fields(old []byte, size int) []byte {
	return append(slices.Clone(old), make([]byte, size-len(old))...)
}

func put16(field []byte, value int) { little.PutUint16(field, uint16(value)) }

func appendString(out []byte, text string) []byte {
	text = text[:min(len(text), 0xffff)]
	return append(little.AppendUint16(out, uint16(len(text))), text...)
}

// writesOpacity reports whether the header has to say that layers have an opacity, which an old file's doesn't.
func (f *File) writesOpacity() bool {
	return f.header == nil || f.flags&hasLayerOpacity != 0 || slices.ContainsFunc(f.Layers, func(l Layer) bool { return l.Opacity != 255 })
}

func (f *File) paletteChanged() bool { return f.header == nil || !slices.Equal(f.Palette, f.palette) }

func (f *File) encodeHeader() []byte {
	h := fields(f.header, headerSize)
	for i, value := range [...]int{fileMagic, len(f.Frames), f.Width, f.Height, 8 * f.PixelSize} {
		put16(h[4+2*i:], value)
	}
	if f.writesOpacity() {
		h[14] |= hasLayerOpacity
	}
	h[28] = f.Transparent
	if f.paletteChanged() {
		put16(h[32:], len(f.Palette))
	}
	if f.header == nil {
		put16(h[18:], f.Frames[0].Milliseconds)
		h[34], h[35] = 1, 1   // square pixels
		h[40], h[42] = 16, 16 // Aseprite's usual grid
	}
	return h
}

func appendFrame(out []byte, frame Frame, chunks []chunk) []byte {
	start := len(out)
	h := fields(frame.header, 12)
	old := little.Uint16(h[2:]) != 0 && little.Uint32(h[8:]) == 0 // an old file has only the short count of chunks
	put16(h, frameMagic)
	put16(h[2:], min(len(chunks), 0xffff))
	put16(h[4:], frame.Milliseconds)
	if !old || len(chunks) >= 0xffff {
		little.PutUint32(h[8:], uint32(len(chunks)))
	}
	out = append(append(out, 0, 0, 0, 0), h...)
	for _, c := range chunks {
		out = little.AppendUint32(out, uint32(6+len(c.body)))
		out = append(little.AppendUint16(out, uint16(c.kind)), c.body...)
	}
	little.PutUint32(out[start:], uint32(len(out)-start))
	return out
}

// firstChunks returns the chunks of the first frame, which also has all that belongs to the whole file.
func (f *File) firstChunks(cels []chunk) (chunks []chunk) {
	outline := slices.Clone(f.outline)
	place := func(kind, at int) int {
		if i := slices.IndexFunc(outline, func(c chunk) bool { return c.kind == kind }); i >= 0 {
			return i
		}
		outline = slices.Insert(outline, at, chunk{kind: kind})
		return at
	}
	if f.paletteChanged() {
		isPalette := func(c chunk) bool {
			return c.kind == paletteChunk || c.kind == oldPaletteChunk || c.kind == vgaPaletteChunk
		}
		at := max(0, slices.IndexFunc(outline, isPalette))
		outline = slices.Insert(slices.DeleteFunc(outline, isPalette), at, f.paletteChunk())
	}
	place(tagsChunk, place(layerChunk, place(celChunk, len(outline))))
	for _, c := range outline {
		switch c.kind {
		case tagsChunk:
			chunks = append(chunks, f.tagChunks()...)
		case layerChunk:
			opacity := f.writesOpacity()
			for i := range f.Layers {
				chunks = append(append(chunks, f.layerChunk(i, opacity)), f.Layers[i].attached...)
			}
		case celChunk:
			chunks = append(chunks, cels...)
		case sliceChunk:
			chunks = append(chunks, shifted(c, f.Shift))
		default:
			chunks = append(chunks, c)
		}
	}
	return chunks
}

func (f *File) paletteChunk() chunk {
	body := make([]byte, 20)
	little.PutUint32(body, uint32(len(f.Palette)))
	little.PutUint32(body[8:], uint32(len(f.Palette)-1))
	for _, c := range f.Palette {
		body = append(body, 0, 0, c.R, c.G, c.B, c.A)
	}
	return chunk{paletteChunk, body}
}

// shifted moves a slice, which has one key.
func shifted(slice chunk, by image.Point) chunk {
	slice.body = slices.Clone(slice.body)
	corner := slice.body[14+int(little.Uint16(slice.body[12:]))+4:] // after the name and the key's frame
	for i, step := range [...]int{by.X, by.Y} {
		little.PutUint32(corner[4*i:], little.Uint32(corner[4*i:])+uint32(step))
	}
	return slice
}

func (f *File) layerChunk(index int, opacity bool) chunk {
	l := f.Layers[index]
	body := fields(l.head, 16)
	body[0] &^= visibleLayer | editableLayer | backgroundLayer
	for flag, on := range map[byte]bool{visibleLayer: !l.Hidden, editableLayer: !l.Locked, backgroundLayer: l.Background} {
		if on {
			body[0] |= flag
		}
	}
	put16(body[10:], l.Mode)
	if opacity && !l.Background {
		body[12] = byte(l.Opacity)
	}
	body = append(appendString(body, l.Name), l.tail...)
	if l.head == nil && f.flags&hasLayerIDs != 0 {
		// The id only has to differ from the others. One that follows from the file keeps saving repeatable.
		id := sha256.Sum256(slices.Concat(f.header, body, little.AppendUint16(nil, uint16(index))))
		body = append(body, id[:16]...)
	}
	return chunk{layerChunk, body}
}

func (f *File) tagChunks() []chunk {
	if len(f.Tags) == 0 {
		return nil
	}
	tags := slices.Clone(f.Tags)
	if !slices.EqualFunc(tags, f.tags, func(a, b Tag) bool { return a.From == b.From && a.To == b.To }) {
		// Aseprite sorts the tags so as it reads them, and only then hands out their user data.
		slices.SortStableFunc(tags, func(a, b Tag) int { return cmp.Or(a.From-b.From, b.To-a.To) })
	}
	body := make([]byte, 10)
	put16(body, len(tags))
	described := 0
	for i, t := range tags {
		body = little.AppendUint16(little.AppendUint16(body, uint16(t.From)), uint16(t.To))
		body = little.AppendUint16(append(body, byte(t.Direction)), uint16(t.Repeats))
		body = appendString(append(body, fields(t.rest, 10)...), t.Name)
		if t.attached != nil {
			described = i + 1
		}
	}
	chunks := []chunk{{tagsChunk, body}}
	for _, t := range tags[:described] { // user data goes by its place, so a tag that has none gets a black colour, as it has anyway
		data := chunk{userDataChunk, []byte{2, 0, 0, 0, 0, 0, 0, 255}}
		if t.attached != nil {
			data = t.attached[0]
		}
		chunks = append(chunks, data)
	}
	return chunks
}

func (f *File) celChunks(frame int, written map[*Cel]int) (chunks []chunk) {
	cels := f.Frames[frame].Cels
	for _, layer := range slices.Sorted(maps.Keys(cels)) {
		c := cels[layer]
		body := fields(c.head, 16)
		put16(body, layer)
		put16(body[2:], c.At.X)
		put16(body[4:], c.At.Y)
		body[6] = byte(c.Opacity)
		if first, linked := written[c]; linked {
			put16(body[7:], linkedCel)
			chunks = append(chunks, chunk{celChunk, little.AppendUint16(body, uint16(first))})
			continue
		}
		written[c] = frame
		put16(body[7:], c.kind)
		body = little.AppendUint16(little.AppendUint16(body, uint16(c.width)), uint16(c.height))
		chunks = append(append(chunks, chunk{celChunk, append(body, c.body...)}), c.attached...)
	}
	return chunks
}
