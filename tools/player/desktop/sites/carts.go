package sites

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"os"

	"vole/cart/host/cartfile"
	"vole/cart/host/sandbox"
	"vole/tools/player"
	"vole/tools/player/catalog"
	"vole/tools/player/desktop/download"
)

const maxLabelSize = 4 << 20

func labelAddress(item player.Item) (*url.URL, error) {
	address, err := download.Parse(item.Listing.Label)
	if err == nil {
		address.Fragment = item.Listing.SHA256 // it isn't sent, and gives each version of the cart its own place in the cache
	}
	return address, err
}

// Label implements [player.Collection].
func (c *Collection) Label(ctx context.Context, item player.Item) ([]byte, error) {
	address, err := labelAddress(item)
	if err != nil {
		return nil, err
	}
	if path, found := c.labels.Find(address); found {
		return os.ReadFile(path)
	}
	select {
	case c.labelTurns <- struct{}{}:
		defer func() { <-c.labelTurns }()
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	var label []byte
	_, err = c.labels.Fetch(ctx, download.Request{Address: address, Limit: maxLabelSize}, func(path string) (err error) {
		label, err = os.ReadFile(path)
		return err
	})
	return label, err
}

// Fetch implements [player.Collection]. If the site can't be reached or no longer has the cart, a version
// that matched an earlier index will do, with a note.
func (c *Collection) Fetch(ctx context.Context, item player.Item, progress func(done, total int64)) (*player.Cart, error) {
	address, err := download.Parse(item.Path)
	if err != nil {
		return nil, err
	}
	check := func(path string) error {
		data, err := os.ReadFile(path)
		if err == nil && catalog.Digest(data) != item.Listing.SHA256 {
			err = fmt.Errorf("%s: it isn't the file that the site's index lists. The site may have changed: under More, look for new carts", item.Path)
		}
		return err
	}
	path, found := c.carts.Find(address)
	if found && check(path) == nil {
		return c.Open(item)
	}
	_, err = c.carts.Fetch(ctx, download.Request{Address: address, Limit: cartfile.MaxSize, Progress: progress}, check)
	outdated := found && (errors.Is(err, download.ErrUnreachable) || errors.Is(err, download.ErrMissing))
	if err != nil && !outdated {
		return nil, err
	}
	cart, err := c.Open(item)
	if err == nil && outdated {
		cart.Notes = []string{"The cart can't be fetched from its site, so this is the earlier version that was fetched before."}
	}
	return cart, err
}

// Has implements [player.Collection].
func (c *Collection) Has(item player.Item) bool {
	address, err := download.Parse(item.Path)
	if err != nil {
		return false
	}
	_, found := c.carts.Find(address)
	return found
}

// Open implements [player.Collection].
func (c *Collection) Open(item player.Item) (*player.Cart, error) {
	address, err := download.Parse(item.Path)
	if err != nil {
		return nil, err
	}
	path, _ := c.carts.Find(address) // reading it says if it isn't there
	file, err := download.ReadCart(address, path)
	if err != nil {
		return nil, err
	}
	return player.Load(item.Path, item.Path, file, sandbox.CacheDir())
}
