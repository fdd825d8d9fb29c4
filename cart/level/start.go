package level

import (
	"strconv"

	"vole/gfx"
	"vole/machine"
)

// A Start is where a run was asked to begin, as by F5 in the studio.
type Start struct {
	Info    *Info
	Hero    gfx.Box // inside the map, and clear of its walls
	Pointed bool    // whether x or y chose the place
}

// FindStart reads the start values map, x and y, and reports whether they ask for a map.
//
//	if start, found := level.FindStart(m, assets.FindInfo, g.hero, gfx.Solid); found {
//		g.world, g.hero = start.Info, start.Hero
//	}
//
// Only the size of hero counts. Its middle goes on the pixel x, y or, without those,
// on the object "start" or the middle of the map. [Info.Fit] then moves it out of the
// tiles that have any of the flags in walls.
//
// If there is no such map, or no room in it, FindStart prints why and reports false,
// so that the game starts as usual. It also prints a wrong number, and goes without it.
func FindStart(m *machine.Machine, find func(name string) (*Info, bool), hero gfx.Box, walls gfx.Flags) (Start, bool) {
	name := m.StartValue("map")
	if name == "" {
		return Start{}, false
	}
	info, found := find(name)
	if !found {
		complain("map", name, "there is no such map; give its path below assets/, as in levels/2")
		return Start{}, false
	}
	start := Start{Info: info}
	coordinate := func(axis string, usual, size int) int {
		text := m.StartValue(axis)
		number, err := strconv.Atoi(text)
		if err == nil {
			start.Pointed = true
			return clamp(number, 0, size)
		}
		if text != "" {
			complain(axis, text, "give a whole number of pixels")
		}
		return usual
	}
	usual, found := info.FindObject("start")
	if !found {
		usual = Object{Width: info.Width, Height: info.Height}
	}
	hero.X = coordinate("x", usual.X+usual.Width/2, info.Width) - hero.W/2
	hero.Y = coordinate("y", usual.Y+usual.Height/2, info.Height) - hero.H/2
	start.Hero, found = info.fit(m.Screen(), hero, walls)
	if !found {
		complain("map", name, "there is no room for the hero near that place")
		return Start{}, false
	}
	return start, true
}

func complain(name, value, cause string) {
	println("the start value " + name + "=" + strconv.Quote(value) + " is ignored: " + cause)
}

// Fit moves a box to the nearest place inside the map at which it meets no tile
// with any of the flags in walls. If there is none, it only brings the box inside.
func (i *Info) Fit(s *gfx.Canvas, box gfx.Box, walls gfx.Flags) gfx.Box {
	box, _ = i.fit(s, box, walls)
	return box
}

func (i *Info) fit(s *gfx.Canvas, box gfx.Box, walls gfx.Flags) (gfx.Box, bool) {
	return i.FitWith(box, func(place gfx.Box) bool { return s.FlagsIn(i.Map, place)&walls == 0 })
}

const (
	searchStep  = 8 // divides the usual sizes of tile, so the search meets gaps that are just large enough
	searchReach = 2048
)

// FitWith is Fit by a game's own rule, and reports whether it found a place. Beside
// the box's own, it tries every eighth pixel for up to 2,048 pixels around.
func (i *Info) FitWith(box gfx.Box, fits func(gfx.Box) bool) (gfx.Box, bool) {
	right, bottom := i.Width-box.W, i.Height-box.H
	box.X, box.Y = clamp(box.X, 0, right), clamp(box.Y, 0, bottom)
	if right < 0 || bottom < 0 {
		return box, false
	}
	if fits(box) {
		return box, true
	}
	distance := func(to gfx.Box) int { return (to.X-box.X)*(to.X-box.X) + (to.Y-box.Y)*(to.Y-box.Y) }
	best, found := box, false
	middleX, middleY := box.X-box.X%searchStep, box.Y-box.Y%searchStep
	// The search goes out in square rings, until all of a ring is farther than the best place.
	for ring := 0; ring <= min(searchReach, max(i.Width, i.Height)); ring += searchStep {
		if least := max(ring-2*searchStep, 0); found && least*least > distance(best) {
			break
		}
		for dy := -ring; dy <= ring; dy += searchStep {
			stride := 2 * ring // from the ring's left side to its right
			if dy == -ring || dy == ring {
				stride = searchStep
			}
			for dx := -ring; dx <= ring; dx += stride {
				place := box
				place.X, place.Y = middleX+dx, middleY+dy
				if place.X < 0 || place.Y < 0 || place.X > right || place.Y > bottom || !fits(place) {
					continue
				}
				place = edgeToward(place, box, fits)
				if !found || distance(place) < distance(best) {
					best, found = place, true
				}
			}
		}
	}
	return best, found
}

// edgeToward moves a box toward a goal while it fits, by less than a step of the search on each axis.
func edgeToward(box, goal gfx.Box, fits func(gfx.Box) bool) gfx.Box {
	for range searchStep - 1 {
		if next := box.Moved(clamp(goal.X-box.X, -1, 1), 0); fits(next) {
			box = next
		}
		if next := box.Moved(0, clamp(goal.Y-box.Y, -1, 1)); fits(next) {
			box = next
		}
	}
	return box
}

func clamp(v, low, high int) int { return max(min(v, high), low) }
