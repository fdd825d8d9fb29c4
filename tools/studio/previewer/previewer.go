// Package previewer shows a preview in a window, over a chequerboard.
//
// An animation plays. Space pauses it, the left and right arrows step through
// frames or levels, the wheel zooms, dragging pans, and Esc closes the window.
package previewer

import (
	"context"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"path/filepath"
	"time"

	"vole/gfx/display/scene"
	"vole/machine"
	"vole/tools/asset"
	"vole/tools/asset/load"
	"vole/tools/asset/preview"
	"vole/tools/internal/plain"
	"vole/tools/player/desktop/window"
	"vole/tools/player/input"
)

const (
	width, height = 960, 720
	maxZoom       = 64
)

type viewer struct {
	*preview.Preview
	window  *window.Window
	index   int
	picture image.Image
	playing bool
	next    time.Time // when the next frame is due

	zoom     float64     // window pixels for each of the picture's; 0 fits it
	pan      [2]float64  // in the picture's pixels, from its middle
	pointer  image.Point // where it last was
	dragging bool
}

// Show opens a window on a picture of the preview, and returns when it is closed.
// Call it from the main goroutine.
func Show(ctx context.Context, p *preview.Preview, index int, playing bool) error {
	v := &viewer{Preview: p, playing: playing && p.Kind == load.Picture && p.Len() > 1 && p.Picture.Entries == nil}
	var err error
	if v.picture, err = p.Draw(index); err != nil {
		return err
	}
	if v.window, err = window.Open("Vole", width, height); errors.Is(err, window.ErrNoDisplay) {
		return errors.New("there is no display to open a window on; give -o FILE.png")
	} else if err != nil {
		return fmt.Errorf("%w; give -o FILE.png", err)
	}
	defer v.window.Close()
	v.arrive(index)
	for stale := true; ctx.Err() == nil; {
		if stale {
			v.paint()
		}
		wait, step := 1.0, 0
		if v.playing {
			wait = max(time.Until(v.next).Seconds(), 0)
		}
		stale = false
		for _, event := range v.window.Events(wait) {
			if event.Kind == input.Close || event.Kind == input.KeyDown && event.Key == machine.KeyEscape {
				return nil
			}
			step += v.handle(event)
			stale = stale || event.Kind != input.PointerMove || v.dragging
		}
		if v.playing && !time.Now().Before(v.next) {
			step = 1
		}
		if step != 0 && v.Len() > 1 {
			index := (v.index + step%v.Len() + v.Len()) % v.Len()
			if v.picture, err = v.Draw(index); err != nil {
				return err
			}
			v.arrive(index)
			stale = true
		}
	}
	return nil
}

func (v *viewer) arrive(index int) {
	v.index = index
	title := fmt.Sprintf("%s, %d×%d", filepath.Base(v.Path), v.picture.Bounds().Dx(), v.picture.Bounds().Dy())
	switch {
	case v.Kind == load.Picture && v.Len() > 1:
		title += fmt.Sprintf(", frame %d (space, ←, →)", index)
		if entries := v.Picture.Entries; entries != nil {
			title += ": " + plain.Line(entries[index])
		}
		v.next = time.Now().Add(time.Duration(v.Picture.Frames[index].Duration) * time.Millisecond / time.Duration(asset.Millisecond))
	case v.Len() > 1:
		title += fmt.Sprintf(", level %d: %s (←, →)", index, v.World.Levels[index].Name)
	}
	v.window.SetTitle(title + " - Vole")
}

// handle returns how many frames to step by.
func (v *viewer) handle(event input.Event) (step int) {
	at := image.Pt(event.X, event.Y)
	switch event.Kind {
	case input.KeyDown:
		switch event.Key {
		case machine.KeySpace:
			v.playing = !v.playing && v.Kind == load.Picture && v.Len() > 1
		case machine.KeyLeft:
			v.playing, step = false, -1
		case machine.KeyRight:
			v.playing, step = false, 1
		}
	case input.Wheel:
		if event.WheelY > 0 {
			v.zoom = min(v.scale()*2, maxZoom)
		} else if event.WheelY < 0 {
			v.zoom = max(v.scale()/2, 1.0/maxZoom)
		}
	case input.PointerDown, input.PointerUp, input.FocusLost:
		v.dragging, v.pointer = event.Kind == input.PointerDown, at
	case input.PointerMove:
		if moved := at.Sub(v.pointer); v.dragging {
			v.pan = [2]float64{v.pan[0] - float64(moved.X)/v.scale(), v.pan[1] - float64(moved.Y)/v.scale()}
		}
		v.pointer = at
	}
	return step
}

func (v *viewer) scale() float64 {
	if v.zoom != 0 {
		return v.zoom
	}
	w, h := v.window.Size()
	size := v.picture.Bounds().Size()
	fit := min(float64(max(w, 1))/float64(size.X), float64(max(h, 1))/float64(size.Y), maxZoom)
	if fit < 1 {
		return fit
	}
	return float64(int(fit))
}

func (v *viewer) paint() {
	w, h := v.window.Size()
	frame := image.NewNRGBA(image.Rect(0, 0, max(w, 1), max(h, 1)))
	draw.Draw(frame, frame.Rect, image.NewUniform(color.NRGBA{R: 24, G: 24, B: 28, A: 255}), image.Point{}, draw.Src)
	size, scale := v.picture.Bounds().Size(), v.scale()
	source := func(at, side, length int, pan float64) int {
		return int((float64(at-side/2)+0.5)/scale+float64(length)/2+pan+1) - 1
	}
	for y := range h {
		fromY := source(y, h, size.Y, v.pan[1])
		last, c := -1, color.NRGBA{}
		for x := 0; x < w && fromY >= 0 && fromY < size.Y; x++ {
			fromX := source(x, w, size.X, v.pan[0])
			if fromX < 0 || fromX >= size.X {
				continue
			}
			if fromX != last {
				last, c = fromX, color.NRGBAModel.Convert(v.picture.At(fromX, fromY)).(color.NRGBA)
			}
			if grey := uint8(88 + (x/12+y/12)%2*24); c.A == 0 {
				frame.SetNRGBA(x, y, color.NRGBA{R: grey, G: grey, B: grey, A: 255})
			} else {
				frame.SetNRGBA(x, y, c)
			}
		}
	}
	v.window.Show(scene.Of(scene.TrueColor((*image.RGBA)(frame))))
}
