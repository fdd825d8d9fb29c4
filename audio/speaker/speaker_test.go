package speaker

import (
	"errors"
	"io"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"vole/audio"
	"vole/audio/stream"
)

// A fakeDevice buffers and reads as oto does, on the test's invented clock.
type fakeDevice struct {
	source io.Reader
	mutex  sync.Mutex
	period int // the frames that it takes at once
	size   int // of the buffer, which it tries to keep full
	buffer []byte
	inHand []byte // read, and waiting a period for room in the device
	played []byte
	fault  error
	hung   bool
	closed bool
}

func (d *fakeDevice) with(f func()) {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	f()
}

func (d *fakeDevice) buffered() int    { return len(d.buffer) } // only called from within its own Read
func (d *fakeDevice) resize(bytes int) { d.size = bytes }       // likewise
func (d *fakeDevice) err() (e error)   { d.with(func() { e = d.fault }); return e }
func (d *fakeDevice) close()           { d.with(func() { d.closed = true }) }

func (d *fakeDevice) play() {
	go func() {
		for elapsed, closed := 0, false; !closed; elapsed += millisecond {
			d.with(func() {
				closed = d.closed
				if d.hung {
					return
				}
				if elapsed%d.period < millisecond {
					period := make([]byte, d.period*frameBytes)
					d.buffer = d.buffer[copy(period, d.buffer):]
					d.played, d.inHand = append(d.played, d.inHand...), period
				}
				if len(d.buffer) < d.size {
					offer := make([]byte, d.size)
					n, _ := d.source.Read(offer)
					d.buffer = append(d.buffer, offer[:n]...)
				}
			})
			time.Sleep(time.Millisecond)
		}
	}()
}

func openFake(t *testing.T, notes io.Writer) (*Speaker, *fakeDevice) {
	d := &fakeDevice{period: stream.UsualLump, size: stream.UsualLump * frameBytes}
	s := open(notes, func(source io.Reader) (device, error) { d.source = source; return d, nil })
	t.Cleanup(func() { s.Close(); time.Sleep(time.Second) })
	return s, d
}

func tick(s *Speaker, block *audio.Block, ticks int) {
	for range ticks {
		s.Play(block)
		time.Sleep(time.Second / 60)
	}
}

func TestSoundReachesTheDeviceWithin60Milliseconds(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, d := openFake(t, io.Discard)
		loud := audio.Block{0: {L: 20000, R: 20000}, 1: {L: 20000, R: 20000}}
		for round := range 20 {
			time.Sleep(time.Duration(110+7*round) * time.Millisecond) // a pause
			tick(s, new(audio.Block), 5+round)
			d.with(func() { d.played = nil })
			tick(s, &loud, 1)
			tick(s, new(audio.Block), 2)
			time.Sleep(10 * time.Millisecond)
			d.with(func() {
				if slices.Max(d.played) == 0 {
					t.Errorf("round %d: nothing has arrived", round)
				}
			})
		}
	})
}

func TestADeviceWithLargePeriodsIsNotChopped(t *testing.T) {
	for _, period := range []int{1024, 1536, 4096} {
		synctest.Test(t, func(t *testing.T) {
			s, d := openFake(t, io.Discard)
			d.with(func() { d.period = period })
			level := audio.Block(slices.Repeat([]audio.Frame{{L: 0x4040, R: 0x4040}}, audio.FramesPerTick))
			tick(s, &level, 60)
			d.with(func() { d.played = nil })
			tick(s, &level, 600)
			d.with(func() {
				if len(d.played) < 9*audio.Rate*frameBytes || slices.Contains(d.played, 0) {
					t.Errorf("with periods of %d frames, byte %d of %d is silent", period, slices.Index(d.played, 0), len(d.played))
				}
			})
		})
	}
}

func TestAMissingOrFailingDeviceCostsOneLine(t *testing.T) {
	for name, spoil := range map[string]func(*fakeDevice){
		"missing": nil,
		"failing": func(d *fakeDevice) { d.fault = errors.New("unplugged") },
		"hanging": func(d *fakeDevice) { d.hung = true },
	} {
		synctest.Test(t, func(t *testing.T) {
			var notes strings.Builder
			var s *Speaker
			if spoil == nil {
				s = open(&notes, func(io.Reader) (device, error) { return nil, errors.New("no device") })
			} else {
				var d *fakeDevice
				s, d = openFake(t, &notes)
				tick(s, new(audio.Block), 30)
				d.with(func() { spoil(d) })
			}
			start := time.Now()
			tick(s, new(audio.Block), 600)
			if took := time.Since(start); took > 10*time.Second {
				t.Errorf("%s: 600 ticks took %v", name, took)
			}
			if err := s.playAll(t.Context(), make([]audio.Frame, 10)); err == nil {
				t.Errorf("%s: playAll reports nothing", name)
			}
			if text := notes.String(); strings.Count(text, "\n") != 1 || !strings.Contains(text, "without sound") {
				t.Errorf("%s: the notes are %q", name, text)
			}
		})
	}
}

func TestPlayAllPlaysToTheEnd(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, d := openFake(t, io.Discard)
		frames := slices.Repeat([]audio.Frame{{R: 0x4000}}, 10000)
		if err := s.playAll(t.Context(), frames); err != nil {
			t.Fatal(err)
		}
		d.with(func() {
			heard := 0
			for i := 3; i < len(d.played); i += frameBytes {
				if d.played[i] >= 0x20 && d.played[i] < 0x80 {
					heard++
				}
			}
			if heard < 9900 || heard > 10100 {
				t.Errorf("%d frames were heard", heard)
			}
		})
	})
}
