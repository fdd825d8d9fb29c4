package tanks

import (
	"vole/cart/kit"
	"vole/carts/tanks/assets"
	"vole/gfx"
	"vole/machine"
)

const (
	reinforceTicks          = 130 // from one arrival to the next
	leastReload, mostReload = 80, 170

	wanderOdds    = 4  // it thinks of turning at one cell in so many
	hesitateTicks = 16 // from a turn to a shot: time to get out of the way
	aimTicks      = 40 // how long it stands to shoot at what is in its way
	smokeTicks    = 6
)

// A stage's "army" property has one of these letters for each enemy, in order of arrival.
const (
	raider = 'r' // mostly roams
	scout  = 's' // fast, and hunts the players
	heavy  = 'h' // slow, takes three hits, and makes for the lighthouse
)

func enemyModel(kind byte) model {
	switch kind {
	case scout:
		return model{look: assets.TanksScout, pip: 1, cellTicks: 15, armor: 1, shellSpeed: 2, points: 200, pursuitOdds: 2}
	case heavy:
		return model{look: assets.TanksHeavy, pip: 2, cellTicks: 36, armor: 3, shellSpeed: 3, points: 400, pursuitOdds: 2}
	}
	return model{look: assets.TanksRaider, pip: 0, cellTicks: 26, armor: 1, shellSpeed: 2, points: 100, pursuitOdds: 6}
}

// An army is the enemies that are still to come.
type army struct {
	waiting   string
	most      int // on the field at once
	gates     []cell
	nextGate  int
	pause     kit.Timer // until the next may arrive
	destroyed int
}

// reinforce sends in the next enemy, through each gate in turn.
func (b *battle) reinforce(m *machine.Machine) {
	a := &b.army
	if a.waiting == "" || len(a.gates) == 0 || len(b.enemies) >= a.most {
		return
	}
	a.pause.Update()
	if a.pause.Running() && len(b.enemies) > 0 {
		return
	}
	gate := a.gates[a.nextGate]
	a.nextGate = (a.nextGate + 1) % len(a.gates)
	if b.free(m.Screen(), gate) {
		b.enemies = append(b.enemies, newEnemy(a.waiting[0], gate))
		a.waiting, a.pause = a.waiting[1:], reinforceTicks
		m.Play(assets.SoundsWarp)
	}
}

type enemy struct {
	tank
	kind  byte
	pause kit.Timer // standing still
}

func newEnemy(kind byte, at cell) enemy {
	return enemy{kind: kind, tank: tank{
		model: enemyModel(kind), side: enemySide, cell: at, facing: down,
		arriving: arrivalTicks, reload: arrivalTicks + leastReload,
	}}
}

func (e *enemy) update(m *machine.Machine, b *battle) {
	if !e.cool() {
		return
	}
	e.pause.Update()
	if e.driven == 0 && !e.pause.Running() {
		e.choose(m, b)
	}
	e.drive(m, b, !e.pause.Running())
	if !e.reload.Running() {
		e.fire(m, b, m.Random().Range(leastReload, mostReload))
	}
	if e.damage > 0 && b.clock%(smokeTicks/e.damage) == 0 {
		b.effects.smoke(m.Random(), e.place())
	}
}

// choose picks the way on from a cell.
func (e *enemy) choose(m *machine.Machine, b *battle) {
	s, random := m.Screen(), m.Random()
	if b.free(s, e.cell.next(e.facing)) && !random.OneIn(wanderOdds) {
		return
	}
	turn := heading(random.Int(int(headings)))
	purposeful := random.OneIn(e.pursuitOdds)
	if purposeful {
		turn = e.toward(random, e.quarry(b))
	}
	switch next := e.cell.next(turn); {
	case b.free(s, next):
	case purposeful && e.isTarget(s, b, next):
		e.pause, e.reload = aimTicks, min(e.reload, aimTicks)
	default:
		return // it chooses again in the next tick, unless it can drive on
	}
	if turn != e.facing {
		e.facing, e.reload = turn, max(e.reload, hesitateTicks)
	}
}

// isTarget reports whether a cell holds something worth stopping to shoot.
func (e *enemy) isTarget(s *gfx.Canvas, b *battle, c cell) bool {
	return c == e.quarry(b) || b.field.flags(s, c)&assets.FlagBrick != 0
}

// quarry returns where the enemy wants to be. Scouts can't see a player under cover.
func (e *enemy) quarry(b *battle) cell {
	if e.kind == scout {
		for seat := range b.players {
			if p := &b.players[seat]; p.alive() && !p.hidden {
				return p.cell
			}
		}
	}
	return b.lighthouse.cell
}

// toward returns one of the headings that lead to a cell, the longer way more often.
func (e *enemy) toward(random *machine.Random, goal cell) heading {
	dx, dy := goal.column-e.cell.column, goal.row-e.cell.row
	if random.Int(kit.Abs(dx)+kit.Abs(dy)) < kit.Abs(dx) {
		return headingOf(dx, 0)
	}
	return headingOf(0, dy)
}
