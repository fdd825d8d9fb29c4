package folders

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"vole/cart/host/cartfile"
	"vole/tools/player"
)

// Library is a [player.Library] of the built-in carts, and then the carts in some folders.
type Library struct {
	// Workshop, if it isn't nil, lets it have source folders too. It makes new ones in Projects.
	Workshop player.Workshop
	Projects string

	builtins map[player.Item]player.Builtin
	home     string
	folders  []string
	changed  []time.Time // when each folder was last seen to change
	dropped  []string
	items    []player.Item
}

// NewLibrary returns a library, which tells the user to put carts in home.
func NewLibrary(builtins []player.Builtin, home string, folders ...string) *Library {
	l := &Library{builtins: map[player.Item]player.Builtin{}, home: home, folders: folders, changed: make([]time.Time, len(folders))}
	for _, b := range builtins {
		item := player.Item{Path: b.Name, Blurb: b.Blurb}
		l.builtins[item], l.items = b, append(l.items, item)
	}
	return l
}

// Home implements [player.Library].
func (l *Library) Home() string { return l.home }

// Items implements [player.Library]. It reads the folders only when one has changed.
func (l *Library) Items() []player.Item {
	changed := false
	for i, folder := range l.folders {
		if info, err := os.Stat(folder); err == nil && !info.ModTime().Equal(l.changed[i]) {
			l.changed[i], changed = info.ModTime(), true
		}
	}
	if changed {
		l.list()
	}
	return l.items
}

// list finds the user's carts, in order of name.
func (l *Library) list() {
	order := map[player.Item]string{} // from an item to its place
	add := func(path string) { order[l.item(path)] = strings.ToLower(filepath.Base(path)) + "\x00" + path }
	for _, path := range l.dropped {
		add(path)
	}
	for _, folder := range l.folders {
		if l.isSource(folder) {
			add(folder)
		}
		files, _ := os.ReadDir(folder) // a folder that isn't there has no carts
		for _, file := range files {
			path := filepath.Join(folder, file.Name())
			if file.IsDir() && l.isSource(path) || !file.IsDir() && cartfile.HasExtension(path) {
				add(path)
			}
		}
	}
	found := slices.SortedFunc(maps.Keys(order), func(a, b player.Item) int { return strings.Compare(order[a], order[b]) })
	l.items = slices.Concat(l.items[:len(l.builtins)], found)
}

func (l *Library) item(path string) player.Item {
	return player.Item{Path: path, Folder: l.isSource(path)}
}

// isSource reports whether a path is a folder with a cart.toml, and the library can have those.
func (l *Library) isSource(path string) bool {
	if l.Workshop == nil {
		return false
	}
	_, err := os.Stat(filepath.Join(path, "cart.toml"))
	return err == nil
}

// Add implements [player.Library].
func (l *Library) Add(path string) player.Item {
	l.dropped = append(l.dropped, path)
	l.list()
	return l.item(path)
}

// Header implements [player.Library].
func (l *Library) Header(item player.Item) (cartfile.Header, error) {
	if item.Folder {
		return l.Workshop.Header(item.Path)
	}
	if _, builtin := l.builtins[item]; !builtin {
		return cartfile.ReadHeader(item.Path)
	}
	cart, err := l.Open(context.Background(), item)
	if err != nil {
		return cartfile.Header{}, err
	}
	return cart.Header, nil
}

// Open implements [player.Library].
func (l *Library) Open(ctx context.Context, item player.Item) (*player.Cart, error) {
	if item.Folder {
		return l.Workshop.Build(ctx, item.Path)
	}
	if b, builtin := l.builtins[item]; builtin {
		return b.Open()
	}
	return OpenCart(item.Path)
}

var errNoWorkshop = errors.New("this Vole only plays carts")

// Start implements [player.Library].
func (l *Library) Start(name string, from *player.Cart) (dir string, downloads []string, err error) {
	const forbidden = `/\:*?"<>|` // in a folder's name, on one system or another
	switch {
	case l.Workshop == nil:
		return "", nil, errNoWorkshop
	case strings.ContainsAny(name, forbidden) || strings.Trim(name, ".") != name || !filepath.IsLocal(name):
		return "", nil, fmt.Errorf("a folder can't be called that; give a name with none of %s, and no dot at either end", forbidden)
	}
	dir = filepath.Join(l.Projects, name)
	if l.isSource(dir) {
		return "", nil, fmt.Errorf("you have a cart called %s already; give another name", name)
	}
	downloads, err = l.Workshop.Start(dir, from)
	return dir, downloads, err
}

// Edit implements [player.Library].
func (l *Library) Edit(dir string) error {
	if l.Workshop == nil {
		return errNoWorkshop
	}
	return l.Workshop.Edit(dir)
}
