package builder

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"

	"vole/cart/host/cartfile"
	"vole/tools/internal/project"
)

// Header returns the header of the folder's cart.
func (f *Folder) Header() (cartfile.Header, error) {
	return Describe(os.DirFS(f.Dir), f.Dir, f.Config, f.ImportPath)
}

// Describe returns the header of the cart in a folder, which errors call name.
// Its title and id default to the cart's import path, which outlives a rename.
func Describe(folder fs.FS, name string, config project.Config, importPath string) (cartfile.Header, error) {
	header := cartfile.Header{Manifest: cartfile.Manifest{
		Format:  cartfile.Format,
		Title:   cmp.Or(config.Title, path.Base(importPath)),
		Author:  config.Author,
		ID:      cmp.Or(config.ID, importPath),
		Package: importPath,
	}}
	for file, data := range map[string]*[]byte{project.LabelFile: &header.Label, project.PreviewFile: &header.Preview} {
		var err error
		if *data, err = fs.ReadFile(folder, file); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return header, fmt.Errorf("%s: %w", name, err)
		}
	}
	return header, nil
}
