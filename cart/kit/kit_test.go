package kit

import (
	"math"
	"slices"
	"testing"

	"vole/gfx"
	"vole/machine"
)

var plain = Theme{Panel: gfx.Ink, Edge: gfx.Slate, Text: gfx.White, Accent: gfx.Yellow}

func count(s *gfx.Canvas, c gfx.Color) (n int) {
	for _, pixel := range &s.Chip().Screen {
		if pixel == c {
			n++
		}
	}
	return n
}

func TestNumbersAsText(t *testing.T) {
	for want, got := range map[string]string{
		"0":                    Number(0),
		"-9223372036854775808": Number(math.MinInt64),
		"00420":                Digits(420, 5),
		"-07":                  Digits(-7, 2),
		"12345":                Digits(12345, 3),
		"1:07.5":               Clock(67*60 + 30),
		"0:00.0":               Clock(-60),
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestKeepUpdatesAndFilters(t *testing.T) {
	got := Keep([]int{1, 3, 1, 2}, func(n *int) bool { *n--; return *n > 0 })
	if want := []int{2, 1}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestBestIsSavedOnlyWhenBeaten(t *testing.T) {
	m := machine.New(0)
	best := LoadBest(m)
	best.OfferScore(m, 12)
	best.OfferScore(m, 12)
	if best.Beaten || LoadBest(m).Result != 12 || m.Hardware().Stores != 1 {
		t.Errorf("after the same score twice: %+v, saved %+v", best, LoadBest(m))
	}

	best = Best{}
	for _, ticks := range []int{900, 950, 0, 800} {
		best.OfferTime(m, ticks)
	}
	if !best.Beaten || LoadBest(m).Result != 800 {
		t.Errorf("after four times: %+v, saved %+v", best, LoadBest(m))
	}
}

func TestParticlesFadeAndExpire(t *testing.T) {
	var ps Particles
	ps.Burst(machine.New(0).Random(), MaxParticles+9, One, Particle{Life: 8, Color: 43, Fade: -3})
	var shades []gfx.Color
	for len(ps.Alive()) == MaxParticles {
		shades = append(shades, ps.Alive()[0].Shade())
		if speed := ps.Alive()[0].Speed.Length(); speed == 0 || speed > One {
			t.Fatalf("a particle moves at %v", speed.Float())
		}
		ps.Update()
	}
	if want := []gfx.Color{43, 43, 42, 42, 41, 41, 40, 40}; !slices.Equal(shades, want) || len(ps.Alive()) != 0 {
		t.Errorf("shades %v, want %v; %d left", shades, want, len(ps.Alive()))
	}
}

func TestShakeKeepsTheStrongerAndDiesAway(t *testing.T) {
	var shake Shake
	shake.Start(5, 10)
	shake.Start(1, 100)
	if x, _ := shake.Offset(); x != 5 {
		t.Errorf("the first jolt is %d pixels, want 5", x)
	}
	for range 10 {
		shake.Update()
	}
	if x, y := shake.Offset(); x != 0 || y != 0 {
		t.Errorf("still off by %d, %d", x, y)
	}
}

func TestScrollLeavesNoGap(t *testing.T) {
	s := machine.New(0).Screen()
	strip := s.NewSprite(3, 1, []gfx.Color{gfx.Red, gfx.Red, gfx.Red})
	for distance := -4; distance <= 4; distance++ {
		s.Clear(gfx.Black)
		Scroll(s, strip, distance, 0)
		if got := count(s, gfx.Red); got != gfx.Width {
			t.Errorf("at %d it covers %d pixels", distance, got)
		}
	}
}

func TestMixColors(t *testing.T) {
	s := machine.New(0).Screen()
	MixColors(s, 255, []gfx.RGB{{R: 200}, {G: 9}}, []gfx.RGB{{B: 100}, {G: 9}}, 5, 10)
	if p := s.Palette(); p[255] != (gfx.RGB{R: 100, B: 50}) || p[0] != (gfx.RGB{}) {
		t.Errorf("the last colour is %v and the first %v", p[255], p[0])
	}
}

func TestBannerOpensToItsHeight(t *testing.T) {
	s := machine.New(0).Screen()
	for _, c := range []struct{ age, rows int }{{0, 0}, {60, BannerHeight}} {
		plain.Banner(s, "WON", "again?", 90, c.age)
		if rows := gfx.Height - count(s, gfx.Black)/gfx.Width; rows != c.rows {
			t.Errorf("at age %d it has %d rows, want %d", c.age, rows, c.rows)
		}
	}
}

func TestAThemeNamesWhatThePlayerHas(t *testing.T) {
	draw := func(theme Theme, prompt string, control Control) [gfx.Width * gfx.Height]gfx.Color {
		m := machine.New(0)
		theme.Banner(m.Screen(), "Hi", prompt, 10, 60)
		theme.Prompt(m.Screen(), prompt, 100, 0)
		theme.Controls(m.Screen(), 150, control)
		return m.Hardware().Graphics.Screen
	}
	for _, c := range []struct {
		device        machine.Device
		finger        uint8
		button, other string
	}{
		{machine.Gamepad, 0, gfx.ButtonA, ""},
		{machine.Keyboard, 0, "Z", "or click"},
		{machine.Keyboard, 1, "Z", "or tap"},
		{machine.TouchPad, 1, gfx.ButtonA, "or tap"},
	} {
		m, in := machine.New(0), machine.Input{}
		in.Devices.Pads[0].Device, in.Devices.Finger = c.device, c.finger
		m.Hardware().Latch(in)
		got := draw(plain.For(m), "Press "+gfx.ButtonA, Control{Action: "Jump", Button: gfx.ButtonA, Keys: "or click", Touch: "or tap"})
		if got != draw(plain, "Press "+c.button, Control{Action: "Jump", Button: c.button, Keys: c.other}) {
			t.Errorf("it doesn't say %s %s", c.button, c.other)
		}
	}
}

func TestAScreenOfWordsAllocatesNothing(t *testing.T) {
	if testing.CoverMode() != "" {
		t.Skip("coverage counters can stop inlining")
	}
	s, score := machine.New(0).Screen(), 123456
	allocations := testing.AllocsPerRun(5, func() {
		plain.Banner(s, "WAVE "+Number(score), Clock(score), 20, 60)
		plain.Prompt(s, "Best "+Digits(score, 8), 100, 0)
		plain.Controls(s, 150, Control{Button: gfx.ButtonA, Keys: "Z", Action: "Jump"})
	})
	if allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
}
