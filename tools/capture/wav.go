//go:build !js

package capture

import (
	"bufio"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"path/filepath"
	"strings"

	"vole/audio"
	"vole/cart/host/safefile"
)

const (
	wavHeaderSize   = 44
	soundFrameBytes = 4 // two channels of 16 bits
	maxWAVFrames    = (math.MaxUint32 - wavHeaderSize) / soundFrameBytes
)

var errWAVTooLong = errors.New("a WAV file holds at most 6 hours 12 minutes of sound; record a shorter range")

// CheckLength tells, before any work is done, whether a recording of that name can hold so many ticks.
func CheckLength(path string, ticks int) error {
	if strings.EqualFold(filepath.Ext(path), ".wav") && ticks > maxWAVFrames/audio.FramesPerTick {
		return fmt.Errorf("%s: %w", path, errWAVTooLong)
	}
	return nil
}

// SaveWAV writes sound as 16-bit stereo at the console's rate, and returns
// the path that it got.
func SaveWAV(path string, sound []audio.Frame, options Options) (string, error) {
	return save(path, options, func(file *safefile.File, _ Options) error {
		wav := newWAV(file)
		if err := wav.write(sound); err != nil {
			return err
		}
		return wav.finish()
	})
}

// wavWriter streams samples, and fills in the header once their number is known.
type wavWriter struct {
	file *safefile.File
	out  *bufio.Writer
	size int64 // bytes of samples
}

func newWAV(file *safefile.File) *wavWriter {
	w := &wavWriter{file: file, out: bufio.NewWriterSize(file, bufferSize)}
	_, _ = w.out.Write(make([]byte, wavHeaderSize)) // Flush reports an error
	return w
}

func (w *wavWriter) write(sound []audio.Frame) error {
	w.size += int64(len(sound)) * soundFrameBytes
	if w.size/soundFrameBytes > maxWAVFrames {
		return errWAVTooLong
	}
	for len(sound) > 0 {
		part := sound[:min(len(sound), audio.FramesPerTick)]
		if _, err := w.out.Write(appendSound(w.out.AvailableBuffer(), part)); err != nil {
			return err
		}
		sound = sound[len(part):]
	}
	return nil
}

func (w *wavWriter) finish() error {
	if err := w.out.Flush(); err != nil {
		return err
	}
	const formatSize, integerSamples, channels, sampleBits = 16, 1, 2, 16
	order := binary.LittleEndian
	header := order.AppendUint32([]byte("RIFF"), uint32(w.size+wavHeaderSize-8))
	header = order.AppendUint32(append(header, "WAVEfmt "...), formatSize)
	header = order.AppendUint16(header, integerSamples)
	header = order.AppendUint16(header, channels)
	header = order.AppendUint32(header, audio.Rate)
	header = order.AppendUint32(header, audio.Rate*soundFrameBytes)
	header = order.AppendUint16(header, soundFrameBytes)
	header = order.AppendUint16(header, sampleBits)
	header = order.AppendUint32(append(header, "data"...), uint32(w.size))
	_, err := w.file.WriteAt(header, 0)
	return err
}

// appendSound appends sound as little-endian samples, left first.
func appendSound(data []byte, sound []audio.Frame) []byte {
	for _, frame := range sound {
		data = binary.LittleEndian.AppendUint32(data, uint32(uint16(frame.L))|uint32(uint16(frame.R))<<16)
	}
	return data
}

// soundtrack is the encoder that keeps only a run's sound.
type soundtrack struct{ *wavWriter }

func newSoundtrack(_ context.Context, file *safefile.File, _ Options) (encoder, error) {
	return soundtrack{newWAV(file)}, nil
}

func (s soundtrack) add(frame Tick) error { return s.write(frame.Sound[:]) }

func (soundtrack) release() {}
