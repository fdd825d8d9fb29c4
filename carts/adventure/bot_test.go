package adventure

import (
	"slices"
	"testing"

	"vole/cart/carttest"
	"vole/cart/kit"
	"vole/cart/kit/grid"
	"vole/carts/adventure/assets"
	"vole/gfx"
	"vole/machine"
)

// A bot plays with the pad, as a person would. It may look at the game, but never changes it.
// Its cells count from the corner of the room that it is in.
type bot struct {
	*carttest.Console
	t    testing.TB
	g    *game
	w    *world
	mute bool // it never rings

	ticks, deadline int
	onTick          func()
}

// stuck is what a bot panics with when it runs out of time, or faints.
type stuck struct{}

func newBot(t testing.TB, c *carttest.Console) *bot {
	g, seen := c.Game().(*game)
	if !seen {
		g = c.Game().(unseen).game
	}
	return &bot{Console: c, t: t, g: g, w: &g.world, deadline: 200 * machine.TicksPerSecond}
}

// within reports whether a plan is carried out in so many seconds.
func (b *bot) within(seconds int, plan func(*bot)) (done bool) {
	defer func() {
		if failure := recover(); failure != nil && failure != (stuck{}) {
			panic(failure)
		}
	}()
	b.deadline = b.ticks + seconds*machine.TicksPerSecond
	plan(b)
	return true
}

func (b *bot) hold(buttons machine.Button, ticks int) {
	for range ticks {
		b.Hold(buttons, 1)
		b.ticks++
		if b.onTick != nil {
			b.onTick()
		}
		if b.ticks > b.deadline || b.g.scenes.Top() == fainted {
			panic(stuck{})
		}
	}
}

func (b *bot) press(buttons ...machine.Button) {
	for _, button := range buttons {
		b.hold(button, 1)
		b.hold(0, 7)
	}
}

func (b *bot) waitFor(condition func() bool) {
	for !condition() {
		b.hold(0, 1)
	}
}

func (b *bot) busy() bool {
	return b.g.scenes.Top() == playing && (b.w.cue.kind != noCue || b.g.scenes.Leaving() || b.w.camera.Sliding())
}

// listen sits through a cutscene or a change of room, and takes the first of any choices.
func (b *bot) listen() {
	for b.busy() {
		if b.g.dialogue.Open() {
			b.hold(0, 20)
			b.hold(machine.A, 1)
		}
		b.hold(0, 1)
	}
}

func (b *bot) place(column, row int) kit.Vec {
	return kit.At(b.w.room.box.X+column*tileSize+tileSize/2, b.w.room.box.Y+row*tileSize+tileSize/2)
}

func toward(way kit.Vec) (buttons machine.Button) {
	for f, button := range [...]machine.Button{south: machine.Down, north: machine.Up, east: machine.Right, west: machine.Left} {
		if way.Dot(facing(f).times(kit.One)) > kit.One {
			buttons |= button
		}
	}
	return buttons
}

// chart returns where the bot can hope to walk. It counts on gates to open, and on bridges to rise.
func (b *bot) chart() grid.Grid {
	w, s := b.w, b.Machine().Screen()
	columns, rows := w.grid.Size()
	chart := grid.New(columns, rows, tileSize, tileSize)
	chart.Diagonal = true
	for cell := range cellsIn(gfx.Box{W: columns * tileSize, H: rows * tileSize}) {
		box := cellBox(cell)
		if !box.Overlaps(w.room.box) {
			chart.Set(cell, true)
			continue
		}
		flags := w.flagsAt(s, cell)
		wall := flags&assets.FlagSolid != 0 && flags&assets.FlagBush == 0
		drop := w.isDrop(s, cell)
		for _, d := range w.devices {
			drop = drop && (d.class != bridge || !d.box.Overlaps(box))
			wall = wall || d.isSwitch() && d.blocks() && d.box.Overlaps(box)
		}
		chart.Set(cell, wall || drop ||
			slices.ContainsFunc(w.marks, func(k mark) bool { return (k.class == sign || k.class == chest) && k.box == box }) ||
			slices.ContainsFunc(w.people, func(p person) bool { return p.name != hen && p.box().Overlaps(box) }) ||
			slices.ContainsFunc(w.boars, func(boar boar) bool { return boar.box() == box }))
	}
	chart.Set(chart.CellAt(w.hero.place()), false)
	return chart
}

// walk goes to a cell, or until something else takes over. It cuts bushes, and fends off foes.
func (b *bot) walk(column, row int) {
	goal, s := b.place(column, row), b.Machine().Screen()
	var path []grid.Cell
	for age := 0; toward(goal.Sub(b.w.hero.place())) != 0 && !b.busy(); age++ {
		at := b.w.grid.CellAt(b.w.hero.place())
		switch i := slices.Index(path, at); {
		case i >= 0 && age%60 != 0:
			path = path[i:]
		case len(path) > 0 && age%8 != 0 && near(b.w.hero.place(), b.w.grid.Middle(path[0]), 20): // cutting a corner
		case len(path) > 0 || age%30 == 0:
			chart := b.chart()
			path = chart.Path(path, at, chart.CellAt(goal))
		}
		if len(path) == 0 {
			b.hold(0, 1)
			continue
		}
		next := path[min(1, len(path)-1)]
		way := b.w.grid.Middle(next).Sub(b.w.hero.place())
		if b.w.flagsAt(s, next)&assets.FlagSolid != 0 && way.Length() < kit.Fix(18) {
			b.strike(facingOf(way))
		} else if !b.defend() {
			b.hold(toward(way), 1)
		}
	}
}

// leave walks to a cell at the room's edge, and out.
func (b *bot) leave(column, row int, way facing) {
	b.walk(column, row)
	for !b.busy() {
		b.hold(toward(way.times(2*kit.One)), 1)
	}
	b.listen()
}

func (b *bot) face(way facing) {
	for b.w.hero.facing != way && !b.busy() {
		b.hold(toward(way.times(2*kit.One)), 1)
	}
}

func (b *bot) strike(way facing) {
	b.face(way)
	b.hold(machine.A, 1)
	b.hold(0, rootedTicks)
}

// use walks to a cell, and talks to what is beside it, reads it or opens it.
func (b *bot) use(column, row int, way facing) {
	b.walk(column, row)
	b.hold(toward(way.times(2*kit.One)), 4)
	b.hold(machine.A, 1)
	b.listen()
}

func (b *bot) ring() {
	if !b.mute {
		b.hold(machine.B, 1)
	}
	b.hold(0, 1)
}

func (b *bot) ringAt(column, row int) {
	b.walk(column, row)
	b.ring()
}

// pause stands for some ticks, on guard.
func (b *bot) pause(ticks int) {
	for end := b.ticks + ticks; b.ticks < end; {
		if !b.defend() {
			b.hold(0, 1)
		}
	}
}

func (b *bot) awaitEcho() { b.pause(echoTicks - min(b.w.echo.age, echoTicks)) }

// defend strikes at a foe or a shot that is close, and reports whether there was one.
func (b *bot) defend() bool {
	hero := b.w.hero.place()
	for _, f := range b.w.foes {
		if f.room == b.w.room.name && near(hero, f.place(), 25) && !f.stunned.Running() {
			b.strike(facingOf(f.place().Sub(hero)))
			return true
		}
	}
	for _, s := range b.w.shots {
		if near(hero, s.place, 20) && near(hero, s.place.Add(s.speed.WithLength(kit.Fix(16))), 9) {
			b.strike(facingOf(s.place.Sub(hero)))
			return true
		}
	}
	return false
}

// fight clears the room of foes.
func (b *bot) fight() {
	w := b.w
	var flow grid.Flow
	for {
		i := slices.IndexFunc(w.foes, func(f foe) bool { return f.room == w.room.name })
		if i < 0 {
			return
		}
		prey := w.foes[i]
		if !w.echo.present && slices.ContainsFunc(w.foes, func(f foe) bool { return f.class == beetle && near(f.place(), w.hero.place(), 50) }) {
			b.ring()
		}
		if b.defend() {
			continue
		}
		way := prey.place().Sub(w.hero.place())
		flow.Toward(&w.grid, w.grid.CellAt(prey.place()))
		if at := w.grid.CellAt(w.hero.place()); flow.Steps(at) > 0 {
			way = w.grid.Middle(flow.Next(at)).Sub(w.hero.place())
		}
		b.hold(toward(way), 1)
	}
}

// lure stands in a cell until its tape holds nothing else, rings, steps aside and lets a boar charge.
func (b *bot) lure(column, row, asideColumn, asideRow int) {
	b.walk(column, row)
	b.pause(echoTicks)
	b.ring()
	b.walk(asideColumn, asideRow)
	b.pause(snortTicks)
	b.waitFor(func() bool {
		return !slices.ContainsFunc(b.w.boars, func(boar boar) bool { return boar.state != asleep })
	})
}

// strikeWithEcho strikes when a gong is sounding.
func (b *bot) strikeWithEcho(way facing) {
	b.face(way)
	b.waitFor(func() bool {
		return slices.ContainsFunc(b.w.devices, func(d device) bool { return d.class == gong && d.on > gongTicks-10 })
	})
	b.strike(way)
}

// drum strikes over and over for the whole length of a tape.
func (b *bot) drum(way facing) {
	for range 6 {
		b.strike(way)
		b.hold(0, 20)
	}
}

// hop waits for the bridge in a cell to sink, and crosses to another cell as it comes back.
func (b *bot) hop(bridgeColumn, bridgeRow, column, row int) {
	span := kit.Around(b.place(bridgeColumn, bridgeRow), 2, 2)
	b.waitFor(func() bool { return !b.w.bridged(span) })
	b.waitFor(func() bool { return b.w.bridged(span) })
	b.walk(column, row)
}

// talk walks up to someone in the village, and starts to talk.
func (b *bot) talk(name string) {
	for b.w.cueAt(b.w.hero.ahead()).subject != name {
		cell := b.w.grid.CellAt(b.w.findPerson(name).place)
		b.walk(cell.Column, cell.Row+2)
		for i := 0; i < 20 && b.w.cueAt(b.w.hero.ahead()).subject != name; i++ {
			b.hold(toward(b.w.findPerson(name).place.Sub(b.w.hero.place())), 1)
		}
	}
	b.hold(machine.A, 1)
}
