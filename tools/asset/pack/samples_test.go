package pack

import (
	"image"
	"path/filepath"
	"testing"

	"vole/gfx"
	"vole/tools/asset"
	"vole/tools/asset/load"
	. "vole/tools/internal/assettest"
)

// A preview paints the model, so this is what ties it to the console.
func TestTheChipDrawsSampleMapsAsTheModelDoes(t *testing.T) {
	for _, pattern := range []string{"ldtk/*/*.ldtk", "tiled/derived/*.tmx", "tiled/pyxel/*.tmx", "tiled/go-tiled/*isometric.tmx", "tiled/go-tiled/hex.tmx", "tiled/pytiled/map_tests/hexagonal/*.tmx", "tiled/rs-tiled/*_infinite.tmx", "tiled/pytiled/layer_tests/*/map.tmx"} {
		for _, path := range Must(filepath.Glob(filepath.Join(Samples(t), pattern))) {
			a := Must(load.File(&load.Files{}, path, load.Options{}))
			g := Must(packGraphics([]*load.Asset{a}, artRules{palette: &load.Asset{}}))
			w, want := g.worlds[0], asset.NewImage(gfx.Width, gfx.Height)
			for i, layer := range w.Levels[0].Layers {
				if layer.Hidden || layer.Cells == nil {
					continue
				}
				g.screen.Layer(g.levels[a][0].Layers[i].Layer, 0, 0)
				for at := range layer.Drawn() {
					cell := layer.Cells[at]
					want.Draw(w.Tiles[cell.Tile()].Image, w.Place(layer, at).Min.Add(image.Pt(layer.X, layer.Y)), cell.Flip(), asset.Untinted)
				}
			}
			for i, c := range want.Pixels {
				if got := g.screen.Palette()[g.screen.Pixel(i%gfx.Width, i/gfx.Width)]; c >= asset.Opaque && got != c.RGB() {
					t.Errorf("%s: pixel %d, %d is %v, want %v", path, i%gfx.Width, i/gfx.Width, got, c.RGB())
					break
				}
			}
		}
	}
}
