package spriteeditor

import (
	"image"
	"slices"

	"vole/tools/studio/grid"
	"vole/tools/studio/sprite"
	"vole/tools/studio/ui"
)

// preview plays the current animation at the top of the side panel, above the buttons that choose and change it.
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
	a := ui.Action{Name: "Animation", Hint: "which one the preview plays", Text: playing.Name}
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
