package ui

import (
	"errors"
	"fmt"

	"vole/gfx"
	"vole/tools/asset"
	"vole/tools/studio/picture"
)

const sliderHeight = 13

// MixerHeight is the room that Mixer needs.
const MixerHeight = 3*(sliderHeight+1) + Row + Gap

// ParseColor returns the opaque colour that is written as #rrggbb, or 0.
func ParseColor(text string) picture.Color {
	if text == "" {
		return 0
	}
	c, err := asset.ParseColor(text)
	if err != nil {
		return 0
	}
	return FromRGB(c.RGB())
}

func colorName(c picture.Color) string {
	if c.Clear() {
		return "transparent"
	}
	channels := c.NRGBA()
	return fmt.Sprintf("#%02x%02x%02x", channels.R, channels.G, channels.B)
}

// Swatch shows a colour, and reports whether it was pressed. Its hint starts with the colour's value.
func (u *UI) Swatch(b Box, a Action, c picture.Color) bool {
	if u.Drawing && u.Over(b) {
		a.Hint = colorName(c) + a.Hint
	}
	u.Describe(b, a)
	art := u.Art(b)
	art.Checker(b.Rectangle, 4)
	art.Fill(b.Rectangle, c)
	return u.Drag(b).Began
}

// Mixer shows a colour with its value and a slider for each channel, and calls change with what the user makes of it.
func (u *UI) Mixer(b Box, hint string, c picture.Color, change func(picture.Color)) {
	row := b.Top(Row)
	b.Top(Gap)
	u.Swatch(row.Next(2*Row), Action{Name: "Current colour"}, c)
	row.Left(Gap)
	if u.Button(row, Action{Name: "Type a colour", Hint: hint, Text: colorName(c), Off: c.Clear()}) {
		u.AskLine("Change the colour", "", &Field{Label: "Colour", Value: colorName(c)}, func(text string) error {
			typed := ParseColor(text)
			if typed == 0 {
				return errors.New("write a colour as #rrggbb, such as #ff8800")
			}
			change(typed)
			return nil
		})
	}
	for channel, name := range [...]string{"Red", "Green", "Blue"} {
		shift := 8 * channel
		level, a := int(uint8(c>>shift)), Action{Name: name, Text: name, Hint: hint, Off: c.Clear()}
		if u.Slider(b.Line(sliderHeight), a, &level, Range{High: 255}, [...]gfx.Color{gfx.Maroon, gfx.Forest, gfx.Navy}[channel]) {
			change(c&^(255<<shift) | picture.Color(level)<<shift)
		}
	}
}
