package score

import (
	"cmp"
	"maps"
	"slices"

	"vole/audio/mml"
)

// A change puts a part, of any length, in place of a voice's time between two.
type change struct {
	voice    int
	from, to uint32
	with     part
	// flat has a use that the change cuts into written out. Otherwise the change is made inside it, in a pattern of its own.
	flat bool
}

// padded lengthens a voice with rests.
func (t text) padded(voice int, length uint32) (text, error) {
	end := t.Voices[voice].Length
	if end >= length {
		return t, nil
	}
	return t.replace(t.Metres, change{voice: voice, from: end, to: end, with: part{length: length - end}})
}

// replace makes changes, at most one to a voice, with bar lines by some metres. It takes no care of tempos or the loop point.
func (t text) replace(metres mml.Metres, changes ...change) (text, error) {
	before := t
	made := map[int]change{}                  // by voice
	pending := make([][]change, len(changes)) // for each voice, pieces of its change; the last is made first
	for i, c := range changes {
		length := t.Voices[c.voice].Length
		if c.from > length {
			c.from, c.with = length, part{length: c.from - length}.then(c.with)
		}
		c.to = min(c.to, length)
		made[c.voice] = c
		if err := checkKeys(c.with.notes); err != nil {
			return t, err
		}
		if c.from < c.to || c.with.length > 0 {
			pending[i] = []change{c}
		}
	}
	counts := maps.Clone(t.counts)
	for slices.ContainsFunc(pending, func(pieces []change) bool { return len(pieces) > 0 }) {
		var splices []splice
		for i, pieces := range pending {
			if len(pieces) == 0 {
				continue
			}
			more, left, err := t.advance(pieces[len(pieces)-1], metres, counts)
			if err != nil {
				return t, err
			}
			splices, pending[i] = append(splices, more...), append(pieces[:len(pieces)-1], left...)
		}
		var err error
		t, err = t.edit(splices...)
		if err != nil || len(t.Voices) != len(before.Voices) {
			return t, cmp.Or(err, errUnwritable)
		}
	}
	var old, want []Note
	for voice, v := range t.Voices {
		c := made[voice]
		old = before.appendSounding(old[:0], voice, 0, before.Length)
		want = appendBetween(want[:0], old, 0, c.from, 0)
		want = appendBetween(want, c.with.notes, 0, c.with.length, c.from)
		want = appendBetween(want, old, c.to, forever, c.from+c.with.length)
		if v.Length != before.Voices[voice].Length+c.with.length-(c.to-c.from) || !t.plays(voice, slices.Values(mendSlurs(want))) {
			return t, errUnwritable
		}
	}
	return t, nil
}

// advance returns the splices for the next step toward a change, and what is left of the change after them.
// Until its ends lie between two commands, the steps open the repeats and uses that are in the way.
// counts has the number of each pattern's uses before the edit began, which says whether it is shared. New patterns are added to it.
func (t text) advance(c change, metres mml.Metres, counts map[string]int) ([]splice, []change, error) {
	wide, in := t.widened(c), t.whole(c.voice)
	for {
		index, cut := t.straddler(in, c.from, c.to, wide.from, wide.to)
		if index < 0 {
			splices, err := t.write(in, wide, metres)
			return splices, nil, err
		}
		command := &t.Voices[c.voice].Commands[index]
		if command.Letter == '[' {
			return t.opened(in, index, cut), []change{c}, nil
		}
		use := t.useOf(c.voice, index)
		edge := use.End()
		if c.from < use.At {
			edge = use.At
		}
		offset := min(edge-c.from, c.with.length)
		switch {
		case c.flat || t.tied(use) || edge < c.to && !c.with.divides(offset):
			return []splice{t.inlined(command)}, []change{c}, nil
		case counts[use.Name] > 1:
			name := t.freeName(use.Name, counts)
			counts[name] = 1
			return []splice{t.copied(use.Name, name), {command.Span, "*" + name}}, []change{c}, nil
		case edge < c.to:
			earlier, later := c, c
			earlier.to, earlier.with = edge, c.with.between(0, offset)
			later.from, later.with = edge, c.with.between(offset, c.with.length)
			return nil, []change{earlier, later}, nil
		}
		in = use
	}
}

// straddler returns the repeat or use, written in another use, that one of some times is strictly inside, and that time.
func (t text) straddler(in Use, times ...uint32) (index int, at uint32) {
	commands, steps := t.Voices[in.Voice].Commands, t.steps(in)
	for _, i := range steps[:len(steps)-1] {
		for _, at := range times {
			if commands[i].At < at && is(&commands[i], "[*") && at < t.ends(in.Voice, i) {
				return i, at
			}
		}
	}
	return -1, 0
}

// widened returns an equal change whose ends are between whole notes or rests, and that has any slur that leads out of it.
func (t text) widened(c change) change {
	v, wide := &t.Voices[c.voice], c
	if c.from < v.Length {
		wide.from = v.Notes[noteAt(v, c.from)].At
	}
	if c.to < v.Length {
		if n := v.Notes[noteAt(v, c.to)]; n.At < c.to || n.Slurred {
			wide.to = n.At + n.Length
		}
	}
	old := t.Sounding(c.voice, max(wide.from, 1)-1, wide.to)
	head := part{length: c.from - wide.from, notes: appendBetween(nil, old, wide.from, c.from, 0)}
	tail := part{length: wide.to - c.to, notes: appendBetween(nil, old, c.to, wide.to, 0)}
	wide.with = head.then(c.with).then(tail)
	if notes := wide.with.notes; len(notes) > 0 {
		first := notes[0]
		first.At += wide.from
		mendSlurs(notes)[0].Slurred = first.Slurred && len(old) > 0 && canSlur(old[0], first)
	}
	return wide
}

// write returns the splices for a change whose ends lie between the commands of a use.
func (t text) write(in Use, c change, metres mml.Metres) ([]splice, error) {
	commands, steps := t.Voices[in.Voice].Commands, t.steps(in)
	first, end := t.replaced(in, steps, c)
	var span mml.Span
	switch lines := t.lines(in); {
	case first < end:
		span = mml.Span{Start: commands[steps[first]].Span.Start, End: commands[steps[end-1]].Span.End}
	case c.from == in.At && first < len(steps)-1:
		span = insert(commands[steps[first]].Span.Start, "").Span
	case first > 0:
		span = insert(commands[steps[first-1]].Span.End, "").Span
	default:
		span = insert(lines[len(lines)-1].End, "").Span
	}
	_, start := t.before(in.Voice, steps[first])
	w := writer{state: start}
	if c.from == in.At && in.index >= 0 { // a pattern that named its octave goes on doing so
		w.unknown = setBy(commands[steps[first]:steps[end]]) & octaveField &^ needs(commands[in.index:], octaveField, nil) &^ setBy(commands[in.index:steps[first]])
	}
	inserting := first == end && c.with.length > 0
	if inserting && c.from > in.At && timed(&commands[steps[first-1]]) {
		w.bar(metres, c.from)
	}
	transpose := 0
	if in.index >= 0 {
		transpose = start.transpose
	}
	w.part(c.with, c.from, metres, transpose)
	if inserting && steps[end] < t.end(in) && t.blank(span.End, commands[steps[end]].Span.Start) && startsWithNotes(commands[steps[end]:]) {
		w.bar(metres, c.from+c.with.length)
	}
	glue := t.restore(&w, in, steps[end], span.End, nil)
	span, words := t.withNeighbours(in, steps[:first], steps[end:len(steps)-1], span, w.words)
	return append(t.laidOut(in, span, folded(words, in.index < 0)), glue...), w.err
}

// replaced returns which of a use's steps a change takes the place of: those in its time, and the settings that were only for them.
func (t text) replaced(in Use, steps []int, c change) (first, end int) {
	commands, last := t.Voices[in.Voice].Commands, len(steps)-1
	command := func(step int) *mml.Command { return &commands[steps[step]] }
	takesTime := func(step int) bool { return t.ends(in.Voice, steps[step]) > command(step).At }
	touches := func(step int) bool { return t.blank(command(step-1).Span.End, command(step).Span.Start) }
	earlier := 0 // the steps up to the last that takes time before the change
	for step := 0; step < last && command(step).At < c.to; step++ {
		if takesTime(step) {
			end = step + 1
			if command(step).At < c.from {
				earlier = end
			}
		}
	}
	if in.index < 0 && c.from == in.End() { // a tempo or a loop point at a voice's very end keeps its time
		return last, last
	}
	if c.from == c.to && earlier > 0 {
		return earlier, earlier
	}
	for first = earlier; first < last && !takesTime(first) && command(first).Letter != '&'; {
		first++
	}
	if c.from == c.to {
		return first, first
	}
	settings := "o<>v()qp@{k"
	if earlier == 0 { // what sets a voice up stays
		settings = "k"
		if len(c.with.notes) > 0 {
			settings = "o<>k"
		}
	}
	for first > earlier && is(command(first-1), settings) && touches(first) {
		first--
	}
	for end < last && is(command(end), "<>()") && touches(end) {
		end++
	}
	return first, end
}

// startsWithNotes reports whether a note or a rest comes before any repeat or use.
func startsWithNotes(commands []mml.Command) bool {
	i := slices.IndexFunc(commands, func(c mml.Command) bool { return timed(&c) || is(&c, "[*") })
	return i >= 0 && timed(&commands[i])
}
