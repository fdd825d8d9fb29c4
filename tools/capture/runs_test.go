package capture

import (
	"context"
	"image"
	"image/draw"
	"math"
	"math/rand/v2"
	"path/filepath"
	"testing"

	"vole/audio"
	"vole/gfx"
	"vole/gfx/picture"
)

// stage is the hardware of an invented run.
type stage struct {
	screen  [screenSize]gfx.Color
	palette gfx.Palette
	rows    []gfx.Palette // if there are any, they stand in for palette
	sound   audio.Block
	random  *rand.Rand
}

func (s *stage) fill(area image.Rectangle, color func(x, y int) int) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			s.screen[y*gfx.Width+x] = gfx.Color(color(x, y))
		}
	}
}

var wholeScreen = image.Rect(0, 0, gfx.Width, gfx.Height)

// scene draws one tick of an invented run.
type scene func(s *stage, tick int)

func (draw scene) source(ticks int) Source {
	return func(ctx context.Context, use func(Tick) error) error {
		s := &stage{random: rand.New(rand.NewPCG(1, 2))}
		for i := range s.palette {
			s.palette[i] = gfx.RGB{R: uint8(i), G: uint8(i * 37), B: uint8(255 - i*11)}
		}
		for tick := range ticks {
			if err := ctx.Err(); err != nil {
				return err
			}
			draw(s, tick)
			frame := picture.Of(s.screen[:], gfx.Width, &s.palette)
			if s.rows != nil {
				frame.Palettes = s.rows
			}
			if err := use(Tick{frame, &s.sound}); err != nil {
				return err
			}
		}
		return nil
	}
}

func scrolling(s *stage, tick int) {
	s.fill(wholeScreen, func(x, y int) int { return ((x+2*tick)/7*(y/5) + y/40) % 23 })
}

func specks(s *stage, tick int) {
	if tick == 0 {
		scrolling(s, 0)
	}
	for range tick % 4 * 30 {
		s.screen[s.random.IntN(screenSize)] = gfx.Color(s.random.IntN(40))
	}
}

// dusk has thousands of colours in each of its frames, but for the fourth.
func dusk(s *stage, tick int) {
	specks(s, tick)
	s.rows = nil
	for y := 0; y < gfx.Height && tick != 3; y++ {
		s.rows = append(s.rows, s.palette.Fade(gfx.RGB{R: 250, G: 120}, float64(y)/400))
	}
}

// flash shows white and sounds a tone from tick 30 on.
func flash(s *stage, tick int) {
	s.palette[0] = gfx.RGB{R: 200, G: 40, B: 90}
	if tick < 30 {
		return
	}
	s.palette[0] = gfx.RGB{R: 255, G: 255, B: 255}
	for i := range s.sound {
		level := int16(20000 * math.Cos(2*math.Pi*float64(i)/100))
		s.sound[i] = audio.Frame{L: level, R: -level / 2}
	}
}

var scenes = map[string]scene{
	"blank":     func(*stage, int) {},
	"scrolling": scrolling,
	"specks":    specks,
	"corners": func(s *stage, tick int) {
		s.screen[[]int{0, gfx.Width - 1, screenSize - gfx.Width, screenSize - 1, 1000}[tick%5]]++
	},
	"noise in every colour": func(s *stage, tick int) {
		s.fill(wholeScreen.Inset(tick*7), func(int, int) int { return s.random.IntN(256) })
	},
	"palette cycling": func(s *stage, tick int) {
		specks(s, tick)
		first := s.palette[0]
		copy(s.palette[:4], s.palette[1:5])
		s.palette[4] = first
	},
	"fading": func(s *stage, tick int) {
		specks(s, tick)
		for i := range s.palette {
			s.palette[i].R += 3
		}
	},
	"a water line that comes and goes": func(s *stage, tick int) {
		specks(s, tick)
		s.rows = nil
		for y := 0; y < gfx.Height && tick%5 != 3; y++ {
			s.rows = append(s.rows, s.palette.Fade(gfx.RGB{B: 200}, float64(min((y+tick)/60, 3))/4))
		}
	},
	"one colour under two numbers": func(s *stage, tick int) {
		s.palette[1] = s.palette[0]
		s.fill(wholeScreen, func(x, _ int) int { return (x/9 + tick) % 3 })
	},
}

// pictures returns what each tick of a run looks like.
func pictures(t *testing.T, source Source) []*image.RGBA {
	var all []*image.RGBA
	err := source(t.Context(), func(frame Tick) error {
		shown := image.NewRGBA(wholeScreen)
		draw.Draw(shown, wholeScreen, frame.Image(1), image.Point{}, draw.Src)
		all = append(all, shown)
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return all
}

// sameAt reports whether got is want, enlarged.
func sameAt(got *image.RGBA, want *image.RGBA, scale int) bool {
	if got.Rect.Size() != want.Rect.Size().Mul(scale) {
		return false
	}
	for y := range got.Rect.Dy() {
		for x := range got.Rect.Dx() {
			if got.RGBAAt(x, y) != want.RGBAAt(x/scale, y/scale) {
				return false
			}
		}
	}
	return true
}

func record(t *testing.T, name string, source Source, options Options) string {
	t.Helper()
	path, err := Record(t.Context(), filepath.Join(t.TempDir(), name), source, options)
	if err != nil {
		t.Fatal(err)
	}
	return path
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
