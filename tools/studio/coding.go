package studio

import (
	"fmt"
	"path/filepath"
	"strings"

	"vole/tools/studio/code"
	"vole/tools/studio/library"
	"vole/tools/studio/ui"
)

// coding is what the studio knows of the cart as a program.
type coding struct {
	changes  int        // the workspace's DiskChanges when assets.go was last asked for
	failures chan error // of the user's editor
	trouble  trouble    // of the latest play, or of making assets.go since
}

// tendCode keeps assets.go up to date, and takes note of what has failed in the background.
func (s *Studio) tendCode() {
	c := &s.coding
	if len(c.failures) > 0 {
		s.UI.Refuse(ui.Sentence((<-c.failures).Error()))
	}
	if s.Generator == nil {
		return
	}
	// While a save is under way the files may not fit together.
	if changes := s.Library.DiskChanges(); changes != c.changes && !s.Library.Saving() {
		c.changes = changes
		s.Generator.Request()
	}
	ended, err := s.Generator.Poll()
	// A run that was overtaken by a change may have seen half of it, and the next one has the last word.
	if ended && !s.Generator.Busy() && (err != nil || c.trouble.ofAssets) {
		c.trouble = trouble{"The assets don't build", code.Problems(s.Library.Dir, err), true}
		s.watchProblems()
	}
}

// watchProblems opens the first few assets that don't build. Only in an open file does the studio notice that another program has mended it.
func (s *Studio) watchProblems() {
	const most = 8
	problems := s.coding.trouble.problems
	for _, p := range problems[:min(len(problems), most)] {
		if strings.HasPrefix(p.Path, library.Folder) && s.Library.Peek(p.Path) == nil {
			s.Library.Prefetch(p.Path)
		}
	}
}

// FinishGenerating returns once assets.go is up to date with all that has been saved.
func (s *Studio) FinishGenerating() {
	s.Library.Wait()
	for s.tendCode(); s.Generator.Busy(); s.tendCode() {
		s.Generator.Wait()
	}
}

// open shows an asset. Go code, and a line of any other text, it opens in the user's editor.
func (s *Studio) open(place code.Place) {
	if opensHere(place) {
		s.Show(place.Path)
		return
	}
	if s.Launch == nil {
		return
	}
	command, err := code.Command(s.Library.Dir, place)
	if err != nil {
		s.askPreferences(ui.Sentence(err.Error()))
		return
	}
	s.Generator.Request() // a cart that was only just cloned has no assets.go yet
	program, launch, failures := filepath.Base(command.Path), s.Launch, s.coding.failures
	s.UI.Say(fmt.Sprintf("Opening %s in your editor", place))
	go func() {
		if err := launch(command); err != nil {
			select {
			case failures <- fmt.Errorf("%s didn't open %s: %w", program, place.Path, err):
			default:
			}
		}
	}()
}

func opensHere(place code.Place) bool {
	return strings.HasPrefix(place.Path, library.Folder) && !isCode(place.Path) && place.Line == 0
}
