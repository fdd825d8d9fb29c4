package kit

import "vole/machine"

// Best is a best result that outlives the game. It takes the cart's save for
// itself: a game with more to keep calls Machine.Save with a type of its own.
type Best struct {
	Result int  // 0 if there is none yet
	Beaten bool // whether the last result offered was a record
}

type savedBest struct{ Best int }

// LoadBest returns the best result that was saved, if any.
func LoadBest(m *machine.Machine) Best {
	var saved savedBest
	m.Load(&saved)
	return Best{Result: saved.Best}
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
		m.Save(savedBest{result})
	}
}
