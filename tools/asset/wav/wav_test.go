package wav

import (
	"errors"
	"fmt"
	"math"
	"testing"

	"vole/tools/asset"
	. "vole/tools/internal/assettest"
)

func file(format, size int, data string, before ...string) string {
	header := Fields(2, format, 2, 1, 4, 8000, 4, 8000*size, 2, size, 2, 8*size)
	if format == extensibleFormat {
		header += Fields(2, 22, 2, 24, 4, 4, 16, integerFormat)
	}
	body := "WAVE"
	for _, chunk := range before {
		body += chunk
	}
	return Chunk("RIFF", body+Chunk("fmt ", header)+Chunk("data", data))
}

func spellings() map[string]string {
	float := func(x float32) int { return int(math.Float32bits(x)) }
	plain := file(1, 2, Fields(2, -32768, 2, 0, 2, 16384))
	return map[string]string{
		"8 bits":         file(1, 1, "\x00\x80\xc0"),
		"16 bits":        plain,
		"24 bits":        file(1, 3, Fields(3, -1<<23, 3, 0, 3, 1<<22)),
		"24 in 32":       file(extensibleFormat, 4, Fields(4, -1<<31, 4, 0, 4, 1<<30)),
		"float":          file(3, 4, Fields(4, float(-7), 4, float(float32(math.NaN())), 4, float(0.5))),
		"double":         file(3, 8, Fields(8, int(math.Float64bits(-1)), 8, 0, 8, int(math.Float64bits(0.5)))),
		"odd chunk":      file(1, 1, "\x00\x80\xc0", Chunk("JUNK", "abc")),
		"no padding":     file(1, 1, "\x00\x80\xc0", "JUNK\x01\x00\x00\x00a"),
		"piped":          plain[:40] + "\xff\xff\xff\xff" + plain[44:],
		"tag at the end": plain + "TAGa title and more",
		"doubled mono":   WAV(8000, 2, []int16{-32768, -32768, 0, 0, 16384, 16384}),
		"three channels": WAV(8000, 3, []int16{-32768, -32768, -32768, 9, -9, 0, 16383, 16384, 16385}),
	}
}

func TestEverySpellingGivesTheSameSamples(t *testing.T) {
	for name, data := range spellings() {
		r := Must(Decode([]byte(data)))
		Equal(t, name, fmt.Sprint(r.Rate, r.Channels, r.Samples), "8000 1 [-32768 0 16384]")
	}
}

func looped(kind, start, last int) []byte {
	return []byte(WAV(8000, 1, make([]int16, 10), Chunk("smpl", Fields(28, 0, 4, 1, 8, 0, 4, kind, 4, start, 4, last, 8, 0))))
}

func TestLoops(t *testing.T) {
	for want, data := range map[string][]byte{"2 8 0": looped(0, 2, 7), "2 10 1": looped(1, 2, 10), "0 0 0": looped(1024, 0, 9), "0 0 1": looped(0, 12, 20)} {
		r := Must(Decode(data))
		Equal(t, "loop and notes", fmt.Sprint(r.LoopStart, r.LoopEnd, len(r.Notes)), want)
	}
}

func TestRefusals(t *testing.T) {
	whole := spellings()["16 bits"]
	for length := 4; length < len(whole); length++ {
		_, err := Decode([]byte(whole[:length]))
		Refused(t, err, "cut short")
	}
	_, err := Decode([]byte(file(0x11, 2, "abcd")))
	if _, ok := errors.AsType[*asset.EncodingError](err); !ok || err.Error() != "it is ADPCM WAV" {
		t.Errorf("ADPCM: %v", err)
	}
	_, err = Decode([]byte("RIFX" + whole[4:]))
	Refused(t, err, "RIFX")
}

func FuzzDecode(f *testing.F) {
	for _, data := range spellings() {
		f.Add([]byte(data))
	}
	f.Add(looped(0, 2, 9))
	f.Fuzz(func(t *testing.T, data []byte) {
		if r, err := Decode(data); err == nil {
			r = r.Resampled(48000)
			if r.LoopEnd > r.Frames() || r.LoopEnd != 0 && r.LoopStart >= r.LoopEnd {
				t.Errorf("loop %d to %d of %d", r.LoopStart, r.LoopEnd, r.Frames())
			}
		}
	})
}
