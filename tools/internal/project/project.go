// Package project is a cart's folder: its cart.toml, the names of the files in
// it that the tools agree on, and [Dir], through which they reach those files.
package project

import (
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/BurntSushi/toml"

	"vole/tools/internal/plain"
)

// The files and folders of a cart's folder.
const (
	ConfigFile  = "cart.toml"
	LabelFile   = "label.png"
	PreviewFile = "preview.replay"
	AssetsDir   = "assets"
	WorkDir     = ".vole" // ignored by git: the SDK, caches, and the studio's recovery files
)

// Format is the newest version of cart.toml that this release reads.
const Format = 2

// MaxDescription is the most characters in a cart's description.
const MaxDescription = 1000

// Config is a cart.toml. Every key is optional, and so is the file.
type Config struct {
	Format int    `toml:"format"`
	Title  string `toml:"title"`
	Author string `toml:"author"`
	ID     string `toml:"id"` // names the cart's saves
	// Description is shown with the cart on a site.
	Description string `toml:"description"`
	// Rewind and States, when false, turn those off for the game's players.
	Rewind *bool `toml:"rewind"`
	States *bool `toml:"states"`
	// Server is the address of the meeting server at which an exported game hosts.
	Server string `toml:"server"`
	// RemixOf credits the games that this one was made from, the nearest first.
	RemixOf []string `toml:"remix_of"`
	Settings
}

// Config reads the folder's cart.toml.
func (d *Dir) Config() (Config, error) {
	path := d.Join(ConfigFile)
	data, err := d.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return Config{}, nil
	}
	if err != nil {
		return Config{}, err
	}
	config, err := Parse(data)
	if err != nil {
		return Config{}, fmt.Errorf("%s: %w", path, err)
	}
	return config, nil
}

// Parse reads the text of a cart.toml. A key that Vole doesn't know is an error.
func Parse(data []byte) (Config, error) {
	var config Config
	meta, err := toml.Decode(string(plain.Decode(data)), &config)
	if config.Format > Format {
		return Config{}, fmt.Errorf("it has format %d and this Vole reads up to %d; update Vole", config.Format, Format)
	}
	if err != nil {
		return Config{}, err
	}
	if unknown := meta.Undecoded(); len(unknown) > 0 {
		return Config{}, fmt.Errorf("unknown key %s; check its spelling", unknown[0])
	}
	if length := utf8.RuneCountInString(config.Description); length > MaxDescription {
		return Config{}, fmt.Errorf("the description has %d characters; shorten it to %d", length, MaxDescription)
	}
	server, err := url.Parse(config.Server)
	if config.Server != "" && (err != nil || server.Host == "" || server.Scheme != "https" && server.Scheme != "http") {
		return Config{}, fmt.Errorf(`server is %q; give the address of a vole serve, as in "https://play.example.com"`, config.Server)
	}
	return config, nil
}

// Find returns the cart whose assets folder a file is in, and the file's path below that.
func Find(file string) (dir, relative string, found bool) {
	file, err := filepath.Abs(file)
	for folder := filepath.Dir(file); err == nil && folder != filepath.Dir(folder); folder = filepath.Dir(folder) {
		if filepath.Base(folder) == AssetsDir && isCart(filepath.Dir(folder)) {
			return filepath.Dir(folder), filepath.ToSlash(file[len(folder)+1:]), true
		}
	}
	return "", "", false
}

// isCart goes by Go files too, since cart.toml is optional.
func isCart(dir string) bool {
	entries, _ := os.ReadDir(dir) // what can't be listed is no cart
	return slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return e.Name() == ConfigFile || filepath.Ext(e.Name()) == ".go" })
}

// SourceFiles returns the paths of what a cart is built from: its Go files,
// settings and assets. The label and the preview are left out, as the tools are
// what makes them.
func SourceFiles(dir string) (paths []string) {
	_ = fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error { // what can't be read is no source
		switch {
		case err != nil:
		case entry.IsDir() && name != "." && strings.HasPrefix(entry.Name(), "."):
			return fs.SkipDir
		case name == ConfigFile, name == "go.mod", name == "go.sum", filepath.Ext(name) == ".go", strings.HasPrefix(name, AssetsDir+"/"):
			paths = append(paths, filepath.Join(dir, name))
		}
		return nil
	})
	return paths
}
