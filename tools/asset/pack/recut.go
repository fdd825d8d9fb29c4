package pack

import (
	"crypto/sha256"
	"fmt"
	"slices"

	"vole/gfx"
	"vole/tools/asset"
	"vole/tools/asset/load"
)

// mapArt is what a layout keeps of the maps, so that their images can be cut from a redrawn sheet without reading them.
type mapArt struct {
	// Sheets are the paths of the pictures that the images are cut from.
	Sheets   map[string]bool
	Maps     []placedMap
	Images   []placedImage
	Requests []placedRequest
	// Tilesets index Images. No two of them are cut from the same places.
	Tilesets [][]int
}

type placedMap struct {
	Relative string
	Refers   []string
}

type placedImage struct {
	asset.Image // with pixels only if it has no origin
	Owner       string
	Sprite      gfx.Sprite
}

type placedRequest struct {
	Map, Image  int
	Spare, Tile bool
}

// mapArt also adds to fixed each file that the maps need for more than plain copies of its parts.
func (g *graphics) mapArt(fixed map[string]bool) mapArt {
	const mostKept = 1 << 20 // pixels, of tiles that were tinted, scaled or blended
	art, kept := mapArt{Sheets: map[string]bool{}}, 0
	maps, images, derived := map[*load.Asset]int{}, map[*asset.Image]int{}, map[*load.Asset]bool{}
	for i, w := range g.worlds {
		maps[w.file], art.Maps = i, append(art.Maps, placedMap{w.file.Relative, w.file.Refers})
	}
	for _, r := range g.requests {
		if r.file.Kind != load.Map {
			continue
		}
		m, origin := r.image, r.image.Origin
		if _, known := images[m]; !known {
			placed := placedImage{*m, g.imageOwners[m], g.sprites[m]}
			if origin.Path != "" {
				placed.Pixels, placed.Indices = nil, nil
				art.Sheets[origin.Path] = true
			}
			images[m], art.Images, kept = len(art.Images), append(art.Images, placed), kept+len(placed.Pixels)
		}
		derived[r.file] = derived[r.file] || origin.Path == ""
		art.Requests = append(art.Requests, placedRequest{maps[r.file], images[m], r.spare, r.tile})
	}
	if g.thrift != (thrift{}) || g.twins || kept > mostKept {
		art = mapArt{}
	}
	for _, w := range g.worlds {
		for _, path := range w.file.Refers {
			if !art.Sheets[path] || derived[w.file] {
				fixed[path] = true
			}
		}
	}
	listed := map[string]bool{}
	for _, slots := range g.tilesets {
		var tileset []int
		var places []byte
		for _, s := range slots {
			if m := s.tile().Image; m != nil {
				tileset, places = append(tileset, images[m]), fmt.Append(places, m.Origin, m.Width, m.Height)
			}
		}
		if art.Sheets != nil && !listed[string(places)] {
			listed[string(places)], art.Tilesets = true, append(art.Tilesets, tileset)
		}
	}
	return art
}

// recut adds all the maps' images to a redrawing. It reports false if the maps themselves might now come out otherwise.
func (art *mapArt) recut(r redrawing, files *load.Files, changed map[string]bool) bool {
	images := inParallel(art.Images, func(placed placedImage) *asset.Image { return placed.cut(files, changed) })
	if slices.Contains(images, nil) {
		return false
	}
	// Tilesets that have become equal would share their tiles.
	seen := map[[sha256.Size]byte]bool{}
	for _, tileset := range art.Tilesets {
		var own []*asset.Image
		for _, i := range tileset {
			own = append(own, images[i])
		}
		seen[digestImages(own...)] = true
	}
	for i, m := range images {
		r.imageOwners[m], r.old[m] = art.Images[i].Owner, art.Images[i].Sprite
	}
	for _, m := range art.Maps {
		r.worlds = append(r.worlds, &world{file: &load.Asset{Kind: load.Map, Relative: m.Relative, Refers: m.Refers}})
	}
	for _, placed := range art.Requests {
		r.requests = append(r.requests, request{file: r.worlds[placed.Map].file, image: images[placed.Image], spare: placed.Spare, tile: placed.Tile})
	}
	return len(seen) == len(art.Tilesets)
}

// cut returns nil if the sheet has another size now, or has changed and has partial alpha, which a map may blend.
func (placed placedImage) cut(files *load.Files, changed map[string]bool) *asset.Image {
	origin := placed.Origin
	if origin.Path == "" {
		return &placed.Image
	}
	sheet, err := files.Image(origin.Path)
	if err != nil || sheet.Origin.Size != origin.Size {
		return nil
	}
	m := sheet.Crop(placed.Bounds().Add(origin.Corner))
	if origin.Key != 0 {
		m = m.Without(origin.Key)
	}
	if changed[origin.Path] && slices.ContainsFunc(m.Pixels, asset.Color.Translucent) {
		return nil
	}
	return m
}
