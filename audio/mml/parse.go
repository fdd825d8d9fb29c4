package mml

import (
	"bytes"
	"slices"

	"vole/audio"
)

// Limits, set well above what music needs.
const (
	MaxSourceSize = 4 << 20 // bytes
	maxDepth      = 16      // of repeats and phrases within each other
	maxWritten    = 200_000 // commands in the text
	maxCommands   = 1 << 20 // played, with repeats written out
	maxRepeat     = 9999
	maxDivision   = 512
	maxDots       = 4
	maxMinutes    = 120
)

const (
	defaultTempo  = 120 * audio.BPM
	defaultVolume = 12
	maxVolume     = 15
	fullGate      = 8
)

// A command is one step of a voice or a phrase, as written.
type command struct {
	letter   rune // 'c' for any lettered note
	value    int  // a note's semitones above c; an index into the parser's names for @ and *, and its braces for {; or else its number
	division int  // of a whole note; 0 for the default length
	dots     int
	span     Span
}

type parser struct {
	score    *Score
	voices   [][][]command // the commands of each voice, line by line
	phrases  map[string][]command
	defined  map[string]int // instruments by name, as indexes into the score's
	names    []string       // kept out of the commands, so that the garbage collector needn't look through those
	braces   [][]change     // likewise
	builtIn  []Instrument
	altered  map[alteration]int
	line     []command // the last that was read; its memory is used again for the next
	opening  []command // the tempos and metres of lines that hold nothing else
	tracing  bool      // voices keep their Commands
	written  int       // commands read so far
	commands int       // played so far
	notes    int
}

// Parse reads a text. Every error is an [*Error].
func Parse(source []byte) (*Score, error) {
	score, err := parse(source, false)
	if err == nil && score.Fault != nil {
		return nil, score.Fault
	}
	return score, err
}

// Trace is Parse for an editor. It fills in each voice's Commands, and it
// accepts a text that has a Fault, as one may be between two steps of an edit.
func Trace(source []byte) (*Score, error) { return parse(source, true) }

func parse(source []byte, tracing bool) (*Score, error) {
	if len(source) > MaxSourceSize {
		return nil, &Error{1, 1, "the text is larger than 4 MiB"}
	}
	if at := bytes.IndexByte(source, 0); at >= 0 {
		return nil, errorAt(source, 0, "this is not plain text; save it as UTF-8")
	}
	p := newParser(source, builtIn())
	p.tracing = tracing
	if err := p.readLines(); err != nil {
		return nil, err
	}
	if err := p.perform(); err != nil {
		return nil, err
	}
	return p.score, nil
}

func newParser(source []byte, builtIn []Instrument) *parser {
	return &parser{
		score: &Score{source: source, Mentions: map[string][]Span{}}, builtIn: builtIn,
		phrases: map[string][]command{}, defined: map[string]int{}, altered: map[alteration]int{},
	}
}

func (p *parser) readLines() error {
	for _, line := range splitLines(p.score.source) {
		s := newScanner(p.score.source, line)
		if !s.done() {
			p.readLine(s)
		}
		if s.err != nil {
			return s.err
		}
	}
	return nil
}

func (p *parser) readLine(s *scanner) {
	start, sigil := s.at, s.peek()
	if s.take("@*") {
		name := s.name()
		if written := (Span{start, s.at}); name != "" && s.symbol("=") {
			if sigil == '@' {
				p.readInstrument(s, name, start)
			} else {
				p.readPhrase(s, name, written)
			}
			return
		}
	} else if name := s.name(); name != "" {
		written := string(s.source[start:s.at])
		if s.symbol(":") {
			p.readVoice(s, written, start)
			return
		}
		if name == "echo" {
			p.readEcho(s, start)
			return
		}
		if name == "bar" && s.atDigit() {
			p.readBarLine(s, start)
			return
		}
	}
	s.at = start
	p.readVoice(s, "", start)
}

func (p *parser) readPhrase(s *scanner, name string, written Span) {
	if _, ok := p.phrases[name]; ok {
		s.fail(written.Start, "the phrase *%s is defined twice", name)
	}
	p.score.Phrases = append(p.score.Phrases, Phrase{name, written, Span{s.at, s.end}})
	p.phrases[name] = p.readCommands(s)
}

func (p *parser) readVoice(s *scanner, name string, start int) {
	line := Span{s.at, s.end}
	commands := p.readCommands(s)
	if name == "" && !slices.ContainsFunc(commands, func(c command) bool { return c.letter != 't' && c.letter != 'm' }) {
		p.opening = append(p.opening, commands...)
		p.score.OpeningLines = append(p.score.OpeningLines, line)
		return
	}
	index := slices.IndexFunc(p.score.Voices, func(v Voice) bool { return name != "" && bytes.EqualFold([]byte(v.Name), []byte(name)) })
	if index < 0 {
		index = len(p.voices)
		if index == audio.VoiceCount {
			s.fail(start, "this would be a ninth voice, and the chip has 8; to carry a voice over several lines, begin each with the same name, such as \"tune:\"")
			return
		}
		p.voices, p.score.Voices = append(p.voices, nil), append(p.score.Voices, Voice{Name: name})
	}
	p.voices[index] = append(p.voices[index], commands)
	p.score.Voices[index].Lines = append(p.score.Voices[index].Lines, line)
}

func (p *parser) readEcho(s *scanner, start int) {
	if p.score.Echo.Time != 0 {
		s.fail(start, "the echo is set twice")
	}
	p.score.Echo, p.score.EchoSpan = audio.Echo{Time: 250, Feedback: 35}, Span{start, s.end}
	for s.skipSpace(); !s.done(); s.symbol(",") {
		at := s.at
		switch name := s.name(); {
		case name == "time" && s.symbol("="):
			p.score.Echo.Time = int16(s.number(name, 1, audio.MaxEchoTime))
		case name == "feedback" && s.symbol("="):
			p.score.Echo.Feedback = int16(s.number(name, 0, 90))
		default:
			s.fail(at, "the echo's settings are written as time=250 feedback=35")
		}
	}
}

func (p *parser) readCommands(s *scanner) []command {
	commands := p.line[:0]
	for s.skipSpace(); !s.done(); s.skipSpace() {
		p.written++
		if p.written > maxWritten {
			s.fail(s.at, "the text has more than %d commands", maxWritten)
		} else if !s.take("|") {
			c := p.readCommand(s)
			if c.letter == '*' {
				name := p.names[c.value]
				p.score.Mentions[name] = append(p.score.Mentions[name], c.span)
			}
			commands = append(commands, c)
		}
	}
	p.line = commands
	return slices.Clone(commands)
}

func (p *parser) readCommand(s *scanner) command {
	start := s.at
	c := command{letter: s.next()}
	switch c.letter {
	case 'a', 'b', 'c', 'd', 'e', 'f', 'g':
		c.letter, c.value = 'c', [...]int{9, 11, 0, 2, 4, 5, 7}[c.letter-'a']
		for {
			if s.take("+#♯") {
				c.value++
			} else if s.take("-♭") {
				c.value--
			} else {
				break
			}
		}
		c.readLength(s)
	case 'r', '^':
		c.readLength(s)
	case '&':
		if s.atDigit() { // c4&8 is a tie
			c.letter = '^'
			c.readLength(s)
		}
	case 'l':
		s.skipSpace()
		c.readLength(s)
		if c.division == 0 {
			s.fail(start, "l needs a length, such as l8")
		}
	case 'n':
		c.value = s.number("the note number n", 0, 127)
		if s.take(",") {
			c.readLength(s)
		}
	case 'o':
		c.value = s.number("the octave o", 0, 9)
	case 'v':
		c.value = s.number("the volume v", 0, maxVolume)
	case 'q':
		c.value = s.number("the gate q", 1, fullGate)
	case 'p':
		c.value = s.number("the pan p", -100, 100)
	case 'k':
		c.value = s.number("the transposition k", -48, 48)
	case 't':
		c.value = readTempo(s)
	case 'm':
		if !s.atDigit() {
			s.fail(start, "'m' is not a note or a command; a metre is written as m3/4")
		}
		readMetre(s, &c)
	case ']':
		c.value = 2
		if s.atDigit() {
			c.value = s.number("a repeat's count", 1, maxRepeat)
		}
	case '@', '*':
		c.value, p.names = len(p.names), append(p.names, s.name())
		if p.names[c.value] == "" {
			s.fail(start, "%c needs a name straight after it", c.letter)
		}
	case '{':
		c.value, p.braces = len(p.braces), append(p.braces, readChanges(s))
		if !s.take("}") {
			s.fail(start, "this { has no } on its line")
		}
	case '<', '>', '(', ')', '[', ':', '$':
	case '0', '1', '2', '3', '4', '5', '6', '7', '8', '9', '.':
		s.fail(start, "a length goes straight after its note and any sharp or flat, as in c+8.")
	default:
		s.fail(start, "%q is not a note or a command", c.letter)
	}
	c.span = Span{start, s.at}
	return c
}

func (c *command) readLength(s *scanner) {
	if s.atDigit() {
		c.division = s.number("a length", 1, maxDivision)
	}
	for s.take(".") {
		c.dots++
		if c.dots > maxDots {
			s.fail(s.at-1, "a length can have at most %d dots", maxDots)
		}
	}
}

// readTempo reads beats a minute with up to two decimals, and returns hundredths.
func readTempo(s *scanner) int {
	start := s.at
	tempo := s.number("the tempo t", int(audio.MinTempo/audio.BPM), int(audio.MaxTempo/audio.BPM)) * int(audio.BPM)
	if s.take(".") {
		for place := 10; s.atDigit(); place /= 10 {
			if place == 0 {
				s.fail(s.at, "a tempo can have at most two decimals")
				break
			}
			tempo += place * int(s.next()-'0')
		}
	}
	if tempo > int(audio.MaxTempo) {
		s.fail(start, "the tempo t must be at most %d", audio.MaxTempo/audio.BPM)
	}
	return tempo
}
