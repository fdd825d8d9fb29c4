package song

import (
	"sync"

	"vole/audio"
	"vole/audio/mml"
)

// builtIn holds MML's instruments by name.
var builtIn = sync.OnceValue(func() map[string]audio.Instrument {
	all := map[string]audio.Instrument{}
	for _, in := range mml.BuiltIn() {
		all[in.Name] = in.Instrument
	}
	return all
})

// Program returns the instrument that stands in for one of General MIDI's, which are counted from 0 in families of eight.
func Program(number int) audio.Instrument {
	const mallets, pizzicato, harp, timpani, squareLead, sawLead = 8, 45, 46, 47, 80, 81
	switch {
	case number < mallets: // pianos
		return audio.Instrument{Duty: 35, Decay: 2200, Sustain: 8, Release: 120, Filter: audio.LowPass, Cutoff: 2200, Sweep: 18, SweepTime: 300}
	case number/8 == 2: // organs; MML's own is a wavetable, which each song would have to load
		return audio.Instrument{Wave: audio.Triangle, Detune: 1200, Attack: 8, Release: 40, Vibrato: 6, Level: 80}
	case number/8 == 3 || number == harp: // guitars ring for longer than @pluck
		guitar := builtIn()["pluck"]
		guitar.Decay = 1800
		return guitar
	case number == pizzicato:
		return builtIn()["pluck"]
	case number == timpani:
		return audio.Instrument{Wave: audio.Triangle, Bend: 3, Noise: 6, Decay: 900, Release: 400}
	case number == squareLead:
		return builtIn()["square"]
	case number == sawLead:
		return builtIn()["saw"]
	}
	return builtIn()[[16]string{
		1: "bell", 4: "bass", "strings", "strings", "brass", "lead", "flute", "lead", "pad", "pad", "pluck", "tom", "clap",
	}[number/8&15]]
}

// Drum returns the instrument and the key that stand in for a key of General MIDI's drum kit.
func Drum(key int) (audio.Instrument, float64) {
	name, tuned := "hat", 60
	switch key {
	case 35, 36:
		name = "kick"
	case 38, 40:
		name = "snare"
	case 37, 39:
		name = "clap"
	case 41, 43, 45, 47, 48, 50:
		name, tuned = "tom", 60+3*(key-45)/2
	case 46, 51, 53, 59:
		name = "openhat"
	case 49, 52, 55, 57:
		name = "crash"
	case 60, 61, 62, 63, 64, 65, 66: // bongos, congas and timbales
		name, tuned = "tom", 136-key
	case 56, 67, 68, 75, 76, 77, 80, 81: // bells and blocks
		name, tuned = "pluck", key+12
	}
	return builtIn()[name], float64(tuned)
}
