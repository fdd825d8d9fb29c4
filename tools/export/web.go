package export

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"io"
	"path/filepath"
	"strings"
	"time"

	"vole/cart/host/cartfile"
	"vole/cart/host/safefile"
	"vole/tools/player/web/page"
)

// IsWeb reports whether a file of that name is for browsers.
func IsWeb(path string) bool {
	extension := strings.ToLower(filepath.Ext(path))
	return extension == ".html" || extension == ".htm" || extension == ".zip"
}

// Web writes a cart as a page or, if path ends in .zip, as an archive whose
// index.html is that page. The cart's source is left out.
func Web(ctx context.Context, cart *cartfile.Cart, path string) error {
	file, err := safefile.Create(path)
	if err != nil {
		return err
	}
	defer file.Discard()
	data, err := cart.WithoutSource().EncodeStored()
	if err != nil {
		return err
	}
	player, err := WebPlayer(ctx)
	if err != nil {
		return err
	}
	write := page.Write
	if strings.EqualFold(filepath.Ext(path), ".zip") {
		write = writeZippedPage
	}
	if err := write(file, player, page.Game{Title: cart.Title, Author: cart.Author, Cart: data, Server: cart.Server}); err != nil {
		return err
	}
	return file.Commit()
}

// GuestPage returns the page that a meeting server gives its guests.
func GuestPage(ctx context.Context) ([]byte, error) {
	player, err := WebPlayer(ctx)
	if err != nil {
		return nil, err
	}
	var html bytes.Buffer
	err = page.WriteGuest(&html, player)
	return html.Bytes(), err
}

func writeZippedPage(w io.Writer, player page.Player, game page.Game) error {
	archive := zip.NewWriter(w)
	index, err := archive.CreateHeader(&zip.FileHeader{Name: "index.html", Method: zip.Deflate, Modified: time.Now()})
	if err != nil {
		return err
	}
	return errors.Join(page.Write(index, player, game), archive.Close())
}
