package mml

import (
	"fmt"
	"strconv"
	"strings"

	"vole/audio"
)

// Definition returns the line that defines the instrument. It starts from a
// plain wave, so it depends on no other definition.
func (in Instrument) Definition() string {
	text := "@" + in.Name + " = "
	switch in.Wave {
	case audio.Sampled:
		text += `sample "` + in.Sample + `"`
	case audio.Wavetable:
		text += "wave" + list(in.Steps)
	default:
		text += [...]string{audio.Pulse: "square", audio.Triangle: "triangle", audio.Saw: "saw", audio.Sine: "sine", audio.Noise: "noise"}[in.Wave]
	}
	for _, setting := range settings {
		if value := setting.Get(in.Instrument); value != setting.Default {
			text += fmt.Sprintf(" %s=%d", setting.Name, value)
		}
	}
	if in.ArpeggioLength > 0 {
		text += " arpeggio=" + list(in.Arpeggio[:in.ArpeggioLength])
	}
	return text
}

func list[T int8 | int16](values []T) string {
	return "(" + strings.Trim(fmt.Sprint(values), "[]") + ")"
}

// KeyText spells a MIDI note number: 61 is "c+" in octave 4.
func KeyText(key int) (letter string, octave int) {
	return [...]string{"c", "c+", "d", "d+", "e", "f", "f+", "g", "g+", "a", "a+", "b"}[key%12], key/12 - 1
}

// LengthText spells a length in pulses, such as "4", "8." or "1^16". It reports
// false if the length is not a sum of plain, dotted and triplet notes.
func LengthText(pulses uint32) (string, bool) {
	var parts []string
	for pulses > 0 {
		text, length := firstLength(pulses)
		if length == 0 {
			return "", false
		}
		parts, pulses = append(parts, text), pulses-length
	}
	return strings.Join(parts, "^"), len(parts) > 0
}

// PlainLengthText spells a length as one number with any dots, as the l command needs it. It reports false if it can't.
func PlainLengthText(pulses uint32) (string, bool) {
	for dots := range maxDots + 1 {
		// Each dot brings the length half way to twice the plain one.
		guess := int(uint64(audio.WholeNote) * uint64(2<<dots-1) / max(1, uint64(pulses)<<dots))
		for division := max(1, guess-1); division <= min(guess+1, maxDivision); division++ {
			if new(performer).pulses(&command{division: division, dots: dots}) == pulses {
				return strconv.Itoa(division) + strings.Repeat(".", dots), true
			}
		}
	}
	return "", false
}

// firstLength returns the length that best begins to spell pulses, or 0.
func firstLength(pulses uint32) (string, uint32) {
	const whole, finest = audio.WholeNote, audio.WholeNote / maxDivision
	if pulses <= whole && whole%pulses == 0 && whole/pulses <= maxDivision {
		return strconv.Itoa(int(whole / pulses)), pulses
	}
	for division := uint32(1); division <= maxDivision; division *= 2 {
		plain, triplet := whole/division, whole/division/3
		switch {
		case pulses == plain*3/2 && plain%2 == 0:
			return strconv.Itoa(int(division)) + ".", pulses
		case pulses >= plain && (pulses%finest == 0 || division == 1):
			return strconv.Itoa(int(division)), plain
		case pulses >= triplet && (pulses-triplet)%finest == 0 && 3*division <= maxDivision:
			return strconv.Itoa(int(3 * division)), triplet
		}
	}
	return "", 0
}

// ReadyMade returns a ready-made effect, such as audio.Coin.Vary(7), as a text
// that sounds the same and can be saved and changed. For any other Sound it returns "".
func ReadyMade(s audio.Sound) string {
	song, ok := s.ReadyMade()
	if !ok {
		return ""
	}
	text := Instrument{Name: "effect", Instrument: song.Instruments[0]}.Definition()
	text += fmt.Sprintf("\nt%d @effect v%d", song.Tempo/audio.BPM, maxVolume)
	current := -1
	for _, note := range song.Notes {
		letter, octave := KeyText(int(note.Pitch / audio.Semitone))
		length, _ := LengthText(note.Length)
		if note.Kind == audio.Slurred {
			text += " &"
		}
		if octave != current {
			text, current = text+" o"+strconv.Itoa(octave), octave
		}
		text += " " + letter + length
	}
	return text + "\n"
}
