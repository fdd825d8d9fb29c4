package history

import (
	"errors"
	"slices"
)

// History is a list of steps, some done and some undone. Its zero value is empty.
type History struct {
	done, undone []*Step
	open         *Step
	revisions    int
	epoch        int
}

// Step is what one undo takes back.
type Step struct {
	Label string // what the user did: "pencil"
	Track *Track // the document that it changed first

	swaps    []func()
	tracks   []*Track
	do, undo func() error // work on the disk, which can fail
}

// Track is one document's part of a history.
type Track struct {
	// Finish, if set, is called just before a step that changed the track is closed. It may add to that step.
	Finish func()

	history  *History
	revision int
	changes  int
	used     bool
	ties     []*Track
}

// NewTrack starts the track of a document.
func (h *History) NewTrack() *Track { return &Track{history: h} }

// Revision names the document's state. Undoing brings back earlier revisions.
func (t *Track) Revision() int { return t.revision }

// Used reports whether anything has ever been recorded on the track.
func (t *Track) Used() bool { return t.used }

// Changes counts every change, undo and redo. What was derived from the document
// is up to date for as long as this count stays the same.
func (t *Track) Changes() int { return t.changes }

// Epoch increases with every change recorded and every step closed, on any
// track. The latest change may be extended for as long as it stays the same.
func (t *Track) Epoch() int { return t.history.epoch }

// Touch says that the latest change has been extended.
func (t *Track) Touch() { t.changes++ }

// Ties returns the tracks that have changed in one step with this one, in either direction, since Untie.
func (t *Track) Ties() []*Track { return t.ties }

// Untie forgets the track's ties, as when its document has been saved.
func (t *Track) Untie() { t.ties = nil }

// Tie ties tracks to each other.
func Tie(tracks ...*Track) {
	for _, t := range tracks {
		for _, other := range tracks {
			if other != t && !slices.Contains(t.ties, other) {
				t.ties = append(t.ties, other)
			}
		}
	}
}

// Record adds a change that has already been made to the open step.
func (t *Track) Record(swap func()) {
	h := t.history
	step := h.step(t)
	if !slices.Contains(step.tracks, t) {
		step.tracks = append(step.tracks, t)
		Tie(step.tracks...)
		h.revisions++
		other := t.revision
		t.revision = h.revisions
		step.swaps = append(step.swaps, func() { t.revision, other = other, t.revision })
	}
	step.swaps, t.used = append(step.swaps, swap), true
	t.changes++
	h.epoch++
}

// Revisit has a function called whenever the open step is undone or redone, to show where it was made. That is no change to the document.
func (t *Track) Revisit(show func()) {
	if step := t.history.open; step != nil {
		step.swaps = append(step.swaps, show)
	}
}

// Set changes a variable as part of the open step.
func Set[T any](t *Track, variable *T, value T) {
	swap := func() { *variable, value = value, *variable }
	swap()
	t.Record(swap)
}

// Act does something that can fail, such as moving a file, as the start of a
// new step. Undoing and redoing that step can fail too, and then change nothing.
func (t *Track) Act(do, undo func() error) error {
	t.history.Commit("edit")
	if err := do(); err != nil {
		return err
	}
	t.history.step(t)
	t.history.Also(do, undo)
	return nil
}

// Also adds work on the disk that has already been done to the open step, if there is one.
// If one part of the step fails to be undone or redone, the other is taken back.
func (h *History) Also(do, undo func() error) {
	if step := h.open; step != nil && step.do != nil {
		step.do, step.undo = both(step.do, do, step.undo), both(undo, step.undo, do)
	} else if step != nil {
		step.do, step.undo = do, undo
	}
}

// both returns a function that runs first and second, and undoes the first if the second fails.
func both(first, second, undoFirst func() error) func() error {
	return func() error {
		if err := first(); err != nil {
			return err
		}
		if err := second(); err != nil {
			return errors.Join(err, undoFirst())
		}
		return nil
	}
}

func (h *History) step(t *Track) *Step {
	if h.open == nil {
		h.open = &Step{Track: t}
	}
	return h.open
}

// Open reports whether there are changes that have not been committed.
func (h *History) Open() bool { return h.open != nil }

// Commit closes the open step, if there is one.
func (h *History) Commit(label string) {
	if h.open == nil {
		return
	}
	for _, t := range h.open.tracks {
		if t.Finish != nil {
			t.Finish()
		}
	}
	h.open.Label = label
	h.done, h.undone, h.open = append(h.done, h.open), nil, nil
	h.epoch++
}

// Rollback takes back the changes of the open step and forgets them.
func (h *History) Rollback() {
	if h.open == nil || h.open.do != nil {
		return
	}
	h.open.swap(true)
	h.open = nil
	h.epoch++
}

// Abandon is Rollback for a step that may have begun with an Act.
func (h *History) Abandon() error {
	if h.open != nil && h.open.undo != nil {
		if err := h.open.undo(); err != nil {
			return err
		}
		h.open.do = nil
	}
	h.Rollback()
	return nil
}

// CanUndo reports whether there is a step to undo.
func (h *History) CanUndo() bool { return len(h.done) > 0 || h.open != nil }

// CanRedo reports whether there is a step to redo.
func (h *History) CanRedo() bool { return len(h.undone) > 0 && h.open == nil }

// Undo takes back the latest step and returns it, or nil if there is none.
func (h *History) Undo() (*Step, error) { return h.move(&h.done, &h.undone, true) }

// Redo makes the latest undone step again and returns it, or nil if there is none.
func (h *History) Redo() (*Step, error) { return h.move(&h.undone, &h.done, false) }

func (h *History) move(from, to *[]*Step, backward bool) (*Step, error) {
	h.Commit("edit")
	if len(*from) == 0 {
		return nil, nil
	}
	step := (*from)[len(*from)-1]
	action := step.do
	if backward {
		action = step.undo
	}
	if action != nil {
		if err := action(); err != nil {
			return nil, err
		}
	}
	step.swap(backward)
	*from, *to = (*from)[:len(*from)-1], append(*to, step)
	h.epoch++
	return step, nil
}

func (s *Step) swap(backward bool) {
	for i := range s.swaps {
		if backward {
			i = len(s.swaps) - 1 - i
		}
		s.swaps[i]()
	}
	for _, t := range s.tracks {
		t.changes++
	}
	Tie(s.tracks...)
}

// Acts reports whether the step did something on the disk.
func (s *Step) Acts() bool { return s.do != nil }
