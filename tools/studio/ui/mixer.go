package ui

import (
	"errors"
	"fmt"
	"image"
	"math"

	"vole/gfx"
	"vole/tools/studio/picture"
)

const (
	sliderHeight  = 13
	slidersHeight = 3 * (sliderHeight + 1)
	hueHeight     = 9
)

// MixerHeight is the least room that a Mixer needs.
const MixerHeight = slidersHeight + Row + Gap

// hsv is a colour's hue, saturation and value, each from 0 to 1.
type hsv struct{ hue, saturation, value float64 }

func (c hsv) color() picture.Color {
	channel := func(offset float64) uint8 {
		k := math.Mod(offset+6*c.hue, 6)
		return uint8(math.Round(255 * c.value * (1 - c.saturation*max(0, min(k, 4-k, 1)))))
	}
	return picture.RGBA(channel(5), channel(3), channel(1), 255)
}

// become takes on a colour. A grey has no hue and black no saturation, so those stay as they were.
func (c *hsv) become(color picture.Color) {
	channels := color.NRGBA()
	r, g, b := float64(channels.R), float64(channels.G), float64(channels.B)
	high := max(r, g, b)
	spread := high - min(r, g, b)
	c.value = high / 255
	if high > 0 {
		c.saturation = spread / high
	}
	switch {
	case spread == 0:
	case high == r:
		c.hue = math.Mod((g-b)/spread+6, 6) / 6
	case high == g:
		c.hue = ((b-r)/spread + 2) / 6
	default:
		c.hue = ((r-g)/spread + 4) / 6
	}
}

// Mixer changes a colour: by its hue, saturation and value, by its channels, or by typing it.
type Mixer struct {
	// hsv is remembered, since working it out from the colour would lose the hue in a grey, and by rounding.
	hsv     hsv
	sliders bool // the RGB sliders are shown in place of the field, when there is no room for both
}

// Layout shows a colour, and calls change with what the user makes of it.
func (m *Mixer) Layout(u *UI, b Box, hint string, c picture.Color, change func(picture.Color)) {
	const opaque = 0xff000000
	if m.hsv.color() != c|opaque && !c.Clear() {
		m.hsv.become(c)
	}
	row := b.Top(Row)
	b.Top(Gap)
	both := b.Dy() >= 2*slidersHeight+Row
	mode := Action{Name: "Sliders", Hint: "for red, green and blue, in place of hue, saturation and value", Text: "RGB", On: m.sliders}
	if !both && u.Flat(row.Last(30), mode) {
		m.sliders = !m.sliders
	}
	u.Swatch(row.Next(2*Row), Action{Name: "Current colour"}, c)
	row.Left(Gap)
	if u.Button(row, Action{Name: "Type a colour", Hint: hint, Text: colorName(c), Off: c.Clear()}) {
		askColor(u, c, change)
	}
	if both || m.sliders {
		channelSliders(u, b.Bottom(slidersHeight), hint, c, change)
		b.Bottom(Gap)
	}
	if (both || !m.sliders) && m.field(u, b, hint, c.Clear()) {
		u.Did = "Change the colour"
		change(m.hsv.color()&^opaque | c&opaque)
	}
}

func askColor(u *UI, c picture.Color, change func(picture.Color)) {
	u.AskLine("Change the colour", "", &Field{Label: "Colour", Value: colorName(c)}, func(text string) error {
		typed := ParseColor(text)
		if typed == 0 {
			return errors.New("write a colour as #rrggbb, such as #ff8800")
		}
		change(typed)
		return nil
	})
}

func channelSliders(u *UI, b Box, hint string, c picture.Color, change func(picture.Color)) {
	for channel, name := range [...]string{"Red", "Green", "Blue"} {
		shift := 8 * channel
		level, a := int(uint8(c>>shift)), Action{Name: name, Text: name, Hint: hint, Off: c.Clear()}
		if u.Slider(b.Line(sliderHeight), a, &level, Range{High: 255}, [...]gfx.Color{gfx.Maroon, gfx.Forest, gfx.Navy}[channel]) {
			change(c&^(255<<shift) | picture.Color(level)<<shift)
		}
	}
}

// field shows saturation across and value upward, over a bar of hues. It reports whether the user moved any.
func (m *Mixer) field(u *UI, b Box, hint string, off bool) bool {
	old, bar := m.hsv, b.Bottom(hueHeight)
	b.Bottom(2)
	u.Describe(b, Action{Name: "Saturation and value", Hint: hint})
	u.Describe(bar, Action{Name: "Hue", Hint: hint + "; the wheel turns it by a degree"})
	if off {
		u.Fill(b, Well)
		u.Fill(bar, Well)
		return false
	}
	share := func(at, low, high int) float64 { return max(0, min(float64(at-low)/float64(max(1, high-low-1)), 1)) }
	if u.Drag(b).Moved {
		m.hsv.saturation, m.hsv.value = share(u.Pointer.X, b.Min.X, b.Max.X), 1-share(u.Pointer.Y, b.Min.Y, b.Max.Y)
	}
	if u.Drag(bar).Moved {
		m.hsv.hue = share(u.Pointer.X, bar.Min.X, bar.Max.X)
	}
	if _, turn := u.Wheel(bar); turn != 0 {
		m.hsv.hue = math.Mod(m.hsv.hue+1+math.Copysign(1.0/360, turn), 1)
	}
	if u.Drawing {
		m.drawField(u, b, bar)
	}
	if u.Over(b) || u.Over(bar) {
		u.Place = fmt.Sprintf("H %.0f°  S %.0f%%  V %.0f%%", 360*m.hsv.hue, 100*m.hsv.saturation, 100*m.hsv.value)
	}
	return m.hsv != old
}

func (m *Mixer) drawField(u *UI, b, bar Box) {
	field, hues, across := u.Art(b), u.Art(bar), float64(max(1, b.Dx()-1))
	brightest := make([]picture.Color, field.Clip.Dx())
	for i := range brightest {
		x := field.Clip.Min.X + i
		brightest[i] = hsv{m.hsv.hue, float64(x-b.Min.X) / across, 1}.color()
		hues.Fill(image.Rect(x, bar.Min.Y, x+1, bar.Max.Y), hsv{float64(x-b.Min.X) / across, 1, 1}.color())
	}
	for y := field.Clip.Min.Y; y < field.Clip.Max.Y; y++ {
		row, value := field.Row(y), uint32(256*(b.Max.Y-1-y)/max(1, b.Dy()-1))
		for x, c := range brightest {
			row[x] = Blend(c, 0, value)
		}
	}
	x, y := int(math.Round(m.hsv.saturation*across)), int(math.Round(m.hsv.value*float64(b.Dy()-1)))
	u.Outline(At(b.Min.X+x-1, b.Max.Y-2-y, 3, 3), Bright)
	u.Outline(At(bar.Min.X+int(math.Round(m.hsv.hue*across)), bar.Min.Y+1, 1, bar.Dy()-2), Bright)
}
