package mml

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"sort"

	"vole/audio"
)

// Limits of a metre and of a bar's number.
const (
	MaxBeats = 32 // in a bar
	MaxUnit  = 32 // the shortest note that a bar can be counted in
	maxBar   = 9999
)

// A Metre is a time signature: a bar holds Beats notes of the length Unit, as in 6/8.
// It says where the bars are, and changes nothing that is heard.
type Metre struct{ Beats, Unit int }

// Beat returns the length of one of its beats in pulses.
func (m Metre) Beat() uint32 { return audio.WholeNote / uint32(m.Unit) }

// Bar returns the length of a bar in pulses.
func (m Metre) Bar() uint32 { return uint32(m.Beats) * m.Beat() }

func (m Metre) String() string { return fmt.Sprint(m.Beats, "/", m.Unit) }

// A MetreMark is an m command. It always starts a bar.
type MetreMark struct {
	At    uint32
	Bar   int // the one that it starts, counted from 0
	Metre Metre
	Span  Span
}

// Metres are a song's metres in order. The first is at the start, and is 4/4 with an empty Span if the text gives none.
type Metres []MetreMark

// At returns the mark that is in force at a time.
func (ms Metres) At(pulse uint32) MetreMark {
	return ms[sort.Search(len(ms), func(i int) bool { return ms[i].At > pulse })-1]
}

// BarAt returns the bar, counted from 0, that a time is in.
func (ms Metres) BarAt(pulse uint32) int {
	m := ms.At(pulse)
	return m.Bar + int((pulse-m.At)/m.Metre.Bar())
}

// Start returns the time at which a bar starts, or the last time that there is.
func (ms Metres) Start(bar int) uint32 {
	m := ms[sort.Search(len(ms), func(i int) bool { return ms[i].Bar > bar })-1]
	return uint32(min(math.MaxUint32, uint64(m.At)+uint64(bar-m.Bar)*uint64(m.Metre.Bar())))
}

// Count returns the number of bars that start before a time.
func (ms Metres) Count(pulse uint32) int {
	if pulse == 0 {
		return 0
	}
	return ms.BarAt(pulse-1) + 1
}

// With appends a metre, which is no earlier than the last and replaces one at the same time.
func (ms Metres) With(at uint32, metre Metre, span Span) Metres {
	mark := MetreMark{at, ms.Count(at), metre, span}
	if len(ms) > 0 && ms[len(ms)-1].At == at {
		ms = ms[:len(ms)-1]
	}
	return append(ms, mark)
}

// A BarLine is a line such as "bar 9: t140 m3/4", which speaks for all the voices and takes none.
type BarLine struct {
	Bar  int // counted from 0
	At   uint32
	Span Span // without the comment

	commands []command
}

// ParseMetre reads a metre such as "3/4".
func ParseMetre(text string) (Metre, bool) {
	s, c := &scanner{source: []byte("m" + text), at: 1, end: 1 + len(text)}, new(command)
	readMetre(s, c)
	return Metre{c.value, c.division}, s.err == nil && s.done()
}

// readMetre reads what follows an m.
func readMetre(s *scanner, c *command) {
	start := s.at - 1
	c.value = s.number("the number of beats in the metre m", 1, MaxBeats)
	if s.take("/") {
		c.division = s.number("the metre's lower number", 1, MaxUnit)
	}
	if c.division == 0 || c.division&(c.division-1) != 0 {
		s.fail(start, "a metre is written as m3/4 or m6/8, over 1, 2, 4, 8, 16 or 32")
	}
}

// readBarLine reads a line from its bar's number on.
func (p *parser) readBarLine(s *scanner, start int) {
	bar := s.number("a bar's number", 1, maxBar) - 1
	if !s.symbol(":") {
		s.fail(s.at, "a colon follows the bar's number, as in bar 9: t140")
	}
	p.score.BarLines = append(p.score.BarLines, BarLine{Bar: bar, Span: Span{start, s.end}, commands: p.readCommands(s)})
}

// performBars plays the lines that have only tempos and metres, and then the bar lines.
func (p *parser) performBars() error {
	score := p.score
	score.Metres = Metres{{Metre: Metre{4, 4}}}
	if err := p.performBar(&BarLine{commands: p.opening}); err != nil {
		return err
	}
	slices.SortStableFunc(score.BarLines, func(a, b BarLine) int { return cmp.Compare(a.Bar, b.Bar) })
	for i := range score.BarLines {
		line := &score.BarLines[i]
		if i > 0 && line.Bar == score.BarLines[i-1].Bar {
			return errorAt(score.source, line.Span.Start, "bar %d has a line already; put all its commands on one", line.Bar+1)
		}
		if err := p.performBar(line); err != nil {
			return err
		}
	}
	return nil
}

func (p *parser) performBar(line *BarLine) error {
	score := p.score
	line.At = score.Metres.Start(line.Bar)
	f := performer{parser: p, voice: &Voice{Length: line.At}, State: State{Length: audio.Beat}}
	for i := range line.commands {
		switch c, at := &line.commands[i], f.voice.Length; c.letter {
		case 't', '$':
			if err := f.do(c); err != nil {
				return err
			}
		case 'r', '^':
			f.voice.Length += f.pulses(c)
			if f.voice.Length < at || score.Metres.BarAt(f.voice.Length) != line.Bar {
				return p.fail(c, "this rest reaches the end of bar %d; give the later bar a line of its own", line.Bar+1)
			}
		case 'm':
			metre, last := Metre{c.value, c.division}, score.Metres.At(at)
			if last.At == at && last.Span != (Span{}) && last.Metre != metre {
				return p.fail(c, "another m sets a different metre at this same moment")
			}
			score.Metres = score.Metres.With(at, metre, c.span)
		default:
			return p.fail(c, "a bar's line takes only t, m, $ and rests; notes go in a voice")
		}
	}
	return nil
}
