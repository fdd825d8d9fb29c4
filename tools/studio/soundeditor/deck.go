package soundeditor

import (
	"sync"

	"vole/audio"
	"vole/audio/mml"
	"vole/tools/asset"
)

// Samples finds the recording that an instrument names.
type Samples func(name string) (audio.Sample, error)

// Deck plays sounds for the editors. Render may be called from another goroutine than the rest.
type Deck struct {
	lock    sync.Mutex
	chip    *audio.Chip
	scratch *audio.Chip // for waveforms
	samples Samples
	loaded  map[string]audio.Sound
}

// NewDeck returns a silent deck.
func NewDeck(samples Samples) *Deck {
	d := &Deck{chip: new(audio.Chip), scratch: new(audio.Chip), samples: samples, loaded: map[string]audio.Sound{}}
	d.chip.PowerOn()
	d.scratch.PowerOn()
	return d
}

// Render makes the next tick of sound.
func (d *Deck) Render(block *audio.Block) {
	d.lock.Lock()
	defer d.lock.Unlock()
	d.chip.Render(block)
}

// Stop ends all sound.
func (d *Deck) Stop() {
	d.lock.Lock()
	defer d.lock.Unlock()
	d.chip.StopAll()
}

// Position returns the pulse that the music has reached, and whether there is any.
func (d *Deck) Position() (pulse uint32, playing bool) {
	d.lock.Lock()
	defer d.lock.Unlock()
	return uint32(d.chip.MusicPosition() * audio.Beat), d.chip.CurrentMusic() != 0
}

func (d *Deck) load(chip *audio.Chip, s *mml.Score, loaded map[string]audio.Sound) (audio.Sound, error) {
	return s.Load(chip, func(name string) (audio.Sound, error) {
		if loaded[name] != 0 {
			return loaded[name], nil
		}
		sample, err := d.samples(name)
		if err == nil {
			loaded[name], err = chip.AddSample(sample)
		}
		return loaded[name], err
	})
}

func (d *Deck) unload() {
	d.chip.Unload()
	clear(d.loaded)
}

// Music plays a score from a pulse, once or over and over.
func (d *Deck) Music(s *mml.Score, from uint32, once bool) error {
	d.lock.Lock()
	defer d.lock.Unlock()
	d.unload()
	sound, err := d.load(d.chip, s, d.loaded)
	if err != nil {
		return err
	}
	if from >= s.Length {
		from = 0
	}
	// The chip starts at whole beats, so the rest of the way is played unheard.
	beat := int(from / audio.Beat)
	d.chip.MusicWith(sound, audio.Options{From: beat, Once: once})
	var unheard audio.Block
	for at := float64(beat); from%audio.Beat != 0 && at < float64(from)/audio.Beat; {
		d.chip.Render(&unheard)
		next := d.chip.MusicPosition()
		if next <= at { // it has ended, or looped
			break
		}
		at = next
	}
	return nil
}

// Effect plays a text once, over any music.
func (d *Deck) Effect(source string) error {
	s, err := mml.Parse([]byte(source))
	if err != nil {
		return err
	}
	d.lock.Lock()
	defer d.lock.Unlock()
	if d.chip.CurrentMusic() == 0 {
		d.unload()
	}
	sound, err := d.load(d.chip, s, d.loaded)
	d.chip.PlayWith(sound, audio.Options{Once: true})
	return err
}

// Recording plays a sample as the music, once.
func (d *Deck) Recording(sample audio.Sample) error {
	d.lock.Lock()
	defer d.lock.Unlock()
	d.unload()
	sample.Compressed = 2*len(sample.PCM) > audio.SampleRAMSize
	sound, err := d.chip.AddSample(sample)
	d.chip.MusicWith(sound, audio.Options{Once: true})
	return err
}

// Song plays music from another program, once.
func (d *Deck) Song(song *asset.Song) error {
	d.lock.Lock()
	defer d.lock.Unlock()
	d.unload()
	sound, err := song.Load(d.chip)
	d.chip.MusicWith(sound, audio.Options{Once: true})
	return err
}

// Waveform returns the left channel of one pass of a score.
func (d *Deck) Waveform(s *mml.Score) ([]int16, error) {
	d.scratch.Unload()
	sound, err := d.load(d.scratch, s, map[string]audio.Sound{})
	if err != nil {
		return nil, err
	}
	frames := d.scratch.RenderPass(sound)
	levels := make([]int16, len(frames))
	for i, frame := range frames {
		levels[i] = frame.L
	}
	return levels, nil
}
