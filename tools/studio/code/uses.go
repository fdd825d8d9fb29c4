package code

import (
	"bytes"
	"cmp"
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

// mentions reports whether a text has one of the old names anywhere. A file that has none needn't be parsed.
func (r Renaming) mentions(text []byte) bool {
	for name := range r.Names {
		if bytes.Contains(text, []byte(name)) {
			return true
		}
	}
	for key := range r.Keys {
		if bytes.Contains(text, []byte(key.Text)) {
			return true
		}
	}
	return false
}

// finders returns the functions whose strings are renamed.
func (r Renaming) finders() (finders []string) {
	for key := range r.Keys {
		if key.Finder != "" && !slices.Contains(finders, key.Finder) {
			finders = append(finders, key.Finder)
		}
	}
	return finders
}

// edit renames in one Go file of a module, and returns the calls in it that it can't judge.
func (r Renaming) edit(name string, text []byte, module string) (Edit, []Place, error) {
	edit, mentioned := Edit{Path: name, before: text, after: text}, r.mentions(text)
	if !mentioned && !slices.ContainsFunc(r.finders(), func(finder string) bool { return bytes.Contains(text, []byte(finder+"(")) }) {
		return edit, nil, nil
	}
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, name, text, 0)
	switch {
	case err != nil && mentioned:
		return Edit{}, nil, err
	case err != nil:
		return edit, nil, nil
	}
	found, calls := r.find(newScope(name, file, module))
	var computed []Place
	for _, call := range calls {
		computed = append(computed, Place{Path: name, Line: files.PositionFor(call, false).Line})
	}
	if len(found) == 0 {
		return edit, computed, nil
	}
	slices.SortFunc(found, func(a, b replacement) int { return cmp.Compare(a.start, b.start) })
	var renamed []byte
	done := 0
	for _, one := range found {
		renamed = append(append(renamed, text[done:one.start-file.FileStart]...), one.text...)
		done = int(one.end - file.FileStart)
	}
	edit.Places, edit.after = len(found), append(renamed, text[done:]...)
	// A longer name can push comments out of line. A file that gofmt would change anyway is left as its maker has it.
	if tidy, _ := format.Source(text); bytes.Equal(tidy, text) {
		edit.after, err = format.Source(edit.after)
	}
	return edit, computed, err
}

// A replacement is new text for a part of a file.
type replacement struct {
	start, end token.Pos
	text       string
}

// find returns the uses of the names in a file, and the calls of their finders that aren't given a plain string.
func (r Renaming) find(s scope) (found []replacement, computed []token.Pos) {
	finders := r.finders()
	ast.Inspect(s.file, func(node ast.Node) bool {
		if name := s.member(node); name != nil && r.Names[name.Name] != "" {
			found = append(found, replacement{name.Pos(), name.End(), r.Names[name.Name]})
		}
		call, isCall := node.(*ast.CallExpr)
		if !isCall || len(call.Args) != 1 {
			return true
		}
		finder := s.member(call.Fun)
		if finder == nil || !strings.HasPrefix(finder.Name, "Find") {
			return true
		}
		literal, isLiteral := call.Args[0].(*ast.BasicLit)
		if !isLiteral {
			if slices.Contains(finders, finder.Name) {
				computed = append(computed, call.Pos())
			}
			return true
		}
		text, _ := strconv.Unquote(literal.Value)
		if next := cmp.Or(r.Keys[Key{finder.Name, text}], r.Keys[Key{Text: text}]); next != "" {
			found = append(found, replacement{literal.Pos(), literal.End(), strconv.Quote(next)})
		}
		return true
	})
	return found, computed
}

// A scope tells which of a file's expressions name something in the cart's assets package.
type scope struct {
	file       *ast.File
	qualifiers []string          // what the file calls the package; "." if its names need no qualifier
	undeclared map[ast.Expr]bool // the names that the file doesn't declare, so that a variable called assets is passed over
}

// newScope takes any imported package called assets for the cart's, if the module's path isn't known.
func newScope(name string, file *ast.File, module string) scope {
	s := scope{file: file, undeclared: map[ast.Expr]bool{}}
	if path.Dir(name) == project.AssetsDir && file.Name.Name == project.AssetsDir {
		s.qualifiers = append(s.qualifiers, ".")
	}
	for _, spec := range file.Imports {
		imported, _ := strconv.Unquote(spec.Path.Value)
		switch {
		case path.Base(imported) != project.AssetsDir, module != "" && path.Dir(imported) != module:
		case spec.Name != nil:
			s.qualifiers = append(s.qualifiers, spec.Name.Name)
		default:
			s.qualifiers = append(s.qualifiers, project.AssetsDir)
		}
	}
	for _, name := range file.Unresolved {
		s.undeclared[name] = true
	}
	// The parser leaves out the keys of literals, since those of a struct are its fields.
	ast.Inspect(file, func(node ast.Node) bool {
		if literal, ok := node.(*ast.CompositeLit); ok && isMap(literal.Type) {
			for _, element := range literal.Elts {
				if pair, ok := element.(*ast.KeyValueExpr); ok {
					key, isName := pair.Key.(*ast.Ident)
					s.undeclared[pair.Key] = isName && key.Obj == nil
				}
			}
		}
		return true
	})
	return s
}

// isMap reports whether a type is a map, or the name of one that the same file declares.
func isMap(goType ast.Expr) bool {
	if name, ok := goType.(*ast.Ident); ok && name.Obj != nil {
		if spec, ok := name.Obj.Decl.(*ast.TypeSpec); ok {
			goType = spec.Type
		}
	}
	_, ok := goType.(*ast.MapType)
	return ok
}

// member returns the name in the assets package that an expression is, or nil.
func (s scope) member(node ast.Node) *ast.Ident {
	switch node := node.(type) {
	case *ast.SelectorExpr:
		if qualifier, ok := node.X.(*ast.Ident); ok && s.undeclared[qualifier] && slices.Contains(s.qualifiers, qualifier.Name) {
			return node.Sel
		}
	case *ast.Ident:
		if s.undeclared[node] && slices.Contains(s.qualifiers, ".") {
			return node
		}
	}
	return nil
}
