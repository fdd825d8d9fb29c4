package soundeditor

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"slices"
	"strings"

	"vole/audio"
	"vole/tools/studio/score"
	"vole/tools/studio/ui"
)

// compose lays out the order list and the piano roll, with what goes around them.
func (e *Editor) compose(u *ui.UI, row, b ui.Box) {
	r := &e.roll
	if *r.zoom() > 0 {
		a := ui.Action{Name: "Zoom", Hint: "of the notes; Ctrl+wheel does it too", Keys: "- + =", Text: "×%d"}
		u.Stepper(row.Last(46), a, r.zoom(), 1, len(rollWidths()))
	}
	e.timeControls(u, &row)
	a := ui.Action{Name: "Grid", Hint: "the notes that the pointer snaps to", Keys: "[ ]", Text: fmt.Sprint("1/", divisions()[r.grid])}
	if u.Stepper(row.Next(50), a, &r.grid, 0, len(divisions())-1) {
		r.lengths = [2]uint32{r.step(), r.step()}
	}
	u.Divider(&row)
	e.clipboard(u, &row)

	side := b.Right(max(116, min(b.Dx()/6, 160))).Pad(ui.Gap, 0)
	side.Bottom(ui.Gap)
	b.Left(2)
	b.Bottom(2)
	e.orderList(u, &b)
	e.pianoRoll(u, b)
	if u.Drawing { // now that it is known which bars the roll shows
		u.Clipped(e.order.box, func() { e.drawLanes(u) })
	}
	e.styleSliders(u, side.Bottom(3*14+ui.Gap))
	rows := max(4, min(len(e.score.Phrases)+1, (side.Dy()-36)/ui.ListRow*3/5))
	e.patterns(u, side.Top(18+rows*ui.ListRow))
	e.instruments(u, side)
	u.Tag(u.Pointer.Add(image.Pt(6, -2)), e.carried, ui.Accent)
	e.carried = ""
}

func (e *Editor) voiceName(i int) string {
	return cmp.Or(e.score.Voices[i].Name, fmt.Sprint("voice ", i+1))
}

func (e *Editor) chooseVoice(i int) {
	e.voice = i
	e.choose(nil)
	e.showDrums(e.score.IsDrums(i))
	e.styled = false
	e.setMarker(e.marker)
}

// setMarker moves the marker. The list of patterns follows it, and so does the style of new notes, unless one has been chosen.
func (e *Editor) setMarker(at uint32) {
	e.marker = at
	if use, found := e.chosenUse(); found {
		e.pattern = use.Name
	}
	if !e.styled {
		e.style, _ = e.score.StyleAt(e.voice, at)
	}
}

func (e *Editor) voiceButtons(u *ui.UI, row ui.Box) {
	count := len(e.score.Voices)
	row.Right(2)
	if u.Flat(row.Last(ui.Small), ui.Action{Name: "Delete the voice", Icon: "trash", Off: count == 1}) && e.try(u, e.score.DeleteVoice(e.voice)) {
		e.muted = 0
		e.chooseVoice(max(0, e.voice-1))
	}
	if u.Flat(row.Last(ui.Small), ui.Action{Name: "New voice", Hint: "each plays one note at a time", Icon: "plus", Off: count == audio.VoiceCount}) {
		u.AskName("New voice", "", fmt.Sprint("voice", count+1), func(name string) error {
			err := e.score.AddVoice(strings.TrimSpace(name), "pluck")
			if err == nil {
				e.muted &= 1<<count - 1
				e.chooseVoice(count)
			}
			return err
		})
	}
	u.Text(row.Pad(2, 0), "Voices", ui.Muted)
	for i, keys := range [...]string{"PageUp", "PageDown"} {
		if u.Key(keys) {
			e.chooseVoice(max(0, min(e.voice+2*i-1, count-1)))
		}
	}
}

// voiceHeaders has the voices' names, beside their lanes.
func (e *Editor) voiceHeaders(u *ui.UI, column ui.Box) {
	column.Right(2)
	for i := range e.score.Voices {
		b, muted := column.Top(e.order.laneHeight), e.muted>>i&1 != 0
		a := ui.Action{Name: "Mute " + e.voiceName(i), Hint: "only here in the studio; with Shift, all the others", Icon: "sound"}
		if muted {
			a = ui.Action{Name: "Hear " + e.voiceName(i), Icon: "mute"}
		}
		if u.Flat(b.Right(ui.Small), a) {
			switch alone := ^uint8(1 << i); {
			case !u.Shift():
				e.muted ^= 1 << i
			case e.muted == alone:
				e.muted = 0
			default:
				e.muted = alone
			}
			at, _ := e.deck.Position()
			e.carryOnFrom(u, at)
		}
		u.Fill(b.Left(3).Pad(0, 1), voiceColor(i))
		g := u.Item(b, ui.Action{Name: "Voice " + e.voiceName(i), Hint: "double-click to rename it", Text: e.voiceName(i), On: i == e.voice, Off: muted})
		if g.Began {
			e.chooseVoice(i)
		}
		if g.Ended && g.Double {
			u.AskName("Rename the voice", "", e.score.Voices[i].Name, func(name string) error { return e.score.RenameVoice(i, strings.TrimSpace(name)) })
		}
	}
}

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
