package pack

import (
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
// picture over the old without importing any other file. The bytes are the same
// as those of a whole build, which is what happens whenever that is in doubt.

const layoutFile = "assets.layout"

// A layout is where a build put the pictures, and what it chose their colours from.
type layout struct {
	Paints *paints
	// Sprites are all that the ROM stores, by the owner of their palette.
	Sprites map[string][]gfx.Sprite
	// Pinned is the highest of all the pictures' [colors.Indexed.Pinned].
	Pinned gfx.Color
	// Files are the pictures that no other file refers to, by their paths.
	Files map[string]placedFile
	// Notes are the report's, but for those on colours.
	Notes []Note
}

type placedFile struct {
	Relative string
	Shape    string
	Sprites  []gfx.Sprite // of its frames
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
	l := &layout{Paints: g.paints, Sprites: map[string][]gfx.Sprite{}, Files: map[string]placedFile{}, Notes: notes}
	for _, p := range g.pictures {
		l.Pinned = max(l.Pinned, p.Pinned)
		if p.sheet == nil {
			l.Sprites[p.owner] = append(l.Sprites[p.owner], p.sprite)
		}
	}
	for _, a := range assets {
		if a.Kind == load.Picture && len(a.Refers) == 0 {
			file := placedFile{Relative: a.Relative, Shape: shapeOf(a)}
			for _, frame := range a.Picture.Frames {
				file.Sprites = append(file.Sprites, g.sprites[frame.Image])
			}
			l.Files[a.Path] = file
		}
	}
	for _, a := range assets {
		for _, path := range a.Refers {
			delete(l.Files, path)
		}
	}
	return l
}

// A newPicture is a file that has changed.
type newPicture struct {
	placedFile
	owner  string
	images []*asset.Image
}

// reload imports the files that have changed, if they are all pictures of the same shape as before.
func (l *layout) reload(folder *load.Folder, paths []string) (pictures []newPicture, ok bool) {
	// A picture with all 256 colours and a key has a note, which is among those that are kept.
	if slices.ContainsFunc(l.Notes, func(n Note) bool { return n.Text == colors.CrowdedNote }) ||
		slices.ContainsFunc(paths, func(path string) bool { return l.Files[path].Relative == "" }) {
		return nil, false
	}
	pictures = inParallel(paths, func(path string) newPicture {
		file := l.Files[path]
		a, err := folder.Load(file.Relative)
		if err != nil || a.Kind != load.Picture || len(a.Refers) > 0 || shapeOf(a) != file.Shape {
			return newPicture{}
		}
		p := newPicture{placedFile: file, owner: folder.PaletteOwner(file.Relative)}
		for _, frame := range a.Picture.Frames {
			p.images = append(p.images, frame.Image)
		}
		return p
	})
	return pictures, !slices.ContainsFunc(pictures, func(p newPicture) bool { return p.images == nil })
}

// repaint changes a ROM, and the layout, to have the new pictures. If that isn't
// enough to make them as a whole build would, it spoils both and returns false.
func (l *layout) repaint(r *rom.ROM, pictures []newPicture) bool {
	l.Paints.mix()
	before := l.Paints.palettes
	fresh := map[string]*colors.Census{}
	for _, p := range pictures {
		fresh[p.Relative] = colors.Source{File: p.Relative, Images: p.images}.Census()
	}
	others := map[string][]*colors.Census{}
	for owner, censuses := range l.Paints.Censuses {
		for i, census := range censuses {
			if replacement := fresh[census.File]; replacement != nil {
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
	return !slices.ContainsFunc(pictures, func(p newPicture) bool { return !l.paintOver(r, p) })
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

// paintOver writes a file's frames to the sprites that they had. It reports false
// if they would now get others: by a change of key, or of which frames are equal.
func (l *layout) paintOver(r *rom.ROM, p newPicture) bool {
	contents, sprites := map[gfx.Sprite]content{}, map[content]gfx.Sprite{}
	for i, image := range p.images {
		indexed, sprite := l.Paints.of(p.owner).Indexed(image), p.Sprites[i]
		own := contentOf(&indexed)
		first, painted := contents[sprite]
		twin, hasTwin := sprites[own]
		if indexed.Crowded || keyed(sprite.Opaque(), &indexed) != sprite || painted && first != own || hasTwin && twin != sprite {
			return false
		}
		contents[sprite], sprites[own], l.Pinned = own, sprite, max(l.Pinned, indexed.Pinned)
		paint(r, sprite, &indexed)
	}
	return true
}
