package builder

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"go/parser"
	"go/token"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"text/scanner"

	"vole/tools/internal/project"
)

// isGoSource reports whether the go command would take a file for part of the package in its folder.
func isGoSource(name string) bool {
	const extensions = ".go .s .S .sx .syso .c .cc .cpp .cxx .m .h .hh .hpp .hxx .f .F .for .f90 .swig .swigcxx"
	return name[0] != '.' && name[0] != '_' && slices.Contains(strings.Fields(extensions), filepath.Ext(name))
}

// A sourceCheck takes each file that the go command is about to read through the
// cart's [project.Dir], since the go command itself follows links anywhere. It
// leaves out embedded files: for those the go command follows no link.
type sourceCheck struct {
	folder  *Folder
	files   *project.Dir
	seen    map[string]bool // import paths
	visited map[string]bool // real paths of packages' folders and of included files

	included []string // the paths of the files that assembly includes
}

// checkSources checks the package in main, a path from the cart's folder, and all that it imports.
func (f *Folder) checkSources(ctx context.Context, main string, target Target, overlay string) error {
	f.packages = nil
	c := sourceCheck{folder: f, files: f.Files, seen: map[string]bool{}, visited: map[string]bool{}}
	if err := c.checkPackage(f.Files.Join(main)); err != nil || !f.downloads {
		return err
	}
	// Only the go command knows where downloaded packages are, and what they import in turn.
	const format = "{{with .Module}}{{if and .Version (or (not .Replace) .Replace.Version)}}{{.Dir}}{{end}}\t{{$.Dir}}\n{{end}}"
	list, err := f.run(ctx, target, "list", "-overlay", overlay, "-deps", "-f", format, "./"+main)
	if err != nil {
		return err
	}
	var dirs, downloaded []string
	for line := range strings.Lines(list) {
		if module, dir, ok := strings.Cut(strings.TrimRight(line, "\r\n"), "\t"); ok {
			dirs = append(dirs, dir)
			if module != "" && !slices.Contains(downloaded, module) {
				downloaded = append(downloaded, module)
			}
		}
	}
	c.files = c.files.With(downloaded...)
	for _, dir := range dirs {
		if err := c.checkPackage(dir); err != nil {
			return err
		}
	}
	return nil
}

// checkImport checks each folder that could hold a package, whatever the build's tags.
func (c *sourceCheck) checkImport(importPath string) error {
	if c.seen[importPath] {
		return nil
	}
	c.seen[importPath] = true
	for _, m := range c.folder.modules {
		if rest, ok := strings.CutPrefix(importPath+"/", m.path+"/"); ok {
			if err := c.checkPackage(filepath.Join(m.dir, rest)); err != nil {
				return err
			}
		}
	}
	return nil
}

func (c *sourceCheck) checkPackage(dir string) error {
	if inside, err := filepath.Rel(c.files.Real, dir); err == nil && filepath.IsLocal(inside) {
		dir = c.files.Join(inside) // as the user would type it
	}
	real, info, err := c.files.Resolve(dir)
	if err != nil || info == nil || !info.IsDir() || c.visited[real] {
		return err // the go command reports a missing package
	}
	c.visited[real] = true
	c.folder.packages = append(c.folder.packages, real)
	entries, err := c.files.ReadDir(dir)
	if err != nil {
		return err
	}
	for _, entry := range entries {
		file := filepath.Join(dir, entry.Name())
		if entry.IsDir() || !isGoSource(entry.Name()) || c.folder.hides(file) {
			continue
		}
		if err := c.checkFile(file, real); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}

func (c *sourceCheck) checkFile(file, packageDir string) error {
	real, info, err := c.files.Resolve(file)
	if err != nil || info == nil || info.IsDir() {
		return err
	}
	if filepath.Dir(real) != packageDir {
		c.folder.packages = append(c.folder.packages, filepath.Dir(real))
	}
	switch extension := filepath.Ext(file); {
	case extension == ".s":
		return c.checkAssembly(file, packageDir)
	case extension != ".go" || strings.HasSuffix(file, "_test.go"):
		return nil
	}
	text, err := c.files.ReadFile(file)
	if err != nil {
		return err
	}
	syntax, _ := parser.ParseFile(token.NewFileSet(), file, text, parser.ImportsOnly|parser.SkipObjectResolution) // the compiler reports mistakes
	for _, spec := range syntax.Imports {
		importPath, _ := strconv.Unquote(spec.Path.Value)
		if err := c.checkImport(importPath); err != nil {
			return err
		}
	}
	return nil
}

// checkAssembly checks the files that an assembly file includes. The assembler
// looks for those from the package's folder, and then among Go's own headers.
func (c *sourceCheck) checkAssembly(file, packageDir string) error {
	text, err := c.files.ReadFile(file)
	if err != nil {
		return err
	}
	var tokens scanner.Scanner
	tokens.Init(bytes.NewReader(text))
	tokens.Mode &^= scanner.ScanRawStrings // as in the assembler
	tokens.Whitespace = 1<<'\t' | 1<<'\r' | 1<<' '
	tokens.Error = func(*scanner.Scanner, string) {} // the assembler reports mistakes
	for kind := tokens.Scan(); kind != scanner.EOF; kind = tokens.Scan() {
		// A macro can supply the #, so the word alone counts.
		if kind != scanner.Ident || tokens.TokenText() != "include" {
			continue
		}
		tokens.Scan()
		name, _ := strconv.Unquote(tokens.TokenText())
		if err := c.checkInclude(name, packageDir); err != nil {
			return fmt.Errorf("%s:%d: #include %s: %w", file, tokens.Line, tokens.TokenText(), err)
		}
	}
	return nil
}

func (c *sourceCheck) checkInclude(name, packageDir string) error {
	if strings.TrimPrefix(filepath.ToSlash(name), "./") != path.Clean(filepath.ToSlash(name)) || filepath.VolumeName(name) != "" {
		return errors.New("give a plain path from the package's folder, in quotes")
	}
	file := name
	if !strings.HasPrefix(filepath.ToSlash(name), "/") {
		file = filepath.Join(packageDir, name)
	}
	real, info, err := c.files.Resolve(file)
	switch key := packageDir + "\x00" + real; {
	case err != nil:
		return project.Cause(err)
	case info == nil && !filepath.IsLocal(name): // it could be found from Go's headers, outside them
		return errors.New("there is no such file")
	case info != nil && !c.visited[key]:
		c.visited[key] = true
		c.included = append(c.included, file)
		return c.checkAssembly(real, packageDir)
	}
	return nil
}
