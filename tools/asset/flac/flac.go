// Package flac imports FLAC files, with the loop that their tags mark. The library mewkiz/flac decodes the frames.
package flac

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/mewkiz/flac/frame"

	"vole/tools/asset"
	"vole/tools/asset/tags"
)

// Is reports whether a file is FLAC. Some programs put an ID3 tag before one.
func Is(data []byte) bool {
	_, data = tags.ID3(data)
	return bytes.HasPrefix(data, []byte("fLaC"))
}

// A header is what the blocks before the sound say.
type header struct {
	rate, channels, bits int
	frames               int // 0 if the encoder didn't know
	tags                 tags.Tags
}

// Decode reads a FLAC file. Where another decoder might succeed, the error is an [*asset.EncodingError].
func Decode(data []byte) (*asset.Recording, error) {
	if !Is(data) {
		return nil, errors.New("it is not a FLAC file, whatever its name")
	}
	_, data = tags.ID3(data)
	r := asset.Reader{Rest: data[4:]}
	h := readHeader(&r)
	switch {
	case r.Short:
		return nil, asset.ErrCutShort
	case h.frames*h.channels > asset.MaxSamples:
		return nil, asset.ErrTooLong
	case h.bits > 24:
		return nil, &asset.EncodingError{Name: fmt.Sprintf("FLAC of %d bits", h.bits)}
	}
	if err := asset.CheckRate(h.rate); err != nil {
		return nil, err
	}
	// The header is trusted only as far as the file's size makes it likely.
	recording := &asset.Recording{Rate: h.rate, Channels: h.channels, Samples: make([]int16, 0, min(h.frames*h.channels, 4*len(data)))}
	for sound := bufio.NewReader(bytes.NewReader(r.Rest)); h.frames == 0 || recording.Frames() < h.frames; {
		_, err := sound.Peek(1)
		if err != nil && h.frames == 0 {
			break
		}
		if err == nil {
			recording.Samples, err = h.appendFrame(recording.Samples, sound)
		}
		switch {
		case errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF):
			return nil, asset.ErrCutShort
		case err != nil:
			return nil, fmt.Errorf("it is damaged after %d samples (%w); save it again", recording.Frames(), err)
		case len(recording.Samples) > asset.MaxSamples:
			return nil, asset.ErrTooLong
		}
	}
	if len(recording.Samples) == 0 {
		return nil, errors.New("it holds no sound")
	}
	recording = recording.Folded()
	h.tags.SetLoop(recording)
	return recording, nil
}

func readHeader(r *asset.Reader) (h header) {
	const streamInfo, comments, isLast = 0, 4, 0x80
	for kind := 0; kind&isLast == 0 && !r.Short; {
		kind = r.Uint8()
		block := r.Bytes(r.Uint8()<<16 | r.Uint8()<<8 | r.Uint8())
		switch {
		case kind&^isLast == comments:
			h.tags = tags.Comments(block)
		case kind&^isLast == streamInfo && len(block) >= 18:
			var fields uint64
			for _, b := range block[10:18] {
				fields = fields<<8 | uint64(b)
			}
			h.rate, h.channels, h.bits, h.frames = int(fields>>44), int(fields>>41&7)+1, int(fields>>36&31)+1, int(fields&(1<<36-1))
		}
	}
	return h
}

func (h header) appendFrame(samples []int16, sound io.Reader) (_ []int16, err error) {
	defer func() {
		if cause := recover(); cause != nil { // the library doesn't check every field
			err = fmt.Errorf("%v", cause)
		}
	}()
	f, err := frame.New(sound)
	if err != nil {
		return samples, err
	}
	if f.BitsPerSample == 0 { // it leaves that to the header
		f.BitsPerSample = uint8(h.bits)
	}
	if f.Channels.Count() != h.channels {
		return samples, errors.New("its number of channels changes")
	}
	if err := f.Parse(); err != nil {
		return samples, err
	}
	count := int(f.BlockSize) * h.channels
	samples = slices.Grow(samples, count)
	out := samples[len(samples):][:count]
	for channel, subframe := range f.Subframes {
		for i, sample := range subframe.Samples {
			out[i*h.channels+channel] = int16(sample << (32 - f.BitsPerSample) >> 16)
		}
	}
	return samples[:len(samples)+count], nil
}
