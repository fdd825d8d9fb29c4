package score

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"vole/audio/mml"
)

// A writer spells notes and uses, with the commands that change the state between them.
type writer struct {
	words []string
	state
	unknown  fields // must be set outright before anything depends on them
	relative fields // come from outside a pattern and differ among its uses, so they may only be changed by steps
	err      error
}

// Among a writer's words, these stand for a bar line, and for one after which a new line would be welcome.
const (
	barLine  = "|"
	lineEnd  = "\n"
	lineBars = 4
)

func join(words []string) string {
	return strings.ReplaceAll(strings.Join(words, " "), lineEnd, barLine)
}

// octaveOf returns the octave in which a note is written.
func (w *writer) octaveOf(n Note) int {
	_, octave := mml.KeyText(n.Key - w.transpose + 120)
	return octave - 10
}

// become changes some fields of the state.
func (w *writer) become(to state, which fields) {
	which &= w.differences(to) | w.unknown
	say := func(field fields, word ...any) {
		if which&field != 0 {
			w.words = append(w.words, fmt.Sprint(word...))
		}
	}
	steps := func(up, down string, by int) string {
		return strings.Repeat(up, max(0, by)) + strings.Repeat(down, max(0, -by))
	}
	outright := w.unknown | ^w.relative
	if which&lengthField != 0 {
		say(lengthField, "l", w.usualLength(to.length))
	}
	say(instrumentField, to.Instrument)
	by := to.octave - w.octave
	if (w.unknown&octaveField != 0 || by*by > 1 && outright&octaveField != 0) && to.octave >= 0 && to.octave <= 9 {
		say(octaveField, "o", to.octave)
	} else if by != 0 {
		say(octaveField, steps(">", "<", by))
	}
	if outright&volumeField != 0 {
		say(volumeField, "v", to.Volume)
	} else {
		say(volumeField, steps(")", "(", to.Volume-w.Volume))
	}
	say(gateField, "q", to.Gate)
	say(panField, "p", to.Pan)
	say(transposeField, "k", to.transpose)
	w.state, w.unknown = w.with(to, which), w.unknown&^which
}

// usualLength spells a length for an l command, which takes no ties.
func (w *writer) usualLength(length uint32) string {
	text, ok := mml.PlainLengthText(length)
	if !ok {
		w.err = errUnwritable
	}
	return text
}

// prepare sets what a note depends on.
func (w *writer) prepare(n Note) {
	w.become(state{Style: n.Style, octave: w.octaveOf(n)}, styleFields|octaveField)
}

// notes writes all the time between two: some notes, which may reach beyond it, and rests.
func (w *writer) notes(notes []Note, from, to uint32) {
	for _, n := range notes {
		if n.At > from {
			w.timed("r", n.At-from)
		}
		end := min(to, n.End())
		if n.At < from {
			w.timed("^", end-from)
		} else {
			w.note(n, end-n.At)
		}
		from = end
	}
	if from < to {
		w.timed("r", to-from)
	}
}

func (w *writer) note(n Note, length uint32) {
	if n.Slurred {
		w.words = append(w.words, "&")
	}
	w.prepare(n)
	letter, _ := mml.KeyText(n.Key - w.transpose + 120)
	w.timed(letter, length)
}

var errLength = errors.New("that would leave a note or a rest whose length MML can't spell; try another grid")

func (w *writer) timed(letter string, length uint32) {
	text, ok := mml.LengthText(length)
	usual, _ := mml.LengthText(w.length)
	if letter == "^" || (w.relative|w.unknown)&lengthField != 0 {
		usual = ""
	} else if length == w.length {
		text, ok = "", true
	}
	if !ok {
		w.err = errLength
	}
	pieces := []string{text}
	if letter == "r" { // rests need no ties; the short ones come first, as they do after a note
		pieces = strings.Split(text, "^")
		slices.Reverse(pieces)
	}
	for _, piece := range pieces {
		if piece == usual {
			piece = ""
		}
		w.words = append(w.words, letter+piece)
	}
}

// bar writes a bar line, if there is one at a time.
func (w *writer) bar(metres mml.Metres, at uint32) {
	switch bar := metres.BarAt(at); {
	case metres.Start(bar) != at:
	case bar%lineBars == 0:
		w.words = append(w.words, lineEnd)
	default:
		w.words = append(w.words, barLine)
	}
}

// part writes a part that starts at a time, with bar lines. Its notes outside uses are written under a transposition.
func (w *writer) part(p part, start uint32, metres mml.Metres, transpose int) {
	afterUse := false
	for at, uses := uint32(0), p.uses; at < p.length; {
		isUse := len(uses) > 0 && uses[0].at == at
		if at > 0 && (!isUse || !afterUse) {
			w.bar(metres, start+at)
		}
		afterUse = isUse
		notes := during(p.notes, at, p.length)
		switch {
		case isUse:
			use := uses[0]
			w.become(use.entry, use.needs)
			w.words = append(w.words, "*"+use.name)
			w.state, w.unknown = w.with(use.exit, use.needs|use.sets), w.unknown&^use.sets
			at, uses = at+use.length, uses[1:]
		case len(notes) > 0 && notes[0].At == at:
			w.become(state{transpose: transpose}, transposeField)
			w.note(notes[0], notes[0].Length)
			at = notes[0].End()
		default:
			end := min(p.length, metres.Start(metres.BarAt(start+at)+1)-start)
			if len(notes) > 0 {
				end = min(end, notes[0].At)
			}
			if len(uses) > 0 {
				end = min(end, uses[0].at)
			}
			w.timed("r", end-at)
			at = end
		}
	}
}

// folded returns the words with each three or more uses of one pattern in a row as a repeat. With rests, it does so for silent bars too.
func folded(words []string, rests bool) (out []string) {
	isBar := func(i int) bool { return i < len(words) && (words[i] == barLine || words[i] == lineEnd) }
	for len(words) > 0 {
		word, count, end := words[0], 1, 1
		for ; word[0] == '*' && end < len(words) && words[end] == word; end++ {
			count++
		}
		for ; rests && word[0] == 'r' && isBar(end) && end+1 < len(words) && words[end+1] == word; end += 2 {
			count++
		}
		if count < 3 {
			out = append(out, words[:end]...)
		} else {
			out = append(out, repeated(word, count))
		}
		words = words[end:]
	}
	// A repeat needs no bar line beside it.
	for i := len(out) - 1; i >= 0; i-- {
		if (out[i] == barLine || out[i] == lineEnd) && (i > 0 && out[i-1][0] == '[' || i+1 < len(out) && out[i+1][0] == '[') {
			out = slices.Delete(out, i, i+1)
		}
	}
	return out
}

// repeated returns the text that plays another some times.
func repeated(text string, times int) string {
	if times < 2 {
		return strings.Repeat(text, times)
	}
	return fmt.Sprintf("[%s]%d", text, times)
}
