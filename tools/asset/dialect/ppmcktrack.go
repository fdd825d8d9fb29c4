package dialect

import (
	"math"
	"strings"

	"vole/tools/asset/song"
)

// A ppmckTrack reads and plays the lines of one letter.
type ppmckTrack struct {
	*ppmck
	*track
	nes

	// These hold as the text is read, so a repeat doesn't apply them again.
	octave, transpose int
	usual, bpm        float64
	tuplet            int // the first step of the one that is open, or -1
	ended             bool
}

func (p *ppmck) newTrack(r *reading, letter byte) *ppmckTrack {
	t := &ppmckTrack{ppmck: p, track: r.newTrack(1), usual: 1, bpm: 120, tuplet: -1}
	t.nes = nes{letter: letter, inUse: map[string]int{}, score: &r.score}
	t.volume = t.loudest() * 4 / 5 // ppmck's would be silent, which no one who left it out can have meant
	if t.is("ABC") {
		t.octave = 2
	}
	t.sound = func(n *song.Note, _ float64) { r.steps += t.shape(n) / 16 }
	return t
}

// The commands that are left out, with what each is. A longer name comes before any that it starts with.
var ppmckLeftOut = [][2]string{
	{"SMOF", ""}, {"SM", "smooth notes"}, {"PS", "portamento"}, {"_", "portamento"}, {"(", "slurs"}, {")", ""}, {"s", "the hardware's sweep"},
	{"SDQR", ""}, {"SDOF", ""}, {"SD", "self-delay"}, {"SA", ""}, {"EH", "the hardware's envelope"}, {"S", "the hardware's envelope"},
	{"MHOF", ""}, {"MH", "the FDS's modulation"}, {"MF", "the FDS's modulation"}, {"M", "the hardware's envelope"}, {"OP", "FM patches"},
	{"NB", ""}, {"N", "the 5B's noise"}, {"y", "writes to registers"}, {"x", "raw bytes"},
}

func (t *ppmckTrack) readLine(line scanner) {
	s := &line
	for s.more() && !t.ended {
		if t.readNote(s) || t.readStructure(s) || t.readSetting(s) {
			continue
		}
		t.skipCommand(s)
	}
}

func (t *ppmckTrack) skipCommand(s *scanner) {
	for _, command := range ppmckLeftOut {
		if !s.take(command[0]) {
			continue
		}
		for s.optional(); s.take(","); {
			s.optional()
		}
		if command[1] != "" {
			s.score.Notes.Add("its command %s (%s) was left out", command[0], command[1])
		}
		s.spend(s.at)
		return
	}
	s.unexpected()
}

// length reads a length, which may also be in 192nds of a whole note after %, or in frames after #, and have another taken from it.
func (t *ppmckTrack) length(s *scanner) float64 {
	one := func() float64 {
		switch s.takeAny("%", "#") {
		case "%":
			return float64(s.number("%", 0, 1e6)) / 48
		case "#":
			return float64(s.number("#", 0, 1e6)) / framesASecond * t.bpm / 60
		}
		return s.length(t.usual)
	}
	beats := one()
	if s.takeAny("-", "~") != "" {
		beats -= one()
	}
	if beats < 0 {
		s.fail(s.at-1, "this leaves a length below 0")
	}
	return beats
}

func (t *ppmckTrack) readNote(s *scanner) bool {
	if semitones, found := s.letter("+"); found {
		s.add(t.track, step{key: t.key(t.octave, semitones+t.transpose), beats: t.length(s)})
		return true
	}
	afterComma := func() float64 {
		if s.take(",") {
			return t.length(s)
		}
		return t.usual
	}
	switch s.takeAny("n", "@n", "r", "k", "^", "w", "&") {
	case "n": // 16 to the octave
		number, lowest := s.number("n", 0, 255), 0
		if t.is("ABC") {
			lowest = 2
		}
		semitones := number % 16
		if semitones > 12 && !t.is("D") {
			semitones -= 16
		}
		s.add(t.track, step{key: t.key(lowest+number/16, semitones), beats: afterComma()})
	case "@n": // the period, as the hardware counts it
		key := 69 + 12*math.Log2(pulseClock/float64(s.number("@n", 1, 4095)+1)/440)
		s.add(t.track, step{key: math.Round(100*key) / 100, beats: afterComma()})
	case "r", "k":
		s.add(t.track, step{kind: restStep, beats: t.length(s)})
	case "^", "w":
		s.add(t.track, step{kind: holdStep, beats: t.length(s)})
	case "&":
		s.add(t.track, step{kind: joinStep})
	default:
		return false
	}
	return true
}

func (t *ppmckTrack) readStructure(s *scanner) bool {
	switch s.takeAny("[", "|:", "]", ":|", "|", `\`, "L", "{", "}", "!!", "!") {
	case "[", "|:":
		s.add(t.track, step{kind: openStep})
	case "]", ":|":
		passes, given := s.optional()
		if !given {
			passes = 2
		}
		s.add(t.track, step{kind: closeStep, passes: max(passes, 1)})
	case "|", `\`:
		s.add(t.track, step{kind: exitStep})
	case "L":
		s.add(t.track, step{kind: loopStep})
	case "{":
		t.tuplet = len(t.steps)
	case "}":
		t.closeTuplet(s)
	case "!!":
		s.score.Notes.Add("its command !! (start playing here) was left out")
	case "!":
		t.ended = true
	default:
		return false
	}
	return true
}

// closeTuplet shares a length between the notes and rests since the {.
func (t *ppmckTrack) closeTuplet(s *scanner) {
	if t.tuplet < 0 {
		s.fail(s.at-1, "this } has no { before it")
		return
	}
	var timed []*step
	for i := t.tuplet; i < len(t.steps); i++ {
		if t.steps[i].kind <= holdStep {
			timed = append(timed, &t.steps[i])
		}
	}
	beats := t.length(s)
	for _, step := range timed {
		step.beats = beats / float64(len(timed))
	}
	t.tuplet = -1
}

func (t *ppmckTrack) readSetting(s *scanner) bool {
	set := func(change func()) { s.set(t.track, change) }
	second := func() (value int) {
		if s.take(",") {
			value, _ = s.optional()
		}
		return value
	}
	switch command := s.takeAny("l", "o", ">", "<", "K", "t", "@t", "q", "@q", "v+", "v-", "v", "D",
		"ENOF", "EPOF", "MPOF", "EN", "EP", "MP", "@vr", "@v", "@@r", "@@", "@"); command {
	case "l":
		t.usual = t.length(s)
	case "o":
		t.octave = s.number("o", -1, 9)
	case ">":
		t.octave += t.octaveUp
	case "<":
		t.octave -= t.octaveUp
	case "K":
		t.transpose = s.number("K", -127, 127)
	case "t":
		t.bpm = float64(s.number("t", 1, 1000))
		s.setTempo(t.track, t.bpm)
	case "@t": // a note of this length lasts so many frames
		division := s.number("@t", 1, 192)
		s.expect(",")
		t.bpm = 4 * 60 * framesASecond / float64(division*s.number("@t", 1, 1e6))
		s.setTempo(t.track, t.bpm)
	case "q":
		value := gate{float64(s.number("q", 0, t.gateUnit)) / float64(t.gateUnit), float64(second()) / framesASecond}
		set(func() { t.gate = value })
	case "@q":
		value := gate{1, -float64(s.number("@q", 0, 65535)) / framesASecond}
		second()
		set(func() { t.gate = value })
	case "v+", "v-":
		by, given := s.optional()
		if !given {
			by = 1
		}
		if command == "v-" {
			by = -by
		}
		set(func() { t.volume = min(max(t.volume+by, 0), t.loudest()) })
	case "v":
		value := s.number("v", 0, 63)
		set(func() { t.volume = value; delete(t.inUse, "@v") })
	case "D":
		value := s.number("D", -127, 255)
		set(func() { t.detune = value % off })
	case "@":
		value := s.number("@", 0, 127)
		set(func() { t.timbre = value; delete(t.inUse, "@@") })
	case "ENOF", "EPOF", "MPOF":
		set(func() { delete(t.inUse, command[:2]) })
	case "@@r":
		s.number(command, 0, off)
		s.score.Notes.Add("its command @@r (a timbre for the release) was left out")
	case "":
		return false
	default:
		t.chooseMacro(s, command)
	}
	return true
}

// off is the number that turns a macro or the detuning off.
const off = 255

func (t *ppmckTrack) chooseMacro(s *scanner, command string) {
	number := s.number(command, 0, off)
	builtIn := command == "@@" && t.is(fmTracks)
	if name := t.macroFor(command, number); number != off && t.macros[name].values == nil && !builtIn {
		s.fail(s.at-1, "%s%d is not defined; write %s%[2]d = { ... } on a line of its own", command, number, strings.Replace(strings.ToUpper(name.kind), "V", "v", 1))
	}
	s.set(t.track, func() {
		t.inUse[command] = number
		if number == off {
			delete(t.inUse, command)
		}
	})
}
