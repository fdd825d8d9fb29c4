package tanks

import (
	"slices"

	"vole/cart/kit"
	"vole/cart/kit/grid"
	"vole/carts/tanks/assets"
	"vole/gfx"
	"vole/machine"
)

// botButtons plays as a careful person would, from what is on the screen: it shoots
// what is in line, fetches near crates, and otherwise goes for the enemy that is
// closest to the lighthouse or, in a brawl, to itself.
func botButtons(s *gfx.Canvas, b *battle, p *player) machine.Button {
	if !p.alive() {
		return 0
	}
	buttons := [...]machine.Button{up: machine.Up, right: machine.Right, down: machine.Down, left: machine.Left}
	here, foes := p.destination(), foesOf(b, p)
	aim := func(h heading) machine.Button {
		if h == p.facing {
			return machine.A
		}
		return buttons[h]
	}
	for h := range headings {
		if seesFoe(s, b, foes, here, (p.facing+h)%headings) {
			return aim((p.facing + h) % headings)
		}
	}

	goal, least := here, 100
	guarded := b.lighthouse.cell
	if b.brawl {
		guarded = here
	}
	for _, e := range foes {
		if d := distance(e.cell, guarded); d < least {
			goal, least = e.destination(), d
		}
	}
	if b.crate.left > 0 && least > 4 {
		goal = b.crate.cell
	}
	h, found := firstStep(s, b, here, goal)
	switch {
	case !found:
		return 0
	case b.field.flags(s, here.next(h))&assets.FlagBrick != 0:
		return aim(h)
	}
	return buttons[h]
}

func distance(a, b cell) int { return kit.Abs(a.column-b.column) + kit.Abs(a.row-b.row) }

func foesOf(b *battle, p *player) (foes []*tank) {
	for t := range b.tanks {
		if b.opposed(p.side, t.side) {
			foes = append(foes, t)
		}
	}
	return foes
}

func seesFoe(s *gfx.Canvas, b *battle, foes []*tank, from cell, h heading) bool {
	for c := from.next(h); c.onField() && c != b.lighthouse.cell && b.field.flags(s, c)&assets.FlagWall == 0; c = c.next(h) {
		if slices.ContainsFunc(foes, func(e *tank) bool { return e.cell == c || e.destination() == c }) {
			return true
		}
	}
	return false
}

// firstStep returns the start of a shortest way to a cell, through brick that doesn't guard the lighthouse.
func firstStep(s *gfx.Canvas, b *battle, from, to cell) (heading, bool) {
	walls := grid.New(fieldCells, fieldCells, cellSize, cellSize)
	for i := range fieldCells * fieldCells {
		c := cell{i % fieldCells, i / fieldCells}
		flags, fromBase := b.field.flags(s, c), distance(c, b.lighthouse.cell)
		open := fromBase > 0 && (flags == 0 || flags&assets.FlagBrick != 0 && (b.brawl || fromBase > 2))
		walls.Set(walls.CellAt(c.middle()), !open && c != from && c != to)
	}
	path := walls.Path(nil, walls.CellAt(from.middle()), walls.CellAt(to.middle()))
	if len(path) < 2 {
		return up, false
	}
	return headingOf(path[1].Column-from.column, path[1].Row-from.row), true
}
