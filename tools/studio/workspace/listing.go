package workspace

import (
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"

	"vole/tools/asset/load"
	"vole/tools/internal/project"
)

// filesListedEachPoll spaces out the listings of a large cart, so that they take a small share of a core.
const filesListedEachPoll = 1000

// A listing is the cart's files, by their paths from its folder.
type listing struct {
	assets, code []string // in order
	referrers    map[string]referrer
	err          error // why the assets couldn't be listed
	changes      int   // the workspace's when the listing began
}

// A referrer is a file that may name others, such as a map.
type referrer struct {
	stamp  fs.FileInfo
	quoted string // see quotedIn
}

// MayName reports whether a file is of a kind that can name others.
func MayName(name string) bool {
	kind := load.KindOf(name)
	return load.MayRefer(name) || kind == load.Part || kind == load.Layout || kind == load.Song
}

// quotedIn returns all that could be a file's name in a text, each between two quotes. That is whatever ends
// at a quote, from the quote or the slash before it.
func quotedIn(text []byte) string {
	const longestName = 255
	var quoted strings.Builder
	seen := map[string]bool{}
	for piece := range bytes.SplitSeq(text, []byte(`"`)) {
		piece = piece[max(0, len(piece)-longestName):]
		name := piece[bytes.LastIndexAny(piece, `/\`)+1:]
		if !seen[string(name)] {
			seen[string(name)] = true
			quoted.WriteString(`"` + string(name))
		}
	}
	return quoted.String() + `"`
}

// list finds the files that a build would, on any goroutine. It reads those that may name others, unless the last listing has.
func (w *Workspace) list(last listing) listing {
	next := listing{code: w.Dir.GoFiles(), referrers: map[string]referrer{}, changes: last.changes}
	// A mistake in cart.toml stops a build, but not the studio.
	blank := map[string][]byte{w.Abs(project.ConfigFile): {}}
	folder, err := load.Open(w.Dir.Path, &load.Files{Dir: w.Dir, Overlay: blank})
	if err != nil {
		next.err = err
		return next
	}
	for _, name := range folder.Names {
		name = project.AssetsDir + "/" + name
		next.assets = append(next.assets, name)
		if !MayName(name) {
			continue
		}
		known := last.referrers[name]
		if info, _ := w.Dir.Stat(w.Abs(name)); !unchanged(info, known.stamp) {
			text, stamp, _ := w.read(w.Abs(name)) // one that can't be read names nothing
			known = referrer{stamp, quotedIn(text)}
		}
		next.referrers[name] = known
	}
	return next
}

// unchanged reports whether two looks at a path have found the same file, or none.
func unchanged(a, b fs.FileInfo) bool {
	if a == nil || b == nil {
		return a == b
	}
	return os.SameFile(a, b) && a.Size() == b.Size() && a.ModTime().Equal(b.ModTime())
}

// startListing lists the files in the background, where not even a save waits for it.
func (w *Workspace) startListing() {
	w.polls++
	if w.lister != nil || w.polls%(1+len(w.listing.assets)/filesListedEachPoll) != 0 {
		return
	}
	last, done := listing{referrers: w.listing.referrers, changes: w.changes}, make(chan listing, 1)
	w.lister = done
	go func() { done <- w.list(last) }()
}

// take takes note of a listing. If that has failed, the last one stays. One that began before
// the studio's latest change to the files is ignored, even its error, which that change may have caused.
func (w *Workspace) take(next listing) {
	w.lister = nil
	if next.changes != w.changes {
		return
	}
	if next.err != nil && w.listing.err == nil {
		w.fail(fmt.Errorf("can't list the assets: %w", next.err))
	}
	w.listing.err = next.err
	if next.err != nil {
		return
	}
	if !slices.Equal(next.assets, w.listing.assets) {
		w.changes++
	}
	w.listing = next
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

// Quotes reports whether an asset, as it is now, has one of some file names at the end of a text in quotes.
func (w *Workspace) Quotes(path string, names ...string) bool {
	quoted := w.listing.referrers[path].quoted
	if f := w.files[path]; f != nil && f.Document != nil {
		quoted = quotedIn(f.Document.Snapshot()())
	}
	return slices.ContainsFunc(names, func(name string) bool { return strings.Contains(quoted, `"`+name+`"`) })
}

// GoFiles returns the paths of the cart's Go code. The caller mustn't change them.
func (w *Workspace) GoFiles() []string { return w.listing.code }

// DiskChanges counts the changes to the assets on the disk that the workspace has made or seen.
func (w *Workspace) DiskChanges() int { return w.changes }
