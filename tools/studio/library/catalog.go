package library

import (
	"slices"
	"strings"

	"vole/tools/asset/load"
	"vole/tools/internal/project"
)

// A catalog is what follows from the assets' names and from cart.toml. Every frame asks for some
// of it, so in a cart of thousands of files it is worked out again only when those change.
type catalog struct {
	names     []string
	tilesets  []string
	palettes  []string          // palette files, and pictures that are named like one
	namesakes map[string]Pair   // by the path of each file; Asset isn't set, as it depends on cart.toml
	goNames   map[string]string // a cache of the Go name that each path gives

	changes int // cart.toml's count of changes when options was made
	options func(relative string) (load.Options, bool)
}

// catalogued returns the catalog, with its lists of files up to date.
func (l *Library) catalogued() *catalog {
	c, names := &l.catalog, l.Names()
	if slices.Equal(names, c.names) {
		return c
	}
	c.names, c.tilesets, c.palettes, c.namesakes = names, nil, nil, namesakes(names)
	for _, name := range names {
		switch kind := extension(name); {
		case kind == ".tsx":
			c.tilesets = append(c.tilesets, name)
		case load.KindOf(name) == load.Palette, kind == ".png" && namedAsStrip(name):
			c.palettes = append(c.palettes, name)
		}
	}
	return c
}

// namedAsStrip finds the pictures that a build looks at for swatches, such as dusk-palette.png and dusk-8x.png.
func namedAsStrip(name string) bool {
	name = strings.ToLower(name)
	scale, scaled := strings.CutSuffix(name, "x.png")
	return strings.Contains(name, "palette") || scaled && strings.TrimRight(scale, "0123456789") != scale
}

// options returns what cart.toml says of an asset, and whether it names that very file.
func (l *Library) options(name string) (options load.Options, own bool) {
	c, f := &l.catalog, l.File(project.ConfigFile)
	if c.options == nil || c.changes != f.Track.Changes() {
		c.options, c.changes = load.OptionsIn(l.Settings()), f.Track.Changes()
	}
	return c.options(Short(name))
}
