package score

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"sync"

	"vole/audio"
	"vole/audio/mml"
)

var builtIn = sync.OnceValue(mml.BuiltIn)

// Choices returns the instruments that the score can play: its own, then the built-in ones.
func (t text) Choices() []mml.Instrument {
	own := t.own()
	for _, in := range builtIn() {
		if !slices.ContainsFunc(own, func(other mml.Instrument) bool { return other.Name == in.Name }) {
			own = append(own, in)
		}
	}
	return own
}

// Instrument returns the instrument with a name, or else the plain square wave.
func (t text) Instrument(name string) mml.Instrument {
	for _, list := range [...][]mml.Instrument{t.Instruments, builtIn()} {
		for _, in := range list {
			if in.Name == name && !in.Altered {
				return in
			}
		}
	}
	return builtIn()[0]
}

// HasInstrument reports whether the score can play an instrument.
func (t text) HasInstrument(name string) bool { return t.Instrument(name).Name == name }

// instrumentText returns the commands that choose one of the score's instruments.
func (t text) instrumentText(in mml.Instrument) string {
	if in.Altered {
		if changes := differences(t.Instrument(in.Name).Instrument, in.Instrument); len(changes) > 0 {
			return "@" + in.Name + " {" + strings.Join(changes, " ") + "}"
		}
	}
	return "@" + in.Name
}

// differences returns the settings that make one instrument into another.
func differences(from, to audio.Instrument) []string {
	var changes []string
	for _, setting := range mml.Settings() {
		if value := setting.Get(to); value != setting.Get(from) {
			changes = append(changes, fmt.Sprintf("%s=%d", setting.Name, value))
		}
	}
	if !slices.Equal(from.Arpeggio[:from.ArpeggioLength], to.Arpeggio[:to.ArpeggioLength]) {
		changes = append(changes, "arpeggio=("+strings.Trim(fmt.Sprint(to.Arpeggio[:to.ArpeggioLength]), "[]")+")")
	}
	return changes
}

// SetInstrument changes the definition of the instrument with in's name. A built-in one, or a new name, gains one.
func (s *Score) SetInstrument(in mml.Instrument) error { return s.commit(s.withInstrument(in)) }

// CopyInstrument defines an instrument that is like another. The copy of a built-in one starts from it, and so a drum stays a drum.
func (s *Score) CopyInstrument(name, copyName string) error {
	in := s.Instrument(name)
	if in.Span == (mml.Span{}) {
		return s.commit(s.edit(s.instrumentLine("@" + copyName + " = " + name)))
	}
	_, settings, _ := strings.Cut(s.at(in.Span), "=")
	line := "@" + copyName + " =" + settings
	if in.Base == name { // it redefines a built-in one, and only above it does that name still mean the built-in one
		return s.commit(s.edit(insert(s.line(in.Span.Start).Start, line+s.newline())))
	}
	return s.commit(s.edit(s.lineAfter(in.Span.Start, line)))
}

// borrow defines the instruments of another text that some notes play and this one lacks.
func (s *Score) borrow(from text, notes []Note) error {
	for _, n := range notes {
		if s.HasInstrument(n.InstrumentName()) {
			continue
		}
		// The definition comes as it is written, unless it starts from an instrument that is different here.
		in := from.Instrument(n.InstrumentName())
		t, err := s.edit(s.instrumentLine(from.at(in.Span)))
		if err != nil || t.Instrument(in.Name).Definition() != in.Definition() {
			t, err = s.edit(s.instrumentLine(in.Definition()))
		}
		if err := s.commit(t, err); err != nil {
			return err
		}
	}
	return nil
}

// instrumentLine returns the splice that adds a definition below the others.
func (t text) instrumentLine(line string) splice {
	if own := t.own(); len(own) > 0 {
		return t.lineAfter(own[len(own)-1].Span.Start, line)
	}
	return t.headingLine(line)
}

func (t text) withInstrument(in mml.Instrument) (text, error) {
	old := t.Instrument(in.Name)
	if old.Name == in.Name && old.Definition() == in.Definition() {
		return t, nil
	}
	// The definition keeps its base and its layout if that can be done, by changing only the settings that differ.
	var place splice
	line := "@" + in.Name + " = " + old.Name
	wrap := func(line string) splice { place.with = line; return place }
	if old.Span != (mml.Span{}) {
		place.Span = t.trimmed(old.Span)
		line = t.at(place.Span)
	} else {
		wrap = t.instrumentLine
	}
	if in.Wave == audio.Wavetable && !slices.Equal(old.Steps, in.Steps) {
		line = wavePattern.ReplaceAllString(line, "${1}wave("+strings.Trim(fmt.Sprint(in.Steps), "[]")+")")
	}
	for _, change := range differences(old.Instrument, in.Instrument) {
		name, _, _ := strings.Cut(change, "=")
		pattern := regexp.MustCompile(`(?i)([\s,)"])` + name + `\s*=\s*(\([^)]*\)|[-+]?\d+)`)
		if pattern.MatchString(line) {
			line = pattern.ReplaceAllString(line, "${1}"+change)
		} else {
			line += " " + change
		}
	}
	if edited, err := t.edit(wrap(line)); err == nil && edited.Instrument(in.Name).Definition() == in.Definition() {
		return edited, nil
	}
	return t.edit(wrap(in.Definition()))
}

// wavePattern finds the steps in a wavetable's definition.
var wavePattern = regexp.MustCompile(`(?i)(=\s*)wave\s*\([^)]*\)`)

// own returns the instruments that the text defines.
func (t text) own() []mml.Instrument {
	return slices.DeleteFunc(slices.Clone(t.Instruments), func(in mml.Instrument) bool { return in.Span == mml.Span{} })
}

// SetVoiceInstrument has a voice play all its notes on one instrument.
func (s *Score) SetVoiceInstrument(voice int, name string) error {
	notes := s.Notes(voice)
	if len(notes) == 0 {
		return s.commit(s.edit(s.setUpWith(voice, "@"+name)))
	}
	for i := range notes {
		if notes[i].InstrumentName() != name {
			notes[i].Instrument = "@" + name
		}
	}
	return s.SetNotes(voice, notes)
}

// Replace gives the score a whole new text, below the comments that the old one had.
func (s *Score) Replace(source string) error {
	var comments string
	if strings.HasPrefix(s.source, byteOrderMark) {
		comments = byteOrderMark
	}
	for line := range strings.Lines(strings.TrimPrefix(s.source, byteOrderMark)) {
		for _, found := range commentPattern.FindAllString(line, -1) {
			if found[0] != '"' {
				comments += strings.TrimSpace(found) + s.newline()
			}
		}
	}
	return s.commit(parse(comments + strings.ReplaceAll(source, "\n", s.newline())))
}

// commentPattern finds a comment, or a quoted name to pass over.
var commentPattern = regexp.MustCompile(`"[^"]*"|(?:;|//|(?:^|\s)#)[^\r\n]*`)

// Transposed returns the notes higher by some semitones.
func Transposed(notes []Note, semitones int) []Note {
	notes = slices.Clone(notes)
	for i := range notes {
		notes[i].Key += semitones
	}
	return notes
}

// Mutated returns an instrument that sounds somewhat like in.
func Mutated(in mml.Instrument, random *rand.Rand) mml.Instrument {
	// A setting that is off stays off, except for these. Each is sometimes turned on, at up to this value.
	starts := map[string]int{"slide": 40, "vibrato": 80, "bend": 12, "detune": 20}
	for _, setting := range mml.Settings() {
		switch value := setting.Get(in.Instrument); {
		case setting.Name == "level" || setting.Name == "sustain":
		case setting.Name == "tune":
			setting.Set(&in.Instrument, value+100*(random.IntN(5)-2))
		case value != setting.Default || setting.Name == "duty" && in.Wave == audio.Pulse:
			setting.Set(&in.Instrument, value+int(float64(value)*(random.Float64()-0.5)*0.6))
		case starts[setting.Name] > 0 && random.IntN(8) == 0:
			setting.Set(&in.Instrument, random.IntN(2*starts[setting.Name])-starts[setting.Name])
		}
	}
	return in
}
