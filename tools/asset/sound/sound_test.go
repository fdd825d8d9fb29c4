package sound

import (
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"vole/tools/asset/ffmpeg"
	. "vole/tools/internal/assettest"
	"vole/tools/internal/need"
)

// encode has ffmpeg save two tones, one of them rising, tagged with a loop. It returns the file and the samples.
func encode(t *testing.T, rate, frames int, extension, options string) ([]byte, []int16) {
	samples := make([]int16, 2*frames)
	for i := range frames {
		at := 2 * math.Pi * float64(i) / float64(rate)
		samples[2*i], samples[2*i+1] = int16(12000*math.Sin(440*at)), int16(9000*math.Sin((300+5*at)*at))
	}
	path := filepath.Join(t.TempDir(), "a"+extension)
	command := exec.Command(need.Program(t, "ffmpeg"), append(strings.Fields("-i pipe:0 -metadata LOOPSTART=100 -metadata LOOPLENGTH=500 "+options), path)...)
	command.Stdin = strings.NewReader(WAV(rate, 2, samples))
	if command.Run() != nil {
		need.Lacking(t, "this ffmpeg can't write "+extension+" "+options)
	}
	return Must(os.ReadFile(path)), samples
}

func TestEveryFormatKeepsItsLengthAndItsLoop(t *testing.T) {
	for _, c := range []struct {
		extension, options string
		rate, frames       int
		own                bool // it needs no ffmpeg
	}{
		{".mp3", "-b:a 320k", 44100, 500_101, true}, {".mp3", "-q:a 4 -id3v2_version 3", 48000, 9001, true},
		{".mp3", "-b:a 64k", 22050, 250_101, true}, {".mp3", "-joint_stereo 0", 16000, 9001, true}, {".mp3", "", 11025, 9001, false},
		{".flac", "", 44100, 9001, true}, {".flac", "-sample_fmt s32 -compression_level 12", 96000, 9001, true},
		{".ogg", "", 44100, 1000, false}, {".ogg", "", 44100, 44001, false}, {".ogg", "", 22050, 100_001, false},
		{".opus", "", 48000, 9001, false}, {".oga", "-c:a flac", 44100, 9001, false}, {".wav", "-c:a adpcm_ms", 22050, 9001, false},
	} {
		t.Run(fmt.Sprint(c), func(t *testing.T) {
			data, want := encode(t, c.rate, c.frames, c.extension, c.options)
			theirs := Must(ffmpeg.Decode(data, strings.NewReplacer(".", "", "opus", "ogg", "oga", "ogg").Replace(c.extension)))
			if c.own {
				t.Setenv("PATH", "")
			}
			got := Must(Decode(data, ".wav")) // a wrong name does no harm
			if c.extension == ".wav" {
				// ffmpeg notes the padded length, where other programs note the true one.
				at := strings.Index(string(data), "fact") + 8
				got = Must(Decode(slices.Concat(data[:at], []byte(Fields(4, c.frames)), data[at+4:]), ".wav"))
			} else {
				Equal(t, "the loop", [2]int{got.LoopStart, got.LoopEnd}, [2]int{100, 600})
			}
			Equal(t, "rate and length", [2]int{got.Rate, got.Frames()}, [2]int{c.rate, c.frames})
			if margin, between := Decibels(got.Samples, want), Decibels(got.Samples, theirs.Samples); margin < 20 || between < 60 {
				t.Errorf("it differs from the original at %.1f dB, and from ffmpeg's reading at %.1f dB", margin, between)
			}
		})
	}
}

func TestAModuleLastsAsLongAsItsRows(t *testing.T) {
	need.Program(t, "ffmpeg")
	r, err := Decode(Must(os.ReadFile("testdata/beep.mod")), ".mod")
	if err != nil && strings.Contains(err.Error(), "built without") {
		need.Lacking(t, err.Error())
	}
	Must(0, err)
	Equal(t, "frames", r.Frames(), 5*6*r.Rate/50) // five rows of six ticks, at 50 a second
	if slices.Max(r.Samples) < 1000 {
		t.Error("it is silent")
	}
}

func TestWhatNeedsFFmpegSaysSo(t *testing.T) {
	t.Setenv("PATH", "")
	_, err := Decode([]byte("OggS"+strings.Repeat("\x00", 23)), ".ogg")
	Refused(t, err, "it is Ogg", "needs ffmpeg")
	_, err = Decode([]byte("\x00"), ".xm")
	Refused(t, err, "tracker", "needs ffmpeg")
}

// BenchmarkImport decodes a minute of 44.1 kHz stereo and resamples it to the chip's rate.
func BenchmarkImport(b *testing.B) {
	for _, extension := range []string{".wav", ".flac", ".ogg", ".mp3"} {
		b.Run(extension[1:], func(b *testing.B) {
			// Noise fills every band, so it costs a decoder more than music does.
			const noise = "-f lavfi -i anoisesrc=r=44100:d=60:c=pink:s=1[l];anoisesrc=r=44100:d=60:c=pink:s=2[r];[l][r]amerge,aformat=s16:channel_layouts=stereo"
			path := filepath.Join(b.TempDir(), "a"+extension)
			arguments := strings.Fields(noise + " -b:a 192k")
			Must(0, exec.Command(need.Program(b, "ffmpeg"), append(arguments, path)...).Run())
			data := Must(os.ReadFile(path))
			for b.Loop() {
				Must(Decode(data, extension)).Resampled(48000)
			}
			b.ReportMetric(30*b.Elapsed().Seconds()/float64(b.N), "s/30min")
		})
	}
}
