package pack

import (
	"bytes"

	"vole/gfx"
	"vole/tools/asset"
	"vole/tools/asset/load"
	"vole/tools/internal/project"
)

const layoutFile = "assets.layout"

// A layout is where a build put the pictures and the recordings, and what it chose the
// colours from. With it the next build can paint over the ROM, or take files from it.
type layout struct {
	Header     []byte // of the ROM, which has its checksum
	Recordings []placedRecording

	// Paints is nil, and the rest empty, if the art has so many colours that reading them would be no quicker than counting them.
	Paints *paints
	// Sprites are all that the ROM stores, by the owner of their palette.
	Sprites map[string][]gfx.Sprite
	// Pinned is the highest of all the pictures' [colors.Indexed.Pinned].
	Pinned gfx.Color
	// Files are the pictures and the atlases, in order.
	Files []*placedFile
	Maps  mapArt
	// Fixed are the paths of files that something other than a sprite's pixels follows from.
	Fixed map[string]bool
	// Notes are the report's, but for those on colours.
	Notes []Note
}

type placedFile struct {
	Path, Relative, Stem string
	Version              string // see [load.Folder.Version]
	Refers               []string
	Picture              *asset.Picture // whose images have no pixels
	Sprites              []gfx.Sprite   // of its frames
	Owner                string         // of its palette
	// These sum up its frames' [colors.Indexed].
	Pinned  gfx.Color
	Crowded bool
}

type placedRecording struct {
	Relative, Stem, Version string
	Encoding                encoding
	Start, End              int // in the ROM's samples
}

// fetchLayout returns the last build's layout, or nil.
func fetchLayout(c cache) *layout {
	l, _ := fetch[*layout](c, layoutFile, "")
	return l
}

// readROM returns nil unless the ROM on the disk is the one that the layout describes.
func (l *layout) readROM(dir *project.Dir) []byte {
	data, err := ReadROM(dir)
	if err != nil || !bytes.HasPrefix(data, l.Header) || !bytes.HasPrefix(seal(data), l.Header) {
		return nil
	}
	return data
}

func newLayout(folder *load.Folder, assets []*load.Asset, g *graphics, samples []*sample, notes []Note) *layout {
	marks := folder.Files.Marks()
	version := func(a *load.Asset) string { return folder.Version(a.Relative, marks[a.Path]) }
	l := &layout{}
	for _, s := range samples {
		l.Recordings = append(l.Recordings, placedRecording{s.file.Relative, s.file.Stem, version(s.file), s.encoding, s.start, s.start + len(s.data)})
	}
	if g.paints.colorCount() > 4<<20 {
		return l
	}
	l.Paints, l.Sprites, l.Fixed, l.Notes = g.paints, map[string][]gfx.Sprite{}, map[string]bool{}, notes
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
	files := make(map[*load.Asset]*placedFile, len(assets))
	for _, a := range assets {
		if a.Kind == load.Picture {
			files[a] = g.placedFile(a, version(a))
			l.Files = append(l.Files, files[a])
		} else if referred[a.Path] {
			l.Fixed[a.Path] = true
		}
	}
	for _, p := range g.pictures {
		l.Pinned = max(l.Pinned, p.Pinned)
		if p.sheet == nil {
			l.Sprites[p.owner] = append(l.Sprites[p.owner], p.sprite)
		}
		if file := files[p.file]; file != nil {
			file.Pinned, file.Crowded = max(file.Pinned, p.Pinned), file.Crowded || p.Crowded
		}
	}
	return l
}

func (g *graphics) placedFile(a *load.Asset, version string) *placedFile {
	bare := *a.Picture
	bare.Frames = nil
	file := &placedFile{Path: a.Path, Relative: a.Relative, Stem: a.Stem, Version: version, Refers: a.Refers, Picture: &bare, Owner: g.ownerOf(a)}
	for _, frame := range a.Picture.Frames {
		bare.Frames = append(bare.Frames, asset.Frame{Image: &asset.Image{Width: frame.Image.Width, Height: frame.Image.Height}, Duration: frame.Duration})
		file.Sprites = append(file.Sprites, g.sprites[frame.Image])
	}
	return file
}

// colorCount returns the sum of the colours in each census.
func (p *paints) colorCount() (count int) {
	for _, censuses := range p.Censuses {
		for _, census := range censuses {
			count += len(census.Colors)
		}
	}
	return count
}
