// Package probe prints what reaches it, so that a test can read it in the browser's console.
package probe

import (
	"time"

	"vole/audio"
	"vole/cart"
	"vole/gfx"
	"vole/machine"
)

type probe struct{ coins int }

func New(m *machine.Machine) cart.Game {
	p := new(probe)
	m.Load(p)
	println("start", p.coins)
	return p
}

func (p *probe) Update(m *machine.Machine) {
	if m.Pad(0).Pressed(machine.A) {
		p.coins++
		m.Save(p)
		m.Play(audio.Explosion)
		println("coins", p.coins)
	}
	for player := range machine.Players {
		if pad := m.Pad(player); pad.Pressed(machine.Up | machine.Down | machine.Left | machine.Right) {
			dx, dy := pad.Direction()
			println("player", player, "goes", dx, dy)
		}
	}
	if m.Pad(0).Released(machine.Right) {
		println("right released")
	}
	if pointer := m.Pointer(); pointer.Pressed(machine.Click) {
		println("click", pointer.X, pointer.Y)
	} else if pointer.Wheel != 0 {
		println("wheel", pointer.Wheel)
	}
	if m.Text() != "" {
		println("text", m.Text())
	}
	switch {
	case m.Key(machine.KeyP).Pressed():
		panic("no such <b>room</b>")
	case m.Key(machine.KeyO).Pressed():
		p.coins = forever(0)
	case m.Key(machine.KeyI).Pressed():
		time.Sleep(50 * time.Millisecond)
		println("awake")
	}
}

func forever(depth int) int { return forever(depth+1) + 1 }

func (p *probe) Draw(s *gfx.Canvas) {
	s.Clear(gfx.Navy)
	s.FillCircle(160, 120, 20+p.coins, gfx.Yellow)
}
