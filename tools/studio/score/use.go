package score

import (
	"cmp"
	"slices"

	"vole/audio/mml"
)

// A Use is one playing of a pattern. Within this package a whole voice is a Use too, with no name.
type Use struct {
	Name       string
	Voice      int
	At, Length uint32
	Depth      int // the number of uses that it is inside

	index int // of its * in the voice's Commands; -1 for a whole voice
}

// End returns the time at which the use ends.
func (u Use) End() uint32 { return u.At + u.Length }

// Uses returns a voice's uses in order of time, each ahead of those inside it. Don't change the list.
func (t text) Uses(voice int) []Use { return t.uses[voice] }

// Count returns the number of times that the song plays a pattern.
func (t text) Count(name string) int { return t.counts[name] }

// UseAt returns the innermost use that a voice is in at a time: the one whose pattern an edit there changes.
func (t text) UseAt(voice int, at uint32) (Use, bool) {
	use := t.around(voice, at, at+1)
	return use, use.index >= 0
}

// Transposition returns the semitones by which a use is played higher than its pattern is written.
func (t text) Transposition(use Use) int {
	commands := t.Voices[use.Voice].Commands
	if needs(commands[use.index:t.end(use)], transposeField, nil) == 0 {
		return 0
	}
	return commands[use.index].State.Transpose
}

// findUses leaves out phrases that take no time: those only hold settings.
func (t text) findUses(voice int) (uses []Use) {
	var open []int // where the uses around a command end
	for i := range t.Voices[voice].Commands {
		if c := &t.Voices[voice].Commands[i]; c.Letter == '*' && t.ends(voice, i) > c.At {
			open = slices.DeleteFunc(open, func(end int) bool { return end <= i })
			uses = append(uses, Use{c.Name, voice, c.At, t.ends(voice, i) - c.At, len(open), i})
			open = append(open, c.Next)
		}
	}
	return uses
}

func (t text) whole(voice int) Use {
	return Use{Voice: voice, Length: t.Voices[voice].Length, Depth: -1, index: -1}
}

// useOf returns the use that one of a voice's commands starts.
func (t text) useOf(voice, index int) Use {
	i, _ := slices.BinarySearchFunc(t.uses[voice], index, func(u Use, index int) int { return u.index - index })
	return t.uses[voice][i]
}

// around returns the innermost use that holds all the time between two, or else the whole voice.
func (t text) around(voice int, from, to uint32) Use {
	uses := t.uses[voice]
	later, _ := slices.BinarySearchFunc(uses, from+1, func(u Use, at uint32) int { return cmp.Compare(u.At, at) })
	for _, use := range slices.Backward(uses[:later]) {
		if use.End() >= to {
			return use
		}
		if use.Depth == 0 {
			break
		}
	}
	return t.whole(voice)
}

// sameAs returns the uses that play the same text as one does, which is among them.
func (t text) sameAs(use Use) []Use {
	if t.counts[use.Name] < 2 {
		return []Use{use}
	}
	return t.UsesOf(use.Name)
}

// UsesOf returns a pattern's uses, voice by voice.
func (t text) UsesOf(name string) (found []Use) {
	for _, uses := range t.uses {
		for _, use := range uses {
			if use.Name == name {
				found = append(found, use)
			}
		}
	}
	return found
}

// end returns the index after the last of a use's commands.
func (t text) end(use Use) int {
	commands := t.Voices[use.Voice].Commands
	if use.index < 0 {
		return len(commands)
	}
	return commands[use.index].Next
}

// steps returns the indexes of the commands that are written in a use itself, and last of all its end.
func (t text) steps(use Use) (steps []int) {
	for i := use.index + 1; i < t.end(use); i = t.Voices[use.Voice].Commands[i].Next {
		steps = append(steps, i)
	}
	return append(steps, t.end(use))
}

// lines returns where a use's commands are written.
func (t text) lines(use Use) []mml.Span {
	if phrase, ok := t.phrase(use.Name); ok {
		return []mml.Span{phrase.Span}
	}
	return t.Voices[use.Voice].Lines
}

func (t text) phrase(name string) (mml.Phrase, bool) {
	i := slices.IndexFunc(t.Phrases, func(p mml.Phrase) bool { return p.Name == name })
	if i < 0 {
		return mml.Phrase{}, false
	}
	return t.Phrases[i], true
}

// tied reports whether a tie or a slur joins a use to what comes before or after it.
func (t text) tied(use Use) bool {
	v := &t.Voices[use.Voice]
	for _, at := range [...]uint32{use.At, use.End()} {
		if n := v.Notes[noteAt(v, at)]; at < v.Length && (n.At != at || n.Slurred) {
			return true
		}
	}
	return false
}

// noteAt returns the index of the note or rest that a voice is in at a time.
func noteAt(v *mml.Voice, at uint32) int {
	i, _ := slices.BinarySearchFunc(v.Notes, at+1, func(n mml.Note, at uint32) int { return cmp.Compare(n.At, at) })
	return max(0, i-1)
}
