// Package fresh tells go test when a cart's generated assets are out of date.
// Only Vole can import assets, so a test would otherwise pass or fail on old ones.
package fresh

import (
	"fmt"
	"hash/crc32"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// File is where a build leaves its [List], below the cart's folder.
const File = ".vole/assets.sums"

// A line of a List is a file's checksum, its look and its path.
type line struct{ sum, look, name string }

func read(dir string) (lines []line) {
	path := filepath.Join(dir, File)
	if info, err := os.Lstat(path); err != nil || !info.Mode().IsRegular() {
		return nil // without one there is nothing to compare
	}
	list, _ := os.ReadFile(path)
	for text := range strings.Lines(string(list)) {
		if fields := strings.SplitN(strings.TrimSuffix(text, "\n"), "\t", 3); len(fields) == 3 {
			lines = append(lines, line{fields[0], fields[1], fields[2]})
		}
	}
	return lines
}

// List returns a line for each of the files, with its checksum and its path from dir.
func List(dir string, files []string) (list []byte) {
	last := map[string]line{}
	for _, l := range read(dir) {
		last[l.name] = l
	}
	for _, path := range files {
		if name, err := filepath.Rel(dir, path); err == nil && !strings.Contains(name, "\n") {
			sum, look := checksum(path, last[name])
			list = fmt.Appendf(list, "%s\t%s\t%s\n", sum, look, name)
		}
	}
	return list
}

// Check returns an error if a file has changed since the cart in dir listed it.
func Check(dir string) error {
	for _, l := range read(dir) {
		path := filepath.Join(dir, l.name)
		if sum, _ := checksum(path, l); sum != l.sum {
			return fmt.Errorf("%s: it has changed since the assets were imported; run vole build, and test again", path)
		}
	}
	return nil
}

// checksum returns a file's checksum and its look, which is its size and its time.
// It doesn't read a file that looks as it did when it was last listed.
func checksum(path string, last line) (sum, look string) {
	info, err := os.Stat(path)
	if err != nil || !info.Mode().IsRegular() {
		return "absent", ""
	}
	// A new file has no look: on some file systems it could change again and keep its time.
	if time.Since(info.ModTime()) > 2*time.Second {
		look = fmt.Sprint(info.Size(), info.ModTime().UnixNano())
	}
	if look != "" && look == last.look {
		return last.sum, look
	}
	data, _ := os.ReadFile(path) // what can't be read counts as empty
	return fmt.Sprintf("%08x", crc32.ChecksumIEEE(data)), look
}
