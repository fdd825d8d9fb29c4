package preview

import (
	"fmt"
	"image"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"vole/tools/asset"
	"vole/tools/asset/pack"
	. "vole/tools/internal/assettest"
	"vole/tools/internal/need"
)

// slantedMap writes a map of random cells, whose tiles are taller than they are and overlap.
func slantedMap(t *testing.T, header string, flips []uint32, layer, more string) string {
	random, set := rand.New(rand.NewPCG(5, 6)), asset.NewImage(3*18, 20)
	for i := range set.Pixels {
		if x, y := i%set.Width, i/set.Width; (x%18+y/2)%9 != 0 {
			set.Pixels[i] = asset.RGBA(uint8(x/6*28), uint8(y/5*70), 90, 255)
		}
	}
	var cells []string
	for range 5 * 4 {
		cells = append(cells, fmt.Sprint(random.Uint32N(4)|flips[random.IntN(len(flips))]<<28))
	}
	text := fmt.Sprintf(`<map %s width="5" height="4" renderorder="left-up">
		<tileset firstgid="1" tilewidth="18" tileheight="20"><tileoffset x="-1" y="2"/><image source="set.png"/></tileset>
		<layer width="5" height="4" %s><data encoding="csv">%s</data></layer>%s</map>`, header, layer, strings.Join(cells, ","), more)
	return filepath.Join(Write(t, t.TempDir(), map[string]string{"a.tmx": text, "set.png": PNG(set)}), "a.tmx")
}

func rasterized(t *testing.T, path string) *asset.Image {
	need.Program(t, "tmxrasterizer")
	command := exec.Command("tmxrasterizer", "--no-smoothing", path, path+".png")
	command.Env = append(os.Environ(), "QT_QPA_PLATFORM=offscreen")
	if output, err := command.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	return readPNG(path + ".png")
}

func TestSlantedMapsAreDrawnAsTiledDrawsThem(t *testing.T) {
	const object = `<objectgroup><object id="1" gid="2" x="27" y="21" width="18" height="20"/></objectgroup>`
	for _, header := range []string{
		`orientation="isometric" tilewidth="16" tileheight="8"`,
		`orientation="isometric" tilewidth="18" tileheight="9"`,
		`orientation="staggered" staggeraxis="y" staggerindex="odd" tilewidth="16" tileheight="8" hexsidelength="4"`,
		`orientation="staggered" staggeraxis="x" staggerindex="even" tilewidth="17" tileheight="9"`,
		`orientation="hexagonal" staggeraxis="y" staggerindex="even" tilewidth="14" tileheight="12" hexsidelength="6"`,
		`orientation="hexagonal" staggeraxis="y" staggerindex="odd" tilewidth="15" tileheight="13" hexsidelength="5"`,
		`orientation="hexagonal" staggeraxis="x" staggerindex="odd" tilewidth="16" tileheight="14" hexsidelength="8"`,
	} {
		t.Run(header, func(t *testing.T) {
			flips := []uint32{0, 0, 8, 4}
			if strings.Contains(header, "hexagonal") {
				flips = append(flips, 3, 11)
			}
			if strings.Contains(header, `"18"`) { // Tiled puts every other cell on a half pixel, which it rounds the other way when flipped
				flips = flips[:1]
			}
			path := slantedMap(t, header, flips, `offsetx="3" tintcolor="#ffff00"`, object)
			p := Must(Open(path, 0))
			got, level := FromImage(Must(p.Draw(0))), p.World.Levels[0]
			got.Draw(level.Objects[0].Image, image.Pt(level.Objects[0].X, level.Objects[0].Y), 0, asset.Untinted)
			Equal(t, "pixels that differ", differences(got, rasterized(t, path)), 0)
			Equal(t, "packing", pack.Check(p.Asset), nil)
		})
	}
}

func TestHexagonsTurnAsTiledTurnsThem(t *testing.T) {
	path := slantedMap(t, `orientation="hexagonal" staggeraxis="y" tilewidth="24" tileheight="24" hexsidelength="12"`, []uint32{1, 2, 9, 6}, "", "")
	p := Must(Open(path, 0))
	got := FromImage(Must(p.Draw(0)))
	// The two round differently where a pixel's centre is on the edge of another.
	if count := differences(got, rasterized(t, path)); count > len(got.Pixels)/50 {
		t.Errorf("%d of %d pixels differ", count, len(got.Pixels))
	}
	Equal(t, "packing", pack.Check(p.Asset), nil)
}
