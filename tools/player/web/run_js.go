package web

import (
	"strconv"
	"syscall/js"
	"unsafe"

	"vole/cart"
	"vole/machine"
	"vole/tools/player/input"
)

// Run plays a cart in the page that loaded the program. It never returns.
func Run(start cart.New) {
	host := js.Global().Get("voleHost")
	setup := machine.Setup{Save: make([]byte, host.Get("saved").Length())}
	js.CopyBytesToGo(setup.Save, host.Get("saved"))
	setup.Seed, _ = strconv.ParseUint(host.Get("seed").String(), 10, 64) // what is no number counts as 0
	p := newPlayer(start, setup)

	// The script reads these in place. Go's heap doesn't move.
	graphics := &p.machine.Hardware().Graphics
	program := js.Global().Get("Object").New()
	program.Set("screen", uintptr(unsafe.Pointer(&graphics.Screen)))
	program.Set("palette", uintptr(unsafe.Pointer(&graphics.Palette)))
	program.Set("samples", uintptr(unsafe.Pointer(&p.speaker.samples)))

	offer(program, "frame", func(a []js.Value) any {
		ticks := p.frame(a[0].Float())
		if data, stored := p.newSave(); stored {
			array := js.Global().Get("Uint8Array").New(len(data))
			js.CopyBytesToJS(array, data)
			host.Call("store", array)
		}
		return ticks
	})
	offer(program, "pull", func(a []js.Value) any {
		start, count := p.speaker.pull(a[0].Int(), a[1].Float())
		return []any{start, count}
	})
	offer(program, "resize", func(a []js.Value) any {
		viewport := p.resize(a[0].Int(), a[1].Int(), a[2].Bool())
		return []any{viewport.X, viewport.Y, viewport.Width, viewport.Height}
	})
	offerInput(program, p)
	host.Call("ready", program)
	select {}
}

func offerInput(program js.Value, p *player) {
	offer(program, "key", func(a []js.Value) any { return p.key(a[0].String(), a[1].Bool(), a[2].Bool()) })
	offer(program, "point", func(a []js.Value) any {
		p.point(a[0].Float(), a[1].Float(), machine.PointerButton(a[2].Int()))
		return nil
	})
	event := func(name string, read func([]js.Value) input.Event) {
		offer(program, name, func(a []js.Value) any {
			p.devices.Handle(read(a))
			return nil
		})
	}
	event("type", func(a []js.Value) input.Event { return input.Event{Kind: input.Typed, Letter: rune(a[0].Int())} })
	event("wheel", func(a []js.Value) input.Event { return input.Event{Kind: input.Wheel, WheelY: a[0].Float()} })
	event("unplug", func(a []js.Value) input.Event { return input.Event{Kind: input.PadRemoved, Device: a[0].Int()} })
	event("blur", func([]js.Value) input.Event { return input.Event{Kind: input.FocusLost} })
	event("gamepad", func(a []js.Value) input.Event {
		pad := input.Gamepad{Buttons: input.PadButtons(a[1].Int())}
		for i := range pad.Axes {
			pad.Axes[i] = float32(a[2+i].Float())
		}
		return input.Event{Kind: input.PadChange, Device: a[0].Int(), Pad: pad}
	})
}

// offer gives the script a function. Its result is whatever js.ValueOf takes.
func offer(program js.Value, name string, function func(arguments []js.Value) any) {
	program.Set(name, js.FuncOf(func(_ js.Value, arguments []js.Value) any { return function(arguments) }))
}
