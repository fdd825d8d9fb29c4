package pack

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"vole/cart/level"
	"vole/gfx"
	"vole/machine/rom"
	"vole/tools/asset"
	"vole/tools/asset/load"
)

// graphics is the ROM's pictures, maps and fonts, being packed.
type graphics struct {
	thrift
	artRules
	rom    *rom.ROM
	screen *gfx.Canvas // reads that ROM
	notes  []Note
	names  []rom.Name // for saves, of what the generated package doesn't name

	requests    []request
	imageOwners map[*asset.Image]string // whose palette each is in
	paints      *paints
	pictures    []*picture
	sprites     map[*asset.Image]gfx.Sprite
	worlds      []*world
	slots       []*slot
	tilesets    [][]*slot // those that differ
	twins       bool      // two tilesets are equal, though cut from different places
	renumbered  bool      // the tilesets are no longer runs of tiles
	flags       [8]string
	flagTiles   [256]gfx.Tile // with no picture, by their flags
	frames      *ledger
	frameCount  int

	// What the generated package names.
	animations map[*load.Asset][]gfx.Animation // all the frames, then each clip
	levels     map[*load.Asset][]*level.Info
	fonts      map[*load.Asset]gfx.Font
}

// artRules are what a cart says about all its art. The zero value is the defaults.
type artRules struct {
	palette   *load.Asset // the cart's own, or nil
	ramps     []gfx.Color // those that its code names
	flagNames []string
	// paletteOwner is [load.Folder.PaletteOwner], or nil.
	paletteOwner func(relative string) string
	// carried are the pictures whose pixels are in the last build's ROM, and not in their images.
	carried carriedFiles
}

// thrift is what may be given up for the maps' tiles to fit.
type thrift struct {
	dropSpare bool // tiles that no map shows
	hardEdges bool // tiles' own partial alpha isn't blended with what lies beneath
}

// A tooManyTiles is an error that more thrift may avoid.
type tooManyTiles struct{ error }

// A request is an image that needs a sprite.
type request struct {
	file  *load.Asset
	image *asset.Image
	spare bool
	tile  bool // maps share these, and a clear one needs no pixels
	// former is where the last build's ROM has the pixels, if the image's file is carried over.
	former gfx.Sprite
}

// packGraphics makes a ROM of the pictures, maps and fonts.
func packGraphics(assets []*load.Asset, rules artRules) (g *graphics, err error) {
	for _, thrift := range []thrift{{}, {dropSpare: true}, {dropSpare: true, hardEdges: true}} {
		g = &graphics{
			thrift: thrift, artRules: rules, rom: new(rom.ROM), screen: new(gfx.Chip).PowerOn().Canvas(),
			sprites: map[*asset.Image]gfx.Sprite{}, imageOwners: map[*asset.Image]string{},
			animations: map[*load.Asset][]gfx.Animation{}, levels: map[*load.Asset][]*level.Info{}, fonts: map[*load.Asset]gfx.Font{},
		}
		g.screen.ReadROM(g.rom)
		g.frames = newLedger("the ROM's animations", "frames", g.screen.ROMUsage().Frames.Capacity)
		err = g.pack(assets)
		if _, retry := errors.AsType[tooManyTiles](err); !retry {
			break
		}
	}
	return g, err
}

// planPictures asks for a sprite for each frame of the pictures.
func (g *graphics) planPictures(assets []*load.Asset) {
	for _, a := range assets {
		if a.Kind != load.Picture {
			continue
		}
		owner := g.ownerOf(a)
		for i, frame := range a.Picture.Frames {
			g.want(frame.Image, owner)
			r := request{file: a, image: frame.Image}
			if c := g.carried[a]; c != nil {
				r.former = c.picture.Sprites[i]
			}
			g.requests = append(g.requests, r)
		}
	}
}

func (g *graphics) pack(assets []*load.Asset) error {
	g.planPictures(assets)
	for _, step := range []func() error{
		func() error { return g.planMaps(assets) },
		g.checkSizes,
		g.assignColors,
		g.checkCarried,
		g.placeSprites,
		func() error { return g.addAnimations(assets) },
		g.addMaps,
		func() error { return g.addFonts(assets) },
	} {
		if err := step(); err != nil {
			return err
		}
	}
	g.screen.UsePalette(g.paints.of("").Palette)
	g.screen.BurnTilesAndPalette()
	return nil
}

func (g *graphics) note(a *load.Asset, format string, values ...any) {
	if note := (Note{a.Relative, fmt.Sprintf(format, values...)}); !slices.Contains(g.notes, note) {
		g.notes = append(g.notes, note)
	}
}

// name lets a save hold a handle by a name.
func (g *graphics) name(kind rom.Kind, text string, handle uint64) {
	g.names = append(g.names, rom.Name{Kind: kind, Text: text, Handle: handle})
}

// try reports the chip's refusal of something in a file.
func try(a *load.Asset, add func()) error {
	if err := gfx.Try(add); err != nil {
		return fmt.Errorf("%s: %w", a.Path, err)
	}
	return nil
}

func (g *graphics) addAnimations(assets []*load.Asset) error {
	for _, a := range assets {
		if a.Kind != load.Picture {
			continue
		}
		all := asset.Clip{Once: a.Picture.Once}
		if isAnimation(a.Picture) {
			for i := range a.Picture.Frames {
				all.Frames = append(all.Frames, i)
				g.name(rom.Sprite, fmt.Sprint(a.Stem, "#", i), uint64(g.sprites[a.Picture.Frames[i].Image]))
			}
		}
		for _, clip := range append([]asset.Clip{all}, a.Picture.Clips...) {
			var frames []asset.Frame
			for _, i := range clip.Frames {
				frames = append(frames, asset.Frame{Image: a.Picture.Frames[i].Image, Duration: cmp.Or(clip.Each, a.Picture.Frames[i].Duration)})
			}
			animation, err := g.addAnimation(a, frames)
			if err != nil {
				return err
			}
			if clip.Once {
				animation = animation.Once()
			}
			g.animations[a] = append(g.animations[a], animation)
		}
	}
	return nil
}

func isAnimation(p *asset.Picture) bool { return len(p.Frames) > 1 || p.Sheet }

// addAnimation only counts the frames once the table is full, so that addMaps can name its largest users.
func (g *graphics) addAnimation(a *load.Asset, frames []asset.Frame) (animation gfx.Animation, err error) {
	if len(frames) == 0 {
		return 0, nil
	}
	g.frames.wants[a] += len(frames)
	g.frameCount += len(frames)
	if g.frameCount > g.frames.capacity {
		return 0, nil
	}
	durations, steps := make([]asset.Duration, len(frames)), make([]gfx.Frame, len(frames))
	for i, frame := range frames {
		durations[i] = frame.Duration
	}
	for i, ticks := range asset.Ticks(durations) {
		steps[i] = gfx.Frame{Sprite: g.sprites[frames[i].Image], Ticks: ticks}
	}
	err = try(a, func() { animation = g.screen.BurnAnimation(steps...) })
	return animation, err
}

func (g *graphics) addFonts(assets []*load.Asset) error {
	for _, a := range assets {
		if a.Kind != load.Font {
			continue
		}
		if err := try(a, func() { g.fonts[a] = g.screen.BurnFont(fontSpec(a.Font)) }); err != nil {
			return err
		}
	}
	return nil
}

func fontSpec(font *asset.Font) gfx.FontSpec {
	spec := gfx.FontSpec{LineHeight: font.Ascent + font.Descent, Ascent: font.Ascent}
	for _, glyph := range font.Glyphs {
		pix := make([]uint8, len(glyph.Ink))
		for i, ink := range glyph.Ink {
			if ink {
				pix[i] = 1
			}
		}
		box := glyph.Bounds
		spec.Glyphs = append(spec.Glyphs, gfx.Glyph{Rune: glyph.Rune, Advance: max(glyph.Advance, 0), X: box.Min.X, Y: font.Ascent + box.Min.Y, W: box.Dx(), H: box.Dy(), Pix: pix})
	}
	return spec
}
