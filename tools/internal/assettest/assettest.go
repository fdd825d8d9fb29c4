// Package assettest makes the files that the importers' tests read.
package assettest

import (
	"bytes"
	"encoding/binary"
	"errors"
	"image"
	"image/color"
	"image/png"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"vole/tools/asset"
	"vole/tools/internal/project"
)

// The colours that Art and Sketch have letters for. A dot is clear.
const (
	Red   asset.Color = 0xffff0000
	Green asset.Color = 0xff00ff00
	Blue  asset.Color = 0xff0000ff
	White asset.Color = 0xfffefefe
	Mist  asset.Color = 0x40ffffff

	letters = ".rgbwm"
)

func colors() []asset.Color { return []asset.Color{0, Red, Green, Blue, White, Mist} }

// Art makes an image from rows of letters, parted by spaces: "rg b.".
func Art(rows string) *asset.Image {
	lines := strings.Fields(rows)
	m := asset.NewImage(len(lines[0]), len(lines))
	for i, letter := range strings.Join(lines, "") {
		m.Pixels[i] = colors()[strings.IndexRune(letters, letter)]
	}
	return m
}

// Sketch is the reverse of Art. Any other colour is a question mark.
func Sketch(m *asset.Image) string {
	var text []byte
	for i, c := range m.Pixels {
		if i > 0 && i%m.Width == 0 {
			text = append(text, ' ')
		}
		text = append(text, ("?" + letters)[slices.Index(colors(), c)+1])
	}
	return string(text)
}

// Enlarge makes each pixel a square.
func Enlarge(m *asset.Image, scale int) *asset.Image {
	out := asset.NewImage(m.Width*scale, m.Height*scale)
	for i := range out.Pixels {
		out.Pixels[i] = m.Pixels[i/out.Width/scale*m.Width+i%out.Width/scale]
	}
	return out
}

// FromImage converts one of the standard library's images.
func FromImage(source image.Image) *asset.Image {
	m := asset.NewImage(source.Bounds().Dx(), source.Bounds().Dy())
	if paletted, ok := source.(*image.Paletted); ok {
		palette := make([]asset.Color, len(paletted.Palette))
		for i, c := range paletted.Palette {
			palette[i] = fromColor(c)
		}
		for i, index := range paletted.Pix {
			m.Pixels[i] = palette[index]
		}
		return m
	}
	if plain, ok := source.(*image.NRGBA); ok {
		for i := range m.Pixels {
			m.Pixels[i] = asset.RGBA(plain.Pix[4*i], plain.Pix[4*i+1], plain.Pix[4*i+2], plain.Pix[4*i+3])
		}
		return m
	}
	for i := range m.Pixels {
		m.Pixels[i] = fromColor(source.At(i%m.Width, i/m.Width))
	}
	return m
}

func fromColor(c color.Color) asset.Color {
	n := color.NRGBAModel.Convert(c).(color.NRGBA)
	return asset.RGBA(n.R, n.G, n.B, n.A)
}

// PNG returns an image as a file.
func PNG(m *asset.Image) string {
	out := image.NewNRGBA(m.Bounds())
	for i, c := range m.Pixels {
		r, g, b, a := c.Channels()
		copy(out.Pix[4*i:], []byte{byte(r), byte(g), byte(b), byte(a)})
	}
	return Encode(out)
}

// Encode returns one of the standard library's images as a PNG file.
func Encode(m image.Image) string {
	var file bytes.Buffer
	if err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&file, m); err != nil {
		panic(err)
	}
	return file.String()
}

// Fields returns values as little-endian bytes, each of the size given before it: Fields(2, 7, 4, -1).
func Fields(sizesAndValues ...int) string {
	var data []byte
	for pair := range slices.Chunk(sizesAndValues, 2) {
		wide := append(binary.LittleEndian.AppendUint64(nil, uint64(pair[1])), make([]byte, pair[0])...)
		data = append(data, wide[:pair[0]]...)
	}
	return string(data)
}

// Chunk returns a RIFF chunk.
func Chunk(name, body string) string {
	return name + Fields(4, len(body)) + body + strings.Repeat("\x00", len(body)%2)
}

// WAV returns a file of 16-bit samples, with any more chunks after them.
func WAV(rate, channels int, samples []int16, chunks ...string) string {
	data, _ := binary.Append(nil, binary.LittleEndian, samples)
	format := Fields(2, 1, 2, channels, 4, rate, 4, rate*channels*2, 2, channels*2, 2, 16)
	return Chunk("RIFF", "WAVE"+Chunk("fmt ", format)+Chunk("data", string(data))+strings.Join(chunks, ""))
}

// Disk is a disk in memory. A picture is given as for Art.
type Disk map[string]string

// Read returns a file.
func (f Disk) Read(path string) ([]byte, error) {
	text, ok := f[filepath.ToSlash(path)]
	if !ok {
		return nil, fs.ErrNotExist
	}
	return []byte(text), nil
}

// Image returns a picture.
func (f Disk) Image(path string) (*asset.Image, error) {
	rows, err := f.Read(path)
	if err != nil || !strings.HasSuffix(path, ".png") {
		return nil, fs.ErrNotExist
	}
	return Art(string(rows)), nil
}

// Cut returns the parts of a picture.
func (f Disk) Cut(path string, sheet asset.Sheet) ([]*asset.Image, error) {
	m, err := f.Image(path)
	if err != nil {
		return nil, err
	}
	return sheet.Cut(m), nil
}

// Link returns a path as it is, unless it leads up from the disk's top.
func (f Disk) Link(path string) (string, bool) { return filepath.ToSlash(path), filepath.IsLocal(path) }

// Write puts files, by their paths with slashes, into a folder, and returns it.
func Write(t testing.TB, dir string, files map[string]string) string {
	t.Helper()
	for name, text := range files {
		path := filepath.Join(dir, filepath.FromSlash(name))
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

// Dir opens a cart's folder.
func Dir(t testing.TB, path string) *project.Dir {
	t.Helper()
	dir, err := project.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	return dir
}

// Link makes a symbolic link, in place of whatever has its name, or skips the test.
func Link(t testing.TB, target, link string) {
	t.Helper()
	if err := errors.Join(os.RemoveAll(link), os.MkdirAll(filepath.Dir(link), 0o777), os.Symlink(target, link)); err != nil {
		t.Skip("there are no links here:", err)
	}
}

// NewUser gives the test a user who has allowed nothing yet.
func NewUser(t testing.TB) {
	home := t.TempDir()
	if runtime.GOOS == "darwin" {
		t.Setenv("HOME", home)
	}
	t.Setenv("XDG_CONFIG_HOME", home)
	t.Setenv("AppData", home)
}

// Samples returns the folder of public sample files beside the checkout, or skips the test.
func Samples(t testing.TB) string {
	t.Helper()
	for dir, _ := os.Getwd(); dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if _, err := os.Stat(filepath.Join(dir, "go.mod")); err != nil {
			continue
		}
		if samples, err := filepath.EvalSymlinks(filepath.Join(dir, "..", "shared", "samples")); err == nil {
			return samples
		}
	}
	t.Skip("there is no ../shared/samples beside the checkout")
	return ""
}

// Refused fails the test unless there is an error that has all the words.
func Refused(t testing.TB, err error, words ...string) {
	t.Helper()
	for _, word := range words {
		if err == nil || !strings.Contains(err.Error(), word) {
			t.Errorf("got error %v, want one with %q", err, word)
		}
	}
}

// Must returns a value, and panics if there is an error.
func Must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// Equal fails the test unless two values are the same.
func Equal[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

// CheckWorld fails the test unless a world, baked, has every tile that it shows.
func CheckWorld(t testing.TB, w *asset.World) {
	t.Helper()
	for _, set := range w.Tilesets {
		if set.First < 1 || set.Count < 0 || set.First+set.Count > len(w.Tiles) {
			t.Errorf("tileset %+v is outside the %d tiles", set, len(w.Tiles))
		}
	}
	baked, err := w.Baked(true)
	if err != nil {
		return
	}
	for number, used := range baked.Used(func(*asset.Level, *asset.Layer) bool { return true }) {
		if used && !baked.Has(number) {
			t.Errorf("tile %d is used and has no picture", number)
		}
	}
}
