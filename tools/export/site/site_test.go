package site

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image/gif"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"vole/cart/host/cartfile"
	"vole/cart/host/console"
	"vole/tools/player/catalog"
	"vole/tools/player/web/page"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// demo is a cart of the first released format.
func demo() []byte { return must(os.ReadFile("../../internal/proof/testdata/format1/demo.cart")) }

func input(name string, data []byte) Input {
	return Input{Name: name, Read: func(context.Context) ([]byte, error) { return data, nil }}
}

func siteOf(carts ...Input) Site {
	return Site{Title: "Jam", Carts: carts, Player: page.Player{Program: []byte("a player")}}
}

func readIndex(dir string) *catalog.Index {
	return must(catalog.Parse("index", must(os.ReadFile(filepath.Join(dir, catalog.FileName)))))
}

// files returns the digest and the time of each file in a folder.
func files(dir string) map[string]string {
	found := map[string]string{}
	must(0, fs.WalkDir(os.DirFS(dir), ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			found[path] = fmt.Sprint(catalog.Digest(must(os.ReadFile(filepath.Join(dir, path)))), must(entry.Info()).ModTime())
		}
		return err
	}))
	return found
}

func TestASiteOverItsLife(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "site")
	in := func(path string) string { return filepath.Join(dir, path) }
	cart := must(cartfile.Decode("demo", demo()))
	cart.Title, cart.Author = `</title><script>x</script> "{{.}}"`, "\x1b[2J<script>x"
	cart.Description = "<script>x</script>\r\n" + strings.Repeat("é", 5000)
	good := must(cart.Encode())
	frog, toad := input("in/Frog.cart", good), input("in/toad.cart", good)
	cart.Code = []byte("no wasm")

	report := must(siteOf(frog, input("junk.cart", []byte("junk")), toad, frog, input("code.cart", must(cart.Encode()))).Write(t.Context(), dir))
	if report.Listed != 2 || len(report.Failed) != 2 || len(report.Warnings) != 0 ||
		!strings.HasPrefix(report.Failed[0].Error(), "Left out junk.cart: it isn't a Vole cart") ||
		!strings.HasPrefix(report.Failed[1].Error(), "Left out code.cart: ") {
		t.Fatalf("%+v", report)
	}
	listed := readIndex(dir).Carts[0]
	if listed.Path != "carts/frog.cart" || listed.Title != cart.Title || listed.Size != int64(len(good)) ||
		listed.SHA256 != catalog.Digest(must(os.ReadFile(in(listed.Path)))) || len([]rune(listed.Description)) != 1000 ||
		!bytes.Equal(must(os.ReadFile(in(listed.Label))), cart.Label) {
		t.Errorf("it lists %+v", listed)
	}
	if preview := must(gif.DecodeAll(bytes.NewReader(must(os.ReadFile(in(listed.Preview)))))); len(preview.Image) < previewRate {
		t.Errorf("the preview has %d pictures", len(preview.Image))
	}
	for _, path := range []string{frontPage, listed.Page} {
		if html := string(must(os.ReadFile(in(path)))); strings.Contains(html, "<script>x") || !strings.Contains(html, "&lt;script&gt;x") || strings.Contains(html, "\x1b") {
			t.Errorf("%s is %s", path, html)
		}
	}

	t.Run("another run touches nothing", func(t *testing.T) {
		before := files(dir)
		if report := must(siteOf(frog, toad).Write(t.Context(), dir)); len(report.Warnings) > 0 || !maps.Equal(before, files(dir)) {
			t.Errorf("%+v: %v became %v", report, before, files(dir))
		}
	})

	t.Run("a cart that has gone bad keeps its earlier version", func(t *testing.T) {
		before := files(dir)
		report := must(siteOf(input(frog.Name, good[:1000]), toad).Write(t.Context(), dir))
		if len(report.Failed) != 1 || !strings.HasPrefix(report.Failed[0].Error(), "Kept the earlier version of in/Frog.cart: the file is cut short") ||
			!maps.Equal(before, files(dir)) {
			t.Errorf("%+v", report)
		}
		if _, err := siteOf(input("junk.cart", nil)).Write(t.Context(), dir); err == nil || !maps.Equal(before, files(dir)) {
			t.Errorf("with no good cart: %v", err)
		}
	})

	t.Run("an interrupted run leaves its files known", func(t *testing.T) {
		ctx, cancel := context.WithCancel(t.Context())
		stopped := siteOf(input("newt.cart", good))
		stopped.Progress = cancel
		if _, err := stopped.Write(ctx, dir); !errors.Is(err, context.Canceled) || files(dir)["carts/newt.cart"] == "" || len(readIndex(dir).Carts) != 2 {
			t.Fatal(err, files(dir))
		}
		must(0, os.WriteFile(in(ledgerFile), append(must(os.ReadFile(in(ledgerFile))), `{"path":"ca`...), 0o666))
		must(siteOf(frog, toad).Write(t.Context(), dir))
		if files(dir)["carts/newt.cart"] != "" {
			t.Error("its cart is still there")
		}
	})

	t.Run("only its own files go", func(t *testing.T) {
		for path, data := range map[string][]byte{"CNAME": {1}, "pictures/mine.gif": {1}, "play/toad.html": {1}, "carts/mine.cart": good} {
			must(0, os.WriteFile(in(path), data, 0o666))
		}
		must(siteOf(frog, input(in("carts/mine.cart"), good)).Write(t.Context(), dir))
		must(siteOf(frog).Write(t.Context(), dir))
		now := files(dir)
		for path, stays := range map[string]bool{
			"CNAME": true, "pictures/mine.gif": true, "play/toad.html": true, "carts/mine.cart": true, listed.Preview: true,
			"carts/toad.cart": false, "play/mine.html": false,
		} {
			if _, found := now[path]; found != stays {
				t.Errorf("%s is there: %v", path, found)
			}
		}
		if _, err := siteOf(frog, toad).Write(t.Context(), dir); err == nil || !strings.Contains(err.Error(), "toad.html: vole site didn't write") ||
			files(dir)["play/toad.html"] != now["play/toad.html"] {
			t.Errorf("over a changed page: %v", err)
		}
	})
}

func TestAnotherSiteIsLeftAlone(t *testing.T) {
	for name, text := range map[string]string{frontPage: "mine", catalog.FileName: "{}", ledgerFile: `{"vole_site_ledger":2}`} {
		dir := t.TempDir()
		must(0, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o666))
		before := files(dir)
		if _, err := siteOf(input("demo.cart", demo())).Write(t.Context(), dir); err == nil || !strings.Contains(err.Error(), name+": ") || !maps.Equal(before, files(dir)) {
			t.Errorf("%s: %v, %v", name, err, files(dir))
		}
	}
}

func TestNamesAreSafeAndLast(t *testing.T) {
	var inputs []Input
	for _, name := range []string{"a/game.cart", "Café Noir.CART.PNG", "nul.cart", "蛙.cart", "https://example.test/mygame.cart?key=a/b", "b/Game.cart"} {
		inputs = append(inputs, Input{Name: name})
	}
	first := chooseNames(inputs[:5], nil)
	if want := []string{"game", "cafe-noir", "nul-cart", "cart", "mygame"}; !slices.Equal(first, want) {
		t.Errorf("the names are %q", first)
	}
	fresh := chooseNames(inputs, nil)
	if fresh[0] == fresh[5] || fresh[0] == "game" || fresh[5] == "game" {
		t.Errorf("with two called game, the names are %q", fresh)
	}
	// A newcomer doesn't take a name, and with it the saves, by coming first.
	earlier := map[string][]record{cartPath("game"): {{From: Input{Name: "./a/game.cart"}.key()}}}
	if later := chooseNames([]Input{inputs[5], inputs[0]}, earlier); !slices.Equal(later, []string{fresh[5], "game"}) {
		t.Errorf("later, the names are %q", later)
	}
}

func TestSlowTicksShareTheLimit(t *testing.T) {
	stop := sharedLimit(t.Context(), 10*time.Second)
	for _, step := range []struct {
		tick, seconds int
		stops         bool
	}{{console.Starting, 50, false}, {0, 2, false}, {0, 4, false}, {7, 4, false}, {8, 1, false}, {8, 2, true}} {
		if stop(console.Delay{Tick: step.tick, Spent: time.Duration(step.seconds) * time.Second}) != step.stops {
			t.Errorf("it went wrong at %+v", step)
		}
	}
}

func FuzzLedger(f *testing.F) {
	f.Add(encodeLedger([]record{{"carts/a.cart", "00", "11"}, {"index.html", "22", ""}}))
	f.Add(encodeLedger([]record{{Path: "../outside"}}))
	f.Fuzz(func(t *testing.T, data []byte) {
		records, _ := parseLedger(data)
		for _, r := range records {
			if !fs.ValidPath(r.Path) {
				t.Fatalf("%q is outside the site", r.Path)
			}
		}
		if again, err := parseLedger(encodeLedger(records)); err != nil || !slices.Equal(again, records) {
			t.Fatalf("%v came back as %v, %v", records, again, err)
		}
	})
}
