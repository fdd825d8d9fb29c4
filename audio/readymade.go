package audio

// Ready-made effects. They need no file and take no memory: the handle is the whole recipe.
const (
	Coin Sound = readyMadeBit | iota<<seedBits
	Jump
	Laser
	Explosion
	Hit
	PowerUp
	Blip // for menus and text
	Lose
)

const (
	readyMadeBit = 1 << 31
	seedBits     = 24
	seedMask     = 1<<seedBits - 1
)

// Vary returns another effect of the same kind as a ready-made one. The same seed
// always gives the same effect, and 0 gives the plain one. Other Sounds don't vary.
func (s Sound) Vary(seed int) Sound {
	if !s.readyMade() {
		return s
	}
	return s.family() | Sound(seed&seedMask)
}

func (s Sound) readyMade() bool { return Coin <= s && s <= Lose|seedMask }

// family is the same for all the variations of an effect.
func (s Sound) family() Sound {
	if s.readyMade() {
		return s &^ seedMask
	}
	return s
}

// A recipe is a song small enough for a player's scratch memory.
type recipe struct {
	instrument Instrument
	notes      [scratchNotes]Note
	count      uint32
	length     uint32
	tempo      Tempo
}

// add appends a note, whose key is a MIDI number and whose length is 1/division of a whole note.
func (r *recipe) add(key, division int16, kind NoteKind) {
	length := WholeNote / uint32(division)
	r.notes[r.count] = Note{At: r.length, Length: length, Pitch: Pitch(key) * Semitone, Volume: 255, Kind: kind}
	r.count++
	r.length += length
}

// dice are a seed's random numbers. Those of seed 0 always roll the usual value.
type dice uint32

func (d *dice) roll(usual, low, high int16) int16 {
	if *d == 0 {
		return usual
	}
	hash := uint32(*d) * 0x9e3779b1
	hash = (hash ^ hash>>15) * 0x85ebca6b
	*d = dice(hash ^ hash>>13)
	return low + int16(hash>>16%uint32(high-low+1))
}

// recipe makes a ready-made effect. Carts rely on what a seed gives, so these never change.
func (s Sound) recipe() recipe {
	d := dice(s & seedMask)
	r := recipe{tempo: Tempo(d.roll(120, 100, 145)) * BPM}
	// quarter is a quarter note in milliseconds: effects die away by their end.
	quarter := int16(60000 * BPM / r.tempo)
	duty := d.roll(50, 15, 50)
	switch s.family() {
	case Coin:
		key := d.roll(84, 77, 90)
		r.instrument = Instrument{Level: 65, Duty: duty, Decay: quarter * 3 / 4}
		r.add(key, 32, Struck)
		r.add(key+d.roll(7, 3, 9), 6, Slurred)
	case Jump:
		r.instrument = Instrument{Level: 70, Duty: duty, Decay: quarter / 2, Slide: d.roll(90, 55, 150),
			Filter: LowPass, Cutoff: d.roll(4000, 2000, 8000)}
		r.add(d.roll(60, 52, 68), 8, Struck)
	case Laser:
		r.instrument = Instrument{Wave: Saw * Wave(d.roll(1, 0, 1)), Level: 75, Duty: duty, Decay: quarter / 2,
			Slide: -d.roll(170, 100, 280), Detune: d.roll(30, 5, 60)}
		r.add(d.roll(96, 86, 103), 8, Struck)
	case Explosion:
		r.instrument = Instrument{Wave: Noise, Decay: quarter * 2, Slide: -d.roll(30, 10, 50), Filter: LowPass,
			Cutoff: d.roll(500, 250, 1000), Resonance: d.roll(40, 10, 70), Sweep: d.roll(48, 30, 55), SweepTime: quarter}
		r.add(d.roll(50, 40, 62), 2, Struck)
	case Hit:
		r.instrument = Instrument{Duty: duty, Noise: d.roll(45, 25, 70), Decay: quarter / 3, Slide: -d.roll(200, 120, 320),
			Filter: LowPass, Cutoff: d.roll(3500, 2000, 7000)}
		r.add(d.roll(60, 50, 70), 12, Struck)
	case PowerUp:
		key, third := d.roll(67, 58, 74), d.roll(4, 3, 5)
		r.instrument = Instrument{Level: 65, Duty: duty, Decay: quarter * 5 / 4, Vibrato: d.roll(30, 0, 60), VibratoRate: 14}
		for _, above := range [...]int16{0, third, 7, 12, 12 + third, 19} {
			r.add(key+above, 40, Struck)
		}
		r.add(key+24, 4, Slurred)
	case Blip:
		r.instrument = Instrument{Level: 55, Duty: duty, Decay: quarter / 5}
		r.add(d.roll(81, 69, 91), 20, Struck)
	default:
		key, fall := d.roll(64, 57, 70), d.roll(2, 1, 4)
		r.instrument = Instrument{Level: 70, Duty: duty, Decay: quarter * 3 / 2, Slide: -3, Vibrato: d.roll(40, 10, 70),
			Filter: LowPass, Cutoff: d.roll(2000, 1200, 4000)}
		for i := range int16(3) {
			r.add(key-i*fall, 12, Struck)
		}
		r.add(key-4*fall, 3, Struck)
	}
	return r
}
