package tiled

import (
	"fmt"
	"image"
	"testing"

	"vole/cart/level"
	. "vole/tools/internal/assettest"
)

func TestIsometricObjectsAreWhereTheyShow(t *testing.T) {
	const text = `<map orientation="isometric" width="4" height="3" tilewidth="32" tileheight="16" infinite="%d">
		<tileset firstgid="1" tilewidth="32" tileheight="24"><grid orientation="isometric" width="32" height="16"/><image source="set.png"/>
			<tile id="0"><objectgroup><object width="16" height="16"/></objectgroup></tile></tileset>
		<layer><data encoding="csv"><chunk x="-16" y="0" width="1" height="1">1</chunk></data></layer>
		<objectgroup offsetx="1"><object x="40" y="24"><point/></object><object x="32" y="16" width="32" height="16"/>
			<object><polyline points="0,0 16,0"/></object><object width="16" height="16"><ellipse/></object></objectgroup></map>`
	files := Disk{"set.png": Sketch(Enlarge(Art("rrrr rrrr rrrr"), 8))}
	for infinite := range 2 {
		w := Must(Decode("a.tmx", fmt.Appendf(nil, text, infinite), files, Options{}))
		world, spec := w.Levels[0], w.Levels[0].Layers[0].Spec()
		// The spot is in the middle of column 2, row 1, and the rectangle covers that cell and the next.
		cell, spot, area := spec.Box(2+16*infinite, 1), world.Objects[0], world.Objects[1]
		Equal(t, "spot", image.Pt(spot.X, spot.Y), image.Pt(cell.X+16+1, cell.Y+8))
		Equal(t, "rectangle", fmt.Sprint(area.Shape, area.X-cell.X, area.Y-cell.Y, area.Width, area.Height, area.Points),
			fmt.Sprint(level.Polygon, " 1 0 48 24 [{16 0} {48 16} {32 24} {0 8}]"))
		Equal(t, "line", world.Objects[2].Points[1], level.Point{X: 16, Y: 8})
		Equal(t, "ellipse", image.Pt(world.Objects[3].Width, world.Objects[3].Height), image.Pt(22, 12))
		shape := w.Tiles[1].Shapes[0]
		Equal(t, "a tile's shape", fmt.Sprint(shape.X, shape.Y, shape.Width, shape.Height), "0 8 32 16")
	}
}

func TestHexagonsThatCannotBeAreRefused(t *testing.T) {
	_, err := Decode("a.tmx", []byte(`<map orientation="hexagonal" width="1" height="1" tilewidth="8" tileheight="8" hexsidelength="9"/>`), Disk{}, Options{})
	Refused(t, err, "Tile Side Length")
}
