package asset

import (
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"slices"

	"vole/gfx"
)

// Baked returns the world with what the chip can't show redrawn, so that its
// layers have no stamps and no tint. Tiles that are stacked, off the grid, tinted
// or in a translucent layer are painted into new tiles, the translucent ones
// over what lies beneath, down to the level's background colour. With blendEdges, so are tiles that have partial alpha
// of their own. Other cells keep their numbers.
func (w *World) Baked(blendEdges bool) (*World, error) {
	out := *w
	out.Tiles, out.Notes, out.Levels = slices.Clone(w.Tiles), slices.Clone(w.Notes), nil
	b := baker{World: &out, painted: map[string]int{}, reach: map[*Layer]int{}, blendEdges: blendEdges, alphas: make([]alpha, len(w.Tiles))}
	for _, original := range w.Levels {
		if len(original.Layers) > maxLayers {
			return nil, fmt.Errorf("it has %d layers, and Vole reads up to %d; merge some", len(original.Layers), maxLayers)
		}
		level := *original
		level.Layers = nil
		for _, original := range original.Layers {
			layer := *original
			b.background = level.Background
			if err := b.bakeLayer(&layer, level.Layers); err != nil {
				return nil, fmt.Errorf("layer %q: %w", layer.Name, err)
			}
			level.Layers = append(level.Layers, &layer)
		}
		out.Levels = append(out.Levels, &level)
	}
	return &out, nil
}

type baker struct {
	*World
	blendEdges bool
	alphas     []alpha        // by tile, for those that the file has
	painted    map[string]int // new tiles, by their pixels
	reach      map[*Layer]int // how far a layer's tiles stick out of their cells
	pixelKey   []byte         // reused for each look-up in painted
	pieces     int
	background Color // shows behind the layer being baked and its backdrop, or is 0
}

// alpha says what a tile's pixels have. Only those that lie over another layer are looked at.
type alpha uint8

const (
	unexamined alpha = iota
	clearOrSolid
	partial
)

func (b *baker) isTranslucent(tile int) bool {
	if b.alphas[tile] == unexamined {
		b.alphas[tile] = clearOrSolid
		if slices.ContainsFunc(b.Tiles[tile].Image.Pixels, Color.Translucent) {
			b.alphas[tile] = partial
		}
	}
	return b.alphas[tile] == partial
}

// maxLayers is the most in one level, each of which is compared with all that are beneath it.
const maxLayers = 4096

// maxPieces bounds the work of baking a file: 8 tiles in each cell of map RAM.
const maxPieces = 4 << 20

var errTooMany = errors.New("it has too many overlapping or tinted tiles to redraw; split the map")

// A piece is a tile, where it lies from the corner of a cell that it covers.
type piece struct {
	cell Cell
	x, y int32
	tint Color
}

// overhang returns how far the tiles of a layer stick out of their cells.
func (b *baker) overhang(layer *Layer) int {
	reach, known := b.reach[layer]
	if known {
		return reach
	}
	for i, cell := range layer.Cells {
		if cell != 0 {
			own, place := layer.cellRectangle(i), b.Place(layer, i)
			reach = max(reach, own.Min.X-place.Min.X, own.Min.Y-place.Min.Y, place.Max.X-own.Max.X, place.Max.Y-own.Max.Y)
		}
	}
	b.reach[layer] = reach
	return reach
}

func (b *baker) bakeLayer(layer *Layer, beneath []*Layer) error {
	if layer.Cells == nil {
		return nil
	}
	beneath = slices.DeleteFunc(slices.Clone(beneath), func(l *Layer) bool { return layer.Hidden || l.Hidden || l.Cells == nil && l.Image == nil })
	shown := len(beneath)
	beneath = slices.DeleteFunc(beneath, func(l *Layer) bool {
		return l.Cells == nil || l.ParallaxX != layer.ParallaxX || l.ParallaxY != layer.ParallaxY
	})
	if len(beneath) < shown || b.background < Opaque || layer.Tint >= Opaque && len(layer.Stamps) == 0 {
		b.background = 0
	}
	if layer.Hidden {
		layer.Tint = Untinted
	}
	blends := func(cell Cell) bool {
		return len(beneath) > 0 && b.blendEdges && cell != 0 && b.isTranslucent(cell.Tile())
	}
	if layer.Tint == Untinted && len(layer.Stamps) == 0 && !slices.ContainsFunc(layer.Cells, blends) && (layer.Order == 0 || b.overhang(layer) == 0) {
		return nil
	}
	delete(b.reach, layer)
	layer.Cells = slices.Clone(layer.Cells)
	if layer.Layout != gfx.Orthogonal {
		return b.bakeSlanted(layer, beneath, blends)
	}
	stacks, err := b.stack(layer)
	if err != nil {
		return err
	}
	baked := map[string]int{}
	var key []byte
	for i, stack := range stacks {
		cell := layer.Cells[i]
		var backdrop []piece
		if slices.ContainsFunc(stack, func(p piece) bool { return p.tint < Opaque || blends(p.cell) }) {
			backdrop = b.cover(beneath, layer.cellRectangle(i).Add(image.Pt(layer.X, layer.Y)))
		}
		if b.pieces > maxPieces {
			return errTooMany
		}
		if len(stack) == 0 && cell == 0 {
			continue
		}
		if len(stack) == 1 && stack[0] == (piece{cell: cell, tint: Untinted}) && len(backdrop) == 0 && b.Place(layer, i) == layer.cellRectangle(i) {
			continue
		}
		key = appendPieces(appendPieces(binary.AppendUvarint(key[:0], uint64(cell)), stack), backdrop)
		number, known := baked[string(key)]
		if !known {
			if number, err = b.newTile(layer, cell.Tile(), stack, backdrop); err != nil {
				return err
			}
			baked[string(key)] = number
		}
		layer.Cells[i] = NewCell(number, 0)
	}
	layer.Stamps, layer.Tint = nil, Untinted
	return nil
}

func appendPieces(key []byte, pieces []piece) []byte {
	key = binary.AppendUvarint(key, uint64(len(pieces)))
	for _, p := range pieces {
		for _, field := range [...]uint32{uint32(p.cell), uint32(p.x), uint32(p.y), uint32(p.tint)} {
			key = binary.LittleEndian.AppendUint32(key, field)
		}
	}
	return key
}

// bakeSlanted redraws the tiles of a layer of diamonds or hexagons that need it, each whole:
// the rectangles of such cells overlap, so nothing can be cut along them.
func (b *baker) bakeSlanted(layer *Layer, beneath []*Layer, blends func(Cell) bool) error {
	baked := map[string]int{}
	var key []byte
	for i, cell := range layer.Cells {
		if cell == 0 || layer.Tint == Untinted && !blends(cell) {
			continue
		}
		place := b.Place(layer, i)
		var backdrop []piece
		if layer.Tint < Opaque || blends(cell) {
			backdrop = b.cover(beneath, place.Add(image.Pt(layer.X, layer.Y)))
		}
		if b.pieces > maxPieces {
			return errTooMany
		}
		key = appendPieces(binary.AppendUvarint(key[:0], uint64(cell)), backdrop)
		if baked[string(key)] == 0 {
			whole := &Layer{Layer: layer.Layer, TileWidth: place.Dx(), TileHeight: place.Dy()}
			number, err := b.newTile(whole, cell.Tile(), []piece{{cell: cell, tint: layer.Tint}}, backdrop)
			if err != nil {
				return err
			}
			baked[string(key)], b.Tiles[number].Offset = number, b.Tiles[cell.Tile()].Offset
		}
		layer.Cells[i] = NewCell(baked[string(key)], 0)
	}
	layer.Tint = Untinted
	return nil
}

// stack returns the pieces that cover each cell, from the back.
func (b *baker) stack(layer *Layer) ([][]piece, error) {
	b.pieces += len(layer.Cells)
	if b.pieces > maxPieces {
		return nil, errTooMany
	}
	stacks := make([][]piece, len(layer.Cells))
	add := func(cell Cell, at image.Point, tint Color) {
		for i := range layer.Touched(image.Rectangle{Min: at, Max: at.Add(b.size(cell))}) {
			b.pieces++
			if b.pieces > maxPieces {
				return
			}
			from := at.Sub(layer.cellRectangle(i).Min)
			stacks[i] = append(stacks[i], piece{cell, int32(from.X), int32(from.Y), tint})
		}
	}
	_, start, stepX, stepY := layer.Order.Walk(layer.Columns, layer.Rows)
	for n := range layer.Cells {
		i := start + n%layer.Columns*stepX + n/layer.Columns*stepY
		if cell := layer.Cells[i]; cell != 0 {
			add(cell, b.Place(layer, i).Min, layer.Tint)
		}
	}
	for _, stamp := range layer.Stamps {
		add(stamp.Cell, stamp.At, layer.Tint.Times(RGBA(255, 255, 255, stamp.Alpha)))
	}
	return stacks, nil
}

// cover returns the pieces of baked layers that lie in a rectangle of the level.
func (b *baker) cover(layers []*Layer, area image.Rectangle) []piece {
	var pieces []piece
	for _, layer := range layers {
		own := area.Sub(image.Pt(layer.X, layer.Y))
		for i := range layer.Touched(own.Inset(-b.overhang(layer))) {
			b.pieces++
			if layer.Cells[i] != 0 && b.Place(layer, i).Overlaps(own) {
				from := b.Place(layer, i).Min.Sub(own.Min)
				pieces = append(pieces, piece{layer.Cells[i], int32(from.X), int32(from.Y), Untinted})
			}
		}
	}
	return pieces
}

// newTile paints a stack. If some of it is animated, the first such tile sets the pace.
func (b *baker) newTile(layer *Layer, base int, stack, backdrop []piece) (int, error) {
	var pace []TileFrame
	for _, p := range slices.Concat(stack, backdrop) {
		if frames := b.Tiles[p.cell.Tile()].Frames; pace == nil {
			pace = frames
		} else if frames != nil && !slices.EqualFunc(frames, pace, func(x, y TileFrame) bool { return x.Duration == y.Duration }) {
			b.Notes.Add("layer %q blends or overlaps animated tiles of different timing, which now share one", layer.Name)
		}
	}
	if pace == nil {
		return b.paint(layer, base, stack, backdrop, 0)
	}
	var frames []TileFrame
	var time Duration
	for _, step := range pace {
		number, err := b.paint(layer, base, stack, backdrop, time)
		if err != nil {
			return 0, err
		}
		frames, time = append(frames, TileFrame{number, step.Duration}), time+step.Duration
	}
	b.Tiles = append(b.Tiles, Tile{Image: b.Tiles[frames[0].Tile].Image, Base: base, Frames: frames})
	return len(b.Tiles) - 1, nil
}

func (b *baker) paint(layer *Layer, base int, stack, backdrop []piece, time Duration) (int, error) {
	draw := func(background Color, pieces []piece) *Image {
		canvas := &Image{Width: layer.TileWidth, Height: layer.TileHeight, Pixels: slices.Repeat([]Color{background}, layer.TileWidth*layer.TileHeight)}
		for _, p := range pieces {
			canvas.Draw(b.Tiles[b.FrameAt(p.cell.Tile(), time)].Image, image.Pt(int(p.x), int(p.y)), p.cell.Flip(), p.tint)
		}
		return canvas
	}
	top := draw(0, stack)
	whole := top // unless something shows through it
	if (len(backdrop) > 0 || b.background != 0) && slices.ContainsFunc(top.Pixels, Color.Translucent) {
		whole = draw(b.background, slices.Concat(backdrop, stack))
	}
	key := binary.AppendUvarint(binary.AppendUvarint(b.pixelKey[:0], uint64(base)), uint64(top.Width))
	for i, c := range top.Pixels {
		if c.Translucent() {
			top.Pixels[i] = whole.Pixels[i]
		}
		key = binary.LittleEndian.AppendUint32(key, uint32(top.Pixels[i]))
	}
	key = append(key, top.Indices...)
	b.pixelKey = key
	number, known := b.painted[string(key)]
	if !known {
		if err := b.CountPixels(top.Width, top.Height); err != nil {
			return 0, err
		}
		number, b.painted[string(key)] = len(b.Tiles), len(b.Tiles)
		b.Tiles = append(b.Tiles, Tile{Image: top, Base: base})
	}
	return number, nil
}

// FrameAt returns the tile that a tile shows at a time.
func (w *World) FrameAt(tile int, time Duration) int {
	var length Duration
	for _, frame := range w.Tiles[tile].Frames {
		length += frame.Duration
	}
	time %= max(length, 1)
	for _, frame := range w.Tiles[tile].Frames {
		time -= frame.Duration
		if time < 0 {
			return frame.Tile
		}
	}
	return tile
}
