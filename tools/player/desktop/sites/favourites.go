package sites

import (
	"net/url"
	"slices"

	"vole/tools/player"
	"vole/tools/player/catalog"
	"vole/tools/player/desktop/download"
)

// Favourites implements [player.Collection].
func (c *Collection) Favourites() map[string]bool {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	return c.favourites
}

// SetFavourite implements [player.Collection].
func (c *Collection) SetFavourite(path string, favourite bool) error {
	return c.change("", func(l *list) error {
		l.Favourites = without(l.Favourites, path)
		if favourite {
			l.Favourites = append(l.Favourites, path)
		}
		return nil
	})
}

// favouriteCarts returns the favourites that are addresses. It reads the list, since another window may have changed it.
func (c *Collection) favouriteCarts() (addresses []*url.URL, err error) {
	stored, err := readList(c.storage)
	for _, path := range stored.Favourites {
		if address, err := download.Parse(path); err == nil {
			addresses = append(addresses, address)
		}
	}
	return addresses, err
}

// favouriteLabels returns the addresses of the favourites' labels.
func (c *Collection) favouriteLabels() (addresses []*url.URL, err error) {
	stored, err := readList(c.storage)
	marked := stored.favouriteSet()
	for _, site := range c.Sites() {
		for _, item := range site.Items {
			if !marked[item.Path] {
				continue
			}
			if address, err := labelAddress(item); err == nil {
				addresses = append(addresses, address)
			}
		}
	}
	return addresses, err
}

// droppedFavourites returns the favourites that have been fetched, and that a site's stored index has and its next doesn't.
func (c *Collection) droppedFavourites(stored list, site string, next *catalog.Index) []catalog.Cart {
	data, _ := c.storage.Read(indexName(site))
	last, err := catalog.Parse(site, data)
	if err != nil {
		return nil // the site is new
	}
	marked := stored.favouriteSet()
	return slices.DeleteFunc(last.Carts, func(cart catalog.Cart) bool {
		return !marked[site+cart.Path] || !c.Has(player.Item{Path: site + cart.Path}) ||
			slices.ContainsFunc(next.Carts, func(listed catalog.Cart) bool { return listed.Path == cart.Path })
	})
}
