package soundeditor

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"sort"

	"vole/audio"
	"vole/audio/mml"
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
	style     score.Style          // of new notes; its instrument is the one in the designer
	styled    bool                 // it has been chosen; otherwise a new note has the style of its place
	marker    uint32               // where playing starts and things are pasted or typed
	pattern   string               // the one that is chosen in the list
	colors    map[string]gfx.Color // of the patterns
	muted     uint8
	cycle     score.Selection // the time that is being played over and over, if it isn't the whole song
	heard     int             // the count of the file's changes when it was last played
	undone    *view           // where the edit that has just been undone or redone was made
	order     order
	roll      roll
	designer  designer

	// The pattern under the pointer has all its uses underlined. Layouts find it in pointing, and draw it the time after.
	pointing, pointed string
	carried           string // the pattern that is being dragged out of the list

	patternList, instrumentList ui.List
}

// New returns an editor for a file whose document is a score.
func New(l *library.Library, f *workspace.File, deck *Deck) *Editor {
	e := &Editor{library: l, file: f, deck: deck, random: rand.New(rand.NewPCG(1, uint64(len(f.Path)))), heard: f.Track.Changes()}
	e.score, _ = f.Document.(*score.Score)
	e.colors = map[string]gfx.Color{}
	f.Track.Finish = e.rememberView
	e.roll = roll{grid: 3, lengths: [2]uint32{audio.Beat / 2, audio.Beat / 2}}
	e.chooseVoice(0)
	e.designing, e.style = IsEffect(e.score), e.score.StyleOf(0)
	if e.score.Length < audio.WholeNote { // an effect's notes are very short
		e.roll.grid, e.roll.zooms = len(divisions())-1, [2]int{len(rollWidths()), len(rollWidths())}
		e.roll.lengths = [2]uint32{e.roll.step(), e.roll.step()}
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
	if last := len(e.score.Voices) - 1; max(e.voice, e.order.selection.Last) > last { // after an undo or a reload
		e.chooseVoice(min(e.voice, last))
	}
	e.revisit()
	if u.Drawing {
		e.pointed, e.pointing = e.pointing, ""
	}
	// An effect's designer stays on an instrument that the effect plays, also after a preset or an undo.
	name := e.style.InstrumentName()
	plays := func(n score.Note) bool { return n.InstrumentName() == name }
	if !e.score.HasInstrument(name) || e.designing && IsEffect(e.score) && !slices.ContainsFunc(e.score.Notes(0), plays) {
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
	u.Moving = u.Moving || e.pointed != e.pointing
}

// A view is what the editor shows.
type view struct {
	designing bool
	voice     int
	from, to  uint32 // the times in the roll
}

// rememberView has the edit that is ending show where it was made, whenever it is undone or redone.
func (e *Editor) rememberView() {
	v := &view{designing: e.designing, voice: e.voice}
	if e.roll.whole != 0 {
		v.from, v.to = e.roll.shown()
	}
	e.file.Track.Revisit(func() { e.undone = v })
}

func (e *Editor) revisit() {
	v, r := e.undone, &e.roll
	if v == nil {
		return
	}
	e.designing, e.undone = v.designing, nil
	if v.voice < len(e.score.Voices) && !slices.Contains(e.shownVoices(), v.voice) {
		e.chooseVoice(v.voice)
	}
	if x := r.x((v.from + v.to) / 2); v.to > 0 && (x < r.box.Min.X || x >= r.box.Max.X) {
		r.scroll += r.x(v.from) - r.box.Min.X
	}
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
	if !playing {
		e.cycle = score.Selection{}
	} else {
		a = ui.Action{Name: "Stop", Keys: "Space", Icon: "stop", On: true}
	}
	if u.Button(row.Next(26), a) {
		e.deck.Stop()
		if !playing {
			e.play(u, e.marker)
		}
	}
	if !IsEffect(e.score) {
		e.cycleButton(u, row)
	}
	row.Left(ui.Gap)
	for _, tab := range [...]ui.Action{
		{Name: "Notes", Hint: "the piano roll", Text: "Notes", On: !e.designing},
		{Name: "Sound", Hint: "the designer, for the chosen instrument", Text: "Sound", On: e.designing},
	} {
		if !tab.On {
			tab.Keys = "Tab"
		}
		if u.Button(row.Next(40), tab) && !tab.On {
			e.designing = !e.designing
		}
	}
	u.Divider(row)
}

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
