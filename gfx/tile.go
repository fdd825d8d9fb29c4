package gfx

import "vole/gfx/internal/kernel"

// A Tile is what a cell of a map holds: a number from NewTile in its low 13 bits,
// and flips. The zero Tile is an empty cell.
type Tile uint16

// The flips of a Tile, to be or-ed into it. As in Tiled, the diagonal one, which
// swaps x and y, comes first: FlipDiagonal|FlipX is a quarter turn clockwise.
const (
	FlipDiagonal Tile = 1 << (13 + iota)
	FlipY
	FlipX
)

// Unflipped returns the tile without its flips.
func (t Tile) Unflipped() Tile { return t & MaxTiles }

// Flags are eight bits that a game gives meaning to, such as solid or deadly.
type Flags uint8

// Solid is the flag that by custom marks walls.
const Solid Flags = 1

// A TileSpec describes a tile.
type TileSpec struct {
	// Sprite is the picture, which may be empty. Its bottom left corner is the
	// cell's, so a large one grows upward and to the right.
	Sprite Sprite
	// Animation, if it has frames, shows instead of Sprite.
	Animation Animation
	// OffsetX and OffsetY shift the picture and its Box, by up to MaxSpriteSide pixels.
	OffsetX, OffsetY int
	Flags            Flags
	// Box is the part that Move and FlagsIn meet, from the picture's top left
	// corner, or the cell's if there is no picture. It flips with the tile. An
	// empty Box stands for the whole cell, be it a rectangle, a diamond or a hexagon.
	Box Box
}

type tileEntry struct {
	sprite                 Sprite // for an animation, of the size of its largest frames
	animation              Animation
	offsetX, offsetY       int16
	boxX, boxY, boxW, boxH int16
	flags                  Flags
	irregular              uint8 // 1 if it has an animation or an offset
	_                      [6]byte
}

func (spec *TileSpec) entry() tileEntry {
	return tileEntry{
		sprite: spec.Sprite, flags: spec.Flags, offsetX: int16(spec.OffsetX), offsetY: int16(spec.OffsetY),
		boxX: int16(spec.Box.X), boxY: int16(spec.Box.Y), boxW: int16(spec.Box.W), boxH: int16(spec.Box.H),
	}
}

// NewTile makes a tile, for any layer of any map. Tiles are numbered from 1 in
// the order of their making, after those of the assets. It panics
// with an [*Error] if there is no room.
func (s *Canvas) NewTile(spec TileSpec) Tile {
	for _, v := range [...]int{spec.OffsetX, spec.OffsetY, spec.Box.X, spec.Box.Y, spec.Box.W, spec.Box.H} {
		if v < -MaxSpriteSide || v > MaxSpriteSide {
			panic(invalid("a tile's offset and box must be within # pixels, and one is #", MaxSpriteSide, v))
		}
	}
	c := s.Chip()
	entry := spec.entry()
	if spec.Animation.Len() > 0 {
		w, h := 0, 0
		for i := range spec.Animation.Len() {
			frame := s.frameOf(spec.Animation, i).sprite
			w, h = max(w, frame.Width()), max(h, frame.Height())
		}
		entry.sprite, entry.animation = 0, spec.Animation
		if w > 0 && h > 0 {
			entry.sprite = Sprite(kernel.NewSprite(0, MaxSpriteSide, w, h))
		}
	}
	entry.irregular = flag(entry.animation != 0 || spec.OffsetX|spec.OffsetY != 0)
	t := Tile(1 + claim(&c.tileCount, 1, MaxTiles, "tiles"))
	c.tiles[t] = entry
	return t
}

// TileSprite returns a tile's picture at this tick, without its flips.
func (s *Canvas) TileSprite(t Tile) Sprite { return s.tileSprite(t) }

// TileFlags returns a tile's flags.
func (s *Canvas) TileFlags(t Tile) Flags { return s.chip.tiles[t.Unflipped()].flags }

// SetTileFlags sets a tile's flags, wherever it is used.
func (s *Canvas) SetTileFlags(t Tile, flags Flags) {
	if t.Unflipped() != 0 {
		s.chip.tiles[t.Unflipped()].flags = flags
	}
}

func (m *memory) tileSprite(t Tile) Sprite {
	entry := &m.chip.tiles[t.Unflipped()]
	if entry.animation != 0 {
		return m.frameAt(entry.animation, int(m.chip.tick))
	}
	return entry.sprite
}

// pictureBox returns where a w×h picture of the tile t lies, from its cell's top left corner.
func (e *tileEntry) pictureBox(t Tile, w, h, cellHeight int) Box {
	if t&FlipDiagonal != 0 {
		w, h = h, w
	}
	return Box{int(e.offsetX), int(e.offsetY) + cellHeight - h, w, h}
}

// hitBox returns the part of the tile t that collides, from its cell's top left corner.
func (e *tileEntry) hitBox(t Tile, cellWidth, cellHeight int) Box {
	box := Box{int(e.boxX), int(e.boxY), int(e.boxW), int(e.boxH)}
	if box.empty() {
		return Box{0, 0, cellWidth, cellHeight}
	}
	w, h := e.sprite.Size()
	if w == 0 {
		w, h = cellWidth, cellHeight
	}
	picture := e.pictureBox(t, w, h, cellHeight)
	if t&FlipDiagonal != 0 {
		box = Box{box.Y, box.X, box.H, box.W}
	}
	if t&FlipX != 0 {
		box.X = picture.W - box.X - box.W
	}
	if t&FlipY != 0 {
		box.Y = picture.H - box.Y - box.H
	}
	return box.Moved(picture.X, picture.Y)
}

// The map editor shows what the chip collides with through this alias, which go doc passes over.
type hostTileSpec = TileSpec

// HitBox returns the part of the tile that collides, from its cell's top left corner,
// given its flips and the sizes of its picture and its cell.
func (spec *hostTileSpec) HitBox(flips Tile, picture, cell Point) Box {
	entry := spec.entry()
	entry.sprite = Sprite(kernel.NewSprite(0, MaxSpriteSide, picture.X, picture.Y))
	return entry.hitBox(flips, cell.X, cell.Y)
}
