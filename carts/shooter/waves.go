package shooter

import (
	"vole/cart/kit"
	"vole/carts/shooter/assets"
	"vole/machine"
)

const (
	columnPitch, rowPitch = 26, 24
	firstColumnX, topRowY = 43, 36

	introTicks = 130 // while a wave's name shows, before its first formation
)

// A formation is rows of ten places: b is a beetle, w a wasp and m a moth.
type formation []string

type wave struct {
	name       string
	sector     int         // which of the colourings in space.go
	formations []formation // each arrives when the last is gone
}

// After the last wave comes the queen.
var waves = [...]wave{
	{"Scouts", 0, []formation{
		{"bbbbbbbbbb"},
		{".bb.bb.bb.", "b..b..b..b"},
	}},
	{"First sting", 0, []formation{
		{"...w..w...", ".bbbbbbbb."},
		{"w...ww...w", ".bb....bb.", "...bbbb..."},
	}},
	{"Night wings", 0, []formation{
		{"..m.mm.m..", "bb.b..b.bb"},
		{"m...mm...m", ".bbb..bbb.", "..w....w.."},
	}},
	{"The comb", 1, []formation{
		{".b.b..b.b.", "b.m.bb.m.b", ".b.b..b.b."},
		{"w.w.ww.w.w", ".b.b..b.b.", "b.b.bb.b.b"},
	}},
	{"Hornets' nest", 1, []formation{
		{"ww......ww", "..ww..ww..", "....ww...."},
		{".wwwwwwww.", "b.b.mm.b.b"},
		{"w..wmmw..w", ".w.bbbb.w.", "..w....w.."},
	}},
	{"Lantern dance", 1, []formation{
		{"m.m.mm.m.m", ".b.b..b.b."},
		{"...mmmm...", "..mw..wm..", "bb..bb..bb"},
	}},
	{"The long wall", 2, []formation{
		{"bbbbbbbbbb", "bbbbbbbbbb", "..m.mm.m.."},
		{"w.m.ww.m.w", "bbbbbbbbbb", ".w.b..b.w."},
	}},
	{"Royal guard", 2, []formation{
		{"mw.wmmw.wm", ".bbb..bbb.", "...wbbw..."},
		{"wwwwwwwwww", ".m.m..m.m."},
		{"m.wmwwmw.m", "wbbbbbbbbw", ".m.b..b.m.", "....bb...."},
	}},
}

const queenWave = len(waves)

func (g *game) beginWave(wave int) {
	g.wave, g.formation, g.waveAge = wave, 0, 0
	if wave == queenWave {
		g.space.travelTo(queenSector)
	} else {
		g.space.travelTo(waves[wave].sector)
	}
}

func (g *game) updateWave(m *machine.Machine) {
	g.waveAge++
	switch {
	case g.wave == queenWave:
		g.awaitQueen(m)
	case g.waveAge < introTicks || len(g.enemies) > 0:
		// The fight goes on, or has yet to begin.
	case g.formation < len(waves[g.wave].formations):
		g.summon(m.Random(), waves[g.wave].formations[g.formation])
		g.formation++
	default:
		g.clearBombs(m.Random())
		m.Play(assets.SoundsCleared)
		g.beginWave(g.wave + 1)
	}
}

func (g *game) summon(random *machine.Random, f formation) {
	for row, places := range f {
		for column, letter := range places {
			if letter == '.' {
				continue
			}
			home := kit.At(firstColumnX+column*columnPitch, topRowY+row*rowPitch)
			g.enemies = append(g.enemies, newEnemy(random, kind(letter), home, row, column))
		}
	}
}
