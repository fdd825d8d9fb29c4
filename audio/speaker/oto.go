//go:build cgo || windows || darwin

package speaker

import (
	"errors"
	"io"
	"runtime"
	"sync"
	"time"

	"github.com/ebitengine/oto/v3"

	"vole/audio"
	"vole/audio/stream"
)

// sharedContext opens the sound card. oto allows that once in a process, and has no way to close it.
var sharedContext = sync.OnceValues(func() (*oto.Context, error) {
	hushLibraries()
	spareThreads()
	card, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate: audio.Rate, ChannelCount: 2, Format: oto.FormatSignedInt16LE,
		BufferSize: cardBuffer(),
	})
	if err == nil {
		<-ready
		err = card.Err()
	}
	if err != nil { // oto's own message lists every device that ALSA has heard of
		return nil, errors.New("no sound device could be opened")
	}
	return card, nil
})

// cardBuffer is the size of the sound card's own buffer, which can't change once it is open.
func cardBuffer() time.Duration {
	if runtime.GOOS == "darwin" {
		return 0 // oto's choice: four buffers of 32 ms, the least that its authors found to work on every Mac
	}
	return 20 * time.Millisecond
}

// spareThreads lets more goroutines run at once than there are cores. Go has no priorities: while a build or a
// recording keeps all its threads busy, a goroutine that wakes waits 10 ms or more for one, which is longer than the
// card can wait. The operating system does better, and runs a thread that mostly sleeps as soon as it wakes.
// Work that goes on beside a game starts runtime.NumCPU workers at most, and so leaves the spare threads free.
func spareThreads() {
	const spare = 4 // two for oto, one for the game, and one for the garbage collector
	runtime.GOMAXPROCS(runtime.GOMAXPROCS(0) + spare)
}

type otoDevice struct {
	card   *oto.Context
	player *oto.Player
}

func openDevice(source io.Reader) (device, error) {
	card, err := sharedContext()
	if err != nil {
		return nil, err
	}
	player := card.NewPlayer(source)
	player.SetBufferSize(stream.UsualLump * frameBytes)
	return otoDevice{card, player}, nil
}

func (d otoDevice) buffered() int    { return d.player.BufferedSize() }
func (d otoDevice) resize(bytes int) { d.player.SetBufferSize(bytes) }
func (d otoDevice) play()            { d.player.Play() }
func (d otoDevice) err() error       { return d.card.Err() }
func (d otoDevice) close()           { d.player.Pause() }
