package machine

import (
	"errors"
	"strconv"
	"unsafe"

	"vole/audio"
	"vole/gfx"
	"vole/machine/internal/value"
	"vole/machine/rom"
)

// This file has what the console and its tools call, and games don't. These are
// ordinary methods. Their receivers are spelt through unexported aliases, which
// keeps them out of go doc, where a game's maker would have to read past them.
type (
	hostMachine   = Machine
	hostHardware  = Hardware
	hostSetup     = Setup
	hostInput     = Input
	hostKey       = Key
	hostKeyLabel  = KeyLabel
	hostPadDevice = PadDevice
)

// Boot returns a machine that has just been switched on, and draws at once.
func (s hostSetup) Boot() *Machine {
	h := new(Hardware)
	h.Prepare(s)
	h.powerOn()
	return &Machine{hardware: h, cartridge: rom.None(), screen: h.Graphics.Canvas()}
}

// BootQueued switches on prepared hardware whose drawing is queued, as in a
// .cart. The machine calls run to have the host empty the queue.
func (h *hostHardware) BootQueued(run func()) *Machine {
	h.powerOn()
	return &Machine{hardware: h, cartridge: rom.None(), screen: h.Graphics.QueuedCanvas(run)}
}

func (h *Hardware) powerOn() {
	h.Graphics.PowerOn()
	h.Audio.PowerOn()
}

// Hardware returns the machine's state. Queued drawing isn't in it yet.
func (m *hostMachine) Hardware() *Hardware { return m.hardware }

// game is a cart.Game, which this package can't import.
type game interface {
	Update(*Machine)
	Draw(*gfx.Canvas)
}

// Step is the game's part of a tick, between Latch and EndTick. A game that has
// quit has no part any more.
func (m *hostMachine) Step(g game) {
	if m.hardware.HasQuit() {
		return
	}
	m.renewRequests()
	m.hardware.Graphics.BeginTick(m.Frame())
	g.Update(m)
	g.Draw(m.screen)
}

// Bytes returns the hardware as its memory map.
func (h *hostHardware) Bytes() []byte { return (*[MemorySize]byte)(unsafe.Pointer(h))[:] }

// Prepare writes what a run starts from into zeroed hardware. It cuts off what
// Setup.Check would refuse.
func (h *hostHardware) Prepare(setup Setup) {
	h.Seed, h.Random = setup.Seed, Random{setup.Seed}
	h.SaveLength = uint32(copy(h.SaveRAM[:], setup.Save))
	rest := h.Values[:]
	for _, value := range setup.Values {
		rest = rest[copy(rest, value+"\x00"):]
	}
}

// Latch starts a tick with the given input.
func (h *hostHardware) Latch(in Input) { h.Previous, h.Input = h.Input, in }

// EndTick renders the tick's sound and counts the tick.
func (h *hostHardware) EndTick(sound *audio.Block) {
	h.Audio.Render(sound)
	h.Frame++
}

// Saved returns the part of save RAM that is in use.
func (h *hostHardware) Saved() []byte { return h.SaveRAM[:min(h.SaveLength, SaveSize)] }

// HasQuit reports whether the cart has called Quit.
func (h *hostHardware) HasQuit() bool { return h.Requests.signed() && h.Requests.Quit != 0 }

// TakesText reports whether the cart called TakeText in its last tick.
func (h *hostHardware) TakesText() bool { return h.Requests.signed() && h.Requests.Typing != 0 }

// MenuItems returns the texts that the cart offered in its last tick. They are
// untrusted, and can hold any bytes. Input.MenuItem counts them from 1.
func (h *hostHardware) MenuItems() (texts []string) {
	for i := range h.Requests.MenuItems {
		text := zeroTerminated(h.Requests.MenuItems[i][:])
		if len(text) == 0 || !h.Requests.signed() {
			break
		}
		texts = append(texts, string(text))
	}
	return texts
}

// Lasting returns the input without what happens in one tick only.
func (in hostInput) Lasting() Input {
	in.Pointer.Wheel, in.Text, in.MenuItem = 0, [len(in.Text)]byte{}, 0
	return in
}

// Format1 returns the input as a format 1 .cart reads it, with zeros in the bytes that were reserved then.
func (in hostInput) Format1() Input {
	return Input{Pads: in.Pads, Pointer: in.Pointer, Keys: in.Keys, Text: in.Text}
}

// Label returns what a US keyboard has printed on the key.
func (k hostKey) Label() KeyLabel {
	const characters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ1234567890     -=[]\\ ;'`,./" // from KeyA on
	if k >= KeyA && k <= KeySlash && characters[k-KeyA] != ' ' {
		return KeyLabel(characters[k-KeyA])
	}
	return NoKey + KeyLabel(k)
}

// String returns the label as a prompt shows it, such as "Z" or "Right Shift".
func (l hostKeyLabel) String() string { return string(l.appendTo(nil)) }

// SetLabel names the key for a bit of Button on a player's pad. It writes
// UsualKey where it can, which keeps input logs short.
func (d *hostPadDevice) SetLabel(player, bit int, label KeyLabel) {
	if label == usualKeys[player][bit].Label() {
		label = UsualKey
	}
	d.Labels[bit] = label
}

// Moved returns the device of one player's pad as it would be on another's, with the same keys.
func (d hostPadDevice) Moved(from, to int) PadDevice {
	if d.Device != Keyboard {
		return PadDevice{Device: d.Device}
	}
	for bit, label := range d.Labels {
		if label == UsualKey {
			label = usualKeys[from][bit].Label()
		}
		d.SetLabel(to, bit, label)
	}
	return PadDevice{Device: Keyboard, Labels: d.Labels}
}

// Check reports what the hardware can't hold.
func (s hostSetup) Check() error {
	if len(s.Save) > SaveSize {
		return errors.New("the saved data is larger than the 64 KiB of save RAM")
	}
	size := 0
	for _, value := range s.Values {
		name, _, found := cutValue([]byte(value))
		if !found || len(name) == 0 || len(zeroTerminated([]byte(value))) != len(value) {
			return errors.New("the start value " + strconv.Quote(value) + " isn't of the form name=value")
		}
		size += len(value) + 1
	}
	if size > ValuesSize {
		return errors.New("the start values take " + strconv.Itoa(size) + " bytes; there is room for " + strconv.Itoa(ValuesSize))
	}
	return nil
}

// Watched returns the name and the value of a watch, which are untrusted. The name of an unused one is "".
func (h *hostHardware) Watched(i int) (name, text string) {
	w := &h.Watches[i]
	text = string(zeroTerminated(w.Value[:]))
	if len(text) == len(w.Value) {
		text += string(zeroTerminated(h.watchRests[i][:]))
	}
	return string(zeroTerminated(w.Name[:])), text
}

// Handles returns what names the machine's assets, as saves do.
func (m *hostMachine) Handles() value.Handles { return handles{Machine: m} }
