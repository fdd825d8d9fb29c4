package library

import (
	"errors"
	"fmt"
	"maps"
	"path"
	"reflect"
	"slices"
	"strings"

	"vole/tools/asset/load"
	"vole/tools/studio/code"
	"vole/tools/studio/ui"
	"vole/tools/studio/workspace"
)

// OfferMove is [Library.Move], after asking about whatever else that would change.
func (l *Library) OfferMove(u *ui.UI, f *workspace.File, name string) error {
	to, err := l.Path(name, path.Ext(f.Path), f.Path)
	if err != nil {
		return err
	}
	r, err := l.renaming(f, to)
	if err != nil {
		return err
	}
	return l.offer(u, r, l.otherSettings(f.Path, to), func() error { return l.Move(f, name) })
}

// otherSettings returns a warning if the patterns in cart.toml treat a file differently at another path, or "".
func (l *Library) otherSettings(from, to string) string {
	folder := load.Folder{Settings: l.Settings()}
	was, next := folder.PaletteOwner(Short(from)), folder.PaletteOwner(Short(to))
	samePalette := was == next || was == Short(from) && (next == Short(to) || slices.Contains(folder.Settings.OwnPalettes, was))
	isCartPalette := folder.Settings.Palette == Short(from) // which cart.toml goes on naming
	if isCartPalette || samePalette && reflect.DeepEqual(l.SharedImport(from), l.SharedImport(to)) {
		return ""
	}
	return "The patterns in cart.toml give " + Short(to) + " other settings than " + Short(from) + ", so the game may get it in another form."
}

// OfferRenaming runs rename, which changes some names of assets and saves them. If the cart's code uses
// those, it first asks whether that should follow, and makes the two one step.
func (l *Library) OfferRenaming(u *ui.UI, r code.Renaming, rename func() error) error {
	return l.offer(u, r, "", rename)
}

func (l *Library) offer(u *ui.UI, r code.Renaming, warning string, rename func() error) error {
	plan, failure := r.Plan(l.Dir)
	if len(plan.Computed) > 0 {
		warning = strings.TrimSpace(computedText(plan.Computed) + "\n" + warning)
	}
	if failure == nil && len(plan.Edits) == 0 && warning == "" {
		return rename()
	}
	label := u.Did // the step is named after what the user did, and not after this question
	choice := func(name string, do func() error) ui.Choice {
		return ui.Choice{Name: name, Do: func() error { u.Did = label; return do() }}
	}
	d := &ui.Dialog{Choices: []ui.Choice{choice("Leave the code", rename), ui.Cancel()}}
	switch {
	case failure != nil:
		d.Title, d.Text = "The code can't follow", ui.Sentence(failure.Error())
	case len(plan.Edits) == 0:
		d.Title, d.Choices[0].Name = "Rename it anyway?", "Rename"
	default:
		d.Title, d.Text = "Rename in the code too?", editsText(r, plan.Edits)
		d.Choices = slices.Insert(d.Choices, 0, choice("Rename there too", func() error { return l.renameBoth(r, rename) }))
	}
	d.Text = strings.TrimSpace(d.Text + "\n\n" + warning)
	u.Ask(d)
	return nil
}

func computedText(calls []code.Place) string {
	var places []string
	for _, call := range calls {
		places = append(places, call.String())
	}
	return "At " + Listed(places) + " the game looks up such an asset by a name that it works out as it runs. " +
		"If your code, maps or data spell out the old name, change it there yourself."
}

func editsText(r code.Renaming, edits []code.Edit) (text string) {
	if len(r.Names) > 0 {
		// The shortest is the asset's own, and the others are those of its parts.
		old := slices.MinFunc(slices.Sorted(maps.Keys(r.Names)), func(a, b string) int { return len(a) - len(b) })
		text = fmt.Sprintf("assets.%s becomes assets.%s. ", old, r.Names[old])
	}
	places, files := 0, []string{}
	for _, edit := range edits {
		places, files = places+edit.Places, append(files, edit.Path)
	}
	times := fmt.Sprint(places, " times")
	if places < 3 {
		times = [...]string{1: "once", 2: "twice"}[places]
	}
	return text + fmt.Sprintf("The old name is used %s, in %s. Save any edits in your editor first. Ctrl+Z takes it all back.", times, Listed(files))
}

func (l *Library) renameBoth(r code.Renaming, rename func() error) error {
	// Each call takes back the one before it.
	toggle := func() error {
		back, err := r.Apply(l.Dir)
		if err == nil {
			r = back
		}
		return err
	}
	// The code goes first, as it is the easier of the two to take back.
	if err := toggle(); err != nil {
		return err
	}
	if err := rename(); err != nil {
		return errors.Join(err, toggle())
	}
	l.History.Also(toggle, toggle)
	return nil
}
