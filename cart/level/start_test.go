package level

import (
	"math/rand/v2"
	"strings"
	"testing"

	"vole/gfx"
	"vole/machine"
)

// draw makes a map of 16-pixel cells, in which # is solid.
func draw(s *gfx.Canvas, rows ...string) *Info {
	wall := s.NewTile(gfx.TileSpec{Sprite: s.NewSprite(16, 16, nil), Flags: gfx.Solid})
	spec := gfx.LayerSpec{Columns: len(rows[0]), Rows: len(rows), TileWidth: 16, TileHeight: 16}
	for _, letter := range strings.Join(rows, "") {
		spec.Tiles = append(spec.Tiles, map[rune]gfx.Tile{'#': wall}[letter])
	}
	return &Info{Map: s.NewMap(spec), Width: 16 * spec.Columns, Height: 16 * spec.Rows}
}

func TestFindStart(t *testing.T) {
	at := func(x, y int) gfx.Box { return gfx.Box{X: x, Y: y, W: 10, H: 10} }
	for values, want := range map[string]Start{
		"":                                       {},
		"x=20 y=20":                              {},
		"map=nowhere x=20 y=20":                  {},
		"map=rock":                               {},
		"map=room":                               {Hero: at(35, 27)},
		"map=marked":                             {Hero: at(51, 19)},
		"map=marked x=30 y=31":                   {Hero: at(25, 26), Pointed: true},
		"map=marked x=30":                        {Hero: at(25, 19), Pointed: true},
		"map=marked x=left y=1.5":                {Hero: at(51, 19)},
		"map=marked x=99999999999999999999":      {Hero: at(51, 19)},
		"map=room x=3 y=30":                      {Hero: at(16, 25), Pointed: true},
		"map=room x=9000 y=30":                   {Hero: at(70, 25), Pointed: true},
		"map=room x=-9223372036854775808 y=-300": {Hero: at(16, 16), Pointed: true},
	} {
		m := machine.Setup{Values: strings.Fields(values)}.Boot()
		room := draw(m.Screen(), "#####", "#    ", "#    ", "#####")
		marked := *room
		marked.Objects = []Object{{Class: "start", X: 48, Y: 16, Width: 16, Height: 16}}
		maps := map[string]*Info{"room": room, "marked": &marked, "rock": draw(m.Screen(), "##", "##")}
		got, found := FindStart(m, func(name string) (*Info, bool) { return maps[name], maps[name] != nil }, at(1, 2), gfx.Solid)
		if want != (Start{}) {
			want.Info = maps[m.StartValue("map")]
		}
		if got != want || found != (want.Info != nil) {
			t.Errorf("%q gives %+v, %v; want %+v", values, got, found, want)
		}
	}
}

// Fit is compared with trying every pixel.
func TestFitFindsTheNearestPlace(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		s, rows, odds := machine.Setup{}.Boot().Screen(), make([]string, 6), 2+random.IntN(12)
		for i := range 6 * 8 {
			rows[i/8] += map[bool]string{true: " ", false: "#"}[random.IntN(odds) == 0]
		}
		info := draw(s, rows...)
		box := gfx.Box{W: 1 + random.IntN(18), H: 1 + random.IntN(18)}
		box.X, box.Y = random.IntN(info.Width-box.W), random.IntN(info.Height-box.H)
		distance := func(to gfx.Box) int { return (to.X-box.X)*(to.X-box.X) + (to.Y-box.Y)*(to.Y-box.Y) }
		best, found := box, false
		for y := range info.Height - box.H + 1 {
			for x := range info.Width - box.W + 1 {
				place := box.Moved(x-box.X, y-box.Y)
				if s.FlagsIn(info.Map, place) == 0 && (!found || distance(place) < distance(best)) {
					best, found = place, true
				}
			}
		}
		if got := info.Fit(s, box, gfx.Solid); distance(got) != distance(best) || found && s.FlagsIn(info.Map, got) != 0 {
			t.Fatalf("%v goes to %v, want %v, in\n%s", box, got, best, strings.Join(rows, "\n"))
		}
	}
}

func TestTheSearchIsBoundedInAHugeMap(t *testing.T) {
	info, tries := &Info{Width: 1 << 16, Height: 1 << 16}, 0
	_, found := info.FitWith(gfx.Box{X: 30000, Y: 30000, W: 8, H: 8}, func(gfx.Box) bool { tries++; return false })
	if found || tries > 300_000 {
		t.Errorf("found is %v after %d tries", found, tries)
	}
}
