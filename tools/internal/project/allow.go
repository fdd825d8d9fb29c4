package project

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/BurntSushi/toml"
	"github.com/gofrs/flock"

	"vole/cart/host/safefile"
	"vole/tools/internal/plain"
)

// grantsFormat is the newest version of allowed.toml that this release reads.
const grantsFormat = 1

const grantsHeading = `# The folders that each cart may use besides its own, from vole's --allow.
# Remove one to take it back.

`

// grants is the user's allowed.toml. It goes by where a cart's folder really is,
// since anything in the cart's own files, such as its id, could be copied.
type grants struct {
	Format int                 `toml:"format"`
	Carts  map[string][]string `toml:"carts"`
}

func grantsFile() (string, error) {
	config, err := os.UserConfigDir()
	return filepath.Join(config, "vole", "allowed.toml"), err
}

func readGrants() (grants, error) {
	g := grants{Carts: map[string][]string{}}
	path, err := grantsFile()
	if err != nil {
		return g, nil // a user without a home has allowed nothing
	}
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return g, nil
	}
	if err == nil {
		err = toml.Unmarshal(plain.Decode(data), &g)
	}
	if g.Format > grantsFormat {
		err = fmt.Errorf("it has format %d and this Vole reads up to %d; update Vole", g.Format, grantsFormat)
	}
	if err != nil {
		return grants{}, fmt.Errorf("%s: %w", path, err)
	}
	return g, nil
}

// Allow lets the cart in dir use some other folders, from now on.
func Allow(dir string, folders ...string) error {
	cart, err := Open(dir)
	if err != nil {
		return err
	}
	var added []string
	for _, folder := range folders {
		real, err := realFolder(folder)
		if err != nil {
			return fmt.Errorf("--allow %s: %w; give a folder", folder, Cause(err))
		}
		if !slices.Contains(cart.allowed, real) {
			added = append(added, real)
		}
	}
	if len(added) == 0 {
		return nil
	}
	if err := remember(cart.Real, added); err != nil {
		return fmt.Errorf("--allow: can't remember it: %w", err)
	}
	return nil
}

func remember(cart string, folders []string) error {
	path, err := grantsFile()
	if err == nil {
		err = os.MkdirAll(filepath.Dir(path), 0o755)
	}
	if err != nil {
		return err
	}
	// Another Vole may be adding a folder too. Where the file system has no locks, this goes without.
	lock := flock.New(filepath.Join(filepath.Dir(path), ".allowed.lock"))
	_ = lock.Lock()
	defer lock.Close()
	g, err := readGrants()
	if err != nil {
		return err
	}
	g.Format = grantsFormat
	g.Carts[cart] = slices.Compact(slices.Sorted(slices.Values(append(g.Carts[cart], folders...))))
	text, err := toml.Marshal(g)
	if err == nil {
		err = toml.Unmarshal(text, new(grants)) // a path that isn't UTF-8 would spoil the file for every cart
	}
	if err != nil {
		return err
	}
	return safefile.Write(path, append([]byte(grantsHeading), text...))
}
