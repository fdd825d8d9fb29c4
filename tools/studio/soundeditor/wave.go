package soundeditor

import (
	"image"
	"math"
	"slices"

	"vole/audio"
	"vole/audio/mml"
	"vole/gfx"
	"vole/machine"
	"vole/tools/studio/grid"
	"vole/tools/studio/ui"
)

// A new wavetable has 32 steps, each from 0 to 15, which keeps its line of text short enough to read.
const drawnSteps, drawnTop = 32, 15

// A stroke is a drag across the wave.
type stroke struct {
	steps     []int16
	low, high int
	last      image.Point // the step and the level that it has reached
}

// stepsOf returns an instrument's wave as steps. A plain wave gives its shape.
func stepsOf(in mml.Instrument) []int16 {
	if in.Wave == audio.Wavetable {
		return slices.Clone(in.Steps)
	}
	steps := make([]int16, drawnSteps)
	for i := range steps {
		phase, level := (float64(i)+0.5)/drawnSteps, 0.5
		switch in.Wave {
		case audio.Pulse:
			level = 0
			if duty := setting("duty").Get(in.Instrument); i == 0 || i < drawnSteps-1 && phase*100 < float64(duty) {
				level = 1
			}
		case audio.Triangle:
			level = 1 - math.Abs(2*phase-1)
		case audio.Saw:
			level = phase
		case audio.Sine:
			level = (1 + math.Sin(2*math.Pi*phase)) / 2
		case audio.Noise:
			level = float64(i*i*i*37%17) / 16
		}
		steps[i] = int16(math.Round(level * drawnTop))
	}
	return steps
}

// resampled returns a wave with another number of steps.
func resampled(steps []int16, count int) []int16 {
	out := make([]int16, count)
	for i := range out {
		out[i] = steps[i*len(steps)/count]
	}
	return out
}

func (e *Editor) setSteps(u *ui.UI, steps []int16) {
	in := e.instrument()
	in.Wave, in.Steps = audio.Wavetable, slices.Clone(steps)
	e.try(u, e.score.SetInstrument(in))
}

// wave shows one period of the instrument's wave. Drawing on it makes the instrument a wavetable.
func (e *Editor) wave(u *ui.UI, b ui.Box) {
	in, row := e.instrument(), u.Heading(&b, "Wave")
	if in.Wave == audio.Sampled {
		u.Fill(b, ui.Well)
		u.TextCentered(b, in.Sample, ui.Muted)
		return
	}
	s := stroke{steps: stepsOf(in)}
	s.low, s.high = min(0, int(slices.Min(s.steps))), max(drawnTop, int(slices.Max(s.steps)))
	if counts := []int{4, 8, 16, 32, 64, 128}; in.Wave == audio.Wavetable {
		i, _ := slices.BinarySearch(counts[:len(counts)-1], len(s.steps))
		a := ui.Action{Name: "Steps", Hint: "in one period of the wave", Text: ui.Counted(len(s.steps), "step")}
		if u.Stepper(row.Right(min(row.Dx(), 76)), a, &i, 0, len(counts)-1) {
			e.setSteps(u, resampled(s.steps, counts[i]))
		}
	}
	u.Describe(b, ui.Action{Name: "Wave", Hint: "draw on it to give the instrument a wave of its own"})
	g, plot := u.Drag(b), b.Pad(0, 3)
	if g.Held && !g.Began {
		s = e.designer.stroke // so that the scale stays the same throughout a drag
	}
	levels := s.high - s.low + 1
	p := ui.Clamp(u.Pointer, plot.Rectangle)
	at := image.Pt((p.X-plot.Min.X)*len(s.steps)/plot.Dx(), s.high-(p.Y-plot.Min.Y)*levels/plot.Dy())
	if g.Began {
		s.last = at
	}
	if g.Moved && g.Button == machine.Click {
		for x := min(at.X, s.last.X); x <= max(at.X, s.last.X); x++ {
			s.steps[x] = int16(at.Y)
			if across := s.last.X - at.X; across != 0 {
				s.steps[x] += int16(grid.Div(2*(s.last.Y-at.Y)*(x-at.X)*across+across*across, 2*across*across))
			}
		}
		s.last, u.Did = at, "Draw the wave"
		e.library.History.Rollback()
		e.setSteps(u, s.steps)
	}
	if g.Held {
		e.designer.stroke = s
	}

	u.Fill(b, ui.Well)
	middle, color := plot.Centered(0, 0).Min.Y, gfx.Mint
	if in.Wave != audio.Wavetable {
		color = ui.Muted
	}
	for i, level := range s.steps {
		x, y := plot.Min.X+i*plot.Dx()/len(s.steps), plot.Min.Y+(2*(s.high-int(level))+1)*plot.Dy()/(2*levels)
		width := max(1, plot.Min.X+(i+1)*plot.Dx()/len(s.steps)-x)
		if i == at.X && u.Over(b) {
			u.Fill(ui.At(x, b.Min.Y, width, b.Dy()), ui.WellLight)
		}
		u.Fill(ui.At(x, min(y, middle), max(1, width-min(1, width/3)), max(y, middle)-min(y, middle)), color|ui.Dim)
		u.Fill(ui.At(x, y-1, width, 2), color)
	}
}
