package playtest

import (
	"bytes"
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/BurntSushi/toml"
	"golang.org/x/mod/modfile"

	"vole/cart/host/cartfile"
	"vole/tools/asset/load"
	"vole/tools/asset/pack"
	"vole/tools/builder"
	"vole/tools/internal/project"
)

// Build compiles the cart in dir. Each of edits stands in for the file with that path from dir.
func Build(ctx context.Context, dir string, edits map[string][]byte) (*cartfile.Cart, error) {
	assets, err := pack.BuildWith(dir, edits)
	if err != nil {
		return nil, err
	}
	work := filepath.Join(dir, project.WorkDir, "studio")
	if err := os.MkdirAll(work, 0o777); err != nil {
		return nil, err
	}
	scratch, err := os.MkdirTemp(work, "play-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	if dir, err = filepath.Abs(dir); err != nil {
		return nil, err
	}
	copied := filepath.Join(scratch, filepath.Base(dir)) // a cart without a go.mod is named after its folder
	if err := copyCode(dir, copied); err != nil {
		return nil, err
	}
	folder, err := builder.Prepare(copied)
	if err == nil {
		err = errors.Join(
			write(filepath.Join(copied, project.AssetsDir, load.SourceFile), assets.Source),
			write(filepath.Join(copied, project.AssetsDir, load.DataFile), assets.Data))
	}
	var cart *cartfile.Cart
	if err == nil {
		cart, err = folder.Build(ctx)
	}
	if err != nil {
		return nil, errors.New(strings.ReplaceAll(err.Error(), copied+string(filepath.Separator), ""))
	}
	return cart, nil
}

func write(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	return os.WriteFile(path, data, 0o666)
}

// copyCode copies all of a cart but its hidden files and its assets, which are built from where they are.
func copyCode(dir, to string) error {
	return fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		from := filepath.Join(dir, name)
		switch hidden := name != "." && strings.HasPrefix(entry.Name(), "."); {
		case err != nil:
			return err
		case entry.IsDir() && (hidden || name == "testdata"):
			return fs.SkipDir
		case entry.IsDir():
			return os.MkdirAll(filepath.Join(to, name), 0o777)
		case hidden || name == project.AssetsDir:
			return nil
		case strings.HasPrefix(name, project.AssetsDir+"/") && (filepath.Ext(name) != ".go" || entry.Name() == load.SourceFile):
			return nil
		case entry.Type()&fs.ModeSymlink != 0:
			return os.Symlink(from, filepath.Join(to, name))
		case !entry.Type().IsRegular():
			return nil
		}
		// A second name for the file spares copying it. Only go.sum might be written to.
		adapt := map[string]func(string, []byte) ([]byte, error){"go.mod": anchorModule, project.ConfigFile: headerOnly}[name]
		if adapt == nil && name != "go.sum" && os.Link(from, filepath.Join(to, name)) == nil {
			return nil
		}
		data, err := os.ReadFile(from)
		if err == nil && adapt != nil {
			data, err = adapt(dir, data)
		}
		if err != nil {
			return err
		}
		return write(filepath.Join(to, name), data)
	})
}

// anchorModule keeps a go.mod's replace lines on the folders outside the cart that they name.
func anchorModule(dir string, data []byte) ([]byte, error) {
	module, err := modfile.Parse("go.mod", data, nil)
	if err != nil {
		return nil, err
	}
	for _, replace := range module.Replace {
		if strings.HasPrefix(replace.New.Path, "..") {
			if err := module.AddReplace(replace.Old.Path, replace.Old.Version, filepath.Join(dir, replace.New.Path), ""); err != nil {
				return nil, err
			}
		}
	}
	return module.Format()
}

// headerOnly drops cart.toml's import settings, since the copy has no assets for them to be about.
func headerOnly(_ string, data []byte) ([]byte, error) {
	config, err := project.Parse(data)
	if err != nil {
		return nil, err
	}
	config.Settings = project.Settings{}
	var out bytes.Buffer
	err = toml.NewEncoder(&out).Encode(config)
	return out.Bytes(), err
}
