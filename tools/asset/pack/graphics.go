package pack

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"unsafe"

	"vole/cart/level"
	"vole/gfx"
	"vole/machine"
	"vole/tools/asset"
	"vole/tools/asset/colors"
	"vole/tools/asset/load"
)

// graphics is the graphics chip, being filled.
type graphics struct {
	thrift
	machine *machine.Machine
	screen  *gfx.Canvas
	notes   []Note

	ramps      []gfx.Color // those that the cart's code names
	colors     *colors.Assignment
	requests   []request
	sprites    map[*asset.Image]gfx.Sprite
	worlds     []*world
	slots      []*slot
	renumbered bool // the tilesets are no longer runs of tiles
	flags      [8]string
	flagTiles  [256]gfx.Tile // with no picture, by their flags
	frames     *ledger
	frameCount int

	// What the generated package names.
	animations map[*load.Asset][]gfx.Animation // all the frames, then each clip
	levels     map[*load.Asset][]*level.Info
	fonts      map[*load.Asset]gfx.Font
}

// thrift is what may be given up for maps to fit.
type thrift struct {
	dropSpare bool // tiles that no map shows
	hardEdges bool // tiles' own partial alpha isn't blended with what lies beneath
}

// A request is an image that needs a sprite.
type request struct {
	file  *load.Asset
	image *asset.Image
	spare bool
	tile  bool // maps share these, and a clear one needs no pixels
}

// packGraphics fills a machine with the pictures, maps and fonts. The palette may be nil.
func packGraphics(assets []*load.Asset, palette *load.Asset, flags []string, ramps []gfx.Color) (g *graphics, err error) {
	hasMaps := slices.ContainsFunc(assets, func(a *load.Asset) bool { return a.Kind == load.Map })
	for _, thrift := range []thrift{{}, {dropSpare: true}, {dropSpare: true, hardEdges: true}} {
		g = &graphics{
			thrift: thrift, ramps: ramps, machine: machine.New(0), sprites: map[*asset.Image]gfx.Sprite{}, frames: newLedger("the table of animations", "frames", gfx.MaxFrames),
			animations: map[*load.Asset][]gfx.Animation{}, levels: map[*load.Asset][]*level.Info{}, fonts: map[*load.Asset]gfx.Font{},
		}
		g.screen = g.machine.Screen()
		err = g.pack(assets, palette, flags)
		if _, full := errors.AsType[fullError](err); !full || !hasMaps {
			break
		}
	}
	return g, err
}

func (g *graphics) pack(assets []*load.Asset, palette *load.Asset, flags []string) error {
	for _, a := range assets {
		if a.Kind != load.Picture {
			continue
		}
		for _, frame := range a.Picture.Frames {
			g.requests = append(g.requests, request{file: a, image: frame.Image})
		}
	}
	for _, step := range []func() error{
		func() error { return g.planMaps(assets) },
		func() error { return g.assignColors(palette) },
		g.placeSprites,
		func() error { return g.addAnimations(assets) },
		func() error { return g.addMaps(flags) },
		func() error { return g.addFonts(assets) },
	} {
		if err := step(); err != nil {
			return err
		}
	}
	return nil
}

func (g *graphics) note(a *load.Asset, format string, values ...any) {
	if note := (Note{a.Relative, fmt.Sprintf(format, values...)}); !slices.Contains(g.notes, note) {
		g.notes = append(g.notes, note)
	}
}

// try reports the chip's refusal of something in a file.
func try(a *load.Asset, add func()) error {
	if err := gfx.Try(add); err != nil {
		return fmt.Errorf("%s: %w", a.Path, err)
	}
	return nil
}

// BasePalette returns the palette that a cart starts from, and how many of its entries art
// can't take. The asset is the cart's own palette, or nil.
func BasePalette(own *load.Asset) (palette gfx.Palette, reserved int, err error) {
	palette = gfx.DefaultPalette()
	if own == nil {
		return palette, gfx.NamedColors, nil
	}
	if len(own.Palette) > len(palette) {
		return palette, 0, fmt.Errorf(`%s: it has %d colours, and the console has %d; shorten it, or set palette = "default" in cart.toml`, own.Path, len(own.Palette), len(palette))
	}
	return palette, copy(palette[:], own.Palette), nil
}

func (g *graphics) assignColors(own *load.Asset) error {
	palette, reserved, err := BasePalette(own)
	if err != nil {
		return err
	}
	type group struct {
		file  *load.Asset
		spare bool
	}
	var sources []colors.Source
	places, seen := map[group]int{}, map[*asset.Image]bool{}
	for _, r := range g.requests {
		if w, h := r.image.Width, r.image.Height; max(w, h) > gfx.SpriteRAMSide {
			return fullError(fmt.Sprintf("%s: a picture of %d×%d is larger than sprite RAM, which is %d×%[4]d; scale it down, or cut it up with frame in cart.toml", r.file.Path, w, h, gfx.SpriteRAMSide))
		}
		place, known := places[group{r.file, r.spare}]
		if !known {
			place, places[group{r.file, r.spare}] = len(sources), len(sources)
			sources = append(sources, colors.Source{File: r.file.Relative, Spare: r.spare})
		}
		if !seen[r.image] || !r.spare {
			sources[place].Images, seen[r.image] = append(sources[place].Images, r.image), true
		}
	}
	g.colors = colors.Assign(palette, reserved, sources, g.ramps...)
	g.machine.Hardware().Graphics.Palette = g.colors.Palette
	for _, note := range g.colors.Notes {
		g.notes = append(g.notes, Note(note))
	}
	if own != nil {
		g.note(own, "it is the cart's palette, as colours 0 to %d", reserved-1)
		for _, ramp := range g.ramps {
			if int(ramp) < reserved {
				g.note(own, "it replaces colours of gfx.%s, which the code names", rampNames()[(ramp-gfx.RampGray)/gfx.RampLength])
			}
		}
	}
	return nil
}

// placeSprites puts each image in sprite RAM. Equal frames of a file share their pixels, as do all equal tiles.
func (g *graphics) placeSprites() error {
	type content struct {
		owner  *load.Asset
		width  int
		keyed  bool
		key    gfx.Color
		pixels string
	}
	type sprite struct {
		colors.Indexed
		images []*asset.Image
	}
	ram := newLedger("sprite RAM", "pixels", gfx.SpriteRAMSide*gfx.SpriteRAMSide)
	var sprites []*sprite
	same := map[content]*sprite{}
	for _, r := range g.requests {
		if _, done := g.sprites[r.image]; done {
			continue
		}
		g.sprites[r.image] = 0
		if r.tile && !slices.ContainsFunc(r.image.Pixels, asset.Color.Shows) {
			continue
		}
		indexed := g.colors.Indexed(r.image)
		if indexed.Crowded {
			g.note(r.file, colors.CrowdedNote)
		}
		key := content{r.file, indexed.Width, indexed.Keyed, indexed.Key, unsafe.String((*byte)(unsafe.SliceData(indexed.Pixels)), len(indexed.Pixels))}
		if r.file.Kind == load.Map {
			key.owner = nil
		}
		if same[key] == nil {
			same[key] = &sprite{Indexed: indexed}
			sprites = append(sprites, same[key])
			ram.wants[r.file] += len(indexed.Pixels)
		}
		same[key].images = append(same[key].images, r.image)
	}
	if err := ram.check(); err != nil {
		return err
	}
	slices.SortStableFunc(sprites, func(a, b *sprite) int { return cmp.Or(b.Height-a.Height, b.Width-a.Width) })
	for _, s := range sprites {
		var handle gfx.Sprite
		if gfx.Try(func() { handle = g.screen.NewSprite(s.Width, s.Height, s.Pixels) }) != nil {
			return ram.full(fmt.Sprintf(", but their shapes leave no room for one of %d×%d", s.Width, s.Height))
		}
		if s.Keyed {
			handle = handle.Keyed(s.Key)
		}
		for _, image := range s.images {
			g.sprites[image] = handle
		}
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
	if g.frameCount += len(frames); g.frameCount > gfx.MaxFrames {
		return 0, nil
	}
	durations, steps := make([]asset.Duration, len(frames)), make([]gfx.Frame, len(frames))
	for i, frame := range frames {
		durations[i] = frame.Duration
	}
	for i, ticks := range asset.Ticks(durations) {
		steps[i] = gfx.Frame{Sprite: g.sprites[frames[i].Image], Ticks: ticks}
	}
	err = try(a, func() { animation = g.screen.NewAnimation(steps...) })
	return animation, err
}

func (g *graphics) addFonts(assets []*load.Asset) error {
	glyphs, ram := newLedger("the table of glyphs", "glyphs", gfx.MaxGlyphs), newLedger("glyph RAM", "bytes", gfx.GlyphRAMBytes)
	fonts := slices.DeleteFunc(slices.Clone(assets), func(a *load.Asset) bool { return a.Kind != load.Font })
	for _, a := range fonts {
		glyphs.wants[a] = len(a.Font.Glyphs)
		for _, glyph := range a.Font.Glyphs {
			ram.wants[a] += glyph.Bounds.Dx() * ((glyph.Bounds.Dy() + 7) / 8)
		}
	}
	if err := cmp.Or(glyphs.check(), ram.check()); err != nil {
		return errors.New(err.Error() + "\nTake fewer with characters, or a smaller size, in cart.toml.")
	}
	for _, a := range fonts {
		if err := try(a, func() { g.fonts[a] = g.screen.NewFont(fontSpec(a.Font)) }); err != nil {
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
