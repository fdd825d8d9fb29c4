package mapeditor

import (
	"fmt"
	"slices"

	"vole/gfx"
	"vole/machine"
	"vole/tools/asset"
	"vole/tools/studio/tilemap"
	"vole/tools/studio/ui"
)

// framesOf returns a tile's animation, in the form in which it is written.
func framesOf(s *sheet, id int) (frames []tilemap.Frame) {
	for _, frame := range s.tile(id).Frames {
		frames = append(frames, tilemap.Frame{ID: frame.Tile - s.First, Milliseconds: int(frame.Duration / asset.Millisecond)})
	}
	return frames
}

// usualFrameTime is how many milliseconds a frame of a new animation shows.
const usualFrameTime = 150

// addFrame puts a tile at the end of the chosen tile's animation. A new animation starts with the chosen tile itself.
func (e *Editor) addFrame(u *ui.UI, id int) {
	s, ids := e.sheet(), e.editableIDs()
	if len(ids) == 0 || id < 0 {
		return
	}
	frames, length := framesOf(s, ids[0]), usualFrameTime
	if len(frames) > 0 {
		length = frames[len(frames)-1].Milliseconds
	} else if id != ids[0] {
		frames = []tilemap.Frame{{ID: ids[0], Milliseconds: length}}
	}
	u.Did, e.setup.frame = "Add a frame", len(frames)
	s.tileset.SetFrames(ids[0], append(frames, tilemap.Frame{ID: id, Milliseconds: length}))
}

func (e *Editor) animationPanel(u *ui.UI, b ui.Box) {
	s, ids := e.sheet(), e.editableIDs()
	if len(ids) == 0 {
		u.Heading(&b, "Animation")
		note(u, b, "Drag over the tiles that are its frames.")
		return
	}
	id, frames := ids[0], framesOf(s, ids[0])
	row := u.Heading(&b, e.about("Animation", ids[:1]))
	if u.Flat(row.Last(ui.Small), ui.Action{Name: "Delete the animation", Hint: "the tiles stay", Icon: "trash", Off: len(frames) == 0}) {
		s.tileset.SetFrames(id, nil)
	}
	stage := b.Top(min(b.Dy()/4, 104))
	u.Fill(stage, ui.Well)
	drawTile(u, stage.Pad(ui.Gap, ui.Gap), frameAt(s.world, s.First+id, ticksNow(u)))
	u.Moving = u.Moving || len(frames) > 1
	b.Top(ui.Gap)

	row = b.Line(ui.Row)
	if len(ids) > 1 {
		a := ui.Action{Name: "Animate", Hint: "the first of the chosen tiles plays them all in turn", Keys: "Enter", Icon: "play", Text: fmt.Sprintf("Animate these %d", len(ids))}
		if u.Button(row, a) {
			frames = nil
			for _, id := range ids {
				frames = append(frames, tilemap.Frame{ID: id, Milliseconds: usualFrameTime})
			}
			s.tileset.SetFrames(id, frames)
			e.pickTile(id)
			u.Say(fmt.Sprintf("Tile %d plays them now. Paint with that one.", s.First+id))
		}
	} else {
		a := ui.Action{Name: "Add frames", Hint: "while this is on, each tile that you click becomes the next frame", Icon: "plus", Text: "Add frames", On: e.setup.adding}
		if u.Button(row, a) || e.setup.adding && u.Key("Escape Enter") {
			e.setup.adding = !e.setup.adding
		}
	}
	if len(frames) == 0 {
		b.Top(ui.Gap)
		note(u, b, "Drag over a row of tiles, and press Animate. Or press Add frames, and click them one by one.")
		return
	}
	if edited := e.frameList(u, b, s, frames); !slices.Equal(edited, frames) {
		s.tileset.SetFrames(id, edited)
	}
}

// frameList lays out an animation's frames and their times, and returns what the user makes of them.
func (e *Editor) frameList(u *ui.UI, b ui.Box, s *sheet, frames []tilemap.Frame) []tilemap.Frame {
	edited, current := slices.Clone(frames), max(0, min(e.setup.frame, len(frames)-1))
	// The console changes frames on its ticks, so a time moves in steps of one.
	timer := func(b ui.Box, a ui.Action, frames []tilemap.Frame) {
		ticks := max(1, (edited[current].Milliseconds*machine.TicksPerSecond+500)/1000)
		if u.Slider(b, a, &ticks, ui.Range{Low: 1, High: 120, Default: 9, Fine: true, Unit: "ticks"}, ui.AccentDark) {
			for i := range frames {
				frames[i].Milliseconds = (ticks*1000 + machine.TicksPerSecond/2) / machine.TicksPerSecond
			}
		}
	}
	b.Top(ui.Gap)
	timer(b.Line(ui.Small), ui.Action{Name: "Time of every frame", Hint: "there are 60 ticks to a second", Text: "Every frame"}, edited)
	timer(b.Line(ui.Small), ui.Action{Name: "Time of this frame", Hint: "there are 60 ticks to a second", Text: "This frame"}, edited[current:current+1])

	row := u.Heading(&b, "Frames")
	if u.Flat(row.Last(ui.Small), ui.Action{Name: "Delete the frame", Keys: "Delete Backspace", Icon: "trash"}) {
		edited = slices.Delete(edited, current, current+1)
	}
	for _, move := range [...]struct {
		name, icon string
		to         int
	}{{"Play the frame later", "down", current + 1}, {"Play the frame sooner", "up", current - 1}} {
		if u.Flat(row.Last(ui.Small), ui.Action{Name: move.name, Icon: move.icon, Off: move.to < 0 || move.to >= len(edited)}) {
			edited[current], edited[move.to] = edited[move.to], edited[current]
			e.setup.frame = move.to
		}
	}
	u.List(b, &e.setup.frameList, len(frames), current, func(i int, b ui.Box) {
		a := ui.Action{Name: fmt.Sprint("Frame ", i+1), Hint: "click to time it, move it or delete it", Icon: " ", On: i == current}
		a.Text = fmt.Sprint(" tile ", s.First+frames[i].ID)
		if u.Item(b, a).Began {
			e.setup.frame = i
		}
		u.TextRight(b.Pad(ui.Gap, 0), fmt.Sprint(frames[i].Milliseconds, " ms"), ui.Muted)
		drawTile(u, b.Left(ui.ListRow+2).Pad(2, 1), s.tile(frames[i].ID).Image)
	})
	return edited
}

// drawFrameNumbers marks the tiles that are frames of the chosen tile's animation.
func (e *Editor) drawFrameNumbers(u *ui.UI, s *sheet, tileBox func(id int) ui.Box) {
	ids := e.editableIDs()
	if len(ids) == 0 {
		return
	}
	for i, frame := range slices.Backward(framesOf(s, ids[0])) {
		if b, text := tileBox(frame.ID), fmt.Sprint(i+1); b.Dx() >= 16 {
			label := ui.At(b.Min.X+1, b.Max.Y-gfx.LineHeight-1, u.Width(text)+4, gfx.LineHeight)
			u.Round(label, ui.Line)
			u.TextCentered(label, text, ui.Accent)
		}
	}
}
