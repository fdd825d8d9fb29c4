package load

import (
	"path"
	"slices"

	"golang.org/x/text/unicode/norm"
)

// PaletteOwner returns the innermost folder, or the file itself, that cart.toml
// gives a palette of its own and that covers a file below assets/. With none it returns "".
func (f *Folder) PaletteOwner(relative string) string {
	if len(f.Settings.OwnPalettes) == 0 {
		return ""
	}
	for name := norm.NFC.String(relative); name != "."; name = path.Dir(name) {
		if slices.ContainsFunc(f.Settings.OwnPalettes, func(key string) bool { return matches(key, name) }) {
			return name
		}
	}
	return ""
}

func matches(key, name string) bool {
	covers, _ := path.Match(cleanKey(key), name)
	return cleanKey(key) == name || covers && isPattern(key)
}

// IdleOwnPalettes returns what own_palettes lists in cart.toml that covers no file.
func (f *Folder) IdleOwnPalettes() []string {
	return slices.DeleteFunc(slices.Clone(f.Settings.OwnPalettes), func(key string) bool {
		return slices.ContainsFunc(f.Names, func(file string) bool {
			for name := norm.NFC.String(file); name != "."; name = path.Dir(name) {
				if matches(key, name) {
					return true
				}
			}
			return false
		})
	})
}
