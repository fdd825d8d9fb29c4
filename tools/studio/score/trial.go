package score

import (
	"errors"
	"slices"
	"strings"
)

// tryOut returns what each of some uses plays from its entry state, in a text that has nothing else.
func (t text) tryOut(uses ...placed) ([]part, error) {
	if len(uses) == 0 {
		return nil, nil
	}
	var lines []string
	for _, in := range t.own() {
		lines = append(lines, t.at(in.Span))
	}
	for _, phrase := range t.Phrases {
		lines = append(lines, t.source[phrase.NameSpan.Start:phrase.Span.End])
	}
	w, position := writer{words: []string{"trial:"}, state: state{octave: 4}, unknown: allFields}, map[placed]int{}
	for _, use := range uses {
		use = placed{name: use.name, entry: use.entry}
		if _, tried := position[use]; !tried {
			position[use], w.unknown = len(position), allFields
			w.words, w.octave = append(w.words, "o4"), 4
			w.become(use.entry, allFields)
			w.words = append(w.words, "*"+use.name)
		}
	}
	trial, err := parse(strings.Join(append(lines, join(w.words)), "\n"))
	if err != nil {
		return nil, errors.New("that pattern can't be played by itself; place it in a text editor")
	}
	outermost := slices.DeleteFunc(trial.uses[0], func(u Use) bool { return u.Depth > 0 })
	if len(outermost) != len(position) {
		return nil, errors.New("that pattern has no notes or rests")
	}
	trial.uses[0] = outermost
	var parts []part
	for _, use := range uses {
		played := outermost[position[placed{name: use.name, entry: use.entry}]]
		parts = append(parts, trial.part(0, played.At, played.End(), 0))
	}
	return parts, nil
}

// newUse returns a new use of a pattern for a voice. It plays as the voice's first use of it does.
// If there is none, it has the voice's own instrument and volume, and no transposition.
func (t text) newUse(name string, voice int) (part, error) {
	entry := t.setUp(voice)
	uses := t.UsesOf(name)
	if i := slices.IndexFunc(uses, func(u Use) bool { return u.Voice == voice }); i >= 0 {
		_, entry = t.before(voice, uses[i].index)
	} else if len(uses) > 0 {
		_, elsewhere := t.before(uses[0].Voice, uses[0].index)
		entry = entry.with(elsewhere, octaveField|lengthField)
	}
	entry.transpose = 0
	parts, err := t.tryOut(placed{name: name, entry: entry})
	if err != nil {
		return part{}, err
	}
	return parts[0], nil
}

// setUp returns a voice's state before it plays anything.
func (t text) setUp(voice int) state {
	_, s := t.before(voice, t.firstTimed(voice))
	return s
}

// PatternLength returns how long a new use of a pattern would be in a voice, or 0 if there can be none.
func (t text) PatternLength(name string, voice int) uint32 {
	p, _ := t.newUse(name, voice)
	return p.length
}
