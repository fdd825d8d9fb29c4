package workspace

import (
	"bytes"
	"crypto/rand"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gofrs/flock"

	"vole/tools/internal/project"
	"vole/tools/studio/history"
)

// Document is an open file's contents.
type Document interface {
	// Snapshot returns a function that gives the file's bytes as they are now, on any goroutine.
	Snapshot() func() []byte
}

// ReadOnly is a document that is never edited, so no recovery file can be for it.
type ReadOnly interface {
	Document
	// Refresh forgets what was read from other files.
	Refresh()
}

// Opener makes the document of a file. It returns an error for one that can't be edited.
// For a file that is prefetched it runs on another goroutine.
type Opener func(f *File, data []byte) (Document, error)

// Workspace is the open files of one cart.
type Workspace struct {
	History history.History
	Dir     *project.Dir
	// Uses, if set, returns the open files that a file's contents depend on, as a map's do on its tilesets.
	Uses func(*File) []*File

	open     Opener
	files    map[string]*File
	sorted   []*File // the same in order, or nil
	listing  listing
	lister   chan listing // while one is being made
	polls    int
	changes  int          // see DiskChanges
	session  string       // tells this studio's recovery files from another's
	lock     *flock.Flock // held from the first recovery file on
	jobs     []*job
	events   []Event
	moved    []string // the names of the files that the latest undo or redo moved
	restored []*history.Track

	unprotected bool // the user has been told that keeping recovery files fails
}

// File is one file of the cart.
type File struct {
	Path  string // from the cart's folder, with slashes
	Track *history.Track
	Contents
	// Conflict says that the file has changed both here and on the disk. Settle it with Resolve.
	Conflict bool

	base      []byte   // the disk's bytes when last read or written; nil if there was no file
	origin    Document // what base was opened as, or saved from
	stamp     fs.FileInfo
	saved     int    // the revision that base holds
	recovery  string // the recovery file, if there is one
	recovered int    // the revision in it
	saving    bool
	absent    bool // there was no file when it was opened, so saving it empty leaves none
	wanted    bool // it has been asked for since the last poll
}

// Contents is what a file was opened as.
type Contents struct {
	Document Document // nil if Err isn't
	Err      error
}

// Dirty reports whether the file has unsaved edits.
func (f *File) Dirty() bool { return f.Document != nil && f.Track.Revision() != f.saved }

// Event is something to tell the user.
type Event struct {
	Text   string
	Failed bool
}

// New opens the cart in dir.
func New(dir *project.Dir, open Opener) *Workspace {
	w := &Workspace{Dir: dir, open: open, files: map[string]*File{}, session: rand.Text()[:10]}
	w.take(w.list(listing{}))
	return w
}

// Abs returns where a path from the cart's folder is.
func (w *Workspace) Abs(path string) string {
	path = filepath.FromSlash(path)
	if filepath.IsAbs(path) {
		return path
	}
	return w.Dir.Join(path)
}

// The studio's own folders, from the cart's.
const (
	recoveryDir = project.WorkDir + "/studio/recovery"
	trashDir    = project.WorkDir + "/studio/trash"
)

// Peek returns a file if it is open, or nil.
func (w *Workspace) Peek(path string) *File {
	f := w.files[path]
	if f != nil {
		f.wanted = true
	}
	return f
}

// Owner returns the open file that a track belongs to, or nil.
func (w *Workspace) Owner(track *history.Track) *File {
	for _, f := range w.files {
		if f.Track == track {
			return f
		}
	}
	return nil
}

// File opens a file, once. Whether that worked is in its Err.
func (w *Workspace) File(path string) *File {
	if f := w.Peek(path); f != nil {
		return f
	}
	w.files[path], w.sorted = w.load(path), nil
	return w.files[path]
}

// Prefetch opens a file on another goroutine, so that it is ready when it is wanted.
func (w *Workspace) Prefetch(path string) {
	w.start(func() func() {
		f := w.load(path)
		return func() {
			if w.files[path] == nil {
				w.files[path], w.sorted = f, nil
			}
		}
	})
}

func (w *Workspace) load(path string) *File {
	f := &File{Path: path, Track: w.History.NewTrack()}
	f.base, f.stamp, f.Err = w.read(w.Abs(path))
	if f.Err == nil {
		f.Contents = w.parse(f, f.base)
		f.origin, f.absent = f.Document, f.base == nil
	}
	return f
}

// Bytes returns a file as it would be saved now.
func (w *Workspace) Bytes(path string) ([]byte, error) {
	if f := w.files[path]; f != nil && f.Dirty() {
		return f.Document.Snapshot()(), nil
	}
	data, _, err := w.read(w.Abs(path))
	if data == nil && err == nil {
		err = fs.ErrNotExist
	}
	return data, err
}

func (w *Workspace) parse(f *File, data []byte) Contents {
	document, err := w.open(f, data)
	if err != nil {
		if data == nil {
			err = fs.ErrNotExist
		}
		return Contents{Err: err}
	}
	return Contents{Document: document}
}

// read returns nil, and no error, for a file that isn't there.
func (w *Workspace) read(path string) ([]byte, fs.FileInfo, error) {
	_, info, err := w.Dir.Resolve(path)
	if err != nil || info == nil {
		return nil, nil, project.Cause(err)
	}
	data, err := w.Dir.ReadFile(path)
	return data, info, project.Cause(err)
}

// Dirty returns the files that have unsaved edits, in order.
func (w *Workspace) Dirty() []*File {
	return slices.DeleteFunc(w.Open(), func(f *File) bool { return !f.Dirty() })
}

func byPath(a, b *File) int { return strings.Compare(a.Path, b.Path) }

// Open returns the files that are open, in order.
func (w *Workspace) Open() []*File {
	if w.sorted == nil {
		w.sorted = slices.SortedFunc(maps.Values(w.files), byPath)
	}
	return slices.Clone(w.sorted)
}

// Events returns what has happened since it was last called.
func (w *Workspace) Events() []Event {
	events := w.events
	w.events = nil
	return events
}

func (w *Workspace) fail(err error) { w.events = append(w.events, Event{err.Error(), true}) }

// Poll brings the recovery files up to date and, with reload, looks for changes by
// other programs. Call it a few times a second. It waits while an edit is in progress.
func (w *Workspace) Poll(reload bool) {
	w.Collect()
	if w.History.Open() || w.Busy() {
		return
	}
	// After a long day thousands of files can be open. Those that aren't in use take turns to be checked.
	const checkedEachPoll = 200
	turns := 1 + len(w.files)/checkedEachPoll
	for i, f := range w.Open() {
		if reload && !f.Conflict && (f.wanted || f.Dirty() || (i+w.polls)%turns == 0) {
			w.check(f)
		}
		f.wanted = false
		w.protect(f)
	}
	w.startListing()
}

func (w *Workspace) check(f *File) {
	if info, _ := w.Dir.Stat(w.Abs(f.Path)); unchanged(info, f.stamp) {
		return
	}
	data, info, err := w.read(w.Abs(f.Path))
	switch {
	case err != nil || data != nil && f.base != nil && bytes.Equal(data, f.base):
		f.stamp = info
	case data == nil && f.Dirty():
		f.stamp = nil
		w.events = append(w.events, Event{Text: "Another program deleted or moved " + f.Path + ". Your edits are still here, and saving puts it back."})
	case f.Dirty():
		f.Conflict = true
	default:
		w.reload(f, data, info)
	}
}

// reload takes the disk's version. If the file has been edited in this studio, the reload is a step to undo like any other.
func (w *Workspace) reload(f *File, data []byte, info fs.FileInfo) {
	f.base, f.stamp, f.absent = data, info, data == nil
	w.changes++
	if contents := w.parse(f, data); !f.Track.Used() {
		f.Contents = contents
		f.Track.Touch()
	} else {
		history.Set(f.Track, &f.Contents, contents)
		w.History.Commit("reloading")
	}
	f.saved, f.origin = f.Track.Revision(), f.Document
	f.Track.Untie()
	if data != nil {
		w.events = append(w.events, Event{Text: "Reloaded " + f.Path + ", which another program changed"})
	}
}

// Resolve settles a conflict. The version that loses goes to the trash.
// Keeping the studio's saves it; taking the disk's can be undone.
func (w *Workspace) Resolve(f *File, keepMine bool) error {
	w.finishWriting()
	data, info, err := w.read(w.Abs(f.Path))
	if err != nil {
		return err
	}
	if !keepMine {
		if f.Dirty() {
			_, _ = w.discard(f.Path, f.Document.Snapshot()()) // if this fails, undo still has it
		}
		f.Conflict = false
		w.reload(f, data, info)
		return nil
	}
	f.Conflict, f.base, f.origin, f.stamp, f.saved = false, data, nil, info, -1
	w.Save(f)
	return nil
}
