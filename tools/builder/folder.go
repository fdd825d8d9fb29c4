package builder

import (
	"bytes"
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/gofrs/flock"

	"vole/cart/host/cartfile"
	"vole/cart/host/fresh"
	"vole/tools/asset/load"
	"vole/tools/asset/pack"
	"vole/tools/internal/project"
)

// Folder is a cart's folder that is ready to compile.
type Folder struct {
	Dir        string
	Files      *project.Dir // the way to its files
	ImportPath string
	Config     project.Config
	Assets     pack.Report

	modules   []localModule // the cart's own, and those that go.mod puts in folders
	required  []string      // the paths of the cart's module and of all that go.mod requires
	downloads bool          // some of those are in no folder
	packages  []string      // the folders that the last compile took source from
	// overlay is what the go command sees in place of the disk, by path from
	// the cart's folder. A nil value is a file that isn't there.
	overlay map[string][]byte
}

// Prepare checks that dir holds a cart, and restores its SDK and generated assets.
func Prepare(dir string) (*Folder, error) {
	f, err := open(dir)
	if err != nil {
		return nil, err
	}
	// The studio and vole run both come here after a save. They take turns, so that the later
	// one has the last word. Where the file system has no locks, they go without.
	lockFile, err := f.Files.Own(project.WorkDir + "/assets.lock")
	if err != nil {
		return nil, err
	}
	lock := flock.New(lockFile)
	_ = lock.Lock()
	defer lock.Close()
	f.Assets, err = pack.Generate(dir)
	if err != nil {
		return nil, err
	}
	f.hideStraySource()
	if err := f.Files.Refresh(pack.NotesFile, f.Assets.AllNotes()); err != nil {
		return nil, err
	}
	if _, err := f.Files.Stat(f.Files.Join("go.mod")); err != nil {
		return f, nil // go test runs only in a module
	}
	return f, f.Files.Refresh(fresh.File, fresh.List(dir, f.Assets.Files))
}

// PrepareWith is Prepare with some of the assets or cart.toml replaced, as in
// [pack.BuildWith]. The generated assets on the disk stay as they are.
func PrepareWith(dir string, edits map[string][]byte) (*Folder, error) {
	f, err := open(dir)
	if err != nil {
		return nil, err
	}
	assets, err := pack.BuildWith(dir, edits)
	if err != nil {
		return nil, err
	}
	f.Assets = assets.Report
	// With no source replaced, the last build's code can be used again.
	source := project.AssetsDir + "/" + assets.Report.SourceFile
	if saved, _ := f.Files.ReadFile(f.Files.Join(source)); !bytes.Equal(saved, assets.Source) {
		f.overlay[source] = assets.Source
	}
	f.overlay[project.AssetsDir+"/"+load.DataFile] = assets.Data
	f.hideStraySource()
	return f, nil
}

// open does all of Prepare but the assets.
func open(dir string) (*Folder, error) {
	files, err := project.Open(dir)
	if err != nil {
		return nil, err
	}
	assetsImport, err := inspect(files)
	if err != nil {
		return nil, err
	}
	config, err := files.Config()
	if err != nil {
		return nil, err
	}
	if _, err := files.Own(sdkDir); err != nil {
		return nil, err
	}
	f := &Folder{Dir: dir, Files: files, Config: config, overlay: map[string][]byte{}}
	if err := f.readModule(assetsImport); err != nil {
		return nil, err
	}
	if err := files.Refresh(project.WorkDir+"/.gitignore", []byte("*\n")); err != nil {
		return nil, err
	}
	return f, writeSDK(files)
}

// named returns a folder's path for a message, where "." would tell nothing.
func named(dir string) string {
	if absolute, err := filepath.Abs(dir); err == nil && filepath.Clean(dir) == "." {
		return filepath.Base(absolute)
	}
	return dir
}

func errNoNew(dir string) error {
	return &cartfile.Error{Name: named(dir), Err: errors.New("a cart needs the function New(m *machine.Machine) cart.Game")}
}

// inspect checks that dir has a package that can be a cart, so that nothing is written
// into any other folder. It returns the path by which it imports its assets, if it does.
func inspect(files *project.Dir) (assetsImport string, err error) {
	dir := files.Path
	entries, err := files.ReadDir(dir)
	if err != nil {
		return "", fmt.Errorf("%s: can't read it as a cart's folder: %w", dir, errors.Unwrap(err))
	}
	packages := map[bool]bool{} // by whether they are main
	mayHaveNew := false
	for _, entry := range entries {
		name := entry.Name()
		if entry.IsDir() || filepath.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go") || name[0] == '.' || name[0] == '_' {
			continue
		}
		text, err := files.ReadFile(files.Join(name))
		if err != nil {
			return "", err
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, text, parser.SkipObjectResolution)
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
		return "", &cartfile.Error{Name: named(dir), Err: errors.New("a cart isn't package main; give the package another name, and a function New")}
	}
	return "", &cartfile.Error{Name: named(dir), Err: errors.New("it has no Go files; vole new starts a cart")}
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
