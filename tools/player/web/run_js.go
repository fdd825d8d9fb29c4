package web

import (
	"io"
	"os"
	"runtime/debug"
	"strconv"
	"syscall/js"
	"unsafe"

	"vole/cart/host/cartfile"
	"vole/cart/host/console"
	"vole/machine"
	"vole/tools/player"
	"vole/tools/player/app"
	"vole/tools/player/input"
	"vole/tools/player/room/browser"
)

// Run plays the cart of the page that loaded the program, or joins its game. It never returns.
func Run() {
	// The heap counts a cart's whole window, of which little is ever touched.
	debug.SetGCPercent(10)
	host := js.Global().Get("voleHost")
	files := newStorage(browserStorage{host.Get("storage")})
	config := app.Config{
		Unfocused: !host.Get("focused").Bool(), Storage: files, Settings: files, Output: os.Stdout, Notes: os.Stdout,
		Captures: downloads(func(name string, data []byte) { host.Call("download", name, browser.BytesTo(data)) }),
		Pick:     func(extension string) { host.Call("pick", extension) },
	}
	together := &config.Together
	together.Network, together.Join = browser.Network(host.Get("network"))
	together.Copy = func(link string) { host.Call("copy", link) }
	together.Paste = func() string { return host.Call("paste").String() }
	if together.Join == "" {
		config.Cart = load(host)
		files.migrate(config.Cart.ID)
	}
	if seed, err := strconv.ParseUint(host.Get("seed").String(), 10, 64); err == nil {
		config.Run.Seed = &seed
	}
	p := &page{shell: newShell(config), host: host}
	files.saved = p.saved

	program := js.Global().Get("Object").New()
	p.offerOutput(program)
	p.offerInput(program)
	host.Call("ready", program)
	select {}
}

// load returns the page's cart. One that can't be loaded fails to boot, which the console shows.
func load(host js.Value) *player.Cart {
	const name = "the game"
	var cart *player.Cart
	file, err := cartfile.Decode(name, browser.BytesFrom(host.Call("takeCart")))
	if err == nil {
		cart, err = player.Load(name, host.Get("place").String(), file, "")
	}
	if err != nil {
		cart = &player.Cart{Boot: func(machine.Setup, io.Writer) (console.Console, error) { return nil, err }}
	}
	return cart
}

// page is the shell with the script that it talks to.
type page struct {
	*shell
	host    js.Value
	granted app.Wishes
	warned  bool
	// The script reads these in place. Go's heap doesn't move.
	layers [4]struct{ pixels, palettes, paletteCount, opacity uint32 }
	piece  struct{ start, count float64 } // of sound
	crt    bool
}

func address[T any](pointer *T) uint32 { return uint32(uintptr(unsafe.Pointer(pointer))) }

// saved tells the player, at the first save, if the browser won't keep it.
func (p *page) saved(kept bool) {
	switch {
	case p.warned:
		return
	case !kept:
		p.app.Warn("This browser won't keep your save once the page closes. The menu can export it.")
	case p.host.Get("forgetful").Bool():
		p.app.Warn("This browser forgets the saves of a game inside another site when it quits. The menu can export yours.")
	default:
		return
	}
	p.warned = true
}

// show readies the scene for the script, and returns the number of its layers.
func (p *page) show() int {
	shown, wishes := p.app.Scene(), p.app.Wishes()
	crt := len(shown.Layers) > 0 && shown.Layers[0].CRT
	if wishes != p.granted || shown.Fitted != p.scene.Fitted || crt != p.crt {
		p.granted, p.scene.Fitted, p.crt = wishes, shown.Fitted, crt
		p.grant(wishes)
		p.host.Call("grant", map[string]any{
			"fullScreen": wishes.FullScreen, "showPointer": wishes.ShowPointer, "away": wishes.Away, "rewinds": wishes.Rewinds,
			"online": wishes.Online, "crt": crt,
		})
	}
	count := min(len(shown.Layers), len(p.layers))
	for i, layer := range shown.Layers[:count] {
		l := &p.layers[i]
		l.pixels, l.opacity = address(&layer.Pixels[0]), address(layer.Opacity)
		l.palettes, l.paletteCount = address(&layer.Palettes[0]), uint32(len(layer.Palettes))
	}
	return count
}

func (p *page) offerOutput(program js.Value) {
	program.Set("layers", address(&p.layers))
	program.Set("piece", address(&p.piece))
	program.Set("samples", address(&p.speaker.samples))
	offer(program, "frame", func(a []js.Value) any {
		now, clock, latency := a[0].Float(), a[1].Int(), a[2].Int()
		ticked := p.frame(now)
		p.piece.count = 0
		if clock >= 0 {
			start, count := p.speaker.pull(clock, latency, now)
			p.piece.start, p.piece.count = float64(start), float64(count)
		}
		if !ticked {
			return 0
		}
		return p.show()
	})
	offer(program, "resize", func(a []js.Value) any {
		viewport := p.resize(a[0].Int(), a[1].Int())
		return []any{viewport.X, viewport.Y, viewport.Width, viewport.Height}
	})
}

func (p *page) offerInput(program js.Value) {
	action := func(name string, do func([]js.Value)) {
		offer(program, name, func(a []js.Value) any {
			do(a)
			return nil
		})
	}
	action("key", func(a []js.Value) {
		p.key(a[0].String(), a[1].Bool(), a[2].Bool(), rune(a[3].Int()), input.Modifiers(a[4].Int()))
	})
	action("point", func(a []js.Value) {
		p.point(a[0].Float(), a[1].Float(), machine.PointerButton(a[2].Int()), a[3].Bool())
	})
	action("press", func(a []js.Value) { p.app.Hotkey(keyAt(a[0].String()), a[1].Bool()) })
	action("resume", func([]js.Value) { p.app.Resume() })
	action("fullScreen", func(a []js.Value) { p.app.SetFullScreen(a[0].Bool()) })
	action("flush", func([]js.Value) { p.app.Flush() })
	action("open", func(a []js.Value) {
		p.app.Open(a[0].String(), func() ([]byte, error) { return browser.BytesFrom(a[1]), nil })
	})

	event := func(name string, read func([]js.Value) input.Event) {
		action(name, func(a []js.Value) { p.app.Handle(read(a)) })
	}
	event("type", func(a []js.Value) input.Event { return input.Event{Kind: input.Typed, Letter: rune(a[0].Int())} })
	event("label", func(a []js.Value) input.Event {
		return input.Event{Kind: input.KeyLabel, Key: keyAt(a[0].String()), Letter: rune(a[1].Int())}
	})
	event("equip", func(a []js.Value) input.Event {
		return input.Event{Kind: input.Equipped, Equipment: input.Equipment{Keyboard: a[0].Bool(), TouchPad: a[1].Bool()}}
	})
	event("wheel", func(a []js.Value) input.Event { return input.Event{Kind: input.Wheel, WheelY: a[0].Float()} })
	event("blur", func([]js.Value) input.Event { return input.Event{Kind: input.FocusLost} })
	event("unplug", func(a []js.Value) input.Event {
		return input.Event{Kind: input.PadRemoved, Device: a[0].Int(), Touch: a[0].Int() < 0}
	})
	event("gamepad", func(a []js.Value) input.Event {
		pad := input.Gamepad{Buttons: input.PadButtons(a[1].Int())}
		for i, axis := range a[2:] {
			pad.Axes[i] = float32(axis.Float())
		}
		return input.Event{Kind: input.PadChange, Device: a[0].Int(), Touch: a[0].Int() < 0, Pad: pad}
	})
}

// offer gives the script a function. Its result is whatever js.ValueOf takes.
func offer(program js.Value, name string, function func(arguments []js.Value) any) {
	program.Set(name, js.FuncOf(func(_ js.Value, arguments []js.Value) any { return function(arguments) }))
}

// browserStorage is a localStorage by the script's object of the type Storage.
type browserStorage struct{ js.Value }

func (s browserStorage) get(key string) (string, bool) {
	if value := s.Call("get", key); !value.IsNull() {
		return value.String(), true
	}
	return "", false
}

func (s browserStorage) set(key, value string) bool { return s.Call("set", key, value).Bool() }

func (s browserStorage) remove(key string) { s.Call("remove", key) }

func (s browserStorage) keys() (keys []string) {
	list := s.Call("keys")
	for i := range list.Length() {
		keys = append(keys, list.Index(i).String())
	}
	return keys
}
