package monkey

import (
	"context"
	"slices"

	"vole/cart/host/console"
	"vole/machine"
)

// Shrink returns the shortest and plainest run with the same fault that it finds before ctx ends.
func Shrink(ctx context.Context, boot console.Boot, found *Finding) *Finding {
	s := shrinker{ctx, boot, found}
	for before := (*Finding)(nil); s.best != before && ctx.Err() == nil; {
		before = s.best
		s.dropMoves()
		s.simplifyMoves()
	}
	return s.best
}

type shrinker struct {
	ctx  context.Context
	boot console.Boot
	best *Finding
}

// keep reports whether the moves fail in the same way, and makes them the best if so.
func (s *shrinker) keep(moves []move) bool {
	if s.ctx.Err() != nil || slices.Equal(moves, s.best.moves) {
		return false
	}
	found, _, _ := try(s.ctx, s.boot, s.best.seed, moves) // any other error is a run that didn't fail so
	if found == nil || !sameFault(found.Fault, s.best.Fault) {
		return false
	}
	s.best = found
	return true
}

// sameFault goes by the function, as a message can hold values and a hang is caught on any of its lines.
func sameFault(a, b *console.Fault) bool {
	if len(a.Calls) == 0 || len(b.Calls) == 0 {
		return len(a.Calls) == len(b.Calls)
	}
	return a.Calls[0].Function == b.Calls[0].Function || a.Message == b.Message
}

// dropMoves tries without each stretch of moves, and then with nothing held
// during it, for faults that need time to pass. The stretches halve in length.
func (s *shrinker) dropMoves() {
	for size := len(s.best.moves); size > 0; size /= 2 {
		for start := 0; start < len(s.best.moves) && s.ctx.Err() == nil; {
			moves := s.best.moves
			end, idle := min(start+size, len(moves)), move{}
			if s.keep(slices.Concat(moves[:start], moves[end:])) {
				continue
			}
			for _, m := range moves[start:end] {
				idle.ticks += m.ticks
			}
			if s.keep(slices.Concat(moves[:start], []move{idle}, moves[end:])) {
				end = start + 1
			}
			start = end
		}
	}
}

// simplifyMoves tries each move shorter, and with each part of its input let go.
func (s *shrinker) simplifyMoves() {
	for i := 0; i < len(s.best.moves) && s.ctx.Err() == nil; i++ {
		change := func(edit func(*move)) bool {
			moves := slices.Clone(s.best.moves)
			if i >= len(moves) {
				return false
			}
			edit(&moves[i])
			return s.keep(moves)
		}
		change(func(m *move) { m.ticks = 1 })
		for change(func(m *move) { m.ticks -= m.ticks / 2 }) {
		}
		change(func(m *move) { m.input.Pointer = machine.PointerState{} })
		change(func(m *move) { m.input.Devices = machine.Devices{} })
		change(func(m *move) { m.input = machine.Input{Pads: m.input.Pads, Pointer: m.input.Pointer} })
		for player := range machine.Players {
			change(func(m *move) { m.input.Pads[player] = machine.PadState{Buttons: m.input.Pads[player].Buttons} })
			for b := machine.Up; b <= machine.Select; b <<= 1 {
				change(func(m *move) { m.input.Pads[player].Buttons &^= b })
			}
		}
	}
}
