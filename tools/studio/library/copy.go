package library

import (
	"fmt"
	"image"
	"image/color"
	"math"
	"path"
	"slices"
	"strconv"

	"vole/cart/level"
	"vole/gfx"
	"vole/tools/asset"
	"vole/tools/asset/load"
	"vole/tools/internal/project"
	"vole/tools/studio/history"
	"vole/tools/studio/picture"
	"vole/tools/studio/tilemap"
	"vole/tools/studio/workspace"
	"vole/tools/studio/xmltree"
)

// CopyFormat returns the extension that a copy of the file would have, or "" if there can be none.
func (r *ReadOnly) CopyFormat() string {
	switch a, err := r.Asset(); {
	case err != nil:
	case a.Kind == load.Picture && a.Picture.Entries == nil: // an atlas has its own picture to edit
		return ".png"
	case a.Kind == load.Map && !slanted(a.World):
		return ".tmx"
	}
	return ""
}

// slanted reports whether a map's cells are diamonds or hexagons, which a copy can't have, as it is made as a square map.
func slanted(world *asset.World) bool {
	return slices.ContainsFunc(world.Levels, func(l *asset.Level) bool {
		return slices.ContainsFunc(l.Layers, func(layer *asset.Layer) bool { return layer.Layout != gfx.Orthogonal })
	})
}

// Copy makes a file that the studio can edit, under a name that the user typed,
// and returns its path. A picture's frames become a sheet. Of a map's levels, the one at index is copied.
func (r *ReadOnly) Copy(name string, index int) (string, error) {
	l := r.library
	name, err := l.Path(name, r.CopyFormat(), "")
	if err != nil {
		return "", err
	}
	if r.asset.Kind == load.Map {
		files, err := l.copyLevel(name, r.asset.World, index)
		if err != nil {
			return "", err
		}
		return name, l.Create(files...)
	}
	frames := r.asset.Picture.Frames
	var images []*asset.Image
	for _, frame := range frames {
		images = append(images, frame.Image)
	}
	size := images[0].Bounds().Size()
	columns := max(1, min(len(images), picture.MaxSize/size.X))
	for len(images)%columns != 0 { // or the last row would have empty frames
		columns--
	}
	var needs []*workspace.File
	if len(frames) > 1 {
		needs = append(needs, l.File(project.ConfigFile))
	}
	return name, l.Together(needs, func() error {
		if err := l.Create(workspace.NewFile{Path: name, Data: sheetPNG(images, size, columns)}); err != nil || len(frames) == 1 {
			return err
		}
		return l.SetImport(name, func(entry *project.Import) { describe(entry, r.asset.Picture) })
	})
}

// describe gives a sheet's entry in cart.toml the frames, the times and the animations of a picture.
func describe(entry *project.Import, p *asset.Picture) {
	var times []asset.Duration
	for _, frame := range p.Frames {
		times = append(times, frame.Duration)
	}
	ticks := asset.Ticks(times)
	entry.Frame, entry.Ticks = []int{p.Frames[0].Image.Width, p.Frames[0].Image.Height}, ticks[0]
	if slices.Min(ticks) != slices.Max(ticks) {
		entry.Ticks, entry.FrameTicks = 0, ticks
	}
	for _, clip := range p.Clips {
		entry.Animations[clip.Name] = project.Animation{Frames: clip.Frames, Ticks: int(clip.Each / asset.Tick), Once: clip.Once}
	}
}

// sheetPNG lays out images, some of which can be nil, in cells of a size.
func sheetPNG(images []*asset.Image, size image.Point, columns int) []byte {
	sheet := image.NewNRGBA(image.Rect(0, 0, columns*size.X, (len(images)+columns-1)/columns*size.Y))
	for i, m := range images {
		for at := 0; m != nil && at < len(m.Pixels); at++ {
			r, g, b, a := m.Pixels[at].Channels()
			sheet.SetNRGBA(i%columns*size.X+at%m.Width, i/columns*size.Y+at/m.Width, color.NRGBA{uint8(r), uint8(g), uint8(b), uint8(a)})
		}
	}
	return picture.View(sheet).Snapshot()()
}

// A levelCopy is a level of the shared model on its way to a Tiled map.
type levelCopy struct {
	*Library
	*tilemap.Map
	name  string
	world *asset.World
	files []workspace.NewFile
}

func (l *Library) copyLevel(name string, world *asset.World, index int) ([]workspace.NewFile, error) {
	one := *world
	one.Levels = world.Levels[index : index+1]
	world, err := one.Baked(true)
	if err != nil {
		return nil, err
	}
	source := world.Levels[0]
	tile := image.Pt(16, 16)
	if i := slices.IndexFunc(source.Layers, func(layer *asset.Layer) bool { return layer.Cells != nil }); i >= 0 {
		tile = image.Pt(source.Layers[i].TileWidth, source.Layers[i].TileHeight)
	}
	size := image.Pt(max(1, (source.Width+tile.X-1)/tile.X), max(1, (source.Height+tile.Y-1)/tile.Y))
	for _, layer := range source.Layers {
		if layer.Cells != nil && image.Pt(layer.TileWidth, layer.TileHeight) == tile {
			size = image.Pt(max(size.X, layer.Columns), max(size.Y, layer.Rows))
		}
	}
	c := levelCopy{Library: l, name: name, world: world}
	if c.Map, err = tilemap.Open(tilemap.Blank(size, tile, "none"), new(history.History).NewTrack()); err != nil {
		return nil, err
	}
	for _, n := range c.Root.Elements("") {
		n.Remove()
	}
	if source.Background != 0 {
		c.Root.Set("backgroundcolor", fmt.Sprintf("#%06x", uint32(source.Background)&0xffffff))
	}
	c.properties(c.Root, source.Properties)
	c.tilesets()
	for _, layer := range source.Layers {
		c.layer(layer, source.Objects)
	}
	return append([]workspace.NewFile{{Path: name, Data: c.Snapshot()()}}, c.files...), nil
}

// image adds a picture file beside the map, and has an element name it.
func (c *levelCopy) image(owner *xmltree.Node, images []*asset.Image, columns int) {
	size := images[0].Bounds().Size()
	name := Folder + c.FreeName(fmt.Sprintf("%s-art%d", load.Stem(Short(c.name)), len(c.files)+1), ".png") + ".png"
	c.files = append(c.files, workspace.NewFile{Path: name, Data: sheetPNG(images, size, columns)})
	owner.Add("image", "source", path.Base(name), "width", strconv.Itoa(columns*size.X), "height", strconv.Itoa((len(images)+columns-1)/columns*size.Y))
}

// tilesets gives each run of tiles of one shape a tileset, so that every tile keeps its number.
func (c *levelCopy) tilesets() {
	tiles := c.world.Tiles
	for first := 1; first < len(tiles); first++ {
		model := tiles[first]
		if model.Image == nil {
			continue
		}
		var images []*asset.Image
		for _, tile := range tiles[first:] {
			if tile.Image == nil || tile.Image.Bounds() != model.Image.Bounds() || tile.Offset != model.Offset {
				break
			}
			images = append(images, tile.Image)
		}
		columns := int(math.Ceil(math.Sqrt(float64(len(images)))))
		for len(images)%columns != 0 && first+len(images) < len(tiles) { // a spare cell would take the next tileset's number
			columns++
		}
		n := c.Root.Add("tileset", "firstgid", strconv.Itoa(first), "name", fmt.Sprint("tiles", len(c.files)+1),
			"tilewidth", strconv.Itoa(model.Image.Width), "tileheight", strconv.Itoa(model.Image.Height),
			"tilecount", strconv.Itoa((len(images)+columns-1)/columns*columns), "columns", strconv.Itoa(columns))
		if model.Offset != (image.Point{}) {
			n.Add("tileoffset", "x", strconv.Itoa(model.Offset.X), "y", strconv.Itoa(model.Offset.Y))
		}
		c.image(n, images, columns)
		for id, tile := range tiles[first : first+len(images)] {
			if tile.Base != 0 {
				tile = tiles[tile.Base]
			}
			if tile.Class != "" || len(tile.Properties) > 0 {
				described := n.Add("tile", "id", strconv.Itoa(id))
				tilemap.Object{Node: described}.SetClass(tile.Class)
				c.properties(described, tile.Properties)
			}
		}
		first += len(images) - 1
	}
}

func (c *levelCopy) properties(owner *xmltree.Node, properties level.Properties) {
	for _, p := range properties {
		if p.Items == nil {
			tilemap.SetProperty(owner, c.Document, p.Name, p.Text)
		}
	}
}

func globalID(cell asset.Cell) uint32 {
	id := uint32(cell.Tile())
	for flip, bit := range [...]uint32{asset.FlipX: tilemap.FlipX, asset.FlipY: tilemap.FlipY, asset.FlipDiagonal: tilemap.FlipDiagonal} {
		if cell.Flip()&asset.Flip(flip) != 0 {
			id |= bit
		}
	}
	return id
}

func (c *levelCopy) layer(source *asset.Layer, objects []asset.Object) {
	tile, flat := image.Pt(source.TileWidth, source.TileHeight), source.Image
	if source.Cells != nil && tile != c.TileSize() { // a Tiled map has one grid, so this layer becomes a picture
		flat = asset.NewImage(source.Columns*tile.X, source.Rows*tile.Y)
		for i, cell := range source.Cells {
			if m := c.world.Tiles[cell.Tile()].Image; m != nil {
				flat.Draw(m, image.Pt(i%source.Columns*tile.X, (i/source.Columns+1)*tile.Y-m.Height), cell.Flip(), asset.Untinted)
			}
		}
	}
	kind := tilemap.Objects
	if flat != nil {
		kind = tilemap.Image
	} else if source.Cells != nil {
		kind = tilemap.Tiles
	}
	n := c.AddLayer(kind, source.Name, nil)
	layer := c.Layers()[len(c.Layers())-1]
	layer.SetVisible(!source.Hidden)
	c.properties(n, source.Properties)
	if kind != tilemap.Objects && (source.X != 0 || source.Y != 0) {
		n.SetNumber("offsetx", float64(source.X))
		n.SetNumber("offsety", float64(source.Y))
	}
	if source.ParallaxX != 1 || source.ParallaxY != 1 {
		n.SetNumber("parallaxx", source.ParallaxX)
		n.SetNumber("parallaxy", source.ParallaxY)
	}
	switch kind {
	case tilemap.Image:
		c.image(n, []*asset.Image{flat}, 1)
	case tilemap.Tiles:
		for i, cell := range source.Cells {
			layer.Cells.Row(i / source.Columns)[i%source.Columns] = globalID(cell)
		}
	default:
		for _, o := range objects {
			if o.Layer == source.Name {
				added := c.AddObject(layer, image.Rect(o.X, o.Y, o.X+o.Width, o.Y+o.Height), uint32(o.Tile))
				added.SetName(o.Name)
				added.SetClass(o.Class)
				c.properties(added.Node, o.Properties)
			}
		}
	}
}
