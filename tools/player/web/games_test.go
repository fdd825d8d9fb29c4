//go:build !js

package web_test

import (
	"hash/crc32"
	"io/fs"
	"os"
	"slices"
	"strconv"
	"testing"

	"github.com/go-rod/rod"

	"vole/cart/host/linked"
	"vole/carts"
	"vole/machine"
	"vole/machine/replay"
	"vole/tools/builder"
	"vole/tools/internal/project"
	"vole/tools/player/input"
)

// puppet takes over a page's clock and gamepads. Its play runs one animation
// frame for each list of pads, and returns the time of each and, now and then,
// the CRC-32 of the canvas.
const puppet = `
	let next, now = 0;
	window.requestAnimationFrame = (callback) => { next = callback; };
	const table = Uint32Array.from({ length: 256 }, (_, n) => {
		for (let bit = 0; bit < 8; bit++) n = n >>> 1 ^ (n & 1) * 0xedb88320;
		return n;
	});
	window.play = (ticks, every) => {
		const canvas = document.getElementById("screen").getContext("2d");
		const sums = [], times = [];
		ticks.forEach((pads, tick) => {
			const gamepads = pads.map((bits, index) => ({ index, axes: [], buttons: Array.from({ length: 16 }, (_, i) => ({ pressed: bits >> i & 1 })) }));
			navigator.getGamepads = () => gamepads;
			const start = performance.now();
			next(now += 1000 / 60);
			times.push(performance.now() - start);
			if (tick % every === 0) {
				sums.push(~canvas.getImageData(0, 0, 320, 240).data.reduce((sum, byte) => sum >>> 8 ^ table[(sum ^ byte) & 255], ~0) >>> 0);
			}
		});
		return { sums, times };
	};`

const (
	gameTicks  = 600
	checkEvery = 20
)

type outcome struct {
	Sums  []uint32
	Times []float64 // milliseconds
}

// theFiveGames are those that the browser is held to. The other built-in carts use nothing more.
var theFiveGames = []string{"flappy", "shooter", "platformer", "chase", "tanks"}

// preview returns a game and the run that its label shows, with only its buttons.
func preview(t testing.TB, name string) (carts.Cart, uint64, []machine.Input) {
	game, found := carts.Find(name)
	text, err := fs.ReadFile(game.Source(), project.PreviewFile)
	if !found || err != nil {
		t.Fatal("there is no such game, or it has no preview:", err)
	}
	log, err := replay.Parse(name, text)
	if err != nil {
		t.Fatal(err)
	}
	inputs := make([]machine.Input, gameTicks)
	for tick := range inputs {
		for player, pad := range log.At(tick).Pads {
			inputs[tick].Pads[player].Buttons = pad.Buttons
		}
	}
	return game, log.Setup.Seed, inputs
}

// playInBrowser exports a game, and presses the buttons of a run on gamepads.
func playInBrowser(t testing.TB, browser *rod.Browser, game carts.Cart, seed uint64, inputs []machine.Input) (result outcome, size int64) {
	folder, err := builder.Unpack(game)
	path := exportPage(t, folder, err)
	bindings := input.DefaultBindings()
	pads := make([][machine.Players]input.PadButtons, len(inputs))
	for tick, in := range inputs {
		for player, pad := range in.Pads {
			for bit, binding := range bindings[player] {
				if pad.Buttons>>bit&1 != 0 {
					pads[tick][player] |= binding.Pad
				}
			}
		}
	}
	page := visit(t, browser, "file://"+path+"#seed="+strconv.FormatUint(seed, 10), puppet).MustWait(playing)
	info, err := os.Stat(path)
	if err == nil {
		err = page.MustEval(`(...all) => play(...all)`, pads, checkEvery).Unmarshal(&result)
	}
	if err != nil {
		t.Fatal(err)
	}
	return result, info.Size()
}

func TestGamesShowTheSameFramesAsLinkedIn(t *testing.T) {
	browser := startChromium(t)
	for _, name := range theFiveGames {
		t.Run(name, func(t *testing.T) {
			game, seed, inputs := preview(t, name)
			got, size := playInBrowser(t, browser, game, seed, inputs)
			if size >= 2e6 {
				t.Errorf("the page has %d bytes", size)
			}
			console, err := linked.New(game.New, machine.Setup{Seed: seed})
			for tick := 0; err == nil && tick < len(inputs); tick++ {
				if err = console.Tick(inputs[tick]); tick%checkEvery == 0 && got.Sums[tick/checkEvery] != screenSum(console.Hardware()) {
					t.Fatalf("tick %d differs", tick)
				}
			}
			if err != nil {
				t.Fatal(err)
			}
		})
	}
}

func screenSum(hardware *machine.Hardware) uint32 {
	var pixels []byte
	for _, index := range &hardware.Graphics.Screen {
		color := hardware.Graphics.Palette[index]
		pixels = append(pixels, color.R, color.G, color.B, 255)
	}
	return crc32.ChecksumIEEE(pixels)
}

// BenchmarkGames reports the time of an animation frame in Chromium: input, a
// tick with its sound, and the copy to the canvas. Run it with -benchtime 1x.
func BenchmarkGames(b *testing.B) {
	browser := startChromium(b)
	for _, name := range theFiveGames {
		b.Run(name, func(b *testing.B) {
			game, seed, inputs := preview(b, name)
			result, size := playInBrowser(b, browser, game, seed, inputs)
			total := 0.0
			for _, time := range result.Times {
				total += time
			}
			slices.Sort(result.Times)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(total/gameTicks, "ms/tick")
			b.ReportMetric(result.Times[gameTicks/2], "median-ms")
			b.ReportMetric(result.Times[gameTicks*99/100], "p99-ms")
			b.ReportMetric(float64(size)/1e6, "MB")
		})
	}
}
