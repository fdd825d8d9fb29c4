package export

import (
	"archive/zip"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"vole"
	"vole/cart/host/safefile"
	"vole/cart/host/wasm"
	"vole/tools/builder"
	"vole/tools/player/web/page"
)

const webMain = `package main

import (
	game CART

	"vole/tools/player/web"
)

func main() { web.Run(game.New) }
`

// IsWeb reports whether a file of that name is for browsers.
func IsWeb(path string) bool {
	extension := strings.ToLower(filepath.Ext(path))
	return extension == ".html" || extension == ".htm" || extension == ".zip"
}

// Web writes a cart as a page or, if path ends in .zip, as an archive whose
// index.html is that page.
func Web(ctx context.Context, folder *builder.Folder, path string) error {
	file, err := safefile.Create(path)
	if err != nil {
		return err
	}
	defer file.Discard()
	game, err := compileForWeb(ctx, folder)
	if err != nil {
		return err
	}
	write := page.Write
	if strings.EqualFold(filepath.Ext(path), ".zip") {
		write = writeZippedPage
	}
	if err := write(file, game); err != nil {
		return err
	}
	return file.Commit()
}

func writeZippedPage(w io.Writer, game page.Game) error {
	archive := zip.NewWriter(w)
	index, err := archive.CreateHeader(&zip.FileHeader{Name: "index.html", Method: zip.Deflate, Modified: time.Now()})
	if err != nil {
		return err
	}
	return errors.Join(page.Write(index, game), archive.Close())
}

func compileForWeb(ctx context.Context, folder *builder.Folder) (game page.Game, err error) {
	header, err := folder.Header()
	if err != nil {
		return game, err
	}
	game.Title, game.Author, game.ID = header.Title, header.Author, header.ID
	game.Program, err = folder.Compile(ctx, builder.Target{
		Name:  "web",
		Main:  webMain,
		Env:   []string{"GOOS=js", "GOARCH=wasm", "GOWASM=satconv,signext"},
		Flags: []string{"-trimpath", "-ldflags=-buildid="},
	})
	if err != nil {
		return game, err
	}
	game.Program = wasm.Straighten(game.Program)
	root, err := goRoot(ctx, folder)
	if err != nil {
		return game, err
	}
	if game.Runtime, err = os.ReadFile(filepath.Join(root, "lib", "wasm", "wasm_exec.js")); err != nil {
		return game, fmt.Errorf("this Go lacks its support for browsers; get it from https://go.dev/dl: %w", err)
	}
	game.Notices = notices(root)
	return game, nil
}

// goRoot returns the folder of the Go that compiles a cart. The script that
// supports a program must come from the same release.
func goRoot(ctx context.Context, folder *builder.Folder) (string, error) {
	command, err := folder.Go(ctx, "env", "GOROOT")
	if err != nil {
		return "", err
	}
	root, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("go env GOROOT: %w", err)
	}
	return strings.TrimSpace(string(root)), nil
}

func notices(goRoot string) string {
	ours, _ := fs.ReadFile(vole.Source, "LICENSE") // it is embedded
	theirs, err := os.ReadFile(filepath.Join(goRoot, "LICENSE"))
	if err != nil { // package managers keep it elsewhere
		theirs = []byte("Copyright The Go Authors, under the BSD licence at https://go.dev/LICENSE\n")
	}
	return fmt.Sprintf("Beside the game, this page contains Vole:\n\n%s\nand Go's runtime, library and wasm_exec.js:\n\n%s", ours, theirs)
}
