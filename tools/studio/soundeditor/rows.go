package soundeditor

import (
	"cmp"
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
	drumKey       = 60 // that the drums are tuned for
)

// A drum is a row of the drum grid: an instrument on one key.
type drum struct {
	instrument string
	key        int
}

func (d drum) String() string {
	if d.key == drumKey {
		return d.instrument
	}
	return d.instrument + " " + keyName(d.key)
}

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

// showDrums switches between the drum grid and the keys.
func (e *Editor) showDrums(on bool) {
	e.roll.drums, e.roll.centred = nil, false
	if on {
		e.roll.drums = []drum{}
		e.findDrums()
	}
}

// findDrums gives the grid a row for each drum and recording of the song, and for whatever else the voice plays.
// A row stays after its last note has gone.
func (e *Editor) findDrums() {
	r, choices := &e.roll, e.score.Choices()
	rank := map[string]int{}
	for i, in := range slices.Concat(choices, mml.BuiltIn()) { // the kit keeps its order when a drum is redefined
		rank[in.Name] = i - len(choices)
	}
	add := func(d drum) {
		if !slices.Contains(r.drums, d) {
			r.drums = append(r.drums, d)
		}
	}
	for _, in := range choices {
		if in.Drum || in.Wave == audio.Sampled {
			add(drum{in.Name, drumKey})
		}
	}
	add(drum{"kick", drumKey})
	for _, n := range e.score.Voices[e.voice].Notes {
		if !n.Rest {
			add(drum{e.score.Instruments[n.Instrument].Name, n.Key})
		}
	}
	r.drums = slices.DeleteFunc(r.drums, func(d drum) bool { return !e.score.HasInstrument(d.instrument) })
	slices.SortFunc(r.drums, func(a, b drum) int { return cmp.Or(rank[a.instrument]-rank[b.instrument], a.key-b.key) })
}

// newNote returns the note that a click or a key makes at a time, in a row.
func (e *Editor) newNote(at uint32, row int) score.Note {
	r := &e.roll
	n := score.Note{At: at, Length: r.length, Style: e.style}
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

func (e *Editor) drumStyle(at uint32, row int) score.Style {
	style, found := e.score.StyleOf(e.voice), false
	for _, n := range e.score.Notes(e.voice) {
		if n.InstrumentName() == e.roll.drums[row].instrument && (n.At <= at || !found) {
			style, found = n.Style, true
		}
	}
	return style
}

// struck returns some drums with more, in order. Each rings until the next at most, and of two at one time the new one stays.
func struck(old, more []score.Note) []score.Note {
	all := slices.Concat(more, old)
	slices.SortStableFunc(all, func(a, b score.Note) int { return cmp.Compare(a.At, b.At) })
	all = slices.CompactFunc(all, func(a, b score.Note) bool { return a.At == b.At })
	for i := range len(all) - 1 {
		all[i].Length = min(all[i].Length, all[i+1].At-all[i].At)
	}
	return all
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
			u.Round(ui.At(box.Min.X+4, box.Min.Y+(box.Dy()-7)/2, 4, 7), drumColor(d.instrument))
			box.Left(11)
			u.Text(box, d.String(), ink)
		}
	})
}

func drumColor(instrument string) gfx.Color {
	colors := map[string]gfx.Color{"kick": gfx.Coral, "snare": gfx.Amber, "clap": gfx.Pink, "tom": gfx.Lime, "hat": gfx.Cyan, "openhat": gfx.Sky, "crash": gfx.Violet}
	return cmp.Or(colors[instrument], gfx.Mint)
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
