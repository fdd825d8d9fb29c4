package cartfile

import (
	"bytes"
	"errors"
	"image"
	"image/jpeg"
	"image/png"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"testing"
)

func asPicture(t testing.TB, c *Cart) []byte {
	data, err := c.EncodePicture(label(7))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestAPictureShowsAndHoldsTheWholeCart(t *testing.T) {
	want, _ := sample(t)
	want.Source = make([]byte, 2*chunkSize+100)
	_, _ = rand.NewChaCha8([32]byte{}).Read(want.Source)
	data := asPicture(t, want)
	if shown, err := png.Decode(bytes.NewReader(data)); err != nil || shown.Bounds().Dx() != 7 { // which checks every chunk's checksum
		t.Errorf("a viewer gets %v", err)
	}
	if got, err := Decode("game.cart.png", data); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("the cart came back changed: %v", err)
	}
	path := filepath.Join(t.TempDir(), "renamed (1).png")
	if err := os.WriteFile(path, append(data, "what a host appended"...), 0o666); err != nil {
		t.Fatal(err)
	}
	if got, err := ReadHeader(path); err != nil || !reflect.DeepEqual(got, want.Header) {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestAStrippedPictureIsToldFromOneCutShort(t *testing.T) {
	var converted bytes.Buffer
	if err := jpeg.Encode(&converted, image.NewGray(image.Rect(0, 0, 8, 8)), nil); err != nil {
		t.Fatal(err)
	}
	for _, data := range [][]byte{label(7), converted.Bytes(), []byte("RIFF\x00\x00\x00\x00WEBPVP8 ")} {
		if _, err := Decode("game.cart.png", data); !errors.Is(err, errStripped) {
			t.Errorf("%q: got %v", data[:12], err)
		}
	}
	c, _ := sample(t)
	data := asPicture(t, c)
	for size := len(pngSignature); size < len(data)-4; size++ {
		if _, err := Decode("game.cart.png", data[:size]); !errors.Is(err, errCutShort) {
			t.Fatalf("%d bytes of %d: got %v", size, len(data), err)
		}
	}
}

func TestWithoutSourceIsTheSameGame(t *testing.T) {
	c, _ := sample(t)
	got, err := Decode("game.cart.png", asPicture(t, c.WithoutSource()))
	if err != nil || got.HasSource || got.Source != nil || got.Digest() != c.Digest() || c.Source == nil {
		t.Errorf("got %+v, %v", got, err)
	}
}

func FuzzPicture(f *testing.F) {
	c, _ := sample(f)
	f.Add(asPicture(f, c)[len(pngSignature):])
	f.Fuzz(func(t *testing.T, chunks []byte) {
		data := append([]byte(pngSignature), chunks...)
		carried, err := findInPicture(bytes.NewReader(data), int64(len(data)))
		if err != nil {
			return
		}
		if n, err := carried.ReadAt(make([]byte, carried.size), 0); err != nil || int64(n) != carried.size {
			t.Errorf("read %d of %d bytes: %v", n, carried.size, err)
		}
	})
}
