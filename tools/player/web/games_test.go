//go:build !js

package web_test

import (
	"bytes"
	"context"
	"encoding/base64"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"image/gif"
	"image/png"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"vole/cart/host/cartfile"
	"vole/cart/host/console"
	"vole/cart/host/sandbox"
	"vole/cart/host/wasm"
	"vole/machine"
	"vole/machine/replay"
	"vole/tools/builder/loader"
	"vole/tools/check/monkey"
	"vole/tools/check/trial"
	"vole/tools/export"
	"vole/tools/player/input"
	"vole/tools/player/web/page"
)

var (
	webPlayer = sync.OnceValues(func() (page.Player, error) { return export.WebPlayer(context.Background()) })
	probeCart = sync.OnceValues(func() (*cartfile.Cart, error) {
		dir, err := os.MkdirTemp("", "vole-probe-")
		if err != nil {
			return nil, err
		}
		defer os.RemoveAll(dir)
		if err := os.CopyFS(filepath.Join(dir, "probe"), os.DirFS("testdata/probe")); err != nil {
			return nil, err
		}
		return loader.CartFile(context.Background(), loader.Source{Dir: filepath.Join(dir, "probe")})
	})
	probeProgram = sync.OnceValues(func() (*sandbox.Program, error) { return sandbox.Compile(must(probeCart()), "") })
	probePage    = sync.OnceValue(func() []byte { return pageOf(must(webPlayer()), must(probeCart())) })
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func pageOf(player page.Player, cart *cartfile.Cart) []byte {
	var text bytes.Buffer
	must(0, page.Write(&text, player, page.Game{Title: cart.Title, Author: cart.Author, Cart: must(cart.EncodeStored())}))
	return text.Bytes()
}

func builtin(name string) *cartfile.Cart {
	return must(loader.CartFile(context.Background(), must(loader.Find(name))))
}

// standIn returns a player whose program is one in testdata.
func standIn(t testing.TB, name string) page.Player {
	path := filepath.Join(t.TempDir(), name+".wasm")
	build := exec.Command("go", "build", "-trimpath", "-ldflags=-s", "-o", path, "./testdata/"+name)
	build.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm", "GOWASM=satconv,signext")
	if output, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	player := must(webPlayer())
	player.Program = wasm.Straighten(must(os.ReadFile(path)))
	return player
}

// The page's engine and the chips, compiled for a browser, must give the desktop's screen, sound and save in every tick.
func TestEveryTickIsTheDesktops(t *testing.T) {
	t.Parallel()
	fingerprinter := standIn(t, "fingerprint")

	const released = "../../internal/proof/testdata/format1/demo"
	probe, old := *must(probeCart()), must(cartfile.Read(released+".cart"))
	probe.Preview, old.Preview = []byte("seed 5\nticks 400\n10 a\n11\n70 key=i\n71\n"), must(os.ReadFile(released+".replay"))
	demo := builtin("demo") // it uses all that the chips can do
	demo.Preview = monkey.Log(3, 1000).Text()
	pages, sums := map[string][]byte{}, map[string]string{}
	for name, cart := range map[string]*cartfile.Cart{"the standard library": &probe, "format 1": old, "demo": demo} {
		want := must(trial.Fingerprints(t.Context(), must(sandbox.Compile(cart, "")).Boot, must(replay.Parse(name, cart.Preview))))
		pages[name], sums[name] = pageOf(fingerprinter, cart), fmt.Sprint(want)
	}
	eachBrowser(t, func(t *testing.T, b *browser) {
		for name, page := range pages {
			b := b.in(t)
			b.serve("/game", page)
			got := strings.Fields(get[string](b, `const game = await visit("/game"); await game.until(() => game.printed.length); return game.printed.join()`))
			for tick, want := range strings.Fields(sums[name]) {
				if tick >= len(got) || got[tick] != want {
					t.Errorf("%s differs from tick %d: %.200s", name, tick, got[min(tick, len(got)):])
					break
				}
			}
		}
	})
}

// stripeAfter returns what the puppet's stripe should give at the end of a log.
func stripeAfter(t *testing.T, log *replay.Log) (colors []int) {
	check(t, console.Play(t.Context(), must(probeProgram()).Boot, log, log.Len(), nil, func(c console.Console, _ int) error {
		chip := &c.Hardware().Graphics
		colors = nil
		for i := range 8 {
			rgb := chip.Palette[chip.Screen[105*320+40*i+1]]
			colors = append(colors, int(rgb.R), int(rgb.G), int(rgb.B))
		}
		return nil
	}))
	return colors
}

func TestTheConsoleInAPage(t *testing.T) {
	t.Parallel()
	const toSaves = "Escape ArrowDown ArrowDown ArrowDown ArrowDown Enter"
	intruder := *must(probeCart())
	intruder.Code = bytes.Replace(intruder.Code, []byte("\x04vole\x03run"), []byte("\x04gojs\x03run"), 1)
	intruderPage := pageOf(must(webPlayer()), &intruder)

	eachBrowser(t, func(t *testing.T, whole *browser) {
		whole.serve("/probe", probePage())
		whole.serve("/intruder", intruderPage)
		run := func(name string, test func(t *testing.T, b *browser)) {
			t.Run(name, func(t *testing.T) { test(t, whole.in(t)) })
		}
		stripe := func(b *browser) []int { return get[[]int](b, `return game.stripe()`) }

		run("a replay saved in one plays in the other, also after rewinding and a state", func(t *testing.T, b *browser) {
			b.open("/probe")
			b.do(`game.tap("Space KeyI"); game.run(60); game.tap("F2 Space"); game.run(40); game.tap("F3 ArrowLeft"); game.run(60);
				game.key("keydown", "F6"); game.run(20); game.key("keyup", "F6"); game.tap("Space F7 F4")`)
			log := must(replay.Parse("the page's", get[[]byte](b, `return game.download(".replay")`)))
			if got, want := stripe(b), stripeAfter(t, log); !slices.Equal(got, want) || log.Len() < 80 || log.Len() > 130 {
				t.Errorf("after %d ticks the page shows %v, and the desktop %v", log.Len(), got, want)
			}

			log = &replay.Log{Setup: machine.Setup{Seed: 9}}
			for tick := range 200 {
				log.Append(machine.Input{Pads: [4]machine.PadState{{Buttons: machine.Button(tick/7) & machine.A}}})
			}
			b.do(`await game.drop("run.replay", %q); game.run(200)`, base64.StdEncoding.EncodeToString(log.Text()))
			if got, want := stripe(b), stripeAfter(t, log); !slices.Equal(got, want) {
				t.Errorf("the page shows %v, and the desktop %v", got, want)
			}
		})

		run("screenshots and GIFs are downloads", func(t *testing.T, b *browser) {
			b.open("/probe")
			b.do(`game.tap("F9"); game.run(56); game.tap("F9 F12")`)
			if size := must(png.Decode(bytes.NewReader(get[[]byte](b, `return game.download(".png")`)))).Bounds().Dx(); size != 640 {
				t.Errorf("the screenshot is %d wide", size)
			}
			if pictures := len(must(gif.DecodeAll(bytes.NewReader(get[[]byte](b, `return game.download(".gif")`)))).Image); pictures != 50 {
				t.Errorf("a second has %d pictures", pictures)
			}
		})

		run("a released save opens, a second tab hides none, and a save goes out and in", func(t *testing.T, b *browser) {
			b.do(`localStorage["vole/1/save/probe"] = btoa("v1 4")`)
			b.open("/probe")
			b.printed("start 4")
			b.do(`window.first = game`)
			b.open("/probe")
			b.do(`first.tap("KeyQ Space Space Space %s Enter")`, toSaves) // the first key only brings it back
			exported := get[string](b, `return first.download(".save")`)
			b.do(`game.tap("Space"); game.dispatchEvent(new Event("pagehide")); game.tap("%s ArrowDown ArrowDown Enter")`, toSaves)
			b.printed("coins 5", "start 7") // from the save that was kept
			b.do(`game.tap("Space"); await game.drop("probe.save", %q)`, exported)
			b.printed("coins 8", "start 7")
		})

		run("a fault shows on the console's screen, and can be rewound", func(t *testing.T, b *browser) {
			b.open("/probe")
			for key, words := range map[string][]string{
				"KeyP": {"probe.go:", "panic: no such <b>room</b>"}, "KeyU": {"probe.go:", "endless loop"}, "KeyO": {"recursion"},
				// These try to reach outside the cart's memory.
				"Digit3": {"crashed"}, "Digit4": {"crashed"}, "Digit5": {"crashed"}, "Digit6": {"outside its memory"},
			} {
				b.do(`game.run(9); game.tap(%q)`, key)
				b.printed(words...)
				b.do(`game.tap("F6 Space")`)
				b.printed("coins")
			}
		})

		run("a cart can't import the page's script", func(t *testing.T, b *browser) {
			b.open("/intruder")
			b.printed(`it imports "gojs.run"`)
		})
	})
}

// Past the first megabytes, a page's files are compressed in another way.
func TestALargeCartArrivesWhole(t *testing.T) {
	t.Parallel()
	large := *must(probeCart())
	filler := make([]byte, 8<<20)
	_, _ = rand.NewChaCha8([32]byte{}).Read(filler[4<<20:])
	section := append(binary.AppendUvarint([]byte{0}, uint64(len(filler))), filler...) // a custom one, with no name
	large.Code = slices.Concat(large.Code, section)
	text := pageOf(must(webPlayer()), &large)
	eachBrowser(t, func(_ *testing.T, b *browser) {
		b.serve("/large", text)
		b.open("/large")
		b.printed("start 0") // the .cart's checksums were right
	})
}

func TestThePlatformersPageIsSmall(t *testing.T) {
	t.Parallel()
	size := len(pageOf(must(webPlayer()), builtin("platformer")))
	t.Logf("it has %d bytes", size)
	if size >= 3e6 {
		t.Error("that is 3 MB or more")
	}
}

// gamepads returns the buttons of a log's first player, as a gamepad has them.
func gamepads(log *replay.Log, ticks int) []input.PadButtons {
	held, bindings := make([]input.PadButtons, ticks), input.DefaultBindings()[0]
	for tick := range held {
		for bit, binding := range bindings {
			if log.At(tick).Pads[0].Buttons>>bit&1 != 0 {
				held[tick] |= binding.Pad
			}
		}
	}
	return held
}

// BenchmarkGames reports the time to a page's first frame, and that of an animation
// frame: a tick of the game's preview with its sound and snapshots, and the copy to
// the canvas.
func BenchmarkGames(b *testing.B) {
	const ticks = 1800
	for name := range strings.SplitSeq(*browsers, ",") {
		whole := startBrowser(b, name)
		for _, game := range []string{"platformer", "flappy", "shooter", "chase", "tanks", "adventure"} {
			b.Run(name+"/"+game, func(b *testing.B) {
				tab, cart := whole.in(b), builtin(game)
				text := pageOf(must(webPlayer()), cart)
				tab.serve("/"+game, text)
				log := must(replay.Parse(game, cart.Preview))
				first := get[float64](tab, `window.game = await visit("/%s#seed=%d"); return game.started()`, game, log.Setup.Seed)
				times := get[[]float64](tab, `return game.play(%s)`, must(json.Marshal(gamepads(log, ticks))))
				total := 0.0
				for _, time := range times {
					total += time
				}
				slices.Sort(times)
				b.ReportMetric(0, "ns/op")
				b.ReportMetric(first, "first-ms")
				b.ReportMetric(total/ticks, "ms/tick")
				b.ReportMetric(times[ticks*99/100], "p99-ms")
				b.ReportMetric(float64(len(text))/1e6, "MB")
			})
		}
	}
}
