package pack

import (
	"cmp"
	"fmt"
	"slices"

	"vole/gfx"
	"vole/machine/rom"
	"vole/tools/asset"
	"vole/tools/asset/colors"
	"vole/tools/asset/load"
)

// Most saves change only the pixels of a picture, and then every handle stays as
// it is. So a build paints such a picture over the old, with the atlases and the
// tiles that are cut from it, and reads no map. The bytes are the same as those of
// a whole build, which is what happens whenever that is in doubt.

// shapeOf spells all about a picture but its pixels.
func shapeOf(p *asset.Picture) string {
	var text []byte
	for _, frame := range p.Frames {
		text = fmt.Appendln(text, frame.Image.Width, frame.Image.Height, frame.Duration)
	}
	return string(fmt.Appendf(text, "%q %#v %#v %t %t %q", p.Entries, p.Clips, p.Slices, p.Once, p.Sheet, p.Notes))
}

// A redrawing is the art that some changed files have a part in, ready to be packed by itself.
type redrawing struct {
	*graphics
	old    map[*asset.Image]gfx.Sprite
	files  map[*load.Asset]*placedFile
	folder *load.Folder
}

// reload imports the art that follows from the files that have changed, if it all has the same shape as before.
func (l *layout) reload(folder *load.Folder, paths []string) (r redrawing, ok bool) {
	if l.Paints == nil {
		return r, false
	}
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
	files := slices.DeleteFunc(slices.Clone(l.Files), func(file *placedFile) bool {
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
	assets := inParallel(files, func(file *placedFile) *load.Asset {
		a, err := folder.Load(file.Relative)
		if err != nil || a.Kind != load.Picture || !slices.Equal(a.Refers, file.Refers) || shapeOf(a.Picture) != shapeOf(file.Picture) {
			return nil
		}
		return a
	})
	if slices.Contains(assets, nil) {
		return r, false
	}
	r = redrawing{old: map[*asset.Image]gfx.Sprite{}, files: map[*load.Asset]*placedFile{}, folder: folder, graphics: &graphics{
		artRules: artRules{paletteOwner: folder.PaletteOwner}, paints: l.Paints,
		sprites: map[*asset.Image]gfx.Sprite{}, imageOwners: map[*asset.Image]string{},
	}}
	r.planPictures(assets)
	for i, a := range assets {
		r.files[a] = files[i]
		for k, frame := range a.Picture.Frames {
			r.old[frame.Image] = files[i].Sprites[k]
		}
	}
	return r, !inMaps || l.Maps.recut(r, folder.Files, changed)
}

// repaint changes a ROM, and the layout, to have the new art. If that isn't
// enough to make them as a whole build would, it spoils both and returns false.
func (l *layout) repaint(data []byte, art redrawing) bool {
	r, err := rom.Open(data)
	if err != nil {
		return false
	}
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
		moves, ok := findMoves(before[owner], after, l.Pinned, others[owner]...)
		if !ok {
			return false
		}
		if moves != nil {
			inParallel(l.Sprites[owner], func(sprite gfx.Sprite) bool {
				copySprite(r, sprite, r, sprite, moves)
				return true
			})
		}
		writePalette(r, owner, &after.Palette)
	}
	return l.paintOver(r, art)
}

// repainted returns the output of a repaint, given the last build's report. It has no source, since that stays as it is.
func (l *layout) repainted(data []byte, report Report) Output {
	report.ROM, report.repainted = seal(data), true
	report.describeColors(l.Paints, l.Notes)
	return Output{Data: data, Report: report, layout: func() *layout { return l }}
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
	marks := art.folder.Files.Marks()
	for _, p := range art.pictures {
		l.Pinned = max(l.Pinned, p.Pinned)
		if file := art.files[p.file]; file != nil {
			file.Pinned, file.Version = max(file.Pinned, p.Pinned), art.folder.Version(file.Relative, marks[file.Path])
		}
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
