package vision

import (
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"vole/gfx"
	"vole/gfx/picture"
)

// strobe is a patch of the screen that goes back and forth between two colours.
type strobe struct {
	area        image.Rectangle
	a, b        gfx.RGB
	period      float64 // in ticks
	smooth      bool
	checker     int // the side of squares that take turns, or 0
	on, off     int // it runs for so many ticks, and rests for so many
	rowPalettes bool
}

func (s strobe) frames() func(tick int) picture.Frame {
	f := picture.Frame{Pixels: make([]gfx.Color, gfx.Width*gfx.Height), Width: gfx.Width, Height: gfx.Height, Palettes: make([]gfx.Palette, 1)}
	if s.rowPalettes {
		f.Palettes = make([]gfx.Palette, gfx.Height)
	}
	for y := s.area.Min.Y; y < s.area.Max.Y; y++ {
		for x := s.area.Min.X; x < s.area.Max.X; x++ {
			f.Pixels[y*gfx.Width+x] = 1
			if s.checker > 0 {
				f.Pixels[y*gfx.Width+x] += gfx.Color((x/s.checker + y/s.checker) % 2)
			}
		}
	}
	mix := func(amount float64) gfx.RGB {
		channel := func(a, b uint8) uint8 { return uint8(float64(a) + (float64(b)-float64(a))*amount + 0.5) }
		return gfx.RGB{R: channel(s.a.R, s.b.R), G: channel(s.a.G, s.b.G), B: channel(s.a.B, s.b.B)}
	}
	return func(tick int) picture.Frame {
		amount := (1 - math.Cos(2*math.Pi*float64(min(tick%(s.on+s.off), s.on))/s.period)) / 2
		if !s.smooth {
			amount = math.Round(amount)
		}
		for y := range f.Palettes {
			f.Palettes[y][1], f.Palettes[y][2] = mix(amount), mix(1-amount)
		}
		return f
	}
}

// mostChangesInASecond counts one pixel's opposite changes straight from WCAG's words.
func mostChangesInASecond(colors []gfx.RGB) (most int) {
	linear := func(v uint8) float64 {
		if c := float64(v) / 255; c > 0.04045 {
			return math.Pow((c+0.055)/1.055, 2.4)
		}
		return float64(v) / 255 / 12.92
	}
	var luminances, reds []float64
	for _, c := range colors {
		r, g, b := linear(c.R), linear(c.G), linear(c.B)
		luminances, reds = append(luminances, (0.2126*r+0.7152*g+0.0722*b)/0.1), append(reds, 0)
		if r >= 0.8*(r+g+b) {
			reds[len(reds)-1] = (r - g - b) * 320 / 20
		}
	}
	for _, values := range [][]float64{luminances, reds} {
		for start := 0; start+60 <= len(values); start++ {
			for _, sign := range []float64{1, -1} {
				changes, extreme := 0, values[start]
				for _, v := range values[start : start+60] {
					if (v-extreme)*sign >= 1 {
						changes, sign = changes+1, -sign
					}
					if (v-extreme)*sign < 0 {
						extreme = v
					}
				}
				most = max(most, changes)
			}
		}
	}
	return most
}

// watch returns the colours of the strobe's first pixel, as drawn and as shown.
func (s strobe) watch(ticks int, correction Correction) (drawn, shown []gfx.RGB) {
	var filter Filter
	frames := s.frames()
	at := func(f picture.Frame) gfx.RGB {
		pixels, palette := f.Row(s.area.Min.Y)
		return palette[pixels[s.area.Min.X]]
	}
	for tick := range ticks {
		frame := frames(tick)
		shown = append(shown, at(filter.Apply(frame, tick, correction, true)))
		drawn = append(drawn, at(frame))
	}
	return drawn, shown
}

var (
	screen       = image.Rect(0, 0, gfx.Width, gfx.Height)
	white, red   = gfx.RGB{R: 255, G: 255, B: 255}, gfx.RGB{R: 255}
	asBrightGrey = gfx.RGB{R: 127, G: 127, B: 127} // as red is
)

func TestNoMoreThanThreeFlashesASecondAreShown(t *testing.T) {
	strobes := []strobe{
		{area: screen, b: white, period: 2, on: 300},
		{area: screen, a: red, b: asBrightGrey, period: 6, on: 300},
		{area: screen, b: white, period: 8, checker: 8, on: 300},
		{area: image.Rect(33, 21, 33+50, 21+46), b: white, period: 4, on: 300, rowPalettes: true},
	}
	for _, s := range strobes {
		if drawn, _ := s.watch(70, Off); mostChangesInASecond(drawn) <= 6 {
			t.Errorf("%+v is no hazard", s)
		}
	}
	random := rand.New(rand.NewPCG(1, 2))
	color := func() gfx.RGB {
		return gfx.RGB{R: uint8(random.IntN(256)), G: uint8(random.IntN(256) * random.IntN(2)), B: uint8(random.IntN(256) * random.IntN(2))}
	}
	for range 24 {
		x, y := random.IntN(260), random.IntN(180)
		strobes = append(strobes, strobe{
			area: image.Rect(x, y, x+60, y+60), a: color(), b: color(), period: 2 + 20*random.Float64(),
			smooth: random.IntN(2) == 0, on: 20 + random.IntN(80), off: random.IntN(150),
		})
	}
	for i, s := range strobes {
		_, shown := s.watch(300, Correction(Corrections()[i/4%4]))
		if changes := mostChangesInASecond(shown); changes > 6 {
			t.Errorf("%+v: %d changes in a second", s, changes)
		}
	}
}

// Its colours cross the threshold in different ticks.
func TestAPictureThatFadesInAndOutIsDimmed(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	frame := picture.Of(make([]gfx.Color, gfx.Width*gfx.Height), gfx.Width, new(gfx.Palette))
	for i := range frame.Pixels {
		frame.Pixels[i] = gfx.Color((i%gfx.Width/8*73 + i/gfx.Width/8*151) % 256)
	}
	for range 8 {
		var filter Filter
		var shown picture.Frame
		period := 4 + 14*random.Float64()
		for tick := range 64 {
			for i := range frame.Palettes[0] {
				grey := uint8(float64(i) * (1 + math.Cos(2*math.Pi*float64(tick)/period)) / 2)
				frame.Palettes[0][i] = gfx.RGB{R: grey, G: grey, B: grey}
			}
			shown = filter.Apply(frame, tick, Off, true)
		}
		if shown.Palettes[0] == frame.Palettes[0] {
			t.Errorf("a fade every %.1f ticks isn't dimmed", period)
		}
	}
}

func TestWhatIsNoHazardIsLeftAlone(t *testing.T) {
	for name, s := range map[string]strobe{
		"slow":  {area: screen, b: white, period: 30, on: 200},
		"small": {area: image.Rect(100, 100, 132, 132), b: white, period: 2, on: 200},
		"faint": {area: screen, b: gfx.RGB{R: 60, G: 60, B: 60}, period: 2, on: 200},
	} {
		if drawn, shown := s.watch(200, Off); !slices.Equal(drawn, shown) {
			t.Errorf("a %s blink is dimmed", name)
		}
	}
	drawn, shown := strobe{area: screen, a: white, period: 2, on: 30, off: 300}.watch(240, Off)
	if shown[60] == drawn[60] || shown[239] != drawn[239] {
		t.Errorf("after a burst the screen is %v, and later %v", shown[60], shown[239])
	}
}

func TestCorrectionsSeparateColorsThatLookAlike(t *testing.T) {
	distance := func(eye matrix, a, b gfx.RGB) float64 {
		a, b = eye.apply(lightOf(a)).rgb(), eye.apply(lightOf(b)).rgb()
		return math.Hypot(math.Hypot(float64(a.R)-float64(b.R), float64(a.G)-float64(b.G)), float64(a.B)-float64(b.B))
	}
	normal := matrix{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}
	for correction, eye := range seen {
		random := rand.New(rand.NewPCG(3, 4))
		frame := picture.Frame{Palettes: make([]gfx.Palette, 2)}
		drawn := &frame.Palettes[1]
		for i := range drawn {
			drawn[i] = gfx.RGB{R: uint8(random.IntN(256)), G: uint8(random.IntN(256)), B: uint8(random.IntN(256))}
		}
		drawn[0] = asBrightGrey
		shown := new(Filter).Apply(frame, 0, correction, false).Palettes[1]
		var before, after float64
		for i := range drawn {
			for j := range i {
				if alike := distance(eye, drawn[i], drawn[j]); alike < distance(normal, drawn[i], drawn[j])/3 {
					before, after = before+alike, after+distance(eye, shown[i], shown[j])
				}
			}
		}
		if before == 0 || after < 1.5*before || shown[0] != asBrightGrey {
			t.Errorf("%s: colours that look alike go from %.0f to %.0f apart, and grey is %v", correction, before, after, shown[0])
		}
	}
}

func BenchmarkFilter(b *testing.B) {
	for name, rowPalettes := range map[string]bool{"one palette": false, "a palette for each row": true} {
		b.Run(name, func(b *testing.B) {
			var filter Filter
			frames := strobe{area: screen, b: white, period: 2, checker: 8, on: 60, rowPalettes: rowPalettes}.frames()
			for tick := 0; b.Loop(); tick++ {
				filter.Apply(frames(tick), tick, Green, true)
			}
		})
	}
}
