package studio_test

import (
	"bytes"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"vole/machine"
	"vole/tools/player/input"
	"vole/tools/studio/ui"
)

func TestLookingAtEveryGameChangesNothingAndEverythingHasAHint(t *testing.T) {
	games, _ := filepath.Glob("../../carts/*/assets")
	for _, game := range games {
		files := tree(t, filepath.Dir(game))
		u := newUser(t, files)
		hinted := map[string]bool{}
		for _, name := range u.Library.Names() {
			u.Show(name)
			u.do("key Ctrl+S")
			if kind := filepath.Ext(name); !hinted[kind] && strings.Contains(game, "platformer") {
				hinted[kind] = true
				for _, widget := range u.UI.Names() {
					u.must(u.Run(`point "` + widget + `"`))
					if u.UI.Hint == "" && widget != "Map" {
						t.Errorf("%s: %s has no hint", name, widget)
					}
				}
			}
		}
		if entries, _ := os.ReadDir(u.dir); len(u.Library.Dirty()) > 0 || len(entries) > 2 || !maps.EqualFunc(tree(t, u.dir), files, bytes.Equal) {
			t.Errorf("%s changed", game)
		}
	}
}

// TestAMonkeyUndoneLeavesTheStartingBytes presses widgets and keys at random, in every editor.
// With VOLE_LONG set it does so twenty times as long.
func TestAMonkeyUndoneLeavesTheStartingBytes(t *testing.T) {
	files := tree(t, "../../carts/platformer")
	files["assets/dusk.hex"] = []byte("000000\r\n203040\r\nffffff")
	maker := newUser(t, files)
	maker.do("open vole.png\nkey Shift+N Enter")
	files["assets/layered.aseprite"] = []byte(maker.read("assets/vole.aseprite"))
	keys := strings.Fields("B E G L U O I M T X Y Z N K Tab Enter Escape Delete Left Right Up Down Space 1 2 [ ] + - PageUp PageDown " +
		"Ctrl+A Ctrl+C Ctrl+X Ctrl+V Ctrl+D Ctrl+Z Ctrl+Y Ctrl+S Ctrl+N Shift+Up D A Q W , . Shift+N Shift+X Ctrl+E Ctrl+Left Alt+Left")
	starts := []string{"vole.png", "levels/1.tmx", "music/title.mml", "sounds/coin.mml", "tiles/meadow.tsx", "tiles/common.png", "dusk.hex", "layered.aseprite"}
	seeds := len(starts)
	if os.Getenv("VOLE_LONG") != "" {
		seeds *= 20
	}
	for seed := range seeds {
		u, random := newUser(t, files), rand.New(rand.NewPCG(uint64(seed), 8))
		u.do("key Ctrl+B\nopen " + starts[seed%len(starts)])
		if seed/len(starts)%4 == 3 || seed == 5 {
			u.do("key Ctrl+B")
		}
		within := func(b ui.Box) input.Event {
			return input.Event{X: b.Min.X + random.IntN(b.Dx()+1), Y: b.Min.Y + random.IntN(b.Dy()+1), Button: machine.Click << (random.IntN(10) / 8)}
		}
		for range 300 {
			u.Tick(u.UI.Now + 150e6)
			u.Draw()
			names := u.UI.Names()
			b, _ := u.UI.Find(names[random.IntN(len(names))])
			switch choice := random.IntN(10); {
			case choice < 3:
				u.Handle(ui.ParseKey(keys[random.IntN(len(keys))]))
				continue
			case choice < 6:
				b = u.UI.Screen().Centered(330, 280)
			}
			modifiers := input.Modifiers(random.IntN(12) / 10)
			for _, kind := range []input.Kind{input.PointerDown, input.PointerMove, input.PointerMove, input.PointerUp} {
				e := within(b)
				e.Kind, e.Modifiers = kind, modifiers
				if kind == input.PointerUp {
					e.Kind = input.FocusLost // which lets go of whatever button it was
				}
				u.Handle(e)
			}
		}
		for u.UI.Asking() != nil {
			if title := u.UI.Asking().Title; title == "Something went wrong" || title == "Changed in two places" {
				t.Errorf("seed %d: %s", seed, u.UI.Asking().Text)
			}
			u.UI.Dismiss(u.UI.Asking())
		}
		for u.Library.History.CanUndo() {
			_, err := u.Library.Undo()
			u.must(err)
		}
		u.do("key Ctrl+S\nwait")
		now := tree(t, u.dir)
		for name := range now {
			if !bytes.Equal(now[name], files[name]) || len(now) != len(files) {
				t.Fatalf("seed %d: %s differs, of %d files that were %d", seed, name, len(now), len(files))
			}
		}
	}
}
