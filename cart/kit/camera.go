package kit

import "vole/gfx"

// A Camera follows a target over a map. The zero value keeps it in the middle of the screen.
//
//	g.camera = kit.Camera{Bounds: gfx.Box{W: width, H: height}, DeadZone: gfx.Point{X: 40, Y: 30}, Lag: 8}
//	g.camera.Follow(g.hero)     // in Update
//	s.Camera(g.camera.Corner()) // in Draw
//
// It doesn't jitter. The view and the target are rounded to pixels together, so a
// target at a steady speed keeps one place on the screen, and the view never
// steps back while it catches up.
type Camera struct {
	// Bounds is what the view stays inside, unless it is empty. Bounds that are
	// smaller than the view are shown in its middle.
	Bounds gfx.Box
	// Room, unless it is zero, cuts Bounds into rooms of this size. The view stays
	// inside the one that the target is in.
	Room gfx.Point
	// SlideTicks is how long the view takes to move to another room, or to new Bounds.
	SlideTicks int
	// DeadZone is the size of a box, in the middle of the view, inside which the target moves freely.
	DeadZone gfx.Point
	// Lag is about how many ticks the view trails behind.
	Lag int
	// Size is the size of the view. The zero value is the screen's.
	Size gfx.Point
	// Shake is added to Corner. Follow updates it.
	Shake Shake

	x, y      cameraAxis
	area      gfx.Box // the bounds or the room that the view is in
	placed    bool
	slideFrom gfx.Point
	slide     Timer
}

// A cameraAxis holds places of the view's left or top edge.
type cameraAxis struct {
	anchor Fixed // where the dead zone puts it
	smooth Fixed // that place within the bounds, trailing by the lag
	pixel  int
}

// Jump puts the target in the middle of the view at once, as far as the bounds allow.
// The first Follow does the same.
func (c *Camera) Jump(target Vec) {
	size := c.size()
	c.area, c.placed, c.slide = c.Area(target), true, 0
	c.x.jump(target.X-Fix(size.X/2), c.area.X, c.area.W, size.X)
	c.y.jump(target.Y-Fix(size.Y/2), c.area.Y, c.area.H, size.Y)
}

// Follow moves the view on by a tick.
func (c *Camera) Follow(target Vec) {
	c.Shake.Update()
	c.slide.Update()
	switch view := c.View(); {
	case !c.placed:
		c.Jump(target)
	case c.Area(target) != c.area:
		c.Jump(target)
		c.slideFrom, c.slide = gfx.Point{X: view.X, Y: view.Y}, Timer(c.SlideTicks)
	default:
		c.x.follow(target.X-Fix(view.W/2), c.DeadZone.X, c.Lag, c.area.X, c.area.W, view.W)
		c.y.follow(target.Y-Fix(view.H/2), c.DeadZone.Y, c.Lag, c.area.Y, c.area.H, view.H)
	}
}

// Sliding reports whether the view is on its way to another room. A game may hold still meanwhile.
func (c *Camera) Sliding() bool { return c.slide.Running() }

// Area returns the room that a place is in, or Bounds if there are no rooms.
func (c *Camera) Area(place Vec) gfx.Box {
	area := c.Bounds
	x, y := place.Pixel()
	area.X, area.W = roomAlong(x, area.X, area.W, c.Room.X)
	area.Y, area.H = roomAlong(y, area.Y, area.H, c.Room.Y)
	return area
}

// View returns the part of the map that is shown, without the shake.
func (c *Camera) View() gfx.Box {
	size, done := c.size(), c.SlideTicks-int(c.slide)
	return gfx.Box{
		X: Along(EaseInOut, c.slideFrom.X, c.x.pixel, done, c.SlideTicks),
		Y: Along(EaseInOut, c.slideFrom.Y, c.y.pixel, done, c.SlideTicks),
		W: size.X, H: size.Y,
	}
}

// Corner returns the pixel of the map that is at the view's top left corner: s.Camera(camera.Corner()).
func (c *Camera) Corner() (x, y int) {
	view := c.View().Moved(c.Shake.Offset())
	return view.X, view.Y
}

func (c *Camera) size() gfx.Point {
	if c.Size == (gfx.Point{}) {
		return gfx.Point{X: gfx.Width, Y: gfx.Height}
	}
	return c.Size
}

// roomAlong returns the start and the length of the room that a pixel is in, on one axis.
func roomAlong(pixel, start, length, room int) (int, int) {
	if room <= 0 {
		return start, length
	}
	if length <= 0 {
		return pixel - Wrap(pixel-start, room), room
	}
	offset := Clamp(pixel-start, 0, length-1) / room * room
	return start + offset, min(room, length-offset)
}

// confine keeps a view's edge inside an area, on one axis.
func confine(edge Fixed, start, length, view int) Fixed {
	switch {
	case length <= 0:
		return edge
	case length < view:
		return Fix(start + (length-view)/2)
	}
	return Clamp(edge, Fix(start), Fix(start+length-view))
}

func (a *cameraAxis) jump(centered Fixed, start, length, view int) {
	edge := confine(centered, start, length, view)
	*a = cameraAxis{anchor: edge, smooth: edge, pixel: edge.Int()}
}

func (a *cameraAxis) follow(centered Fixed, deadZone, lag, start, length, view int) {
	const slowest = One / 4 // so that the view comes to rest without a long creep
	free := Fix(deadZone / 2)
	a.anchor = confine(Clamp(a.anchor, centered-free, centered+free), start, length, view)
	a.smooth = Approach(a.smooth, a.anchor, max(Abs(a.anchor-a.smooth)/Fixed(max(lag, 0)+1), slowest))

	// Rounding the distance behind the target, and not the place, is what keeps the target steady.
	goal := a.anchor.Int()
	a.pixel = Clamp(goal-(a.anchor-a.smooth).Round(), min(a.pixel, goal), max(a.pixel, goal))
}
