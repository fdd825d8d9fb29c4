package folders

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"

	"github.com/BurntSushi/toml"

	"vole/cart/host/safefile"
	"vole/tools/internal/plain"
	"vole/tools/player/settings"
)

const settingsVersion = 1

type settingsFile struct {
	Version int `toml:"version"`
	settings.Settings
	Keys table `toml:"keys,omitempty"`
	Pad  table `toml:"pad,omitempty"`
}

// LoadSettings implements [settings.Keeper].
func (f Folders) LoadSettings() (settings.Settings, error) {
	path := f.settingsPath()
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return settings.Default(), nil
	}
	if err != nil {
		return settings.Default(), err
	}
	s, err := parseSettings(data)
	if err != nil {
		return settings.Default(), fmt.Errorf("%s: %w", path, err)
	}
	return s, nil
}

func parseSettings(data []byte) (settings.Settings, error) {
	f := settingsFile{Settings: settings.Default()}
	// No name or value depends on case.
	read, err := toml.Decode(strings.ToLower(string(plain.Decode(data))), &f)
	switch {
	case f.Version > settingsVersion:
		err = errors.New("the settings are from a newer Vole")
	case err != nil:
	case len(read.Undecoded()) > 0:
		err = fmt.Errorf("there is no setting %s", read.Undecoded()[0])
	default:
		err = errors.Join(f.Check(), f.Keys.apply(&f.Bindings, setKeys), f.Pad.apply(&f.Bindings, setPad))
	}
	return f.Settings, err
}

// SaveSettings writes the settings. A file that doesn't load is first copied beside
// itself, since it may hold the user's typing.
func (f Folders) SaveSettings(s settings.Settings) error {
	path := f.settingsPath()
	if err := makeFolder(path); err != nil {
		return err
	}
	if _, err := f.LoadSettings(); err != nil {
		old, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		if _, err := safefile.WriteNew(strings.TrimSuffix(path, ".toml")+"-unread.toml", old); err != nil {
			return err
		}
	}
	var text strings.Builder
	encoder := toml.NewEncoder(&text)
	encoder.Indent = ""
	if err := encoder.Encode(settingsFile{settingsVersion, s, changed(&s.Bindings, settings.KeyNames), changed(&s.Bindings, settings.PadNames)}); err != nil {
		return err
	}
	return safefile.Write(path, []byte(text.String()))
}
