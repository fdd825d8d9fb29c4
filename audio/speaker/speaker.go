package speaker

import (
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"sync"
	"time"

	"vole/audio"
	"vole/audio/stream"
)

const (
	millisecond = audio.Rate / 1000 // in frames

	targetDelay = 15 * millisecond
	limitDelay  = 25 * millisecond

	frameBytes = 4

	checkEvery = 100 * time.Millisecond
	// A device that reads nothing for this many checks has gone, though it reports no error.
	stalledChecks = 50
)

// A device is the sound card, playing what it reads.
type device interface {
	// buffered returns the bytes that have been read and not yet handed to the card.
	buffered() int
	// resize sets how many bytes it tries to have buffered.
	resize(bytes int)
	play()
	err() error
	close()
}

// A Speaker plays one stream of sound. Its methods may be called from any goroutine.
type Speaker struct {
	queue  *stream.Queue
	start  time.Time
	device device
	frames [stream.MaxAhead]audio.Frame
	reads  chan struct{} // holds a value once the device has read

	ready   chan struct{} // closed once the device plays
	failed  chan struct{} // closed once failure is set
	failure error
	closed  chan struct{}
	closing sync.Once
}

// Open starts a speaker and returns at once. If the device can't be opened, or
// fails later, one line is written to notes, from another goroutine.
func Open(notes io.Writer) *Speaker { return open(notes, openDevice) }

func open(notes io.Writer, connect func(io.Reader) (device, error)) *Speaker {
	s := &Speaker{
		queue: stream.New(targetDelay, limitDelay), start: time.Now(), reads: make(chan struct{}, 1),
		ready: make(chan struct{}), failed: make(chan struct{}), closed: make(chan struct{}),
	}
	go func() {
		s.failure = s.run(connect)
		if s.failure != nil {
			fmt.Fprintf(notes, "vole: %v; carrying on without sound\n", s.failure)
			close(s.failed)
		}
	}()
	return s
}

// run opens the device and watches it until it fails or the speaker is closed.
func (s *Speaker) run(connect func(io.Reader) (device, error)) (err error) {
	s.device, err = connect(source{s})
	if err != nil {
		select {
		case <-s.closed:
			return nil
		default:
			return err
		}
	}
	s.device.play()
	close(s.ready)
	ticker := time.NewTicker(checkEvery)
	defer ticker.Stop()
	for stalled := 0; stalled < stalledChecks && s.device.err() == nil; {
		select {
		case <-s.closed:
			s.device.close()
			return nil
		case <-ticker.C:
		}
		select {
		case <-s.reads:
			stalled = 0
		default:
			stalled++
		}
	}
	// The device stays open: one that has only stalled may yet play again.
	go func() {
		<-s.closed
		s.device.close()
	}()
	return errors.New("the sound device has stopped")
}

func (s *Speaker) now() float64 { return time.Since(s.start).Seconds() }

// Play adds one tick of sound.
func (s *Speaker) Play(block *audio.Block) { s.queue.Push(block, s.now()) }

// SetVolume sets the gain, from 0 to 1.
func (s *Speaker) SetVolume(volume float64) { s.queue.SetVolume(volume) }

// SetSpeed says how fast the game runs, where 1 is 60 ticks a second. The sound follows as a tape would.
func (s *Speaker) SetSpeed(speed float64) { s.queue.SetSpeed(speed) }

// Stats counts the gaps and skips so far.
func (s *Speaker) Stats() stream.Stats { return s.queue.Stats() }

// Close stops the sound. Another Speaker can be opened afterwards.
func (s *Speaker) Close() { s.closing.Do(func() { close(s.closed) }) }

// Wait returns once the device is playing, or with the reason that it isn't.
func (s *Speaker) Wait(ctx context.Context) error {
	select {
	case <-s.ready:
		return nil
	case <-s.failed:
		return s.failure
	case <-ctx.Done():
		return ctx.Err()
	}
}

// PlayAll plays a whole recording and returns when it has been heard. It is for
// tools with nothing else to do, so a missing device is an error.
func PlayAll(ctx context.Context, frames []audio.Frame) error {
	s := Open(io.Discard)
	defer s.Close()
	return s.playAll(ctx, frames)
}

func (s *Speaker) playAll(ctx context.Context, frames []audio.Frame) error {
	if err := s.Wait(ctx); err != nil {
		return err
	}
	ticks := len(frames) / audio.FramesPerTick
	// The last frames have to pass through every buffer, the sound card's own included.
	tailTicks := func() int {
		stats := s.Stats()
		return 12 + (stats.Delay+stats.Ahead)/audio.FramesPerTick
	}
	start := time.Now()
	for tick := 0; tick < ticks+tailTicks(); tick++ {
		var block audio.Block
		frames = frames[copy(block[:], frames):]
		s.Play(&block)
		select {
		case <-time.After(time.Until(start.Add(time.Duration(tick+1) * audio.FramesPerTick * time.Second / audio.Rate))):
		case <-s.failed:
			return s.failure
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	return nil
}

// source is the speaker as the device reads it.
type source struct{ *Speaker }

// Read tops oto's buffer up to what the device has shown that it needs, and no further, though oto offers room for more.
func (s source) Read(p []byte) (int, error) {
	select {
	case s.reads <- struct{}{}:
	default:
	}
	room := s.frames[:min(len(s.frames), len(p)/frameBytes)]
	count, ahead := s.queue.TopUp(room, s.device.buffered()/frameBytes, s.now())
	s.device.resize(ahead * frameBytes)
	for i, frame := range s.frames[:count] {
		binary.LittleEndian.PutUint16(p[i*frameBytes:], uint16(frame.L))
		binary.LittleEndian.PutUint16(p[i*frameBytes+2:], uint16(frame.R))
	}
	return count * frameBytes, nil
}
