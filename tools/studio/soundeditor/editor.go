package soundeditor

import (
	"fmt"
	"image"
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
	score   *score.Score // the file's document, which a reload replaces
	random  *rand.Rand

	designing bool
	voice     int
	style     score.Style          // of new notes; its instrument is the one in the designer
	styled    bool                 // the user has chosen the style; otherwise a new note has the voice's at its place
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

	// The pattern under the pointer has all its uses underlined. It may be found after they are drawn, so a frame
	// notes it in pointing, and the next frame draws it from pointed.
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
	e.playChanges(u)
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

// compose lays out the Notes view: the order list, the piano roll, and the controls around them.
func (e *Editor) compose(u *ui.UI, row, b ui.Box) {
	r := &e.roll
	if *r.zoom() > 0 {
		a := ui.Action{Name: "Zoom", Hint: "of the notes; Ctrl+wheel does it too", Keys: "- + =", Text: fmt.Sprint("×", *r.zoom())}
		u.Stepper(row.Last(46), a, r.zoom(), 1, len(rollWidths()))
	}
	e.timeControls(u, &row)
	a := ui.Action{Name: "Grid", Hint: "the notes that the pointer snaps to", Keys: "[ ]", Text: fmt.Sprint("1/", divisions()[r.grid])}
	if u.Stepper(row.Next(50), a, &r.grid, 0, len(divisions())-1) {
		r.lengths = [2]uint32{r.step(), r.step()}
	}
	u.Divider(&row)
	e.clipboard(u, &row)

	side := b.Right(max(116, min(b.Dx()/6, 160))).Pad(ui.Gap, 0)
	side.Bottom(ui.Gap)
	b.Left(2)
	b.Bottom(2)
	e.orderList(u, &b)
	e.pianoRoll(u, b)
	if u.Drawing { // now that it is known which bars the roll shows
		u.Clipped(e.order.box, func() { e.drawLanes(u) })
	}
	e.styleSliders(u, side.Bottom(3*14+ui.Gap))
	rows := max(4, min(len(e.score.Phrases)+1, (side.Dy()-36)/ui.ListRow*3/5))
	e.patterns(u, side.Top(18+rows*ui.ListRow))
	e.instruments(u, side)
	u.Tag(u.Pointer.Add(image.Pt(6, -2)), e.carried, ui.Accent)
	e.carried = ""
}

// setMarker moves the marker. The list of patterns follows it, and so does the style of new notes, unless one has been chosen.
func (e *Editor) setMarker(at uint32) {
	e.marker = at
	if use, found := e.chosenUse(); found {
		e.pattern = use.Name
	}
	if !e.styled {
		e.style, _ = e.score.StyleAt(e.voice, at)
	}
}
