package mml

import (
	"cmp"
	"math"
	"slices"

	"vole/audio"
)

// A performer plays through one voice's commands and writes down its notes.
type performer struct {
	*parser
	State
	voice *Voice
	slur  *command
	depth int
}

func (p *parser) fail(c *command, format string, arguments ...any) error {
	return errorAt(p.score.source, c.span.Start, format, arguments...)
}

func (p *parser) perform() error {
	score := p.score
	if err := p.performBars(); err != nil {
		return err
	}
	var commands []command
	for index, lines := range p.voices {
		voice := &score.Voices[index]
		commands = commands[:0]
		for _, line := range lines {
			commands = append(commands, line...)
		}
		voice.Notes = make([]Note, 0, len(commands))
		if p.tracing {
			voice.Commands = make([]Command, 0, len(commands))
		}
		f := performer{parser: p, voice: voice, State: State{Octave: 4, Length: audio.Beat, Volume: defaultVolume, Gate: fullGate, Instrument: -1}}
		if err := f.play(commands); err != nil {
			return err
		}
		if f.slur != nil {
			return p.fail(f.slur, "this & has no note after it")
		}
		voice.End = f.State
		score.Length = max(score.Length, voice.Length)
	}
	slices.SortStableFunc(score.Tempos, func(a, b TempoMark) int { return cmp.Compare(a.At, b.At) })
	score.Fault = p.check()
	return nil
}

// check looks for what is wrong with the song as a whole.
func (p *parser) check() error {
	score := p.score
	for _, mark := range score.LoopMarks {
		if mark.At != score.Loop {
			return errorAt(score.source, mark.Span.Start, "this $ comes after %.6g beats and an earlier one after %.6g; a song has one loop point",
				float64(mark.At)/audio.Beat, float64(score.Loop)/audio.Beat)
		}
	}
	if score.Loops && score.Loop >= score.Length {
		return errorAt(score.source, score.LoopMarks[0].Span.Start, "the loop has no length: nothing follows this $")
	}
	for _, voice := range score.Voices {
		if voice.Length == 0 && voice.Name == "" {
			return errorAt(score.source, voice.Lines[0].Start,
				"this line has no notes, and each line is a voice of its own; put the commands before the notes that they are for")
		}
	}
	if score.Length == 0 {
		return errorAt(score.source, 0, "there are no notes; try: t120 o4 l8 c d e f g4")
	}
	return p.checkTempos()
}

// checkTempos refuses tempo marks that disagree and a song that is too long.
func (p *parser) checkTempos() error {
	score := p.score
	minutes, last := 0.0, TempoMark{Tempo: score.Tempo()}
	for _, mark := range score.Tempos {
		if mark.At == last.At && mark.Tempo != last.Tempo {
			return errorAt(score.source, mark.Span.Start, "another t sets a different tempo at this same moment; all the voices share one tempo")
		}
		minutes += last.minutesUntil(min(mark.At, score.Length))
		last = mark
	}
	if minutes+last.minutesUntil(score.Length) > maxMinutes {
		return errorAt(score.source, 0, "the song is longer than %d minutes; use a loop point, $, to play for ever", maxMinutes)
	}
	return nil
}

func (m TempoMark) minutesUntil(pulse uint32) float64 {
	return float64(pulse-min(pulse, m.At)) / audio.Beat * float64(audio.BPM) / float64(m.Tempo)
}

// play performs commands, in which every repeat must close.
func (f *performer) play(commands []command) error {
	for i := 0; i < len(commands); i++ {
		c := &commands[i]
		if err := f.spend(c, 1); err != nil {
			return err
		}
		index := f.trace(c)
		var err error
		switch c.letter {
		case '[':
			var length int
			length, err = f.repeat(commands[i:])
			i += length
		case ']':
			err = f.fail(c, "this ] has no [ before it")
		case ':':
			err = f.fail(c, "a : goes once inside a repeat, or after a voice's name at the start of a line")
		case '*':
			phrase, ok := f.phrases[f.names[c.value]]
			if !ok {
				return f.fail(c, "there is no phrase *%s; define it on a line of its own, as *%[1]s = c d e", f.names[c.value])
			}
			err = f.playNested(c, phrase)
		default:
			err = f.do(c)
		}
		if err != nil {
			return err
		}
		if f.tracing {
			written := &f.voice.Commands[index]
			written.Span.End, written.Next = commands[i].span.End, len(f.voice.Commands)
		}
	}
	return nil
}

// trace adds a command that is about to be played to the voice's Commands, if they are kept, and returns its index.
func (f *performer) trace(c *command) int {
	index := len(f.voice.Commands)
	if f.tracing {
		f.voice.Commands = append(f.voice.Commands, Command{
			Letter: c.letter, Span: c.span, At: f.voice.Length, State: f.State, HasLength: c.division != 0, Next: index + 1,
		})
		if c.letter == '@' || c.letter == '*' {
			f.voice.Commands[index].Name = f.names[c.value]
		}
	}
	return index
}

// spend counts work, so that repeats of nothing are as bounded as repeats of notes.
func (f *performer) spend(c *command, commands int) error {
	f.commands += commands
	if f.commands > maxCommands {
		return f.fail(c, "with its repeats written out the text has over a million commands; use a loop point, $, to play for ever")
	}
	return nil
}

func (f *performer) playNested(c *command, commands []command) error {
	if f.depth == maxDepth {
		return f.fail(c, "repeats and phrases are nested more than %d deep", maxDepth)
	}
	if err := f.spend(c, 1); err != nil {
		return err
	}
	f.depth++
	defer func() { f.depth-- }()
	return f.play(commands)
}

// repeat performs the repeat that opens commands, and returns the index of its ].
func (f *performer) repeat(commands []command) (int, error) {
	open, depth, exit := &commands[0], 0, 0
	end := 0
	for ; end < len(commands); end++ {
		switch letter := commands[end].letter; {
		case letter == '[':
			depth++
		case letter == ']':
			depth--
		case letter == ':' && depth == 1 && exit == 0:
			exit = end
		}
		if depth == 0 {
			break
		}
	}
	if end == len(commands) {
		return 0, f.fail(open, "this [ has no ] after it")
	}
	if err := f.spend(open, end/maxDepth); err != nil {
		return 0, err
	}
	body, between := commands[1:end], []command(nil)
	if exit != 0 {
		body, between = commands[1:exit], commands[exit+1:end]
	}
	for left := commands[end].value; left > 0; left-- {
		if err := f.playNested(open, body); err != nil {
			return 0, err
		}
		if left > 1 && len(between) > 0 {
			if err := f.playNested(open, between); err != nil {
				return 0, err
			}
		}
		f.trace(&commands[end])
	}
	return end, nil
}

// do performs a command that has no others inside it.
func (f *performer) do(c *command) (err error) {
	switch c.letter {
	case 'c':
		return f.note(c, 12*(f.Octave+1)+c.value+f.Transpose)
	case 'n':
		return f.note(c, c.value+f.Transpose)
	case 'r':
		return f.note(c, 0)
	case '^', '&':
		if len(f.voice.Notes) == 0 {
			return f.fail(c, "this %c has no note before it", f.score.source[c.span.Start])
		}
		if c.letter == '^' {
			return f.lengthen(c)
		}
		f.slur = c
	case 'l':
		f.Length = f.pulses(c)
	case 'o':
		f.Octave = c.value
	case '>':
		f.Octave++
	case '<':
		f.Octave--
	case 'v':
		f.Volume = c.value
	case ')':
		f.Volume = min(f.Volume+1, maxVolume)
	case '(':
		f.Volume = max(f.Volume-1, 0)
	case 'q':
		f.Gate = c.value
	case 'p':
		f.Pan = c.value
	case 'k':
		f.Transpose = c.value
	case 't':
		f.score.Tempos = append(f.score.Tempos, TempoMark{f.voice.Length, audio.Tempo(c.value), c.span})
		return f.count(c)
	case '@':
		f.Instrument, err = f.findInstrument(f.names[c.value], c.span.Start)
	case '{':
		f.Instrument, err = f.alter(f.current(), c)
	case '$':
		f.score.LoopMarks = append(f.score.LoopMarks, LoopMark{f.voice.Length, c.span})
		f.score.Loops, f.score.Loop = true, f.score.LoopMarks[0].At
	case 'm':
		return f.fail(c, "the metre is for all the voices, so it goes on a line of its own: m3/4, or bar 9: m3/4 for a change")
	}
	return err
}

// current returns the voice's instrument.
func (f *performer) current() int {
	if f.Instrument < 0 {
		f.Instrument, _ = f.findInstrument(defaultInstrument, 0) // it is built in
	}
	return f.Instrument
}

func (f *performer) count(c *command) error {
	f.notes++
	if f.notes > audio.MaxNotes {
		return f.fail(c, "with its repeats written out the song has more than the %d notes that the chip holds; use a loop point, $, to play for ever", audio.MaxNotes)
	}
	return nil
}

func (f *performer) note(c *command, key int) error {
	if key < 0 || key > 127 {
		return f.fail(c, "this note is out of range: the octave has reached %d, and notes end at o9 g", f.Octave)
	}
	n := Note{
		At: f.voice.Length, Rest: c.letter == 'r', Key: key, Volume: f.Volume, Gate: f.Gate, Pan: f.Pan,
		Instrument: f.current(),
	}
	if slur := f.slur; slur != nil {
		f.slur = nil
		last := f.voice.Notes[len(f.voice.Notes)-1]
		switch {
		case last.Rest != n.Rest:
			return f.fail(slur, "this & joins a note to a rest")
		case n.Rest || last.Key == n.Key && last.Volume == n.Volume && last.Pan == n.Pan:
			return f.lengthen(c)
		}
		n.Slurred = true
	}
	if len(f.voice.Notes) == 2*audio.MaxNotes {
		return f.fail(c, "with its repeats written out this voice has more than %d notes and rests", 2*audio.MaxNotes)
	}
	if !n.Rest {
		if err := f.count(c); err != nil {
			return err
		}
	}
	f.voice.Notes = append(f.voice.Notes, n)
	return f.lengthen(c)
}

// lengthen adds the length of c to the last note.
func (f *performer) lengthen(c *command) error {
	pulses := f.pulses(c)
	if f.voice.Length > math.MaxUint32-pulses {
		return f.fail(c, "the song is longer than %d beats; use a loop point, $, to play for ever", math.MaxUint32/audio.Beat)
	}
	f.voice.Notes[len(f.voice.Notes)-1].Length += pulses
	f.voice.Length += pulses
	return nil
}

func (f *performer) pulses(c *command) uint32 {
	part := f.Length
	if c.division != 0 {
		part = uint32((audio.WholeNote + c.division/2) / c.division)
	}
	total := part
	for range c.dots {
		part /= 2
		total += part
	}
	return total
}
