package score

import (
	"cmp"
	"fmt"
	"slices"

	"vole/audio/mml"
)

// A plan is what the notes of a voice, or of a pattern as one use plays it, are to become.
type plan struct {
	Use
	notes []Note
}

// difference returns the notes that only old has, and those that only now has.
func difference(old, now []Note) (gone, added []Note) {
	for len(old) > 0 || len(now) > 0 {
		switch {
		case len(old) > 0 && len(now) > 0 && old[0] == now[0]:
			old, now = old[1:], now[1:]
		case len(now) == 0 || len(old) > 0 && old[0].At <= now[0].At:
			gone, old = append(gone, old[0]), old[1:]
		default:
			added, now = append(added, now[0]), now[1:]
		}
	}
	return gone, added
}

// rewrite gives a voice other notes, within the length that it has.
func (t text) rewrite(voice int, notes []Note) (text, error) {
	gone, added := difference(t.Notes(voice), notes)
	for {
		plans := t.plans(voice, gone, added)
		var splices []splice
		for _, p := range plans {
			splices = append(splices, t.unrolled(p)...)
		}
		if len(splices) == 0 {
			return t.follow(plans)
		}
		var err error
		t, err = t.edit(splices...)
		if err != nil {
			return t, err
		}
	}
}

// plans shares out changes among the patterns, and the voice, in which they are to be written.
// Changes to several uses of one pattern are all made to the first.
func (t text) plans(voice int, gone, added []Note) (plans []plan) {
	find := func(n Note) (*plan, Note) {
		use := t.around(voice, n.At, n.End())
		i := slices.IndexFunc(plans, func(p plan) bool { return p.Name == use.Name })
		if i < 0 { // a note on each side comes along, for the slurs
			i, plans = len(plans), append(plans, plan{use, t.Sounding(voice, max(use.At, 1)-1, use.End()+1)})
		}
		return &plans[i], t.carried(n, use, plans[i].Use)
	}
	for _, n := range added {
		find(n)
	}
	dropped := map[uint32]bool{}
	for _, n := range gone {
		_, n = find(n)
		dropped[n.At] = true
	}
	for i, p := range plans {
		plans[i].notes = slices.DeleteFunc(p.notes, func(n Note) bool { return dropped[n.At] && t.around(voice, n.At, n.End()) == p.Use })
	}
	for len(added) > 0 {
		use := t.around(voice, added[0].At, added[0].End())
		var p *plan
		var more []Note
		for ; len(added) > 0 && t.around(voice, added[0].At, added[0].End()) == use; added = added[1:] {
			var n Note
			p, n = find(added[0])
			more = append(more, n)
		}
		p.notes = Put(p.notes, more...)
	}
	for _, p := range plans {
		for i := 1; i < len(p.notes); i++ {
			if n := &p.notes[i]; n.At < p.End() {
				n.Slurred = n.Slurred && canSlur(p.notes[i-1], *n)
			}
		}
	}
	return plans
}

// carried returns what a note in one use of a pattern is in another.
func (t text) carried(n Note, from, to Use) Note {
	if from == to {
		return n
	}
	here := t.stateAt(from.Voice, n.At)
	n.At = n.At - from.At + to.At
	there := t.stateAt(to.Voice, n.At)
	n.Key += 12*(there.octave-here.octave) + there.transpose - here.transpose
	volume := max(0, min(n.Volume+there.Volume-here.Volume, 15))
	n.Style = there.with(state{Style: n.Style}, here.differences(state{Style: n.Style})).Style
	n.Volume = volume
	return n
}

// changed reports whether a plan differs during one of the voice's notes or rests.
func (t text) changed(p plan, n *mml.Note) bool {
	if n.Rest {
		return len(during(p.notes, max(n.At, p.At), min(n.At+n.Length, p.End()))) > 0
	}
	now := during(p.notes, n.At, n.At+n.Length)
	return len(now) != 1 || now[0] != t.note(n)
}

// follow writes plans that differ only in plain notes and rests, and checks the result.
func (t text) follow(plans []plan) (text, error) {
	runs, rewritten := make([][]run, len(plans)), map[int]bool{}
	for i, p := range plans {
		runs[i] = t.runs(p)
		for _, r := range runs[i] {
			for _, c := range t.Voices[p.Voice].Commands[r.first:r.end] {
				rewritten[c.Span.Start] = true
			}
		}
	}
	var splices []splice
	for i, p := range plans {
		more, err := t.respelt(p, runs[i], rewritten)
		if err != nil {
			return t, err
		}
		splices = append(splices, more...)
	}
	after, err := t.edit(splices...)
	if err == nil && t.became(after, plans) {
		return after, nil
	}
	for _, p := range plans {
		if t.Count(p.Name) > 1 {
			return t, fmt.Errorf("the uses of %s are played too differently for that; make this one its own first", p.Name)
		}
	}
	return t, cmp.Or(err, errUnwritable)
}

// became reports whether a text has the notes that some plans call for, and that no other has changed.
// In the other uses of a pattern, a note that takes another's place differs from it in the same way. Otherwise
// it has whatever pitch and style that use gives it.
func (t text) became(after text, plans []plan) bool {
	if len(after.Voices) != len(t.Voices) {
		return false
	}
	type moment struct {
		voice int
		at    uint32
	}
	type freedom struct{ key, style bool }
	dropped, free, fresh := map[moment]bool{}, map[moment]freedom{}, make([][]Note, len(t.Voices))
	touched := make([]bool, len(t.Voices))
	for _, p := range plans {
		gone, added := difference(t.Sounding(p.Voice, p.At, p.End()), during(p.notes, p.At, p.End()))
		for _, use := range t.sameAs(p.Use) {
			touched[use.Voice] = true
			for _, n := range gone {
				at := n.At - p.At + use.At
				if there := t.Sounding(use.Voice, at, at+1); len(there) == 0 || there[0].Length != n.Length { // it is tied to a note outside
					return false
				}
				dropped[moment{use.Voice, at}] = true
			}
			for _, n := range added {
				at := n.At - p.At + use.At
				if use != p.Use {
					f := freedom{true, true}
					here, there := t.Sounding(p.Voice, n.At, n.At+1), t.Sounding(use.Voice, at, at+1)
					if len(here) > 0 && len(there) > 0 {
						f = freedom{style: n.Style != here[0].Style}
						n.Key, n.Style = n.Key+there[0].Key-here[0].Key, there[0].Style
					}
					free[moment{use.Voice, at}] = f
				}
				n.At = at
				fresh[use.Voice] = append(fresh[use.Voice], n)
			}
		}
	}
	for voice := range t.Voices {
		if after.Voices[voice].Length != t.Voices[voice].Length {
			return false
		}
		if !touched[voice] {
			if !sameNotes(t, after, voice) {
				return false
			}
			continue
		}
		want := append(slices.DeleteFunc(t.Notes(voice), func(n Note) bool { return dropped[moment{voice, n.At}] }), fresh[voice]...)
		slices.SortFunc(want, func(a, b Note) int { return cmp.Compare(a.At, b.At) })
		same := func(a, b Note) bool {
			f := free[moment{voice, a.At}]
			return a.At == b.At && a.Length == b.Length && a.Slurred == b.Slurred && (f.key || a.Key == b.Key) && (f.style || a.Style == b.Style)
		}
		if !slices.EqualFunc(after.Notes(voice), want, same) {
			return false
		}
	}
	return true
}

// A run is some commands, from first up to end, that are written again as one.
type run struct{ first, end int }

// runs returns those that have the commands during which a plan differs. They take in neighbouring
// rests and changes of octave or style, so that those don't pile up from edit to edit.
// A bar line, a line's end or any other command ends a run, and so does setting what had differed among a pattern's uses.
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
		// What differs among the uses stays so if notes depend on it. If none did, it can't be relied on now either.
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

// restore has a writer, whose words go up to a place in the source, set again what the commands from one on depend on.
// If rests, a bar line or a line's end come first, that is done after them, by the splice that restore returns.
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
