package builder

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/mod/modfile"

	"vole/tools/asset/load"
	"vole/tools/builder/bundle"
	"vole/tools/internal/project"
)

// A SourceFile is one of the files that [Folder.Source] packed.
type SourceFile struct {
	Name string // its path from the cart's folder, with slashes
	Size int
	Note string // what its maker might not expect of it, if anything
}

// Source packs all that it takes to build the folder's cart again, for [cartfile.Cart.Source].
// It goes by what the go command and the importers use, so nothing else in the folder is published.
func (f *Folder) Source(ctx context.Context) (packed []byte, list []SourceFile, err error) {
	c := collection{folder: f, files: map[string][]byte{}, notes: map[string]string{}}
	err = c.addCode(ctx)
	if err == nil {
		err = c.addAssets()
	}
	if err == nil {
		err = c.addModules()
	}
	if err == nil {
		err = c.addIfThere(project.ConfigFile, project.LabelFile, project.PreviewFile)
	}
	if err == nil {
		err = c.addLicences()
	}
	if err != nil {
		return nil, nil, err
	}
	packed, err = bundle.Pack(c.files)
	if err != nil {
		return nil, nil, fmt.Errorf("%s: its source can't go into a cart: %w", named(f.Dir), err)
	}
	for _, name := range slices.Sorted(maps.Keys(c.files)) {
		list = append(list, SourceFile{name, len(c.files[name]), c.notes[name]})
	}
	return packed, list, nil
}

// A collection gathers a cart's source. Its maps are keyed by the path from the cart's folder.
type collection struct {
	folder *Folder
	files  map[string][]byte
	notes  map[string]string
	size   int
}

// nameOf returns a file's path from the cart's folder, if the spelling of its path stays inside.
func (c *collection) nameOf(file string) (string, bool) {
	if name, inside := within(c.folder.Dir, file); inside {
		return name, true
	}
	absolute, _ := filepath.Abs(file) // if it fails, the empty path is inside nothing
	return within(c.folder.Files.Real, absolute)
}

// add takes the files at some paths.
func (c *collection) add(files ...string) error {
	dir := c.folder.Files
	for _, file := range files {
		name, inside := c.nameOf(file)
		if !inside {
			return fmt.Errorf("%s: the cart uses it, and a remix wouldn't find it outside the cart's folder; for --source, copy it into the folder or link to it from there", file)
		}
		if _, added := c.files[name]; added {
			continue
		}
		real, _, err := dir.Resolve(dir.Join(name))
		if err != nil {
			return err
		}
		c.files[name], err = dir.ReadFile(dir.Join(name))
		if err != nil {
			return err
		}
		c.size += len(c.files[name])
		if c.size > bundle.MaxSize {
			return fmt.Errorf("%s: with it the source is over the limit of %d MiB; build without --source", file, bundle.MaxSize>>20)
		}
		switch target, inside := within(dir.Real, real); {
		case !inside:
			c.notes[name] = "from outside the cart's folder: " + real
		case strings.Contains("/"+target, "/."):
			return fmt.Errorf("%s: the cart uses it, and --source takes nothing hidden; move %s to a name that doesn't begin with a dot", file, target)
		case target != name:
			c.notes[name] = "a link to " + target
		}
	}
	return nil
}

// addIfThere takes those that exist of some files, given by their paths from the cart's folder.
func (c *collection) addIfThere(names ...string) error {
	for _, name := range names {
		file := c.folder.Files.Join(name)
		if c.folder.Files.Missing(file) {
			continue
		}
		if err := c.add(file); err != nil {
			return err
		}
	}
	return nil
}

// A listedPackage is what go list says of a package.
type listedPackage struct {
	Dir    string
	Module *listedModule // nil in the standard library

	GoFiles, SFiles, EmbedFiles []string
}

type listedModule struct {
	Path, Version string
	Replace       *listedModule
}

// comesWithCart reports whether a module is the cart's to carry: neither Go's, nor Vole's, nor one to download.
func (m *listedModule) comesWithCart() bool {
	return m != nil && m.Path != "vole" && (m.Version == "" || m.Replace != nil && m.Replace.Version == "")
}

// addCode takes the files that the go command compiles and embeds, except the generated ones.
func (c *collection) addCode(ctx context.Context) error {
	f := c.folder
	scratch, err := os.MkdirTemp("", "vole-source-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	overlay, err := f.writeOverlay(scratch, cartTarget(), nil)
	if err != nil {
		return err
	}
	output, err := f.run(ctx, cartTarget(), "list", cartTag, "-overlay", overlay, "-deps", "-json=Dir,Module,GoFiles,SFiles,EmbedFiles", ".")
	if err != nil {
		return err
	}
	for listing := json.NewDecoder(strings.NewReader(output)); ; {
		var p listedPackage
		err := listing.Decode(&p)
		if errors.Is(err, io.EOF) {
			break
		}
		if err == nil && p.Module.comesWithCart() {
			err = c.addPackage(p)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (c *collection) addPackage(p listedPackage) error {
	f := c.folder
	assets := filepath.Join(f.Files.Real, project.AssetsDir)
	for _, name := range slices.Concat(p.GoFiles, p.SFiles, p.EmbedFiles) {
		if p.Dir == assets && (name == f.Assets.SourceFile || name == load.DataFile) {
			continue
		}
		if err := c.add(filepath.Join(p.Dir, name)); err != nil {
			return err
		}
	}
	includes := sourceCheck{folder: f, files: f.Files, visited: map[string]bool{}}
	for _, name := range p.SFiles {
		if err := includes.checkAssembly(filepath.Join(p.Dir, name), p.Dir); err != nil {
			return err
		}
	}
	return c.add(includes.included...)
}

// addAssets takes the files that the importers use, and none that they skip.
func (c *collection) addAssets() error {
	folder, err := load.Open(c.folder.Dir, &load.Files{Dir: c.folder.Files})
	if err != nil {
		return err
	}
	assets, skips, err := folder.LoadAll()
	if err != nil {
		return err
	}
	used := map[string]bool{}
	for file, mark := range folder.Files.Marks() {
		used[file] = mark != "" // one that was looked for and missing has no mark
	}
	for _, skip := range skips {
		delete(used, folder.Path(skip.Relative))
	}
	for _, a := range assets {
		for _, name := range a.Exports { // the cart may find the asset by this name
			used[folder.Path(name)] = true
		}
	}
	if folder.TiledProject != "" {
		used[folder.TiledProject] = true
	}
	for _, file := range slices.Sorted(maps.Keys(used)) {
		if !used[file] {
			continue
		}
		if err := c.add(file); err != nil {
			return err
		}
	}
	// A build refuses a cart.toml that names a file which isn't there, even to skip it.
	for _, relative := range folder.Names {
		if used[folder.Path(relative)] || !folder.HasEntry(relative) {
			continue
		}
		name := project.AssetsDir + "/" + relative
		if _, added := c.files[name]; !added {
			c.files[name], c.notes[name] = []byte("skipped\x00"), "only a stand-in, as "+project.ConfigFile+" names it and the build skips it"
		}
	}
	return nil
}

// addModules takes go.mod and its companions, without the modules in folders that the cart has no code from.
func (c *collection) addModules() error {
	f := c.folder
	text := f.overlay["go.mod"]
	if !f.Files.Missing(f.Files.Join("go.mod")) {
		if err := c.add(f.Files.Join("go.mod")); err != nil {
			return err
		}
		text = c.files["go.mod"]
	}
	file, err := modfile.Parse(f.Files.Join("go.mod"), text, nil)
	if err != nil {
		return err
	}
	if err := c.addIfThere("go.sum", "vendor/modules.txt"); err != nil {
		return err
	}
	for _, r := range slices.Clone(file.Replace) {
		if r.New.Version != "" || r.Old.Path == "vole" {
			continue
		}
		if err := c.addModule(file, *r); err != nil {
			return err
		}
	}
	file.Cleanup()
	c.files["go.mod"] = modfile.Format(file.Syntax)
	_, err = rewriteModules(c.files) // as a remix will, so that what is published has no more than that
	return err
}

// addModule takes the go.mod of a module in a folder, or else removes the module from the cart's.
func (c *collection) addModule(file *modfile.File, r modfile.Replace) error {
	if c.folder.overlay["vendor/"+r.Old.Path+"/go.mod"] != nil {
		return file.DropReplace(r.Old.Path, r.Old.Version) // see useVendor
	}
	dir := r.New.Path
	if !filepath.IsAbs(dir) {
		dir = filepath.Join(c.folder.Files.Real, dir)
	}
	name, inside := c.nameOf(dir)
	for added := range c.files {
		if inside && strings.HasPrefix(added, name+"/") {
			return errors.Join(file.AddReplace(r.Old.Path, r.Old.Version, "./"+name, ""), c.add(filepath.Join(dir, "go.mod")))
		}
	}
	return errors.Join(file.DropReplace(r.Old.Path, r.Old.Version), file.DropRequire(r.Old.Path))
}

var licenceName = regexp.MustCompile(`(?i)^(licen[cs]e|copying)(\.txt|\.md)?$`)

// addLicences takes the terms that come with the cart and with each module in it, which a remix has to keep.
func (c *collection) addLicences() error {
	for _, m := range c.folder.modules {
		name, inside := c.nameOf(m.dir)
		if !inside || c.files[path.Join(name, "go.mod")] == nil && !strings.HasPrefix(name, "vendor/") {
			continue
		}
		entries, _ := c.folder.Files.ReadDir(m.dir) // a vendored module with no package in use has no folder
		for _, entry := range entries {
			if !entry.Type().IsRegular() || !licenceName.MatchString(entry.Name()) {
				continue
			}
			if err := c.add(filepath.Join(m.dir, entry.Name())); err != nil {
				return err
			}
		}
	}
	return nil
}
