package picture

import (
	"encoding/binary"
	"image"
	"slices"

	"vole/tools/asset/aseprite"
)

// Aseprite copies the frames of a PNG, and returns a function that encodes the copy as an Aseprite file, on any goroutine.
// That file has a page of so many milliseconds for each frame, and an empty second layer.
func (f Frames) Aseprite(milliseconds []int, tags []aseprite.Tag) (func() []byte, error) {
	layers := []Layer{f.Picture.layers[0], {Name: f.Picture.FreeLayerName(), Opacity: 255}}
	if err := checkRoom(f.Size, len(layers), len(milliseconds)); err != nil {
		return nil, err
	}
	swatches := f.Picture.Swatches()
	f.Picture = view(f.Picture.Clone(), f.Picture.palette)
	f.Picture.used = swatches
	return func() []byte {
		file := f.pack(milliseconds)
		file.Layers, file.Tags = layers, tags
		return file.Encode()
	}, nil
}

// pack returns a file with the palette and the pixels of a PNG's frames.
func (f Frames) pack(milliseconds []int) *aseprite.File {
	p, file := f.Picture, &aseprite.File{Width: f.Size.X, Height: f.Size.Y, PixelSize: aseprite.RGBA}
	for _, value := range p.Swatches() {
		file.Palette = append(file.Palette, p.Color(value).NRGBA())
	}
	// Every layer needs a clear index, so a palette that is full of other colours can't stay.
	if blank := slices.IndexFunc(append(slices.Clip(p.palette), 0), Color.Clear); p.Indexed() && blank < maxColors {
		file.PixelSize, file.Transparent = aseprite.Indexed, uint8(blank)
		if blank == len(p.palette) {
			file.Palette = append(file.Palette, Color(0).NRGBA())
		}
	}
	if file.Palette == nil {
		file.Palette = append(file.Palette, RGBA(0, 0, 0, 255).NRGBA())
	}
	for i, time := range milliseconds {
		frame := aseprite.Frame{Milliseconds: time}
		if used := p.visibleBounds(f.Rect(i)); !used.Empty() {
			frame.Cels = map[int]*aseprite.Cel{0: aseprite.NewCel(used.Sub(f.Rect(i).Min), p.celBytes(used, file), nil)}
		}
		file.Frames = append(file.Frames, frame)
	}
	return file
}

// visibleBounds returns the smallest part of r that has all its visible pixels.
func (p *Picture) visibleBounds(r image.Rectangle) (used image.Rectangle) {
	for y := r.Min.Y; y < r.Max.Y; y++ {
		row, first, end := p.Row(y), r.Min.X, r.Max.X
		for first < end && !p.visible(row[first]) {
			first++
		}
		for first < end && !p.visible(row[end-1]) {
			end--
		}
		used = used.Union(image.Rect(first, y, end, y+1))
	}
	return used
}

// celBytes returns the pixels in r as a file stores them, with one value for all that are clear.
func (p *Picture) celBytes(r image.Rectangle, file *aseprite.File) []byte {
	var colors [maxColors]Color
	var indices [maxColors]uint8
	for i := range indices {
		indices[i] = file.Transparent
		if p.Indexed() && p.visible(uint32(i)) {
			colors[i], indices[i] = p.palette[i], uint8(i)
		}
	}
	stride := r.Dx() * file.PixelSize
	data := make([]byte, stride*r.Dy())
	for y := range r.Dy() {
		row, out := p.Row(r.Min.Y + y)[r.Min.X:r.Max.X], data[y*stride:][:stride]
		switch {
		case file.PixelSize == aseprite.Indexed:
			for x, value := range row {
				out[x] = indices[uint8(value)]
			}
		case p.Indexed():
			for x, value := range row {
				binary.LittleEndian.PutUint32(out[4*x:], uint32(colors[uint8(value)]))
			}
		default:
			for x, value := range row {
				if !Color(value).Clear() {
					binary.LittleEndian.PutUint32(out[4*x:], value)
				}
			}
		}
	}
	return data
}
