package cartfile

import (
	"archive/zip"
	"bytes"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
)

func label(side int) []byte {
	var data bytes.Buffer
	_ = png.Encode(&data, image.NewGray(image.Rect(0, 0, side, 1)))
	return data.Bytes()
}

func sample(t testing.TB) (*Cart, []byte) {
	manifest := Manifest{Format: Format, Title: "Títle", Author: "Us", ID: "id", Package: "game", NoRewind: true, Server: "https://example.com", RemixOf: []string{"Old by Them"}}
	c := &Cart{Header{manifest, label(320), []byte("0 a\n"), true}, []byte("\x00asm code"), []byte("a ROM"), []byte("its source")}
	data, err := c.Encode()
	if err != nil {
		t.Fatal(err)
	}
	return c, data
}

func archive(t *testing.T, files ...string) []byte {
	var data bytes.Buffer
	w := zip.NewWriter(&data)
	for i := 0; i < len(files); i += 2 {
		f, err := w.Create(files[i])
		if err != nil {
			t.Fatal(err)
		}
		_, _ = f.Write([]byte(files[i+1]))
	}
	w.Close()
	return data.Bytes()
}

func TestRoundTrip(t *testing.T) {
	want, data := sample(t)
	path := filepath.Join(t.TempDir(), "game.cart")
	if err := os.WriteFile(path, data, 0o666); err != nil {
		t.Fatal(err)
	}
	if got, err := Read(path); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v", got, err)
	}
	if got, err := ReadHeader(path); err != nil || !reflect.DeepEqual(got, want.Header) {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestRefusals(t *testing.T) {
	const manifest, ours = "manifest.json", `{"format": 1}`
	_, good := sample(t)
	flipped := bytes.Clone(good)
	flipped[bytes.Index(good, []byte("cart.wasm"))+12] ^= 0x10
	for want, data := range map[string][]byte{
		"cut short":            good[:len(good)/2],
		"isn't a Vole cart":    []byte("GIF89a"),
		"not a Vole cart":      archive(t, "readme.txt", "hello"),
		"format 3":             archive(t, manifest, `{"format": 3, "title": {"en": "x"}}`),
		"manifest.json is dam": archive(t, manifest, `{"format"`),
		"no cart.wasm":         archive(t, manifest, ours),
		"cart.wasm is damaged": flipped,
		"over 256 MiB":         make([]byte, MaxSize+1),
		"over the limit":       archive(t, manifest, ours, "preview.replay", strings.Repeat("\n", maxPreview+1)),
		"at most 1280":         archive(t, manifest, ours, "cart.wasm", "x", "label.png", string(label(5000))),
	} {
		if _, err := Decode("game.cart", data); err == nil || !strings.HasPrefix(err.Error(), "game.cart: ") || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func FuzzDecode(f *testing.F) {
	_, data := sample(f)
	f.Add(data)
	f.Fuzz(func(t *testing.T, data []byte) {
		if c, err := Decode("fuzz", data); err == nil && (c.Format > Format || len(c.Code) == 0) {
			t.Errorf("accepted %+v", c.Manifest)
		}
	})
}
