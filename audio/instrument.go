package audio

// A Pitch is in cents above MIDI note 0.
type Pitch int16

// Landmarks of pitch.
const (
	Semitone Pitch = 100
	Octave   Pitch = 1200
	MiddleC  Pitch = 6000 // o4 c; a sample plays at its own speed here
	A440     Pitch = 6900 // o4 a
)

// A Wave is what a voice's oscillator plays.
type Wave uint8

// The waves.
const (
	Pulse Wave = iota
	Triangle
	Saw
	Sine
	Noise     // brighter at higher pitches; white from o7 up
	Wavetable // the Instrument's Source, from AddWavetable
	Sampled   // the Instrument's Source, from AddSample
)

// A Filter is the shape of a voice's two-pole filter.
type Filter uint8

// The filters.
const (
	NoFilter Filter = iota
	LowPass
	HighPass
	BandPass
)

// An Instrument says how a note sounds. Its zero value is a plain square wave.
// Times are in milliseconds. Where 0 means a default, [Exactly] gives a true zero.
type Instrument struct {
	Source Sound // for Wavetable and Sampled
	Wave   Wave
	Filter Filter
	Level  int16 // percent; 0 means 100
	Tune   Pitch // added to every note
	Duty   int16 // of Pulse, in percent; 0 means 50
	PWM    int16 // Duty swings this far each way, about once a second
	Detune int16 // adds a second oscillator this many cents sharp; not for Noise or Sampled
	Noise  int16 // percent of noise mixed into the wave

	Attack  int16 // from silence to full level
	Decay   int16 // from full level to Sustain
	Sustain int16 // percent; with neither Decay nor Sustain a note holds its full level
	Release int16 // to silence, once the note ends

	Slide    int16 // semitones a second, for as long as the note sounds
	Bend     int16 // the note starts this many semitones off,
	BendTime int16 // and settles over this long; 0 means 60
	Glide    int16 // a slurred note takes this long to reach its pitch

	Vibrato      int16 // depth in cents
	VibratoRate  int16 // Hz; 0 means 6
	VibratoDelay int16

	Arpeggio       [8]int8 // semitones added in turn
	ArpeggioLength int16   // how many of them are used
	ArpeggioTime   int16   // for each; 0 means 50

	Cutoff    int16 // of Filter, in Hz
	Resonance int16 // percent
	Sweep     int16 // Cutoff starts this many semitones off,
	SweepTime int16 // and settles over this long; 0 means 200

	Echo int16 // percent sent to the echo
	_    [34]byte
}

// A Voice holds the registers through which a cart plays a note itself. While
// Gate is not 0 the voice is the cart's, and the chip reads the other registers
// afresh every tick.
type Voice struct {
	Instrument Instrument
	Pitch      Pitch
	Volume     int16 // percent
	Pan        int16 // from -100, left, to 100, right
	// Gate starts a note when it changes to any value but 0, and ends it at 0.
	Gate uint16
	// starts counts calls of Start, so that one between two looks at Gate is still heard.
	starts uint16
	_      [22]byte
}

// Start begins a note at full volume. It sounds until Release.
func (v *Voice) Start(instrument Instrument, pitch Pitch) {
	v.Instrument, v.Pitch, v.Volume = instrument, pitch, 100
	v.Gate = 1
	v.starts++
}

// Release ends the note and gives the voice back to music and effects.
func (v *Voice) Release() { v.Gate = 0 }
