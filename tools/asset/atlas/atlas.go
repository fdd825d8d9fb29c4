// Package atlas imports a picture together with the file that lists its parts:
// the JSON of Aseprite, TexturePacker, Phaser and PixiJS, the XML of Starling
// and Kenney, and libGDX's text.
//
// Each entry becomes a frame with a name, as it was before it was packed: turned
// upright, and with the clear border that was trimmed away.
package atlas

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"image"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"vole/cart/level"
	"vole/tools/asset"
	"vole/tools/internal/plain"
)

// A list is what any of the formats says.
type list struct {
	entries []entry
	clips   []asset.Clip
	slices  []level.Slice
	// The XML formats have one picture, and many files name it wrongly, as engines don't look.
	namesakeFirst bool
}

type entry struct {
	name     string
	page     string          // the picture, as the file names it
	stored   image.Rectangle // in the page
	upright  asset.Flip      // undoes the packer's rotation
	size     image.Point     // before it was trimmed, or zero if it wasn't
	offset   image.Point     // of what was kept, within size
	duration asset.Duration
}

// The flips that undo a packer's rotations.
const (
	fromClockwise        = asset.FlipDiagonal | asset.FlipY
	fromCounterclockwise = asset.FlipDiagonal | asset.FlipX
	fromUpsideDown       = asset.FlipX | asset.FlipY
)

// A box is a rectangle as a file gives it. Some packers write fractions.
type box struct{ X, Y, W, H float64 }

// rectangle keeps a negative size, so that it can be refused.
func (b box) rectangle() image.Rectangle {
	corner := image.Pt(asset.Round(b.X), asset.Round(b.Y))
	return image.Rectangle{Min: corner, Max: corner.Add(image.Pt(asset.Round(b.W), asset.Round(b.H)))}
}

// Is reports whether a file is an atlas, by its extension, in lower case, and its text.
func Is(extension string, data []byte) bool { return parserFor(extension, plain.Decode(data)) != nil }

func parserFor(extension string, text []byte) func([]byte) (list, error) {
	switch {
	case extension == ".json" && isJSON(text):
		return parseJSON
	case extension == ".xml" && bytes.Contains(text, []byte("<TextureAtlas")):
		return parseXML
	case extension == ".atlas", (extension == ".pack" || extension == ".txt") && isGDX(text):
		return parseGDX
	}
	return nil
}

// Decode reads the atlas at path, whose bytes are data.
func Decode(path string, data []byte, files asset.Files) (*asset.Picture, error) {
	text := plain.Decode(data)
	parse := parserFor(strings.ToLower(filepath.Ext(path)), text)
	if parse == nil {
		return nil, errors.New("it is no kind of atlas that Vole knows")
	}
	l, err := parse(text)
	switch {
	case err != nil:
		return nil, err
	case len(l.entries) == 0:
		return nil, errors.New("it lists no sprites")
	case len(l.entries) > asset.MaxFrames:
		return nil, errTooMany
	}
	picture := &asset.Picture{Clips: l.clips, Slices: l.slices}
	pages, named, pixels := map[string]*asset.Image{}, map[string]bool{}, 0
	for _, e := range l.entries {
		if pages[e.page] == nil {
			pages[e.page], err = l.findPage(path, e.page, files)
			if err != nil {
				return nil, err
			}
		}
		m, err := e.cut(pages[e.page], &pixels)
		if err != nil {
			return nil, fmt.Errorf("entry %.80q: %w", e.name, err)
		}
		name := withoutExtension(e.name)
		if named[name] && name != "" {
			picture.Notes.Add("more than one entry is called %.80q, and only the first has that name", name)
			name = ""
		}
		named[name] = true
		picture.Frames = append(picture.Frames, asset.Frame{Image: m, Duration: cmp.Or(e.duration, asset.DefaultDuration)})
		picture.Entries = append(picture.Entries, name)
	}
	return picture, nil
}

var errTooMany = fmt.Errorf("it has more than %d entries, which is all that Vole reads; split it", asset.MaxFrames)

// findPage looks where the atlas says and then beside it, since packers write
// the path that the picture had when it was exported, and games rarely read that.
func (l list) findPage(atlas, name string, files asset.Files) (*asset.Image, error) {
	name = strings.ReplaceAll(name, `\`, "/")
	namesake := strings.TrimSuffix(filepath.Base(atlas), filepath.Ext(atlas)) + ".png"
	name = cmp.Or(name, namesake)
	candidates := []string{name, path.Base(name)}
	if l.namesakeFirst {
		candidates = slices.Insert(candidates, 0, namesake)
	} else if l.entries[0].page == l.entries[len(l.entries)-1].page {
		candidates = append(candidates, namesake)
	}
	for _, candidate := range candidates {
		place := asset.Beside(atlas, candidate)
		if _, err := files.Read(place); err != nil {
			continue
		}
		page, err := files.Image(place)
		if err != nil {
			return nil, fmt.Errorf("picture %s: %w", candidate, err)
		}
		return page, nil
	}
	_, err := files.Read(asset.Beside(atlas, name))
	return nil, fmt.Errorf("picture %s: %w", name, err)
}

// cut returns the entry's picture, and adds its size to the pixels that have been spent.
func (e entry) cut(page *asset.Image, spent *int) (*asset.Image, error) {
	if e.stored.Dx() < 0 || e.stored.Dy() < 0 || !e.stored.In(page.Bounds()) {
		return nil, fmt.Errorf("it is %d×%d at %d, %d, and the picture is %d×%d; export both again",
			e.stored.Dx(), e.stored.Dy(), e.stored.Min.X, e.stored.Min.Y, page.Width, page.Height)
	}
	if e.stored.Empty() { // a clear frame, trimmed to nothing
		e.stored = image.Rectangle{}
	}
	kept, _, _, _ := e.upright.Walk(e.stored.Dx(), e.stored.Dy())
	size := cmp.Or(e.size, kept, image.Pt(1, 1))
	if err := asset.CheckSize(size.X, size.Y, 1); err != nil {
		return nil, err
	}
	*spent += max(size.X*size.Y, kept.X*kept.Y)
	if *spent > asset.MaxPixels {
		return nil, fmt.Errorf("with it the entries pass %d megapixels, which is all that Vole reads from a file; split the atlas", asset.MaxPixels>>20)
	}
	m := page.Crop(e.stored).Flipped(e.upright)
	if size != kept || e.offset != (image.Point{}) {
		m = m.Crop(image.Rectangle{Max: size}.Sub(e.offset))
	}
	return m, nil
}

// withoutExtension drops only a picture's extension, since a name such as "walk.1" has none.
func withoutExtension(name string) string {
	const extensions = ".png .jpg .jpeg .gif .ase .aseprite .psd .svg .bmp .tga .webp .tif .tiff"
	name = strings.ReplaceAll(name, `\`, "/")
	if extension := path.Ext(name); slices.Contains(strings.Fields(extensions), strings.ToLower(extension)) {
		return strings.TrimSuffix(name, extension)
	}
	return name
}
