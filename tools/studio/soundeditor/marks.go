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
			b := ui.At(o.x(s.at), lane.Min.Y, u.Width(s.text)+5, lane.Dy()-1)
			if i+1 < len(signs) {
				b.Max.X = min(b.Max.X, o.x(signs[i+1].at))
			}
			face := ui.Raised
			if u.Pointer.In(b.Rectangle) && !u.Control() {
				at, face = s.at, ui.Hover
			}
			u.Fill(b, face)
			u.Fill(b.Left(1), ui.Accent)
			u.Text(b.Pad(2, 0), s.text, ui.Bright)
		}
	})
	if u.Over(lane) {
		u.Place = e.place(at)
	}
	switch g := u.Drag(lane); {
	case g.Ended && g.Button == machine.Click:
		e.askTempoAndMetre(u, at, 0)
	case g.Began && g.Button == machine.RightClick:
		u.Did = "Remove the change"
		e.try(u, errors.Join(e.score.RemoveTempo(at), e.score.RemoveMetre(at)))
	}
}

// askTempoAndMetre asks what they are to be from a time on, with the focus on one of the two.
func (e *Editor) askTempoAndMetre(u *ui.UI, at uint32, focus int) {
	oldTempo, oldMetre, bar := e.score.TempoChanges().At(at).Value, e.score.Metres.At(at).Metre, e.score.Metres.BarAt(at)
	tempoField, metreField := &ui.Field{Label: "Tempo", Value: score.TempoText(oldTempo)}, &ui.Field{Label: "Metre", Value: oldMetre.String()}
	set := func() error {
		number, err := strconv.ParseFloat(strings.TrimSpace(tempoField.Value), 64)
		if err != nil || math.IsNaN(number) || number < float64(audio.MinTempo/audio.BPM) || number > float64(audio.MaxTempo/audio.BPM) {
			return fmt.Errorf("the tempo is from %d to %d quarter notes a minute", audio.MinTempo/audio.BPM, audio.MaxTempo/audio.BPM)
		}
		metre, ok := mml.ParseMetre(strings.ReplaceAll(metreField.Value, " ", ""))
		if !ok {
			return errors.New("a metre is written as 3/4 or 6/8: up to 32 beats, over 1, 2, 4, 8, 16 or 32")
		}
		if tempo := audio.Tempo(math.Round(number * float64(audio.BPM))); tempo != oldTempo {
			err = e.score.SetTempo(at, tempo)
		}
		if err == nil && metre != oldMetre {
			err = e.score.SetMetre(bar, metre)
			e.order.selection, e.marker = score.Selection{}, e.score.Metres.Start(bar)
		}
		return err
	}
	title := fmt.Sprint("From bar ", bar+1)
	if at != e.score.Metres.Start(bar) {
		title = "From " + e.place(at)
	}
	u.Ask(&ui.Dialog{
		Title: title, Text: "They hold until the next change. A new metre moves the bar lines and not the notes; silent bars take its length.",
		Fields: []*ui.Field{tempoField, metreField}, Focus: focus, Choices: []ui.Choice{{Name: "OK", Do: set}, ui.Cancel()},
	})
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
	a := ui.Action{Name: "Tempo", Hint: fmt.Sprint("quarter notes a minute, from bar ", metres.BarAt(setting.At)+1), Text: "%d bpm"}
	if u.Stepper(row.Next(68), a, &tempo, int(audio.MinTempo/audio.BPM), int(audio.MaxTempo/audio.BPM)) {
		e.try(u, e.score.SetTempo(setting.At, audio.Tempo(tempo)*audio.BPM))
	}
	metre := metres.At(e.marker)
	a = ui.Action{Name: "Metre", Hint: fmt.Sprint("the beats in a bar, from bar ", metre.Bar+1), Text: metre.Metre.String()}
	if u.Button(row.Next(max(28, u.Width(a.Text)+4)), a) {
		e.askTempoAndMetre(u, metre.At, 1)
	}
	bars := metres.Count(e.score.Length)
	a = ui.Action{Name: "Length", Hint: "a note or a pattern past the end adds bars too", Text: plural(bars, "bar")}
	if u.Stepper(row.Next(66), a, &bars, 1, score.MaxBars) {
		e.try(u, e.score.SetLength(metres.Start(bars)))
	}
}
