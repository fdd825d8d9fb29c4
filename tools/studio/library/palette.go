package library

import (
	"path"
	"strings"

	"vole/gfx"
	"vole/tools/asset/load"
	"vole/tools/internal/project"
	"vole/tools/studio/colorlist"
	"vole/tools/studio/picture"
	"vole/tools/studio/ui"
)

// cartPalette returns the cart's own palette file as it is now, or nil.
func (l *Library) cartPalette() *load.Asset {
	switch named := l.Settings().Palette; named {
	case project.DefaultPalette:
		return nil
	case "":
	default:
		return l.asPalette(path.Clean(Folder + named))
	}
	var palettes []*load.Asset
	for _, name := range l.catalogued().palettes {
		if load.KindOf(name) == load.Palette || l.mayBeStrip(name) {
			if a := l.asPalette(name); a != nil {
				palettes = append(palettes, a)
			}
		}
	}
	return new(load.Folder).CartPalette(palettes)
}

// mayBeStrip spares importing a picture, after each stroke on it, to find that it is no palette.
func (l *Library) mayBeStrip(name string) bool {
	p, err := l.Picture(name)
	return err == nil && (p.W > p.H && p.W%p.H == 0 || strings.EqualFold(path.Base(name), "palette.png"))
}

// An importedPalette is a file as a build would import it, after so many changes to it and to cart.toml.
type importedPalette struct {
	asset   *load.Asset
	changes int
}

// asPalette returns a file, with its unsaved edits, as a palette. It returns nil if it is none.
func (l *Library) asPalette(name string) *load.Asset {
	f := l.File(name)
	if f.Document == nil {
		return nil
	}
	known, ok := l.palettes[f]
	if changes := f.Track.Changes() + l.File(project.ConfigFile).Track.Changes(); !ok || known.changes != changes {
		options, _ := l.options(name)
		files := &load.Files{Dir: l.Dir, Overlay: map[string][]byte{l.Abs(name): f.Document.Snapshot()()}}
		known = importedPalette{changes: changes}
		if a, err := load.File(files, l.Abs(name), options); err == nil && a.Kind == load.Palette && !options.Skip {
			known.asset = a
		}
		l.palettes[f] = known
	}
	if known.asset != nil {
		known.asset.Relative, known.asset.Stem = Short(name), load.Stem(Short(name))
	}
	return known.asset
}

// CartPalette returns the path of the cart's own palette file, or "".
func (l *Library) CartPalette() string {
	if own := l.cartPalette(); own != nil {
		return Folder + own.Relative
	}
	return ""
}

func (l *Library) cartRGBs() []gfx.RGB {
	if own := l.cartPalette(); own != nil {
		return own.Palette
	}
	console := gfx.DefaultPalette()
	return console[:gfx.NamedColors]
}

// CartColors returns the colours of the cart's own palette file, or else the
// console's named ones. They leave room in a PNG's palette for a transparent one.
func (l *Library) CartColors() []picture.Color {
	rgbs := l.cartRGBs()
	colors := make([]picture.Color, min(len(rgbs), 255))
	for i := range colors {
		colors[i] = ui.FromRGB(rgbs[i])
	}
	return colors
}

// NewPalette makes a palette file with the cart's colours, and returns its path.
func (l *Library) NewPalette(name string) (string, error) {
	return l.create(name, ".hex", colorlist.Blank(l.cartRGBs()))
}
