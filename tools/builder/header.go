package builder

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"

	"vole/cart/host/cartfile"
	"vole/tools/internal/project"
)

// Header returns the header of the folder's cart.
func (f *Folder) Header() (cartfile.Header, error) {
	return describe(func(name string) ([]byte, error) { return f.Files.ReadFile(f.Files.Join(name)) }, f.Config, f.ImportPath)
}

// Glance returns a folder's header without preparing it, so it writes nothing.
// The folder's name stands in for the import path.
func Glance(dir string) (cartfile.Header, error) {
	files, err := project.Open(dir)
	if err != nil {
		return cartfile.Header{}, err
	}
	config, err := files.Config()
	if err != nil {
		return cartfile.Header{}, err
	}
	return (&Folder{Files: files, Config: config, ImportPath: filepath.Base(files.Real)}).Header()
}

// Describe returns the header of a cart whose source is embedded, which errors call name.
func Describe(folder fs.FS, name string, config project.Config, importPath string) (cartfile.Header, error) {
	header, err := describe(func(file string) ([]byte, error) { return fs.ReadFile(folder, file) }, config, importPath)
	if err != nil {
		return header, fmt.Errorf("%s: %w", name, err)
	}
	return header, nil
}

// The title and the id default to the cart's import path, which outlives a rename.
func describe(read func(name string) ([]byte, error), config project.Config, importPath string) (cartfile.Header, error) {
	header := cartfile.Header{Manifest: cartfile.Manifest{
		Format:      cartfile.Format,
		Title:       cmp.Or(config.Title, path.Base(importPath)),
		Author:      config.Author,
		Description: config.Description,
		ID:          cmp.Or(config.ID, importPath),
		Package:     importPath,
		NoRewind:    config.Rewind != nil && !*config.Rewind,
		NoStates:    config.States != nil && !*config.States,
		Server:      config.Server,
		RemixOf:     config.RemixOf,
	}}
	for file, data := range map[string]*[]byte{project.LabelFile: &header.Label, project.PreviewFile: &header.Preview} {
		var err error
		*data, err = read(file)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return header, err
		}
	}
	return header, nil
}
