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
	rom     *rom.ROM // has nothing else
	samples []*sample
	handles map[string]audio.Sound // by path below assets/
	notes   []Note
}

// Sounds gives a chip a ROM of the recordings and songs among the assets.
// It returns their handles by their paths below assets/.
func Sounds(chip *audio.Chip, assets []*load.Asset) (map[string]audio.Sound, []Note, error) {
	packed, err := packSounds(assets, nil)
	if err != nil {
		return nil, nil, err
	}
	sealed, err := rom.Open(seal(packed.rom.Encode()))
	if err == nil {
		chip.Insert(sealed)
	}
	return packed.handles, packed.notes, err
}

// packSounds makes a ROM of the recordings among the assets, and then the songs.
func packSounds(assets []*load.Asset, carried carriedFiles) (sounds, error) {
	samples, err := prepareSamples(assets, carried)
	problems := []error{err}
	chip, r := new(audio.Chip), new(rom.ROM)
	chip.PowerOn()
	packed := sounds{rom: r, samples: samples, handles: map[string]audio.Sound{}}
	size := 0
	for _, s := range samples {
		size += len(s.data)
	}
	r.Section(rom.Samples).Grow(size)
	for _, s := range samples {
		s.start = r.Section(rom.Samples).Size()
		packed.handles[s.file.Relative] = chip.BurnSample(r, s.Form, s.Frames, s.data)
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
	compress  bool
	encoding
	data  []byte // as the chip holds it
	start int    // of that, in the ROM's samples
}

// encoding is what a layout keeps of a sample.
type encoding struct {
	ExactSize int          // bytes, without compression
	Form      audio.Sample // without its PCM
	Frames    int
	Notes     asset.Notes
}

// prepareSamples encodes the recordings among the assets, but for those that are carried
// over from the last build. The error lists those that failed, and the others come with it.
func prepareSamples(assets []*load.Asset, carried carriedFiles) ([]*sample, error) {
	var samples []*sample
	for _, a := range assets {
		if c := carried[a]; c != nil && a.Kind == load.Recording {
			samples = append(samples, &sample{file: a, encoding: c.recording.Encoding, data: c.samples()})
		} else if a.Kind == load.Recording {
			samples = append(samples, &sample{file: a})
		}
	}
	problems := inParallel(samples, (*sample).measure)
	samples = slices.DeleteFunc(samples, func(s *sample) bool { return s.ExactSize == 0 })
	exact := 0
	for _, s := range slices.SortedStableFunc(slices.Values(samples), func(a, b *sample) int { return a.ExactSize - b.ExactSize }) {
		exact += s.ExactSize
		s.compress = exact > exactBytes
		if c := carried[s.file]; c != nil && s.compress != s.Form.Compressed {
			c.stale = true
		}
	}
	problems = append(problems, inParallel(samples, (*sample).encode)...)
	samples = slices.DeleteFunc(samples, func(s *sample) bool { return s.data == nil })
	room := newLedger("the ROM's recordings", "bytes", recordingBytes)
	for _, s := range samples {
		room.wants[s.file] = len(s.data)
	}
	if err := room.check(); err != nil {
		return nil, errors.Join(append(problems, err)...)
	}
	return samples, errors.Join(problems...)
}

// measure sets the sample's ExactSize, unless it can't be decoded.
func (s *sample) measure() error {
	if s.ExactSize > 0 {
		return nil
	}
	if err := s.decode(); err != nil || s.ExactSize <= exactBytes {
		return err
	}
	// It is sure to be compressed, and takes less memory so. Any failure comes again later.
	s.compress = true
	_ = s.encode()
	return nil
}

func (s *sample) decode() (err error) {
	s.recording, err = s.file.Recording()
	if err == nil {
		s.ExactSize = audio.Sample{Channels: s.recording.Channels}.Size(s.recording.FramesAt(audio.Rate))
	}
	return err
}

func (s *sample) encode() error {
	if s.data != nil {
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
	s.Form, s.Frames, s.Notes, s.data = form, r.Frames(), notes, data
	return nil
}
