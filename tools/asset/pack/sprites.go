package pack

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"slices"
	"strconv"
	"unsafe"

	"vole/gfx"
	"vole/machine/rom"
	"vole/tools/asset"
	"vole/tools/asset/colors"
	"vole/tools/asset/load"
)

// A picture is the pixels of one or more equal images: the equal frames of a
// file, or equal tiles of any maps. Different files never share one, since a game
// may draw on the sprite of either.
type picture struct {
	colors.Indexed
	file   *load.Asset // the first to have it
	owner  string      // of its palette
	images []*asset.Image
	// A tile is stored only once, if it is in a picture that is an asset too.
	sheet  *picture
	corner image.Point
	sprite gfx.Sprite
	former gfx.Sprite // see [request]; with one, the picture has no Pixels
}

// content is what equal pictures have in common.
type content struct {
	width  int
	keyed  bool
	key    gfx.Color
	pixels string
}

func contentOf(m *colors.Indexed) content {
	return content{m.Width, m.Keyed, m.Key, unsafe.String((*byte)(unsafe.SliceData(m.Pixels)), len(m.Pixels))}
}

// keyed gives a sprite an image's transparent colour, if it has one.
func keyed(sprite gfx.Sprite, m *colors.Indexed) gfx.Sprite {
	if m.Keyed {
		return sprite.Keyed(m.Key)
	}
	return sprite
}

// paint writes an image's pixels to its place in a ROM.
func paint(r *rom.ROM, sprite gfx.Sprite, m *colors.Indexed) {
	for y := range m.Height {
		copy(sprite.Row(r, y), rom.Bytes(m.Pixels[y*m.Width:][:m.Width]))
	}
}

func (g *graphics) checkSizes() error {
	var problems []error
	refused := map[*load.Asset]bool{}
	for _, r := range g.requests {
		if w, h := r.image.Width, r.image.Height; max(w, h) > gfx.MaxSpriteSide && !refused[r.file] {
			refused[r.file] = true
			problems = append(problems, fmt.Errorf("%s: a picture of %d×%d is too large, as a side can be %d pixels; scale it down, or cut it up with frame in cart.toml", r.file.Path, w, h, gfx.MaxSpriteSide))
		}
	}
	return errors.Join(problems...)
}

// placeSprites puts each image in the ROM.
func (g *graphics) placeSprites() error {
	g.findPictures()
	g.findSheets()
	stored := slices.DeleteFunc(slices.Clone(g.pictures), func(p *picture) bool { return p.sheet != nil })
	room := newLedger("the ROM's pictures", "pixels", g.screen.ROMUsage().SpritePixels.Capacity)
	sizes := make([]gfx.Point, len(stored))
	for i, p := range stored {
		sizes[i] = gfx.Point{X: p.Width, Y: p.Height}
		room.wants[p.file] += p.Width * p.Height
	}
	if err := room.check(); err != nil {
		return err
	}
	if gfx.Try(func() {
		g.screen.BurnSprites(sizes, func(i int, opaque gfx.Sprite) gfx.Sprite {
			stored[i].sprite = keyed(opaque, &stored[i].Indexed)
			return stored[i].sprite
		})
	}) != nil {
		return room.full(", but their shapes leave too much of it unused")
	}
	inParallel(stored, func(p *picture) bool {
		if c := g.carried[p.file]; c != nil {
			copySprite(g.rom, p.sprite, c.last.rom(), p.former, c.moves)
		} else {
			paint(g.rom, p.sprite, &p.Indexed)
		}
		return true
	})
	g.giveSprites()
	g.nameAsInFormatOne()
	return nil
}

// giveSprites gives each image its sprite, once the pictures that are stored have theirs.
func (g *graphics) giveSprites() {
	for _, p := range g.pictures {
		if p.sheet != nil {
			p.sprite = p.sheet.sprite.Part(p.corner.X, p.corner.Y, p.Width, p.Height)
		}
		for _, image := range p.images {
			g.sprites[image] = p.sprite
		}
	}
}

func (g *graphics) findPictures() {
	var wanted []request
	seen := map[*asset.Image]bool{}
	for _, r := range g.requests {
		if !seen[r.image] && (!r.tile || slices.ContainsFunc(r.image.Pixels, asset.Color.Shows)) {
			wanted = append(wanted, r)
		}
		seen[r.image] = true
	}
	type identity struct {
		file   *load.Asset // nil for a map
		owner  string
		former gfx.Sprite
		content
	}
	same := map[identity]*picture{}
	for i, indexed := range inParallel(wanted, g.indexed) {
		r := wanted[i]
		if indexed.Crowded {
			g.note(r.file, colors.CrowdedNote)
		}
		id := identity{r.file, g.imageOwners[r.image], r.former, contentOf(&indexed)}
		if r.file.Kind == load.Map {
			id.file = nil
		}
		p := same[id]
		if p == nil {
			p = &picture{Indexed: indexed, file: r.file, owner: id.owner, former: r.former}
			same[id], g.pictures = p, append(g.pictures, p)
		}
		p.images = append(p.images, r.image)
	}
}

func (g *graphics) indexed(r request) colors.Indexed {
	if c := g.carried[r.file]; c != nil {
		key, keyed := r.former.Key()
		return colors.Indexed{Width: r.image.Width, Height: r.image.Height, Keyed: keyed, Key: key, Pinned: c.picture.Pinned}
	}
	return g.paints.of(g.imageOwners[r.image]).Indexed(r.image)
}

// findSheets looks for each picture of the maps in the files that they refer to,
// where those are assets too: as a whole frame, or at the place that it was cut from.
func (g *graphics) findSheets() {
	referred := map[string]bool{}
	for _, w := range g.worlds {
		for _, path := range w.file.Refers {
			referred[path] = true
		}
	}
	frames := map[content]*picture{}
	sheets := map[string]*picture{}
	for _, p := range g.pictures {
		if p.file.Kind == load.Picture && referred[p.file.Path] {
			frames[contentOf(&p.Indexed)], sheets[p.file.Path] = p, cmp.Or(sheets[p.file.Path], p)
		}
	}
	for _, p := range g.pictures {
		if p.file.Kind != load.Map || len(sheets) == 0 {
			continue
		}
		if frame := frames[contentOf(&p.Indexed)]; frame != nil && frame.owner == p.owner {
			p.sheet = frame
		}
		for _, path := range p.file.Refers {
			if sheet, corner := sheets[path], p.images[0].Origin.Corner; p.sheet == nil && sheet != nil && sheet.has(p, corner) {
				p.sheet, p.corner = sheet, corner
			}
		}
	}
}

// has reports whether another picture looks the same as the part of p at a corner.
func (p *picture) has(part *picture, corner image.Point) bool {
	if p.owner != part.owner || corner.X+part.Width > p.Width || corner.Y+part.Height > p.Height {
		return false
	}
	for i, c := range part.Pixels {
		own := p.Pixels[(corner.Y+i/part.Width)*p.Width+corner.X+i%part.Width]
		isClear, ownIsClear := part.Keyed && c == part.Key, p.Keyed && own == p.Key
		if isClear != ownIsClear || !isClear && c != own {
			return false
		}
	}
	return true
}

// nameAsInFormatOne lets the saves of a .cart of format 1 find their sprites. Its
// pictures were in sprite RAM, the tallest first, so they are put there to see where.
func (g *graphics) nameAsInFormatOne() {
	pixels := 0
	for _, p := range g.pictures {
		pixels += p.Width * p.Height
	}
	if pixels > gfx.SpriteRAMSide*gfx.SpriteRAMSide {
		return
	}
	ram := new(gfx.Chip).PowerOn().Canvas()
	_ = gfx.Try(func() { // if they don't fit, there was no such cart
		for _, p := range slices.SortedStableFunc(slices.Values(g.pictures), func(a, b *picture) int { return cmp.Or(b.Height-a.Height, b.Width-a.Width) }) {
			if old := ram.NewSprite(p.Width, p.Height, nil); p.file.Kind == load.Picture {
				g.name(rom.FormatOneSprite, strconv.FormatUint(uint64(old), 10), uint64(p.sprite))
			}
		}
	})
}
