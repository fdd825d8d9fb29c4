package pack

import (
	"errors"
	"slices"
	"sync"

	"vole/gfx"
	"vole/machine/rom"
	"vole/tools/asset/colors"
	"vole/tools/asset/load"
)

// Decoding pictures and encoding recordings is most of a whole build, and the last ROM
// has the results. So a build carries each such file over from there if it hasn't changed,
// and does all else anew: it reads the maps, mixes the palettes and places every sprite.

// lastBuild is the ROM that is on the disk, and its layout.
type lastBuild struct {
	*layout
	rom     func() *rom.ROM // nil if it isn't the one that the layout describes
	palette func(owner string) *colors.Assignment
}

// A carriedFile is a picture or a recording that is the same as in the last build.
type carriedFile struct {
	last *lastBuild
	mark string
	// stale says that it comes out otherwise beside the other files as they are now, so it has to be imported.
	stale bool

	recording *placedRecording
	picture   *placedFile
	census    *colors.Census
	moves     *[256]byte // see [findMoves]
}

// carriedFiles are by the assets that stand in for them, which have no pixels and no data.
type carriedFiles map[*load.Asset]*carriedFile

var errStale = errors.New("a file from the last build has to be imported again")

func (files carriedFiles) anyStale() bool {
	for _, c := range files {
		if c.stale {
			return true
		}
	}
	return false
}

// rebuild is build with all carried over that can be. The stamp is up to date, and the layout can be nil.
func rebuild(folder *load.Folder, ramps []gfx.Color, s *stamp, l *layout) (Output, error) {
	if l == nil {
		return build(folder, ramps, nil)
	}
	last := &lastBuild{layout: l, rom: sync.OnceValue(func() *rom.ROM {
		r, _ := rom.Open(l.readROM(folder.Files.Dir))
		if r == rom.None() {
			return nil
		}
		return r
	})}
	go last.rom() // while the maps are read
	mix := sync.OnceFunc(func() { l.Paints.mix() })
	last.palette = func(owner string) *colors.Assignment {
		mix()
		return l.Paints.of(owner)
	}
	unchanged := last.unchanged(folder, s)
	for attempt := folder; ; attempt = attempt.Afresh() {
		carried := carriedFiles{}
		attempt.Earlier = func(relative string) (*load.Asset, string) {
			c := unchanged[relative]
			if c == nil || c.stale || last.rom() == nil {
				return nil, ""
			}
			a := c.standIn(folder.Path(relative))
			carried[a] = c
			return a, c.mark
		}
		output, err := build(attempt, ramps, carried)
		if !errors.Is(err, errStale) {
			folder.Files = attempt.Files
			output.Report.carried = len(carried)
			return output, err
		}
	}
}

// unchanged returns the files that are as the last build found them, by their paths below assets/.
func (last *lastBuild) unchanged(folder *load.Folder, s *stamp) map[string]*carriedFile {
	marks := make(map[string]string, len(s.Files))
	for _, file := range s.Files {
		marks[file.Path] = file.Mark
	}
	files := make(map[string]*carriedFile, len(last.Files))
	consider := func(relative, version string, c carriedFile) {
		path := folder.Path(relative)
		mark, stamped := marks[path]
		if !stamped {
			mark = folder.Files.Mark(path)
		}
		if folder.Version(relative, mark) == version {
			c.last, c.mark = last, mark
			files[relative] = &c
		}
	}
	for i, r := range last.Recordings {
		consider(r.Relative, r.Version, carriedFile{recording: &last.Recordings[i]})
	}
	if last.Paints == nil {
		return files
	}
	for _, file := range last.Files {
		if !file.Crowded { // what it lost depends on the whole palette
			consider(file.Relative, file.Version, carriedFile{picture: file})
		}
	}
	for _, censuses := range last.Paints.Censuses {
		for _, census := range censuses {
			if c := files[census.File]; c != nil {
				c.census = census
			}
		}
	}
	return files
}

func (c *carriedFile) standIn(path string) *load.Asset {
	if r := c.recording; r != nil {
		return &load.Asset{Path: path, Relative: r.Relative, Stem: r.Stem, Kind: load.Recording}
	}
	p := c.picture
	return &load.Asset{Path: path, Relative: p.Relative, Stem: p.Stem, Kind: load.Picture, Notes: p.Picture.Notes, Picture: p.Picture}
}

// samples returns a recording as the chip holds it.
func (c *carriedFile) samples() []byte {
	return c.last.rom().Section(rom.Samples).Bytes()[c.recording.Start:c.recording.End]
}

// checkCarried finds where the colours of each carried picture are in the new palettes.
func (g *graphics) checkCarried() (err error) {
	for a, c := range g.carried {
		if c.picture == nil {
			continue
		}
		was, is := c.last.Paints, g.paints
		ok := was.Base == is.Base && was.Reserved == is.Reserved && slices.Equal(was.Ramps, is.Ramps)
		if ok {
			c.moves, ok = findMoves(c.last.palette(c.picture.Owner), is.of(g.ownerOf(a)), c.picture.Pinned, c.census)
		}
		if !ok {
			c.stale, err = true, errStale
		}
	}
	return err
}

// findMoves returns where each entry of one palette is in the next, for some art that has
// stayed the same, or nil if none has moved. It reports false unless that is all that has
// happened to that art, whose highest [colors.Indexed.Pinned] is given.
func findMoves(before, after *colors.Assignment, pinned gfx.Color, art ...*colors.Census) (moves *[256]byte, ok bool) {
	if !slices.Equal(before.Palette[:int(pinned)+1], after.Palette[:int(pinned)+1]) {
		return nil, false
	}
	var to, from [256]gfx.Color
	var left, reached [256]bool
	moved := false
	for _, census := range art {
		for _, color := range census.Colors {
			old, now := before.Entry(color), after.Entry(color)
			if left[old] && to[old] != now || reached[now] && from[now] != old || old != now && min(old, now) <= pinned {
				return nil, false
			}
			to[old], from[now], left[old], reached[now], moved = now, old, true, true, moved || old != now
		}
	}
	if !moved {
		return nil, true
	}
	moves = new([256]byte)
	for i := range moves {
		moves[i] = byte(i)
		if left[i] {
			moves[i] = byte(to[i])
		}
	}
	return moves, true
}

// copySprite copies a sprite's pixels to a place of the same size, which can be their own, by way of moves unless that is nil.
func copySprite(to *rom.ROM, place gfx.Sprite, from *rom.ROM, sprite gfx.Sprite, moves *[256]byte) {
	for y := range sprite.Height() {
		row, source := place.Row(to, y), sprite.Row(from, y)
		if moves == nil {
			copy(row, source)
			continue
		}
		for x, c := range source[:len(row)] {
			row[x] = moves[c]
		}
	}
}
