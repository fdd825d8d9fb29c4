package library

import (
	"vole/audio"
	"vole/tools/asset/load"
)

// quickToDecode is the size in bytes up to which a recording is decoded at once. Three minutes of MP3 take seconds.
const quickToDecode = 16 << 10

// A decoding turns a recording into samples on another goroutine.
type decoding struct {
	done   chan struct{}
	sample audio.Sample
	err    error
}

func (d *decoding) run(a *load.Asset) {
	defer close(d.done)
	recording, err := a.Recording()
	if err != nil {
		d.err = err
		return
	}
	if recording.Rate > audio.Rate {
		recording = recording.Resampled(audio.Rate)
	}
	d.sample = audio.Sample{PCM: recording.Samples, Channels: recording.Channels, Rate: recording.Rate, LoopStart: recording.LoopStart, LoopEnd: recording.LoopEnd}
}

// Decoding starts to decode a recording, and reports whether [ReadOnly.Sample] would have to wait long for it.
func (r *ReadOnly) Decoding() bool {
	a, err := r.Asset()
	if err != nil {
		return false
	}
	if r.decoding == nil {
		r.decoding = &decoding{done: make(chan struct{})}
		go r.decoding.run(a)
	}
	select {
	case <-r.decoding.done:
		return false
	default:
		return len(r.data) > quickToDecode
	}
}

// Sample returns a recording. If that fails, so does [ReadOnly.Asset] from then on.
func (r *ReadOnly) Sample() (audio.Sample, error) {
	if _, err := r.Asset(); err != nil {
		return audio.Sample{}, err
	}
	r.Decoding()
	<-r.decoding.done
	r.err = r.decoding.err
	return r.decoding.sample, r.err
}
