package audio

import "vole/machine/rom"

// This file has what the console and its tools call, and games don't. These are
// ordinary methods. Their receivers are spelt through unexported aliases, which
// keeps them out of go doc, where a game's maker would have to read past them.
type (
	hostChip   = Chip
	hostSound  = Sound
	hostSample = Sample
)

// PowerOn makes a zeroed Chip ready.
func (c *hostChip) PowerOn() {
	c.MusicVolume, c.EffectVolume = 100, 100
	c.Echo, c.version = defaultEcho(), chipVersion
}

// Render makes the next tick of sound. The host calls it once a tick; a cart never does.
func (c *hostChip) Render(out *Block) { c.library().render(out) }

// RenderFrom is Render for a chip inside a .cart, whose own word on which ROM it plays isn't to be trusted.
func (c *hostChip) RenderFrom(r *rom.ROM, out *Block) { library{c, r}.render(out) }

// Insert makes the chip play the sounds of a ROM. It does nothing and returns
// false if sounds have been added already, as those of the ROM need their numbers.
func (c *hostChip) Insert(r *rom.ROM) bool {
	if c.used.sounds != 0 {
		return false
	}
	c.romSounds, c.cartridge = uint32(rom.Count[entry](r.Section(rom.Sounds))), rom.Hold(r, c)
	return true
}

// RenderPass returns one pass of s alone, exactly Frames(s) long. It is for tools:
// it first silences whatever the Chip was playing, and leaves it silent.
func (c *hostChip) RenderPass(s Sound) []Frame {
	length := c.Frames(s)
	frames := make([]Frame, length+FramesPerTick)
	c.hush()
	c.MusicWith(s, Options{Once: true})
	for at := 0; at < length; at += FramesPerTick {
		c.Render((*Block)(frames[at:]))
	}
	c.hush()
	if e := c.library().lookUp(s); !e.isSample() { // the last notes are still sounding, and must not end in a click
		fade := min(length, minAttack*stepFrames)
		for i := range fade {
			f := &frames[length-1-i]
			f.L, f.R = int16(int(f.L)*i/fade), int16(int(f.R)*i/fade)
		}
	}
	return frames[:length]
}

// hush drops all sound at once, the echo's too.
func (c *Chip) hush() {
	c.Voices, c.channels, c.claims = [VoiceCount]Voice{}, [VoiceCount]channel{}, [VoiceCount]claim{}
	c.players, c.leaving = [playerCount]player{}, deck{}
	c.echo, c.hasTail, c.ducking = echoState{}, 0, 0
	clear(c.echoLine[:])
}

// ReadyMade returns the notes of a ready-made effect, and false for any other Sound.
func (s hostSound) ReadyMade() (Song, bool) {
	if !s.readyMade() {
		return Song{}, false
	}
	r := s.recipe()
	return Song{Instruments: []Instrument{r.instrument}, Notes: r.notes[:r.count], Tempo: r.tempo, Length: r.length}, true
}

// Size returns the bytes that so many frames take in this sample's form.
func (s hostSample) Size(frames int) int {
	if s.Compressed {
		return 2 * packetWords(s.Channels) * ((frames + packetFrames - 1) / packetFrames)
	}
	return 2 * frames * s.Channels
}
