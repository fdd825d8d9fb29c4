package app

import (
	"strings"
	"testing"

	"vole/cart"
	"vole/cart/host/linked"
	"vole/gfx"
	"vole/machine"
	"vole/machine/replay"
	"vole/tools/player"
	"vole/tools/player/input"
)

// asker takes a name, in which A stands for a press of that button, and shows it as a watch.
type asker struct{ name string }

func (a *asker) Update(m *machine.Machine) {
	a.name += m.TakeText()
	if m.Pad(0).Pressed(machine.A | machine.B) {
		a.name += "A"
	}
	if m.MenuItem("Clear\x1b[2J\nthe name") {
		a.name = ""
	}
	if m.MenuItem("Save and quit") {
		m.Save(a.name)
		m.Quit()
	}
	m.Watch("name", a.name)
}

func (a *asker) Draw(*gfx.Canvas) {}

func askerCart() *player.Cart {
	c := counterCart()
	c.Boot = linked.Boot(func(m *machine.Machine) cart.Game {
		a := new(asker)
		m.Load(&a.name)
		return a
	})
	return c
}

func (u *user) name() string {
	_, value := u.session.Hardware().Watched(0)
	return strings.Trim(value, `"`)
}

func (u *user) typeMaxZ() {
	for i, key := range strings.Fields("m a x space z period") {
		u.Handle(input.Event{Kind: input.KeyDown, Key: replay.KeyNamed(key)})
		u.Handle(input.Event{Kind: input.Typed, Letter: rune("Max Z."[i])})
		u.wait(2)
		u.Handle(input.Event{Kind: input.KeyUp, Key: replay.KeyNamed(key)})
	}
}

func TestTypingAndACartsMenuItemRewind(t *testing.T) {
	u := sitDown(t, Config{Cart: askerCart()})
	u.typeMaxZ()
	u.wait(20)
	if u.name() != "Max Z." {
		t.Fatalf("typing gave %q", u.name())
	}
	if label := u.menuContents().First[1].Label; strings.ContainsAny(label, "\x1b\n") || !strings.HasPrefix(label, "Clear") {
		t.Errorf("the menu shows %q", label)
	}
	u.tap("escape down enter")
	if u.name() != "" {
		t.Fatalf("the menu's item left %q", u.name())
	}
	u.tap("f6 f6")
	if u.name() != "Max Z." {
		t.Errorf("rewinding past the choice gave %q", u.name())
	}
}

func TestWhereQuittingLeads(t *testing.T) {
	quit := func(config Config) *user {
		config.Cart = askerCart()
		u := sitDown(t, config)
		u.typeMaxZ()
		u.tap("escape down down enter")
		return u
	}
	if u := quit(Config{Shelf: shelfOf(t.TempDir())}); !u.onShelf() {
		t.Error("with a shelf, it isn't back there")
	}
	if u := quit(Config{Embedded: true}); u.quitting || u.session.Hardware().HasQuit() || u.name() != "Max Z." {
		t.Error("in a page, it hasn't started again from its save")
	}
	u := quit(Config{})
	u.until("the player ends", u.Done)
	if again := sitDown(t, Config{Cart: askerCart(), Storage: u.config.Storage}); again.name() != "Max Z." {
		t.Errorf("the last save has %q", again.name())
	}
}
