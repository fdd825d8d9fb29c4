package platformer

import (
	"vole/cart/kit"
	"vole/carts/platformer/assets"
	"vole/gfx"
	"vole/machine"
)

// Speeds are in pixels a tick. A held jump clears three tiles in height and four in length.
const (
	playerWidth, playerHeight = 10, 16

	runSpeed   = kit.One * 7 / 4
	groundGrip = kit.One / 4 // change of speed in a tick
	airGrip    = kit.One / 6

	gravity      = kit.One * 7 / 32
	jumpSpeed    = kit.One * 5
	letGoSpeed   = kit.One * 2 // the most that is left of a jump once A is let go
	maxFallSpeed = kit.One * 5

	ledgeGraceTicks = 6 // a jump still works this long after running off an edge
	earlyGraceTicks = 6 // and when asked for this long before landing

	hardLandingSpeed = kit.One * 3 // raises dust
	squashTicks      = 8
	dustTicks        = 16 // between puffs, when running
)

// controls are what the player asks for in one tick.
type controls struct {
	run  int  // -1, 0 or 1
	jump bool // A went down
	rise bool // A is held
	drop bool // straight down is held
}

type player struct {
	box   gfx.Box
	speed kit.Vec
	spare kit.Vec // motion of less than a pixel, kept for the next tick

	grounded bool
	jumping  bool // rising from a jump that letting go of A cuts short
	footing  int  // ticks left in which a jump is allowed
	wish     int  // ticks left in which a jump is wanted

	facingLeft bool
	stride     int // ticks spent running
	squash     int // ticks left of being squat, or below 0 of being stretched
	mood       gfx.Animation
}

func newPlayer(area gfx.Box) player {
	return player{box: standingIn(area, playerWidth, playerHeight), grounded: true}
}

func (p *player) update(m *machine.Machine, w *world, c controls) {
	p.squash = kit.Approach(p.squash, 0, 1)
	p.run(w, c.run)
	p.jump(m, w, c)
	p.speed.Y = min(p.speed.Y+gravity, maxFallSpeed)
	p.move(m, w, c.drop)
}

func (p *player) run(w *world, direction int) {
	grip := airGrip
	if p.grounded {
		grip = groundGrip
	}
	p.speed.X = kit.Approach(p.speed.X, kit.Fixed(direction)*runSpeed, grip)
	if direction == 0 {
		p.stride = 0
		return
	}
	p.facingLeft = direction < 0
	p.stride++
	if p.grounded && p.stride%dustTicks == 1 {
		w.effects.add(assets.EffectsPuff, footOf(p.box).Add(kit.At(-4*direction, -2)), kit.Vec{})
	}
}

func (p *player) jump(m *machine.Machine, w *world, c controls) {
	p.footing, p.wish = max(p.footing-1, 0), max(p.wish-1, 0)
	if p.grounded {
		p.footing = ledgeGraceTicks + 1
	}
	if c.jump {
		p.wish = earlyGraceTicks
	}
	if p.wish > 0 && p.footing > 0 {
		p.launch(jumpSpeed)
		p.jumping = true
		w.effects.dust(footOf(p.box))
		m.Play(assets.SoundsJump)
	}
	if p.jumping && !c.rise {
		p.speed.Y = max(p.speed.Y, -letGoSpeed)
	}
}

// launch throws the player upward.
func (p *player) launch(speed kit.Fixed) {
	p.speed.Y, p.spare.Y = -speed, 0
	p.grounded, p.jumping = false, false
	p.footing, p.wish = 0, 0
	p.squash = -squashTicks
}

func (p *player) move(m *machine.Machine, w *world, drop bool) {
	s := m.Screen()
	p.spare = p.spare.Add(p.speed)
	dx, dy := p.spare.Pixel()
	p.spare = p.spare.Sub(kit.At(dx, dy))
	if p.grounded {
		ride := w.rideUnder(p.box)
		dx, dy = dx+ride.X, max(ride.Y, 0)+1 // a pixel more, to feel for the floor
	}

	var hit gfx.Hit
	dx = kit.Clamp(dx, -p.box.X, w.info.Width-p.box.W-p.box.X)
	if p.box, hit = s.Move(w.info.Map, p.box, dx, 0, assets.FlagSolid); hit.Left || hit.Right {
		p.speed.X = 0
	}

	stoppers, before := assets.FlagSolid, p.box
	if dy > 0 && !drop { // planks hold only from above
		stoppers |= assets.FlagPlank
	}
	if p.box, hit = s.Move(w.info.Map, p.box, 0, dy, stoppers); hit.Up {
		p.speed.Y = 0
	}
	onLedge := p.speed.Y > 0 && w.landOnLedge(m, before, &p.box)
	if p.grounded = hit.Down || onLedge; p.grounded {
		p.land(m, w)
	}
}

func (p *player) land(m *machine.Machine, w *world) {
	if p.speed.Y >= hardLandingSpeed {
		p.squash = squashTicks
		w.effects.dust(footOf(p.box))
		m.Play(assets.SoundsLand)
	}
	p.speed.Y, p.spare.Y, p.jumping = 0, 0, false
}

// body is the part of the player that can be hurt: less than it looks, to be kind.
func (p *player) body() gfx.Box {
	return gfx.Box{X: p.box.X + 1, Y: p.box.Y + 1, W: p.box.W - 2, H: p.box.H - 5}
}

func (p *player) hurt(m *machine.Machine, w *world) {
	p.mood, p.squash = assets.VoleHurt, 0
	p.speed = kit.Vec{Y: -jumpSpeed}
	w.effects.shake.Start(4, 16)
	w.effects.ring(assets.EffectsCinder, middleOf(p.box), 10, 2*kit.One)
	m.Play(assets.SoundsHurt)
}

// tumble drops the hurt player off the screen, through everything.
func (p *player) tumble() {
	p.speed.Y += gravity
	p.box.Y += p.speed.Y.Round()
}

// celebrate hops for joy. With no floor to hop on, joy alone holds the player up.
func (p *player) celebrate(m *machine.Machine, w *world) {
	p.mood, p.speed.X = assets.VoleCheer, 0
	if p.grounded {
		p.launch(jumpSpeed / 2)
	}
	if m.Screen().FlagsIn(w.info.Map, p.box.Moved(0, playerHeight))&assets.FlagLava != 0 {
		p.launch(jumpSpeed * 2 / 3)
	}
	p.update(m, w, controls{})
}

func (p *player) sprite(s *gfx.Canvas, clock int) gfx.Sprite {
	switch {
	case p.mood != 0:
		return s.Frame(p.mood, 0)
	case !p.grounded && p.speed.Y < kit.One:
		return s.Frame(assets.VoleJump, 0)
	case !p.grounded:
		return s.Frame(assets.VoleFall, 0)
	case p.stride > 0:
		return s.FrameAt(assets.VoleRun, p.stride)
	}
	return s.FrameAt(assets.VoleStand, clock)
}

func (p *player) draw(s *gfx.Canvas, clock int) {
	sprite := p.sprite(s, clock)
	at := standingIn(p.box, sprite.Width()+p.squash/3*2, sprite.Height()-p.squash/2)
	s.SpriteWith(sprite, at.X, at.Y+1, gfx.Options{FlipX: p.facingLeft, Width: at.W, Height: at.H})
}
