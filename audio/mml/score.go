package mml

import (
	"fmt"
	"unicode/utf8"

	"vole/audio"
)

// A Span is the bytes of the source from Start up to End.
type Span struct{ Start, End int }

// A Score is a parsed text. Times are in pulses: see [audio.Beat].
type Score struct {
	Voices []Voice
	// Instruments lists the text's definitions in order, then the built-in and altered instruments that it plays.
	Instruments  []Instrument
	Phrases      []Phrase          // in the order of the text
	Mentions     map[string][]Span // each *name that plays a phrase, by the name in lower case
	Tempos       []TempoMark       // every t command, in order of time
	Metres       Metres
	OpeningLines []Span    // those that have only tempos and metres
	BarLines     []BarLine // in order of time
	Length       uint32
	Loops        bool // whether the text has a loop point
	Loop         uint32
	LoopMarks    []LoopMark
	Echo         audio.Echo
	EchoSpan     Span // of the echo line, without its comment
	// Fault is what is wrong with the song as a whole, such as voices that disagree about the loop point.
	// Only [Trace] returns a Score that has one.
	Fault error

	source []byte
}

// A Phrase is the definition of one.
type Phrase struct {
	Name     string // in lower case, without the *
	NameSpan Span   // with the *
	Span     Span   // of its commands
}

// A LoopMark is a $.
type LoopMark struct {
	At   uint32
	Span Span
}

// A Voice is one unnamed line, or all the lines that share a name.
type Voice struct {
	Name   string // as first written; empty for an unnamed line
	Lines  []Span // each line's commands, without its name and comment
	Notes  []Note // notes and rests in order of time, with repeats and phrases written out
	Length uint32
	// Commands, which only [Trace] gives, are all that the voice plays, in order. After a * come
	// those of the phrase, and after a [ those of each pass, which ends with a ].
	Commands []Command
	End      State // after the last of them
}

// A Command is one step of a voice. The Span of a [ is the whole repeat.
type Command struct {
	// Letter is the command's first character in lower case, except that it is 'c'
	// for every lettered note and '^' for a tie written as &8.
	Letter    rune
	At        uint32
	Name      string // after @ or *, in lower case
	Span      Span
	State     State // just before it
	Next      int   // the index of the command after it and all that it plays
	HasLength bool  // it doesn't take the default length
}

// A State is what a voice's commands have set for the notes that follow.
type State struct {
	Octave, Transpose int
	Length            uint32 // the default, in pulses
	Volume, Gate, Pan int
	Instrument        int // index into the Score's Instruments; -1 before the first note or choice
}

// A Note is a note or a rest, with everything that is tied to it.
type Note struct {
	At, Length uint32
	Rest       bool
	Key        int  // MIDI number, after k: 60 is o4 c
	Slurred    bool // joined by & to a note of another pitch before it
	Volume     int  // v, from 0 to 15
	Gate       int  // q: the eighths of Length that it is held for
	Pan        int  // p
	Instrument int  // index into the Score's Instruments
}

// A TempoMark is a t command.
type TempoMark struct {
	At    uint32
	Tempo audio.Tempo
	Span  Span
}

// An Instrument is an [audio.Instrument] whose Source is yet to be loaded.
type Instrument struct {
	audio.Instrument
	Name    string  // in lower case, without the @
	Base    string  // the instrument that the definition starts from, or "sample" or "wave"
	Sample  string  // the asset that a Sampled instrument plays
	Steps   []int16 // of a Wavetable instrument
	Span    Span    // of its definition, without the comment; empty unless the text defines it
	Altered bool    // made from the instrument Name by settings in braces
	Drum    bool    // it is one of the built-in drums, starts from one, or has the name of one

	sampleAt int // where the source names Sample
}

// An Error is a mistake in the text. Lines and columns count from 1, and columns count characters.
type Error struct {
	Line, Column int
	Message      string
}

func (e *Error) Error() string { return fmt.Sprintf("%d:%d: %s", e.Line, e.Column, e.Message) }

func errorAt(source []byte, offset int, format string, arguments ...any) error {
	e := &Error{Line: 1, Message: fmt.Sprintf(format, arguments...)}
	for _, line := range splitLines(source) {
		if offset <= line.End {
			e.Column = 1 + utf8.RuneCount(source[line.Start:max(offset, line.Start)])
			break
		}
		e.Line++
	}
	return e
}

// Samples finds the recording that a text names, such as "kick.wav", already loaded in the chip.
type Samples func(name string) (audio.Sound, error)

// Load parses source and loads it into a chip. If samples is nil the text can name none.
func Load(chip *audio.Chip, source []byte, samples Samples) (audio.Sound, error) {
	score, err := Parse(source)
	if err != nil {
		return 0, err
	}
	return score.Load(chip, samples)
}

// Load puts the score in a chip. When a memory is full the error is an [*audio.FullError].
func (s *Score) Load(chip *audio.Chip, samples Samples) (audio.Sound, error) {
	song := audio.Song{Tempo: s.Tempo(), Length: s.Length, Loops: s.Loops, Loop: s.Loop, Echo: s.Echo}
	for _, mark := range s.Tempos {
		if mark.At > 0 && mark.At < s.Length {
			song.Notes = append(song.Notes, audio.Note{At: mark.At, Length: uint32(mark.Tempo), Kind: audio.TempoChange})
		}
	}
	slots := map[int]uint16{}
	wavetables := map[string]audio.Sound{}
	var notes []audio.Note
	for track, voice := range s.Voices {
		notes = notes[:0]
		for i, n := range voice.Notes {
			if n.Rest {
				continue
			}
			if _, ok := slots[n.Instrument]; !ok {
				instrument, err := s.loadInstrument(chip, s.Instruments[n.Instrument], samples, wavetables)
				if err != nil {
					return 0, err
				}
				slots[n.Instrument] = uint16(len(song.Instruments))
				song.Instruments = append(song.Instruments, instrument)
			}
			note := audio.Note{
				At: n.At, Length: n.Length, Pitch: audio.Pitch(n.Key) * audio.Semitone, Instrument: slots[n.Instrument],
				Volume: uint8(n.Volume * 255 / maxVolume), Pan: int8(n.Pan), Track: uint8(track),
			}
			if n.Slurred {
				note.Kind = audio.Slurred
			}
			if i+1 == len(voice.Notes) || !voice.Notes[i+1].Slurred {
				note.Length = uint32(uint64(n.Length) * uint64(n.Gate) / fullGate)
			}
			notes = append(notes, note)
		}
		song.Notes = merge(song.Notes, notes)
	}
	return chip.AddSong(song)
}

// merge adds more notes to a list. Both are in order of time, and so is the result, which spares the chip a slow sort.
func merge(list, more []audio.Note) []audio.Note {
	old := len(list)
	list = append(list, more...)
	for left := len(more); left > 0; {
		if to := old + left - 1; old > 0 && list[old-1].At > more[left-1].At {
			list[to], old = list[old-1], old-1
		} else {
			list[to], left = more[left-1], left-1
		}
	}
	return list
}

// Tempo returns the tempo that the score starts at.
func (s *Score) Tempo() audio.Tempo {
	if len(s.Tempos) > 0 && s.Tempos[0].At == 0 {
		return s.Tempos[0].Tempo
	}
	return defaultTempo
}

func (s *Score) loadInstrument(chip *audio.Chip, in Instrument, samples Samples, wavetables map[string]audio.Sound) (audio.Instrument, error) {
	var err error
	switch in.Wave {
	case audio.Sampled:
		if samples == nil {
			return in.Instrument, errorAt(s.source, in.sampleAt, "the sample %q can't be used here, as there is no assets folder to find it in", in.Sample)
		}
		if in.Source, err = samples(in.Sample); err != nil {
			err = errorAt(s.source, in.sampleAt, "the sample %q: %v", in.Sample, err)
		}
	case audio.Wavetable:
		key := fmt.Sprint(in.Steps)
		if wavetables[key] == 0 {
			wavetables[key], err = chip.AddWavetable(in.Steps)
		}
		in.Source = wavetables[key]
	}
	return in.Instrument, err
}
