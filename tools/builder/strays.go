package builder

import (
	"bytes"
	"go/parser"
	"go/token"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"vole/tools/asset/pack"
	"vole/tools/internal/project"
)

// hideStraySource keeps the go command from taking an asset for part of the
// generated package that it lies beside: a .s file for another console, or the Go
// code with which another engine loaded the folder.
func (f *Folder) hideStraySource() {
	entries, _ := f.Files.ReadDir(f.Files.Join(project.AssetsDir)) // the import has listed it
	var strays, goFiles []string
	for _, entry := range entries {
		switch name := entry.Name(); {
		case entry.IsDir() || !isGoSource(name) || strings.HasPrefix(filepath.Ext(name), ".h"): // a header alone does no harm
		case filepath.Ext(name) != ".go":
			strays = append(strays, name)
		case name != f.Assets.SourceFile && !strings.HasSuffix(name, "_test.go"):
			goFiles = append(goFiles, name)
		}
	}
	// The Go files may need each other, so they stay or go together.
	if slices.ContainsFunc(goFiles, f.isForeign) {
		strays = append(strays, goFiles...)
	}
	for _, name := range strays {
		f.overlay[project.AssetsDir+"/"+name] = nil
		f.Assets.Notes = append(f.Assets.Notes, pack.Note{File: name, Text: "go test takes it for this cart's code, though a build doesn't; move it into a folder below assets/"})
	}
}

// isForeign reports whether a Go file in assets/ is of another package, or imports one that this cart doesn't have.
func (f *Folder) isForeign(name string) bool {
	text, err := f.Files.ReadFile(f.Files.Join(project.AssetsDir, name))
	if err != nil {
		return false // the build reports it
	}
	file, err := parser.ParseFile(token.NewFileSet(), name, text, parser.ImportsOnly)
	if err != nil || bytes.Contains(text[:file.Package-1], []byte("//go:build")) {
		return false // the go command knows better what to do with it
	}
	for _, spec := range file.Imports {
		path, _ := strconv.Unquote(spec.Path.Value)
		first, _, _ := strings.Cut(path, "/")
		isStandard := !strings.Contains(first, ".")
		if !isStandard && !slices.ContainsFunc(f.required, func(module string) bool { return strings.HasPrefix(path+"/", module+"/") }) {
			return true
		}
	}
	return file.Name.Name != project.AssetsDir
}

// hides reports whether the overlay takes the place of a file.
func (f *Folder) hides(path string) bool {
	name, _ := within(f.Dir, path)
	_, hidden := f.overlay[name]
	return hidden
}
