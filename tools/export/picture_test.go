package export

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/image/draw"

	"vole/cart/host/cartfile"
	"vole/gfx"
)

func TestACartridgeShowsItsLabelExactly(t *testing.T) {
	label := image.NewRGBA(image.Rect(0, 0, gfx.Width, gfx.Height))
	for i := range gfx.Width * gfx.Height {
		label.SetRGBA(i%gfx.Width, i/gfx.Width, color.RGBA{uint8(i), uint8(i >> 8), 9, 255})
	}
	picture := drawCartridge(someCart(), label)
	for i := range gfx.Width * gfx.Height {
		x, y := i%gfx.Width, i/gfx.Width
		if got := picture.RGBAAt((labelLeft+x)*zoom+1, (labelTop+y)*zoom+1); got != label.RGBAAt(x, y) {
			t.Fatalf("at %d,%d: got %v", x, y, got)
		}
	}
}

func TestAnyTitleStaysOnTheSticker(t *testing.T) {
	band := zoomed(labelLeft, bandTop, gfx.Width, bandHeight)
	blank := drawCartridge(&cartfile.Cart{}, nil)
	for _, text := range []string{"Hi", "Élan\nvital", strings.Repeat("W", 5000), strings.Repeat("a long one ", 40)} {
		manifest := cartfile.Manifest{Title: text, Author: text, RemixOf: []string{text}}
		picture := drawCartridge(&cartfile.Cart{Header: cartfile.Header{Manifest: manifest}}, nil)
		if bytes.Equal(picture.Pix, blank.Pix) {
			t.Errorf("%.20q isn't drawn", text)
		}
		draw.Draw(picture, band, blank, band.Min, draw.Src)
		if !bytes.Equal(picture.Pix, blank.Pix) {
			t.Errorf("%.20q is drawn outside its place", text)
		}
	}
}

func TestAPictureIsItsCartWhateverTheLabelsShape(t *testing.T) {
	for _, size := range []image.Point{{1, 1}, {1280, 1}} {
		var label bytes.Buffer
		if err := png.Encode(&label, image.NewNRGBA(image.Rectangle{Max: size})); err != nil {
			t.Fatal(err)
		}
		cart, path := someCart(), filepath.Join(t.TempDir(), "game.cart.png")
		cart.Label, cart.Source = label.Bytes(), []byte("source")
		if err := Picture(cart, path); err != nil {
			t.Fatal(err)
		}
		if got := must(cartfile.Read(path)); got.Digest() != cart.Digest() || !bytes.Equal(got.Source, cart.Source) {
			t.Errorf("%v: got %+v", size, got)
		}
	}
}
