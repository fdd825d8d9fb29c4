package adventure

import (
	"math"

	"vole/cart/kit"
	"vole/cart/kit/motion"
	"vole/carts/adventure/assets"
	"vole/gfx"
	"vole/machine"
)

const (
	heroWidth, heroHeight = 10, 8 // of its feet
	walkSpeed             = kit.One * 7 / 5
	cornerSlip            = 6

	swingTicks              = 14
	strikeFirst, strikeLast = 2, 5 // the ticks of a swing in which it hits
	rootedTicks             = 9    // and in which the hero can't walk
	wishTicks               = 8    // a press counts for this long, if it can't be obeyed at once

	safeTicks, reelTicks = 80, 12 // after a hurt
	reelSpeed            = kit.One * 2
	fallTicks            = 36
)

// controls are what the player asks for in one tick.
type controls struct {
	dx, dy    int
	act, ring bool
}

type hero struct {
	body   motion.Body
	facing facing
	health int
	stride int // ticks spent walking, or 0
	swing  int // the tick of a swing, or 0

	wantsAct, wantsRing kit.Timer
	safe, falling       kit.Timer
	reel                kit.Vec // the way that a hurt throws it
	holding             string  // what it holds up in a cutscene
}

func newHero(health int, place kit.Vec) hero {
	h := hero{health: health, body: motion.Body{Box: gfx.Box{W: heroWidth, H: heroHeight}}}
	h.body.Put(place)
	return h
}

func (h *hero) place() kit.Vec { return h.body.Middle() }

// ahead returns the place that the hero would talk to.
func (h *hero) ahead() kit.Vec { return h.place().Add(h.facing.times(kit.Fix(11))) }

func (h *hero) pose() pose {
	x, y := h.place().Pixel()
	return pose{x: x, y: y, facing: h.facing, stride: h.stride, swing: h.swing}
}

// listen notes presses, also while the world is frozen.
func (h *hero) listen(c controls) {
	if c.act {
		h.wantsAct = wishTicks
	}
	if c.ring {
		h.wantsRing = wishTicks
	}
}

func (h *hero) update(m *machine.Machine, w *world, c controls) {
	h.safe.Update()
	if h.falling.Running() {
		if h.falling.Update() {
			h.body.Put(kit.At(w.progress.Entry.X, w.progress.Entry.Y))
			w.echo.forgetSteps(h.pose())
			w.effects.puff(h.place())
		}
		return
	}
	if h.swing > 0 {
		h.swing = (h.swing + 1) % swingTicks
	}
	h.walk(m, w, c)
	h.act(m, w)
	if h.pose().striking() {
		w.strike(m, h.pose(), false)
	}
	if w.isDrop(m.Screen(), w.grid.CellAt(h.place())) {
		h.falling, h.swing, h.stride = fallTicks, 0, 0
		m.Play(assets.SoundsFall)
	}
}

func (h *hero) rooted() bool { return h.swing > 0 && h.swing < rootedTicks }

func (h *hero) walk(m *machine.Machine, w *world, c controls) {
	way := kit.At(c.dx, c.dy)
	switch {
	case h.safe > safeTicks-reelTicks:
		h.body.Speed, h.stride = h.reel, 0
	case h.rooted() || way == kit.Vec{}:
		h.body.Speed, h.body.Spare, h.stride = kit.Vec{}, kit.Vec{}, 0
	default:
		h.body.Speed = way.WithLength(walkSpeed)
		h.stride++
		if h.facing.times(kit.One).Dot(way) <= 0 { // going diagonally keeps the facing
			h.facing, h.swing = facingOf(way), 0
		}
		if h.stride%14 == 1 {
			w.effects.dust(h.place())
		}
	}
	ground := motion.World{Map: w.tiles, Solid: assets.FlagSolid, Blocks: w.blocks, Corner: cornerSlip}
	ground.Walk(m.Screen(), &h.body)
}

func (h *hero) act(m *machine.Machine, w *world) {
	if h.wantsRing.Running() && w.progress.has("bell") {
		h.wantsRing = 0
		w.echo.summon(m, w)
	}
	if h.wantsAct.Running() && !h.rooted() {
		h.wantsAct = 0
		if !w.interact() && w.progress.has("crook") {
			h.swing = 1
			m.Play(assets.SoundsSwing)
		}
	}
	h.wantsAct.Update()
	h.wantsRing.Update()
}

// stepInto takes the hero clear of a room's edge, so that it doesn't slip straight back.
func (h *hero) stepInto(room gfx.Box) {
	h.body.Put(inside(h.place(), room, heroWidth/2+1))
	h.swing = 0
}

// hurt takes a heart, and throws the hero away from a place.
func (h *hero) hurt(m *machine.Machine, w *world, from kit.Vec) {
	if h.safe.Running() || h.falling.Running() {
		return
	}
	h.health--
	h.safe, h.swing, h.reel = safeTicks, 0, h.place().Sub(from).WithLength(reelSpeed)
	w.freeze = 6
	w.camera.Shake.Start(3, 14)
	w.effects.burst(m, h.place(), gfx.White, 12)
	m.Play(assets.SoundsHurt)
	if h.health == 0 && w.progress.has("tea") {
		w.progress.lose("tea")
		h.heal(m, w, w.progress.Hearts)
	}
}

func (h *hero) heal(m *machine.Machine, w *world, hearts int) {
	h.health = min(h.health+hearts, w.progress.Hearts)
	w.effects.burst(m, h.place(), gfx.Pink, 10)
	m.Play(assets.SoundsHeal)
}

func (h *hero) draw(s *gfx.Canvas, w *world, _ *looks) {
	p := h.pose()
	switch {
	case h.falling.Running():
		size := kit.Lerp(kit.One/8, kit.One, int(h.falling), fallTicks)
		s.SpriteWith(s.Frame(assets.LambHurt, 0), p.x, p.y, gfx.Options{Centered: true, Scale: size.Float(), Angle: (6 * (kit.One - size)).Float()})
	case h.health <= 0:
		s.SpriteWith(s.Frame(assets.LambHurt, 0), p.x, p.y-3, gfx.Options{Centered: true, Angle: math.Pi / 2})
	case h.holding != "":
		prize := kit.At(p.x, p.y-26+kit.Wave(w.clock, 50, 1))
		drawRays(s, prize, w.clock)
		s.Sprite(s.Frame(assets.LambCheer, 0), p.x-12, p.y-19)
		kit.Draw(s, icon(s, h.holding), prize)
	case h.safe > safeTicks-reelTicks:
		s.SpriteWith(s.Frame(assets.LambHurt, 0), p.x-12, p.y-19, gfx.Options{Silhouette: w.freeze > 0, Color: gfx.White})
	case h.safe%6 < 4 || w.cue.kind != noCue:
		p.breath = w.clock/32%2 == 1
		p.draw(s, gfx.Options{})
	}
}
