package ui

import (
	"cmp"
	"fmt"
	"image"
	"slices"

	"vole/machine"
	"vole/tools/studio/grid"
	"vole/tools/studio/picture"
)

// whole is the zoom at which a pixel of the content is a pixel of the screen.
const whole = 256

func zooms() []int {
	return []int{1, 2, 4, 8, 16, 32, 64, 128, whole, 2 * whole, 3 * whole, 4 * whole, 6 * whole, 8 * whole, 12 * whole, 16 * whole, 24 * whole, 32 * whole, 48 * whole}
}

// View is a window, with zoom and pan, on something larger than the screen. Its zero value fits it all in.
type View struct {
	Box   Box
	Light bool // the checkerboard behind the content is light
	AtTop bool // content that is less high than the box stays at its top, in place of its middle
	// MinScale and MaxScale limit the scale at which the content is fitted, unless they are 0.
	MinScale, MaxScale int

	content image.Rectangle
	level   int         // index into zooms
	zoom    int         // 0 until the view has been fitted
	corner  image.Point // of the content, from the box's
	moved   bool        // by the user; until then it fits itself to its box and content
	panning bool
	grabbed image.Point
	turned  float64 // part of a notch of the wheel
}

// Fit has the view show all of its content.
func (v *View) Fit() { v.moved = false }

// Layout places the view, and zooms and pans it: by the wheel, and by dragging
// with the middle button or with the space bar down. It returns other presses.
func (v *View) Layout(u *UI, b Box, content image.Rectangle) Gesture {
	grown := b.Dx() > v.Box.Dx() || b.Dy() > v.Box.Dy()
	resized := v.Box.Size() != b.Size() || v.content.Size() != content.Size()
	v.Box, v.content = b, content
	if v.moved && grown {
		v.fillBox()
	}
	if !v.moved && (resized || !u.Pressing()) {
		v.fit()
	}
	sideways, turn := u.Wheel(b)
	if u.Shift() {
		sideways, turn = sideways+turn, 0
	}
	v.turned += turn
	if int(v.turned) != 0 {
		v.step(int(v.turned), u.Pointer)
		v.turned = 0
	}
	v.Pan(image.Pt(int(sideways*32), 0))
	g := u.Drag(b)
	if g.Began {
		v.panning, v.grabbed = g.Button == machine.MiddleClick || u.space, u.Pointer
	}
	if g.Held && v.panning {
		v.Pan(u.Pointer.Sub(v.grabbed))
		v.grabbed = u.Pointer
		return Gesture{}
	}
	return g
}

func (v *View) fit() {
	size, room := v.content.Size(), v.Box.Size().Sub(image.Pt(Gap, Gap))
	for level, zoom := range zooms() {
		fits := size.X*zoom <= room.X*whole && size.Y*zoom <= room.Y*whole && zoom <= cmp.Or(v.MaxScale, 24)*whole
		if fits || zoom <= max(1, v.MinScale*whole) {
			v.level, v.zoom = level, zoom
		}
	}
	v.corner = image.Pt(margin, margin)
	v.fillBox()
}

// margin is the room that is left beside content that is larger than its box.
const margin = Gap / 2

// fillBox moves the content to leave the least of the box empty. Where the content is the smaller, it is centred.
func (v *View) fillBox() {
	room := v.Box.Size().Sub(v.content.Size().Mul(v.zoom).Div(whole))
	place := func(corner, room int) int {
		if room >= 0 {
			return room / 2
		}
		return max(room-margin, min(corner, margin))
	}
	v.corner = image.Pt(place(v.corner.X, room.X), place(v.corner.Y, room.Y))
	if v.AtTop {
		v.corner.Y = min(v.corner.Y, margin)
	}
}

// Start keeps content that is too large for b from being fitted at less than a scale, which is from 1 to 4. It shows the
// content's top left corner at that scale, or its bottom left one, and reports whether it did. Call it ahead of Layout:
// it acts the first time, and when content that was fitted at that scale or more changes its size.
func (v *View) Start(b Box, content image.Rectangle, scale int, bottom bool) bool {
	room := b.Size().Sub(content.Size().Mul(scale))
	changed := !v.moved && v.zoom >= scale*whole && content.Size() != v.content.Size()
	if v.zoom != 0 && !changed || room.X >= Gap && room.Y >= Gap {
		return false
	}
	v.level, v.zoom, v.moved = slices.Index(zooms(), scale*whole), scale*whole, true
	v.Box, v.content, v.corner = b, content, image.Pt(margin, margin)
	if bottom {
		v.corner.Y = room.Y - margin
	}
	v.fillBox()
	return true
}

// Pan moves the content, but never out of sight.
func (v *View) Pan(by image.Point) {
	if by == (image.Point{}) {
		return
	}
	const kept = 24
	size := v.content.Size().Mul(v.zoom).Div(whole)
	limits := image.Rectangle{Min: image.Pt(kept, kept).Sub(size), Max: v.Box.Size().Sub(image.Pt(kept, kept))}
	v.corner, v.moved = Clamp(v.corner.Add(by), limits), true
}

func (v *View) step(levels int, about image.Point) {
	all := zooms()
	level := max(0, min(v.level+levels, len(all)-1))
	if level < v.level && max(v.content.Dx(), v.content.Dy())*all[level] < min(64, v.content.Dx())*whole {
		return
	}
	about = about.Sub(v.Box.Min)
	corner := about.Add(v.corner.Sub(about).Mul(all[level]).Div(v.zoom))
	v.level, v.zoom, v.moved = level, all[level], true
	v.Pan(corner.Sub(v.corner))
}

// Controls cuts the view's buttons off the right of a row.
func (v *View) Controls(u *UI, row *Box) {
	if u.Flat(row.Last(Row), Action{Name: "Fit", Hint: "show all of it", Keys: "Home 0", Icon: "fit"}) {
		v.Fit()
	}
	level, text := v.level, fmt.Sprintf("×%d", v.zoom/whole)
	if v.zoom > 0 && v.zoom < whole {
		text = fmt.Sprintf("1/%d", whole/v.zoom)
	}
	a := Action{Name: "Zoom", Hint: "turn the wheel; to pan, drag with the middle button or with Space down", Keys: "- + =", Text: text}
	if u.Stepper(row.Last(54), a, &level, 0, len(zooms())-1) && v.zoom != 0 {
		v.step(level-v.level, v.Box.Centered(0, 0).Min)
	}
}

// Scaled returns how long a length of the content is on the screen.
func (v *View) Scaled(length int) int { return grid.Div(length*v.zoom, whole) }

// Screen returns where a point of the content is on the screen.
func (v *View) Screen(p image.Point) image.Point {
	p = p.Sub(v.content.Min)
	return image.Pt(v.Scaled(p.X), v.Scaled(p.Y)).Add(v.corner).Add(v.Box.Min)
}

// ScreenBox returns where a part of the content is on the screen.
func (v *View) ScreenBox(r image.Rectangle) Box {
	return Box{image.Rectangle{Min: v.Screen(r.Min), Max: v.Screen(r.Max)}}
}

// At returns the pixel of the content at a point of the screen.
func (v *View) At(p image.Point) image.Point {
	p = p.Sub(v.Box.Min).Sub(v.corner).Mul(whole).Add(image.Pt(whole/2, whole/2))
	return image.Pt(grid.Div(p.X, v.zoom), grid.Div(p.Y, v.zoom)).Add(v.content.Min)
}

// Seen returns the part of the content, and of what surrounds it, that is in the box.
func (v *View) Seen() image.Rectangle {
	return image.Rectangle{Min: v.At(v.Box.Min), Max: v.At(v.Box.Max).Add(image.Pt(1, 1))}
}

// Backdrop readies the view's box for drawing, and returns the art of the content.
func (v *View) Backdrop(u *UI) Art {
	u.Fill(v.Box, Well)
	sheet := v.ScreenBox(v.content)
	var art Art
	u.Clipped(v.Box, func() {
		u.Frame(sheet.Pad(-1, -1), Line)
		art = u.Art(sheet)
	})
	side := 8
	if pixel := v.Scaled(1); pixel > 1 {
		side = pixel * ((side + pixel - 1) / pixel)
	}
	if v.Light {
		art.LightChecker(sheet.Rectangle, side)
	} else {
		art.Checker(sheet.Rectangle, side)
	}
	return art
}

// Grid rules lines every cell pixels of the content, from origin on, unless they would crowd.
func (v *View) Grid(art Art, origin, cell image.Point, c picture.Color) {
	if art.Clip.Empty() || min(v.Scaled(cell.X), v.Scaled(cell.Y)) < 6 {
		return
	}
	seen := v.Seen().Intersect(v.content)
	first := seen.Min.Add(image.Pt(grid.Mod(origin.X-seen.Min.X, cell.X), grid.Mod(origin.Y-seen.Min.Y, cell.Y)))
	for p := first; p.X < seen.Max.X; p.X += cell.X {
		if x := v.Screen(p).X; p.X > v.content.Min.X {
			art.Fill(image.Rect(x, art.Clip.Min.Y, x+1, art.Clip.Max.Y), c)
		}
	}
	for p := first; p.Y < seen.Max.Y; p.Y += cell.Y {
		if y := v.Screen(p).Y; p.Y > v.content.Min.Y {
			art.Fill(image.Rect(art.Clip.Min.X, y, art.Clip.Max.X, y+1), c)
		}
	}
}

// Step returns how many pixels of the content there are to one of the screen, which is 1 unless the view is zoomed out.
func (v *View) Step() int { return max(1, whole/max(1, v.zoom)) }

// Center pans the view so that a point of the content is in its middle.
func (v *View) Center(p image.Point) { v.Pan(v.Box.Centered(0, 0).Min.Sub(v.Screen(p))) }

// Reveal pans the view to a part of the content, unless all of that is in sight.
func (v *View) Reveal(r image.Rectangle) {
	if !v.ScreenBox(r).In(v.Box.Rectangle) {
		v.Center(r.Min.Add(r.Size().Div(2)))
		v.fillBox()
	}
}

// Scrollbars fills a box at the view's right and one below it, each with a bar if the content is too large that way.
func (v *View) Scrollbars(u *UI, right, below Box) {
	size := v.ScreenBox(v.content).Size().Add(image.Pt(Gap, Gap))
	scroll := func(b Box, corner, room, size int) (by int) {
		u.Fill(b, Well)
		if size <= room {
			return 0
		}
		before := max(0, min(margin-corner, size-room))
		position := before
		u.Scrollbar(b, &position, room, size)
		if position == before {
			return 0
		}
		return margin - position - corner
	}
	v.Pan(image.Pt(scroll(below, v.corner.X, v.Box.Dx(), size.X), scroll(right, v.corner.Y, v.Box.Dy(), size.Y)))
}
