package score

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"vole/audio/mml"
)

// A writer spells notes, with the commands that change octave and style between them.
type writer struct {
	words    []string
	octave   int
	absolute bool // the next change of octave names it
	style    Style
	state    mml.State // for what a run never changes: the transposition and the default length
	err      error
}

// spell returns the text for what the plan has in the time of a voice's commands from first to end.
func (t text) spell(v mml.Voice, first, end int, p plan) (string, error) {
	from, start := after(v, first)
	to, finish := after(v, end)
	to = min(to, p.length)
	w := writer{octave: start.Octave, style: t.style(start), state: start}
	// The commands ahead of the first note often set a voice up, so they stay as written if they still serve.
	lead := first + max(0, slices.IndexFunc(v.Commands[first:end], func(c mml.Command) bool { return timed(c) || c.Letter == '&' }))
	_, ready := after(v, lead)
	notes := p.during(from, max(from, to))
	if lead > first && (len(notes) == 0 && from == 0 || len(notes) > 0 && notes[0].Style == t.style(ready) && w.octaveOf(notes[0]) == ready.Octave) {
		w.words = []string{t.source[v.Commands[first].Span.Start:v.Commands[lead-1].Span.End]}
		w.octave, w.style = ready.Octave, t.style(ready)
	} else if w.absolute = slices.ContainsFunc(v.Commands[first:lead], func(c mml.Command) bool { return c.Letter == 'o' }); len(notes) > 0 && notes[0].At >= from && from < to {
		w.become(notes[0].Style, w.octaveOf(notes[0]))
	}
	for at := from; at < to; {
		if p.loop != nil && *p.loop == at {
			w.words = append(w.words, "$")
		}
		next := to
		if p.loop != nil && at < *p.loop {
			next = min(next, *p.loop)
		}
		switch {
		case len(notes) == 0 || notes[0].At > at:
			if len(notes) > 0 {
				next = min(next, notes[0].At)
			}
			w.timed("r", next-at)
		case notes[0].At < at:
			next = min(next, notes[0].End())
			w.timed("^", next-at)
		default:
			next = min(next, notes[0].End())
			w.note(notes[0], next-at)
		}
		at = next
		if len(notes) > 0 && notes[0].End() <= at {
			notes = notes[1:]
		}
	}
	// What follows expects the state that it had. After the last note nothing does, unless the voice is left without any.
	if end < len(v.Commands) && to < p.length || len(p.notes) == 0 || end < len(v.Commands) && p.length == v.Length {
		w.absolute = false
		w.become(t.style(finish), finish.Octave)
	}
	return strings.Join(w.words, " "), w.err
}

// octaveOf returns the octave in which a note is written.
func (w *writer) octaveOf(n Note) int {
	_, octave := mml.KeyText(n.Key - w.state.Transpose + 120)
	return octave - 10
}

func (w *writer) become(style Style, octave int) {
	if style.Instrument != w.style.Instrument {
		w.words = append(w.words, style.Instrument)
	}
	switch step := octave - w.octave; {
	case (w.absolute || step*step > 1) && octave >= 0 && octave <= 9:
		w.words = append(w.words, fmt.Sprint("o", octave))
	case step != 0:
		w.words = append(w.words, strings.Repeat(">", max(0, step))+strings.Repeat("<", max(0, -step)))
	}
	for _, c := range [...]struct {
		letter   string
		from, to int
	}{{"v", w.style.Volume, style.Volume}, {"q", w.style.Gate, style.Gate}, {"p", w.style.Pan, style.Pan}} {
		if c.from != c.to {
			w.words = append(w.words, fmt.Sprint(c.letter, c.to))
		}
	}
	w.style, w.octave, w.absolute = style, octave, false
}

func (w *writer) note(n Note, length uint32) {
	if n.Slurred {
		w.words = append(w.words, "&")
	}
	w.become(n.Style, w.octaveOf(n))
	letter, _ := mml.KeyText(n.Key - w.state.Transpose + 120)
	w.timed(letter, length)
}

func (w *writer) timed(letter string, length uint32) {
	usual := w.state.Length
	if letter == "^" {
		usual = 0
	}
	text, err := lengthText(length, usual)
	w.words = append(w.words, letter+text)
	if err != nil {
		w.err = err
	}
}

// lengthText spells a length, as nothing if it is the usual one.
func lengthText(length, usual uint32) (string, error) {
	text, ok := mml.LengthText(length)
	switch {
	case length == usual:
		return "", nil
	case !ok:
		return "", errors.New("that would leave a note or a rest whose length MML can't spell; try another grid")
	}
	return text, nil
}
