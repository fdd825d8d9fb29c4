package load

import (
	"fmt"
	"testing"

	. "vole/tools/internal/assettest"
)

func TestFontsThatArePictures(t *testing.T) {
	const tiny = "common lineHeight=6 base=5\npage id=0 file=\"tiny.png\"\nchar id=73 x=0 y=0 width=1 height=2 xadvance=4"
	const web = `<font><common lineHeight="3"/><page id="0" file="tiny.png"/><char id="65" x="0" y="0" width="1" height="1" xadvance="2"/></font>`
	_, assets, skips, err := loadAll(t, map[string]string{
		"cart.toml":       "[assets.\"grid.png\"]\nkind = \"font\"\nframe = [2, 1]\nletters = \"éx\"\ngap = 3\nkey = \"#ff0000\"",
		"assets/grid.png": PNG(Art("wrww")), "assets/tiny.png": PNG(Art("w. w.")), "assets/tiny.fnt": tiny, "assets/web.xml": web,
		"assets/windows.fnt": "\x00\x03",
	})
	Must(0, err)
	got := ""
	for _, a := range assets {
		last := a.Font.Glyphs[len(a.Font.Glyphs)-1]
		got += fmt.Sprintf("%s %c%v%d; ", a.Relative, last.Rune, last.Bounds.Size(), last.Advance)
	}
	Equal(t, "fonts", got, "grid.png é(1,1)4; tiny.fnt I(1,2)4; web.xml A(1,1)2; ")
	Equal(t, "skips", len(skips), 1)
}

func TestARenderOrAConversionIsUsedInPlaceOfItsSource(t *testing.T) {
	wav := WAV(48000, 1, []int16{1})
	_, assets, skips, err := loadAll(t, map[string]string{
		"cart.toml":       "[assets.\"both.xm\"]\nname = \"tracked\"",
		"assets/both.wav": wav, "assets/both.xm": "\x00", "assets/cave.wav": wav, "assets/Cave.it": "\x00", "assets/cave.mid": "", "assets/go.mod": "module x",
	})
	Must(0, err)
	Equal(t, "assets and skips", [2]int{len(assets), len(skips)}, [2]int{3, 3})
	Equal(t, "the reason", skips[0].Reason, `"cave.wav" is used in its place; to have both, give it a name in cart.toml`)
}
