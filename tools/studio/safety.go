package studio

import (
	"errors"

	"vole/tools/studio/library"
	"vole/tools/studio/ui"
)

func (s *Studio) offerRecovery() {
	l := s.Library
	found := l.Recoveries()
	if len(found) == 0 {
		return
	}
	var paths []string
	for _, r := range found {
		paths = append(paths, r.Path)
	}
	s.UI.Ask(&ui.Dialog{
		Title: "Unsaved edits were found",
		Text:  "The studio ended with unsaved edits to " + library.Listed(paths) + ". Restoring them changes no file until you save.",
		Choices: []ui.Choice{
			{Name: "Restore", Do: func() error {
				s.UI.Did = "Restore"
				for _, r := range found {
					if err := l.Restore(r); err != nil {
						s.UI.Tell("Something went wrong", ui.Sentence(err.Error()))
					} else if library.Short(r.Path) != r.Path {
						s.Show(r.Path)
					}
				}
				return nil
			}},
			{Name: "Discard", Do: func() error {
				for ; len(found) > 0; found = found[1:] {
					if err := l.Discard(found[0]); err != nil {
						return err
					}
				}
				return nil
			}},
			{Name: "Later"},
		},
	})
}

func (s *Studio) askAboutConflicts() {
	l := s.Library
	for _, f := range l.Open() {
		if !f.Conflict {
			continue
		}
		s.UI.Ask(&ui.Dialog{
			Title: "Changed in two places", NoDefault: true,
			Text: "Another program changed " + library.Short(f.Path) + ", and you have unsaved edits to it here. " +
				"Keeping yours saves them, and taking theirs can be undone. The other version goes to .vole/studio/trash.",
			Choices: []ui.Choice{
				{Name: "Keep mine", Do: func() error { return l.Resolve(f, true) }},
				{Name: "Take theirs", Do: func() error { return l.Resolve(f, false) }},
			},
		})
		return
	}
}

const quitTitle = "Save before quitting?"

func (s *Studio) askToQuit() {
	l := s.Library
	l.History.Commit(s.UI.Did)
	l.Wait()
	leave := func(keep bool) error {
		err := l.Close(keep)
		if err == nil {
			s.request = Quit
		}
		return err
	}
	quit := func() error { return leave(false) }
	var paths []string
	for _, f := range l.Dirty() {
		paths = append(paths, f.Path)
	}
	switch asking := s.UI.Asking(); {
	case len(paths) == 0:
		_ = quit()
	case asking != nil && asking.Title == quitTitle:
		// A second request, as from a desktop that is shutting down, quits and leaves the edits in recovery files.
		if err := leave(true); err != nil {
			s.UI.Refuse(ui.Sentence(err.Error()))
		}
	default:
		s.UI.Interrupt(&ui.Dialog{Title: quitTitle, Text: "There are unsaved edits to " + library.Listed(paths) + ".", Choices: []ui.Choice{
			{Name: "Save", Do: func() error {
				l.Save(l.Dirty()...)
				l.Wait()
				for _, event := range l.Events() {
					if event.Failed {
						return errors.New(event.Text)
					}
				}
				if len(l.Dirty()) > 0 {
					return nil // there is a conflict to settle first
				}
				return quit()
			}},
			{Name: "Don't save", Do: quit},
			ui.Cancel(),
		}})
	}
}
