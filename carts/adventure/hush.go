package adventure

import (
	"vole/cart/kit"
	"vole/carts/adventure/assets"
	"vole/gfx"
	"vole/machine"
)

// The Hush can only be struck while she is down, and each of her three tactics
// takes one region's trick to bring her there.
const (
	hunting = iota // she dives at an echo, and hits the roof
	raining        // echoes are mirrored; both gongs at once deafen her
	hiding         // it is dark, and echoes loop; both crystals at once dazzle her
	tacticCount

	woundsPerFall, woundsPerTactic = 3, 6
	allWounds                      = tacticCount * woundsPerTactic

	hoverTicks, aimTicks, diveTicks, riseTicks, downTicks = 210, 60, 14, 40, 240

	hoverHeight  = 30
	featherSpeed = kit.One * 5 / 4
)

type hushState int

const (
	absent hushState = iota
	waiting
	hovering
	aiming
	diving
	rising
	down
)

// The hush is the great owl.
type hush struct {
	state       hushState
	age         int
	room        string
	place, home kit.Vec // on the ground below her
	height      int
	target      kit.Vec
	atEcho      bool
	wounds      int
	flash       kit.Timer
}

func newHush(home kit.Vec, room string, wounds int) hush {
	return hush{state: waiting, room: room, place: home, home: home, height: hoverHeight, wounds: kit.Clamp(wounds, 0, allWounds-woundsPerTactic)}
}

func (h *hush) tactic() int { return h.wounds / woundsPerTactic }

func (h *hush) become(state hushState) { h.state, h.age = state, 0 }

// prepare readies the roof for her tactic.
func (h *hush) prepare(m *machine.Machine, w *world) {
	w.echo.forget(w.hero.pose())
	w.echo.manner, w.dark = [...]manner{"", mirrored, looping, ""}[h.tactic()], h.tactic() == hiding
	w.shots = w.shots[:0]
	for i := range w.devices {
		d := &w.devices[i]
		hidden := d.wire != h.tactic()-1
		if hidden != d.hidden && w.roomClock > 0 {
			w.effects.puff(middleOf(d.box))
			m.Play(assets.SoundsGate)
		}
		d.hidden, d.on, d.latched = hidden, 0, false
	}
}

func (h *hush) update(m *machine.Machine, w *world) {
	if h.state == absent || h.room != w.room.name {
		return
	}
	h.age++
	h.flash.Update()
	if h.state != waiting { // there is no running away
		w.hero.body.Put(inside(w.hero.place(), w.room.box, tileSize+heroHeight/2))
	}
	if h.tactic() > hunting && h.state > waiting && h.state < down && w.powered(h.tactic()-1) {
		h.fall(m, w)
	}
	switch h.state {
	case waiting:
		if near(h.place, w.hero.place(), 96) {
			w.cue = cue{kind: threaten}
		}
	case hovering:
		h.hover(m, w)
	case aiming:
		h.aim(m, w)
	case diving:
		h.dive(m, w)
	case rising:
		h.height = kit.Approach(h.height, hoverHeight, 1)
		if h.age == riseTicks {
			h.become(hovering)
		}
	case down:
		h.height = kit.Approach(h.height, 0, 4)
		if h.age == downTicks {
			h.getUp(m, w)
		}
	}
}

func (h *hush) hover(m *machine.Machine, w *world) {
	h.place = h.place.Approach(h.home.Add(kit.At(kit.Wave(w.roomClock, 420, 72), kit.Wave(w.roomClock, 210, 10))), kit.One*3/2)
	if h.age == hoverTicks/2 {
		count := 8 + 2*h.tactic()
		for i := range count {
			degrees := 360*i/count + w.roomClock%360
			w.shots = append(w.shots, shot{place: h.place, speed: kit.Polar(degrees, featherSpeed), degrees: degrees, feather: true})
		}
		m.Play(assets.SoundsSwoop)
	}
	if h.age == hoverTicks {
		h.become(aiming)
		m.Play(assets.SoundsHoot)
	}
}

func (h *hush) aim(m *machine.Machine, w *world) {
	const dodgeTicks = 18 // before the dive, in which she no longer follows the hero
	h.height = kit.Ease(hoverHeight, hoverHeight+16, h.age, aimTicks)
	if h.tactic() == hunting && w.echo.present {
		h.target, h.atEcho = w.loudest(), true
	} else if h.age < aimTicks-dodgeTicks {
		h.target, h.atEcho = w.hero.place(), false
	}
	if h.age == aimTicks {
		h.become(diving)
		m.Play(assets.SoundsSwoop)
	}
}

func (h *hush) dive(m *machine.Machine, w *world) {
	left := diveTicks - h.age
	h.place = h.place.Add(h.target.Sub(h.place).Scale(kit.One / kit.Fixed(left+1)))
	h.height = h.height * left / (left + 1)
	if left > 0 {
		return
	}
	if near(h.place, w.hero.place(), 18) {
		w.hero.hurt(m, w, h.place.Add(kit.At(0, -1)))
	}
	w.effects.ripple(h.place, 30)
	if h.atEcho {
		w.echo.vanish(m, w)
		h.fall(m, w)
		return
	}
	w.camera.Shake.Start(2, 10)
	h.become(rising)
}

func (h *hush) fall(m *machine.Machine, w *world) {
	h.become(down)
	w.shots = w.shots[:0]
	w.freeze = 8
	w.camera.Shake.Start(5, 30)
	w.effects.burst(m, h.place, gfx.Silver, 24)
	w.loot = append(w.loot, loot{place: inside(h.place.Add(kit.At(0, 30)), w.room.box, 56), heart: true})
	m.Play(assets.SoundsCrash)
}

func (h *hush) getUp(m *machine.Machine, w *world) {
	h.become(rising)
	h.prepare(m, w)
}

func (h *hush) struck(m *machine.Machine, w *world, area gfx.Box) {
	if h.state != down || h.flash.Running() || !area.Overlaps(kit.Around(h.place, 36, 24)) {
		return
	}
	h.wounds++
	h.flash, w.freeze = 10, 5
	w.camera.Shake.Start(2, 8)
	w.effects.spark(middleOf(area).Add(kit.At(0, -8)))
	w.effects.burst(m, h.place, gfx.White, 8)
	m.Play(assets.SoundsHit)
	switch {
	case h.wounds == allWounds:
		w.cue = cue{kind: spare}
	case h.wounds%woundsPerTactic == 0:
		w.progress.Wounds, w.unsaved = h.wounds, true
		w.cue = cue{kind: threaten}
	case h.wounds%woundsPerFall == 0:
		h.getUp(m, w)
	}
}

func (h *hush) draw(s *gfx.Canvas, w *world, _ *looks) {
	x, y := h.place.Pixel()
	look := s.FrameAt(assets.FoesHushFly, w.clock)
	switch {
	case h.state == down:
		look = s.FrameAt(assets.FoesHushDown, w.clock)
	case h.state == diving || h.state == aiming && h.age > aimTicks/2:
		look = s.Frame(assets.FoesHushDive, 0)
	default:
		y += kit.Wave(w.clock, 28, 2)
	}
	s.SpriteWith(look, x-48, y-60-h.height, gfx.Options{Silhouette: h.flash > 6 && w.cue.kind == noCue, Color: gfx.White})
}

// drawTarget rings the place that she is about to dive at.
func (h *hush) drawTarget(s *gfx.Canvas) {
	if h.state == aiming || h.state == diving {
		x, y := h.target.Pixel()
		s.SetLineWidth(2)
		s.Ellipse(x, y, 18+h.age/4%2, 12+h.age/4%2, gfx.Red)
		s.SetLineWidth(1)
	}
}

func (h *hush) drawHealth(s *gfx.Canvas, theme kit.Theme) {
	const pitch, y = 7, gfx.Height - 12
	if h.state <= waiting {
		return
	}
	left := middle - allWounds*pitch/2
	theme.Frame(s, left-4, y-4, allWounds*pitch+7, 12)
	for i := range allWounds - h.wounds {
		s.FillRect(left+i*pitch, y, pitch-1, 4, [...]gfx.Color{gfx.Violet, gfx.Mint, gfx.Amber}[i/woundsPerTactic])
	}
}
