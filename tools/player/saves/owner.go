package saves

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"vole/machine/replay"
	"vole/tools/internal/plain"
	"vole/tools/player"
)

const (
	ownerVersion = 1
	maxKnown     = 32 // carts that an owner remembers
)

// owner is owner.json.
type owner struct {
	Version  int        `json:"version"`
	Carts    []identity `json:"carts"`     // the latest last
	StoredBy string     `json:"stored_by"` // the digest of the build that wrote the save
}

// identity is what tells two carts with one id apart.
type identity struct {
	Title  string `json:"title"`
	Author string `json:"author"`
	Place  string `json:"place"`
	Digest string `json:"digest"`
}

// owner returns the folder's owner, which has no carts if the file is missing or damaged.
func (f Folder) owner() (o owner, err error) {
	text, err := f.storage.Read(f.path(ownerFile))
	if errors.Is(err, fs.ErrNotExist) {
		return owner{}, nil
	}
	damaged := json.Unmarshal(text, &o) != nil || strings.Trim(o.StoredBy, "0123456789abcdef") != ""
	if o.Version > ownerVersion {
		return owner{}, fmt.Errorf("%s: %w", f.storage.Where(f.path(ownerFile)), errNewer)
	}
	if damaged {
		o = owner{}
	}
	return o, err
}

// setOwner writes the owner, with the folder's cart among its own.
func (f Folder) setOwner(o owner) error {
	o.Carts = slices.DeleteFunc(o.Carts, func(known identity) bool {
		known.Digest = f.cart.Digest
		return known == f.cart
	})
	o.Version, o.Carts = ownerVersion, append(o.Carts[max(len(o.Carts)+1-maxKnown, 0):], f.cart)
	text, err := json.MarshalIndent(o, "", "  ")
	if err != nil {
		return err
	}
	return f.storage.Write(f.path(ownerFile), text)
}

// Claim notes that the folder is its cart's. A save that was there before any
// owner may be another game's, so a copy stays for that game to find.
func (f Folder) Claim() error {
	o, err := f.owner()
	if err != nil || slices.Contains(o.Carts, f.cart) {
		return err
	}
	if file, err := f.storage.Read(f.path(saveFile)); err == nil && len(o.Carts) == 0 && !f.has(unclaimedFile) {
		if err := f.storage.Write(f.path(unclaimedFile), file); err != nil {
			return err
		}
	}
	return f.setOwner(o)
}

// For returns the folder as another build of its game uses it.
func (f Folder) For(cart *player.Cart) Folder {
	f.cart = identity{cart.Title, cart.Author, cart.Place, cart.Digest}
	return f
}

// Name returns the name in storage of the first folder for an id. Any id gives one of its own.
func Name(id string) string {
	sum := sha256.Sum256([]byte(id))
	return fmt.Sprintf("saves/%s-%x", plain.FileName(id), sum[:8])
}

// Find returns a cart's folder. If that is a new one, it also returns the saves
// under the same id that might be the cart's, which only the player can tell.
func Find(storage player.Storage, cart *player.Cart) (Folder, []Other) {
	folders := siblings(storage, cart)
	// A cart with no id goes by its module's name, which says little: many are called game.
	hasID, hasTitle := cart.ID != cart.Package, cart.Title != path.Base(cart.Package)
	for _, same := range []func(identity) bool{
		func(known identity) bool { return known.Place == cart.Place },
		func(known identity) bool { return known.Digest == cart.Digest },
		func(known identity) bool { return known.Author == cart.Author && (hasID || hasTitle) },
	} {
		for _, f := range folders {
			if slices.ContainsFunc(f.known(), func(known identity) bool { return known.Title == cart.Title && same(known) }) {
				return f, nil
			}
		}
	}

	own := Folder{storage: storage, name: Name(cart.ID)}.For(cart)
	if o, _ := own.owner(); len(o.Carts) == 0 { // if it can't be read, the first store says so
		if known := own.known(); len(known) == 0 || known[0].Title == cart.Title {
			return own, nil
		}
	}
	for n := 2; slices.Contains(folders, own); n++ {
		own.name = fmt.Sprintf("%s-%d", Name(cart.ID), n)
	}
	return own, slices.DeleteFunc(own.Others(cart), func(other Other) bool {
		related := func(known identity) bool { return known.Title == cart.Title || known.Place == cart.Place }
		return !hasID && other.file == saveFile && !slices.ContainsFunc(other.folder.known(), related)
	})
}

// siblings returns the folders that there are for a cart's id.
func siblings(storage player.Storage, cart *player.Cart) (folders []Folder) {
	first := Name(cart.ID)
	for _, entry := range storage.List(path.Dir(first)) {
		name := path.Dir(first) + "/" + entry.Name
		if rest, ok := strings.CutPrefix(name, first); ok && strings.Trim(rest, "-0123456789") == "" {
			folders = append(folders, Folder{storage: storage, name: name}.For(cart))
		}
	}
	return folders
}

// known returns the carts that a folder belongs to. Without an owner, its state can tell of one.
func (f Folder) known() []identity {
	if o, _ := f.owner(); len(o.Carts) > 0 { // one that can't be read has none
		return o.Carts
	}
	text, _ := f.storage.Read(f.FirstState()) // most games have no state
	if state, err := replay.Parse(firstStateFile, text); err == nil && state.Title != "" {
		return []identity{{Title: state.Title, Digest: state.Digest}}
	}
	return nil
}

// Other is a save under a cart's id that isn't in the cart's own folder.
type Other struct {
	// Title and Place are those of the cart that it belongs to, and are untrusted.
	// Title is "" for a save that was made before Vole noted whose it was.
	Title, Place string

	folder Folder
	file   string
}

// Others lists the saves of other games that have the cart's id.
func (f Folder) Others(cart *player.Cart) (others []Other) {
	for _, sibling := range siblings(f.storage, cart) {
		if sibling.name == f.name {
			continue
		}
		if known := sibling.known(); len(known) > 0 && sibling.has(saveFile) {
			last := known[len(known)-1]
			others = append(others, Other{last.Title, last.Place, sibling, saveFile})
		}
		if sibling.has(unclaimedFile) {
			others = append(others, Other{folder: sibling, file: unclaimedFile})
		}
	}
	return others
}

// Load returns the other save.
func (o Other) Load() ([]byte, error) { return o.folder.read(o.folder.path(o.file)) }

// Adopt returns the folder of a cart whose player says that another save is its
// own. That is the save's folder or, if the save had no owner, f with a copy of it.
func (f Folder) Adopt(other Other) (Folder, error) {
	if other.file == saveFile {
		return other.folder, nil
	}
	data, err := other.Load()
	if err == nil {
		_, err = f.Store(nil, data)
	}
	return f, err
}
