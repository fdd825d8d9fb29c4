package score

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"vole/audio"
	"vole/audio/mml"
)

// FreeName returns a name that no pattern has, made from another and a number.
func (t text) FreeName(like string) string { return t.freeName(like, nil) }

func (t text) freeName(like string, taken map[string]int) string {
	number := 1
	if _, used := t.phrase(strings.ToLower(like)); used {
		number, _ = strconv.Atoi(like[len(stem(like)):])
		number = max(1, min(number, 1e6)) + 1
	}
	for ; ; number++ {
		name := strings.ToLower(stem(like)) + strconv.Itoa(number)
		if _, used := t.phrase(name); !used && taken[name] == 0 {
			return name
		}
	}
}

// stem returns a name without the number at its end.
func stem(name string) string { return strings.TrimRight(name, "0123456789") }

func (t text) checkPatternName(name string) error {
	if !IsName(name) {
		return errors.New("a pattern's name is one word of letters and digits, such as verse")
	}
	if _, used := t.phrase(name); used {
		return fmt.Errorf("there is already a pattern called %s", name)
	}
	return nil
}

// copied returns the splice that defines a pattern like another, below those whose names differ only in their number.
func (t text) copied(name, copyName string) splice {
	phrase, _ := t.phrase(name)
	last := phrase
	for _, other := range t.Phrases {
		if stem(other.Name) == stem(name) {
			last = other
		}
	}
	return t.lineAfter(last.Span.Start, "*"+copyName+" = "+t.at(phrase.Span))
}

// Place puts a use of a pattern over what a voice has from a time on, and returns where it went.
func (s *Score) Place(name string, voice int, at uint32) (Selection, error) {
	p, err := s.newUse(name, voice)
	if err == nil {
		err = s.splice(at, at+p.length, Clip{Length: p.length, parts: []part{p}}, voice)
	}
	return Selection{voice, voice, at, at + p.length}, err
}

// Vacancy returns the first bar, from one on, that starts some free bars of a voice.
func (t text) Vacancy(voice, bar, count int) int {
	for !t.IsFree(Selection{voice, voice, t.Metres.Start(bar), t.Metres.Start(bar + count)}) {
		bar++
	}
	return bar
}

// MakePattern turns what is selected, which may be silence, into a use of a new pattern.
// Of several voices each gets its own, with the voice's name after the one given; silent ones get none.
func (s *Score) MakePattern(sel Selection, name string) error {
	var lines []string
	var uses []placed
	var voices []int
	for voice := sel.First; voice <= sel.Last; voice++ {
		p, own := s.part(voice, sel.From, sel.To, 0), name
		if sel.First < sel.Last {
			own += "_" + cmp.Or(s.Voices[voice].Name, strconv.Itoa(voice+1))
			if p.empty() && !s.IsFree(sel) {
				continue
			}
		}
		own = strings.ToLower(own)
		if err := s.checkPatternName(own); err != nil || name == "" {
			return cmp.Or(err, s.checkPatternName(name))
		}
		mendSlurs(p.notes)
		body, entry, err := s.patternText(voice, p, sel.From)
		if err != nil {
			return err
		}
		lines, uses, voices = append(lines, "*"+own+" = "+body), append(uses, placed{name: own, entry: entry}), append(voices, voice)
	}
	var splices []splice
	for i, line := range lines {
		splices = append(splices, s.patternLine(voices[i], line))
	}
	t, err := s.edit(splices...)
	if err != nil {
		return s.commit(t, err)
	}
	parts, err := t.tryOut(uses...)
	if err != nil {
		return err
	}
	var changes []change
	for i, p := range parts {
		changes = append(changes, change{voices[i], sel.From, sel.To, p, true})
	}
	return s.commitWithMarks(t.replace(t.Metres, changes...))
}

// patternLine returns the splice that adds a pattern's definition, below those of the voice's other patterns.
func (t text) patternLine(voice int, line string) splice {
	for _, phrase := range slices.Backward(t.Phrases) {
		if slices.ContainsFunc(t.uses[voice], func(u Use) bool { return u.Name == phrase.Name }) {
			return t.lineAfter(phrase.Span.Start, line)
		}
	}
	if len(t.Phrases) > 0 {
		return t.lineAfter(t.Phrases[len(t.Phrases)-1].Span.Start, line)
	}
	return t.lineBefore(line)
}

// patternText returns the commands of a pattern that plays a part of a voice, and the state to play it from.
// It names its own length and octave, and whatever of the style it changes. The rest is left to the voice.
func (t text) patternText(voice int, p part, at uint32) (body string, entry state, err error) {
	entry = t.stateAt(voice, at)
	entry.transpose, entry.length = 0, audio.Beat/2
	own := lengthField | octaveField
	if t.IsDrums(voice) {
		own |= instrumentField
	}
	if len(p.notes) == 0 {
		entry = entry.with(t.stateAt(voice, 0), styleFields|octaveField)
	}
	counts := map[uint32]int{}
	for i, n := range p.notes {
		if i == 0 {
			entry.Style = n.Style
			_, entry.octave = mml.KeyText(n.Key)
		}
		own |= entry.differences(state{Style: n.Style}) & styleFields
		counts[n.Length]++
		if _, plain := mml.PlainLengthText(n.Length); plain && counts[n.Length] > counts[entry.length] {
			entry.length = n.Length
		}
	}
	entry.octave = max(0, min(entry.octave, 9))
	w := writer{state: entry, unknown: own}
	if len(p.uses) == 0 || p.uses[0].at > 0 {
		w.become(entry, own)
	}
	w.part(p, at, t.Metres, 0)
	return join(folded(w.words, false)), entry, w.err
}

// CopyPattern puts a use of a new pattern, which is like another, in a voice's first free bars from one on.
func (s *Score) CopyPattern(name, copyName string, voice, bar int) (sel Selection, err error) {
	copyName = strings.ToLower(copyName)
	if err := s.checkPatternName(copyName); err != nil {
		return sel, err
	}
	p, err := s.newUse(name, voice)
	if err != nil || len(p.uses) == 0 {
		return sel, cmp.Or(err, errUnwritable)
	}
	p.uses[0].name = copyName
	for !s.IsFree(Selection{voice, voice, s.Metres.Start(bar), s.Metres.Start(bar) + p.length}) {
		bar++
	}
	at := s.Metres.Start(bar)
	return Selection{voice, voice, at, at + p.length}, s.together(func(draft *Score) error {
		if err := draft.commit(draft.edit(draft.copied(name, copyName))); err != nil {
			return err
		}
		return draft.splice(at, at+p.length, Clip{Length: p.length, parts: []part{p}}, voice)
	})
}

// RenamePattern gives a pattern another name, in every use.
func (s *Score) RenamePattern(name, to string) error {
	to = strings.ToLower(to)
	phrase, found := s.phrase(name)
	if to == name || !found {
		return nil
	}
	if err := s.checkPatternName(to); err != nil {
		return err
	}
	splices := []splice{{phrase.NameSpan, "*" + to}}
	for _, span := range s.Mentions[name] {
		splices = append(splices, splice{span, "*" + to})
	}
	return s.commit(s.edit(splices...))
}
