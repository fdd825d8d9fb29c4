// Package mp3 imports MP3 files, at their true length if the encoder noted it, and with the loop that their tags mark.
//
// The library go-mp3 decodes the frames. It takes about 12 ms for each second of
// stereo, so a file is cut into pieces that are decoded side by side.
package mp3

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"runtime"
	"slices"

	"github.com/hajimehoshi/go-mp3"
	"golang.org/x/sync/errgroup"

	"vole/tools/asset"
	"vole/tools/asset/tags"
)

const (
	pieceFrames = 400 // about ten seconds
	// A frame's sound depends on that of the two before it, through the filters.
	overlapFrames = 2
	// decoderDelay is how many samples late every decoder is.
	decoderDelay = 529
)

// Is reports whether a file starts, after any tag, with a frame of MPEG layer 3.
func Is(data []byte) bool {
	_, data = tags.ID3(data)
	return frameAt(data) != nil
}

// Decode reads an MP3 file. Where another decoder might succeed, the error is an [*asset.EncodingError].
func Decode(data []byte) (*asset.Recording, error) {
	loop, data := tags.ID3(data)
	frames := split(data)
	if len(frames) == 0 {
		return nil, &asset.EncodingError{Name: "not MP3 of a usual kind, or is damaged"}
	}
	first := frames[0]
	info, hasInfo := first.info()
	if hasInfo {
		frames = frames[1:]
	}
	total := len(frames) * first.samples()
	switch {
	case len(frames) == 0 || len(frames)+1 < info.frames: // encoders differ on whether that frame counts
		return nil, asset.ErrCutShort
	case first.version() == version25:
		return nil, &asset.EncodingError{Name: fmt.Sprintf("MP3 at %d Hz (MPEG 2.5)", first.rate())}
	case slices.ContainsFunc(frames, func(f frame) bool { return f.rate() != first.rate() }):
		return nil, &asset.EncodingError{Name: "MP3 whose rate changes"}
	case 2*total > asset.MaxSamples:
		return nil, asset.ErrTooLong
	}
	samples := make([]int16, 2*total)
	var group errgroup.Group
	group.SetLimit(runtime.NumCPU())
	for start := 0; start < len(frames); start += pieceFrames {
		end := min(start+pieceFrames, len(frames))
		group.Go(func() error { return decodePiece(samples[2*start*first.samples():], frames[:end], start) })
	}
	if err := group.Wait(); err != nil {
		return nil, &asset.EncodingError{Name: fmt.Sprintf("MP3 that is damaged or unusual (%v)", err)}
	}
	if start := info.delay + decoderDelay; info.gapless && start < total && info.delay+info.padding < total {
		end := total - info.padding + decoderDelay
		if len(frames) > info.frames+1 { // more was joined on
			end = total
		}
		samples = samples[2*start : 2*min(end, total)]
	}
	recording := (&asset.Recording{Rate: first.rate(), Channels: 2, Samples: samples}).Folded()
	loop.SetLoop(recording)
	return recording, nil
}

// decodePiece decodes frames[start:] into out, in stereo, exactly as decoding all the frames would.
func decodePiece(out []int16, frames []frame, start int) (err error) {
	defer func() {
		if cause := recover(); cause != nil { // the library doesn't check every index
			err = fmt.Errorf("%v", cause)
		}
	}()
	// A frame's data can begin in the room that earlier frames had to spare, so the decoder is given those first.
	from := max(start-overlapFrames, 0)
	for room := 0; from > 0 && room < maxReach; room += frames[from].room() {
		from--
	}
	var stream []byte
	room := 0
	for _, f := range frames[from:] {
		stream = append(stream, f...)
		if f.reach() > room {
			frame(stream[len(stream)-len(f):]).silence()
		}
		room += f.room()
	}
	decoder, err := mp3.NewDecoder(struct{ io.Reader }{bytes.NewReader(stream)}) // given a Seeker, it would read it all twice
	if err != nil {
		return err
	}
	sound := make([]byte, 4*frames[0].samples())
	for i := from; i < len(frames); i++ {
		if _, err := io.ReadFull(decoder, sound); err != nil {
			return errors.New("a frame can't be decoded")
		}
		if i >= start {
			_, _ = binary.Decode(sound, binary.LittleEndian, out[(i-start)*len(sound)/2:][:len(sound)/2]) // the sizes match
		}
	}
	return nil
}
