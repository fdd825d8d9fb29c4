package adventure

import (
	"slices"

	"vole/cart/kit"
	"vole/carts/adventure/assets"
	"vole/gfx"
	"vole/machine"
)

// The classes of mark.
const (
	door      = "door"    // to the map of its name
	arrival   = "arrival" // where the hero comes in from the map of its name
	goal      = "goal"    // reaching it solves its room for good
	sign      = "sign"    // its name is the key of its text
	chest     = "chest"   // its name is what it holds
	greatBell = "bell"
)

// A mark is a place on the map where something happens.
type mark struct {
	class, name, room string
	needs             string // the milestone that opens a door
	box               gfx.Box
}

var (
	chimes = [...]string{"amber", "jade", "violet"}
	// icons are the frames of things/items.png.
	icons = [...]string{"bell", "crook", "lantern", "amber", "jade", "violet", "heart", "tea"}
)

func icon(s *gfx.Canvas, thing string) gfx.Sprite {
	if i := slices.Index(icons[:], thing); i >= 0 {
		return s.Frame(assets.ThingsItems, i)
	}
	return s.Frame(assets.ThingsPenny, 0)
}

func (w *world) isLooted(room string) bool { return slices.Contains(w.progress.Looted, room) }

func (w *world) findMark(class, name string) mark {
	return w.marks[slices.IndexFunc(w.marks, func(k mark) bool { return k.class == class && k.name == name })]
}

// touchMarks lets doors and goals notice the hero.
func (w *world) touchMarks(m *machine.Machine) {
	for _, k := range w.marks {
		switch {
		case k.room != w.room.name || !k.box.Overlaps(w.hero.body.Box):
		case k.class == door && k.needs != "" && !w.progress.has(k.needs):
			w.cue = cue{kind: turnBack, subject: k.name, place: middleOf(w.findMark(arrival, k.name).box)}
		case k.class == door:
			w.cue = cue{kind: leave, subject: k.name}
		case k.class == goal && !w.isSolved(k.room):
			w.progress.Solved = append(w.progress.Solved, k.room)
			w.hero.health = min(w.hero.health+1, w.progress.Hearts)
			w.unsaved = true
			w.effects.burst(m, w.hero.place(), gfx.Yellow, 16)
			m.Play(assets.SoundsSolved)
		}
	}
}

// cueAt returns the cutscene of the person, sign or chest at a place, if there is one.
func (w *world) cueAt(place kit.Vec) cue {
	area := kit.Around(place, 8, 8)
	for i := range w.people {
		if p := &w.people[i]; p.name != hen && p.box().Overlaps(area) {
			return cue{kind: talk, subject: p.name, place: p.place}
		}
	}
	for _, k := range w.marks {
		switch {
		case !k.box.Overlaps(area):
		case k.class == sign:
			return cue{kind: read, subject: k.name, place: middleOf(k.box)}
		case k.class == chest && !w.isLooted(k.room):
			return cue{kind: find, subject: k.name, place: middleOf(k.box)}
		}
	}
	return cue{}
}

// interact starts the cutscene that the hero is facing, and reports whether there is one.
func (w *world) interact() bool {
	w.cue = w.cueAt(w.hero.ahead())
	return w.cue.kind != noCue
}

func (k *mark) draw(s *gfx.Canvas, w *world, _ *looks) {
	switch k.class {
	case sign:
		s.Sprite(assets.ThingsSign, k.box.X-1, k.box.Y-5)
	case chest:
		frame := 0
		if w.isLooted(k.room) {
			frame = 1
		}
		s.Sprite(s.Frame(assets.ThingsChest, frame), k.box.X-2, k.box.Y-6)
	case greatBell:
		drawGreatBell(s, k.box.X+tileSize/2, k.box.Y-33, w.clock, w.progress.has("dawn"))
	}
}
