package saves

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
	"time"

	"vole/tools/player"
)

// MaxKept is how many saves a folder keeps for each of the two reasons. The oldest go first.
const MaxKept = 20

// The files of a folder.
const (
	saveFile       = "game.save"
	stateFile      = "state.snapshot"
	firstStateFile = "state.replay"
	ownerFile      = "owner.json"
	unclaimedFile  = "unclaimed.save"

	keptForRun   = "-run"
	keptForBuild = "-build-"
)

// Folder is one game's saves, as one build of it uses them.
type Folder struct {
	storage player.Storage
	name    string
	cart    identity
}

func (f Folder) path(file string) string { return f.name + "/" + file }

// State returns the name in storage of the game's state.
func (f Folder) State() string { return f.path(stateFile) }

// FirstState returns the name of a state of version 1, which is a replay alone.
func (f Folder) FirstState() string { return f.path(firstStateFile) }

func (f Folder) read(name string) ([]byte, error) {
	file, err := f.storage.Read(name)
	if err != nil {
		return nil, err
	}
	data, err := Decode(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", f.storage.Where(name), err)
	}
	return data, nil
}

// Load returns the save, which is empty if there is none. It moves a damaged
// file aside, and its error then says where.
func (f Folder) Load() ([]byte, error) {
	data, err := f.read(f.path(saveFile))
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, nil
	case errors.Is(err, errDamaged):
		aside, moveErr := f.moveAside()
		if moveErr != nil {
			return nil, fmt.Errorf("%w, and can't be moved aside: %w", err, moveErr)
		}
		return nil, fmt.Errorf("%w; it is kept as %s", errDamaged, f.storage.Where(aside))
	}
	return data, err
}

func (f Folder) moveAside() (name string, err error) {
	file, err := f.storage.Read(f.path(saveFile))
	if err != nil {
		return "", err
	}
	name = "damaged.save"
	for n := 2; f.has(name); n++ {
		name = fmt.Sprintf("damaged-%d.save", n)
	}
	if err := f.storage.Write(f.path(name), file); err != nil {
		return "", err
	}
	return f.path(name), f.storage.Remove(f.path(saveFile))
}

func (f Folder) has(file string) bool {
	return slices.ContainsFunc(f.storage.List(f.name), func(e player.Entry) bool { return e.Name == file })
}

// Store replaces the save with data, which follows from parent. It reports whether
// storage had some other save than parent, which it kept. It also keeps one that
// another build stored. It never replaces a file that it can't read.
func (f Folder) Store(parent, data []byte) (diverged bool, err error) {
	old, err := f.Load()
	if err != nil || bytes.Equal(old, data) {
		return false, err
	}
	o, err := f.owner()
	if err != nil {
		return false, err
	}
	diverged = len(old) > 0 && !bytes.Equal(old, parent)
	switch {
	case len(old) > 0 && o.StoredBy != f.cart.Digest:
		err = f.keep(old, keptForBuild, o.StoredBy)
	case diverged:
		err = f.keep(old, keptForRun, "")
	}
	if err == nil && (o.StoredBy != f.cart.Digest || len(o.Carts) == 0) {
		o.StoredBy = f.cart.Digest
		err = f.setOwner(o)
	}
	if err != nil {
		return false, err
	}
	return diverged, f.storage.Write(f.path(saveFile), Encode(data))
}

// keptName returns the start of the name that a save is kept under.
func keptName(data []byte) string {
	sum := sha256.Sum256(data)
	return fmt.Sprintf("kept-%x", sum[:8])
}

func (f Folder) keep(data []byte, reason, build string) error {
	name := f.path(keptName(data) + reason + build + ".save")
	if err := f.storage.Write(name, Encode(data)); err != nil {
		return err
	}
	room := MaxKept - 1
	for _, k := range f.Kept() {
		if k.name != name && strings.Contains(path.Base(k.name), reason) {
			room--
			if room < 0 {
				_ = f.storage.Remove(k.name) // the next store tries again
			}
		}
	}
	return nil
}

// forget removes a kept save that its own run has gone on from.
func (f Folder) forget(data []byte) {
	for _, k := range f.Kept() {
		if strings.HasPrefix(k.name, f.path(keptName(data)+"-")) {
			_ = f.storage.Remove(k.name) // it only takes up room
		}
	}
}

// Kept is a save that Store set aside.
type Kept struct {
	Time time.Time
	// ByBuild is true if another build displaced it.
	ByBuild bool

	name string
}

// Kept lists the saves that were set aside, the latest first.
func (f Folder) Kept() (list []Kept) {
	for _, entry := range f.storage.List(f.name) {
		if strings.HasPrefix(entry.Name, "kept-") {
			list = append(list, Kept{entry.Written, strings.Contains(entry.Name, keptForBuild), f.path(entry.Name)})
		}
	}
	slices.SortStableFunc(list, func(a, b Kept) int { return b.Time.Compare(a.Time) })
	return list
}

// Displaced reports whether the save is another build's, and this build's own is among those kept.
func (f Folder) Displaced() bool {
	o, _ := f.owner() // one that can't be read names no build
	own := func(k Kept) bool { return strings.HasSuffix(k.name, keptForBuild+f.cart.Digest+".save") }
	return o.StoredBy != f.cart.Digest && slices.ContainsFunc(f.Kept(), own)
}

// Restore makes a kept save the current one, and keeps that in its turn.
func (f Folder) Restore(k Kept) error {
	data, err := f.read(k.name)
	if err == nil {
		_, err = f.Store(nil, data)
	}
	if err == nil {
		_ = f.storage.Remove(k.name) // keeping the other may have removed it already
	}
	return err
}
