package connect

import (
	"bytes"
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/launcher"

	"vole/tools/internal/need"
	"vole/tools/player"
	"vole/tools/player/web/page"
	"vole/tools/serve"
)

// buildEcho puts testdata/echo, and the script that supports it, in a folder.
func buildEcho(t *testing.T) string {
	dir := t.TempDir()
	build := exec.Command("sh", "-c", `go build -trimpath -tags=stdonly -o "$0" ./testdata/echo && cp "$(go env GOROOT)/lib/wasm/wasm_exec.js" "$0"`, dir)
	build.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm", "GOWASM=satconv,signext")
	if output, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	return dir
}

func readEcho(t *testing.T, dir string) page.Player {
	program, err := os.ReadFile(filepath.Join(dir, "echo"))
	check(t, err)
	runtime, err := os.ReadFile(filepath.Join(dir, "wasm_exec.js"))
	check(t, err)
	return page.Player{Program: program, Runtime: runtime}
}

// news waits for the page's title to start with a word, and returns the rest.
func news(t *testing.T, tab *rod.Page, word string) string {
	t.Helper()
	tab.MustWait(`(word) => document.title.startsWith(word) || document.title.startsWith("failed") || document.getElementById("fault")?.textContent > ""`, word)
	text := tab.MustEval(`() => document.title + document.getElementById("fault").textContent`).Str()
	if !strings.HasPrefix(text, word) {
		t.Fatal(text)
	}
	return text[len(word):]
}

// The browser is in the test's own network, where its addresses and announcements stay.
func TestABrowserJoinsAndHostsOverPlainHTTP(t *testing.T) {
	chromium := need.Program(t, "chromium")
	w := enterWorld(t)
	if w.role == "" {
		w.play("home1", "both", buildEcho(t))
		return
	}
	program := readEcho(t, w.cue())
	var guestPage bytes.Buffer
	check(t, page.WriteGuest(&guestPage, program))
	var servers [2]string
	for i := range servers {
		server, err := serve.Start(serve.Options{Listen: "192.168.1.2:0", Page: func(context.Context) ([]byte, error) { return guestPage.Bytes(), nil }})
		check(t, err)
		defer server.Close()
		servers[i] = URL(server)
	}
	launch := launcher.New().Bin(chromium).Leakless(false).NoSandbox(true).Set("disable-gpu").Set("disable-quic").Set("no-proxy-server").
		Set("disable-component-update").Set("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 192.168.1.2")
	browser := rod.New().ControlURL(launch.MustLaunch()).WithPanic(func(cause any) { t.Fatal(cause) }).MustConnect()
	defer launch.Cleanup()
	defer browser.Close()
	reachesOnlyItsOwn := func(tab *rod.Page) {
		t.Helper()
		const opens = `(server) => new Promise((tell) => Object.assign(new WebSocket(server.replace("http", "ws") + "socket"), {onopen: () => tell(true), onerror: () => tell(false)}))`
		if own, other := tab.MustEval(opens, servers[0]).Bool(), tab.MustEval(opens, servers[1]).Bool(); !own || other {
			t.Errorf("the page reaches its own server: %v; another: %v", own, other)
		}
	}

	network := watch()
	host := hostOn(t, network, servers[0])
	tab := browser.MustPage(host.Link()).Timeout(3 * patience)
	if link := news(t, tab, "in "); link != host.Link() || tab.MustEval(`() => isSecureContext`).Bool() {
		t.Errorf("the browser has joined %s, or counts the page as secure", link)
	}
	guest := expect(t, host, player.PeerJoined).Peer
	cart := noise(3 << 20)
	host.SendReliable(guest, cart)
	if end := expect(t, host, player.MessageArrived).Data; len(end) != player.MaxGuestMessage || !bytes.HasSuffix(cart, end) {
		t.Error("the large message didn't arrive whole")
	}
	network.untilEchoed(t, host, guest, true)
	reachesOnlyItsOwn(tab)
	host.Remove(guest)
	if reason := news(t, tab, "failed: "); !strings.Contains(reason, "removed you") {
		t.Error(reason)
	}

	var exported bytes.Buffer
	check(t, page.Write(&exported, program, page.Game{Title: "Echo", Server: servers[0]}))
	file := filepath.Join(t.TempDir(), "echo.html")
	check(t, os.WriteFile(file, exported.Bytes(), 0o666))
	tab = browser.MustPage("file://" + file).Timeout(3 * patience)
	link := news(t, tab, "in ")
	network.untilEchoed(t, join(t, network, link), player.HostPeer, true)
	reachesOnlyItsOwn(tab)
}
