package platformer

import (
	"container/heap"
	"slices"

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
	distances := make([][]int, len(start.coins))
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
			box := w.player.box
			key := situation{box.X / 8, box.Y / 8, w.player.speed.Y.Int() / 2, goal, w.clock % raftTicks / moveTicks}
			if !hurt && !seen[key] {
				seen[key] = true
				next.cost = (distances[goal][tileIndex(w, box)]-goal*coinWeight)*ticksPerTile + w.clock
				heap.Push(open, next)
			}
		}
		p.world = nil
	}
	return nil
}

// coinsInOrder returns the coins by their distance from the player.
func coinsInOrder(s *gfx.Canvas, w *world) []coin {
	distances := distancesTo(s, w, standingIn(w.player.box, tileSize, tileSize))
	return slices.SortedStableFunc(slices.Values(w.coins), func(a, b coin) int {
		return distances[tileIndex(w, a.home)] - distances[tileIndex(w, b.home)]
	})
}

// try plays one more move on a copy of a plan's world.
func try(m *machine.Machine, p *plan, move machine.Button) (_ *world, hurt bool) {
	w := *p.world
	w.coins, w.walkers, w.ledges = slices.Clone(w.coins), slices.Clone(w.walkers), slices.Clone(w.ledges)
	w.mushrooms = slices.Clone(w.mushrooms)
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

func tileIndex(w *world, box gfx.Box) int {
	x, y := middleOf(box).Pixel()
	return min(max(y, 0), w.info.Height-1)/tileSize*(w.info.Width/tileSize) + x/tileSize
}

// distancesTo returns how far each tile is from a box, as a bird would fly round the walls.
func distancesTo(s *gfx.Canvas, w *world, goal gfx.Box) []int {
	level := gfx.Box{W: w.info.Width, H: w.info.Height}
	distances := make([]int, level.W/tileSize*level.H/tileSize)
	distances[tileIndex(w, goal)] = 1
	for queue := []gfx.Box{goal}; len(queue) > 0; queue = queue[1:] {
		from := queue[0]
		for _, to := range [...]gfx.Box{from.Moved(tileSize, 0), from.Moved(-tileSize, 0), from.Moved(0, tileSize), from.Moved(0, -tileSize)} {
			if to.Overlaps(level) && distances[tileIndex(w, to)] == 0 && s.FlagsIn(w.info.Map, to)&assets.FlagSolid == 0 {
				distances[tileIndex(w, to)] = distances[tileIndex(w, from)] + 1
				queue = append(queue, to)
			}
		}
	}
	return distances
}
