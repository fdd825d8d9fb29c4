package soundeditor

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"vole/audio"
	"vole/audio/mml"
	"vole/gfx"
	"vole/machine"
	"vole/tools/studio/score"
	"vole/tools/studio/ui"
)

// A sign shows what changes at one time, in the lane of tempos and metres.
type sign struct {
	at   uint32
	text string
}

func (e *Editor) signs() (signs []sign) {
	for _, mark := range e.score.Metres {
		signs = append(signs, sign{mark.At, mark.Metre.String()})
	}
	for _, tempo := range e.score.TempoChanges() {
		i, found := slices.BinarySearchFunc(signs, tempo.At, func(s sign, at uint32) int { return int(s.at) - int(at) })
		if found {
			signs[i].text = score.TempoText(tempo.Value) + " " + signs[i].text
		} else {
			signs = slices.Insert(signs, i, sign{tempo.At, score.TempoText(tempo.Value)})
		}
	}
	return signs
}

func (e *Editor) tempoLane(u *ui.UI, lane ui.Box) {
	o := &e.order
	u.Describe(lane, ui.Action{Name: "Tempo and metre", Hint: "click a bar to change them from there on; a right click removes a change"})
	at, signs := e.cellAt(u, u.Pointer).From, e.signs()
	u.Clipped(lane, func() {
		u.Fill(lane, ui.Well)
		for i, s := range signs {
			// The one in force stays in sight, and each is cut off where the next begins.
			b := ui.At(max(o.x(s.at), lane.Min.X), lane.Min.Y, u.Width(s.text)+5, lane.Dy()-2)
			if i+1 < len(signs) {
				b.Max.X = min(b.Max.X, o.x(signs[i+1].at)-1)
			}
			if b.Empty() {
				continue
			}
			face := ui.Raised
			if u.Pointer.In(b.Rectangle) && !u.Control() {
				at, face = s.at, ui.Hover
			}
			u.Fill(b, face)
			text := s.text
			if u.Width(text)+2 > b.Dx() {
				text, _, _ = strings.Cut(text, " ")
			}
			u.Clipped(b, func() { u.Text(ui.At(b.Min.X+2, b.Min.Y, u.Width(text), b.Dy()), text, ui.Bright) })
			u.Name(b, "Change at "+e.place(s.at))
			u.Fill(ui.At(o.x(s.at), lane.Max.Y-2, 3, 2), ui.Accent)
		}
	})
	if u.Over(lane) {
		u.Place = fmt.Sprintf("%s: %s bpm, %s", e.place(at), score.TempoText(e.score.TempoChanges().At(at).Value), e.score.Metres.At(at).Metre)
	}
	switch g := u.Drag(lane); {
	case g.Ended && g.Button == machine.Click:
		e.askTempoAndMetre(u, at, 0)
	case g.Began && g.Button == machine.RightClick:
		u.Did = "Remove the change"
		e.try(u, errors.Join(e.score.RemoveTempo(at), e.score.RemoveMetre(at)))
	}
}

// passage returns how many bars from one on a change is likely meant for: those selected, or the silent ones
// before more notes. It is 0 if there are none such.
func (e *Editor) passage(bar int) int {
	metres := e.score.Metres
	first, count := e.chosenBars()
	if first != bar || count < 2 {
		count = 0
		for metres.Start(bar+count) < e.score.Length && e.score.IsSilent(metres.Start(bar+count), metres.Start(bar+count+1)) {
			count++
		}
	}
	if metres.Start(bar+count) >= e.score.Length {
		return 0
	}
	return count
}

// askTempoAndMetre asks what they are to be from a time on, with the focus on one of the two.
func (e *Editor) askTempoAndMetre(u *ui.UI, at uint32, focus int) {
	metres := e.score.Metres
	bar := metres.BarAt(at)
	count := e.passage(bar)
	tempoField := &ui.Field{Label: "Tempo", Value: score.TempoText(e.score.TempoChanges().At(at).Value)}
	metreField := &ui.Field{Label: "Metre", Value: metres.At(at).Metre.String()}
	extent := &ui.Field{Label: "For", Value: ui.Counted(count, "bar"), Options: []string{ui.Counted(count, "bar"), "all after"}}
	if bar == 0 && e.order.selection.Empty() { // a song's first tempo is for all of it, though it may start with a rest
		extent.Value = extent.Options[1]
	}
	set := func() error {
		tempo, err := strconv.ParseFloat(strings.TrimSpace(tempoField.Value), 64)
		if err != nil || math.IsNaN(tempo) || tempo < float64(audio.MinTempo/audio.BPM) || tempo > float64(audio.MaxTempo/audio.BPM) {
			return fmt.Errorf("the tempo is from %d to %d quarter notes a minute", audio.MinTempo/audio.BPM, audio.MaxTempo/audio.BPM)
		}
		metre, ok := mml.ParseMetre(strings.ReplaceAll(metreField.Value, " ", ""))
		if !ok {
			return errors.New("a metre is written as 3/4 or 6/8: up to 32 beats, over 1, 2, 4, 8, 16 or 32")
		}
		until := at
		if count > 0 && extent.Value == extent.Options[0] {
			until = metres.Start(bar + count)
		}
		e.order.selection, e.marker = score.Selection{}, metres.Start(bar)
		return e.score.SetTempoAndMetre(at, until, audio.Tempo(math.Round(tempo*float64(audio.BPM))), metre)
	}
	d := &ui.Dialog{
		Title: fmt.Sprint("From bar ", bar+1), Text: "A new metre moves the bar lines and not the notes. Bars that are all silent take its length.",
		Fields: []*ui.Field{tempoField, metreField}, Focus: focus, Choices: []ui.Choice{{Name: "OK", Do: set}, ui.Cancel()},
	}
	if at != metres.Start(bar) {
		d.Title = "From " + e.place(at)
	}
	if count > 0 {
		d.Fields = append(d.Fields, extent)
	}
	u.Ask(d)
}

func (e *Editor) loopLane(u *ui.UI, lane ui.Box) {
	o := &e.order
	u.Describe(lane, ui.Action{Name: "Loop point", Hint: "click the bar that the song goes back to at its end; a right click removes it"})
	if g := u.Drag(lane); g.Moved {
		u.Did = "Loop point"
		e.library.History.Rollback()
		p := u.Pointer
		p.X = min(p.X, o.x(e.score.Length)-1)
		e.try(u, e.score.SetLoop(e.cellAt(u, p).From, g.Button == machine.Click))
	}
	u.Clipped(lane, func() {
		u.Fill(lane, ui.Well)
		if e.score.Loops {
			band := o.span(lane, e.score.Loop, e.score.Length)
			u.Fill(band.Pad(0, 3), gfx.Forest)
			for i := range 4 {
				u.Fill(ui.At(band.Min.X+i, band.Min.Y+1+i, 1, 7-2*i), gfx.Mint)
			}
		}
	})
}

// timeControls cuts the tempo and the metre at the marker, and the song's length, off a row.
func (e *Editor) timeControls(u *ui.UI, row *ui.Box) {
	metres, setting := e.score.Metres, e.score.TempoChanges().At(e.marker)
	tempo := int(setting.Value / audio.BPM)
	a := ui.Action{Name: "Tempo", Hint: fmt.Sprint("quarter notes a minute, from bar ", metres.BarAt(setting.At)+1), Text: fmt.Sprint(tempo, " bpm")}
	if u.Stepper(row.Next(68), a, &tempo, int(audio.MinTempo/audio.BPM), int(audio.MaxTempo/audio.BPM)) {
		e.try(u, e.score.SetTempo(setting.At, audio.Tempo(tempo)*audio.BPM))
	}
	metre := metres.At(e.marker)
	a = ui.Action{Name: "Metre", Hint: fmt.Sprint("the beats in a bar, from bar ", metre.Bar+1, " or in the selected bars"), Text: metre.Metre.String()}
	if u.Button(row.Next(max(28, u.Width(a.Text)+4)), a) {
		if first, count := e.chosenBars(); count > 1 {
			metre.At = metres.Start(first)
		}
		e.askTempoAndMetre(u, metre.At, 1)
	}
	bars := metres.Count(e.score.Length)
	a = ui.Action{Name: "Length", Hint: "a note or a pattern past the end adds bars too", Text: ui.Counted(bars, "bar")}
	if u.Stepper(row.Next(66), a, &bars, 1, score.MaxBars) {
		e.try(u, e.score.SetLength(metres.Start(bars)))
	}
}
