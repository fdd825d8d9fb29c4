package pack

import (
	"fmt"
	"maps"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"vole/gfx"
	"vole/tools/asset"
	"vole/tools/asset/colors"
	"vole/tools/asset/load"
)

// paints are the colours of all the art, and the palettes that they make. The
// shared art gets its entries first, and they are the same in every palette. The
// art of each folder with a palette of its own then has all the others to itself.
//
// Its exported fields are all that the palettes follow from, and are kept between builds.
type paints struct {
	Base     gfx.Palette
	Reserved int // entries at the start that art can't take
	Ramps    []gfx.Color
	// Censuses are by the owner of their palette, which is "" for the shared art.
	Censuses map[string][]*colors.Census

	palettes map[string]*colors.Assignment
}

// mix works out the palettes.
func (p *paints) mix() {
	shared := colors.Reserve(p.Base, p.Reserved, p.Ramps...).With(p.Censuses[""])
	owners := p.owners()
	own := inParallel(owners, func(owner string) *colors.Assignment { return shared.With(p.Censuses[owner]) })
	p.palettes = map[string]*colors.Assignment{"": shared}
	for i, owner := range owners {
		p.palettes[owner] = own[i]
	}
}

// owners returns the folders and files that have a palette of their own, in order.
func (p *paints) owners() []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(p.Censuses)), func(owner string) bool { return owner == "" })
}

func (p *paints) of(owner string) *colors.Assignment { return p.palettes[owner] }

// notes says which files' colours were changed.
func (p *paints) notes() (notes []Note) {
	for _, owner := range append(p.owners(), "") {
		for _, note := range p.of(owner).Notes {
			notes = append(notes, Note(note))
		}
	}
	return notes
}

// used returns how many entries the fullest palette uses.
func (p *paints) used() (most int) {
	for _, palette := range p.palettes {
		most = max(most, palette.Used())
	}
	return most
}

// inParallel returns what a function makes of each item, using every core.
func inParallel[T, R any](items []T, f func(T) R) []R {
	results := make([]R, len(items))
	var taken atomic.Int64
	var workers sync.WaitGroup
	for range min(runtime.GOMAXPROCS(0), len(items)) {
		workers.Go(func() {
			for i := taken.Add(1) - 1; i < int64(len(items)); i = taken.Add(1) - 1 {
				results[i] = f(items[i])
			}
		})
	}
	workers.Wait()
	return results
}

// ownerOf returns whose palette a file's art is in.
func (g *graphics) ownerOf(file *load.Asset) string {
	if g.paletteOwner == nil {
		return ""
	}
	return g.paletteOwner(file.Relative)
}

// want notes that a file shows an image. What files with different palettes show is shared art.
func (g *graphics) want(image *asset.Image, owner string) {
	if first, known := g.imageOwners[image]; known && first != owner {
		owner = ""
	}
	g.imageOwners[image] = owner
}

func (g *graphics) assignColors() error {
	g.paints = &paints{Base: gfx.DefaultPalette(), Reserved: gfx.NamedColors, Ramps: g.ramps}
	if err := g.takeCartPalette(); err != nil {
		return err
	}
	g.paints.Censuses = g.takeCensuses()
	// A folder has its palette even if all that it shows is shared, so that its name doesn't come and go.
	for _, w := range g.worlds {
		g.paints.Censuses[w.owner] = append(g.paints.Censuses[w.owner], &colors.Census{})
	}
	g.paints.mix()
	return nil
}

// takeCensuses counts the colours of each file's requests, and lists them by the owner of their palette.
func (g *graphics) takeCensuses() map[string][]*colors.Census {
	type group struct {
		file  *load.Asset
		owner string
		spare bool
	}
	var groups []group
	images, seen := map[group][]*asset.Image{}, map[*asset.Image]bool{}
	for _, r := range g.requests {
		key := group{r.file, g.imageOwners[r.image], r.spare}
		if _, known := images[key]; !known {
			groups, images[key] = append(groups, key), nil
		}
		if !seen[r.image] || !r.spare {
			images[key], seen[r.image] = append(images[key], r.image), true
		}
	}
	censuses := map[string][]*colors.Census{}
	for i, census := range inParallel(groups, func(key group) *colors.Census {
		if c := g.carried[key.file]; c != nil {
			return c.census
		}
		return colors.Source{File: key.file.Relative, Images: images[key], Spare: key.spare}.Census()
	}) {
		censuses[groups[i].owner] = append(censuses[groups[i].owner], census)
	}
	return censuses
}

func (g *graphics) takeCartPalette() error {
	own, p := g.palette, g.paints
	if own == nil {
		return nil
	}
	if len(own.Palette) > len(p.Base) {
		return fmt.Errorf(`%s: it has %d colours, and the console has %d; shorten it, or set palette = "default" in cart.toml`, own.Path, len(own.Palette), len(p.Base))
	}
	p.Reserved = copy(p.Base[:], own.Palette)
	g.note(own, "it is the cart's palette, as colours 0 to %d", p.Reserved-1)
	for _, ramp := range g.ramps {
		if int(ramp) < p.Reserved {
			g.note(own, "it replaces colours of gfx.%s, which the code names", RampNames()[(ramp-gfx.RampGray)/gfx.RampLength])
		}
	}
	return nil
}
