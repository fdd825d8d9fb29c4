package builder

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"golang.org/x/mod/module"
	"golang.org/x/mod/zip"

	"vole/tools/internal/assettest"
	"vole/tools/internal/project"
)

// newCart starts a cart in the folder "game", adds files by their paths from the folder above it, and returns that folder.
func newCart(t *testing.T, files map[string]string) (top, dir string) {
	t.Helper()
	top = t.TempDir()
	dir = filepath.Join(top, "game")
	if err := New(dir); err != nil {
		t.Fatal(err)
	}
	return assettest.Write(t, top, files), dir
}

func build(t *testing.T, dir string) (*Folder, []byte, error) {
	folder, err := Prepare(dir)
	if err != nil {
		return nil, nil, err
	}
	cart, err := folder.Build(t.Context())
	if err != nil {
		return folder, nil, err
	}
	return folder, cart.Code, nil
}

const usesLibrary = "package game\n\nimport \"example.com/lib\"\n\nfunc init() { println(lib.Word) }\n"

func withLibrary(place string) string {
	return string(goMod("game")) + "require example.com/lib v0.0.0\nreplace example.com/lib => " + place + "\n"
}

func TestABuildRefusesEveryWayOut(t *testing.T) {
	const tmx = `<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8">%s</map>`
	for _, c := range []struct{ link, file, text, names string }{
		{link: "assets/a.txt"}, {link: "assets/more/art"}, {link: "label.png"}, {link: "preview.replay"}, {link: "cart.toml"}, {link: "go.mod"}, {link: "go.sum"},
		{link: "more.go"}, {link: "more_test.go"}, {link: "more.syso"}, {link: "assets/more.go"}, {link: ".vole/main/cart/more.s"}, {link: "vendor/modules.txt"},
		{link: "world", file: "more.go", text: "package game\nimport _ \"game/world/deep\""},
		{link: "_hidden/a.go", file: "more.go", text: "package game\nimport _ \"game/_hidden\""},
		{link: "a.h", file: "a.s", text: "#include \"a.h\"\n"},
		{link: "p.tiled-project", file: "assets/a.tmx", text: fmt.Sprintf(tmx, "")},
		{file: "assets/a.tmx", text: fmt.Sprintf(tmx, `<tileset firstgid="1" source="../../private"/>`)},
		{file: "assets/a.tmx", text: fmt.Sprintf(tmx, `<imagelayer><image source="..\..\private"/></imagelayer>`)},
		{file: "assets/a.tmx", text: fmt.Sprintf(tmx, `<objectgroup><object template="../../private"/></objectgroup>`)},
		{file: "assets/a.ldtk", text: `{"jsonVersion": "1", "levels": [{"externalRelPath": "../../private"}]}`},
		{file: "a.s", text: "#include \"textflag.h\"\n#define H #\nH /* so */ include \"../private\"\n", names: "a.s:3"},
		{file: "go.mod", text: withLibrary("../private"), names: "replace example.com/lib"},
		{file: "go.mod", text: "module game\nrequire vole v0.0.0\nreplace vole => ../private\n", names: "replace vole"},
	} {
		top, dir := newCart(t, map[string]string{"private/deep/a.go": "package deep"})
		if c.file != "" {
			assettest.Write(t, dir, map[string]string{c.file: c.text})
		}
		if c.link != "" {
			assettest.Link(t, filepath.Join(top, "private"), filepath.Join(dir, c.link))
		}
		_, _, err := build(t, dir)
		assettest.Refused(t, err, "outside the cart's folder", "--allow", filepath.FromSlash(c.link), c.names)
	}
}

// The go command is trusted with go:embed, so this holds it to that.
func TestEmbeddingFollowsNoLink(t *testing.T) {
	for pattern, target := range map[string]string{"link": "private/key", "link/key": "private"} {
		top, dir := newCart(t, map[string]string{"private/key": "secret", "game/more.go": "package game\nimport _ \"embed\"\n//go:embed " + pattern + "\nvar key string\n"})
		assettest.Link(t, filepath.Join(top, target), filepath.Join(dir, "link"))
		_, _, err := build(t, dir)
		assettest.Refused(t, err, "cannot embed")
	}
}

func TestABuildWritesThroughNoLink(t *testing.T) {
	for _, name := range []string{sdkDir + "/gfx", sdkDir, ".vole", mainDir, "assets", "assets/assets.bin"} {
		top, dir := newCart(t, map[string]string{"private/mine.txt": "", "game/notes/mine.txt": "", "game/more.go": "package game\nimport _ \"game/absent\""})
		for _, target := range []string{filepath.Join(top, "private"), filepath.Join(dir, "notes")} {
			assettest.Link(t, target, filepath.Join(dir, name))
			_, _, _ = build(t, dir) // mending and refusing are both right
			if entries, _ := os.ReadDir(target); len(entries) != 1 || entries[0].Name() != "mine.txt" {
				t.Errorf("through %s it left %v", name, entries)
			}
		}
	}
}

func TestAnAllowedModuleIsBuiltAndWatched(t *testing.T) {
	assettest.NewUser(t)
	top, dir := newCart(t, map[string]string{
		"game/go.mod": withLibrary("../lib"), "game/more.go": usesLibrary, "lib/go.mod": "module example.com/lib", "lib/lib.go": "package lib\nconst Word = ",
	})
	if err := project.Allow(dir, filepath.Join(top, "lib")); err != nil {
		t.Fatal(err)
	}
	w := assettest.Must(Watch(dir))
	defer w.Close()
	folder, _, err := build(t, dir)
	assettest.Refused(t, err, "lib.go:2")
	w.Follow(folder)
	assettest.Write(t, top, map[string]string{"lib/lib.go": "package lib\nconst Word = \"mended\""})
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	if w.Wait(ctx) != nil {
		t.Error("mending the module went unseen")
	}
}

func TestVendoringAndStraySourceBreakNoBuild(t *testing.T) {
	top, dir := newCart(t, map[string]string{
		"game/go.mod": withLibrary("../lib"), "game/more.go": usesLibrary, "lib/go.mod": "module example.com/lib\ngo 1.22\n",
		"lib/lib.go":         "package lib\nvar Word = \"vendored word\"\nfunc init() { for range 1 {} }",
		"game/assets/boot.s": "reset: lda #0\n",
	})
	vendor := assettest.Must((&Folder{Files: assettest.Dir(t, dir)}).Go(t.Context(), "mod", "vendor"))
	if output, err := vendor.CombinedOutput(); err != nil || os.RemoveAll(filepath.Join(top, "lib")) != nil {
		t.Fatalf("%v: %s", err, output)
	}
	assettest.Write(t, dir, map[string]string{"vendor/vole/gfx/stale.go": "from another release"})
	folder, code, err := build(t, dir)
	if err != nil {
		t.Fatal(err)
	}
	if !bytes.Contains(code, []byte("vendored word")) || !strings.Contains(folder.Assets.String(), "boot.s: go test") {
		t.Errorf("the module or the note is missing:\n%s", folder.Assets)
	}
}

func TestEditsReachTheCartAndNotTheFolder(t *testing.T) {
	_, dir := newCart(t, nil)
	generated := func() []byte { return assettest.Must(os.ReadFile(filepath.Join(dir, "assets", "assets.go"))) }
	before := generated()
	// With frames the acorn is no longer a sprite, so the code that draws it shows that the edit arrived.
	folder := assettest.Must(PrepareWith(dir, map[string][]byte{"cart.toml": []byte("[assets.\"acorn.png\"]\nframe = [6, 6]\n")}))
	_, err := folder.Build(t.Context())
	assettest.Refused(t, err, "game.go:", "gfx.Animation")
	if !bytes.Equal(generated(), before) {
		t.Error("the folder changed")
	}
}

// A downloaded module can import the cart's own packages, which none of the cart's files then name.
func TestADownloadedModuleLeadsNowhereOutside(t *testing.T) {
	var archive bytes.Buffer
	source := assettest.Write(t, t.TempDir(), map[string]string{"go.mod": "module example.com/lib", "lib.go": "package lib\nimport \"game/words\"\nconst Word = words.Word"})
	if err := zip.CreateFromDir(&archive, module.Version{Path: "example.com/lib", Version: "v1.0.0"}, source); err != nil {
		t.Fatal(err)
	}
	const words = "package words\nconst Word = 1"
	top, dir := newCart(t, map[string]string{
		"proxy/example.com/lib/@v/v1.0.0.zip": archive.String(), "proxy/example.com/lib/@v/v1.0.0.mod": "module example.com/lib", "proxy/example.com/lib/@v/v1.0.0.info": `{"Version": "v1.0.0"}`,
		"game/go.mod": string(goMod("game")) + "require example.com/lib v1.0.0\n", "game/more.go": usesLibrary, "game/words/words.go": words, "private/words.go": words,
	})
	t.Setenv("GOPROXY", "file:///"+strings.TrimPrefix(filepath.ToSlash(top), "/")+"/proxy")
	t.Setenv("GOSUMDB", "off")
	t.Setenv("GOTOOLCHAIN", "local")
	t.Setenv("GOMODCACHE", filepath.Join(top, "modules"))
	download := assettest.Must((&Folder{Files: assettest.Dir(t, dir)}).Go(t.Context(), "mod", "download", "-modcacherw", "example.com/lib"))
	if output, err := download.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	if _, _, err := build(t, dir); err != nil {
		t.Fatal(err)
	}
	assettest.Link(t, filepath.Join(top, "private"), filepath.Join(dir, "words"))
	_, _, err := build(t, dir)
	assettest.Refused(t, err, "words: it leads outside")
}
