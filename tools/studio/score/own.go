package score

import (
	"cmp"
	"slices"

	"vole/audio/mml"
)

// alone writes out the repeats around a use, and gives each use around it a pattern of its own,
// so that its * is played only there. It returns that command.
func (t text) alone(use Use) (text, *mml.Command, error) {
	for {
		commands, in := t.Voices[use.Voice].Commands, t.whole(use.Voice)
		i := slices.IndexFunc(t.uses[use.Voice], func(u Use) bool { return u.At == use.At && u.Depth == use.Depth })
		if i < 0 {
			return t, nil, errUnwritable
		}
		target := t.uses[use.Voice][i].index
		var splices []splice
		for i := 0; i < target && splices == nil; {
			switch c := &commands[i]; {
			case c.Next <= target:
				i = c.Next
			case c.Letter == '[':
				pass, _ := t.passAt(use.Voice, i, use.At)
				splices = t.peel(in, i, pass, pass+1)
			case t.Count(c.Name) > 1:
				splices = []splice{t.copied(c.Name, t.FreeName(c.Name)), {c.Span, "*" + t.FreeName(c.Name)}}
			default:
				in, i = t.useOf(use.Voice, i), i+1
			}
		}
		if splices == nil {
			return t, &commands[target], nil
		}
		var err error
		t, err = t.edit(splices...)
		if err != nil {
			return t, nil, err
		}
	}
}

// MakeOwn gives a use a copy of its pattern, so that editing it changes no other.
func (s *Score) MakeOwn(use Use) error {
	t, c, err := s.alone(use)
	if err == nil && t.Count(use.Name) > 1 {
		name := t.FreeName(use.Name)
		t, err = t.edit(t.copied(use.Name, name), splice{c.Span, "*" + name})
	}
	return s.commit(t, err)
}

// WriteOut replaces a use by the commands of its pattern.
func (s *Score) WriteOut(use Use) error {
	t, c, err := s.alone(use)
	if err == nil {
		t, err = t.edit(t.inlined(c))
	}
	return s.commit(t, err)
}

// Resize makes an outermost use end at another time, in a pattern of its own if it had shared one.
// Shorter, it leaves silence. Longer, it gains rests, and takes up free bars or else moves the rest of its voice on.
func (s *Score) Resize(use Use, end uint32) error {
	switch {
	case end == use.End():
		return nil
	case end <= use.At || use.Depth > 0 || s.tied(use):
		return errUnwritable
	case end < use.End():
		t, err := s.replace(s.Metres, change{voice: use.Voice, from: end, to: use.End()})
		if err == nil {
			t, err = t.replace(s.Metres, change{voice: use.Voice, from: end, to: end, with: part{length: use.End() - end}})
		}
		return s.commitWithMarks(t, err)
	}
	draft := s.draft()
	err := draft.MakeOwn(use)
	t := draft.text
	if err == nil && s.IsFree(Selection{use.Voice, use.Voice, use.End(), end}) {
		t, err = t.replace(s.Metres, change{voice: use.Voice, from: use.End(), to: end})
	}
	if err != nil {
		return s.commit(t, err)
	}
	i := slices.IndexFunc(t.uses[use.Voice], func(u Use) bool { return u.At == use.At })
	phrase, _ := t.phrase(t.uses[use.Voice][i].Name)
	var w writer
	w.bar(s.Metres, use.End())
	w.part(part{length: end - use.End()}, use.End(), s.Metres, 0)
	t, err = t.edit(insert(phrase.Span.End, join(w.words)))
	return s.commitWithMarks(t, cmp.Or(w.err, err))
}
