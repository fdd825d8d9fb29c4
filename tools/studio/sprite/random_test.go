package sprite

import (
	"fmt"
	"image"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"vole/tools/asset/aseprite"
	. "vole/tools/internal/assettest"
	"vole/tools/studio/grid"
	"vole/tools/studio/picture"
)

// randomEdit makes any edit. Many are refused.
func (c *cart) randomEdit(random *rand.Rand) error {
	p, frame := c.Picture, func() int { return random.IntN(c.Count()) }
	point := func() image.Point { return image.Pt(random.IntN(p.W), random.IntN(p.H)) }
	animation := Animation{}
	if len(c.Animations) > 0 && random.IntN(3) > 0 {
		animation = c.Animations[random.IntN(len(c.Animations))]
	}
	p.Choose(random.IntN(len(p.Layers())), c.Page(frame()))
	p.Clip = image.Rectangle{}
	swatch := func() uint32 { return append(slices.Clip(p.Swatches()), 0)[random.IntN(max(1, len(p.Swatches())))] }
	switch choice := random.IntN(22); {
	case choice == 0:
		return c.Duplicate(frame())
	case choice == 1:
		return c.Delete(frame())
	case choice == 2:
		return c.Move(frame(), frame())
	case choice == 3:
		return c.Reframe(image.Pt(1+random.IntN(c.Size.X+3), 1+random.IntN(c.Size.Y+3)), image.Pt(random.IntN(5)-2, random.IntN(5)-2))
	case choice == 4:
		return c.AddLayer(p.FreeLayerName())
	case choice == 5 && c.Animated():
		return c.SetTicks([]int{frame()}, 1+random.IntN(20), animation)
	case choice == 6 && !c.Tiles:
		next := List(fmt.Sprint("a", random.Uint32()), []int{frame(), frame(), frame()}[random.IntN(3):], random.IntN(2) == 0)
		next.Ticks = random.IntN(2) * 5
		return c.SetAnimation(animation, next)
	case choice == 7:
		return c.SetAnimation(animation, Animation{})
	case choice == 8 && !c.Tiled:
		return c.Append(frame())
	case choice == 9:
		p.RemoveColor(swatch())
	case choice == 10 && p.Indexed():
		p.SwapColors(swatch(), swatch())
	case choice == 11 && p.Layered():
		return c.MergeDown()
	case choice == 12 && p.Layered():
		return c.DeleteLayer()
	case choice == 13 && p.Layered():
		return p.MoveLayer(random.IntN(len(p.Layers())))
	case choice == 14 && p.Layered() && !p.Layers()[p.Chosen()].Background:
		p.SetLayer(p.Chosen(), func(l *picture.Layer) { l.Hidden, l.Opacity = random.IntN(4) == 0, random.IntN(256) })
	case choice == 15:
		p.Line(point(), point(), 2, grid.Color(p.Blank()))
	case choice == 16:
		return c.Rotate()
	case choice == 17 && c.Picture.Pages().Count() == 1:
		return c.Recut(point().Add(image.Pt(1, 1)), random.IntN(2), random.IntN(2))
	case choice == 18 && c.Animated() && !c.Paged:
		return c.Uncut()
	case choice == 19 && !c.Paged:
		return c.Resize(image.Pt(1+random.IntN(p.W+8), 1+random.IntN(p.H+8)))
	default:
		p.Line(point(), point(), 1, grid.Color(p.Value(picture.Color(random.Uint32())|0xff000000)))
	}
	return nil
}

// checkEdits checks that the game gets what the editor shows after each of some edits, and that undoing them gives the starting bytes.
func checkEdits(t *testing.T, c *cart, seed uint64, steps int) {
	start, random := c.saved(), rand.New(rand.NewPCG(seed, 1))
	for step := range steps {
		if step > 0 {
			_ = c.randomEdit(random)
			c.done(nil)
		}
		if c.export.file != nil && !c.versions().png.Shows(c.Picture, c.Settings.Omit) {
			t.Fatalf("seed %d, step %d: the export has fallen behind", seed, step)
		}
		if got, want := inGame(c.imported()), inGame(c.shown()); got != want {
			t.Fatalf("seed %d, step %d: the game gets\n%.2000s\nand the editor shows\n%.2000s", seed, step, got, want)
		}
	}
	edited := c.saved()
	for c.library.History.CanUndo() {
		Must(c.library.Undo())
	}
	if !maps.Equal(c.saved(), start) {
		t.Fatalf("seed %d: undoing everything gave other bytes", seed)
	}
	for c.library.History.CanRedo() {
		Must(c.library.Redo())
	}
	if !maps.Equal(c.saved(), edited) {
		t.Fatalf("seed %d: redoing everything gave other bytes", seed)
	}
}

// seeds returns some, or with VOLE_LONG set twenty times as many.
func seeds(usual uint64) uint64 {
	if os.Getenv("VOLE_LONG") != "" {
		return 20 * usual
	}
	return usual
}

func TestTheGameGetsWhatTheEditorShows(t *testing.T) {
	rgba := string(picture.View(image.NewNRGBA(image.Rect(0, 0, 7, 7))).Snapshot()())
	for _, files := range []map[string]string{
		{"assets/hero.png": strip(6), "cart.toml": heroSettings},
		{"assets/hero.png": strip(1), "cart.toml": ""},
		{"assets/hero.png": rgba, "cart.toml": "[assets.'hero.png']\nframe = [2, 2]\nmargin = 1\nspacing = 1\n"},
		{"assets/hero.png": strip(6), "cart.toml": strings.Replace(heroSettings, "hero.png", "*.png", 1)},
		{"assets/hero.png": strip(6), "cart.toml": "", "assets/t.tsx": `<tileset tilewidth="2" tileheight="2"><image source="hero.png"/></tileset>`},
	} {
		for seed := range seeds(6) {
			checkEdits(t, newCart(t, "hero.png", files), seed, 40)
		}
	}
}

func TestTheExportOfAnAsepriteFileFollowsEveryEdit(t *testing.T) {
	for seed := range seeds(6) {
		c := hero(t)
		c.done(c.AddLayer("top"))
		Must(c.library.NewMap("cave", image.Pt(2, 2), image.Pt(2, 2), "hero.aseprite"))
		c = newCart(t, "hero.aseprite", c.saved())
		Equal(t, "it is exported", c.Exports(), true)
		checkEdits(t, c, seed, 40)
	}
}

func TestFilesFromAseprite(t *testing.T) {
	paths, _ := filepath.Glob("../../../../shared/samples/aseprite/*/*.aseprite")
	if len(paths) == 0 {
		t.Skip("../shared/samples is absent")
	}
	for _, path := range paths {
		data := Must(os.ReadFile(path))
		t.Run(filepath.Base(path), func(t *testing.T) {
			for seed := range seeds(1) {
				c := newCart(t, "a.aseprite", map[string]string{"assets/a.aseprite": string(data), "cart.toml": ""})
				switch {
				case c.Sprite == nil:
					Equal(t, "it has what would be lost", len(Must(aseprite.Parse(data)).Unwritable()) > 0, true)
				case len(c.Picture.Cells) > 64*64:
					checkEdits(t, c, seed, 2)
					return
				default:
					checkEdits(t, c, seed, 25)
				}
			}
		})
	}
}
