package score

import "slices"

// A part is a stretch of one voice, with times from its own start.
type part struct {
	length uint32
	notes  []Note   // all of them, those that its uses play too
	uses   []placed // in order; none is inside another
}

// A placed is a use in a part, with what it takes to play the same anywhere.
type placed struct {
	name        string
	at, length  uint32
	entry, exit state
	needs, sets fields // what it takes from the entry state, and what it sets outright
}

func (p placed) end() uint32 { return p.at + p.length }

// part returns a voice between two times. It has those uses that lie wholly there and set none of some fields.
func (t text) part(voice int, from, to uint32, without fields) part {
	p := part{length: to - from, notes: appendBetween(nil, t.Sounding(voice, from, to), from, to, 0)}
	free := from
	for _, use := range t.uses[voice] {
		if use.At < free || use.End() > to || t.tied(use) {
			continue
		}
		commands := t.Voices[voice].Commands[use.index:t.end(use)]
		if sets := setBy(commands); sets&without == 0 {
			_, exit := t.before(voice, t.end(use))
			p.uses = append(p.uses, placed{use.Name, use.At - from, use.Length, t.state(commands[0].State), exit, needs(commands, allFields, nil), sets})
			free = use.End()
		}
	}
	return p
}

func (p part) empty() bool { return len(p.notes) == 0 && len(p.uses) == 0 }

// add appends another part.
func (p *part) add(next part) {
	p.notes = appendBetween(p.notes, next.notes, 0, next.length, p.length)
	for _, use := range next.uses {
		use.at += p.length
		p.uses = append(p.uses, use)
	}
	p.length += next.length
}

// then returns the part followed by another.
func (p part) then(next part) part {
	p.notes, p.uses = slices.Clip(p.notes), slices.Clip(p.uses)
	p.add(next)
	return p
}

// between returns some of the part. Of a use that is cut, only the notes are left.
func (p part) between(from, to uint32) part {
	piece := part{length: to - from, notes: appendBetween(nil, p.notes, from, to, 0)}
	for _, use := range p.uses {
		if use.at >= from && use.end() <= to {
			use.at -= from
			piece.uses = append(piece.uses, use)
		}
	}
	return piece
}

// divides reports whether the part can be cut at a time without breaking a note or a slur.
func (p part) divides(at uint32) bool {
	notes := during(p.notes, at, at+1)
	return len(notes) == 0 || notes[0].At == at && !notes[0].Slurred
}
