package kit

import "vole/machine"

// Best is a best result that outlives the game. It is kept in a save slot of
// its own, named "kit.Best".
type Best struct {
	Result int  // 0 if there is none yet
	Beaten bool // whether the last result offered was a record
}

const bestSlot = "kit.Best"

// LoadBest returns the best result that was saved, if any.
func LoadBest(m *machine.Machine) Best {
	var best Best
	if m.Slot(bestSlot).Load(&best.Result) {
		return best
	}
	// A save of version 1 has it in the unnamed slot, which the game is free to replace.
	var unnamed struct{ Best int }
	if m.Load(&unnamed) && unnamed.Best != 0 {
		best.Result = unnamed.Best
		m.Slot(bestSlot).Save(best.Result)
	}
	return best
}

// OfferScore keeps and saves a score if it is the highest yet.
func (b *Best) OfferScore(m *machine.Machine, score int) { b.keepIf(score > b.Result, m, score) }

// OfferTime keeps and saves a time if it is the shortest yet.
func (b *Best) OfferTime(m *machine.Machine, ticks int) {
	b.keepIf(ticks > 0 && (b.Result == 0 || ticks < b.Result), m, ticks)
}

func (b *Best) keepIf(better bool, m *machine.Machine, result int) {
	b.Beaten = better
	if better {
		b.Result = result
		m.Slot(bestSlot).Save(result)
	}
}
