//go:build cgo && linux

package web_test

import (
	"bytes"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"

	"vole/machine"
	"vole/machine/replay"
	"vole/tools/export"
	"vole/tools/internal/windowtest"
	"vole/tools/player/web/page"
	"vole/tools/serve"
	"vole/tools/serve/connect"
)

// hideable lets a test stop a page's animation frames and timers, as a hidden tab does.
const hideable = `
	const request = requestAnimationFrame, repeat = setInterval;
	window.setInterval = (callback, time) => repeat(() => window.unseen || callback(), time);
	window.requestAnimationFrame = (callback) => request((now) => window.unseen ? window.requestAnimationFrame(callback) : callback(now));`

func says(app *windowtest.App, text string) {
	app.Until("it prints "+text, func() bool { return strings.Contains(app.Output(), text) })
}

func hostIn(desk *windowtest.Desktop, vole, cart string) (host *windowtest.App, link string) {
	host = desk.Run(vole, "run", cart, "--host", "--listen", "127.0.0.1:0")
	says(host, "#")
	return host, regexp.MustCompile(`http://\S+`).FindString(host.Output())
}

// BenchmarkJoining times a guest who has never seen the cart, from starting Vole or opening the link until they have a pad.
func BenchmarkJoining(b *testing.B) {
	vole := windowtest.Build(b, "vole/tools/vole")
	_, link := hostIn(windowtest.Start(b), vole, "tanks")
	check(b, must(http.Get(link)).Body.Close()) // the host makes the page at the first request
	b.Run("window", func(b *testing.B) {
		desk := windowtest.Start(b)
		b.ResetTimer()
		says(desk.Run(vole, "join", link), "You are player")
		b.StopTimer()
	})
	b.Run("chromium", func(b *testing.B) {
		browser := startChromium(b)
		b.ResetTimer()
		visit(b, browser, link, spy).MustWait(`() => printed.some((line) => line.startsWith("You are player"))`)
		b.StopTimer()
	})
}

// Two windows and Chromium play a cart that shows how often each pad has pressed A.
func TestTwoWindowsAndChromiumPlayOneGame(t *testing.T) {
	vole, desk, other := windowtest.Build(t, "vole/tools/vole"), windowtest.Start(t), windowtest.Start(t)
	source := filepath.Join(desk.Home, "tally", "tally.go")
	check(t, os.CopyFS(filepath.Dir(source), os.DirFS("../app/testdata/tally")))
	host, link := hostIn(desk, vole, "tally")

	guest := other.Run(vole, "join", link)
	says(guest, "You are player 2.")
	tab := visit(t, startChromium(t), link, spy+hideable)
	expect(t, tab, "You are player 3.")

	// agree waits until the three screens show the same, and that is new.
	last := ""
	agree := func(pads int) {
		t.Helper()
		inWindow := func(app *windowtest.App) (colors []int) {
			picture := app.Picture()
			for pad := range machine.Players {
				c := picture.RGBAAt(3*pad+1, 1)
				colors = append(colors, int(c.R)<<16|int(c.G)<<8|int(c.B))
			}
			return colors
		}
		host.Until("the screens agree", func() bool {
			colors := inWindow(host)
			inTab := tab.CancelTimeout().Timeout(patience).MustEval(`() => {
				const data = document.getElementById("screen").getContext("2d").getImageData(0, 0, 4, 1).data;
				return "[" + [0, 4, 8, 12].map((i) => data[i] << 16 | data[i + 1] << 8 | data[i + 2]).join(" ") + "]";
			}`).String()
			shown := fmt.Sprint(colors)
			if colors[pads-1] == colors[3] || shown == last || shown != fmt.Sprint(inWindow(guest)) || shown != inTab {
				return false
			}
			last = shown
			return true
		})
	}
	host.Key("Return", "z") // the first closes the invitation
	agree(1)
	guest.Key("z", "k")
	agree(2)
	tab.CancelTimeout().Keyboard.MustType(input.KeyZ)
	agree(3)

	// A hidden tab goes on, and is there for a new build.
	tab.CancelTimeout().MustEval(`() => { window.unseen = true; }`)
	host.Key("z")
	agree(3)
	tab.CancelTimeout().MustEval(`() => { window.unseen = false; }`)
	check(t, os.WriteFile(source, []byte(strings.Replace(string(must(os.ReadFile(source))), "0, presses)", "0, presses+20)", 1)), 0o666))
	agree(3)

	guest.Key("F4")
	says(guest, ".replay\n")
	log := must(replay.Read(must(filepath.Glob(filepath.Join(other.Home, "Pictures", "Vole", "*.replay")))[0]))
	if text := string(log.Text()); !strings.Contains(text, "2:a") || !strings.Contains(text, "3:a") || strings.Contains(text, "key=k") {
		t.Errorf("the guest's replay is\n%s", text)
	}
	if all := host.Output() + guest.Output(); strings.Contains(all, "differently") {
		t.Error(all)
	}
	guest.Interrupt()
	check(t, guest.Wait())
	says(host, "Player 2 has left.")
}

// The host's tab is hidden from the moment that it has a link, as it is while its user sends that to a friend.
func TestAnExportedPageHostsAtItsServer(t *testing.T) {
	server := must(serve.Start(serve.Options{Listen: "127.0.0.1:0", Page: export.GuestPage}))
	t.Cleanup(func() { server.Close() })
	cart := *must(probeCart())
	cart.Server = connect.URL(server)
	var text bytes.Buffer
	check(t, page.Write(&text, must(webPlayer()), page.Game{Title: cart.Title, Cart: must(cart.EncodeStored()), Server: cart.Server}))
	path := filepath.Join(t.TempDir(), "game.html")
	check(t, os.WriteFile(path, text.Bytes(), 0o666))

	browser := startChromium(t)
	host := visit(t, browser, "file://"+path, spy).MustWait(playing)
	host.Keyboard.MustType(input.Escape)
	for range 6 { // past the settings, to the line above them
		host.Keyboard.MustType(input.ArrowUp)
	}
	host.Keyboard.MustType(input.Enter, input.Enter)
	const printedLink = `() => printed.find((line) => line.includes("/#"))?.trim()`
	link := host.MustWait(`() => Boolean((` + printedLink + `)())`).MustEval(printedLink).String()

	guest := visit(t, browser, link, spy) // in front of the host's tab
	host.MustEval(`() => { window.requestAnimationFrame = () => {}; }`)
	expect(t, guest, "You are player 2.")
	expect(t, host.CancelTimeout().Timeout(patience), "Player 2 has joined.")
	holds(t, guest, `refused.length === 0 && localStorage.length === 0`)
}
