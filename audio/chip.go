package audio

import "strconv"

// The chip's fixed measures.
const (
	Rate          = 48000   // frames a second
	FramesPerTick = 800     // frames in one Block
	VoiceCount    = 8       // notes that can sound at once
	ChipSize      = 9 << 20 // bytes in a Chip
)

// The capacities of the chip's memories, for the sounds that a game adds. Its assets are in ROM.
const (
	SampleRAMSize  = 8 << 20 // bytes of samples and wavetables
	MaxSounds      = 2047    // songs, effects, samples and wavetables
	MaxInstruments = instrumentSlots - playerCount
	MaxNotes       = noteSlots - playerCount*scratchNotes // notes and tempo changes, over all songs
)

const (
	stepFrames     = 80 // the period of the sequencer and of every envelope
	stepsPerTick   = FramesPerTick / stepFrames
	stepsPerSecond = Rate / stepFrames
	cutSteps       = 3 // a note that loses its voice fades over this long

	playerCount = 1 + VoiceCount // the music, then the effects
	musicPlayer = 0

	sampleWords     = SampleRAMSize / 2
	instrumentSlots = 1024
	noteSlots       = 40960
	// Each player has one instrument and this many notes of its own at the start
	// of the tables. Ready-made effects and samples play from there.
	scratchNotes = 8
)

// A Frame is one stereo sample.
type Frame struct{ L, R int16 }

// A Block is one tick of sound.
type Block [FramesPerTick]Frame

// A Sound is a handle to an effect, a song or a sample. The zero Sound is silence.
type Sound uint32

// A Chip is the sound hardware: flat data, so a copy is a snapshot.
type Chip struct {
	// Voices are registers for carts that play notes themselves.
	Voices [VoiceCount]Voice
	// MusicVolume and EffectVolume are in percent. The cart's own voices count as effects.
	MusicVolume, EffectVolume int16
	// Echo is heard on instruments that send to it. A song may set it.
	Echo Echo
	_    [248]byte

	used    allocation
	serial  uint32 // counts the sounds started
	ducking int32  // how far the limiter has lowered the gain, of unity
	hasTail uint32 // 1 if tail holds sound
	echo    echoState
	claims  [VoiceCount]claim
	version uint32 // the format of the cart that powered the chip on; 0 for format 1
	// The cartridge: how many sounds its ROM has, and the number by which rom.Held finds it.
	romSounds, cartridge uint32
	_                    [188]byte
	players              [playerCount]player
	channels             [VoiceCount]channel
	tail                 [busCount][cutSteps]lane // fades of cut notes that reach into the next tick
	leaving              deck                     // the old music, during a crossfade
	_                    [6368]byte

	echoLine    [echoRows]lane
	_           [3072]byte
	sounds      [MaxSounds + 1]entry
	instruments [instrumentSlots]Instrument
	notes       [noteSlots]Note
	_           [80 << 10]byte
	samples     [sampleWords]int16
}

// allocation counts what is loaded in each memory.
type allocation struct{ sounds, instruments, notes, words uint32 }

// An entry describes one loaded Sound. Times are in pulses for a song and in frames for a sample.
type entry struct {
	kind      uint8
	tracks    uint8  // of a song; channels of a sample
	loops     uint8  // 1 if it has a loop point of its own
	inROM     uint8  // 1 if its notes and their instruments, or its words, are the ROM's
	start     uint32 // first note, or first word of a sample
	count     uint32 // notes of a song; frames of a sample
	end       uint32 // where the loop turns back: a song's length
	loop      uint32 // where it turns back to
	rate      uint32 // a song's first tempo; a sample's frames a second
	loopTempo uint32 // the tempo at loop
	echo      Echo
}

// The kinds of entry.
const (
	kindSong = 1 + iota
	kindPCM
	kindADPCM
	kindWavetable
)

func (e *entry) isSample() bool { return e.kind == kindPCM || e.kind == kindADPCM }

// chipVersion is what PowerOn writes to the version register.
const chipVersion = 2

// formatOne reports whether the chip belongs to a .cart of format 1, which must
// make the sound that it always did.
func (c *Chip) formatOne() bool { return c.version == 0 }

func defaultEcho() Echo { return Echo{Time: 250, Feedback: 35} }

// Unload stops all sound, resets the echo, and forgets every Sound that the game
// has added, so that their memory can be used again. The assets stay.
func (c *Chip) Unload() {
	c.StopAll()
	clear(c.sounds[:min(c.used.sounds, MaxSounds)+1])
	c.used, c.Echo = allocation{}, defaultEcho()
}

// Usage says how full a Chip's memories are.
type Usage struct {
	SampleBytes int // of SampleRAMSize
	Sounds      int // of MaxSounds
	Instruments int // of MaxInstruments
	Notes       int // of MaxNotes
}

// Usage reports what is loaded.
func (c *Chip) Usage() Usage {
	return Usage{2 * int(c.used.words), int(c.used.sounds), int(c.used.instruments), int(c.used.notes)}
}

// A FullError says that something did not fit in one of the chip's memories.
type FullError struct {
	Memory     string // "sample RAM", "the sound table", "the instrument table" or "note RAM"
	Unit       string
	Need, Free int
}

func (e *FullError) Error() string {
	return e.Memory + " is full: this needs " + strconv.Itoa(e.Need) + " " + e.Unit + " and " + strconv.Itoa(e.Free) + " are free"
}

// reserve checks that one more Sound fits, with what it needs of each memory.
func (c *Chip) reserve(need Usage) error {
	used := c.Usage()
	for _, memory := range [...]FullError{
		{"the sound table", "entries", 1, MaxSounds - used.Sounds},
		{"sample RAM", "bytes", need.SampleBytes, SampleRAMSize - used.SampleBytes},
		{"the instrument table", "entries", need.Instruments, MaxInstruments - used.Instruments},
		{"note RAM", "notes", need.Notes, MaxNotes - used.Notes},
	} {
		if memory.Need > memory.Free {
			return &memory
		}
	}
	return nil
}

// add enters a Sound for which reserve found room.
func (c *Chip) add(e entry) Sound {
	c.used.sounds++
	c.sounds[c.used.sounds] = e
	return Sound(c.romSounds + c.used.sounds)
}

// addWords enters a Sound held in sample RAM, and returns the words for it to fill.
func (c *Chip) addWords(e entry, count int) (Sound, []int16, error) {
	if err := c.reserve(Usage{SampleBytes: 2 * count}); err != nil {
		return 0, nil, err
	}
	e.start = c.used.words
	c.used.words += uint32(count)
	return c.add(e), c.samples[e.start:c.used.words], nil
}
