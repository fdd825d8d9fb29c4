package atlas

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"vole/cart/level"
	"vole/tools/asset"
	. "vole/tools/internal/assettest"
)

// The entry "b" is 4×3. Trimmed, it is "rgb w.." at 1, 0, which one page has turned clockwise and the other counterclockwise.
const want = "a: r; deep/b: .rgb .w.. ...."

func pages() Disk { return Disk{"art/clockwise.png": "rwr ..g ..b", "art/counter.png": "rb. .g. .rw"} }

const (
	hash = `{"frames": {
	"a.png": {"frame": {"x": 0, "y": 0, "w": 1, "h": 1}},
	"deep/b.PNG": {"frame": {"x": 1, "y": 0, "w": 3, "h": 2}, "rotated": true, "trimmed": true,
		"spriteSourceSize": {"x": 1, "y": 0, "w": 3, "h": 2}, "sourceSize": {"w": 4, "h": 3}}},
	"animations": {"blink": ["deep/b.PNG", "a.png"]},
	"meta": {"image": "C:\\Users\\me\\clockwise.png", "scale": "1"}}`
	phaser = `{"textures": [{"image": "counter.png", "frames": [{"filename": "a", "frame": {"x": 0, "y": 0, "w": 1, "h": 1}}]},
	{"image": "clockwise.png", "frames": [{"filename": "deep/b", "frame": {"x": 1, "y": 0, "w": 3, "h": 2}, "rotated": true,
		"spriteSourceSize": {"x": 1, "y": 0, "w": 3, "h": 2}, "sourceSize": {"w": 4, "h": 3}}]}]}`
	starling = `<?xml version="1.0" encoding="UTF-8"?>
<!-- from a packer -->
<TextureAtlas imagePath="counter.png">
	<SubTexture name="a.png" x="0" y="0" width="1" height="1"/>
	<SubTexture name="deep/b.png" x="1" y="0" width="2.0" height="3" frameX="-1" frameY="0" frameWidth="4" frameHeight="3" rotated="true"/>
</TextureAtlas>`
	generic = `<TextureAtlas imagePath="clockwise.png"><sprite n="a" x="0" y="0" w="1" h="1"/>
	<sprite n="deep/b" x="1" y="0" w="2" h="3" oX="1" oY="0" oW="4" oH="3" r="y"/></TextureAtlas>`
	oldGDX = `
clockwise.png
format: RGBA8888
filter: Nearest,Nearest
a
  rotate: false
  xy: 0, 0
  size: 1, 1
  index: -1

counter.png
size: 3,3
deep/b
  rotate: true
  xy: 1, 0
  size: 3, 2
  split: 1, 1, 1, 1
  orig: 4, 3
  offset: 1, 1
`
	newGDX = "counter.png\nsize:3,3\na\nbounds:0,0,1,1\ndeep/b\nbounds:1,0,3,2\noffsets:1,1,4,3\nrotate:90\n"
)

func describe(p *asset.Picture) string {
	var entries []string
	for i, frame := range p.Frames {
		entries = append(entries, p.Entries[i]+": "+Sketch(frame.Image))
	}
	return strings.Join(entries, "; ")
}

func TestEveryFormatGivesTheSameSprites(t *testing.T) {
	for name, text := range map[string]string{
		"hash.json": hash, "phaser.json": phaser, "clockwise.xml": starling, "generic.XML": generic, "old.atlas": oldGDX, "new.txt": newGDX,
	} {
		for _, saved := range []string{text, "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n"), strings.ReplaceAll(text, "\n", " \n") + "\n\n"} {
			picture, err := Decode("art/"+name, []byte(saved), pages())
			if err != nil {
				t.Fatalf("%s: %v", name, err)
			}
			Equal(t, name, describe(picture), want)
		}
	}
}

const fromAseprite = `{"frames": {
	"z 0.aseprite": {"frame": {"x": 0, "y": 0, "w": 1, "h": 1}, "duration": 200},
	"z 10.aseprite": {"frame": {"x": 1, "y": 0, "w": 1, "h": 1}, "duration": 50},
	"z 2.aseprite": {"frame": {"x": 0, "y": 0, "w": 3, "h": 3}, "spriteSourceSize": {"x": 0, "y": 0, "w": 1, "h": 1}, "sourceSize": {"w": 1, "h": 1}}},
	"meta": {"frameTags": [{"name": "walk", "from": 0, "to": 2, "direction": "pingpong"}, {"name": "die", "from": 1, "to": 2, "direction": "reverse", "repeat": "2"}],
	"slices": [{"name": "hit", "keys": [{"frame": 1, "bounds": {"x": 1, "y": 2, "w": 3, "h": 4}, "pivot": {"x": 5, "y": 6}}]}]}}`

func TestAnimations(t *testing.T) {
	p := Must(Decode("z.json", []byte(fromAseprite), Disk{"z.png": "rw. .g. ..."}))
	Equal(t, "frames, in the file's order and without padding", describe(p), "z 0: r; z 10: w; z 2: g")
	Equal(t, "tags", fmt.Sprint(p.Clips), "[{walk [0 1 2 1] 0 false} {die [2 1 2 1] 0 true}]")
	Equal(t, "time", p.Frames[0].Duration, 12*asset.Tick)
	hit, _ := level.Slices(p.Slices).At("hit", 2)
	Equal(t, "slice", [3]int{hit.Y, hit.Height, hit.PivotX}, [3]int{2, 4, 5})

	Equal(t, "PixiJS's", fmt.Sprint(Must(Decode("art/a.json", []byte(hash), pages())).Clips), "[{blink [1 0] 0 false}]")
	p = Must(Decode("art/a.atlas", []byte("counter.png\nrun\nindex: 10\nbounds: 0,0,1,1\nrun\nindex: 9\nbounds: 1,0,1,1"), pages()))
	Equal(t, "libGDX's", describe(p)+fmt.Sprint(p.Clips), "run_10: r; run_9: b[{run [1 0] 0 false}]")
}

func TestAGamesOwnDataIsNoAtlas(t *testing.T) {
	for extension, text := range map[string]string{
		".json": `{"hero": {"frames": [{"frame": {"x": 1}}]}}`, ".xml": "<levels/>", ".txt": "hero.png\nis ours", ".pack": "\x00",
	} {
		Equal(t, text, Is(extension, []byte(text)), false)
	}
}

func TestRefusals(t *testing.T) {
	for _, c := range [][5]string{
		{"a.json", hash, `"x": 1, "y": 0, "w": 3`, `"x": 2, "y": 0, "w": 3`, `entry "deep/b.PNG": it is 2×3 at 2, 0, and the picture is 3×3`},
		{"a.json", hash, `"w": 4`, `"w": 4e9`, "megapixels"},
		{"a.json", hash, `"w": 1`, `"w": -1`, "-1×1"},
		{"a.json", hash, `clockwise`, `lost`, "lost.png"},
		{"a.json", hash, `"1"}}`, ``, "cut short"},
		{"a.json", hash, `, "a.png"]`, `, "c.png"]`, `"c.png", which is no entry`},
		{"counter.json", fromAseprite, `"to": 2`, `"to": 3`, `tag "walk"`},
		{"a.xml", starling, `x="1"`, `x="one"`, "line 5"},
		{"a.atlas", newGDX, "1,0,3,2", "1,0,3", "line 6: bounds has 3 values"},
		{"a.atlas", newGDX, "rotate:90", "rotate:45", "45 degrees"},
		{"a.atlas", newGDX, "a\n", strings.Repeat("a\n", asset.MaxFrames+1), "65536 entries"},
	} {
		_, err := Decode("art/"+c[0], []byte(strings.Replace(c[1], c[2], c[3], 1)), pages())
		Refused(t, err, c[4])
	}
}

func FuzzDecode(f *testing.F) {
	for _, text := range []string{hash, phaser, starling, generic, oldGDX, newGDX, fromAseprite} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, extension := range []string{".json", ".xml", ".atlas"} {
			p, err := Decode("art/counter"+extension, []byte(text), pages())
			if err != nil {
				continue
			}
			for _, clip := range p.Clips {
				if len(clip.Frames) == 0 || slices.Min(clip.Frames) < 0 || slices.Max(clip.Frames) >= len(p.Frames) {
					t.Errorf("%v is outside the %d frames", clip, len(p.Frames))
				}
			}
			Equal(t, "every frame has pixels", slices.ContainsFunc(p.Frames, func(f asset.Frame) bool { return len(f.Image.Pixels) == 0 }), false)
		}
	})
}
