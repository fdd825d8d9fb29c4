package app

import (
	"testing"
	"time"

	"vole/cart/host/console"
	"vole/gfx/display/scene"
	"vole/tools/player"
)

func TestALongTickIsShownAndOnlyTheUserOrAReloadStopsIt(t *testing.T) {
	reloads, shown, escape := make(chan player.Reload, 1), 0, false
	u := sitDown(t, Config{Cart: counterCart(), Source: &player.Source{Reloads: reloads}, Meanwhile: func(picture *scene.Scene) bool {
		if picture != nil {
			shown++
		}
		return escape
	}})
	long := console.Delay{Spent: time.Hour, Waited: time.Hour, Calls: []console.Call{{Function: "dig", File: "cave.go", Line: 3}}}
	if u.App.wait(console.Delay{Waited: time.Second / 2}) || shown != 0 || u.App.wait(long) || shown != 1 {
		t.Fatalf("it was stopped, or shown %d times", shown)
	}
	escape = true
	if !u.App.wait(long) {
		t.Error("Esc didn't stop it")
	}
	escape = false
	edited := counterCart()
	reloads <- player.Reload{Cart: edited}
	if !u.App.wait(long) {
		t.Error("a reload didn't stop it")
	}
	for u.wait(1); u.session.CatchingUp(); u.wait(1) {
		time.Sleep(time.Millisecond)
	}
	if u.session.Cart() != edited {
		t.Error("the reload was lost")
	}
}
