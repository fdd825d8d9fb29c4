//go:build !js

package capture

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"slices"
	"strings"

	"vole/cart/host/safefile"
	"vole/gfx"
	"vole/tools/internal/plain"
)

// videoFormat is ffmpeg's output options for a kind of file.
type videoFormat string

const (
	mp4  videoFormat = "-c:v libx264 -preset veryfast -crf 16 -c:a aac -b:a 192k -movflags +faststart -f mp4"
	webm videoFormat = "-c:v libvpx-vp9 -deadline realtime -cpu-used 7 -row-mt 1 -tune-content screen -crf 18 -b:v 0 -c:a libopus -b:a 160k -f webm"
)

// videoFilter enlarges by whole pixels first, and only then halves the colour
// planes, as players require. At an even scale that loses nothing. It ends by tagging
// the colours, since ffmpeg 7 and later take the tags from the frames and not from the options.
const videoFilter = "scale=%d:%d:flags=neighbor,format=rgb24,scale=flags=area+accurate_rnd:out_color_matrix=bt709:out_range=tv,format=yuv420p," +
	"setparams=colorspace=bt709:color_primaries=bt709:color_trc=iec61966-2-1:range=tv"

// format finds ffmpeg, for the recording at path.
func (v videoFormat) format(path string) (format, error) {
	ffmpeg, err := exec.LookPath("ffmpeg")
	if err != nil {
		return nil, fmt.Errorf("%s: video needs ffmpeg, which isn't on the PATH; install it "+
			"(apt install ffmpeg, brew install ffmpeg, or winget install ffmpeg), or record a .gif, .apng or .wav", path)
	}
	if name := v.missingEncoder(ffmpeg); name != "" {
		return nil, fmt.Errorf("%s: %s has no %s encoder; install a full build of ffmpeg, or record in another format", path, ffmpeg, name)
	}
	return func(ctx context.Context, file *safefile.File, options Options) (encoder, error) {
		e := &videoEncoder{path: path}
		ctx, e.stop = context.WithCancel(ctx)
		e.ffmpeg = exec.CommandContext(ctx, ffmpeg, v.arguments(file.Name(), options)...)
		e.ffmpeg.Stderr, e.ffmpeg.SysProcAttr = &e.complaints, ownGroup()
		return e, e.start()
	}, nil
}

// missingEncoder returns an encoder that the format needs and this ffmpeg lacks, or "".
// ffmpeg's own complaint would be about one of that encoder's options.
func (v videoFormat) missingEncoder(ffmpeg string) string {
	output, _ := exec.Command(ffmpeg, "-hide_banner", "-encoders").Output()
	listed, options := strings.Fields(string(output)), strings.Fields(string(v))
	if !slices.Contains(listed, "Encoders:") {
		return "" // it is broken in some other way, which the recording will report
	}
	for i, option := range options {
		if strings.HasPrefix(option, "-c:") && !slices.Contains(listed, options[i+1]) {
			return options[i+1]
		}
	}
	return ""
}

func (v videoFormat) arguments(output string, options Options) []string {
	arguments := strings.Fields("-hide_banner -loglevel error -xerror -y -f matroska -i pipe:0 -r 60 " +
		"-colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1 -color_range tv " + string(v))
	if options.Background {
		arguments = append(arguments, "-threads", "1", "-filter_threads", "1")
	}
	filter := fmt.Sprintf(videoFilter, gfx.Width*options.Scale, gfx.Height*options.Scale)
	return append(arguments, "-vf", filter, "file:"+output) // the prefix keeps a name from being read as an address
}

// videoEncoder pipes pictures and sound to ffmpeg as one stream.
type videoEncoder struct {
	path       string
	ffmpeg     *exec.Cmd
	stop       context.CancelFunc
	input      io.WriteCloser
	complaints bytes.Buffer
	buffer     []byte
	ticks      int
}

func (e *videoEncoder) start() (err error) {
	e.input, err = e.ffmpeg.StdinPipe()
	if err == nil {
		err = e.ffmpeg.Start()
	}
	if err != nil {
		e.stop()
		return fmt.Errorf("%s: can't start ffmpeg: %w", e.path, err)
	}
	e.buffer = appendMatroskaHeader(nil)
	return nil
}

func (e *videoEncoder) add(frame Tick) error {
	e.buffer = appendMatroskaTick(e.buffer, e.ticks, frame)
	e.ticks++
	_, err := e.input.Write(e.buffer)
	e.buffer = e.buffer[:0]
	if err == nil {
		return nil
	}
	if cause := e.finish(); cause != nil {
		return cause
	}
	return fmt.Errorf("%s: ffmpeg ended before the recording did", e.path)
}

// finish takes any complaint as failure, since some versions of ffmpeg end
// well after failing to write the end of a file.
func (e *videoEncoder) finish() error {
	e.input.Close()
	err := e.ffmpeg.Wait()
	if complaint, _, _ := strings.Cut(strings.TrimSpace(e.complaints.String()), "\n"); complaint != "" {
		err = errors.New(plain.Line(complaint))
	}
	if err != nil {
		return fmt.Errorf("%s: ffmpeg failed: %w", e.path, err)
	}
	return nil
}

func (e *videoEncoder) release() {
	e.stop()
	_ = e.ffmpeg.Wait() // finish has reported how it ended, or nobody is asking
}
