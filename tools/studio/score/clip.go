package score

import (
	"slices"

	"vole/audio"
	"vole/audio/mml"
)

// A Clip is what has been copied: some notes, or a selection with its uses.
type Clip struct {
	Notes  []Note // if it is only some notes of a voice
	Length uint32 // if it is a selection

	parts   []part
	from    *Score
	text    text // as it was then
	origins []origin
	whole   bool // it has all the voices, and so their tempos and metres too
	tempos  Settings[audio.Tempo]
	metres  Settings[mml.Metre]
}

// Voices returns the number of voices in a clip of a selection.
func (c Clip) Voices() int { return len(c.parts) }

// Copy returns what is selected. Of a use that is only partly selected it has the notes.
func (s *Score) Copy(sel Selection) Clip {
	clip := Clip{Length: sel.Length(), from: s, text: s.text, whole: sel.Last-sel.First+1 == len(s.Voices)}
	for voice := sel.First; voice <= sel.Last; voice++ {
		p := s.part(voice, sel.From, sel.To, 0)
		mendSlurs(p.notes)
		clip.parts, clip.origins = append(clip.parts, p), append(clip.origins, s.origin(voice))
	}
	m := s.marks()
	clip.tempos, clip.metres = m.tempos.between(sel.From, sel.To), m.metres.between(sel.From, sel.To)
	return clip
}

func (c Clip) then(next Clip) Clip {
	for i := range c.parts {
		c.parts[i] = c.parts[i].then(next.parts[i])
	}
	c.tempos = c.tempos.spliced(c.Length, c.Length, next.tempos, next.Length).before(c.Length + next.Length)
	c.metres = c.metres.spliced(c.Length, c.Length, next.metres, next.Length).before(c.Length + next.Length)
	c.Length += next.Length
	return c
}

// CopyNotes returns a clip of some notes of a voice.
func (s *Score) CopyNotes(voice int, notes []Note) Clip {
	return Clip{Notes: notes, from: s, text: s.text, origins: []origin{s.origin(voice)}}
}

// An origin is the voice that part of a clip came from.
type origin struct {
	voice int
	style Style
	drums bool
}

func (t text) origin(voice int) origin { return origin{voice, t.StyleOf(voice), t.IsDrums(voice)} }

// adapter returns a function that fits a style, from one of a clip's voices, to the voice that it goes to.
// What was only the old voice's own instrument, volume, hold or pan becomes the new one's, unless one of the two plays drums.
func (t text) adapter(from origin, voice int) func(Style) Style {
	own := state{Style: t.StyleOf(voice)}
	changesVoice := from.voice != voice && !from.drums && !t.IsDrums(voice)
	return func(style Style) Style {
		var which fields
		if changesVoice {
			which = styleFields &^ state{Style: style}.differences(state{Style: from.style})
		}
		return state{Style: style}.with(own, which).Style
	}
}

func restyle(notes []Note, change func(Style) Style) []Note {
	notes = slices.Clone(notes)
	for i := range notes {
		notes[i].Style = change(notes[i].Style)
	}
	return notes
}

// Receive returns a clip's notes as a voice is to play them, and defines any of their instruments that the score lacks.
func (s *Score) Receive(clip Clip, voice int) ([]Note, error) {
	notes := restyle(clip.Notes, s.adapter(clip.origins[0], voice))
	return notes, s.borrow(clip.text, notes)
}

// Paste puts a clip of a selection over what is there, from a voice down and from a time on, and returns where it went.
// Its uses play their patterns as those are now. From another file it brings notes, and any instruments that this one lacks.
func (s *Score) Paste(clip Clip, voice int, at uint32) (Selection, error) {
	voice = max(0, min(voice, len(s.Voices)-len(clip.parts)))
	clip.whole = clip.whole && len(clip.parts) == len(s.Voices)
	clip.parts = clip.parts[:min(len(clip.parts), len(s.Voices))]
	return Selection{voice, voice + len(clip.parts) - 1, at, at + clip.Length}, s.together(func(draft *Score) error {
		clip, err := draft.adapted(clip, voice, clip.from == s)
		if err != nil {
			return err
		}
		return draft.splice(at, at+clip.Length, clip, voice)
	})
}

// adapted returns a clip of a selection as the voices from one down are to play it, and defines any instruments that it needs.
func (s *Score) adapted(clip Clip, voice int, keepsUses bool) (Clip, error) {
	clip.parts = slices.Clone(clip.parts)
	var all []placed
	for i, p := range clip.parts {
		adapt := s.adapter(clip.origins[i], voice+i)
		clip.parts[i] = part{length: p.length, notes: restyle(p.notes, adapt)}
		if err := s.borrow(clip.text, clip.parts[i].notes); err != nil {
			return clip, err
		}
		for _, use := range p.uses {
			if _, defined := s.phrase(use.name); defined && keepsUses {
				use.entry.Style = adapt(use.entry.Style)
				if !s.HasInstrument(use.entry.InstrumentName()) { // it has gone since, and none of the notes plays it
					use.entry.Instrument = s.StyleOf(voice + i).Instrument
				}
				clip.parts[i].uses, all = append(clip.parts[i].uses, use), append(all, use)
			}
		}
	}
	played, err := s.tryOut(all...)
	if err != nil {
		return clip, err
	}
	for i, p := range clip.parts {
		now, loose := part{}, part{length: p.length, notes: p.notes}
		for _, use := range p.uses {
			if played[0].length == use.length && len(played[0].uses) > 0 { // otherwise it goes as the notes that it had
				now.add(loose.between(now.length, use.at))
				now.add(played[0])
			}
			played = played[1:]
		}
		now.add(loose.between(now.length, p.length))
		clip.parts[i] = now
	}
	return clip, nil
}
