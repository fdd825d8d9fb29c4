package studio

import (
	"errors"
	"fmt"
	"slices"

	"vole/cart/host/console"
	"vole/tools/studio/code"
	"vole/tools/studio/library"
	"vole/tools/studio/ui"
)

// A trouble is why the game doesn't work. The zero value is none.
type trouble struct {
	title    string
	problems []code.Problem
	ofAssets bool
}

// Played tells the studio which error the game was showing when the user left it. err is nil if it was running.
func (s *Studio) Played(err error) {
	title := "The game doesn't build"
	if _, crashed := errors.AsType[*console.Fault](err); crashed {
		title = "The game crashed"
	}
	s.coding.trouble = trouble{title: title, problems: code.Problems(s.Library.Dir, err)}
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
