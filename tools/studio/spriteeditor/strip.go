package spriteeditor

import (
	"fmt"
	"image"
	"slices"

	"vole/gfx"
	"vole/machine"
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

// timeline lays out the frames' buttons, the animations' bars and the thumbnails. It takes their room from the bottom of the canvas's box.
func (e *Editor) timeline(u *ui.UI, canvas *ui.Box) {
	s := &e.strip
	s.width = max(36, min(canvas.Dy()/48*4, 56))
	lanes, laneCount := e.lanes(max(2, canvas.Dy()/160))
	height := laneCount*laneHeight + s.width + timeHeight + 6
	if !e.sprite.Animated() {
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
	case g.Ended && s.grabbed && g.Double && e.sprite.Animated():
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
	if !e.sprite.Animated() {
		return
	}
	if !slices.Contains(playing.Frames, frame) {
		playing = e.animationOf(frame)
	}
	u.Tag(box.Min.Add(image.Pt(3, gfx.LineHeight+1)), fmt.Sprint(frame), ink)
	u.TextCentered(b.Top(timeHeight-1), fmt.Sprint(e.sprite.Ticks(frame, playing), " t"), ink)
}
