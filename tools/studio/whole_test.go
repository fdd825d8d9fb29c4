package studio_test

import (
	"bytes"
	"errors"
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"vole/tools/asset/pack"
	"vole/tools/internal/assettest"
)

// Each script leaves edits unsaved after something that writes at once. Whatever reached the disk must be whole edits.
func TestTheDiskNeverHasHalfAnEdit(t *testing.T) {
	const (
		rename  = "key F2\ntype other\nkey Enter\n"
		grow    = "click \"Picture size\"\nkey Tab 4 8 Enter\n"
		makeMap = "key Ctrl+N\nclick Map\ntype cave\nclick \"Tiles from hero.png\"\nkey Enter\n"
	)
	for name, c := range map[string]struct{ script, config string }{
		"a frame, and another file renamed":    {"open acorn.png\nkey N\nopen hero.png\nkey N\n" + rename, "other.png"},
		"a frame, and another file deleted":    {"open acorn.png\nkey N\nopen hero.png\nkey N\nclick \"Delete the file\"\nkey Enter\n", "acorn.png"},
		"a frame, and a map from another file": {"open acorn.png\nkey N\nopen hero.png\n" + makeMap, "hero.png"},
		"a map from a picture that has grown":  {"open hero.png\n" + grow + makeMap, "hero.png"},
		"a saved entry, and its file unmade":   {newSprite + "key N Ctrl+S Ctrl+Z Ctrl+Z\n", ""},
	} {
		t.Run(name, func(t *testing.T) {
			files := map[string][]byte{"assets/acorn.png": tiles(), "assets/hero.png": tiles(), "cart.toml": nil}
			if c.config == "" {
				delete(files, "assets/hero.png")
			}
			u := newUser(t, files)
			u.do(c.script)
			u.expectDialog("")
			u.must(u.Library.Close(false))
			u.expectBuilds()
			u.expect("cart.toml", c.config)
			if framed := strings.Contains(u.read("cart.toml"), "acorn.png"); framed != (u.read("assets/acorn.png") != string(tiles())) {
				t.Errorf("only one of acorn.png and cart.toml has the new frame:\n%s", u.read("cart.toml"))
			}
			if strings.Contains(c.script, grow) && u.read("assets/hero.png") == string(tiles()) {
				t.Error("the tileset has the new size, and its picture the old")
			}
		})
	}
}

func TestAHalfThatCantBeSavedHoldsBackTheOther(t *testing.T) {
	u := newUser(t, map[string][]byte{"assets/acorn.png": tiles(), "assets/rock.png": tiles(), "cart.toml": nil})
	u.do("open rock.png\nkey X\nopen acorn.png\nkey N")
	u.write("cart.toml", []byte("title = \"Theirs\"\n"))
	u.Library.Save(u.Library.Dirty()...)
	if u.read("assets/acorn.png") != string(tiles()) || u.read("assets/rock.png") == string(tiles()) {
		t.Error("rock.png should be saved, and acorn.png should wait for cart.toml")
	}
	u.must(u.Library.Resolve(u.Library.File("cart.toml"), true))
	if u.read("assets/acorn.png") == string(tiles()) {
		t.Error("cart.toml was saved without acorn.png")
	}
}

func TestTheStudioStaysInsideTheCart(t *testing.T) {
	outside := newUser(t, map[string][]byte{"art/theirs.png": tiles()})
	for _, folder := range []string{".vole", ".vole/studio/trash", ".vole/studio/recovery"} {
		u := newUser(t, map[string][]byte{"assets/rock.png": tiles()})
		assettest.Link(t, filepath.Join(outside.dir, "art/theirs.png"), filepath.Join(u.dir, "assets/linked.png"))
		assettest.Link(t, filepath.Join(outside.dir, "art"), filepath.Join(u.dir, "assets/shared"))
		assettest.Link(t, filepath.Join(outside.dir, "art"), filepath.Join(u.dir, folder))
		u = u.start()
		l := u.Library
		assettest.Refused(t, l.File("assets/linked.png").Err, "outside the cart's folder", "--allow")
		assettest.Refused(t, l.Move(l.File("assets/rock.png"), "shared/rock"), "outside the cart's folder")
		_, err := l.NewEffect("shared/zap")
		assettest.Refused(t, err, "outside the cart's folder")
		u.do("open rock.png\nkey X")
		l.Poll(true)
		_ = l.Remove(l.File("assets/rock.png")) // it works if the trash is the cart's own
		l.Wait()
		if entries, _ := os.ReadDir(filepath.Join(outside.dir, "art")); len(entries) != 1 {
			t.Fatalf("through %s it wrote %v", folder, entries)
		}
	}
}

func TestARecoveryFileCantNameAFileOutside(t *testing.T) {
	u := newUser(t, map[string][]byte{".vole/studio/recovery/a-1.json": []byte(`{"format": 1, "path": "../escape.mml", "data": "Yw=="}`)})
	found := u.Library.Recoveries()
	if len(found) != 1 {
		t.Fatalf("found %v", found)
	}
	assettest.Refused(t, u.Library.Restore(found[0]), "../escape.mml", "outside the cart's folder")
}

func TestAPictureThatBecomesTilesKeepsItsName(t *testing.T) {
	for _, before := range []string{"", "open acorn.png\nkey N\n", "open hero.png\nkey N\n"} {
		u := newUser(t, map[string][]byte{"assets/acorn.png": tiles(), "assets/hero.png": tiles()})
		u.do(before + "open hero.png\nkey Ctrl+N\nclick Map")
		if warns := strings.Contains(u.UI.Asking().Text, "also saves"); warns != (before != "") {
			t.Errorf("after %q it says %q", before, u.UI.Asking().Text)
		}
		u.UI.Dismiss(u.UI.Asking())
		_, err := u.Library.NewMap("cave", image.Pt(2, 2), image.Pt(8, 8), "hero.png")
		u.must(errors.Join(err, u.Library.Close(false)))
		if source := assettest.Must(pack.Build(u.dir)).Source; !bytes.Contains(source, []byte("const Hero ")) {
			t.Errorf("after %q there is no assets.Hero", before)
		}
	}
}
