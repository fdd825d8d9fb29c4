package gfx

import (
	"math"
	"slices"
	"testing"
)

func TestRowPalettesBuildOnEachOtherInOrder(t *testing.T) {
	f := newFixture(t)
	direct := f.copyOfChip().Canvas()
	queued, _ := pair(f.copyOfChip())
	for range *trials {
		var steps []func(*Canvas)
		want := slices.Repeat([]Palette{direct.Palette()}, Height)
		for range f.between(1, 6) {
			y, h, c, rgb := f.between(-20, Height+5), f.between(-3, 150), f.color(), RGB{uint8(f.color()), uint8(f.color()), uint8(f.color())}
			share, other := pick(f, 0, 256, f.IntN(257), f.IntN(257)), DefaultPalette().Cycle(0, 256, int(c))
			var change func(*Palette)
			switch f.IntN(9) {
			case 0, 1:
				steps, change = append(steps, func(s *Canvas) { s.UseRowPalette(y, h, other) }), func(p *Palette) { *p = other }
			case 2, 3:
				h = 1
				steps, change = append(steps, func(s *Canvas) { s.SetRowColor(y, c, rgb) }), func(p *Palette) { p[c] = rgb }
			case 4:
				y, h = 0, Height
				steps, change = append(steps, func(s *Canvas) { s.SetPalette(c, rgb.R, rgb.G, rgb.B) }), func(p *Palette) { p[c] = rgb }
			case 5:
				y, h = 0, Height
				steps, change = append(steps, func(s *Canvas) { s.UsePalette(other) }), func(p *Palette) { *p = other }
			default:
				amount := float64(share) / 256
				steps, change = append(steps, func(s *Canvas) { s.TintRows(y, h, rgb, amount) }), func(p *Palette) { *p = p.Fade(rgb, amount) }
			}
			for row := max(y, 0); row < min(y+h, Height); row++ {
				change(&want[row])
			}
		}
		for _, s := range []*Canvas{direct, queued} {
			s.Camera(9, 9)
			s.Clip(0, 0, 1, 1)
			for _, step := range steps {
				step(s)
			}
			got := s.Chip().Palettes()
			for y := range want {
				if got[min(y, len(got)-1)] != want[y] {
					t.Fatalf("row %d differs", y)
				}
			}
			s.chip.BeginTick(0)
			if len(s.chip.Palettes()) != 1 {
				t.Fatal("the rows keep their palettes into the next tick")
			}
		}
	}
	if used := direct.Usage().MapCells.Used - f.chip.Canvas().Usage().MapCells.Used; used != 92160 {
		t.Errorf("the palettes take %d cells", used)
	}
}

func TestRowPalettesLeaveMapsAlone(t *testing.T) {
	s := new(Chip).PowerOn().Canvas()
	all := s.NewMap(LayerSpec{Columns: 1024, Rows: 500, TileWidth: 8, TileHeight: 8})
	if Try(func() { s.TintRows(0, 9, RGB{}, 1) }) == nil || len(s.Chip().Palettes()) != 1 {
		t.Error("the palettes found room in full map RAM")
	}
	s.FreeMap(all)
	s.TintRows(0, Height, RGB{9, 9, 9}, 1)
	m := s.NewMap(LayerSpec{Columns: 9, Rows: 9, TileWidth: 8, TileHeight: 8})
	s.TintRows(0, Height, RGB{7, 7, 7}, 1)
	if s.Tile(m.Layer(0), 0, 0) != 0 {
		t.Error("a map shares their memory")
	}
	s.chip.version = 0
	if len(s.Chip().Palettes()) != 1 {
		t.Error("a cart of format 1 has palettes for its rows")
	}
}

// noise returns a background for the test surface.
func (f *fixture) noise() []Color {
	pix := make([]Color, testWidth*testHeight)
	for i := range pix {
		pix[i] = f.color()
	}
	return pix
}

func (f *fixture) someClip() Box {
	return pick(f, Box{0, 0, testWidth, testHeight}, Box{f.IntN(40), f.IntN(30), f.between(1, 60), f.between(1, 36)})
}

func TestScrollingMovesEachRowAndColumn(t *testing.T) {
	f := newFixture(t)
	paths, before := f.paths(testWidth, testHeight), f.noise()
	for range *trials * 3 {
		first, count, edges, columns, clip := f.between(-20, 70), f.between(-2, 400), Edges(f.IntN(2)), f.oneIn(2), f.someClip()
		reach, run := pick(f, 2, 9, 300), f.between(1, 40)
		distance := func(i int) int { return i/run*7919%(2*reach+1) - reach }
		source := func(at, line, start, length int) int {
			switch {
			case line < first || line >= first+count:
				return at
			case edges == WrapEdges:
				return start + modulo(at-start-distance(line), length)
			}
			return min(max(at-distance(line), start), start+length-1)
		}
		want, scroll := slices.Clone(before), (*Canvas).ScrollRows
		for i := range want {
			switch x, y := i%testWidth, i/testWidth; {
			case !clip.Contains(x, y):
			case columns:
				want[i], scroll = before[source(y, x, clip.Y, clip.H)*testWidth+x], (*Canvas).ScrollColumns
			default:
				want[i] = before[y*testWidth+source(x, y, clip.X, clip.W)]
			}
		}
		for _, p := range paths {
			got := render(p.Canvas, before, func(s *Canvas) {
				s.Clip(clip.X, clip.Y, clip.W, clip.H)
				s.Camera(5, 6)
				s.Scale(0, 2)
				scroll(s, first, count, edges, distance)
			})
			if !slices.Equal(got, want) {
				t.Fatalf("%s: %d from %d in %v, edges %d, columns %v", p.name, count, first, clip, edges, columns)
			}
		}
	}
}

func TestLampsAddUpAndFadeOut(t *testing.T) {
	f := newFixture(t)
	s := f.chip.Canvas()
	dark := s.NewDarkness(Black, 1)
	for shade := range darkShades { // each pixel will tell its shade
		s.SetTable(Table(int(dark)+shade), func(c Color) Color { return c + Color(darkShades-shade) })
	}
	paths, before := f.paths(testWidth, testHeight), f.noise()
	for range *trials {
		var lamps []Lamp
		for range f.IntN(5) {
			p := f.point()
			lamps = append(lamps, Lamp{p.X, p.Y, f.between(-2, pick(f, 9, 70, 3000)), pick(f, 0, 1, f.Float64())})
		}
		camera, clip := Point{f.between(-9, 9), f.between(-9, 9)}, f.someClip()
		for _, p := range paths {
			got := render(p.Canvas, before, func(s *Canvas) {
				s.Clip(clip.X, clip.Y, clip.W, clip.H)
				s.Camera(camera.X, camera.Y)
				s.Darken(dark, lamps...)
			})
			for i := range got {
				x, y := i%testWidth+camera.X, i/testWidth+camera.Y
				light := float64(thresholdRow(x, y)&63) / ditherLevels
				for _, l := range lamps {
					if r := float64(l.Radius); r > 0 {
						light += 1.5 * darkShades * (1 - l.Dim) * math.Pow(max(1-math.Pow(math.Hypot(float64(x-l.X), float64(y-l.Y))/r, 2), 0), 2)
					}
				}
				if !clip.Contains(i%testWidth, i/testWidth) {
					light = 2 * darkShades
				}
				if shade := darkShades - int(got[i]-before[i]); shade < min(int(light-0.15), darkShades) || shade > min(int(light+0.05), darkShades) {
					t.Fatalf("%s: %v gives %d, %d the shade %d, not %.2f", p.name, lamps, x, y, shade, light)
				}
			}
		}
	}
}

func TestOutlinesSurroundWhatShows(t *testing.T) {
	f := newFixture(t)
	paths, before := f.paths(testWidth, testHeight), f.noise()
	for range *trials * 2 {
		sp, at, blend := pick(f, f.sprites...), f.point(), pick(f, 0, f.blend)
		o := Options{FlipX: f.oneIn(2), Scale: float64(f.between(1, 3)), Swap: Table(f.IntN(2)), Outline: true, OutlineColor: f.color()}
		want := slices.Clone(before)
		for i := range want {
			x, y := float64(i%testWidth-at.X)+0.5, float64(i/testWidth-at.Y)+0.5
			c, shows := f.spriteAt(sp, o, x, y)
			for _, to := range [][2]float64{{-1, 0}, {1, 0}, {0, -1}, {0, 1}} {
				if _, beside := f.spriteAt(sp, o, x+to[0]*o.Scale, y+to[1]*o.Scale); beside && !shows {
					c, shows = o.OutlineColor, true
				}
			}
			if shows && blend != 0 {
				c = testBlend(c, want[i])
			}
			if shows {
				want[i] = c
			}
		}
		for _, p := range paths {
			if !slices.Equal(want, render(p.Canvas, before, func(s *Canvas) { s.SetBlend(blend); s.SpriteWith(sp, at.X, at.Y, o) })) {
				t.Fatalf("%s: %+v at %v with blend %d", p.name, o, at, blend)
			}
		}
	}
}
