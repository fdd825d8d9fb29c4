package library

import (
	"bytes"
	"image"
	"image/color"
	"image/gif"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"vole/tools/asset/load"
	"vole/tools/asset/preview"
	"vole/tools/internal/assettest"
	"vole/tools/internal/project"
	"vole/tools/studio/picture"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func cart(t testing.TB, files map[string]string) *Library {
	dir := t.TempDir()
	for name, text := range files {
		must(t, os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o777))
		must(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o666))
	}
	l := Open(assettest.Dir(t, dir))
	t.Cleanup(l.Wait)
	return l
}

const config = `title = "Mine" # so far
palette = "a.png"

[ assets . 'a.png' ]  # the hero
frame = [ 8,8 ] # small
animations.run = { frames = [0, 1, 2], ticks = 2 }
[assets."a.png".animations.die]
frames = [
  2,
]

# the rest
[assets."*.png"]
key = "#ff00ff"
`

func ticks(count int) func(*project.Import) { return func(i *project.Import) { i.Ticks = count } }

func TestCartSettingsKeepTheirLayout(t *testing.T) {
	const a = "assets/a.png"
	for _, test := range []struct {
		edit    func(*Library) error
		changes []string
	}{
		{func(l *Library) error { return l.SetImport(a, func(i *project.Import) { i.Frame = []int{4, 8} }) }, []string{"[ 8,8 ]", "[ 4,8 ]"}},
		{func(l *Library) error { return l.SetImport(a, ticks(3)) }, []string{"2 }\n", "2 }\nticks = 3\n"}},
		{func(l *Library) error { return l.SetImport("assets/b.png", ticks(3)) }, []string{"00ff\"\n", "00ff\"\n\n[assets.\"b.png\"]\nticks = 3\n"}},
		{func(l *Library) error {
			return l.SetImport(a, func(i *project.Import) {
				i.Animations["fall"], i.Animations["run"] = project.Animation{Frames: []int{1}}, project.Animation{Frames: []int{0, 1}, Once: true}
				delete(i.Animations, "die")
			})
		}, []string{"[0, 1, 2], ticks = 2", "[0, 1], once = true", "die", "fall", "  2,", "  1,"}},
		{func(l *Library) error { return l.Move(l.File(a), "c") }, []string{"'a.png'", `"c.png"`, "a.png", "c.png"}},
		{func(l *Library) error { return l.Remove(l.File(a)) }, []string{"palette = \"a.png\"\n", "", config[strings.Index(config, "[ assets"):strings.Index(config, "# the rest")], ""}},
	} {
		for _, saved := range []*strings.Replacer{strings.NewReplacer(), strings.NewReplacer("\n", "\r\n", "title", "\ufefftitle")} {
			l := cart(t, map[string]string{"cart.toml": saved.Replace(config), a: string(picture.Blank(24, 8, nil))})
			must(t, test.edit(l))
			got, _ := l.Bytes("cart.toml")
			if want := saved.Replace(strings.NewReplacer(test.changes...).Replace(config)); string(got) != want {
				t.Errorf("got\n%s\nwant\n%s", got, want)
			}
		}
	}
}

func TestARenameThatCannotBeFollowedChangesNothing(t *testing.T) {
	for name, text := range map[string]string{
		"cart.toml":       "[assets]\n\"\\u0061.png\" = { ticks = 2 }\n",
		"assets/cave.tmj": `{"tilesets": [{"image": "a.png"}]}`,
	} {
		l := cart(t, map[string]string{name: text, "assets/a.png": string(picture.Blank(8, 8, nil))})
		if l.Move(l.File("assets/a.png"), "b") == nil || !slices.Contains(l.Names(), "assets/a.png") || l.History.CanUndo() {
			t.Errorf("with %s, the assets are now %v", name, l.Names())
		}
	}
}

func TestNames(t *testing.T) {
	l := cart(t, map[string]string{"assets/big bat.png": ""})
	for name, want := range map[string]string{
		" zap.MML ": "assets/zap.MML", `sounds\zap`: "assets/sounds/zap.mml", "é 1": "assets/é 1.mml",
		"": "give it a name", "../zap": "inside assets/", "a:b": "inside assets/", ".zap": "passes over", "big-bat": "assets.BigBat",
	} {
		if got, err := l.Path(name, ".mml", ""); got != want && (err == nil || !strings.Contains(err.Error(), want)) {
			t.Errorf("%q: got %q and %v, want %q", name, got, err, want)
		}
	}
}

// draw returns a file's first picture and, for a map, where in it the picture starts.
func draw(t *testing.T, path string) (*picture.Picture, image.Point) {
	t.Helper()
	p, err := preview.Open(path, 0)
	must(t, err)
	drawn, err := p.Draw(0)
	must(t, err)
	if p.World != nil {
		return picture.View(drawn), p.World.Levels[0].View.Min
	}
	return picture.View(drawn), image.Point{}
}

// checkCopy copies a read-only file, and checks that the copy can be edited and that a build sees the same in it.
func checkCopy(t *testing.T, l *Library, name string) {
	t.Helper()
	document, _ := l.File(name).Document.(*ReadOnly)
	copied, err := document.Copy(l.FreeName("copy", document.CopyFormat()), 0)
	must(t, err)
	l.Wait()
	if readOnly, ok := l.File(copied).Document.(*ReadOnly); ok {
		t.Fatalf("the copy is read-only: %s", readOnly.Reason)
	}
	a, aCorner := draw(t, l.Abs(name))
	b, bCorner := draw(t, l.Abs(copied))
	different := 0
	for i, value := range a.Cells {
		p := image.Pt(i%a.W, i/a.W).Add(aCorner).Sub(bCorner)
		if x, y := a.Color(value), b.Color(b.At(p)); x != y && (!x.Clear() || !y.Clear() && p.In(b.Bounds())) {
			different++
		}
	}
	if different > 0 {
		t.Errorf("%d pixels of the copy differ, of %dx%d that became %dx%d", different, a.W, a.H, b.W, b.H)
	}
}

func TestReadOnlyFilesAreCopied(t *testing.T) {
	frame := func(index uint8) *image.Paletted {
		m := image.NewPaletted(image.Rect(0, 0, 4, 4), color.Palette{color.Black, color.White})
		m.Pix[1] = index
		return m
	}
	var walk bytes.Buffer
	must(t, gif.EncodeAll(&walk, &gif.GIF{Image: []*image.Paletted{frame(1), frame(0)}, Delay: []int{20, 20}}))
	l := cart(t, map[string]string{
		"assets/walk.gif": walk.String(),
		"assets/cave.tmj": `{"type": "map", "orientation": "orthogonal", "width": 2, "height": 1, "tilewidth": 4, "tileheight": 4,
			"tilesets": [{"firstgid": 1, "name": "t", "image": "walk.gif", "tilewidth": 4, "tileheight": 4, "tilecount": 1, "columns": 1,
				"tiles": [{"id": 0, "properties": [{"name": "solid", "type": "bool", "value": true}]}]}],
			"layers": [{"type": "tilelayer", "name": "Ground", "width": 2, "height": 1, "data": [1, 2684354561]},
				{"type": "objectgroup", "name": "Things", "objects": [{"id": 1, "name": "door", "x": 1, "y": 2}]}]}`,
	})
	checkCopy(t, l, "assets/walk.gif")
	if settings := l.Import("assets/copy.png"); !slices.Equal(settings.Frame, []int{4, 4}) || settings.Ticks != 12 {
		t.Errorf("the copy's settings are %+v", settings)
	}
	checkCopy(t, l, "assets/cave.tmj")
	if text, _ := l.Bytes("assets/copy2.tmx"); !bytes.Contains(text, []byte(`name="door"`)) || !bytes.Contains(text, []byte(`name="solid" type="bool"`)) {
		t.Errorf("the copy is\n%s", text)
	}
}

func TestASlantedMapIsOnlyShown(t *testing.T) {
	l := cart(t, map[string]string{"assets/a.tmx": `<map orientation="isometric" width="1" height="1" tilewidth="8" tileheight="4">
		<layer><data encoding="csv">0</data></layer></map>`})
	document, ok := l.File("assets/a.tmx").Document.(*ReadOnly)
	if !ok || document.CopyFormat() != "" {
		t.Fatal("it can be edited, or copied to an orthogonal map")
	}
	_, err := document.Asset()
	must(t, err)
}

func TestFilesFromOtherToolsOpenOrAreCopied(t *testing.T) {
	const samples = "../../../../shared/samples/"
	if _, err := os.Stat(samples); err != nil {
		t.Skip("../shared/samples is absent")
	}
	for _, folder := range []string{"aseprite", "ldtk", "tiled"} {
		dir := t.TempDir()
		must(t, os.CopyFS(filepath.Join(dir, "assets"), os.DirFS(samples+folder)))
		l := Open(assettest.Dir(t, dir))
		for i, name := range l.Names() {
			info, _ := fs.Stat(os.DirFS(dir), name)
			if kind := load.KindOf(name); extension(name) == ".png" || kind == load.Part || os.Getenv("VOLE_LONG") == "" && (i%3 != 0 || info.Size() > 100_000) {
				continue
			}
			if document, ok := l.File(name).Document.(*ReadOnly); ok && document.CopyFormat() != "" {
				t.Run(folder+name[len("assets"):], func(t *testing.T) { checkCopy(t, l, name) })
			}
		}
	}
}

// FuzzSettings checks that an edit of cart.toml is refused, or gives the value and leaves a file that can be read.
func FuzzSettings(f *testing.F) {
	f.Add(config)
	f.Fuzz(func(t *testing.T, text string) {
		l := cart(t, map[string]string{"cart.toml": text})
		if l.SetImport("assets/a.png", ticks(9)) == nil && l.Import("assets/a.png").Ticks != 9 {
			t.Error("the value wasn't set")
		}
	})
}
