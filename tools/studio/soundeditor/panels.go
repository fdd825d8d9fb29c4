package soundeditor

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"vole/audio"
	"vole/audio/mml"
	"vole/tools/studio/score"
	"vole/tools/studio/ui"
)

// compose lays out the piano roll with what goes around it.
func (e *Editor) compose(u *ui.UI, row, b ui.Box) {
	r := &e.roll
	u.Stepper(row.Last(54), ui.Action{Name: "Zoom", Hint: "Ctrl+wheel does it too", Keys: "- + =", Text: fmt.Sprint("×", r.zoom+1)}, &r.zoom, 0, len(beatWidths())-1)
	tempo := int(e.score.Tempo() / audio.BPM)
	if u.Stepper(row.Next(70), ui.Action{Name: "Tempo", Hint: "beats a minute", Text: "%d bpm"}, &tempo, int(audio.MinTempo/audio.BPM), int(audio.MaxTempo/audio.BPM)) {
		e.try(u, e.score.SetTempo(audio.Tempo(tempo)*audio.BPM))
	}
	bars := int((e.score.Length + score.Bar - 1) / score.Bar)
	length := ui.Action{Name: "Length", Hint: "in bars of four beats; a note past the end adds bars too", Text: "%d bars"}
	if bars == 1 {
		length.Text = "1 bar"
	}
	if u.Stepper(row.Next(68), length, &bars, 1, 4000) {
		e.try(u, e.score.SetLength(uint32(bars)*score.Bar))
	}
	a := ui.Action{Name: "Grid", Hint: "the notes that the pointer snaps to", Keys: "[ ]", Text: fmt.Sprint("1/", divisions()[r.grid])}
	if u.Stepper(row.Next(54), a, &r.grid, 0, len(divisions())-1) {
		r.length = r.step()
	}
	u.Divider(&row)
	e.clipboard(u, &row)

	side := b.Right(116).Pad(ui.Gap, 0)
	side.Bottom(ui.Gap)
	e.voices(u, side.Top(18+min(len(e.score.Voices)+1, audio.VoiceCount)*ui.ListRow))
	e.styleSliders(u, side.Bottom(3*14+ui.Gap))
	e.instruments(u, side)
	b.Left(2)
	b.Bottom(2)
	e.pianoRoll(u, b)
}

func (e *Editor) voiceName(i int) string {
	return cmp.Or(e.score.Voices[i].Name, fmt.Sprint("voice ", i+1))
}

func (e *Editor) chooseVoice(i int) {
	e.voice, e.style, e.roll.selected, e.roll.centred = i, e.score.StyleOf(i), nil, false
}

func (e *Editor) voices(u *ui.UI, b ui.Box) {
	row := u.Heading(&b, "Voices")
	count := len(e.score.Voices)
	if u.Flat(row.Last(ui.Small), ui.Action{Name: "Delete the voice", Icon: "trash", Off: count == 1}) && e.try(u, e.score.DeleteVoice(e.voice)) {
		e.muted = 0
		e.chooseVoice(max(0, e.voice-1))
	}
	if u.Flat(row.Last(ui.Small), ui.Action{Name: "New voice", Hint: "each plays one note at a time", Icon: "plus", Off: count == audio.VoiceCount}) {
		u.AskName("New voice", "", fmt.Sprint("voice", count+1), func(name string) error {
			err := e.score.AddVoice(name, "pluck")
			e.chooseVoice(len(e.score.Voices) - 1)
			return err
		})
	}
	for i, keys := range [...]string{"PageUp", "PageDown"} {
		if u.Key(keys) {
			e.chooseVoice(max(0, min(e.voice+2*i-1, count-1)))
		}
	}
	u.List(b, &e.voiceList, len(e.score.Voices), e.voice, func(i int, b ui.Box) {
		muted := e.muted>>i&1 != 0
		a := ui.Action{Name: "Mute " + e.voiceName(i), Hint: "only here in the studio", Icon: "sound"}
		if muted {
			a = ui.Action{Name: "Hear " + e.voiceName(i), Icon: "mute"}
		}
		if u.Flat(b.Right(ui.Small), a) {
			e.muted ^= 1 << i
			if at, playing := e.deck.Position(); playing {
				e.play(u, at)
			}
		}
		g := u.Item(b, ui.Action{Name: "Voice " + e.voiceName(i), Hint: "double-click to rename it", Text: e.voiceName(i), Icon: " ", On: i == e.voice, Off: muted})
		u.Round(ui.At(b.Min.X+4, b.Min.Y+4, 8, 7), voiceColor(i))
		if g.Began {
			e.chooseVoice(i)
		}
		if g.Ended && g.Double {
			u.AskName("Rename the voice", "", e.score.Voices[i].Name, func(name string) error { return e.score.RenameVoice(i, name) })
		}
	})
}

func (e *Editor) instruments(u *ui.UI, b ui.Box) {
	row := u.Heading(&b, "Instrument")
	name := e.style.InstrumentName()
	if u.Flat(row.Last(ui.Small), ui.Action{Name: "New instrument", Hint: "a copy of this one, to design", Icon: "plus"}) {
		u.AskName("New instrument", "", "my"+name, func(copyName string) error {
			in := e.score.Instrument(name)
			in.Name = strings.ToLower(copyName)
			if slices.ContainsFunc(e.score.Choices(), named(in.Name)) {
				return fmt.Errorf("there is already an instrument called %s", in.Name)
			}
			if probe, err := mml.Parse([]byte("@" + in.Name + " = saw\nc")); err != nil || probe.Instruments[0].Name != in.Name {
				return errors.New("an instrument's name is one word of letters and digits")
			}
			e.style.Instrument, e.designing = "@"+in.Name, true
			return e.score.SetInstrument(in)
		})
	}
	if u.Flat(row.Last(ui.Small), ui.Action{Name: "Use for the whole voice", Hint: "plays all of this voice's notes on this instrument", Icon: "fill"}) {
		e.try(u, e.score.SetVoiceInstrument(e.voice, name))
	}
	choices := e.score.Choices()
	u.List(b, &e.instrumentList, len(choices), slices.IndexFunc(choices, named(name)), func(i int, b ui.Box) {
		in := choices[i]
		icon := [...]string{"pulse", "triangle", "saw", "sine", "noise", "music", "sound"}[in.Wave]
		g := u.Item(b, ui.Action{Name: "@" + in.Name, Hint: "for new notes and selected ones; double-click to design it", Text: in.Name, Icon: icon, On: in.Name == name})
		if g.Began {
			u.Did = "Change the instrument"
			if len(e.score.Notes(e.voice)) == 0 {
				e.try(u, e.score.SetVoiceInstrument(e.voice, in.Name))
			}
			e.restyle(u, func(s *score.Style) { s.Instrument = "@" + in.Name })
			e.audition(u, e.roll.lastKey, e.style)
		}
		if g.Ended && g.Double {
			e.designing = true
		}
	})
}

func (e *Editor) styleSliders(u *ui.UI, b ui.Box) {
	b.Top(ui.Gap)
	for _, s := range [...]struct {
		name, hint string
		field      func(*score.Style) *int
		ui.Range
	}{
		{"Volume", "of new notes and selected ones", func(s *score.Style) *int { return &s.Volume }, ui.Range{High: 15, Default: 12}},
		{"Hold", "the eighths of its length that a note is held for", func(s *score.Style) *int { return &s.Gate }, ui.Range{Low: 1, High: 8, Default: 8}},
		{"Pan", "from left to right", func(s *score.Style) *int { return &s.Pan }, ui.Range{Low: -100, High: 100}},
	} {
		if value := *s.field(&e.style); u.Slider(b.Line(13), ui.Action{Name: s.name, Text: s.name, Hint: s.hint}, &value, s.Range, ui.AccentDark) {
			e.library.History.Rollback()
			e.restyle(u, func(style *score.Style) { *s.field(style) = value })
		}
	}
}

// restyle changes the style of new notes and of the selected ones.
func (e *Editor) restyle(u *ui.UI, change func(*score.Style)) {
	change(&e.style)
	if chosen, rest := e.selection(); len(chosen) > 0 && !e.designing {
		for i := range chosen {
			change(&chosen[i].Style)
		}
		e.put(u, rest, chosen)
	}
}

func (e *Editor) clipboard(u *ui.UI, row *ui.Box) {
	r, board := &e.roll, &e.library.Notes
	chosen, rest := e.selection()
	actions := ui.Clipboard("the selected notes; Shift+drag selects", len(*board) == 0)
	actions[0].Off, actions[1].Off, actions[2].Hint = len(chosen) == 0, len(chosen) == 0, "at the marker in the ruler"
	cut, copied := u.Tool(row, actions[0]), u.Tool(row, actions[1])
	if cut || copied {
		*board = shifted(chosen, -int(chosen[0].At/audio.Beat*audio.Beat), 0)
		u.Say(fmt.Sprintf("Copied %d notes", len(chosen)))
	}
	if cut || len(chosen) > 0 && u.Act("Delete", "Delete Backspace") {
		e.put(u, rest, nil)
	}
	if u.Tool(row, actions[2]) {
		notes := shifted(*board, int(r.cursor), 0)
		for i, n := range notes { // another file's own instruments stay behind
			if !slices.ContainsFunc(e.score.Choices(), named(n.InstrumentName())) {
				notes[i].Instrument = e.style.Instrument
			}
		}
		if e.put(u, e.score.Notes(e.voice), notes) {
			r.cursor = (notes[len(notes)-1].End() + audio.Beat - 1) / audio.Beat * audio.Beat
		}
	}
	slurred := slices.ContainsFunc(chosen, func(n score.Note) bool { return n.Slurred })
	if u.Tool(row, ui.Action{Name: "Slur", Hint: "each selected note glides on from the one that touches it", Keys: "L", Icon: "line", On: slurred, Off: len(chosen) == 0}) {
		for i := range chosen {
			chosen[i].Slurred = !slurred
		}
		e.put(u, rest, chosen)
	}
	if u.Key("Ctrl+A") {
		r.choose(e.score.Notes(e.voice))
	}
	if u.Key("Escape Ctrl+D") {
		r.selected = nil
	}
	if u.Key("Home") {
		r.cursor, r.scroll.X = 0, 0
	}
	dx, dy := u.Arrow("")
	if _, octaves := u.Arrow("Shift+"); octaves != 0 {
		dy = 12 * octaves
	}
	if len(chosen) == 0 {
		r.cursor = uint32(max(0, int(r.cursor)+dx*int(r.step())))
		r.scroll.Y += dy * 2 * keyHeight
	} else if dx != 0 || dy != 0 {
		u.Did = "Move notes"
		if moved := shifted(chosen, dx*int(r.step()), -dy); e.put(u, rest, moved) {
			e.audition(u, moved[0].Key, moved[0].Style)
		}
	}
}
