package studio

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"vole/cart/host/console"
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

// A trouble is why the game doesn't work. The zero value is none.
type trouble struct {
	title    string
	problems []code.Problem
	ofAssets bool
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
	// Half of a save would be a cart with an error.
	if changes := s.Library.DiskChanges(); changes != c.changes && !s.Library.Saving() {
		c.changes = changes
		s.Generator.Request()
	}
	ended, err := s.Generator.Poll()
	if ended && (err != nil || c.trouble.ofAssets) {
		c.trouble = trouble{"The assets don't build", code.Problems(s.Library.Dir, err), true}
	}
}

// FinishGenerating returns once assets.go is up to date with all that has been saved.
func (s *Studio) FinishGenerating() {
	s.Library.Wait()
	for s.tendCode(); s.Generator.Busy(); s.tendCode() {
		s.Generator.Wait()
	}
}

// Played tells the studio of the error screen at which the user left the game, or that there was none.
func (s *Studio) Played(err error) {
	title := "The game doesn't build"
	if _, crashed := errors.AsType[*console.Fault](err); crashed {
		title = "The game crashed"
	}
	s.coding.trouble = trouble{title: title, problems: code.Problems(s.Library.Dir, err)}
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
	s.UI.Say(fmt.Sprintf("Opening %s with %s", place, program))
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

// problemButton cuts a warning off the right of the top bar, while the game is known not to work.
func (s *Studio) problemButton(row *ui.Box) {
	u, trouble := s.UI, s.coding.trouble
	if len(trouble.problems) == 0 {
		return
	}
	b := row.Last(u.Width(trouble.title) + ui.Row + 2*ui.Gap)
	if u.Flat(b, ui.Action{Name: "Problems", Hint: "see them, and open their files", Keys: "F8"}) {
		s.showProblems()
	}
	u.Icon(b.Left(ui.Row), "warning", ui.Warning)
	u.Text(b, trouble.title, ui.Warning)
}

// A problemLine is a line of the list of problems.
type problemLine struct {
	problem int
	text    string
	isPlace bool
}

// showProblems lists the problems. It stays while the user mends them in their editor.
func (s *Studio) showProblems() {
	const mostProblems, mostLines = 200, 16
	u, problems := s.UI, s.coding.trouble.problems
	var lines []problemLine
	for i, p := range problems[:min(len(problems), mostProblems)] {
		if p.Path != "" {
			lines = append(lines, problemLine{i, library.Short(p.String()), true})
		}
		for _, text := range u.Wrap(p.Text, ui.WideDialog-2*ui.Row) {
			lines = append(lines, problemLine{i, text, false})
		}
	}
	if more := len(problems) - mostProblems; more > 0 {
		lines = append(lines, problemLine{-1, fmt.Sprintf("There are %d more, which vole build lists.", more), false})
	}
	d := &ui.Dialog{Title: s.coding.trouble.title, BodyHeight: min(len(lines), mostLines)*ui.ListRow + ui.Gap}
	open := func(place code.Place) {
		if opensHere(place) {
			u.Dismiss(d)
		}
		s.open(place)
	}
	var list ui.List
	d.Body = func(b ui.Box) {
		b.Bottom(ui.Gap)
		u.List(b, &list, len(lines), -1, func(i int, b ui.Box) {
			if !lines[i].isPlace {
				b.Left(ui.Row - 2)
				u.Text(b, lines[i].text, ui.Bright)
			} else if place := problems[lines[i].problem].Place; s.placeRow(b, place, lines[i].text) {
				open(place)
			}
		})
		if u.Key("F5") {
			u.Dismiss(d)
			s.play(s.start)
		}
	}
	if first := slices.IndexFunc(problems, func(p code.Problem) bool { return p.Path != "" }); first >= 0 {
		d.Choices = append(d.Choices, ui.Choice{Name: "Open the first", Do: func() error { open(problems[first].Place); return nil }})
	}
	d.Choices = append(d.Choices, ui.Choice{Name: "Play again", Do: func() error { s.play(s.start); return nil }}, ui.Choice{Name: "Close"})
	u.Ask(d)
}

// placeRow lays out a problem's file and line as a link, and reports whether it was clicked.
func (s *Studio) placeRow(b ui.Box, place code.Place, text string) bool {
	u, hint := s.UI, "open it in your editor"
	if opensHere(place) {
		hint = "show it"
	}
	g := u.Item(b, ui.Action{Name: text, Hint: hint, Icon: iconOf(place.Path)})
	b.Left(ui.Row - 2)
	u.Text(b, text, ui.Accent)
	return g.Began && !g.Double
}
