// Package sound imports a recording of any format, by choosing the reader for it.
package sound

import (
	"bytes"
	"errors"
	"fmt"
	"slices"

	"vole/tools/asset"
	"vole/tools/asset/ffmpeg"
	"vole/tools/asset/flac"
	"vole/tools/asset/mp3"
	"vole/tools/asset/ogg"
	"vole/tools/asset/tags"
	"vole/tools/asset/wav"
)

// IsModule reports whether an extension, in lower case, is that of a tracker's module.
func IsModule(extension string) bool {
	return slices.Contains([]string{".mod", ".xm", ".it", ".s3m", ".mptm"}, extension)
}

// Decode reads a file. It goes by the first bytes, since downloads are often misnamed, and failing that by the extension.
func Decode(data []byte, extension string) (*asset.Recording, error) {
	container, decode := "wav", wav.Decode
	switch {
	case IsModule(extension): // a module starts with its title
		recording, err := decodeModule(data)
		return recording, needing("a tracker's module", err)
	case bytes.HasPrefix(data, []byte("RIFF")):
	case flac.Is(data):
		container, decode = "flac", flac.Decode
	case mp3.Is(data):
		container, decode = "mp3", mp3.Decode
	case bytes.HasPrefix(data, []byte("OggS")) || extension == ".ogg" || extension == ".oga" || extension == ".opus":
		recording, err := ogg.Decode(data)
		return recording, needing("Ogg", err)
	case extension == ".flac":
		container, decode = "flac", flac.Decode
	case extension == ".mp3":
		container, decode = "mp3", mp3.Decode
	}
	recording, err := decode(data)
	unusual, ok := errors.AsType[*asset.EncodingError](err)
	if !ok {
		return recording, err
	}
	recording, err = ffmpeg.Decode(data, container)
	if err != nil {
		return nil, needing(unusual.Name, err)
	}
	if container == "wav" {
		wav.CopyLengthAndLoop(data, recording)
	} else {
		loop, _ := tags.ID3(data)
		loop.SetLoop(recording)
	}
	return recording, nil
}

// needing says what a file is, if the error is that ffmpeg is needed for it.
func needing(what string, err error) error {
	if errors.Is(err, ffmpeg.ErrMissing) {
		return fmt.Errorf("it is %s, and %w", what, err)
	}
	return err
}

func decodeModule(data []byte) (*asset.Recording, error) {
	recording, err := ffmpeg.Decode(data, "libopenmpt")
	if err != nil {
		return nil, err
	}
	// libopenmpt fades out for a tenth of a second after the last row, which would be a gap in looping music.
	if fade := recording.Rate / 10 * recording.Channels; len(recording.Samples) > fade {
		recording.Samples = recording.Samples[:len(recording.Samples)-fade]
	}
	return recording, nil
}
