package song

import (
	"math"
	"sort"

	"vole/audio"
)

// beats are the chip's tempos, in order. They turn seconds into pulses.
type beats []beat

type beat struct {
	at    float64
	pulse uint32
	tempo audio.Tempo
}

func newBeats(tempos []Tempo) beats {
	b := beats{{tempo: 120 * audio.BPM}}
	for _, t := range tempos {
		tempo := audio.Tempo(math.Round(max(float64(audio.MinTempo), min(t.BPM*float64(audio.BPM), float64(audio.MaxTempo)))))
		last := &b[len(b)-1]
		switch pulse := b.pulse(t.At); {
		case pulse == last.pulse:
			last.tempo = tempo
		case tempo != last.tempo:
			b = append(b, beat{last.at + float64(pulse-last.pulse)/last.pulsesASecond(), pulse, tempo})
		}
	}
	return b
}

func (b beat) pulsesASecond() float64 { return audio.Beat * float64(b.tempo) / float64(60*audio.BPM) }

func (b beats) pulse(seconds float64) uint32 {
	from := b[sort.Search(len(b)-1, func(i int) bool { return b[i+1].at > seconds })]
	return uint32(min(float64(from.pulse)+math.Round(max(seconds-from.at, 0)*from.pulsesASecond()), math.MaxUint32))
}
