package tanks

import (
	"vole/cart/kit"
	"vole/carts/tanks/assets"
	"vole/gfx"
	"vole/machine"
)

const (
	lighthouseStrength = 3 // hits that put it out
	alarmTicks         = 60

	beamLength, beamDegrees, beamTicks = 84, 12, 420
)

// The lighthouse is the base. The stage is lost when it falls.
type lighthouse struct {
	cell     cell
	strength int
	alarm    kit.Timer // flashing after a hit, when it can't be hit again
}

func (l *lighthouse) hit(m *machine.Machine, b *battle) {
	if l.alarm.Running() || l.strength == 0 {
		return
	}
	l.strength--
	l.alarm = alarmTicks
	b.effects.explode(m, l.cell.middle())
	b.effects.shake.Start(5, 30)
	if l.strength > 0 {
		b.effects.announce(l.cell.middle().Add(kit.At(0, -16)), "Help!", 0)
		return
	}
	for i := range 6 {
		place := l.cell.middle().Add(kit.Polar(i*150, kit.Fix(14)))
		b.effects.clips.Add(kit.Clip{Look: assets.Blast, Place: place, Age: -6 * (i + 1)})
	}
}

func (l *lighthouse) update(m *machine.Machine, b *battle) {
	l.alarm.Update()
	if l.strength < lighthouseStrength && b.clock%(3+3*l.strength) == 0 {
		b.effects.smoke(m.Random(), l.cell.middle())
	}
}

// rebuild mends the lighthouse, and bricks up every cell round it that no tank is in.
func (l *lighthouse) rebuild(s *gfx.Canvas, b *battle) {
	l.strength = lighthouseStrength
	for row := l.cell.row - 1; row <= l.cell.row+1; row++ {
		for column := l.cell.column - 1; column <= l.cell.column+1; column++ {
			if c := (cell{column, row}); b.free(s, c) || b.field.flags(s, c)&assets.FlagBrick != 0 {
				b.field.setTile(s, wallLayer, c, wholeBrick)
			}
		}
	}
}

func (l *lighthouse) draw(s *gfx.Canvas, clock int, light gfx.Blend) {
	box := l.cell.box()
	sprite := s.Frame(assets.LighthouseRuin, 0)
	if l.strength > 0 {
		sprite = s.FrameAt(assets.LighthouseLit, clock)
		lamp := kit.At(box.X+cellSize/2, box.Y-1)
		drawBeam(s, lamp, kit.Wave(clock, beamTicks, 80)-90, beamDegrees, beamLength, light)
	}
	flashing := l.strength > 0 && l.alarm%10 >= 5
	s.SpriteWith(sprite, box.X, box.Y+box.H-sprite.Height(), gfx.Options{Silhouette: flashing, Color: gfx.Red})
}

// drawBeam lights a wedge that opens by spread degrees to each side. It is drawn
// at two lengths, the longer dithered, so that it fades.
func drawBeam(s *gfx.Canvas, lamp kit.Vec, degrees, spread, length int, light gfx.Blend) {
	x, y := lamp.Pixel()
	wedge := func(spread, length int) {
		x1, y1 := lamp.Add(kit.Polar(degrees-spread, kit.Fix(length))).Pixel()
		x2, y2 := lamp.Add(kit.Polar(degrees+spread, kit.Fix(length))).Pixel()
		s.FillTriangle(x, y, x1, y1, x2, y2, gfx.White)
	}
	s.Push()
	s.SetBlend(light)
	wedge(spread*2/3, length*2/3)
	s.FillCircle(x, y, 8, gfx.White)
	s.SetFill(gfx.Dither(0.5))
	wedge(spread, length)
	s.FillCircle(x, y, 13, gfx.White)
	s.Pop()
}
