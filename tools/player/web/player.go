package web

import (
	"vole/audio"
	"vole/cart"
	"vole/gfx"
	"vole/gfx/display/scene"
	"vole/machine"
	"vole/tools/player/input"
	"vole/tools/player/pace"
)

// player is a cart with all that plays it, short of the browser's own objects.
type player struct {
	machine *machine.Machine
	game    cart.Game
	sound   audio.Block
	stores  uint32 // the hardware's count, when the save was last taken
	ticking bool

	pacer    pace.Pacer
	devices  input.Devices
	speaker  *speaker
	scene    scene.Scene
	viewport scene.Rect
	clicks   machine.PointerButton
}

func newPlayer(start cart.New, setup machine.Setup) *player {
	p := &player{
		machine: setup.Boot(),
		devices: input.Devices{Bindings: input.DefaultBindings()},
		speaker: newSpeaker(),
		scene:   scene.Scene{Width: gfx.Width, Height: gfx.Height},
	}
	if p.game = start(p.machine); p.game == nil {
		panic("New returned no game")
	}
	return p
}

// frame runs the ticks that are due, and tells how many.
func (p *player) frame(now float64) int {
	if p.ticking {
		return 0 // the cart sleeps in the middle of a tick, and the browser has gone on
	}
	p.ticking = true
	ticks, hardware := p.pacer.Ticks(now), p.machine.Hardware()
	for range ticks {
		hardware.Latch(p.devices.Next())
		p.machine.Step(p.game)
		hardware.EndTick(&p.sound)
		p.speaker.queue.Push(&p.sound, now)
	}
	p.ticking = false
	return ticks
}

// newSave returns save RAM if the cart has stored since the last call.
func (p *player) newSave() (data []byte, stored bool) {
	hardware := p.machine.Hardware()
	stored, p.stores = hardware.Stores != p.stores, hardware.Stores
	return hardware.Saved(), stored
}

// resize places the screen in an area of device pixels.
func (p *player) resize(width, height int, fitted bool) scene.Rect {
	p.scene.Fitted = fitted
	p.viewport = p.scene.Viewport(width, height)
	return p.viewport
}

// key takes in a KeyboardEvent, and reports whether the key is the game's.
func (p *player) key(code string, down, repeat bool) bool {
	event := input.Event{Kind: input.KeyUp, Key: keyAt(code), Repeat: repeat}
	if event.Key == 0 || reserved(event.Key) {
		return false
	}
	if down {
		event.Kind = input.KeyDown
	}
	p.devices.Handle(event)
	return true
}

// point takes in a PointerEvent, whose buttons are numbered as the console's are.
func (p *player) point(x, y float64, held machine.PointerButton) {
	event := input.Event{Kind: input.PointerMove}
	event.X, event.Y = p.scene.Locate(p.viewport, x, y)
	if pressed := held &^ p.clicks; pressed != 0 {
		event.Kind, event.Button = input.PointerDown, pressed
	}
	p.devices.Handle(event)
	event.Kind, event.Button = input.PointerUp, p.clicks&^held
	p.devices.Handle(event)
	p.clicks = held
}
