// Package preferences is studio.toml, which holds a user's choices for every cart.
// They are never taken from a cart's folder, as one of them is a command to run.
package preferences

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/BurntSushi/toml"

	"vole/cart/host/safefile"
	"vole/tools/internal/plain"
	"vole/tools/studio/tomltext"
)

// format is the version that this release writes, and the newest that it reads.
const format = 1

// MaxScale is the largest Scale.
const MaxScale = 8

// Preferences are the user's choices. The zero value leaves each of them to the studio.
type Preferences struct {
	Format int    `toml:"format"`
	Editor string `toml:"editor"` // the command that opens Go code
	Scale  int    `toml:"scale"`  // the side of one of the studio's pixels, in the window's
}

func file() (string, error) {
	config, err := os.UserConfigDir()
	return filepath.Join(config, "vole", "studio.toml"), err
}

// Load reads the preferences. With an error, it returns the zero value.
func Load() (Preferences, error) {
	p, _, err := read()
	return p, err
}

// read also returns the file's text.
func read() (Preferences, string, error) {
	path, err := file()
	if err != nil {
		return Preferences{}, "", nil // a user without a home has chosen nothing
	}
	data, err := os.ReadFile(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return Preferences{}, "", err
	}
	text := string(plain.Decode(data))
	p, err := parse(text)
	if err != nil {
		return Preferences{}, "", fmt.Errorf("%s: %w", path, err)
	}
	return p, text, nil
}

func parse(text string) (p Preferences, err error) {
	read, err := toml.Decode(text, &p)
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

// Change changes the stored preferences, and keeps the file's comments. It leaves a file that doesn't load as it is.
func Change(change func(*Preferences)) error {
	p, text, err := read()
	if err != nil {
		return err
	}
	change(&p)
	text = set(text, "format", strconv.Itoa(format), true)
	text = set(text, "editor", tomltext.String(p.Editor), p.Editor != "")
	text = set(text, "scale", strconv.Itoa(p.Scale), p.Scale != 0)
	path, err := file()
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return safefile.Write(path, []byte(text))
}

// set gives a key a value in a text that parses, or removes the key if nothing is chosen for it.
func set(text, key, value string, chosen bool) string {
	read, _ := toml.Decode(text, &Preferences{})
	i := slices.IndexFunc(read.Keys(), func(k toml.Key) bool { return strings.EqualFold(k[0], key) })
	switch {
	case i >= 0 && chosen:
		return tomltext.Set(text, read.Keys()[i], 0, value)
	case i >= 0:
		return tomltext.Remove(text, read.Keys()[i])
	case !chosen:
		return text
	}
	newline := "\n"
	if strings.Contains(text, "\r\n") {
		newline = "\r\n"
	}
	if text != "" && !strings.HasSuffix(text, "\n") {
		text += newline
	}
	return text + key + " = " + value + newline
}
