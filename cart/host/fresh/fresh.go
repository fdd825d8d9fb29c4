// Package fresh tells go test when a cart's generated assets are out of date.
// Only Vole can import assets, so a test would otherwise pass or fail on old ones.
package fresh

import (
	"fmt"
	"hash/crc32"
	"os"
	"path/filepath"
	"strings"
)

// File is where a build leaves its [List], below the cart's folder.
const File = ".vole/assets.sums"

// List returns a line for each of the files, with its checksum and its path from dir.
func List(dir string, files []string) (list []byte) {
	for _, path := range files {
		if name, err := filepath.Rel(dir, path); err == nil && !strings.Contains(name, "\n") {
			list = fmt.Appendf(list, "%s %s\n", checksum(path), name)
		}
	}
	return list
}

// Check returns an error if a file has changed since the cart in dir listed it.
func Check(dir string) error {
	list, _ := os.ReadFile(filepath.Join(dir, File)) // without one there is nothing to compare
	for line := range strings.Lines(string(list)) {
		sum, name, _ := strings.Cut(strings.TrimSuffix(line, "\n"), " ")
		if path := filepath.Join(dir, name); checksum(path) != sum {
			return fmt.Errorf("%s: it has changed since the assets were imported; run vole build, and test again", path)
		}
	}
	return nil
}

func checksum(path string) string {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return "absent"
	}
	data, _ := os.ReadFile(path) // what can't be read counts as empty
	return fmt.Sprintf("%08x", crc32.ChecksumIEEE(data))
}
