//go:build cgo

package display

import (
	"fmt"
	"unsafe"

	"github.com/go-gl/gl/v2.1/gl"

	"vole/gfx"
	"vole/gfx/display/scene"
)

// Texture units.
const (
	indexUnit   = 0
	paletteUnit = 1
)

// Display draws scenes in one OpenGL context, and ends with it.
type Display struct {
	whole, fitted, crt program
	// Each layer has its own textures, so that an upload never waits for the layer before to be drawn.
	layers []textures
	// The driver is handed copies: cgo refuses memory inside a struct that also has pointers.
	colors  [][4]uint8
	indices []gfx.Color
	rgba    []byte
}

type textures struct{ indices, palette texture }

type texture struct {
	name, format  uint32
	width, height int
}

// New prepares the current context.
func New() (*Display, error) {
	if err := gl.Init(); err != nil {
		return nil, fmt.Errorf("the graphics driver lacks OpenGL 2.1: %w", err)
	}
	d := new(Display)
	for variant, p := range map[string]*program{"WHOLE": &d.whole, "FITTED": &d.fitted, "CRT": &d.crt} {
		var err error
		if *p, err = newProgram(variant); err != nil {
			return nil, err
		}
	}
	gl.PixelStorei(gl.UNPACK_ALIGNMENT, 1)
	gl.BlendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA)
	gl.Disable(gl.DITHER)
	gl.ClearColor(0, 0, 0, 1)
	return d, nil
}

// Draw draws a scene, with black borders, in a frame buffer of the given size.
func (d *Display) Draw(s scene.Scene, width, height int) {
	gl.Disable(gl.SCISSOR_TEST)
	gl.Clear(gl.COLOR_BUFFER_BIT)
	upright := func(r scene.Rect) (x, y, w, h int32) { // OpenGL counts from the bottom
		return int32(r.X), int32(height - r.Y - r.Height), int32(r.Width), int32(r.Height)
	}
	viewport := s.Viewport(width, height)
	gl.Enable(gl.SCISSOR_TEST)
	gl.Scissor(upright(viewport))
	for i, layer := range s.Layers {
		place := s.Project(viewport, layer)
		if layer.Width <= 0 || layer.Height <= 0 || place.Width <= 0 || place.Height <= 0 {
			continue
		}
		for len(d.layers) <= i {
			d.layers = append(d.layers, textures{})
		}
		d.upload(&d.layers[i], layer)

		p := d.fitted
		if layer.CRT {
			p = d.crt
		} else if place.Width%layer.Width == 0 && place.Height%layer.Height == 0 {
			p = d.whole
		}
		gl.UseProgram(p.name)
		gl.Uniform2f(p.size, float32(layer.Width), float32(layer.Height))
		gl.Uniform2f(p.scale, float32(place.Width)/float32(layer.Width), float32(place.Height)/float32(layer.Height))
		if layer.RGBA != nil {
			gl.Uniform1i(p.paletted, gl.FALSE)
		} else {
			gl.Uniform1i(p.paletted, gl.TRUE)
		}
		if layer.Opacity != nil {
			gl.Enable(gl.BLEND)
		} else {
			gl.Disable(gl.BLEND)
		}
		gl.Viewport(upright(place))
		gl.Rectf(-1, -1, 1, 1)
	}
}

func (d *Display) upload(t *textures, layer scene.Layer) {
	// The driver reads as many bytes as the size implies, so slice exactly those first.
	if layer.RGBA != nil {
		d.rgba = append(d.rgba[:0], layer.RGBA[:4*layer.Width*layer.Height]...)
		t.indices.fill(indexUnit, gl.RGBA, layer.Width, layer.Height, unsafe.Pointer(&d.rgba[0]))
		return
	}
	d.colors = d.colors[:0]
	for row := range layer.Palettes {
		for i, c := range &layer.Palettes[row] {
			alpha := 255
			if layer.Opacity != nil {
				alpha = int(layer.Opacity[i])
			}
			d.colors = append(d.colors, [4]uint8{uint8(int(c.R) * alpha / 255), uint8(int(c.G) * alpha / 255), uint8(int(c.B) * alpha / 255), uint8(alpha)})
		}
	}
	t.palette.fill(paletteUnit, gl.RGBA, len(gfx.Palette{}), len(layer.Palettes), unsafe.Pointer(&d.colors[0]))
	d.indices = append(d.indices[:0], layer.Pixels[:layer.Width*layer.Height]...)
	t.indices.fill(indexUnit, gl.LUMINANCE, layer.Width, layer.Height, unsafe.Pointer(&d.indices[0]))
}

// fill binds the texture to a unit and replaces its contents.
func (t *texture) fill(unit, format uint32, width, height int, data unsafe.Pointer) {
	gl.ActiveTexture(gl.TEXTURE0 + unit)
	if t.name == 0 {
		var name uint32
		gl.GenTextures(1, &name)
		t.name = name
	}
	gl.BindTexture(gl.TEXTURE_2D, t.name)
	if t.format != format || t.width != width || t.height != height {
		t.format, t.width, t.height = format, width, height
		gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.NEAREST)
		gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, gl.NEAREST)
		gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE)
		gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE)
		gl.TexImage2D(gl.TEXTURE_2D, 0, int32(format), int32(width), int32(height), 0, format, gl.UNSIGNED_BYTE, nil)
	}
	gl.TexSubImage2D(gl.TEXTURE_2D, 0, 0, 0, int32(width), int32(height), format, gl.UNSIGNED_BYTE, data)
}
