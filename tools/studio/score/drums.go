package score

import (
	"cmp"
	"slices"
	"strconv"

	"vole/audio/mml"
)

// IsDrums reports whether most of a voice's notes are drums or, if it has none, whether it starts on one.
func (t text) IsDrums(voice int) bool {
	drums, others := 0, 0
	for _, n := range t.Voices[voice].Notes {
		switch {
		case n.Rest:
		case t.Instruments[n.Instrument].Drum:
			drums++
		default:
			others++
		}
	}
	return drums > others || drums == others && t.Instrument(t.StyleOf(voice).InstrumentName()).Drum
}

// Plays reports whether a voice has a note on an instrument or, if it has no notes, whether it starts on it.
func (t text) Plays(voice int, instrument string) bool {
	return t.StyleOf(voice).InstrumentName() == instrument ||
		slices.ContainsFunc(t.Voices[voice].Notes, func(n mml.Note) bool { return !n.Rest && t.Instruments[n.Instrument].Name == instrument })
}

// SplitDrum adds a voice, and moves to it whatever notes another voice has on an instrument. The new voice has
// a pattern beside each of the old one's, so an edit of it changes the same bars.
func (s *Score) SplitDrum(voice int, instrument string) error {
	split := s.part(voice, 0, s.Voices[voice].Length, 0)
	isMoved := func(n Note) bool { return n.InstrumentName() == instrument }
	kept := mendSlurs(slices.DeleteFunc(slices.Clone(split.notes), isMoved))
	split.notes = mendSlurs(slices.DeleteFunc(split.notes, func(n Note) bool { return !isMoved(n) }))
	style := s.StyleOf(voice)
	style.Instrument = "@" + instrument
	if len(split.notes) > 0 {
		style = split.notes[0].Style
	}
	return s.together(func(draft *Score) error {
		if err := draft.AddVoice(s.freeVoiceName(s.Voices[voice].Name), instrument); err != nil {
			return err
		}
		added := len(s.Voices)
		if err := draft.mirrorPatterns(&split, added, style); err != nil {
			return err
		}
		if err := draft.commit(draft.replace(s.Metres, change{voice: added, with: split})); err != nil {
			return err
		}
		if err := draft.SetNotes(voice, kept); err != nil {
			return err
		}
		for other := range s.Voices { // one that shares a pattern would have lost notes too
			if other != voice && !sameNotes(s.text, draft.text, other) {
				return errUnwritable
			}
		}
		return nil
	})
}

// freeVoiceName returns a name that no voice has, made from another and a number.
func (t text) freeVoiceName(like string) string {
	for number := 2; ; number++ {
		if name := cmp.Or(stem(like), "drums") + strconv.Itoa(number); t.checkVoiceName(name, -1) == nil {
			return name
		}
	}
}

// mirrorPatterns takes a part whose uses no longer play its notes, defines patterns for a voice that do, and has the part use those.
// A silent one is played in a style.
func (s *Score) mirrorPatterns(p *part, voice int, silent Style) error {
	type mirror struct {
		of    string
		notes part
		use   placed
	}
	var mirrors []mirror
	var uses []placed
	var splices []splice
	taken := map[string]int{}
	for _, use := range p.uses {
		notes := part{length: use.length, notes: appendBetween(nil, p.notes, use.at, use.end(), 0)}
		i := slices.IndexFunc(mirrors, func(m mirror) bool {
			return m.of == use.name && m.notes.length == notes.length && slices.Equal(m.notes.notes, notes.notes)
		})
		if i < 0 {
			body, entry, err := s.patternText(voice, notes, use.at)
			if err != nil {
				return err
			}
			if len(notes.notes) == 0 {
				entry.Style = silent
			}
			name := use.name + "b"
			if _, used := s.phrase(name); used || taken[name] > 0 {
				name = s.freeName(name, taken)
			}
			taken[name]++
			i, mirrors = len(mirrors), append(mirrors, mirror{use.name, notes, placed{name: name, entry: entry}})
			splices = append(splices, s.patternLine(voice, "*"+name+" = "+body))
		}
		uses = append(uses, mirrors[i].use)
	}
	if err := s.commit(s.edit(splices...)); err != nil {
		return err
	}
	played, err := s.tryOut(uses...)
	for i := range played {
		at := p.uses[i].at
		p.uses[i] = played[i].uses[0]
		p.uses[i].at = at
	}
	return err
}
