//go:build cgo || windows || darwin

package speaker

import (
	"errors"
	"io"
	"sync"
	"time"

	"github.com/ebitengine/oto/v3"

	"vole/audio"
)

// sharedContext opens the sound card. oto allows that once in a process, and has no way to close it.
var sharedContext = sync.OnceValues(func() (*oto.Context, error) {
	hushLibraries()
	card, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate: audio.Rate, ChannelCount: 2, Format: oto.FormatSignedInt16LE,
		BufferSize: 2 * devicePeriod * time.Second / audio.Rate,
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
	player.SetBufferSize(readAhead * frameBytes)
	return otoDevice{card, player}, nil
}

func (d otoDevice) buffered() int { return d.player.BufferedSize() }
func (d otoDevice) play()         { d.player.Play() }
func (d otoDevice) err() error    { return d.card.Err() }
func (d otoDevice) close()        { d.player.Pause() }
