// Package ffmpeg imports Ogg, MP3, FLAC and compressed WAV through the ffmpeg program.
package ffmpeg

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"time"

	"vole/tools/asset"
	"vole/tools/asset/wav"
)

const (
	maxDecoded = 256 << 20 // bytes: over 20 minutes of stereo
	patience   = 2 * time.Minute
)

// ErrMissing says that ffmpeg isn't installed.
var ErrMissing = errors.New("reading that needs ffmpeg; install it, or export the sound as plain (PCM) WAV")

// Decode reads a file whose container is "ogg", "mp3", "flac" or "wav". Naming
// the container keeps ffmpeg from taking the file for a playlist and opening others.
func Decode(data []byte, container string) (*asset.Recording, error) {
	if isCutShort(data, container) {
		return nil, errors.New("the file is cut short; save it again")
	}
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
	if err = errors.Join(err, input.Close()); err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	var output, complaints bytes.Buffer
	command := exec.CommandContext(ctx, program, "-nostdin", "-v", "error", "-cpuflags", "0", "-flags", "bitexact",
		"-f", container, "-i", "file:"+input.Name(), "-map", "0:a:0", "-map_metadata", "-1",
		"-c:a", "pcm_s16le", "-fs", strconv.Itoa(maxDecoded), "-f", "wav", "pipe:1")
	command.Stdout, command.Stderr = &output, &complaints
	// A FLAC file says where it ends only by the checksum of its last frame.
	if err = command.Run(); err == nil && container == "flac" && complaints.Len() > 0 {
		err = errors.New("it is damaged or cut short")
	}
	if err != nil {
		lines := strings.Split(strings.TrimSpace(strings.ReplaceAll(complaints.String(), "file:"+input.Name()+": ", "")), "\n")
		return nil, fmt.Errorf("ffmpeg can't read it as %s (%w): %s", container, err, lines[len(lines)-1])
	}
	if output.Len() >= maxDecoded {
		return nil, fmt.Errorf("it decodes to more than %d MiB, far more than sample RAM holds; shorten it", maxDecoded>>20)
	}
	return wav.Decode(output.Bytes())
}

// isCutShort looks at what a file says of its own length, since ffmpeg would decode what there is without a word.
func isCutShort(data []byte, container string) bool {
	r := asset.Reader{Rest: data}
	for container == "ogg" && bytes.HasPrefix(r.Rest, []byte("OggS")) {
		r.Bytes(26)
		for _, size := range r.Bytes(r.Uint8()) {
			r.Bytes(int(size))
		}
	}
	if container != "mp3" {
		return r.Short
	}
	skipID3(&r)
	const countsFramesAndBytes = 3
	for _, tag := range []string{"Xing", "Info"} {
		_, fields, _ := bytes.Cut(r.Rest[:min(len(r.Rest), 64)], []byte(tag))
		if len(fields) >= 12 && fields[3]&countsFramesAndBytes == countsFramesAndBytes {
			return int(binary.BigEndian.Uint32(fields[8:])) > len(data)+1024 // encoders differ on whether tags count
		}
	}
	return r.Short
}

// IsMP3 reports whether a file starts, after any tag, with a frame of MPEG layer 3.
func IsMP3(data []byte) bool {
	const syncAndLayer, layer3 = 0xe6ff, 0xe2ff
	r := asset.Reader{Rest: data}
	skipID3(&r)
	return r.Uint16()&syncAndLayer == layer3
}

func skipID3(r *asset.Reader) {
	if bytes.HasPrefix(r.Rest, []byte("ID3")) {
		r.Bytes(6)
		r.Bytes(r.Uint8()<<21 | r.Uint8()<<14 | r.Uint8()<<7 | r.Uint8())
	}
}
