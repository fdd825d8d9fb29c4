package dialect

import (
	"cmp"
	"math"
	"regexp"

	"vole/audio"
	"vole/tools/asset/song"
)

var (
	// Pyxel has no comments, so those of Vole's MML are allowed.
	lineComments = regexp.MustCompile(`(?m)(;|//|^[ \t]*#).*`)
	// Only in capitals is a large volume or gate a sign of Pyxel, and not a slip in Vole's MML.
	pyxelSign = regexp.MustCompile(`@\s*\d|(?i:@(env|vib|gli)\s*\d)|Q\s*(9|\d\d)|V\s*(1[6-9]|[2-9]\d|\d\d\d)|Y\s*-?\d`)
	voleSign  = regexp.MustCompile(`(?m)[=$]|^\s*\w+\s*:`)
)

func isPyxel(text []byte) bool {
	text = uncommented(text, lineComments)
	return pyxelSign.Match(text) && !voleSign.Match(text)
}

// pyxelTicks is how many of the ticks of envelopes, vibratos and glides make a beat.
const pyxelTicks = 48

// automatic stands for the * of a glide, which takes the last note's pitch or this note's length.
const automatic = math.MinInt32

// A pyxelChannel reads and plays one line.
type pyxelChannel struct {
	*scanner
	*track
	octave int
	usual  float64 // length

	tone, volume, transpose, detune int
	lastKey                         float64
	// Each of "@env", "@vib" and "@gli" has numbered slots, and one of them or 0 in use.
	slots map[slot][]int
	inUse map[string]int
}

// A slot names one of a text's tables of numbers.
type slot struct {
	kind   string
	number int
}

// readPyxel takes each line for a channel.
func (r *reading) readPyxel() {
	r.text = uncommented(r.text, lineComments)
	for line := range r.lines(true) {
		c := &pyxelChannel{scanner: line, track: r.newTrack(0.8), octave: 4, usual: 1, volume: 100, slots: map[slot][]int{}, inUse: map[string]int{}}
		c.sound = c.shape
		for c.more() {
			c.readCommand()
		}
	}
}

func (c *pyxelChannel) readCommand() {
	t := c.track
	if semitones, found := c.letter("+", "#"); found {
		c.add(t, step{key: float64(12*(c.octave+1) + semitones), beats: c.length(c.usual)})
		return
	}
	setting := func(field *int, what string, low, high int) {
		value := c.number(what, low, high)
		c.set(t, func() { *field = value })
	}
	switch command := c.takeAny("r", "&", "l", "o", ">", "<", "t", "q", "v", "k", "y", "@env", "@vib", "@gli", "@", "[", "]", "x", "~"); command {
	case "r":
		c.add(t, step{kind: restStep, beats: c.length(c.usual)})
	case "&":
		if beats := c.length(0); beats > 0 {
			c.add(t, step{kind: holdStep, beats: beats})
		} else {
			c.add(t, step{kind: joinStep})
		}
	case "l":
		c.usual = c.length(c.usual)
	case "o":
		c.octave = c.number("O", -1, 9)
	case ">":
		c.octave++
	case "<":
		c.octave--
	case "t":
		c.setTempo(t, float64(c.number("T", 1, 100000)))
	case "q":
		share := float64(c.number("Q", 0, 100)) / 100
		c.set(t, func() { t.gate.share = share })
	case "v":
		setting(&c.volume, "V", 0, 127)
	case "k":
		setting(&c.transpose, "K", -127, 127)
	case "y":
		setting(&c.detune, "Y", -12700, 12700)
	case "@":
		setting(&c.tone, "@", 0, 9999)
	case "@env", "@vib", "@gli":
		c.readSlot(command)
	case "[":
		c.add(t, step{kind: openStep})
	case "]":
		passes, _ := c.optional()
		c.add(t, step{kind: closeStep, passes: max(passes, 0)})
	case "x", "~":
		c.fail(c.at-1, "%s belongs to the MML of Pyxel before 2.4, which Vole doesn't read; write it with @ENV or @VIB", command)
	default:
		c.unexpected()
	}
}

func (c *pyxelChannel) readSlot(kind string) {
	name, start := slot{kind, c.number(kind, 0, 1e6)}, c.at
	var values []int
	if c.take("{") {
		for more := true; more; more = c.take(",") {
			if kind == "@gli" && c.take("*") {
				values = append(values, automatic)
			} else {
				values = append(values, c.number("each value", -1e6, 1e6))
			}
		}
		c.expect("}")
		if count := len(values); kind == "@env" && count%2 == 0 || kind == "@vib" && count != 3 || kind == "@gli" && count != 2 || count > 1001 {
			c.fail(start, "@ENV takes a volume and then pairs of ticks and volume, @VIB three numbers, and @GLI two")
		}
	}
	c.set(c.track, func() {
		c.inUse[kind] = name.number
		if values != nil && name.number != 0 {
			c.slots[name] = values
		}
	})
}

func (c *pyxelChannel) shape(n *song.Note, beats float64) {
	seconds := func(ticks int) float64 { return float64(max(ticks, 0)) / pyxelTicks * 60 / c.tempo }
	values := func(kind string) []int { return c.slots[slot{kind, c.inUse[kind]}] }
	n.Key += float64(c.transpose) + float64(c.detune)/100
	// The gains keep Pyxel's balance between the tones. Its noise changes once a period, and the chip's 32 times.
	in, gain := audio.Instrument{Wave: audio.Triangle}, 1.0
	switch c.tone {
	case 0:
	case 1:
		in, gain = audio.Instrument{}, 0.47
	case 2:
		in, gain = audio.Instrument{Duty: 25}, 0.47
	case 3:
		in, gain = audio.Instrument{Wave: audio.Noise, Tune: -5 * audio.Octave}, 0.75
	default:
		c.score.Notes.Add("its tone @%d is defined in the game's code, so it plays as @0", c.tone)
	}
	if envelope := values("@env"); envelope != nil {
		points := []point{{0, float64(envelope[0]) / 127}}
		for i := 1; i < len(envelope); i += 2 {
			points = append(points, point{points[len(points)-1].at + seconds(envelope[i]), float64(envelope[i+1]) / 127})
		}
		peak, exact := fitEnvelope(&in, points)
		if !exact {
			c.score.Notes.Add("its @ENV%d rises or falls more than once, and was smoothed", c.inUse["@env"])
		}
		gain *= peak
		c.scanner.steps += len(points) / 16
	}
	if vibrato := values("@vib"); vibrato != nil && vibrato[1] > 0 {
		in.VibratoDelay, in.VibratoRate = milliseconds(seconds(vibrato[0])), song.Whole(1/seconds(vibrato[1]), 1, 100)
		in.Vibrato = song.Whole(math.Abs(float64(vibrato[2])), 0, 2400)
	}
	if glide := values("@gli"); glide != nil {
		semitones, time := float64(glide[0])/100, seconds(glide[1])
		if glide[0] == automatic {
			semitones = cmp.Or(c.lastKey, n.Key) - n.Key
		}
		if glide[1] == automatic {
			time = beats * 60 / c.tempo
		}
		in.Bend, in.BendTime = song.Whole(semitones, -96, 96), max(milliseconds(time), 1)
		if glide[0] != automatic && glide[0]%100 != 0 {
			c.score.Notes.Add("its @GLI%d was rounded to whole semitones", c.inUse["@gli"])
		}
	}
	// Pyxel starts a slurred note's envelope and glide afresh, and it may have another tone.
	if before := c.notes; in.Decay != 0 || in.Bend != 0 || len(before) > 0 && before[len(before)-1].Instrument != in {
		n.Slurred = false
	}
	n.Instrument, n.Volume, c.lastKey = in, gain*float64(c.volume)/127, n.Key
}
