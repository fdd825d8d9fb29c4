//go:build !js

package web_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"testing"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"

	"vole/tools/builder"
)

// spy keeps what a page prints and tries to fetch, and listens to its speaker.
const spy = `
	window.printed = [];
	console.log = (line) => { printed.push(line); if (parent !== window) parent.postMessage(line, "*"); };
	addEventListener("message", (event) => printed.push(event.data));
	window.refused = [];
	addEventListener("securitypolicyviolation", (event) => refused.push(event.blockedURI));
	const connect = AudioNode.prototype.connect;
	AudioNode.prototype.connect = function (next) {
		if (next instanceof AudioDestinationNode) {
			window.ear = connect.call(this, new AnalyserNode(this.context, { fftSize: 32768 }));
		}
		return connect.call(this, next);
	};
	window.loudness = () => {
		const samples = new Float32Array(32768);
		ear.getFloatTimeDomainData(samples);
		return Math.max(...samples);
	};`

// expect waits until the game prints a line.
func expect(t *testing.T, page *rod.Page, line string) {
	t.Helper()
	if err := page.Wait(rod.Eval(`(line) => printed.includes(line)`, line)); err != nil {
		t.Fatalf("it didn't print %q, but %v", line, page.CancelTimeout().MustEval(`() => printed`))
	}
}

func check(t *testing.T, page *rod.Page, claim string) {
	t.Helper()
	if !page.MustEval(`() => ` + claim).Bool() {
		t.Errorf("it isn't so that %s", claim)
	}
}

const playing = `() => document.getElementById("notice")?.hidden`

func TestInChromium(t *testing.T) {
	browser := startChromium(t)
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("testdata/probe")); err != nil {
		t.Fatal(err)
	}
	folder, err := builder.Prepare(dir)
	path := exportPage(t, folder, err)
	open := func(t *testing.T) *rod.Page { return visit(t, browser, "file://"+path, spy).MustWait(playing) }

	t.Run("from disk, a key makes a sound and a save that outlives the page", func(t *testing.T) {
		page := open(t)
		expect(t, page, "start 0")
		check(t, page, `document.title === '</script><b>Zoë & "co"' && !document.querySelector("img, b:not(.pad *)")`)
		check(t, page, `loudness() === 0`)
		page.Keyboard.MustType(input.Space)
		expect(t, page, "coins 1")
		page.MustWait(`() => loudness() > 0.02`)
		check(t, page, `refused.length + performance.getEntriesByType("resource").length === 0`)
		page.MustReload().MustWaitLoad()
		expect(t, page, "start 1")
	})

	t.Run("keys, pointer, gamepads and scaling", func(t *testing.T) {
		page := open(t)
		check(t, page, `document.getElementById("screen").style.cssText === "left: 80px; top: 60px; width: 640px; height: 480px;"`)
		page.Mouse.MustMoveTo(80+2*300+1, 60+2*7).MustClick(proto.InputMouseButtonLeft).MustScroll(0, -200)
		expect(t, page, "click 300 7")
		expect(t, page, "wheel 2")
		page.Keyboard.MustType(input.KeyW, input.KeyI)
		expect(t, page, "player 1 goes 0 -1")
		expect(t, page, "awake")
		page.MustEval(`() => dispatchEvent(new KeyboardEvent("keydown", { key: "é", code: "Digit7" }))`)
		expect(t, page, "text é")
		page.MustEval(`() => { navigator.getGamepads = () => [null, { index: 1, axes: [-1, 1], buttons: [] }]; }`)
		expect(t, page, "player 0 goes -1 1")
		page.MustElement("#enlarge").MustClick()
		page.MustWait(`() => document.fullscreenElement !== null`)
	})

	t.Run("on a phone", func(t *testing.T) {
		page := visit(t, browser, "about:blank", spy).MustSetViewport(390, 844, 3, true)
		if err := (proto.EmulationSetTouchEmulationEnabled{Enabled: true}).Call(page); err != nil {
			t.Fatal(err)
		}
		page.MustNavigate("file://" + path).MustWait(playing)
		page.MustWait(`() => document.getElementById("screen").style.width === "390px"`)
		finger := func(id float64, keys string) *proto.InputTouchPoint {
			at := page.MustElement(`[data-keys="` + keys + `"]`).MustShape().OnePointInside()
			return &proto.InputTouchPoint{X: at.X, Y: at.Y, ID: &id}
		}
		page.Touch.MustStart(finger(0, "ArrowRight"), finger(1, "KeyZ"))
		expect(t, page, "player 0 goes 1 0")
		page.Touch.MustMove(finger(0, "ArrowUp ArrowLeft"), finger(1, "KeyZ"))
		expect(t, page, "right released")
		expect(t, page, "player 0 goes -1 -1")
		page.Touch.MustEnd()
		page.MustWait(`() => !document.querySelector(".held") && ear.context.state === "running"`)
		check(t, page, `printed.some((line) => line.startsWith("coins")) && !printed.some((line) => line.startsWith("click"))`)
	})

	t.Run("in another origin's frame, with storage blocked", func(t *testing.T) {
		game := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { http.ServeFile(w, r, path) }))
		defer game.Close()
		site := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
			fmt.Fprintf(w, `<body style="margin: 0; height: 5000px"><iframe sandbox="allow-scripts" src=%q width=640 height=480 style="border: 0"></iframe>`, game.URL)
		}))
		defer site.Close()
		page := visit(t, browser, site.URL, spy)
		frame := page.MustElement("iframe").MustFrame().MustWait(playing)
		check(t, frame, `!document.getElementById("hint").hidden`)
		page.Mouse.MustMoveTo(100, 100).MustClick(proto.InputMouseButtonLeft)
		expect(t, page, "click 50 50")
		page.Keyboard.MustType(input.ArrowDown, input.Space, input.Space)
		expect(t, page, "player 0 goes 0 1")
		expect(t, page, "coins 2")
		check(t, page, `scrollY === 0`)
		check(t, frame, `document.getElementById("hint").hidden && document.getElementById("notice").textContent.includes("won't store")`)
	})

	t.Run("a fault shows its message", func(t *testing.T) {
		for key, words := range map[input.Key][]string{input.KeyP: {"panic: no such <b>room</b>", "probe.go:"}, input.KeyO: {"stack"}} {
			page := open(t)
			page.Keyboard.MustType(key)
			text := page.MustElement("#fault:not([hidden])").MustText()
			for _, want := range words {
				if !strings.Contains(text, want) {
					t.Errorf("%q isn't in %q", want, text)
				}
			}
		}
	})
}
