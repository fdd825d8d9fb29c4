package mml

import (
	"slices"
	"strings"

	"vole/audio"
)

// A Setting is one number that an instrument's definition can give. The list
// arpeggio=(0 4 7) is the only setting that is not a Setting.
type Setting struct {
	Name     string
	Min, Max int
	Default  int // what an instrument that doesn't give it has
	Unit     string
	Help     string

	field  func(*audio.Instrument) *int16
	filter audio.Filter // that setting a cutoff chooses
}

// Settings returns them all, in the order of the reference.
func Settings() []Setting { return slices.Clone(settings) }

// Get returns the setting's value in an instrument.
func (s Setting) Get(in audio.Instrument) int {
	value := int(*s.field(&in))
	if value == 0 || s.filter != audio.NoFilter && s.filter != in.Filter {
		return s.Default
	}
	return value
}

// Set changes the setting in an instrument, keeping it within range. A filter's cutoff of 0 turns that filter off.
func (s Setting) Set(in *audio.Instrument, value int) {
	value = max(s.Min, min(value, s.Max))
	switch {
	case s.filter == audio.NoFilter:
	case value != 0:
		in.Filter = s.filter
	case in.Filter == s.filter:
		in.Filter = audio.NoFilter
	default:
		return
	}
	*s.field(in) = int16(value)
}

func settingNames() string {
	names := []string{"arpeggio"}
	for _, setting := range settings {
		names = append(names, setting.Name)
	}
	slices.Sort(names)
	return strings.Join(names, ", ")
}

type instrument = audio.Instrument

func cutoff(in *instrument) *int16 { return &in.Cutoff }

var settings = []Setting{
	{"level", 1, 400, 100, "%", "loudness, on top of v; the two together stop at full volume",
		func(in *instrument) *int16 { return &in.Level }, 0},
	{"tune", -9600, 9600, 0, "cents", "added to every note",
		func(in *instrument) *int16 { return (*int16)(&in.Tune) }, 0},
	{"duty", 1, 99, 50, "%", "width of a pulse wave",
		func(in *instrument) *int16 { return &in.Duty }, 0},
	{"pwm", 0, 49, 0, "%", "how far the duty swings each way, about once a second",
		func(in *instrument) *int16 { return &in.PWM }, 0},
	{"detune", -2400, 2400, 0, "cents", "adds a second oscillator this far from the first",
		func(in *instrument) *int16 { return &in.Detune }, 0},
	{"noise", 0, 100, 0, "%", "white noise mixed into the wave",
		func(in *instrument) *int16 { return &in.Noise }, 0},
	{"attack", 0, 30000, 0, "ms", "time to rise to full level",
		func(in *instrument) *int16 { return &in.Attack }, 0},
	{"decay", 0, 30000, 0, "ms", "time to fall from there to the sustain level",
		func(in *instrument) *int16 { return &in.Decay }, 0},
	{"sustain", 0, 100, 0, "%", "level held after the decay; with neither, a note holds its full level",
		func(in *instrument) *int16 { return &in.Sustain }, 0},
	{"release", 0, 30000, 0, "ms", "time to fall silent once the note ends",
		func(in *instrument) *int16 { return &in.Release }, 0},
	{"slide", -2000, 2000, 0, "semitones/s", "steady rise or fall of pitch",
		func(in *instrument) *int16 { return &in.Slide }, 0},
	{"bend", -96, 96, 0, "semitones", "the note starts this far off, and settles",
		func(in *instrument) *int16 { return &in.Bend }, 0},
	{"bendtime", 1, 30000, 60, "ms", "time that the bend takes to settle",
		func(in *instrument) *int16 { return &in.BendTime }, 0},
	{"glide", 0, 30000, 0, "ms", "time that a note joined by & takes to reach its pitch",
		func(in *instrument) *int16 { return &in.Glide }, 0},
	{"vibrato", 0, 2400, 0, "cents", "depth of the vibrato",
		func(in *instrument) *int16 { return &in.Vibrato }, 0},
	{"vibratorate", 1, 100, 6, "Hz", "speed of the vibrato",
		func(in *instrument) *int16 { return &in.VibratoRate }, 0},
	{"vibratodelay", 0, 30000, 0, "ms", "wait before the vibrato starts",
		func(in *instrument) *int16 { return &in.VibratoDelay }, 0},
	{"arpeggiotime", 1, 30000, 50, "ms", "time on each step of the arpeggio",
		func(in *instrument) *int16 { return &in.ArpeggioTime }, 0},
	{"lowpass", 0, 20000, 0, "Hz", "filters out what is above this; 0 is off",
		cutoff, audio.LowPass},
	{"highpass", 0, 20000, 0, "Hz", "filters out what is below this; 0 is off",
		cutoff, audio.HighPass},
	{"bandpass", 0, 20000, 0, "Hz", "keeps only what is near this; 0 is off",
		cutoff, audio.BandPass},
	{"resonance", 0, 100, 0, "%", "peak at the filter's cutoff",
		func(in *instrument) *int16 { return &in.Resonance }, 0},
	{"sweep", -96, 96, 0, "semitones", "the cutoff starts this far off, and settles",
		func(in *instrument) *int16 { return &in.Sweep }, 0},
	{"sweeptime", 1, 30000, 200, "ms", "time that the sweep takes to settle",
		func(in *instrument) *int16 { return &in.SweepTime }, 0},
	{"echo", 0, 100, 0, "%", "how much is sent to the echo",
		func(in *instrument) *int16 { return &in.Echo }, 0},
}
