package adventure

import (
	"path"
	"slices"

	"vole/cart/kit"
	"vole/cart/kit/grid"
	"vole/cart/level"
	"vole/carts/adventure/assets"
	"vole/gfx"
	"vole/machine"
)

const (
	taleCount = 3  // save slots
	noTale    = -1 // for a game that isn't saved

	firstHearts, mostHearts = 4, 8
	mostPennies             = 999
	loudest                 = 10 // the top of a volume's slider
)

// milestones are what the hero gains, in order: things, and turns of the story.
// A door's property "needs" names one, and people speak of the latest.
var milestones = [...]string{"errand", "bell", "crook", "quest", "amber", "jade", "lantern", "violet", "dawn"}

// progress is what a save slot holds.
type progress struct {
	Name    string
	Has     []string // milestones, and what was bought
	Hearts  int      // when in full health
	Pennies int
	Brought int // how many chimes the village has welcomed
	Ticks   int

	Solved, Looted []string    // the names of rooms
	Ice            []grid.Cell // on the lake
	Wounds         int         // that the Hush had taken when she last changed her tactics

	// The hero comes into Map at Entry or, if that is zero, by the door from the map From.
	Map, From string
	Entry     gfx.Point
}

func newProgress(name string) progress {
	return progress{Name: name, Hearts: firstHearts, Map: "village"}
}

// findMap returns a map by its path from assets/maps, as doors and saves name it.
func findMap(name string) (*level.Info, bool) { return assets.FindInfo(path.Join("maps", name)) }

func (p *progress) has(thing string) bool { return slices.Contains(p.Has, thing) }

func (p *progress) gain(thing string) {
	if !p.has(thing) {
		p.Has = append(p.Has, thing)
	}
}

func (p *progress) lose(thing string) {
	p.Has = slices.DeleteFunc(p.Has, func(had string) bool { return had == thing })
}

func (p *progress) chimes() (count int) {
	for _, chime := range chimes {
		if p.has(chime) {
			count++
		}
	}
	return count
}

// settings are shared by all the tales.
type settings struct {
	Language      int
	Music, Sounds int
	Shake         bool
}

func taleSlot(m *machine.Machine, tale int) machine.Slot { return m.Slot("tale " + kit.Number(tale+1)) }

// load reads the settings and every tale.
func (g *game) load(m *machine.Machine) {
	g.settings = settings{Music: 6, Sounds: loudest, Shake: true}
	m.Slot("settings").Load(&g.settings)
	g.applySettings(m)
	for i := range g.tales {
		g.tales[i] = loadTale(m, i)
	}
}

// loadTale returns a tale's progress, which has no name if the slot is empty.
func loadTale(m *machine.Machine, tale int) progress {
	p := newProgress("")
	taleSlot(m, tale).Load(&p)
	p.Hearts = kit.Clamp(p.Hearts, firstHearts, mostHearts)
	if _, found := findMap(p.Map); !found {
		p.Map, p.Entry = "village", gfx.Point{}
	}
	return p
}

func (g *game) applySettings(m *machine.Machine) {
	g.words.Language = kit.Wrap(g.settings.Language, len(g.words.Languages))
	m.Audio().MusicVolume = int16(kit.Lerp(0, 100, g.settings.Music, loudest))
	m.Audio().EffectVolume = int16(kit.Lerp(0, 100, g.settings.Sounds, loudest))
}

func (g *game) save(m *machine.Machine) {
	g.world.unsaved = false
	if g.tale != noTale {
		taleSlot(m, g.tale).Save(g.world.progress)
	}
}
