package pack

import (
	"maps"
	"slices"
	"strings"

	"vole/gfx"
	"vole/tools/asset"
)

// nameFlags gives bits to the names that cart.toml lists, then to the tiles' bool properties,
// in order of name. Unless the list says otherwise bit 0 is gfx.Solid.
func (g *graphics) nameFlags(listed []string) {
	found := map[string]*world{}
	for _, s := range g.slots {
		for _, property := range s.tile().Properties {
			if asset.IsBool(property) && found[property.Name] == nil {
				found[property.Name] = s.world
			}
		}
	}
	if len(listed) == 0 {
		listed = []string{asset.Solid}
	}
	next := copy(g.flags[:], listed)
	for _, name := range slices.Sorted(maps.Keys(found)) {
		switch {
		case g.flag(name) != 0 || name == "":
		case next < len(g.flags):
			g.flags[next] = name
			next++
		default:
			g.note(found[name].file, "there is no flag left for the tile property %q; read it from Info.Tile, or choose the 8 with flags in cart.toml", name)
		}
	}
}

// flag returns the bit of a name, in any letter case, or 0.
func (g *graphics) flag(name string) gfx.Flags {
	for bit, own := range g.flags {
		if own != "" && strings.EqualFold(own, name) {
			return 1 << bit
		}
	}
	return 0
}
