package spriteeditor

import (
	"fmt"
	"slices"

	"vole/tools/asset"
	"vole/tools/studio/sprite"
	"vole/tools/studio/ui"
)

func (e *Editor) timeStepper(u *ui.UI, b ui.Box) {
	ticks, time := e.sprite.Ticks(e.frame, e.playing()), e.sprite.Time(e.frame, e.playing())
	a := ui.Action{Name: "Frame time", Hint: fmt.Sprintf("it shows for %d ms, at 60 ticks a second; click to type a time", (time+1)/asset.Millisecond), Keys: ", .", Text: ui.Counted(ticks, "tick")}
	if u.Stepper(b, a, &ticks, 1, sprite.MaxTicks) {
		u.Did = a.Name
		e.try(u, e.setTicks(e.pickedFrames(), ticks))
	}
	if g := u.Drag(b.Pad(12, 0)); g.Ended {
		e.askTime(u)
	}
}

func (e *Editor) setTicks(frames []int, ticks int) error {
	in := e.playing()
	if !slices.Contains(in.Frames, e.frame) {
		in = e.sprite.All()
	}
	return e.sprite.SetTicks(frames, ticks, in)
}

func (e *Editor) askTime(u *ui.UI) {
	ticks := ui.NumberField("Ticks", e.sprite.Ticks(e.frame, e.playing()))
	which := &ui.Field{Label: "For", Options: []string{"This frame", "Animation", "All frames"}}
	if len(e.picked) > 1 {
		which.Options[0] = "These frames"
	}
	choices := [][]int{e.pickedFrames(), e.playing().Frames, e.sprite.All().Frames}
	u.Ask(&ui.Dialog{Title: "Frame time", Text: "A second is 60 ticks.", Fields: []*ui.Field{ticks, which}, Choices: []ui.Choice{{Name: "OK", Do: func() error {
		count, err := ticks.Int(1, sprite.MaxTicks)
		if err != nil {
			return err
		}
		return e.setTicks(choices[max(0, slices.Index(which.Options, which.Value))], count)
	}}, ui.Cancel()}})
}
