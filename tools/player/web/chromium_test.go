//go:build !js

package web_test

import (
	"os"
	"testing"
	"time"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/launcher"

	"vole/tools/internal/need"
)

// patience is how long a busy machine may take to show anything.
const patience = 90 * time.Second

// chromiumLauncher starts the browser that is installed, with no way out of this machine.
func chromiumLauncher(t testing.TB) *launcher.Launcher {
	return launcher.New().Bin(need.Program(t, "chromium")).Delete("no-startup-window").Leakless(false).NoSandbox(os.Geteuid() == 0).
		Set("disable-gpu").Set("disable-quic").Set("disable-component-update").
		Set("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1").
		// Without UDP, WebRTC gathers no address of this machine and announces none.
		Set("webrtc-ip-handling-policy", "disable_non_proxied_udp").Set("force-webrtc-ip-handling-policy", "disable_non_proxied_udp").
		Set("autoplay-policy", "document-user-activation-required")
}

func startChromium(t testing.TB) *rod.Browser {
	t.Helper()
	chromium := chromiumLauncher(t).Set("no-startup-window")
	browser := rod.New().ControlURL(chromium.MustLaunch()).NoDefaultDevice().WithPanic(func(cause any) {
		t.Helper()
		t.Fatal(cause)
	}).MustConnect()
	t.Cleanup(func() {
		_ = browser.Close() // it can end before it answers
		chromium.Cleanup()
	})
	return browser
}

// visit opens an address in a tab of its own, where the script runs first.
func visit(t testing.TB, browser *rod.Browser, address, script string) *rod.Page {
	t.Helper()
	page := browser.MustPage().WithPanic(func(cause any) {
		t.Helper()
		t.Fatal(cause)
	})
	t.Cleanup(func() { _ = page.Close() })
	page.MustSetViewport(800, 600, 1, false)
	page.MustEvalOnNewDocument(script)
	return page.Timeout(patience).MustNavigate(address).MustWaitLoad()
}
