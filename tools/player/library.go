package player

import (
	"context"

	"vole/cart/host/cartfile"
)

// Library has the carts that are on this computer, for a shelf. Only the shelf's
// goroutine calls Items and Add, and any can call the rest.
type Library interface {
	// Items returns the carts, in order. The shelf asks every second.
	Items() []Item
	// Add takes in the file or folder at a path, for as long as the library lasts.
	Add(path string) Item
	// Header is quick, where Open makes the cart ready to play.
	Header(Item) (cartfile.Header, error)
	Open(context.Context, Item) (*Cart, error)
	// Home says where the user should put carts.
	Home() string
	// Start is [Workshop.Start] in a folder with the name that the user has typed, and returns its path.
	Start(name string, from *Cart) (dir string, downloads []string, err error)
	// Edit is [Workshop.Edit].
	Edit(dir string) error
}

// Item is a cart on a shelf.
type Item struct {
	// Path is a built-in cart's name, the path of a file or a folder, or an address.
	Path string
	// Blurb describes a cart that is built in, and is "" for any other.
	Blurb string
	// Folder is set for a source folder.
	Folder bool
	// Listing is nil unless the cart is on a site.
	Listing *Listing
}

// Workshop makes and builds source folders, which the player can't. Any goroutine can use it.
type Workshop interface {
	// Header reads a folder's title and label, and writes nothing.
	Header(dir string) (cartfile.Header, error)
	// Build returns a cart that has [Cart.Watch].
	Build(ctx context.Context, dir string) (*Cart, error)
	// Start makes a cart in a new folder, as a remix of from or, if that is nil, from
	// the template. It returns the Go modules that building the cart will download.
	Start(dir string, from *Cart) (downloads []string, err error)
	// Edit opens the studio on a folder, and returns when the user has closed it.
	Edit(dir string) error
}

// Collection has the sites that the user follows, and the user's favourites. Any
// goroutine can use it. Only the methods that take a context contact a site.
type Collection interface {
	// Sites returns the sites as they were when they were last fetched. The first call can be slow.
	Sites() []Site
	// Follow fetches the index of a site, new or followed already, and returns its [Site.Address].
	Follow(ctx context.Context, typed string) (address string, err error)
	// Update is Follow for a site only as long as the user follows it.
	Update(ctx context.Context, address string) error
	Unfollow(address string) error

	// Label returns the label of a site's cart, which should be a PNG file.
	Label(context.Context, Item) ([]byte, error)
	// Fetch makes a site's cart ready to play, downloading it unless the listed version is here.
	Fetch(ctx context.Context, item Item, progress func(done, total int64)) (*Cart, error)
	// Has reports whether some version of a site's cart has been fetched, and Open makes that one ready to play.
	Has(Item) bool
	Open(Item) (*Cart, error)

	// Favourites returns the paths of the favourite items.
	Favourites() map[string]bool
	SetFavourite(path string, favourite bool) error
}

// Site is a site of carts that the user follows.
type Site struct {
	Address, Title string
	Items          []Item
}

// Listing is what a site's index says of a cart. Its text has no control characters.
type Listing struct {
	Site, Title, Author, Description string
	Label                            string // an address, or ""
	Size                             int64  // bytes
	SHA256                           string
}
