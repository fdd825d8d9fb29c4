package monkey

import (
	"vole/gfx"
	"vole/machine"
	"vole/machine/replay"
)

// A move is an input that is held for some ticks.
type move struct {
	input machine.Input
	ticks int
}

// Log returns ticks of random play, which follow from the seed and start with it.
func Log(seed uint64, ticks int) *replay.Log {
	log := logOf(seed, script(seed, ticks))
	log.Resize(ticks)
	return log
}

func logOf(seed uint64, moves []move) *replay.Log {
	log := &replay.Log{Setup: machine.Setup{Seed: seed}, Seeded: true}
	for _, m := range moves {
		in := m.input
		for range m.ticks {
			log.Append(in)
			in = in.Lasting()
		}
	}
	return log
}

// script mixes the ways that people play: taps of one button, which work menus
// and codes; directions held with buttons; pointing; typing; waiting; and
// now and then choosing from the menu, or changing devices.
func script(seed uint64, ticks int) (moves []move) {
	random := machine.Random{State: ^seed}
	button := func(first, count int) machine.Button { return 1 << (first + random.Int(count)) }
	var pointer machine.PointerState
	var devices machine.Devices
	for ticks > 0 {
		m := move{machine.Input{Pointer: pointer, Devices: devices}, random.Range(1, 4)}
		pad := &m.input.Pads[0]
		if random.OneIn(5) {
			pad = &m.input.Pads[random.Int(machine.Players)]
		}
		switch kind := random.Int(20); {
		case kind < 8:
			pad.Buttons = button(0, 12)
		case kind < 12:
			pad.Buttons, m.ticks = button(0, 4)|button(0, 6)|button(2, 4), random.Range(1, 40)
		case kind < 13:
			tilt := func() machine.Stick {
				return machine.Stick{X: int8(random.Range(-127, 127)), Y: int8(random.Range(-127, 127))}
			}
			pad.Left, pad.Right, m.ticks = tilt(), tilt(), random.Range(1, 20)
		case kind < 15:
			// A little of it is off the screen, as a real pointer can be.
			pointer.X, pointer.Y = int16(random.Range(-8, gfx.Width+8)), int16(random.Range(-8, gfx.Height+8))
			m.input.Pointer = pointer
			m.input.Pointer.Buttons = machine.Click << max(random.Int(6)-3, 0)
			m.input.Pointer.Wheel = int8(random.Range(-3, 3) / 3)
		case kind < 16:
			key := machine.Key(random.Range(int(machine.KeyA), int(machine.KeyUp)))
			m.input.Keys.Set(key, key.String() != "")
			if len(key.String()) == 1 {
				m.input.Type(key.String())
			}
		case kind < 17:
			m.ticks = random.Range(1, 30)
		case random.OneIn(40):
			m.input.MenuItem = uint8(random.Range(1, machine.MaxMenuItems))
		case random.OneIn(10):
			devices.Pads[random.Int(2)].Device = machine.Device(random.Int(int(machine.NoDevice) + 1))
			devices.Finger = uint8(random.Int(2))
		}
		m.ticks = min(m.ticks, ticks)
		moves, ticks = append(moves, m), ticks-m.ticks
	}
	return moves
}
