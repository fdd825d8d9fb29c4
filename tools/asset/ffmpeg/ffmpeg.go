// Package ffmpeg decodes, through the ffmpeg program, the sound that Vole has no decoder for.
package ffmpeg

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"time"

	"vole/tools/asset"
	"vole/tools/asset/wav"
)

const (
	maxDecoded = 2*asset.MaxSamples + 1024 // bytes, with the header
	patience   = 2 * time.Minute
)

// ErrMissing says that ffmpeg isn't installed.
var ErrMissing = errors.New("reading that needs ffmpeg; install it, or export the sound as FLAC, MP3 or plain (PCM) WAV")

// Decode reads a file whose container is one of ffmpeg's, such as "ogg", with any further options for its input.
// Naming the container keeps ffmpeg from taking the file for a playlist and opening others.
func Decode(data []byte, container string, options ...string) (*asset.Recording, error) {
	program, err := exec.LookPath("ffmpeg")
	if err != nil {
		return nil, ErrMissing
	}
	// ffmpeg trims an MP3's padding only if it can seek.
	input, err := os.CreateTemp("", "vole-sound-")
	if err != nil {
		return nil, err
	}
	defer os.Remove(input.Name())
	_, err = input.Write(data)
	if err := errors.Join(err, input.Close()); err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	var output, complaints bytes.Buffer
	command := exec.CommandContext(ctx, program, slices.Concat(
		[]string{"-nostdin", "-v", "error", "-cpuflags", "0", "-flags", "bitexact"}, options,
		[]string{"-f", container, "-i", "file:" + input.Name(), "-map", "0:a:0", "-map_metadata", "-1"},
		[]string{"-c:a", "pcm_s16le", "-fs", strconv.Itoa(maxDecoded), "-f", "wav", "pipe:1"})...)
	command.Stdout, command.Stderr = &output, &complaints
	err = command.Run()
	switch {
	case strings.Contains(complaints.String(), "Unknown input format"):
		return nil, fmt.Errorf("%s was built without %s; install a full build of ffmpeg, or export the sound as FLAC", program, container)
	case err != nil:
		lines := strings.Split(strings.TrimSpace(strings.ReplaceAll(complaints.String(), "file:"+input.Name()+": ", "")), "\n")
		return nil, fmt.Errorf("ffmpeg can't read it as %s (%w): %s", container, err, lines[len(lines)-1])
	case container == "flac" && complaints.Len() > 0: // a FLAC file says where it ends only by the checksum of its last frame
		return nil, errors.New("it is damaged or cut short; save it again")
	case output.Len() >= maxDecoded:
		return nil, asset.ErrTooLong
	}
	return wav.Decode(output.Bytes())
}
