package preview

import (
	"fmt"
	"path/filepath"
	"testing"

	"vole/tools/asset"
	. "vole/tools/internal/assettest"
)

func drawn(t *testing.T, name string, index int, files map[string]string) *asset.Image {
	return FromImage(Must(Must(Open(filepath.Join(Write(t, t.TempDir(), files), name), 0)).Draw(index)))
}

func TestACartsSettingsApply(t *testing.T) {
	files := map[string]string{"cart.toml": "[assets.\"deep/a.png\"]\nframe = [2, 1]\nkey = \"#0000ff\"", "assets/deep/a.png": PNG(Art("rrgb"))}
	Equal(t, "frame", Sketch(drawn(t, "assets/deep/a.png", 1, files)), "g.")
}

func TestAPaletteIsAStrip(t *testing.T) {
	Equal(t, "strip", Sketch(drawn(t, "a.hex", 0, map[string]string{"a.hex": "0000ff\nff0000\n0000ff"})), "brb")
}

func tmx(side int, cells string) string {
	return fmt.Sprintf(`<map orientation="orthogonal" width="2" height="1" tilewidth="%d" tileheight="%[1]d">
		<tileset firstgid="1" tilewidth="%[1]d" tileheight="%[1]d"><image source="set.png"/></tileset><layer><data encoding="csv">%s</data></layer></map>`, side, cells)
}

func TestAMapThatTheConsoleCannotHoldIsStillDrawn(t *testing.T) {
	Equal(t, "map", Sketch(drawn(t, "a.tmx", 0, map[string]string{"a.tmx": tmx(2, "0,2147483649"), "set.png": PNG(Art("rg .b"))})), "..gr ..b.")
}

func TestAMapHasAllColoursAndGapsToo(t *testing.T) {
	set := asset.NewImage(16, 16)
	for i := range set.Pixels {
		set.Pixels[i] = asset.RGBA(uint8(i), 1, 2, 255)
	}
	want := asset.NewImage(32, 16)
	want.Draw(set, set.Bounds().Min, 0, asset.Untinted)
	Equal(t, "differences", differences(drawn(t, "a.tmx", 0, map[string]string{"a.tmx": tmx(16, "1,0"), "set.png": PNG(set)}), want), 0)
}

func TestAWorldAndAnAtlas(t *testing.T) {
	files := map[string]string{
		"set.png": PNG(Art("rg")), "a.tmx": tmx(1, "1,2"), "b.tmx": tmx(1, "2,2"),
		"all.world": `{"maps": [{"fileName": "a.tmx", "x": -1}, {"fileName": "b.tmx", "y": 1}]}`,
		"set.xml":   `<TextureAtlas><SubTexture name="both" width="2" height="1"/><SubTexture name="one" x="1" width="1" height="1"/></TextureAtlas>`,
	}
	Equal(t, "world", Sketch(drawn(t, "all.world", 0, files)), "rg. .gg")
	Equal(t, "entry", Sketch(drawn(t, "set.xml", 1, files)), "g")
}
