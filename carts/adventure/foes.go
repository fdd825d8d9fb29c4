package adventure

import (
	"vole/cart/kit"
	"vole/cart/kit/motion"
	"vole/carts/adventure/assets"
	"vole/gfx"
	"vole/machine"
)

// The classes of foe. All go for the echo if there is one, and otherwise for the hero.
const (
	burr   = "burr"   // hops along
	beetle = "beetle" // shields itself from whoever it is going for
	bat    = "bat"    // flies over everything
	pike   = "pike"   // stays in the water, and spits
)

const (
	wakeTicks  = 40 // after the hero comes into a room
	stunTicks  = 22
	spitTicks  = 170
	spitSpeed  = kit.One * 5 / 4
	knockSpeed = kit.One * 3
)

type foe struct {
	class, room string
	body        motion.Body
	facing      facing
	health, age int
	stunned     kit.Timer
	knock       kit.Vec
}

func newFoe(class string, place kit.Vec, room string) foe {
	f := foe{class: class, room: room, health: 1, body: motion.Body{Box: gfx.Box{W: 12, H: 10}}}
	f.body.Put(place)
	f.age = place.X.Int() * 7 // so that they are out of step
	switch class {
	case burr:
		f.health = 2
	case beetle:
		f.health = 3
	}
	return f
}

func (f *foe) place() kit.Vec { return f.body.Middle() }

func (w *world) updateFoes(m *machine.Machine) {
	if len(w.foes) == 0 || w.roomClock < wakeTicks {
		return
	}
	if w.roomClock%10 == 0 {
		w.flow.Reach = 30
		w.flow.Toward(&w.grid, w.grid.CellAt(w.loudest()))
	}
	for i := range w.foes {
		if f := &w.foes[i]; f.room == w.room.name {
			f.update(m, w)
		}
	}
	w.foes = kit.Keep(w.foes, func(f *foe) bool {
		if f.health > 0 || f.stunned > stunTicks/2 {
			return true
		}
		w.effects.puff(f.place())
		m.Play(assets.SoundsPop)
		if w.flagsAt(m.Screen(), w.grid.CellAt(f.place())) == 0 {
			w.drop(m, f.place())
		}
		return false
	})
}

func (f *foe) update(m *machine.Machine, w *world) {
	f.age++
	f.stunned.Update()
	if f.class == pike {
		if f.age%spitTicks == 0 && f.health > 0 {
			w.shots = append(w.shots, shot{place: f.place(), speed: w.hero.place().Sub(f.place()).WithLength(spitSpeed)})
			m.Play(assets.SoundsSpit)
		}
		return
	}
	f.move(m.Screen(), w)
	if f.stunned.Running() {
		return
	}
	if f.body.Box.Overlaps(w.hero.body.Box) {
		w.hero.hurt(m, w, f.place())
	}
	if e := &w.echo; e.present && near(f.place(), w.loudest(), 16) && e.manner != looping {
		e.nerve--
		if e.nerve <= 0 {
			e.vanish(m, w)
		}
	}
}

func (f *foe) move(s *gfx.Canvas, w *world) {
	target := w.loudest()
	if f.stunned.Running() {
		f.body.Speed = f.knock.Scale(kit.Lerp(0, kit.One, int(f.stunned)-stunTicks/2, stunTicks/2))
	} else {
		f.facing = facingOf(target.Sub(f.place()))
		f.body.Speed = f.chase(w, target).Add(f.elbowRoom(w))
	}
	ground := motion.World{Map: w.tiles, Solid: assets.FlagSolid | assets.FlagDeep, Blocks: w.blocks, Corner: 8}
	if f.class == bat {
		ground = motion.World{}
	}
	ground.Walk(s, &f.body)
	f.body.Put(inside(f.place(), w.room.box, 22))
}

// chase returns the foe's speed toward a target: straight if it can see it, and otherwise round by the flow.
func (f *foe) chase(w *world, target kit.Vec) kit.Vec {
	place := f.place()
	if f.class == bat {
		flutter := kit.Polar(f.age*4, kit.One*2/3)
		if !near(place, target, 120) {
			return flutter
		}
		return flutter.Add(target.Sub(place).WithLength(kit.One / 2))
	}
	if _, hidden := w.grid.Ray(place, target); hidden {
		target = w.grid.Middle(w.flow.Next(w.grid.CellAt(place)))
	} else if w.echo.present && near(place, target, 13) {
		return kit.Vec{}
	}
	speed := kit.One * 2 / 5
	if f.class == burr {
		speed = max(kit.Sin(f.age, 56), 0) * 5 / 4
	}
	return target.Sub(place).WithLength(speed)
}

// elbowRoom returns a push away from other foes, so that they don't pile up.
func (f *foe) elbowRoom(w *world) (push kit.Vec) {
	for i := range w.foes {
		if other := w.foes[i].place(); near(f.place(), other, 15) {
			push = push.Add(f.place().Sub(other).WithLength(kit.One / 2))
		}
	}
	return push
}

func (w *world) strikeFoes(m *machine.Machine, by pose, byEcho bool) {
	for i := range w.foes {
		f := &w.foes[i]
		if f.room != w.room.name || f.stunned.Running() || !by.reach().Overlaps(f.body.Box) {
			continue
		}
		f.stunned, f.knock = stunTicks, f.place().Sub(by.place()).WithLength(knockSpeed)
		if f.class == beetle && byEcho == w.echo.present {
			f.stunned = stunTicks * 3 / 4
			w.effects.burst(m, f.place().Sub(f.knock).Sub(f.knock), gfx.Silver, 5)
			m.Play(assets.SoundsClink)
			continue
		}
		f.health--
		w.effects.spark(f.place().Add(kit.At(0, -4)))
		m.Play(assets.SoundsHit)
		if !byEcho {
			w.freeze = 3
			w.camera.Shake.Start(1, 6)
		}
	}
}

func (f *foe) draw(s *gfx.Canvas, w *world, _ *looks) {
	x, y := f.place().Pixel()
	options := gfx.Options{Centered: true, Silhouette: f.stunned > stunTicks-5, Color: gfx.White}
	switch f.class {
	case burr:
		s.SpriteWith(s.FrameAt(assets.FoesBurr, f.age), x, y-4-max(kit.Wave(f.age, 56, 4), 0), options)
	case beetle:
		options.FlipX = f.facing == west
		s.SpriteWith(s.Frame(assets.FoesBeetle, 2*f.facing.row()+f.age/8%2), x, y-5, options)
	case bat:
		s.SpriteWith(s.FrameAt(assets.FoesBat, f.age+w.clock/4), x, y-10, options)
	case pike:
		frame := w.clock / 24 % 2
		if f.age%spitTicks > spitTicks-30 {
			frame = 2
		}
		s.SpriteWith(s.Frame(assets.FoesPike, frame), x, y-4, options)
	}
}

// A shot is a pike's spit, or one of the Hush's feathers. The crook parries it.
type shot struct {
	place, speed kit.Vec
	degrees      int // of a feather
	feather      bool
}

func (w *world) updateShots(m *machine.Machine) {
	w.shots = kit.Keep(w.shots, func(s *shot) bool {
		s.place = s.place.Add(s.speed)
		if near(s.place, w.hero.place(), 7) {
			w.hero.hurt(m, w, s.place)
			return false
		}
		return w.room.box.Contains(s.place.Pixel())
	})
}

func (sh *shot) draw(s *gfx.Canvas, _ *world, _ *looks) {
	x, y := sh.place.Pixel()
	if sh.feather {
		s.SpriteWith(assets.FoesFeather, x, y-5, gfx.Options{Centered: true, Angle: float64(sh.degrees) * radiansPerDegree})
	} else {
		kit.Draw(s, assets.FoesSpit, kit.At(x, y-5))
	}
}
