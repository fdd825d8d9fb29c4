package builder

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/mod/modfile"

	"vole/tools/internal/project"
)

// goMod returns the go.mod of a cart.
func goMod(importPath string) []byte {
	return fmt.Appendf(nil, "module %s\n\ngo %s\n\nrequire vole v0.0.0\n\n// Any vole build writes this folder.\nreplace vole => ./%s\n",
		modfile.AutoQuote(importPath), goVersion, sdkDir)
}

// A localModule is Go source in a folder, as opposed to one that the go command downloads.
type localModule struct{ path, dir string }

// readModule finds the cart's import path and the modules that it has on the
// disk. A folder with no go.mod gets one in the overlay, where git doesn't see it.
func (f *Folder) readModule(assetsImport string) error {
	path := f.Files.Join("go.mod")
	text, err := f.Files.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		name := strings.TrimSuffix(assetsImport, "/"+project.AssetsDir)
		text, err = goMod(cmp.Or(name, packageName(filepath.Base(f.Files.Real)))), nil
		f.overlay["go.mod"] = text
	}
	if err != nil {
		return err
	}
	file, err := modfile.Parse(path, text, nil)
	if err != nil {
		return err
	}
	if file.Module == nil || !slices.ContainsFunc(file.Replace, func(r *modfile.Replace) bool { return r.Old.Path == "vole" }) {
		return fmt.Errorf("%s: it isn't a cart's module, which has the lines \"require vole v0.0.0\" and \"replace vole => ./%s\"", path, sdkDir)
	}
	if _, _, err := f.Files.Resolve(f.Files.Join("go.sum")); err != nil {
		return err
	}
	if err := f.useVendor(file); err != nil {
		return err
	}
	f.ImportPath = file.Module.Mod.Path
	f.modules = []localModule{{f.ImportPath, f.Files.Real}}
	for _, replace := range file.Replace {
		if replace.New.Version != "" {
			continue
		}
		dir := filepath.Clean(replace.New.Path)
		if !filepath.IsAbs(dir) {
			dir = filepath.Join(f.Files.Real, dir)
		}
		for _, needed := range []string{dir, filepath.Join(dir, "go.mod")} {
			if _, _, err := f.Files.Resolve(needed); err != nil {
				return fmt.Errorf("%s: replace %s => %s: %w", path, replace.Old.Path, replace.New.Path, project.Cause(err))
			}
		}
		f.modules = append(f.modules, localModule{replace.Old.Path, dir})
	}
	f.required = []string{f.ImportPath}
	for _, required := range file.Require {
		f.required = append(f.required, required.Mod.Path)
	}
	f.downloads = slices.ContainsFunc(file.Require, func(required *modfile.Require) bool {
		return !slices.ContainsFunc(file.Replace, func(r *modfile.Replace) bool {
			return r.Old.Path == required.Mod.Path && r.Old.Version == "" && r.New.Version == ""
		})
	})
	return nil
}

// useVendor has the build take every module but Vole from the cart's vendor
// folder, if it has one. The go command can only take all or none from there, and
// the copy of Vole lacks the packages that a build adds and may be from another
// release. So each of the others becomes a replace line in the overlay.
func (f *Folder) useVendor(file *modfile.File) error {
	list, err := f.Files.ReadFile(f.Files.Join("vendor", "modules.txt"))
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return err
	}
	// A module has a line "# PATH VERSION", and then "## explicit; go VERSION".
	var vendored string
	for line := range strings.Lines(string(list)) {
		switch words := strings.Fields(line); {
		case len(words) > 2 && words[0] == "#" && words[2] != "=>":
			vendored = ""
			if words[1] != "vole" && filepath.IsLocal(words[1]) {
				vendored = "vendor/" + words[1]
				f.overlay[vendored+"/go.mod"] = fmt.Appendf(nil, "module %s\n", modfile.AutoQuote(words[1]))
				if err := file.AddReplace(words[1], "", "./"+vendored, ""); err != nil {
					return err
				}
			}
		case len(words) > 2 && words[0] == "##" && words[len(words)-2] == "go" && vendored != "":
			f.overlay[vendored+"/go.mod"] = fmt.Appendf(f.overlay[vendored+"/go.mod"], "go %s\n", words[len(words)-1])
		}
	}
	file.Cleanup()
	f.overlay["go.mod"], err = file.Format()
	return err
}
