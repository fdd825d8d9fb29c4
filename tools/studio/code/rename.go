package code

import (
	"bytes"
	"errors"
	"fmt"
	"go/ast"
	"go/format"
	"go/parser"
	"go/token"
	"path"
	"slices"
	"strconv"
	"strings"

	"vole/tools/internal/project"
)

// Renaming says what becomes of an asset's names.
type Renaming struct {
	Names map[string]string // in Go, as in assets.Hero
	Keys  map[string]string // the strings that functions such as assets.FindMap take
}

// Reversed returns the renaming that takes this one back.
func (r Renaming) Reversed() Renaming {
	back := Renaming{map[string]string{}, map[string]string{}}
	for from, to := range r.Names {
		back.Names[to] = from
	}
	for from, to := range r.Keys {
		back.Keys[to] = from
	}
	return back
}

// An Edit is a Go file before and after a renaming.
type Edit struct {
	Path          string
	Places        int
	before, after []byte
}

// Edits returns what a renaming would change in the cart's code. It writes nothing.
func Edits(dir *project.Dir, r Renaming) (edits []Edit, err error) {
	for _, name := range dir.GoFiles() {
		text, err := dir.ReadFile(dir.Join(name))
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, project.Cause(err))
		}
		renamed, places, err := r.apply(name, text)
		if err != nil {
			return nil, err
		}
		if places > 0 {
			edits = append(edits, Edit{name, places, text, renamed})
		}
	}
	return edits, nil
}

// Rename changes the cart's code as it is on the disk now: every file, or none.
func Rename(dir *project.Dir, r Renaming) error {
	edits, err := Edits(dir, r)
	if err != nil {
		return err
	}
	for _, edit := range edits {
		if info, err := dir.Stat(dir.Join(edit.Path)); err == nil && info.Mode().Perm()&0o200 == 0 {
			return fmt.Errorf("%s is write-protected", edit.Path)
		}
	}
	for i, edit := range edits {
		if err := dir.WriteFile(dir.Join(edit.Path), edit.after); err != nil {
			err = fmt.Errorf("%s: %w", edit.Path, project.Cause(err))
			for _, written := range edits[:i] {
				err = errors.Join(err, dir.WriteFile(dir.Join(written.Path), written.before))
			}
			return err
		}
	}
	return nil
}

// mayUse spares parsing a file that has none of the names.
func (r Renaming) mayUse(text []byte) bool {
	for _, names := range []map[string]string{r.Names, r.Keys} {
		for name := range names {
			if bytes.Contains(text, []byte(name)) {
				return true
			}
		}
	}
	return false
}

// A replacement is new text for some bytes of a file.
type replacement struct {
	offset, length int
	text           string
}

// apply returns a Go file with the names changed, and how many there were.
func (r Renaming) apply(name string, text []byte) ([]byte, int, error) {
	if !r.mayUse(text) {
		return text, 0, nil
	}
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, name, text, 0)
	if err != nil {
		return nil, 0, err
	}
	found := r.find(file)
	slices.SortFunc(found, func(a, b replacement) int { return a.offset - b.offset })
	var renamed []byte
	done := 0
	for _, one := range found {
		renamed = append(append(renamed, text[done:one.offset]...), one.text...)
		done = one.offset + one.length
	}
	renamed = append(renamed, text[done:]...)
	// A longer name can push comments out of line. A file that gofmt would change anyway is left as its maker has it.
	if tidy, _ := format.Source(text); len(found) > 0 && bytes.Equal(tidy, text) {
		renamed, err = format.Source(renamed)
	}
	return renamed, len(found), err
}

// find returns the uses of the names in a file. The parser has told apart what
// the file itself declares, so a local variable called assets is passed over.
func (r Renaming) find(file *ast.File) (found []replacement) {
	var qualifiers []string
	for _, spec := range file.Imports {
		if imported, _ := strconv.Unquote(spec.Path.Value); path.Base(imported) != project.AssetsDir {
			continue
		} else if spec.Name != nil {
			qualifiers = append(qualifiers, spec.Name.Name)
		} else {
			qualifiers = append(qualifiers, project.AssetsDir)
		}
	}
	undeclared := map[ast.Expr]bool{}
	for _, name := range file.Unresolved {
		undeclared[name] = true
	}
	// member returns the name in the assets package that an expression is, or nil.
	member := func(node ast.Node) *ast.Ident {
		switch node := node.(type) {
		case *ast.SelectorExpr:
			if qualifier, ok := node.X.(*ast.Ident); ok && undeclared[qualifier] && slices.Contains(qualifiers, qualifier.Name) {
				return node.Sel
			}
		case *ast.Ident:
			if undeclared[node] && slices.Contains(qualifiers, ".") {
				return node
			}
		}
		return nil
	}
	ast.Inspect(file, func(node ast.Node) bool {
		if name := member(node); name != nil && r.Names[name.Name] != "" {
			found = append(found, replacement{int(name.Pos() - file.FileStart), len(name.Name), r.Names[name.Name]})
		}
		call, isCall := node.(*ast.CallExpr)
		if !isCall || len(call.Args) != 1 || member(call.Fun) == nil || !strings.HasPrefix(member(call.Fun).Name, "Find") {
			return true
		}
		if literal, ok := call.Args[0].(*ast.BasicLit); ok && literal.Kind == token.STRING {
			if key, _ := strconv.Unquote(literal.Value); r.Keys[key] != "" {
				found = append(found, replacement{int(literal.Pos() - file.FileStart), int(literal.End() - literal.Pos()), strconv.Quote(r.Keys[key])})
			}
		}
		return true
	})
	return found
}
