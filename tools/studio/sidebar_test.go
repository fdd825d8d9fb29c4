package studio_test

import (
	"fmt"
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"vole/machine"
	"vole/tools/player/input"
	"vole/tools/studio/picture"
)

func sprites(names ...string) map[string][]byte {
	files := map[string][]byte{}
	for _, name := range names {
		files["assets/"+name] = picture.Blank(4, 4, nil)
	}
	return files
}

// expectRows checks the files and folders that the list shows, from the top.
func (u user) expectRows(want string) {
	u.Helper()
	rows := slices.DeleteFunc(u.UI.Names(), func(name string) bool { return !strings.HasSuffix(name, ".png") && !strings.HasSuffix(name, "/") })
	slices.SortFunc(rows, func(a, b string) int {
		first, _ := u.UI.Find(a)
		second, _ := u.UI.Find(b)
		return first.Min.Y - second.Min.Y
	})
	if got := strings.Join(rows, " "); got != want {
		u.Errorf("the list has\n%s, want\n%s", got, want)
	}
}

func TestTheListIsATreeInThePeoplesOrder(t *testing.T) {
	u := newUser(t, sprites("b10.png", "B2.png", "a/z.png", "a/deep/er.png", "a-b/c.png", "A/y.png", "z.png"))
	u.do("wait")
	u.expectRows("B2.png b10.png z.png A/ A/y.png a/ a/z.png a/deep/ a/deep/er.png a-b/ a-b/c.png")
	u.do("click a/\nclick A/")
	u.expectRows("B2.png b10.png z.png A/ a/ a-b/ a-b/c.png")
	u.do("key Ctrl+Shift+Tab Ctrl+Shift+Tab")
	u.expectRows("B2.png b10.png z.png A/ a/ a/z.png a/deep/ a/deep/er.png a-b/ a-b/c.png")
}

func TestSearching(t *testing.T) {
	u := newUser(t, sprites("bats/wing.png", "foes/bat-king.png", "foes/rat.png", "hero.png"))
	u.do("key Ctrl+B Ctrl+F\ntype BAT")
	u.expectRows("foes/bat-king.png bats/wing.png")
	u.do("key Ctrl+A\ntype assets.FoesBatKing")
	u.expectRows("foes/bat-king.png")
	// The keys are the field's, and not the sprite editor's.
	u.do("key Ctrl+A\ntype \"at fo\"\nkey N Delete Down Enter")
	if len(u.Library.Dirty()) > 0 {
		t.Error("typing edited the picture")
	}
	u.do("key F2\ntype mouse\nkey Enter")
	u.expectRows("hero.png mouse.png bats/ bats/wing.png foes/ foes/bat-king.png")
	u.do("click Search\ntype nothing")
	u.expectRows("")
	u.do("key Enter Escape")
	u.expectRows("hero.png mouse.png bats/ bats/wing.png foes/ foes/bat-king.png")
}

func TestALargerWindowShowsMore(t *testing.T) {
	u := newUser(t, nil)
	for _, c := range []struct {
		window  image.Point
		density float64
		want    string
	}{
		{image.Pt(1440, 900), 1, "720×450"}, {image.Pt(2560, 1440), 1, "1280×720"}, {image.Pt(3840, 2160), 1, "1920×1080"},
		{image.Pt(3840, 2160), 2, "960×540"}, {image.Pt(1920, 1080), 1.5, "960×540"}, {image.Pt(1024, 600), 1, "682×400"}, {image.Pt(300, 200), 1, "640×400"},
	} {
		u.Fit(c.window.X, c.window.Y, c.density)
		if got := fmt.Sprintf("%d×%d", u.UI.Screen().Dx(), u.UI.Screen().Dy()); got != c.want {
			t.Errorf("%v at density %v shows %s, want %s", c.window, c.density, got, c.want)
		}
	}
}

func TestTheChosenSizeIsRemembered(t *testing.T) {
	p := newProgrammer(t)
	p.Fit(1920, 1200, 1)
	for _, step := range []struct {
		key  string
		want float64
	}{{"Ctrl+=", 3}, {"Ctrl+=", 3}, {"Ctrl+-", 2}, {"Ctrl+-", 1}} {
		p.do("key " + step.key)
		if got := p.Fit(1920, 1200, 1); got != step.want {
			t.Errorf("after %s the scale is %v, want %v", step.key, got, step.want)
		}
	}
	next := p.start()
	next.LoadPreferences()
	if got := next.Fit(1920, 1200, 1); got != 1 {
		t.Errorf("the next start has scale %v", got)
	}
}

func TestWorkGoesOnInTheFileThatWasSavedLast(t *testing.T) {
	u := newUser(t, sprites("a.png", "b.png", "old/c.png"))
	later := time.Now().Add(time.Hour)
	u.must(os.Chtimes(filepath.Join(u.dir, "assets/b.png"), later, later))
	u = u.start()
	clipboard := new(board)
	u.UI.System = clipboard
	u.do("click old/\nkey F2\ntype old/b\nkey Enter\nclick \"Copy its Go name\"")
	u.expectRows("a.png old/ old/b.png old/c.png")
	if clipboard.text != "assets.OldB" {
		t.Errorf("the clipboard has %q", clipboard.text)
	}
}

func TestSearchingFindsTheNameThatCartTomlGives(t *testing.T) {
	u := usingAssets(t, "[assets.\"v2.png\"]\nname = \"old-king\"\n", "acorn.png v2.png", "")
	u.do("key Ctrl+F\ntype assets.OldKing\nkey Enter F2")
	if name := u.UI.Asking().Fields[0].Value; name != "v2" {
		t.Errorf("it opened %s", name)
	}
}

func TestAPanelsEdgeFollowsAWholeDrag(t *testing.T) {
	u := newUser(t, nil)
	u.do("size 960 540\nkey Ctrl+N Right Enter Enter")
	for name, step := range map[string]int{"Panel's edge": -20, "List's edge": 20} {
		start := u.find(name).Centered(0, 0).Min
		for i, kind := range []input.Kind{input.PointerDown, input.PointerMove, input.PointerMove, input.PointerMove, input.PointerUp} {
			u.Handle(input.Event{Kind: kind, X: start.X + min(i, 3)*step, Y: start.Y, Button: machine.Click})
			u.Draw()
		}
		if moved := u.find(name).Centered(0, 0).Min.X - start.X; moved != 3*step {
			t.Errorf("%s moved by %d, want %d", name, moved, 3*step)
		}
	}
}
