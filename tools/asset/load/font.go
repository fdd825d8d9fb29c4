package load

import (
	"cmp"
	"slices"
	"unicode/utf8"

	"vole/tools/asset"
	"vole/tools/asset/bdf"
	"vole/tools/asset/outline"
	"vole/tools/internal/project"
)

func (a *Asset) loadFont(settings project.Import) (err error) {
	wanted := characters(settings.Characters)
	if extension(a.Relative) == ".bdf" {
		a.Font, err = bdf.Decode(a.Data)
	} else {
		a.Font, err = outline.Decode(a.Data, cmp.Or(settings.Size, outline.DefaultSize), wanted)
	}
	if err == nil {
		a.Notes = a.Font.Notes
		a.Font.Glyphs = slices.DeleteFunc(a.Font.Glyphs, func(g asset.Glyph) bool { return !wanted(g.Rune) })
	}
	return err
}

// characters reads a list such as "äöüа-я". ASCII is always wanted, and with no list everything is.
func characters(list string) func(rune) bool {
	runes, listed := []rune(list), map[rune]bool{}
	for i, r := range runes {
		listed[r] = true
		if r == '-' && i > 0 && i+1 < len(runes) {
			for between := runes[i-1]; between < runes[i+1]; between++ {
				listed[between] = true
			}
		}
	}
	return func(r rune) bool { return list == "" || r < utf8.RuneSelf || listed[r] }
}
