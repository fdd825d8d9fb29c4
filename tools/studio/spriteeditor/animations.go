package spriteeditor

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"vole/tools/asset/aseprite"
	"vole/tools/studio/sprite"
	"vole/tools/studio/ui"
)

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
