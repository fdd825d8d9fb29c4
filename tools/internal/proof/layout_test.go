package proof

import (
	"encoding/json"
	"io/fs"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"vole"
	"vole/tools/builder"
)

type goPackage struct {
	ImportPath                                         string
	Standard                                           bool
	CgoFiles, Imports, Deps, TestImports, XTestImports []string
}

func list(t *testing.T, command *exec.Cmd) (packages []goPackage) {
	t.Helper()
	var complaints strings.Builder
	command.Stderr = &complaints
	output, err := command.Output()
	if err != nil {
		t.Fatal(err, complaints.String())
	}
	for decoder := json.NewDecoder(strings.NewReader(string(output))); decoder.More(); {
		packages = append(packages, goPackage{})
		must(t, decoder.Decode(&packages[len(packages)-1]))
	}
	return packages
}

func under(path string, folders ...string) bool {
	return slices.ContainsFunc(folders, func(folder string) bool { return strings.HasPrefix(path+"/", "vole/"+folder+"/") })
}

func TestImportsGoOneWay(t *testing.T) {
	rank := map[string]int{"gfx": 1, "audio": 1, "machine": 2, "cart": 3, "carts": 4, "tools": 5}
	folder := func(path string) string { return strings.Split(path+"/", "/")[1] }
	for _, p := range list(t, exec.Command("go", "list", "-C", root, "-json", "./...")) {
		for _, imported := range slices.Concat(p.Imports, p.TestImports, p.XTestImports) {
			// The ROM is a chip of the machine that the other two read, and it imports none of ours.
			if !strings.HasPrefix(imported, "vole/") || imported == "vole/machine/rom" {
				continue
			}
			if from, to := folder(p.ImportPath), folder(imported); from != to && rank[from] <= rank[to] {
				t.Errorf("%s imports %s", p.ImportPath, imported)
			}
		}
	}
}

// Within tools too, imports go one way. A part may import those that are listed for it, and no others.
func TestTheToolsImportOneWay(t *testing.T) {
	may := map[string][]string{
		"capture": {},
		"player":  {"capture"},
		"asset":   {},
		"check":   {"builder", "asset"},
		"builder": {"asset", "player", "capture"},
		"export":  {"player", "capture"},
		"serve":   {"player", "export", "capture"},
		"studio":  {"asset", "builder", "player", "capture"},
	}
	for _, p := range list(t, exec.Command("go", "list", "-C", root, "-json", "./tools/...")) {
		part := strings.Split(p.ImportPath, "/")[2]
		if part == "vole" || part == "internal" {
			continue
		}
		for _, imported := range p.Deps {
			other, isTool := strings.CutPrefix(imported, "vole/tools/")
			other, _, _ = strings.Cut(other, "/")
			if isTool && other != part && other != "internal" && !slices.Contains(may[part], other) || part == "player" && under(imported, "carts") {
				t.Errorf("%s links %s", p.ImportPath, imported)
			}
		}
	}
}

// A Vole that was built from source compiles the page's player with no module but its own.
func TestThePagesPlayerStandsAlone(t *testing.T) {
	command := exec.Command("go", "list", "-C", root, "-deps", "-json", "-tags=stdonly", "./tools/player/web/program")
	command.Env = append(command.Environ(), "GOOS=js", "GOARCH=wasm")
	for _, p := range list(t, command) {
		if _, err := fs.Stat(vole.Source, strings.TrimPrefix(p.ImportPath, "vole/")); err != nil && !p.Standard {
			t.Errorf("it links %s, which Vole doesn't carry", p.ImportPath)
		}
	}
}

func TestOnlyTheDevicesUseCgo(t *testing.T) {
	cgo := map[string]bool{}
	for _, p := range list(t, exec.Command("go", "list", "-C", root, "-deps", "-json", "./...")) {
		ours := strings.HasPrefix(p.ImportPath, "vole/")
		uses := !p.Standard && len(p.CgoFiles) > 0 || slices.ContainsFunc(p.Imports, func(path string) bool { return cgo[path] })
		cgo[p.ImportPath] = uses && !ours
		if uses && ours && !under(p.ImportPath, "gfx/display", "audio/speaker", "tools/player") {
			t.Errorf("%s needs cgo", p.ImportPath)
		}
	}
}

func TestTheSDKStandsAlone(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "game")
	must(t, builder.New(dir))
	folder, err := builder.Prepare(dir)
	must(t, err)
	command, err := folder.Go(t.Context(), "list", "-json", "vole/...")
	must(t, err)
	command.Env = append(command.Env, "GOPROXY=off")
	for _, p := range list(t, command) {
		// What every cart links must stay light, as each kilobyte costs time at every load.
		light := p.ImportPath == "vole/cart" || under(p.ImportPath, "cart/kit", "cart/level")
		for _, heavy := range []string{"fmt", "os", "time"} {
			if light && slices.Contains(p.Deps, heavy) {
				t.Errorf("%s links %s", p.ImportPath, heavy)
			}
		}
	}
}
