// Package sites is the sites of carts that a desktop's user follows, and the user's favourites.
//
// The list of both, and the last index of each site, are in the player's storage.
// Carts and labels are in caches. So all that has been fetched is there offline.
// A favourite stays in them, and on the shelf even if its site drops it.
package sites

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"slices"
	"strings"
	"sync"

	"vole/tools/player"
	"vole/tools/player/catalog"
	"vole/tools/player/desktop/download"
)

const (
	labelCacheSize = 256 << 20
	labelsAtOnce   = 4
)

// Collection is a [player.Collection].
type Collection struct {
	storage       player.Storage
	carts, labels download.Cache
	labelTurns    chan struct{}
	readIndexes   func() // does so the first time that it is called

	changing   sync.Mutex // held from reading the list to writing it
	mutex      sync.Mutex // guards the two below, which are replaced and never changed
	sites      []player.Site
	favourites map[string]bool
}

// Open reads what the user follows, and contacts nobody. With an error it
// returns a collection all the same, which has what could be read.
func Open(storage player.Storage) (*Collection, error) {
	carts, err := download.UserCache("site-carts", download.CartCacheSize)
	labels, _ := download.UserCache("labels", labelCacheSize) // it fails when the first does
	c := &Collection{storage: storage, carts: carts, labels: labels, labelTurns: make(chan struct{}, labelsAtOnce)}
	c.carts.Kept, c.labels.Kept = c.favouriteCarts, c.favouriteLabels
	stored, readErr := readList(storage)
	c.favourites, c.readIndexes = stored.favouriteSet(), sync.OnceFunc(func() { c.adopt(stored, "") })
	return c, errors.Join(err, readErr)
}

// adopt makes the collection match a list. It reads the indexes that are new to it, and that of changed.
func (c *Collection) adopt(stored list, changed string) {
	known := c.sites // only adopt changes it, and no two calls overlap
	var sites []player.Site
	for _, address := range stored.Sites {
		if i := slices.IndexFunc(known, func(s player.Site) bool { return s.Address == address }); i >= 0 && address != changed {
			sites = append(sites, known[i])
		} else {
			sites = append(sites, c.readSite(address))
		}
	}
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.sites, c.favourites = sites, stored.favouriteSet()
}

func indexName(address string) string { return "sites/" + download.Key(address) + ".json" }

// readSite returns a site as its stored index has it. Without a good one it is empty until it is fetched again.
func (c *Collection) readSite(address string) player.Site {
	_, name, _ := strings.Cut(strings.TrimSuffix(address, "/"), "://")
	site := player.Site{Address: address, Title: name}
	data, _ := c.storage.Read(indexName(address))
	index, err := catalog.Parse(address, data)
	if err != nil {
		return site
	}
	site.Title = cmp.Or(strings.TrimSpace(index.Title), name)
	for _, cart := range index.Carts {
		listing := &player.Listing{Site: address, Title: cart.Title, Author: cart.Author, Description: cart.Description, Size: cart.Size, SHA256: cart.SHA256}
		if cart.Label != "" {
			listing.Label = address + cart.Label
		}
		site.Items = append(site.Items, player.Item{Path: address + cart.Path, Listing: listing})
	}
	return site
}

// Sites implements [player.Collection].
func (c *Collection) Sites() []player.Site {
	c.readIndexes()
	c.mutex.Lock()
	defer c.mutex.Unlock()
	return c.sites
}

// Follow implements [player.Collection].
func (c *Collection) Follow(ctx context.Context, typed string) (string, error) {
	folder, err := parseSite(typed)
	if err != nil {
		return "", err
	}
	return folder.String(), c.fetchIndex(ctx, folder, true)
}

// Update implements [player.Collection].
func (c *Collection) Update(ctx context.Context, address string) error {
	folder, err := parseSite(address)
	if err != nil {
		return err
	}
	return c.fetchIndex(ctx, folder, false)
}

func (c *Collection) fetchIndex(ctx context.Context, folder *url.URL, follow bool) error {
	address := folder.String()
	data, err := download.Request{Address: folder.JoinPath(catalog.FileName), Limit: catalog.MaxSize}.Bytes(ctx)
	if errors.Is(err, download.ErrMissing) || errors.Is(err, download.ErrPage) {
		return fmt.Errorf("%s: it has no %s, so it isn't a site that vole site made", address, catalog.FileName)
	}
	if err != nil {
		return err
	}
	index, err := catalog.Parse(address+catalog.FileName, data)
	if err != nil {
		return err
	}
	return c.change(address, func(l *list) error {
		if !slices.Contains(l.Sites, address) {
			if !follow {
				return nil
			}
			l.Sites = append(l.Sites, address)
		}
		if dropped := c.droppedFavourites(*l, address, index); len(dropped) > 0 {
			index.Carts = append(index.Carts, dropped...)
			data, err = index.Encode()
			if err != nil {
				return fmt.Errorf("%s: with your favourites that it no longer lists: %w", address, err)
			}
		}
		return c.storage.Write(indexName(address), data)
	})
}

// Unfollow implements [player.Collection]. The site's favourites come back if it is followed again.
func (c *Collection) Unfollow(address string) error {
	return c.change("", func(l *list) error {
		l.Sites = without(l.Sites, address)
		if err := c.storage.Remove(indexName(address)); !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		return nil
	})
}

// parseSite returns the address of a site's folder, from that or the address of its first page or its index.
func parseSite(typed string) (*url.URL, error) {
	typed = strings.TrimSpace(typed)
	if !strings.Contains(typed, "://") {
		typed = "https://" + typed
	}
	address, err := download.Parse(typed)
	if err != nil {
		return nil, err
	}
	if address.User != nil {
		return nil, fmt.Errorf("%s: the shelf keeps no passwords; give an address without a user's name", download.Name(address))
	}
	folder := strings.TrimSuffix(strings.TrimSuffix(address.Path, "/index.html"), "/"+catalog.FileName)
	return &url.URL{Scheme: address.Scheme, Host: address.Host, Path: strings.TrimRight(folder, "/") + "/"}, nil
}
