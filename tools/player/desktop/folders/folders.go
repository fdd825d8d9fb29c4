package folders

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
)

// Folders are one user's folders.
type Folders struct {
	Home     string
	Config   string // settings
	Data     string // saves, states, crash replays and the shelf's carts
	Captures string // screenshots, recordings and replays
}

// Find returns the folders that this system's customs give the user.
func Find() (Folders, error) {
	home, err := os.UserHomeDir()
	if err != nil {
		return Folders{}, fmt.Errorf("there is nowhere to keep saves and settings: %w", err)
	}
	config, err := os.UserConfigDir()
	if err != nil {
		return Folders{}, fmt.Errorf("there is nowhere to keep settings: %w", err)
	}
	data := config
	if runtime.GOOS != "windows" && runtime.GOOS != "darwin" {
		data = os.Getenv("XDG_DATA_HOME")
		if !filepath.IsAbs(data) {
			data = filepath.Join(home, ".local", "share")
		}
	}
	return Folders{home, filepath.Join(config, "vole"), filepath.Join(data, "vole"), filepath.Join(home, "Pictures", "Vole")}, nil
}

func (f Folders) settingsPath() string { return filepath.Join(f.Config, "settings.toml") }

// Carts returns the folder whose carts are on the shelf.
func (f Folders) Carts() string { return filepath.Join(f.Data, "carts") }

// Projects returns the folder in which the shelf starts new carts.
func (f Folders) Projects() string { return filepath.Join(f.Home, "Documents", "Vole") }

// Short returns a path for showing to the user, with ~ for the home folder.
func (f Folders) Short(path string) string {
	if rest, ok := strings.CutPrefix(path, f.Home+string(filepath.Separator)); ok {
		return filepath.Join("~", rest)
	}
	return path
}
