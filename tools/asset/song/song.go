// Package song arranges music from other programs for the chip.
//
// A reader writes down what sounds when, in seconds, in any number of parts that may each have a
// loop of their own. [Score.Arrange] makes one song of that, with one loop and eight voices.
package song

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"

	"vole/audio"
	"vole/tools/asset"
)

// The limits of a song.
const (
	MaxNotes   = 200_000
	MaxMinutes = 120
)

// ErrTooMany refuses a song that passes MaxNotes.
var ErrTooMany = fmt.Errorf("with its repeats written out it has over %d notes; shorten it", MaxNotes)

// A Score is a piece of music. Its times are in seconds.
type Score struct {
	Parts []Part // those that matter most first
	// Tempos, in order, change nothing that is heard. They say where the beats are, for MusicPosition.
	Tempos []Tempo
	Waves  [][]int16 // as in an [asset.Song]
	Notes  asset.Notes
}

// A Tempo holds from a time on.
type Tempo struct{ At, BPM float64 }

// A Part is what one player plays.
type Part struct {
	Notes []Note // in order of time; they may overlap
	End   float64
	Loops bool // at End it goes back to Loop
	Loop  float64
}

// A Note sounds from At, and is released at End.
type Note struct {
	At, End    float64
	Key        float64 // 60 is middle C
	Volume     float64 // from 0 to 1
	Pan        int     // from -100 to 100
	Slurred    bool    // it only changes the pitch of the part's last note
	Instrument audio.Instrument
}

// moment is a time too short to hear, within which two are the same.
const moment = 1e-6

// Arrange returns the score as the chip plays it.
func (s *Score) Arrange() (*asset.Song, error) {
	s.Parts = slices.DeleteFunc(s.Parts, func(p Part) bool { return p.End < moment })
	loop, end, loops := s.findLoop()
	if end > 60*MaxMinutes {
		return nil, fmt.Errorf("it is longer than %d minutes; shorten it", MaxMinutes)
	}
	notes, err := s.unroll(end)
	if err != nil {
		return nil, err
	}
	if len(notes) == 0 {
		return nil, errors.New("it has no notes that can be heard")
	}
	beats := newBeats(s.Tempos)
	out := &asset.Song{Waves: s.Waves, Song: audio.Song{Tempo: beats[0].tempo, Length: max(beats.pulse(end), 1)}}
	if loops && beats.pulse(loop) < out.Length {
		out.Loops, out.Loop = true, beats.pulse(loop)
	}
	for _, b := range beats[1:] {
		if b.pulse < out.Length {
			out.Song.Notes = append(out.Song.Notes, audio.Note{At: b.pulse, Length: uint32(b.tempo), Kind: audio.TempoChange})
		}
	}
	slots := map[audio.Instrument]uint16{}
	for _, n := range s.assignVoices(notes) {
		if _, known := slots[n.Instrument]; !known {
			if len(slots) == audio.MaxInstruments {
				return nil, fmt.Errorf("it needs more than the %d instruments that the chip holds", audio.MaxInstruments)
			}
			slots[n.Instrument] = uint16(len(slots))
			out.Instruments = append(out.Instruments, n.Instrument)
		}
		at := min(beats.pulse(n.At), out.Length-1)
		note := audio.Note{
			At: at, Length: max(beats.pulse(min(n.End, 2*end)), at) - at, Pitch: audio.Pitch(Whole(100*n.Key, 0, 12700)),
			Instrument: slots[n.Instrument], Volume: uint8(Whole(255*n.Volume, 1, 255)), Pan: int8(n.Pan), Track: uint8(n.voice),
		}
		if n.Slurred {
			note.Kind = audio.Slurred
		}
		out.Song.Notes = append(out.Song.Notes, note)
	}
	out.Notes = s.Notes
	return out, nil
}

// Whole rounds a value and keeps it within a range.
func Whole(value float64, low, high int16) int16 {
	return int16(math.Round(max(float64(low), min(asset.Finite(value), float64(high)))))
}

// findLoop returns the span after which every part is where it was at the span's start.
func (s *Score) findLoop() (loop, end float64, loops bool) {
	var lengths []float64
	for _, p := range s.Parts {
		if p.repeats() {
			loop, lengths = max(loop, p.Loop), append(lengths, p.End-p.Loop)
		} else {
			loop = max(loop, p.End)
		}
	}
	if len(lengths) == 0 {
		return 0, loop, false
	}
	const mostPasses, slack = 8, 0.02 // in seconds: NES players round every length to a frame
	for passes := 1.0; passes <= mostPasses; passes++ {
		whole := float64(passes * slices.Max(lengths))
		if !slices.ContainsFunc(lengths, func(length float64) bool { return math.Abs(math.Remainder(whole, length)) > slack }) {
			return loop, loop + whole, true
		}
	}
	s.Notes.Add("its parts loop at lengths from %.2f to %.2f s, and would drift apart; they all go back together with the longest", slices.Min(lengths), slices.Max(lengths))
	return loop, loop + slices.Max(lengths), true
}

func (p Part) repeats() bool { return p.Loops && p.End-p.Loop > 0.001 }

// A placed is a note in the whole song.
type placed struct {
	Note
	part, voice int
}

// unroll returns the notes that can be heard before a time, in order. Only parts that have some are counted.
func (s *Score) unroll(end float64) (notes []placed, err error) {
	part := 0
	for _, p := range s.Parts {
		pass := slices.DeleteFunc(p.Notes, func(n Note) bool { return n.Volume <= 0 || n.End <= n.At })
		before := len(notes)
		for shift := 0.0; len(pass) > 0 && pass[0].At+shift < end-moment; shift += p.End - p.Loop {
			for _, n := range pass {
				n.At, n.End = n.At+shift, n.End+shift
				if n.At < end-moment {
					notes = append(notes, placed{Note: n, part: part})
				}
			}
			if len(notes) > MaxNotes {
				return nil, ErrTooMany
			}
			if !p.repeats() {
				break
			}
			for len(pass) > 0 && pass[0].At < p.Loop-moment {
				pass = pass[1:]
			}
		}
		if len(notes) > before {
			part++
		}
	}
	slices.SortStableFunc(notes, func(a, b placed) int { return cmp.Compare(math.Round(a.At/moment), math.Round(b.At/moment)) })
	return notes, nil
}

// assignVoices gives each note a voice, and leaves out those that find none. The first parts start on the first voices,
// and each keeps its own while it can. When all are sounding, the oldest note gives way.
func (s *Score) assignVoices(notes []placed) []placed {
	var last [audio.VoiceCount]*placed // the latest note of each voice
	kept, lost, cut := make([]placed, 0, len(notes)), 0, 0
	for _, n := range notes {
		// A rank, and within it the earlier time, makes a voice the better choice.
		const ownAndFree, unused, othersAndFree, sounding = 0, 1, 2, 3
		bestRank, bestTime := sounding+1, 0.0
		for voice, old := range last {
			var rank int
			var time float64
			switch {
			case old == nil && voice == n.part:
			case old == nil:
				rank, time = unused, -float64(voice) // the first voices are kept for their parts
			case old.End > n.At+moment:
				rank, time = sounding, old.At
			case old.part == n.part:
				rank, time = ownAndFree, -old.End
			default:
				rank, time = othersAndFree, old.End
			}
			if rank < bestRank || rank == bestRank && time < bestTime {
				n.voice, bestRank, bestTime = voice, rank, time
			}
		}
		old := last[n.voice]
		if bestRank == sounding && old.At > n.At-moment {
			lost++
			continue
		}
		if bestRank == sounding {
			old.End = n.At
			cut++
		}
		n.Slurred = n.Slurred && old != nil && old.part == n.part
		kept = append(kept, n)
		last[n.voice] = &kept[len(kept)-1]
	}
	if lost+cut > 0 {
		s.Notes.Add("it plays more than the chip's %d notes at once, so of its %d notes %d end early and %d were left out", audio.VoiceCount, len(notes), cut, lost)
	}
	return kept
}
