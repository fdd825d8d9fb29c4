package pack

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"vole/audio"
	"vole/gfx"
	"vole/tools/asset"
	"vole/tools/asset/load"
	. "vole/tools/internal/assettest"
)

// generateAndCompare fails unless Generate leaves what a build with no cache makes.
func generateAndCompare(t *testing.T, what, dir string) (Report, Output) {
	t.Helper()
	report, whole := Must(Generate(dir)), Must(Build(dir))
	Equal(t, what+": ROM", bytes.Equal(Must(os.ReadFile(filepath.Join(dir, "assets", load.DataFile))), whole.Data), true)
	Equal(t, what+": source", string(Must(os.ReadFile(filepath.Join(dir, "assets", load.SourceFile)))), string(whole.Source))
	Equal(t, what+": report", report.String(), whole.Report.String())
	Equal(t, what+": files", fmt.Sprint(report.Files), fmt.Sprint(whole.Report.Files))
	return report, whole
}

// An editor makes random files for a cart whose art has so many colours.
type editor struct {
	*rand.Rand
	colors int
}

// picture has tiles of 8×8 that may be clear or equal. Some pictures have indices, which may be those of Vole's palette.
func (e editor) picture(tiles int) string {
	palette, first := color.Palette{}, e.IntN(e.colors)
	for i, vole := range gfx.DefaultPalette() {
		shade := (first + i%(e.colors/4)) % e.colors
		palette = append(palette, color.NRGBA{uint8(shade), uint8(shade >> 8 * 9), 1, 255})
		if e.IntN(20) == 0 {
			palette[i] = color.NRGBA{vole.R, vole.G, vole.B, 255}
		}
	}
	key := uint8(e.IntN(3) * 127)
	palette[key] = color.NRGBA{}
	m, spread := image.NewPaletted(image.Rect(0, 0, 8*tiles, 8), palette), 1+e.IntN(256)
	for tile := range tiles {
		sort := e.IntN(5)
		for i := range 64 {
			at := i/8*m.Stride + tile*8 + i%8
			switch {
			case sort == 0:
				m.Pix[at] = key
			case sort == 1 && tile > 0:
				m.Pix[at] = m.Pix[at-8]
			default:
				m.Pix[at] = uint8(e.IntN(spread))
			}
		}
	}
	if e.IntN(3) == 0 {
		return Encode(m)
	}
	return PNG(FromImage(m))
}

func (e editor) level() string {
	cells := fmt.Sprint(e.IntN(4), ",", e.IntN(4))
	return tmx(2, tileset+layer("", cells)+fmt.Sprintf(`<objectgroup><object x="%d"/></objectgroup>`, e.IntN(2)))
}

// edit returns a file's path, and its new content or nil to remove it.
func (e editor) edit() (name string, content []byte) {
	pick := func(choices ...string) string { return choices[e.IntN(len(choices))] }
	var text string
	switch e.IntN(12) {
	case 0, 1, 2:
		return pick("assets/m.tmx", "assets/n.tmx"), []byte(e.level())
	case 3, 4:
		return "assets/set.png", []byte(e.picture(3))
	case 5:
		settings := pick("", `own_palettes = ["own"]`) + "\n" + pick("", `[assets."set.png"]`) + "\n[assets.\"s*eet.png\"]\n"
		return "cart.toml", []byte(settings + pick("frame = [8, 8]", "frame = [4, 8]\nticks = 3", `name = "other"`, `key = "#000001"`))
	case 6:
		name, text = pick("assets/a.wav", "assets/z.wav"), WAV(8000, 1, []int16{int16(e.IntN(999)), 1, 2}[:1+e.IntN(3)])
	case 7:
		name, text = "assets/palette.hex", pick("000001\n010001\n", "020001\n020001\n000001\n")
	default:
		name, text = pick("assets/a.png", "assets/b.png", "assets/sheet.png", "assets/own/c.png", "assets/own/d.png", "assets/z.png"), e.picture(1+e.IntN(2))
	}
	if e.IntN(5) == 0 {
		return name, nil
	}
	return name, []byte(text)
}

func TestABuildAfterAnyEditGivesTheBytesOfAFirstBuild(t *testing.T) {
	steps := 70
	if testing.Short() { // as under the race detector
		steps = 12
	}
	for _, colors := range []int{12, 150, 900} {
		t.Run(fmt.Sprint(colors, " colours"), func(t *testing.T) {
			t.Parallel()
			e := editor{rand.New(rand.NewPCG(5, uint64(colors))), colors}
			dir, carried := Write(t, t.TempDir(), map[string]string{"assets/set.png": e.picture(3), "assets/m.tmx": e.level()}), 0
			for step := range steps {
				edits := map[string][]byte{}
				for range 1 + e.IntN(2) {
					name, content := e.edit()
					edits[name] = content
				}
				what := fmt.Sprint("step ", step, ", ", slices.Sorted(maps.Keys(edits)))
				unsaved := Must(BuildWith(dir, edits))
				for name, content := range edits {
					Write(t, dir, map[string]string{name: string(content)})
					if content == nil {
						Equal(t, "removing", os.Remove(filepath.Join(dir, name)), nil)
					}
				}
				report, whole := generateAndCompare(t, what, dir)
				Equal(t, what+": before it is saved", bytes.Equal(unsaved.Data, whole.Data) && bytes.Equal(unsaved.Source, whole.Source), true)
				carried += report.carried
			}
			if carried < steps {
				t.Errorf("only %d files were carried over", carried)
			}
		})
	}
}

func TestOnlyWhatHasChangedIsDecodedAgain(t *testing.T) {
	dir := Write(t, t.TempDir(), map[string]string{
		"assets/b.png": PNG(shades(20, 1)), "assets/c.png": PNG(shades(20, 2)), "assets/hit.wav": WAV(8000, 1, []int16{1, 2}),
		"assets/set.png": PNG(Enlarge(Art("r."), 8)), "assets/m.tmx": tmx(1, tileset+layer("", "1")),
	})
	Must(Generate(dir))
	level := tmx(2, tileset+layer("", "1,2"))
	Equal(t, "an unsaved level", Must(BuildWith(dir, map[string][]byte{"assets/m.tmx": []byte(level)})).Report.carried, 3)
	for _, c := range []struct {
		what, name, content string
		carried             int
	}{
		{"a level", "m.tmx", level, 3},
		{"a tile in an empty slot", "set.png", PNG(Enlarge(Art("rg"), 8)), 3},
		{"a picture whose colours move the others'", "a.png", PNG(shades(9, 3)), 3},
		{"a repaint", "b.png", PNG(shades(20, 4)), 0},
		{"a level after that", "m.tmx", level + "\n", 4},
	} {
		report, _ := generateAndCompare(t, c.what, Write(t, dir, map[string]string{"assets/" + c.name: c.content}))
		Equal(t, c.what, report.carried, c.carried)
	}
	damaged := Must(os.ReadFile(filepath.Join(dir, "assets", load.DataFile)))
	damaged[len(damaged)/2]++
	report, _ := generateAndCompare(t, "a damaged ROM", Write(t, dir, map[string]string{"assets/" + load.DataFile: string(damaged)}))
	Equal(t, "from a damaged ROM", report.carried, 0)
}

func TestARecordingIsEncodedAgainWhenOthersPushItOverTheLimit(t *testing.T) {
	recording := func(bytes int) string { return WAV(audio.Rate, 1, slices.Repeat([]int16{0, 99}, bytes/4)) }
	dir := Write(t, t.TempDir(), map[string]string{"assets/long.wav": recording(exactBytes - 4096), "assets/a.png": PNG(asset.NewImage(1, 1))})
	Must(Generate(dir))
	for _, size := range []int{8192, 1024} {
		report, _ := generateAndCompare(t, fmt.Sprint(size), Write(t, dir, map[string]string{"assets/short.wav": recording(size)}))
		Equal(t, "it is compressed", len(report.Notes) == 1, size > 4096)
	}
}
