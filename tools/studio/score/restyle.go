package score

import "slices"

// restyled tries to give a voice's notes new styles by changing only the @, v, q and p commands of the voice itself,
// which leaves its patterns and repeats as they are. It does so for each field that changes in every note, or becomes the same in all.
func (t text) restyled(voice int, notes []Note) (text, error) {
	old, commands, first := t.Notes(voice), t.Voices[voice].Commands, t.firstTimed(voice)
	if len(old) != len(notes) || len(notes) == 0 {
		return t, nil
	}
	which, varied, changed := styleFields, fields(0), fields(0)
	for i, n := range notes {
		which &= state{Style: n.Style}.differences(state{Style: old[i].Style})
		varied |= state{Style: n.Style}.differences(state{Style: notes[0].Style})
		changed |= state{Style: n.Style}.differences(state{Style: old[i].Style})
	}
	which |= changed &^ varied
	spell := func(style Style, which fields) []string {
		w := writer{unknown: which}
		w.become(state{Style: style}, which)
		return w.words
	}
	var splices []splice
	for _, command := range spell(notes[0].Style, needs(commands[first:], which, nil)) {
		splices = append(splices, t.setUpWith(voice, command))
	}
	done := map[int]bool{} // a repeat plays one command many times
	for i := first; i < len(commands) && which != 0; i++ {
		c := &commands[i]
		_, sets := effect(c)
		next := during(notes, c.At, forever)
		if c.Letter == '*' {
			i = c.Next - 1
		} else if needs(commands[i+1:], sets&which, nil) != 0 && len(next) > 0 && !done[c.Span.Start] {
			splices, done[c.Span.Start] = append(splices, splice{c.Span, join(spell(next[0].Style, sets))}), true
		}
	}
	return t.edit(splices...)
}

// firstTimed returns the index of the first command written in a voice that takes any time, or else of its end.
func (t text) firstTimed(voice int) int {
	commands, i := t.Voices[voice].Commands, 0
	for i < len(commands) && t.ends(voice, i) == 0 {
		i = commands[i].Next
	}
	return i
}

// setUpWith returns the splice that has a voice start with a setting, in place of the one of its kind that it starts with now.
func (t text) setUpWith(voice int, command string) splice {
	v, steps, first := &t.Voices[voice], t.steps(t.whole(voice)), t.firstTimed(voice)
	s := insert(v.Lines[0].Start, command)
	for _, i := range steps[:slices.Index(steps, first)] {
		if c := &v.Commands[i]; c.Letter == rune(command[0]) {
			s.Span = c.Span
		} else if s.Start == s.End && command[0] != '@' && c.Span.End <= v.Lines[0].End {
			s = insert(c.Span.End, command)
		}
	}
	return s
}
