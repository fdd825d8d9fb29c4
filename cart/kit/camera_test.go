package kit

import (
	"slices"
	"testing"

	"vole/gfx"
)

func TestCameraNeverJitters(t *testing.T) {
	for _, lag := range []int{0, 1, 5, 20} {
		for _, zone := range []int{0, 31} {
			for speed := -4 * One; speed < 4*One; speed += 53 {
				c := Camera{Lag: lag, DeadZone: gfx.Point{X: zone}}
				target, way := Vec{X: 17}, Sign(speed)
				c.Follow(target)
				for tick := range 600 {
					view, shown := c.View().X, target.X.Int()-c.View().X
					moving := tick < 400
					if moving {
						target.X += speed
					}
					c.Follow(target)
					drift := (target.X.Int() - c.View().X - shown) * way
					if (c.View().X-view)*way < 0 || moving && drift < 0 || !moving && drift > 0 {
						t.Fatalf("lag %d, zone %d, speed %d: the view or the target steps back in tick %d", lag, zone, speed, tick)
					}
				}
				if off := Abs(target.X.Int() - c.View().X - gfx.Width/2); off > zone/2 {
					t.Fatalf("lag %d, zone %d, speed %d: it rests %d pixels off", lag, zone, speed, off)
				}
			}
		}
	}
}

func TestCameraKeepsToBoundsAndDeadZone(t *testing.T) {
	c := Camera{Bounds: gfx.Box{W: 1000, H: 200}, DeadZone: gfx.Point{X: 100}}
	for _, step := range []struct{ target, view int }{{10, 0}, {210, 0}, {215, 5}, {120, 5}, {113, 3}, {990, 680}} {
		c.Follow(At(step.target, 50))
		if x, y := c.Corner(); x != step.view || y != -20 {
			t.Errorf("with the target at %d, the view is at %d, %d", step.target, x, y)
		}
	}
}

func TestCameraSlidesFromRoomToRoom(t *testing.T) {
	c := Camera{Bounds: gfx.Box{W: 960, H: 480}, Room: gfx.Point{X: 320, Y: 240}, SlideTicks: 10}
	c.Follow(At(319, 300))
	var views []int
	for c.Follow(At(320, 300)); c.Sliding(); c.Follow(At(320, 300)) {
		views = append(views, c.View().X)
	}
	if len(views) != 10 || views[0] != 0 || !slices.IsSorted(views) || c.View() != (gfx.Box{X: 320, Y: 240, W: 320, H: 240}) {
		t.Errorf("it passes %v and ends at %v", views, c.View())
	}
	if area := c.Area(At(-5, 9000)); area != (gfx.Box{Y: 240, W: 320, H: 240}) {
		t.Errorf("a place outside the bounds is in %v", area)
	}
}

func TestDepthIsStableAndAllocatesNothing(t *testing.T) {
	var depth Depth[rune]
	order := make([]rune, 0, 4)
	allocations := testing.AllocsPerRun(3, func() {
		for i, y := range [...]int{5, -2, 5, 3} {
			depth.Add(y, 'a'+rune(i))
		}
		order = order[:0]
		for thing := range depth.Sorted() {
			order = append(order, thing)
		}
	})
	if string(order) != "bdac" || allocations != 0 {
		t.Errorf("the order is %s, with %v allocations", string(order), allocations)
	}
}
