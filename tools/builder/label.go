package builder

import (
	"bytes"
	"hash/crc32"
	"image/png"

	"vole/cart/host/cartfile"
	"vole/gfx"
	"vole/gfx/picture"
)

// titleCard draws the label of a cart that has none: its title, in colours that follow its id.
func titleCard(manifest cartfile.Manifest) ([]byte, error) {
	schemes := [...]struct{ ground, stripe gfx.Color }{
		{gfx.Navy, gfx.Blue}, {gfx.Maroon, gfx.Red}, {gfx.Forest, gfx.Green}, {gfx.Indigo, gfx.Purple}, {gfx.Umber, gfx.Brown},
	}
	scheme := schemes[crc32.ChecksumIEEE([]byte(manifest.ID))%uint32(len(schemes))]
	s := new(gfx.Chip).PowerOn().Surface(gfx.Width, gfx.Height)
	s.Clear(scheme.ground)
	for i := range 6 {
		s.FillRect(0, 8*i, gfx.Width, 7-i, scheme.stripe)
		s.FillRect(0, gfx.Height-7*i-7, gfx.Width, 7-i, scheme.stripe)
	}
	const margin, room = 16, 110
	title := gfx.TextOptions{Scale: 4, Bold: true, Align: gfx.AlignCenter, Shadow: true, ShadowColor: gfx.Black}
	for width, _ := s.TextSize(manifest.Title, title); title.Scale > 2 && width > gfx.Width-2*margin; width, _ = s.TextSize(manifest.Title, title) {
		title.Scale--
	}
	title.Wrap = gfx.Width - 2*margin
	_, height := s.TextSize(manifest.Title, title)
	top := (gfx.Height - min(height, room)) / 2
	s.TextWith(manifest.Title, gfx.Width/2, top, gfx.White, title)
	s.TextWith(manifest.Author, gfx.Width/2, top+height+4, gfx.Cream, gfx.TextOptions{Align: gfx.AlignCenter})

	var label bytes.Buffer
	var err error
	s.Pixels(func(pixels []gfx.Color, stride int) {
		err = png.Encode(&label, picture.Of(pixels, stride, &s.Chip().Palette).Paletted(1))
	})
	return label.Bytes(), err
}
