package adventure

import (
	"cmp"
	"slices"
	"strings"

	"vole/cart/level"
	"vole/carts/adventure/assets"
	"vole/gfx"
	"vole/machine"
)

// reached is the last milestone that a hero has on coming to each map.
var reached = map[string]string{"village": "errand", "shrine": "errand", "woods": "quest", "lake": "amber", "cave": "lantern", "peak": "violet"}

const unwalkable = assets.FlagSolid | assets.FlagDeep

// skipAhead starts a tale where the start values say, and reports whether they ask for that.
func (g *game) skipAhead(m *machine.Machine) bool {
	start, found := level.FindStart(m, findAnyMap, gfx.Box{W: heroWidth, H: heroHeight}, unwalkable)
	if !found {
		return false
	}
	p := newProgress(g.words.Get("naming.first"))
	p.Map = strings.TrimPrefix(start.Info.Name, "maps/")
	if info, _ := findMap(p.Map); info != start.Info { // it isn't in assets/maps
		p.Map = "../" + m.StartValue("map")
	}
	last := cmp.Or(reached[p.Map], "lantern") // a new map gets every tool
	if p.Map == "shrine" && start.Pointed {
		last = "crook" // the inner rooms need what the outer ones give
	}
	p.Has = slices.Clone(milestones[:slices.Index(milestones[:], last)+1])
	p.Brought = p.chimes()

	w := &g.world
	g.tale, w.progress = noTale, p
	g.scenes.Set(playing)
	g.begin(m)
	place, _ := start.Info.FitWith(start.Hero, func(box gfx.Box) bool { return w.hasRoomFor(m.Screen(), box) })
	w.hero.body.Put(middleOf(place))
	w.settleIn()
	return true
}

// findAnyMap returns a map by its path from assets, or from assets/maps.
func findAnyMap(name string) (*level.Info, bool) {
	if info, found := assets.FindInfo(name); found {
		return info, true
	}
	return findMap(name)
}

// hasRoomFor reports whether the hero can appear in a box: on the ground of a room, and in no door or thing.
func (w *world) hasRoomFor(s *gfx.Canvas, box gfx.Box) bool {
	taken := s.FlagsIn(w.tiles, box)&unwalkable != 0 ||
		slices.ContainsFunc(w.devices, func(d device) bool { return d.blocks() && d.box.Overlaps(box) }) ||
		slices.ContainsFunc(w.marks, func(k mark) bool { return k.class != arrival && k.box.Overlaps(box) }) ||
		slices.ContainsFunc(w.people, func(p person) bool { return p.box().Overlaps(box) }) ||
		slices.ContainsFunc(w.boars, func(b boar) bool { return b.box().Overlaps(box) })
	return !taken && slices.ContainsFunc(w.rooms, func(r room) bool { return r.box.Contains(middleOf(box).Pixel()) })
}
