package library

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"vole/tools/asset/load"
	"vole/tools/asset/pack"
	"vole/tools/studio/code"
	"vole/tools/studio/ui"
	"vole/tools/studio/workspace"
)

// Renaming returns what becomes of the names that the code has for a file, if that is moved to another path.
func (l *Library) Renaming(f *workspace.File, to string) code.Renaming {
	r := code.Renaming{Names: map[string]string{}, Keys: map[string]string{}}
	if name, _ := l.InCode(f); name == "" {
		return r
	}
	if asset := l.asset(f); asset != f {
		f, to = asset, WithExtension(to, path.Ext(asset.Path))
	}
	options, _ := l.options(f.Path)
	// Only pictures and maps have parts with names. One that doesn't import still has its own.
	a := &load.Asset{Kind: load.Data}
	if kind := load.KindOf(f.Path); kind == load.Picture || kind == load.Map || load.MayRefer(f.Path) {
		files := &load.Files{Dir: l.Dir, Overlay: map[string][]byte{}}
		for _, unsaved := range l.Whole(f) {
			files.Overlay[l.Abs(unsaved.Path)] = unsaved.Document.Snapshot()()
		}
		if imported, err := load.File(files, l.Abs(f.Path), options); err == nil {
			a = imported
		}
	}
	var names, keys [2][]string
	for i, name := range []string{f.Path, to} {
		a.Relative, a.Stem = Short(name), cmp.Or(options.Name, load.Stem(Short(name)))
		names[i], keys[i], _ = pack.NamesOf(a) // an asset that doesn't fit in the console has no names
	}
	pair(r.Names, names[0], names[1])
	pair(r.Keys, keys[0], keys[1])
	return r
}

func pair(pairs map[string]string, from, to []string) {
	for i := range min(len(from), len(to)) {
		if from[i] != to[i] {
			pairs[from[i]] = to[i]
		}
	}
}

// OfferRenaming runs rename, which changes some names of assets and saves them. If the cart's code uses
// those, it first asks whether that should follow, and makes the two one step.
func (l *Library) OfferRenaming(u *ui.UI, r code.Renaming, rename func() error) error {
	edits, err := code.Edits(l.Dir, r)
	if err == nil && len(edits) == 0 {
		return rename()
	}
	d := &ui.Dialog{Title: "Rename in the code too?", Choices: []ui.Choice{{Name: "Leave the code", Do: rename}, ui.Cancel()}}
	u.Ask(d)
	if err != nil {
		d.Title, d.Text = "The code can't follow", ui.Sentence(err.Error())
		return nil //nolint:nilerr // the dialog has it
	}
	places, files := 0, []string{}
	for _, edit := range edits {
		places, files = places+edit.Places, append(files, edit.Path)
	}
	times := fmt.Sprint(places, " times")
	if places < 3 {
		times = [...]string{1: "once", 2: "twice"}[places]
	}
	d.Text = fmt.Sprintf("The old name is used %s, in %s.", times, Listed(files))
	if len(r.Names) > 0 {
		// The shortest is the asset's own, and the others are those of its parts.
		old := slices.MinFunc(slices.Sorted(maps.Keys(r.Names)), func(a, b string) int { return len(a) - len(b) })
		d.Text = fmt.Sprintf("assets.%s becomes assets.%s. %s", old, r.Names[old], d.Text)
	}
	d.Text += " Save any edits in your editor first. Ctrl+Z takes it all back."
	d.Choices = slices.Insert(d.Choices, 0, ui.Choice{Name: "Rename there too", Do: func() error { return l.renameBoth(r, rename) }})
	return nil
}

func (l *Library) renameBoth(r code.Renaming, rename func() error) error {
	// The code goes first, as it is the easier of the two to take back.
	if err := code.Rename(l.Dir, r); err != nil {
		return err
	}
	do, undo := func() error { return code.Rename(l.Dir, r) }, func() error { return code.Rename(l.Dir, r.Reversed()) }
	if err := rename(); err != nil {
		return errors.Join(err, undo())
	}
	l.History.Also(do, undo)
	return nil
}

// Listed names some files in a sentence.
func Listed(paths []string) string {
	const most = 6
	var names []string
	for _, path := range paths {
		names = append(names, Short(path))
	}
	if len(names) > most {
		names = append(names[:most-1], fmt.Sprint(len(names)-most+1, " more"))
	}
	if last := len(names) - 1; last > 0 {
		return strings.Join(names[:last], ", ") + " and " + names[last]
	}
	return names[0]
}
