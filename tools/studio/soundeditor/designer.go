package soundeditor

import (
	"errors"
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"
	"time"

	"vole/audio"
	"vole/audio/mml"
	"vole/gfx"
	"vole/tools/studio/library"
	"vole/tools/studio/score"
	"vole/tools/studio/ui"
)

// replayTime is the least time between two playings of an effect whose slider is being dragged.
const replayTime = 180 * time.Millisecond

type designer struct {
	played   time.Duration
	seed     int
	waveform ui.Waveform
	drawnFor string // the text whose waveform that is
	stroke   stroke
	handle   int // of the envelope, that is being dragged
}

// instrument returns the one that is being designed.
func (e *Editor) instrument() mml.Instrument { return e.score.Instrument(e.style.InstrumentName()) }

func setting(name string) mml.Setting {
	settings := mml.Settings()
	return settings[slices.IndexFunc(settings, func(s mml.Setting) bool { return s.Name == name })]
}

func named(name string) func(mml.Instrument) bool {
	return func(in mml.Instrument) bool { return in.Name == name }
}

// A group is some sliders under a heading.
type group struct {
	title   string
	sliders []slider
}

// A slider is a setting, and the part of its range that is worth dragging through.
type slider struct {
	setting, label string
	most           int // 0 for all of it
}

func groups() [][]group {
	return [][]group{{
		{"Loudness", []slider{{"level", "Level", 200}, {"attack", "Attack", 2000}, {"decay", "Decay", 3000}, {"sustain", "Sustain", 0}, {"release", "Release", 3000}, {"echo", "Echo", 0}}},
		{"Tone", []slider{{"duty", "Duty", 0}, {"pwm", "Duty swing", 0}, {"detune", "Detune", 0}, {"noise", "Noise", 0}}},
	}, {
		{"Pitch", []slider{{"tune", "Tune", 4800}, {"slide", "Slide", 600}, {"bend", "Bend", 48}, {"bendtime", "Bend time", 1000}, {"glide", "Glide", 1000}}},
		{"Wobble", []slider{{"vibrato", "Vibrato", 1200}, {"vibratorate", "Rate", 60}, {"vibratodelay", "Delay", 1000}, {"arpeggiotime", "Arp. step", 500}}},
	}, {
		{"Filter", []slider{{"lowpass", "Low pass", 0}, {"highpass", "High pass", 0}, {"bandpass", "Band pass", 0}, {"resonance", "Resonance", 0}, {"sweep", "Sweep", 0}, {"sweeptime", "Sweep time", 2000}}},
	}}
}

func (e *Editor) design(u *ui.UI, row, b ui.Box) {
	in := e.instrument()
	for wave, name := range [...]string{audio.Pulse: "pulse", audio.Triangle: "triangle", audio.Saw: "saw", audio.Sine: "sine", audio.Noise: "noise"} {
		if u.Tool(&row, ui.Action{Name: "Wave " + name, Icon: name, On: in.Wave == audio.Wave(wave)}) {
			in.Wave = audio.Wave(wave)
			e.try(u, e.score.SetInstrument(in))
		}
	}
	if u.Tool(&row, ui.Action{Name: "Drawn wave", Hint: "starts from the wave as it is", Icon: "pencil", On: in.Wave == audio.Wavetable, Off: in.Wave == audio.Sampled}) {
		e.setSteps(u, stepsOf(in))
	}
	u.Divider(&row)
	a := ui.Action{Name: "Mutate", Hint: "changes every setting a little; undo if you liked it better before", Keys: "M", Icon: "dice", Text: "Mutate"}
	if u.Button(row.Next(u.Wide(a)), a) {
		e.try(u, e.score.SetInstrument(score.Mutated(in, e.random)))
	}
	u.TextRight(row.Pad(ui.Gap, 0), "@"+in.Name, ui.Muted)

	b.Bottom(ui.Gap)
	if side := b.Right(112).Pad(2, 0); IsEffect(e.score) {
		e.presets(u, side)
	} else {
		e.instruments(u, side)
	}
	b.Right(2)
	const slidersHeight = 10*16 + 2*18
	sliders := b.Bottom(slidersHeight)
	e.pictures(u, b)
	columns := groups()
	width := (sliders.Dx() - 2*(len(columns)-1)*ui.Gap) / len(columns)
	for i, groups := range columns {
		column := sliders.Left(width)
		sliders.Left(2 * ui.Gap)
		for _, g := range groups {
			u.Heading(&column, g.title)
			for _, s := range g.sliders {
				e.slider(u, column.Line(15), s)
			}
		}
		if i == 1 {
			e.arpeggio(u, column.Line(15))
		} else if i == 2 && IsEffect(e.score) {
			e.effectNotes(u, column)
		}
	}
}

// pictures lays out the wave, the envelope and the sound that comes of them: in a row, or with room the last below the others.
func (e *Editor) pictures(u *ui.UI, b ui.Box) {
	var result ui.Box
	if b.Dy() > 240 {
		result = b.Bottom(b.Dy() * 2 / 5)
	} else {
		result = b.Right((b.Dx() - 4*ui.Gap) / 3)
		b.Right(2 * ui.Gap)
	}
	e.wave(u, b.Left(b.Dx()/2-ui.Gap))
	b.Left(2 * ui.Gap)
	e.envelope(u, b)
	u.Heading(&result, "Result")
	e.waveform(u, result)
}

func (e *Editor) slider(u *ui.UI, b ui.Box, s slider) {
	setting, in := setting(s.setting), e.instrument()
	r := ui.Range{Low: setting.Min, High: setting.Max, Default: setting.Default, Fine: setting.Max > 400 && s.setting != "tune"}
	r.Unit = strings.Replace(setting.Unit, "semitones", "st", 1)
	if s.most != 0 {
		r.Low, r.High = max(r.Low, -s.most), s.most
	}
	value := setting.Get(in.Instrument)
	a := ui.Action{Name: s.label, Text: s.label, Hint: setting.Help + " (" + setting.Unit + "); a right click resets it"}
	a.Off = (s.setting == "duty" || s.setting == "pwm") && in.Wave != audio.Pulse
	if u.Slider(b, a, &value, r, ui.AccentDark) {
		e.library.History.Rollback()
		setting.Set(&in.Instrument, value)
		e.try(u, e.score.SetInstrument(in))
	}
}

func (e *Editor) arpeggio(u *ui.UI, b ui.Box) {
	in := e.instrument()
	steps := strings.Trim(fmt.Sprint(in.Arpeggio[:in.ArpeggioLength]), "[]")
	a := ui.Action{Name: "Arpeggio", Hint: "semitones that are added to the note in turn", Text: "Arpeggio " + steps}
	if steps == "" {
		a.Text = "No arpeggio"
	}
	if !u.Button(b, a) {
		return
	}
	u.AskLine("Arpeggio", "0 4 7 is a major chord, and 0 12 an octave.", &ui.Field{Label: "Semitones", Value: steps}, func(text string) error {
		in.Arpeggio, in.ArpeggioLength = [8]int8{}, 0
		for word := range strings.FieldsSeq(strings.ReplaceAll(text, ",", " ")) {
			step, err := strconv.Atoi(word)
			if err != nil || step*step > 48*48 || int(in.ArpeggioLength) == len(in.Arpeggio) {
				return errors.New("give up to 8 numbers from -48 to 48")
			}
			in.Arpeggio[in.ArpeggioLength] = int8(step)
			in.ArpeggioLength++
		}
		return e.score.SetInstrument(in)
	})
}

// effectNotes has the sliders that act on an effect's notes: all of them move together.
func (e *Editor) effectNotes(u *ui.UI, b ui.Box) {
	notes := e.score.Notes(0)
	if len(notes) == 0 {
		return
	}
	u.Heading(&b, "Notes")
	key := notes[0].Key
	if u.Slider(b.Line(15), ui.Action{Name: "Note", Text: keyName(key), Hint: "the first note; the others follow"}, &key, ui.Range{Low: 24, High: 108, Default: 60}, ui.AccentDark) {
		e.library.History.Rollback()
		notes = e.score.Notes(0)
		e.try(u, e.score.SetNotes(0, score.Transposed(notes, key-notes[0].Key)))
	}
	// The length is set through the tempo, which keeps the notes in proportion.
	atOneTempo := int(uint64(e.score.Length) * 60_000 * uint64(audio.BPM) / audio.Beat)
	length := (atOneTempo + int(e.score.Tempo())/2) / int(e.score.Tempo())
	r := ui.Range{Low: atOneTempo/int(audio.MaxTempo) + 1, High: min(3000, atOneTempo/int(audio.MinTempo)), Default: 250, Fine: true, Unit: "ms"}
	if r.Low < r.High && u.Slider(b.Line(15), ui.Action{Name: "Length", Text: "Length", Hint: "of the notes, without their release (ms)"}, &length, r, ui.AccentDark) {
		e.library.History.Rollback()
		e.try(u, e.score.SetTempo(0, audio.Tempo(atOneTempo/length)))
	}
}

func (e *Editor) presets(u *ui.UI, b ui.Box) {
	u.Heading(&b, "Presets")
	for i, preset := range library.Presets() {
		a := ui.Action{Name: preset.Name, Text: preset.Name, Keys: fmt.Sprint(i + 1), Hint: "a new one each time"}
		if u.Button(b.Line(ui.Row), a) {
			e.designer.seed++
			e.try(u, e.score.Replace(mml.ReadyMade(preset.Sound.Vary(e.designer.seed))))
		}
	}
}

func (e *Editor) waveform(u *ui.UI, b ui.Box) {
	d := &e.designer
	if u.Clicked(b, ui.Action{Name: "Waveform", Hint: "click to listen"}) {
		if IsEffect(e.score) {
			e.play(u, 0)
		} else {
			e.audition(u, e.roll.lastKey, e.style)
		}
	}
	if !u.Drawing {
		return
	}
	source := e.score.Source()
	if !IsEffect(e.score) {
		source = e.noteText(e.roll.lastKey, e.style)
	}
	if source != d.drawnFor {
		var levels []int16
		parsed, err := mml.Parse([]byte(source))
		if err == nil {
			levels, err = e.deck.Waveform(parsed)
		}
		e.try(u, err)
		d.drawnFor, d.waveform = source, ui.NewWaveform(levels)
	}
	u.Waveform(b, &d.waveform, gfx.Amber)
	u.TextRight(b.Pad(ui.Gap, 2).Foot(gfx.LineHeight), fmt.Sprint(d.waveform.Len()*1000/audio.Rate, " ms"), ui.Muted)
	if at, playing := e.deck.Position(); playing && IsEffect(e.score) {
		x := b.Min.X + int(uint64(at)*uint64(b.Dx()-1)/uint64(e.score.Length))
		u.Segment(image.Pt(x, b.Min.Y), image.Pt(x, b.Max.Y-1), ui.Bright)
	}
}
