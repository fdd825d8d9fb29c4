package pack

import (
	"cmp"
	"errors"
	"fmt"
	"path"
	"slices"

	"vole/audio"
	"vole/audio/mml"
	"vole/machine/rom"
	"vole/tools/asset"
	"vole/tools/asset/load"
)

// sounds are the recordings and songs of a ROM.
type sounds struct {
	handles map[string]audio.Sound // by path below assets/
	notes   []Note
}

// Sounds gives a chip a ROM of the recordings and songs among the assets.
// It returns their handles by their paths below assets/.
func Sounds(chip *audio.Chip, assets []*load.Asset) (map[string]audio.Sound, []Note, error) {
	samples, err := prepareSamples(assets, cache{})
	if err != nil {
		return nil, nil, err
	}
	made := new(rom.ROM)
	packed, err := burnSounds(made, samples, assets)
	if err != nil {
		return nil, nil, err
	}
	sealed, err := rom.Open(seal(made.Encode()))
	if err == nil {
		chip.Insert(sealed)
	}
	return packed.handles, packed.notes, err
}

// burnSounds adds the samples to a ROM, and then the songs among the assets.
func burnSounds(r *rom.ROM, samples []*sample, assets []*load.Asset) (sounds, error) {
	chip := new(audio.Chip)
	chip.PowerOn()
	packed := sounds{handles: map[string]audio.Sound{}}
	for _, s := range samples {
		packed.handles[s.file.Relative] = chip.BurnSample(r, s.Form, s.Frames, s.Data)
		packed.notes = append(packed.notes, notesOn(s.file, s.Notes)...)
	}
	find := func(name string) (audio.Sound, error) {
		recording := path.Clean(name)
		switch {
		case !slices.ContainsFunc(assets, func(a *load.Asset) bool { return a.Kind == load.Recording && a.Relative == recording }):
			return 0, errors.New("there is no such recording; paths start below assets/")
		case packed.handles[recording] == 0:
			return 0, errors.New("that recording wasn't imported")
		}
		return packed.handles[recording], nil
	}
	var problems []error
	for _, a := range assets {
		if a.Kind != load.Song {
			continue
		}
		var err error
		if a.Song != nil {
			packed.handles[a.Relative], err = a.Song.Load(chip)
		} else {
			packed.handles[a.Relative], err = mml.Load(chip, a.Data, find)
		}
		err = cmp.Or(err, chip.Burn(r))
		if _, hasLine := errors.AsType[*mml.Error](err); hasLine {
			problems = append(problems, fmt.Errorf("%s:%w", a.Path, err))
		} else if err != nil {
			problems = append(problems, fmt.Errorf("%s: %w", a.Path, err))
		}
	}
	return packed, errors.Join(problems...)
}

const (
	// exactBytes is how much of the recordings is held exactly. The largest are compressed until the rest fit in it.
	exactBytes = 8 << 20
	// recordingBytes leaves some of a .cart for its code and its art.
	recordingBytes = 240 << 20
)

// A sample is a recording on its way into the ROM.
type sample struct {
	file      *load.Asset
	recording *asset.Recording // nil unless it has been decoded, and is yet to be encoded
	exactSize int
	compress  bool
	encoded
}

// encoded is a recording as the chip holds it. It is kept between builds.
type encoded struct {
	Form   audio.Sample // without its PCM
	Frames int
	Data   []byte
	Notes  asset.Notes
}

// prepareSamples encodes the recordings among the assets. That takes seconds for
// long music, so it decodes none whose size and result the cache has. The
// error lists those that failed, and the others come with it.
func prepareSamples(assets []*load.Asset, c cache) ([]*sample, error) {
	var samples []*sample
	for _, a := range assets {
		if a.Kind == load.Recording {
			samples = append(samples, &sample{file: a})
		}
	}
	kept := c.recordings(samples)
	problems := inParallel(samples, func(s *sample) error { return s.measure(kept) })
	samples = slices.DeleteFunc(samples, func(s *sample) bool { return s.exactSize == 0 })
	exact := 0
	for _, s := range slices.SortedStableFunc(slices.Values(samples), func(a, b *sample) int { return a.exactSize - b.exactSize }) {
		exact += s.exactSize
		s.compress = exact > exactBytes
	}
	problems = append(problems, inParallel(samples, func(s *sample) error { return s.encode(kept) })...)
	samples = slices.DeleteFunc(samples, func(s *sample) bool { return s.Data == nil })
	kept.keepOnly(samples)
	room := newLedger("the ROM's recordings", "bytes", recordingBytes)
	for _, s := range samples {
		room.wants[s.file] = len(s.Data)
	}
	if err := room.check(); err != nil {
		return nil, errors.Join(append(problems, err)...)
	}
	return samples, errors.Join(problems...)
}

// measure sets the sample's exactSize, unless it can't be decoded.
func (s *sample) measure(kept recordingCache) error {
	s.exactSize = kept.exactSize(s)
	if s.exactSize > 0 {
		return nil
	}
	if err := s.decode(); err != nil || s.exactSize <= exactBytes {
		return err
	}
	// It is sure to be compressed, and takes less memory so. Any failure comes again later.
	s.compress = true
	_ = s.encode(kept)
	return nil
}

func (s *sample) decode() (err error) {
	s.recording, err = s.file.Recording()
	if err == nil {
		s.exactSize = audio.Sample{Channels: s.recording.Channels}.Size(s.recording.FramesAt(audio.Rate))
	}
	return err
}

func (s *sample) encode(kept recordingCache) (err error) {
	if s.Data != nil || kept.fetch(s) {
		return nil
	}
	if s.recording == nil {
		if err := s.decode(); err != nil {
			return err
		}
	}
	// An exact one is resampled here, which is better than the chip can do it as it plays.
	rate, notes := audio.Rate, slices.Clone(s.recording.Notes)
	if s.compress {
		rate = min(rate, s.recording.Rate)
		notes.Add("it is held compressed, at %d Hz, as the recordings pass %d MiB", rate, exactBytes>>20)
	}
	r := s.recording.Resampled(rate)
	form := audio.Sample{PCM: r.Samples, Channels: r.Channels, Rate: r.Rate, LoopStart: r.LoopStart, LoopEnd: r.LoopEnd, Compressed: s.compress}
	data, err := form.Encode()
	if err != nil {
		return fmt.Errorf("%s: %w", s.file.Path, err)
	}
	form.PCM, s.recording = nil, nil
	s.encoded = encoded{form, r.Frames(), data, notes}
	kept.store(s)
	return nil
}
