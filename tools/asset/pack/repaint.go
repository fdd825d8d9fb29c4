package pack

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"

	"vole/gfx"
	"vole/machine/rom"
	"vole/tools/asset"
	"vole/tools/asset/colors"
	"vole/tools/asset/load"
)

// Most saves change only the pixels of a picture, and then every handle stays as
// it is. So a build keeps the layout of its ROM, and the next one paints such a
// picture over the old, with the atlases and the tiles that are cut from it. The bytes
// are the same as those of a whole build, which is what happens whenever that is in doubt.

const layoutFile = "assets.layout"

// A layout is where a build put the pictures, and what it chose their colours from.
type layout struct {
	Paints *paints
	// Sprites are all that the ROM stores, by the owner of their palette.
	Sprites map[string][]gfx.Sprite
	// Pinned is the highest of all the pictures' [colors.Indexed.Pinned].
	Pinned gfx.Color
	// Files are the pictures and the atlases, in order.
	Files []placedFile
	Maps  mapArt
	// Fixed are the paths of files that something other than a sprite's pixels follows from.
	Fixed map[string]bool
	// Notes are the report's, but for those on colours.
	Notes []Note
}

type placedFile struct {
	Path, Relative string
	Refers         []string
	Shape          string
	Sprites        []gfx.Sprite // of its frames
}

// shapeOf sums up all about a picture but its pixels.
func shapeOf(a *load.Asset) string {
	p := a.Picture
	var text []byte
	for _, frame := range p.Frames {
		text = fmt.Appendln(text, frame.Image.Width, frame.Image.Height, frame.Duration)
	}
	sum := sha256.Sum256(fmt.Appendf(text, "%q %#v %#v %t %t %q", p.Entries, p.Clips, p.Slices, p.Once, p.Sheet, a.Notes))
	return string(sum[:16])
}

// layout returns nil if the art has so many colours that reading them would be no quicker than counting them.
func (g *graphics) layout(assets []*load.Asset, notes []Note) *layout {
	const mostColors = 4 << 20
	count := 0
	for _, censuses := range g.paints.Censuses {
		for _, census := range censuses {
			count += len(census.Colors)
		}
	}
	if count > mostColors {
		return nil
	}
	l := &layout{Paints: g.paints, Sprites: map[string][]gfx.Sprite{}, Fixed: map[string]bool{}, Notes: notes}
	for _, p := range g.pictures {
		l.Pinned = max(l.Pinned, p.Pinned)
		if p.sheet == nil {
			l.Sprites[p.owner] = append(l.Sprites[p.owner], p.sprite)
		}
	}
	l.Maps = g.mapArt(l.Fixed)
	referred := map[string]bool{}
	for _, a := range assets {
		for _, path := range a.Refers {
			referred[path] = true
			if a.Kind != load.Picture && a.Kind != load.Map {
				l.Fixed[path] = true
			}
		}
	}
	for _, a := range assets {
		if a.Kind == load.Picture {
			file := placedFile{Path: a.Path, Relative: a.Relative, Refers: a.Refers, Shape: shapeOf(a)}
			for _, frame := range a.Picture.Frames {
				file.Sprites = append(file.Sprites, g.sprites[frame.Image])
			}
			l.Files = append(l.Files, file)
		} else if referred[a.Path] {
			l.Fixed[a.Path] = true
		}
	}
	return l
}

// A redrawing is the art that some changed files have a part in, ready to be packed by itself.
type redrawing struct {
	*graphics
	old map[*asset.Image]gfx.Sprite
}

// reload imports the art that follows from the files that have changed, if it all has the same shape as before.
func (l *layout) reload(folder *load.Folder, paths []string) (r redrawing, ok bool) {
	// A picture with all 256 colours and a key has a note, which is among those that are kept.
	if slices.ContainsFunc(l.Notes, func(n Note) bool { return n.Text == colors.CrowdedNote }) {
		return r, false
	}
	changed, inMaps := map[string]bool{}, false
	for _, path := range paths {
		if l.Fixed[path] {
			return r, false
		}
		changed[path], inMaps = true, inMaps || l.Maps.Sheets[path]
	}
	// The maps' images may be stored in any picture that a map refers to.
	referred, accounted := map[string]bool{}, map[string]bool{}
	for _, m := range l.Maps.Maps {
		for _, path := range m.Refers {
			referred[path] = true
		}
	}
	files := slices.DeleteFunc(slices.Clone(l.Files), func(file placedFile) bool {
		wanted := inMaps && referred[file.Path]
		for _, path := range append([]string{file.Path}, file.Refers...) {
			if changed[path] {
				wanted, accounted[path] = true, true
			}
		}
		return !wanted
	})
	for path := range changed {
		if !l.Maps.Sheets[path] && !accounted[path] {
			return r, false
		}
	}
	assets := inParallel(files, func(file placedFile) *load.Asset {
		a, err := folder.Load(file.Relative)
		if err != nil || a.Kind != load.Picture || !slices.Equal(a.Refers, file.Refers) || shapeOf(a) != file.Shape {
			return nil
		}
		return a
	})
	if slices.Contains(assets, nil) {
		return r, false
	}
	r = redrawing{old: map[*asset.Image]gfx.Sprite{}, graphics: &graphics{
		artRules: artRules{paletteOwner: folder.PaletteOwner}, paints: l.Paints,
		sprites: map[*asset.Image]gfx.Sprite{}, imageOwners: map[*asset.Image]string{},
	}}
	r.planPictures(assets)
	for i, a := range assets {
		for k, frame := range a.Picture.Frames {
			r.old[frame.Image] = files[i].Sprites[k]
		}
	}
	return r, !inMaps || l.Maps.recut(r, folder.Files, changed)
}

// repaint changes a ROM, and the layout, to have the new art. If that isn't
// enough to make them as a whole build would, it spoils both and returns false.
func (l *layout) repaint(r *rom.ROM, art redrawing) bool {
	l.Paints.mix()
	before := l.Paints.palettes
	type group struct {
		owner, file string
		spare       bool
	}
	fresh := map[group]*colors.Census{}
	for owner, censuses := range art.takeCensuses() {
		for _, census := range censuses {
			fresh[group{owner, census.File, census.Spare}] = census
		}
	}
	others := map[string][]*colors.Census{}
	for owner, censuses := range l.Paints.Censuses {
		for i, census := range censuses {
			if replacement := fresh[group{owner, census.File, census.Spare}]; replacement != nil {
				censuses[i] = replacement
			} else {
				others[owner] = append(others[owner], census)
			}
		}
	}
	l.Paints.mix()
	for owner, after := range l.Paints.palettes {
		moves, ok := l.moves(before[owner], after, others[owner])
		if !ok {
			return false
		}
		if moves != nil {
			inParallel(l.Sprites[owner], func(sprite gfx.Sprite) bool { return remap(r, sprite, moves) })
		}
		writePalette(r, owner, &after.Palette)
	}
	return l.paintOver(r, art)
}

// moves returns where each entry of one palette is in the next, for the art that
// has stayed the same, or nil if none has moved. It reports false unless that is
// all that has happened to that art.
func (l *layout) moves(before, after *colors.Assignment, art []*colors.Census) (moves *[256]byte, ok bool) {
	to, from := map[gfx.Color]gfx.Color{}, map[gfx.Color]gfx.Color{}
	seen := map[asset.Color]bool{}
	for _, census := range art {
		for _, color := range census.Colors {
			if seen[color] {
				continue
			}
			seen[color] = true
			old, now := before.Entry(color), after.Entry(color)
			target, hasTarget := to[old]
			origin, hasOrigin := from[now]
			if hasTarget && target != now || hasOrigin && origin != old || old != now && min(old, now) <= l.Pinned {
				return nil, false
			}
			to[old], from[now] = now, old
		}
	}
	if !slices.Equal(before.Palette[:int(l.Pinned)+1], after.Palette[:int(l.Pinned)+1]) {
		return nil, false
	}
	maps.DeleteFunc(to, func(old, now gfx.Color) bool { return old == now })
	if len(to) == 0 {
		return nil, true
	}
	moves = new([256]byte)
	for i := range moves {
		moves[i] = byte(i)
	}
	for old, now := range to {
		moves[old] = byte(now)
	}
	return moves, true
}

func remap(r *rom.ROM, sprite gfx.Sprite, moves *[256]byte) bool {
	for y := range sprite.Height() {
		row := sprite.Row(r, y)
		for x, c := range row {
			row[x] = moves[c]
		}
	}
	return true
}

// writePalette changes a palette that a ROM has.
func writePalette(r *rom.ROM, owner string, palette *gfx.Palette) {
	place := r.Section(rom.Palette).Bytes()
	if owner != "" {
		handle, _ := r.Find(rom.Array, owner)
		place = r.Section(rom.Text).Bytes()[uint32(handle):]
	}
	copy(place, rom.Bytes(palette[:]))
}

// paintOver writes the new art to the places that it had. It reports false if it would now get others, by a change
// of which images are clear, equal or part of a sheet, or if a sprite that the generated package names has another key.
func (l *layout) paintOver(r *rom.ROM, art redrawing) bool {
	art.findPictures()
	art.findSheets()
	vacant, rekeyed := map[gfx.Sprite]bool{}, map[gfx.Sprite]gfx.Sprite{}
	for _, sprites := range l.Sprites {
		for _, sprite := range sprites {
			vacant[sprite] = true
		}
	}
	for _, p := range art.pictures {
		l.Pinned = max(l.Pinned, p.Pinned)
		if p.sheet != nil {
			continue
		}
		old := art.old[p.images[0]]
		if !vacant[old] {
			return false
		}
		p.sprite, vacant[old] = keyed(old.Opaque(), &p.Indexed), false
		if p.sprite != old {
			rekeyed[old] = p.sprite
		}
		paint(r, p.sprite, &p.Indexed)
	}
	art.giveSprites()
	for _, request := range art.requests {
		want := art.old[request.image]
		if request.tile {
			want = cmp.Or(rekeyed[want], want)
		}
		if art.sprites[request.image] != want {
			return false
		}
	}
	if len(rekeyed) > 0 {
		l.rekey(r, rekeyed)
	}
	return len(art.notes) == 0
}

// rekey replaces the sprites of some tiles, in a ROM and in the layout.
func (l *layout) rekey(r *rom.ROM, rekeyed map[gfx.Sprite]gfx.Sprite) {
	screen := new(gfx.Chip).PowerOn().Canvas()
	screen.ReadROM(r)
	screen.Rekey(rekeyed)
	for _, sprites := range l.Sprites {
		for i, old := range sprites {
			sprites[i] = cmp.Or(rekeyed[old], old)
		}
	}
	for i, placed := range l.Maps.Images {
		l.Maps.Images[i].Sprite = cmp.Or(rekeyed[placed.Sprite], placed.Sprite)
	}
}
