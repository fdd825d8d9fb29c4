package ui

import (
	"slices"

	"vole/gfx"
)

// Waveform is a sound to draw.
type Waveform struct {
	levels  []int16
	columns [][2]int16 // the lowest and highest level in each, at the width that it was last drawn
	peak    int
}

// NewWaveform returns the waveform of some samples.
func NewWaveform(levels []int16) Waveform { return Waveform{levels: levels} }

// Len returns the number of samples.
func (w *Waveform) Len() int { return len(w.levels) }

// Waveform draws a sound across a box, scaled to fill most of its height.
func (u *UI) Waveform(b Box, w *Waveform, c gfx.Color) {
	u.Fill(b, Well)
	middle := b.Min.Y + b.Dy()/2
	u.Fill(At(b.Min.X, middle, b.Dx(), 1), Raised)
	if !u.Drawing || len(w.levels) == 0 {
		return
	}
	if len(w.columns) != b.Dx() {
		w.columns, w.peak = make([][2]int16, b.Dx()), 1<<12
		for x := range w.columns {
			part := w.levels[x*len(w.levels)/b.Dx() : min(len(w.levels), (x+1)*len(w.levels)/b.Dx()+1)]
			w.columns[x] = [2]int16{slices.Min(part), slices.Max(part)}
			w.peak = max(w.peak, -int(w.columns[x][0]), int(w.columns[x][1]))
		}
	}
	for x, column := range w.columns {
		low, high := int(column[0])*b.Dy()*2/5/w.peak, int(column[1])*b.Dy()*2/5/w.peak
		u.Fill(At(b.Min.X+x, middle-high, 1, high-low+1), c)
	}
}
