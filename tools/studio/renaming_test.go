package studio_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"vole/tools/internal/assettest"
	"vole/tools/studio/picture"
)

// usingAssets returns a user whose cart has a cart.toml, some assets, and a Go file that lists some expressions.
func usingAssets(t *testing.T, config, assets, expressions string) user {
	files := map[string][]byte{
		"cart.toml": []byte(config),
		"game.go":   []byte("package game\nimport \"game/assets\"\nvar all = []any{" + expressions + "}\n"),
	}
	for name := range strings.FieldsSeq(assets) {
		files["assets/"+name] = map[string][]byte{".png": picture.Blank(8, 4, nil), ".mml": []byte("c d e\n"), ".gif": []byte("torn")}[filepath.Ext(name)]
	}
	return newUser(t, files)
}

const heroRuns = "[assets.\"hero.png\"]\nframe = [4, 4]\nanimations.run = { frames = [0, 1] }\n"

func TestRenamingGivesTheCodeTheNamesOfABuild(t *testing.T) {
	for _, c := range []struct{ name, config, assets, uses, want string }{
		{"a sound's namesake", "", "hero.png hero.mml",
			`assets.HeroPNG, assets.HeroMML, assets.FindSprite("hero"), assets.FindSound("hero"), assets.FindSound("HeroMML")`,
			`assets.Knight, assets.Hero, assets.FindSprite("knight"), assets.FindSound("hero"), assets.FindSound("Hero")`},
		{"a part's namesake", heroRuns, "hero.png hero-run.mml", "assets.HeroPNGRun, assets.HeroRunMML", "assets.KnightRun, assets.HeroRun"},
		{"its own palette", `own_palettes = ["hero.png"]`, "hero.png", `assets.HeroColors, assets.FindColors("hero")`, `assets.KnightColors, assets.FindColors("knight")`},
		{"a name of its own", "[assets.\"hero.png\"]\nname = \"you\"\n", "hero.png", `assets.You, assets.FindSprite("hero.png")`, `assets.You, assets.FindSprite("knight.png")`},
		{"a file that doesn't import", "", "hero.gif", "assets.Hero, assets.FindAnimation(`hero`)", `assets.Knight, assets.FindAnimation("knight")`},
	} {
		t.Run(c.name, func(t *testing.T) {
			u := usingAssets(t, c.config, c.assets, c.uses)
			u.do("open " + strings.Fields(c.assets)[0] + "\nkey F2\ntype knight\nkey Enter Enter")
			u.expectDialog("")
			u.expect("game.go", c.want)
			u.do("key Ctrl+Z")
			u.expect("game.go", c.uses)
			if status, _ := u.UI.Status(); !strings.HasPrefix(status, "Undid: Rename in hero.") {
				t.Errorf("it says %q", status)
			}
		})
	}
}

func TestRenamingTakesNoNameFromAnotherAsset(t *testing.T) {
	for file, name := range map[string]string{"acorn.png": "hero-run", "hero.png": "fox"} {
		u := usingAssets(t, heroRuns, "acorn.png hero.png fox-run.mml", "")
		before := tree(t, u.dir)
		u.do("open " + file + "\nkey F2\ntype " + name + "\nkey Enter")
		u.expectDialog("Rename")
		assettest.Equal(t, "the cart", fmt.Sprint(tree(t, u.dir)), fmt.Sprint(before))
	}
}

func TestANewAssetTakesNoNameFromAnAnimation(t *testing.T) {
	u := usingAssets(t, heroRuns, "hero.png", "")
	u.do("key Ctrl+N\nclick Effect\ntype hero-run\nkey Enter")
	u.expectDialog("New effect")
	u.do("type s\nkey Enter")
	u.expect("assets/hero-runs.mml", "")
}

func TestRenamingWarnsOfWhatCannotFollow(t *testing.T) {
	u := usingAssets(t, "[assets.\"foes/*.png\"]\nframe = [4, 4]\n", "foes/bat.png tune.mml acorn.png", "assets.FindSound(song)")
	for file, warning := range map[string]string{"foes/bat.png": "The patterns in cart.toml give other.png", "tune.mml": "At game.go:3 the game looks up"} {
		u.do("open " + file + "\nkey F2\ntype other\nkey Enter")
		u.expectDialog("Rename it anyway?")
		if text := u.UI.Asking().Text; !strings.HasPrefix(text, warning) {
			t.Errorf("it says %q", text)
		}
		u.do("key Escape")
	}
	u.do("open acorn.png\nkey F2\ntype nut\nkey Enter")
	u.expectDialog("")
}

func TestUndoingLeavesNoFileOrFolderThatWasNotThere(t *testing.T) {
	u := newUser(t, map[string][]byte{"assets/hero.png": picture.Blank(4, 4, nil)})
	u.do("key N Ctrl+S F2\ntype art/people/knight\nkey Enter")
	u.expect("cart.toml", "art/people/knight.png")
	u.do("key Ctrl+Z Ctrl+Z Ctrl+S\nwait")
	for _, name := range []string{"cart.toml", "assets/art"} {
		if _, err := os.Stat(filepath.Join(u.dir, name)); err == nil || len(u.Library.Dirty()) > 0 {
			t.Errorf("%s is still there, or something is unsaved", name)
		}
	}
	u.do("key Ctrl+Y Ctrl+S")
	u.expect("cart.toml", "frame = [4, 4]")
}
