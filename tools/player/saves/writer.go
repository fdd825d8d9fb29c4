package saves

import (
	"bytes"
	"sync"
	"time"
)

// Pauses after a write, so that a cart that saves on every tick doesn't wear the disk.
const (
	restAfterWrite   = 250 * time.Millisecond
	restAfterFailure = 5 * time.Second
)

// Writer stores saves in the background, so that a slow disk doesn't hold up
// the game. What it can't write it tries again.
type Writer struct {
	folder Folder
	report func(kept bool, err error)
	wake   chan struct{}
	closed chan struct{}

	writing sync.Mutex // held through a Flush
	written []byte     // by the last store
	queue   sync.Mutex
	waiting []store
}

type store struct{ parent, data []byte }

// NewWriter starts a writer. It calls report, from any goroutine, when a save
// was kept and when a write fails.
func NewWriter(folder Folder, report func(kept bool, err error)) *Writer {
	w := &Writer{folder: folder, report: report, wake: make(chan struct{}, 1), closed: make(chan struct{})}
	go w.run()
	return w
}

// Store is [Folder.Store], soon. The caller must leave both slices unchanged.
func (w *Writer) Store(parent, data []byte) {
	w.queue.Lock()
	if last := len(w.waiting) - 1; last >= 0 && bytes.Equal(w.waiting[last].data, parent) {
		w.waiting[last].data = data
	} else {
		w.waiting = append(w.waiting, store{parent, data})
	}
	w.queue.Unlock()
	w.nudge()
}

// Flush writes what is waiting, and reports whether it could.
func (w *Writer) Flush() bool {
	w.writing.Lock()
	defer w.writing.Unlock()
	w.queue.Lock()
	stores := w.waiting
	w.waiting = nil
	w.queue.Unlock()
	for i, s := range stores {
		kept, err := w.folder.Store(s.parent, s.data)
		if kept || err != nil {
			w.report(kept, err)
		}
		if err != nil {
			w.queue.Lock()
			w.waiting = append(stores[i:], w.waiting...)
			w.queue.Unlock()
			return false
		}
		// Two windows displace each other's save by turns. Only the latest of each is worth keeping.
		if kept && bytes.Equal(s.parent, w.written) {
			w.folder.forget(s.parent)
		}
		w.written = s.data
	}
	return true
}

// Close is the last Flush. Call it once.
func (w *Writer) Close() bool {
	close(w.closed)
	return w.Flush()
}

func (w *Writer) nudge() {
	select {
	case w.wake <- struct{}{}:
	default:
	}
}

func (w *Writer) run() {
	for {
		select {
		case <-w.closed:
			return
		case <-w.wake:
		}
		rest := restAfterWrite
		if !w.Flush() {
			rest = restAfterFailure
			w.nudge()
		}
		select {
		case <-w.closed:
			return
		case <-time.After(rest):
		}
	}
}
