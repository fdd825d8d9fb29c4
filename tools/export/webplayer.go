package export

import (
	"bytes"
	"context"
	"crypto/sha256"
	"embed"
	"encoding/gob"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"vole"
	"vole/cart/host/safefile"
	"vole/cart/host/wasm"
	"vole/tools/player/web/page"
)

// PrebuiltPlayer is the file, in the checkout, that a release's build fills with [BuildWebPlayer].
const PrebuiltPlayer = "tools/export/prebuilt/player.gob"

//go:embed prebuilt
var prebuilt embed.FS

// WebPlayer returns the player that pages carry. A released Vole has it inside.
// Any other builds it with Go the first time, and keeps it in the user's cache.
func WebPlayer(ctx context.Context) (player page.Player, err error) {
	data, err := prebuilt.ReadFile("prebuilt/player.gob")
	if err == nil {
		return decodePlayer(data)
	}
	cache, cacheErr := os.UserCacheDir()
	path := filepath.Join(cache, "vole", "page", sourceDigest()+".gob")
	data, _ = os.ReadFile(path) // what isn't there doesn't decode
	if player, err := decodePlayer(data); cacheErr == nil && err == nil {
		return player, nil
	}
	if data, err = BuildWebPlayer(ctx); err != nil {
		return player, err
	}
	if cacheErr == nil {
		_ = os.RemoveAll(filepath.Dir(path)) // the players of other builds of Vole
		_ = safefile.Refresh(path, data)     // the page is made without the cache too
	}
	return decodePlayer(data)
}

func decodePlayer(data []byte) (player page.Player, err error) {
	err = gob.NewDecoder(bytes.NewReader(data)).Decode(&player)
	return player, err
}

// sourceDigest names the source that the player is built from. Embedded files can't fail to read.
func sourceDigest() string {
	hash := sha256.New()
	_ = fs.WalkDir(vole.Source, ".", func(name string, _ fs.DirEntry, _ error) error {
		data, _ := vole.Source.ReadFile(name)
		fmt.Fprintf(hash, "%s %d\n%s", name, len(data), data)
		return nil
	})
	return fmt.Sprintf("%x", hash.Sum(nil)[:16])
}

// BuildWebPlayer compiles the player from the source that Vole carries, and returns it as a file.
func BuildWebPlayer(ctx context.Context) ([]byte, error) {
	if _, err := exec.LookPath("go"); err != nil {
		return nil, errors.New("this Vole was built from source, so it needs Go to make its first page, and there is no go command on the PATH; a Vole from a release archive needs none")
	}
	dir, err := os.MkdirTemp("", "vole-player-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	if err := errors.Join(os.CopyFS(dir, vole.Source), os.WriteFile(filepath.Join(dir, "go.mod"), []byte("module vole\n\ngo 1.26\n"), 0o666)); err != nil {
		return nil, err
	}
	settings := []string{"GOWORK=off", "GO111MODULE=on", "GOFLAGS=-buildvcs=false", "GOOS=js", "GOARCH=wasm", "GOWASM=satconv,signext"}
	run := func(arguments ...string) (string, error) {
		command := exec.CommandContext(ctx, "go", arguments...)
		command.Dir = dir
		command.Env = append(command.Environ(), settings...)
		output, err := command.Output()
		if failure, ok := errors.AsType[*exec.ExitError](err); ok {
			err = fmt.Errorf("can't build the page's player: %s", failure.Stderr)
		}
		return strings.TrimSpace(string(output)), err
	}
	// With the cart's collector, a page's compression finds the same code in both.
	version, _ := run("env", "GOVERSION") // if go fails, the build will say why
	settings = append(settings, wasm.Collector(version))
	build := []string{"build", "-trimpath", "-tags=stdonly", "-ldflags=-buildid=", "-o", "player.wasm"}
	for _, pattern := range seldomRun() {
		build = append(build, "-gcflags="+pattern+"=-l")
	}
	if _, err := run(append(build, "./tools/player/web/program")...); err != nil {
		return nil, err
	}
	code, err := os.ReadFile(filepath.Join(dir, "player.wasm"))
	if err != nil {
		return nil, err
	}
	root, err := run("env", "GOROOT") // the script that supports a program must come from the same Go
	if err != nil {
		return nil, err
	}
	player := page.Player{Program: wasm.Straighten(code), Notices: notices(root)}
	if player.Runtime, err = os.ReadFile(filepath.Join(root, "lib", "wasm", "wasm_exec.js")); err != nil {
		return nil, fmt.Errorf("this Go lacks its support for browsers; get it from https://go.dev/dl: %w", err)
	}
	var file bytes.Buffer
	err = gob.NewEncoder(&file).Encode(player)
	return file.Bytes(), err
}

// seldomRun returns the player's packages that take next to none of a frame's time. They compress better with no inlining.
func seldomRun() []string {
	return []string{"archive/zip", "crypto/internal/fips140/aes/...", "encoding/json", "net/netip",
		"vole/tools/player/app", "vole/tools/player/hud", "vole/tools/player/menu", "vole/tools/player/party", "vole/tools/player/saves", "vole/tools/player/session"}
}

func notices(goRoot string) string {
	ours, _ := fs.ReadFile(vole.Source, "LICENSE") // it is embedded
	theirs, err := os.ReadFile(filepath.Join(goRoot, "LICENSE"))
	if err != nil { // package managers keep it elsewhere
		theirs = []byte("Copyright The Go Authors, under the BSD licence at https://go.dev/LICENSE\n")
	}
	return fmt.Sprintf("Beside the game, this page contains Vole:\n\n%s\nand Go's runtime, library and wasm_exec.js:\n\n%s", ours, theirs)
}
