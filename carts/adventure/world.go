package adventure

import (
	"slices"

	"vole/cart/kit"
	"vole/cart/kit/grid"
	"vole/cart/kit/motion"
	"vole/cart/level"
	"vole/carts/adventure/assets"
	"vole/gfx"
	"vole/machine"
)

const (
	tileSize   = 16
	slideTicks = 36 // from room to room
)

// A room is a part of a map that the view stays in. Only the things in the hero's room move.
type room struct {
	name string
	box  gfx.Box
}

// A world is the map that the hero is in, and all that is in it.
type world struct {
	progress progress
	unsaved  bool // whether the progress should be saved now
	cue      cue  // the cutscene that is running

	tiles            gfx.Map
	props            gfx.Layer // what stands up from the ground, and is drawn by depth
	grid             grid.Grid
	flow             grid.Flow // toward the loudest thing
	blocks           []motion.Block
	rooms            []room
	room             room
	camera           kit.Camera
	clock, roomClock int
	announced        bool // whether the name of the map is shown at first
	dark             bool
	freeze           int // ticks for which all holds still, to give a blow its weight

	hero    hero
	echo    echo
	ice     grid.Grid
	devices []device
	marks   []mark
	people  []person
	foes    []foe
	boars   []boar
	shots   []shot
	loot    []loot
	hush    hush
	effects effects
	lamps   []gfx.Lamp
	depth   kit.Depth[figure]
}

// open sets up the map that the progress names. An object's class in Tiled says what it is.
func (w *world) open(m *machine.Machine) {
	s, p := m.Screen(), w.progress
	info, _ := findMap(p.Map)
	s.RestoreMap(info.Map)
	*w = world{
		progress: p, tiles: info.Map, props: info.Layer("Props"), announced: w.tiles != info.Map,
		dark:   info.Properties.Bool("dark"),
		camera: kit.Camera{SlideTicks: slideTicks, DeadZone: gfx.Point{X: 32, Y: 24}, Lag: 6},
	}
	w.echo.manner = manner(info.Properties.String("echo"))
	w.hero = newHero(p.Hearts, w.arrival(info))
	for _, object := range info.Objects {
		if object.Class == "room" {
			w.addRoom(s, room{name: object.Name, box: boxOf(object)})
		}
	}
	if len(w.rooms) == 0 {
		w.addRoom(s, room{name: p.Map, box: gfx.Box{W: info.Width, H: info.Height}})
	}
	for _, object := range info.Objects {
		w.spawn(object)
	}
	w.grid = grid.Read(s, w.tiles, assets.FlagSolid|assets.FlagDeep)
	w.grid.Diagonal = true
	w.layIce()
	w.settleIn()
	song, _ := assets.FindSound("music/" + info.Properties.String("music"))
	m.Audio().Crossfade(song, crossfadeTicks)
}

// settleIn makes the room and the view those of a hero who has just appeared.
func (w *world) settleIn() {
	w.enter(w.roomAt(w.hero.place()))
	w.camera.Jump(w.hero.place())
	w.settleDevices()
}

// arrival returns where the hero comes into a map.
func (w *world) arrival(info *level.Info) kit.Vec {
	p := &w.progress
	if p.Entry != (gfx.Point{}) && (gfx.Box{W: info.Width, H: info.Height}).Contains(p.Entry.X, p.Entry.Y) {
		return kit.At(p.Entry.X, p.Entry.Y)
	}
	start, _ := info.FindObject("start")
	for _, object := range info.Objects {
		if object.Class == arrival && object.Name == p.From {
			start = object
		}
	}
	return middleOf(boxOf(start))
}

func (w *world) addRoom(s *gfx.Canvas, r room) {
	w.rooms = append(w.rooms, r)
	if w.isSolved(r.name) {
		w.clearBoulders(s, r.box)
	}
}

// spawn makes the thing that an object stands for.
func (w *world) spawn(object level.Object) {
	box := boxOf(object)
	home := w.roomAt(middleOf(box)).name
	switch object.Class {
	case plate, gong, crystal, gate, thorns, bridge:
		w.devices = append(w.devices, newDevice(object, home))
	case door, arrival, goal, sign, chest, greatBell:
		w.marks = append(w.marks, mark{class: object.Class, name: object.Name, needs: object.Properties.String("needs"), room: home, box: box})
	case "person", hen:
		w.people = append(w.people, newPerson(object))
	case burr, beetle, bat, pike:
		if !w.isSolved(home) {
			w.foes = append(w.foes, newFoe(object.Class, middleOf(box), home))
		}
	case "boar":
		if !w.isSolved(home) {
			w.boars = append(w.boars, newBoar(box, home))
		}
	case "hush":
		if !w.progress.has("dawn") {
			w.hush = newHush(middleOf(box), home, w.progress.Wounds)
		}
	}
}

func (w *world) roomAt(place kit.Vec) room {
	for _, r := range w.rooms {
		if r.box.Contains(place.Pixel()) {
			return r
		}
	}
	return w.room
}

// enter makes a room the hero's. A mishap leads back to where the hero now stands.
func (w *world) enter(r room) {
	w.room, w.roomClock, w.camera.Bounds = r, 0, r.box
	w.shots, w.loot = w.shots[:0], w.loot[:0]
	w.progress.Entry.X, w.progress.Entry.Y = w.hero.place().Pixel()
	w.echo.forget(w.hero.pose())
	w.unsaved = true
}

func (w *world) isSolved(room string) bool { return slices.Contains(w.progress.Solved, room) }

// puzzling reports whether the hero's room has a goal that hasn't been reached.
func (w *world) puzzling() bool {
	return !w.isSolved(w.room.name) && slices.ContainsFunc(w.marks, func(k mark) bool { return k.class == goal && k.room == w.room.name })
}

// idle moves only what doesn't matter to the game, as during a cutscene.
func (w *world) idle(m *machine.Machine) {
	w.clock++
	w.effects.update(m, w)
	w.camera.Follow(w.focus())
}

// focus returns what the camera follows. In a cutscene by the Great Bell, that is the bell.
func (w *world) focus() kit.Vec {
	if kind := w.cue.kind; kind == opening || kind == homecoming || kind == finale {
		return middleOf(w.findMark(greatBell, "").box)
	}
	return w.hero.place()
}

// play runs a tick with the player in control.
func (w *world) play(m *machine.Machine, c controls) {
	w.hero.listen(c)
	if w.freeze > 0 {
		w.freeze--
		return
	}
	if w.camera.Sliding() {
		w.idle(m)
		return
	}
	w.roomClock++
	w.gatherBlocks(m.Screen())
	w.hero.update(m, w, c)
	w.echo.update(m, w)
	w.updateBoars(m)
	w.updateFoes(m)
	w.hush.update(m, w)
	w.updateShots(m)
	w.updateDevices(m)
	w.updateLoot(m)
	w.updatePeople(m)
	w.touchMarks(m)
	if r := w.roomAt(w.hero.place()); r != w.room {
		w.hero.stepInto(r.box)
		w.enter(r)
		w.settleDevices()
	}
	w.idle(m)
}

// gatherBlocks lists what is in the way in this tick, besides the map's solid tiles.
func (w *world) gatherBlocks(s *gfx.Canvas) {
	w.blocks = w.blocks[:0]
	add := func(box gfx.Box, blocks bool) {
		if blocks {
			w.blocks = append(w.blocks, motion.Block{Box: box})
		}
	}
	for i := range w.devices {
		add(w.devices[i].box, w.devices[i].room == w.room.name && w.devices[i].blocks())
	}
	for _, k := range w.marks {
		add(k.box, k.room == w.room.name && (k.class == sign || k.class == chest))
	}
	for i := range w.people {
		add(w.people[i].box(), w.people[i].name != hen)
	}
	for i := range w.boars {
		add(w.boars[i].box(), w.boars[i].resting())
	}
	// Water and pits stop the hero as walls do, except where ice or a bridge covers them. So does the map's edge.
	at := w.grid.CellAt(w.hero.place())
	var whole gfx.Box
	whole.W, whole.H = s.MapSize(w.tiles)
	for i := range 9 {
		cell := grid.Cell{Column: at.Column + i%3 - 1, Row: at.Row + i/3 - 1}
		add(cellBox(cell), w.isDrop(s, cell) || !whole.Overlaps(cellBox(cell)))
	}
}

// isDrop reports whether a cell is water or a pit with nothing to stand on.
func (w *world) isDrop(s *gfx.Canvas, cell grid.Cell) bool {
	return w.flagsAt(s, cell)&assets.FlagDeep != 0 && !w.frozen(cell) && !w.bridged(cellBox(cell))
}

func (w *world) flagsAt(s *gfx.Canvas, cell grid.Cell) gfx.Flags {
	return s.FlagsIn(w.tiles, cellBox(cell))
}

// loudest returns the place that foes go for: the echo's, if there is one.
func (w *world) loudest() kit.Vec {
	if w.echo.present {
		return w.echo.pose().place()
	}
	return w.hero.place()
}

func (w *world) heroOnScreen() gfx.Point {
	x, y := w.hero.place().Pixel()
	view := w.camera.View()
	return gfx.Point{X: x - view.X, Y: y - view.Y - 6}
}
