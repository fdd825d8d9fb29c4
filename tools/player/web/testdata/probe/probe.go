// Package probe prints what reaches it, so that a test can read it in the browser's console.
// Some keys make it fail, or try to reach outside its memory.
package probe

import (
	"math"
	"math/rand/v2"
	"os"
	"time"
	"unsafe"

	"vole/audio"
	"vole/cart"
	"vole/gfx"
	"vole/machine"
)

type probe struct {
	coins int
	mix   uint64 // of all that the standard library leaves to chance
}

func New(m *machine.Machine) cart.Game {
	p := new(probe)
	m.Load(&p.coins)
	go func() {
		for range time.Tick(70 * time.Millisecond) {
			p.mix = p.mix*31 + 1
		}
	}()
	println("start", p.coins)
	return p
}

func (p *probe) Update(m *machine.Machine) {
	if m.Pad(0).Pressed(machine.A) {
		p.coins++
		m.Save(p.coins)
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
	p.useLibrary(m)
	switch {
	case m.Key(machine.KeyU).Pressed():
		for p.coins >= 0 {
			p.mix++
		}
	case m.Key(machine.Key3).Pressed():
		println("read", *(*uint64)(unsafe.Add(nil, 200<<20)))
	case m.Key(machine.Key4).Pressed():
		for address := -64 << 20; address > -1<<30; address -= 4096 { // the player's memory lies before the cart's
			*(*uint64)(unsafe.Add(unsafe.Pointer(p), address)) = 0
		}
	case m.Key(machine.Key5).Pressed():
		clear(unsafe.Slice((*byte)(unsafe.Add(nil, 250<<20)), 1<<30))
	case m.Key(machine.Key6).Pressed():
		os.Stdout.Write(unsafe.Slice((*byte)(unsafe.Add(nil, 256<<20)), 1<<20))
	case m.Key(machine.KeyP).Pressed():
		panic("no such <b>room</b>")
	case m.Key(machine.KeyO).Pressed():
		p.coins = forever(0)
	case m.Key(machine.KeyI).Pressed():
		time.Sleep(50 * time.Millisecond)
		println("awake")
	}
}

func (p *probe) useLibrary(m *machine.Machine) {
	for key := range map[uint64]bool{1: true, 2: true, 3: true, 4: true, 5: true} {
		p.mix = p.mix*31 + key
	}
	p.mix += rand.Uint64() + uint64(time.Now().UnixNano()) + math.Float64bits(math.Pow(rand.Float64(), 1.7))
	garbage = make([]byte, 50<<10)
	if m.Frame()%100 == 50 {
		p.mix += uint64(descend(100_000)) // far deeper than a browser's stack
	}
}

var garbage []byte

func descend(depth int) int {
	if depth == 0 {
		return 0
	}
	return descend(depth-1)*3 + 1
}

func forever(depth int) int { return forever(depth+1) + 1 }

func (p *probe) Draw(s *gfx.Canvas) {
	s.Clear(gfx.Navy)
	s.FillCircle(160, 120, 20+p.coins, gfx.Yellow)
	for i := range 8 {
		s.FillRect(40*i, 100, 40, 10, gfx.Color(p.mix>>(8*i)))
	}
}
