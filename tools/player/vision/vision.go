// Package vision adapts a cart's screen to the player's eyes: it corrects
// colours for colour blindness, and dims the screen while it flashes. Both only
// change a copy of the palettes, so the cart and its recordings know nothing of them.
package vision

import (
	"math"
	"sync"

	"vole/gfx"
	"vole/gfx/picture"
)

// Filter adapts the frames of one screen. Its zero value is ready to use.
type Filter struct {
	palettes []gfx.Palette
	limiter  *limiter
}

// Apply returns a frame of the console's size as it should be shown at a time, which
// is in ticks. The result shares the frame's pixels, and holds until the next call.
func (f *Filter) Apply(frame picture.Frame, now int, correction Correction, limitFlashes bool) picture.Frame {
	if m, ok := correction.matrix(); ok {
		frame.Palettes = f.recolor(frame.Palettes, m.apply)
	}
	if !limitFlashes {
		f.limiter = nil
		return frame
	}
	if f.limiter == nil {
		f.limiter = newLimiter(frame, now)
	}
	if amount := f.limiter.watch(frame, now); amount > 0 {
		frame.Palettes = f.recolor(frame.Palettes, func(c light) light { return dim(c, amount) })
	}
	return frame
}

// recolor returns changed palettes in the filter's own memory, which the given ones may be in too.
func (f *Filter) recolor(palettes []gfx.Palette, change func(light) light) []gfx.Palette {
	f.palettes = append(f.palettes[:0], palettes...)
	var before, after gfx.Palette // of the row above, which is mostly the same
	for y := range f.palettes {
		for i, c := range &f.palettes[y] {
			if y == 0 || c != before[i] {
				before[i], after[i] = c, change(lightOf(c)).rgb()
			}
		}
		f.palettes[y] = after
	}
	return f.palettes
}

// light is a colour in linear red, green and blue, from 0 to 1.
type light [3]float32

// srgb converts between the bytes of a colour and linear light.
type srgb struct {
	linear  [256]float32
	encoded [4096]uint8
}

var tables = sync.OnceValue(func() *srgb {
	t := new(srgb)
	for i := range t.linear {
		v := float64(i) / 255
		t.linear[i] = float32(v / 12.92)
		if v > 0.04045 {
			t.linear[i] = float32(math.Pow((v+0.055)/1.055, 2.4))
		}
	}
	nearest := 0
	for i := range t.encoded {
		for nearest < 255 && float32(i)/4095 > (t.linear[nearest]+t.linear[nearest+1])/2 {
			nearest++
		}
		t.encoded[i] = uint8(nearest)
	}
	return t
})

func lightOf(c gfx.RGB) light {
	linear := &tables().linear
	return light{linear[c.R], linear[c.G], linear[c.B]}
}

func (c light) rgb() gfx.RGB {
	encoded := &tables().encoded
	channel := func(v float32) uint8 { return encoded[int(min(max(v, 0), 1)*4095+0.5)] }
	return gfx.RGB{R: channel(c[0]), G: channel(c[1]), B: channel(c[2])}
}
