package score

import (
	"fmt"
	"slices"

	"vole/audio/mml"
)

// DeletePattern removes a pattern. Its uses become silence, and no other note changes.
func (s *Score) DeletePattern(name string) error {
	if _, found := s.phrase(name); !found {
		return nil
	}
	// What the pattern left set is written only if the song turns out to need it.
	for _, keepsSettings := range []bool{false, true} {
		t, err := s.withoutPattern(name, keepsSettings)
		if err == nil && s.lostOnly(name, t) {
			return s.commitWithMarks(t, nil)
		}
	}
	return fmt.Errorf("other notes depend on %s; remove its uses first", name)
}

// withoutPattern returns the text with rests in place of each * that plays a pattern, and without its definition.
func (t text) withoutPattern(name string, keepsSettings bool) (text, error) {
	phrase, _ := t.phrase(name)
	uses := map[mml.Span][]Use{}
	for _, use := range t.UsesOf(name) {
		span := t.Voices[use.Voice].Commands[use.index].Span
		uses[span] = append(uses[span], use)
	}
	splices := []splice{t.withoutLine(phrase.Span.End)}
	for _, span := range t.Mentions[name] {
		if len(uses[span]) == 0 { // it has only settings, or this * is never played
			splices = append(splices, splice{span, t.at(phrase.Span)})
			continue
		}
		first := uses[span][0]
		_, entry := t.before(first.Voice, first.index)
		_, exit := t.before(first.Voice, t.end(first))
		w := writer{state: entry, unknown: setBy(t.Voices[first.Voice].Commands[first.index:t.end(first)]), relative: allFields}
		w.part(part{length: first.Length}, first.At, t.Metres, 0)
		if keepsSettings {
			var needed fields
			for _, use := range uses[span] {
				needed |= needs(t.Voices[use.Voice].Commands[t.end(use):], allFields, nil)
			}
			w.become(exit, needed)
		}
		if w.err != nil {
			return t, w.err
		}
		splices = append(splices, splice{span, join(folded(w.words, true))})
	}
	return t.edit(splices...)
}

// lostOnly reports whether another text plays the same as this, but for the notes of a pattern.
func (t text) lostOnly(name string, after text) bool {
	for voice, v := range t.Voices {
		var want []Note
		from := uint32(0)
		for _, use := range t.uses[voice] {
			if use.Name == name {
				want, from = t.appendSounding(want, voice, from, use.At), use.End()
			}
		}
		want = t.appendSounding(want, voice, from, v.Length)
		if voice >= len(after.Voices) || after.Voices[voice].Length != v.Length || !after.plays(voice, slices.Values(want)) {
			return false
		}
	}
	return true
}
