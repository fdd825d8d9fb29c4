package score

import (
	"slices"

	"vole/audio/mml"
)

// A run is some commands, from first up to end, that are written again as one.
type run struct{ first, end int }

// runs returns the commands that a plan changes, as runs. A run takes in neighbouring rests and changes
// of octave or style, so that those don't pile up from edit to edit. It ends at a bar line, at a line's end,
// at any other command, and at one that sets something that differed among the pattern's uses until then.
func (t text) runs(p plan) (runs []run) {
	v, steps := &t.Voices[p.Voice], t.steps(p.Use)
	r, wanted := run{steps[0], steps[0]}, false
	finish := func(next int) {
		if wanted {
			runs = append(runs, r)
		}
		r, wanted = run{next, next}, false
	}
	for _, i := range steps[:len(steps)-1] {
		c := &v.Commands[i]
		touched, shortRest := false, false
		if timed(c) || c.Letter == '&' {
			n := &v.Notes[noteAt(v, c.At)]
			touched, shortRest = t.changed(p, n), n.Rest && n.Length < t.Metres.At(n.At).Metre.Bar()
			shortRest = shortRest && n.At >= p.At && n.At+n.Length <= p.End() && t.around(p.Voice, n.At, n.At+1) == p.Use
		}
		_, sets := effect(c)
		if r.end > r.first && (!t.blank(v.Commands[r.end-1].Span.End, c.Span.Start) || sets != 0 && sets&t.varying(p.Use, i) != 0 && c.At > v.Commands[r.first].At) {
			finish(i)
		}
		if touched || shortRest || is(c, "o<>v()qp@{") {
			r.end, wanted = c.Next, wanted || touched
		} else {
			finish(c.Next)
		}
	}
	finish(0)
	return runs
}

// respelt returns the splices that write a plan over some runs.
func (t text) respelt(p plan, runs []run, rewritten map[int]bool) (splices []splice, err error) {
	commands := t.Voices[p.Voice].Commands
	var w writer
	for i, r := range runs {
		from, start := t.before(p.Voice, r.first)
		to, _ := t.before(p.Voice, r.end)
		if i == 0 || runs[i-1].end != r.first { // otherwise it carries on from the run before
			w = writer{state: start}
		}
		lead := r.first + slices.IndexFunc(commands[r.first:r.end], func(c mml.Command) bool { return timed(&c) || c.Letter == '&' })
		_, ready := t.before(p.Voice, lead)
		// A field that differs among the uses must go on differing if notes depend on it, so it may only change by steps.
		// If no note depends on it, its value is arbitrary, and it must be set before a new note does.
		varying, opening := t.varying(p.Use, r.first), setBy(commands[r.first:lead])
		w.words, w.relative = nil, t.needed(p.Use, r.first, varying, nil)
		unreliable := varying &^ w.relative
		// The commands ahead of the first note often set a voice up, so they stay as written if they still serve.
		notes := during(p.notes, from, to)
		serves := len(notes) == 0 && from == p.At || len(notes) > 0 && notes[0].Style == ready.Style && w.octaveOf(notes[0]) == ready.octave
		if lead > r.first && serves && w.state == start && w.unknown == 0 {
			w.words = []string{t.source[commands[r.first].Span.Start:commands[lead-1].Span.End]}
			w.state, w.unknown = ready, unreliable&^opening
		} else {
			w.unknown |= unreliable | opening
			if len(notes) > 0 && notes[0].At >= from && lead > r.first {
				w.prepare(notes[0])
			}
		}
		w.notes(notes, from, to)
		with := mml.Span{Start: commands[r.first].Span.Start, End: commands[r.end-1].Span.End}
		if i+1 == len(runs) || runs[i+1].first != r.end {
			splices = append(splices, t.restore(&w, p.Use, r.end, with.End, rewritten)...)
		}
		if w.err != nil {
			return nil, w.err
		}
		splices = append(splices, splice{with, join(w.words)})
	}
	return splices, nil
}

// restore sets again whatever the commands from index on depend on, after a writer's words, which end at place in the source.
// Usually it adds to those words. If rests, a bar line or a line's end come next, it returns a splice that does so after them.
func (t text) restore(w *writer, in Use, index, place int, rewritten map[int]bool) []splice {
	commands, end := t.Voices[in.Voice].Commands, t.end(in)
	_, finish := t.before(in.Voice, index)
	own, which := len(w.words), t.needed(in, index, w.differences(finish)|w.unknown, rewritten)
	w.become(finish, which)
	next := index
	for which&lengthField == 0 && next < end && commands[next].Letter == 'r' && !rewritten[commands[next].Span.Start] {
		next++
	}
	if len(w.words) == own || next == index && (next == end || t.blank(place, commands[next].Span.Start)) {
		return nil
	}
	words := w.words[own:]
	w.words = w.words[:own:own]
	if next == end {
		return []splice{insert(commands[next-1].Span.End, join(words))}
	}
	span := commands[next].Span
	if i := slices.Index(words, map[string]string{">": "<", "<": ">"}[t.at(span)]); i >= 0 && !rewritten[span.Start] { // they cancel
		return []splice{{span, join(slices.Delete(words, i, i+1))}}
	}
	return []splice{insert(span.Start, join(words))}
}
