package spriteeditor

import (
	"slices"

	"vole/gfx"
	"vole/machine"
	"vole/tools/asset/aseprite"
	"vole/tools/studio/sprite"
	"vole/tools/studio/ui"
)

// laneHeight is that of a row of animations' bars.
const laneHeight = 13

// lanes gives each animation's bar a row in which it overlaps no other, and says how many rows that takes.
// A bar that would need more rows than most gets -1.
func (e *Editor) lanes(most int) (lanes []int, count int) {
	if e.sprite.Tiles {
		return nil, 0
	}
	var ends []int // the last frame in each
	for _, a := range e.sprite.Animations {
		lane := slices.IndexFunc(ends, func(end int) bool { return end < slices.Min(a.Frames) })
		if lane < 0 && len(ends) < most {
			lane, ends = len(ends), append(ends, 0)
		}
		if lane >= 0 {
			ends[lane] = slices.Max(a.Frames)
		}
		lanes = append(lanes, lane)
	}
	return lanes, max(1, len(ends))
}

// A barDrag is the pointer moving an end of an animation's bar, or marking out the frames of a new one.
type barDrag struct {
	held  bool
	index int // of the animation; -1 for a new one
	fixed int // the frame at the other end
}

// bars shows each animation as a bar over its frames.
func (e *Editor) bars(u *ui.UI, b ui.Box, lanes []int) {
	const handle = 7
	s, drag, at := &e.strip, &e.strip.bar, e.frameAt(u.Pointer.X)
	if b.Empty() {
		return
	}
	u.Describe(b, ui.Action{Name: "Animations", Hint: "drag along here to name some frames"})
	g := u.Drag(b)
	if g.Began {
		*drag = barDrag{held: g.Button == machine.Click && u.Pointer.X < s.left+e.sprite.Count()*s.width, index: -1, fixed: at}
	}
	drag.held = drag.held && g.Held
	from, to := min(drag.fixed, at), max(drag.fixed, at)
	playing := e.playing().Name
	for i, a := range e.sprite.Animations[:min(len(lanes), len(e.sprite.Animations))] {
		first, last := slices.Min(a.Frames), slices.Max(a.Frames)
		if drag.held && drag.index == i {
			first, last = from, to
		}
		bar := s.span(ui.At(0, b.Min.Y+lanes[i]*laneHeight, 0, laneHeight-1), first, last).Pad(1, 0)
		if lanes[i] < 0 || !bar.Overlaps(b.Rectangle) {
			continue
		}
		if g.Began && u.Pointer.In(bar.Pad(-1, 0).Rectangle) {
			e.play(a)
			e.picked = slices.Compact(slices.Sorted(slices.Values(a.Frames)))
			drag.held, drag.index, drag.fixed = drag.held && a.IsRun && !u.Pointer.In(bar.Pad(handle, 0).Rectangle), i, first
			if u.Pointer.X < bar.Min.X+handle {
				drag.fixed = last
			}
		}
		e.drawBar(u, bar, b, i, a.Name == playing)
	}
	switch {
	case drag.held && drag.index < 0 && !g.Ended:
		u.Round(s.span(b, from, to).Pad(1, 1), ui.Hover)
	case len(lanes) == 0:
		u.Text(b.Pad(3, 0), "Drag along here to name an animation", ui.Faint)
	}
	if g.Ended {
		e.dropBar(u, g, from, to)
	}
}

func (e *Editor) dropBar(u *ui.UI, g ui.Gesture, from, to int) {
	drag := e.strip.bar
	e.strip.bar.held = false
	switch {
	case drag.index < 0 && drag.held:
		e.askAnimation(u, sprite.Animation{}, sprite.Run("", aseprite.Tag{From: from, To: to}), false)
	case drag.index < 0 || drag.index >= len(e.sprite.Animations):
	case g.Double:
		old := e.sprite.Animations[drag.index]
		e.askAnimation(u, old, old, false)
	case drag.held:
		old := e.sprite.Animations[drag.index]
		run := old.Run
		run.From, run.To = from, to
		next := sprite.Run(old.Name, run)
		next.Ticks, u.Did, e.picked = old.Ticks, "Change the animation", nil
		if run.From != old.Run.From || run.To != old.Run.To {
			e.try(u, e.sprite.SetAnimation(old, next))
		}
	}
}

func (e *Editor) drawBar(u *ui.UI, bar, seen ui.Box, index int, chosen bool) {
	a := e.sprite.Animations[index]
	face, ink := [...]gfx.Color{gfx.Indigo, gfx.Forest, gfx.Purple, gfx.Brown, gfx.Teal, gfx.Maroon}[index%6], ui.Bright
	if !chosen {
		face, ink = face|ui.Dim, ui.Muted
	}
	hint := "assets." + e.sprite.GoName(a.Name) + "; double-click to change it"
	if a.IsRun {
		hint += ", or drag an end"
		u.Round(bar, face)
		if ends := bar; u.Over(seen) && u.Pointer.In(bar.Rectangle) {
			u.Round(ends.Left(3), ui.Accent)
			u.Round(ends.Right(3), ui.Accent)
		}
	} else { // a thin line joins the frames that it lists
		u.Fill(bar.Foot(2), face)
		for _, frame := range a.Frames {
			u.Round(e.strip.span(bar, frame, frame).Pad(1, 0), face)
		}
	}
	bar.Rectangle = bar.Intersect(seen.Rectangle)
	if u.Drawing && u.Over(seen) && u.Pointer.In(bar.Rectangle) {
		u.Hint = a.Name + ": " + hint
	}
	u.Name(bar, "Animation "+a.Name)
	u.Text(bar.Pad(5, 0), a.Name, ink)
}
