package capture

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"vole/audio"
	"vole/cart/host/safefile"
	"vole/gfx"
)

// ticksPerSecond is the console's clock.
const ticksPerSecond = audio.Rate / audio.FramesPerTick

// Frame is what one tick left on the screen and in the speaker. It may point
// into a running console, so it holds only until the next frame is asked for.
type Frame struct {
	Screen  *[gfx.Width * gfx.Height]gfx.Color
	Palette *gfx.Palette
	Sound   *audio.Block
}

// Source hands the frames of a run to use, in order, and stops at the first
// error or when ctx ends. Each call starts over and gives the same frames.
type Source func(ctx context.Context, use func(Frame) error) error

// encoder writes frames to a file as they come.
type encoder interface {
	add(Frame) error
	finish() error
	// release ends whatever still runs. It is called whether or not finish was.
	release()
}

// format starts an encoder on an empty file.
type format func(context.Context, *safefile.File, Options) (encoder, error)

func formatOf(path string) (format, error) {
	switch strings.ToLower(filepath.Ext(path)) {
	case ".gif":
		return newGIF, nil
	case ".apng":
		return newIndexedAPNG, nil
	case ".mp4":
		return mp4.format(path)
	case ".webm":
		return webm.format(path)
	case ".wav":
		return newSoundtrack, nil
	}
	return nil, fmt.Errorf("%s: a recording's name must end in .gif, .apng, .mp4, .webm or .wav", path)
}

// CheckFormat tells, before any work is done, whether a recording of that
// name can be made: its extension is known, and ffmpeg is there if it is needed.
func CheckFormat(path string) error {
	_, err := formatOf(path)
	return err
}

// Record writes a run in the format that path's extension names, and returns
// the path that it got. If it fails or ctx ends, no file is made or changed.
func Record(ctx context.Context, path string, source Source, options Options) (string, error) {
	start, err := formatOf(path)
	if err != nil {
		return "", err
	}
	attempt := func(file *safefile.File, options Options) error {
		return encode(ctx, start, file, source, options)
	}
	written, err := save(path, options, attempt)
	if errors.Is(err, errTooManyColors) {
		start = newTrueColorAPNG
		written, err = save(path, options, attempt)
	}
	return written, err
}

func encode(ctx context.Context, start format, file *safefile.File, source Source, options Options) error {
	out, err := start(ctx, file, options)
	if err != nil {
		return err
	}
	defer out.release()
	empty := true
	err = source(ctx, func(frame Frame) error {
		empty = false
		return out.add(frame)
	})
	if err == nil && empty {
		return errors.New("there are no ticks to record")
	}
	if err == nil {
		err = out.finish()
	}
	if ctx.Err() != nil {
		return context.Cause(ctx) // whatever else failed did so because of this
	}
	return err
}
