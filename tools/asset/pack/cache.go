package pack

import (
	"bytes"
	"crypto/sha256"
	"encoding/gob"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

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

const (
	sizesFile     = "assets.sizes"
	recordingsDir = "recordings"
)

// A recordingCache keeps each recording as the chip holds it, in a file named after its content.
type recordingCache struct {
	cache
	digests map[*sample]string
	sizes   map[string]int // exact, by digest
}

func (c cache) recordings(samples []*sample) recordingCache {
	kept := recordingCache{cache: c, digests: map[*sample]string{}}
	if c.dir == nil {
		return kept
	}
	for i, digest := range inParallel(samples, func(s *sample) string {
		return fmt.Sprintf("%x%s", sha256.Sum256(s.file.Data), strings.ToLower(path.Ext(s.file.Relative)))
	}) {
		kept.digests[samples[i]] = digest
	}
	kept.sizes, _ = fetch[map[string]int](c, sizesFile, "")
	return kept
}

// exactSize returns 0 for a recording that it doesn't know.
func (c recordingCache) exactSize(s *sample) int { return c.sizes[c.digests[s]] }

func (c recordingCache) fileOf(s *sample) string {
	return fmt.Sprintf("%s.%t", c.digests[s], s.compress)
}

func (c recordingCache) fetch(s *sample) (found bool) {
	s.encoded, found = fetch[encoded](c.cache, path.Join(recordingsDir, c.fileOf(s)), "")
	return found
}

func (c recordingCache) store(s *sample) {
	store(c.cache, path.Join(recordingsDir, c.fileOf(s)), "", s.encoded)
}

// keepOnly notes the sizes of the samples, and removes all others.
func (c recordingCache) keepOnly(samples []*sample) {
	if c.dir == nil || len(samples)+len(c.sizes) == 0 {
		return
	}
	sizes, wanted := map[string]int{}, map[string]bool{}
	for _, s := range samples {
		sizes[c.digests[s]], wanted[c.fileOf(s)] = s.exactSize, true
	}
	store(c.cache, sizesFile, "", sizes)
	folder, err := c.dir.Own(filepath.Join(project.WorkDir, recordingsDir))
	if err != nil {
		return
	}
	files, _ := os.ReadDir(folder)
	for _, file := range files {
		if !wanted[file.Name()] {
			_ = os.Remove(filepath.Join(folder, file.Name())) // it only takes room
		}
	}
}
