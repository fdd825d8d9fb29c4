package folders

import (
	"context"
	"fmt"
	"os"
	"path/filepath"

	"vole/cart/host/safefile"
	"vole/machine/replay"
	"vole/tools/capture"
	"vole/tools/player"
	"vole/tools/player/settings"
)

// Storage is a [player.Storage] in the folder that it names.
type Storage string

// Storage returns the storage in the data folder.
func (f Folders) Storage() Storage { return Storage(f.Data) }

// Where returns a file's path.
func (s Storage) Where(name string) string { return filepath.Join(string(s), filepath.FromSlash(name)) }

// Read implements [player.Storage].
func (s Storage) Read(name string) ([]byte, error) { return ReadFile(s.Where(name)) }

// ReadFile reads a save, a state or a replay.
func ReadFile(path string) ([]byte, error) {
	info, err := os.Stat(path)
	if err == nil && (!info.Mode().IsRegular() || info.Size() > replay.MaxSize) {
		return nil, fmt.Errorf("%s: it isn't a file of at most %d MiB", path, replay.MaxSize>>20)
	}
	return os.ReadFile(path)
}

// Write implements [player.Storage].
func (s Storage) Write(name string, data []byte) error {
	if err := makeFolder(s.Where(name)); err != nil {
		return err
	}
	return safefile.Write(s.Where(name), data)
}

// Remove implements [player.Storage].
func (s Storage) Remove(name string) error { return os.Remove(s.Where(name)) }

// List implements [player.Storage].
func (s Storage) List(folder string) (list []player.Entry) {
	entries, _ := os.ReadDir(s.Where(folder)) // a folder that isn't there is empty
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && entry.Name()[0] != '.' {
			list = append(list, player.Entry{Name: entry.Name(), Written: info.ModTime()})
		}
	}
	return list
}

// Save implements [player.Captures], in the folder of captures.
func (f Folders) Save(name string, data []byte) (string, error) {
	return f.capture(name, func(path string) (string, error) { return safefile.WriteNew(path, data) })
}

// Formats implements [player.Captures].
func (Folders) Formats() []string { return settings.Recordings() }

// CanRecord implements [player.Captures].
func (Folders) CanRecord(format string) error { return capture.CheckFormat("recording." + format) }

// Record implements [player.Captures].
func (f Folders) Record(ctx context.Context, name string, source capture.Source, scale int) (string, error) {
	return f.capture(name, func(path string) (string, error) {
		return capture.Record(ctx, path, source, capture.Options{Scale: scale, KeepExisting: true, Background: true})
	})
}

func (f Folders) capture(name string, write func(path string) (string, error)) (string, error) {
	path := filepath.Join(f.Captures, name)
	if err := makeFolder(path); err != nil {
		return "", err
	}
	path, err := write(path)
	return f.Short(path), err
}

// makeFolder creates the folder that a file is to go in.
func makeFolder(file string) error { return os.MkdirAll(filepath.Dir(file), 0o755) }
