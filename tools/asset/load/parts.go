package load

import (
	"path"
	"path/filepath"
	"slices"
	"strings"

	"vole/tools/asset"
)

// A referrer notes the files that an importer asks for.
type referrer struct {
	files  *Files
	asset  *Asset
	folder *Folder // or nil
}

func (r referrer) Link(path string) (string, bool) {
	if r.folder == nil {
		return "", false
	}
	name, ok := r.folder.relative(r.files.respell(path))
	if ok {
		r.asset.Links = append(r.asset.Links, name)
	}
	return name, ok
}

func (r referrer) Read(path string) ([]byte, error) { return r.files.Read(r.refer(path)) }

func (r referrer) Image(path string) (*asset.Image, error) { return r.files.Image(r.refer(path)) }

func (r referrer) Cut(path string, sheet asset.Sheet) ([]*asset.Image, error) {
	return r.files.Cut(r.refer(path), sheet)
}

func (r referrer) refer(path string) string {
	if r.folder != nil {
		if name, ok := r.folder.relative(path); ok { // an editor may have saved an absolute path
			path = r.folder.Path(name)
		}
	}
	path = r.files.respell(path)
	if r.folder != nil && r.asset.Kind == Map && r.files.Overlay[path] == nil && r.files.Dir.Missing(path) {
		if name, found := r.folder.moved(path); found {
			_, _ = r.files.Read(path) // so that the next build looks for it again
			r.asset.Notes.Add("it names %q, which isn't there, so %q is used; save the map with the right path", r.folder.describe(path), name)
			path = r.folder.Path(name)
		}
	}
	r.asset.Refers = append(r.asset.Refers, path)
	return path
}

// Locate returns the file that a build takes for a path that a map names. It may be spelt in another letter case, or have moved.
func (f *Folder) Locate(path string) string {
	return referrer{f.Files, &Asset{Kind: Map}, f}.refer(path)
}

// moved returns the file among the assets that a map means by a path where there
// is none, as when the map has been moved or was saved on another computer. That
// is the one of the same name whose folders agree furthest back, unless two tie.
func (f *Folder) moved(missing string) (name string, found bool) {
	byName, _ := f.Files.listings.get("", func() (map[string][]string, error) {
		byName := map[string][]string{}
		for _, name := range f.Names {
			byName[fold(path.Base(name))] = append(byName[fold(path.Base(name))], name)
		}
		return byName, nil
	})
	wanted := strings.Split(fold(filepath.ToSlash(missing)), "/")
	slices.Reverse(wanted)
	best := 0
	for _, candidate := range byName[wanted[0]] {
		parts := strings.Split(fold(candidate), "/")
		slices.Reverse(parts)
		agreed := 0
		for agreed < min(len(parts), len(wanted)) && parts[agreed] == wanted[agreed] {
			agreed++
		}
		if agreed >= best {
			name, found, best = candidate, agreed > best, agreed
		}
	}
	return name, found
}
