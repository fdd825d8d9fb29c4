package code

import (
	"bytes"
	"errors"
	"fmt"

	"golang.org/x/mod/modfile"

	"vole/tools/internal/plain"
	"vole/tools/internal/project"
)

// A Key is a string that finds an asset, with the function that takes it, such as FindMap.
// An empty Finder stands for all such functions.
type Key struct{ Finder, Text string }

// Renaming says what becomes of an asset's names.
type Renaming struct {
	Names map[string]string // in Go, as in assets.Hero
	Keys  map[Key]string

	// exact is set in a renaming that takes another back. By path, it has the edit that restores a file which hasn't changed since.
	exact map[string]Edit
}

// NewRenaming returns a renaming that changes nothing yet.
func NewRenaming() Renaming { return Renaming{Names: map[string]string{}, Keys: map[Key]string{}} }

func (r Renaming) reversed() Renaming {
	back := NewRenaming()
	for from, to := range r.Names {
		back.Names[to] = from
	}
	for from, to := range r.Keys {
		back.Keys[Key{from.Finder, to}] = from.Text
	}
	return back
}

// An Edit is a Go file before and after a renaming.
type Edit struct {
	Path          string
	Places        int
	before, after []byte
}

// A Plan is what a renaming would do to a cart's code.
type Plan struct {
	Edits []Edit
	// Computed are the calls that look such an asset up by a name that is only known as the game runs.
	Computed []Place

	untouched []Edit
}

// Plan reads the cart's code. It writes nothing.
func (r Renaming) Plan(dir *project.Dir) (Plan, error) {
	var plan Plan
	module, _ := dir.ReadFile(dir.Join("go.mod")) // a cart needn't have one
	modulePath := modfile.ModulePath(plain.Decode(module))
	for _, name := range dir.GoFiles() {
		text, err := dir.ReadFile(dir.Join(name))
		if err != nil {
			return Plan{}, fmt.Errorf("%s: %w", name, project.Cause(err))
		}
		edit, known := r.exact[name]
		if !known || !bytes.Equal(edit.before, text) {
			var computed []Place
			edit, computed, err = r.edit(name, text, modulePath)
			if err != nil {
				return Plan{}, err
			}
			plan.Computed = append(plan.Computed, computed...)
		}
		if edit.Places > 0 {
			plan.Edits = append(plan.Edits, edit)
		} else {
			plan.untouched = append(plan.untouched, edit)
		}
	}
	return plan, nil
}

// Apply changes the cart's code as it is on the disk now: every file, or none. It returns the
// renaming that takes that back, which keeps whatever has been typed in the meantime.
func (r Renaming) Apply(dir *project.Dir) (back Renaming, err error) {
	plan, err := r.Plan(dir)
	if err == nil {
		err = writeAll(dir, plan.Edits)
	}
	if err != nil {
		return Renaming{}, err
	}
	back = r.reversed()
	back.exact = map[string]Edit{}
	for _, edit := range append(plan.Edits, plan.untouched...) {
		if back.mentions(edit.after) {
			back.exact[edit.Path] = Edit{edit.Path, edit.Places, edit.after, edit.before}
		}
	}
	return back, nil
}

func writeAll(dir *project.Dir, edits []Edit) error {
	for _, edit := range edits {
		if info, err := dir.Stat(dir.Join(edit.Path)); err == nil && info.Mode().Perm()&0o200 == 0 {
			return fmt.Errorf("%s is write-protected", edit.Path)
		}
	}
	for i, edit := range edits {
		if err := dir.WriteFile(dir.Join(edit.Path), edit.after); err != nil {
			err = fmt.Errorf("%s: %w", edit.Path, project.Cause(err))
			for _, written := range edits[:i] {
				err = errors.Join(err, dir.WriteFile(dir.Join(written.Path), written.before))
			}
			return err
		}
	}
	return nil
}
