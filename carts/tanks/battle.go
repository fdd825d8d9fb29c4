package tanks

import (
	"cmp"

	"vole/cart/kit"
	"vole/cart/level"
	"vole/carts/tanks/assets"
	"vole/gfx"
	"vole/machine"
)

// Where the field is on the screen.
const fieldX, fieldY = 56, 20

// A battle is one stage, or one round of a brawl, being played.
type battle struct {
	info  *level.Info
	field field
	clock int
	brawl bool // the players fight one another, and no army comes

	players    [maxPlayers]player
	lighthouse lighthouse
	army       army
	enemies    []enemy
	shells     []shell
	crate      crate
	effects    effects
}

// start sets up a stage from its map. An object's class in Tiled says what it is.
func (b *battle) start(s *gfx.Canvas, info *level.Info, players [maxPlayers]player, brawl bool) {
	s.RestoreMap(info.Map)
	*b = battle{
		info:    info,
		field:   field{info.Map},
		brawl:   brawl,
		players: players,
		army:    army{waiting: info.Properties.String("army"), most: max(info.Properties.Int("most"), 1)},
		enemies: b.enemies[:0],
		shells:  b.shells[:0],
	}
	// In a map with no base, the lighthouse stands far off the field.
	b.lighthouse = lighthouse{cell: cell{-fieldCells, -fieldCells}, strength: lighthouseStrength}
	seat := 0
	for _, object := range info.Objects {
		at := cellAt(object.X, object.Y)
		switch {
		case object.Class == "player" && seat < maxPlayers:
			b.players[seat].arrive(seat, at)
			seat++
		case object.Class == "base":
			b.lighthouse.cell = at
		case object.Class == "gate":
			b.army.gates = append(b.army.gates, at)
		}
	}
	for ; seat < maxPlayers; seat++ { // those for whom the map has no object
		const last = fieldCells - 1
		corner := [maxPlayers]cell{{0, last}, {last, 0}, {last, last}, {0, 0}}[seat]
		b.players[seat].armor = 0 // its tank of the last round is in nobody's way
		b.players[seat].arrive(seat, b.freeNear(s, corner))
	}
	if players[1].lives > 0 {
		b.army.most++
	}
}

func (b *battle) name() string { return cmp.Or(b.info.Properties.String("name"), b.info.Name) }

func (b *battle) update(m *machine.Machine) {
	b.clock++
	for seat := range b.players {
		b.players[seat].update(m, b, m.Pad(seat))
	}
	b.reinforce(m)
	for i := range b.enemies {
		b.enemies[i].update(m, b)
	}
	b.updateShells(m)
	b.enemies = kit.Keep(b.enemies, func(e *enemy) bool { return e.alive() })
	b.updateCrate(m)
	b.lighthouse.update(m, b)
	b.effects.update(m.Screen())
}

// settle lets the smoke clear once the fighting is over.
func (b *battle) settle(m *machine.Machine) {
	b.clock++
	b.shells = b.shells[:0]
	for t := range b.tanks {
		t.flash, t.recoil = 0, 0
	}
	b.lighthouse.update(m, b)
	b.effects.update(m.Screen())
}

// opposed reports whether one side's shells harm the other.
func (b *battle) opposed(one, other side) bool {
	return one != other && (b.brawl || one == enemySide || other == enemySide)
}

func (b *battle) held() bool { return len(b.enemies) == 0 && b.army.waiting == "" }

func (b *battle) lost() bool {
	return b.lighthouse.strength == 0 || b.players[0].lives+b.players[1].lives == 0
}

func (b *battle) score() int { return b.players[0].score + b.players[1].score }

// bonus gives points to each player who is still in the game.
func (b *battle) bonus(points int) {
	for seat := range b.players {
		if p := &b.players[seat]; p.lives > 0 {
			p.score += points
		}
	}
}

// tanks ranges over every tank on the field.
func (b *battle) tanks(yield func(*tank) bool) {
	for seat := range b.players {
		if t := &b.players[seat].tank; t.alive() && !yield(t) {
			return
		}
	}
	for i := range b.enemies {
		if t := &b.enemies[i].tank; t.alive() && !yield(t) {
			return
		}
	}
}

// free reports whether a tank may drive into a cell.
func (b *battle) free(s *gfx.Canvas, c cell) bool {
	if !c.onField() || c == b.lighthouse.cell || b.field.flags(s, c)&(assets.FlagWall|assets.FlagWater) != 0 {
		return false
	}
	for t := range b.tanks {
		if t.cell == c || t.destination() == c {
			return false
		}
	}
	return true
}

// freeNear returns the free cell of the map that is nearest to a cell.
func (b *battle) freeNear(s *gfx.Canvas, c cell) cell {
	c = cell{min(c.column, fieldCells-1), min(c.row, fieldCells-1)}
	box, _ := b.info.FitWith(c.box(), func(box gfx.Box) bool {
		at := cellAt(box.X, box.Y)
		return at.box() == box && b.free(s, at)
	})
	return cellAt(box.X, box.Y)
}

func (b *battle) draw(s *gfx.Canvas, tints tints) {
	s.Push()
	s.Clip(fieldX, fieldY, fieldSize, fieldSize)
	shakeX, shakeY := b.effects.shake.Offset()
	s.Camera(shakeX-fieldX, shakeY-fieldY)

	b.field.draw(s, groundLayer, waterLayer)
	b.drawShadows(s, tints.shadow)
	b.field.draw(s, wallLayer)
	for t := range b.tanks {
		t.draw(s)
	}
	for _, shell := range b.shells {
		shell.draw(s)
	}
	b.field.draw(s, coverLayer)
	b.lighthouse.draw(s, b.clock, tints.light)
	b.crate.draw(s)
	b.effects.draw(s)
	s.Pop()
}

// drawShadows draws what stands on the field again, a little aside and as darkness.
func (b *battle) drawShadows(s *gfx.Canvas, shadow gfx.Blend) {
	s.Push()
	s.Translate(2, 3)
	s.SetBlend(shadow)
	b.field.draw(s, wallLayer, coverLayer)
	for t := range b.tanks {
		if t.arriving == 0 && !b.field.covered(s, cellAt(t.place().Pixel())) {
			kit.Draw(s, t.sprite(s), t.place())
		}
	}
	s.Pop()
}
