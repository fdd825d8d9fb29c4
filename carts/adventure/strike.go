package adventure

import (
	"vole/cart/kit"
	"vole/cart/kit/grid"
	"vole/carts/adventure/assets"
	"vole/gfx"
	"vole/machine"
)

// strike lands a swing of the crook on all that it reaches.
func (w *world) strike(m *machine.Machine, by pose, byEcho bool) {
	area := by.reach()
	for cell := range cellsIn(area) {
		if m.Screen().TileFlags(m.Screen().Tile(w.props, cell.Column, cell.Row))&assets.FlagBush != 0 {
			w.cut(m, cell)
		}
	}
	w.strikeDevices(m, area)
	w.strikeFoes(m, by, byEcho)
	w.hush.struck(m, w, area)
	w.shots = kit.Keep(w.shots, func(s *shot) bool {
		parried := area.Contains(s.place.Pixel())
		if parried {
			w.effects.spark(s.place)
			m.Play(assets.SoundsClink)
		}
		return !parried
	})
}

func (w *world) cut(m *machine.Machine, cell grid.Cell) {
	s, place := m.Screen(), w.grid.Middle(cell)
	w.effects.scraps(m, place, s.TileSprite(s.Tile(w.props, cell.Column, cell.Row)))
	w.clearProp(s, cell)
	m.Play(assets.SoundsCut)
	if m.Random().OneIn(3) {
		w.drop(m, place)
	}
}

func (w *world) clearProp(s *gfx.Canvas, cell grid.Cell) {
	s.SetTile(w.props, cell.Column, cell.Row, 0)
	w.grid.Set(cell, false)
}

func (w *world) clearBoulders(s *gfx.Canvas, area gfx.Box) {
	for cell := range cellsIn(area) {
		if s.TileFlags(s.Tile(w.props, cell.Column, cell.Row))&assets.FlagBoulder != 0 {
			w.clearProp(s, cell)
		}
	}
}
