package builder

import (
	"bytes"
	"fmt"
	"go/ast"
	gobuild "go/build"
	"go/parser"
	"go/token"
	"io"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"vole/tools/internal/project"
)

// variablesFile is added, in the overlay, to each of a cart's packages that has variables.
const variablesFile = "vole.variables.go"

// listVariables returns a file for each of the cart's own packages that names
// its package-level variables, by path from the cart's folder. Through it a
// reload carries them into the next build, and the overlay shows them.
func (f *Folder) listVariables() map[string][]byte {
	files := map[string][]byte{}
	for _, dir := range f.packages {
		inside, err := filepath.Rel(f.Files.Real, dir)
		inside = filepath.ToSlash(inside)
		top, _, _ := strings.Cut(inside, "/")
		if err != nil || !filepath.IsLocal(inside) || top == ".vole" || top == "vendor" || inside == project.AssetsDir {
			continue
		}
		name, variables := f.variablesIn(inside)
		if len(variables) == 0 {
			continue
		}
		source := fmt.Appendf(nil, "package %s\n\nimport vole_state \"vole/cart/host/state\"\n\nfunc init() {\n", name)
		source = append(source, "\tvole_state.Declared = append(vole_state.Declared, []vole_state.Variable{\n"...)
		for _, variable := range variables {
			source = fmt.Appendf(source, "\t\t{Name: %q, Pointer: &%s},\n", path.Join(f.ImportPath, inside)+"."+variable, variable)
		}
		files[path.Join(inside, variablesFile)] = append(source, "\t}...)\n}\n"...)
	}
	return files
}

// variablesIn returns the name of the package in a folder, and its variables. It
// passes over a file that is wrong, which is the compiler's to report.
func (f *Folder) variablesIn(inside string) (name string, variables []string) {
	entries, _ := f.Files.ReadDir(f.Files.Join(inside))
	for _, entry := range entries {
		if filepath.Ext(entry.Name()) != ".go" || strings.HasSuffix(entry.Name(), "_test.go") {
			continue
		}
		source, replaced := f.overlay[path.Join(inside, entry.Name())]
		if !replaced {
			source, _ = f.Files.ReadFile(f.Files.Join(path.Join(inside, entry.Name())))
		}
		target := gobuild.Default
		target.GOOS, target.GOARCH, target.BuildTags, target.CgoEnabled = "wasip1", "wasm", []string{"volecart"}, false
		target.OpenFile = func(string) (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(source)), nil }
		built, _ := target.MatchFile(inside, entry.Name())
		file, err := parser.ParseFile(token.NewFileSet(), "", append([]byte{}, source...), parser.ParseComments|parser.SkipObjectResolution)
		if built && err == nil && !slices.ContainsFunc(file.Imports, func(i *ast.ImportSpec) bool { return i.Path.Value == `"C"` }) {
			name, variables = file.Name.Name, append(variables, variablesOf(file)...)
		}
	}
	return name, variables
}

// variablesOf leaves out embedded files, which can be large and don't change.
func variablesOf(file *ast.File) (names []string) {
	embeds := func(comments *ast.CommentGroup) bool {
		return comments != nil && slices.ContainsFunc(comments.List, func(c *ast.Comment) bool { return strings.HasPrefix(c.Text, "//go:embed") })
	}
	for _, declaration := range file.Decls {
		group, ok := declaration.(*ast.GenDecl)
		if !ok || group.Tok != token.VAR || embeds(group.Doc) {
			continue
		}
		for _, spec := range group.Specs {
			values := spec.(*ast.ValueSpec)
			for _, name := range values.Names {
				if name.Name != "_" && !embeds(values.Doc) {
					names = append(names, name.Name)
				}
			}
		}
	}
	return names
}
