package pack

import (
	"bytes"
	"crypto/sha256"
	"encoding/gob"
	"os"
	"path/filepath"
	"slices"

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
	if err != nil || e.Key != c.tool+key {
		return value, false
	}
	return e.Value, true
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
