package export

import (
	"debug/buildinfo"
	"debug/pe"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"vole/cart/host/cartfile"
	"vole/cart/host/safefile"
)

// Player is a Vole binary that can open a window.
type Player struct {
	Path     string
	Platform string // as in windows/amd64
}

// FindPlayer checks that the file at path is a Player. An empty path means the running program.
func FindPlayer(path string) (player Player, err error) {
	if path == "" {
		if path, err = os.Executable(); err != nil {
			return player, err
		}
	}
	if _, err := os.Stat(path); err != nil {
		return player, fmt.Errorf("%s: %w", path, errors.Unwrap(err))
	}
	info, err := buildinfo.ReadFile(path)
	if err != nil || info.Path != "vole/tools/vole" {
		return player, fmt.Errorf("%s: it isn't a Vole program; give the vole or vole.exe from a release archive", path)
	}
	settings := map[string]string{}
	for _, setting := range info.Settings {
		settings[setting.Key] = setting.Value
	}
	if settings["CGO_ENABLED"] != "1" {
		return player, fmt.Errorf("%s: this Vole was built without cgo, so a game made from it couldn't open a window; give one from a release archive with --player", path)
	}
	return Player{path, settings["GOOS"] + "/" + settings["GOARCH"]}, nil
}

// ProgramName returns the name that a program must have to run on the player's platform.
func (p Player) ProgramName(path string) (string, error) {
	windows, extension := strings.HasPrefix(p.Platform, "windows/"), strings.ToLower(filepath.Ext(path))
	switch extension {
	case ".cart", ".wasm", ".js", ".png", ".gif", ".apng", ".mp4", ".webm", ".wav", ".app", ".apk":
		return "", fmt.Errorf("%s: export writes a page (.html), a page for itch.io (.zip), a picture (.cart.png) or a program, not a %s", path, extension)
	case ".exe":
		if !windows {
			return "", fmt.Errorf("%s: this would be a program for %s; for Windows, give its vole.exe with --player", path, p.Platform)
		}
		return path, nil
	}
	if windows {
		path += ".exe"
	}
	return path, nil
}

// Game is what a standalone program plays. One of its fields is set.
type Game struct {
	Cart    *cartfile.Cart
	Builtin string // the name of a cart that the program has linked in
}

// Export writes a program that starts straight into a game. If the player is
// itself such a program, its game is left out. So is the cart's source.
func (p Player) Export(game Game, path string) (err error) {
	data := []byte(game.Builtin)
	if game.Cart != nil {
		data, err = game.Cart.WithoutSource().Encode()
		if err != nil {
			return err
		}
	}
	player, err := os.Open(p.Path)
	if err != nil {
		return err
	}
	defer player.Close()
	size, _, err := split(player)
	if err != nil {
		return err
	}
	file, err := safefile.Create(path)
	if err != nil {
		return err
	}
	defer file.Discard()
	if _, err := io.CopyN(file, player, size); err != nil {
		return err
	}
	if _, err := file.Write(attach(size, data)); err != nil {
		return err
	}
	if err := errors.Join(adjustForWindows(file.File), makeExecutable(file.File)); err != nil {
		return err
	}
	return file.Commit()
}

// adjustForWindows keeps a terminal from opening behind the game, and disowns
// the player's signature, which wasn't copied.
func adjustForWindows(file *os.File) error {
	header := windowsHeader(file)
	if header == 0 {
		return nil
	}
	if _, err := file.WriteAt([]byte{pe.IMAGE_SUBSYSTEM_WINDOWS_GUI, 0}, header+subsystemField); err != nil {
		return err
	}
	_, err := file.WriteAt(make([]byte, 8), header+signatureField)
	return err
}

// makeExecutable lets whoever can read a file run it.
func makeExecutable(file *os.File) error {
	info, err := file.Stat()
	if err == nil {
		_ = file.Chmod(info.Mode() | info.Mode()&0o444>>2) // some file systems have no permissions
	}
	return err
}

// Attached returns the game of the standalone program at path, or nil if it is plain Vole.
//
// A macOS bundle's game is Contents/Resources/game.cart, since codesign refuses
// a program that has anything appended.
func Attached(path string) (*Game, error) {
	if folder := filepath.Dir(path); filepath.Base(folder) == "MacOS" {
		bundled := filepath.Join(filepath.Dir(folder), "Resources", "game.cart")
		if _, err := os.Stat(bundled); err == nil {
			cart, err := cartfile.Read(bundled)
			return &Game{Cart: cart}, err
		}
	}
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrPermission) {
		return nil, nil // installed to be run and not read
	}
	if err != nil {
		return nil, err
	}
	defer file.Close()
	_, section, err := split(file)
	if section == nil {
		return nil, err
	}
	data := make([]byte, min(section.Size(), cartfile.MaxSize+1))
	if _, err := io.ReadFull(section, data); err != nil {
		return nil, err
	}
	if len(data) <= maxBuiltinName {
		return &Game{Builtin: string(data)}, nil
	}
	cart, err := cartfile.Decode(path, data)
	return &Game{Cart: cart}, err
}
