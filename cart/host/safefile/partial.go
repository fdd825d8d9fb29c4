package safefile

import (
	"crypto/rand"
	"os"
	"path/filepath"
	"strings"
	"sync"
)

// A partial file's name is this prefix, some random letters and digits, and the destination's extension.
const (
	partialPrefix = ".vole-"
	partialRandom = 10
)

func isPartial(name string) bool {
	random, ours := strings.CutPrefix(strings.TrimSuffix(name[1:], filepath.Ext(name[1:])), partialPrefix[1:])
	return name[0] == '.' && ours && len(random) == partialRandom && strings.Trim(random, "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567") == ""
}

// start opens a partial file beside path.
func start(path string) (*File, error) {
	folder := filepath.Dir(path)
	sweep(folder)
	for {
		name := partialPrefix + rand.Text()[:partialRandom] + filepath.Ext(path)
		file, err := os.OpenFile(filepath.Join(folder, name), os.O_RDWR|os.O_CREATE|os.O_EXCL, 0o666)
		if err != nil {
			return nil, named(path, err)
		}
		if hold(file) {
			return &File{file, path}, nil
		}
		file.Close()
	}
}

// swept holds the folders that this process has swept, so that writing many files into one lists it once.
var swept sync.Map

// sweep removes the partial files that killed processes have left in a folder.
func sweep(folder string) {
	if _, done := swept.LoadOrStore(folder, true); done {
		return
	}
	entries, _ := os.ReadDir(folder) // the write that follows reports a missing folder
	for _, entry := range entries {
		if entry.Type().IsRegular() && isPartial(entry.Name()) {
			removeAbandoned(filepath.Join(folder, entry.Name()))
		}
	}
}
