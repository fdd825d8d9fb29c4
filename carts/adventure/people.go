package adventure

import (
	"slices"

	"vole/cart/kit"
	"vole/cart/level"
	"vole/carts/adventure/assets"
	"vole/gfx"
	"vole/machine"
)

// folk are the rows of people/folk.png, and the first frames of people/faces.png.
var folk = [...]string{"elder", "mother", "pedlar", "guard", "miner", "angler"}

const (
	folkFrames = 4 // two of standing and two of walking
	hen        = "hen"
)

// A person potters about near home. So does a hen, which also runs from the hero.
type person struct {
	name              string
	place, home, goal kit.Vec
	walking           bool
	rest              kit.Timer
}

func newPerson(object level.Object) person {
	home := middleOf(boxOf(object))
	p := person{name: object.Name, place: home, home: home, goal: home}
	if object.Class == hen {
		p.name = hen
	}
	return p
}

func (p *person) box() gfx.Box { return kit.Around(p.place, 14, 12) }

func (w *world) findPerson(name string) *person {
	return &w.people[slices.IndexFunc(w.people, func(p person) bool { return p.name == name })]
}

func (w *world) updatePeople(m *machine.Machine) {
	for i := range w.people {
		w.people[i].update(m, w)
	}
}

func (p *person) update(m *machine.Machine, w *world) {
	random, speed, company := m.Random(), kit.One/3, near(p.place, w.hero.place(), 30)
	switch {
	case p.name == hen && company:
		p.goal, speed = p.place.Add(p.place.Sub(w.hero.place())), kit.One
	case company: // it stops to be spoken to
		p.goal = p.place
	case p.rest.Every(random.Range(90, 260)) && (p.name == hen || p.name == "mother" || p.name == "guard"):
		p.goal = p.home.Add(kit.Polar(random.Int(360), kit.Fix(14)))
	}
	next := p.place.Approach(p.goal, speed)
	p.walking = next != p.place && !w.grid.Blocked(w.grid.CellAt(next)) && near(next, p.home, 64)
	if p.walking {
		p.place = next
	}
}

func (p *person) draw(s *gfx.Canvas, w *world, _ *looks) {
	x, y := p.place.Pixel()
	clock := w.clock + p.home.X.Int()
	if p.name == hen {
		frame := clock / 20 % 5 / 4 * 2 // it pecks now and then
		if p.walking {
			frame = clock / 5 % 2
		}
		s.SpriteWith(s.Frame(assets.PeopleHen, frame), x-7, y-10, gfx.Options{FlipX: p.goal.X < p.place.X})
		return
	}
	frame := clock / 36 % 2
	if p.walking {
		frame = 2 + clock/10%2
	}
	if w.cue.kind == finale {
		y -= max(kit.Wave(clock, 36, 4), 0)
	}
	s.Sprite(s.Frame(assets.PeopleFolk, slices.Index(folk[:], p.name)*folkFrames+frame), x-12, y-22)
}
