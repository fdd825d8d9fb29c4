package proof

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// cheatsheetPackages gives each package that carts import, and what go doc shows
// of it that a game has no need of: names for its tests, and String and Error methods.
var cheatsheetPackages = map[string]string{
	"machine":    "New Input Keys Button Key",
	"gfx":        "Error",
	"audio":      "FullError",
	"cart/level": "",
	"cart/kit":   "",
}

// An api is a package's exported names, spelt as the cheatsheet's are compared.
type api struct {
	calls  map[string]bool     // as Name/arguments
	fields map[string][]string // of each struct, sorted
	names  map[string]bool     // constants and types
}

func readAPI(t *testing.T, folder string, passedOver []string) api {
	a := api{map[string]bool{}, map[string][]string{}, map[string]bool{}}
	paths, _ := filepath.Glob(filepath.Join(root, folder, "*.go")) // the pattern is well formed
	if folder == "cart/kit" {                                      // its packages share a section
		below, _ := filepath.Glob(filepath.Join(root, folder, "*", "*.go"))
		paths = append(paths, below...)
	}
	for _, path := range paths {
		if strings.HasSuffix(path, "_test.go") {
			continue
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		ast.FileExports(file)
		ast.Inspect(file, func(node ast.Node) bool {
			switch node := node.(type) {
			case *ast.FuncDecl:
				owner, name := receiverOf(node), node.Name.Name
				hidden := slices.Contains(passedOver, owner) || slices.Contains(passedOver, strings.TrimPrefix(owner+"."+name, "."))
				if !hidden && (owner == "" || ast.IsExported(owner)) {
					a.calls[fmt.Sprint(name, "/", node.Type.Params.NumFields())] = true
				}
				return false
			case *ast.ValueSpec:
				for _, name := range node.Names {
					a.names[name.Name] = true
				}
			case *ast.TypeSpec:
				a.names[node.Name.Name] = true
				if layout, ok := node.Type.(*ast.StructType); ok {
					var fields []string
					for _, field := range layout.Fields.List {
						for _, name := range field.Names {
							fields = append(fields, name.Name)
						}
					}
					a.fields[node.Name.Name] = slices.Sorted(slices.Values(fields))
				}
			}
			return true
		})
	}
	return a
}

// receiverOf returns the name of a method's type, or "" for a function.
func receiverOf(function *ast.FuncDecl) string {
	if function.Recv != nil {
		for node := range ast.Preorder(function.Recv.List[0].Type) {
			if name, ok := node.(*ast.Ident); ok {
				return name.Name
			}
		}
	}
	return ""
}

func TestCheatsheetIsCompleteAndTrue(t *testing.T) {
	sheet, err := os.ReadFile(root + "/docs/cheatsheet.md")
	if err != nil {
		t.Fatal(err)
	}
	var (
		call    = regexp.MustCompile(`\.(\w+)\(([^)]*)\)`)
		literal = regexp.MustCompile(`(\w+)\{([^}]*)\}`)
		names   = regexp.MustCompile("`([A-Z][A-Za-z ]*)`")
	)
	for folder, passedOver := range cheatsheetPackages {
		a := readAPI(t, folder, strings.Fields(passedOver))
		_, section, _ := strings.Cut(string(sheet), "\n## "+filepath.Base(folder)+"\n")
		section, _, _ = strings.Cut(section, "\n## ")

		shown := map[string]bool{}
		for _, match := range call.FindAllStringSubmatch(section, -1) {
			key := fmt.Sprint(match[1], "/", len(strings.Fields(match[2])))
			shown[key] = true
			if !a.calls[key] {
				t.Errorf("%s has no %s", folder, match[0][1:])
			}
		}
		for key := range a.calls {
			if !shown[key] {
				t.Errorf("docs/cheatsheet.md lacks %s.%s (name/arguments)", folder, key)
			}
		}
		for _, match := range literal.FindAllStringSubmatch(section, -1) {
			if got := slices.Sorted(strings.SplitSeq(match[2], ", ")); !slices.Equal(got, a.fields[match[1]]) {
				t.Errorf("%s.%s has the fields %v, not %v", folder, match[1], a.fields[match[1]], got)
			}
		}
		for _, match := range names.FindAllStringSubmatch(section, -1) {
			for name := range strings.FieldsSeq(match[1]) {
				if !a.names[name] {
					t.Errorf("%s has no %s", folder, name)
				}
			}
		}
	}
}
