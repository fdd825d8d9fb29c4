//go:build !js

package web_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"
)

// spy keeps what a page prints and tries to fetch, and listens to its speaker.
const spy = `
	window.printed = [];
	console.log = (text) => text.split("\n").forEach((line) => { printed.push(line); if (parent !== window) parent.postMessage(line, "*"); });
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
	printed := rod.Eval(`(line) => printed.includes(line)`, line)
	err := page.Wait(printed)
	// A script fails if its page goes away while it runs, as after a click on a link. It is then tried on the next page.
	for tries := 0; err != nil && tries < 20; tries++ {
		time.Sleep(50 * time.Millisecond)
		err = page.Wait(printed)
	}
	if err != nil {
		t.Fatalf("it didn't print %q, but %v: %v", line, page.CancelTimeout().MustEval(`() => printed`), err)
	}
}

func holds(t *testing.T, page *rod.Page, claim string) {
	t.Helper()
	if !page.MustEval(`() => ` + claim).Bool() {
		t.Errorf("it isn't so that %s", claim)
	}
}

const playing = `() => document.body && !document.body.classList.contains("loading")`

// TestWithRealInput has what a script can't fake: keys, fingers, focus, scrolling and sound.
func TestWithRealInput(t *testing.T) {
	browser := startChromium(t)
	path := filepath.Join(t.TempDir(), "game.html")
	check(t, os.WriteFile(path, probePage(), 0o666))
	open := func(t *testing.T) *rod.Page { return visit(t, browser, "file://"+path, spy).MustWait(playing) }

	t.Run("from disk, a key makes a sound and a save that outlives the page", func(t *testing.T) {
		page := open(t)
		expect(t, page, "start 0")
		holds(t, page, `document.title === '</script><b>Zoë & "co"' && !document.querySelector("img, b:not(.pad *)")`)
		holds(t, page, `loudness() === 0`)
		page.Keyboard.MustType(input.Space)
		expect(t, page, "coins 1")
		page.MustWait(`() => loudness() > 0.02`)
		holds(t, page, `refused.length + performance.getEntriesByType("resource").length === 0`)
		page.MustElement("#mute").MustClick()
		page.MustReload().MustWaitLoad()
		expect(t, page, "start 1")
		page.MustWait(playing)
		holds(t, page, `document.getElementById("mute").innerText === "Muted"`)

		// Shift+Tab leaves the game for the bar, whose buttons then take the keys.
		page.KeyActions().Press(input.ShiftLeft).Type(input.Tab, input.Tab).Release(input.ShiftLeft).Type(input.Space).MustDo()
		page.MustWait(`() => document.getElementById("mute").innerText === "Sound on" && document.body.classList.contains("away")`)
	})

	t.Run("keys, pointer, gamepads and scaling", func(t *testing.T) {
		page := open(t)
		page.MustSetViewport(700, 516, 1, false)
		page.MustWait(`() => document.getElementById("tube").style.cssText === "left: 30px; top: 0px; width: 640px; height: 480px;"`)
		page.Mouse.MustMoveTo(30+2*300+1, 2*7).MustClick(proto.InputMouseButtonLeft).MustScroll(0, -200)
		expect(t, page, "click 300 7")
		expect(t, page, "wheel 2")
		page.Keyboard.MustType(input.KeyW, input.KeyI)
		expect(t, page, "player 1 goes 0 -1")
		expect(t, page, "awake")
		page.MustEval(`() => dispatchEvent(new KeyboardEvent("keydown", { key: "é", code: "Digit7" }))`)
		expect(t, page, "text é")
		page.MustEval(`() => { navigator.getGamepads = () => [null, { index: 1, axes: [-1, 1], buttons: [] }]; }`)
		expect(t, page, "player 0 goes -1 1")

		// A touch brings the pad up, and a key puts it away.
		page.Touch.MustTap(100, 100)
		page.MustWait(`() => document.body.classList.contains("touch")`)
		page.Keyboard.MustType(input.KeyW)
		page.MustWait(`() => !document.body.classList.contains("touch")`)

		page.MustElement("#enlarge").MustClick()
		page.MustWait(`() => document.fullscreenElement !== null`)
	})

	t.Run("on a phone", func(t *testing.T) {
		page := visit(t, browser, "about:blank", spy).MustSetViewport(390, 844, 3, true)
		if err := (proto.EmulationSetTouchEmulationEnabled{Enabled: true}).Call(page); err != nil {
			t.Fatal(err)
		}
		page.MustNavigate("file://" + path).MustWait(playing)
		page.MustWait(`() => document.getElementById("tube").style.width === "390px"`)
		finger := func(id float64, on string, dx, dy float64) *proto.InputTouchPoint {
			at := page.MustElement(on).MustShape().OnePointInside()
			return &proto.InputTouchPoint{X: at.X + dx, Y: at.Y + dy, ID: &id}
		}
		onA := finger(1, `[data-button="0"]`, 0, 0)
		page.Touch.MustStart(finger(0, "#cross", 50, 0), onA)
		expect(t, page, "player 0 goes 1 0")
		page.Touch.MustMove(finger(0, "#cross", -90, -110), onA) // well past the corner of the cross
		expect(t, page, "right released")
		expect(t, page, "player 0 goes -1 -1")
		page.Touch.MustEnd()
		page.MustWait(`() => !document.querySelector(".held") && ear.context.state === "running"`)
		holds(t, page, `printed.some((line) => line.startsWith("coins")) && !printed.some((line) => line.startsWith("click"))`)

		resting := finger(0, "#tube", -100, 0)
		page.Touch.MustStart(resting)
		page.Touch.MustStart(resting, finger(1, "#tube", 0, 0))
		page.MustWait(`() => printed.some((line) => line.startsWith("click 160 1"))`)
	})

	t.Run("in another origin's frame, with storage blocked", func(t *testing.T) {
		game := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { http.ServeFile(w, r, path) }))
		defer game.Close()
		site := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
			fmt.Fprintf(w, `<body style="margin: 0; height: 5000px"><iframe sandbox="allow-scripts" src=%q width=640 height=516 style="border: 0"></iframe>`, game.URL)
		}))
		defer site.Close()
		page := visit(t, browser, site.URL, spy)
		frame := page.MustElement("iframe").MustFrame().MustWait(playing)
		const away = `document.body.classList.contains("away")`
		holds(t, frame, away)
		page.Mouse.MustMoveTo(100, 100).MustScroll(0, 50)
		page.MustWait(`() => scrollY === 50`).MustEval(`() => scrollTo(0, 0)`)
		page.Mouse.MustMoveTo(20, 20).MustClick(proto.InputMouseButtonLeft) // only gives it the focus
		frame.MustWait(`() => !` + away)
		page.Mouse.MustMoveTo(100, 100).MustClick(proto.InputMouseButtonLeft)
		expect(t, page, "click 50 50")
		page.Keyboard.MustType(input.ArrowDown, input.Space, input.Space)
		expect(t, page, "player 0 goes 0 1")
		expect(t, page, "coins 2")
		expect(t, page, "This browser won't keep your save once the page closes. The menu can export it.")
		holds(t, page, `scrollY === 0 && !printed.includes("click 10 10")`)
		page.Mouse.MustMoveTo(700, 100).MustClick(proto.InputMouseButtonLeft)
		frame.MustWait(`() => ` + away)
	})
}
