package pack

import (
	"bytes"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"vole/audio"
	"vole/cart/level"
	"vole/gfx"
	"vole/machine"
	"vole/machine/rom"
	"vole/tools/asset"
	. "vole/tools/internal/assettest"
)

// A cart is an assets package, loaded.
type cart struct {
	Output
	*machine.Machine
}

func tryCart(t *testing.T, files map[string]string) (cart, error) {
	output, err := Build(Write(t, t.TempDir(), files))
	if err != nil {
		return cart{}, err
	}
	c := cart{output, machine.New(0)}
	c.Insert(Must(rom.Open(output.Data)))
	return c, nil
}

func (c cart) number(pattern string) uint64 {
	return Must(strconv.ParseUint(string(regexp.MustCompile(pattern).FindSubmatch(c.Source)[1]), 0, 64))
}

func (c cart) handle(name string) uint64 { return c.number(`const ` + name + ` \S+ = (\w+)`) }

// storedPixels counts the pixels of the ROM's pictures.
func (c cart) storedPixels() (pixels int) {
	pictures := Must(rom.Open(c.Data)).Section(rom.Pictures)
	for i := range rom.Count[gfx.Sprite](pictures) {
		w, h := rom.Record[gfx.Sprite](pictures, i).Size()
		pixels += w * h
	}
	return pixels
}

// sketch draws on white, and returns one pixel in step of the corner of the screen.
func (c cart) sketch(w, h, step int, draw func(*gfx.Canvas)) string {
	s, m := c.Screen(), asset.NewImage(w, h)
	s.SetPalette(gfx.Olive, 254, 254, 254)
	s.Clear(gfx.Olive)
	draw(s)
	for i := range m.Pixels {
		m.Pixels[i] = asset.FromRGB(s.Palette()[s.Pixel(i%w*step, i/w*step)])
	}
	return Sketch(m)
}

func TestPictures(t *testing.T) {
	c := Must(tryCart(t, map[string]string{
		"cart.toml":       "[assets.\"walk.png\"]\nframe = [1, 2]\nanimations.end = {frames = [2, 1], ticks = 3, once = true}",
		"assets/hero.png": PNG(Art("r. gb")), "assets/walk.png": PNG(Art("rgr bbb")),
	}))
	end := gfx.Animation(c.handle("WalkEnd"))
	Equal(t, "screen", c.sketch(4, 2, 1, func(s *gfx.Canvas) {
		s.Sprite(gfx.Sprite(c.handle("Hero")), 0, 0)
		s.Sprite(s.FrameAt(end, 2), 2, 0)
		s.Sprite(s.FrameAt(end, 600), 3, 0)
	}), "rwrg gbbb")
	Equal(t, "pixels, with equal frames shared", c.storedPixels(), 8)
	Equal(t, "duration", c.Screen().Duration(gfx.Animation(c.handle("Walk"))), 18)
}

func tmx(columns int, body string) string {
	return fmt.Sprintf(`<map orientation="orthogonal" width="%d" height="1" tilewidth="8" tileheight="8">%s</map>`, columns, body)
}

func layer(attributes, cells string) string {
	return `<layer ` + attributes + `><data encoding="csv">` + cells + `</data></layer>`
}

func TestMaps(t *testing.T) {
	const set = `<tileset firstgid="1" source="../art/set.tsx"/>`
	c := Must(tryCart(t, map[string]string{
		"art/set.png": PNG(Enlarge(Art("rg.. b..g"), 4)), "art/sky.png": PNG(Enlarge(Art("b.."), 4)),
		"art/set.tsx": `<tileset name="set" tilewidth="8" tileheight="8"><image source="set.png"/>
			<tile id="0"><properties><property name="Solid" type="bool" value="true"/></properties></tile>
			<tile id="1"><properties><property name="hot" type="bool" value="true"/></properties><objectgroup><object x="4" y="4" width="4" height="4"/></objectgroup>
			<animation><frame tileid="1" duration="50"/><frame tileid="0" duration="50"/></animation></tile></tileset>`,
		"assets/a.tmx": tmx(3, set+layer(`name="ground"`, "2147483649,536870913,2")),
		"assets/b.tmx": tmx(3, set+`<imagelayer repeatx="1" offsety="4"><image source="../art/sky.png"/></imagelayer>`+layer(`visible="0"`, "1,1,1")),
	}))
	a, s := gfx.Map(c.handle("A")), c.Screen()
	Equal(t, "flips", c.sketch(6, 2, 4, func(s *gfx.Canvas) { s.Map(a, 0, 0) }), "grrbww wbgwwg")
	Equal(t, "image layer", c.sketch(7, 2, 4, func(s *gfx.Canvas) { s.Map(gfx.Map(c.handle("B")), 0, 0) }), "wwwwwww bwwbwwb")
	Equal(t, "flags", fmt.Sprint(s.TileFlags(1), s.TileFlags(2), c.Report.Flags[:2]), "1 2 [solid hot]")
	Equal(t, "box", [2]gfx.Flags{s.FlagsIn(a, gfx.Box{X: 16, W: 4, H: 8}), s.FlagsIn(a, gfx.Box{X: 20, W: 4, H: 8})}, [2]gfx.Flags{0, 2})
	Equal(t, "tiles, with the tileset shared", s.Usage().Tiles.Used, 3)
	s.Chip().BeginTick(3)
	Equal(t, "animation", s.TileSprite(2), s.TileSprite(1))
	Equal(t, "the file outside is watched", slices.ContainsFunc(c.Report.Files, func(f string) bool { return strings.HasSuffix(f, "set.png") }), true)
}

func TestIntGridValuesCollideIfTheyAreNamedAsFlags(t *testing.T) {
	c := Must(tryCart(t, map[string]string{"assets/w.ldtk": `{"jsonVersion": "1", "defs": {"layers": [{"intGridValues": [{"identifier": "Solid"}, {"identifier": "grass"}]}]},
		"levels": [{"identifier": "one", "pxWid": 16, "pxHei": 8, "layerInstances": [{"__type": "IntGrid", "__cWid": 2, "__cHei": 1, "__gridSize": 8, "intGridCsv": [2, 1]}]}]}`}))
	for x, want := range map[int]gfx.Flags{0: 0, 8: gfx.Solid} {
		Equal(t, "flags", c.Screen().FlagsIn(gfx.Map(c.handle("WOne")), gfx.Box{X: x, W: 8, H: 8}), want)
	}
}

func noise(seed uint64, w, h int) string {
	random, m := rand.New(rand.NewPCG(seed, 0)), asset.NewImage(w, h)
	for i := range m.Pixels {
		m.Pixels[i] = asset.RGBA(uint8(random.IntN(200)), 7, 9, 255)
	}
	return PNG(m)
}

func TestUnusedTilesGiveWay(t *testing.T) {
	c := Must(tryCart(t, map[string]string{
		"assets/set.png": noise(1, 1032, 1024),
		"assets/a.tmx":   tmx(1, `<tileset firstgid="1" tilewidth="8" tileheight="8"><image source="set.png"/></tileset>`+layer("", "16000")),
	}))
	Equal(t, "pixels", c.storedPixels(), 64)
	Equal(t, "said so", strings.Contains(c.Report.String(), "the tiles that no map shows were left out"), true)
}

func TestWhatDoesNotFitNamesTheLargestUsers(t *testing.T) {
	sheet := func(frames int) string { return PNG(asset.NewImage(frames/100, 100)) }
	for _, c := range []struct {
		files map[string]string
		want  string
	}{
		{
			map[string]string{"cart.toml": "[assets.\"*.png\"]\nframe = [1, 1]", "assets/a.png": sheet(28000), "assets/b.png": sheet(32000)},
			`(?s)animations.*56%.*b.png.*49%.*a.png`,
		},
		{map[string]string{"assets/a.png": PNG(asset.NewImage(8193, 1))}, `a.png: a picture of 8193×1 is too large`},
		{map[string]string{"assets/a.mml": "c d\n  ?"}, `a.mml:2:3: `},
	} {
		if _, err := tryCart(t, c.files); err == nil || !regexp.MustCompile(c.want).MatchString(err.Error()) {
			t.Errorf("got %v, want %s", err, c.want)
		}
	}
}

func TestARecordingAtTheChipsRatePlaysBackExactly(t *testing.T) {
	samples := make([]int16, 2000)
	for i := range samples {
		samples[i] = int16(i*37%9000 - 4000)
	}
	c := Must(tryCart(t, map[string]string{"assets/drums/kick.wav": WAV(audio.Rate, 2, samples), "assets/beat.mml": "@k = sample \"drums/kick.wav\"\n@k c"}))
	for i, frame := range c.Audio().RenderPass(audio.Sound(c.handle("DrumsKick"))) {
		Equal(t, "frame", frame, audio.Frame{L: samples[2*i], R: samples[2*i+1]})
	}
	Equal(t, "the song sounds", slices.ContainsFunc(c.Audio().RenderPass(audio.Sound(c.handle("Beat"))), func(f audio.Frame) bool { return f.L != 0 }), true)
}

func TestLongMusicIsCompressedAtItsOwnRateBesideExactEffects(t *testing.T) {
	music := make([]int16, 2*44100*50)
	for i := range music {
		music[i] = int16(9000 * math.Sin(float64(i/2)*2*math.Pi*440/44100))
	}
	music[1] = 1 // which keeps it in stereo
	c := Must(tryCart(t, map[string]string{"assets/music.wav": WAV(44100, 2, music), "assets/hit.wav": WAV(44100, 1, music[:44100])}))
	Equal(t, "notes", fmt.Sprint(c.Report.Notes), fmt.Sprint([]Note{{"music.wav", "it is held compressed, at 44100 Hz, as the recordings pass 8 MiB"}}))
	frames := c.Audio().RenderPass(audio.Sound(c.handle("Music")))
	Equal(t, "length", len(frames), 50*audio.Rate)
	for i := 1000; i < 20000; i++ {
		if off := math.Abs(float64(frames[i].L) - 9000*math.Sin(float64(i)*2*math.Pi*440/audio.Rate)); off > 300 {
			t.Fatalf("frame %d is off by %.0f", i, off)
		}
	}
}

func TestGenerateWritesOnlyWhatChanged(t *testing.T) {
	dir := t.TempDir()
	changed := func(what string, files map[string]string, want bool) {
		t.Helper()
		report := Must(Generate(Write(t, dir, files)))
		Equal(t, what, report.Changed, want)
		fresh := Must(Build(dir))
		Equal(t, what+": source", string(Must(os.ReadFile(filepath.Join(dir, "assets", report.SourceFile)))), string(fresh.Source))
		Equal(t, what+": data", bytes.Equal(Must(os.ReadFile(filepath.Join(dir, "assets", "assets.bin"))), fresh.Data), true)
		Equal(t, what+": report", report.String(), fresh.Report.String())
	}
	changed("no folder", nil, true)
	changed("nothing", nil, false)
	changed("new files", map[string]string{
		"assets/a.txt": "one", "assets/b.wav": WAV(8000, 1, []int16{1, 2}), "assets/c.psd": "",
		"art/set.png": PNG(Enlarge(Art("r"), 8)), "assets/m.tmx": tmx(1, `<tileset firstgid="1" tilewidth="8" tileheight="8"><image source="../art/set.png"/></tileset>`),
	}, true)
	changed("the same again", map[string]string{"assets/a.txt": "one"}, false)
	changed("an edit of the same size", map[string]string{"assets/a.txt": "two"}, true)
	changed("a sound", map[string]string{"assets/b.wav": WAV(8000, 1, []int16{100, 2})}, true)
	changed("a file outside", map[string]string{"art/set.png": PNG(Enlarge(Art("g"), 8))}, true)
	changed("settings", map[string]string{"cart.toml": "[assets.\"a.txt\"]\nname = \"z\""}, true)
	changed("a damaged output and cache", map[string]string{"assets/assets.bin": dataHeader, ".vole/" + layoutFile: "x"}, true)

	changed("an assets.go of the maker's", map[string]string{"assets/assets.go": "mine"}, true)
	_, err := Generate(Write(t, dir, map[string]string{"assets/assets.bin": "mine"}))
	Refused(t, err, "rename it")
	for _, name := range []string{"assets.bin", "assets.go"} {
		Equal(t, name, string(Must(os.ReadFile(filepath.Join(dir, "assets", name)))), "mine")
	}
}

func TestTextIsTheSameHoweverItWasSaved(t *testing.T) {
	const saved = "\ufeff{\r\n}"
	dir := Write(t, t.TempDir(), map[string]string{
		"assets/a.json": saved, "assets/b.txt": "\xff\xfeh\x00i\x00", "assets/c.txt": saved,
		"cart.toml": "[assets.\"c.txt\"]\nkind = \"data\"",
	})
	r := Must(rom.Open(Must(Build(dir)).Data))
	Equal(t, "data", [3]string{r.Data("a.json"), r.Data("b.txt"), r.Data("c.txt")}, [3]string{"{\n}", "hi", saved})
}

func TestAnOverlayStandsInForTheDisk(t *testing.T) {
	dir := Write(t, t.TempDir(), map[string]string{"assets/a.txt": "old", "assets/b.txt": "gone"})
	output := Must(BuildWith(dir, map[string][]byte{"assets/a.txt": []byte("new"), "assets/b.txt": nil, "assets/c.txt": []byte("born")}))
	r := Must(rom.Open(output.Data))
	Equal(t, "data", [3]string{r.Data("a.txt"), r.Data("b.txt"), r.Data("c.txt")}, [3]string{"new", "", "born"})
}

func TestABuildWritesThroughNoLink(t *testing.T) {
	for _, link := range []string{"assets", ".vole", "assets/assets.go", "assets/assets.bin", ".vole/" + stampFile, ".vole/" + layoutFile} {
		root := Write(t, t.TempDir(), map[string]string{"cart/assets/a.wav": WAV(8000, 1, []int16{1}), "cart/.vole/x": "", "outside/file": ""})
		path, target := filepath.Join(root, "cart", link), filepath.Join(root, "outside")
		if strings.Contains(link, "/") {
			target = filepath.Join(target, "file")
		}
		Equal(t, "clearing", os.RemoveAll(path), nil)
		if err := os.Symlink(target, path); err != nil {
			t.Skip(err)
		}
		_, err := Generate(filepath.Join(root, "cart"))
		if strings.HasPrefix(link, "assets") { // a cache that can't be kept is no error
			Refused(t, err, path)
		}
		Equal(t, link, [2]int{len(Must(os.ReadDir(filepath.Join(root, "outside")))), len(Must(os.ReadFile(filepath.Join(root, "outside", "file"))))}, [2]int{1, 0})
	}
}

func TestACollisionBoxHoldsRotatedShapes(t *testing.T) {
	Equal(t, "a bar, upright", (&asset.Tile{Shapes: []level.Object{{X: 16, Width: 16, Height: 4, Rotation: 90}}}).Box(), gfx.Box{X: 12, W: 4, H: 16})
	Equal(t, "a ramp, turned over", (&asset.Tile{Shapes: []level.Object{{X: 8, Y: 8, Points: []level.Point{{}, {X: 8}, {Y: 2}}, Rotation: -180}}}).Box(), gfx.Box{Y: 6, W: 8, H: 2})
}
