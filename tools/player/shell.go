package player

import (
	"context"
	"time"

	"vole/tools/capture"
)

// Storage keeps small files between runs. Names are paths with slashes, which
// the player makes itself. Any goroutine can use it.
type Storage interface {
	// Read returns a file, or an error that is fs.ErrNotExist.
	Read(name string) ([]byte, error)
	// Write replaces a file whole or not at all, and makes its folders.
	Write(name string, data []byte) error
	Remove(name string) error
	// List returns the files and folders that are directly in a folder, by name.
	List(folder string) []Entry
	// Where says where a file is, for the user.
	Where(name string) string
}

// Entry is a file or a folder in a Storage.
type Entry struct {
	Name    string
	Written time.Time
}

// Captures hands the user the files that they ask for, and never replaces one.
// A name is a suggestion, whose extension gives the format. Any goroutine can use it.
type Captures interface {
	// Save returns where the file went, for the user.
	Save(name string, data []byte) (where string, err error)
	// Formats returns the extensions that a recording can have.
	Formats() []string
	// CanRecord tells at once if what a format needs is missing.
	CanRecord(format string) error
	// Record is Save for a recording, with each pixel made a square of side scale.
	Record(ctx context.Context, name string, source capture.Source, scale int) (where string, err error)
}
