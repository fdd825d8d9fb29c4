//go:build !js

package web_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"vole/cart/host/netplay/simulation"
	"vole/cart/host/sandbox"
	"vole/machine/replay"
)

// BenchmarkRollback times what a guest does on a wrong prediction, in a window and in a page.
func BenchmarkRollback(b *testing.B) {
	games := []string{"platformer", "flappy", "shooter", "chase", "tanks", "adventure"}
	report := func(b *testing.B, whole, copying time.Duration) {
		b.ReportMetric(0, "ns/op")
		b.ReportMetric(whole.Seconds()*1000, "ms/8-ticks")
		b.ReportMetric(copying.Seconds()*1000, "of-which-copying-ms")
	}
	for _, game := range games {
		b.Run("desktop/"+game, func(b *testing.B) {
			cart := builtin(game)
			boot := must(sandbox.Compile(cart, sandbox.CacheDir())).Boot
			whole, copying, err := simulation.TimeRollbacks(boot, must(replay.Parse(game, cart.Preview)), 8)
			check(b, err)
			report(b, whole, copying)
		})
	}
	for name := range strings.SplitSeq(*browsers, ",") {
		b.Run(name, func(b *testing.B) {
			whole, timer := startBrowser(b, name), standIn(b, "rollback")
			for _, game := range games {
				b.Run(game, func(b *testing.B) {
					tab := whole.in(b)
					tab.serve("/game", pageOf(timer, builtin(game)))
					var whole, copying time.Duration
					_, err := fmt.Sscan(get[string](tab, `const game = await visit("/game"); await game.until(() => game.printed.length); return game.printed.join()`), &whole, &copying)
					check(b, err)
					report(b, whole, copying)
				})
			}
		})
	}
}
