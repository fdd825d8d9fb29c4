package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"time"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/launcher"
	"github.com/go-rod/rod/lib/proto"

	"vole/cart/host/cartfile"
	"vole/tools/export"
)

// puppet takes the program from the page's script, and runs its ticks itself.
const puppet = `
	let memory, program, now = 0;
	const { instantiate } = WebAssembly;
	WebAssembly.instantiate = async (...all) => {
		const result = await instantiate(...all);
		memory ??= result.instance.exports.mem;
		return result;
	};
	let host;
	Object.defineProperty(globalThis, "voleHost", {
		get: () => host,
		set: (value) => { host = { ...value, ready: (offered) => { program = offered; } }; },
	});
	window.started = () => program !== undefined;
	window.run = (ticks) => {
		const start = performance.now();
		while (ticks > 0) ticks -= Math.sign(program.frame(now += 1 / 60, -1, 0));
		return performance.now() - start;
	};
	window.choose = (key) => {
		program.type(key);
		run(1);
		const [screen] = new Uint32Array(memory.buffer, program.layers, 1);
		return new Uint8Array(memory.buffer, screen, 320 * 240).reduce((hash, c) => Math.imul(hash, 31) + c >>> 0, 0);
	};`

// A page is the exported cart, in the Chromium that is installed.
type page struct {
	*rod.Page
	chromium *launcher.Launcher
}

func openPage(ctx context.Context, cart *cartfile.Cart, path string) (*page, error) {
	program, err := exec.LookPath("chromium")
	if err != nil {
		return nil, fmt.Errorf("%w; install it, or give -browser=false", err)
	}
	if err := export.Web(ctx, cart, path); err != nil {
		return nil, err
	}
	p := &page{chromium: launcher.New().Bin(program).Leakless(false).NoSandbox(os.Geteuid() == 0).
		Set("disable-gpu").Set("disable-component-update").Set("host-resolver-rules", "MAP * ~NOTFOUND")}
	address, err := p.chromium.Launch()
	if err != nil {
		return nil, err
	}
	if err := p.visit(rod.New().ControlURL(address), "file://"+path+"#seed=0"); err != nil {
		p.close()
		return nil, err
	}
	return p, nil
}

func (p *page) visit(browser *rod.Browser, address string) (err error) {
	if err := browser.Connect(); err != nil {
		return err
	}
	if p.Page, err = browser.Page(proto.TargetCreateTarget{}); err != nil {
		return err
	}
	if _, err := p.EvalOnNewDocument(puppet); err != nil {
		return err
	}
	if err := p.Navigate(address); err != nil {
		return err
	}
	return p.Timeout(time.Minute).Wait(rod.Eval(`() => window.started?.()`))
}

func (p *page) close() {
	p.chromium.Kill()
	p.chromium.Cleanup()
}

func (p *page) choose(key rune) (uint32, error) {
	result, err := p.Eval(`(key) => choose(key)`, key)
	if err != nil {
		return 0, err
	}
	return uint32(result.Value.Num()), nil
}

func (p *page) run(ticks int) (time.Duration, error) {
	result, err := p.Eval(`(ticks) => run(ticks)`, ticks)
	if err != nil {
		return 0, err
	}
	return time.Duration(result.Value.Num() * float64(time.Millisecond)), nil
}
