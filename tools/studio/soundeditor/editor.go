package soundeditor

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"vole/audio"
	"vole/gfx"
	"vole/tools/studio/library"
	"vole/tools/studio/score"
	"vole/tools/studio/ui"
	"vole/tools/studio/workspace"
)

// Editor edits one sound.
type Editor struct {
	library *library.Library
	file    *workspace.File
	deck    *Deck
	score   *score.Score // found afresh for each run of the layout
	random  *rand.Rand

	designing bool
	voice     int
	style     score.Style // of new notes; its instrument is the one in the designer
	muted     uint8
	heard     int // the count of the file's changes when it was last played
	roll      roll
	designer  designer

	voiceList, instrumentList ui.List
}

// New returns an editor for a file whose document is a score.
func New(l *library.Library, f *workspace.File, deck *Deck) *Editor {
	e := &Editor{library: l, file: f, deck: deck, random: rand.New(rand.NewPCG(1, uint64(len(f.Path)))), heard: f.Track.Changes()}
	e.score, _ = f.Document.(*score.Score)
	e.designing, e.style = IsEffect(e.score), e.score.StyleOf(0)
	e.roll = roll{grid: 3, zoom: 2, length: audio.Beat / 2}
	if e.score.Length < score.Bar { // an effect's notes are very short
		e.roll.grid, e.roll.zoom = len(divisions())-1, len(beatWidths())-1
		e.roll.length = e.roll.step()
	}
	return e
}

// IsEffect reports whether a score is short and has one voice.
func IsEffect(s *score.Score) bool {
	const seconds = 4
	return len(s.Voices) == 1 && !s.Loops && len(s.Tempos) < 2 && uint64(s.Length)*60*uint64(audio.BPM) <= seconds*audio.Beat*uint64(s.Tempo())
}

func voiceColor(voice int) gfx.Color {
	return [audio.VoiceCount]gfx.Color{gfx.Amber, gfx.Sky, gfx.Mint, gfx.Pink, gfx.Violet, gfx.Lime, gfx.Coral, gfx.Cyan}[voice]
}

// Layout lays the editor out in b.
func (e *Editor) Layout(u *ui.UI, b ui.Box) {
	e.score, _ = e.file.Document.(*score.Score)
	e.voice = min(e.voice, len(e.score.Voices)-1)
	// An effect's designer stays on an instrument that the effect plays, also after a preset or an undo.
	name := e.style.InstrumentName()
	plays := func(n score.Note) bool { return n.InstrumentName() == name }
	if !slices.ContainsFunc(e.score.Choices(), named(name)) || e.designing && IsEffect(e.score) && !slices.ContainsFunc(e.score.Notes(0), plays) {
		e.style = e.score.StyleOf(e.voice)
	}
	row := b.Top(ui.Row+ui.Gap).Pad(2, 2)
	e.transport(u, &row)
	if e.designing {
		e.design(u, row, b.Pad(2, 0))
	} else {
		e.compose(u, row, b)
	}
	e.follow(u)
}

func (e *Editor) try(u *ui.UI, err error) bool {
	if err != nil {
		u.Refuse(ui.Sentence(err.Error()))
	}
	return err == nil
}

func (e *Editor) transport(u *ui.UI, row *ui.Box) {
	_, playing := e.deck.Position()
	u.Moving = u.Moving || playing
	a := ui.Action{Name: "Listen", Keys: "Space", Icon: "play"}
	playing = playing && !IsEffect(e.score)
	if playing {
		a = ui.Action{Name: "Stop", Keys: "Space", Icon: "stop", On: true}
	}
	if u.Button(row.Next(30), a) {
		e.deck.Stop()
		if !playing {
			e.play(u, e.roll.cursor)
		}
	}
	row.Left(ui.Gap)
	for _, tab := range [...]ui.Action{
		{Name: "Notes", Hint: "the piano roll", Text: "Notes", On: !e.designing},
		{Name: "Sound", Hint: "the designer, for the chosen instrument", Text: "Sound", On: e.designing},
	} {
		if !tab.On {
			tab.Keys = "Tab"
		}
		if u.Button(row.Next(42), tab) && !tab.On {
			e.designing = !e.designing
		}
	}
	u.Divider(row)
}

func (e *Editor) play(u *ui.UI, from uint32) {
	if IsEffect(e.score) && e.designing {
		from = 0
	}
	e.heard = e.file.Track.Changes()
	e.try(u, e.deck.Music(e.score.Score, from, IsEffect(e.score), e.muted))
}

// follow lets every change be heard, undoing too: music carries on with it, and an effect or an instrument plays again.
func (e *Editor) follow(u *ui.UI) {
	if e.heard == e.file.Track.Changes() || !u.Drawing {
		return
	}
	at, playing := e.deck.Position()
	switch {
	case e.designing && IsEffect(e.score):
		if u.Pressing() && playing && u.Now-e.designer.played < replayTime {
			return // while a slider is dragged, each playing gets a moment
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

// noteText returns a text that plays one note for half a second.
func (e *Editor) noteText(key int, style score.Style) string {
	if key == 0 {
		key = int(audio.MiddleC / audio.Semitone)
	}
	return fmt.Sprintf("%s\n%s v%d n%d,8. r16\n", e.score.Instrument(style.InstrumentName()).Definition(), style.Instrument, style.Volume, key)
}

func (e *Editor) audition(u *ui.UI, key int, style score.Style) {
	e.roll.lastKey = max(0, min(key, 127))
	e.try(u, e.deck.Effect(e.noteText(e.roll.lastKey, style)))
}
