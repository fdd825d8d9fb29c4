package pack

import (
	"errors"
	"fmt"
	"path"
	"slices"

	"vole/audio"
	"vole/audio/mml"
	"vole/gfx"
	"vole/machine"
	"vole/tools/asset"
	"vole/tools/asset/load"
)

// sounds is the sound chip, filled.
type sounds struct {
	ROM     []byte
	Handles map[string]audio.Sound // by path below assets/
	RAM     gfx.Gauge
	Notes   []Note
}

func packSounds(assets []*load.Asset) (sounds, error) {
	m := machine.New(0)
	handles, notes, err := Sounds(m.Audio(), assets)
	if err != nil {
		return sounds{}, err
	}
	return sounds{m.Hardware().ROM(), handles, gfx.Gauge{Used: m.Audio().Usage().SampleBytes, Capacity: audio.SampleRAMSize}, notes}, nil
}

// Sounds loads the recordings and songs among the assets into a chip.
// It returns their handles by their paths below assets/.
func Sounds(chip *audio.Chip, assets []*load.Asset) (map[string]audio.Sound, []Note, error) {
	samples, err := planSamples(assets)
	problems := []error{err} // the songs are still checked, so that one build lists them all
	handles := map[string]audio.Sound{}
	var notes []Note
	for _, s := range samples {
		if handles[s.file.Relative], err = chip.AddSample(s.prepare()); err != nil {
			return nil, nil, fmt.Errorf("%s: %w", s.file.Path, err)
		}
		notes = append(notes, notesOn(s.file, s.recording.Notes)...)
	}
	find := func(name string) (audio.Sound, error) {
		for _, s := range samples {
			if path.Clean(name) == s.file.Relative {
				return handles[s.file.Relative], nil
			}
		}
		if slices.ContainsFunc(assets, func(a *load.Asset) bool { return a.Kind == load.Recording && a.Relative == path.Clean(name) }) {
			return 0, errors.New("that recording wasn't imported")
		}
		return 0, errors.New("there is no such recording; paths start below assets/")
	}
	lengths := newLedger("note RAM", "notes", audio.MaxNotes)
	for _, a := range assets {
		if a.Kind != load.Song {
			continue
		}
		before := chip.Usage().Notes
		if a.Song != nil {
			handles[a.Relative], err = a.Song.Load(chip)
		} else {
			handles[a.Relative], err = mml.Load(chip, a.Data, find)
		}
		if full, ok := errors.AsType[*audio.FullError](err); ok && full.Unit == "notes" {
			lengths.wants[a] = full.Need
			return nil, nil, errors.Join(append(problems, lengths.full(""))...)
		}
		if _, ok := errors.AsType[*mml.Error](err); ok {
			problems = append(problems, fmt.Errorf("%s:%w", a.Path, err))
		} else if err != nil {
			problems = append(problems, fmt.Errorf("%s: %w", a.Path, err))
		}
		lengths.wants[a] = chip.Usage().Notes - before
	}
	return handles, notes, errors.Join(problems...)
}

// A quality is a way to hold a recording.
type quality struct {
	rate, channels int // at most
	compressed     bool
}

// qualities are tried in order. The first plays back exactly; the last fits ten minutes.
func qualities() []quality {
	return []quality{{audio.Rate, 2, false}, {audio.Rate, 2, true}, {40000, 2, true}, {36000, 2, true}, {32000, 2, true}, {30000, 2, true}, {24000, 2, true}, {32000, 1, true}, {24000, 1, true}}
}

type sample struct {
	file      *load.Asset
	recording *asset.Recording
	step      int // in qualities
}

func (s *sample) quality() quality {
	q := qualities()[s.step]
	q.channels = min(q.channels, s.recording.Channels)
	if q.compressed {
		q.rate = min(q.rate, s.recording.Rate)
	}
	return q
}

func (s *sample) size() int {
	q := s.quality()
	return audio.Sample{Channels: q.channels, Compressed: q.compressed}.Size(s.recording.FramesAt(q.rate))
}

// planSamples decodes the recordings, and while they don't fit, lowers the quality of the largest by a step.
func planSamples(assets []*load.Asset) ([]*sample, error) {
	const keptForWavetables = 16 << 10
	ram := newLedger("sample RAM", "bytes, compressed", audio.SampleRAMSize-keptForWavetables)
	last := len(qualities()) - 1
	var samples []*sample
	var problems []error
	for _, a := range assets {
		if a.Kind != load.Recording {
			continue
		}
		recording, err := a.Recording()
		if err != nil {
			problems = append(problems, err)
			continue
		}
		ram.wants[a] = (&sample{a, recording, last}).size()
		if ram.total() <= ram.capacity { // otherwise only its size matters
			samples = append(samples, &sample{a, recording, 0})
		}
	}
	if err := errors.Join(append(problems, ram.check())...); err != nil {
		return nil, err
	}
	for {
		total := 0
		for _, s := range samples {
			total += s.size()
		}
		if total <= ram.capacity {
			return samples, nil
		}
		// Short effects keep their quality until the long recordings have given all they can.
		lowerable := slices.DeleteFunc(slices.Clone(samples), func(s *sample) bool { return s.step == last })
		slices.MaxFunc(lowerable, func(a, b *sample) int { return a.size() - b.size() }).step++
	}
}

func (s *sample) prepare() audio.Sample {
	q, r := s.quality(), s.recording
	if q.channels < r.Channels {
		r = r.Mono()
	}
	r = r.Resampled(q.rate)
	if q.compressed {
		s.recording.Notes.Add("to fit in sample RAM it is held compressed, in %s at %d Hz", [...]string{1: "mono", 2: "stereo"}[q.channels], q.rate)
	}
	return audio.Sample{PCM: r.Samples, Channels: r.Channels, Rate: r.Rate, LoopStart: r.LoopStart, LoopEnd: r.LoopEnd, Compressed: q.compressed}
}
