package dialect

import (
	"cmp"
	"slices"
	"sort"

	"vole/tools/asset/song"
)

// Limits, as for Vole's own MML.
const maxSteps, maxDepth = 1 << 20, 16

type stepKind int

const (
	noteStep    stepKind = iota
	restStep             // of some beats
	holdStep             // lengthens the last note or rest
	joinStep             // the next note is tied or slurred to the last
	settingStep          // changes the track's state
	loopStep             // the track comes back here when it ends
	openStep             // starts a repeat
	exitStep             // the repeat's last pass ends here
	closeStep            // ends a repeat
)

// A step is one command, as written.
type step struct {
	kind   stepKind
	at     int // in the text
	beats  float64
	key    float64
	passes int // of a repeat; 0 is for ever
	set    func()
}

// A track is one voice's steps, and the state that its settings change as it is played.
type track struct {
	steps []step
	slurs bool // a join between two pitches is a slur, and not a new note
	// sound gives a note, which has its key, the rest of how it sounds.
	sound func(n *song.Note, beats float64)

	tempo float64
	gate  gate

	beat    float64 // now
	notes   []written
	tempos  []song.Tempo // whose At is in beats
	joined  bool
	loops   bool
	loop    float64
	stopped bool // by a repeat that never ends
}

// A gate says how long a note is held: a share of its length, and then some seconds more or less.
type gate struct{ share, seconds float64 }

// A written is a note whose times are still in beats.
type written struct {
	song.Note
	gate gate
	key  float64 // as written
}

func (r *reading) newTrack(share float64) *track {
	t := &track{tempo: 120, gate: gate{share: share}, slurs: true}
	r.tracks = append(r.tracks, t)
	return t
}

func (s *scanner) add(t *track, next step) {
	next.at = s.at - 1
	t.steps = append(t.steps, next)
	s.spend(next.at)
}

func (s *scanner) set(t *track, set func()) { s.add(t, step{kind: settingStep, set: set}) }

func (s *scanner) setTempo(t *track, tempo float64) {
	s.set(t, func() { t.tempo, t.tempos = tempo, append(t.tempos, song.Tempo{At: t.beat, BPM: tempo}) })
}

func (r *reading) spend(at int) {
	r.steps++
	if r.steps > maxSteps {
		r.fail(at, "with its repeats written out the text has over a million commands")
	}
}

// perform plays the tracks into the score. Each has a tempo of its own, unless they share one.
func (r *reading) perform(sharedTempo bool) {
	var shared []song.Tempo
	for _, t := range r.tracks {
		r.play(t, t.steps, 0)
		shared = append(shared, t.tempos...)
	}
	slices.SortStableFunc(shared, func(a, b song.Tempo) int { return cmp.Compare(a.At, b.At) })
	all, longest := newClock(shared), 0.0
	for _, t := range r.tracks {
		clock := all
		if !sharedTempo {
			clock = newClock(t.tempos)
		}
		part := song.Part{End: clock.seconds(t.beat), Loops: t.loops, Loop: clock.seconds(t.loop)}
		for _, w := range t.notes {
			at, end := clock.seconds(w.At), clock.seconds(w.End)
			w.At, w.End = at, min(end, at+float64((end-at)*w.gate.share)+w.gate.seconds)
			if w.gate.seconds < 0 {
				w.End = max(w.End, min(end, at+1.0/60))
			}
			part.Notes = append(part.Notes, w.Note)
		}
		r.score.Parts = append(r.score.Parts, part)
		if part.End > longest {
			longest, r.score.Tempos = part.End, clock.tempos
		}
	}
}

func (r *reading) play(t *track, steps []step, depth int) {
	for i := 0; i < len(steps) && r.err == nil && !t.stopped; i++ {
		s := steps[i]
		r.spend(s.at)
		switch s.kind {
		case noteStep, restStep, holdStep:
			t.advance(s)
		case joinStep:
			t.joined = true
		case settingStep:
			s.set()
		case loopStep:
			t.loops, t.loop = true, t.beat
		case openStep:
			i += r.repeat(t, steps[i:], depth+1)
		case exitStep, closeStep:
			r.fail(s.at, "this is outside any repeat")
		}
	}
}

// repeat plays the repeat that steps start with, and returns the index of its end.
func (r *reading) repeat(t *track, steps []step, depth int) int {
	end, exit := 0, 0
	for open := 1; open > 0; {
		end++
		if end == len(steps) {
			r.fail(steps[0].at, "this repeat has no end")
			return end
		}
		switch kind := steps[end].kind; {
		case kind == openStep:
			open++
		case kind == closeStep:
			open--
		case kind == exitStep && open == 1 && exit == 0:
			exit = end
		}
	}
	r.steps += end / maxDepth
	if depth > maxDepth {
		r.fail(steps[0].at, "repeats are nested more than %d deep", maxDepth)
	}
	exit = cmp.Or(exit, end)
	start, passes := t.beat, steps[end].passes
	for left := max(passes, 1); left > 0 && r.err == nil && !t.stopped; left-- {
		r.spend(steps[0].at)
		r.play(t, steps[1:exit], depth)
		if left > 1 && exit < end {
			r.play(t, steps[exit+1:end], depth)
		}
	}
	if passes == 0 && !t.stopped {
		t.loops, t.loop, t.stopped = true, start, true
	}
	return end
}

// advance plays a step that takes time.
func (t *track) advance(s step) {
	var last *written // if it ends just now
	if len(t.notes) > 0 && t.notes[len(t.notes)-1].End == t.beat {
		last = &t.notes[len(t.notes)-1]
	}
	start, joined := t.beat, t.joined && last != nil
	t.beat, t.joined = t.beat+s.beats, false
	switch {
	case last != nil && s.kind == holdStep, joined && s.kind == noteStep && last.key == s.key:
		last.End = t.beat
	case s.kind == noteStep:
		n := song.Note{At: start, End: t.beat, Key: s.key, Slurred: joined && t.slurs}
		if joined {
			last.gate = gate{share: 1}
		}
		t.sound(&n, s.beats)
		t.notes = append(t.notes, written{n, t.gate, s.key})
	}
}

// A clock turns beats into seconds.
type clock struct {
	beats  []float64
	tempos []song.Tempo // at those beats, in seconds
}

func newClock(marks []song.Tempo) clock {
	c := clock{[]float64{0}, []song.Tempo{{BPM: 120}}}
	for _, mark := range marks {
		c.tempos = append(c.tempos, song.Tempo{At: c.seconds(mark.At), BPM: mark.BPM})
		c.beats = append(c.beats, mark.At)
	}
	return c
}

func (c clock) seconds(beat float64) float64 {
	i := sort.Search(len(c.beats)-1, func(i int) bool { return c.beats[i+1] > beat })
	return c.tempos[i].At + (beat-c.beats[i])*60/c.tempos[i].BPM
}
