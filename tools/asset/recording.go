package asset

import (
	"errors"
	"fmt"
)

// The limits of a recording: its rate, in frames a second, and its samples in all channels, which are an hour of stereo at 48 kHz.
const (
	MinRate, MaxRate = 1000, 768000
	MaxSamples       = 2 * 48000 * 60 * 60
)

// Why a reader of recordings may refuse a file.
var (
	ErrCutShort = errors.New("the file is cut short; save it again")
	ErrTooLong  = errors.New("it holds more than an hour of stereo at 48 kHz would, which is the most that Vole reads from one file; split it")
)

// An EncodingError says that a file is in a form of its format that the reader doesn't know, and that ffmpeg may.
type EncodingError struct{ Name string }

// Error names the form.
func (e *EncodingError) Error() string { return "it is " + e.Name }

// CheckRate refuses a rate that a recording can't have.
func CheckRate(rate int) error {
	if rate < MinRate || rate > MaxRate {
		return fmt.Errorf("its rate is %d Hz, and Vole reads %d to %d", rate, MinRate, MaxRate)
	}
	return nil
}

// A Recording is sampled sound.
type Recording struct {
	Rate, Channels     int
	Samples            []int16 // interleaved
	LoopStart, LoopEnd int     // in frames, half open; there is no loop if LoopEnd is 0
	Notes              Notes
}

// Frames returns the recording's length.
func (r *Recording) Frames() int { return len(r.Samples) / r.Channels }

// FramesAt returns the length that it has at another rate.
func (r *Recording) FramesAt(rate int) int { return max(1, r.scale(r.Frames(), rate)) }

func (r *Recording) scale(frame, rate int) int { return (frame*rate + r.Rate/2) / r.Rate }

// Mono returns the mean of the channels.
func (r *Recording) Mono() *Recording {
	out := *r
	out.Channels, out.Samples = 1, make([]int16, r.Frames())
	for i := range out.Samples {
		sum := 0
		for _, sample := range r.Samples[i*r.Channels:][:r.Channels] {
			sum += int(sample)
		}
		out.Samples[i] = int16(sum / r.Channels)
	}
	return &out
}

// Folded returns the recording in mono if it has more than two channels, or two that are the same.
func (r *Recording) Folded() *Recording {
	if r.Channels > 2 {
		mono := r.Mono()
		mono.Notes.Add("its %d channels were mixed into one", r.Channels)
		return mono
	}
	if r.Channels == 1 {
		return r
	}
	for i := 0; i < len(r.Samples); i += 2 {
		if r.Samples[i] != r.Samples[i+1] {
			return r
		}
	}
	return r.Mono()
}
