package soundeditor

import (
	"fmt"
	"image"
	"strings"

	"vole/audio"
	"vole/audio/mml"
	"vole/gfx"
	"vole/tools/studio/score"
	"vole/tools/studio/ui"
)

// keyName returns a name such as C#4.
func keyName(key int) string {
	letter, octave := mml.KeyText(key)
	return fmt.Sprint(strings.ToUpper(strings.ReplaceAll(letter, "+", "#")), octave)
}

func isBlack(key int) bool { return 0b010101001010>>(key%12)&1 != 0 }

func (e *Editor) drawKeyboard(u *ui.UI, b ui.Box) {
	r := &e.roll
	u.Clipped(b, func() {
		u.Fill(b, gfx.Silver)
		for key := range keyCount {
			row := ui.At(b.Min.X, r.y(key), b.Dx(), keyHeight)
			if isBlack(key) {
				u.Fill(row.Pad(0, keyHeight/2), gfx.Gray)
				row.Right(11)
				u.Fill(row, ui.Well)
			} else if key%12 == 0 || key%12 == 5 {
				u.Fill(row.Foot(1), gfx.Gray)
			}
			if (u.Over(b) || u.Over(r.box)) && key == r.keyAt(u.Pointer.Y) {
				u.Fill(row, ui.Accent)
			}
		}
		for key := 12; key < keyCount; key += 12 {
			u.TextRight(ui.At(b.Min.X, r.y(key)-3, b.Dx()-1, gfx.LineHeight), fmt.Sprint(key/12-1), ui.Line)
		}
	})
}

func (e *Editor) drawRuler(u *ui.UI, ruler, lane ui.Box) {
	r := &e.roll
	u.Clipped(ui.Box{Rectangle: ruler.Union(lane.Rectangle)}, func() {
		u.Fill(lane, ui.Well)
		for bar := uint32(r.timeAt(ruler.Min.X)) / score.Bar; r.x(bar*score.Bar) < ruler.Max.X; bar++ {
			x := r.x(bar * score.Bar)
			u.Fill(ui.At(x, ruler.Min.Y+3, 1, ruler.Dy()-3), ui.Faint)
			u.Text(ui.At(x+3, ruler.Min.Y, 30, ruler.Dy()), fmt.Sprint(bar+1), ui.Muted)
		}
		if e.score.Loops {
			band := ui.At(r.x(e.score.Loop), lane.Min.Y, r.x(e.score.Length)-r.x(e.score.Loop), lane.Dy())
			u.Fill(band, gfx.Forest)
			u.Icon(band.Left(13), "loop", gfx.Mint)
		}
		for i := range 4 {
			u.Fill(ui.At(r.x(r.cursor)-3+i, ruler.Max.Y-4+i, 7-2*i, 1), ui.Bright)
		}
	})
}

func (e *Editor) drawRoll(u *ui.UI, g ui.Gesture) {
	r := &e.roll
	b := r.box
	u.Fill(b, ui.Well)
	for key := range keyCount {
		if row := ui.At(b.Min.X, r.y(key), b.Dx(), keyHeight); !isBlack(key) {
			u.Fill(row, ui.WellLight)
			if key%12 == 0 {
				u.Fill(row.Foot(1), ui.Raised)
			}
		}
	}
	upright := func(at uint32, c gfx.Color) { u.Fill(ui.At(r.x(at), b.Min.Y, 1, b.Dy()), c) }
	for at := r.snapped(r.timeAt(b.Min.X)); r.x(at) < b.Max.X; at += r.step() {
		switch {
		case at%score.Bar == 0:
			upright(at, ui.Hover)
		case at > e.score.Length:
		case at%audio.Beat == 0:
			upright(at, ui.Raised)
		case r.x(r.step())-r.x(0) > 3:
			upright(at, ui.Panel)
		}
	}
	upright(e.score.Length, ui.Muted)
	upright(r.cursor, ui.Faint)
	for voice := range e.score.Voices {
		if voice != e.voice {
			e.drawNotes(u, voice)
		}
	}
	e.drawNotes(u, e.voice)
	if at, playing := e.deck.Position(); playing {
		upright(at, ui.Bright)
	}
	if g.Held && r.drag.kind == boxing {
		u.Ants(ui.Box{Rectangle: image.Rectangle{Min: g.Start, Max: u.Pointer}.Canon()})
	}
	if u.Over(b) {
		e.drawPointer(u, g.Held)
	}
}

func (e *Editor) drawNotes(u *ui.UI, voice int) {
	r := &e.roll
	notes := e.score.Voices[voice].Notes
	for i, n := range notes {
		b := r.noteBox(n.At, n.Length, n.Key)
		if n.Slurred && voice == e.voice {
			u.Segment(image.Pt(b.Min.X, r.y(notes[i-1].Key)+keyHeight/2), image.Pt(b.Min.X, b.Min.Y+keyHeight/2), voiceColor(voice))
		}
		switch {
		case n.Rest || !b.Overlaps(r.box.Rectangle):
		case voice != e.voice:
			b.Right(1)
			u.Fill(b.Pad(0, 2), voiceColor(voice)|ui.Dim)
		default:
			u.Fill(b, ui.Line)
			if r.isSelected(n.At) {
				u.Fill(b, ui.Bright)
			}
			// A note is as dark as it is soft.
			inside := ui.At(b.Min.X+1, b.Min.Y+1, max(1, b.Dx()-2), b.Dy()-2)
			u.Fill(inside, voiceColor(voice)|ui.Dim)
			u.Fill(inside.Foot(min(inside.Dy(), n.Volume/3+1)), voiceColor(voice))
		}
	}
}

func (e *Editor) drawPointer(u *ui.UI, held bool) {
	r := &e.roll
	at, key := r.snapped(r.timeAt(u.Pointer.X)), r.keyAt(u.Pointer.Y)
	u.Place = fmt.Sprintf("%s, bar %d beat %d", keyName(key), at/score.Bar+1, at%score.Bar/audio.Beat+1)
	switch n, atEnd, found := e.noteUnder(u.Pointer); {
	case found:
		u.Place = "@" + n.InstrumentName() + "  " + u.Place
		if b := r.noteBox(n.At, n.Length, n.Key); atEnd {
			u.Fill(b.Right(2), ui.Bright)
		}
	case !held:
		u.Frame(r.noteBox(at, r.length, key), ui.Faint)
	}
}
