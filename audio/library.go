package audio

import (
	"unsafe"

	"vole/machine/rom"
)

// A library is all the sounds that a chip can play: those of the cartridge's ROM,
// which are numbered from 1, and after them those in its RAM. Either may hold any bytes.
type library struct {
	chip *Chip
	rom  *rom.ROM
}

// library returns the chip's sounds as the cart sees them.
func (c *Chip) library() library {
	if c.romSounds == 0 {
		return library{c, rom.None()}
	}
	return library{c, rom.Held(c.cartridge)}
}

// lookUp returns the entry of s, which has no kind if there is no such sound.
func (l library) lookUp(s Sound) entry {
	switch inRAM := int(s) - int(l.chip.romSounds); {
	case inRAM <= 0:
		return *rom.Record[entry](l.rom.Section(rom.Sounds), int(s)-1)
	case inRAM <= MaxSounds:
		return l.chip.sounds[inRAM]
	}
	return entry{}
}

// words returns count words of a sample or a wavetable from an offset on, or nil
// if they reach past the end of its memory.
func (l library) words(e *entry, offset, count uint64) []int16 {
	all := l.chip.samples[:]
	if e.inROM != 0 {
		data := l.rom.Section(rom.Samples).Bytes()
		all = unsafe.Slice((*int16)(unsafe.Pointer(unsafe.SliceData(data))), len(data)/2)
	}
	start := uint64(e.start) + offset
	if start+count > uint64(len(all)) {
		return nil
	}
	return all[start : start+count]
}

// slot returns the number, below noteSlots, that stands for a song's note i. In
// RAM that is its place in the table. No song has more notes, so in ROM i will do.
func (song *entry) slot(i uint32) uint32 {
	if song.inROM != 0 {
		return i % noteSlots
	}
	return (song.start + i) % noteSlots
}

// note returns the note in one of a song's slots, to read until the next is asked for.
func (l library) note(song *entry, slot uint32) *Note {
	if song.inROM != 0 {
		return rom.Record[Note](l.rom.Section(rom.Notes), int(song.start)+int(slot))
	}
	return &l.chip.notes[slot%noteSlots]
}

// instrument returns the instrument of one of a song's notes.
func (l library) instrument(song *entry, note *Note) *Instrument {
	if song.inROM != 0 {
		return rom.Record[Instrument](l.rom.Section(rom.Instruments), int(note.Instrument))
	}
	return &l.chip.instruments[note.Instrument%instrumentSlots]
}

// firstNoteFrom returns how many of a song's notes come before a pulse.
func (l library) firstNoteFrom(song *entry, pulse uint32) uint32 {
	low, high := uint32(0), min(song.count, noteSlots)
	for low < high {
		if middle := (low + high) / 2; l.note(song, song.slot(middle)).At < pulse {
			low = middle + 1
		} else {
			high = middle
		}
	}
	return low
}
