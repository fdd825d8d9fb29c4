package asset

import (
	"slices"

	"vole/audio"
)

// A Song is music from another program, arranged for the chip.
type Song struct {
	audio.Song
	// Waves are the steps of its wavetables. The Source of an instrument that plays one is an index into them.
	Waves [][]int16
	Notes Notes // to the maker; the song's own are Song.Notes
}

// Load puts the song in a chip.
func (s *Song) Load(chip *audio.Chip) (audio.Sound, error) {
	waves := make([]audio.Sound, len(s.Waves))
	for i, steps := range s.Waves {
		wave, err := chip.AddWavetable(steps)
		if err != nil {
			return 0, err
		}
		waves[i] = wave
	}
	song := s.Song
	song.Instruments = slices.Clone(song.Instruments)
	for i, instrument := range song.Instruments {
		if instrument.Wave == audio.Wavetable {
			song.Instruments[i].Source = waves[instrument.Source]
		}
	}
	return chip.AddSong(song)
}
