package soundeditor

import (
	"fmt"
	"slices"
	"strings"

	"vole/audio"
	"vole/audio/mml"
	"vole/gfx"
	"vole/tools/studio/score"
	"vole/tools/studio/ui"
)

const (
	keyCount      = 128
	keyboardWidth = 26
)

// keyName returns a name such as C#4.
func keyName(key int) string {
	letter, octave := mml.KeyText(key)
	return fmt.Sprint(strings.ToUpper(strings.ReplaceAll(letter, "+", "#")), octave)
}

func isBlack(key int) bool { return 0b010101001010>>(key%12)&1 != 0 }

// The roll's rows count from the bottom. They are the keys, or in the drum grid the drums.
func (r *roll) rowCount() int {
	if r.drums != nil {
		return len(r.drums)
	}
	return keyCount
}

// rowOf returns a note's row, or -1 if the drum grid has none for it.
func (r *roll) rowOf(n score.Note) int {
	if r.drums != nil {
		return slices.Index(r.drums, drum{n.InstrumentName(), n.Key})
	}
	return n.Key
}

// inRow returns a note moved to a row. Past the last drum it stays on that.
func (r *roll) inRow(n score.Note, row int) score.Note {
	if r.drums == nil {
		n.Key = row
		return n
	}
	d := r.drums[max(0, min(row, len(r.drums)-1))]
	if d.instrument != n.InstrumentName() {
		n.Instrument = "@" + d.instrument
	}
	n.Key = d.key
	return n
}

func (r *roll) y(row int) int { return r.box.Min.Y + (r.rowCount()-1-row)*r.rowHeight - r.top }

func (r *roll) rowAt(y int) int {
	return max(0, min(r.rowCount()-1-(y-r.box.Min.Y+r.top)/r.rowHeight, r.rowCount()-1))
}

// newNote returns the note that a click or a key makes at a time, in a row.
func (e *Editor) newNote(at uint32, row int) score.Note {
	r := &e.roll
	n := score.Note{At: at, Length: *r.length(), Style: e.style}
	if !e.styled {
		n.Style, _ = e.score.StyleAt(e.voice, at)
	}
	if r.drums == nil {
		return r.inRow(n, row)
	}
	// A drum rings for two steps of a fine grid, and is as loud as the nearest of its kind, unless its own volume has been set.
	n.Length = r.step()
	if n.Length < audio.Beat/2 {
		n.Length *= 2
	}
	if !e.styled || r.drums[row].instrument != e.style.InstrumentName() {
		n.Style = e.drumStyle(at, row)
	}
	return r.inRow(n, row)
}

// rowHeaders is the keyboard, or the names of the drums.
func (e *Editor) rowHeaders(u *ui.UI, b ui.Box) {
	r := &e.roll
	a := ui.Action{Name: "Keyboard", Hint: "click to listen; your own keys write notes at the marker, from Z and Q; comma rests, full stop holds"}
	if r.drums != nil {
		a = ui.Action{Name: "Drums", Hint: "click to listen, or to set one's volume; the keys Z to M and Q to I write them at the marker"}
	}
	u.Describe(b, a)
	if g, row := u.Drag(b), r.rowAt(u.Pointer.Y); g.Began || g.Moved && row != r.drag.row {
		n := e.newNote(e.marker, row)
		r.drag.row = row
		if r.drums != nil {
			e.style = n.Style
		}
		e.audition(u, n.Key, n.Style)
	}
	if !u.Drawing {
		return
	}
	pointed := -1
	if u.Over(b) || u.Over(r.box) {
		pointed = r.rowAt(u.Pointer.Y)
	}
	u.Clipped(b, func() {
		if r.drums == nil {
			e.drawKeyboard(u, b, pointed)
		}
		for row, d := range r.drums {
			box, ink := ui.At(b.Min.X, r.y(row), b.Dx()-1, r.rowHeight-1), ui.Muted
			u.Name(ui.Box{Rectangle: box.Intersect(b.Rectangle)}, "Drum "+d.String())
			if d.instrument == e.style.InstrumentName() {
				u.Fill(box, ui.AccentDark)
			}
			if row == pointed || d.instrument == e.style.InstrumentName() {
				ink = ui.Bright
			}
			if len(r.kit) > 1 {
				u.Fill(ui.At(box.Min.X, box.Min.Y, 3, box.Dy()), voiceColor(e.voiceOfRow(row)))
			}
			u.Round(ui.At(box.Min.X+6, box.Min.Y+(box.Dy()-7)/2, 4, 7), drumColor(d.instrument))
			box.Left(13)
			u.Text(box, d.String(), ink)
		}
	})
}

func (e *Editor) drawKeyboard(u *ui.UI, b ui.Box, pointed int) {
	r := &e.roll
	u.Fill(b, gfx.Silver)
	for key := range keyCount {
		row := ui.At(b.Min.X, r.y(key), b.Dx(), r.rowHeight)
		if isBlack(key) {
			u.Fill(row.Pad(0, r.rowHeight/2), gfx.Gray)
			row.Right(11)
			u.Fill(row, ui.Well)
		} else if key%12 == 0 || key%12 == 5 {
			u.Fill(row.Foot(1), gfx.Gray)
		}
		if key == pointed {
			u.Fill(row, ui.Accent)
		}
	}
	for key := 12; key < keyCount; key += 12 {
		u.TextRight(ui.At(b.Min.X, r.y(key-1)-10, b.Dx()-1, gfx.LineHeight), fmt.Sprint(key/12-1), ui.Line)
	}
}
