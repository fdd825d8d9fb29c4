package workspace

import (
	"fmt"
	"slices"
	"strings"

	"vole/tools/asset/load"
	"vole/tools/internal/project"
)

// filesListedEachPoll spaces out the listings of a large cart, so that they take a small share of a core.
const filesListedEachPoll = 2000

// A listing is the cart's files, in order, by their paths from its folder.
type listing struct {
	assets, code []string
}

// list finds the files that a build would, on any goroutine, and returns a function that takes note
// of them. If listing fails, the last list stays.
func (w *Workspace) list() (finish func()) {
	// A mistake in cart.toml stops a build, but not the studio.
	blank := map[string][]byte{w.Abs(project.ConfigFile): {}}
	folder, err := load.Open(w.Dir.Path, &load.Files{Dir: w.Dir, Overlay: blank})
	found := listing{code: w.Dir.GoFiles()}
	for i := 0; err == nil && i < len(folder.Names); i++ {
		found.assets = append(found.assets, project.AssetsDir+"/"+folder.Names[i])
	}
	return func() {
		if err != nil && !w.unlisted {
			w.fail(fmt.Errorf("can't list the assets: %w", err))
		}
		w.unlisted, w.listing.code = err != nil, found.code
		if err == nil && !slices.Equal(found.assets, w.listing.assets) {
			w.listing.assets = found.assets
			w.changes++
		}
	}
}

// noteMove brings the listing up to date with a file that the studio has moved. A path is "" for the trash.
func (w *Workspace) noteMove(from, to string) {
	w.changes++
	if i, found := slices.BinarySearch(w.listing.assets, from); found {
		w.listing.assets = slices.Delete(w.listing.assets, i, i+1)
	}
	w.listing.assets = withAsset(w.listing.assets, to)
}

// withAsset adds a path to a list that is in order, if it is an asset's and isn't there yet.
func withAsset(paths []string, path string) []string {
	i, found := slices.BinarySearch(paths, path)
	if found || !strings.HasPrefix(path, project.AssetsDir+"/") {
		return paths
	}
	return slices.Insert(paths, i, path)
}

// Names returns the paths of the assets, in order, with any that now exist only as unsaved edits.
func (w *Workspace) Names() []string {
	names := slices.Clone(w.listing.assets)
	for _, f := range w.Dirty() {
		names = withAsset(names, f.Path)
	}
	return names
}

// GoFiles returns the paths of the cart's Go code. The caller mustn't change them.
func (w *Workspace) GoFiles() []string { return w.listing.code }

// DiskChanges counts the changes to the assets on the disk that the workspace has made or seen.
func (w *Workspace) DiskChanges() int { return w.changes }
