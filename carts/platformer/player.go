package platformer

import (
	"vole/cart/kit"
	"vole/cart/kit/motion"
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
	cornerSlip      = 3 // a jump that clips a corner by so many pixels slips past it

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
	motion.Body

	jumping bool      // rising from a jump that letting go of A cuts short
	footing kit.Timer // while a jump is allowed
	wish    kit.Timer // while a jump is wanted

	facingLeft bool
	stride     int // ticks spent running
	squash     int // ticks left of being squat, or below 0 of being stretched
	mood       gfx.Animation
}

func newPlayer(area gfx.Box) player {
	return player{Body: motion.Body{Box: standingIn(area, playerWidth, playerHeight), Grounded: true}}
}

func (p *player) update(m *machine.Machine, w *world, c controls) {
	p.squash = kit.Approach(p.squash, 0, 1)
	p.run(w, c.run)
	p.jump(m, w, c)
	p.Speed.Y = min(p.Speed.Y+gravity, maxFallSpeed)
	p.move(m, w, c.drop)
}

func (p *player) run(w *world, direction int) {
	grip := airGrip
	if p.Grounded {
		grip = groundGrip
	}
	p.Speed.X = kit.Approach(p.Speed.X, kit.Fixed(direction)*runSpeed, grip)
	if direction == 0 {
		p.stride = 0
		return
	}
	p.facingLeft = direction < 0
	p.stride++
	if p.Grounded && p.stride%dustTicks == 1 {
		w.effects.add(assets.EffectsPuff, footOf(p.Box).Add(kit.At(-4*direction, -2)), kit.Vec{})
	}
}

func (p *player) jump(m *machine.Machine, w *world, c controls) {
	p.footing.Update()
	p.wish.Update()
	if p.Grounded {
		p.footing = ledgeGraceTicks + 1
	}
	if c.jump {
		p.wish = earlyGraceTicks
	}
	if p.wish.Running() && p.footing.Running() {
		p.launch(jumpSpeed)
		p.jumping = true
		w.effects.dust(footOf(p.Box))
		m.Play(assets.SoundsJump)
	}
	if p.jumping && !c.rise {
		p.Speed.Y = max(p.Speed.Y, -letGoSpeed)
	}
}

// launch throws the player upward.
func (p *player) launch(speed kit.Fixed) {
	p.Speed.Y, p.Spare.Y = -speed, 0
	p.Grounded, p.jumping = false, false
	p.footing, p.wish = 0, 0
	p.squash = -squashTicks
}

func (p *player) move(m *machine.Machine, w *world, drop bool) {
	w.space.OneWay = assets.FlagPlank
	if drop { // through planks, but not off a ledge
		w.space.OneWay = 0
	}
	fall := p.Speed.Y
	hit := w.space.Run(m.Screen(), &p.Body)
	p.Box.X = kit.Clamp(p.Box.X, 0, w.info.Width-p.Box.W)
	if !p.Grounded {
		return
	}
	p.jumping = false
	if hit.Block >= 0 {
		w.ledges[hit.Block].bear(m, w)
	}
	if fall >= hardLandingSpeed {
		p.squash = squashTicks
		w.effects.dust(footOf(p.Box))
		m.Play(assets.SoundsLand)
	}
}

// body is the part of the player that can be hurt: less than it looks, to be kind.
func (p *player) body() gfx.Box {
	return gfx.Box{X: p.Box.X + 1, Y: p.Box.Y + 1, W: p.Box.W - 2, H: p.Box.H - 5}
}

func (p *player) hurt(m *machine.Machine, w *world) {
	p.mood, p.squash = assets.VoleHurt, 0
	p.Speed = kit.Vec{Y: -jumpSpeed}
	w.effects.shake.Start(4, 16)
	w.effects.ring(assets.EffectsCinder, middleOf(p.Box), 10, 2*kit.One)
	m.Play(assets.SoundsHurt)
}

// tumble drops the hurt player off the screen, through everything.
func (p *player) tumble() {
	p.Speed.Y += gravity
	p.Box.Y += p.Speed.Y.Round()
}

// celebrate hops for joy. With no floor to hop on, joy alone holds the player up.
func (p *player) celebrate(m *machine.Machine, w *world) {
	p.mood, p.Speed.X = assets.VoleCheer, 0
	if p.Grounded {
		p.launch(jumpSpeed / 2)
	}
	if m.Screen().FlagsIn(w.info.Map, p.Box.Moved(0, playerHeight))&assets.FlagLava != 0 {
		p.launch(jumpSpeed * 2 / 3)
	}
	p.update(m, w, controls{})
}

func (p *player) sprite(s *gfx.Canvas, clock int) gfx.Sprite {
	switch {
	case p.mood != 0:
		return s.Frame(p.mood, 0)
	case !p.Grounded && p.Speed.Y < kit.One:
		return s.Frame(assets.VoleJump, 0)
	case !p.Grounded:
		return s.Frame(assets.VoleFall, 0)
	case p.stride > 0:
		return s.FrameAt(assets.VoleRun, p.stride)
	}
	return s.FrameAt(assets.VoleStand, clock)
}

func (p *player) draw(s *gfx.Canvas, clock int) {
	sprite := p.sprite(s, clock)
	at := standingIn(p.Box, sprite.Width()+p.squash/3*2, sprite.Height()-p.squash/2)
	s.SpriteWith(sprite, at.X, at.Y+1, gfx.Options{FlipX: p.facingLeft, Width: at.W, Height: at.H})
}
