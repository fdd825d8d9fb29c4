package load

import (
	"testing"

	. "vole/tools/internal/assettest"
)

func TestSongsFromOtherProgramsAreArranged(t *testing.T) {
	_, assets, _, err := loadAll(t, map[string]string{
		"assets/a.MID": "MThd\x00\x00\x00\x06\x00\x00\x00\x01\x00\x60MTrk\x00\x00\x00\x0c\x00\x90\x45\x60\x60\x80\x45\x00\x00\xff\x2f\x00",
		"assets/b.mml": "MML@a;", "assets/own.mml": "a",
	})
	Must(0, err)
	for _, a := range assets[:2] {
		Equal(t, a.Relative, Beats(a.Song), "69@0+1 | 1")
	}
	Equal(t, "Vole's own is left to the packer", assets[2].Kind == Song && assets[2].Song == nil, true)
}
