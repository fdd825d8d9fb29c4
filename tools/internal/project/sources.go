package project

import (
	"io/fs"
	"os"
	"path"
)

// GoFiles returns the paths of the Go files that the maker wrote, from the cart's folder and
// with slashes. It follows no link to a folder, and passes over what can't be read.
func (d *Dir) GoFiles() (names []string) {
	_ = fs.WalkDir(os.DirFS(d.Real), ".", func(name string, entry fs.DirEntry, err error) error {
		base := path.Base(name)
		ignored := name != "." && (base[0] == '.' || base[0] == '_') // as the go command ignores them
		switch {
		case err != nil:
		case entry.IsDir() && (ignored || name == AssetsDir || name == "vendor" || base == "testdata"):
			return fs.SkipDir
		case !entry.IsDir() && !ignored && path.Ext(name) == ".go":
			names = append(names, name)
		}
		return nil
	})
	return names
}
