//go:build !js

package sandbox

import (
	"crypto/sha256"
	"encoding/hex"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/tetratelabs/wazero"

	"vole/cart/host/wasm"
)

// cachedCarts is how many carts the cache keeps: those played last.
const cachedCarts = 40

// CacheDir returns the user's folder for compiled carts, or "" if they have none.
func CacheDir() string {
	dir, err := os.UserCacheDir()
	if err != nil {
		return ""
	}
	return filepath.Join(dir, "vole", "compiled")
}

// compileCached compiles through a folder of the cart's own in the cache, so
// that it can be dated, and thrown away whole when it is old or damaged.
func compileCached(code wasm.Module, cacheDir string) (e engine, err error) {
	sum := sha256.Sum256(code.Code)
	dir := filepath.Join(cacheDir, hex.EncodeToString(sum[:16]))
	if os.Chtimes(dir, time.Time{}, time.Now()) != nil {
		prune(cacheDir)
	}
	cache, err := wazero.NewCompilationCacheWithDir(dir)
	if err == nil {
		e, err = compileWith(code, cache)
	}
	if err != nil {
		_ = os.RemoveAll(dir) // the cart still runs without it
	}
	return e, err
}

// prune makes room for one more cart.
func prune(cacheDir string) {
	entries, _ := os.ReadDir(cacheDir)
	var dirs []fs.FileInfo
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil {
			dirs = append(dirs, info)
		}
	}
	slices.SortFunc(dirs, func(a, b fs.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })
	for _, old := range dirs[min(len(dirs), cachedCarts-1):] {
		_ = os.RemoveAll(filepath.Join(cacheDir, old.Name())) // another Vole may be using or pruning it
	}
}
