package proof

import (
	"cmp"
	"fmt"
	"image/color"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// recipeImports are the packages that a recipe can name without importing them.
var recipeImports = strings.Fields(`mygame/assets vole/audio vole/cart vole/cart/kit vole/cart/kit/grid vole/cart/kit/motion
	vole/cart/kit/ui vole/cart/kit/words vole/gfx vole/machine`)

// recipeSource returns a recipe as a Go file, with the imports that it needs.
func recipeSource(b block) string {
	source := "package " + b.file + "\n"
	for _, path := range recipeImports {
		if regexp.MustCompile(`[^.\w]` + filepath.Base(path) + `\.[A-Z]`).MatchString(b.text) {
			source += fmt.Sprintf("import %q\n", path)
		}
	}
	return source + fmt.Sprintf("//line recipes.md:%d\n%s", b.line, b.text)
}

// TestTheRecipesWork builds every recipe into one cart, as a package each, and
// plays each one's log. VOLE_PICTURES is a folder in which to keep their last screens.
func TestTheRecipesWork(t *testing.T) {
	t.Parallel()
	dir, shell := newCart(t)
	run := func(script string) {
		t.Helper()
		if output, err := shell(script); err != nil {
			t.Fatalf("%s: %v\n%s", script, err, output)
		}
	}
	must(t, os.CopyFS(filepath.Join(dir, "assets"), os.DirFS(root+"/docs/recipes")))
	page, blocks := readPage(t, "docs/recipes.md")
	var theme block
	var names []string
	var imports, cases string
	for _, b := range blocks {
		switch {
		case b.language == "sh": // the project requires this module too, so it is in the module cache
			version, err := exec.Command("go", "list", "-m", "-f", "{{.Version}}", strings.Fields(b.text)[2]).Output()
			must(t, err)
			run("GOSUMDB=off " + strings.TrimSpace(b.text) + "@" + string(version))
		case b.file == "theme":
			theme = b
		default:
			folder := filepath.Join(dir, b.file)
			theme.file = b.file
			must(t, os.Mkdir(folder, 0o777))
			must(t, os.WriteFile(filepath.Join(folder, "theme.go"), []byte(recipeSource(theme)), 0o666))
			must(t, os.WriteFile(filepath.Join(folder, "game.go"), []byte(recipeSource(b)), 0o666))
			names = append(names, b.file)
			imports += fmt.Sprintf("import \"mygame/%s\"\n", b.file)
			cases += fmt.Sprintf("%q: %[1]s.New,\n", b.file)
		}
	}
	must(t, os.WriteFile(filepath.Join(dir, "game.go"), fmt.Appendf(nil, `package mygame
		import ("vole/cart"; "vole/machine")
		%s
		func New(m *machine.Machine) cart.Game { return map[string]cart.New{%s}[m.StartValue("recipe")](m) }`, imports, cases), 0o666))
	run("vole build -o recipes.cart")

	logs, err := filepath.Abs(root + "/docs/pictures/recipes")
	must(t, err)
	for _, name := range names {
		picture := filepath.Join(cmp.Or(os.Getenv("VOLE_PICTURES"), dir), name+".png")
		run(fmt.Sprintf("vole shot recipes.cart --set recipe=%s --input '%s/%[1]s.replay' -o '%[3]s'", name, logs, picture))
		if colors := countColors(t, picture); colors < 3 || !strings.Contains(page, "(pictures/recipes/"+name+".png)") {
			t.Errorf("%s draws in %d colours, or the page doesn't show its picture", name, colors)
		}
	}
}

func countColors(t *testing.T, path string) int {
	file, err := os.Open(path)
	must(t, err)
	defer file.Close()
	picture, err := png.Decode(file)
	must(t, err)
	seen, size := map[color.Color]bool{}, picture.Bounds().Size()
	for i := range size.X * size.Y {
		seen[picture.At(i%size.X, i/size.X)] = true
	}
	return len(seen)
}
