package builder

import (
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"golang.org/x/mod/modfile"

	"vole/cart/host/cartfile"
	"vole/tools/builder/bundle"
	"vole/tools/internal/project"
)

const untrustedModule = `module game
go 1.99
toolchain go1.99.1
require (
	example.com/far v1.0.0
	near v0.0.0
)
replace near => ./lib
replace vole => ../elsewhere
`

func TestARemixsModulesFetchNoGoAndStayInside(t *testing.T) {
	files := map[string][]byte{"go.mod": []byte(untrustedModule), "lib/go.mod": []byte("module near\ngo 1.21\nrequire example.com/further v1.0.0\ntoolchain go1.99.1\nreplace x => /etc\n")}
	downloads, err := rewriteModules(files)
	if err != nil || !slices.Equal(downloads, []string{"example.com/far", "example.com/further"}) {
		t.Fatalf("got %v, %v", downloads, err)
	}
	both := string(files["go.mod"]) + string(files["lib/go.mod"])
	for word, want := range map[string]bool{"1.99": false, "elsewhere": false, "/etc": false, "go 1.21": true, "near => ./lib": true, "vole => ./.vole/sdk": true} {
		if strings.Contains(both, word) != want {
			t.Errorf("%q should be there: %v\n%s", word, want, both)
		}
	}
	for _, dir := range []string{"../up", "/etc", "./a/../../up", "./.git", "C:/x"} {
		if _, err := rewriteModules(map[string][]byte{"go.mod": []byte("module game\nreplace x => " + dir)}); err == nil {
			t.Errorf("accepted a replace line to %s", dir)
		}
	}
}

func FuzzRewriteModules(f *testing.F) {
	f.Add([]byte(untrustedModule))
	f.Fuzz(func(t *testing.T, text []byte) {
		files := map[string][]byte{"go.mod": text}
		if _, err := rewriteModules(files); err != nil {
			return
		}
		file, err := modfile.Parse("go.mod", files["go.mod"], nil)
		if err != nil {
			return // the build refuses it too
		}
		leaves := func(r *modfile.Replace) bool { return r.New.Version == "" && !filepath.IsLocal(r.New.Path) }
		if file.Toolchain != nil || slices.ContainsFunc(file.Replace, leaves) {
			t.Errorf("wrote %s", files["go.mod"])
		}
	})
}

func TestARemixHasANewIdentityHoweverItsSettingsAreSpelt(t *testing.T) {
	from := Origin{File: &cartfile.Cart{Header: cartfile.Header{Manifest: cartfile.Manifest{Title: "Old \"one\"\n", Author: "Ann", RemixOf: []string{"First"}}}}}
	for _, text := range []string{
		"",
		"id = \"old\"",
		"\ufeffid = \"old\"\r\n  title = 'Old'\r\nserver = 'https://example.com'\r\npalette = 'p.hex'\r\n",
		"\"id\" = \"old\"\nremix_of = [\n\"First\",\n]\nrewind = false\n",
		"ID = \"old\"\nServer = 'https://example.com'\n",
		"title = '''\n[Old]\n'''\nid = 'old'\n[assets.'a.png'.animations]\ntitle = { frames = [1] }\n",
	} {
		old, _ := project.Parse([]byte(text))
		for range 20 { // of two keys that differ in case, either may win
			edited, err := retitle([]byte(text), "new", from)
			if err != nil {
				t.Fatal(err)
			}
			got, err := project.Parse(edited)
			credited := len(got.RemixOf) == 2 && strings.HasPrefix(got.RemixOf[0], `Old "one"`) && got.RemixOf[1] == "First"
			kept := reflect.DeepEqual(got.Settings, old.Settings) && reflect.DeepEqual(got.Rewind, old.Rewind)
			if err != nil || got.Title != "new" || len(got.ID) != 16 || got.Server != "" || !credited || !kept {
				t.Fatalf("%q became %s, %v", text, edited, err)
			}
		}
	}
}

// folderOf writes files, given as names and contents in turn, and returns their folder.
func folderOf(t *testing.T, files ...string) string {
	dir := t.TempDir()
	for pair := range slices.Chunk(files, 2) {
		path := filepath.Join(dir, pair[0])
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(pair[1]), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func packSource(t *testing.T, dir string) ([]byte, []SourceFile, error) {
	t.Setenv("GOPROXY", "off")
	folder, err := Prepare(dir)
	if err != nil {
		t.Fatal(err)
	}
	return folder.Source(t.Context())
}

func TestSourceHasWhatTheCodeUsesAndNoMore(t *testing.T) {
	packed, list, err := packSource(t, folderOf(t,
		"go.mod", string(goMod("game"))+"require (\nnear v0.0.0\nidle v0.0.0\n)\nreplace near => ./lib\nreplace idle => ./idle // hunter2\n",
		"game.go", "package game\nimport (\n_ \"embed\"\n_ \"game/part\"\n_ \"near\"\n)\n//go:embed words.txt\nvar words string\nfunc New() {}\n",
		"words.txt", "hello", "part/part.go", "package part", "part/key.pem", "hunter2", "deploy/main.go", "package main",
		"lib/go.mod", "module near", "lib/near.go", "package near", "lib/LICENSE", "terms", "idle/go.mod", "module idle",
	))
	if err != nil {
		t.Fatal(err)
	}
	var names []string
	for _, file := range list {
		names = append(names, file.Name)
	}
	if got := strings.Join(names, " "); got != "game.go go.mod lib/LICENSE lib/go.mod lib/near.go part/part.go words.txt" {
		t.Errorf("packed %s", got)
	}
	if files, err := bundle.Unpack(packed); err != nil || len(files) != len(list) || strings.Contains(string(files["go.mod"]), "idle") {
		t.Errorf("unpacked %q, %v", files, err)
	}
	remix := filepath.Join(t.TempDir(), "remix")
	if downloads, err := Start(remix, Origin{File: &cartfile.Cart{Source: packed}}); err != nil || downloads != nil {
		t.Fatalf("got %v, %v", downloads, err)
	}
	if _, again, err := packSource(t, remix); err != nil || len(again) != len(list)+1 { // it has gained a cart.toml
		t.Errorf("the remix packs %v, %v", again, err)
	}
}

func TestARemixHasTheVendoredCodeThatItUses(t *testing.T) {
	packed, _, err := packSource(t, folderOf(t,
		"go.mod", string(goMod("game"))+"require example.com/far v1.0.0\n",
		"game.go", "package game\nimport _ \"example.com/far\"\nfunc New() {}\n",
		"vendor/modules.txt", "# example.com/far v1.0.0\n## explicit; go 1.21\nexample.com/far\n",
		"vendor/example.com/far/far.go", "package far", "vendor/example.com/far/LICENSE", "terms",
	))
	if err != nil {
		t.Fatal(err)
	}
	remix := filepath.Join(t.TempDir(), "remix")
	if downloads, err := Start(remix, Origin{File: &cartfile.Cart{Source: packed}}); err != nil || len(downloads) > 0 {
		t.Fatalf("got %v, %v", downloads, err)
	}
	if _, list, err := packSource(t, remix); err != nil || len(list) != 6 {
		t.Errorf("the remix packs %v, %v", list, err)
	}
}

func TestSourceNamesOrRefusesWhatIsHiddenOrOutside(t *testing.T) {
	for _, variable := range []string{"XDG_CONFIG_HOME", "AppData"} {
		t.Setenv(variable, t.TempDir())
	}
	const game = "package game\nfunc New() {}\n"
	_, _, err := packSource(t, folderOf(t, "game.go", game, ".env", "hunter2", "env.go", "package game\nimport _ \"embed\"\n//go:embed .env\nvar env string\n"))
	if err == nil || !strings.Contains(err.Error(), "nothing hidden") {
		t.Errorf("a hidden file: got %v", err)
	}

	shared := folderOf(t, "story.txt", "once", "go.mod", "module far", "far.go", "package far")
	dir := folderOf(t, "game.go", game, "assets/own.txt", "mine")
	if err := os.Symlink(filepath.Join(shared, "story.txt"), filepath.Join(dir, "assets", "story.txt")); err != nil {
		t.Skip(err)
	}
	if err := project.Allow(dir, shared); err != nil {
		t.Fatal(err)
	}
	if _, list, err := packSource(t, dir); err != nil || list[0].Note != "" || !strings.HasPrefix(list[1].Note, "from outside the cart's folder: ") {
		t.Errorf("a link: got %v, %v", list, err)
	}

	dir = folderOf(t, "game.go", "package game\nimport _ \"far\"\nfunc New() {}\n", "go.mod", string(goMod("game"))+"require far v0.0.0\nreplace far => "+shared)
	if err := project.Allow(dir, shared); err != nil {
		t.Fatal(err)
	}
	if _, _, err := packSource(t, dir); err == nil || !strings.Contains(err.Error(), "wouldn't find it outside") {
		t.Errorf("a module: got %v", err)
	}
}
