package score

import (
	"cmp"
	"fmt"
	"slices"

	"vole/audio/mml"
)

// A plan is the notes that a voice is to have, or that a pattern is to have as one of its uses plays it.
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
			return t.apply(plans)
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
		if i < 0 { // the note on each side is included, since a slur may join it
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

// carried returns a note of one use of a pattern as another use would play it.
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

// apply writes some plans and checks the result. Any repeat or use in which they change something has been written out.
func (t text) apply(plans []plan) (text, error) {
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
// In the other uses of a pattern, a note that replaces another must move by the same interval. A note
// that replaces a rest may have whatever pitch and style that use gives it.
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
