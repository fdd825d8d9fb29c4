package score

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"vole/audio"
	"vole/audio/mml"
)

// marks are the settings that all the voices share: the tempos, the metres and the loop point.
type marks struct {
	tempos Settings[audio.Tempo]
	metres Settings[mml.Metre]
	loop   uint32
	loops  bool
}

// TempoChanges returns the song's tempos.
func (t text) TempoChanges() Settings[audio.Tempo] {
	tempos := Settings[audio.Tempo]{{0, t.Tempo()}}
	for _, mark := range t.Tempos {
		if mark.At > tempos[len(tempos)-1].At {
			tempos = append(tempos, Setting[audio.Tempo]{mark.At, mark.Tempo})
		}
	}
	return tempos
}

func (t text) marks() marks {
	m := marks{tempos: t.TempoChanges(), loop: t.Loop, loops: t.Loops}
	for _, mark := range t.Metres {
		m.metres = append(m.metres, Setting[mml.Metre]{mark.At, mark.Metre})
	}
	return m
}

// bars returns where the metres put the bars.
func (m marks) bars() (bars mml.Metres) {
	for _, metre := range m.metres {
		bars = bars.With(metre.At, metre.Value, mml.Span{})
	}
	return bars
}

// A mark is one tempo, metre or loop point, as its command.
type mark struct {
	at      uint32
	command string
}

// TempoText spells a tempo in beats a minute.
func TempoText(tempo audio.Tempo) string {
	return strings.TrimSuffix(fmt.Sprintf("%d.%02d", tempo/audio.BPM, tempo%audio.BPM), ".00")
}

// list returns the marks in order of time.
func (m marks) list() (list []mark) {
	for _, metre := range m.metres {
		list = append(list, mark{metre.At, "m" + metre.Value.String()})
	}
	for _, tempo := range m.tempos {
		list = append(list, mark{tempo.At, "t" + TempoText(tempo.Value)})
	}
	if m.loops {
		list = append(list, mark{m.loop, "$"})
	}
	slices.SortStableFunc(list, func(a, b mark) int { return cmp.Compare(a.at, b.at) })
	return list
}

// written returns the marks by the commands that make them. One in a repeat or a pattern makes several.
func (t text) written() map[mml.Span][]mark {
	found := map[mml.Span][]mark{}
	for _, m := range t.Metres {
		found[m.Span] = []mark{{m.At, "m" + m.Metre.String()}}
	}
	delete(found, mml.Span{})
	for _, m := range t.Tempos {
		found[m.Span] = append(found[m.Span], mark{m.At, "t" + TempoText(m.Tempo)})
	}
	for _, m := range t.LoopMarks {
		found[m.Span] = append(found[m.Span], mark{m.At, "$"})
	}
	return found
}

// withMarks makes the text's marks those that are wanted. Commands that are right stay where they are,
// and the rest go on bar lines. Such a line keeps its comment, and moved says where its bar has gone.
func (t text) withMarks(want marks, moved func(uint32) uint32) (text, error) {
	list, wanted, present := want.list(), map[mark]bool{}, map[mark]bool{{0, "t120"}: true, {0, "m4/4"}: true}
	if t.Fault == nil && slices.Equal(t.marks().list(), list) {
		return t, nil
	}
	for _, m := range list {
		wanted[m] = true
	}
	onLine := map[int][]mark{} // by the start of a bar line
	for _, line := range t.BarLines {
		onLine[t.line(line.Span.Start).Start] = nil
	}
	var splices []splice
	for span, made := range t.written() {
		line := t.line(span.Start).Start
		if _, ok := onLine[line]; ok {
			onLine[line] = append(onLine[line], made...)
			continue
		}
		if slices.ContainsFunc(made, func(m mark) bool { return !wanted[m] }) {
			i := slices.IndexFunc(list, func(m mark) bool { return m.at == made[0].at && m.command[0] == made[0].command[0] })
			if i < 0 || len(made) > 1 {
				splices = append(splices, splice{Span: span})
				continue
			}
			splices, made = append(splices, splice{span, list[i].command}), list[i:i+1]
		}
		for _, m := range made {
			present[m] = true
		}
	}
	if len(t.BarLines) > 0 { // a t120 or m4/4 on the line of bar 1 stays, though it is the default
		for _, m := range onLine[t.line(t.BarLines[0].Span.Start).Start] {
			present[m] = present[m] && m.at > 0
		}
	}
	list = slices.DeleteFunc(list, func(m mark) bool { return present[m] })
	var opening []string
	for len(list) > 0 && list[0].at == 0 && list[0].command != "$" && (len(t.BarLines) == 0 || t.BarLines[0].Bar > 0) {
		opening, list = append([]string{list[0].command}, opening...), list[1:]
	}
	if heading := t.heading(); len(opening) > 0 && heading > 0 {
		splices = append(splices, insert(heading, join(opening)))
	} else if len(opening) > 0 {
		splices = append(splices, t.headingLine(join(opening)))
	}
	more, err := t.barLines(list, want.bars(), onLine, moved)
	if err == nil {
		t, err = t.edit(append(splices, more...)...)
	}
	if err == nil && t.Fault == nil && !slices.Equal(t.marks().list(), want.list()) {
		err = errUnwritable
	}
	return t, err
}

// heading returns the end of the last command on a line of only tempos and metres, or 0 if there is none.
func (t text) heading() int {
	if len(t.OpeningLines) == 0 {
		return 0
	}
	return t.OpeningLines[len(t.OpeningLines)-1].End
}

// headingLine returns the splice that adds a line to the top of the song, ahead of its patterns and voices.
func (t text) headingLine(line string) splice {
	switch {
	case len(t.BarLines) > 0:
		return t.lineAfter(t.BarLines[len(t.BarLines)-1].Span.Start, line)
	case t.heading() > 0:
		return t.lineAfter(t.heading(), line)
	case len(t.Phrases) > 0 && t.Phrases[0].Span.Start < t.Voices[0].Lines[0].Start:
		return insert(t.line(t.Phrases[0].Span.Start).Start, line+t.newline())
	}
	return t.lineBefore(line)
}

// barLines returns the splices that leave the text with a line for each bar that has some of the marks.
// The lines that it has are in old, with their marks, by where they start.
func (t text) barLines(list []mark, bars mml.Metres, old map[int][]mark, moved func(uint32) uint32) (splices []splice, err error) {
	inBar := map[int][]mark{}
	for _, m := range list {
		bar := bars.BarAt(m.at)
		if m.command[0] == 'm' && m.at > 0 { // one that cuts a bar short is written in that bar
			if before := bars.At(m.at - 1); (m.at-before.At)%before.Metre.Bar() != 0 {
				bar--
			}
		}
		inBar[bar] = append(inBar[bar], m)
	}
	spell := func(bar int) string {
		w, at := writer{words: []string{fmt.Sprintf("bar %d:", bar+1)}}, bars.Start(bar)
		for _, m := range inBar[bar] {
			w.notes(nil, at, m.at)
			w.words, at = append(w.words, m.command), m.at
		}
		err = cmp.Or(err, w.err)
		return join(w.words)
	}
	fresh := slices.Sorted(maps.Keys(inBar))
	for _, line := range t.BarLines {
		bar, start := bars.BarAt(moved(line.At)), t.line(line.Span.Start).Start
		if !slices.Contains(fresh, bar) {
			splices = append(splices, t.withoutLine(line.Span.End))
			continue
		}
		var lines []string
		for ; fresh[0] < bar; fresh = fresh[1:] {
			lines = append(lines, spell(fresh[0])+t.newline())
		}
		fresh = fresh[1:]
		with := t.at(line.Span)
		missing := func(m mark) bool { return !slices.Contains(old[start], m) }
		if bar != line.Bar || bars.Start(bar) != line.At || len(old[start]) != len(inBar[bar]) || slices.ContainsFunc(inBar[bar], missing) {
			with = spell(bar)
		}
		with = strings.Join(lines, "") + with
		if with != t.at(line.Span) {
			splices = append(splices, splice{line.Span, with})
		}
	}
	for _, bar := range fresh {
		splices = append(splices, t.headingLine(spell(bar)))
	}
	return splices, err
}

func unmoved(at uint32) uint32 { return at }

// commitWithMarks is commit for an edit that may have disturbed the marks, which are to stay where they were.
func (s *Score) commitWithMarks(t text, err error) error {
	if err == nil {
		t, err = t.withMarks(s.marks(), unmoved)
	}
	return s.commit(t, err)
}

func (s *Score) setMarks(change func(*marks)) error {
	want := s.marks()
	change(&want)
	return s.commit(s.withMarks(want, unmoved))
}

// SetTempo sets the tempo from a time on, until it next changes.
func (s *Score) SetTempo(at uint32, tempo audio.Tempo) error {
	return s.setMarks(func(m *marks) { m.tempos = m.tempos.with(at, tempo) })
}

// RemoveTempo removes a change of tempo. The first tempo stays.
func (s *Score) RemoveTempo(at uint32) error {
	return s.setMarks(func(m *marks) { m.tempos = m.tempos.without(at) })
}

// RemoveMetre removes a change of metre. The notes stay where they are, and so does the first metre.
func (s *Score) RemoveMetre(at uint32) error {
	return s.setMarks(func(m *marks) { m.metres = m.metres.without(at) })
}

// SetLoop puts the loop point at a time or, with loops false, removes it.
func (s *Score) SetLoop(at uint32, loops bool) error {
	if loops && at >= s.Length {
		return errors.New("the loop point must come before the end of the song")
	}
	return s.setMarks(func(m *marks) { m.loop, m.loops = at, loops })
}
