package load

import (
	"fmt"
	"go/token"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"vole/tools/asset"
	. "vole/tools/internal/assettest"
)

func TestGoNames(t *testing.T) {
	for file, want := range map[string]string{
		"hero.png": "Hero", "enemies/big bat-2.PNG": "EnemiesBigBat2", "1up.wav": "Asset1up", "func.png": "Func", "load.png": "AssetLoad",
		"勇者.png": "Asset勇者", "герой.png": "Герой", "cafe\u0301.png": "Café", "bob's_hat.v2.png": "BobsHatV2", "🐀.png": "U1F400", "कि.png": "Assetक_93F", "ßig.png": "Assetßig",
	} {
		Equal(t, file, GoName(Stem(file)), want)
	}
}

func FuzzGoName(f *testing.F) {
	f.Add("\u0301\xff _")
	f.Fuzz(func(t *testing.T, stem string) {
		if name := GoName(stem); !token.IsIdentifier(name) || !token.IsExported(name) {
			t.Errorf("%q gives %q", stem, name)
		}
	})
}

func loadAll(t *testing.T, files map[string]string) (*Folder, []*Asset, []Skip, error) {
	folder, err := Open(Write(t, t.TempDir(), files), &Files{})
	if err != nil {
		return nil, nil, nil, err
	}
	assets, skips, err := folder.LoadAll()
	return folder, assets, skips, err
}

func TestWhatIsImportedPassedOverAndListed(t *testing.T) {
	dot := PNG(Art("r"))
	tmx := func(tileset string) string {
		return `{"orientation": "orthogonal", "width": 1, "height": 1, "tilewidth": 1, "tileheight": 1, "layers": [], "tilesets": [` + tileset + `]}`
	}
	_, assets, skips, err := loadAll(t, map[string]string{
		"cart.toml":        "[assets.\"both.png\"]\n[assets.\"work/*\"]\nskip = true\n[assets.\"blob.dat\"]\nkind = \"data\"",
		"assets/cave.json": tmx(`{"firstgid": 1, "source": "set.json"}, {"firstgid": 2, "tilewidth": 1, "tileheight": 1, "image": "both.png"}`),
		"assets/set.json":  `{"tilewidth": 1, "tileheight": 1, "image": "cave.png"}`,
		"assets/cave.png":  dot, "assets/both.png": dot, "assets/LOUD.PNG": dot,
		"assets/.hidden.png": "", "assets/.git/a.png": "", "assets/a.png~": "", "assets/a.png.bak": "", "assets/#a.mml#": "", "assets/Thumbs.db": "", "assets/helper.go": "",
		"assets/work/draft.png": "", "assets/photo.psd": "", "assets/lone.tsx": "", "assets/a.zip": "PK\x00", "assets/blob.dat": "\x00",
		"assets/story.ink": "Once", "assets/table.json": "{}", "assets/sky.txt": ";paint.net\nFF000000",
	})
	if err != nil {
		t.Fatal(err)
	}
	kinds := map[string]Kind{}
	for _, a := range assets {
		kinds[a.Relative] = a.Kind
	}
	Equal(t, "assets", fmt.Sprint(kinds), fmt.Sprint(map[string]Kind{
		"LOUD.PNG": Picture, "blob.dat": Data, "both.png": Picture, "cave.json": Map, "sky.txt": Palette, "story.ink": Data, "table.json": Data,
	}))
	Equal(t, "skips", fmt.Sprintln(len(skips), skips[0].Relative, skips[1].Relative, skips[2]), "3 a.zip lone.tsx {photo.psd Vole doesn't read .psd files; export it as PNG}\n")
}

func TestSheets(t *testing.T) {
	_, assets, _, err := loadAll(t, map[string]string{
		"cart.toml": `[assets."*.png"]
			frame = [2, 1]
			ticks = 9
			[assets."a.png"]
			ticks = 2
			margin = 1
			spacing = 1
			key = "00FF00"
			animations.hop = { frames = [1, 0], once = true }`,
		"assets/a.png": PNG(Art("wwwwwww wrgwbbw wwwwwww")),
		"assets/b.png": PNG(Art("rrg")),
	})
	if err != nil {
		t.Fatal(err)
	}
	a := assets[0].Picture
	Equal(t, "a", fmt.Sprintln(Sketch(a.Frames[0].Image), Sketch(a.Frames[1].Image), a.Frames[0].Duration, a.Clips, assets[0].Notes), "r. bb 100 [{hop [1 0] 0 true}] []\n")
	Equal(t, "b", fmt.Sprint(assets[1].Notes), "[it is 3×1, which frames of 2×1 don't fill; the rest was left out]")
}

func TestEachFrameCanHaveItsOwnTime(t *testing.T) {
	files := map[string]string{"assets/a.png": PNG(Art("rgbw")), "cart.toml": "[assets.'a.png']\nframe = [1, 1]\nticks = 2\nframe_ticks = [30, 0, 1]"}
	_, assets, _, err := loadAll(t, files)
	if err != nil {
		t.Fatal(err)
	}
	for i, ticks := range []asset.Duration{30, 2, 1, 2} {
		Equal(t, "time", assets[0].Picture.Frames[i].Duration, ticks*asset.Tick)
	}
	files["assets/a.png"] = PNG(Art("rg"))
	_, _, _, err = loadAll(t, files)
	Refused(t, err, "a.png", "frame_ticks", "times 3 frames, and there are 2")
}

func TestTheCartsPalette(t *testing.T) {
	for _, c := range []struct{ config, files, want string }{
		{"", "a.hex", "a.hex"},
		{"", "a.hex b.hex", ""},
		{"", "a.hex Palette.png", "Palette.png"},
		{"", "dawn-4x.png", "dawn-4x.png"},
		{"", "hero-2x.png stripe.png", ""},
		{`palette = "default"`, "palette.hex", ""},
		{`palette = "stripe.png"`, "palette.hex stripe.png", "stripe.png"},
	} {
		files := map[string]string{"cart.toml": c.config}
		for name := range strings.FieldsSeq(c.files) {
			files["assets/"+name] = "ff0000"
			if strings.HasSuffix(name, ".png") {
				files["assets/"+name] = PNG(Enlarge(Art("rgb"), 4))
			}
		}
		folder, assets, _, err := loadAll(t, files)
		if err != nil {
			t.Fatal(err)
		}
		got := ""
		if own := folder.CartPalette(assets); own != nil {
			got = own.Relative
		}
		Equal(t, fmt.Sprint(c), got, c.want)
	}
}

func TestMistakesInCartTOML(t *testing.T) {
	for config, want := range map[string]string{
		"[assets.\"hero.png\"]\nfram = [1, 1]":                "fram",
		"[assets.\"hero.png\"]\nanimations.a = {frame = [0]}": "animations.a.frame",
		"[assets.Hero]":                                          `did you mean "hero.png"?`,
		"palette = \"none.hex\"":                                 "none.hex",
		"[assets.\"hero.png\"]\nframe = [0]":                     "a width and a height",
		"[assets.\"hero.png\"]\nframe = [9, 9]":                  "too small",
		"[assets.\"hero.png\"]\nkey = \"pink\"":                  "pink",
		"[assets.\"hero.png\"]\nsize = 8":                        "size",
		"[assets.\"hero.png\"]\nomit = [\"Guide\"]":              "Guide",
		"[assets.\"hero.png\"]\nanimations.run = {frames = [1]}": "frame 1",
	} {
		_, _, _, err := loadAll(t, map[string]string{"cart.toml": config, "assets/hero.png": PNG(Art("r"))})
		Refused(t, err, want)
	}
}

func TestLinksAreFollowedButNotInCircles(t *testing.T) {
	dir := Write(t, t.TempDir(), map[string]string{"art/a.txt": "", "assets/b.txt": ""})
	for link, target := range map[string]string{"assets/art": "../art", "assets/again": "."} {
		if err := os.Symlink(target, filepath.Join(dir, link)); err != nil {
			t.Skip(err)
		}
	}
	Equal(t, "names", fmt.Sprint(Must(Open(dir, &Files{})).Names), "[art/a.txt b.txt]")
}

func TestWithoutFFmpegTheWayOutIsNamed(t *testing.T) {
	t.Setenv("PATH", "")
	_, err := (&Asset{Path: "assets/tune.ogg", Relative: "tune.ogg"}).Recording()
	Refused(t, err, "assets/tune.ogg", "install it", "WAV")
}

func TestASoundIsKnownByItsBytes(t *testing.T) {
	recording := Must((&Asset{Relative: "misnamed.ogg", Data: []byte(WAV(8000, 1, []int16{1, 2}))}).Recording())
	Equal(t, "frames", recording.Frames(), 2)
}

func TestMapsHoldOneCopyOfATileset(t *testing.T) {
	const text = `<map orientation="orthogonal" width="1" height="1" tilewidth="1" tileheight="1">
		<tileset firstgid="1" tilewidth="1" tileheight="1" margin="1" spacing="1"><image source="set.png" trans="0000ff"/></tileset></map>`
	dir := Write(t, t.TempDir(), map[string]string{"assets/a.tmx": text, "assets/b.tmx": text, "assets/set.png": PNG(Art("wwww wrwb"))})
	folder := Must(Open(dir, &Files{}))
	a, b := Must(folder.Load("a.tmx")).World.Tiles, Must(folder.Load("b.tmx")).World.Tiles
	Equal(t, "tiles", Sketch(a[1].Image)+Sketch(a[2].Image), "r.")
	Equal(t, "shared", a[1].Image, b[1].Image)
}
