package audio

import (
	"errors"

	"vole/machine/rom"
)

// The packer makes a ROM's sounds through a chip that has none in its RAM. It
// burns samples straight in, as they may be larger than that. It adds anything
// else to the chip, and burns it from there. Either way a Sound keeps its number.

// Encode returns a sample as the chip holds it, or says what is wrong with it.
func (s hostSample) Encode() ([]byte, error) {
	if err := s.check(); err != nil {
		return nil, err
	}
	words := make([]int16, s.Size(len(s.PCM)/s.Channels)/2)
	s.store(words)
	return rom.Bytes(words), nil
}

// BurnSample adds a sample to a ROM, given its length in frames and what Encode returned in place of its PCM.
func (c *hostChip) BurnSample(r *rom.ROM, sample Sample, frames int, encoded []byte) Sound {
	e := sample.entry(frames)
	e.start = uint32(rom.Append(r.Section(rom.Samples), encoded...) / 2)
	return c.burnEntry(r, e)
}

func (c *Chip) burnEntry(r *rom.ROM, e entry) Sound {
	e.inROM = 1
	c.romSounds = uint32(rom.Append(r.Section(rom.Sounds), e) + 1)
	return Sound(c.romSounds)
}

// Burn moves all the sounds in the chip's RAM to a ROM.
func (c *hostChip) Burn(r *rom.ROM) error {
	firstInstrument := rom.Append(r.Section(rom.Instruments), c.instruments[playerCount:][:c.used.instruments]...)
	if firstInstrument+int(c.used.instruments) > 1<<16 {
		return errors.New("with it the songs have more than 65,536 instruments in all")
	}
	notes := c.notes[playerCount*scratchNotes:][:c.used.notes]
	for i := range notes {
		notes[i].Instrument += uint16(firstInstrument - playerCount)
	}
	firstNote := rom.Append(r.Section(rom.Notes), notes...)
	firstWord := rom.Append(r.Section(rom.Samples), c.samples[:c.used.words]...)
	for _, e := range c.sounds[1:][:c.used.sounds] {
		if e.kind == kindSong {
			e.start += uint32(firstNote - playerCount*scratchNotes)
		} else {
			e.start += uint32(firstWord)
		}
		c.burnEntry(r, e)
	}
	c.Unload()
	return nil
}
