//go:build !js

package web_test

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"vole/tools/internal/need"
	"vole/tools/internal/windowtest"
)

var browsers = flag.String("browsers", "chromium", "those to test in, of chromium, firefox and webkit")

// A browser runs scripts for a test, and needs no driver for it: its one page asks
// the test's server for each script, and posts the result. Games open in frames of that page.
type browser struct {
	t       testing.TB
	pages   *sync.Map // by path
	scripts chan string
	results chan []byte
}

const remoteControl = `<!doctype html><script type="module">
	window.visit = (path) => new Promise((resolve) => {
		const frame = Object.assign(document.createElement("iframe"), { src: path, width: 640, height: 516, onload: () => resolve(frame.contentWindow) });
		document.body.prepend(frame);
	});
	for (let result = ""; ;) {
		const script = await (await fetch("/next", { method: "POST", body: result })).text();
		try {
			result = JSON.stringify({ value: await (async () => {}).constructor(script)() });
		} catch (error) {
			result = JSON.stringify({ error: String(error) });
		}
	}
</script>`

func eachBrowser(t *testing.T, test func(t *testing.T, b *browser)) {
	for name := range strings.SplitSeq(*browsers, ",") {
		t.Run(name, func(t *testing.T) { test(t, startBrowser(t, name)) })
	}
}

func startBrowser(t testing.TB, name string) *browser {
	b := &browser{t, new(sync.Map), make(chan string), make(chan []byte, 1)}
	server := httptest.NewServer(b)
	t.Cleanup(server.Close)
	command := launch(t, name, server.URL)
	check(t, command.Start())
	t.Cleanup(func() {
		_ = command.Process.Signal(os.Interrupt)
		defer time.AfterFunc(10*time.Second, func() { _ = command.Process.Kill() }).Stop()
		_ = command.Wait()
		server.CloseClientConnections()
	})
	return b
}

// launch returns the command that opens an address in a browser, with no way out of this machine.
func launch(t testing.TB, name, address string) *exec.Cmd {
	profile, err := os.MkdirTemp("", "vole-browser-")
	check(t, err)
	t.Cleanup(func() { os.RemoveAll(profile) }) // a browser's helpers can write there for a moment after it has ended
	switch name {
	case "firefox":
		// All that it would fetch by itself goes to the test's server as a proxy, which refuses it.
		server, _ := url.Parse(address)
		var preferences string
		for name, value := range map[string]string{
			"network.proxy.type": "1", "network.proxy.http": `"127.0.0.1"`, "network.proxy.ssl": `"127.0.0.1"`,
			"network.proxy.http_port": server.Port(), "network.proxy.ssl_port": server.Port(),
			"network.proxy.failover_direct": "false", "network.proxy.allow_bypass": "false", "network.dns.disabled": "true", "network.trr.mode": "5",
			"network.captive-portal-service.enabled": "false", "network.connectivity-service.enabled": "false",
			"dom.max_script_run_time": "0", "privacy.reduceTimerPrecision": "false",
		} {
			preferences += fmt.Sprintf("user_pref(%q, %s);\n", name, value)
		}
		check(t, os.WriteFile(filepath.Join(profile, "user.js"), []byte(preferences), 0o666))
		command := exec.Command(need.Program(t, "firefox-esr"), "--headless", "--no-remote", "--profile", profile, address)
		command.Env = append(os.Environ(), "HOME="+profile)
		return command
	case "webkit":
		found, _ := filepath.Glob("/usr/lib/*/webkit2gtk-*/MiniBrowser")
		if len(found) == 0 {
			need.Lacking(t, "WebKit's MiniBrowser isn't installed")
		}
		return windowtest.Start(t).Command(found[0], address)
	}
	flags := chromiumLauncher(t).UserDataDir(profile).FormatArgs()
	return exec.Command(need.Program(t, "chromium"), append(flags, address)...)
}

func (b *browser) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	page, isPage := b.pages.Load(r.URL.Path)
	// These give performance.now its finest steps.
	w.Header().Set("Cross-Origin-Opener-Policy", "same-origin")
	w.Header().Set("Cross-Origin-Embedder-Policy", "require-corp")
	switch {
	case r.URL.Host != "":
		http.Error(w, "this is no proxy", http.StatusForbidden)
	case isPage:
		_, _ = w.Write(page.([]byte))
	case r.URL.Path == "/":
		_, _ = io.WriteString(w, remoteControl)
	case r.URL.Path == "/next":
		if result, _ := io.ReadAll(r.Body); len(result) > 0 {
			b.results <- result
		}
		select {
		case script := <-b.scripts:
			_, _ = io.WriteString(w, script)
		case <-r.Context().Done():
		}
	default:
		http.NotFound(w, r)
	}
}

// in returns the browser for a subtest, with no game open and nothing stored.
func (b browser) in(t testing.TB) *browser {
	b.t = t
	b.do(`document.querySelectorAll("iframe").forEach((frame) => frame.remove()); localStorage.clear()`)
	return &b
}

// serve puts a page at a path, with the puppet in it.
func (b *browser) serve(path string, page []byte) {
	puppet, err := os.ReadFile("testdata/puppet.js")
	check(b.t, err)
	b.pages.Store(path, bytes.Replace(page, []byte("<head>"), fmt.Appendf(nil, "<head><script>%s</script>", puppet), 1))
}

// open starts the game at a path, as the variable game.
func (b *browser) open(path string) {
	b.t.Helper()
	b.do(`window.game = await visit(%q); await game.started()`, path)
}

func (b *browser) do(script string, args ...any) {
	b.t.Helper()
	get[any](b, script, args...)
}

// get runs the body of an async function, and returns its result.
func get[T any](b *browser, script string, args ...any) T {
	b.t.Helper()
	var result struct {
		Value T
		Error string
	}
	timeout := time.After(patience)
	select {
	case b.scripts <- fmt.Sprintf(script, args...):
	case <-timeout:
		b.t.Fatal("the browser didn't ask for a script")
	}
	select {
	case data := <-b.results:
		check(b.t, json.Unmarshal(data, &result))
	case <-timeout:
		b.t.Fatalf("%.200s: it didn't end", script)
	}
	if result.Error != "" {
		b.t.Fatalf("%.200s: %.2000s", script, result.Error)
	}
	return result.Value
}

// printed fails the test unless the game has printed all of some texts since it was last asked.
func (b *browser) printed(texts ...string) {
	b.t.Helper()
	all := get[string](b, `return game.printed.splice(0).join("\n")`)
	for _, text := range texts {
		if !strings.Contains(all, text) {
			b.t.Errorf("it didn't print %q, but %q", text, all)
		}
	}
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
