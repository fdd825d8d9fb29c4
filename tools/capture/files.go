//go:build !js

package capture

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"vole/cart/host/safefile"
	"vole/gfx/picture"
)

// format starts an encoder on an empty file.
type format func(context.Context, *safefile.File, Options) (encoder, error)

func formatOf(path string) (format, error) {
	switch strings.ToLower(filepath.Ext(path)) {
	case ".gif":
		return func(_ context.Context, file *safefile.File, options Options) (encoder, error) {
			return newGIF(file, options)
		}, nil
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
		out, err := start(ctx, file, options)
		if err != nil {
			return err
		}
		return encode(ctx, out, source)
	}
	written, err := save(path, options, attempt)
	if errors.Is(err, errTooManyColors) {
		start = newTrueColorAPNG
		written, err = save(path, options, attempt)
	}
	return written, err
}

// save runs write on a hidden file, which takes its name only if all went well.
func save(path string, options Options, write func(*safefile.File, Options) error) (string, error) {
	if options.Scale == 0 {
		options.Scale = 1
	}
	if err := CheckScale(options.Scale); err != nil {
		return "", err
	}
	file, err := safefile.Create(path)
	if err != nil {
		return "", err
	}
	defer file.Discard()
	if err := write(file, options); err != nil {
		return "", err
	}
	if options.KeepExisting {
		return file.CommitNew()
	}
	return path, file.Commit()
}

// SavePNG writes a frame as WritePNG does, and returns the path that it got.
func SavePNG(path string, frame picture.Frame, options Options) (string, error) {
	return save(path, options, func(file *safefile.File, options Options) error { return WritePNG(file, frame, options.Scale) })
}
