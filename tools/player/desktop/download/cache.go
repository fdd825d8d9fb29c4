package download

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"vole/cart/host/safefile"
)

// tagSuffix ends the name of the file beside a download that says which version it is.
const tagSuffix = ".tag"

// Cache is a folder of downloads, each named by the hash of its address. Past
// Limit bytes, those that were used longest ago are removed.
type Cache struct {
	Dir   string
	Limit int64
	// Kept, if it is set, returns the addresses whose files are never removed, and
	// don't count toward the limit. While it fails, nothing is removed.
	Kept func() ([]*url.URL, error)
}

// UserCache returns one of the caches in the user's cache folder. The folder's name has the version of their layout.
func UserCache(name string, limit int64) (Cache, error) {
	dir, err := os.UserCacheDir()
	if err != nil {
		return Cache{}, fmt.Errorf("there is nowhere to keep downloads: %w", err)
	}
	return Cache{Dir: filepath.Join(dir, "vole", "downloads-1", name), Limit: limit}, nil
}

// Key returns a name for a file that belongs to an address.
func Key(address string) string {
	sum := sha256.Sum256([]byte(address))
	return hex.EncodeToString(sum[:16])
}

// Find returns the path of an address's file and whether it is there, and counts that as a use.
func (c Cache) Find(address *url.URL) (path string, found bool) {
	path = filepath.Join(c.Dir, Key(address.String()))
	_ = os.Chtimes(path, time.Time{}, time.Now()) // at worst it is removed sooner
	_, err := os.Stat(path)
	return path, err == nil
}

// Fetch brings a file up to date, and returns its path. check is given the path
// of each file that might be returned. A copy that fails is fetched anew, and a
// download that fails isn't kept.
func (c Cache) Fetch(ctx context.Context, r Request, check func(path string) error) (string, error) {
	path, found := c.Find(r.Address)
	var tag []byte
	if found && check(path) == nil {
		tag, _ = os.ReadFile(path + tagSuffix) // without one, the whole file comes again
	}
	if err := os.MkdirAll(c.Dir, 0o700); err != nil {
		return "", err
	}
	file, err := safefile.Create(path)
	if err != nil {
		return "", err
	}
	defer file.Discard()
	got, err := r.fetch(ctx, string(tag), file)
	switch {
	case err != nil:
		return "", err
	case got.unchanged:
		return path, nil
	}
	if err := check(file.Name()); err != nil {
		return "", err
	}
	os.Remove(path + tagSuffix)
	if err := file.Commit(); err != nil {
		return "", err
	}
	if got.tag != "" {
		_ = safefile.Refresh(path+tagSuffix, []byte(got.tag)) // it only saves a download
	}
	c.prune(filepath.Base(path))
	return path, nil
}

// prune brings the cache within its limit, sparing one file.
func (c Cache) prune(spared string) {
	const overhead = 8 << 10 // bytes that a download and its tag take, however small
	kept := map[string]bool{}
	if c.Kept != nil {
		addresses, err := c.Kept()
		if err != nil {
			return
		}
		for _, address := range addresses {
			kept[Key(address.String())] = true
		}
	}
	entries, _ := os.ReadDir(c.Dir)
	var files []fs.FileInfo
	for _, entry := range entries {
		if kept[entry.Name()] || strings.Contains(entry.Name(), ".") { // with a dot it is a tag, or a download under way
			continue
		}
		if info, err := entry.Info(); err == nil {
			files = append(files, info)
		}
	}
	slices.SortFunc(files, func(a, b fs.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })
	var total int64
	for _, file := range files {
		total += file.Size() + overhead
		if total > c.Limit && file.Name() != spared {
			os.Remove(filepath.Join(c.Dir, file.Name()+tagSuffix))
			os.Remove(filepath.Join(c.Dir, file.Name()))
		}
	}
}
