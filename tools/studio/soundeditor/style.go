package soundeditor

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"vole/tools/studio/score"
	"vole/tools/studio/ui"
)

func (e *Editor) instruments(u *ui.UI, b ui.Box) {
	row := u.Heading(&b, "Instrument")
	name := e.style.InstrumentName()
	if u.Flat(row.Last(ui.Small), ui.Action{Name: "New instrument", Hint: "a copy of this one, to design", Icon: "plus"}) {
		u.AskName("New instrument", "", "my"+name, func(copyName string) error {
			copyName = strings.ToLower(strings.TrimSpace(copyName))
			if e.score.HasInstrument(copyName) {
				return fmt.Errorf("there is already an instrument called %s", copyName)
			}
			if !score.IsName(copyName) {
				return errors.New("an instrument's name is one word of letters and digits")
			}
			err := e.score.CopyInstrument(name, copyName)
			if err == nil {
				e.chooseInstrument(u, copyName)
				e.designing = true
			}
			return err
		})
	}
	if u.Flat(row.Last(ui.Small), ui.Action{Name: "Use for the whole voice", Hint: "plays all of this voice's notes on this instrument", Icon: "fill"}) {
		e.try(u, e.score.SetVoiceInstrument(e.voice, name))
	}
	choices := e.score.Choices()
	u.List(b, &e.instrumentList, len(choices), slices.IndexFunc(choices, named(name)), func(i int, b ui.Box) {
		in := choices[i]
		icon := [...]string{"pulse", "triangle", "saw", "sine", "noise", "pencil", "sound"}[in.Wave]
		if in.Drum {
			icon = "drum"
		}
		g := u.Item(b, ui.Action{Name: "@" + in.Name, Hint: "for new notes and selected ones; double-click to design it", Text: in.Name, Icon: icon, On: in.Name == name})
		if g.Began {
			u.Did = "Change the instrument"
			e.chooseInstrument(u, in.Name)
		}
		if g.Ended && g.Double {
			e.designing = true
		}
	})
}

// chooseInstrument gives an instrument to new notes and selected ones, and to a voice that has no notes yet.
func (e *Editor) chooseInstrument(u *ui.UI, name string) {
	key, isDrum := e.roll.lastKey, e.score.Instrument(name).Drum
	if len(e.score.Notes(e.voice)) == 0 && (!isDrum || e.roll.drums == nil) {
		e.try(u, e.score.SetVoiceInstrument(e.voice, name))
		e.showDrums(isDrum)
	}
	e.restyle(u, func(s *score.Style) { s.Instrument = "@" + name })
	if d := (drum{name, drumKey}); e.roll.drums != nil && !slices.Contains(e.roll.drums, d) {
		e.roll.drums = append(e.roll.drums, d)
	}
	if isDrum {
		key = drumKey
	}
	e.audition(u, key, e.style)
}

func (e *Editor) styleSliders(u *ui.UI, b ui.Box) {
	b.Top(ui.Gap)
	for _, s := range [...]struct {
		name, hint string
		field      func(*score.Style) *int
		ui.Range
	}{
		{"Volume", "of new notes and selected ones", func(s *score.Style) *int { return &s.Volume }, ui.Range{High: 15, Default: 12, Unit: "/15"}},
		{"Hold", "the eighths of its length that a note is held for", func(s *score.Style) *int { return &s.Gate }, ui.Range{Low: 1, High: 8, Default: 8, Unit: "/8"}},
		{"Pan", "from left to right", func(s *score.Style) *int { return &s.Pan }, ui.Range{Low: -100, High: 100, Unit: "%"}},
	} {
		if value := *s.field(&e.style); u.Slider(b.Line(13), ui.Action{Name: s.name, Text: s.name, Hint: s.hint}, &value, s.Range, ui.AccentDark) {
			e.library.History.Rollback()
			// Selected notes keep their differences, so that a whole part can be made softer.
			by := value - *s.field(&e.style)
			if chosen, _ := e.selection(); len(chosen) > 0 {
				by = value - *s.field(&chosen[0].Style)
			}
			e.restyle(u, func(style *score.Style) { *s.field(style) = max(s.Low, min(*s.field(style)+by, s.High)) })
			*s.field(&e.style) = value
		}
	}
}

// restyle changes the style of new notes and of the selected ones.
func (e *Editor) restyle(u *ui.UI, change func(*score.Style)) {
	change(&e.style)
	e.styled = true
	if chosen, rest := e.selection(); len(chosen) > 0 && !e.designing {
		for i := range chosen {
			change(&chosen[i].Style)
		}
		e.put(u, rest, chosen)
	}
}
