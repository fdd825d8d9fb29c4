package adventure

import (
	"slices"

	"vole/cart/kit"
	"vole/cart/level"
	"vole/carts/adventure/assets"
	"vole/gfx"
	"vole/machine"
)

// The classes of device. The first three are switches. A gate or a bridge has
// power while all the switches of its room that share its property "wire" are on.
const (
	plate   = "plate"   // on while something stands on it
	gong    = "gong"    // on for good, once all the gongs of its wire sound together
	crystal = "crystal" // on for a while after it is struck
	gate    = "gate"    // with the property "inverted", it shuts with power
	bridge  = "bridge"
	thorns  = "thorns" // a gate that opens when the room has no foes
)

const (
	plateTicks   = 20
	gongTicks    = 50
	crystalTicks = 100
	travelTicks  = 9 // for a gate or a bridge to move all the way
	wireCount    = 3
)

type device struct {
	class, room string
	box         gfx.Box
	wire        int // from 0
	inverted    bool
	hidden      bool // until the Hush needs it

	on      kit.Timer // of a switch
	latched bool
	way     int // how far a gate or a bridge lets the hero through, up to travelTicks
}

func newDevice(object level.Object, room string) device {
	return device{
		class: object.Class, room: room, box: boxOf(object),
		wire: kit.Clamp(object.Properties.Int("wire"), 1, wireCount) - 1, inverted: object.Properties.Bool("inverted"),
	}
}

func (d *device) isSwitch() bool { return d.class == plate || d.class == gong || d.class == crystal }

func (d *device) isOn() bool { return d.latched || d.class != gong && d.on.Running() }

func (d *device) blocks() bool {
	if d.class == gate || d.class == thorns {
		return d.way < travelTicks/2
	}
	return (d.class == gong || d.class == crystal) && !d.hidden
}

// wired reports whether a device is a switch on a wire of the hero's room.
func (w *world) wired(d *device, wire int) bool {
	return d.isSwitch() && d.wire == wire && d.room == w.room.name
}

func (w *world) powered(wire int) bool {
	for i := range w.devices {
		if d := &w.devices[i]; w.wired(d, wire) && !d.isOn() {
			return false
		}
	}
	return true
}

// lets reports whether a gate or a bridge should let the hero through. In a solved room all do.
func (w *world) lets(d *device) bool {
	switch {
	case w.isSolved(d.room):
		return true
	case d.room != w.room.name:
		return d.inverted
	case d.class == thorns:
		return !slices.ContainsFunc(w.foes, func(f foe) bool { return f.room == d.room })
	case d.class == gate && !d.blocks() && d.box.Overlaps(w.hero.body.Box):
		return true // it never shuts on the hero
	}
	return w.powered(d.wire) != d.inverted
}

// settleDevices puts every gate and bridge where it should be, at once.
func (w *world) settleDevices() {
	for i := range w.devices {
		d := &w.devices[i]
		d.on, d.way = 0, 0
	}
	for i := range w.devices {
		if d := &w.devices[i]; !d.isSwitch() && w.lets(d) {
			d.way = travelTicks
		}
	}
}

func (w *world) updateDevices(m *machine.Machine) {
	for i := range w.devices {
		switch d := &w.devices[i]; {
		case d.room != w.room.name:
		case d.class == plate && w.weighsOn(d.box):
			if !d.on.Running() {
				m.Play(assets.SoundsPress)
			}
			d.on = plateTicks
		case d.isSwitch():
			d.on.Update()
		case w.lets(d):
			d.move(m, w, travelTicks)
		default:
			d.move(m, w, 0)
		}
	}
}

func (d *device) move(m *machine.Machine, w *world, goal int) {
	if d.way == travelTicks-goal {
		m.Play(assets.SoundsGate)
		for cell := range cellsIn(d.box) {
			w.effects.dust(w.grid.Middle(cell))
		}
	}
	d.way = kit.Approach(d.way, goal, 1)
}

func (w *world) weighsOn(box gfx.Box) bool {
	return box.Overlaps(w.hero.body.Box) || w.echo.present && box.Overlaps(w.echo.pose().feet()) ||
		slices.ContainsFunc(w.boars, func(b boar) bool { return box.Contains(b.place.Pixel()) })
}

func (w *world) bridged(box gfx.Box) bool {
	return slices.ContainsFunc(w.devices, func(d device) bool { return d.class == bridge && d.way > 0 && d.box.Overlaps(box) })
}

func (w *world) strikeDevices(m *machine.Machine, area gfx.Box) {
	const oneSwing = strikeLast - strikeFirst + 1
	for i := range w.devices {
		switch d := &w.devices[i]; {
		case d.hidden || !d.box.Overlaps(area):
		case d.class == gong && d.on < gongTicks-oneSwing:
			d.on = gongTicks
			w.effects.ripple(middleOf(d.box), 30)
			m.Play(assets.SoundsGong)
			w.latchGongs(m, d.wire)
		case d.class == crystal && d.on < crystalTicks-oneSwing:
			d.on = crystalTicks
			w.effects.spark(middleOf(d.box).Add(kit.At(0, -8)))
			m.Play(assets.SoundsCrystal)
		}
	}
}

// latchGongs switches a wire's gongs on for good, if they are all sounding.
func (w *world) latchGongs(m *machine.Machine, wire int) {
	if slices.ContainsFunc(w.devices, func(d device) bool { return w.wired(&d, wire) && (d.latched || !d.on.Running()) }) {
		return
	}
	for i := range w.devices {
		if d := &w.devices[i]; w.wired(d, wire) {
			d.latched = true
			w.effects.burst(m, middleOf(d.box), gfx.Yellow, 14)
		}
	}
	w.camera.Shake.Start(2, 20)
	m.Play(assets.SoundsSolved)
}

// flat reports whether a device lies on the ground, under everything that stands.
func (d *device) flat() bool {
	return d.class == plate || d.class == bridge || !d.isSwitch() && d.way == travelTicks
}

func (d *device) draw(s *gfx.Canvas, w *world, _ *looks) {
	lit, stage := 0, d.way*3/travelTicks
	if d.isOn() {
		lit = 1
	}
	for cell := range cellsIn(d.box) {
		x, y := cell.Column*tileSize, cell.Row*tileSize
		switch d.class {
		case plate:
			s.Sprite(s.Frame(assets.ThingsPlate, 2*d.wire+lit), x, y)
		case bridge:
			s.Sprite(s.Frame(assets.ThingsBridge, 4*d.wire+3-stage), x, y)
		case gate:
			s.Sprite(s.Frame(assets.ThingsGate, 4*d.wire+stage), x, y-12)
		case thorns:
			s.Sprite(s.Frame(assets.ThingsGate, 4*wireCount+stage), x, y-12)
		case crystal:
			if d.on < 30 && w.clock%6 < 3 { // it flickers as it fades
				lit = 0
			}
			s.Sprite(s.Frame(assets.ThingsCrystal, 2*d.wire+lit), x-4, y-12)
		case gong:
			look := s.Frame(assets.ThingsGong, 3*lit)
			if d.on.Running() {
				look = s.FrameAt(assets.ThingsGongRing, w.clock)
			}
			s.Sprite(look, x-4, y-12)
		}
	}
}
