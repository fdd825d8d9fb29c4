package builder

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/mod/modfile"

	"vole/cart/host/fresh"
	"vole/tools/asset/pack"
	"vole/tools/internal/project"
)

// Folder is a cart's folder that is ready to compile.
type Folder struct {
	Dir        string
	ImportPath string
	Config     project.Config
	Assets     pack.Report

	overlay string // a file for go's -overlay that supplies go.mod, or ""
}

// Prepare checks that dir holds a cart, and restores its SDK and generated assets.
func Prepare(dir string) (*Folder, error) {
	assetsImport, err := inspect(dir)
	if err != nil {
		return nil, err
	}
	f := &Folder{Dir: dir}
	if f.Config, err = project.Load(dir); err != nil {
		return nil, err
	}
	// A folder that arrives with a link here could aim the clearing of the SDK anywhere.
	if err := refuseLinks(dir, project.WorkDir, sdkDir); err != nil {
		return nil, err
	}
	if err := f.readModule(assetsImport); err != nil {
		return nil, err
	}
	if err := refresh(filepath.Join(dir, project.WorkDir, ".gitignore"), []byte("*\n")); err != nil {
		return nil, err
	}
	if err := writeSDK(dir); err != nil {
		return nil, err
	}
	if f.Assets, err = pack.Generate(dir); err != nil {
		return nil, err
	}
	if f.overlay == "" { // go test runs only in a module
		err = refresh(filepath.Join(dir, fresh.File), fresh.List(dir, f.Assets.Files))
	}
	return f, err
}

// named returns a folder's path for a message, where "." would tell nothing.
func named(dir string) string {
	if absolute, err := filepath.Abs(dir); err == nil && filepath.Clean(dir) == "." {
		return filepath.Base(absolute)
	}
	return dir
}

func errNoNew(dir string) error {
	return fmt.Errorf("%s: a cart needs the function New(m *machine.Machine) cart.Game", named(dir))
}

func refuseLinks(dir string, names ...string) error {
	for _, name := range names {
		path := filepath.Join(dir, name)
		if info, err := os.Lstat(path); err == nil && !info.IsDir() {
			return fmt.Errorf("%s: it is a link or a file, where the build keeps a folder; remove it", path)
		}
	}
	return nil
}

// inspect checks that dir has a package that can be a cart, so that nothing is written
// into any other folder. It returns the path by which it imports its assets, if it does.
func inspect(dir string) (assetsImport string, err error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return "", fmt.Errorf("%s: can't read it as a cart's folder: %w", dir, errors.Unwrap(err))
	}
	packages := map[bool]bool{} // by whether they are main
	mayHaveNew := false
	for _, entry := range entries {
		name := entry.Name()
		if filepath.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go") || name[0] == '.' || name[0] == '_' {
			continue
		}
		file, err := parser.ParseFile(token.NewFileSet(), filepath.Join(dir, name), nil, parser.SkipObjectResolution)
		mayHaveNew = mayHaveNew || err != nil || declaresNew(file)
		packages[err == nil && file.Name.Name == "main"] = true
		if err != nil {
			continue // the compiler reports it
		}
		for _, spec := range file.Imports {
			if path, _ := strconv.Unquote(spec.Path.Value); strings.HasSuffix(path, "/"+project.AssetsDir) {
				assetsImport = path
			}
		}
	}
	switch {
	case packages[false] && mayHaveNew:
		return assetsImport, nil
	case packages[false]:
		return "", errNoNew(dir)
	case packages[true]:
		return "", fmt.Errorf("%s: a cart isn't package main; give the package another name, and a function New", named(dir))
	}
	return "", fmt.Errorf("%s: it has no Go files; vole new starts a cart", named(dir))
}

func declaresNew(file *ast.File) (found bool) {
	ast.Inspect(file, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.FuncDecl:
			found = found || node.Recv == nil && node.Name.Name == "New"
			return false
		case *ast.ValueSpec:
			found = found || slices.ContainsFunc(node.Names, func(name *ast.Ident) bool { return name.Name == "New" })
			return false
		}
		return true
	})
	return found
}

// goMod returns the go.mod of a cart.
func goMod(importPath string) []byte {
	return fmt.Appendf(nil, "module %s\n\ngo %s\n\nrequire vole v0.0.0\n\n// Any vole build writes this folder.\nreplace vole => ./%s\n",
		modfile.AutoQuote(importPath), goVersion, sdkDir)
}

func (f *Folder) readModule(assetsImport string) error {
	path := filepath.Join(f.Dir, "go.mod")
	text, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return f.supplyModule(assetsImport)
	}
	if err != nil {
		return err
	}
	module, err := modfile.Parse(path, text, nil)
	if err != nil {
		return err
	}
	for _, replace := range module.Replace {
		if replace.Old.Path == "vole" && module.Module != nil {
			f.ImportPath = module.Module.Mod.Path
			return nil
		}
	}
	return fmt.Errorf("%s: it isn't a cart's module, which has the lines \"require vole v0.0.0\" and \"replace vole => ./%s\"", path, sdkDir)
}

// supplyModule gives the folder a go.mod without adding a file that git would see.
func (f *Folder) supplyModule(assetsImport string) error {
	dir, err := filepath.Abs(f.Dir)
	if err != nil {
		return err
	}
	if f.ImportPath = strings.TrimSuffix(assetsImport, "/"+project.AssetsDir); f.ImportPath == "" {
		f.ImportPath = packageName(filepath.Base(dir))
	}
	module := filepath.Join(dir, project.WorkDir, "module.txt")
	overlay, err := json.Marshal(struct{ Replace map[string]string }{map[string]string{filepath.Join(dir, "go.mod"): module}})
	f.overlay = filepath.Join(dir, project.WorkDir, "overlay.json")
	return cmp.Or(err, refresh(module, goMod(f.ImportPath)), refresh(f.overlay, overlay))
}
