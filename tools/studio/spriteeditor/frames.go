package spriteeditor

import (
	"fmt"
	"slices"

	"vole/tools/studio/library"
	"vole/tools/studio/sprite"
	"vole/tools/studio/ui"
)

// show goes to a frame.
func (e *Editor) show(frame int) {
	e.frame, e.picked = frame, nil
	e.deselect()
	e.settle()
	if !slices.Contains(e.playing().Frames, frame) || e.animation == "" {
		e.animation = e.animationOf(frame).Name
	}
}

// pickedFrames returns the frames that are timed or named together.
func (e *Editor) pickedFrames() []int {
	if len(e.picked) == 0 {
		return []int{e.frame}
	}
	return e.picked
}

func (e *Editor) frameButtons(u *ui.UI, row ui.Box) {
	s := e.sprite
	count, label := s.Count(), fmt.Sprint("Frame ", e.frame)
	switch {
	case len(e.picked) > 1:
		label = fmt.Sprint(len(e.picked), " frames")
	case s.Tiles:
		label = fmt.Sprint("Tile ", e.frame)
	}
	row.Left(ui.Gap)
	u.Text(row.Left(54), label, ui.Muted)
	if u.Tool(&row, ui.Action{Name: "New frame", Hint: "a copy of this one, after it", Keys: "N", Icon: "plus"}) {
		e.restructure(u, e.frame < count-1, func() error { return e.duplicate(e.frame) })
	}
	if u.Tool(&row, ui.Action{Name: "Delete the frame", Keys: "Shift+Delete", Icon: "trash", Off: count == 1}) {
		e.restructure(u, true, func() error { return s.Delete(e.frame) })
	}
	for i, keys := range [...]string{"Alt+Left", "Alt+Right"} {
		if to := e.frame + 2*i - 1; u.Act("Move the frame", keys) && to >= 0 && to < count {
			e.moveFrame(u, to)
		}
	}
	u.Divider(&row)
	u.Toggle(&row, ui.Action{Name: "Onion skin", Hint: "shows the frame before in red and the one after in blue", Keys: "K", Icon: "onion"}, &e.onion)
	if !s.Paged && u.Tool(&row, ui.Action{Name: "Whole sheet", Hint: "edit them all side by side, or one at a time", Keys: "Tab", Icon: "sheet", On: e.sheet, Off: count == 1}) {
		e.sheet = !e.sheet
		e.show(e.frame)
		e.view.Fit()
	}
	e.frameSizeButton(u, &row)
	if e.sprite.Animated() {
		u.Divider(&row)
		e.timeStepper(u, row.Next(min(row.Dx()-1, 76)))
	}
}

func (e *Editor) duplicate(frame int) error {
	err := e.sprite.Duplicate(frame)
	if err == nil {
		e.show(frame + 1)
	}
	return err
}

func (e *Editor) moveFrame(u *ui.UI, to int) {
	e.restructure(u, true, func() error {
		err := e.sprite.Move(e.frame, to)
		if err == nil {
			e.show(to)
		}
		return err
	})
}

// restructure adds, deletes or moves a frame. If that gives other frames new places and a map goes by those, it asks first, once.
func (e *Editor) restructure(u *ui.UI, reorders bool, change func() error) {
	did := u.Did
	do := func() error {
		u.Did = did
		e.announcing(u, change)
		return nil
	}
	var users []string
	if reorders && !e.strip.reorders {
		users = e.sprite.Users()
	}
	if len(users) == 0 {
		_ = do()
		return
	}
	u.Ask(&ui.Dialog{
		Title: "Change the order of the tiles?",
		Text: "This picture is used in " + library.Listed(users) + ". Maps and tilesets go by a tile's place, " +
			"so they would show other pictures. A new frame after the last changes no tile.",
		Choices: []ui.Choice{{Name: "Change it", Do: func() error {
			e.strip.reorders = true
			return do()
		}}, ui.Cancel()},
	})
}

// announcing makes a change to the frames, and says what that means for the game's code.
func (e *Editor) announcing(u *ui.UI, change func() error) {
	s := e.sprite
	animated, animations := s.Animated(), s.Animations
	if !e.try(u, change()) {
		return
	}
	e.deselect()
	e.picked = nil
	name := "assets." + e.library.GoName(s.Asset)
	switch {
	case s.Animated() && !animated:
		u.Refuse("It is an animation now, so your code draws it with s.Animate(" + name + ", x, y).")
	case animated && !s.Animated():
		u.Refuse("It is one sprite now, so your code draws it with s.Sprite(" + name + ", x, y).")
	}
	for _, old := range animations {
		if !slices.ContainsFunc(s.Animations, func(a sprite.Animation) bool { return a.Name == old.Name }) {
			u.Refuse("That was the only frame of assets." + s.GoName(old.Name) + ", which is gone.")
		}
	}
}
