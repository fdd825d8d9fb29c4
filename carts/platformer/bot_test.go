package platformer

import (
	"container/heap"
	"slices"

	"vole/cart/kit"
	"vole/cart/kit/grid"
	"vole/carts/platformer/assets"
	"vole/gfx"
	"vole/machine"
)

// The bot changes its buttons no faster than a person can.
const (
	moveTicks    = 8
	maxPlans     = 200_000
	tileSize     = 16
	ticksPerTile = 30  // more than it takes, which makes the search greedy and quick
	coinWeight   = 400 // in tiles of distance
)

var moves = [...]machine.Button{
	machine.Right, machine.Right | machine.A, machine.Left, machine.Left | machine.A, 0, machine.A, machine.Down,
}

// A plan is a series of moves, and the world that they lead to.
type plan struct {
	before *plan
	move   machine.Button
	world  *world
	cost   int
}

type plans []*plan

func (p plans) Len() int           { return len(p) }
func (p plans) Less(i, j int) bool { return p[i].cost < p[j].cost }
func (p plans) Swap(i, j int)      { p[i], p[j] = p[j], p[i] }
func (p *plans) Push(next any)     { *p = append(*p, next.(*plan)) }
func (p *plans) Pop() any {
	last := (*p)[len(*p)-1]
	*p = (*p)[:len(*p)-1]
	return last
}

// solve searches for moves that take every coin, those nearest to the start first.
// It returns nil if it finds none.
func solve(start world) []machine.Button {
	m := machine.New(0)
	assets.Load(m)
	start.effects = &effects{}
	start.coins = coinsInOrder(m.Screen(), &start)
	distances := make([]func(gfx.Box) int, len(start.coins))
	for i, c := range start.coins {
		distances[i] = distancesTo(m.Screen(), &start, c.home)
	}

	type situation struct{ x, y, rise, goal, rhythm int }
	seen := map[situation]bool{}
	open := &plans{{world: &start}}
	for open.Len() > 0 && len(seen) < maxPlans {
		p := heap.Pop(open).(*plan)
		for _, move := range moves {
			w, hurt := try(m, p, move)
			next := &plan{before: p, move: move, world: w}
			goal := slices.IndexFunc(w.coins, func(c coin) bool { return !c.taken })
			if goal < 0 {
				return next.moves()
			}
			box := w.player.Box
			key := situation{box.X / 8, box.Y / 8, w.player.Speed.Y.Int() / 2, goal, w.clock % raftTicks / moveTicks}
			if !hurt && !seen[key] {
				seen[key] = true
				next.cost = (distances[goal](box)-goal*coinWeight)*ticksPerTile + w.clock
				heap.Push(open, next)
			}
		}
		p.world = nil
	}
	return nil
}

// coinsInOrder returns the coins by their distance from the player.
func coinsInOrder(s *gfx.Canvas, w *world) []coin {
	distances := distancesTo(s, w, standingIn(w.player.Box, tileSize, tileSize))
	return slices.SortedStableFunc(slices.Values(w.coins), func(a, b coin) int {
		return distances(a.home) - distances(b.home)
	})
}

// try plays one more move on a copy of a plan's world.
func try(m *machine.Machine, p *plan, move machine.Button) (_ *world, hurt bool) {
	w := *p.world
	w.coins, w.walkers, w.ledges = slices.Clone(w.coins), slices.Clone(w.walkers), slices.Clone(w.ledges)
	w.mushrooms, w.space.Blocks = slices.Clone(w.mushrooms), slices.Clone(w.space.Blocks)
	c := controls{rise: move&machine.A != 0, jump: move&^p.move&machine.A != 0, drop: move == machine.Down}
	if move&machine.Right != 0 {
		c.run = 1
	} else if move&machine.Left != 0 {
		c.run = -1
	}
	for tick := 0; tick < moveTicks && !hurt && w.coinsLeft() > 0; tick++ {
		hurt, c.jump = w.play(m, c), false
	}
	return &w, hurt
}

func (p *plan) moves() []machine.Button {
	if p.before == nil {
		return nil
	}
	return append(p.before.moves(), p.move)
}

// distancesTo tells how many tiles a box is from a goal, as a bird would fly round the walls.
func distancesTo(s *gfx.Canvas, w *world, goal gfx.Box) func(gfx.Box) int {
	walls := grid.Read(s, w.info.Map, assets.FlagSolid)
	var flow grid.Flow
	flow.Toward(&walls, walls.CellAt(middleOf(goal)))
	return func(box gfx.Box) int {
		box.Y = kit.Clamp(box.Y, 0, w.info.Height-box.H)
		return flow.Steps(walls.CellAt(middleOf(box)))
	}
}
