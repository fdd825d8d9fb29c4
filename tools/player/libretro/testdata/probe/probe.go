// Package probe prints its input, and draws a picture that depends on all of it so far.
// On the first pad, A counts and saves, X quits, L takes 4 MiB of memory and R crashes.
package probe

import (
	"bytes"
	"fmt"

	"vole/audio"
	"vole/cart"
	"vole/gfx"
	"vole/machine"
)

type game struct {
	count, ticks int
	input        string
	history      int
	hoard        [][]byte
}

// New starts from the save.
func New(m *machine.Machine) cart.Game {
	g := &game{history: m.Random().Int(1 << 20)}
	m.Load(&g.count)
	fmt.Println("starts with", g.count)
	return g
}

func describe(m *machine.Machine) (input string) {
	for player := range machine.Players {
		pad := m.Pad(player)
		for bit, name := range []string{"up", "down", "left", "right", "a", "b", "x", "y", "l", "r", "start", "select"} {
			if pad.Held(1 << bit) {
				input += fmt.Sprintf(" %d:%s", player+1, name)
			}
		}
		if x, y := pad.LeftStick(); x != 0 || y != 0 {
			input += fmt.Sprintf(" %d:stick=%d,%d", player+1, x, y)
		}
		if x, y := pad.RightStick(); x != 0 || y != 0 {
			input += fmt.Sprintf(" %d:rstick=%d,%d", player+1, x, y)
		}
	}
	p := m.Pointer()
	input += fmt.Sprintf(" at=%d,%d", p.X, p.Y)
	for bit, name := range []string{" click", " rightclick", " middleclick"} {
		if p.Held(1 << bit) {
			input += name
		}
	}
	if p.Wheel != 0 {
		input += fmt.Sprint(" wheel=", p.Wheel)
	}
	if p.Finger {
		input += " finger"
	}
	return input
}

func (g *game) Update(m *machine.Machine) {
	if input := describe(m); input != g.input {
		g.input = input
		fmt.Printf("input%s.\n", input)
	}
	for _, letter := range g.input {
		g.history = (g.history*31 + int(letter)) % 1000003
	}
	g.ticks++
	fmt.Printf("tick %d.\n", g.ticks)
	m.Screen().SetPalette(gfx.Color(g.ticks), uint8(m.Random().Int(256)), uint8(g.history), uint8(g.count))
	switch pad := m.Pad(0); {
	case m.MenuItem("Count"), pad.Pressed(machine.A):
		g.count++
		m.Save(g.count)
		m.Play(audio.Blip)
		fmt.Println("counts", g.count)
	case pad.Pressed(machine.X):
		m.Quit()
	case pad.Pressed(machine.L):
		g.hoard = append(g.hoard, bytes.Repeat([]byte{1}, 4<<20))
	case pad.Pressed(machine.R):
		panic("R was pressed")
	}
}

func (g *game) Draw(s *gfx.Canvas) {
	for y := range gfx.Height {
		s.FillRect(0, y, gfx.Width, 1, gfx.Color(y+g.history))
	}
	s.Text(fmt.Sprint(g.ticks, g.input), 8, 8, gfx.White)
}
