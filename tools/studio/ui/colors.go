package ui

import (
	"fmt"

	"vole/tools/asset"
	"vole/tools/studio/picture"
)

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
		return "clear"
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
