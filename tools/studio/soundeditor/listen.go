package soundeditor

import (
	"fmt"
	"slices"
	"sort"

	"vole/audio"
	"vole/audio/mml"
	"vole/tools/studio/score"
	"vole/tools/studio/ui"
)

// cycleButton plays the selected bars, or the use or the bar at the marker, over and over.
func (e *Editor) cycleButton(u *ui.UI, row *ui.Box) {
	a := ui.Action{Name: "Cycle", Hint: "plays the selected bars, or this pattern, over and over while you edit", Keys: "Shift+Space", Icon: "loop", On: !e.cycle.Empty()}
	if !u.Tool(row, a) {
		return
	}
	if a.On {
		e.deck.Stop()
	} else {
		e.startCycle(u)
	}
}

func (e *Editor) startCycle(u *ui.UI) {
	first, count := e.chosenBars()
	e.cycle = score.Selection{From: e.score.Metres.Start(first), To: e.score.Metres.Start(first + count)}
	if use, found := e.chosenUse(); found {
		e.cycle = use.Selection()
	}
	e.play(u, e.cycle.From)
}

// carryOnFrom has music that is playing go on from another place.
func (e *Editor) carryOnFrom(u *ui.UI, at uint32) {
	if _, playing := e.deck.Position(); playing {
		e.play(u, at)
	}
}

func (e *Editor) play(u *ui.UI, from uint32) {
	if IsEffect(e.score) && e.designing {
		from = 0
	}
	e.heard = e.file.Track.Changes()
	if from < e.cycle.From || from >= e.cycle.To {
		e.cycle = score.Selection{}
	}
	e.try(u, e.deck.Music(e.mix(), from, IsEffect(e.score)))
}

// mix returns what is to be heard: the score without its muted voices, and ending with the cycle if there is one.
func (e *Editor) mix() *mml.Score {
	heard := *e.score.Score
	heard.Voices = slices.Clone(heard.Voices)
	if !e.cycle.Empty() {
		heard.Loops, heard.Loop, heard.Length = true, e.cycle.From, e.cycle.To
	}
	for i := range heard.Voices {
		v := &heard.Voices[i]
		if e.muted>>i&1 != 0 {
			v.Notes = nil
		}
		v.Notes = v.Notes[:sort.Search(len(v.Notes), func(n int) bool { return v.Notes[n].At >= heard.Length })]
	}
	return &heard
}

// playChanges lets each edit or undo be heard. Music that is playing carries on with it, and an effect or an instrument plays again.
func (e *Editor) playChanges(u *ui.UI) {
	if e.heard == e.file.Track.Changes() || !u.Drawing {
		return
	}
	at, playing := e.deck.Position()
	switch {
	case e.designing && IsEffect(e.score):
		if u.Pressing() && playing && u.Now-e.designer.played < replayTime {
			return // while a slider is dragged, let the effect sound for a moment before it starts again
		}
		e.designer.played = u.Now
		e.play(u, 0)
	case playing:
		e.play(u, at)
	case e.designing:
		e.audition(u, e.roll.lastKey, e.style)
	}
	e.heard = e.file.Track.Changes()
}

// noteText returns a text that plays one short note, long enough for its attack and with time for its release.
func (e *Editor) noteText(key int, style score.Style) string {
	if key == 0 {
		key = int(audio.MiddleC / audio.Semitone)
	}
	const sixteenth = 125 // ms
	in := e.score.Instrument(style.InstrumentName())
	attack, release := min(int(in.Attack), longestStage)/sixteenth, min(int(in.Release), longestStage)/sixteenth
	return fmt.Sprintf("%s\n%s v%d n%d,8 [^16]%d [r16]%d\n", in.Definition(), style.Instrument, style.Volume, key, attack+1, release+1)
}

func (e *Editor) audition(u *ui.UI, key int, style score.Style) {
	e.roll.lastKey = max(0, min(key, 127))
	e.try(u, e.deck.Effect(e.noteText(e.roll.lastKey, style)))
}
