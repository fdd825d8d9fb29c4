package pack

import (
	"bytes"
	"crypto/sha256"
	"encoding/gob"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"vole/gfx"
	"vole/tools/asset/load"
	"vole/tools/internal/project"
)

// A cache keeps results between builds. Whatever is missing, damaged or from
// another build of the tools is made again. The zero cache keeps nothing.
type cache struct {
	dir  *project.Dir
	tool string // tells this program from others
}

func newCache(dir *project.Dir) cache {
	program, err := os.Executable()
	if err != nil {
		return cache{}
	}
	return cache{dir, new(load.Files).Mark(program)}
}

type entry[T any] struct {
	Key   string
	Value T
}

func fetch[T any](c cache, name, key string) (value T, found bool) {
	if c.dir == nil {
		return value, false
	}
	data, err := c.dir.ReadFile(c.dir.Join(project.WorkDir, name))
	if err != nil || len(data) < sha256.Size || sha256.Sum256(data[sha256.Size:]) != [sha256.Size]byte(data) {
		return value, false
	}
	var e entry[T]
	err = gob.NewDecoder(bytes.NewReader(data[sha256.Size:])).Decode(&e)
	return e.Value, err == nil && e.Key == c.tool+key
}

// store fails quietly, since a build that can't cache is only slower.
func store[T any](c cache, name, key string, value T) {
	var data bytes.Buffer
	if c.dir == nil || gob.NewEncoder(&data).Encode(entry[T]{c.tool + key, value}) != nil {
		return
	}
	sum := sha256.Sum256(data.Bytes())
	_ = c.dir.Refresh(filepath.Join(project.WorkDir, name), slices.Concat(sum[:], data.Bytes()))
}

const (
	stampFile  = "assets.stamp"
	soundsFile = "assets.sounds"
)

// A stamp is what the last build read and wrote.
type stamp struct {
	Marks  map[string]string
	Report Report
}

func listing(folder *load.Folder, ramps []gfx.Color) string {
	return fmt.Sprintf("%q %q %q %d", folder.Dir, folder.TiledProject, folder.Names, ramps)
}

// lastReport returns the last build's report, and whether nothing has changed since.
func (c cache) lastReport(folder *load.Folder, ramps []gfx.Color) (Report, bool) {
	last, found := fetch[stamp](c, stampFile, listing(folder, ramps))
	for path, mark := range last.Marks {
		found = found && folder.Files.Mark(path) == mark
	}
	return last.Report, found
}

func (c cache) remember(folder *load.Folder, ramps []gfx.Color, report Report) {
	marks := folder.Files.Marks()
	for _, output := range []string{folder.Path(load.SourceFile), folder.Path(load.OtherSourceFile), folder.Path(load.DataFile)} {
		marks[output] = folder.Files.Mark(output)
	}
	report.Changed = false
	store(c, stampFile, listing(folder, ramps), stamp{marks, report})
}

// sounds is packSounds, which takes seconds for long music, so that saving a picture doesn't.
func (c cache) sounds(assets []*load.Asset) (sounds, error) {
	if !slices.ContainsFunc(assets, func(a *load.Asset) bool { return a.Kind == load.Recording }) {
		return packSounds(assets)
	}
	digest := sha256.New()
	for _, a := range assets {
		if a.Kind == load.Recording || a.Kind == load.Song {
			fmt.Fprintf(digest, "%q %q %d\n", a.Relative, a.Stem, len(a.Data))
			digest.Write(a.Data)
		}
	}
	key := string(digest.Sum(nil))
	if packed, found := fetch[sounds](c, soundsFile, key); found {
		return packed, nil
	}
	packed, err := packSounds(assets)
	if err == nil {
		store(c, soundsFile, key, packed)
	}
	return packed, err
}
