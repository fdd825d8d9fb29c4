package mml

import (
	"slices"
	"strings"
	"sync"

	"vole/audio"
)

const (
	defaultInstrument = "square"
	firstDrum         = "kick" // of the built-in instruments, which end with the drums
)

// builtInSource defines the instruments that every text can use. The drums are tuned for o4 c.
const builtInSource = `
@lead    = pulse decay=400 sustain=70 release=60 vibrato=18 vibratodelay=180 lowpass=7000 glide=70
@brass   = saw attack=25 decay=300 sustain=75 release=70 detune=7 lowpass=2600 sweep=-16 sweeptime=110 level=115
@flute   = triangle attack=35 decay=200 sustain=80 release=90 noise=3 vibrato=14 vibratodelay=220 lowpass=5000
@pluck   = pulse decay=450 release=90 lowpass=1300 sweep=30 sweeptime=160 resonance=20
@bell    = sine decay=1400 release=500 detune=1902
@organ   = wave(8 13 15 14 12 12 11 8 7 7 4 3 3 1 0 2) attack=8 release=40 vibrato=6 lowpass=4500 level=90
@strings = saw attack=140 release=260 detune=11 vibrato=8 vibratorate=5 lowpass=3000 level=85
@pad     = square attack=320 release=500 pwm=22 detune=9 lowpass=1500 level=65
@bass    = saw decay=350 sustain=65 release=25 lowpass=520 sweep=22 sweeptime=130 resonance=30 level=125
@kick    = sine tune=-2800 bend=30 bendtime=70 decay=260 release=120 level=150
@snare   = triangle tune=-600 bend=9 bendtime=40 noise=68 decay=190 release=120 highpass=140 level=130
@clap    = noise tune=3600 decay=160 release=110 bandpass=1400 resonance=40 level=150
@tom     = triangle tune=-1200 bend=8 bendtime=150 noise=5 decay=300 release=180
@hat     = noise tune=3600 decay=55 release=40 highpass=7000 level=60
@openhat = hat decay=320 release=160
@crash   = noise tune=3600 decay=1500 release=1100 highpass=4200 level=70
`

// BuiltIn returns the instruments that need no definition: the plain waves, then tuned instruments, then drums.
func BuiltIn() []Instrument { return slices.Clone(builtIn()) }

var builtIn = sync.OnceValue(func() []Instrument {
	plain := []Instrument{
		{Name: "square"},
		{Name: "pulse", Instrument: audio.Instrument{Duty: 25}},
		{Name: "triangle", Instrument: audio.Instrument{Wave: audio.Triangle}},
		{Name: "saw", Instrument: audio.Instrument{Wave: audio.Saw}},
		{Name: "sine", Instrument: audio.Instrument{Wave: audio.Sine}},
		{Name: "noise", Instrument: audio.Instrument{Wave: audio.Noise}},
	}
	p := newParser([]byte(builtInSource), plain)
	if err := p.readLines(); err != nil {
		panic("mml: built-in instruments: " + err.Error())
	}
	all := append(plain, p.score.Instruments...)
	for i := range all {
		all[i].Span = Span{}
		all[i].Drum = all[i].Name == firstDrum || i > 0 && all[i-1].Drum
	}
	return all
})

// lookUp finds an instrument that the text has defined so far, or else a built-in one.
func (p *parser) lookUp(name string, at int) (Instrument, error) {
	if index, ok := p.defined[name]; ok {
		return p.score.Instruments[index], nil
	}
	var names []string
	for _, in := range p.builtIn {
		if in.Name == name {
			return in, nil
		}
		names = append(names, in.Name)
	}
	return Instrument{}, errorAt(p.score.source, at, "there is no instrument %.40q (a space must follow its name); the built-in ones are %s", name, strings.Join(names, ", "))
}

// findInstrument returns an instrument's index in the score, where a built-in one is entered on first use.
func (p *parser) findInstrument(name string, at int) (int, error) {
	if _, ok := p.defined[name]; !ok {
		in, err := p.lookUp(name, at)
		if err != nil {
			return 0, err
		}
		p.defined[name] = len(p.score.Instruments)
		p.score.Instruments = append(p.score.Instruments, in)
	}
	return p.defined[name], nil
}

// readInstrument reads a definition from after its equals sign.
func (p *parser) readInstrument(s *scanner, name string, start int) {
	if _, ok := p.defined[name]; ok {
		s.fail(start, "the instrument @%s is defined twice", name)
		return
	}
	var in Instrument
	s.take("@")
	baseAt := s.at
	base := s.name()
	s.skipSpace()
	switch {
	case base == "" || s.peek() == '=':
		s.fail(baseAt, "an instrument starts from a wave or another instrument, as in @%s = saw attack=20", name)
	case base == "sample":
		in.Wave, in.sampleAt = audio.Sampled, s.at
		file, _, closed := strings.Cut(string(s.source[min(s.at+1, s.end):s.end]), `"`)
		if s.peek() != '"' || !closed {
			s.fail(s.at, `sample needs a file's name in quotes, as in sample "kick.wav"`)
			return
		}
		in.Sample, s.at = file, s.at+len(file)+2
	case base == "wave":
		in.Wave = audio.Wavetable
		for _, step := range s.numbers("wave", 2, audio.MaxWavetableSteps, -32768, 32767) {
			in.Steps = append(in.Steps, int16(step))
		}
	default:
		in, s.err = p.lookUp(base, baseAt)
	}
	in.apply(readChanges(s))
	if !s.done() {
		s.fail(s.at, "this } has no { before it")
	}
	in.Drum = in.Drum || slices.ContainsFunc(p.builtIn, func(other Instrument) bool { return other.Drum && other.Name == name })
	in.Name, in.Base, in.Span = name, base, Span{start, s.end}
	p.defined[name] = len(p.score.Instruments)
	p.score.Instruments = append(p.score.Instruments, in)
}

// An alteration identifies an instrument made by braces, so that equal ones are entered once.
type alteration struct {
	name     string
	settings audio.Instrument
}

// alter returns the index of an instrument with the changes of c.
func (f *performer) alter(index int, c *command) (int, error) {
	if err := f.spend(c, len(f.braces[c.value])); err != nil {
		return 0, err
	}
	in := f.score.Instruments[index]
	in.apply(f.braces[c.value])
	in.Span, in.Altered = Span{}, true
	key := alteration{in.Name, in.Instrument}
	if _, ok := f.altered[key]; !ok {
		if len(f.altered) == audio.MaxInstruments {
			return 0, f.fail(c, "the song has more than the %d instruments that the chip holds", audio.MaxInstruments)
		}
		f.altered[key] = len(f.score.Instruments)
		f.score.Instruments = append(f.score.Instruments, in)
	}
	return f.altered[key], nil
}

// A change is one setting, as written.
type change struct {
	setting  *Setting
	value    int
	arpeggio []int // if setting is nil
}

// readChanges reads settings up to a closing brace or the end of the line.
func readChanges(s *scanner) []change {
	var changes []change
	for s.skipSpace(); !s.done() && s.peek() != '}'; s.symbol(",") {
		at := s.at
		name := s.name()
		index := slices.IndexFunc(settings, func(setting Setting) bool { return setting.Name == name })
		switch {
		case name == "":
			s.fail(at, "%q is not a setting; they are written as attack=20, in whole numbers", s.peek())
		case index < 0 && name != "arpeggio":
			s.fail(at, "there is no setting %.40q; the settings are %s", name, settingNames())
		case !s.symbol("="):
			s.fail(s.at, "%s needs an equals sign and a value", name)
		case index < 0:
			changes = append(changes, change{arpeggio: s.numbers(name, 0, len(audio.Instrument{}.Arpeggio), -48, 48)})
		default:
			setting := &settings[index]
			changes = append(changes, change{setting: setting, value: s.number(name, setting.Min, setting.Max)})
		}
	}
	return changes
}

func (in *Instrument) apply(changes []change) {
	for _, c := range changes {
		if c.setting != nil {
			c.setting.Set(&in.Instrument, c.value)
			continue
		}
		clear(in.Arpeggio[:])
		in.ArpeggioLength = int16(len(c.arpeggio))
		for i, semitones := range c.arpeggio {
			in.Arpeggio[i] = int8(semitones)
		}
	}
}
