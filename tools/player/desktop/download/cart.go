package download

import (
	"net/url"

	"vole/cart/host/cartfile"
)

// CartCacheSize is the bytes that a cache of carts holds.
const CartCacheSize = 1 << 30

// ReadCart reads a cart that was fetched. Its errors name the address, and not the file in the cache.
func ReadCart(address *url.URL, path string) (*cartfile.Cart, error) {
	cart, err := cartfile.Read(path)
	if err != nil {
		return nil, &cartfile.Error{Name: Name(address), Err: cartfile.Cause(err)}
	}
	return cart, nil
}
