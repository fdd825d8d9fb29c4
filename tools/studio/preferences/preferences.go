// Package preferences is studio.toml, which holds a user's choices for every cart.
// They are never taken from a cart's folder, as one of them is a command to run.
package preferences

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/BurntSushi/toml"

	"vole/cart/host/safefile"
	"vole/tools/internal/plain"
)

// format is the version that this release writes, and the newest that it reads.
const format = 1

// MaxScale is the largest Scale.
const MaxScale = 8

// Preferences are the user's choices. The zero value leaves each of them to the studio.
type Preferences struct {
	Format int    `toml:"format"`
	Editor string `toml:"editor,omitempty"` // the command that opens Go code
	Scale  int    `toml:"scale,omitzero"`   // the side of one of the studio's pixels, in the window's
}

func file() (string, error) {
	config, err := os.UserConfigDir()
	return filepath.Join(config, "vole", "studio.toml"), err
}

// Load reads the preferences. With an error, it returns the zero value.
func Load() (Preferences, error) {
	path, err := file()
	if err != nil {
		return Preferences{}, nil // a user without a home has chosen nothing
	}
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return Preferences{}, nil
	}
	if err != nil {
		return Preferences{}, err
	}
	p, err := parse(data)
	if err != nil {
		return Preferences{}, fmt.Errorf("%s: %w", path, err)
	}
	return p, nil
}

func parse(data []byte) (p Preferences, err error) {
	read, err := toml.Decode(string(plain.Decode(data)), &p)
	switch {
	case p.Format > format:
		err = fmt.Errorf("it has format %d and this Vole reads up to %d; update Vole", p.Format, format)
	case err != nil:
	case len(read.Undecoded()) > 0:
		err = fmt.Errorf("there is no setting %s; the settings are editor and scale", read.Undecoded()[0])
	case p.Scale < 0 || p.Scale > MaxScale:
		err = fmt.Errorf("scale is %d; give 1 to %d", p.Scale, MaxScale)
	}
	return p, err
}

// Change changes the stored preferences. It leaves a file that doesn't load as it is.
func Change(change func(*Preferences)) error {
	p, err := Load()
	if err != nil {
		return err
	}
	change(&p)
	p.Format = format
	path, err := file()
	if err != nil {
		return err
	}
	text, err := toml.Marshal(p)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return safefile.Write(path, text)
}
