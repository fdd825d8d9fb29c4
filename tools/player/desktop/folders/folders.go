package folders

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"vole/tools/internal/plain"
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
		if data = os.Getenv("XDG_DATA_HOME"); !filepath.IsAbs(data) {
			data = filepath.Join(home, ".local", "share")
		}
	}
	return Folders{home, filepath.Join(config, "vole"), filepath.Join(data, "vole"), filepath.Join(home, "Pictures", "Vole")}, nil
}

// Settings returns the settings file.
func (f Folders) Settings() string { return filepath.Join(f.Config, "settings.toml") }

// Carts returns the folder whose carts are on the shelf.
func (f Folders) Carts() string { return filepath.Join(f.Data, "carts") }

// Crashes returns the folder of replays that reproduce crashes.
func (f Folders) Crashes() string { return filepath.Join(f.Data, "crashes") }

// Saves returns the folder for the saves and the state of the cart with the
// given id. Any id gives a folder of its own, directly in saves.
func (f Folders) Saves(id string) string {
	sum := sha256.Sum256([]byte(id))
	return filepath.Join(f.Data, "saves", fmt.Sprintf("%s-%x", plain.FileName(id), sum[:8]))
}

// Short returns a path for showing to the user, with ~ for the home folder.
func (f Folders) Short(path string) string {
	if rest, ok := strings.CutPrefix(path, f.Home+string(filepath.Separator)); ok {
		return filepath.Join("~", rest)
	}
	return path
}

// Make creates the folder that a file is to go in.
func Make(file string) error { return os.MkdirAll(filepath.Dir(file), 0o755) }
