//go:build !js

package web_test

import (
	"context"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"

	"vole/tools/export/site"
)

// TestASite has two carts that claim to be the same game, and a visitor who brings a third.
func TestASite(t *testing.T) {
	browser, dir, cart := startChromium(t), t.TempDir(), *must(probeCart())
	data := must(cart.Encode())
	read := func(context.Context) ([]byte, error) { return data, nil }
	jam := site.Site{Title: "Jam", Player: must(webPlayer()), Carts: []site.Input{{Name: "one", Read: read}, {Name: "two", Read: read}}}
	must(jam.Write(t.Context(), dir))
	picture := filepath.Join(t.TempDir(), "one.cart.png")
	check(t, os.WriteFile(picture, must(cart.EncodePicture(cart.Label)), 0o666))

	var players, previews atomic.Int32
	files := http.StripPrefix("/some/jam/", http.FileServer(http.Dir(dir)))
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.Contains(r.URL.Path, "/player-") {
			players.Add(1)
		} else if strings.HasSuffix(r.URL.Path, ".gif") {
			previews.Add(1)
		}
		w.Header().Set("Cache-Control", "max-age=3600")
		files.ServeHTTP(w, r)
	}))
	defer server.Close()
	front := server.URL + "/some/jam/"
	page := visit(t, browser, front, spy)

	// The cart's title has markup in it.
	holds(t, page, `document.querySelector("#carts h2").textContent === '</script><b>Zoë & "co"' && !document.querySelector("b")`)
	page.MustElement("#search").MustInput("ZOE  co")
	holds(t, page, `document.getElementById("count").textContent === "2 of 2 games"`)
	page.MustElement("#search").MustInput(" frog")
	holds(t, page, `!document.querySelector("#carts li:not([hidden])")`)
	page.MustElement("#search").MustSelectAllText().MustInput("")

	motion := func(value string) {
		check(t, proto.EmulationSetEmulatedMedia{Features: []*proto.EmulationMediaFeature{{Name: "prefers-reduced-motion", Value: value}}}.Call(page))
	}
	motion("reduce")
	page.MustElement("#carts li:last-child").MustHover()
	page.MustEval(`() => new Promise((done) => setTimeout(done, 500))`)
	holds(t, page, `!document.querySelector(".moving")`)
	if previews.Load() > 1 { // a browser with no mouse starts one as it would on a phone
		t.Errorf("it fetched %d previews unasked", previews.Load())
	}
	motion("no-preference")
	page.MustElement("#carts .label").MustHover()
	page.MustWait(`() => document.querySelector(".moving")?.naturalWidth === 320`)

	// The click lands on the moving preview, and the game has the keys at once.
	earn := func(start, after string) {
		t.Helper()
		page = page.CancelTimeout().Timeout(patience)
		expect(t, page, start)
		page.MustWait(`() => ![...document.querySelectorAll("iframe")].pop().contentDocument.body.classList.contains("loading")`)
		page.Keyboard.MustType(input.Space)
		expect(t, page, after)
		holds(t, page, `refused.length === 0`)
		page.MustEval(`() => { printed = []; }`)
	}
	page.Mouse.MustClick(proto.InputMouseButtonLeft)
	earn("start 0", "coins 1")
	page.MustNavigate(front + "play/two.html").MustWaitLoad()
	earn("start 0", "coins 1")

	page.MustEval(`async () => {
		const dataTransfer = new DataTransfer();
		dataTransfer.items.add(new File([await (await fetch("../carts/two.cart")).blob()], "two.cart"));
		frames[0].document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
	}`)
	earn("start 0", "coins 1")
	page.Keyboard.MustType(input.Escape) // it is the console's menu key
	holds(t, page, `document.getElementById("dropped").open`)
	page.MustElement("#close").MustClick()
	page.MustWait(`() => frames.length === 1 && history.state === null`)

	page.MustNavigate(front).MustWaitLoad().MustElement("#chooser").MustSetFiles(picture)
	earn("start 1", "coins 2")
	page.MustNavigate(front + "play/one.html").MustWaitLoad()
	expect(t, page, "start 1")
	if players.Load() != 1 {
		t.Errorf("it fetched the player %d times", players.Load())
	}

	check(t, os.Remove(filepath.Join(dir, "carts", "one.cart")))
	check(t, proto.NetworkClearBrowserCache{}.Call(page))
	page.MustReload().MustWait(`() => document.querySelector("#game [role=alert]")?.textContent.includes("404")`)
}
