package load

import (
	"slices"
	"unicode/utf8"

	"vole/tools/asset"
	"vole/tools/asset/bdf"
	"vole/tools/asset/bmfont"
	"vole/tools/asset/letters"
	"vole/tools/asset/outline"
	"vole/tools/internal/project"
)

func isOutline(name string) bool { return extension(name) == ".ttf" || extension(name) == ".otf" }

func (a *Asset) loadFont(parts referrer, settings project.Import) (err error) {
	wanted := characters(settings.Characters)
	switch {
	case extension(a.Relative) == ".bdf":
		a.Font, err = bdf.Decode(a.Data)
	case isOutline(a.Relative):
		a.Font, err = outline.Decode(a.Data, settings.Size, wanted)
	case KindOf(a.Relative) == Picture:
		a.Font, err = a.decodeLetters(parts.files, settings)
	default:
		a.Font, err = bmfont.Decode(a.Path, a.Data, parts, wanted)
	}
	if err == nil {
		a.Notes = a.Font.Notes
		a.Font.Glyphs = slices.DeleteFunc(a.Font.Glyphs, func(g asset.Glyph) bool { return !wanted(g.Rune) })
	}
	return err
}

func (a *Asset) decodeLetters(files *Files, settings project.Import) (*asset.Font, error) {
	m, err := files.Image(a.Path)
	if err != nil {
		return nil, err
	}
	if settings.Key != "" {
		key, _ := asset.ParseColor(settings.Key) // CheckSettings has seen it
		m = m.Without(key)
	}
	options := letters.Options{Letters: settings.Letters, Gap: settings.Gap}
	if settings.Frame != nil {
		options.Grid = asset.Sheet{Width: settings.Frame[0], Height: settings.Frame[1], Margin: settings.Margin, Spacing: settings.Spacing}
	}
	return letters.Decode(m, options)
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
