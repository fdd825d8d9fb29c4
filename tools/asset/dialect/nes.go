package dialect

import (
	"math"
	"slices"
	"strings"

	"vole/audio"
	"vole/tools/asset/song"
)

const (
	framesASecond = 60
	cpuClock      = 1789773.0
	pulseClock    = cpuClock / 16 // a pulse wave's frequency is this over its period

	// The tracks of the sound chips that cartridges added: the FDS, VRC7, VRC6 and N163.
	fdsTrack, fmTracks, vrc6Pulses, sawTrack, n163Tracks = "F", "GHIJKL", "MN", "O", "PQRSTUVW"
	// periodTracks count pitch in periods of pulseClock, which is what detuning and vibrato add to.
	periodTracks = "ABCMNOXYZab"
)

// nes is the state of one of the NES's channels.
type nes struct {
	letter                 byte
	volume, timbre, detune int
	inUse                  map[string]int // macros, by the command that chose them
	score                  *song.Score
}

func (c *nes) is(letters string) bool { return strings.IndexByte(letters, c.letter) >= 0 }

func (c *nes) loudest() int {
	switch {
	case c.is(fdsTrack):
		return 32
	case c.is(sawTrack):
		return 42
	}
	return 15
}

// key returns what a note is to the chip. On the noise track it picks one of 16 rates.
func (c *nes) key(octave, semitones int) float64 {
	if c.is("D") {
		period := [16]float64{4, 8, 16, 32, 64, 96, 128, 160, 202, 254, 380, 508, 762, 1016, 2034, 4068}[semitones&15]
		return math.Round(69 + 12*math.Log2(cpuClock/period/32/440)) // the chip's noise changes 32 times a period
	}
	return float64(12*(octave+1) + semitones)
}

// macroFor names the macro that a command chooses.
func (c *nes) macroFor(command string, number int) slot {
	switch {
	case command == "@vr":
		command = "v"
	case command == "@@" && c.is(fdsTrack):
		command = "fm"
	case command == "@@" && c.is(n163Tracks):
		command = "n"
	}
	return slot{"@" + strings.ToLower(strings.TrimLeft(command, "@")), number}
}

func (t *ppmckTrack) macro(command string) (macro, bool) {
	number, used := t.inUse[command]
	m := t.macros[t.macroFor(command, number)]
	return m, used && m.values != nil
}

// shape gives a note its instrument, volume and tuning. It returns how many values of macros it read.
func (t *ppmckTrack) shape(n *song.Note) (work int) {
	if t.is("E") {
		t.score.Notes.Add("its track E (DPCM samples) was left out")
		return 0
	}
	in := &n.Instrument
	t.chooseWave(in)
	n.Volume = min(float64(t.volume)/float64(t.loudest()), 1)
	if m, used := t.macro("@v"); used {
		n.Volume = min(t.fitVolume(in, m), 1)
	}
	if m, used := t.macro("@vr"); used && slices.Max(m.values) > 0 {
		in.Release = milliseconds(1.5 * float64(len(m.values)) / framesASecond)
	}
	if m, used := t.macro("EN"); used {
		t.fitArpeggio(n, m)
	}
	t.bendPitch(n)
	if t.is("C") { // the triangle has no volume, and sounds an octave below what is written
		n.Volume, n.Key = 1, n.Key-12
	}
	n.Volume *= 0.75 // leaves room for all the tracks at their loudest
	for command := range t.inUse {
		m, _ := t.macro(command)
		work += len(m.values)
	}
	return work
}

func (t *ppmckTrack) chooseWave(in *audio.Instrument) {
	m, used := t.macro("@@")
	timbre := t.timbre
	if used { // what it settles on is what is mostly heard
		timbre = m.values[m.loop]
	}
	switch {
	case t.is("C"):
		in.Wave = audio.Triangle
	case t.is("D"):
		in.Wave = audio.Noise
		if timbre != 0 {
			t.score.Notes.Add("its metallic noise (@1 on track D) plays as plain noise")
		}
	case t.is(sawTrack):
		in.Wave = audio.Saw
	case t.is(fmTracks):
		*in = song.Program(0)
		t.score.Notes.Add("its FM tracks (G to L) play as a piano")
	case t.is(fdsTrack+n163Tracks) && len(m.values) > 2:
		name := t.macroFor("@@", t.inUse["@@"])
		if _, known := t.waves[name]; !known {
			t.waves[name] = len(t.score.Waves)
			t.score.Waves = append(t.score.Waves, waveSteps(m.values, t.is(n163Tracks)))
		}
		in.Wave, in.Source = audio.Wavetable, audio.Sound(t.waves[name])
	case t.is(vrc6Pulses):
		in.Duty = int16(100 * (timbre&7 + 1) / 16)
	case t.is("ABab"):
		in.Duty = [4]int16{12, 25, 50, 75}[timbre&3]
	}
	if used && t.is("ABab"+vrc6Pulses) && slices.Min(m.values) != slices.Max(m.values) {
		t.score.Notes.Add("its timbre @%d changes during a note, and keeps only its last duty", t.inUse["@@"])
	}
}

func waveSteps(values []int, afterAddress bool) (steps []int16) {
	if afterAddress {
		values = values[1:]
	}
	for _, value := range values[:min(len(values), audio.MaxWavetableSteps)] {
		steps = append(steps, int16(value))
	}
	return steps
}

// fitVolume returns the macro's peak. Where it loops, it is taken to stay at the mean of that loop.
func (t *ppmckTrack) fitVolume(in *audio.Instrument, m macro) float64 {
	var points []point
	for frame, value := range m.values[:m.loop] {
		points = append(points, point{float64(frame) / framesASecond, float64(value) / float64(t.loudest())})
	}
	looped := m.values[m.loop:]
	mean := float64(sum(looped)) / float64(len(looped)*t.loudest())
	peak, exact := fitEnvelope(in, append(points, point{(float64(m.loop) + 0.5) / framesASecond, mean}))
	if !exact || slices.Min(looped) != slices.Max(looped) {
		t.score.Notes.Add("its @v%d rises or falls more than once, and was smoothed", t.inUse["@v"])
	}
	return peak
}

func sum(values []int) (total int) {
	for _, value := range values {
		total += value
	}
	return total
}

// fitArpeggio follows a macro of semitones, each of which is added to those before.
func (t *ppmckTrack) fitArpeggio(n *song.Note, m macro) {
	in, looped := &n.Instrument, m.values[m.loop:]
	settled := sum(m.values[:m.loop])
	switch {
	case sum(looped) != 0:
		in.Slide = song.Whole(framesASecond*float64(sum(looped))/float64(len(looped)), -2000, 2000)
	case slices.Max(looped) == 0:
		n.Key += float64(settled)
		in.Bend, in.BendTime = song.Whole(float64(m.values[0]-settled), -96, 96), max(milliseconds(float64(m.loop)/framesASecond), 1)
	default:
		// One turn of the loop, as it would have been from the first frame. Its steps all get the same time.
		turn, offset := make([]int, len(looped)), settled
		for i, value := range looped {
			offset += value
			turn[(m.loop+i)%len(turn)] = offset
		}
		steps := slices.Compact(slices.Clone(turn))
		if len(steps) > 1 && steps[0] == steps[len(steps)-1] {
			steps = steps[:len(steps)-1]
		}
		if len(steps) > len(in.Arpeggio) {
			t.score.Notes.Add("its @EN%d has over %d steps, and keeps only the first", t.inUse["EN"], len(in.Arpeggio))
		}
		in.ArpeggioLength, in.ArpeggioTime = int16(min(len(steps), len(in.Arpeggio))), milliseconds(float64(len(turn))/float64(len(steps))/framesASecond)
		for i := range in.ArpeggioLength {
			in.Arpeggio[i] = int8(song.Whole(float64(steps[i]), -48, 48))
		}
	}
}

// bendPitch applies what ppmck counts in periods: detuning, vibrato and the pitch envelope. Each is more on a higher note.
func (t *ppmckTrack) bendPitch(n *song.Note) {
	vibrato, vibrates := t.macro("MP")
	envelope, slides := t.macro("EP")
	if !t.is(periodTracks) {
		if vibrates || slides || t.detune != 0 {
			t.score.Notes.Add("D, MP and EP were left out on its tracks of noise, waves and FM")
		}
		return
	}
	// Rounding coarsely lets many notes share an instrument.
	period := pulseClock / (440 * math.Exp2((math.Round(n.Key/3)*3-69)/12))
	semitones := func(shorter float64) float64 { return 12 * math.Log2(period/max(period-shorter, 8)) }
	in := &n.Instrument
	if t.detune != 0 {
		n.Key += math.Round(100*semitones(float64(t.detune))) / 100
	}
	if vibrates && len(vibrato.values) >= 3 && vibrato.values[1] > 0 {
		in.VibratoDelay, in.VibratoRate = milliseconds(float64(vibrato.values[0])/framesASecond), song.Whole(framesASecond/4/float64(vibrato.values[1]), 1, 100)
		in.Vibrato = 5 * song.Whole(-20*semitones(-math.Abs(float64(vibrato.values[2]))), 0, 480)
	}
	if slides {
		const frames = 8
		moved := 0
		for frame := range frames {
			moved += envelope.at(frame)
		}
		if looped := envelope.values[envelope.loop:]; sum(looped) != 0 {
			in.Slide = song.Whole(semitones(float64(moved))*framesASecond/frames, -2000, 2000)
		} else {
			settled := semitones(float64(sum(envelope.values[:envelope.loop])))
			n.Key += math.Round(100*settled) / 100
			in.Bend, in.BendTime = song.Whole(semitones(float64(envelope.values[0]))-settled, -96, 96), max(milliseconds(float64(envelope.loop)/framesASecond), 1)
		}
		t.score.Notes.Add("its @EP%d plays as an even slide", t.inUse["EP"])
	}
}
