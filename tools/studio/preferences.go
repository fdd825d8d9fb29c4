package studio

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"vole/tools/studio/code"
	"vole/tools/studio/preferences"
	"vole/tools/studio/ui"
)

// scale is the width of one of the studio's pixels, in window pixels.
type scale struct {
	chosen int     // by the user, or 0
	now    float64 // as the window allows
	most   float64 // the largest at which the window holds the studio's smallest screen
}

// LoadPreferences takes on the user's preferences.
func (s *Studio) LoadPreferences() {
	p, err := preferences.Load()
	if err != nil {
		s.UI.Tell("Your preferences can't be read", ui.Sentence(err.Error()))
	}
	s.scale.chosen = p.Scale
}

// Fit sizes the screen for a window, and returns its scale. That is the one that the user chose, or else 2 on an ordinary
// monitor, so a larger window shows more. If the smallest screen wouldn't fit at that scale, the scale drops: to a
// whole number, except between 1.25 and 2, where dropping to 1 would make the text too small.
func (s *Studio) Fit(width, height int, density float64) float64 {
	scale := &s.scale
	scale.most = min(float64(width)/ui.MinWidth, float64(height)/ui.MinHeight)
	scale.now = float64(scale.chosen)
	if scale.chosen == 0 {
		scale.now = math.Floor(2 * max(density, 1))
	}
	scale.now = min(scale.now, scale.most)
	if scale.now >= 2 || scale.now < 1.25 {
		scale.now = max(1, math.Floor(scale.now))
	}
	s.UI.Resize(int(float64(width)/scale.now), int(float64(height)/scale.now))
	return scale.now
}

// preferenceButton cuts the button for the preferences off the right of the top bar.
func (s *Studio) preferenceButton(row *ui.Box) {
	u := s.UI
	if s.Launch == nil {
		return
	}
	if u.Flat(row.Last(ui.Row), ui.Action{Name: "Preferences", Hint: "your editor for Go, and the size of the studio", Keys: "Ctrl+,", Icon: "settings"}) {
		s.askPreferences("")
	}
	chosen := 0
	switch larger := math.Floor(s.scale.now) + 1; {
	case u.Key("Ctrl+-"):
		chosen = max(1, int(math.Ceil(s.scale.now))-1)
	case !u.Key("Ctrl+= Ctrl++ Ctrl+Shift+="):
		return
	case larger > max(s.scale.most, 2) || larger > preferences.MaxScale:
		u.Refuse("The window is too small for that.")
		return
	default:
		chosen = int(larger)
	}
	s.scale.chosen = chosen
	if err := preferences.Change(func(p *preferences.Preferences) { p.Scale = chosen }); err != nil {
		u.Refuse(ui.Sentence(err.Error()))
	}
}

// askPreferences opens their dialog, with a sentence on what is wrong with them, if anything is.
func (s *Studio) askPreferences(complaint string) {
	p, _ := preferences.Load() // storing them reports the error
	guess := code.Guess()
	editor := &ui.Field{Label: "Go editor", Value: p.Editor}
	if p.Editor == "" {
		editor.Value = guess
	}
	sizes := []string{"Auto"}
	for scale := 1; scale <= max(4, p.Scale); scale++ {
		sizes = append(sizes, "×"+strconv.Itoa(scale))
	}
	size := &ui.Field{Label: "Studio size", Options: sizes, Value: sizes[p.Scale]}
	text := "The editor is a program, such as code or nvim, or a whole command with {file} and {line} in it."
	s.UI.Interrupt(&ui.Dialog{
		Title: "Preferences", Text: strings.TrimSpace(complaint + "\n" + text), Fields: []*ui.Field{editor, size},
		Choices: []ui.Choice{{Name: "OK", Do: func() error {
			command := strings.TrimSpace(editor.Value)
			if command == guess && p.Editor == "" {
				command = "" // so that it goes on following $VISUAL
			}
			if err := code.Check(command); err != nil && command != "" {
				return err
			}
			s.scale.chosen = slices.Index(sizes, size.Value)
			return preferences.Change(func(p *preferences.Preferences) { p.Editor, p.Scale = command, s.scale.chosen })
		}}, ui.Cancel()},
	})
}
