package audio

import (
	"errors"
	"slices"
)

// Songs count time in pulses. A whole note divides evenly by 1 to 10, and by 512.
const (
	Beat      = 40320 // pulses in a quarter note
	WholeNote = 4 * Beat
)

// A Tempo is in hundredths of a beat a minute.
type Tempo uint32

// Units and limits of tempo.
const (
	BPM      Tempo = 100
	MinTempo       = 10 * BPM
	MaxTempo       = 1000 * BPM
)

// A Note is one event of a song, as the chip holds it.
type Note struct {
	At         uint32 // pulses from the song's start
	Length     uint32 // pulses until its release begins
	Pitch      Pitch
	Instrument uint16 // index into the song's Instruments
	Volume     uint8  // 255 is full
	Pan        int8   // from -100, left, to 100, right
	Track      uint8  // from 0 to VoiceCount-1; a track plays one note at a time
	Kind       NoteKind
}

// A NoteKind says what a Note does.
type NoteKind uint8

// The kinds of Note.
const (
	Struck      NoteKind = iota // starts afresh
	Slurred                     // changes the pitch of the note that the track still holds
	TempoChange                 // makes no sound; its Length is the new Tempo
)

// A Song is music or an effect as notes. Package mml makes one from text.
type Song struct {
	Instruments []Instrument
	Notes       []Note // in any order
	Tempo       Tempo  // at the start
	Length      uint32 // in pulses
	// Loops says that the song goes back to the pulse Loop at its end, even as an effect.
	Loops bool
	Loop  uint32
	Echo  Echo // if Time is not 0, the song sets the chip's echo
}

// AddSong loads a song. It fails, and changes nothing, if the song is malformed or doesn't fit.
func (c *Chip) AddSong(song Song) (Sound, error) {
	if err := song.check(); err != nil {
		return 0, err
	}
	if err := c.reserve(Usage{Notes: len(song.Notes)}); err != nil {
		return 0, err
	}
	slots, fresh := c.placeInstruments(song.Instruments)
	if err := c.reserve(Usage{Instruments: len(fresh)}); err != nil {
		return 0, err
	}
	c.used.instruments += uint32(copy(c.instruments[playerCount+c.used.instruments:], fresh))

	e := entry{
		kind: kindSong, start: playerCount*scratchNotes + c.used.notes, count: uint32(len(song.Notes)),
		end: song.Length, rate: uint32(song.Tempo), loopTempo: uint32(song.Tempo), echo: song.Echo,
	}
	if song.Loops {
		e.loops, e.loop = 1, song.Loop
	}
	c.used.notes += e.count
	notes := c.notes[e.start:][:e.count]
	copy(notes, song.Notes)
	slices.SortStableFunc(notes, func(a, b Note) int { return int(int64(a.At) - int64(b.At)) })
	for i := range notes {
		switch n := &notes[i]; {
		case n.Kind != TempoChange:
			n.Instrument = slots[n.Instrument]
			e.tracks = max(e.tracks, n.Track+1)
		case n.At <= e.loop:
			e.loopTempo = n.Length
		}
	}
	return c.add(e), nil
}

func (song *Song) check() error {
	playable := func(t Tempo) bool { return MinTempo <= t && t <= MaxTempo }
	errTempo := errors.New("the song has a tempo outside 10 to 1000 beats a minute")
	switch {
	case song.Length == 0:
		return errors.New("the song has no length")
	case song.Loops && song.Loop >= song.Length:
		return errors.New("the song's loop has no length")
	case !playable(song.Tempo):
		return errTempo
	}
	for _, n := range song.Notes {
		switch {
		case n.At >= song.Length:
			return errors.New("the song has a note after its end")
		case n.Kind == TempoChange:
			if !playable(Tempo(n.Length)) {
				return errTempo
			}
		case n.Track >= VoiceCount:
			return errors.New("the song has more tracks than the chip has voices")
		case int(n.Instrument) >= len(song.Instruments):
			return errors.New("the song has a note with no instrument")
		}
	}
	return nil
}

// placeInstruments finds each instrument's slot in the table, where songs share
// equal ones, and lists those that have yet to be appended to it.
func (c *Chip) placeInstruments(instruments []Instrument) (slots []uint16, fresh []Instrument) {
	loaded := c.instruments[playerCount:][:c.used.instruments]
	for _, instrument := range instruments {
		index := slices.Index(loaded, instrument)
		if index < 0 {
			index = len(loaded) + len(fresh)
			fresh = append(fresh, instrument)
		}
		slots = append(slots, uint16(playerCount+index))
	}
	return slots, fresh
}
