package folders

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"vole/cart/host/cartfile"
	"vole/cart/host/sandbox"
	"vole/tools/player"
)

// Library is a [player.Library] of the built-in carts, and then the .cart files in some folders.
type Library struct {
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
	order := map[string]string{} // from a path to its place
	add := func(path string) { order[path] = strings.ToLower(filepath.Base(path)) + "\x00" + path }
	for _, path := range l.dropped {
		add(path)
	}
	for _, folder := range l.folders {
		files, _ := os.ReadDir(folder) // a folder that isn't there has no carts
		for _, file := range files {
			if !file.IsDir() && strings.EqualFold(filepath.Ext(file.Name()), ".cart") {
				add(filepath.Join(folder, file.Name()))
			}
		}
	}
	l.items = slices.Clone(l.items[:len(l.builtins)])
	for _, path := range slices.SortedFunc(maps.Keys(order), func(a, b string) int { return strings.Compare(order[a], order[b]) }) {
		l.items = append(l.items, player.Item{Path: path})
	}
}

// Add implements [player.Library].
func (l *Library) Add(path string) player.Item {
	l.dropped = append(l.dropped, path)
	l.list()
	return player.Item{Path: path}
}

// Header implements [player.Library].
func (l *Library) Header(item player.Item) (cartfile.Header, error) {
	if _, builtin := l.builtins[item]; !builtin {
		return cartfile.ReadHeader(item.Path)
	}
	cart, err := l.Open(item)
	if err != nil {
		return cartfile.Header{}, err
	}
	return cart.Header, nil
}

// Open implements [player.Library].
func (l *Library) Open(item player.Item) (*player.Cart, error) {
	if b, builtin := l.builtins[item]; builtin {
		return b.Open()
	}
	file, err := cartfile.Read(item.Path)
	if err != nil {
		return nil, err
	}
	return player.Load(item.Path, item.Path, file, sandbox.CacheDir())
}
