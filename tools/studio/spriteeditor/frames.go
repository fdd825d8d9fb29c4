package spriteeditor

import (
	"fmt"
	"image"
	"slices"

	"vole/gfx"
	"vole/machine"
	"vole/tools/asset"
	"vole/tools/studio/library"
	"vole/tools/studio/sprite"
	"vole/tools/studio/ui"
)

// timeHeight is that of the line under each thumbnail.
const timeHeight = 10

// A strip is the row of frames under the canvas.
type strip struct {
	scroll int
	shown  int // the frame that it last scrolled to
	width  int // of a frame
	left   int // where on the screen frame 0 starts

	grabbed  bool // the pointer holds the current frame
	bar      barDrag
	reorders bool // the user has agreed to changing which tile is where
}

func (s *strip) span(b ui.Box, from, to int) ui.Box {
	return ui.At(s.left+from*s.width, b.Min.Y, (to-from+1)*s.width, b.Dy())
}

// frameAt returns the frame at, or nearest to, a column of the screen.
func (e *Editor) frameAt(x int) int {
	return max(0, min((x-e.strip.left)/e.strip.width, e.sprite.Count()-1))
}

// timeline cuts the frames' buttons, the animations' bars and the thumbnails off the bottom of the canvas's box.
func (e *Editor) timeline(u *ui.UI, canvas *ui.Box) {
	s := &e.strip
	s.width = max(36, min(canvas.Dy()/48*4, 56))
	lanes, laneCount := e.lanes(max(2, canvas.Dy()/160))
	height := laneCount*laneHeight + s.width + timeHeight + 6
	if !e.timed() {
		height -= timeHeight
	}
	b := canvas.Bottom(ui.Row + height + 6)
	b.Top(2)
	animations := len(e.sprite.Animations)
	e.frameButtons(u, b.Top(ui.Row))
	if len(e.sprite.Animations) != animations || !u.Drawing {
		lanes, _ = e.lanes(laneCount)
	}
	b = b.Pad(0, 2)
	u.Fill(b, ui.Well)
	count := e.sprite.Count()
	if step, _ := u.Arrow(""); step != 0 {
		e.show((e.frame + count + step) % count)
	}
	if s.shown != e.frame && !u.Pressing() {
		s.shown, s.scroll = e.frame, min(max(s.scroll, (e.frame+1)*s.width-b.Dx()), e.frame*s.width)
	}
	if s.grabbed || s.bar.held { // dragging past an end scrolls
		s.scroll += (u.Pointer.X - ui.Clamp(u.Pointer, b.Pad(8, 0).Rectangle).X) / 3
		u.Moving = true
	}
	sideways, turn := u.Wheel(b)
	s.scroll = max(0, min(s.scroll-int((sideways+turn)*float64(s.width)), count*s.width-b.Dx()))
	if bar := b.Bottom(5); count*s.width > b.Dx() {
		u.Scrollbar(bar, &s.scroll, b.Dx(), count*s.width)
	}
	s.left = b.Min.X - s.scroll
	u.Clipped(b, func() {
		b.Top(1)
		e.bars(u, b.Top(laneCount*laneHeight), lanes)
		e.thumbnails(u, b)
	})
}

// timed reports whether the frames have times that the game uses.
func (e *Editor) timed() bool { return e.sprite.Animated() }

func (e *Editor) thumbnails(u *ui.UI, b ui.Box) {
	s, target := &e.strip, e.frameAt(u.Pointer.X)
	switch g := u.Drag(b); {
	case g.Began && u.Shift():
		e.picked = nil
		for frame := min(e.frame, target); frame <= max(e.frame, target); frame++ {
			e.picked = append(e.picked, frame)
		}
	case g.Began && u.Pointer.In(s.span(b, target, target).Rectangle):
		e.show(target)
		s.grabbed = g.Button == machine.Click
	case g.Ended && s.grabbed && target != e.frame:
		s.grabbed, u.Did = false, "Move the frame"
		e.moveFrame(u, target)
	case g.Ended && s.grabbed && g.Double && e.timed():
		e.askTime(u)
	case !g.Held:
		s.grabbed = false
	}
	if !u.Drawing {
		return
	}
	playing := e.playing()
	for place := e.frameAt(b.Min.X); place <= e.frameAt(b.Max.X); place++ {
		// While a frame is dragged, the others make way for it.
		frame := place
		switch {
		case !s.grabbed:
		case place == target:
			frame = e.frame
		case place >= e.frame && place < target:
			frame++
		case place > target && place <= e.frame:
			frame--
		}
		e.thumbnail(u, s.span(b, place, place), frame, playing)
	}
}

func (e *Editor) thumbnail(u *ui.UI, b ui.Box, frame int, playing sprite.Animation) {
	u.Describe(b, ui.Action{Name: fmt.Sprint("Frame ", frame), Hint: "drag it into order; Shift+click picks several, to time or to name"})
	ink := ui.Muted
	if slices.Contains(e.picked, frame) {
		u.Fill(b, ui.AccentDark)
		ink = ui.Bright
	}
	box := b.Top(e.strip.width).Pad(1, 1)
	e.drawFrame(e.ground(u, box.Pad(1, 1)), box.Pad(1, 1).Fitted(e.sprite.Size), frame, ui.Look{})
	if frame == e.frame {
		u.Frame(box, ui.Accent)
		ink = ui.Accent
	}
	if !e.timed() {
		return
	}
	if !slices.Contains(playing.Frames, frame) {
		playing = e.animationOf(frame)
	}
	u.Tag(box.Min.Add(image.Pt(3, gfx.LineHeight+1)), fmt.Sprint(frame), ink)
	u.TextCentered(b.Top(timeHeight-1), fmt.Sprint(e.sprite.Ticks(frame, playing), " t"), ink)
}

// show goes to a frame.
func (e *Editor) show(frame int) {
	e.frame, e.picked = frame, nil
	e.deselect()
	e.settle()
	if !slices.Contains(e.playing().Frames, frame) || e.animation == "" {
		e.animation = e.animationOf(frame).Name
	}
}

// pickedFrames returns those that are timed or named together.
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
	if e.timed() {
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

func (e *Editor) timeStepper(u *ui.UI, b ui.Box) {
	ticks, time := e.sprite.Ticks(e.frame, e.playing()), e.sprite.Time(e.frame, e.playing())
	a := ui.Action{Name: "Frame time", Hint: fmt.Sprintf("it shows for %d ms, at 60 ticks a second; click to type a time", (time+1)/asset.Millisecond), Keys: ", .", Text: "%d ticks"}
	if ticks == 1 {
		a.Text = "1 tick"
	}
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
