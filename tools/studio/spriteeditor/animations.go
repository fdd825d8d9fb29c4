package spriteeditor

import (
	"errors"
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"

	"vole/gfx"
	"vole/machine"
	"vole/tools/asset/aseprite"
	"vole/tools/studio/grid"
	"vole/tools/studio/sprite"
	"vole/tools/studio/ui"
)

const laneHeight = 13

// animationOf returns the first animation that shows a frame, or else that of all the frames.
func (e *Editor) animationOf(frame int) sprite.Animation {
	for _, a := range e.sprite.Animations {
		if slices.Contains(a.Frames, frame) {
			return a
		}
	}
	return e.sprite.All()
}

// playing returns the animation that the preview plays. That of all the frames has no name.
func (e *Editor) playing() sprite.Animation {
	if e.allFrames {
		return e.sprite.All()
	}
	for _, a := range e.sprite.Animations {
		if a.Name == e.animation {
			return a
		}
	}
	return e.animationOf(e.frame)
}

// play chooses an animation, and goes to its first frame unless it has the current one.
func (e *Editor) play(a sprite.Animation) {
	e.animation, e.allFrames = a.Name, a.Name == ""
	if !slices.Contains(a.Frames, e.frame) {
		e.show(a.Frames[0])
	}
}

// lanes gives each animation's bar a row in which it overlaps no other, or -1 if the most rows have no room. It returns how many it used.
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

// The ways in which the dialog can have an animation play.
const (
	loops    = "Loops"
	once     = "Once"
	pingPong = "To and fro"
)

// askAnimation asks for the animation that takes the place of old, which is zero for a new one. With fresh, that starts with a new frame.
func (e *Editor) askAnimation(u *ui.UI, old, offered sprite.Animation, fresh bool) {
	s, count := e.sprite, e.sprite.Count()
	name := &ui.Field{Label: "Name", Value: offered.Name}
	frames := &ui.Field{Label: "Frames", Value: sprite.SpellFrames(offered.Frames)}
	plays := &ui.Field{Label: "Plays", Options: []string{loops, once, pingPong}, Value: loops}
	ticks := &ui.Field{Label: "Ticks each"}
	if offered.Once {
		plays.Value = once
	} else if run := offered.Run; offered.IsRun && run.Direction&aseprite.PingPong != 0 {
		plays.Value, frames.Value = pingPong, sprite.SpellFrames(aseprite.PlayOrder(run.From, run.To, run.Direction&aseprite.Reverse, 0))
	}
	if offered.Ticks != 0 {
		ticks.Value = strconv.Itoa(offered.Ticks)
	}
	d := &ui.Dialog{Title: "Change the animation", Fields: []*ui.Field{name, frames, plays, ticks}}
	d.Text = "Give the frames as a run (0-3) or as a list (0, 2, 1, 2).\nLeave the ticks out, and each frame has its own time."
	if old.Frames == nil {
		d.Title = "New animation"
	}
	if fresh {
		count++
		d.Text = fmt.Sprintf("Frame %d will be new: a copy of this one, to start from.\n%s", count-1, d.Text)
	}
	untouched := frames.Value + plays.Value
	d.Choices = []ui.Choice{{Name: "OK", Do: func() error {
		next, err := readAnimation(strings.TrimSpace(name.Value), frames, plays, ticks, count)
		if err != nil {
			return err
		}
		if frames.Value+plays.Value == untouched { // a tag may say more than its frames do, such as a direction for only one
			next.IsRun, next.Run = offered.IsRun, offered.Run
		}
		return e.setAnimation(u, old, next)
	}}, ui.Cancel()}
	if old.Frames != nil {
		d.Choices = slices.Insert(d.Choices, 1, ui.Choice{Name: "Delete", Do: func() error {
			u.Did = "Delete the animation"
			return s.SetAnimation(old, sprite.Animation{})
		}})
	}
	u.Ask(d)
}

func readAnimation(name string, frames, plays, ticks *ui.Field, count int) (a sprite.Animation, err error) {
	list, err := sprite.ParseFrames(frames.Value, count)
	if err != nil {
		return a, err
	}
	a = sprite.List(name, list, plays.Value == once)
	if plays.Value == pingPong {
		if !a.IsRun {
			return a, errors.New("only a run of frames can play to and fro; list the way back too")
		}
		a.Run.Direction |= aseprite.PingPong
		a = sprite.Run(name, a.Run)
	}
	if strings.TrimSpace(ticks.Value) != "" {
		a.Ticks, err = ticks.Int(1, sprite.MaxTicks)
	}
	return a, err
}

func (e *Editor) setAnimation(u *ui.UI, old, next sprite.Animation) error {
	s := e.sprite
	if err := s.CheckName(next.Name, old); err != nil {
		return err
	}
	set := func() error {
		if slices.Max(next.Frames) == s.Count() {
			if err := s.Append(e.frame); err != nil {
				return err
			}
		}
		if err := s.SetAnimation(old, next); err != nil {
			return err
		}
		e.picked = nil
		e.play(next)
		u.Say("In your code: s.Animate(assets." + s.GoName(next.Name) + ", x, y)")
		return nil
	}
	if old.Frames == nil || old.Name == next.Name {
		return set()
	}
	// If the code is asked about, the answer comes later. The code is renamed on the disk, so the animation is saved with it.
	later := false
	defer func() { later = true }()
	return e.library.OfferRenaming(u, s.Renaming(old.Name, next.Name), func() error {
		if later {
			return e.library.Together(nil, set)
		}
		return set()
	})
}

// newAnimation offers the frames that are picked, or else the free ones around the current frame, or else a new frame.
func (e *Editor) newAnimation(u *ui.UI) {
	s := e.sprite
	named := make([]bool, s.Count())
	for _, a := range s.Animations {
		for _, frame := range a.Frames {
			named[frame] = true
		}
	}
	free := func(frame int) bool { return frame >= 0 && frame < len(named) && !named[frame] }
	run := aseprite.Tag{From: e.frame, To: e.frame}
	switch {
	case len(e.picked) > 1 && !slices.Equal(e.picked, slices.Compact(slices.Sorted(slices.Values(e.animationOf(e.frame).Frames)))):
		run.From, run.To = slices.Min(e.picked), slices.Max(e.picked)
	case !free(e.frame) && !s.Tiled:
		e.askAnimation(u, sprite.Animation{}, sprite.Run("", aseprite.Tag{From: s.Count(), To: s.Count()}), true)
		return
	default:
		for free(run.From - 1) {
			run.From--
		}
		for free(run.To + 1) {
			run.To++
		}
	}
	e.askAnimation(u, sprite.Animation{}, sprite.Run("", run), false)
}

// preview cuts, off the top of the side panel, the animation as the game plays it and the buttons that choose and change that.
func (e *Editor) preview(u *ui.UI, side *ui.Box) {
	s, box := e.sprite, side.Top(max(56, min(side.Dy()/5-10, 130)))
	side.Top(2)
	if s.Tiles {
		e.previewTile(u, box)
		return
	}
	e.animationButtons(u, side)
	u.Describe(box, ui.Action{Name: "Preview", Hint: "as the game gets it"})
	if !u.Drawing {
		return
	}
	a := e.playing()
	ticks, total := s.Timing(a), 0
	for _, count := range ticks {
		total += count
	}
	if a.Once {
		total += 45 // it rests on its last frame, and then plays again
	}
	step, now := 0, int(u.Now.Seconds()*60)%total
	for ; step < len(ticks)-1 && now >= ticks[step]; step++ {
		now -= ticks[step]
	}
	u.Moving = u.Moving || len(ticks) > 1
	to := box.Fitted(s.Size)
	if to.Dx() > 4*s.Size.X {
		to = box.Centered(4*s.Size.X, 4*s.Size.Y)
	}
	e.drawFrame(e.ground(u, box), to, a.Frames[step], ui.Look{})
}

func (e *Editor) animationButtons(u *ui.UI, side *ui.Box) {
	s, row, playing := e.sprite, side.Line(15), e.playing()
	if u.Flat(row.Last(ui.Small), ui.Action{Name: "Change the animation", Hint: "its name, its frames or how it plays; or delete it", Icon: "rename", Off: playing.Name == ""}) {
		e.askAnimation(u, playing, playing, false)
	}
	if u.Flat(row.Last(ui.Small), ui.Action{Name: "New animation", Hint: "name some frames, or start another with a new one", Keys: "T", Icon: "plus"}) {
		e.newAnimation(u)
	}
	index := 1 + slices.IndexFunc(s.Animations, func(a sprite.Animation) bool { return a.Name == playing.Name })
	a := ui.Action{Name: "Animation", Hint: "which one the preview plays", Text: strings.ReplaceAll(playing.Name, "%d", "% d")}
	if index == 0 {
		a.Text = "All frames"
	}
	if u.Stepper(row, a, &index, 0, len(s.Animations)) {
		e.play(append([]sprite.Animation{s.All()}, s.Animations...)[index])
	}
	if len(s.Animations) > 0 {
		name, line := "assets."+e.library.GoName(s.Asset), side.Top(11)
		if playing.Name != "" {
			name = "assets." + s.GoName(playing.Name)
		}
		u.TextCentered(line, name, ui.Muted)
		u.Describe(line, ui.Action{Name: "The animation in your Go code", Hint: "s.Animate(" + name + ", x, y)"})
	}
}

// previewTile repeats the current tile, to show how it joins itself.
func (e *Editor) previewTile(u *ui.UI, b ui.Box) {
	u.Describe(b, ui.Action{Name: "Preview", Hint: "the tile, repeated"})
	if !u.Drawing {
		return
	}
	art, size := e.ground(u, b), e.sprite.Size.Mul(max(1, 32/e.sprite.Size.Y))
	for p := range grid.Points(image.Rect(0, 0, b.Dx()/size.X+1, b.Dy()/size.Y+1)) {
		e.drawFrame(art, ui.At(b.Min.X+p.X*size.X, b.Min.Y+p.Y*size.Y, size.X, size.Y), e.frame, ui.Look{})
	}
}
