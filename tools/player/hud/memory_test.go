package hud

import (
	"math/rand/v2"
	"slices"
	"testing"

	"vole/gfx"
	"vole/machine"
	"vole/machine/rom"
	"vole/tools/player/ui"
)

// romWith returns a ROM of red pictures.
func romWith(sizes []gfx.Point) *rom.ROM {
	r, canvas := new(rom.ROM), new(gfx.Chip).PowerOn().Canvas()
	canvas.ReadROM(r)
	for _, sprite := range canvas.BurnSprites(sizes, func(_ int, opaque gfx.Sprite) gfx.Sprite { return opaque }) {
		for y := range sprite.Height() {
			copy(sprite.Row(r, y), slices.Repeat([]byte{byte(gfx.Red)}, sprite.Width()))
		}
	}
	return r
}

func TestTheWheelShowsEveryPictureOnce(t *testing.T) {
	sizes := append(slices.Repeat([]gfx.Point{{X: 24, Y: 24}}, 1000), gfx.Point{X: 8192, Y: 3}, gfx.Point{X: 320, Y: 240})
	r, chip, s := romWith(sizes), new(gfx.Chip).PowerOn(), ui.NewScreen(fine)
	chip.SpriteRAM[0] = gfx.Red
	var a album
	seen, red := map[gfx.Sprite]int{}, chip.Palette[gfx.Red]
	for more := true; more; {
		a.draw(s, chip, r, machine.Pointer{})
		for _, p := range []*pane{&a.pictures, &a.ram} {
			for _, shown := range p.sheets {
				if c := p.image.RGBAAt(shown.place.Min.X, shown.place.Min.Y); c.R != red.R || c.G != red.G || !shown.place.In(p.image.Rect) {
					t.Fatalf("a picture at %v starts with %v", shown.place, c)
				}
			}
		}
		for _, shown := range a.pictures.sheets {
			seen[shown.sprite]++
		}
		more = a.next > 0
		a.point(machine.Pointer{X: 50, Y: 50, Wheel: -1})
	}
	for sprite, times := range seen {
		if times != 1 {
			t.Errorf("sprite %d was shown %d times", sprite, times)
		}
	}
	if len(seen) != len(sizes) || len(a.ram.sheets) != 1 {
		t.Errorf("%d of %d pictures were shown, and sprite RAM %d times", len(seen), len(sizes), len(a.ram.sheets))
	}
}

func TestThePageOfMemoryShowsAGarbledROM(t *testing.T) {
	random, chip, s := rand.New(rand.NewPCG(1, 2)), new(gfx.Chip).PowerOn(), ui.NewScreen(fine)
	var a album
	for range 30 {
		r := romWith(slices.Repeat([]gfx.Point{{X: 40, Y: 30}}, 60))
		list := r.Section(rom.Pictures).Bytes()
		for range 100 {
			list[random.IntN(len(list))] = byte(random.Uint32())
		}
		if layers := a.draw(s, chip, r, machine.Pointer{X: random.IntN(gfx.Width), Y: random.IntN(100)}); len(layers) < 3 {
			t.Fatalf("the page has %d layers", len(layers))
		}
	}
}
